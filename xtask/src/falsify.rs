//! `cargo xtask falsify`: the proof that every gate can fail.

use std::sync::OnceLock;

use seastack_audit::{Matrix, Report};
use seastack_showcase::{Piece, Request};

use crate::check_tests::Tested;
use crate::shell::root;
use crate::{Result, chosen_pieces, gate_page};

/// Build each piece clean and once for each falsifier, and print falsifiers against gates
#[derive(clap::Args)]
pub struct Args {
    /// The piece [default: all]
    piece: Option<String>,

    /// How many seeds to try: the piece's own, then 0, 1, 2 and so on
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,

    /// Bake and render only for the falsifiers that need it, which is several times faster
    #[arg(long)]
    plain: bool,

    /// Rewrite the piece's page in docs/gates, instead of failing when it is out of date
    #[arg(long, conflicts_with = "plain")]
    accept: bool,
}

pub fn run(args: Args) -> Result {
    let (tested, mut problems) = (Tested::find()?, 0);
    for piece in chosen_pieces(args.piece.as_deref())? {
        let seeds = std::iter::once(piece.default_seed()).chain(0..args.seeds - 1);
        for (tried, seed) in seeds.enumerate() {
            let (matrix, clean) = matrix(piece, seed, args.plain)?;
            let mut found = matrix.problems();
            if tried == 0 || !found.is_empty() {
                println!("\n{matrix}");
            }
            if tried == 0 && !args.plain {
                found.extend(gate_page::compare(piece, &clean, &matrix, args.accept)?);
                let untripped = matrix.untripped_checks().into_iter();
                let unproven = untripped.filter(|(_, check)| !tested.has(check));
                found.extend(unproven.map(|(gate, check)| {
                    format!("{check:?} of {gate} has no falsifier, and no test with `fails_check`")
                }));
            }
            let name = piece.name();
            println!("{name}, seed {seed}: {} problems", found.len());
            found.iter().for_each(|problem| println!("  {problem}"));
            problems += found.len();
        }
    }
    if problems > 0 {
        return Err(format!("the matrix has {problems} problems").into());
    }
    Ok(())
}

/// The matrix of one seed, and the report of its clean build.
fn matrix(piece: &dyn Piece, seed: u64, plain: bool) -> Result<(Matrix, Report)> {
    let clean = OnceLock::new();
    let matrix = Matrix::run(&piece.falsifiers(), |flag| -> Result<Report> {
        let scratch = tempfile::tempdir()?;
        let mut request = Request::new(seed, scratch.path().join("out"));
        request.falsifier = flag.map(String::from);
        request.draft = true;
        // A piece that is large even as a draft has a recipe for a small one.
        let small = root().join(format!("xtask/recipes/{}.toml", piece.name()));
        request.recipe = small.exists().then_some(small);
        if plain {
            request.texture_size = Some(0);
        } else {
            request.picture = Some(scratch.path().join("picture.png"));
        }
        let report = piece.build(&request)?;
        if flag.is_none() {
            clean.get_or_init(|| report.clone());
        }
        Ok(report)
    })?;
    Ok((matrix, clean.into_inner().ok_or("no clean build was made")?))
}

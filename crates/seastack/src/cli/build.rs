//! `seastack build PIECE`, and `seastack arch` and `seastack coast`, which are short for that.

use std::ops::Range;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{ArgMatches, Command, FromArgMatches, Subcommand};
use seastack_showcase::{Piece, Report, Request, piece, pieces};

use super::seeds::{parse_seed, parse_seeds};
use super::{Console, Outcome, falsifier, watch};

/// The pieces that are also commands of their own.
const SHORTCUTS: [&str; 2] = ["arch", "coast"];

pub(super) struct Args {
    piece: &'static dyn Piece,
    options: Options,
    falsifier: Option<String>,
}

#[derive(clap::Args)]
struct Options {
    /// Any whole number from 0 to 18446744073709551615 [default: the piece's own]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Build each seed of A..B, which leaves B out, or of A..=B into a folder of its own, and make
    /// a contact sheet, which --output can name
    #[arg(long, value_name = "A..B", value_parser = series, conflicts_with = "seed")]
    seeds: Option<Range<u64>>,

    /// A TOML file of choices, for the pieces that take one
    #[arg(long, value_name = "FILE")]
    recipe: Option<PathBuf>,

    /// The folder to write to
    #[arg(long, value_name = "DIR", default_value = "out")]
    out: PathBuf,

    /// Also render a picture of the written file, as .png, .jpg or .webp
    #[arg(long, value_name = "PICTURE")]
    output: Option<PathBuf>,

    /// Texels along each side of the baked textures; 0 leaves them out
    #[arg(long, value_name = "N")]
    texture_size: Option<u32>,

    /// Light paths for each pixel of the picture
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=4096))]
    samples: Option<u32>,

    /// Make a quick, coarse one, with small textures and a small picture
    #[arg(long)]
    draft: bool,

    /// Show a draft in the browser, and another whenever the recipe or a file that it names is saved
    #[arg(long, requires = "recipe", conflicts_with = "seeds")]
    watch: bool,

    /// The port that --watch listens on [default: any that is free]
    #[arg(long, value_name = "N", requires = "watch")]
    port: Option<u16>,

    /// Print the report as one line of JSON
    #[arg(long)]
    json: bool,
}

fn series(text: &str) -> Result<Range<u64>, String> {
    let (first, last) = parse_seeds(text)?.into_inner();
    let advice = || format!("a series ends before {last}; build that seed with --seed");
    Ok(first..last.checked_add(1).ok_or_else(advice)?)
}

pub(super) fn run(args: Args, console: &Console) -> Outcome {
    let Options { seed, out, .. } = args.options;
    let progress = |stage: &str, done| console.progress(stage, done);
    let mut request = Request::new(seed.unwrap_or(args.piece.default_seed()), out);
    request.falsifier = args.falsifier;
    request.recipe = args.options.recipe;
    request.texture_size = args.options.texture_size;
    request.picture = args.options.output;
    request.samples = args.options.samples;
    request.draft = args.options.draft || args.options.watch;
    request.progress = &progress;

    let (json, is_series) = (args.options.json, args.options.seeds.is_some());
    if args.options.watch {
        return watch::run(args.piece, &request, args.options.port, json, console);
    }
    let reports = match args.options.seeds {
        Some(seeds) => request.build_series(args.piece, seeds)?,
        None => vec![args.piece.build(&request)?],
    };
    let is_shown = |report: &&Report| json || reports.len() == 1 || !report.ok;
    for report in reports.iter().filter(is_shown) {
        console.report(report, json)?;
    }
    if !json {
        if is_series {
            let passed = reports.iter().filter(|report| report.ok).count();
            console.say(&format!("{passed} of {} pass every gate.", reports.len()))?;
        }
        console.say(&format!("The files are in {}.", request.out.display()))?;
    }
    let failures = reports.iter().filter(|report| !report.ok);
    Ok(failures.map(Report::exit_code).min().unwrap_or(0))
}

fn command_for(piece: &dyn Piece) -> Command {
    let name = piece.name();
    let command = <Options as clap::Args>::augment_args(Command::new(name))
        .about(piece.about())
        .after_help(format!(
            "Example:\n  seastack build {name} --seed 7 --out out"
        ));
    falsifier::add_flags(command, &piece.falsifiers())
}

/// The pieces are a list, not an enum, so their commands are built by hand.
impl Subcommand for Args {
    fn augment_subcommands(root: Command) -> Command {
        let build = Command::new("build")
            .about("Build a piece from a seed, and measure the files against its gates")
            .after_help("Example:\n  seastack build arch --seed 7 --output arch.png")
            .subcommand_value_name("PIECE")
            .subcommand_help_heading("Pieces")
            .subcommand_required(true)
            .disable_help_subcommand(true)
            .subcommands(pieces().map(command_for));
        root.subcommands(SHORTCUTS.into_iter().filter_map(piece).map(command_for))
            .subcommand(build)
    }

    fn augment_subcommands_for_update(root: Command) -> Command {
        Self::augment_subcommands(root)
    }

    fn has_subcommand(name: &str) -> bool {
        name == "build" || SHORTCUTS.contains(&name)
    }
}

impl FromArgMatches for Args {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let unknown = || clap::Error::new(ErrorKind::InvalidSubcommand);
        let (name, matches) = matches.subcommand().ok_or_else(unknown)?;
        if name == "build" {
            return Self::from_arg_matches(matches);
        }
        Ok(Self {
            piece: piece(name).ok_or_else(unknown)?,
            options: Options::from_arg_matches(matches)?,
            falsifier: falsifier::chosen(matches),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

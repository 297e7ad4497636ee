//! `cargo xtask sweep`: many seeds, each built once.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use seastack_audit::{Check, Report, Verdict};
use seastack_procgen::Seed;
use seastack_showcase::{Piece, Request};

use crate::silhouette::{Frame, Silhouette};
use crate::{Result, chosen_pieces};

/// Build a piece on many seeds, with no retry, and print each measurement's range
#[derive(clap::Args)]
pub struct Args {
    /// The piece
    #[arg(default_value = "arch")]
    piece: String,

    /// How many seeds to build
    #[arg(long, value_name = "N", default_value_t = 1000)]
    seeds: u64,

    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    from: u64,

    /// Texels along each side of the baked textures; 0 leaves them out
    #[arg(long, value_name = "N", default_value_t = 0)]
    texture_size: u32,

    /// A key of the recipe, as `species=oak`, or drawn for each seed, as `height=3..30`; one draw
    /// in five is at an end of the range
    #[arg(long = "key", value_name = "KEY=VALUE")]
    keys: Vec<String>,
}

/// The recipe that `keys` give for `seed`.
fn recipe(keys: &[String], seed: u64) -> Result<String> {
    let mut text = String::from("version = 1\n");
    for key in keys {
        let (name, value) = key.split_once('=').ok_or("write --key NAME=VALUE")?;
        let value = match value.split_once("..") {
            Some((low, high)) => {
                let (low, high) = (low.parse::<f64>()?, high.parse::<f64>()?);
                let share = Seed::new(seed).stream(name).range(-0.125..1.125);
                (low + (high - low) * share).max(low).min(high).to_string()
            }
            None if value.parse::<f64>().is_ok() => value.into(),
            None => format!("{value:?}"),
        };
        text += &format!("{name} = {value}\n");
    }
    Ok(text)
}

pub fn run(args: Args) -> Result {
    let piece = chosen_pieces(Some(&args.piece))?[0];
    let frame = std::sync::OnceLock::new();
    let try_seed = |seed: u64| {
        let built = build(piece, seed, &args, &frame);
        match &built {
            Ok((report, _)) => report.failures().for_each(|gate| {
                let part = gate.offenders.first().map_or("", |offender| &offender.part);
                println!(
                    "seed {seed}: {} measured {:?} on {part}",
                    gate.id, gate.measured
                );
            }),
            Err(error) => println!("seed {seed}: {error}"),
        }
        built.ok()
    };
    // The first seed goes alone, since it sets the frame of all the silhouettes.
    let mut seeds = args.from..args.from.saturating_add(args.seeds);
    let mut built = Vec::from_iter(seeds.next().and_then(try_seed));
    built.par_extend(seeds.into_par_iter().filter_map(try_seed));

    let (reports, silhouettes): (Vec<_>, Vec<_>) = built.into_iter().unzip();
    print_ranges(&reports);
    print_differences(&Vec::from_iter(silhouettes.into_iter().flatten()));
    let passed = reports.iter().filter(|report| report.ok).count() as u64;
    println!("{passed} passed, {} failed", args.seeds - passed);
    if passed < args.seeds {
        return Err("some seeds fail; fix the generator".into());
    }
    Ok(())
}

/// Calls `build` for each of `numbers`, with a folder under `target/NAME`, and prints the faults that
/// it returns. The folder of a build that has any is kept.
pub fn each_once(
    name: &str,
    numbers: Range<u64>,
    build: impl Fn(u64, &Path) -> Result<Vec<String>> + Sync,
) -> Result {
    let fails = |&number: &u64| {
        let folder = crate::shell::root().join(format!("target/{name}/{number}"));
        // A build would resume from the checkpoints that an earlier failure left.
        let faults = crate::shell::empty_folder(&folder).and_then(|()| build(number, &folder));
        let faults = faults.unwrap_or_else(|error| vec![error.to_string()]);
        (faults.iter()).for_each(|fault| println!("{}: {fault}", folder.display()));
        !faults.is_empty() || std::fs::remove_dir_all(&folder).is_err()
    };
    // A thread for each build, so that none waits inside one while it starts another.
    let next = AtomicU64::new(numbers.start);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|it| numbers.contains(it));
    let work = |_| std::iter::from_fn(take).filter(fails).count();
    let threads = (0..rayon::current_num_threads()).into_par_iter();
    let failed: usize = threads.map(work).sum();
    println!("{} passed, {failed} failed", numbers.count() - failed);
    if failed > 0 {
        return Err("some fail, and their folders are kept; fix the generator".into());
    }
    Ok(())
}

/// A line for each check of `reports` that fails or warns.
pub fn faults(reports: &[&Report]) -> Vec<String> {
    let gates = reports.iter().flat_map(|report| &report.gates);
    let checks = gates.flat_map(|gate| gate.checks.iter().map(move |check| (gate, check)));
    let told = |(gate, check): (&Verdict, &Check)| {
        let place = gate
            .offenders
            .first()
            .map(|it| format!(", at {:.1?}", it.at));
        let Check {
            what,
            measured,
            limit,
            ..
        } = check;
        format!(
            "{what} is {measured:?}, not {limit}{}",
            place.unwrap_or_default()
        )
    };
    let mut faults = Vec::from_iter(checks.filter(|it| !it.1.ok).map(told));
    if faults.is_empty() {
        faults.extend(reports.iter().filter(|it| !it.ok).map(ToString::to_string));
    }
    faults
}

/// The report of one seed, and its silhouette if the piece is a model.
fn build(
    piece: &dyn Piece,
    seed: u64,
    args: &Args,
    frame: &std::sync::OnceLock<Frame>,
) -> Result<(Report, Option<Silhouette>)> {
    let scratch = tempfile::tempdir()?;
    let mut request = Request::new(seed, scratch.path().join("out"));
    (request.draft, request.texture_size) = (true, Some(args.texture_size));
    if !args.keys.is_empty() {
        let path = request.recipe.insert(scratch.path().join("recipe.toml"));
        std::fs::write(path, recipe(&args.keys, seed)?)?;
    }
    let report = piece.build(&request)?;
    let model = seastack_import::read_model(&request.out.join(&report.file)).ok();
    let silhouette = model.map(|model| frame.get_or_init(|| Frame::round(&model)).draw(&model));
    Ok((report, silhouette))
}

fn print_ranges(reports: &[Report]) {
    let mut ranges = BTreeMap::new();
    for gate in reports.iter().flat_map(|report| &report.gates) {
        for check in &gate.checks {
            let mut value = check.measured.unwrap_or(f64::NAN);
            let mut limit = check.limit.as_str();
            // Such a limit follows the size that each seed draws.
            if let Some(Ok(most)) = limit.strip_prefix("<= ").map(str::parse::<f64>)
                && most > 0.0
            {
                (value, limit) = (value / most, "<= 1, in shares of the limit");
            }
            let key = (gate.code, &gate.id, &check.what, limit);
            let [low, high] = ranges.entry(key).or_insert([f64::NAN; 2]);
            (*low, *high) = (value.min(*low), value.max(*high));
        }
    }
    println!(
        "{:<20} {:<40} {:>11} {:>11}  limit",
        "gate", "quantity", "least", "greatest"
    );
    for ((code, id, what, limit), [low, high]) in ranges {
        println!("{code:>2} {id:<17} {what:<40} {low:>11.4} {high:>11.4}  {limit}");
    }
}

fn print_differences(silhouettes: &[Silhouette]) {
    let with_later = |at: usize| {
        silhouettes[at + 1..]
            .iter()
            .map(move |other| silhouettes[at].difference(other))
    };
    let mut differences: Vec<f64> = (0..silhouettes.len()).flat_map(with_later).collect();
    differences.sort_by(f64::total_cmp);
    if let [least, .., greatest] = differences[..] {
        let [least, median, greatest] =
            [least, differences[differences.len() / 2], greatest].map(|share| 100.0 * share);
        println!(
            "Two seeds' front silhouettes differ in {median:.1}% of their area (least {least:.1}%, most {greatest:.1}%)."
        );
    }
}

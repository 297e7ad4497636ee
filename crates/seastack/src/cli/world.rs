//! `seastack world`.

use std::path::PathBuf;

use clap::ArgGroup;
use seastack_audit::Claim;
use seastack_showcase::BuildError;
use seastack_world::{Part, Preset, Recipe, Run, Shard, WorldError, falsifiers, write_world};
use seastack_world_format::file;

use super::falsifier::{Falsifiable, Flags};
use super::seeds::parse_seed;
use super::{Console, Outcome};

const EXAMPLES: &str = "\
Examples:
  seastack world --preset island --seed 7 --out island
  seastack world --heightmap N44W072.hgt --out white-mountains";

/// Grow a continent from a seed, or run rivers and climate over your own heights
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group(ArgGroup::new("source").args(["heightmap", "recipe"]).multiple(true)))]
pub(super) struct Args {
    /// continent, realm, province or island [default: the recipe's, or continent]
    #[arg(long, value_name = "NAME")]
    preset: Option<Preset>,

    /// A TOML file that sets any of the preset's keys
    #[arg(long, value_name = "FILE")]
    recipe: Option<PathBuf>,

    /// Any whole number from 0 to 18446744073709551615 [default: the recipe's, or 20260502]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// The folder to write to. Files in it that no world wrote are left alone
    #[arg(long, value_name = "DIR", default_value = "out")]
    out: PathBuf,

    /// The last part to make: terrain, realms or tiles
    #[arg(long, value_name = "PART", default_value = "tiles")]
    until: Part,

    /// Write one share of the tiles, counted from 0: four shards are 0/4 to 3/4
    #[arg(long, value_name = "I/N", conflicts_with = "until")]
    shard: Option<Shard>,

    /// A folder in which runs into different folders share their eroded land
    #[arg(long, value_name = "DIR")]
    cache: Option<PathBuf>,

    /// Replace files of an earlier world that have been edited since
    #[arg(long)]
    replace_edits: bool,

    /// Print the report as one line of JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    heights: OwnHeights,

    #[command(flatten)]
    falsifier: Flags<Self>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Heights of your own")]
struct OwnHeights {
    /// A GeoTIFF, ESRI ASCII grid, SRTM HGT, 16-bit PNG or raw R16 file
    #[arg(long, value_name = "FILE")]
    heightmap: Option<PathBuf>,

    /// The side of a cell in metres [default: the file's, or 30]
    #[arg(long, value_name = "METRES", requires = "source")]
    cell_size: Option<f64>,

    /// The metres of the lowest and highest sample of a PNG or raw file [default: 0,1000]
    #[arg(long, value_name = "LOW,HIGH", value_parser = parse_range, allow_hyphen_values = true, requires = "source")]
    height_range: Option<[f64; 2]>,

    /// The samples in a row of a raw file that is not square
    #[arg(long, value_name = "N", requires = "source")]
    width: Option<u32>,

    /// The byte order of a raw file [default: little]
    #[arg(long, value_name = "ORDER", value_parser = ["little", "big"], requires = "source")]
    byte_order: Option<String>,
}

pub(super) fn parse_range(text: &str) -> Result<[f64; 2], &'static str> {
    let pair = text
        .split_once(',')
        .and_then(|(low, high)| Some([low.trim().parse().ok()?, high.trim().parse().ok()?]));
    pair.ok_or("give two heights in metres, such as -200,1800")
}

impl Args {
    /// The flags, over the recipe file, over the preset.
    fn recipe(&self) -> Result<Recipe, WorldError> {
        let mut recipe = match &self.recipe {
            Some(path) => Recipe::read(path, self.preset)?,
            None => Recipe::new(self.preset.unwrap_or_default()),
        };
        recipe.seed = self.seed.unwrap_or(recipe.seed);
        let (flags, keys) = (&self.heights, &mut recipe.heightmap);
        keys.file = flags.heightmap.clone().or(keys.file.take());
        keys.cell_m = flags.cell_size.or(keys.cell_m);
        keys.range_m = flags.height_range.or(keys.range_m);
        keys.width = flags.width.or(keys.width);
        keys.byte_order = flags.byte_order.clone().or(keys.byte_order.take());
        Ok(recipe)
    }
}

pub(super) fn run(args: Args, console: &Console) -> Outcome {
    let recipe = args.recipe().map_err(BuildError::from)?;
    let progress = |stage: &str, done| console.progress(stage, done);
    let mut run = Run::default();
    run.falsifier = args.falsifier.chosen();
    run.progress = &progress;
    run.until = args.until;
    run.shard = args.shard;
    run.cache = args.cache.as_deref();
    run.replaces_edits = args.replace_edits;

    let report = write_world(&recipe, &args.out, &run).map_err(BuildError::from)?;
    console.report(&report, args.json)?;
    if !args.json {
        console.say(&format!(
            "The map is {}.",
            args.out.join(file::MAP).display()
        ))?;
    }
    Ok(report.exit_code())
}

impl Falsifiable for Args {
    fn claims() -> Vec<Claim> {
        falsifiers()
    }
}

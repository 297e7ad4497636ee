//! `seastack terrain`.

use std::path::PathBuf;

use seastack_audit::Claim;
use seastack_ground::{GroundError, Recipe, Run, falsifiers, write_ground};
use seastack_showcase::BuildError;
use seastack_world::Shard;

use super::falsifier::{Falsifiable, Flags};
use super::seeds::parse_seed;
use super::world::parse_range;
use super::{Console, Outcome};

const EXAMPLES: &str = "\
Examples:
  seastack terrain --landscape alpine --size 4096 --cell-size 2 --out alps
  seastack terrain --heightmap painted.png --cell-size 8 --height-range 0,900 --refine 4
  seastack terrain --world island --at -130.1,0.2 --size 4096";

/// Make ground to walk on from a seed, a height map or a square of a world
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// hills, alpine, canyon, coast or island [default: hills]
    #[arg(long, value_name = "NAME", conflicts_with_all = ["heightmap", "world"])]
    landscape: Option<String>,

    /// Heights to erode, painted or surveyed, in any format that `world` reads
    #[arg(long, value_name = "FILE", conflicts_with = "world")]
    heightmap: Option<PathBuf>,

    /// The folder of a world, of which a square is made
    #[arg(long, value_name = "DIR")]
    world: Option<PathBuf>,

    /// The middle of that square
    #[arg(long, value_name = "LON,LAT", value_parser = parse_place, allow_hyphen_values = true)]
    at: Option<[f64; 2]>,

    /// The side of the square [default: 2048]
    #[arg(long, value_name = "METRES", allow_negative_numbers = true)]
    size: Option<f64>,

    /// The side of a cell of the result, from 0.5 to 30, or else of the height map's [default: 2, or the file's]
    #[arg(long, value_name = "METRES", allow_negative_numbers = true)]
    cell_size: Option<f64>,

    /// Cut each cell of the height map into N by N: 1, 2, 4, 8 or 16 [default: 1]
    #[arg(long, value_name = "N")]
    refine: Option<u32>,

    /// The metres of the lowest and highest sample of a PNG or raw file [default: 0,1000]
    #[arg(long, value_name = "LOW,HIGH", value_parser = parse_range, allow_hyphen_values = true)]
    height_range: Option<[f64; 2]>,

    /// The samples in a row of a raw file that is not square
    #[arg(long, value_name = "N")]
    width: Option<u32>,

    /// A TOML file of choices: erosion, painted masks, roads and outputs
    #[arg(long, value_name = "FILE")]
    recipe: Option<PathBuf>,

    /// Any whole number from 0 to 18446744073709551615 [default: the recipe's, or 1]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// The folder to write to
    #[arg(long, value_name = "DIR", default_value = "out")]
    out: PathBuf,

    /// Make the map in tiles of N cells a side [default: 2048, for a map of over 4096]
    #[arg(long, value_name = "N")]
    tile_cells: Option<u32>,

    /// Write one share of the tiles, counted from 0: four shards are 0/4 to 3/4
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,

    /// Print the report as one line of JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    falsifier: Flags<Self>,
}

fn parse_place(text: &str) -> Result<[f64; 2], &'static str> {
    parse_range(text).or(Err("give a longitude and a latitude, such as -130.1,0.2"))
}

impl Args {
    /// The flags, over the recipe file.
    fn recipe(&self) -> Result<Recipe, GroundError> {
        let mut recipe = match &self.recipe {
            Some(path) => Recipe::read(path)?,
            None => Recipe::default(),
        };
        recipe.seed = self.seed.unwrap_or(recipe.seed);
        recipe.landscape = self.landscape.clone().or(recipe.landscape);
        recipe.size_m = self.size.or(recipe.size_m);
        recipe.world.folder = self.world.clone().or(recipe.world.folder);
        recipe.world.at = self.at.or(recipe.world.at);
        recipe.output.tile_cells = self.tile_cells.or(recipe.output.tile_cells);
        let keys = &mut recipe.heightmap;
        keys.file = self.heightmap.clone().or(keys.file.take());
        keys.refine = self.refine.or(keys.refine);
        keys.range_m = self.height_range.or(keys.range_m);
        keys.width = self.width.or(keys.width);
        let cell = if keys.file.is_some() {
            &mut keys.cell_m
        } else {
            &mut recipe.cell_m
        };
        *cell = self.cell_size.or(*cell);
        Ok(recipe)
    }
}

pub(super) fn run(args: Args, console: &Console) -> Outcome {
    let recipe = args.recipe().map_err(BuildError::from)?;
    let progress = |stage: &str, done| console.progress(stage, done);
    let mut run = Run::default();
    run.falsifier = args.falsifier.chosen();
    run.progress = &progress;
    run.shard = args.shard.map(|shard| [shard.index(), shard.count()]);

    let report = write_ground(&recipe, &args.out, &run).map_err(BuildError::from)?;
    console.report(&report, args.json)?;
    if !args.json {
        console.say(&format!("The files are in {}.", args.out.display()))?;
    }
    Ok(report.exit_code())
}

impl Falsifiable for Args {
    fn claims() -> Vec<Claim> {
        falsifiers()
    }
}

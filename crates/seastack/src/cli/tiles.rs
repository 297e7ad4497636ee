//! `seastack tiles`.

use std::path::PathBuf;

use seastack_tiles::{Pyramid, TileError, TileId};
use seastack_world::Shard;
use seastack_world_format::file;

use super::{Console, Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  seastack tiles out --tile z5.30.20 --level 9 --out valley
  seastack tiles out --region -131,0.5,-130.5,1 --level 8 --shard 0/4 --out coast";

/// Write the deep tiles of a region of a world
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("area").args(["region", "tile"]).required(true))]
pub(super) struct Args {
    /// The folder that `seastack world` wrote
    #[arg(value_name = "DIR")]
    world: PathBuf,

    /// The region, in degrees of longitude and latitude
    #[arg(long, value_name = "W,S,E,N", value_parser = parse_bounds, allow_hyphen_values = true)]
    region: Option<[f64; 4]>,

    /// The region, as the tile that covers it
    #[arg(long, value_name = "zZ.X.Y")]
    tile: Option<TileId>,

    /// The last level; each has four times the tiles of the one before [default: 3 below the
    /// world's cells]
    #[arg(long, value_name = "Z")]
    level: Option<u8>,

    /// The folder to write to [default: DIR/region]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Write only share I of N, counted from 0. The shares together are the same as one run
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,

    /// Print the number of tiles, and write nothing
    #[arg(long)]
    count: bool,
}

fn parse_bounds(text: &str) -> Result<[f64; 4], &'static str> {
    let numbers: Option<Vec<f64>> = text
        .split(',')
        .map(|part| part.trim().parse().ok())
        .collect();
    let bounds = numbers.and_then(|numbers| numbers.try_into().ok());
    bounds.ok_or("give west, south, east and north in degrees, such as -131,0.5,-130.5,1")
}

pub(super) fn run(args: Args, console: &Console) -> Outcome {
    const USUAL_DEPTH: u8 = 3;
    let pyramid = Pyramid::open(&args.world)?;
    let usual = pyramid
        .deepest_level()
        .min(pyramid.finest_level() + USUAL_DEPTH);
    let region = match args.tile {
        Some(id) => pyramid.region_of(id, args.level.unwrap_or(usual.max(id.level))),
        None => pyramid.region(args.region.unwrap_or_default(), args.level.unwrap_or(usual)),
    }?;
    if args.count {
        console.print(&region.tile_count().to_string())?;
        return Ok(0);
    }
    let out = args.out.unwrap_or_else(|| args.world.join("region"));
    let shard = args
        .shard
        .map_or([0, 1], |shard| [shard.index(), shard.count()]);
    let written = region.write(&out, shard, |done| console.progress("tiles", done))?;
    let (total, tileset) = (region.tile_count(), out.join(file::TILESET));
    console.say(&format!(
        "Wrote {written} of the {total} tiles of {}.",
        tileset.display()
    ))?;
    Ok(0)
}

impl From<TileError> for Failure {
    fn from(error: TileError) -> Self {
        match error {
            TileError::Request(_) => Self::usage(error),
            TileError::Input(_) | TileError::Read { .. } => Self::input(error),
            _ => Self::internal(error),
        }
    }
}

//! A step of erosion beside fastscapelib, the terrain of whole worlds, and walkable ground.

mod ground;
mod stages;
mod step;
mod worlds;

use clap::Parser;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Parser)]
struct Args {
    /// Leave fastscapelib out
    #[arg(long)]
    no_peer: bool,

    /// Also make a world with ten times the continent's cells, which needs 3 GB
    #[arg(long)]
    large: bool,

    /// Make only a world of this many columns. Each size has a process, to measure its memory
    #[arg(long, hide = true)]
    columns: Option<u32>,

    /// Make only walkable ground
    #[arg(long)]
    ground: bool,

    /// Make only ground of this many cells a side
    #[arg(long, hide = true)]
    ground_cells: Option<u32>,
}

fn main() -> Result {
    let args = Args::parse();
    if let Some(columns) = args.columns {
        return worlds::make_one(columns);
    }
    if let Some(cells) = args.ground_cells {
        return ground::make_one(cells);
    }
    ground::compare()?;
    if args.ground {
        return Ok(());
    }
    if !args.no_peer {
        step::compare()?;
    }
    worlds::compare(args.large)
}

//! `seastack keep`.

use std::path::PathBuf;

use seastack_showcase::BuildError;
use seastack_world::{Keep, keep_world};

use super::{Console, Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  seastack keep island --out design
  seastack keep island --what towns,coast --out design
  seastack keep island --only Avalon --out design";

/// Turn what you like in a world into a recipe with pins and pictures
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The folder of a world
    #[arg(value_name = "DIR")]
    world: PathBuf,

    /// The folder for world.toml and its pictures. No file in it is replaced
    #[arg(long, value_name = "DIR", default_value = "design")]
    out: PathBuf,

    /// What to keep, with commas between
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    #[arg(default_value = "towns,provinces,realms")]
    what: Vec<Thing>,

    /// Keep only this realm, province or town, and what lies in it; may be repeated
    #[arg(long, value_name = "NAME")]
    only: Vec<String>,

    /// Print what was written as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Thing {
    Towns,
    Provinces,
    Realms,
    Coast,
    Mountains,
    Rivers,
}

pub(super) fn run(args: Args, console: &Console) -> Outcome {
    let (mut keep, has) = (Keep::default(), |thing| args.what.contains(&thing));
    [keep.towns, keep.provinces, keep.realms] =
        [Thing::Towns, Thing::Provinces, Thing::Realms].map(has);
    [keep.coast, keep.mountains, keep.rivers] =
        [Thing::Coast, Thing::Mountains, Thing::Rivers].map(has);
    keep.only = args.only;
    let kept = keep_world(&args.world, &args.out, &keep).map_err(BuildError::from)?;
    if args.json {
        console.print(&serde_json::to_string(&kept).map_err(Failure::internal)?)?;
    } else {
        for note in &kept.notes {
            console.say(&format!("note: {note}"))?;
        }
        let (recipe, pins, files) = (kept.recipe.display(), kept.pins, kept.pictures.len());
        console.say(&format!("Wrote {recipe}. Pins: {pins}. Pictures beside it: {files}.\nEdit it, and run: seastack world --recipe {recipe}"))?;
    }
    Ok(0)
}

//! `cargo xtask rocks`: the sweep of the props' recipes, and their sheet in the manual.

mod recipes;
mod sheet;

use std::path::Path;

use seastack_audit::{Auditor, Preset, Report, Rules};
use seastack_showcase::Request;

use crate::sweep::{each_once, faults};
use crate::{Result, chosen_pieces};

/// Sweep the recipes of the rock props, or render their sheet
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    chore: Chore,
}

#[derive(clap::Subcommand)]
enum Chore {
    /// Build recipes from the whole of the ranges, once each, and audit each for a game
    Sweep {
        /// How many
        #[arg(long, value_name = "N", default_value_t = 1000)]
        recipes: u64,

        /// The number of the first
        #[arg(long, value_name = "N", default_value_t = 0)]
        from: u64,

        /// Texels along each side of the textures; 0 leaves them out
        #[arg(long, value_name = "N", default_value_t = 0)]
        texture_size: u32,
    },
    /// Render each rock at three sizes, from afar and at arm's length, into docs/images
    Sheet,
}

pub fn run(args: Args) -> Result {
    let Chore::Sweep {
        recipes,
        from,
        texture_size,
    } = args.chore
    else {
        return sheet::run();
    };
    each_once("rock-sweep", from..from + recipes, |number, folder| {
        sweep_one(number, texture_size, folder)
    })
}

/// What is wrong with recipe `number`, which is written and built in `folder`.
fn sweep_one(number: u64, texture_size: u32, folder: &Path) -> Result<Vec<String>> {
    let (piece, recipe) = recipes::draw(number, folder)?;
    let report = build(piece, number, &recipe, Some(texture_size), folder)?;
    let game = Auditor::new(Rules::new().with_preset(Preset::Game));
    let audited = game.audit_file(&folder.join(&report.file));
    let named = |fault| format!("{piece}: {fault}");
    Ok(faults(&[&report, &audited])
        .into_iter()
        .map(named)
        .collect())
}

/// Writes `recipe` into `folder`, and builds `piece` from it there.
pub fn build(
    piece: &str,
    seed: u64,
    recipe: &str,
    texture_size: Option<u32>,
    folder: &Path,
) -> Result<Report> {
    let mut request = Request::new(seed, folder);
    request.texture_size = texture_size;
    std::fs::write(request.recipe.insert(folder.join("recipe.toml")), recipe)?;
    Ok(chosen_pieces(Some(piece))?[0].build(&request)?)
}

//! `cargo xtask dungeons`: the sweep of the dungeon's recipes.

use std::fmt::Write;
use std::path::Path;

use seastack_audit::{Auditor, Preset, Rules};
use seastack_procgen::Seed;

use crate::Result;
use crate::rocks::build;
use crate::sweep::{each_once, faults};

/// The most square metres of rooms in one recipe, so that a sweep takes minutes.
const MAX_AREA: f64 = 12_000.0;

/// Build dungeons from the whole of the ranges, once each, and audit each for a game
#[derive(clap::Args)]
pub struct Args {
    /// How many
    #[arg(long, value_name = "N", default_value_t = 300)]
    recipes: u64,

    /// The number of the first
    #[arg(long, value_name = "N", default_value_t = 0)]
    from: u64,

    /// Texels along each side of the textures; 0 leaves them out
    #[arg(long, value_name = "N", default_value_t = 64)]
    texture_size: u32,
}

pub fn run(args: Args) -> Result {
    let numbers = args.from..args.from + args.recipes;
    each_once("dungeon-sweep", numbers, |number, folder| {
        sweep_one(number, args.texture_size, folder)
    })
}

/// What is wrong with recipe `number`, which is written and built in `folder`.
fn sweep_one(number: u64, texture_size: u32, folder: &Path) -> Result<Vec<String>> {
    let (recipe, locks) = draw(number)?;
    let report = build("dungeon", number, &recipe, Some(texture_size), folder)?;
    let game = Auditor::new(Rules::new().with_preset(Preset::Game));
    let mut found = faults(&[&report, &game.audit_file(&folder.join(&report.file))]);
    // The explorer takes no key that it can do without.
    let taken = report.facts["keys"].as_array().map_or(0, Vec::len);
    if taken != locks as usize {
        found.push(format!("the walk takes {taken} of {locks} keys"));
    }
    Ok(found)
}

/// A recipe, and its locks. What takes long to build is drawn less often, but reaches both ends.
fn draw(number: u64) -> Result<(String, u32)> {
    let stream = &mut Seed::new(number).stream("recipe");
    let mut share = || stream.range(-0.125..1.125).clamp(0.0, 1.0);
    let mut skewed = |least: f64, most: f64| {
        (least * libm::pow(most / least, share() * share() * share().sqrt())).round() as u32
    };
    let (floors, shortest) = (skewed(1.0, 8.0), skewed(4.0, 16.0));
    let [shortest, longest] = [shortest, skewed(shortest.into(), 16.0)].map(|cells| 2 * cells);
    let most = (MAX_AREA / f64::from(floors * shortest * longest)).clamp(2.0, 120.0);
    let (rooms, loops) = (skewed(2.0, most), skewed(1.0, 121.0) - 1);
    let size = skewed(48.0, (512 * 512 / floors).isqrt().into());
    let locks = (8.0 * share()).round().min(f64::from(floors * rooms - 1)) as u32;
    let (caves, has_ceilings) = (share(), share() > 0.25);

    let mut recipe = format!(
        "rooms = {rooms}\nroom_size = [{shortest}, {longest}]\nloops = {loops}\ncaves = {caves}\n\
         locks = {locks}\nfloors = {floors}\nceilings = {has_ceilings}\n"
    );
    // A size that is left out grows until the rooms fit.
    if size >= (2 * longest + 8) * (rooms.isqrt() + 1) {
        writeln!(recipe, "size = {size}")?;
    }
    Ok((recipe, locks))
}

//! The dungeon: vaulted halls and caves, with proof that they can be played.

mod assembly;
mod caves;
mod export;
mod falsifiers;
mod furniture;
mod halls;
mod kit;
mod lamps;
mod mason;
mod materials;
mod picture;
mod plan;
mod props;
mod quest;
mod recipe;
mod site;
mod stonework;
#[cfg(test)]
mod tests;
mod vaults;

use seastack_audit::{Claim, Falsifier, Report, RuleFile};
use seastack_export::{ImageFormat, image_bytes};
use seastack_mesh::glam::{Vec3, vec3};
use seastack_procgen::Seed;
use seastack_ship::{Shipper, Walk};

use self::export::Meant;
use self::falsifiers::{ON_EXPORT, ON_PLAN};
use self::plan::Plan;
use self::recipe::{Layout, Recipe};
use crate::{BuildError, Piece, Request, steps};

pub(crate) const PIECES: &[&dyn Piece] = &[&Dungeon];

/// A column and a row of the grid that rooms lie on.
type Cell = [u32; 2];

/// Metres along the side of a cell.
const CELL: u32 = 2;
/// Metres from one floor down to the next.
const STOREY: f64 = 6.0;
/// What each key and its gates are called, and their linear colour, in the order of play.
const LOCKS: [(&str, Vec3); 8] = [
    ("red", vec3(0.8, 0.03, 0.02)),
    ("blue", vec3(0.03, 0.15, 0.95)),
    ("green", vec3(0.04, 0.55, 0.08)),
    ("yellow", vec3(1.0, 0.8, 0.05)),
    ("purple", vec3(0.35, 0.04, 0.75)),
    ("white", vec3(1.0, 1.0, 1.0)),
    ("teal", vec3(0.02, 0.6, 0.65)),
    ("black", vec3(0.02, 0.02, 0.02)),
];

/// Goes up whenever a seed's dungeon changes.
const RECIPE_VERSION: u32 = 3;
const DEFAULT_TEXTURE_SIZE: u32 = 1024;
const DRAFT_TEXTURE_SIZE: u32 = 32;
const MAX_TEXTURE_SIZE: u32 = 8192;

/// What `seastack scene check` needs to walk the file as the gates do.
const SCENARIO: &str = r#"{"version": 1, "name": "the dungeon can be played",
 "explore": {"goals": ["Room", "Goal"], "no_trap": true, "no_fall": true}}
"#;

struct Dungeon;

impl Piece for Dungeon {
    fn name(&self) -> &'static str {
        "dungeon"
    }

    fn about(&self) -> &'static str {
        "A level of halls and caves, with proof that it can be played"
    }

    fn default_seed(&self) -> u64 {
        7
    }

    fn falsifiers(&self) -> Vec<Claim> {
        let on_export = ON_EXPORT.iter().map(Falsifier::claim);
        ON_PLAN
            .iter()
            .map(Falsifier::claim)
            .chain(on_export)
            .collect()
    }

    fn build(&self, request: &Request) -> Result<Report, BuildError> {
        let seed = Seed::new(request.seed);
        let (recipe, layout) = Recipe::read(request.recipe.as_deref(), seed)?;
        let usual = if request.draft {
            DRAFT_TEXTURE_SIZE
        } else {
            DEFAULT_TEXTURE_SIZE
        };
        let texture_size = request.texture_size.unwrap_or(usual);
        if texture_size > MAX_TEXTURE_SIZE {
            let advice = format!("the dungeon's textures are at most {MAX_TEXTURE_SIZE} wide");
            return Err(BuildError::Usage(advice));
        }
        steps::check(self, request)?;

        (request.progress)("building", 0.0);
        let flag = request.falsifier.as_deref();
        let mut plan = Plan::draw(seed, &recipe, &layout)?;
        Falsifier::apply_chosen(ON_PLAN, flag, &mut plan);
        let mut graph = assembly::assemble(&plan, texture_size).map_err(BuildError::Stage)?;
        let meant = Meant::new(&graph);
        Falsifier::apply_chosen(ON_EXPORT, flag, &mut graph);

        (request.progress)("exporting", 0.5);
        let rules = RuleFile::new().key("report_up", "z").key("defaults", false);
        // One walks on the very faces that one sees, and never sees them from afar.
        let shipper = Shipper::new(self.name()).rules(rules);
        let mut shipment = shipper.ship_graphs(vec![("dungeon.glb".into(), graph)], |_| true)?;
        shipment.rules = RuleFile::new().key("preset", "game");
        shipment.report.add(meant.judge(&shipment.model));
        describe(&plan, &recipe, &layout, &mut shipment.report);

        (request.progress)("exploring", 0.7);
        let map = Walk::default().judge(&shipment.model, &mut shipment.report)?;
        let map = image_bytes(&map, ImageFormat::Png).map_err(BuildError::failed)?;
        shipment.files.push(("dungeon.map.png".into(), map));
        let scenario = "dungeon.scenario.json";
        if std::fs::read(request.out.join(scenario)).is_ok_and(|found| found != SCENARIO.as_bytes())
        {
            let note = format!("{scenario} is your own, and was left as it is");
            shipment.report.notes.push(note);
        } else {
            shipment.files.push((scenario.into(), SCENARIO.into()));
        }
        picture::write_if_asked(&shipment.files[0].1, &plan, request)?;
        steps::write(shipment, self, RECIPE_VERSION, request)
    }
}

/// Says in `report` what the recipe came to.
fn describe(plan: &Plan, recipe: &Recipe, layout: &Layout, report: &mut Report) {
    let rooms = plan.chambers.len();
    report.set_fact("size", layout.side * CELL);
    report.set_fact("rooms", rooms);
    report.set_fact("caves", (0..rooms).filter(|&it| plan.is_cave(it)).count());
    let floors = layout.floors.iter();
    let loops = Vec::from_iter(floors.map(|it| it.corridors.len() + 1 - it.rooms.len()));
    report.set_fact("loops", loops.iter().sum::<usize>());
    for (floor, made) in (1..).zip(loops) {
        if let Some(asked) = recipe.loops.filter(|&asked| made < asked as usize) {
            let note = format!("the rooms of floor {floor} allow {made} of the {asked} loops");
            report.notes.push(note);
        }
    }
}

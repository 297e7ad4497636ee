//! The dungeon: stone halls and caves in a crag, with proof that they can be played.

mod falsifiers;
mod furniture;
mod halls;
mod mason;
mod materials;
mod picture;
mod plan;
mod props;
mod rock;
#[cfg(test)]
mod tests;

use std::path::Path;

use seastack_audit::{Claim, Falsifier, Report, RuleFile};
use seastack_export::{ImageFormat, image_bytes};
use seastack_files::recipe::{self, within};
use seastack_mesh::Model;
use seastack_procgen::Seed;
use seastack_ship::{Shipper, Walk};
use serde::Deserialize;

use self::falsifiers::FALSIFIERS;
use self::mason::Mason;
use self::plan::Plan;
use crate::{BuildError, Piece, Request, photo, steps};

pub(crate) const PIECES: &[&dyn Piece] = &[&Dungeon];

/// A column and a row of the grid that rooms lie on.
type Cell = [u32; 2];

/// Goes up whenever a seed's dungeon changes.
const RECIPE_VERSION: u32 = 2;
/// Metres along each side.
const DEFAULT_SIZE: u32 = 64;
const SIZES: std::ops::RangeInclusive<u32> = 48..=512;
const DEFAULT_TEXTURE_SIZE: u32 = 1024;
const DRAFT_TEXTURE_SIZE: u32 = 32;
const MAX_TEXTURE_SIZE: u32 = 8192;

/// What `seastack scene check` needs to walk the file as the gates do.
const SCENARIO: &str = r#"{"version": 1, "name": "the dungeon can be played",
 "explore": {"goals": ["Room", "Goal"], "no_trap": true, "no_fall": true}}
"#;

struct Dungeon;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    size: Option<u32>,
}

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
        let own = FALSIFIERS.iter().map(Falsifier::claim);
        own.chain(seastack_ship::falsifiers(&["export"])).collect()
    }

    fn build(&self, request: &Request) -> Result<Report, BuildError> {
        let size = request
            .recipe
            .as_deref()
            .map_or(Ok(DEFAULT_SIZE), read_size)?;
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
        let mut plan = Plan::draw(Seed::new(request.seed), size)?;
        Falsifier::apply_chosen(FALSIFIERS, flag, &mut plan);
        let rules = RuleFile::new().key("report_up", "z").key("defaults", false);
        // One walks on the very faces that one sees, and never sees them from afar.
        let shipper = Shipper::new(self.name()).levels([]).rules(rules);
        let mut shipment = shipper.falsifier(flag).ship(build(&plan, texture_size)?)?;

        (request.progress)("exploring", 0.0);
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
        photo::write_if_asked(&shipment, request, |model| {
            picture::settings(model, request)
        })?;
        steps::write(shipment, self, RECIPE_VERSION, request)
    }
}

fn build(plan: &Plan, texture_size: u32) -> Result<Model, BuildError> {
    let mut mason = Mason::new(plan.seed.stream("masonry"));
    rock::raise(plan, &mut mason);
    halls::build(plan, &mut mason)?;
    props::place(plan, &mut mason);
    Ok(mason.finish(plan.seed.child("textures"), texture_size))
}

fn read_size(path: &Path) -> Result<u32, BuildError> {
    let size = recipe::read(path, |Recipe { size }| {
        within("size", size, SIZES).map(|()| size.unwrap_or(DEFAULT_SIZE))
    });
    size.map_err(|error| BuildError::Usage(error.to_string()))
}

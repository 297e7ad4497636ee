//! `placements.json`: the plants and stones of one sheet. `docs/plants.md` describes it.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt::Write;

use seastack_flora::{Kind, Placement, Seed, Site, Smallest, Species, Tuft};
use seastack_grid::Grid2;
use seastack_mesh::glam::DVec3;
use seastack_terrain::par_grid;

use super::cover::Cover;
use crate::climate::Climate;
use crate::error::GroundError;
use crate::recipe::Recipe;
use crate::sheet::Sheet;

const FORMAT_VERSION: u32 = 1;
/// The km² in one folder up to which shrubs are placed without being asked for, and trees.
const USUAL_SHRUB_AREA: f64 = 20.0;
const USUAL_TREE_AREA: f64 = 100.0;
/// The yearly mean in °C at which woods end.
const TREE_LINE_WARMTH: f32 = 1.0;

/// What a recipe asks to be placed.
#[derive(Clone, Copy)]
pub(crate) struct Planting {
    seed: Seed,
    smallest: Smallest,
    woods: Option<f64>,
    wind_from: Option<f64>,
}

impl Planting {
    /// For folders of up to `square_km`, with a note if that makes it leave something out.
    pub fn new(
        recipe: &Recipe,
        square_km: f64,
    ) -> Result<(Option<Self>, Option<String>), GroundError> {
        let keys = &recipe.plants;
        let note = |placed: &str| {
            Some(format!(
                "{placed} are placed, since a folder covers {square_km:.0} km²; set plants.smallest for more"
            ))
        };
        let (smallest, note) = match keys.smallest().map_err(GroundError::recipe)? {
            Some(asked) => (asked, None),
            None if square_km <= USUAL_SHRUB_AREA => (Some(Smallest::Shrubs), None),
            None if square_km <= USUAL_TREE_AREA => {
                (Some(Smallest::Trees), note("only trees and boulders"))
            }
            None => (None, note("no plants")),
        };
        // Each comes to about ten million placements.
        let most = match smallest {
            Some(Smallest::Tufts) => 5.0,
            Some(Smallest::Shrubs) => 250.0,
            Some(_) => 500.0,
            None => f64::INFINITY,
        };
        if square_km > most {
            return Err(GroundError::recipe(format!(
                "plants.smallest allows {most} km² in a folder, not {square_km:.0}; place larger things only, or give --tile-cells"
            )));
        }
        if smallest.is_none() && (keys.woods.is_some() || keys.wind_from.is_some()) {
            let problem = "plants.woods and plants.wind_from do nothing where nothing is placed; set plants.smallest, or leave them out";
            return Err(GroundError::recipe(problem));
        }
        let planting = smallest.map(|smallest| Self {
            seed: Seed::new(recipe.seed).child("plants"),
            smallest,
            woods: keys.woods,
            wind_from: keys.wind_from,
        });
        Ok((planting, note))
    }

    /// Each kind that may be placed, with the metres round it that it takes at a scale of 1.
    pub fn radii() -> BTreeMap<String, f64> {
        let trees = Species::ALL.iter().map(|&species| Kind::Tree(species));
        let others = [
            Kind::Tuft(Tuft::Grass),
            Kind::Tuft(Tuft::Flowers),
            Kind::Stone,
            Kind::Boulder,
        ];
        trees
            .chain(others)
            .map(|kind| (kind.name().into(), kind.radius()))
            .collect()
    }

    pub(super) fn place(
        self,
        sheet: &Sheet,
        cover: &Grid2<Cover>,
        wetness: &Grid2<f32>,
    ) -> Result<Vec<Placement>, GroundError> {
        /// The share of its soil that scree keeps, and sand in a desert.
        const STONY_SOIL: f32 = 0.35;
        let (ground, dry) = (&sheet.ground, sheet.climate.aridity());
        let shares = |cover: Cover| cover.map(|part| f32::from(part) / 255.0);
        let mut soil = ground.soil();
        for (depth, &cover) in soil.cells_mut().iter_mut().zip(cover.cells()) {
            let [grass, _, scree, sand, .., snow] = shares(cover);
            *depth *= (grass + STONY_SOIL * (scree + dry * sand)) * (1.0 - snow);
        }
        // With room to spare, since the splat map rounds its weights.
        let bare = par_grid(cover.size(), |cell| {
            ground.road[cell] + f32::from(shares(cover[cell])[1] > 0.45)
        });

        let mut site = Site::new(&ground.heights, ground.spacing.metres());
        (site.water, site.paths) = (Some(&ground.water), Some(&bare));
        (site.soil, site.wetness) = (Some(&soil), Some(wetness));
        (site.corner, site.sea_level) = (sheet.corner, sheet.sea_level.map(f64::from));
        site.climate = sheet.climate.of_plants();
        site.tree_line =
            Some(((sheet.climate.temperature - TREE_LINE_WARMTH) / Climate::LAPSE_RATE).into());
        site.woods = self.woods.unwrap_or(site.woods);
        site.wind_from = self.wind_from.unwrap_or(site.wind_from);

        let [[west, north], [east, south]] = sheet
            .own
            .map(|cell| sheet.metres_at(cell.map(|at| f64::from(at) - 0.5)));
        let placed = site.place_within(self.seed, self.smallest, [west, south]..[east, north]);
        let mut placed = placed.map_err(GroundError::recipe)?;
        // A tile cannot see what stands in the next, so nothing reaches over its border.
        placed.retain(|one| {
            let (at, radius) = (one.position, one.radius());
            (west + radius..east - radius).contains(&at.x)
                && (south + radius..north - radius).contains(&at.y)
        });
        Ok(placed)
    }
}

/// The text of `placements.json`, in the axes of a GLB. Each of `placements` is a kind, a position
/// with Z up, a turn and a scale.
pub fn placements_json<'a>(placements: impl Iterator<Item = (&'a str, DVec3, f64, f64)>) -> String {
    let mut kinds = BTreeMap::<_, String>::new();
    for (kind, at, turn, scale) in placements {
        let rows = kinds.entry(kind).or_default();
        let comma = if rows.is_empty() { "" } else { "," };
        let [x, y, z] = [at.x, at.z, -at.y].map(|metres| (100.0 * metres).round() / 100.0 + 0.0);
        // Writing to a string cannot fail.
        let _ = write!(rows, "{comma}\n[{x},{y},{z},{turn},{scale}]");
    }
    let kinds = Vec::from_iter(
        kinds
            .iter()
            .map(|(&kind, rows)| format!("\n{}: [{rows}\n]", serde_json::Value::from(kind))),
    );
    let columns = r#"["x", "y", "z", "turn", "scale"]"#;
    format!(
        "{{\n\"version\": {FORMAT_VERSION},\n\"columns\": {columns},\n\"kinds\": {{{}\n}}\n}}\n",
        kinds.join(",")
    )
}

//! Deliberate breaches of what a designer asked for.
//!
//! Each first adds the promise that it breaks to a recipe that does not make it.

use std::borrow::Cow;

use seastack_audit::{Claim, Falsifier};
use seastack_grid::Touch;
use seastack_procgen::smoothstep;
use seastack_realms::Design;
use seastack_terrain::{Grid2, Relief};

use super::relief::{cells, edit};
use crate::pictures::LandPictures;
use crate::{PinKeys, Recipe};

const TEAR_SEAM: &str = "tear-seam";
const LOSE_PIN: &str = "lose-pin";

type Land<'a> = (&'a mut Relief, &'a mut LandPictures);

fn of_land<'a>() -> [Falsifier<Land<'a>>; 2] {
    [
        Falsifier::new(
            "lose-island",
            "sketch",
            "Sink the smallest island of the sketch",
            lose_island,
        ),
        Falsifier::new(
            TEAR_SEAM,
            "wrap",
            "Deepen the sea and raise the land towards the western edge",
            tear_seam,
        ),
    ]
}

const OF_DESIGN: &[Falsifier<Design>] = &[Falsifier::new(
    LOSE_PIN,
    "pins",
    "Settle the land without the last pin",
    |design| drop(design.pins.pop()),
)];

pub(crate) fn falsifiers() -> Vec<Claim> {
    let of_design = OF_DESIGN.iter().map(Falsifier::claim);
    of_land()
        .iter()
        .map(Falsifier::claim)
        .chain(of_design)
        .collect()
}

pub(crate) fn prepared<'a>(flag: Option<&str>, recipe: &'a Recipe) -> Cow<'a, Recipe> {
    let mut recipe = Cow::Borrowed(recipe);
    match flag {
        Some(TEAR_SEAM) => recipe.to_mut().land.wrap = true,
        Some(LOSE_PIN) if recipe.pins.is_empty() => {
            recipe.to_mut().pins.push(PinKeys::new("Lost Town", [0, 0]))
        }
        _ => {}
    }
    recipe
}

pub(crate) fn damage_relief(flag: Option<&str>, relief: &mut Relief, pictures: &mut LandPictures) {
    Falsifier::apply_chosen(&of_land(), flag, &mut (relief, pictures));
}

pub(crate) fn damage_design(flag: Option<&str>, design: &mut Design) {
    Falsifier::apply_chosen(OF_DESIGN, flag, design);
}

/// A world with no sketch, or with no island in it, gets one whose island it lacks.
fn lose_island((relief, pictures): &mut Land) {
    /// The cells of the smallest island that counts.
    const LEAST_CELLS: u64 = 4;
    let lands = relief.sea().regions(Touch::Faces, |&is_sea| !is_sea);
    let mut drawn = vec![0; lands.sizes().len()];
    let outline = pictures.outline.iter().flat_map(Grid2::cells);
    for (land, _) in lands
        .labels()
        .cells()
        .iter()
        .zip(outline)
        .filter(|(_, light)| **light > 0)
    {
        land.iter().for_each(|&land| drawn[land as usize] += 1);
    }
    let islands = (0..)
        .zip(drawn)
        .filter(|&(land, cells)| cells >= LEAST_CELLS && Some(land) != lands.largest());
    if let Some((island, _)) = islands.min_by_key(|&(_, cells)| cells) {
        return edit(relief, |heights| {
            for cell in cells(heights.size()).filter(|&cell| lands.labels()[cell] == Some(island)) {
                heights[cell] = -10.0;
            }
        });
    }
    let outline = (pictures.outline)
        .get_or_insert_with(|| relief.sea().map(|&is_sea| u8::MAX * u8::from(!is_sea)));
    let offshore = outline.squared_distances(|&light| light > 0);
    let farthest = cells(offshore.size())
        .max_by_key(|&cell| offshore[cell])
        .unwrap_or_default();
    for cell in offshore
        .neighbours(farthest, Touch::Corners)
        .chain([farthest])
    {
        outline[cell] = u8::MAX;
    }
}

fn tear_seam((relief, _): &mut Land) {
    /// Metres by which the sea sinks at the edge, besides doubling in depth.
    const SINKING: f32 = 100.0;
    edit(relief, |heights| {
        let size = heights.size();
        for cell in cells(size) {
            let (height, west) = (
                heights[cell],
                smoothstep(0.3 * size[0] as f32, 0.0, cell[0] as f32),
            );
            heights[cell] += west
                * if height > 0.0 {
                    height
                } else {
                    height - SINKING
                };
        }
    });
}

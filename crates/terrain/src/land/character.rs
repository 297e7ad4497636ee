//! What makes one region unlike the next: plains, hills, plateaus, old ranges, deserts and ice.

use seastack_grid::Grid2;
use seastack_procgen::{Seed, smoothstep};

use super::ranges::Belts;
use super::{LandSettings, UPLAND, hardness, plain_uplift};
use crate::cells::{par_cells, span};
use crate::climate::Climate;
use crate::error::TerrainError;
use crate::field::{Fractal, halve, lerp, quantile};
use crate::seam::Seam;

/// The climate is worked out on a grid no more than this many cells across.
const CLIMATE_SPAN: f64 = 256.0;
/// The metres of a range of full uplift, as the wind meets it.
const RANGE_HEIGHT: f32 = 3500.0;

/// Fields from 0 to 1. All but the first are on a coarse grid.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Character {
    /// Where the land is lifted whole, after its rivers have formed.
    pub plateaus: Grid2<f32>,
    /// Where the summits are worn round.
    pub worn: Grid2<f32>,
    /// Where too little rain falls to carry off the sediment.
    pub dry: Grid2<f32>,
    /// Where ice has lain.
    pub cold: Grid2<f32>,
}

impl Character {
    /// The uplift of each cell, and what else shapes it.
    pub(super) fn draw(
        seed: Seed,
        belts: &Belts,
        crust: &Grid2<f32>,
        settings: &LandSettings,
    ) -> Result<(Grid2<f32>, Self), TerrainError> {
        /// The shares of the land that are plains, and plateaus in a wet climate and in a dry one.
        const PLAINS: f64 = 0.45;
        const PLATEAUS: [f64; 2] = [0.1, 0.26];
        let (size, seam) = (settings.size, Seam::of(settings.spacing));
        let (mut rough, mut base) = (belts.uplift.clone(), crust.clone());
        while span(rough.size()) > CLIMATE_SPAN {
            (rough, base) = (halve(&rough), halve(&base));
        }
        let (coarse, sea) = (rough.size(), base.map(|&crust| crust <= 0.0));
        let ground = par_cells(coarse, |cell| {
            RANGE_HEIGHT * rough.cells()[cell] * f32::from(!sea.cells()[cell])
        });
        let spacing = settings.spacing.resized(size, coarse);
        let climate = Climate::over(
            seed.child("ages"),
            &ground,
            &sea,
            spacing,
            &settings.climate,
        )?;
        let soft =
            |value: &(dyn Fn(usize) -> f32 + Sync)| seam.blur(&par_cells(coarse, value), 2.0);
        let dry = soft(&|cell| smoothstep(0.75, 0.25, climate.moisture(cell)));
        let cold = soft(&|cell| smoothstep(6.0, -2.0, climate.temperature.cells()[cell]));
        let old = seam.blur(&seam.resample(&belts.old, coarse), 2.0);
        let worn = soft(&|cell| {
            smoothstep(0.0, 0.08, old.cells()[cell]) * smoothstep(0.45, 0.25, rough.cells()[cell])
        });

        let noise = |name: &str, longest: f64, shortest: f64, gain: f32| {
            seam.noise(
                &Fractal::new(seed.child(name), longest * span(size), shortest, gain),
                size,
                4,
            )
        };
        let land = || {
            (0..crust.cells().len())
                .step_by(5)
                .filter(|&cell| crust.cells()[cell] > 0.0)
        };
        let level = |field: &Grid2<f32>, share| {
            quantile(land().map(|cell| field.cells()[cell]).collect(), share)
        };
        let (aridity, foothills) = (
            seam.resample(&dry, size),
            seam.resample(&seam.blur(&rough, 4.0), size),
        );
        let tables = noise("plateaus", 0.35, 8.0, 0.42);
        let tables = par_cells(size, |cell| {
            tables.cells()[cell] + 1.2 * aridity.cells()[cell] + 2.0 * crust.cells()[cell].min(0.3)
                - 4.0 * (foothills.cells()[cell] - 0.1).max(0.0)
        });
        let mean_aridity = land()
            .map(|cell| f64::from(aridity.cells()[cell]))
            .sum::<f64>()
            / land().count().max(1) as f64;
        let brink = level(
            &tables,
            1.0 - PLATEAUS[0] - (PLATEAUS[1] - PLATEAUS[0]) * mean_aridity,
        );
        // Hills and plateaus would blur a painting.
        let boldness = if settings.uplift.is_some() { 0.3 } else { 1.0 };
        let plateaus = tables.map(|&table| {
            boldness
                * (0.65 * smoothstep(brink, brink + 0.06, table)
                    + 0.35 * smoothstep(brink + 0.5, brink + 0.56, table))
        });

        let hills = noise("uplands", 0.25, 16.0, 0.55);
        let (foot, plain, hardness) = (
            level(&hills, PLAINS),
            plain_uplift(size),
            hardness(seed, settings),
        );
        let uplift = par_cells(size, |cell| {
            let rise = smoothstep(foot - 0.3, foot + 1.9, hills.cells()[cell]);
            let is_open = smoothstep(brink + 0.1, brink - 0.3, tables.cells()[cell]);
            let lowland = 0.45 * plain + boldness * UPLAND * rise * lerp(0.05, 1.0, is_open);
            // Rain wears a range down, so that of a dry land stands steeper.
            let standing = lerp(0.9, 1.15, aridity.cells()[cell]);
            (lowland + standing * belts.uplift.cells()[cell]) * hardness.cells()[cell]
        });
        Ok((
            uplift,
            Self {
                plateaus,
                worn,
                dry,
                cold,
            },
        ))
    }
}

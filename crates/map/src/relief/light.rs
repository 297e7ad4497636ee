//! Light from the north-west, as map readers expect it.

use seastack_terrain::{Grid2, WaterKind, blur};

use super::palette::{Colour, mix};
use crate::Landscape;

/// What is multiplied into a slope that faces away from the sun.
const SHADOW: Colour = [0.36, 0.41, 0.56];
const SUNLIGHT: Colour = [255.0, 250.0, 226.0];

pub(super) struct Light {
    /// The ground, the surface of lakes and the floor of the sea.
    surface: Grid2<f32>,
    /// The same, smoothed until only whole mountains are left.
    massifs: Grid2<f32>,
    /// What turns a difference over two cells into a slope as it is drawn, along each axis.
    per_metre: [f32; 2],
}

impl Light {
    pub fn new(landscape: &Landscape) -> Self {
        let kinds = landscape.water.kinds.cells();
        let mut surface = landscape.relief.heights().clone();
        for (cell, height) in surface.cells_mut().iter_mut().enumerate() {
            match kinds[cell] {
                WaterKind::Lake => *height = landscape.water.surface.cells()[cell],
                WaterKind::Sea => *height *= 0.8,
                _ => {}
            }
        }
        // The mean of the cells that have data, so that a void casts no shadow.
        let mut massifs = blur(
            &surface.map(|&height| if height.is_nan() { 0.0 } else { height }),
            3.0,
        );
        if kinds.contains(&WaterKind::NoData) {
            let weights = blur(&surface.map(|height| f32::from(!height.is_nan())), 3.0);
            for (cell, mean) in massifs.cells_mut().iter_mut().enumerate() {
                *mean /= weights.cells()[cell].max(1e-6);
            }
        }
        // Slopes measure gentler on larger cells, so they are drawn steeper.
        let spacing = landscape.relief.spacing();
        let exaggeration = 1.3 * libm::pow(spacing.mean_side() / 30.0, 0.42).max(1.0);
        Self {
            surface,
            massifs,
            per_metre: spacing
                .metres()
                .map(|side| (exaggeration / (2.0 * side)) as f32),
        }
    }

    /// 0 on level ground, towards 1 in full sun, and towards −1 in deep shade.
    pub fn at(&self, cell: usize) -> f32 {
        let [east, south] = self.slope(&self.surface, cell);
        let [broad_east, broad_south] = self.slope(&self.massifs, cell);
        let (east, south) = (east + 0.7 * broad_east, south + 0.7 * broad_south);
        // Gentle slopes are drawn steeper still, or the plains would be blank.
        let steepness = (east * east + south * south).sqrt();
        let boost = 1.0 + 0.22 / (0.1 + steepness);
        let (east, south) = (boost * east, boost * south);

        let facing =
            (0.57 * east + 0.47 * south + 0.67) / (1.0 + east * east + south * south).sqrt();
        let prominence =
            (self.surface.cells()[cell] - self.massifs.cells()[cell]) * self.per_metre[0];
        let light = (facing - 0.67) / 0.67 + 0.22 * prominence.clamp(-1.0, 1.0);
        if light.is_nan() { 0.0 } else { light }
    }

    fn slope(&self, heights: &Grid2<f32>, cell: usize) -> [f32; 2] {
        let width = heights.size()[0];
        let (x, y) = (cell as u32 % width, cell as u32 / width);
        let at = |next: [u32; 2]| {
            *heights
                .get(next)
                .filter(|height| !height.is_nan())
                .unwrap_or(&heights.cells()[cell])
        };
        let east = at([x + 1, y]) - at([x.wrapping_sub(1), y]);
        let south = at([x, y + 1]) - at([x, y.wrapping_sub(1)]);
        [east * self.per_metre[0], south * self.per_metre[1]]
    }
}

/// `colour` in warm sun or cool shade.
pub(super) fn lit(colour: Colour, light: f32) -> Colour {
    if light > 0.0 {
        return mix(colour, SUNLIGHT, 0.85 * light);
    }
    let shaded = [0, 1, 2].map(|part| colour[part] * SHADOW[part]);
    mix(colour, shaded, -1.35 * light / (1.0 - 0.45 * light))
}

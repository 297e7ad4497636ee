//! Rivers as smooth lines that taper towards their sources.

use seastack_terrain::Grid2;

use crate::Landscape;
use crate::pen::{cut_corners, relax, stroke};

/// How much of each pixel is river, from 0 to 255.
pub(crate) fn coverage(landscape: &Landscape, pixels: [u32; 2]) -> Grid2<u8> {
    /// The width in cells of a river with the median discharge, which is a small one.
    const USUAL_WIDTH: f32 = 0.3;
    let size = landscape.relief.size();
    // A larger map is seen from further away, so its great rivers are drawn wider.
    let greatest_width = (size[0].max(size[1]) as f32 / 750.0).clamp(1.5, 3.0);
    let scale = [0, 1].map(|axis| pixels[axis] as f32 / size[axis] as f32);
    let reaches = || {
        landscape
            .water
            .reaches
            .iter()
            .filter(|reach| !reach.is_in_lake)
    };
    let mut discharges: Vec<f32> = reaches().map(|reach| reach.discharge[1]).collect();
    discharges.sort_by(f32::total_cmp);

    let mut coverage = Grid2::filled(pixels, 0);
    for reach in reaches() {
        let [top, foot] = reach.discharge.map(|discharge| {
            let width = USUAL_WIDTH * libm::powf(discharge / discharges[discharges.len() / 2], 0.4);
            width.min(greatest_width) * scale[0].min(scale[1])
        });
        for line in landscape.copies(&reach.cells) {
            let pixels = line.iter().map(|at| [at[0] * scale[0], at[1] * scale[1]]);
            let points = cut_corners(&relax(pixels.collect()));
            for (step, pair) in points.windows(2).enumerate() {
                let width = top + (foot - top) * step as f32 / points.len() as f32;
                stroke(&mut coverage, pair[0], pair[1], width);
            }
        }
    }
    coverage
}

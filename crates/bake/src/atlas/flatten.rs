//! Flattens a region into charts that do not overlap themselves and that pack well.

use seastack_mesh::Mesh;

use super::chart::Chart;
use super::overlap::overlaps_itself;
use super::relax::{distortion, relax};
use super::segment::Region;

/// The cosine of 2°. A chart whose faces turn less than this has no stretch worth relaxing.
const FLAT_FACING: f64 = 0.9994;
/// A chart that fills less of its rectangle, such as a thin ring or an arc, is cut in two...
const MIN_FILL: f64 = 0.4;
/// ...and so is one whose mean distortion is greater, such as a dome...
const MAX_DISTORTION: f64 = 0.025;
/// ...unless the rectangle is under this many texels wide, when gutters would cost more.
const MIN_CUT_TEXELS: f64 = 24.0;

/// The charts of `region`. None is much longer than `side`, and a texel will be about `texel`
/// wide, both in metres at weight 1.
pub(super) fn flatten(mesh: &Mesh, region: Region, side: f64, texel: f64) -> Vec<Chart> {
    let weight = f64::from(region.weight);
    let (mut charts, mut waiting) = (Vec::new(), vec![region.faces]);
    while let Some(faces) = waiting.pop() {
        let triangles = Vec::from_iter(faces.iter().map(|&face| mesh.triangles[face as usize]));
        let mut chart = Chart::of(faces, &triangles, &mesh.positions, weight).0;
        let facing = chart.project(region.axis);
        chart.settle();
        let is_wide = chart.size.y * weight > MIN_CUT_TEXELS * texel;
        let is_sparse = is_wide && chart.area < MIN_FILL * chart.size.element_product();
        let is_long = chart.size.x * weight > side && chart.can_be_shortened();
        let mut is_cut = is_sparse || is_long || overlaps_itself(&chart);
        if !is_cut && facing < FLAT_FACING {
            chart.relax();
            is_cut = is_wide && distortion(&chart).total > MAX_DISTORTION * chart.area;
        }
        if is_cut && chart.faces.len() > 1 {
            waiting.extend(chart.halves().into_iter().map(|half| half.faces));
        } else {
            charts.push(chart);
        }
    }
    charts
}

impl Chart {
    /// Evens out the stretch, unless the chart would then overlap itself, and settles it.
    pub fn relax(&mut self) {
        let before = self.points.clone();
        relax(self, &[]);
        if overlaps_itself(self) {
            self.points = before;
        }
        self.settle();
    }
}

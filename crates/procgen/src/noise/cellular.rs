//! Cellular (Worley) noise: one site anywhere in each lattice cell.
//!
//! The two nearest sites can lie two cells away, but no farther. If the nearest face of the point's
//! cell is f away, the sites on its two sides are both within √((1 + f)² + 3) even in 4D, which is
//! no more than the 2 + f to any third cell.

use fearless_simd::prelude::*;

use super::lanes::{Lanes, Single};
use super::lattice::{Axis, hash};
use super::vector::Vector;

/// Shrinks a squared distance by far more than its rounding, so that no near site is passed over.
const ROUNDING_MARGIN: f32 = 0.999;

/// The two sites nearest to a point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cell {
    /// The distance to the nearest site, in lattice cells.
    pub f1: f32,
    /// The distance to the second nearest. `f2 - f1` is 0 on the borders between cells.
    pub f2: f32,
    /// Random bits that are the same all over the nearest site's cell.
    pub id: u32,
}

/// What a cellular [`Noise`](crate::Noise) gives. Distances are in lattice cells, seldom over 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum CellValue {
    /// The distance to the nearest site: spots and scales.
    F1,
    /// The distance to the second nearest site.
    F2,
    /// `F2` less `F1`, which is 0 between cells: cracks.
    Border,
    /// The cell's id as a number in −1..1: flat patches.
    Id,
}

/// The squared distances of the two nearest sites so far, and the id of the nearest.
#[derive(Clone, Copy)]
pub(super) struct Nearest<L: Lanes> {
    first: L::Real,
    second: L::Real,
    id: L::Word,
}

impl<L: Lanes> Nearest<L> {
    #[inline(always)]
    fn new(lanes: L) -> Self {
        Self {
            first: lanes.real(f32::MAX),
            second: lanes.real(f32::MAX),
            id: lanes.word(0),
        }
    }

    /// Takes in the site of the cell with `code`, whose low corner lies at `corner` from the point.
    #[inline(always)]
    fn visit<const D: usize>(&mut self, lanes: L, code: L::Word, corner: [L::Real; 4]) {
        let id = site_id(lanes, code);
        let jitter_bits = 32 / D as u32;
        let mut square = lanes.real(-0.0);
        for (axis, &corner) in (0..).zip(&corner[..D]) {
            let jitter = lanes.shift_right(id, jitter_bits * axis) & ((1 << jitter_bits) - 1);
            let offset = lanes.signed(jitter) * (1.0 / (1 << jitter_bits) as f32) + corner;
            square = square + offset * offset;
        }

        // A tie goes to the lower id, so the order of the visits does not matter.
        let tied_id = lanes.min_word(id, self.id);
        let kept_id = lanes.pick_word(lanes.less(self.first, square), self.id, tied_id);
        self.id = lanes.pick_word(lanes.less(square, self.first), id, kept_id);
        self.second = lanes.min(self.second, lanes.max(square, self.first));
        self.first = lanes.min(self.first, square);
    }

    /// Whether a cell at the squared distance `gap` could hold one of the two nearest sites.
    #[inline(always)]
    fn reaches(&self, lanes: L, gap: L::Real) -> bool {
        lanes.any(lanes.less(gap * ROUNDING_MARGIN, self.second))
    }

    #[inline(always)]
    pub fn value(&self, lanes: L, value: CellValue) -> L::Real {
        match value {
            CellValue::F1 => lanes.sqrt(self.first),
            CellValue::F2 => lanes.sqrt(self.second),
            CellValue::Border => lanes.sqrt(self.second) - lanes.sqrt(self.first),
            CellValue::Id => lanes.signed(self.id) * (1.0 / (1_u32 << 31) as f32),
        }
    }
}

/// Unlike a slope, a site uses all the bits of its hash, so the low ones are stirred as well.
#[inline(always)]
pub(super) fn site_id<L: Lanes>(lanes: L, code: L::Word) -> L::Word {
    let bits = hash(lanes, code);
    let bits = lanes.wrapping_mul(bits ^ lanes.shift_right(bits, 15), 0x297a_2d39);
    bits ^ lanes.shift_right(bits, 15)
}

/// A row or layer of cells, as seen from the point along one axis.
#[derive(Clone, Copy)]
struct Slice<L: Lanes> {
    code: L::Word,
    /// From the point to the slice's low side.
    corner: L::Real,
    /// The squared distance from the point to the slice.
    gap: L::Real,
}

/// The five slices round `coordinate`, in order.
#[inline(always)]
fn slices<L: Lanes>(lanes: L, axis: Axis, coordinate: L::Wide) -> [Slice<L>; 5] {
    let place = axis.place(lanes, coordinate);
    let [own, next] = place.codes;
    let previous = axis.previous(lanes, own);
    let codes = [
        axis.previous(lanes, previous),
        previous,
        own,
        next,
        axis.next(lanes, next),
    ];

    let zero = lanes.real(0.0);
    let mut slices = [Slice {
        code: own,
        corner: zero,
        gap: zero,
    }; 5];
    for (step, (slice, code)) in (-2_i8..).zip(slices.iter_mut().zip(codes)) {
        let corner = lanes.real(step.into()) - place.across;
        let gap = match step {
            ..0 => corner + 1.0,
            0 => zero,
            1.. => corner,
        };
        *slice = Slice {
            code,
            corner,
            gap: gap * gap,
        };
    }
    slices
}

/// The nearest sites of one point in each lane.
#[inline(always)]
pub(super) fn nearest<L: Lanes, const D: usize>(
    lanes: L,
    axes: &[Axis; 4],
    point: [L::Wide; D],
) -> Nearest<L> {
    if const { D == 4 } {
        return nearest_in_4d(
            lanes,
            axes,
            [point[0], point[1], point[2 % D], point[D - 1]],
        );
    }
    let xs = slices(lanes, axes[0], point[0]);
    let ys = slices(lanes, axes[1], point[1]);
    let mut zs = slices(lanes, axes[2], point[D - 1]);
    if D == 2 {
        zs[2].code = lanes.word(0);
    }
    let (inner_layers, layers) = if D == 2 { (2..3, 2..3) } else { (1..4, 0..5) };

    let mut nearest = Nearest::new(lanes);
    for z in &zs[inner_layers] {
        for y in &ys[1..4] {
            for x in &xs[1..4] {
                let code = x.code ^ (y.code ^ z.code);
                nearest.visit::<D>(lanes, code, [x.corner, y.corner, z.corner, z.corner]);
            }
        }
    }

    let mut outer_gap = lanes.real(f32::MAX);
    for slices in &[&xs, &ys, &zs][..D] {
        outer_gap = lanes.min(outer_gap, lanes.min(slices[0].gap, slices[4].gap));
    }
    if !nearest.reaches(lanes, outer_gap) {
        return nearest;
    }
    for layer in layers {
        let z = &zs[layer];
        for (row, y) in ys.iter().enumerate() {
            if !nearest.reaches(lanes, y.gap + z.gap) {
                continue;
            }
            let middle_is_done = (1..4).contains(&layer) && (1..4).contains(&row);
            for x in xs.iter().step_by(if middle_is_done { 4 } else { 1 }) {
                if nearest.reaches(lanes, x.gap + y.gap + z.gap) {
                    let code = x.code ^ y.code ^ z.code;
                    nearest.visit::<D>(lanes, code, [x.corner, y.corner, z.corner, z.corner]);
                }
            }
        }
    }
    nearest
}

/// The cells are visited from the point's own outward, so that most are soon out of reach.
#[inline(always)]
fn nearest_in_4d<L: Lanes>(lanes: L, axes: &[Axis; 4], point: [L::Wide; 4]) -> Nearest<L> {
    const OUTWARD: [usize; 5] = [2, 1, 3, 0, 4];
    let (xs, ys) = (
        slices(lanes, axes[0], point[0]),
        slices(lanes, axes[1], point[1]),
    );
    let (zs, ws) = (
        slices(lanes, axes[2], point[2]),
        slices(lanes, axes[3], point[3]),
    );
    let mut nearest = Nearest::new(lanes);
    for row in 0..125 {
        let (y, z, w) = (
            ys[OUTWARD[row % 5]],
            zs[OUTWARD[row / 5 % 5]],
            ws[OUTWARD[row / 25]],
        );
        let gap = y.gap + z.gap + w.gap;
        for column in OUTWARD {
            let x = xs[column];
            if nearest.reaches(lanes, x.gap + gap) {
                let corner = [x.corner, y.corner, z.corner, w.corner];
                nearest.visit::<4>(lanes, x.code ^ y.code ^ z.code ^ w.code, corner);
            } else if column == OUTWARD[0] {
                break;
            }
        }
    }
    nearest
}

/// The steps to the cells round a point, an axis to a row: those that touch its cell come first.
/// The list is filled up to whole vectors with cells too far away to count.
const fn steps(dimensions: usize) -> [[i32; 128]; 3] {
    let mut steps = [[9; 128]; 3];
    let (mut inner, mut outer) = (0, 3_usize.pow(dimensions as u32));
    let mut cell = 0;
    while cell < 5_i32.pow(dimensions as u32) {
        let (x, y) = (cell % 5 - 2, cell / 5 % 5 - 2);
        let z = if dimensions == 3 { cell / 25 - 2 } else { 0 };
        let touches = x.abs() < 2 && y.abs() < 2 && z.abs() < 2;
        let slot = if touches { &mut inner } else { &mut outer };
        (steps[0][*slot], steps[1][*slot], steps[2][*slot]) = (x, y, z);
        *slot += 1;
        cell += 1;
    }
    steps
}

/// The nearest sites of one point on a lattice that does not repeat, with a cell in each lane.
#[inline(always)]
pub(super) fn cell_at<S: Simd, const D: usize>(simd: S, axes: &[Axis; 4], point: [f64; D]) -> Cell {
    let lanes = Vector(simd);
    let width = Vector::<S>::WIDTH;
    let mut places = [axes[0].place(Single, point[0]); D];
    let mut outer_gap = f32::MAX;
    for axis in 0..D {
        places[axis] = axes[axis].place(Single, point[axis]);
        let across = places[axis].across;
        outer_gap = Single.min(outer_gap, Single.min(1.0 + across, 2.0 - across));
    }

    let steps = const { &steps(D) };
    let inner_end = 3_usize.pow(D as u32).next_multiple_of(width);
    let mut nearest = Nearest::new(lanes);
    macro_rules! visit_cells {
        ($cells:expr) => {
            for first in $cells.step_by(width) {
                let mut code = lanes.word(0);
                let mut corner = [lanes.real(0.0); 4];
                for axis in 0..D {
                    let step = S::i32s::from_slice(simd, &steps[axis][first..first + width]);
                    let step = step.bitcast::<S::u32s>();
                    code ^= step * axes[axis].stride + places[axis].codes[0];
                    corner[axis] = lanes.signed(step) - places[axis].across;
                }
                nearest.visit::<D>(lanes, code, corner);
            }
        };
    }
    visit_cells!(0..inner_end);
    let mut best = best_of_lanes(&nearest);
    if best.reaches(Single, outer_gap * outer_gap) {
        visit_cells!(inner_end..5_usize.pow(D as u32));
        best = best_of_lanes(&nearest);
    }
    Cell {
        f1: Single.sqrt(best.first),
        f2: Single.sqrt(best.second),
        id: best.id,
    }
}

#[inline(always)]
fn best_of_lanes<S: Simd>(nearest: &Nearest<Vector<S>>) -> Nearest<Single> {
    let first = nearest.first.reduce_min();
    let wins = nearest.first.simd_eq(first);
    let is_tie = !wins.to_bitmask().is_power_of_two();
    let second = wins.select(nearest.second, nearest.first).reduce_min();
    Nearest {
        first,
        second: if is_tie { first } else { second },
        id: wins.select(nearest.id, nearest.id | u32::MAX).reduce_min(),
    }
}

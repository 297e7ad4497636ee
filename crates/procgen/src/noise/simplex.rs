//! Simplex noise: a sum of bumps at the corners of a triangle, or its kin in 3D and 4D.

use super::lanes::Lanes;
use super::lattice::{Axis, DIAMOND_RADIUS, Place, slope2, slope3, slope4};

/// (√(n + 1) − 1) ÷ n for 2, 3 and 4 dimensions, which shears simplices onto the square lattice.
pub(super) const SKEWS: [f64; 3] = [0.366_025_403_784_438_6, 1.0 / 3.0, 0.309_016_994_374_947_45];
/// (1 − 1 ÷ √(n + 1)) ÷ n, which shears them back.
pub(super) const UNSKEW_2D: f32 = 0.211_324_87;
pub(super) const UNSKEW_3D: f32 = 1.0 / 6.0;
const UNSKEW_4D: f32 = 0.138_196_6;

/// The squared radius of a bump. Any more would reach past the corner's own simplices, and the
/// noise would jump at their faces.
pub(super) const REACH_SQUARED: f32 = 0.5;

/// Brings the highest peak that any slopes could make (0.009772) to just under 1.
pub(super) const SCALE_2D: f32 = 102.3 / DIAMOND_RADIUS;
/// The same in 3D, where the peak is 0.015995.
pub(super) const SCALE_3D: f32 = 62.5;
/// The same in 4D, where it is 0.029753.
const SCALE_4D: f32 = 33.6 / DIAMOND_RADIUS;

#[inline(always)]
fn bump2<L: Lanes>(lanes: L, code: L::Word, [x, y]: [L::Real; 2]) -> L::Real {
    let slope = slope2(lanes, code);
    let room = lanes.max(lanes.real(REACH_SQUARED) - (x * x + y * y), lanes.real(0.0));
    let squared = room * room;
    (squared * squared) * (slope[0] * x + slope[1] * y)
}

/// Falls off as a cube, not a fourth power: narrower bumps leave flat gaps between them in 3D.
#[inline(always)]
fn bump3<L: Lanes>(lanes: L, code: L::Word, [x, y, z]: [L::Real; 3]) -> L::Real {
    let slope = slope3(lanes, code);
    let room = (lanes.real(REACH_SQUARED) - x * x) - (y * y + z * z);
    let room = lanes.max(room, lanes.real(0.0));
    (room * room) * (room * (slope[0] * x + slope[1] * y + slope[2] * z))
}

/// One axis's code and offset at a corner that lies on the high side where `is_high`.
#[inline(always)]
pub(super) fn corner<L: Lanes>(
    lanes: L,
    place: Place<L>,
    offset: L::Real,
    is_high: L::Mask,
    unskew: f32,
) -> (L::Word, L::Real) {
    (
        lanes.pick_word(is_high, place.codes[1], place.codes[0]),
        offset + lanes.pick(is_high, lanes.real(unskew - 1.0), lanes.real(unskew)),
    )
}

#[inline(always)]
fn triangle<L: Lanes>(lanes: L, [u, v]: [Place<L>; 2]) -> L::Real {
    let unskew = (u.across + v.across) * UNSKEW_2D;
    let (x, y) = (u.across - unskew, v.across - unskew);
    let first = bump2(lanes, u.codes[0] ^ v.codes[0], [x, y]);

    let x_leads = lanes.less(v.across, u.across);
    let (x_code, middle_x) = corner(lanes, u, x, x_leads, UNSKEW_2D);
    let (y_code, middle_y) = corner(lanes, v, y, !x_leads, UNSKEW_2D);
    let middle = bump2(lanes, x_code ^ y_code, [middle_x, middle_y]);

    let far = 2.0 * UNSKEW_2D - 1.0;
    let last = bump2(lanes, u.codes[1] ^ v.codes[1], [x + far, y + far]);
    (first + middle + last) * SCALE_2D
}

/// The two corners between a tetrahedron's first and last: on which axes each is high, and how far
/// it is sheared. The path takes the axes from the largest part down.
#[inline(always)]
pub(super) fn path3<L: Lanes>(lanes: L, [u, v, w]: [Place<L>; 3]) -> [([L::Mask; 3], f32); 2] {
    let x_over_y = lanes.less(v.across, u.across);
    let x_over_z = lanes.less(w.across, u.across);
    let y_over_z = lanes.less(w.across, v.across);
    let largest = [
        x_over_y & x_over_z,
        !x_over_y & y_over_z,
        !(x_over_z | y_over_z),
    ];
    let not_least = [
        x_over_y | x_over_z,
        !x_over_y | y_over_z,
        !(x_over_z & y_over_z),
    ];
    [(largest, UNSKEW_3D), (not_least, 2.0 * UNSKEW_3D)]
}

#[inline(always)]
fn middle_bump3<L: Lanes>(
    lanes: L,
    places: [Place<L>; 3],
    offsets: [L::Real; 3],
    (is_high, unskew): ([L::Mask; 3], f32),
) -> L::Real {
    let (x_code, x) = corner(lanes, places[0], offsets[0], is_high[0], unskew);
    let (y_code, y) = corner(lanes, places[1], offsets[1], is_high[1], unskew);
    let (z_code, z) = corner(lanes, places[2], offsets[2], is_high[2], unskew);
    bump3(lanes, x_code ^ y_code ^ z_code, [x, y, z])
}

#[inline(always)]
fn tetrahedron<L: Lanes>(lanes: L, places: [Place<L>; 3]) -> L::Real {
    let [u, v, w] = places;
    let unskew = (u.across + v.across + w.across) * UNSKEW_3D;
    let offsets @ [x, y, z] = [u.across - unskew, v.across - unskew, w.across - unskew];
    let first = bump3(lanes, u.codes[0] ^ v.codes[0] ^ w.codes[0], offsets);

    let [second, third] = path3(lanes, places);
    let second = middle_bump3(lanes, places, offsets, second);
    let third = middle_bump3(lanes, places, offsets, third);

    let last_code = u.codes[1] ^ v.codes[1] ^ w.codes[1];
    let last = bump3(lanes, last_code, [x - 0.5, y - 0.5, z - 0.5]);
    ((first + second) + (third + last)) * SCALE_3D
}

#[inline(always)]
fn five_cell<L: Lanes>(lanes: L, places: [Place<L>; 4]) -> L::Real {
    let (zero, one) = (lanes.real(0.0), lanes.real(1.0));
    // For each axis, how many the path takes before it.
    let (mut turns, mut sum) = ([zero; 4], zero);
    for axis in 0..4 {
        sum = sum + places[axis].across;
        for other in 0..axis {
            let leads = lanes.less(places[other].across, places[axis].across);
            turns[axis] = turns[axis] + lanes.pick(leads, zero, one);
            turns[other] = turns[other] + lanes.pick(leads, one, zero);
        }
    }
    let mut bumps = zero;
    for step in [0.0, 1.0, 2.0, 3.0, 4.0] {
        let (mut code, mut offsets) = (lanes.word(0), [zero; 4]);
        for (axis, &place) in places.iter().enumerate() {
            let is_high = lanes.less(turns[axis], lanes.real(step));
            let first = place.across - sum * UNSKEW_4D;
            let (own, offset) = corner(lanes, place, first, is_high, step * UNSKEW_4D);
            (code, offsets[axis]) = (code ^ own, offset);
        }
        let (mut room, mut rise) = (lanes.real(REACH_SQUARED), zero);
        for (offset, slope) in offsets.into_iter().zip(slope4(lanes, code)) {
            (room, rise) = (room - offset * offset, rise + offset * slope);
        }
        let room = lanes.max(room, zero);
        bumps = bumps + (room * room) * (room * rise);
    }
    bumps * SCALE_4D
}

/// Simplex noise at `point`.
#[inline(always)]
pub(super) fn simplex<L: Lanes, const D: usize>(
    lanes: L,
    axes: &[Axis; 4],
    point: [L::Wide; D],
) -> L::Real {
    let mut sum = point[0];
    for &coordinate in &point[1..] {
        sum = sum + coordinate;
    }
    let skew = sum * SKEWS[D - 2];
    let u = axes[0].place(lanes, point[0] + skew);
    let v = axes[1].place(lanes, point[1] + skew);
    if const { D == 2 } {
        return triangle(lanes, [u, v]);
    }
    let w = axes[2].place(lanes, point[2 % D] + skew);
    if const { D == 3 } {
        return tetrahedron(lanes, [u, v, w]);
    }
    five_cell(lanes, [u, v, w, axes[3].place(lanes, point[D - 1] + skew)])
}

//! Gradient and simplex noise in as few vector instructions as can be, for `f32` points.
//!
//! The lattice and its slopes are those of [`gradient`](super::gradient) and
//! [`simplex`](super::simplex), but the rounding is not: each product is fused with its sum. A
//! processor that has no such instruction works out the same bits the long way.

use fearless_simd::prelude::*;

use super::gradient::scale;
use super::lanes::{EDGES, Lanes, inlined};
use super::lattice::{DIAMOND_RADIUS, Place, hash};
use super::simplex::{REACH_SQUARED, SCALE_2D, SCALE_3D, UNSKEW_2D, UNSKEW_3D, corner, path3};
use super::vector::Vector;

/// The top byte of each part of each of the [`EDGES`], an axis to a row. In place of 0 it is that
/// of a number near 10⁻¹⁹, since a lookup fills the other three bytes from the first entry.
const EDGE_BYTES: [[u8; 16]; 3] = {
    let (mut bytes, mut entry) = ([[0x20; 16]; 3], 0);
    while entry < 48 {
        let part = EDGES[entry % 16][entry / 16];
        if part != 0.0 {
            bytes[entry / 16][entry % 16] = (part.to_bits() >> 24) as u8;
        }
        entry += 1;
    }
    bytes
};

/// What a lookup gives for ½ on `axis`.
const fn half(axis: usize) -> f32 {
    let rest = EDGE_BYTES[axis][0];
    f32::from_be_bytes([0x3f, rest, rest, rest])
}

/// What makes up for that: on all axes in the end, and on z beforehand.
const EDGE_SCALE: f32 = 0.5 / half(0);
const Z_SCALE: f32 = half(0) / half(2);
const _: () = assert!(half(0) == half(1));

type Places<S, const D: usize> = [Place<Vector<S>>; D];

impl<S: Simd> Vector<S> {
    inlined! {
        fn fade(self, t: S::f32s) -> S::f32s {
            (t * t * t) * t.mul_add_precise(6.0, -15.0).mul_add_precise(t, 10.0)
        }

        fn lerp(self, low: S::f32s, high: S::f32s, share: S::f32s) -> S::f32s {
            (high - low).mul_add_precise(share, low)
        }

        /// The rise from the corner with `code` to a point that is so far from it, on the slope that
        /// [`slope2`](super::lattice::slope2) gives.
        fn rise2(self, code: S::u32s, [x, y]: [S::f32s; 2]) -> S::f32s {
            let hash = hash(self, code);
            let along = self.signed(hash);
            // The compiler would turn a shift of the whole word into a second multiplication.
            let sign = (hash.bitcast::<S::u16s>() << 8).bitcast();
            let across = self.flip_sign(self.real(DIAMOND_RADIUS) - along.abs(), sign);
            along.mul_add_precise(x, across * y)
        }

        fn edge_lookup(self, indices: S::u32s, axis: usize) -> S::f32s {
            let table = S::u8s::block_splat(EDGE_BYTES[axis].simd_into(self.0));
            table.swizzle_dyn_within_blocks(indices.to_bytes()).bitcast()
        }

        /// The same in 3D, short of [`EDGE_SCALE`]. `z` comes multiplied by [`Z_SCALE`].
        fn rise3(self, code: S::u32s, [x, y, z]: [S::f32s; 3]) -> S::f32s {
            let indices = (hash(self, code) >> 4) & 0x0f00_0000;
            let sum = self.edge_lookup(indices, 2) * z;
            let sum = self.edge_lookup(indices, 1).mul_add_precise(y, sum);
            self.edge_lookup(indices, 0).mul_add_precise(x, sum)
        }

        /// Gradient noise at a place on each of two axes.
        pub fn fused_square(self, [x, y]: Places<S, 2>) -> S::f32s {
            let (xs, ys) = ([x.across, x.across - 1.0], [y.across, y.across - 1.0]);
            let (along, mut lines) = (self.fade(x.across), ys);
            for (side, line) in lines.iter_mut().enumerate() {
                let low = self.rise2(x.codes[0] ^ y.codes[side], [xs[0], ys[side]]);
                let high = self.rise2(x.codes[1] ^ y.codes[side], [xs[1], ys[side]]);
                *line = self.lerp(low, high, along);
            }
            self.lerp(lines[0], lines[1], self.fade(y.across)) * scale(2)
        }

        /// Gradient noise at a place on each of three axes.
        pub fn fused_cube(self, [x, y, z]: Places<S, 3>) -> S::f32s {
            let (xs, ys) = ([x.across, x.across - 1.0], [y.across, y.across - 1.0]);
            let zs = [z.across * Z_SCALE, z.across.mul_sub_precise(Z_SCALE, Z_SCALE)];
            let (along, across, mut planes) = (self.fade(x.across), self.fade(y.across), zs);
            for (level, plane) in planes.iter_mut().enumerate() {
                let mut lines = ys;
                for (side, line) in lines.iter_mut().enumerate() {
                    let code = y.codes[side] ^ z.codes[level];
                    let low = self.rise3(x.codes[0] ^ code, [xs[0], ys[side], zs[level]]);
                    let high = self.rise3(x.codes[1] ^ code, [xs[1], ys[side], zs[level]]);
                    *line = self.lerp(low, high, along);
                }
                *plane = self.lerp(lines[0], lines[1], across);
            }
            self.lerp(planes[0], planes[1], self.fade(z.across)) * (scale(3) * EDGE_SCALE)
        }

        /// What is left of a bump's squared radius at `offsets` from its corner.
        fn room<const D: usize>(self, offsets: [S::f32s; D]) -> S::f32s {
            let mut room = self.real(REACH_SQUARED);
            for offset in offsets {
                room = (-offset).mul_add_precise(offset, room);
            }
            self.max(room, self.real(0.0))
        }

        fn add_bump2(self, sum: S::f32s, code: S::u32s, offsets: [S::f32s; 2]) -> S::f32s {
            let room = self.room(offsets);
            let squared = room * room;
            (squared * squared).mul_add_precise(self.rise2(code, offsets), sum)
        }

        /// Simplex noise at a place on each of two sheared axes.
        pub fn fused_triangle(self, [u, v]: Places<S, 2>) -> S::f32s {
            let both = u.across + v.across;
            let x = both.mul_add_precise(-UNSKEW_2D, u.across);
            let y = both.mul_add_precise(-UNSKEW_2D, v.across);
            let sum = self.add_bump2(self.real(0.0), u.codes[0] ^ v.codes[0], [x, y]);

            let far = 2.0 * UNSKEW_2D - 1.0;
            let sum = self.add_bump2(sum, u.codes[1] ^ v.codes[1], [x + far, y + far]);

            let x_leads = self.less(v.across, u.across);
            let (x_code, x) = corner(self, u, x, x_leads, UNSKEW_2D);
            let (y_code, y) = corner(self, v, y, !x_leads, UNSKEW_2D);
            self.add_bump2(sum, x_code ^ y_code, [x, y]) * SCALE_2D
        }

        fn add_bump3(self, sum: S::f32s, code: S::u32s, [x, y, z]: [S::f32s; 3]) -> S::f32s {
            let room = self.room([x, y, z]);
            (room * room * room).mul_add_precise(self.rise3(code, [x, y, z * Z_SCALE]), sum)
        }

        /// Simplex noise at a place on each of three sheared axes.
        pub fn fused_tetrahedron(self, [u, v, w]: Places<S, 3>) -> S::f32s {
            let all = u.across + v.across + w.across;
            let x = all.mul_add_precise(-UNSKEW_3D, u.across);
            let y = all.mul_add_precise(-UNSKEW_3D, v.across);
            let z = all.mul_add_precise(-UNSKEW_3D, w.across);
            let first = u.codes[0] ^ v.codes[0] ^ w.codes[0];
            let sum = self.add_bump3(self.real(0.0), first, [x, y, z]);
            let last = u.codes[1] ^ v.codes[1] ^ w.codes[1];
            let mut sum = self.add_bump3(sum, last, [x - 0.5, y - 0.5, z - 0.5]);
            for (is_high, unskew) in path3(self, [u, v, w]) {
                let (x_code, x) = corner(self, u, x, is_high[0], unskew);
                let (y_code, y) = corner(self, v, y, is_high[1], unskew);
                let (z_code, z) = corner(self, w, z, is_high[2], unskew);
                sum = self.add_bump3(sum, x_code ^ y_code ^ z_code, [x, y, z]);
            }
            sum * (SCALE_3D * EDGE_SCALE)
        }
    }
}

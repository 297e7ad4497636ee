//! Parallel rays, traced together: seen along them each is a point, and faces are drawn over those.

use glam::{Mat4, UVec2, Vec2, Vec3, Vec3Swizzles, Vec4, Vec4Swizzles};
use seastack_mesh::Groups;

/// The grid has the root of the number of rays, times these, as its columns and its rows. A face
/// pays for each row that it reaches, but not for each column.
const GRID: Vec2 = Vec2::new(2.0, 0.7);
/// Cells. It pays to narrow each row to the face only in a face that is wider than this.
const WIDE: f32 = 8.0;

/// Rays along Z, sorted into a grid of cells.
pub(super) struct Bundle {
    /// The grid's low corner, and its cells to a metre.
    low: Vec2,
    scale: Vec2,
    size: UVec2,
    cells: Groups,
    /// In the order of the members of `cells`.
    packets: Vec<Packet>,
}

/// Four rays.
struct Packet {
    /// Where they start: x and y in cells, z in metres.
    start: [Vec4; 3],
    /// 1 to go up, −1 to go down.
    way: Vec4,
    /// Metres to the nearest face so far.
    clear: Vec4,
}

impl Bundle {
    /// Each of `rays` is its start, and then its way. None goes farther than `reach`.
    pub fn new(rays: &[Vec4], reach: f32) -> Self {
        let empty = (Vec2::INFINITY, Vec2::NEG_INFINITY);
        let (low, high) = (rays.iter().map(|ray| ray.xy()))
            .fold(empty, |(low, high), at| (low.min(at), high.max(at)));
        let size = (GRID * rays.len().isqrt() as f32).as_uvec2() + 1;
        let scale = (size.as_vec2() - 0.5) / (high - low).max(Vec2::splat(reach * f32::EPSILON));
        let cell = |ray: &Vec4| {
            let at = ((ray.xy() - low) * scale).as_uvec2().min(size - 1);
            at.y * size.x + at.x
        };
        let keys: Vec<u32> = rays.iter().map(cell).collect();
        let cells = Groups::by_key(size.element_product() as usize, &keys);
        let packets = cells.members().chunks(4).map(|members| {
            let ray = |lane: usize| rays[members[lane.min(members.len() - 1)] as usize];
            let lanes = Mat4::from_cols(ray(0), ray(1), ray(2), ray(3)).transpose();
            let (x, y) = (
                (lanes.x_axis - low.x) * scale.x,
                (lanes.y_axis - low.y) * scale.y,
            );
            Packet {
                start: [x, y, lanes.z_axis],
                way: lanes.w_axis,
                clear: Vec4::splat(reach),
            }
        });
        Self {
            low,
            scale,
            size,
            packets: packets.collect(),
            cells,
        }
    }

    /// How far each ray gets, in the order in which they were given.
    pub fn clears(&self) -> Vec<f32> {
        let mut clears = vec![0.0; self.cells.members().len()];
        for (members, rays) in self.cells.members().chunks(4).zip(&self.packets) {
            for (&ray, clear) in members.iter().zip(rays.clear.to_array()) {
                clears[ray as usize] = clear;
            }
        }
        clears
    }

    /// Shortens each ray that meets `face`.
    #[inline]
    pub fn draw(&mut self, face: [Vec3; 3]) {
        let on_grid = |corner: Vec3| (corner.xy() - self.low) * self.scale;
        let (a, b, c) = (on_grid(face[0]), on_grid(face[1]), on_grid(face[2]));
        let (low, high) = (a.min(b).min(c), a.max(b).max(c));
        let doubled_area = (b - a).perp_dot(c - a);
        if doubled_area == 0.0 || high.min_element() < 0.0 {
            return;
        }
        // The barycentric weights of b and of c, for each cell from a.
        let (to_b, to_c) = ((a - c).perp() / doubled_area, (b - a).perp() / doubled_area);
        let (rise_b, rise_c) = (face[1].z - face[0].z, face[2].z - face[0].z);
        let last = self.size - 1;
        let is_wide = high.x - low.x > WIDE;

        for row in low.y as u32..(high.y as u32).min(last.y) + 1 {
            let (mut left, mut right) = (low.x, high.x);
            if is_wide {
                for (weight, at_a) in [(to_b, 0.0), (to_c, 0.0), (-to_b - to_c, 1.0)] {
                    let most = at_a + weight.y * (row as f32 - a.y) + weight.y.max(0.0);
                    if weight.x > 0.0 {
                        left = left.max(a.x - most / weight.x);
                    } else if weight.x < 0.0 {
                        right = right.min(a.x - most / weight.x);
                    }
                }
            }
            let [first, end] = [left as u32, (right as u32).min(last.x) + 1];
            let row_start = row * self.size.x;
            let run = self.cells.run(row_start + first.min(end)..row_start + end);
            for rays in &mut self.packets[run.start / 4..run.end.div_ceil(4)] {
                let (x, y) = (rays.start[0] - a.x, rays.start[1] - a.y);
                let (of_b, of_c) = (x * to_b.x + y * to_b.y, x * to_c.x + y * to_c.y);
                let depth = face[0].z + of_b * rise_b + of_c * rise_c;
                let distance = (depth - rays.start[2]) * rays.way;
                let is_within = of_b.cmpge(Vec4::ZERO)
                    & of_c.cmpge(Vec4::ZERO)
                    & (of_b + of_c).cmple(Vec4::ONE);
                let is_nearer = is_within & distance.cmpgt(Vec4::ZERO) & distance.cmplt(rays.clear);
                rays.clear = Vec4::select(is_nearer, distance, rays.clear);
            }
        }
    }
}

//! A tile's meshes: the ground with its skirt, still water, and ribbons for rivers and roads.

mod outline;
mod ribbons;
mod water;

use seastack_mesh::Mesh;
use seastack_mesh::glam::{DVec2, DVec3, Vec2, Vec3};
use seastack_world_format::water::NO_DATA;

use crate::TileId;
use crate::cells::{Cell, normal};
use crate::detail::LOOKAHEAD;
use crate::layout::Layout;
use crate::patch::{Patch, Rect, rim};
pub(crate) use ribbons::ribbons;
pub(crate) use water::water;

/// The ground of some cells. It has a vertex at each corner, and two triangles in each cell,
/// which meet along the diagonal from north-west to south-east.
pub(crate) struct Surface {
    rect: Rect,
    /// Metres east of each column of corners, and north of each row.
    east: Vec<f64>,
    north: Vec<f64>,
    /// The sides of a whole cell in metres.
    cell: [f64; 2],
    heights: Patch<f32>,
}

impl Surface {
    /// `heights` and `cells` are those of the tile and of its border. A corner at which a sea or
    /// lake ends is raised to its level, so that the water's edge never hangs in the air.
    pub fn new(layout: &Layout, id: TileId, heights: &Patch<f32>, cells: &Patch<Cell>) -> Self {
        let mut surface = Self::over(layout, id.level, layout.rect(id), heights);
        let corners = surface.rect.corners().cells();
        for ([x, y], height) in corners.zip(&mut surface.heights.values) {
            let around = [[x - 1, y - 1], [x, y - 1], [x - 1, y], [x, y]].map(|at| &cells[at]);
            for water in around.iter().filter(|cell| cell.is_flooded()) {
                if (around.iter()).any(|cell| cell.water != NO_DATA && !cell.shares_water(water)) {
                    *height = height.max(water.level);
                }
            }
        }
        surface
    }

    /// Each corner is the mean of the four cells around it.
    pub fn over(layout: &Layout, level: u8, rect: Rect, heights: &Patch<f32>) -> Self {
        let along = |axis: usize| {
            let corners = rect.min[axis]..=rect.max[axis];
            corners
                .map(|at| layout.corner(level, [at, at])[axis])
                .collect()
        };
        Self {
            rect,
            east: along(0),
            north: along(1),
            cell: layout.metres(level),
            heights: Patch::from_fn(rect.corners(), |corner| heights.corner(corner)),
        }
    }

    pub fn vertex(&self, corner: [i32; 2]) -> DVec3 {
        let [x, y] = [0, 1].map(|axis| (corner[axis] - self.rect.min[axis]) as usize);
        DVec3::new(self.east[x], self.north[y], self.heights[corner].into())
    }

    /// Row by row from the north-west.
    pub fn vertices(&self) -> Vec<DVec3> {
        Patch::from_fn(self.rect.corners(), |corner| self.vertex(corner)).values
    }

    /// The corners of a cell's two triangles, anticlockwise seen from above.
    fn halves([x, y]: [i32; 2]) -> [[[i32; 2]; 3]; 2] {
        [
            [[x, y], [x, y + 1], [x + 1, y + 1]],
            [[x, y], [x + 1, y + 1], [x + 1, y]],
        ]
    }

    /// A position in columns and rows from the north-west corner.
    fn in_cells(&self, at: DVec2) -> DVec2 {
        DVec2::new(at.x - self.east[0], self.north[0] - at.y) / DVec2::from(self.cell)
    }

    /// The cells that the box from `low` to `high` touches.
    pub fn cells_under(&self, low: DVec2, high: DVec2) -> Rect {
        let first = DVec2::from(self.rect.min.map(f64::from));
        let [from, to] = [low, high].map(|at| first + self.in_cells(at));
        Rect::around((from.min(to) - 1e-4).into(), (from.max(to) + 1e-4).into()).within(self.rect)
    }

    pub fn height_at(&self, at: DVec2) -> f64 {
        let (point, size) = (self.in_cells(at), self.rect.size());
        let [x, y] = [0, 1]
            .map(|axis| self.rect.min[axis] + (point[axis] as usize).min(size[axis] - 1) as i32);
        let (first, last) = (self.vertex([x, y]), self.vertex([x + 1, y + 1]));
        let share = (at - first.truncate()) / (last - first).truncate();
        let middle = self
            .vertex(if share.x > share.y {
                [x + 1, y]
            } else {
                [x, y + 1]
            })
            .z;
        first.z + (middle - first.z) * share.max_element() + (last.z - middle) * share.min_element()
    }

    /// Where a position is in the tile's textures, which have a border of one texel.
    fn uv(&self, at: DVec3) -> Vec2 {
        let per_cell = f64::from(1_u8 << LOOKAHEAD);
        let texels = DVec2::from(self.rect.size().map(|cells| cells as f64)) * per_cell + 2.0;
        ((self.in_cells(at.truncate()) * per_cell + 1.0) / texels).as_vec2()
    }

    /// The ground as a mesh. Its vertices are the corners, row by row, and then the foot of the
    /// skirt under each corner of the rim, at the heights `feet`.
    pub fn ground(&self, heights: &Patch<f32>, cells: &Patch<Cell>, feet: &[f32]) -> Mesh {
        let corners = self.rect.corners();
        let index = |corner| corners.index(corner) as u32;
        let has_data = |cell: &[i32; 2]| cells[*cell].water != NO_DATA;
        let halves = self.rect.cells().filter(has_data).flat_map(Self::halves);
        let mut mesh = Mesh::new(
            self.vertices(),
            halves.map(|half| half.map(index)).collect(),
        );
        mesh.uvs = mesh.positions.iter().map(|&at| self.uv(at)).collect();
        let two_cells = self.cell.map(|side| 2.0 * side as f32);
        mesh.normals = Patch::from_fn(corners, |[x, y]| {
            let [nw, ne, sw, se] =
                [[x - 1, y - 1], [x, y - 1], [x - 1, y], [x, y]].map(|cell| heights[cell]);
            normal([(ne + se) - (nw + sw), (sw + se) - (nw + ne)], two_cells)
        })
        .values;

        let rim: Vec<[i32; 2]> = rim(self.rect).collect();
        let first_foot = mesh.positions.len();
        for (at, (&corner, &foot)) in rim.iter().zip(feet).enumerate() {
            let (top, next) = (corners.index(corner), (at + 1) % rim.len());
            mesh.positions.push(mesh.positions[top].with_z(foot.into()));
            mesh.normals.push(foot_normal(mesh.normals[top]));
            mesh.uvs.push(mesh.uvs[top]);
            let cell = [0, 1].map(|axis| {
                corner[axis]
                    .min(rim[next][axis])
                    .min(self.rect.max[axis] - 1)
            });
            if has_data(&cell) {
                let [foot, next_foot] = [at, next].map(|at| (first_foot + at) as u32);
                mesh.triangles.push([top as u32, foot, next_foot]);
                mesh.triangles
                    .push([top as u32, next_foot, index(rim[next])]);
            }
        }
        mesh
    }
}

/// A skirt is shaded as the ground above it, but with a normal within 30° of upright at its foot,
/// since that of a steep slope could point against it.
fn foot_normal(top: Vec3) -> Vec3 {
    /// A little over the cosine of that angle.
    const GENTLE: f32 = 0.88;
    if top.z < GENTLE {
        (top + 2.0 * Vec3::Z).normalize()
    } else {
        top
    }
}

#[test]
fn no_slope_turns_the_normal_of_a_foot_against_its_skirt() {
    for rise in 0..100 {
        let top = Vec3::new(0.1 * rise as f32, 0.0, 1.0).normalize();
        assert!(foot_normal(top).x < 0.5, "{top}");
    }
}

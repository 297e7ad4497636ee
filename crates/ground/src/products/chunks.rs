//! The ground as chunks of triangles, at levels that all meet.
//!
//! Each chunk is a right-triangulated irregular network (Evans, Kirkpatrick and Townsend 2001): a
//! triangle is split at the middle of its longest side while its error is too great. A vertex's
//! error includes those of the vertices that depend on it, so no split leaves a crack.

use std::sync::Arc;

use rayon::prelude::*;
use seastack_grid::{Grid2, Image};
use seastack_mesh::glam::{DVec3, Vec2};
use seastack_mesh::{Material, Mesh, Model, Part, Texture};
use seastack_terrain::par_grid;

use super::blend::halved;
use crate::sheet::Sheet;

/// The cells along the side of a chunk.
pub(crate) const CHUNK_CELLS: u32 = 128;
/// The most texels along a side of the finest level's texture.
const MOST_TEXELS: u32 = 2048;

type Vertex = [u32; 2];

pub(super) struct Mesher<'a> {
    sheet: &'a Sheet,
    /// For each vertex of whole chunks, a bound on the metres that are lost by leaving it out.
    errors: Grid2<f32>,
    colours: Image,
    /// Whether the rims have been fixed, by the first level.
    has_rims: bool,
}

impl<'a> Mesher<'a> {
    pub fn new(sheet: &'a Sheet, mut colours: Image) -> Self {
        let [first, last] = sheet.meshed();
        let span = [last[0] - first[0], last[1] - first[1]];
        // The next tile is meshed apart from this one, so both keep every vertex that they share.
        let is_tile = sheet.height_range.is_some();
        let mut errors = par_grid(
            span.map(|cells| cells.next_multiple_of(CHUNK_CELLS) + 1),
            |at| {
                let is_shared =
                    is_tile && (0..2).any(|axis| at[axis] == 0 || at[axis] == span[axis]);
                if is_shared { f32::INFINITY } else { 0.0 }
            },
        );
        gather(&mut errors, |vertex, ends| {
            let heights = [vertex, ends[0], ends[1]].map(|at| height(sheet, at));
            match (heights[0] - heights[1].midpoint(heights[2])).abs() {
                error if !error.is_nan() => error,
                _ if heights.iter().all(|height| height.is_nan()) => 0.0,
                _ => f32::INFINITY,
            }
        });
        while colours
            .size()
            .iter()
            .any(|&side| side > MOST_TEXELS + MOST_TEXELS / 8)
        {
            colours = halved(&colours);
        }
        Self {
            sheet,
            errors,
            colours,
            has_rims: false,
        }
    }

    /// The level within `error` metres. The rims of its chunks are those of the first level.
    pub fn next_level(&mut self, error: f32) -> Model {
        let [across, down] = self.errors.size().map(|side| side / CHUNK_CELLS);
        let chunks = (0..across * down)
            .into_par_iter()
            .map(|index| [index % across, index / across]);
        let parts =
            chunks.map(|[x, y]| Part::new(format!("Chunk_x{x}_y{y}"), self.chunk([x, y], error)));
        let parts: Vec<Part> = parts
            .filter(|part| !part.mesh.triangles.is_empty())
            .collect();

        let coarser = halved(&self.colours);
        let texture = Texture::new("ground", std::mem::replace(&mut self.colours, coarser));
        let mut material = Material::new("ground", [1.0; 3], 0.95);
        material.base_color_texture = Some(Arc::new(texture));
        let mut model = Model::new();
        parts
            .into_iter()
            .for_each(|part| model.add(part, &material));

        if !std::mem::replace(&mut self.has_rims, true) {
            let columns = self.errors.size()[0];
            for (index, own) in (0..)
                .zip(self.errors.cells_mut())
                .filter(|(_, own)| **own > error)
            {
                if index % columns % CHUNK_CELLS == 0 || index / columns % CHUNK_CELLS == 0 {
                    *own = f32::INFINITY;
                }
            }
            gather(&mut self.errors, |_, _| 0.0);
        }
        model
    }

    fn chunk(&self, chunk: [u32; 2], error: f32) -> Mesh {
        let [west, north] = chunk.map(|at| at * CHUNK_CELLS);
        let [east, south] = [west + CHUNK_CELLS, north + CHUNK_CELLS];
        let [nw, ne, se, sw] = [[west, north], [east, north], [east, south], [west, south]];
        // Each is its longest side and then its right angle, anticlockwise seen from above.
        let mut open = if (chunk[0] + chunk[1]).is_multiple_of(2) {
            vec![[nw, se, ne], [se, nw, sw]]
        } else {
            vec![[ne, sw, se], [sw, ne, nw]]
        };
        let mut mesh = Mesh::default();
        let mut numbers = Grid2::filled([CHUNK_CELLS + 1; 2], u32::MAX);
        while let Some([a, b, apex]) = open.pop() {
            let middle = [a[0].midpoint(b[0]), a[1].midpoint(b[1])];
            let can_split = a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])) > 1;
            if can_split && self.errors[middle] > error {
                open.extend([[apex, a, middle], [b, apex, middle]]);
            } else if [a, b, apex]
                .iter()
                .all(|&at| !height(self.sheet, at).is_nan())
            {
                let triangle = [a, b, apex].map(|at| {
                    let number = &mut numbers[[at[0] - west, at[1] - north]];
                    if *number == u32::MAX {
                        *number = mesh.positions.len() as u32;
                        self.add_vertex(at, &mut mesh);
                    }
                    *number
                });
                mesh.triangles.push(triangle);
            }
        }
        mesh
    }

    fn add_vertex(&self, at: Vertex, mesh: &mut Mesh) {
        let (sheet, size) = (self.sheet, self.sheet.ground.heights.size());
        let cell = [0, 1].map(|axis| sheet.own[0][axis] + at[axis]);
        let [east, north] = sheet.metres_at(cell.map(f64::from));
        mesh.positions
            .push(DVec3::new(east, north, sheet.ground.heights[cell].into()));
        mesh.normals.push(sheet.normal(cell).into());
        mesh.uvs.push(Vec2::from(
            [0, 1].map(|axis| (cell[axis] as f32 + 0.5) / size[axis] as f32),
        ));
    }
}

/// NaN where there is no data, and beyond the sheet.
#[inline]
fn height(sheet: &Sheet, at: Vertex) -> f32 {
    let [first, last] = sheet.meshed();
    let cell = [first[0] + at[0], first[1] + at[1]];
    if cell[0] > last[0] || cell[1] > last[1] {
        f32::NAN
    } else {
        sheet.ground.heights[cell]
    }
}

/// Raises each vertex's error to the greatest of those that depend on it, plus what `own` says of
/// it and of the ends of the side that it splits.
fn gather(errors: &mut Grid2<f32>, own: impl Fn(Vertex, [Vertex; 2]) -> f32) {
    let size = errors.size();
    let mut raise = |at: Vertex, ends, steps: [[i32; 2]; 4], reach: u32| {
        let below = steps
            .map(|step| [0, 1].map(|axis| at[axis].wrapping_add_signed(step[axis] * reach as i32)));
        let below = below
            .iter()
            .filter_map(|&next| errors.get(next))
            .fold(0.0, |most: f32, &error| most.max(error));
        errors[at] = errors[at].max(own(at, ends) + if reach > 0 { below } else { 0.0 });
    };
    for half in (0..CHUNK_CELLS.ilog2()).map(|power| 1 << power) {
        let along = |from: u32, axis: usize| (from..size[axis]).step_by(2 * half as usize);
        let (diagonal, straight) = (
            [[1, 1], [1, -1], [-1, 1], [-1, -1]],
            [[1, 0], [-1, 0], [0, 1], [0, -1]],
        );
        for y in along(0, 1) {
            along(half, 0)
                .for_each(|x| raise([x, y], [[x - half, y], [x + half, y]], diagonal, half / 2));
        }
        for y in along(half, 1) {
            along(0, 0)
                .for_each(|x| raise([x, y], [[x, y - half], [x, y + half]], diagonal, half / 2));
        }
        for (y, x) in along(half, 1).flat_map(|y| along(half, 0).map(move |x| (y, x))) {
            let falls_east = (x / (2 * half) + y / (2 * half)).is_multiple_of(2);
            let [left, right] = if falls_east {
                [y - half, y + half]
            } else {
                [y + half, y - half]
            };
            raise(
                [x, y],
                [[x - half, left], [x + half, right]],
                straight,
                half,
            );
        }
    }
}

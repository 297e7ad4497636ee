//! A tile as its files hold it.

use std::path::Path;

use seastack_audit::glam::{DVec2, DVec3, Vec3};
use seastack_grid::Grid2;
use seastack_import::{Mesh, Model, ReadOptions, Up};
use serde::Deserialize;

use super::raster::Rasters;
use super::tileset::{Claim, Entry, Id};
use crate::WorldAuditError;
use crate::written::read;

pub(super) struct Tile {
    pub ground: Ground,
    /// With Z up.
    model: Model,
    pub lines: Vec<Line>,
}

#[derive(Deserialize)]
pub(super) struct Line {
    pub kind: String,
    pub drawn_width_m: f64,
    pub points: Vec<[f64; 2]>,
}

/// What is kept of a tile, to hold it against the others.
pub(super) struct Ground {
    pub id: Id,
    pub claim: Claim,
    /// The longer side of a whole cell of its level, in metres.
    pub side: f64,
    /// The lowest and the highest corner of the box round all its meshes.
    pub bounds: [DVec3; 2],
    pub rasters: Rasters,
    /// Metres east of each column of vertices, and north of each row.
    pub lines: [Vec<f64>; 2],
    pub heights: Grid2<f32>,
    /// Anticlockwise from the north-west corner.
    pub rim: Vec<RimVertex>,
}

pub(super) struct RimVertex {
    /// Its column and row.
    pub corner: [u32; 2],
    pub normal: Vec3,
    /// The height of the skirt's foot under it.
    pub foot: f64,
}

impl Tile {
    pub fn read(folder: &Path, entry: &Entry, side: f64) -> Result<Self, WorldAuditError> {
        #[derive(Deserialize)]
        struct Facts {
            lines: Vec<Line>,
        }
        let glb = entry.glb.as_deref().unwrap_or_default();
        let beside = |ending: &str| format!("{}{ending}", glb.trim_end_matches("glb"));
        let rasters = read(folder, &beside("raster"), Rasters::parse)?;
        let facts: Facts = read(folder, &beside("json"), |bytes| {
            serde_json::from_slice(bytes).map_err(|error| format!("{error}; make the world again"))
        })?;
        let model = read(folder, glb, |bytes| {
            let imported = ReadOptions::new().decode_textures(false).read_bytes(bytes);
            Ok(imported
                .map_err(|error| error.to_string())?
                .model
                .with_up(Up::Z))
        })?;
        let ground = Ground::new(entry, side, &model, rasters).ok_or_else(|| {
            let problem = "its ground is not a grid with a skirt; make the world again";
            WorldAuditError::new(folder.join(glb), problem)
        })?;
        Ok(Self {
            ground,
            model,
            lines: facts.lines,
        })
    }

    pub fn meshes(&self, name: &str) -> impl Iterator<Item = &Mesh> {
        self.model
            .parts
            .iter()
            .filter(move |part| part.name == name)
            .map(|part| &part.mesh)
    }

    pub fn triangles(&self, name: &str) -> Vec<[DVec3; 3]> {
        let corners =
            |mesh: &Mesh, triangle: &[u32; 3]| triangle.map(|at| mesh.positions[at as usize]);
        let meshes = self.meshes(name);
        meshes
            .flat_map(|mesh| {
                mesh.triangles
                    .iter()
                    .map(move |triangle| corners(mesh, triangle))
            })
            .collect()
    }
}

impl Ground {
    fn new(entry: &Entry, side: f64, model: &Model, rasters: Rasters) -> Option<Self> {
        let mesh = &model.parts.iter().find(|part| part.name == "ground")?.mesh;
        let [columns, rows] = rasters.height.size().map(|side| side - 2);
        let (grid, feet) = mesh
            .positions
            .split_at_checked(((columns + 1) * (rows + 1)) as usize)?;
        let index = |[x, y]: [u32; 2]| (y * (columns + 1) + x) as usize;
        let lines: [Vec<f64>; 2] = [
            (0..=columns).map(|x| grid[index([x, 0])].x).collect(),
            (0..=rows).map(|y| grid[index([0, y])].y).collect(),
        ];
        let corners = (0..rows)
            .map(|y| [0, y])
            .chain((0..columns).map(|x| [x, rows]));
        let corners = corners.chain((0..rows).map(|y| [columns, rows - y]));
        let corners = corners.chain((0..columns).map(|x| [columns - x, 0]));
        let rim = corners.enumerate().map(|(at, corner)| {
            let foot = feet
                .get(at)
                .filter(|foot| foot.truncate() == grid[index(corner)].truncate())?
                .z;
            Some(RimVertex {
                corner,
                normal: *mesh.normals.get(index(corner))?,
                foot,
            })
        });
        let all = || {
            model
                .parts
                .iter()
                .flat_map(|part| &part.mesh.positions)
                .copied()
        };
        let ground = Self {
            id: entry.id,
            claim: entry.claim,
            side,
            bounds: [
                all().fold(DVec3::MAX, DVec3::min),
                all().fold(DVec3::MIN, DVec3::max),
            ],
            rim: rim.collect::<Option<_>>()?,
            heights: Grid2::from_fn([columns + 1, rows + 1], |corner| {
                grid[index(corner)].z as f32
            }),
            lines,
            rasters,
        };
        let is_ordered = ground.lines[0].is_sorted_by(|a, b| a < b)
            && ground.lines[1].is_sorted_by(|a, b| a > b);
        (is_ordered && ground.vertices().eq(grid.iter().copied())).then_some(ground)
    }

    /// Its columns and rows of cells.
    pub fn size(&self) -> [u32; 2] {
        self.heights.size().map(|side| side - 1)
    }

    pub fn cells(&self) -> impl Iterator<Item = [u32; 2]> + use<> {
        let [columns, rows] = self.size();
        (0..rows).flat_map(move |y| (0..columns).map(move |x| [x, y]))
    }

    /// The height in the raster of a cell; NaN if it has no data.
    pub fn cell_height(&self, cell: [u32; 2]) -> f64 {
        self.rasters.height[bordered(cell)].into()
    }

    pub fn vertex(&self, corner @ [x, y]: [u32; 2]) -> DVec3 {
        DVec3::new(
            self.lines[0][x as usize],
            self.lines[1][y as usize],
            self.heights[corner].into(),
        )
    }

    pub fn vertices(&self) -> impl Iterator<Item = DVec3> {
        self.heights.iter().map(|(corner, _)| self.vertex(corner))
    }

    /// The point that is these shares of the way east and south across a cell.
    pub fn point_in(&self, cell: [u32; 2], shares: DVec2) -> DVec2 {
        let [first, last] = [cell, bordered(cell)].map(|corner| self.vertex(corner).truncate());
        first + (last - first) * shares
    }

    /// The cell that is nearest to a position.
    pub fn cell_at(&self, at: DVec2) -> [u32; 2] {
        [0, 1].map(|axis| {
            let line = &self.lines[axis];
            (((at[axis] - line[0]) / (line[1] - line[0])) as u32).min(line.len() as u32 - 2)
        })
    }

    pub fn contains(&self, at: DVec2) -> bool {
        let [first, last] = [[0, 0], self.size()].map(|corner| self.vertex(corner));
        (first.x..last.x).contains(&at.x) && (last.y..first.y).contains(&at.y)
    }

    /// On the triangles that [`seams`](super::seams) demands.
    pub fn height_at(&self, at: DVec2) -> f64 {
        let [x, y] = self.cell_at(at);
        let (north_west, south_east) = (self.vertex([x, y]), self.vertex([x + 1, y + 1]));
        let DVec2 { x: east, y: south } =
            (at - north_west.truncate()) / (south_east - north_west).truncate();
        let third = f64::from(self.heights[if east > south { [x + 1, y] } else { [x, y + 1] }]);
        north_west.z * (1.0 - east.max(south))
            + third * (east - south).abs()
            + south_east.z * east.min(south)
    }

    /// What 32-bit floats may be off by among its heights, in metres.
    pub fn rounding(&self) -> f64 {
        1e-6 * self.bounds[0].z.abs().max(self.bounds[1].z.abs()).max(1.0)
    }
}

/// The place of a cell in rasters that have a border.
pub(super) fn bordered(cell: [u32; 2]) -> [u32; 2] {
    cell.map(|at| at + 1)
}

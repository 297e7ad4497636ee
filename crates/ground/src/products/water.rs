//! The level surface of the sea and the lakes. Streams are too shallow to show over a mesh.

use seastack_grid::Grid2;
use seastack_mesh::glam::{DVec3, Vec3};
use seastack_mesh::{Material, Mesh, Model, Part};
use seastack_terrain::par_grid;

use crate::sheet::Sheet;

/// Metres within which two cells of water have one level.
const LEVEL: f32 = 0.001;

/// Water between two rows of cell centres, from one column to another.
#[derive(Debug, PartialEq)]
struct Strip {
    row: u32,
    columns: [u32; 2],
    level: f32,
}

/// `None` if the sheet has no standing water.
pub(super) fn surface(sheet: &Sheet) -> Option<Model> {
    /// Linear RGB, and the roughness.
    const COLOUR: [f32; 3] = [0.03, 0.11, 0.16];
    const ROUGHNESS: f32 = 0.15;
    let mut mesh = Mesh::default();
    for strip in strips(&sheet.ground.heights, &sheet.ground.water, sheet.meshed()) {
        let ([west, east], north) = (strip.columns, strip.row);
        let first = mesh.positions.len() as u32;
        for corner in [
            [west, north],
            [west, north + 1],
            [east, north + 1],
            [east, north],
        ] {
            let [x, y] = sheet.metres_at(corner.map(f64::from));
            mesh.positions.push(DVec3::new(x, y, strip.level.into()));
            mesh.normals.push(Vec3::Z);
        }
        let halves = [[0, 1, 2], [0, 2, 3]];
        (mesh.triangles).extend(halves.map(|half| half.map(|corner| first + corner)));
    }
    (!mesh.triangles.is_empty()).then(|| {
        let mut model = Model::new();
        let material = Material::new("water", COLOUR, ROUGHNESS);
        model.add(Part::new("Water", mesh), &material);
        model
    })
}

/// The strips between the cells `first` and `last`. They reach the dry cells of the shore, so that
/// their edges lie under the ground.
fn strips(heights: &Grid2<f32>, depths: &Grid2<f32>, [first, last]: [[u32; 2]; 2]) -> Vec<Strip> {
    let wet = |cell| (depths.get(cell)? > &0.0).then(|| heights[cell] + depths[cell]);
    // A stream is level across at most, and standing water along both axes.
    let levels = par_grid(heights.size(), |[x, y]| {
        let standing = wet([x, y]).filter(|level| {
            let agrees = |cell| wet(cell).is_some_and(|other| (other - level).abs() < LEVEL);
            (agrees([x.wrapping_sub(1), y]) || agrees([x + 1, y]))
                && (agrees([x, y.wrapping_sub(1)]) || agrees([x, y + 1]))
        });
        standing.unwrap_or(f32::NAN)
    });
    let mut strips: Vec<Strip> = Vec::new();
    for row in first[1]..last[1] {
        for x in first[0]..last[0] {
            let side = |x| levels[[x, row]].min(levels[[x, row + 1]]);
            let level = side(x).min(side(x + 1));
            match strips.last_mut() {
                _ if level.is_nan() => {}
                Some(open)
                    if (open.row, open.columns[1]) == (row, x)
                        && (open.level - level).abs() < LEVEL =>
                {
                    open.columns[1] += 1;
                }
                _ => strips.push(Strip {
                    row,
                    columns: [x, x + 1],
                    level,
                }),
            }
        }
    }
    strips
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lake_is_covered_to_its_shore_and_a_stream_is_not() {
        let heights = Grid2::from_fn([12, 8], |[x, y]| (x + y) as f32);
        let depths = Grid2::from_fn([12, 8], |cell| match cell {
            [2..5, 3..5] => 9.0 - heights[cell],
            [8..10, _] => 0.5,
            _ => 0.0,
        });
        let due = [2, 3, 4].map(|row| Strip {
            row,
            columns: [1, 5],
            level: 9.0,
        });
        assert_eq!(strips(&heights, &depths, [[0, 0], [11, 7]]), due);
    }
}

//! The ground on the grid that an engine takes.

use seastack_grid::Grid2;
use seastack_heightmap::{EncodeError, Engine, EngineTerrain};
use seastack_terrain::ground::sample_lattice;

use super::blend::blend;
use super::cover::{self, Cover, MASKS, MATERIALS};
use crate::sheet::Sheet;

/// The sheet's own cells are resampled to fill the engine's grid, so nothing is padded.
pub(super) fn files(
    sheet: &Sheet,
    cover: &Grid2<Cover>,
    engine: Engine,
) -> Result<Vec<(String, Vec<u8>)>, EncodeError> {
    let ([first, end], sides) = (sheet.own, sheet.ground.spacing.metres());
    let cells = [end[0] - first[0], end[1] - first[1]];
    // The samples, the cell at which the first lies, and the cells that they span.
    let (size, start, span) = if engine == Engine::Godot {
        // It has one spacing for both axes.
        let ratio = sides[0] / sides[1];
        let size = [cells[0], ((f64::from(cells[1]) / ratio) as u32).max(2)];
        (
            size,
            first.map(f64::from),
            [f64::from(size[0] - 1), f64::from(size[1] - 1) * ratio],
        )
    } else {
        (
            engine.samples_for(cells),
            first.map(|at| f64::from(at) - 0.5),
            cells.map(f64::from),
        )
    };
    let [columns, rows] = [0, 1].map(|axis| {
        let place = |at| start[axis] + f64::from(at) * span[axis] / f64::from(size[axis] - 1);
        Vec::from_iter((0..size[axis]).map(place))
    });
    let heights = sample_lattice(&sheet.ground.heights, [&columns, &rows]);
    let cover = blend(cover, [&columns, &rows]);
    let splat = cover.map(cover::splat);
    let masks: [_; 4] =
        std::array::from_fn(|mask| cover.map(|cover| cover[MATERIALS.len() + mask]));
    drop(cover);

    let spacing = [0, 1].map(|axis| sides[axis] * span[axis] / f64::from(size[axis] - 1));
    let mut terrain = EngineTerrain::new(&heights, spacing);
    terrain.first_sample = sheet.metres_at(start);
    terrain.height_range = sheet.height_range;
    terrain.splat = Some((&splat, MATERIALS));
    terrain.masks = MASKS.into_iter().zip(&masks).collect();
    terrain.files(engine)
}

//! Deliberate defects in the tiles.

use seastack_audit::{Claim, Falsifier};
use seastack_tiles::glam::DVec3;
use seastack_tiles::{Mesh, NamedFile, Tile};
use seastack_world_format::file;
use seastack_world_format::water::{LAKE, SEA};
use serde_json::Value;

pub(crate) const OF_TILES: &[Falsifier<Tile>] = &[
    Falsifier::new(
        "sea-slab",
        "seabed",
        "Spread the sea over the whole of each tile that has any",
        sea_slab,
    ),
    Falsifier::new(
        "float-ribbons",
        "ribbons",
        "Lift rivers and roads by 0.4% of a cell",
        float_ribbons,
    ),
    Falsifier::new(
        "tear-ribbons",
        "ribbons",
        "Leave out every tenth face of rivers and roads",
        tear_ribbons,
    ),
    Falsifier::new(
        "copy-level",
        "levels",
        "Give level 1 no more detail than level 0",
        copy_level,
    ),
    Falsifier::new(
        "step-edge",
        "seams",
        "Lower one vertex of each tile's eastern edge by 5 cm",
        step_edge,
    ),
    Falsifier::new(
        "short-skirts",
        "seams",
        "Make every skirt 1 m deep",
        short_skirts,
    ),
    Falsifier::new(
        "sink-banks",
        "shores",
        "Let one vertex of each tile's shore sink back to the mean of its cells",
        sink_banks,
    ),
];

pub(crate) const OF_DEEPEST_TILES: &[Falsifier<Tile>] = &[Falsifier::new(
    "sink-detail",
    "levels",
    "Sink the deepest level by 80 cm",
    sink_detail,
)];

pub(crate) const OF_INDEX: &[Falsifier<Vec<NamedFile>>] = &[Falsifier::new(
    "understate-error",
    "tile-error",
    "State a hundredth of each tile's geometric error",
    understate_error,
)];

/// What each falsifier of these stages promises.
pub(crate) fn falsifiers() -> Vec<Claim> {
    let of_tiles = OF_TILES
        .iter()
        .chain(OF_DEEPEST_TILES)
        .map(Falsifier::claim);
    of_tiles
        .chain(OF_INDEX.iter().map(Falsifier::claim))
        .collect()
}

fn meshes<'a>(tile: &'a mut Tile, names: &'a [&str]) -> impl Iterator<Item = &'a mut Mesh> {
    let named = tile
        .model
        .parts
        .iter_mut()
        .filter(|part| names.contains(&part.name.as_str()));
    named.map(|part| &mut part.mesh)
}

/// The columns and rows of the ground's vertices.
fn corners(tile: &Tile) -> [usize; 2] {
    tile.rasters.height.size().map(|side| side as usize - 1)
}

fn sea_slab(tile: &mut Tile) {
    let bounds = tile.model.bounds();
    let (low, high) = (bounds.min, bounds.max);
    let slab = [
        [low.x, low.y],
        [high.x, low.y],
        [high.x, high.y],
        [low.x, high.y],
    ];
    for sea in meshes(tile, &["sea"]) {
        *sea = Mesh::new(
            slab.map(|[x, y]| DVec3::new(x, y, 0.0)).into(),
            vec![[0, 1, 2], [0, 2, 3]],
        );
    }
}

fn float_ribbons(tile: &mut Tile) {
    let width = |ground: &mut Mesh| ground.positions[1].x - ground.positions[0].x;
    let cell = meshes(tile, &["ground"]).map(width).sum::<f64>();
    for ribbon in meshes(tile, &["rivers", "roads"]) {
        ribbon
            .positions
            .iter_mut()
            .for_each(|at| at.z += 0.004 * cell);
    }
}

fn tear_ribbons(tile: &mut Tile) {
    for ribbon in meshes(tile, &["rivers", "roads"]) {
        let mut faces = 1..;
        ribbon
            .triangles
            .retain(|_| faces.next().is_some_and(|face| face % 10 != 0));
    }
}

/// Cells beside the rim are left alone, since neighbours hold copies of them.
fn copy_level(tile: &mut Tile) {
    let heights = &mut tile.rasters.height;
    let [columns, rows] = heights.size();
    for y in (3..rows.saturating_sub(4))
        .step_by(2)
        .filter(|_| tile.id.level == 1)
    {
        for x in (3..columns.saturating_sub(4)).step_by(2) {
            let quarters = [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]];
            let mean = quarters.map(|cell| heights[cell]).iter().sum::<f32>() / 4.0;
            quarters.into_iter().for_each(|cell| heights[cell] = mean);
        }
    }
}

/// Only where cells are so large that neither a shore nor a ribbon is moved by it.
fn step_edge(tile: &mut Tile) {
    let [columns, rows] = corners(tile);
    for ground in meshes(tile, &["ground"]) {
        if ground.positions[1].x - ground.positions[0].x > 500.0 {
            ground.positions[rows / 2 * columns + columns - 1].z -= 0.05;
        }
    }
}

fn short_skirts(tile: &mut Tile) {
    let [columns, rows] = corners(tile);
    for ground in meshes(tile, &["ground"]) {
        let (grid, feet) = ground.positions.split_at_mut(columns * rows);
        for foot in feet {
            let top = grid.iter().find(|top| top.truncate() == foot.truncate());
            foot.z = top.map_or(foot.z, |top| top.z - 1.0);
        }
    }
}

/// Only where water covers the wet cells around it from end to end, and no ribbon lies.
fn sink_banks(tile: &mut Tile) {
    let [columns, rows] = corners(tile);
    let ribbons = meshes(tile, &["rivers", "roads"]).flat_map(|mesh| mesh.positions.clone());
    let (ribbons, rasters) = (Vec::from_iter(ribbons), tile.rasters.clone());
    for ground in meshes(tile, &["ground"]) {
        let side = ground.positions[1].x - ground.positions[0].x;
        let vertex = |[x, y]: [u32; 2]| ground.positions[y as usize * columns + x as usize];
        let square = |[x, y]: [u32; 2]| [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]];
        // The rasters have a border, so the square from a vertex holds the cells around it.
        let mean = |at| -> f64 {
            square(at)
                .map(|cell| f64::from(rasters.height[cell]) / 4.0)
                .iter()
                .sum()
        };
        let is_covered = |cell: [u32; 2]| {
            let level = f64::from(rasters.water_level[cell]);
            let heights = square(cell.map(|at| at - 1)).map(|at| vertex(at).z);
            !matches!(rasters.water[cell], SEA | LAKE)
                || (heights.iter().all(|&z| z <= level) && heights[0].min(heights[3]) < level)
        };
        let can_sink = |&at: &[u32; 2]| {
            let is_clear = |point: &DVec3| (*point - vertex(at)).truncate().length() > 2.0 * side;
            (0.1..side / 10.0).contains(&(vertex(at).z - mean(at)))
                && square(at).into_iter().all(is_covered)
                && ribbons.iter().all(is_clear)
        };
        let inner = |count: usize| 1..count as u32 - 1;
        let mut all = inner(rows).flat_map(|y| inner(columns).map(move |x| [x, y]));
        if let Some(at) = all.find(can_sink) {
            ground.positions[at[1] as usize * columns + at[0] as usize].z = mean(at);
        }
    }
}

/// Meshes and rasters sink together, and the feet of the skirts stay.
fn sink_detail(tile: &mut Tile) {
    const DEPTH: f32 = 0.8;
    let [columns, rows] = corners(tile);
    for part in &mut tile.model.parts {
        let count = if part.name == "ground" {
            columns * rows
        } else {
            usize::MAX
        };
        let positions = part.mesh.positions.iter_mut().take(count);
        positions.for_each(|at| at.z = (at.z as f32 - DEPTH).into());
    }
    let rasters = &mut tile.rasters;
    let heights = rasters
        .height
        .cells_mut()
        .iter_mut()
        .chain(rasters.water_level.cells_mut());
    heights
        .filter(|height| **height != seastack_tiles::Rasters::EMPTY)
        .for_each(|height| *height -= DEPTH);
}

#[allow(clippy::ptr_arg, reason = "a falsifier edits a sized value")]
fn understate_error(files: &mut Vec<NamedFile>) {
    fn shrink(tile: &mut Value) {
        tile["geometricError"] = tile["geometricError"]
            .as_f64()
            .map(|error| error / 100.0)
            .into();
        let children = tile.get_mut("children").and_then(Value::as_array_mut);
        children.into_iter().flatten().for_each(shrink);
    }
    for (_, content) in files.iter_mut().filter(|(name, _)| name == file::TILESET) {
        if let Ok(mut tileset) = serde_json::from_slice::<Value>(content) {
            shrink(&mut tileset["root"]);
            *content = tileset.to_string().into();
        }
    }
}

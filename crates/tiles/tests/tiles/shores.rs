use seastack_tiles::{Pyramid, Tile, TileId};
use seastack_world_format::water::{LAKE, SEA};

use crate::pyramid;

/// The inner cells of a tile that are not under still water, each with one beside it that is.
fn shore(tile: &Tile) -> Vec<[[u32; 2]; 2]> {
    let is_wet = |cell| matches!(tile.rasters.water[cell], SEA | LAKE);
    let inner = (1..33).flat_map(|y| (1..33).map(move |x| [x, y]));
    let pairs = inner.flat_map(|[x, y]| {
        [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].map(|beside| [[x, y], beside])
    });
    Vec::from_iter(pairs.filter(|&[own, beside]| !is_wet(own) && is_wet(beside)))
}

/// Tiles of the deepest level, all round the shores.
fn tiles_on_shores(pyramid: &Pyramid) -> Vec<Tile> {
    let tile = |level, x, y| pyramid.tile(TileId { level, x, y }).unwrap();
    let mut tiles = Vec::from_iter((0..48).map(|at| tile(2, at % 8, at / 8)));
    for level in 3..=7 {
        let child = |parent: &Tile| {
            let shore = shore(parent);
            let [x, y] = shore.get(shore.len() / 2)?[0].map(|at| (at - 1) / 16);
            Some(tile(level, 2 * parent.id.x + x, 2 * parent.id.y + y))
        };
        tiles = tiles.iter().filter_map(child).collect();
    }
    tiles
}

#[test]
fn every_shore_has_a_bank_and_none_is_ruled() {
    let mut cells = 0;
    for tile in tiles_on_shores(&pyramid()) {
        let (rasters, shore) = (&tile.rasters, shore(&tile));
        for &[dry, wet] in &shore {
            let freeboard = rasters.height[dry] - rasters.water_level[wet];
            assert!(freeboard >= 0.0, "{freeboard} m in {}", tile.id);
        }
        for (axis, line) in (0..2).flat_map(|axis| (1..33).map(move |line| (axis, line))) {
            let along = shore.iter().filter(|[dry, _]| dry[axis] == line);
            assert!(along.count() < 32, "a straight shore crosses {}", tile.id);
        }
        cells += shore.len();
    }
    assert!(cells > 500, "only {cells} cells of shore were seen");
}

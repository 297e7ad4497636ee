//! The land, ridges, rivers and lakes as GeoJSON.

use seastack_grid::Touch;
use seastack_terrain::{Grid2, WaterKind, river_width};
use serde::Serialize;
use serde_json::json;

use super::geojson::Collection;
use super::polygons::polygons;
use crate::World;

pub(crate) fn collection(world: &World) -> Collection {
    Collection::new(
        world.place,
        world.relief.size(),
        world.relief.spacing().wraps(),
    )
}

/// Square kilometres, to the square metre.
pub(crate) fn area(world: &World, cells: usize) -> f64 {
    (cells as f64 * world.relief.spacing().area()).round() / 1e6
}

pub(super) fn land(world: &World) -> Vec<u8> {
    let mut features = collection(world);
    let land = world
        .water
        .kinds
        .map(|kind| !matches!(kind, WaterKind::Sea | WaterKind::NoData));
    // Water passes between two cells that meet at a corner, so land does not.
    for (kind, mask, touch) in [
        ("land", &land, Touch::Faces),
        ("sea", world.relief.sea(), Touch::Corners),
    ] {
        for polygon in polygons(mask, touch) {
            let properties = json!({"kind": kind, "area_km2": area(world, polygon.cells)});
            features.add(features.polygon(&polygon.rings), properties);
        }
    }
    features.finish()
}

pub(super) fn ridges(world: &World) -> Vec<u8> {
    let mut features = collection(world);
    for (id, ridge) in (1..).zip(&world.ridges) {
        let line = features.line(&ridge.cells, world.relief.heights().cells());
        features.add(line, json!({"id": id, "range": ridge.range}));
    }
    features.finish()
}

pub(super) fn rivers(world: &World) -> Vec<u8> {
    #[derive(Serialize)]
    struct Properties {
        id: u32,
        river: u32,
        kind: &'static str,
        discharge_in_m3s: f32,
        discharge_out_m3s: f32,
        width_m: f32,
    }
    let mut features = collection(world);
    for (id, reach) in (1..).zip(&world.water.reaches) {
        let properties = Properties {
            id,
            river: reach.river,
            kind: match reach {
                _ if reach.is_in_lake => "lake-crossing",
                _ if reach.is_delta_arm => "delta-arm",
                _ => "river",
            },
            discharge_in_m3s: reach.discharge[0],
            discharge_out_m3s: reach.discharge[1],
            width_m: river_width(reach.discharge[1]),
        };
        features.add(
            features.line(&reach.cells, world.water.surface.cells()),
            properties,
        );
    }
    features.finish()
}

pub(super) fn lakes(world: &World, ids: &Grid2<u32>) -> Vec<u8> {
    #[derive(Serialize)]
    struct Properties {
        id: u32,
        level_m: f32,
        depth_m: f32,
        area_km2: f64,
        closed: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        outlet: Option<[f64; 2]>,
    }
    let mut features = collection(world);
    // No two lakes touch, so each polygon is of one lake. A seam may cut that in pieces.
    let mut outlines = polygons(&ids.map(|&id| id > 0), Touch::Corners);
    outlines.sort_by_key(|polygon| ids.cells()[polygon.first_cell]);
    for pieces in outlines.chunk_by(|a, b| ids.cells()[a.first_cell] == ids.cells()[b.first_cell]) {
        let id = ids.cells()[pieces[0].first_cell];
        let lake = &world.water.lakes[id as usize - 1];
        let beds = lake
            .cells
            .iter()
            .map(|&cell| world.relief.heights().cells()[cell as usize]);
        let properties = Properties {
            id,
            level_m: lake.level,
            depth_m: lake.level - beds.fold(lake.level, f32::min),
            area_km2: area(world, lake.cells.len()),
            closed: lake.outlet.is_none(),
            outlet: lake.outlet.map(|cell| features.centre(cell)),
        };
        let shape = match pieces {
            [whole] => features.polygon(&whole.rings),
            _ => features.polygons(&Vec::from_iter(
                pieces.iter().map(|piece| piece.rings.clone()),
            )),
        };
        features.add(shape, properties);
    }
    features.finish()
}

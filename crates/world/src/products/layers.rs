//! The regions, routes, features and labels as GeoJSON.

use seastack_realms::{Rank, Settlement};
use seastack_terrain::WaterKind;
use serde::Serialize;

use super::features::collection;
use super::geojson::Geometry;
use super::tables;
use crate::World;

pub(super) fn regions(world: &World, land: &Settlement, rank: Rank) -> Vec<u8> {
    let mut layer = collection(world);
    for (region, row) in land
        .politics
        .regions(rank)
        .iter()
        .zip(tables::rows(world, land, rank))
    {
        layer.add(layer.polygons(&region.polygons), row);
    }
    layer.finish()
}

pub(super) fn routes(world: &World, land: &Settlement) -> Vec<u8> {
    #[derive(Serialize)]
    struct Properties {
        id: u32,
        kind: &'static str,
        importance: f32,
        width_m: f32,
        bands: [u8; 2],
    }
    let mut surface = world.relief.heights().clone().into_cells();
    for (cell, kind) in world.water.kinds.cells().iter().enumerate() {
        if matches!(kind, WaterKind::Sea | WaterKind::Lake) {
            surface[cell] = world.water.surface.cells()[cell];
        }
    }
    let mut layer = collection(world);
    for (id, line) in (1..).zip(&land.routes.lines) {
        let properties = Properties {
            id,
            kind: line.kind.name(),
            importance: line.importance,
            width_m: line.kind.width(),
            bands: line.bands(),
        };
        layer.add(layer.line(&line.cells, &surface), properties);
    }
    layer.finish()
}

pub(super) fn features(world: &World, land: &Settlement) -> Vec<u8> {
    #[derive(Serialize)]
    struct Properties {
        id: u32,
        kind: &'static str,
        location: u32,
        at: [f64; 2],
        height_m: f32,
    }
    let mut layer = collection(world);
    for (id, feature) in (1..).zip(&land.features) {
        let properties = Properties {
            id,
            kind: feature.kind.name(),
            location: land.politics.ids.cells()[feature.cell as usize],
            at: layer.centre(feature.cell),
            height_m: world.relief.heights().cells()[feature.cell as usize],
        };
        layer.add(layer.polygon(&feature.footprint), properties);
    }
    layer.finish()
}

pub(super) fn labels(world: &World, land: &Settlement) -> Vec<u8> {
    #[derive(Serialize)]
    struct Properties<'a> {
        kind: &'static str,
        of: u32,
        text: &'a str,
        bands: [u8; 2],
        size_m: [f32; 2],
    }
    let mut layer = collection(world);
    for label in &land.labels {
        let properties = Properties {
            kind: label.kind.name(),
            of: label.of,
            text: &label.kind.names(&land.names)[label.of as usize - 1],
            bands: label.bands,
            size_m: label.size,
        };
        layer.add(Geometry::Point(layer.centre(label.cell)), properties);
    }
    layer.finish()
}

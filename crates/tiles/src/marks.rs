//! Labels and features, as points on the ground.

use seastack_world_format::file;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::TileError;
use crate::cells::Level;
use crate::layout::{BANDS, Layout};
use crate::patch::clamped;
use crate::products::Products;

/// A label or a feature.
#[derive(Serialize)]
pub(crate) struct Mark {
    kind: String,
    id: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    at: [f64; 3],
    pub bands: [u8; 2],
    #[serde(skip)]
    pub point: [f64; 2],
}

/// Rounds to a power of ten that is at most a ten-thousandth of `cell`, and at most a tenth of a metre.
pub(crate) fn rounded(metres: f64, cell: f64) -> f64 {
    let mut per_metre = 10.0;
    while per_metre * cell < 1e4 {
        per_metre *= 10.0;
    }
    (metres * per_metre).round() / per_metre + 0.0
}

/// The position of a point in the world's columns and rows, on its ground or its water.
pub(crate) fn on_ground(layout: &Layout, world: &Level, point: [f64; 2]) -> [f64; 3] {
    let (cell, [east, north]) = (point.map(|at| at as i32), layout.position(point));
    let (facts, ground) = (clamped(&world.cells, cell), *clamped(&world.heights, cell));
    let height = if facts.is_flooded() {
        facts.level
    } else {
        ground
    };
    [east, north, height.into()].map(|metres| rounded(metres, layout.cell[0]))
}

pub(crate) fn read_marks(
    products: &Products,
    layout: &Layout,
    world: &Level,
) -> Result<Vec<Mark>, TileError> {
    #[derive(Deserialize)]
    struct Label {
        kind: String,
        of: u32,
        text: String,
        bands: [u8; 2],
    }
    #[derive(Deserialize)]
    struct Site {
        kind: String,
        id: u32,
        at: [f64; 2],
    }
    let mark = |kind, id, text, bands, degrees| {
        let point = products.point(degrees);
        let at = on_ground(layout, world, point);
        Mark {
            kind,
            id,
            text,
            at,
            bands,
            point,
        }
    };
    let labels = products
        .features::<Label, [f64; 2]>(file::LABELS)?
        .into_iter();
    let labels = labels.map(|feature| {
        let Label {
            kind,
            of,
            text,
            bands,
        } = feature.properties;
        mark(kind, of, Some(text), bands, feature.geometry.coordinates)
    });
    let sites = products
        .features::<Site, IgnoredAny>(file::FEATURES)?
        .into_iter();
    let sites = sites.map(|feature| {
        let Site { kind, id, at } = feature.properties;
        mark(kind, id, None, [BANDS.len() as u8 - 1; 2], at)
    });
    let mut marks: Vec<Mark> = labels.chain(sites).collect();
    marks.sort_by(|a, b| a.point[1].total_cmp(&b.point[1]));
    Ok(marks)
}

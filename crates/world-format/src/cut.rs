//! Features that were cut at 180° or at a seam, made whole for the programs that measure and draw them.

use std::borrow::Cow;

use serde_json::{Value, json};

/// The member of a feature that was cut, which holds the type that its geometry had.
const CUT_FROM: &str = "cut_from";
/// What `cut_from` holds for a line that crosses the seam of a map that wraps.
pub const SEAM: &str = "seam";

/// The text of a GeoJSON product, with each geometry of the type that it had before any cut.
///
/// A line loses the points at which it was cut. A polygon keeps the sides along the meridian, all
/// at +180°, so its rings are to be read by the even-odd rule. Text that is not JSON is kept.
///
/// A line that crosses a seam becomes a feature for each of its pieces, as they are drawn.
pub fn uncut(geojson: &str) -> Cow<'_, str> {
    restore(geojson, false)
}

/// [`uncut`], but a line that crosses a seam is whole too, and so leaps from edge to edge.
pub fn uncut_at_seam(geojson: &str) -> Cow<'_, str> {
    restore(geojson, true)
}

fn restore(geojson: &str, joins_seam: bool) -> Cow<'_, str> {
    let is_cut = geojson.contains(&format!("\"{CUT_FROM}\":"));
    let Some(Ok(mut collection)) = is_cut.then(|| serde_json::from_str::<Value>(geojson)) else {
        return geojson.into();
    };
    let Some(Value::Array(features)) = collection.get_mut("features") else {
        return geojson.into();
    };
    if !joins_seam {
        *features = features.drain(..).flat_map(part_at_seam).collect();
    }
    for feature in features {
        let kind = match feature[CUT_FROM].as_str().unwrap_or_default() {
            SEAM if joins_seam => "LineString".to_owned(),
            kind => kind.to_owned(),
        };
        let Some(Value::Array(pieces)) = feature.pointer_mut("/geometry/coordinates") else {
            continue;
        };
        let last = pieces.len().saturating_sub(1);
        let members = |piece: &Value| piece.as_array().cloned().unwrap_or_default();
        match kind.as_str() {
            "LineString" => {
                let own = |(index, run): (usize, &Value)| {
                    let mut points = members(run);
                    points.truncate(points.len().saturating_sub(usize::from(index < last)));
                    points.into_iter().skip(usize::from(index > 0))
                };
                *pieces = pieces.iter().enumerate().flat_map(own).collect();
            }
            "Polygon" => *pieces = pieces.iter().flat_map(members).collect(),
            "MultiPolygon" => {}
            _ => continue,
        }
        pieces.iter_mut().for_each(close_seam);
        feature["geometry"]["type"] = kind.into();
    }
    collection.to_string().into()
}

fn part_at_seam(feature: Value) -> Vec<Value> {
    let Some(pieces) = feature["geometry"]["coordinates"]
        .as_array()
        .filter(|_| feature[CUT_FROM] == SEAM)
    else {
        return vec![feature];
    };
    let piece = |points: &Value| {
        let mut piece = feature.clone();
        piece["geometry"] = json!({"type": "LineString", "coordinates": points});
        piece
    };
    pieces.iter().map(piece).collect()
}

fn close_seam(value: &mut Value) {
    match value.as_array_mut().map(Vec::as_mut_slice) {
        Some([longitude, ..]) if *longitude == -180.0 => *longitude = 180.0.into(),
        Some(members) => members.iter_mut().for_each(close_seam),
        None => {}
    }
}

//! GeoJSON in degrees, one feature to a line.

use seastack_world_format::SEAM;
use serde::Serialize;

use super::antimeridian::{Station, cut_line, cut_polygon};
use crate::Place;

/// A geometry, whose positions come from a [`Collection`].
#[derive(Serialize)]
#[serde(tag = "type", content = "coordinates")]
pub(crate) enum Geometry {
    /// Longitude, latitude and metres above the sea.
    LineString(Vec<Station>),
    MultiLineString(Vec<Vec<Station>>),
    Point([f64; 2]),
    Polygon(Vec<Vec<[f64; 2]>>),
    MultiPolygon(Vec<Vec<Vec<[f64; 2]>>>),
}

/// A feature collection that is being written.
pub(crate) struct Collection {
    place: Place,
    width: u32,
    wraps: bool,
    /// Degrees are rounded to one over this, a power of ten.
    precision: f64,
    text: Vec<u8>,
    is_empty: bool,
}

impl Collection {
    pub fn new(place: Place, size: [u32; 2], wraps: bool) -> Self {
        /// Positions are good to this share of a cell.
        const CELL_SHARE: f64 = 1e-3;
        let middle = size.map(|side| f64::from(side / 2));
        let [from, to] = [middle, middle.map(|part| part + 1.0)].map(|at| place.degrees_at(at));
        let cell_degrees = (to[0] - from[0]).abs().min((to[1] - from[1]).abs());
        let mut precision = 1.0;
        while precision * cell_degrees * CELL_SHARE < 1.0 && precision < 1e12 {
            precision *= 10.0;
        }
        Self {
            place,
            width: size[0],
            wraps,
            precision,
            text: br#"{"type":"FeatureCollection","features":["#.to_vec(),
            is_empty: true,
        }
    }

    fn round(&self, degrees: f64) -> f64 {
        (degrees * self.precision).round() / self.precision
    }

    /// The position of a point in columns and rows from the north-west corner. Longitudes run
    /// on across the antimeridian, and keep just off it.
    fn position(&self, point: [f64; 2]) -> [f64; 2] {
        let mut position = self.place.degrees_at(point).map(|part| self.round(part));
        if Some(position[0]) == self.place.antimeridian() {
            position[0] = self.round(position[0] - 1.0 / self.precision);
        }
        position
    }

    fn middle_of(&self, cell: u32) -> [f64; 2] {
        self.position([cell % self.width, cell / self.width].map(|part| f64::from(part) + 0.5))
    }

    pub fn centre(&self, cell: u32) -> [f64; 2] {
        let [longitude, latitude] = self.middle_of(cell);
        [self.wrapped(longitude, longitude), latitude]
    }

    /// `longitude`, a turn less if the piece that reaches `farthest` is past the antimeridian.
    fn wrapped(&self, longitude: f64, farthest: f64) -> f64 {
        match self.place.antimeridian() {
            Some(meridian) if farthest.abs() > meridian.abs() => {
                self.round(longitude - 2.0 * meridian)
            }
            _ => longitude,
        }
    }

    /// `geometry` in pieces from −180° to 180°, and the type that it had if there are more now.
    fn cut(&self, geometry: Geometry, meridian: f64) -> (Geometry, Option<&'static str>) {
        let line = |mut run: Vec<Station>| {
            let farthest = run.iter().map(|at| at.0.abs()).fold(0.0, f64::max);
            run.iter_mut()
                .for_each(|at| at.0 = self.wrapped(at.0, farthest));
            run
        };
        let polygon = |mut rings: Vec<Vec<[f64; 2]>>| {
            let farthest = rings
                .iter()
                .flatten()
                .map(|at| at[0].abs())
                .fold(0.0, f64::max);
            rings
                .iter_mut()
                .flatten()
                .for_each(|at| at[0] = self.wrapped(at[0], farthest));
            rings
        };
        let pieces =
            |rings: &Vec<Vec<[f64; 2]>>| cut_polygon(rings, meridian).into_iter().map(polygon);
        match geometry {
            Geometry::LineString(whole) => match cut_line(&whole, meridian) {
                runs if runs.len() == 1 => (Geometry::LineString(line(whole)), None),
                runs => (
                    Geometry::MultiLineString(runs.into_iter().map(line).collect()),
                    Some("LineString"),
                ),
            },
            Geometry::Polygon(whole) => match pieces(&whole) {
                pieces if pieces.len() == 1 => (Geometry::Polygon(polygon(whole)), None),
                pieces => (Geometry::MultiPolygon(pieces.collect()), Some("Polygon")),
            },
            Geometry::MultiPolygon(whole) => {
                let pieces: Vec<_> = whole.iter().flat_map(pieces).collect();
                let kind = (pieces.len() > whole.len()).then_some("MultiPolygon");
                (Geometry::MultiPolygon(pieces), kind)
            }
            other => (other, None),
        }
    }

    /// The line through the centres of `cells`, at their `heights`. It is cut where it crosses a seam.
    pub fn line(&self, cells: &[u32], heights: &[f32]) -> Geometry {
        /// The share of a cell by which a piece runs off the map, so that rounding leaves no gap.
        const OVERSHOOT: f64 = 0.01;
        let width = f64::from(self.width);
        let station = |point: [f64; 2], height: f32| {
            let [longitude, latitude] = self.position(point);
            (longitude, latitude, height)
        };
        let (mut runs, mut run, mut last) = (Vec::new(), Vec::new(), None);
        for &cell in cells {
            let ([x, y], height) = (
                [cell % self.width, cell / self.width].map(|part| f64::from(part) + 0.5),
                heights[cell as usize],
            );
            if let Some(([from_x, from_y], from_height)) = last.replace(([x, y], height))
                && self.wraps
                && 2.0 * (x - from_x).abs() > width
            {
                let mut edges = [width + OVERSHOOT, -OVERSHOOT];
                edges.rotate_left(usize::from(x > from_x));
                let share = from_x.min(width - from_x) / (width - (x - from_x).abs());
                let on = |edge| {
                    station(
                        [edge, from_y + share * (y - from_y)],
                        from_height + share as f32 * (height - from_height),
                    )
                };
                run.push(on(edges[0]));
                runs.push(std::mem::replace(&mut run, vec![on(edges[1])]));
            }
            run.push(station([x, y], height));
        }
        if runs.is_empty() {
            return Geometry::LineString(run);
        }
        runs.push(run);
        Geometry::MultiLineString(runs)
    }

    pub fn polygon(&self, rings: &[Vec<[f64; 2]>]) -> Geometry {
        Geometry::Polygon(self.rings(rings))
    }

    pub fn polygons(&self, polygons: &[Vec<Vec<[f64; 2]>>]) -> Geometry {
        Geometry::MultiPolygon(polygons.iter().map(|rings| self.rings(rings)).collect())
    }

    fn rings(&self, rings: &[Vec<[f64; 2]>]) -> Vec<Vec<[f64; 2]>> {
        let ring = |ring: &Vec<[f64; 2]>| ring.iter().map(|&point| self.position(point)).collect();
        rings.iter().map(ring).collect()
    }

    pub fn add(&mut self, geometry: Geometry, properties: impl Serialize) {
        #[derive(Serialize)]
        #[serde(tag = "type")]
        struct Feature<P> {
            properties: P,
            geometry: Geometry,
            /// What [`seastack_world_format::uncut`] goes by.
            #[serde(skip_serializing_if = "Option::is_none")]
            cut_from: Option<&'static str>,
        }
        let (geometry, cut_from) = match self.place.antimeridian() {
            Some(meridian) => self.cut(geometry, meridian),
            None if matches!(geometry, Geometry::MultiLineString(_)) => (geometry, Some(SEAM)),
            None => (geometry, None),
        };
        let separator = if std::mem::take(&mut self.is_empty) {
            "\n"
        } else {
            ",\n"
        };
        self.text.extend(separator.as_bytes());
        serde_json::to_writer(
            &mut self.text,
            &Feature {
                properties,
                geometry,
                cut_from,
            },
        )
        .expect("properties have only text keys");
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.text.extend(b"\n]}\n");
        self.text
    }
}

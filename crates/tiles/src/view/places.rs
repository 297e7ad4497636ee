//! Towns and features as marks for the page, and what the page is told of a chosen point.

use std::path::Path;

use seastack_world_format::file;
use seastack_world_format::water::{DRY, RIVER, SEA};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use crate::marks::on_ground;
use crate::patch::{Patch, Rect};
use crate::products::{Products, json_file, read_json};
use crate::{Pyramid, TileError};

impl Pyramid {
    /// Each town and feature of the world in `folder`, where its roads are drawn to.
    pub(super) fn places(&self, folder: &Path) -> Result<Vec<u8>, TileError> {
        #[derive(Deserialize)]
        struct Table {
            locations: Vec<Location>,
        }
        #[derive(Deserialize)]
        struct Location {
            id: u32,
            kind: String,
            seat: [f64; 2],
        }
        #[derive(Deserialize)]
        struct Site {
            kind: String,
            location: u32,
            at: [f64; 2],
        }
        let about = self.about;
        let products = Products {
            folder,
            about,
            has_realms: true,
        };
        let place = |kind: &str, location: u32, degrees| {
            let point = self.lines.wound(products.point(degrees).into(), 0.0);
            let at = on_ground(&self.layout, self.world(), point.into());
            json!({"kind": kind, "location": location, "at": at})
        };
        let table: Table = read_json(&folder.join(file::REGIONS))?;
        let towns = table.locations.iter().filter(|row| row.kind == "land");
        let sites = products.features::<Site, IgnoredAny>(file::FEATURES)?;
        let sites = sites.iter().map(|feature| &feature.properties);
        let places = (towns.map(|town| place("town", town.id, town.seat)))
            .chain(sites.map(|site| place(&site.kind, site.location, site.at)));
        Ok(json_file(Value::from_iter(places)))
    }

    /// The longitude and latitude of the point at `metres` east and north, and whether both land
    /// and sea are near enough for `seastack coast`. `None` if it is off the map.
    pub(super) fn about_point(&self, metres: [f64; 2]) -> Option<Value> {
        /// In the world's cells.
        const SHORE_REACH: f64 = 1.5;
        let (size, [across, down]) = (self.layout.size.map(f64::from), self.layout.cell);
        let point = [
            size[0] / 2.0 + metres[0] / across,
            size[1] / 2.0 - metres[1] / down,
        ];
        if !(0..2).all(|axis| (0.0..size[axis]).contains(&point[axis])) {
            return None;
        }
        let [low, high] = [-SHORE_REACH, SHORE_REACH].map(|step| point.map(|at| at + step));
        let near = Patch::cut(&self.world().cells, Rect::around(low, high)).values;
        let has = |kinds: &[u8]| near.iter().any(|cell| kinds.contains(&cell.water));
        Some(json!({
            "degrees": self.about.place.degrees_at(point),
            "land": has(&[DRY, RIVER]),
            "sea": has(&[SEA]),
        }))
    }
}

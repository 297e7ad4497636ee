//! OGC 3D Tiles 1.1.
//!
//! The world's own levels are one tileset. Below them, a tile that is refined has one child, which
//! links to a small tileset with its real children. So a client reads only what it flies over.

use seastack_mesh::glam::DVec3;
use seastack_world_format::file::{CHILDREN, TILES};
use serde_json::{Value, json};

use crate::products::json_file;
use crate::pyramid::Extent;
use crate::{Pyramid, TileId};

impl Pyramid {
    /// `tileset.json`. With `goes_deep`, each of the finest tiles links to its children.
    pub(crate) fn world_tileset(&self, goes_deep: bool) -> Vec<u8> {
        self.placed(self.subtree(TileId::ROOT, goes_deep))
    }

    fn subtree(&self, id: TileId, goes_deep: bool) -> Value {
        let is_linked =
            goes_deep && id.level == self.layout.finest && id.level < self.layout.deepest;
        let mut entry = self.entry(id, self.extent(id), TILES, is_linked);
        if id.level < self.layout.finest {
            let children = self.layout.children(id);
            entry["children"] = children
                .map(|child| self.subtree(child, goes_deep))
                .collect();
        }
        entry
    }

    /// The tileset of the children of `id`, of which those that are `refined` link to their own.
    pub(crate) fn children_tileset(&self, id: TileId, refined: impl Fn(TileId) -> bool) -> Vec<u8> {
        let extent = self.extent(id);
        let mut root = self.volume(id, extent);
        let entry = |child| {
            self.entry(
                child,
                self.extent_within(child, extent),
                "../../",
                refined(child),
            )
        };
        root["children"] = self.layout.children(id).map(entry).collect();
        tileset(root)
    }

    /// The tileset of a region, whose first tiles are `ids`, of the world's own level.
    pub(crate) fn region_tileset(
        &self,
        ids: &[TileId],
        refined: impl Fn(TileId) -> bool,
    ) -> Vec<u8> {
        let (mut low, mut high, mut error) = (DVec3::MAX, DVec3::MIN, 0.0_f64);
        for &id in ids {
            let [from, to] = self.corners(id, self.extent(id));
            (low, high) = (low.min(from), high.max(to));
            error = error.max(self.geometric_error(id, self.extent(id)));
        }
        // The root shows nothing, so it is wrong by as much as the region is large.
        let mut root = volume([low, high], low.distance(high).max(error));
        let entry = |&id: &TileId| self.entry(id, self.extent(id), "", refined(id));
        root["children"] = ids.iter().map(entry).collect();
        self.placed(root)
    }

    /// `folder` leads from the tileset's file to the folder of tiles.
    fn entry(&self, id: TileId, extent: Extent, folder: &str, is_linked: bool) -> Value {
        let content = |ending| json!({"uri": format!("{folder}{}", id.path(ending))});
        let mut entry = self.volume(id, extent);
        if is_linked {
            let mut link = entry.clone();
            link["content"] = content(CHILDREN);
            entry["children"] = json!([link]);
        }
        if self.has_data(id) {
            entry["content"] = content("glb");
        }
        entry["extras"] = json!({"id": id.to_string()});
        entry
    }

    fn corners(&self, id: TileId, extent: Extent) -> [DVec3; 2] {
        let rect = self.layout.rect(id);
        let corner = |at| self.layout.position(self.layout.corner_point(id.level, at));
        let ([west, north], [east, south]) = (corner(rect.min), corner(rect.max));
        // Vertices are rounded by less than this, which halves with each level, so boxes nest.
        let [east_west, north_south] = self.layout.metres(id.level);
        let slack = 1e-4 * east_west.max(north_south);
        [
            DVec3::new(west, south, extent.low.into()) - slack,
            DVec3::new(east, north, extent.high.into()) + slack,
        ]
    }

    fn volume(&self, id: TileId, extent: Extent) -> Value {
        volume(self.corners(id, extent), self.geometric_error(id, extent))
    }

    /// A tileset that lies flat, and touches the globe at the middle of the map.
    fn placed(&self, mut root: Value) -> Vec<u8> {
        /// WGS 84: the radius of the equator in metres, and the square of the eccentricity.
        const RADIUS: f64 = 6_378_137.0;
        const ECCENTRICITY_SQUARED: f64 = 6.694_379_990_141_32e-3;
        let middle = self
            .about
            .place
            .degrees_at(self.layout.size.map(|side| f64::from(side) / 2.0));
        let [(sin_lon, cos_lon), (sin_lat, cos_lat)] =
            middle.map(|degrees| libm::sincos(degrees.to_radians()));
        let east = DVec3::new(-sin_lon, cos_lon, 0.0);
        let up = DVec3::new(cos_lat * cos_lon, cos_lat * sin_lon, sin_lat);
        let across = RADIUS / (1.0 - ECCENTRICITY_SQUARED * sin_lat * sin_lat).sqrt();
        let origin = across * up.with_z(up.z * (1.0 - ECCENTRICITY_SQUARED));
        let columns = [
            east.extend(0.0),
            up.cross(east).extend(0.0),
            up.extend(0.0),
            origin.extend(1.0),
        ];
        root["transform"] = columns
            .iter()
            .flat_map(|column| column.to_array())
            .collect();
        tileset(root)
    }
}

fn volume([low, high]: [DVec3; 2], error: f64) -> Value {
    let (centre, half) = ((low + high) / 2.0, (high - low) / 2.0);
    let axes = json!([
        centre.x, centre.y, centre.z, half.x, 0, 0, 0, half.y, 0, 0, 0, half.z
    ]);
    json!({"boundingVolume": {"box": axes}, "geometricError": error})
}

fn tileset(mut root: Value) -> Vec<u8> {
    root["refine"] = "REPLACE".into();
    // This is the error of drawing nothing: the size of all that there is.
    let half = |at: usize| root["boundingVolume"]["box"][at].as_f64().unwrap_or(0.0);
    let size = 2.0 * DVec3::new(half(3), half(7), half(11)).length();
    let error = size.max(root["geometricError"].as_f64().unwrap_or(0.0));
    let mut tileset = json!({"asset": {"version": "1.1"}, "geometricError": error});
    tileset["root"] = root;
    json_file(tileset)
}

//! The files of a coast.

use seastack_export::{ImageFormat, image_bytes};
use seastack_heightmap::{Frame, Place, geotiff_bytes};
use seastack_mesh::SceneGraph;
use seastack_ship::level_file;

use crate::error::CoastError;
use crate::land::LEVELS;
use crate::level::Level;
use crate::map::flipped;

pub(crate) const NAME: &str = "coast";
pub(crate) const COLLIDER: &str = "coast.collider.glb";
pub(crate) const ROCK: &str = "rock.glb";
pub(crate) const HEIGHTS: &str = "height.tif";
pub(crate) const HOLES: &str = "holes.png";
pub(crate) const PLACEMENTS: &str = "placements.json";
pub(crate) const SCENARIO: &str = "coast.scenario.json";

/// Each name, with its bytes.
pub(crate) type Files = Vec<(String, Vec<u8>)>;

/// The bytes of the file `name`, or none.
pub(crate) fn bytes<'a>(files: &'a Files, name: &str) -> &'a [u8] {
    let file = files.iter().find(|file| file.0 == name);
    file.map_or(&[], |file| &file.1)
}

impl Level {
    /// Its models, each after the name of its file. The full level is the first.
    pub(crate) fn models(&self) -> Vec<(String, SceneGraph)> {
        let levels = (0..LEVELS).map(|level| (level_file(NAME, level), self.sight(level)));
        let others = [
            (COLLIDER.into(), self.collider()),
            (ROCK.into(), self.rock()),
        ];
        levels.chain(others).collect()
    }

    /// The files that are no models, for a coast whose middle is `at` a longitude and latitude.
    pub(crate) fn tables(&self, at: [f64; 2]) -> Result<Files, CoastError> {
        let place = Place::around(at, self.heights.grid.size(), [1.0; 2]);
        let frame = Frame::new(place.epsg, place.origin, place.step);
        let holes = flipped(&self.land.holes).map(|&is_hole| match is_hole {
            true => [u8::MAX; 4],
            false => [0, 0, 0, u8::MAX],
        });
        let rows = self
            .placed
            .iter()
            .map(|it| (it.kind, it.position, it.turn, it.scale));
        Ok(vec![
            (
                HEIGHTS.into(),
                geotiff_bytes(&flipped(&self.heights.grid), &frame)?,
            ),
            (HOLES.into(), image_bytes(&holes, ImageFormat::Png)?),
            (
                PLACEMENTS.into(),
                seastack_ground::placements_json(rows).into(),
            ),
        ])
    }
}

//! What the viewer's page is given of a world or a region.

use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use seastack_files::check_finished;
use seastack_viewer::Refusal;
use seastack_world_format::file::{CHILDREN, NAMES, PYRAMID, REGIONS, TILES, TILESET};
use seastack_world_format::{Manifest, Stage};
use serde_json::json;

use super::woods::trees_file;
use crate::products::{About, Products, json_file};
use crate::region::is_of_region;
use crate::{NamedFile, Pyramid, TileError, TileId};

/// How many deep tiles are kept, so that all of a tile's files cost one tile.
const KEPT_TILES: usize = 256;
/// The ending of the file of a deep tile's trees, which is only ever made on demand.
const TREES: &str = "trees";
const PLACES: &str = "places.json";

/// A deep tile's files, once the first request for them has made them.
type Slot = Arc<OnceLock<Result<Vec<NamedFile>, Refusal>>>;

/// What the viewer's page is given of a world, or of a region that was written from one.
pub struct TileSource {
    /// With no links in it.
    folder: PathBuf,
    /// A region has none, and so no tiles but those that were written.
    pyramid: Option<Pyramid>,
    /// For a world that stopped before its tiles, the files that the page needs and it lacks.
    stand_ins: Vec<NamedFile>,
    /// The newest comes last.
    kept: Mutex<Vec<(TileId, Slot)>>,
}

pub(super) fn not_found() -> Refusal {
    (404, "there is no such file".into())
}

/// The pyramid of a world that stopped before its tiles, and the files that it lacks.
fn without_tiles(
    folder: &Path,
    manifest: &Manifest,
) -> Result<(Pyramid, Vec<NamedFile>), TileError> {
    let Manifest {
        seed, size, place, ..
    } = *manifest;
    let (about, has_realms) = (About { seed, size, place }, manifest.has_any(Stage::REALMS));
    let pyramid = Pyramid::read(&Products {
        folder,
        about,
        has_realms,
    })?;
    let mut files = pyramid.index_files()?;
    let empty = [
        (PLACES, json!([])),
        (
            REGIONS,
            json!({"realms": [], "provinces": [], "locations": []}),
        ),
        (NAMES, json!({})),
    ];
    let empty = empty.into_iter().filter(|_| !has_realms);
    files.extend(empty.map(|(name, content)| (name.into(), json_file(content))));
    Ok((pyramid, files))
}

impl TileSource {
    /// Whether `folder` is that of a world or a region, though it may be unfinished.
    pub fn is_in(folder: &Path) -> bool {
        folder.join(PYRAMID).is_file()
            || Manifest::is_unfinished(folder)
            || matches!(Manifest::read(folder), Ok(Some(_)))
            || is_of_region(&folder.join(TILESET))
    }

    /// Reads the world or the region in `folder`.
    pub fn open(folder: &Path) -> Result<Self, TileError> {
        let tileset = folder.join(TILESET);
        check_finished(&tileset).map_err(|error| TileError::input(&tileset, error))?;
        let manifest = Manifest::read(folder).ok().flatten();
        let (pyramid, stand_ins) = match manifest {
            Some(early) if !early.has_any(Stage::TILES) => {
                let (pyramid, stand_ins) = without_tiles(folder, &early)?;
                (Some(pyramid), stand_ins)
            }
            None if !folder.join(PYRAMID).exists() && is_of_region(&tileset) => (None, Vec::new()),
            _ => (Some(Pyramid::open(folder)?), Vec::new()),
        };
        Ok(Self {
            folder: (folder.canonicalize())
                .map_err(|error| TileError::unreadable(folder, error))?,
            pyramid,
            stand_ins,
            kept: Mutex::default(),
        })
    }

    /// The `kind` that the page expects in `subject.json`.
    pub fn kind(&self) -> &'static str {
        self.pyramid.as_ref().map_or("region", |_| "world")
    }

    /// The answer to a request for `path`: a file in the folder, or one that is made on demand.
    pub fn content(&self, path: &str) -> Result<Vec<u8>, Refusal> {
        let Some(pyramid) = &self.pyramid else {
            return self.file(path);
        };
        if let Some((_, content)) = self.stand_ins.iter().find(|file| file.0 == path) {
            return Ok(content.clone());
        }
        match (path, path.strip_prefix("points/")) {
            ("deep-tileset.json", _) => Ok(pyramid.world_tileset(true)),
            (PLACES, _) => (pyramid.places(&self.folder)).map_err(|why| (500, why.to_string())),
            (_, Some(point)) => self.point(pyramid, point).ok_or_else(not_found),
            _ => (self.deep_file(pyramid, path)).unwrap_or_else(|| self.file(path)),
        }
    }

    /// What there is to say of the point `EAST,NORTH.json`, in metres.
    fn point(&self, pyramid: &Pyramid, name: &str) -> Option<Vec<u8>> {
        let (east, north) = name.strip_suffix(".json")?.split_once(',')?;
        let mut about = pyramid.about_point([east.parse().ok()?, north.parse().ok()?])?;
        about["folder"] = self.folder.to_string_lossy().into();
        Some(json_file(about))
    }

    /// A file that is made on demand, or `None` if `path` is not one. A written tile never is, so
    /// one that is missing is an error.
    fn deep_file(&self, pyramid: &Pyramid, path: &str) -> Option<Result<Vec<u8>, Refusal>> {
        let (layout, name) = (&pyramid.layout, path.strip_prefix(TILES)?);
        let file = name.rsplit('/').next()?;
        let (stem, ending) = file.split_at(file.match_indices('.').nth(2)?.0);
        let id: TileId = stem.parse().ok().filter(|&id| layout.has(id))?;
        if name == id.path(CHILDREN) && (layout.finest..layout.deepest).contains(&id.level) {
            let is_refined = |child: TileId| child.level < layout.deepest;
            return Some(Ok(pyramid.children_tileset(id, is_refined)));
        }
        let is_written = id.level <= layout.finest && self.stand_ins.is_empty();
        if name != id.path(&ending[1..]) || (is_written && name != id.path(TREES)) {
            return None;
        }
        let make = || {
            let (tile, trees) = pyramid.tile_and(id, |scenery| pyramid.trees(id, scenery))?;
            let mut files = tile.files()?;
            files.push((id.path(TREES), trees_file(&trees, tile.origin)));
            Ok::<_, TileError>(files)
        };
        let slot = self.slot(id);
        let files = slot.get_or_init(|| make().map_err(|error| (500, error.to_string())));
        Some(files.as_ref().map_err(Clone::clone).and_then(|files| {
            let file = files.iter().find(|file| file.0 == name);
            file.map(|file| file.1.clone()).ok_or_else(not_found)
        }))
    }

    fn slot(&self, id: TileId) -> Slot {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, slot)) = kept.iter().find(|(other, _)| *other == id) {
            return slot.clone();
        }
        if kept.len() == KEPT_TILES {
            kept.remove(0);
        }
        let slot = Slot::default();
        kept.push((id, slot.clone()));
        slot
    }

    /// A file that lies in the folder, wherever links may point.
    fn file(&self, path: &str) -> Result<Vec<u8>, Refusal> {
        let is_plain = Path::new(path)
            .components()
            .all(|part| matches!(part, Component::Normal(_)));
        let real = is_plain
            .then(|| self.folder.join(path).canonicalize().ok())
            .flatten();
        let real = real.filter(|real| real.starts_with(&self.folder) && real.is_file());
        fs::read(real.ok_or_else(not_found)?)
            .map_err(|error| (500, format!("cannot read the file: {error}")))
    }
}

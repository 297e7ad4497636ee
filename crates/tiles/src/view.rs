//! What the viewer's page is given of a world or a model.

use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use seastack_viewer::{Refusal, Server};
use seastack_world_format::file::{CHILDREN, TILES};

use crate::{NamedFile, Pyramid, TileError, TileId};

/// How many deep tiles are kept, so that a tile's three files cost one tile.
const KEPT_TILES: usize = 256;

/// A server on the loopback address, with a page that shows one world or one model.
pub struct Viewer {
    server: Server,
}

enum Subject {
    World(Box<World>),
    Model { name: String, glb: Vec<u8> },
}

/// A deep tile's files, once the first request for them has made them.
type Slot = Arc<OnceLock<Result<Vec<NamedFile>, Refusal>>>;

struct World {
    /// With no links in it.
    folder: PathBuf,
    pyramid: Pyramid,
    /// The newest comes last.
    kept: Mutex<Vec<(TileId, Slot)>>,
}

fn not_found() -> Refusal {
    (404, "there is no such file".into())
}

impl Viewer {
    /// Reads the world in the folder `path`, or the model in the file `path`, and opens `port`.
    /// With 0, the system picks a port that is free.
    pub fn open(path: &Path, port: u16) -> Result<Self, TileError> {
        let subject = if path.is_dir() {
            Subject::World(Box::new(World {
                folder: path
                    .canonicalize()
                    .map_err(|error| TileError::unreadable(path, error))?,
                pyramid: Pyramid::open(path)?,
                kept: Mutex::default(),
            }))
        } else {
            let model = seastack_import::read_model(path).map_err(|error| TileError::Read {
                message: error.to_string(),
                source: error.into(),
            })?;
            if model.triangle_count() == 0 {
                return Err(TileError::input(path, "the model has no faces to show"));
            }
            Subject::Model {
                name: path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into(),
                glb: seastack_export::glb_bytes(&model)
                    .map_err(|error| TileError::unreadable(path, error))?,
            }
        };
        let server = Server::open(port, move |path| subject.content(path)).map_err(|error| {
            let message = format!("cannot listen on port {port}: {error}; choose another port");
            let source = error.into();
            TileError::Write { message, source }
        })?;
        Ok(Self { server })
    }

    /// The address of the page.
    pub fn url(&self) -> String {
        self.server.url()
    }

    /// Answers requests until another thread calls [`stop`](Self::stop).
    pub fn serve(&self) {
        self.server.serve();
    }

    /// Makes [`serve`](Self::serve) return.
    pub fn stop(&self) {
        self.server.stop();
    }
}

impl Subject {
    fn content(&self, path: &str) -> Result<Vec<u8>, Refusal> {
        let subject = |kind: &str, name: &str| {
            Ok(serde_json::json!({"kind": kind, "name": name})
                .to_string()
                .into())
        };
        match (self, path) {
            (Self::Model { name, .. }, "subject.json") => subject("model", name),
            (Self::Model { glb, .. }, "model.glb") => Ok(glb.clone()),
            (Self::Model { .. }, _) => Err(not_found()),
            (Self::World(world), "subject.json") => subject(
                "world",
                &world
                    .folder
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy(),
            ),
            (Self::World(world), "deep-tileset.json") => Ok(world.pyramid.world_tileset(true)),
            (Self::World(world), _) => world.deep_file(path).unwrap_or_else(|| world.file(path)),
        }
    }
}

impl World {
    /// A file that is made on demand, or `None` if `path` is not one. A written tile never is, so
    /// one that is missing is an error.
    fn deep_file(&self, path: &str) -> Option<Result<Vec<u8>, Refusal>> {
        let (layout, name) = (&self.pyramid.layout, path.strip_prefix(TILES)?);
        let file = name.rsplit('/').next()?;
        let (stem, ending) = file.split_at(file.match_indices('.').nth(2)?.0);
        let id: TileId = stem.parse().ok().filter(|&id| layout.has(id))?;
        if name == id.path(CHILDREN) && (layout.finest..layout.deepest).contains(&id.level) {
            return Some(Ok(self
                .pyramid
                .children_tileset(id, |child| child.level < layout.deepest)));
        }
        if id.level <= layout.finest || name != id.path(&ending[1..]) {
            return None;
        }
        let make = || self.pyramid.tile(id)?.files();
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

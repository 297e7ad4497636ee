//! A server for one world or one model.

mod places;
mod source;
mod woods;

use std::path::Path;

use seastack_viewer::{Refusal, Server};
use serde_json::json;

use crate::TileError;
use crate::products::json_file;
pub use source::TileSource;

/// A server on the loopback address, with a page that shows one world or one model.
///
/// `seastack_preview::Preview` also shows levels, folders of models, gates and drafts.
pub struct Viewer {
    server: Server,
}

enum Subject {
    Map(Box<TileSource>),
    /// As a GLB file.
    Model(Vec<u8>),
}

impl Viewer {
    /// Reads the world in the folder `path`, or the model in the file `path`, and opens `port`.
    /// With 0, the system picks a port that is free.
    pub fn open(path: &Path, port: u16) -> Result<Self, TileError> {
        let subject = if path.is_dir() {
            Subject::Map(Box::new(TileSource::open(path)?))
        } else {
            let model = seastack_import::read_model(path).map_err(|error| TileError::Read {
                message: error.to_string(),
                source: error.into(),
            })?;
            if model.triangle_count() == 0 {
                return Err(TileError::input(path, "the model has no faces to show"));
            }
            let glb = seastack_export::glb_bytes(&model);
            Subject::Model(glb.map_err(|error| TileError::unreadable(path, error))?)
        };
        let real = path.canonicalize().unwrap_or_else(|_| path.into());
        let name = real.file_name().unwrap_or_default().display().to_string();
        let server =
            Server::open(port, move |path| subject.content(&name, path)).map_err(|error| {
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
    fn content(&self, name: &str, path: &str) -> Result<Vec<u8>, Refusal> {
        let about = |kind: &str| Ok(json_file(json!({"kind": kind, "name": name})));
        match (self, path) {
            (Self::Model(_), "subject.json") => about("model"),
            (Self::Model(glb), "model.glb") => Ok(glb.clone()),
            (Self::Model(_), _) => Err(source::not_found()),
            (Self::Map(source), "subject.json") => about(source.kind()),
            (Self::Map(source), _) => source.content(path),
        }
    }
}

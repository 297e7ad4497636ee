//! `manifest.json`: what a finished world holds.

use std::io::ErrorKind;
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};

use crate::{Place, ReadError, Stage, StageRecord};

/// What the field `format` holds.
const FORMAT: &str = "seastack-world";
/// The version that is written, and the newest that is read. New fields, stages and products do
/// not raise it, since readers skip what they do not know.
const VERSION: u32 = 1;
/// Room for some five million files.
const MAX_BYTES: u64 = 1 << 30;

/// The record of a finished world. It is written last, so a folder without one is unfinished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Manifest {
    format: String,
    version: u32,
    /// The world's seed.
    pub seed: u64,
    /// The version of the generator's output. One version gives one set of bytes for a recipe.
    pub recipe_version: u32,
    /// Where the heights came from.
    pub source: Source,
    /// The columns and rows of every raster.
    pub size: [u32; 2],
    /// Where the rasters lie on the globe.
    pub place: Place,
    /// Whether the first column lies east of the last.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wraps: bool,
    /// Every key of the recipe, with the value that was used.
    #[serde(default)]
    pub recipe: serde_json::Value,
    /// What was assumed along the way.
    #[serde(default)]
    pub notes: Vec<String>,
    /// The stages that ran.
    pub stages: Vec<StageRecord>,
    /// Every file but the manifest, in order of path.
    pub files: Vec<Product>,
}

/// Where a world's heights came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Source {
    /// They were grown from the seed.
    Generated,
    /// They are the user's own.
    Heightmap,
}

/// One file of a world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Product {
    /// Its path from the world's folder, with `/` between names.
    pub path: String,
    /// The stage that wrote it.
    pub stage: String,
    /// Its length.
    pub bytes: u64,
    /// The BLAKE3 hash of its content, in hexadecimal.
    pub blake3: String,
    /// For a tile's mesh, the metres within which every finer level lies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub geometric_error: Option<f64>,
    /// For a tile's mesh, what it costs to draw.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub triangles: Option<u64>,
}

impl Product {
    /// The entry of a file with this content.
    pub fn new(path: &str, stage: &str, content: &[u8]) -> Self {
        Self {
            path: path.into(),
            stage: stage.into(),
            bytes: content.len() as u64,
            blake3: blake3::hash(content).to_string(),
            geometric_error: None,
            triangles: None,
        }
    }

    /// Whether `folder` holds this very file. A path that leads out of the folder is not opened.
    pub fn is_intact(&self, folder: &Path) -> bool {
        let is_inside = Path::new(&self.path)
            .components()
            .all(|part| matches!(part, Component::Normal(_)));
        let path = folder.join(&self.path);
        let has_hash = || {
            let mut hasher = blake3::Hasher::new();
            let read =
                std::fs::File::open(&path).and_then(|file| hasher.update_reader(file).map(drop));
            read.is_ok() && hasher.finalize().to_string() == self.blake3
        };
        is_inside
            && path
                .metadata()
                .is_ok_and(|file| file.is_file() && file.len() == self.bytes)
            && has_hash()
    }
}

impl Manifest {
    /// The manifest's name in a world's folder.
    pub const NAME: &str = "manifest.json";
    /// The file that stands in a folder from the start of a run until its manifest is written.
    pub const UNFINISHED: &str = "unfinished-world.jsonl";

    /// A manifest with no stages or files yet.
    pub fn new(
        seed: u64,
        recipe_version: u32,
        source: Source,
        size: [u32; 2],
        place: Place,
    ) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            seed,
            recipe_version,
            source,
            size,
            place,
            wraps: false,
            recipe: serde_json::Value::Null,
            notes: Vec::new(),
            stages: Vec::new(),
            files: Vec::new(),
        }
    }

    /// The manifest in `folder`, or `None` if there is no such file.
    pub fn read(folder: &Path) -> Result<Option<Self>, ReadError> {
        #[derive(Deserialize)]
        struct Head {
            format: String,
            version: u32,
        }
        let path = folder.join(Self::NAME);
        let fault = |problem: String| ReadError::new(&path, problem);
        let bytes = match seastack_files::read(&path, MAX_BYTES) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(None);
            }
            read => read.map_err(|error| fault(format!("cannot read the file: {error}")))?,
        };
        let text = &seastack_files::decode(&bytes).text;
        let foreign = |why: &dyn std::fmt::Display| {
            fault(format!(
                "this is not the manifest of a world ({why}); move it away, and make the world again"
            ))
        };
        let head: Head = serde_json::from_str(text).map_err(|error| foreign(&error))?;
        if head.format != FORMAT {
            return Err(foreign(&"its format has another name"));
        }
        if head.version > VERSION {
            let newer = head.version;
            return Err(fault(format!(
                "it has version {newer}, and this build reads up to {VERSION}; update Seastack"
            )));
        }
        serde_json::from_str(text)
            .map(Some)
            .map_err(|error| foreign(&error))
    }

    /// Whether a run into `folder` was stopped, or is still going, so that its files may be a mix.
    pub fn is_unfinished(folder: &Path) -> bool {
        folder.join(Self::UNFINISHED).exists() && !folder.join(Self::NAME).exists()
    }

    /// Whether any of these stages ran.
    pub fn has_any(&self, stages: &[Stage]) -> bool {
        let ran = |stage: &Stage| self.stages.iter().any(|record| record.name == stage.name);
        stages.iter().any(ran)
    }

    /// Whether it lists the file at `path`.
    pub fn lists(&self, path: &str) -> bool {
        self.files.iter().any(|file| file.path == path)
    }

    /// The bytes of the file.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a manifest has only text keys") + "\n"
    }
}

//! What is shown: a map, or a list of assets.

use std::path::Path;

use seastack_audit::Report;
use seastack_tiles::TileSource;
use seastack_viewer::Refusal;
use serde_json::{Value, json};

use crate::asset::Asset;
use crate::{PreviewError, catalogue, plants};

pub(crate) enum Subject {
    Map(Box<TileSource>),
    /// There is at least one.
    Assets(Vec<Asset>),
}

pub(crate) fn not_found() -> Refusal {
    (404, "there is no such file".into())
}

impl Subject {
    pub fn open(path: &Path) -> Result<Self, PreviewError> {
        if TileSource::is_in(path) {
            let source = TileSource::open(path).map_err(PreviewError::input)?;
            return Ok(Self::Map(Box::new(source)));
        }
        if path.is_dir() {
            return Ok(Self::Assets(catalogue::of_folder(path)?));
        }
        let asset = catalogue::of_file(path);
        asset.content("level0.glb").transpose()?;
        Ok(Self::Assets(vec![asset]))
    }

    /// What a build has just written into `folder`, which may hold other builds too.
    pub fn of_draft(folder: &Path, report: &Report) -> Result<Self, PreviewError> {
        let model = match &*report.format {
            "world" => return Self::open(folder),
            "terrain" => catalogue::first_terrain(folder),
            _ => folder.join(&report.file),
        };
        let mut asset = catalogue::of_file(&model);
        asset.hold(report)?;
        Ok(Self::Assets(vec![asset]))
    }

    pub fn about(&self) -> Value {
        match self {
            Self::Map(source) => json!({"kind": source.kind()}),
            Self::Assets(assets) => {
                let each = assets.iter().enumerate();
                let each = each.map(|(index, asset)| asset.about(&format!("assets/{index}/")));
                json!({"kind": "model", "assets": Vec::from_iter(each)})
            }
        }
    }

    /// No path leads to a file but by an asset's own list of them.
    pub fn content(&self, path: &str) -> Result<Vec<u8>, Refusal> {
        let assets = match self {
            Self::Map(source) => return source.content(path),
            Self::Assets(assets) => assets,
        };
        let found = match Vec::from_iter(path.split('/'))[..] {
            ["model.glb"] => assets[0].content("level0.glb"),
            ["assets", index, name] => (index.parse().ok())
                .and_then(|index: usize| assets.get(index))
                .and_then(|asset| asset.content(name)),
            ["plants", name] => plants::content(name),
            _ => None,
        };
        (found.ok_or_else(not_found)?).map_err(|error| (500, error.to_string()))
    }
}

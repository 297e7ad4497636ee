//! Recipe files, in TOML.

use std::path::Path;

use seastack_files::recipe::{Reader, RecipeError, Value};

use super::{Preset, Recipe};
use crate::WorldError;

/// 16 MiB is far more than a recipe with names for every province needs.
const READER: Reader = Reader::new().max_bytes(16 << 20).labels(&["names"]);

impl Recipe {
    /// Reads a recipe file. Keys that it leaves out come from `preset`, or else from the preset
    /// that it names. Paths in it start from its own folder.
    pub fn read(path: &Path, preset: Option<Preset>) -> Result<Self, WorldError> {
        Self::of_keys(READER.read(path), path, preset)
    }

    /// [`read`](Self::read), for the text of a file at `path`.
    pub fn parse(text: &str, path: &Path, preset: Option<Preset>) -> Result<Self, WorldError> {
        Self::of_keys(READER.parse(text), path, preset)
    }

    fn of_keys(
        keys: Result<Value, RecipeError>,
        path: &Path,
        preset: Option<Preset>,
    ) -> Result<Self, WorldError> {
        let recipe = keys.and_then(|keys| {
            let mut recipe: Self = keys.to()?;
            recipe.compose_names();
            recipe.take_preset(preset.unwrap_or(recipe.preset), |key| {
                keys.get(key).is_some()
            });
            recipe.check().map_err(|error| keys.locate(error))?;
            Ok(recipe)
        });
        let mut recipe = recipe.map_err(|error| WorldError::of_keys(error.in_file(path)))?;
        for named in recipe.paths() {
            *named = path.with_file_name("").join(&named);
        }
        Ok(recipe)
    }
}

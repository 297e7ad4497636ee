//! The eroded land, kept so that a later run need not erode it again.
//!
//! A checkpoint is a line that names the format, the key of its inputs, the heights as
//! little-endian 32-bit floats, the cells of painted water, and the BLAKE3 hash of all that. One that is damaged, or has
//! another key or format, is not an error: the land is eroded again.

use std::fs::{self, File};
use std::path::Path;

use seastack_terrain::{Grid2, LandSettings, Relief};
use seastack_world_format::file;

use crate::folder::Folder;
use crate::pictures::LandPictures;
use crate::{RECIPE_VERSION, Recipe, WorldError};

const FORMAT: &[u8] = b"seastack eroded land 2\n";

/// The checkpoint that one recipe wants.
pub(crate) struct Checkpoint<'a> {
    land: &'a LandSettings,
    key: blake3::Hash,
}

impl<'a> Checkpoint<'a> {
    /// The key covers whole tables, so a key that is added to one cannot be forgotten here.
    pub fn new(recipe: &Recipe, land: &'a LandSettings, pictures: &LandPictures) -> Self {
        let mut recipe = recipe.clone();
        recipe.height.climate = recipe.is_designed().then(|| recipe.ages_climate());
        let keys = recipe.record();
        let inputs =
            serde_json::json!([RECIPE_VERSION, keys["seed"], keys["land"], keys["height"]]);
        let mut hasher = blake3::Hasher::new();
        hasher.update(inputs.to_string().as_bytes());
        for (_, picture) in pictures.files() {
            hasher.update(picture.cells());
        }
        let key = hasher.finalize();
        Self { land, key }
    }

    /// The land from `folder` or `cache`, or else from `erode`; afterwards both hold it.
    ///
    /// Of several runs that share a cache, one erodes while the others wait.
    pub fn reuse(
        &self,
        folder: Option<&Folder>,
        cache: Option<&Path>,
        erode: impl FnOnce() -> Result<Relief, WorldError>,
    ) -> Result<Relief, WorldError> {
        let shared = cache.map(|cache| cache.join(format!("land-{:.32}.bin", self.key.to_hex())));
        let _lock = shared.as_deref().map(lock).transpose()?;
        let cached = shared.as_deref().and_then(|path| self.read(path));
        let to_cache = shared.filter(|_| cached.is_none());
        let relief = cached
            .or_else(|| self.read(&folder?.path.join(file::ERODED_LAND)))
            .map_or_else(erode, Ok)?;

        if let Some(path) = to_cache {
            seastack_files::write(&path, &self.bytes(&relief)).map_err(WorldError::output)?;
        }
        if let Some(folder) = folder {
            folder.write(file::ERODED_LAND, &self.bytes(&relief))?;
        }
        Ok(relief)
    }

    fn bytes(&self, relief: &Relief) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.length());
        bytes.extend(FORMAT.iter().chain(self.key.as_bytes()));
        bytes.extend(
            relief
                .heights()
                .cells()
                .iter()
                .flat_map(|height| height.to_le_bytes()),
        );
        bytes.extend(
            relief
                .painted_water()
                .iter()
                .flat_map(|cell| cell.to_le_bytes()),
        );
        bytes.extend(blake3::hash(&bytes).as_bytes());
        bytes
    }

    /// The bytes of one with no painted water.
    fn length(&self) -> usize {
        let [columns, rows] = self.land.size.map(|side| side as usize);
        FORMAT.len() + 2 * blake3::OUT_LEN + size_of::<f32>() * columns * rows
    }

    fn read(&self, path: &Path) -> Option<Relief> {
        let bytes = seastack_files::read(path, 2 * self.length() as u64).ok()?;
        let (content, hash) = bytes.split_last_chunk::<{ blake3::OUT_LEN }>()?;
        let heights = content
            .strip_prefix(FORMAT)?
            .strip_prefix(self.key.as_bytes())?;
        if blake3::hash(content) != *hash {
            return None;
        }
        let [columns, rows] = self.land.size.map(|side| side as usize);
        let (heights, painted) = heights.as_chunks().0.split_at_checked(columns * rows)?;
        let heights = heights.iter().map(|&bits| f32::from_le_bytes(bits));
        let painted = painted.iter().map(|&bits| u32::from_le_bytes(bits));
        Relief::restore(
            Grid2::from_cells(self.land.size, heights.collect())?,
            painted.collect(),
            self.land,
        )
        .ok()
    }
}

/// Waits until no other run holds the checkpoint at `path`, and holds it until the file is dropped.
fn lock(path: &Path) -> Result<File, WorldError> {
    let cache = path.with_file_name("");
    let file = fs::create_dir_all(&cache).and_then(|()| File::create(path.with_extension("lock")));
    let file = file.map_err(|error| {
        let cache = cache.display();
        WorldError::write(
            format!("cannot keep a cache in {cache}: {error}; choose another folder"),
            error,
        )
    })?;
    // Where the file system has no locks, each run erodes for itself and writes the same bytes.
    let _ = file.lock();
    Ok(file)
}

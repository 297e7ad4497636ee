//! Noticing that a recipe, or a file that it names, was saved.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use seastack_files::folder_of;
use seastack_files::recipe::{Reader, Value};
use seastack_import::{Format, ReadOptions};

/// The time between looks. A file must also rest for this long, so that half a save is not built.
const PACE: Duration = Duration::from_millis(50);
/// That of a world's recipe, which is the largest.
const MAX_RECIPE_BYTES: u64 = 16 << 20;

/// A recipe and the files that it names, as they were at one moment.
///
/// Files are looked at by path, so an editor may replace one, and one may be missing at first.
pub struct Watch {
    files: Vec<(PathBuf, Stamp)>,
}

/// When a file was saved, and its length; `None` if there is none.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let file = path.metadata().ok().filter(|found| found.is_file())?;
    Some((file.modified().ok()?, file.len()))
}

impl Watch {
    /// Call it before a build, so that a save during the build is noticed too.
    pub fn new(recipe: &Path) -> Self {
        let mut watch = Self { files: Vec::new() };
        watch.add(recipe.into());
        if let Ok(keys) = Reader::new().max_bytes(MAX_RECIPE_BYTES).read(recipe) {
            watch.add_named(&keys, folder_of(recipe));
        }
        watch
    }

    fn add(&mut self, path: PathBuf) {
        let stamp = stamp(&path);
        self.files.push((path, stamp));
    }

    /// Any text may be a path, and one that is not never changes.
    fn add_named(&mut self, value: &Value, folder: &Path) {
        if let Some(inner) = value.items().or(value.entries()) {
            return inner.iter().for_each(|value| self.add_named(value, folder));
        }
        let Ok(text) = value.to::<String>() else {
            return;
        };
        let path = folder.join(text.replace('\\', "/"));
        self.add(path.clone());
        if Format::from_path(&path) == Some(Format::Gltf) {
            // Its geometry may be in another file.
            let model = ReadOptions::new().decode_textures(false).read(&path);
            (model.into_iter().flat_map(|model| model.links)).for_each(|link| self.add(link));
        }
    }

    /// Returns once a file has changed, and all have come to rest.
    pub fn wait(self) {
        let stamps = || Vec::from_iter(self.files.iter().map(|(path, _)| stamp(path)));
        let first = Vec::from_iter(self.files.iter().map(|file| file.1));
        let mut last = stamps();
        loop {
            std::thread::sleep(PACE);
            let now = stamps();
            if now != first && now == last {
                return;
            }
            last = now;
        }
    }
}

//! The folder of one sheet, which is claimed, written and then described.

use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use seastack_files::{Flush, Writer, check_not_input, check_replaceable, mark_of};
use serde_json::Value;

use crate::error::GroundError;

/// The description of a folder, which is written last.
const DESCRIPTION: &str = "terrain.json";

pub(crate) struct Folder {
    path: PathBuf,
    writer: Writer,
    /// The files that an earlier run left.
    earlier: Vec<String>,
    written: Mutex<Vec<String>>,
}

/// The description in `folder`, if a run has finished there.
pub(crate) fn description(folder: &Path) -> Option<Value> {
    let path = folder.join(DESCRIPTION);
    let about: Value = serde_json::from_slice(&fs::read(&path).ok()?).ok()?;
    (about["generator"] == "seastack terrain" && !mark_of(&path).exists()).then_some(about)
}

impl Folder {
    /// Fails if writing `names` into `path` would replace an input, or a file of somebody else's.
    pub fn check(path: &Path, names: &[&str], inputs: &[PathBuf]) -> Result<(), GroundError> {
        let is_own = description(path).is_some() || mark_of(&path.join(DESCRIPTION)).exists();
        for name in names.iter().chain(&[DESCRIPTION]) {
            check_not_input(&path.join(name), inputs).map_err(GroundError::output)?;
            check_replaceable(&path.join(name), |_| is_own).map_err(GroundError::output)?;
        }
        Ok(())
    }

    /// Marks the folder as unfinished.
    pub fn claim(path: &Path) -> Result<Self, GroundError> {
        let listed = description(path).and_then(|mut about| {
            serde_json::from_value::<Vec<String>>(about["files"].take()).ok()
        });
        let is_inside = |name: &String| {
            Path::new(name)
                .components()
                .all(|part| matches!(part, Component::Normal(_)))
        };
        let earlier = listed.into_iter().flatten().filter(is_inside).collect();
        let writer = Writer::new(path, Flush::Bytes).map_err(GroundError::output)?;
        writer
            .write(mark_of(Path::new(DESCRIPTION)), &[])
            .map_err(GroundError::output)?;
        Ok(Self {
            path: path.to_owned(),
            writer,
            earlier,
            written: Mutex::default(),
        })
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), GroundError> {
        self.writer
            .write(name, bytes)
            .map_err(GroundError::output)?;
        self.written
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(name.into());
        Ok(())
    }

    /// Removes what is left of an earlier run, and writes `about` with the list of files.
    pub fn finish(self, mut about: Value) -> Result<(), GroundError> {
        let mut written = self
            .written
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        written.sort();
        written.dedup();
        let remove = |path: PathBuf| match fs::remove_file(&path) {
            Err(error) if path.exists() => Err(GroundError::output(format!(
                "cannot remove {}: {error}",
                path.display()
            ))),
            _ => Ok(()),
        };
        for name in self.earlier.iter().filter(|name| !written.contains(name)) {
            remove(self.path.join(name))?;
        }
        about["generator"] = "seastack terrain".into();
        about["files"] = written.into();
        self.writer
            .write(DESCRIPTION, format!("{about:#}\n").as_bytes())
            .map_err(GroundError::output)?;
        remove(mark_of(&self.path.join(DESCRIPTION)))
    }
}

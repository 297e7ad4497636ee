//! What is kept about one scene: its record, its journal and its lock.
//!
//! ```text
//! .seastack/records/KEY.json           what was generated; it is committed with the scene
//! .seastack/local/KEY/journal/N.EXT    a scene that was replaced
//! .seastack/local/KEY/journal/N-origin how that one was generated, unless it was an edit
//! .seastack/local/KEY/kept/N.EXT       an edit that a revert replaced
//! ```
//!
//! The record and the scene cannot change in one step. So the record first lists the origins of
//! both the old scene and the new, and the one that matches the file is the truth.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::{Generator, Step, digest};
use crate::files::STATE_FOLDER;
use crate::files::{self, cannot_write};
use crate::{ErrorKind, SceneError, json};

/// Generated scenes that a journal holds. Edits are held for ever.
const JOURNAL_LENGTH: usize = 50;

/// How a scene came to be generated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Origin {
    /// The digests of the scene and of its recipe.
    pub scene: String,
    pub recipe: String,
    /// The digests of the prefabs and meshes that it was checked with, by path.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub needs: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    origins: Vec<Origin>,
}

/// The scene as it is on the disk.
#[derive(PartialEq)]
pub(super) struct Current {
    pub bytes: Vec<u8>,
    /// `None` if somebody made or edited it.
    pub origin: Option<Origin>,
}

/// The right to change one scene, which lasts until it is dropped or the process dies.
pub(super) struct Store<'a> {
    output: &'a Path,
    record: PathBuf,
    local: PathBuf,
    /// Starts the name of each file that this scene's generator writes, and of no other's.
    prefix: String,
    progress: &'a (dyn Fn(Step) + Sync),
    _lock: File,
}

/// A file name for the scene's state, and a short form of it.
fn keys(generator: &Generator) -> (String, String) {
    let short = blake3::hash(generator.file().as_bytes()).to_hex()[..8].to_owned();
    let name = generator.output.file_name().unwrap_or_default();
    (format!("{}-{short}", name.to_string_lossy()), short)
}

fn local_folder(generator: &Generator) -> PathBuf {
    let all = generator.root.join(STATE_FOLDER).join("local");
    all.join(keys(generator).0)
}

/// The numbered scenes in `folder`, oldest first.
fn numbered(folder: &Path) -> BTreeMap<u64, PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let number = |path: PathBuf| Some((path.file_stem()?.to_str()?.parse().ok()?, path));
    entries.filter_map(|entry| number(entry.path())).collect()
}

fn last_number(folder: &Path) -> u64 {
    numbered(folder).into_keys().next_back().unwrap_or(0)
}

fn origin_file(entry: &Path) -> PathBuf {
    let number = entry.file_stem().unwrap_or_default().to_string_lossy();
    entry.with_file_name(format!("{number}-origin"))
}

/// The origins in a record. One that a merge has mangled vouches for nothing.
fn read_origins(path: &Path) -> Result<Vec<Origin>, SceneError> {
    let bytes = files::read_if_there(path)?.unwrap_or_default();
    let text = seastack_files::json::relaxed(&seastack_files::decode(&bytes).text);
    let value: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
    json::check_version(&value["version"]).map_err(|why| ErrorKind::Usage.in_file(path, why))?;
    Ok(Record::deserialize(value).map_or(Vec::new(), |record| record.origins))
}

impl<'a> Store<'a> {
    /// Waits for other runs on the same scene, and clears up after any that died.
    pub fn lock(
        generator: &'a Generator,
        progress: &'a (dyn Fn(Step) + Sync),
    ) -> Result<Self, SceneError> {
        let local = local_folder(generator);
        let path = local.join("lock");
        let lock = fs::create_dir_all(&local).and_then(|()| File::create(&path));
        let lock = lock.map_err(cannot_write(&path))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            progress(Step::Wait);
        }
        lock.lock().map_err(cannot_write(&path))?;

        let (key, short) = keys(generator);
        let store = Self {
            output: &generator.output,
            record: (generator.root.join(STATE_FOLDER)).join(format!("records/{key}.json")),
            local,
            prefix: format!("{STATE_FOLDER}-{short}-"),
            progress,
            _lock: lock,
        };
        let (journal, kept) = (store.journal(), store.local.join("kept"));
        let [beside, records] = [store.output, &store.record].map(files::folder_of);
        for folder in [beside, records, &journal, &kept] {
            files::remove_prefixed(folder, &store.prefix);
            seastack_files::sweep(folder);
        }
        let ignore = store.local.with_file_name(".gitignore");
        if !ignore.exists() {
            files::replace(&ignore, b"*\n")?;
        }
        Ok(store)
    }

    /// The number of the newest entry in the journal of `generator`; 0 if there is none.
    pub fn newest_entry(generator: &Generator) -> u64 {
        last_number(&local_folder(generator).join("journal"))
    }

    fn journal(&self) -> PathBuf {
        self.local.join("journal")
    }

    /// Where the map of a failing check goes.
    pub fn map_path(&self, name: &str) -> PathBuf {
        self.local.join(format!("{name}.png"))
    }

    /// A path for a generator to write to. It is beside the scene, so that the paths in it lead
    /// to the same files, and no generator of an earlier run can know it.
    pub fn stage(&self, seed: u64) -> Result<Stage, SceneError> {
        let folder = files::folder_of(self.output);
        fs::create_dir_all(folder).map_err(cannot_write(folder))?;
        let now = SystemTime::now().duration_since(UNIX_EPOCH);
        let prefix = format!(
            "{}{:x}-{seed}-",
            self.prefix,
            now.unwrap_or_default().as_nanos()
        );
        let name = self.output.file_name().unwrap_or_default();
        let path = folder.join(format!("{prefix}{}", name.to_string_lossy()));
        Ok(Stage { path, prefix })
    }

    /// The scene, if there is one.
    pub fn current(&self) -> Result<Option<Current>, SceneError> {
        let origins = read_origins(&self.record)?;
        Ok(files::read_if_there(self.output)?.map(|bytes| {
            let digest = digest::of_scene(self.output, &bytes);
            let origin = origins.into_iter().find(|origin| origin.scene == digest);
            Current { bytes, origin }
        }))
    }

    /// Moves `old` to the journal, and puts `new` in its place.
    pub fn commit(&self, old: Option<&Current>, new: &Current) -> Result<(), SceneError> {
        if let Some(old) = old.filter(|old| old.bytes != new.bytes) {
            self.remember(old)?;
        }
        self.swap(old, new)
    }

    /// Adds `scene` to the journal, unless a run that died has done so already.
    pub fn remember(&self, scene: &Current) -> Result<(), SceneError> {
        let entries = numbered(&self.journal());
        let newest = entries
            .values()
            .next_back()
            .and_then(|path| files::read(path).ok());
        if newest.is_some_and(|bytes| bytes == scene.bytes) {
            return Ok(());
        }
        // Numbers run through the whole project, so that they tell which change was the last.
        let all = fs::read_dir(files::folder_of(&self.local))
            .into_iter()
            .flatten()
            .flatten();
        let last = all
            .map(|scene| last_number(&scene.path().join("journal")))
            .max();
        let entry = self.numbered_path(&self.journal(), last.unwrap_or(0));

        (self.progress)(Step::Journal);
        match &scene.origin {
            Some(origin) => self.write_origins(&origin_file(&entry), [origin])?,
            // A run that died may have left one under this number.
            None => drop(fs::remove_file(origin_file(&entry))),
        }
        (self.progress)(Step::Journal);
        files::replace(&entry, &scene.bytes)?;

        let generated = entries
            .values()
            .rev()
            .filter(|entry| origin_file(entry).exists());
        generated
            .skip(JOURNAL_LENGTH - 1)
            .try_for_each(|entry| self.forget(entry))
    }

    /// Puts back the newest scene in the journal that differs from the current one. Returns
    /// where the current one was copied to, if it was an edit.
    pub fn revert(&self) -> Result<Option<PathBuf>, SceneError> {
        let current = self.current()?;
        for entry in numbered(&self.journal()).values().rev() {
            let bytes =
                files::read(entry).map_err(|why| ErrorKind::Unreadable.in_file(entry, why))?;
            // Left by a run that died, just before its change or just after its revert.
            if current
                .as_ref()
                .is_some_and(|current| current.bytes == bytes)
            {
                self.forget(entry)?;
                continue;
            }
            let mut kept = None;
            if let Some(edit) = current.as_ref().filter(|current| current.origin.is_none()) {
                let folder = self.local.join("kept");
                let path = kept.insert(self.numbered_path(&folder, last_number(&folder)));
                (self.progress)(Step::Journal);
                files::replace(path, &edit.bytes)?;
            }
            let origin = read_origins(&origin_file(entry))?.pop();
            self.swap(current.as_ref(), &Current { bytes, origin })?;
            self.forget(entry)?;
            return Ok(kept);
        }
        Err(ErrorKind::Usage.in_file(self.output, "there is no earlier scene to revert to"))
    }

    fn swap(&self, old: Option<&Current>, new: &Current) -> Result<(), SceneError> {
        let old_origin = old.and_then(|old| old.origin.as_ref());
        (self.progress)(Step::Record);
        self.write_origins(&self.record, new.origin.iter().chain(old_origin))?;
        (self.progress)(Step::Replace);
        if old.is_none_or(|old| old.bytes != new.bytes) {
            files::replace(self.output, &new.bytes)?;
        }
        (self.progress)(Step::Record);
        // The longer record is true as well, so the change has succeeded whatever happens here.
        let _ = self.write_origins(&self.record, &new.origin);
        Ok(())
    }

    fn forget(&self, entry: &Path) -> Result<(), SceneError> {
        (self.progress)(Step::Journal);
        fs::remove_file(entry).map_err(cannot_write(entry))?;
        let _ = fs::remove_file(origin_file(entry));
        Ok(())
    }

    /// The path in `folder` of the number after `last`.
    fn numbered_path(&self, folder: &Path, last: u64) -> PathBuf {
        let path = folder.join(format!("{:06}", last.saturating_add(1)));
        path.with_extension(self.output.extension().unwrap_or_default())
    }

    fn write_origins<'o>(
        &self,
        path: &Path,
        origins: impl IntoIterator<Item = &'o Origin>,
    ) -> Result<(), SceneError> {
        let record = Record {
            version: json::VERSION,
            origins: origins.into_iter().cloned().collect(),
        };
        let text = serde_json::to_string_pretty(&record).expect("a record has only text keys");
        files::replace(path, format!("{text}\n").as_bytes())
    }
}

/// Where a generator writes. Dropping it removes the file, and any that were named after it.
pub(super) struct Stage {
    pub path: PathBuf,
    prefix: String,
}

impl Stage {
    /// Leaves `bytes` there alone, as they will be once they are the scene.
    pub fn keep_only(&self, bytes: &[u8]) -> Result<(), SceneError> {
        self.clear();
        fs::write(&self.path, bytes).map_err(cannot_write(&self.path))
    }

    fn clear(&self) {
        files::remove_prefixed(files::folder_of(&self.path), &self.prefix);
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        self.clear();
    }
}

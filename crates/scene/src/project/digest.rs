//! Digests of contents. Times never count, nor does anything that a checkout may change.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use blake3::Hasher;
use serde_json::{Map, Value, json};

use super::Generator;
use crate::files::STATE_FOLDER;
use crate::{ErrorKind, Scenario, SceneError, files, json};

/// What tools leave in a watched folder of their own accord.
const LITTER: [&str; 4] = [".git", "__pycache__", ".DS_Store", "Thumbs.db"];

/// The digest of a file; in text, a byte order mark and the kind of line ending do not count.
fn of_file(bytes: &[u8]) -> String {
    let mut hasher = Hasher::new();
    if bytes.contains(&0) {
        hasher.update(bytes);
    } else {
        let text = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            match line.strip_suffix(b"\r\n") {
                Some(line) => hasher.update(line).update(b"\n"),
                None => hasher.update(line),
            };
        }
    }
    hasher.finalize().to_string()
}

/// The digest of a scene; in JSON, spacing does not count either.
pub(super) fn of_scene(path: &Path, bytes: &[u8]) -> String {
    let is_json = files::extension(path) == "json";
    let canonical = is_json.then(|| json::canonical(bytes)).flatten();
    of_file(canonical.as_ref().map_or(bytes, String::as_bytes))
}

/// The digest of the scene at `path`, or nothing if it cannot be read.
pub(super) fn of_scene_at(path: &Path) -> String {
    files::read(path).map_or(String::new(), |bytes| of_scene(path, &bytes))
}

/// The digest of all that decides what `generator` writes, and whether that is accepted.
pub(super) fn of_recipe(
    generator: &Generator,
    seed: u64,
    inputs: &Map<String, Value>,
    checks: &[Scenario],
) -> Result<String, SceneError> {
    let mut watched = Watched {
        generator,
        digests: Map::new(),
        folders: BTreeSet::new(),
    };
    for written in &generator.entry.watch {
        let path = files::resolve(&generator.root, written);
        watched
            .add(&path, written.replace('\\', "/"))
            .map_err(|cause| {
                let advice = r#"restore it, or take it out of "watch""#;
                ErrorKind::Usage.error(format!(
                    "cannot read the watched {written:?}: {cause}; {advice}"
                ))
            })?;
    }
    let checks: Vec<_> = checks.iter().map(|check| &check.meaning).collect();
    let mut recipe = json!([
        generator.entry.command,
        seed,
        inputs,
        checks,
        watched.digests
    ]);
    recipe.sort_all_objects();
    Ok(blake3::hash(recipe.to_string().as_bytes()).to_string())
}

struct Watched<'a> {
    generator: &'a Generator,
    digests: Map<String, Value>,
    /// The real paths of the folders so far, so that a loop of links ends.
    folders: BTreeSet<PathBuf>,
}

impl Watched<'_> {
    fn add(&mut self, path: &Path, name: String) -> io::Result<()> {
        let real = files::real_path(path)?;
        if real == self.generator.output {
            return Ok(());
        }
        if !path.is_dir() {
            self.digests
                .insert(name, of_file(&files::read(path)?).into());
            return Ok(());
        }
        if !self.folders.insert(real) {
            return Ok(());
        }
        let entries = fs::read_dir(path)?.map(|entry| Ok(entry?.file_name()));
        for entry in entries.collect::<io::Result<BTreeSet<_>>>()? {
            let (path, entry) = (path.join(&entry), entry.to_string_lossy());
            let is_litter = entry.starts_with(STATE_FOLDER) || LITTER.contains(&&*entry);
            if !is_litter && (path.is_file() || path.is_dir()) {
                self.add(&path, format!("{name}/{entry}"))?;
            }
        }
        Ok(())
    }
}

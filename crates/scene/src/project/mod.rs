//! The project file, and the generators that it lists.

mod digest;
mod generate;
mod outcome;
mod store;

use std::path::{Path, PathBuf};

use seastack_files::suggestion;
use serde::Deserialize;
use serde_json::{Map, Value};

pub use self::outcome::{Generation, Options, Reversion, Status, Step};
use self::store::Store;
use crate::files::STATE_FOLDER;
use crate::json::{self, Members};
use crate::{ErrorKind, SceneError, files, process};

const FILE_NAME: &str = "project.json";

/// A folder with a `project.json`.
#[derive(Debug)]
pub struct Project {
    generators: Vec<Generator>,
}

/// A program that writes one scene, with the checks that the scene must pass.
#[derive(Debug)]
pub struct Generator {
    name: String,
    entry: Entry,
    /// The project's folder and the scene, as real paths.
    root: PathBuf,
    output: PathBuf,
}

/// Other keys are left alone, since the file may be an engine's.
#[derive(Deserialize)]
struct ProjectFile {
    scene_generators: Option<Members<Entry>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    command: Vec<String>,
    output: String,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    inputs: Map<String, Value>,
    #[serde(default)]
    watch: Vec<String>,
    /// Each is the path of a scenario, or a scenario itself.
    #[serde(default)]
    checks: Vec<Value>,
    timeout_seconds: Option<f64>,
}

impl Project {
    /// Opens the `project.json` that is in `folder`, or the nearest one above it.
    pub fn find(folder: &Path) -> Result<Self, SceneError> {
        let folder = real_path(folder)?;
        let Some(root) = folder.ancestors().find(|dir| dir.join(FILE_NAME).exists()) else {
            let advice = "write one, or name its folder with --project";
            let cause = format!("there is no {FILE_NAME} here or above; {advice}");
            return Err(ErrorKind::Usage.in_file(&folder, cause));
        };
        Self::open(root)
    }

    /// Opens the `project.json` that is in `folder`.
    pub fn open(folder: &Path) -> Result<Self, SceneError> {
        let names_file = folder.ends_with(FILE_NAME) && folder.is_file();
        let root = real_path(if names_file {
            files::folder_of(folder)
        } else {
            folder
        })?;
        let path = root.join(FILE_NAME);
        let fault = |cause: String| ErrorKind::Usage.in_file(&path, cause);
        let bytes = files::read(&path).map_err(|cause| fault(cause.to_string()))?;
        let file: ProjectFile = json::parse(&bytes).map_err(fault)?;

        let mut generators: Vec<Generator> = Vec::new();
        for (name, entry) in file.scene_generators.map_or(Vec::new(), |listed| listed.0) {
            let fault = |cause: String| fault(format!("generator {name:?}: {cause}"));
            process::validate(&entry.command, entry.timeout_seconds).map_err(fault)?;
            let output = output_path(&root, &entry.output).map_err(fault)?;
            if let Some(other) = generators.iter().find(|other| other.output == output) {
                return Err(fault(format!(
                    "{:?} has the same output; give each its own",
                    other.name
                )));
            }
            let root = root.clone();
            generators.push(Generator {
                name,
                entry,
                root,
                output,
            });
        }
        if generators.is_empty() {
            return Err(fault(
                r#"it lists no generators; add "scene_generators""#.into(),
            ));
        }
        Ok(Self { generators })
    }

    /// Every generator, in the order of the file. There is at least one.
    pub fn generators(&self) -> &[Generator] {
        &self.generators
    }

    /// The generator called `name`.
    pub fn generator(&self, name: &str) -> Result<&Generator, SceneError> {
        let found = self.generators.iter().find(|known| known.name == name);
        found.ok_or_else(|| {
            let names: Vec<_> = self.generators.iter().map(Generator::name).collect();
            let (all, hint) = (names.join(", "), suggestion(name, names));
            ErrorKind::Usage.error(format!(
                "{FILE_NAME} has no generator {name:?}, only {all}{hint}"
            ))
        })
    }

    /// The generator whose scene was replaced last, and so has the newest change to revert.
    pub fn last_changed(&self) -> &Generator {
        let newest = |generator: &&Generator| Store::newest_entry(generator);
        let found = self.generators.iter().rev().max_by_key(newest);
        found.unwrap_or(&self.generators[0])
    }
}

impl Generator {
    /// Its key in the project file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The scene's path from the project's folder, with forward slashes.
    fn file(&self) -> String {
        files::relative(&self.root, &self.output)
    }

    /// Puts back the scene that the last change replaced. Each call goes one further back.
    ///
    /// A copy is kept of the scene that this replaces, in case it had been edited.
    pub fn revert(&self, options: &Options) -> Result<Reversion, SceneError> {
        let kept = Store::lock(self, options.progress)?.revert()?;
        Ok(Reversion {
            generator: self.name.clone(),
            file: self.file(),
            kept: kept.map(|path| files::relative(&self.root, &path)),
        })
    }
}

fn real_path(folder: &Path) -> Result<PathBuf, SceneError> {
    files::real_path(&Path::new(".").join(folder))
        .map_err(|cause| ErrorKind::Usage.in_file(folder, cause))
}

/// Where the output really is, once links are followed.
fn output_path(root: &Path, written: &str) -> Result<PathBuf, String> {
    let refuse = |why: &str| format!("its output {written:?} {why}; choose a file in the project");
    let path = files::real_path(&files::resolve(root, written));
    let path = path.map_err(|cause| refuse(&format!("cannot be followed ({cause})")))?;
    let has_drive = written.get(1..2) == Some(":") && !Path::new(written).is_absolute();
    if has_drive || !path.starts_with(root) {
        Err(refuse("is outside the project"))
    } else if path == root.join(FILE_NAME) || path.starts_with(root.join(STATE_FOLDER)) {
        Err(refuse("is one of Seastack's own files"))
    } else if path.is_dir() || written.ends_with(['/', '\\']) {
        Err(refuse("is a folder"))
    } else {
        Ok(path)
    }
}

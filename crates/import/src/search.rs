//! Finding the models in a folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use seastack_files::{check_finished, marked_by};

use crate::Format;

/// Extensions of models in formats that we do not read.
const FOREIGN_EXTENSIONS: [&str; 22] = [
    "3dm", "3ds", "3mf", "abc", "amf", "blend", "c4d", "dae", "drc", "lwo", "ma", "max", "mb",
    "off", "skp", "step", "stp", "usd", "usda", "usdc", "usdz", "x3d",
];

/// What [`find_models`] came upon.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Found {
    /// A file to read, or one that a stopped build had yet to write.
    Model,
    /// A model in a format that is not read, with what to tell the user.
    Foreign(String),
    /// A folder that could not be listed, with the cause.
    Unlisted(String),
}

/// The models in `folder` and below it, by name. Hidden files, and the folders `skipped`, are
/// passed over, and no folder is entered twice.
pub fn find_models(folder: &Path, skipped: &[&Path]) -> Vec<(PathBuf, Found)> {
    let mut seen = BTreeSet::from_iter(skipped.iter().filter_map(|one| one.canonicalize().ok()));
    let mut found = Vec::new();
    walk(folder, &mut seen, &mut found);
    found
}

fn walk(folder: &Path, seen: &mut BTreeSet<PathBuf>, found: &mut Vec<(PathBuf, Found)>) {
    if !seen.insert(folder.canonicalize().unwrap_or_else(|_| folder.to_owned())) {
        return;
    }
    let listed = fs::read_dir(folder).and_then(|listing| {
        let model_of = |path: PathBuf| marked_by(&path).unwrap_or(path);
        let paths = listing.map(|item| Ok(model_of(item?.path())));
        paths.collect::<Result<BTreeSet<_>, _>>()
    });
    let paths = listed.unwrap_or_else(|error| {
        let cause = format!("cannot list the folder: {error}");
        found.push((folder.to_owned(), Found::Unlisted(cause)));
        BTreeSet::new()
    });
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let extension = path.extension().unwrap_or_default();
        let extension = extension.to_string_lossy().to_lowercase();
        // The tiles of a region have one mark between them.
        let is_unfinished = || name.starts_with("tileset.") && check_finished(&path).is_err();
        // Opening a pipe would wait for ever. A link to nothing is opened, and so reported.
        if name.starts_with('.') || (path.exists() && !path.is_file() && !path.is_dir()) {
            continue;
        } else if path.is_dir() {
            walk(&path, seen, found);
        } else if Format::from_path(&path).is_some() || extension == "vrm" || is_unfinished() {
            found.push((path, Found::Model));
        } else if FOREIGN_EXTENSIONS.contains(&extension.as_str()) {
            let advice = format!(".{extension} files are not read; export it as glTF");
            found.push((path, Found::Foreign(advice)));
        }
    }
}

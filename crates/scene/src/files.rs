//! Reading and writing whole files, and paths as people write them.

use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

pub(crate) use seastack_files::folder_of;
use seastack_files::{Flush, Writer};

use crate::{ErrorKind, SceneError};

/// The folder of a project's records. Also the start of the name of every temporary file.
pub(crate) const STATE_FOLDER: &str = ".seastack";
/// The largest file that is read: 1 GiB.
pub(crate) const MAX_BYTES: u64 = 1 << 30;

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    seastack_files::read(path, MAX_BYTES)
}

/// [`read`], with `None` for a file that is not there.
pub(crate) fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>, SceneError> {
    match read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(ErrorKind::Unreadable.in_file(path, error)),
    }
}

/// Names the file in an error of writing.
pub(crate) fn cannot_write(path: &Path) -> impl FnOnce(io::Error) -> SceneError {
    move |cause| ErrorKind::Write.error(format!("cannot write {}: {cause}", path.display()))
}

/// Replaces `path` in one step. Files that are written in order survive a power cut in that order.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<(), SceneError> {
    let name = path.file_name().unwrap_or_default();
    let writer = Writer::new(folder_of(path), Flush::BytesAndName);
    let written = writer.and_then(|writer| writer.write(name, bytes));
    written.map_err(|error| ErrorKind::Write.error(error))
}

/// Removes what is in `folder` under a name that starts with `prefix`, as far as it can.
pub(crate) fn remove_prefixed(folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(prefix) {
            let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
    }
}

/// The extension in lower case; empty if there is none.
pub(crate) fn extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_ascii_lowercase()
}

/// A path from a file, which may have been typed on Windows, as seen from `folder`.
pub(crate) fn resolve(folder: &Path, written: &str) -> PathBuf {
    folder.join(written.replace('\\', "/"))
}

/// The absolute path with no links or dots, whether or not its last steps exist yet.
pub(crate) fn real_path(path: &Path) -> io::Result<PathBuf> {
    let mut real = PathBuf::new();
    for component in std::path::absolute(path)?.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => drop(real.pop()),
            _ => real.push(component),
        }
        if real.is_symlink() {
            real = real.canonicalize()?;
        }
    }
    Ok(real)
}

/// `path` as seen from `root`, with forward slashes on every system.
pub(crate) fn relative(root: &Path, path: &Path) -> String {
    let path = path.strip_prefix(root).unwrap_or(path);
    path.to_string_lossy().replace('\\', "/")
}

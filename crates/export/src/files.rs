//! Files that are written whole or not at all.

use std::path::{Path, PathBuf};

use seastack_files::{WriteError, check_replaceable, is_ours};

use crate::ExportError;

/// Writes `bytes` under a temporary name, then renames that to `path`. Makes the folder if need
/// be. After a failure, an earlier file at `path` is as it was.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), ExportError> {
    seastack_files::write(path, bytes).map_err(refused)
}

/// Writes several files into `dir`, which is made if need be. A name may hold subfolders.
///
/// No file takes its name until all are on the disk, so a full disk or a refused name leaves the
/// files of an earlier run whole. A kill between the renames leaves `NAME.unfinished` beside each.
pub fn write_files(
    dir: &Path,
    files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
) -> Result<(), ExportError> {
    seastack_files::write_set(dir, files, &[]).map_err(refused)?;
    Ok(())
}

/// Writes an OBJ, which is the last of `files`. The caller chose its name, but not the others.
pub(crate) fn write_obj_set(dir: &Path, files: &[(PathBuf, Vec<u8>)]) -> Result<(), ExportError> {
    let companions = || files.iter().rev().skip(1).map(|(name, _)| name);
    // A picture does not say who wrote it, but the library that we wrote with it names it.
    let library = companions().find(|name| extension(name) == "mtl");
    let library = library.map(|name| dir.join(name)).filter(|at| is_ours(at));
    let earlier = library.and_then(|path| std::fs::read_to_string(path).ok());
    for name in companions() {
        let mut words = earlier.iter().flat_map(|text| text.split_whitespace());
        let is_own = |path: &Path| is_ours(path) || words.any(|word| name == word);
        check_replaceable(&dir.join(name), is_own).map_err(refused)?;
    }
    write_files(dir, files)
}

fn refused(WriteError { path, cause, .. }: WriteError) -> ExportError {
    ExportError::Io { path, cause }
}

/// The extension of `path` in lower case; empty if it has none.
pub(crate) fn extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_ascii_lowercase()
}

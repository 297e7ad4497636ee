//! Files that are written whole or not at all.

use std::path::Path;

use seastack_files::WriteError;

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

fn refused(WriteError { path, cause, .. }: WriteError) -> ExportError {
    ExportError::Io { path, cause }
}

/// The extension of `path` in lower case; empty if it has none.
pub(crate) fn extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_ascii_lowercase()
}

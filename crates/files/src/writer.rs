//! Files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::temporary::Names;

/// Why a file could not be written.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}", path.display())]
#[non_exhaustive]
pub struct WriteError {
    /// The file or folder.
    pub path: PathBuf,
    /// What the system said.
    #[source]
    pub cause: io::Error,
}

pub(crate) fn failed_at(path: &Path) -> impl FnOnce(io::Error) -> WriteError {
    move |cause| WriteError {
        path: path.to_owned(),
        cause,
    }
}

/// What is on the disk when a write returns, and so survives a power cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Flush {
    /// Perhaps nothing: for many files that are quick to make again.
    Nothing,
    /// The bytes, so the file is the old one or the new one.
    Bytes,
    /// The new name too, so files that are written in order survive in that order.
    BytesAndName,
}

/// Writes `bytes` under a temporary name, then renames that to `path`. Makes the folder if need
/// be. After a failure, an earlier file at `path` is as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    let written = Target::find(path).and_then(|target| match target.is_stream() {
        true => fs::write(path, bytes),
        false => {
            let writer = Writer::open(folder_of(&target.path), Flush::Bytes)?;
            writer.stage(target, bytes)?.commit()
        }
    });
    written.map_err(failed_at(path))
}

/// The folder that holds `path`; `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|dir| !dir.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// Writes many files as [`write()`] does, into one folder and those below it, from any threads.
pub struct Writer {
    folder: PathBuf,
    names: Names,
    flush: Flush,
}

impl Writer {
    /// Makes `folder` if need be, and clears it of the temporary files of runs that died.
    pub fn new(folder: &Path, flush: Flush) -> Result<Self, WriteError> {
        Self::open(folder, flush).map_err(failed_at(folder))
    }

    fn open(folder: &Path, flush: Flush) -> io::Result<Self> {
        let is_here = folder.as_os_str().is_empty();
        let real = if is_here { Path::new(".") } else { folder };
        make_folder(real)?;
        Ok(Self {
            folder: folder.to_owned(),
            names: Names::claim(real)?,
            flush,
        })
    }

    /// Writes the file `name`, which may hold subfolders.
    pub fn write(&self, name: impl AsRef<Path>, bytes: &[u8]) -> Result<(), WriteError> {
        let path = self.folder.join(name);
        let written = Target::find(&path).and_then(|target| self.stage(target, bytes)?.commit());
        written.map_err(failed_at(&path))
    }

    pub(crate) fn stage<'a>(&self, target: Target, bytes: &'a [u8]) -> io::Result<Staged<'a>> {
        let staged = Staged {
            temporary: self.names.next(),
            target,
            bytes,
            flush: self.flush,
        };
        let mut file = File::create_new(&staged.temporary)?;
        match &staged.target.earlier {
            Some(earlier) => file.set_permissions(earlier.permissions())?,
            None => make_folder(folder_of(&staged.target.path))?,
        }
        file.write_all(bytes)?;
        if self.flush >= Flush::Bytes {
            file.sync_all()?;
        }
        Ok(staged)
    }
}

fn make_folder(dir: &Path) -> io::Result<()> {
    match dir
        .ancestors()
        .find_map(|at| Some((at, at.metadata().ok()?)))
    {
        Some((file, found)) if !found.is_dir() => Err(io::Error::new(
            ErrorKind::NotADirectory,
            format!("{} is a file; choose another folder", file.display()),
        )),
        Some((found, _)) if found == dir => Ok(()),
        _ => fs::create_dir_all(dir),
    }
}

/// Puts the names in `folder` on the disk. Windows and some network drives cannot.
pub(crate) fn flush_names(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Where a file goes, and what is there.
pub(crate) struct Target {
    path: PathBuf,
    earlier: Option<fs::Metadata>,
}

impl Target {
    pub fn find(path: &Path) -> io::Result<Self> {
        let earlier = fs::metadata(path).ok();
        if earlier.as_ref().is_some_and(fs::Metadata::is_dir) {
            let cause = "it is a folder; choose another name";
            return Err(io::Error::new(ErrorKind::IsADirectory, cause));
        }
        // A link stays a link: the file that it points to is replaced.
        let real = earlier.as_ref().and_then(|_| fs::canonicalize(path).ok());
        let path = real.unwrap_or_else(|| path.to_owned());
        Ok(Self { path, earlier })
    }

    /// Whether it is a pipe or a device, which a rename would destroy.
    fn is_stream(&self) -> bool {
        self.earlier.as_ref().is_some_and(|found| !found.is_file())
    }
}

/// Bytes that are ready to take their name. Dropping them leaves nothing behind.
pub(crate) struct Staged<'a> {
    temporary: PathBuf,
    target: Target,
    bytes: &'a [u8],
    flush: Flush,
}

impl Staged<'_> {
    pub fn commit(mut self) -> io::Result<()> {
        let (path, folder) = (&self.target.path, folder_of(&self.target.path));
        if self.target.is_stream() {
            return fs::write(path, self.bytes);
        }
        match fs::rename(&self.temporary, path) {
            Ok(()) => self.temporary.clear(),
            // A link or a subfolder leads to another disk.
            Err(error)
                if error.kind() == ErrorKind::CrossesDevices
                    && folder != folder_of(&self.temporary) =>
            {
                let beside = Writer::open(folder, self.flush)?;
                beside.stage(Target::find(path)?, self.bytes)?.commit()?;
            }
            Err(error) => return Err(error),
        }
        if self.flush >= Flush::BytesAndName {
            flush_names(folder);
        }
        Ok(())
    }
}

impl Drop for Staged<'_> {
    fn drop(&mut self) {
        if !self.temporary.as_os_str().is_empty() {
            let _ = fs::remove_file(&self.temporary);
        }
    }
}

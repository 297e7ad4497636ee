//! Several files that are one build.
//!
//! They cannot all take their names in one step. So from before the first rename until after the
//! last, an empty file `NAME.unfinished` stands beside each.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::origin::is_ours;
use crate::temporary::Lock;
use crate::writer::{Flush, Target, WriteError, Writer, failed_at, flush_names};

/// The lock that builds in one folder take turns with, while they rename.
const TURN: u64 = 0;
const MARK: &str = "unfinished";

/// The files of an earlier build that a new one lacks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leftovers {
    /// Those that Seastack wrote, which are gone.
    pub removed: Vec<PathBuf>,
    /// The others. They are still there, and the user should be told.
    pub kept: Vec<PathBuf>,
}

/// A file is of a build that was stopped, or that is being written.
#[derive(Debug, thiserror::Error)]
#[error(
    "its build is unfinished, so its files may be a mix of two; build it again, or remove {}",
    mark.display()
)]
pub struct Unfinished {
    mark: PathBuf,
}

/// Fails if the file at `path` is of a set that [`write_set`] did not finish.
pub fn check_finished(path: &Path) -> Result<(), Unfinished> {
    match mark_of(path) {
        mark if is_mark(&mark) => Err(Unfinished { mark }),
        _ => Ok(()),
    }
}

/// The file that `path` marks as unfinished, if it is such a mark.
pub fn marked_by(path: &Path) -> Option<PathBuf> {
    (path.extension()? == MARK && is_mark(path)).then(|| path.with_extension(""))
}

/// The empty file that stands beside `path` for as long as its build is unfinished.
pub fn mark_of(path: &Path) -> PathBuf {
    path.with_added_extension(MARK)
}

/// A file of that name with something in it is the user's own.
fn is_mark(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() == 0)
}

/// Writes `files` into `folder`, which is made if need be, as one build. A name may hold subfolders.
///
/// No file takes its name until all are on the disk, so a full disk or a refused name leaves an
/// earlier build whole. After a kill, the files are all old, all new, or all fail
/// [`check_finished`]. Any number of runs may write sets into one folder at once.
///
/// `earlier` names every file that another build of this set could have, such as `rock.lod7.glb`.
/// Those that are not in `files` are removed, if [`is_ours`] holds.
pub fn write_set(
    folder: &Path,
    files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
    earlier: &[String],
) -> Result<Leftovers, WriteError> {
    let writer = Writer::new(folder, Flush::Bytes)?;
    let paths = Vec::from_iter(files.iter().map(|(name, _)| folder.join(name)));
    let mut staged = Vec::with_capacity(files.len());
    for (path, (_, bytes)) in paths.iter().zip(files) {
        let file = Target::find(path).and_then(|target| writer.stage(target, bytes.as_ref()));
        staged.push(file.map_err(failed_at(path))?);
    }

    let _turn = Lock::wait(folder, TURN).map_err(failed_at(folder))?;
    let lacking = earlier.iter().map(|name| folder.join(name));
    let lacking = Vec::from_iter(lacking.filter(|path| !paths.contains(path)));
    let present = lacking.iter().filter(|path| path.exists()).cloned();
    let (removed, kept): (Vec<_>, _) = present.partition(|path| is_ours(path));
    // One change is a single step already.
    if paths.len() + removed.len() > 1 {
        for mark in paths.iter().chain(&removed).map(|path| mark_of(path)) {
            let mut options = File::options();
            let made = options.append(true).create(true).open(&mark);
            made.map_err(failed_at(&mark))?;
        }
        flush_names(folder);
    }
    for (path, file) in paths.iter().zip(staged) {
        file.commit().map_err(failed_at(path))?;
    }
    let marks = lacking.iter().chain(&paths).map(|path| mark_of(path));
    for path in removed
        .iter()
        .cloned()
        .chain(marks.filter(|mark| is_mark(mark)))
    {
        fs::remove_file(&path).map_err(failed_at(&path))?;
    }
    Ok(Leftovers { removed, kept })
}

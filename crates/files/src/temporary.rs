//! Temporary files, and telling those of a run that died from those of one that lives.
//!
//! A run holds a lock on `.seastack-ID.tmp` while it writes `.seastack-ID.N.tmp`. The system drops
//! the lock when the run dies, however that happens.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

const PREFIX: &str = ".seastack-";
const SUFFIX: &str = ".tmp";
/// An id is 64 bits, in hexadecimal.
const ID_DIGITS: usize = 16;

/// A locked file, which is removed when this is dropped.
pub(crate) struct Lock {
    file: File,
    path: PathBuf,
}

impl Lock {
    fn open(folder: &Path, id: u64) -> io::Result<(File, PathBuf)> {
        let path = folder.join(format!("{PREFIX}{id:0ID_DIGITS$x}{SUFFIX}"));
        let mut options = File::options();
        let options = options.write(true).create(true).truncate(false);
        Ok((options.open(&path)?, path))
    }

    /// Waits for the lock `id` of `folder`. A file system that has no locks is used without one.
    pub fn wait(folder: &Path, id: u64) -> io::Result<Self> {
        loop {
            let (file, path) = Self::open(folder, id)?;
            if file.lock().is_err() || Self::is_current(&file, &path) {
                return Ok(Self { file, path });
            }
        }
    }

    fn if_free(folder: &Path, id: u64) -> Option<Self> {
        let (file, path) = Self::open(folder, id).ok()?;
        (file.try_lock().is_ok() && Self::is_current(&file, &path)).then(|| Self { file, path })
    }

    /// Whether `file` was not removed by its last holder while we were opening it or waiting.
    fn is_current(file: &File, path: &Path) -> bool {
        file.metadata().is_ok_and(|found| found.len() == 0) && path.exists()
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Its length tells those who wait that it is gone, even if its name is taken again.
        if fs::remove_file(&self.path).is_ok() {
            let _ = self.file.set_len(1);
        }
    }
}

/// Names for temporary files in one folder, which [`sweep`] leaves alone until this is dropped.
pub(crate) struct Names {
    lock: Lock,
    count: AtomicU64,
}

impl Names {
    pub fn claim(folder: &Path) -> io::Result<Self> {
        sweep(folder);
        let lock = Lock::wait(folder, RandomState::new().hash_one(std::process::id()))?;
        let count = AtomicU64::new(0);
        Ok(Self { lock, count })
    }

    pub fn next(&self) -> PathBuf {
        let number = self.count.fetch_add(1, Ordering::Relaxed);
        self.lock.path.with_extension(format!("{number}{SUFFIX}"))
    }
}

/// Removes from `folder` the temporary files of runs that died. Every write does this first.
pub fn sweep(folder: &Path) {
    /// A folder with more entries is swept once by a process, so that filling it takes linear time.
    const CROWD: usize = 1000;
    static CROWDED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let crowded = || CROWDED.lock().unwrap_or_else(PoisonError::into_inner);
    if crowded().contains(folder) {
        return;
    }
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for (index, entry) in entries.enumerate() {
        if index == CROWD {
            crowded().insert(folder.to_owned());
        }
        let name = entry.file_name();
        let Some(rest) = name.to_str().and_then(|name| name.strip_prefix(PREFIX)) else {
            continue;
        };
        match id_in(rest).and_then(|id| Lock::if_free(folder, id)) {
            Some(lock) if lock.path == entry.path() => {}
            None if !is_of_first_release(rest) => {}
            _ => drop(fs::remove_file(entry.path())),
        }
    }
}

fn id_in(rest: &str) -> Option<u64> {
    let id = rest.strip_suffix(SUFFIX)?.split('.').next()?;
    u64::from_str_radix(id, 16)
        .ok()
        .filter(|_| id.len() == ID_DIGITS)
}

/// Release 0.1.0 ended a name with six random letters and digits. A word is somebody's own.
fn is_of_first_release(rest: &str) -> bool {
    rest.len() == 6
        && rest.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && !rest.bytes().all(|byte| byte.is_ascii_lowercase())
}

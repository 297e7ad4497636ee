//! Opening files, and finding those that a model links to without leaving the allowed folders.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use crate::error::within;
use crate::{Cause, limits};

/// The longest path that common systems open, in bytes.
const MAX_PATH_BYTES: usize = 4096;

/// A file up to this size is loaded in a few hundredths of a second, so its header can wait.
const LARGE_FILE_BYTES: u64 = 64 << 20;
/// What is read of a larger file to find its header.
const HEAD_BYTES: u64 = 1 << 20;

/// Reads a file or a pipe, and refuses one of more than `limit` bytes.
pub(crate) fn read_whole(path: &Path, limit: u64) -> Result<Vec<u8>, Cause> {
    read_checked(path, limit, |_, _| Ok(()))
}

/// [`read_whole`], unless `check` refuses a large file by its first bytes and its size.
pub(crate) fn read_checked(
    path: &Path,
    limit: u64,
    check: impl Fn(&[u8], u64) -> Result<(), Cause>,
) -> Result<Vec<u8>, Cause> {
    let file = fs::File::open(path).map_err(Cause::Io)?;
    let size = file.metadata().map_err(Cause::Io)?.len();
    within(size, limit, "bytes")?;
    let mut bytes = Vec::new();
    if size > LARGE_FILE_BYTES {
        let head = (&file).take(HEAD_BYTES).read_to_end(&mut bytes);
        check(&bytes[..head.map_err(Cause::Io)?], size)?;
    }
    let reserved = bytes.try_reserve_exact(size as usize - bytes.len());
    reserved.map_err(|_| Cause::Io(io::ErrorKind::OutOfMemory.into()))?;
    let rest = file.take(limit + 1).read_to_end(&mut bytes);
    rest.map_err(Cause::Io)?;
    within(bytes.len() as u64, limit, "bytes")?;
    Ok(bytes)
}

/// A linked file that may be opened.
pub(crate) struct Found {
    pub path: PathBuf,
    pub bytes: u64,
    /// The name on the disk, if the link spells it in another letter case.
    pub other_case: Option<String>,
}

/// Why a linked file is not opened.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Miss {
    #[error("is missing; put it where the model expects it")]
    Missing,
    #[error("lies outside the allowed folders; name its folder with --allow")]
    Outside,
    #[error("is an address, and nothing is read from the network; save it beside the model")]
    Remote,
    #[error("cannot be found from bytes alone; read the model from its path")]
    NoFolder,
    #[error("is past the limit of {} linked files", limits::LINKED_FILES)]
    TooMany,
}

/// The folder of a model, and the folders that its links may lead into.
pub(crate) struct Folder {
    own: Option<PathBuf>,
    allowed: Vec<PathBuf>,
    /// The names in each folder that was searched, under their lower-case form.
    listings: RefCell<BTreeMap<PathBuf, BTreeMap<String, Vec<String>>>>,
    searches: Cell<u64>,
    /// The real path of each linked file that was found.
    pub found: RefCell<BTreeSet<PathBuf>>,
}

impl Folder {
    pub fn new(model: Option<&Path>, allowed: &[PathBuf]) -> Self {
        let real = |folder: &Path| Path::new(".").join(folder).canonicalize().ok();
        let own = model.and_then(Path::parent).and_then(real);
        let allowed = allowed.iter().filter_map(|folder| real(folder));
        Self {
            allowed: allowed.chain(own.clone()).collect(),
            own,
            listings: RefCell::default(),
            searches: Cell::new(0),
            found: RefCell::default(),
        }
    }

    /// The first of `names` that is found, or why the first of all was not.
    pub fn find_any(&self, names: &[&str]) -> Result<Found, Miss> {
        self.searches.set(self.searches.get() + 1);
        if self.searches.get() > limits::LINKED_FILES {
            return Err(Miss::TooMany);
        }
        let mut results = names.iter().map(|name| self.find(name));
        let first = results.next().unwrap_or(Err(Miss::Missing));
        first.or_else(|miss| results.find_map(Result::ok).ok_or(miss))
    }

    fn find(&self, name: &str) -> Result<Found, Miss> {
        let name = name.replace('\\', "/");
        if name.contains("://") || name.starts_with("//") {
            return Err(Miss::Remote);
        }
        let mut path = self.own.clone().ok_or(Miss::NoFolder)?;
        if name.len() > MAX_PATH_BYTES {
            return Err(Miss::Missing);
        }
        // Judged by its text first, so that a link learns nothing of what lies outside.
        let has_drive = name.get(1..3) == Some(":/") && !Path::new(&name).is_absolute();
        if has_drive || !self.allows(&without_dots(&path.join(&name))) {
            return Err(Miss::Outside);
        }

        let mut spelt = PathBuf::new();
        let mut differs = false;
        for component in Path::new(&name).components() {
            let mut step = component.as_os_str().to_string_lossy().into_owned();
            if let Some(real) = self.other_spelling(&path, &step) {
                (step, differs) = (real, true);
            }
            path = without_dots(&path.join(&step));
            spelt.push(step);
        }
        let path = path.canonicalize().map_err(|_| Miss::Missing)?;
        if !self.allows(&path) {
            return Err(Miss::Outside);
        }
        self.found.borrow_mut().insert(path.clone());
        let file = fs::metadata(&path).ok().filter(fs::Metadata::is_file);
        Ok(Found {
            bytes: file.ok_or(Miss::Missing)?.len(),
            other_case: differs.then(|| spelt.to_string_lossy().replace('\\', "/")),
            path,
        })
    }

    fn allows(&self, path: &Path) -> bool {
        self.allowed.iter().any(|folder| path.starts_with(folder))
    }

    /// How `folder` spells `name`, if it has it in another letter case only. The listing decides,
    /// since some systems would open either spelling.
    fn other_spelling(&self, folder: &Path, name: &str) -> Option<String> {
        if !self.allows(folder) {
            return None;
        }
        let mut listings = self.listings.borrow_mut();
        let listing = listings.entry(folder.to_owned()).or_insert_with(|| {
            let mut listing = BTreeMap::<_, Vec<_>>::new();
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let name = entry.file_name().to_string_lossy().into_owned();
                listing.entry(name.to_lowercase()).or_default().push(name);
            }
            listing
        });
        let spellings = listing.get(&name.to_lowercase())?;
        let is_exact = spellings.iter().any(|spelling| spelling == name);
        spellings.iter().min().filter(|_| !is_exact).cloned()
    }
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => drop(plain.pop()),
            _ => plain.push(component),
        }
    }
    plain
}

/// The last step of a link. Exporters often write the path on the artist's own machine.
pub(crate) fn file_name(link: &str) -> &str {
    link.rsplit(['/', '\\']).next().unwrap_or(link)
}

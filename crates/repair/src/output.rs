//! Writing a model and the files that it links to, over nothing that is the user's.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use seastack_files::{check_not_input, check_replaceable, folder_of, is_ours, write_set};

use crate::FixError;

/// A copy bears no mark of who wrote it. So this file lists the hash of each that is written into
/// its folder, and a later run may replace those.
const LEDGER: &str = ".seastack-fix";

/// Files under their paths from the model's folder. The model is last.
pub(crate) type Files = Vec<(PathBuf, Vec<u8>)>;

/// The hash of each file that this run has written.
#[derive(Debug, Default)]
pub(crate) struct Written(Mutex<BTreeMap<PathBuf, blake3::Hash>>);

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, FixError> {
    fs::read(path).map_err(|cause| FixError::Io {
        path: path.into(),
        cause,
    })
}

/// The way from the real path `folder` to the real path `file`.
pub(crate) fn relative(folder: &Path, file: &Path) -> PathBuf {
    let shared = folder.iter().zip(file).take_while(|(a, b)| a == b).count();
    let up = folder.iter().skip(shared).map(|_| "..".as_ref());
    up.chain(file.iter().skip(shared)).collect()
}

/// `name` from `folder`, with the steps up taken. The folder may not be there yet.
fn joined(folder: &Path, name: &Path) -> PathBuf {
    let mut path = folder.to_owned();
    for step in name {
        if !(step == ".." && path.file_name().is_some() && path.pop()) {
            path.push(step);
        }
    }
    path
}

impl Written {
    /// Writes `files` into `folder`, unless one would replace any of `inputs` or a stranger's.
    pub fn write(&self, folder: &Path, files: &Files, inputs: &[&Path]) -> Result<(), FixError> {
        let mut written = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let ledger = folder.join(LEDGER);
        let known = fs::read_to_string(&ledger).unwrap_or_default();
        let is_known = |hash: blake3::Hash| known.contains(hash.to_hex().as_str());

        let mut fresh = Vec::new();
        for (name, bytes) in files {
            let (path, hash) = (joined(folder, name), blake3::hash(bytes));
            if check_not_input(&path, inputs).is_err() {
                return Err(FixError::OverInput { path });
            }
            match written.get(&path) {
                Some(&earlier) if earlier == hash => continue,
                Some(_) => return Err(FixError::NameTaken { path }),
                None => {}
            }
            let is_copy = |there: Vec<u8>| there == *bytes || is_known(blake3::hash(&there));
            check_replaceable(&path, |path| {
                is_ours(path) || fs::read(path).is_ok_and(is_copy)
            })?;
            fresh.push((name, bytes, path, hash));
        }
        write_set(
            folder,
            &Vec::from_iter(fresh.iter().map(|one| (one.0, one.1))),
            &[],
        )?;

        let unmarked = fresh
            .iter()
            .filter(|one| !is_ours(&one.2) && !is_known(one.3));
        let lines = String::from_iter(unmarked.map(|one| format!("{}\n", one.3.to_hex())));
        written.extend(fresh.into_iter().map(|one| (one.2, one.3)));
        if !lines.is_empty() {
            let file = File::options().append(true).create(true).open(&ledger);
            let appended = file.and_then(|mut file| file.write_all(lines.as_bytes()));
            appended.map_err(|cause| FixError::Io {
                path: ledger,
                cause,
            })?;
        }
        Ok(())
    }
}

/// Copies of `links`, placed as they lie round the file `model`.
pub(crate) fn copies(model: &Path, links: &[PathBuf]) -> Result<Files, FixError> {
    let home = folder_of(model);
    let home = home.canonicalize().unwrap_or_else(|_| home.into());
    let mut links = links.to_vec();
    links.retain(|link| link.is_file());
    links.sort();
    links.dedup();
    links
        .iter()
        .map(|link| Ok((relative(&home, link), read(link)?)))
        .collect()
}

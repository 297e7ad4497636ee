//! The output folder, which may hold an earlier world and files of the user's own.
//!
//! A run first moves the old manifest's list of files into a journal, and removes the manifest.
//! It adds each file to the journal before writing it, writes the new manifest last, and removes
//! the journal. So after a kill at any point no mixed world has a manifest, and the next run still
//! knows which files are its own to replace.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use seastack_files::{Flush, Writer};
use seastack_world_format::{Manifest, Product, Stage, file};

use crate::{Run, WorldError};

/// Holds the shards' receipts and the lock, from the first shard's start to the last one's end.
pub(crate) const RECEIPTS: &str = "tiles/shards";

pub(crate) struct Folder {
    pub path: PathBuf,
    writer: Writer,
    /// What earlier runs wrote, or were about to, in order of path.
    earlier: Vec<Product>,
    /// The manifest of the finished world that was here.
    replaced: Option<Manifest>,
    replaces_edits: bool,
    /// The journal, locked for as long as this run lasts, and what this run has written.
    journal: Mutex<(File, Vec<Product>)>,
}

impl Folder {
    /// Makes the folder if need be, and marks it as unfinished. The new world has `size` cells.
    pub fn claim(path: &Path, size: [u32; 2], run: &Run) -> Result<Self, WorldError> {
        let failed = |error| cannot_write(path, error);
        fs::create_dir_all(path).map_err(failed)?;
        let writer = Writer::new(path, Flush::Bytes).map_err(WorldError::output)?;
        let journal_path = path.join(Manifest::UNFINISHED);
        let options = File::options().read(true).append(true).create(true).clone();
        let mut journal = options.open(&journal_path).map_err(failed)?;
        // A file system that has no locks is written to without one.
        if let Err(TryLockError::WouldBlock) = journal.try_lock() {
            let problem =
                "another run is writing a world here; wait for it, or choose another folder";
            return Err(WorldError::Output(format!("{}: {problem}", path.display())));
        }
        let mut lines = Vec::new();
        journal.read_to_end(&mut lines).map_err(failed)?;
        // A kill may have cut the last line short, before its file was written.
        let entries = lines.split(|&byte| byte == b'\n');
        let earlier: Vec<Product> = entries
            .filter_map(|line| serde_json::from_slice(line).ok())
            .collect();

        let mut folder = Self {
            path: path.to_owned(),
            writer,
            earlier,
            replaced: None,
            replaces_edits: run.replaces_edits,
            journal: Mutex::new((journal, Vec::new())),
        };
        let taken = folder.take_over(size);
        if taken.is_err() && lines.is_empty() {
            // The refusal matters more than a journal that could not be removed.
            let _ = fs::remove_file(journal_path);
        }
        taken.map(|()| folder)
    }

    fn take_over(&mut self, size: [u32; 2]) -> Result<(), WorldError> {
        let manifest = Manifest::read(&self.path).map_err(WorldError::output)?;
        let listed = manifest
            .as_ref()
            .map_or(&[][..], |manifest| &manifest.files);
        self.earlier.extend_from_slice(listed);
        self.earlier.sort_by(|a, b| a.path.cmp(&b.path));
        self.check_is_ours(file::ERODED_LAND)?;
        let mut names = Vec::from_iter(Stage::all().flat_map(|stage| stage.products).copied());
        // A world of the same size has the same tiles. Any other's are checked as they are written.
        if manifest
            .as_ref()
            .is_none_or(|manifest| manifest.size == size)
        {
            names.extend(self.earlier.iter().map(|product| &*product.path));
        }
        names.sort_unstable();
        names.dedup();
        let refusal = names
            .par_iter()
            .find_map_first(|name| self.check_is_ours(name).err());
        refusal.map_or(Ok(()), Err)?;
        if manifest.is_some() {
            let (journal, _) = self
                .journal
                .get_mut()
                .unwrap_or_else(PoisonError::into_inner);
            let moved = append(journal, listed)
                .and_then(|()| fs::remove_file(self.path.join(Manifest::NAME)));
            moved.map_err(|error| cannot_write(&self.path, error))?;
        }
        self.replaced = manifest;
        Ok(())
    }

    /// Ends a run that was refused half way. If the earlier world is still whole, it gets its
    /// manifest back.
    pub fn abandon(self) {
        let is_whole = |manifest: &Manifest| {
            manifest
                .files
                .par_iter()
                .all(|file| file.is_intact(&self.path))
        };
        if let Some(manifest) = self.replaced.as_ref().filter(|manifest| is_whole(manifest))
            && self
                .writer
                .write(Manifest::NAME, manifest.to_json().as_bytes())
                .is_ok()
        {
            // The refusal matters more than a journal that could not be removed.
            let _ = fs::remove_file(self.path.join(Manifest::UNFINISHED));
        }
    }

    /// Fails if the file `name` is there, and is not as some run left it.
    fn check_is_ours(&self, name: &str) -> Result<(), WorldError> {
        let path = self.path.join(name);
        let first = self
            .earlier
            .partition_point(|product| product.path.as_str() < name);
        let mut versions = self.earlier[first..]
            .iter()
            .take_while(|product| product.path == name)
            .peekable();
        if is_left_by_shard(&self.path, name) && versions.peek().is_none() {
            return Ok(());
        }
        if versions.peek().is_none() {
            return Self::refuse_if_present(&path);
        }
        // Nobody edits a checkpoint, and a damaged one is made again.
        let may_go = self.replaces_edits || [file::ERODED_LAND, file::SETTLED_LAND].contains(&name);
        if may_go || !path.exists() || versions.any(|version| version.is_intact(&self.path)) {
            return Ok(());
        }
        Err(WorldError::Output(format!(
            "{}: this file has been edited since the world was written, and would be replaced; \
             move it away, turn the edits into pins with `seastack keep`, or give --replace-edits",
            path.display()
        )))
    }

    /// Fails if there is a file at `path`, which is known to be no world's.
    pub fn refuse_if_present(path: &Path) -> Result<(), WorldError> {
        if path.symlink_metadata().is_ok() {
            let problem = "a world would replace this file, which no world wrote; move it, or choose another folder";
            return Err(WorldError::Output(format!("{}: {problem}", path.display())));
        }
        Ok(())
    }

    /// Writes one product whole.
    pub fn write(&self, name: &str, content: &[u8]) -> Result<(), WorldError> {
        self.write_product(product(name, content), content)
    }

    /// [`Self::write`], for a product whose entry is already made.
    pub fn write_product(&self, product: Product, content: &[u8]) -> Result<(), WorldError> {
        self.check_is_ours(&product.path)?;
        let name = product.path.clone();
        self.adopt(vec![product])?;
        self.writer.write(name, content).map_err(WorldError::output)
    }

    /// Counts files as written by this run.
    pub fn adopt(&self, products: Vec<Product>) -> Result<(), WorldError> {
        let (journal, written) = &mut *self.journal.lock().unwrap_or_else(PoisonError::into_inner);
        append(journal, &products).map_err(|error| cannot_write(&self.path, error))?;
        written.extend(products);
        Ok(())
    }

    /// Removes what an earlier world had and this one lacks, unless the user has changed it, and
    /// writes the manifest.
    pub fn finish(self, mut manifest: Manifest) -> Result<(), WorldError> {
        let (_lock, mut written) = self
            .journal
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        let failed = |error| cannot_write(&self.path, error);
        let names: BTreeSet<&String> = written.iter().map(|product| &product.path).collect();
        for stale in self
            .earlier
            .iter()
            .filter(|product| !names.contains(&product.path))
        {
            if stale.is_intact(&self.path) {
                fs::remove_file(self.path.join(&stale.path)).map_err(failed)?;
            }
        }
        written.sort_by(|a, b| a.path.cmp(&b.path));
        manifest.files = written;
        (self
            .writer
            .write(Manifest::NAME, manifest.to_json().as_bytes()))
        .map_err(WorldError::output)?;
        fs::remove_file(self.path.join(Manifest::UNFINISHED)).map_err(failed)
    }
}

/// Whether a shard may have written the file `name`, which no manifest lists until all have ended.
fn is_left_by_shard(folder: &Path, name: &str) -> bool {
    file::is_of_tiles(name) && folder.join(RECEIPTS).is_dir()
}

/// Removes what only an unfinished set of shards needs.
pub(crate) fn forget_shards(folder: &Path) -> Result<(), WorldError> {
    match fs::remove_dir_all(folder.join(RECEIPTS)) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(cannot_write(folder, error)),
        _ => Ok(()),
    }
}

/// The manifest's entry for a file with this content.
pub(crate) fn product(name: &str, content: &[u8]) -> Product {
    let stage = Stage::of(name).expect("every name that is written is one of the format's");
    Product::new(name, stage.name, content)
}

fn append(journal: &mut File, products: &[Product]) -> io::Result<()> {
    let mut lines = Vec::new();
    for product in products {
        // The line break comes first, to end a line that a kill cut short.
        lines.push(b'\n');
        serde_json::to_writer(&mut lines, product)?;
    }
    journal.write_all(&lines)
}

pub(crate) fn cannot_write(folder: &Path, error: io::Error) -> WorldError {
    let folder = folder.display();
    WorldError::write(
        format!("cannot write to {folder}: {error}; choose another folder"),
        error,
    )
}

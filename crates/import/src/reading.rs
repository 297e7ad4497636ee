//! What every reader shares while it reads one model.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::path::Path;

use crate::error::within;
use crate::files::Folder;
use crate::maps::Mixed;
use crate::{Cause, Format, Imported, ReadOptions, SkinWeights, limits};

/// Notes past this many would only repeat themselves.
const MAX_NOTES: usize = 20;

pub(crate) struct Reading<'a> {
    pub options: &'a ReadOptions,
    /// Whether each instance will become a copy, and so counts towards the limits.
    pub is_flat: bool,
    pub folder: Folder,
    /// What to call geometry that the file leaves without a name.
    pub stem: String,
    notes: RefCell<Vec<String>>,
    /// What the file has and a model or a document cannot hold.
    pub left_out: RefCell<BTreeSet<String>>,
    pub mixed: RefCell<Vec<Mixed>>,
    pub skins: RefCell<Vec<SkinWeights>>,
    pub transmissions: RefCell<Vec<f32>>,
    linked_bytes: Cell<u64>,
    pixels: Cell<u64>,
    /// Whether textures are being decoded.
    pub decodes_textures: Cell<bool>,
}

impl<'a> Reading<'a> {
    pub fn new(options: &'a ReadOptions, path: Option<&Path>, is_flat: bool) -> Self {
        let stem = path.and_then(Path::file_stem);
        Self {
            options,
            is_flat,
            folder: Folder::new(path, &options.allowed),
            stem: stem.map_or("mesh".into(), |stem| stem.to_string_lossy().into()),
            notes: RefCell::default(),
            left_out: RefCell::default(),
            mixed: RefCell::default(),
            skins: RefCell::default(),
            transmissions: RefCell::default(),
            linked_bytes: Cell::new(0),
            pixels: Cell::new(0),
            decodes_textures: Cell::new(options.decode_textures),
        }
    }

    pub fn note(&self, note: impl Into<String>) {
        let (note, mut notes) = (note.into(), self.notes.borrow_mut());
        if notes.len() < MAX_NOTES && !notes.contains(&note) {
            notes.push(note);
        }
    }

    /// Names something that is not kept. Those who only measure a model, and so decode no
    /// texture, lose nothing by it and are not told.
    pub fn leave_out(&self, what: impl Into<String>) {
        if self.decodes_textures.get() {
            self.left_out.borrow_mut().insert(what.into());
        }
    }

    pub fn leave_out_texture(&self, name: &str) {
        self.leave_out(format!("the texture {name:?}, of a kind that glTF lacks"));
    }

    /// Runs `read` with no texture decoded.
    pub fn without_pixels<T>(&self, read: impl FnOnce() -> T) -> T {
        let before = self.decodes_textures.replace(false);
        let result = read();
        self.decodes_textures.set(before);
        result
    }

    /// `model`, with what was learnt in reading it.
    pub fn finish<T>(self, model: T, format: Format) -> Imported<T> {
        for what in self.left_out.take() {
            self.note(format!("left out: {what}"));
        }
        Imported {
            model,
            format,
            notes: self.notes.into_inner(),
            skins: self.skins.into_inner(),
            transmissions: self.transmissions.into_inner(),
            links: Vec::from_iter(self.folder.found.take()),
        }
    }

    /// Refuses a model with too many triangles or vertices.
    #[inline]
    pub fn check_size(&self, triangles: u64, vertices: u64) -> Result<(), Cause> {
        let limit = self.options.max_triangles;
        within(triangles, limit, "triangles")?;
        within(vertices, limit * limits::VERTICES_PER_TRIANGLE, "vertices")
    }

    /// Counts bytes that are about to be loaded or unpacked.
    pub fn spend_bytes(&self, bytes: u64) -> Result<(), Cause> {
        let total = self.linked_bytes.get().saturating_add(bytes);
        within(total, limits::FILE_BYTES, "bytes of buffers")?;
        self.linked_bytes.set(total);
        Ok(())
    }

    /// Counts pixels that are about to be decoded.
    pub fn spend_pixels(&self, pixels: u64) -> Result<(), Cause> {
        let total = self.pixels.get().saturating_add(pixels);
        within(total, limits::TEXTURE_PIXELS, "pixels of textures")?;
        self.pixels.set(total);
        Ok(())
    }

    /// The bytes of a linked file.
    pub fn load(&self, names: &[&str]) -> Result<Vec<u8>, Cause> {
        let name = names.first().copied().unwrap_or_default();
        let failed = |problem: String| Cause::Linked {
            name: crate::text::name(name.as_bytes()),
            problem,
        };
        let found = self.folder.find_any(names);
        let found = found.map_err(|miss| failed(miss.to_string()))?;
        if let Some(real) = &found.other_case {
            self.note(format!("{name:?} is spelt {real:?} on the disk"));
        }
        self.spend_bytes(found.bytes)?;
        let bytes = crate::files::read_whole(&found.path, limits::FILE_BYTES);
        let bytes = bytes.map_err(|cause| failed(format!("fails: {cause}")))?;
        if crate::text::is_lfs_pointer(&bytes) {
            let problem = "is a Git LFS pointer; fetch the real file with `git lfs pull`";
            return Err(failed(problem.into()));
        }
        Ok(bytes)
    }
}

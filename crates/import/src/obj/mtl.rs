//! The material libraries of an OBJ file. Nothing in them can stop the geometry.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use seastack_mesh::Texture;

use super::grouping::label;
use super::material::{Statements, Writer};
use crate::files::file_name;
use crate::picture::Use;
use crate::reading::Reading;
use crate::text::{self, Lines, Words};
use crate::{Cause, Material};

/// The statements of one material, with the folder of its library.
struct Definition {
    folder: String,
    writer: Writer,
    lines: Vec<Vec<u8>>,
}

/// Materials are built when a face uses them, so that unused ones open no texture.
pub(super) struct Library<'a> {
    reading: &'a Reading<'a>,
    definitions: BTreeMap<String, Definition>,
    /// Whether there are libraries and all were read, so that no note explains a plain material.
    is_whole: bool,
    has_vertex_colors: bool,
    built: BTreeMap<String, usize>,
    textures: BTreeMap<(String, Use), Arc<Texture>>,
}

impl<'a> Library<'a> {
    pub fn load(statements: &[String], has_vertex_colors: bool, reading: &'a Reading) -> Self {
        let mut library = Self {
            reading,
            definitions: BTreeMap::new(),
            is_whole: !statements.is_empty(),
            has_vertex_colors,
            built: BTreeMap::new(),
            textures: BTreeMap::new(),
        };
        let mut seen = BTreeSet::new();
        for statement in statements.iter().filter(|&name| seen.insert(name)) {
            // The format lists several files with spaces between, but more often one name has them.
            if let Err(cause) = library.add(statement) {
                let names: Vec<_> = statement.split_whitespace().collect();
                let is_list = names.len() > 1;
                let found = names
                    .iter()
                    .filter(|name| is_list && library.add(name).is_ok());
                if found.count() < names.len() {
                    library.is_whole = false;
                    reading.note(format!("materials are left plain: {cause}"));
                }
            }
        }
        library
    }

    fn add(&mut self, name: &str) -> Result<(), Cause> {
        let bytes = self.reading.load(&[name, file_name(name)])?;
        let folder = &name[..name.len() - file_name(name).len()];
        let (mut current, mut writer) = (None, Writer::Other);
        for (_, line) in Lines::new(&text::decoded(&bytes)) {
            let mut words = Words::new(line);
            if words.next().is_some_and(|word| text::is(word, "newmtl")) {
                let entry = self.definitions.entry(label(&words));
                current = Some(entry.or_insert(Definition {
                    folder: folder.into(),
                    writer,
                    lines: Vec::new(),
                }));
            } else if let Some(definition) = &mut current {
                definition.lines.push(line.to_vec());
            } else if let Some(comment) = line.trim_ascii().strip_prefix(b"#") {
                match Words::new(comment).next() {
                    Some(word) if text::is(word, "Blender") => writer = Writer::Blender,
                    Some(word) if text::is(word, "3ds") => writer = Writer::Max,
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// The index in `materials` of the material `name`, which is added on its first use.
    pub fn index(&mut self, name: &str, materials: &mut Vec<Material>) -> Option<usize> {
        if name.is_empty() {
            return None;
        }
        if !self.built.contains_key(name) {
            let mut statements = Statements::default();
            if let Some(definition) = self.definitions.remove(name) {
                statements = Statements::new(definition.writer);
                for line in &definition.lines {
                    let load = |name: &str, usage| self.texture(name, &definition.folder, usage);
                    statements.heed(Words::new(line), load);
                }
            } else if self.is_whole {
                let note = format!("the material {name:?} is in no library, and is left plain");
                self.reading.note(note);
            }
            self.built.insert(name.into(), materials.len());
            materials.push(statements.material(name, self.has_vertex_colors, self.reading));
        }
        self.built.get(name).copied()
    }

    fn texture(&mut self, name: &str, folder: &str, usage: Use) -> Arc<Texture> {
        let beside_library = format!("{folder}{name}");
        let entry = self.textures.entry((beside_library.clone(), usage));
        let names = [beside_library.as_str(), name, file_name(name)];
        let load = || Arc::new(self.reading.linked_texture(&names, usage));
        entry.or_insert_with(load).clone()
    }
}

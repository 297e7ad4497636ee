//! The material libraries of an OBJ file. Nothing in them can stop the geometry.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use seastack_mesh::{Alpha, Texture};

use super::grouping::{label, uncommented};
use crate::files::file_name;
use crate::picture::Use;
use crate::reading::Reading;
use crate::text::{self, Lines, Words};
use crate::{Cause, Material};

const PLAIN_GREY: [f32; 3] = [0.8; 3];
const PLAIN_ROUGHNESS: f32 = 0.8;

/// The specular exponent of a mirror.
const MAX_SHININESS: f32 = 1000.0;

/// The statements of one material, with the folder of its library.
struct Definition {
    folder: String,
    lines: Vec<Vec<u8>>,
}

/// Materials are built when a face uses them, so that unused ones open no texture.
pub(super) struct Library<'a> {
    reading: &'a Reading<'a>,
    definitions: BTreeMap<String, Definition>,
    /// Whether there are libraries and all were read, so that no note explains a plain material.
    is_whole: bool,
    built: BTreeMap<String, usize>,
    textures: BTreeMap<(String, Use), Arc<Texture>>,
}

impl<'a> Library<'a> {
    pub fn load(statements: &[String], reading: &'a Reading) -> Self {
        let mut library = Self {
            reading,
            definitions: BTreeMap::new(),
            is_whole: !statements.is_empty(),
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
        let mut current = None;
        for (_, line) in Lines::new(&text::decoded(&bytes)) {
            let mut words = Words::new(line);
            if words.next().is_some_and(|word| text::is(word, "newmtl")) {
                let entry = self.definitions.entry(label(&words));
                current = Some(entry.or_insert(Definition {
                    folder: folder.into(),
                    lines: Vec::new(),
                }));
            } else if let Some(definition) = &mut current {
                definition.lines.push(line.to_vec());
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
            let mut material = Material::new(name, PLAIN_GREY, PLAIN_ROUGHNESS);
            if let Some(definition) = self.definitions.remove(name) {
                for line in &definition.lines {
                    self.apply(Words::new(line), &definition.folder, &mut material);
                }
            } else if self.is_whole {
                let note = format!("the material {name:?} is in no library, and is left plain");
                self.reading.note(note);
            }
            self.built.insert(name.into(), materials.len());
            materials.push(material);
        }
        self.built.get(name).copied()
    }

    fn apply(&mut self, mut words: Words, folder: &str, material: &mut Material) {
        let keyword = words.next().unwrap_or_default().to_ascii_lowercase();
        let numbers = words.clone().map_while(text::number).map(|v| v as f32);
        let numbers: Vec<f32> = numbers.take(3).filter(|v| v.is_finite()).collect();
        let mut texture = |usage| Some(self.texture(words.clone(), folder, usage));
        match (keyword.as_slice(), numbers.as_slice()) {
            (b"kd", &[grey]) => material.base_color[..3].fill(grey),
            (b"kd", rgb @ [_, _, _]) => material.base_color[..3].copy_from_slice(rgb),
            (b"ke", &[red, green, blue]) => material.emissive = [red, green, blue],
            (b"d", &[opacity]) if opacity < 1.0 => {
                material.base_color[3] = opacity;
                material.alpha = Alpha::Blend;
            }
            (b"ns", &[shininess]) => {
                material.roughness = 1.0 - (shininess / MAX_SHININESS).clamp(0.0, 1.0).sqrt();
            }
            (b"pr", &[roughness]) => material.roughness = roughness,
            (b"pm", &[metallic]) => material.metallic = metallic,
            _ if words.rest().is_empty() => {}
            (b"map_kd", _) => material.base_color_texture = texture(Use::Drawn),
            (b"map_ke", _) => material.emissive_texture = texture(Use::Drawn),
            (b"norm", _) => material.normal_texture = texture(Use::Drawn),
            ([b'm', b'a', b'p', b'_', ..] | b"bump" | b"disp" | b"decal" | b"refl", _) => {
                material.other_textures.extend(texture(Use::Checked));
            }
            _ => {}
        }
    }

    fn texture(&mut self, mut words: Words, folder: &str, usage: Use) -> Arc<Texture> {
        // Options such as "-s 2 2 1" and "-clamp on" come first; the rest is the name.
        while words.rest().starts_with(b"-") && words.clone().nth(2).is_some() {
            words.nth(1);
            while words.clone().next().and_then(text::number).is_some() {
                words.next();
            }
        }
        let name = text::path(uncommented(words.rest()));
        let beside_library = format!("{folder}{name}");
        let entry = self.textures.entry((beside_library.clone(), usage));
        let names = [beside_library.as_str(), &name, file_name(&name)];
        let load = || Arc::new(self.reading.linked_texture(&names, usage));
        entry.or_insert_with(load).clone()
    }
}

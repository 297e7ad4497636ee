//! The document of each level.

use std::collections::BTreeSet;

use seastack_document::{Document, Primitive};
use seastack_import::Original;
use seastack_mesh::{Material, Model};

use super::colliders::name_of;
use super::drawn::Drawn;
use super::levels::Levels;
use super::materials::{self, PLAIN, Placing};
use super::rewrite;
use crate::error::ShipError;

pub(super) struct Editor<'a> {
    pub original: &'a Original,
    pub drawn: &'a Drawn,
    pub levels: &'a Levels,
    /// The mesh and the primitive of each site.
    rewritten: BTreeSet<(usize, usize)>,
}

impl<'a> Editor<'a> {
    pub fn new(original: &'a Original, drawn: &'a Drawn, levels: &'a Levels) -> Self {
        let sites = drawn.sites.iter();
        Self {
            original,
            drawn,
            levels,
            rewritten: sites.map(|site| (site.mesh, site.primitive)).collect(),
        }
    }

    /// The document with the meshes of `model`, which is level `index`.
    pub fn level(&self, index: usize, model: &Model) -> Result<Document, ShipError> {
        let mut document = self.original.document.clone();
        if self.levels.texturing.is_baked(index) {
            materials::spare_for(
                &mut document,
                &self.original.materials,
                |mesh, primitive| !self.rewritten.contains(&(mesh, primitive)),
            );
        }
        let primitives = self.primitives(&mut document, index, model, Placing::InPlace)?;
        for (site, primitive) in self.drawn.sites.iter().zip(primitives) {
            document.meshes[site.mesh][site.primitive] = primitive;
        }
        if self.levels.texturing.is_baked(index) {
            document.drop_unused_textures();
        }
        Ok(document)
    }

    /// The primitive of each site in level `index`. Baked materials go into `document`.
    pub fn primitives(
        &self,
        document: &mut Document,
        index: usize,
        model: &Model,
        placing: Placing,
    ) -> Result<Vec<Primitive>, ShipError> {
        let (levels, texturing) = (self.levels, self.levels.texturing);
        let atlas_set = texturing.has_atlas(index).then_some(levels.atlas_set);
        let mut primitives = Vec::new();
        for (at, (site, part)) in self.drawn.sites.iter().zip(&model.parts).enumerate() {
            let (old, new) = (&self.drawn.model.parts[at].mesh, &part.mesh);
            // A falsifier may have put the full mesh in the place of a level.
            let corners = Some(&levels.corners[index][at]);
            let corners = corners.filter(|corners| corners.len() == new.triangles.len());
            let corners = corners.unwrap_or(&old.triangles);
            primitives.push(match old == new && atlas_set.is_none() {
                true => self.original.document.meshes[site.mesh][site.primitive].clone(),
                false => rewrite::primitive(site, [old, new], corners, atlas_set),
            });
        }
        if texturing.is_baked(index) && !primitives.is_empty() {
            let numbers = materials::add(document, self.original, model, atlas_set, placing)?;
            for (primitive, part) in primitives.iter_mut().zip(&model.parts) {
                if let Some(number) = part.material.and_then(|old| numbers.get(&old)) {
                    primitive.json["material"] = (*number).into();
                }
            }
        }
        Ok(primitives)
    }

    /// The triangles that the scene draws, and that no level changes.
    pub fn fixed_triangles(&self) -> usize {
        let drawn = self.drawn.triangles_of(&self.drawn.model);
        self.original.model.triangle_count().saturating_sub(drawn)
    }

    /// Whether the full model has an atlas that a rule can see: in the first UV set, with no face
    /// drawn twice or left off it.
    pub fn has_plain_atlas(&self) -> bool {
        self.levels.texturing.has_atlas(0)
            && self.levels.atlas_set == 0
            && self.original.uv_sets.iter().all(|sets| sets[0] == 0)
            && self.original.model.triangle_count() == self.drawn.model.triangle_count()
    }

    /// What the source draws, with the material that a baked part gets if it has none.
    pub fn source_as_shipped(&self) -> Model {
        let mut model = self.original.model.clone();
        if self.levels.texturing.is_baked(0) {
            let meshes = BTreeSet::from_iter(self.rewritten.iter().map(|site| site.0));
            let nodes = self.original.document.list("nodes");
            let placed = self.original.placements.iter();
            let fixed = placed.filter(|one| !meshes.contains(&one.mesh));
            let fixed =
                BTreeSet::from_iter(fixed.filter_map(|one| nodes[one.node]["name"].as_str()));
            let plain = model.materials.len();
            model.materials.push(Material::new(PLAIN, [0.0; 3], 0.0));
            for (part, source) in model.parts.iter_mut().zip(&self.original.model.parts) {
                if !fixed.contains(name_of(&self.original.model, source)) {
                    part.material.get_or_insert(plain);
                }
            }
        }
        model
    }
}

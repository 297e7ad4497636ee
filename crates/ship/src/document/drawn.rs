//! The triangles of a document as a model, with each mesh in it once.

use std::collections::{BTreeMap, BTreeSet};

use seastack_document::Primitive;
use seastack_import::{Original, Placement};
use seastack_mesh::glam::{DAffine3, DVec2, DVec3, Vec3};
use seastack_mesh::{Mesh, Model, Part, Up};

/// A transform whose determinant is under this share of its greatest scale, cubed, has no inverse
/// that could be trusted.
const FLAT: f64 = 1e-9;

/// Where a part comes from.
pub(super) struct Site {
    pub mesh: usize,
    pub primitive: usize,
    /// The primitive with only the vertices that it uses, which are those of the part.
    pub source: Primitive,
    /// The largest copy, which the part stands for.
    pub to_world: DAffine3,
    pub node: usize,
    pub copies: u32,
    /// The attributes that are the part's first and second UVs.
    pub uv_names: [String; 2],
}

pub(super) struct Drawn {
    /// A part for each of `sites`, with the materials of the document.
    pub model: Model,
    pub sites: Vec<Site>,
}

impl Drawn {
    /// All that the scene draws, but for the meshes that the nodes `fixed` use.
    pub fn of(original: &Original, fixed: &BTreeSet<usize>) -> Self {
        let mut copies = BTreeMap::<usize, Vec<&Placement>>::new();
        for placement in &original.placements {
            copies.entry(placement.mesh).or_default().push(placement);
        }
        copies.retain(|_, copies| !copies.iter().any(|copy| fixed.contains(&copy.node)));

        let (mut model, mut sites) = (Model::new(), Vec::new());
        (model.up, model.materials) = (Up::Y, original.materials.clone());
        for (mesh, copies) in copies {
            let larger = |a: &&&Placement, b: &&&Placement| {
                greatest_scale(&b.transform).total_cmp(&greatest_scale(&a.transform))
            };
            let largest = copies.iter().min_by(larger).unwrap_or(&copies[0]);
            let node = &original.document.list("nodes")[largest.node];
            let name = node["name"].as_str();
            let name = name.map_or_else(|| format!("mesh {mesh}"), String::from);
            for (index, primitive) in original.document.meshes[mesh].iter().enumerate() {
                let Some(source) = used_part(primitive) else {
                    continue;
                };
                let material = source.material();
                let sets = material.and_then(|index| original.uv_sets.get(index));
                let site = Site {
                    mesh,
                    primitive: index,
                    source,
                    to_world: invertible(largest.transform),
                    node: largest.node,
                    copies: copies.len() as u32,
                    uv_names: sets.unwrap_or(&[0, 1]).map(uv_name),
                };
                let mut part = Part::new(&name, site.mesh_in_world());
                (part.material, part.instance) = (material, Some(mesh as u32));
                model.parts.push(part);
                sites.push(site);
            }
        }
        Self { model, sites }
    }

    /// The triangles that a scene draws of `level`, whose parts are those of [`Self::model`].
    pub fn triangles_of(&self, level: &Model) -> usize {
        let drawn = |(site, part): (&Site, &Part)| site.copies as usize * part.mesh.triangles.len();
        self.sites.iter().zip(&level.parts).map(drawn).sum()
    }
}

impl Site {
    /// Whether the attribute `name` is the first UV set, or a copy of it, as exporters often add.
    pub fn is_first_uvs(&self, name: &str) -> bool {
        let attributes = &self.source.attributes;
        name.starts_with("TEXCOORD_") && attributes.get(name) == attributes.get(&self.uv_names[0])
    }

    fn mesh_in_world(&self) -> Mesh {
        fn read<const N: usize, T>(site: &Site, name: &str, make: fn([f64; N]) -> T) -> Vec<T> {
            let column = site.source.attributes.get(name);
            column.map_or(Vec::new(), |all| all.iter().map(make).collect())
        }
        let uvs = |name| read(self, name, |uv| DVec2::from(uv).as_vec2());
        let narrow = |values: [f64; 4]| values.map(|value| value as f32);
        let unit = |normal| DVec3::from(normal).as_vec3().normalize_or(Vec3::Y);
        let positions = read(self, "POSITION", DVec3::from);
        let mut mesh = Mesh::new(positions, self.source.triangles());
        mesh.normals = read(self, "NORMAL", unit);
        mesh.tangents = read(self, "TANGENT", narrow);
        mesh.colors = read(self, "COLOR_0", narrow);
        [mesh.uvs, mesh.second_uvs] = [0, 1].map(|set| uvs(&self.uv_names[set]));
        if self.is_first_uvs(&self.uv_names[1]) {
            mesh.second_uvs.clear();
        }
        mesh.transform(self.to_world);
        mesh
    }
}

pub(super) fn uv_name(set: u32) -> String {
    format!("TEXCOORD_{set}")
}

/// `primitive` without the vertices that no face uses; `None` if it has no face.
fn used_part(primitive: &Primitive) -> Option<Primitive> {
    let mut triangles = primitive.triangles();
    let mut used = triangles.as_flattened().to_vec();
    used.sort_unstable();
    used.dedup();
    if *used.last()? as usize >= primitive.vertex_count() {
        return None;
    }
    if used.len() == primitive.vertex_count() {
        return Some(primitive.clone());
    }
    for corner in triangles.as_flattened_mut() {
        *corner = used.partition_point(|vertex| vertex < corner) as u32;
    }
    Some(primitive.reindexed(&used, &triangles))
}

fn greatest_scale(transform: &DAffine3) -> f64 {
    let axes = [0, 1, 2].map(|axis| transform.matrix3.col(axis).length());
    DVec3::from(axes).max_element()
}

/// A mesh that is scaled to nothing, to grow in an animation, is simplified at its own size.
fn invertible(transform: DAffine3) -> DAffine3 {
    let scale = greatest_scale(&transform);
    match transform.matrix3.determinant().abs() > FLAT * scale * scale * scale {
        true => transform,
        false => DAffine3::from_translation(transform.translation),
    }
}

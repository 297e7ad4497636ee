//! Parts that are drawn in one call.

use std::collections::BTreeMap;

use seastack_mesh::glam::{DVec3, Vec3};
use seastack_mesh::{Slot, Up, UvSet};
use serde_json::{Value, json};

use super::buffer::{Buffer, Target, UNSIGNED_INT, UNSIGNED_SHORT};
use crate::{Material, Mesh, Part};

/// A direction whose squared length is this near 1 keeps its bits; validators allow far more.
const UNIT_TOLERANCE: f32 = 1e-4;

/// How the model's coordinates become the file's.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub up: Up,
    pub origin: DVec3,
    /// Whether texture coordinates are cut to the range from 0 to 1, and stored in 16 bits.
    pub short_uvs: bool,
}

impl Frame {
    fn position(self, position: DVec3) -> Vec3 {
        // Adding zero turns −0 into 0, so that the bytes do not depend on the model's axes.
        self.up.turn(Up::Y, position - self.origin).as_vec3() + 0.0
    }

    /// glTF demands unit length, so a direction that has none becomes `fallback`.
    fn direction(self, direction: Vec3, fallback: Vec3) -> Vec3 {
        let turned = self.up.turn(Up::Y, direction.as_dvec3()).as_vec3() + 0.0;
        if (turned.length_squared() - 1.0).abs() < UNIT_TOLERANCE {
            turned
        } else {
            turned.normalize_or(fallback)
        }
    }
}

/// What parts must agree on to share a primitive. Colours are not here, since white can stand
/// in for them and change nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Layout {
    material: Option<usize>,
    normals: bool,
    tangents: bool,
    uvs: bool,
    second_uvs: bool,
}

impl Layout {
    fn of(materials: &[Material], part: &Part) -> Self {
        let material = part.material.map(|index| &materials[index]);
        let textured = material.is_some_and(|material| material.textures().next().is_some());
        let reads_second = |material: &Material| {
            let mut slots = Slot::ALL
                .iter()
                .filter(|&&slot| material.texture(slot).is_some());
            slots.any(|&slot| material.sampling(slot).uv_set == UvSet::Second)
        };
        let second_uvs = !part.mesh.second_uvs.is_empty() || material.is_some_and(reads_second);
        let normals = !part.mesh.normals.is_empty();
        Self {
            material: part.material,
            normals,
            tangents: normals && !part.mesh.tangents.is_empty(),
            uvs: textured || second_uvs || !part.mesh.uvs.is_empty(),
            second_uvs,
        }
    }
}

pub(super) struct Primitive<'a> {
    layout: Layout,
    /// Each mesh with its row in the table of parts.
    shells: Vec<(usize, &'a Mesh)>,
}

impl<'a> Primitive<'a> {
    /// The fewest primitives that hold `parts`.
    pub fn group(materials: &[Material], parts: &[&'a Part]) -> Vec<Self> {
        let mut groups = BTreeMap::<Layout, Vec<_>>::new();
        for (row, part) in parts.iter().enumerate() {
            let shells = groups.entry(Layout::of(materials, part)).or_default();
            shells.push((row, &part.mesh));
        }
        let primitives = groups
            .into_iter()
            .map(|(layout, shells)| Self { layout, shells });
        primitives
            .filter(|primitive| primitive.meshes().any(|mesh| !mesh.triangles.is_empty()))
            .collect()
    }

    pub fn write(&self, frame: Frame, with_shells: bool, buffer: &mut Buffer) -> Value {
        let mut attributes = json!({ "POSITION": self.positions(frame, buffer) });
        if self.layout.normals {
            let normals = self.meshes().flat_map(|mesh| &mesh.normals);
            let turned = normals.map(|&normal| frame.direction(normal, Vec3::Y).to_array());
            attributes["NORMAL"] = buffer.floats(turned).into();
        }
        if self.layout.tangents {
            let tangents = self.meshes().flat_map(|mesh| &mesh.tangents);
            let turned = tangents.map(|tangent| {
                let along = frame.direction(Vec3::from_slice(tangent), Vec3::X);
                let sign = if tangent[3] < 0.0 { -1.0 } else { 1.0 };
                [along.x, along.y, along.z, sign]
            });
            attributes["TANGENT"] = buffer.floats(turned).into();
        }
        if self.layout.uvs {
            let uvs = self.padded(|mesh| &mesh.uvs, Default::default());
            let uvs = uvs.map(|uv| uv.to_array());
            let accessor = if frame.short_uvs {
                buffer.fractions(uvs)
            } else {
                buffer.floats(uvs)
            };
            attributes["TEXCOORD_0"] = accessor.into();
        }
        if self.layout.second_uvs {
            let uvs = self.padded(|mesh| UvSet::Second.of(mesh), Default::default());
            attributes["TEXCOORD_1"] = buffer.floats(uvs.map(|uv| uv.to_array())).into();
        }
        if self.meshes().any(|mesh| !mesh.colors.is_empty()) {
            attributes["COLOR_0"] = self.colors(buffer).into();
        }
        if with_shells {
            // Floats, since glTF allows no 32-bit integer here and pads shorter ones.
            let rows = self.shells.iter();
            let rows = rows
                .flat_map(|(row, mesh)| std::iter::repeat_n([*row as f32], mesh.positions.len()));
            attributes["_SHELL"] = buffer.floats(rows).into();
        }
        let mut primitive = json!({ "attributes": attributes, "indices": self.indices(buffer) });
        if let Some(material) = self.layout.material {
            primitive["material"] = material.into();
        }
        primitive
    }

    fn meshes(&self) -> impl Iterator<Item = &'a Mesh> {
        self.shells.iter().map(|&(_, mesh)| mesh)
    }

    /// An attribute at every vertex, with `filler` where a mesh lacks it.
    fn padded<T: Copy + 'a>(
        &self,
        attribute: fn(&Mesh) -> &[T],
        filler: T,
    ) -> impl Iterator<Item = T> {
        self.meshes().flat_map(move |mesh| {
            let values = attribute(mesh);
            let padding = std::iter::repeat_n(filler, mesh.positions.len() - values.len());
            values.iter().copied().chain(padding)
        })
    }

    fn positions(&self, frame: Frame, buffer: &mut Buffer) -> usize {
        let (mut min, mut max) = (Vec3::INFINITY, Vec3::NEG_INFINITY);
        let positions = self.meshes().flat_map(|mesh| &mesh.positions);
        let accessor = buffer.floats(positions.map(|&position| {
            let stored = frame.position(position);
            (min, max) = (min.min(stored), max.max(stored));
            stored.to_array()
        }));
        buffer.describe(accessor, "min", json!(min.to_array()));
        buffer.describe(accessor, "max", json!(max.to_array()));
        accessor
    }

    /// At 16 bits, since 8 would show steps in dark linear colours.
    fn colors(&self, buffer: &mut Buffer) -> usize {
        buffer.fractions(self.padded(|mesh| &mesh.colors, [1.0; 4]))
    }

    fn indices(&self, buffer: &mut Buffer) -> usize {
        let mut indices = Vec::new();
        let mut first = 0;
        for mesh in self.meshes() {
            let corners = mesh.triangles.as_flattened();
            indices.extend(corners.iter().map(|index| first + index));
            first += mesh.positions.len() as u32;
        }
        // The highest value of each width is reserved for restarting strips.
        if first <= u32::from(u16::MAX) {
            let short: Vec<_> = indices
                .iter()
                .map(|&i| [(i as u16).to_le_bytes()])
                .collect();
            buffer.accessor(&short, UNSIGNED_SHORT, Target::Indices)
        } else {
            let long: Vec<_> = indices.iter().map(|i| [i.to_le_bytes()]).collect();
            buffer.accessor(&long, UNSIGNED_INT, Target::Indices)
        }
    }
}

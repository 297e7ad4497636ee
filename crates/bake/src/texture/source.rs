//! Reads the look of a finished model, textures included, at any point near it.

use std::borrow::Cow;

use glam::{Vec3, Vec4};
use rayon::prelude::*;
use seastack_mesh::{Material, Mesh, Model, Part, Slot};

use super::Look;
use super::filter::{Filter, Lookup, Texels};
use super::layout::{frame_at, normal_at};
use super::maps::{FROM_SRGB, plain_material};
use crate::tangents::{CREASE_DEGREES, add_tangents_for};
use crate::weld::picked;

/// A part of the detailed model, with normals, and with tangents if it has a normal map.
pub(super) struct Source<'a> {
    pub mesh: Cow<'a, Mesh>,
    pub material: &'a Material,
    /// Whether it has a material or vertex colours, and not a shape alone.
    pub has_look: bool,
    /// Colour, emission, normals, roughness with metal, and occlusion.
    lookups: [Option<Lookup<'a>>; 5],
}

/// What is found at a point of a [`Source`].
pub(super) struct Sample {
    pub look: Look,
    pub normal: Vec3,
    pub emissive: Vec3,
    vertex_color: Vec4,
}

impl Sample {
    /// The look, with the colour of the vertices.
    pub fn painted(&self) -> Look {
        let alpha = self.look.alpha * self.vertex_color.w;
        (self.look.tinted(self.vertex_color.truncate())).with_alpha(alpha)
    }
}

impl<'a> Source<'a> {
    /// One for each part of `model`.
    pub fn all(model: &'a Model) -> Vec<Self> {
        let source = |part| Self::new(part, model.material_of(part));
        model.parts.par_iter().map(source).collect()
    }

    fn new(part: &'a Part, own: Option<&'a Material>) -> Self {
        use Slot::*;
        let material = own.unwrap_or(plain_material(&part.mesh));
        let mut mesh = Cow::Borrowed(&part.mesh);
        if mesh.normals.is_empty() {
            // A sculpt in STL shares no vertex, and would come out in facets.
            let is_bare =
                mesh.uvs.is_empty() && mesh.second_uvs.is_empty() && mesh.colors.is_empty();
            let joined = is_bare.then(|| mesh.welded());
            mesh = Cow::Owned(
                joined
                    .as_ref()
                    .unwrap_or(&mesh)
                    .with_normals(CREASE_DEGREES),
            );
        }
        let relief = material.sampling(Normal);
        let uvs = relief.uv_set.of(&mesh);
        let has_uvs = !uvs.is_empty() && uvs.iter().all(|uv| uv.is_finite());
        if material.normal_texture.is_some() && mesh.tangents.is_empty() && has_uvs {
            add_tangents_for(mesh.to_mut(), relief);
        }
        let slots = [BaseColor, Emissive, Normal, MetallicRoughness, Occlusion];
        Self {
            has_look: own.is_some() || !mesh.colors.is_empty(),
            mesh,
            material,
            lookups: slots.map(|slot| Lookup::of(material, slot)),
        }
    }

    /// The mean of the textures at four barycentric `taps` on a face.
    pub fn sample(&self, face: usize, taps: [Vec3; 4]) -> Sample {
        let (mesh, material) = (&*self.mesh, self.material);
        let vertices = mesh.triangles[face];
        let srgb = &*FROM_SRGB;
        let mut filter = Filter::new(mesh, vertices, taps);
        let [color, glow, relief, packed, occlusion] = &self.lookups;
        let (color, glow) = (filter.texels(color), filter.texels(glow));
        let (relief, packed_texels) = (filter.texels(relief), filter.texels(packed));
        let linear = |texels: Option<Texels>| Some(texels?.mean(f32::from).truncate() / 255.0);
        let decoded = |texels: Option<Texels>| Some(texels?.mean(|level| srgb[usize::from(level)]));

        let mut look = Look::from(material);
        if let Some(color) = decoded(color) {
            look = look
                .tinted(color.truncate())
                .with_alpha(look.alpha * (color.w / 255.0));
        }
        let is_shared = matches!((occlusion, packed), (Some(a), Some(b)) if a.is_same(b));
        let packed = linear(packed_texels);
        if let Some(packed) = packed {
            look.roughness *= packed.y;
            look.metallic *= packed.z;
        }
        let occlusion = if is_shared {
            packed
        } else {
            linear(filter.texels(occlusion))
        };
        let strength = material.occlusion_strength;
        look.occlusion = occlusion.map_or(1.0, |rgb| rgb.x * strength + (1.0 - strength));

        let middle = taps.iter().sum::<Vec3>() / taps.len() as f32;
        let normal = match linear(relief) {
            Some(local) if !mesh.tangents.is_empty() => {
                let ([x, y, z], local) = (frame_at(mesh, vertices, middle), local * 2.0 - 1.0);
                (x * local.x + y * local.y) * material.normal_scale + z * local.z
            }
            _ => normal_at(mesh, vertices, middle),
        };
        let glow = decoded(glow).map_or(Vec3::ONE, Vec4::truncate);
        let vertex_color = match mesh.colors.is_empty() {
            true => Vec4::ONE,
            false => {
                let [a, b, c] = picked(&mesh.colors, vertices).map(Vec4::from);
                a * middle.x + b * middle.y + c * middle.z
            }
        };
        Sample {
            vertex_color,
            look,
            normal,
            emissive: glow * Vec3::from(material.emissive),
        }
    }
}

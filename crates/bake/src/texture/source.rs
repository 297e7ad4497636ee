//! Reads the look of a finished model, textures included, at any point near it.

use std::borrow::Cow;

use glam::{Vec3, Vec4};
use seastack_mesh::{Material, Mesh, Slot};

use super::Look;
use super::filter::{Filter, Lookup, Texels};
use super::layout::{frame_at, normal_at};
use super::maps::FROM_SRGB;

/// A part of the detailed model, with normals, and with tangents if it has a normal map.
pub(super) struct Source<'a> {
    pub mesh: Cow<'a, Mesh>,
    pub material: &'a Material,
    /// Colour, emission, normals, roughness with metal, and occlusion.
    lookups: [Option<Lookup<'a>>; 5],
}

/// What is found at a point of a [`Source`].
pub(super) struct Sample {
    pub look: Look,
    pub normal: Vec3,
    pub emissive: Vec3,
}

impl<'a> Source<'a> {
    pub fn new(mesh: Cow<'a, Mesh>, material: &'a Material) -> Self {
        use Slot::*;
        let slots = [BaseColor, Emissive, Normal, MetallicRoughness, Occlusion];
        Self {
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
        Sample {
            look,
            normal,
            emissive: glow * Vec3::from(material.emissive),
        }
    }
}

//! Reads the look of a finished model, textures included, at any point near it.

use std::borrow::Cow;
use std::sync::Arc;

use glam::{Vec3, Vec4};
use seastack_mesh::{Material, Mesh};

use super::Look;
use super::filter::{Filter, Texels};
use super::layout::{frame_at, normal_at};
use super::maps::FROM_SRGB;

/// A part of the detailed model, with normals, and with tangents if it has a normal map.
pub(super) struct Source<'a> {
    pub mesh: Cow<'a, Mesh>,
    pub material: &'a Material,
}

/// What is found at a point of a [`Source`].
pub(super) struct Sample {
    pub look: Look,
    pub normal: Vec3,
    pub emissive: Vec3,
}

impl Source<'_> {
    /// The mean of the textures at four barycentric `taps` on a face.
    pub fn sample(&self, face: usize, taps: [Vec3; 4]) -> Sample {
        let (mesh, material) = (&*self.mesh, self.material);
        let vertices = mesh.triangles[face];
        let [a, b, c] = vertices.map(|at| mesh.uvs.get(at as usize).copied().unwrap_or_default());
        let uvs = taps.map(|tap| a * tap.x + b * tap.y + c * tap.z);
        let srgb = &*FROM_SRGB;
        let mut filter = Filter::new(uvs);
        let color = filter.texels(&material.base_color_texture);
        let glow = filter.texels(&material.emissive_texture);
        let relief = filter.texels(&material.normal_texture);
        let packed = filter.texels(&material.metallic_roughness_texture);
        let linear = |texels: Option<Texels>| Some(texels?.mean(f32::from).truncate() / 255.0);
        let decoded = |texels: Option<Texels>| Some(texels?.mean(|level| srgb[usize::from(level)]));

        let mut look = Look::from(material);
        if let Some(color) = decoded(color) {
            look = look
                .tinted(color.truncate())
                .with_alpha(look.alpha * (color.w / 255.0));
        }
        let packed = linear(packed);
        if let Some(packed) = packed {
            look.roughness *= packed.y;
            look.metallic *= packed.z;
        }
        let occlusion = match (
            &material.occlusion_texture,
            &material.metallic_roughness_texture,
        ) {
            (Some(ours), Some(other)) if Arc::ptr_eq(ours, other) => packed,
            (own, _) => linear(filter.texels(own)),
        };
        look.occlusion = occlusion.map_or(1.0, |rgb| rgb.x);

        let middle = taps.iter().sum::<Vec3>() / taps.len() as f32;
        let normal = match linear(relief) {
            Some(local) if !mesh.tangents.is_empty() => {
                let ([x, y, z], local) = (frame_at(mesh, vertices, middle), local * 2.0 - 1.0);
                x * local.x + y * local.y + z * local.z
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

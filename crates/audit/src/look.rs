//! What a point of a face looks like.

use std::sync::{Arc, LazyLock};

use seastack_mesh::glam::{DVec3, Vec2, Vec3, Vec4};
use seastack_mesh::{
    Alpha, Barycentric, Material, Part, Slot, Texture, linear_to_srgb, srgb_to_linear,
};

use crate::{Shell, Subject};

/// Two colours are told apart from this step in a channel of sRGB, where white is 1.
pub(crate) const COLOUR_STEP: f32 = 0.06;

/// Two finishes are told apart from this step in roughness or in metal.
const FINISH_STEP: f32 = 0.25;

/// Two normals shade alike above this cosine, which is 30°.
const SAME_SHADE: f32 = 0.866;

/// A blended surface hides what is behind it from this alpha.
const NEARLY_OPAQUE: f32 = 0.9;

/// Detail is looked for within so many texels, or this share of the texture if that is more.
const DETAIL_TEXELS: f32 = 3.0;
const DETAIL_SPAN: Vec2 = Vec2::splat(1.0 / 128.0);

static PLAIN: LazyLock<Material> = LazyLock::new(|| Material::new("", [1.0; 3], 1.0));

/// How two points at one place differ to the eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Contrast {
    None,
    /// Only in their normals, so only in some lights.
    Shade,
    Colour,
}

/// A face with its attributes and its material.
#[derive(Clone, Copy)]
pub(crate) struct Facet<'a> {
    subject: &'a Subject<'a>,
    pub part: &'a Part,
    face: usize,
}

impl<'a> Facet<'a> {
    pub fn new(subject: &'a Subject, part: &'a Part, face: usize) -> Self {
        Self {
            subject,
            part,
            face,
        }
    }

    pub fn of_shell(subject: &'a Subject, shell: &Shell, face: usize) -> Self {
        let part = &subject.model().parts[shell.part_at(face)];
        Self::new(subject, part, shell.face_in_part(face))
    }

    pub fn corners(&self) -> [DVec3; 3] {
        self.part.mesh.corners(self.face)
    }

    /// Of unit length, or zero.
    pub fn normal(&self) -> DVec3 {
        let [a, b, c] = self.corners();
        (b - a).cross(c - a).normalize_or_zero()
    }

    pub fn material(&self) -> &'a Material {
        (self.subject.model().material_of(self.part)).unwrap_or(&PLAIN)
    }

    /// The weights of its corners at `point`.
    pub fn weights(&self, point: DVec3) -> Vec3 {
        let weights = Barycentric::new(self.corners()).nearest(point).weights;
        weights.as_vec3()
    }

    /// Whether it hides what is behind `point`.
    pub fn is_opaque_at(&self, point: DVec3) -> bool {
        let transmission = |material| self.subject.transmissions.get(material);
        let transmission = self.part.material.and_then(transmission).unwrap_or(&0.0);
        // Metal lets no light through, whatever its transmission.
        let metal = || self.finish(self.weights(point)).z;
        if *transmission > 0.0 && 1.0 - transmission * (1.0 - metal()) < NEARLY_OPAQUE {
            return false;
        }
        let alpha = || self.colour(self.weights(point)).w;
        match self.material().alpha {
            Alpha::Opaque => true,
            Alpha::Mask(cutoff) => alpha() >= cutoff,
            _ => alpha() >= NEARLY_OPAQUE,
        }
    }

    /// The texel of the texture in `slot`, from 0 to 1, as it is stored.
    pub fn texel(&self, slot: Slot, weights: Vec3) -> Option<Vec4> {
        self.texel_at(slot, self.uv(slot, weights))
    }

    /// Whether a texture has detail round the point with these `weights`, or cannot be read.
    pub fn has_detail(&self, weights: Vec3) -> bool {
        let has_detail = |slot| {
            let Some(image) = self.subject.pixels().get(self.material().texture(slot)?) else {
                return Some(true);
            };
            let size = Vec2::from(image.size().map(|side| side as f32));
            let (uv, reach) = (
                self.uv(slot, weights),
                (DETAIL_TEXELS / size).max(DETAIL_SPAN),
            );
            let own = self.texel_at(slot, uv)?;
            let steps = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter();
            let around = steps.flat_map(|step| [step * reach, step * reach / 3.0]);
            let mut around = around.filter_map(|step| self.texel_at(slot, uv + step));
            Some(around.any(|texel| !texel.abs_diff_eq(own, COLOUR_STEP)))
        };
        let slots = [Slot::BaseColor, Slot::Normal, Slot::Emissive];
        slots.into_iter().filter_map(has_detail).any(|has| has)
    }

    fn texel_at(&self, slot: Slot, uv: Vec2) -> Option<Vec4> {
        let material = self.material();
        let image = self.subject.pixels().get(material.texture(slot)?)?;
        let size = image.size();
        let wrap = material.sampling(slot).sampler.wrap;
        let [x, y] = [0, 1].map(|axis| {
            let place = (uv[axis] * size[axis] as f32).floor();
            wrap[axis].texel(place as i64, size[axis])
        });
        let texel = image.cells().get(y * size[0] as usize + x)?;
        Some(Vec4::from(texel.map(f32::from)) / f32::from(u8::MAX))
    }

    /// How this face and `other`, which both hold `point`, differ there.
    pub fn contrast(&self, other: &Self, point: DVec3) -> Contrast {
        let both = [self, other].map(|facet| (facet, facet.weights(point)));
        let is_cut_away = |&(facet, weights): &(&Self, Vec3)| match facet.material().alpha {
            Alpha::Opaque => false,
            Alpha::Mask(cutoff) => facet.colour(weights).w < cutoff,
            _ => facet.colour(weights).w < COLOUR_STEP,
        };
        if both.iter().any(is_cut_away) {
            return Contrast::None;
        }
        let step = |value: &dyn Fn(&Self, Vec3) -> Vec3| {
            let [a, b] = both.map(|(facet, weights)| value(facet, weights));
            (a - b).abs().max_element()
        };
        if self.may_differ(other, point)
            || step(&|facet, at| facet.colour(at).truncate().map(linear_to_srgb)) > COLOUR_STEP
            || step(&|facet, at| facet.glow(at).map(linear_to_srgb)) > COLOUR_STEP
            || step(&Self::finish) > FINISH_STEP
        {
            return Contrast::Colour;
        }
        let [a, b] = both.map(|(facet, weights)| facet.shading_normal(weights));
        let [c, d] = both.map(|(facet, weights)| facet.relief(weights));
        match a.dot(b).min(c.dot(d)) < SAME_SHADE {
            true => Contrast::Shade,
            false => Contrast::None,
        }
    }

    /// Whether the looks are not known, and nothing says that they are the same.
    fn may_differ(&self, other: &Self, point: DVec3) -> bool {
        /// In widths of the texture: a texel of a large one.
        const SAME_UV: f32 = 1.0 / 4096.0;
        let is_bare = |facet: &Self| facet.part.material.is_none();
        if is_bare(self) && is_bare(other) && !self.subject.is_gltf() {
            // Each object will be given a material in the engine.
            return !std::ptr::eq(self.part, other.part) && self.part.mesh.colors.is_empty();
        }
        let textures = [self, other].map(|facet| facet.material().base_color_texture.as_ref());
        let is_unread = |texture: &&Arc<Texture>| self.subject.pixels().get(texture).is_none();
        let [a, b] = [self, other].map(|facet| facet.uv(Slot::BaseColor, facet.weights(point)));
        textures.iter().flatten().any(is_unread)
            && (textures[0] != textures[1] || !a.abs_diff_eq(b, SAME_UV))
    }

    /// `values` of the corners, blended; `None` if the mesh has none.
    fn blend<T: Copy>(&self, values: &[T], weights: Vec3, wide: fn(T) -> Vec4) -> Option<Vec4> {
        let corners = self.part.mesh.triangles[self.face].into_iter();
        let shares = corners.zip(weights.to_array());
        shares
            .map(|(vertex, weight)| Some(wide(*values.get(vertex as usize)?) * weight))
            .sum()
    }

    fn uv(&self, slot: Slot, weights: Vec3) -> Vec2 {
        let sampling = self.material().sampling(slot);
        let uvs = sampling.uv_set.of(&self.part.mesh);
        let uv = self.blend(uvs, weights, |uv| uv.extend(0.0).extend(0.0));
        let uv = uv.unwrap_or_default().truncate().truncate();
        sampling.transform.matrix().transform_point2(uv)
    }

    fn linear_texel(&self, slot: Slot, weights: Vec3) -> Vec4 {
        let texel = self.texel(slot, weights).unwrap_or(Vec4::ONE);
        texel.truncate().map(srgb_to_linear).extend(texel.w)
    }

    /// Linear RGBA.
    fn colour(&self, weights: Vec3) -> Vec4 {
        let tint = self.blend(&self.part.mesh.colors, weights, Vec4::from);
        Vec4::from(self.material().base_color)
            * self.linear_texel(Slot::BaseColor, weights)
            * tint.unwrap_or(Vec4::ONE)
    }

    fn glow(&self, weights: Vec3) -> Vec3 {
        Vec3::from(self.material().emissive) * self.linear_texel(Slot::Emissive, weights).truncate()
    }

    /// Zero, roughness and metal, as in the texture of those.
    fn finish(&self, weights: Vec3) -> Vec3 {
        let texel = self.texel(Slot::MetallicRoughness, weights);
        Vec3::new(0.0, self.material().roughness, self.material().metallic)
            * texel.unwrap_or(Vec4::ONE).truncate()
    }

    fn shading_normal(&self, weights: Vec3) -> Vec3 {
        let given = self.blend(&self.part.mesh.normals, weights, |one| one.extend(0.0));
        let given = given.and_then(|normal| normal.truncate().try_normalize());
        given.unwrap_or_else(|| self.normal().as_vec3())
    }

    /// The normal in tangent space.
    fn relief(&self, weights: Vec3) -> Vec3 {
        let texel = self.texel(Slot::Normal, weights);
        texel.map_or(Vec3::Z, |texel| {
            (texel.truncate() * 2.0 - 1.0).normalize_or(Vec3::Z)
        })
    }
}

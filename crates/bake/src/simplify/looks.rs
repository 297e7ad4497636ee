//! What a surface looks like apart from its shape, in units that can be weighed against metres.

use glam::{DVec3, Vec2, Vec3};
use seastack_mesh::{Material, Mesh, Model, Slot};

use super::joined::Joined;
use super::options::{MAX_CHANNELS, SimplifyOptions};
use crate::weld::{number_keys, pair_key, picked};

/// A normal that changes by 1, which is 60°, weighs as a dent of this share of the diagonal.
const NORMAL_LENGTH: f64 = 0.01;
/// The same for one channel of a colour, from black to full.
const COLOUR_LENGTH: f64 = 0.04;
/// Colours that are this far apart, where black to full is 1, are not shades of one colour.
pub(super) const OTHER_COLOUR: f64 = 0.3;
/// A texture that slides by this share of the diagonal shows something else.
const OTHER_PICTURE: f64 = 0.01;
/// A texture that slides by a metre weighs as a dent of so many metres.
const SLIDE_WEIGHT: f64 = 0.5;
/// The same for a palette, whose colours are weighed themselves.
const PALETTE_SLIDE_WEIGHT: f64 = 0.05;
/// A texture is a palette if, on this share of the area, the colours at a face's corners foretell
/// those within it...
const PALETTE_AREA: f64 = 0.97;
/// ...to within this share of their range.
const PALETTE_STEP: f32 = 0.08;
/// The most faces of a part that are tried for that.
const PALETTE_FACES: usize = 4096;
/// Where in a face they are tried.
const TAPS: [[f32; 3]; 7] = [
    [0.34, 0.33, 0.33],
    [0.7, 0.2, 0.1],
    [0.1, 0.7, 0.2],
    [0.2, 0.1, 0.7],
    [0.4, 0.5, 0.1],
    [0.1, 0.4, 0.5],
    [0.5, 0.1, 0.4],
];

/// The vertices of the model from which one corner of a face takes its data.
#[derive(Clone, Copy, Default)]
pub(super) struct Corner {
    /// For all that a mesh does not hold, and second UVs. It is at the corner's point.
    pub source: u32,
    /// For UVs, colour and tangent.
    pub paint: u32,
    pub normal: u32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    pub normal: Vec3,
    /// Scaled to metres of surface.
    pub uv: Vec2,
    /// With a palette's colour multiplied in.
    colour: [f32; 4],
    /// Vertices with the same number have the same UVs, colour and handedness.
    pub paint: u32,
}

pub(super) struct Looks {
    /// For each vertex; empty if the model is bare geometry.
    vertices: Vec<Look>,
    /// For each vertex; empty if no part has any.
    channels: Vec<[f32; MAX_CHANNELS]>,
    /// For each part.
    is_palette: Vec<bool>,
    /// For each part, whether it has a texture that is no palette.
    has_picture: Vec<bool>,
    /// For each part.
    materials: Vec<Option<usize>>,
    diagonal: f64,
}

/// The looks at a point within a face.
pub(super) struct Blend {
    normal: Vec3,
    uv: Vec2,
    colour: [f32; 4],
    channels: [f32; MAX_CHANNELS],
}

impl Looks {
    pub fn new(model: &Model, options: &SimplifyOptions, joined: &Joined) -> Self {
        let mut looks = Self {
            vertices: Vec::new(),
            channels: Vec::new(),
            is_palette: vec![false; model.parts.len()],
            has_picture: vec![false; model.parts.len()],
            materials: model.parts.iter().map(|part| part.material).collect(),
            diagonal: joined.diagonal,
        };
        let has_channels = options.parts.iter().any(|part| !part.channels.is_empty());
        let is_bare = |m: &Mesh| m.normals.is_empty() && m.uvs.is_empty() && m.colors.is_empty();
        if !has_channels && model.parts.iter().all(|part| is_bare(&part.mesh)) {
            return looks;
        }
        let mut keys = Vec::new();
        for (index, part) in model.parts.iter().enumerate() {
            let mesh = &part.mesh;
            let palette = model.material_of(part).and_then(|it| palette(mesh, it));
            looks.is_palette[index] = palette.is_some();
            let is_painted = |it: &Material| it.base_color_texture.is_some();
            looks.has_picture[index] =
                palette.is_none() && model.material_of(part).is_some_and(is_painted);
            let metres = metres_for_a_uv(mesh);
            for vertex in 0..mesh.positions.len() {
                let uv = mesh.uvs.get(vertex).copied().unwrap_or_default();
                let [r, g, b, a] = mesh.colors.get(vertex).copied().unwrap_or([1.0; 4]);
                let hand = mesh.tangents.get(vertex).map_or(0.0, |tangent| tangent[3]);
                let owner = (index as u64) << 1 | u64::from(hand < 0.0);
                keys.push([owner, pair_key(uv.x, uv.y), pair_key(r, g), pair_key(b, a)]);
                let texel = palette.as_ref().map_or([1.0; 4], |texels| texels[vertex]);
                // The square root is near enough to sRGB, in which steps look even.
                let [r, g, b] = [r, g, b].map(|linear| linear.max(0.0).sqrt());
                looks.vertices.push(Look {
                    normal: mesh.normals.get(vertex).copied().unwrap_or_default(),
                    uv: uv * metres,
                    colour: [r * texel[0], g * texel[1], b * texel[2], a * texel[3]],
                    paint: 0,
                });
            }
            if has_channels {
                let (given, count) = (&options.hints(index).channels, mesh.positions.len());
                looks.channels.extend((0..count).map(|vertex| {
                    let (mut values, width) = ([0.0; MAX_CHANNELS], given.len() / count);
                    values[..width].copy_from_slice(&given[vertex * width..][..width]);
                    values
                }));
            }
        }
        for (look, paint) in looks.vertices.iter_mut().zip(number_keys(&keys).0) {
            look.paint = paint;
        }
        looks
    }

    #[inline]
    pub fn is_bare(&self) -> bool {
        self.vertices.is_empty()
    }

    #[inline]
    pub fn is_palette(&self, part: u32) -> bool {
        self.is_palette[part as usize]
    }

    /// The looks of a vertex of a model that is not bare.
    #[inline]
    pub fn of(&self, vertex: u32) -> &Look {
        &self.vertices[vertex as usize]
    }

    #[inline]
    pub fn blend(&self, corners: &[Corner; 3], weights: DVec3) -> Blend {
        let mut blend = Blend {
            normal: Vec3::ZERO,
            uv: Vec2::ZERO,
            colour: [0.0; 4],
            channels: [0.0; MAX_CHANNELS],
        };
        for (corner, weight) in corners.iter().zip(weights.as_vec3().to_array()) {
            let paint = self.of(corner.paint);
            blend.normal += self.of(corner.normal).normal * weight;
            blend.uv += paint.uv * weight;
            add(&mut blend.colour, &paint.colour, weight);
            if let Some(channels) = self.channels.get(corner.source as usize) {
                add(&mut blend.channels, channels, weight);
            }
        }
        blend
    }

    /// The square of the dent that is as plain to see as the change from `a` to `b`, on `part`.
    /// Across a seam UVs cannot be compared, but no texture slides over `reach` metres.
    #[inline]
    pub fn difference(&self, a: &Blend, b: &Blend, part: u32, reach: f64) -> f64 {
        let squared = |length: f64| length * length;
        let slide = f64::from(a.uv.distance_squared(b.uv)).min(squared(reach));
        let slide_weight = match self.is_palette(part) {
            true => PALETTE_SLIDE_WEIGHT,
            false => SLIDE_WEIGHT,
        };
        let turn = f64::from(a.normal.distance_squared(b.normal));
        let mut sum = slide * squared(slide_weight)
            + turn * squared(NORMAL_LENGTH * self.diagonal)
            + distance_squared(&a.colour, &b.colour) * squared(COLOUR_LENGTH * self.diagonal);
        if !self.channels.is_empty() {
            sum += distance_squared(&a.channels, &b.channels);
        }
        // A normal, UV or colour that is not a number says nothing.
        sum.max(0.0)
    }

    /// Whether `a` and `b`, on `part`, show different things and not shades of one.
    #[inline]
    pub fn is_repainted(&self, a: &Blend, b: &Blend, part: u32) -> bool {
        let slide = f64::from(a.uv.distance(b.uv));
        distance_squared(&a.colour, &b.colour) > OTHER_COLOUR * OTHER_COLOUR
            || self.has_picture[part as usize] && slide > OTHER_PICTURE * self.diagonal
    }

    /// Whether all faces look the same.
    pub fn is_plain(&self) -> bool {
        self.is_bare() && self.materials.iter().all(|it| *it == self.materials[0])
    }

    /// How far apart the colours of two faces of the model are, where black to full is 1. Other
    /// materials, and other places in a picture, count as that.
    pub fn between(&self, joined: &Joined, faces: [u32; 2]) -> f64 {
        let [ours, theirs] = faces.map(|face| joined.part_of[face as usize] as usize);
        if self.materials[ours] != self.materials[theirs] || self.has_picture[ours] {
            return 1.0;
        }
        let colour = |face: u32| {
            let mut mean = [0.0; 4];
            for vertex in joined.vertices[face as usize]
                .into_iter()
                .filter(|_| !self.is_bare())
            {
                add(&mut mean, &self.of(vertex).colour, 1.0 / 3.0);
            }
            mean
        };
        distance_squared(&colour(faces[0]), &colour(faces[1])).sqrt()
    }

    /// How plain a line between two vertices of `part` is, from 0 to 1.
    pub fn contrast(&self, a: u32, b: u32, part: u32) -> f64 {
        match self.is_bare() || self.of(a).paint == self.of(b).paint {
            true => 0.0,
            false if !self.is_palette(part) => 1.0,
            false => distance_squared(&self.of(a).colour, &self.of(b).colour).min(1.0),
        }
    }
}

#[inline]
fn add<const N: usize>(sum: &mut [f32; N], values: &[f32; N], weight: f32) {
    for (sum, value) in sum.iter_mut().zip(values) {
        *sum += value * weight;
    }
}

#[inline]
fn distance_squared(a: &[f32], b: &[f32]) -> f64 {
    f64::from((a.iter().zip(b).map(|(a, b)| (a - b) * (a - b))).sum::<f32>())
}

/// The metres of surface that one unit of UV covers on average; 0 if there is no UV area.
fn metres_for_a_uv(mesh: &Mesh) -> f32 {
    if mesh.uvs.is_empty() {
        return 0.0;
    }
    let faces = mesh.triangles.iter().map(|&face| picked(&mesh.uvs, face));
    let areas = faces.map(|[a, b, c]| f64::from((b - a).perp_dot(c - a).abs()) / 2.0);
    let metres = (mesh.area() / areas.sum::<f64>()).sqrt() as f32;
    if metres.is_finite() { metres } else { 0.0 }
}

/// The sRGB colour at each vertex, if `mesh` uses its texture as a palette of flat colours and
/// gradients. Its UVs then matter only for the colours that they pick.
fn palette(mesh: &Mesh, material: &Material) -> Option<Vec<[f32; 4]>> {
    let image = material.base_color_texture.as_ref()?.pixels.as_ref()?;
    let sampling = material.sampling(Slot::BaseColor);
    let (uvs, [width, height]) = (sampling.uv_set.of(mesh), image.size());
    if uvs.is_empty() || width == 0 || height == 0 || material.normal_texture.is_some() {
        return None;
    }
    let (transform, [across, down]) = (sampling.transform.matrix(), sampling.sampler.wrap);
    let texel = |uv: Vec2| {
        let at = (transform.transform_point2(uv) * Vec2::new(width as f32, height as f32)).floor();
        let (x, y) = (
            across.texel(at.x as i64, width),
            down.texel(at.y as i64, height),
        );
        image.cells()[y * width as usize + x].map(|level| f32::from(level) / 255.0)
    };
    let (mut plain, mut total) = (0.0, 0.0);
    let stride = mesh.triangles.len().div_ceil(PALETTE_FACES).max(1);
    for (&face, [a, b, c]) in mesh.triangles.iter().zip(mesh.faces()).step_by(stride) {
        let corners = picked(uvs, face);
        let colours = corners.map(texel);
        let is_foretold = |weights: &[f32; 3]| {
            let (mut uv, mut colour) = (Vec2::ZERO, [0.0; 4]);
            for corner in 0..3 {
                uv += corners[corner] * weights[corner];
                add(&mut colour, &colours[corner], weights[corner]);
            }
            let mut channels = colour.into_iter().zip(texel(uv));
            channels.all(|(blended, found)| (blended - found).abs() <= PALETTE_STEP)
        };
        let area = (b - a).cross(c - a).length();
        total += area;
        plain += if TAPS.iter().all(is_foretold) {
            area
        } else {
            0.0
        };
    }
    (plain >= PALETTE_AREA * total).then(|| uvs.iter().copied().map(texel).collect())
}

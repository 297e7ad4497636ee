//! What a ray finds where it hits: attributes interpolated and textures looked up.

use std::ops::{Add, Mul};

use glam::{Vec2, Vec3, Vec4};
use seastack_mesh::{Alpha, UvSet};

use super::{Lookup, Scene, Vertex};
use crate::bvh::{Hit, Ray};

/// Model radii between a surface and the rays that leave it: many roundings of a coordinate.
const LIFT: f32 = 2e-5;
/// The least cosine between a shading normal and the eye; below it the surface would turn black.
const MIN_FACING: f32 = 0.02;

/// A point of the model or the backdrop. Its normals face the ray that found it.
pub(crate) struct Surface {
    /// Where new rays start, just clear of the face.
    pub position: Vec3,
    pub face_normal: Vec3,
    /// Interpolated from the vertices.
    pub smooth_normal: Vec3,
    /// With the normal map applied.
    pub normal: Vec3,
    pub color: Vec3,
    /// The share of the ray that stops here.
    pub alpha: f32,
    pub metallic: f32,
    pub roughness: f32,
    /// Whether it has highlights and reflections at all.
    pub has_sheen: bool,
    /// The share of bounce light that detail too fine for the mesh lets in.
    pub occlusion: f32,
    pub emitted: Vec3,
    /// Whether what lies behind it is inside a blended body.
    pub is_skin: bool,
}

impl Surface {
    /// A perfectly matte point.
    pub fn matte(position: Vec3, normal: Vec3, color: Vec3) -> Self {
        Self {
            position: position + normal * LIFT,
            face_normal: normal,
            smooth_normal: normal,
            normal,
            color,
            alpha: 1.0,
            metallic: 0.0,
            roughness: 1.0,
            has_sheen: false,
            occlusion: 1.0,
            emitted: Vec3::ZERO,
            is_skin: false,
        }
    }
}

/// A place on a face.
struct Spot<'a> {
    indices: [u32; 3],
    corners: [&'a Vertex; 3],
    weights: [f32; 3],
}

impl Spot<'_> {
    #[inline(always)]
    fn blend<T: Mul<f32, Output = T> + Add<Output = T>>(&self, value: impl Fn(&Vertex) -> T) -> T {
        let ([a, b, c], weights) = (self.corners, self.weights);
        value(a) * weights[0] + value(b) * weights[1] + value(c) * weights[2]
    }

    /// The face's two edges from its first corner.
    #[inline(always)]
    fn edges(&self) -> [Vec3; 2] {
        let [a, b, c] = self.corners;
        [b.position - a.position, c.position - a.position]
    }

    /// The directions of a normal map's red and green: the mesh's own, or else from the UVs.
    fn tangents(&self, normal: Vec3, [a, b, c]: [Vec2; 3]) -> [Vec3; 2] {
        let mut tangent = self.blend(|vertex| vertex.tangent);
        let mut handedness = self.corners[0].handedness;
        if tangent == Vec3::ZERO {
            let ([first, second], first_uv, second_uv) = (self.edges(), b - a, c - a);
            let winding = first_uv.perp_dot(second_uv).signum();
            tangent = (first * second_uv.y - second * first_uv.y) * winding;
            // Green points up the image, where v falls.
            handedness = -winding;
        }
        let tangent = (tangent - normal * tangent.dot(normal)).normalize_or_zero();
        [tangent, normal.cross(tangent) * handedness]
    }

    /// How far the curved surface that the normals describe stands off the flat face. Rays that
    /// start there do not draw the facets of a coarse mesh along the edge of its shadow.
    #[inline]
    fn bulge(&self, position: Vec3, side: f32) -> Vec3 {
        self.blend(|vertex| {
            let normal = vertex.normal * side;
            normal * (0.5 * (vertex.position - position).dot(normal).max(0.0))
        })
    }
}

impl Scene<'_> {
    #[inline(always)]
    fn spot(&self, hit: Hit) -> Spot<'_> {
        let [a, b, c] = self.faces[hit.face as usize].corners;
        let vertex = |index: u32| &self.vertices[index as usize];
        let [u, v] = hit.weights;
        Spot {
            indices: [a, b, c],
            corners: [vertex(a), vertex(b), vertex(c)],
            weights: [1.0 - u - v, u, v],
        }
    }

    /// Where the corners of `spot` lie in the image of `lookup`.
    #[inline(always)]
    fn uvs(&self, spot: &Spot, lookup: &Lookup) -> [Vec2; 3] {
        let [a, b, c] = spot.corners;
        let Some((set, matrix)) = &lookup.mapping else {
            return [a.uv, b.uv, c.uv];
        };
        let uvs = match set {
            UvSet::Second => spot.indices.map(|at| self.second_uvs[at as usize]),
            _ => [a.uv, b.uv, c.uv],
        };
        uvs.map(|uv| matrix.transform_point2(uv))
    }

    /// The texture's mean round `spot`, over `share` of the parallelogram that its face spans.
    #[inline(always)]
    fn texel(&self, spot: &Spot, lookup: &Lookup, share: f32) -> Vec4 {
        let ([a, b, c], weights) = (self.uvs(spot, lookup), spot.weights);
        let uv = a * weights[0] + b * weights[1] + c * weights[2];
        let area = share * (b - a).perp_dot(c - a).abs();
        self.textures[lookup.image].sample(uv, area, lookup.sampler)
    }

    /// The share of a ray that the face stops at `hit`.
    pub(super) fn coverage(&self, hit: Hit) -> f32 {
        let (spot, finish) = (self.spot(hit), self.finish(hit));
        let mut alpha = finish.base_color.w * spot.blend(|vertex| vertex.color.w);
        if let Some(lookup) = &finish.base_color_texture {
            alpha *= self.texel(&spot, lookup, 0.0).w;
        }
        match finish.alpha {
            // Interpolation can round an alpha that equals the cut-off to just under it.
            Alpha::Mask(cutoff) => f32::from(alpha + 4.0 * f32::EPSILON >= cutoff),
            Alpha::Blend => alpha.clamp(0.0, 1.0),
            _ => 1.0,
        }
    }

    /// The surface at `hit`, with its textures averaged over a spot `width` across. Unless it is
    /// `detailed`, it is matte and has only its colour and its emission.
    #[inline]
    pub fn surface(&self, ray: Ray, hit: Hit, width: f32, detailed: bool) -> Surface {
        let (spot, finish) = (self.spot(hit), self.finish(hit));
        let side = if hit.front { 1.0 } else { -1.0 };
        let [first, second] = spot.edges();
        let area_normal = first.cross(second);
        let face_normal = (area_normal * side).normalize_or(-ray.direction);
        let smooth_normal = (spot.blend(|vertex| vertex.normal) * side).normalize_or(face_normal);
        let agrees = smooth_normal.dot(face_normal) > 0.0;
        let smooth_normal = if agrees { smooth_normal } else { face_normal };

        let share = width * width / area_normal.length();
        let look_up = |slot: &Option<Lookup>| Some(self.texel(&spot, slot.as_ref()?, share));

        let mut color = finish.base_color * spot.blend(|vertex| vertex.color);
        if let Some(texel) = look_up(&finish.base_color_texture) {
            color *= texel;
        }
        let position = spot.blend(|vertex| vertex.position);
        let mut surface = Surface::matte(position, face_normal, color.truncate().max(Vec3::ZERO));
        if agrees {
            surface.position += spot.bulge(position, side);
        }
        surface.smooth_normal = smooth_normal;
        surface.normal = smooth_normal;
        surface.emitted = finish.emissive;
        if let Some(texel) = look_up(&finish.emissive_texture) {
            surface.emitted *= texel.truncate();
        }
        if !detailed {
            return surface;
        }

        surface.has_sheen = true;
        surface.is_skin = finish.is_skin();
        if finish.alpha == Alpha::Blend {
            surface.alpha = color.w.clamp(0.0, 1.0);
        }
        (surface.roughness, surface.metallic) = (finish.roughness, finish.metallic);
        let packed = look_up(&finish.metallic_roughness_texture);
        if let Some(texel) = packed {
            surface.roughness *= texel.y;
            surface.metallic *= texel.z;
        }
        let shares_image = finish.occlusion_texture == finish.metallic_roughness_texture;
        let occlusion = if shares_image {
            packed
        } else {
            look_up(&finish.occlusion_texture)
        };
        let strength = finish.occlusion_strength;
        surface.occlusion = occlusion.map_or(1.0, |texel| texel.x * strength + (1.0 - strength));
        if let Some(lookup) = &finish.normal_texture {
            let tilt = self.texel(&spot, lookup, share).truncate() * 2.0 - 1.0;
            let [red, green] = spot.tangents(smooth_normal * side, self.uvs(&spot, lookup));
            let lean = (red * tilt.x + green * tilt.y) * (side * finish.normal_scale);
            let normal = lean + smooth_normal * tilt.z;
            surface.normal = normal.normalize_or(smooth_normal);
        }
        let shortfall = MIN_FACING + surface.normal.dot(ray.direction);
        if shortfall > 0.0 {
            surface.normal = (surface.normal - ray.direction * shortfall).normalize_or(face_normal);
        }
        surface
    }
}

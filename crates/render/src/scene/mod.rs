//! A model made ready for rays.

pub(crate) mod space;
pub(crate) mod surface;

use glam::{Affine2, Vec2, Vec3, Vec4};
use seastack_mesh::{Alpha, Material, Mesh, Model, Sampler, Slot, UvSet, UvTransform};

use self::space::Space;
use crate::bvh::{Bvh, Hit, Ray, Step};
use crate::texture::{Encoding, Mipmap};

/// Caps emission, so that sums and squares of light stay finite.
const MAX_EMISSION: f32 = 1e6;

/// A missing normal or tangent is zero.
#[repr(align(64))]
struct Vertex {
    color: Vec4,
    position: Vec3,
    normal: Vec3,
    tangent: Vec3,
    handedness: f32,
    uv: Vec2,
}

struct Face {
    corners: [u32; 3],
    material: u32,
}

/// A texture, and how a material reads it.
#[derive(Clone, Copy, PartialEq)]
struct Lookup {
    /// An index into [`Scene::textures`].
    image: usize,
    sampler: Sampler,
    /// The set and the transform, unless it is read at the vertices' own `uv`.
    mapping: Option<(UvSet, Affine2)>,
}

/// A material whose numbers are in range.
struct Finish {
    base_color: Vec4,
    metallic: f32,
    roughness: f32,
    emissive: Vec3,
    base_color_texture: Option<Lookup>,
    metallic_roughness_texture: Option<Lookup>,
    normal_texture: Option<Lookup>,
    occlusion_texture: Option<Lookup>,
    emissive_texture: Option<Lookup>,
    normal_scale: f32,
    occlusion_strength: f32,
    alpha: Alpha,
    double_sided: bool,
}

pub(crate) struct Scene<'a> {
    bvh: Bvh,
    vertices: Vec<Vertex>,
    /// For each vertex if any material reads them, since a [`Vertex`] fills its cache line.
    second_uvs: Vec<Vec2>,
    faces: Vec<Face>,
    /// For each face, whether it stops every ray. It is apart from `faces` to stay in cache.
    opaque: Vec<bool>,
    /// The model's materials, then two for parts that have none: clay, and white under
    /// vertex colours.
    finishes: Vec<Finish>,
    textures: Vec<Mipmap<'a>>,
}

/// Which blended faces a ray sees.
#[derive(Clone, Copy)]
pub(crate) struct Sight {
    /// Faces with this alpha or less are passed.
    pub min_alpha: f32,
    /// Whether the ray starts behind a single-sided blended face, as on the bed of a sea.
    /// Such faces let light through, so the ray passes them all.
    pub submerged: bool,
}

impl<'a> Scene<'a> {
    pub fn new(model: &'a Model, space: &Space) -> Self {
        let mut textures = Vec::new();
        let finish = |material| Finish::new(material, &mut textures);
        let mut finishes: Vec<Finish> = model.materials.iter().map(finish).collect();
        for color in [[0.38, 0.37, 0.36], [1.0; 3]] {
            finishes.push(Finish::new(
                &Material::new("clay", color, 0.6),
                &mut Vec::new(),
            ));
        }

        let vertex_counts = model.parts.iter().map(|part| part.mesh.positions.len());
        let mut vertices = Vec::with_capacity(vertex_counts.sum());
        let mut faces = Vec::with_capacity(model.triangle_count());
        let mut second_uvs = Vec::new();
        let reads_second = |material: &Material| {
            let mut slots = Slot::ALL.iter();
            slots.any(|&slot| material.sampling(slot).uv_set == UvSet::Second)
        };
        let needs_second = model.materials.iter().any(reads_second);
        for part in &model.parts {
            let offset = vertices.len() as u32;
            let plain = model.materials.len() + usize::from(!part.mesh.colors.is_empty());
            let material = part.material.unwrap_or(plain) as u32;
            let indices = 0..part.mesh.positions.len();
            if needs_second {
                let uvs = UvSet::Second.of(&part.mesh);
                second_uvs.extend(indices.clone().map(|index| sound_uv(uvs, index)));
            }
            vertices.extend(indices.map(|index| Vertex::new(&part.mesh, index, space)));
            faces.extend(part.mesh.triangles.iter().map(|corners| Face {
                corners: corners.map(|index| index + offset),
                material,
            }));
        }

        let corners = |face: &Face| face.corners.map(|index| vertices[index as usize].position);
        let is_opaque = |face: &Face| finishes[face.material as usize].alpha == Alpha::Opaque;
        Self {
            bvh: Bvh::new(&faces.iter().map(corners).collect::<Vec<_>>()),
            opaque: faces.iter().map(is_opaque).collect(),
            vertices,
            second_uvs,
            faces,
            finishes,
            textures,
        }
    }

    pub fn material(&self, hit: Hit) -> u32 {
        self.faces[hit.face as usize].material
    }

    fn finish(&self, hit: Hit) -> &Finish {
        &self.finishes[self.material(hit) as usize]
    }

    /// The first face that `ray` sees between `near` and `far`.
    pub fn first_hit(&self, ray: Ray, near: f32, far: f32, sight: Sight) -> Option<Hit> {
        let mut first = None;
        self.bvh.search::<true>(ray, near, far, |hit| {
            if !self.opaque[hit.face as usize] {
                let is_culled = self.finish(hit).is_skin() && (sight.submerged || !hit.front);
                if is_culled || self.coverage(hit) <= sight.min_alpha {
                    return Step::Ignore;
                }
            }
            first = Some(hit);
            Step::Narrow
        });
        first
    }

    /// The share of the light from `distance` along `ray` that reaches its origin.
    pub fn transmittance(&self, ray: Ray, distance: f32) -> f32 {
        let mut passed = 1.0;
        self.bvh.search::<false>(ray, 0.0, distance, |hit| {
            passed *= if self.opaque[hit.face as usize] {
                0.0
            } else {
                1.0 - self.shade(hit)
            };
            if passed > 0.0 {
                Step::Ignore
            } else {
                Step::Stop
            }
        });
        passed
    }

    /// The share of light that a face which is not opaque holds back.
    fn shade(&self, hit: Hit) -> f32 {
        if !self.finish(hit).is_skin() {
            return self.coverage(hit);
        }
        // Light travels against the ray, so it enters a body by the face that the ray leaves by.
        if hit.front {
            return 0.0;
        }
        // A rasteriser dims what lies under a blended face once, on the way to the eye. This
        // power keeps close to that, and still gives a nearly solid body its shadow.
        let alpha = self.coverage(hit);
        (alpha * alpha) * (alpha * alpha)
    }
}

/// `value` from 0 to `max`, with NaN as 0.
fn limited(value: f32, max: f32) -> f32 {
    if value > 0.0 { value.min(max) } else { 0.0 }
}

fn sound_uv(uvs: &[Vec2], index: usize) -> Vec2 {
    let uv = uvs.get(index).filter(|uv| uv.length_squared().is_finite());
    uv.copied().unwrap_or_default()
}

impl Vertex {
    fn new(mesh: &Mesh, index: usize, space: &Space) -> Self {
        let direction = |v: Vec3| space.direction(v.as_dvec3()).as_vec3().normalize_or_zero();
        let [x, y, z, sign] = mesh.tangents.get(index).copied().unwrap_or_default();
        let color = mesh.colors.get(index).copied().unwrap_or([1.0; 4]);
        Self {
            color: Vec4::from(color.map(|value| limited(value, 1.0))),
            position: space.point(mesh.positions[index]).as_vec3(),
            normal: mesh
                .normals
                .get(index)
                .copied()
                .map_or(Vec3::ZERO, direction),
            tangent: direction(Vec3::new(x, y, z)),
            handedness: if sign < 0.0 { -1.0 } else { 1.0 },
            uv: sound_uv(&mesh.uvs, index),
        }
    }
}

impl Finish {
    /// A texture without pixels is left out, so that its factor stands alone.
    fn new<'a>(material: &'a Material, textures: &mut Vec<Mipmap<'a>>) -> Self {
        let mut add = |slot, encoding| {
            let image = material.texture(slot)?.pixels.as_ref();
            let image = image.filter(|image| !image.cells().is_empty())?;
            let known = textures
                .iter()
                .position(|known| known.is_of(image, encoding));
            let image = known.unwrap_or_else(|| {
                textures.push(Mipmap::new(image, encoding));
                textures.len() - 1
            });
            let sampling = material.sampling(slot);
            let (set, transform) = (sampling.uv_set, sampling.transform);
            let matrix = Some(transform.matrix()).filter(Affine2::is_finite);
            let is_plain = set == UvSet::First && transform == UvTransform::IDENTITY;
            Some(Lookup {
                image,
                sampler: sampling.sampler,
                mapping: (!is_plain).then_some((set, matrix.unwrap_or_default())),
            })
        };
        Self {
            base_color: Vec4::from(material.base_color.map(|value| limited(value, 1.0))),
            metallic: limited(material.metallic, 1.0),
            roughness: limited(material.roughness, 1.0),
            emissive: Vec3::from(material.emissive.map(|value| limited(value, MAX_EMISSION))),
            base_color_texture: add(Slot::BaseColor, Encoding::Srgb),
            metallic_roughness_texture: add(Slot::MetallicRoughness, Encoding::Linear),
            normal_texture: add(Slot::Normal, Encoding::Linear),
            occlusion_texture: add(Slot::Occlusion, Encoding::Linear),
            emissive_texture: add(Slot::Emissive, Encoding::Srgb),
            normal_scale: material.normal_scale,
            occlusion_strength: limited(material.occlusion_strength, 1.0),
            alpha: material.alpha,
            double_sided: material.double_sided,
        }
    }

    /// Whether this is the single-sided, blended skin of a body such as water or glass.
    fn is_skin(&self) -> bool {
        self.alpha == Alpha::Blend && !self.double_sided
    }
}

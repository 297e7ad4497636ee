//! Damage that a player would see, for the gates that judge by sight.

use std::sync::Arc;

use seastack_mesh::glam::{DAffine3, DVec3, Vec2, Vec3};
use seastack_mesh::{Bounds, Image, Material, Mesh, Model, Texture};

use super::edits::like;
use crate::gates::mesh::{Norm, Stance};
use crate::paint::soup;
use crate::sight::{Exposure, Sight, area_of, point_at, spread_weights};
use crate::{Shell, Subject};

/// The largest faces of a shell that are tried for one that is in view.
const TRIED_FACES: usize = 64;

/// Centimetres in a metre.
const WRONG_UNIT: f64 = 100.0;

/// Sizes of the model by which its pivot is moved.
const STRAY_SIZES: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Blemish {
    Decal,
    Poke,
    Tear,
    LoseUvs,
    LoseMaterial,
    ZeroNormals,
    ColourAsNormals,
    Evert,
    Gouge,
    Unweight,
    Rescale,
    StrayPivot,
}

impl Blemish {
    /// Damages `model`, a copy of that of `subject`, and says how; `None` if it cannot be done.
    pub fn spoil(self, model: &mut Model, subject: &Subject, shell: &Shell) -> Option<String> {
        let (name, own) = (shell.name(), shell.parts[0]);
        let brick = || Arc::new(Texture::new("brick", Image::filled([1, 1], [150, 70, 50, 255])));
        let mut material = (model.material_of(&model.parts[own]).cloned())
            .unwrap_or_else(|| Material::new("?", [1.0; 3], 1.0));
        let part = &mut model.parts[own];
        let count = part.mesh.positions.len();
        let done = match self {
            Self::Decal => {
                let (shell, corners) = face_in_view(subject, shell)?;
                let middle = point_at(corners, spread_weights(0));
                let decal = soup([corners.map(|corner| corner.lerp(middle, 0.1))]);
                let mut glow = Material::new("?", [1.0, 0.0, 1.0], 1.0);
                glow.emissive = [1.0, 0.0, 1.0];
                model.add(like(model, shell, decal), &glow);
                return Some(format!("laid a face of another colour on {}", shell.name()));
            }
            Self::Poke | Self::Tear | Self::Evert | Self::Gouge => {
                let (mesh, done) = self.faulty_box(model.bounds());
                let plain = Material::new("?", [1.0; 3], 1.0);
                model.add(like(model, shell, mesh), &plain);
                return Some(format!("put a box {done} over the model"));
            }
            Self::LoseUvs => {
                material.base_color_texture.get_or_insert_with(brick);
                (part.mesh.uvs, part.mesh.second_uvs) = (Vec::new(), Vec::new());
                format!("gave {name} a texture and no UVs")
            }
            Self::ColourAsNormals => {
                material.normal_texture = Some(brick());
                part.mesh.uvs.resize(count, Vec2::ZERO);
                format!("gave {name} a colour as its normal map")
            }
            Self::LoseMaterial => {
                (part.material, part.mesh.colors) = (None, Vec::new());
                model.materials.push(material);
                return Some(format!("took the material off {name}"));
            }
            Self::ZeroNormals => {
                part.mesh.normals = vec![Vec3::ZERO; count];
                return Some(format!("set the normals of {name} to zero"));
            }
            Self::Unweight => return Some("took the weights off a vertex".into()),
            Self::Rescale => {
                model.transform(DAffine3::from_scale(DVec3::splat(WRONG_UNIT)));
                return Some(format!("scaled it by {WRONG_UNIT}, among copies of itself"));
            }
            Self::StrayPivot => {
                let reach = subject.size() + model.bounds().centre().length();
                model.transform(DAffine3::from_translation(DVec3::X * reach * STRAY_SIZES));
                return Some("moved it far off its pivot, among copies of itself".into());
            }
        };
        part.material = Some(model.materials.len());
        model.materials.push(material);
        Some(done)
    }

    /// Damages what `copy` holds beside its model.
    pub fn spoil_rest(self, copy: &mut Subject, subject: &Subject) {
        match self {
            Self::Unweight => {
                let totals = copy.skins.iter_mut().flat_map(|skin| &mut skin.1);
                totals.take(1).for_each(|vertex| vertex.1 = 0.0);
            }
            Self::Rescale | Self::StrayPivot => {
                copy.norm = Stance::of(subject).map(|sound| Norm::of(&[sound]));
            }
            _ => {}
        }
    }

    /// A one-sided cube with this fault, over `bounds` and as large. The model's own faces may
    /// all be two-sided, flat or hidden, and could then show none of these.
    fn faulty_box(self, bounds: Bounds) -> (Mesh, &'static str) {
        let side = bounds.size().length();
        let low = bounds.min.with_z(bounds.max.z + side / 8.0);
        let mut mesh = Mesh::from(Bounds::of([low, low + side]));
        let is_top = |face: [DVec3; 3]| face.iter().all(|corner| corner.z > low.z);
        let top = mesh.faces().position(is_top).unwrap_or_default();
        let [i, j, k] = mesh.triangles[top];
        let done = match self {
            Self::Poke => {
                mesh.positions[i as usize] = low + DVec3::new(0.4, 0.55, -0.1) * side;
                "with a corner pushed through its far side"
            }
            Self::Tear => {
                let [from, to] = [i, j].map(|vertex| mesh.positions[vertex as usize]);
                let half = mesh.positions.len() as u32;
                mesh.positions.push(from.midpoint(to));
                mesh.triangles[top] = [i, half, k];
                mesh.triangles.push([half, j, k]);
                "with one side of an edge split"
            }
            Self::Evert => {
                mesh.triangles.remove(top);
                mesh.triangles.iter_mut().for_each(|face| face.swap(1, 2));
                "that is open and inside out"
            }
            _ => {
                mesh.triangles.remove(top);
                "with a hole in its lid"
            }
        };
        (mesh, done)
    }
}

/// A large face that is in plain view, on `first` if that has one.
fn face_in_view<'a>(subject: &'a Subject, first: &'a Shell) -> Option<(&'a Shell, [DVec3; 3])> {
    let drawn = subject.shells().iter().filter(|one| one.layer.is_drawn());
    let search = |least: Exposure| {
        [first].into_iter().chain(drawn.clone()).find_map(|shell| {
            let mut faces = Vec::from_iter(shell.mesh().faces());
            faces.sort_by(|&a, &b| area_of(b).total_cmp(&area_of(a)));
            let is_seen = |&corners @ [a, b, c]: &[DVec3; 3]| {
                let front = (b - a).cross(c - a).normalize_or_zero();
                let middle = point_at(corners, spread_weights(0));
                Sight::new(subject, shell.layer).exposure(middle, front) >= least
            };
            Some((shell, faces.into_iter().take(TRIED_FACES).find(is_seen)?))
        })
    };
    search(Exposure::Plain).or_else(|| search(Exposure::FromBelow))
}

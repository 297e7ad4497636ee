//! Damage that a player would see, for the gates that judge by sight.

use std::sync::Arc;

use seastack_mesh::glam::{DAffine3, DVec3, Vec2, Vec3};
use seastack_mesh::{Bounds, Image, Material, Mesh, Model, Texture};

use super::edits::like;
use crate::stance::{Norm, Stance};
use crate::{Shell, Subject};

/// Centimetres in a metre.
const WRONG_UNIT: f64 = 100.0;

/// Sizes of the model by which its pivot is moved.
const STRAY_SIZES: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Blemish {
    Decal,
    Poke,
    Tear,
    Miswind,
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
    /// Damages `model`, a copy of that of `subject`, and says how.
    pub fn spoil(self, model: &mut Model, subject: &Subject, shell: &Shell) -> String {
        let (name, own) = (shell.name(), shell.parts[0]);
        let brick = || {
            Arc::new(Texture::new(
                "brick",
                Image::filled([1, 1], [150, 70, 50, 255]),
            ))
        };
        let mut material = (model.material_of(&model.parts[own]).cloned())
            .unwrap_or_else(|| Material::new("?", [1.0; 3], 1.0));
        let part = &mut model.parts[own];
        let count = part.mesh.positions.len();
        let done = match self {
            Self::Decal | Self::Poke | Self::Tear | Self::Miswind | Self::Evert | Self::Gouge => {
                let (mesh, done) = self.faulty_box(model.bounds());
                let plain = Material::new("?", [1.0; 3], 1.0);
                model.add(like(model, shell, mesh), &plain);
                return format!("added a box {done}");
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
                return format!("took the material off {name}");
            }
            Self::ZeroNormals => {
                part.mesh.normals = vec![Vec3::ZERO; count];
                return format!("set the normals of {name} to zero");
            }
            Self::Unweight => return "took the weights off a vertex".into(),
            Self::Rescale => {
                model.transform(DAffine3::from_scale(DVec3::splat(WRONG_UNIT)));
                return format!("scaled it by {WRONG_UNIT}, among copies of itself");
            }
            Self::StrayPivot => {
                let reach = subject.size() + model.bounds().centre().length();
                model.transform(DAffine3::from_translation(DVec3::X * reach * STRAY_SIZES));
                return "moved it far off its pivot, among copies of itself".into();
            }
        };
        part.material = Some(model.materials.len());
        model.materials.push(material);
        done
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
            Self::Decal => {
                let corners = mesh.corners(top);
                let middle = corners.iter().sum::<DVec3>() / 3.0;
                let first = mesh.positions.len() as u32;
                mesh.colors = vec![[1.0; 4]; mesh.positions.len()];
                mesh.positions
                    .extend(corners.map(|corner| corner.midpoint(middle)));
                mesh.colors.extend([[0.0, 0.0, 0.0, 1.0]; 3]);
                mesh.triangles.push([first, first + 1, first + 2]);
                "with a black face laid on its lid"
            }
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
            Self::Miswind => {
                mesh.triangles[top] = [i, k, j];
                "with a face flipped"
            }
            Self::Evert => {
                let bottom = mesh
                    .faces()
                    .position(|face| face.iter().all(|at| at.z == low.z));
                mesh.triangles.remove(bottom.unwrap_or_default());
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

#[cfg(test)]
mod tests {
    use super::super::damage::{Damage, Victim};
    use super::*;
    use crate::{Preset, Rules};

    #[test]
    fn each_blemish_trips_its_own_gate_and_no_other() {
        let mut model = Model::new();
        let cube = Mesh::from(Bounds::of([DVec3::ZERO, DVec3::ONE]));
        model.add(
            seastack_mesh::Part::new("cube", cube),
            &Material::new("paint", [0.5; 3], 1.0),
        );
        let mut subject = Subject::new(model);
        subject
            .skins
            .push(("cube".into(), vec![(DVec3::ZERO, 1.0)]));
        let rules = Rules::new().with_preset(Preset::Game).with_defaults();
        let victim = Victim::among(&subject, &[]).unwrap();
        let mut tried = 0;
        for rule in rules.in_force(None) {
            let damages = Damage::against(rule.kind).iter();
            for damage in damages.filter(|one| matches!(one, Damage::Visible(_))) {
                let (copy, _) = damage.inflict(&subject, &victim, 0.0).unwrap();
                let report = rules.audit(&copy).unwrap();
                let tripped = report.failures().chain(report.warnings());
                assert_eq!(
                    Vec::from_iter(tripped.map(|gate| &*gate.id)),
                    [rule.kind],
                    "{report}"
                );
                tried += 1;
            }
        }
        assert_eq!(tried, 13);
    }
}

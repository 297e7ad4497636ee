//! Ways to damage any model.

use std::sync::Arc;

use seastack_mesh::glam::{DAffine3, DVec3};
use seastack_mesh::{Material, Mesh, Model, Node, Part, Texture, TextureFault};

use super::blemish::Blemish;
use super::edits::{add_vertex, flatten_normal_maps, like, move_shells, stack_uvs};
use crate::measurement::Figure;
use crate::{Selector, Shell, Subject};

/// Triangles that a copy may grow to, at 12 bytes each.
const MAX_TRIANGLES: usize = 20_000_000;

/// More draw calls, bones or pixels than any budget allows.
const EXCESS: u32 = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Damage {
    Lift,
    Sink,
    Slide,
    Lean,
    Tilt,
    Swell,
    Twin,
    LiftAll,
    GrowAll,
    NarrowAll,
    Multiply,
    StretchUvs,
    Remove,
    Hover,
    SquareUp,
    Unpaint,
    StripUvs,
    StackUvs,
    FlattenNormalMaps,
    StrayVertex,
    DoubleFace,
    PierceFace,
    FlipFace,
    MiswindFlap,
    DropFace,
    SplitEdge,
    NotANumber,
    BreakTexture,
    Clutter,
    SwapCompanion,
    DoubleCompanion,
    Visible(Blemish),
}

/// What a damage strikes: the shells that a rule selects, and the first of them above all.
pub(super) struct Victim<'a> {
    shell: &'a Shell,
    selected: Vec<&'a Shell>,
}

impl<'a> Victim<'a> {
    pub fn among(subject: &'a Subject, selectors: &[Selector]) -> Option<Self> {
        let selected = subject.matching(selectors.first().unwrap_or(&Selector::default()));
        let finest = selected.iter().map(|shell| shell.layer).min()?;
        // The highest is the least likely to be the ground that the rest stands on.
        let height = |shell: &&&Shell| shell.bounds().min.z;
        let shell = *selected
            .iter()
            .filter(|shell| shell.layer == finest)
            .max_by(|a, b| height(a).total_cmp(&height(b)))?;
        Some(Self { shell, selected })
    }
}

impl Damage {
    /// The damages that match a type of rule. A gate that was written in code gets most of them.
    pub fn against(kind: &str) -> &'static [Self] {
        use Blemish::*;
        use Damage::*;
        match kind {
            "structure" => &[Remove, StripUvs],
            "triangles" => &[DropFace, Multiply, Remove],
            "materials" => &[Unpaint],
            "uv-range" | "texel-density" => &[StretchUvs, StackUvs],
            "uv-overlap" => &[StackUvs],
            "bounds" => &[GrowAll],
            "lod" | "collider" | "silhouette" | "trunk-collider" => {
                &[SwapCompanion, DoubleCompanion]
            }
            "ground-collider" => &[SwapCompanion, LiftAll],
            "cliffs" | "sea" | "stream" => &[LiftAll],
            "sealed" => &[DropFace],
            "one-piece" | "bedded" => &[Lift],
            "bake" => &[FlattenNormalMaps],
            "hygiene" => &[StrayVertex],
            "grounded" | "height" | "foot" => &[LiftAll],
            "joined" => &[Lift, Slide],
            "export" | "buried-in" | "seated-on" | "held-by" | "fringes" => &[Lift],
            "floating" => &[Lift, Hover],
            "bites-into" | "rooted-in" | "attached-to" => &[Lift, Sink],
            "balanced-on" => &[Slide, Lean],
            "opening" => &[NarrowAll],
            "level" => &[Tilt],
            "recessed" => &[Swell],
            "water-level" => &[Lift, Tilt],
            "apart" => &[Twin],
            "not-axis-aligned" => &[SquareUp],
            "z-fight" => &[DoubleFace, Visible(Decal), Twin],
            "self-intersection" => &[PierceFace, Visible(Poke)],
            "winding" => &[FlipFace, MiswindFlap, Visible(Miswind)],
            "cracks" => &[DropFace, SplitEdge, Visible(Tear)],
            "finite" => &[NotANumber],
            "conventions" => &[BreakTexture, LiftAll, Clutter],
            "missing-uvs" => &[Visible(LoseUvs)],
            "missing-material" => &[Visible(LoseMaterial)],
            "zero-normals" => &[Visible(ZeroNormals)],
            "normal-map" => &[Visible(ColourAsNormals)],
            "inside-out" => &[Visible(Evert)],
            "holes" => &[Visible(Gouge)],
            "skin-weights" => &[Visible(Unweight)],
            "scale" => &[Visible(Rescale)],
            "pivot" => &[Visible(StrayPivot)],
            _ => &[
                Lift, Sink, Slide, Tilt, Swell, Twin, GrowAll, Remove, DropFace, FlipFace,
            ],
        }
    }

    /// Whether the strength changes what it does.
    pub fn is_graded(self) -> bool {
        use Damage::*;
        matches!(self, Lift | Sink | Slide | Lean | Tilt | Swell | Twin)
            || matches!(self, LiftAll | GrowAll | NarrowAll | Multiply | StretchUvs)
    }

    /// A damaged copy of `subject`, and what was done to it; `None` if it cannot be done.
    pub fn inflict<'a>(
        self,
        subject: &'a Subject,
        victim: &Victim,
        strength: f64,
    ) -> Option<(Subject<'a>, String)> {
        let mut model = subject.model().clone();
        let done = match self {
            _ if self.is_graded() => self.distort(&mut model, victim, strength)?,
            Self::Visible(blemish) => blemish.spoil(&mut model, subject, victim.shell),
            Self::SwapCompanion => "put the full model in the other file".into(),
            Self::DoubleCompanion => "filled the other file with copies".into(),
            _ => self.spoil(&mut model, victim)?,
        };
        let mut copy = Subject::new(model).with_companions(move |name| {
            let read = subject.companion(name).map_err(|error| error.to_string())?;
            let mut companion = read.model().clone();
            match self {
                Self::FlattenNormalMaps => flatten_normal_maps(&mut companion),
                Self::SwapCompanion => companion = subject.model().clone(),
                Self::DoubleCompanion => companion.parts = vec![companion.parts; 64].concat(),
                _ => {}
            }
            Ok(companion)
        });
        copy.source = subject.source().map(Into::into);
        (copy.heading, copy.skins) = (subject.heading.clone(), subject.skins.clone());
        copy.transmissions.clone_from(&subject.transmissions);
        if let Self::Visible(blemish) = self {
            blemish.spoil_rest(&mut copy, subject);
        }
        Some((copy, done))
    }

    fn distort(self, model: &mut Model, victim: &Victim, strength: f64) -> Option<String> {
        let (shell, name) = (victim.shell, victim.shell.name());
        let (whole, centre) = (model.bounds(), shell.bounds().centre());
        let (step, share) = (strength * whole.size().max_element(), Figure(strength));
        let mut shift = |verb: &str, direction: DVec3| {
            move_shells(model, &[shell], |point| point + direction * step);
            format!("{verb} {name} by {}", Figure(step))
        };
        Some(match self {
            Self::Lift => shift("raised", DVec3::Z),
            Self::Sink => shift("lowered", DVec3::NEG_Z),
            Self::Slide => shift("slid", DVec3::X),
            Self::Lean => {
                let lean = |point: DVec3| point + DVec3::X * strength * (point.z - whole.min.z);
                move_shells(model, &victim.selected, lean);
                format!("leant the parts by {share} a metre")
            }
            Self::Tilt => {
                let tilt = |point: DVec3| point + DVec3::Z * strength * (point.x - centre.x);
                move_shells(model, &[shell], tilt);
                format!("tilted {name} by {share} a metre")
            }
            Self::Swell => {
                let swell = |point: DVec3| point + (point - centre).with_z(0.0) * strength;
                move_shells(model, &[shell], swell);
                format!("widened {name} by {share} of itself")
            }
            Self::Twin => {
                let offset = DVec3::X * strength * shell.bounds().size().x;
                let mut twin = like(model, shell, shell.mesh().clone());
                twin.mesh.transform(DAffine3::from_translation(offset));
                model.parts.push(twin);
                format!("put a copy of {name} {} beside it", Figure(offset.x))
            }
            Self::LiftAll => {
                model.transform(DAffine3::from_translation(DVec3::Z * step));
                format!("raised the model by {}", Figure(step))
            }
            Self::GrowAll | Self::NarrowAll => {
                let factor = if self == Self::GrowAll {
                    1.0 + strength
                } else {
                    1.0 / (1.0 + strength)
                };
                model.transform(DAffine3::from_scale(DVec3::splat(factor)));
                format!("scaled the model by {}", Figure(factor))
            }
            Self::Multiply => {
                // Budgets lie anywhere from a hair to a million times over the count.
                let count = model.triangle_count();
                let factor = strength * libm::exp2(strength * 3.0);
                let added = ((count as f64 * factor).ceil() as usize).min(MAX_TRIANGLES);
                let faces = &mut model.parts[shell.parts[0]].mesh.triangles;
                faces.extend(std::iter::repeat_n(*faces.first()?, added));
                format!("added {added} triangles")
            }
            _ => {
                let uvs = model.parts.iter_mut().flat_map(|part| &mut part.mesh.uvs);
                uvs.for_each(|uv| uv.x *= 1.0 + strength as f32);
                format!("stretched the UVs by {share} of themselves")
            }
        })
    }

    fn spoil(self, model: &mut Model, victim: &Victim) -> Option<String> {
        let (shell, name) = (victim.shell, victim.shell.name());
        let mut selected: Vec<usize> = victim
            .selected
            .iter()
            .flat_map(|s| &s.parts)
            .copied()
            .collect();
        selected.sort_unstable();
        selected.dedup();
        let mut each_part = |edit: &dyn Fn(&mut Part)| {
            selected
                .iter()
                .for_each(|&part| edit(&mut model.parts[part]));
        };
        Some(match self {
            Self::Remove => {
                each_part(&|part| part.mesh = Mesh::default());
                "removed the parts".into()
            }
            Self::Hover => {
                let whole = model.bounds();
                let height = whole.max.z - shell.bounds().min.z + whole.size().length();
                let mut twin = like(model, shell, shell.mesh().clone());
                twin.mesh
                    .transform(DAffine3::from_translation(DVec3::Z * height));
                model.parts.push(twin);
                format!("hung a copy of {name} in the air")
            }
            Self::StripUvs => {
                each_part(&|part| part.mesh.uvs.clear());
                "removed the UVs".into()
            }
            Self::Unpaint => {
                each_part(&|part| part.material = None);
                "took the materials off".into()
            }
            Self::StackUvs => {
                each_part(&|part| stack_uvs(&mut part.mesh));
                "gave every face the same UVs".into()
            }
            Self::SquareUp => {
                each_part(&|part| part.mesh = part.mesh.bounds().into());
                "replaced the parts with boxes".into()
            }
            Self::FlattenNormalMaps => {
                flatten_normal_maps(model);
                "flattened the normal maps".into()
            }
            Self::BreakTexture => {
                let mut texture = Texture::default();
                texture.name = "lost.png".into();
                texture.fault = Some(TextureFault::Missing);
                texture.stated_size = Some([EXCESS + 1; 2]);
                let mut material = Material::new("?", [1.0; 3], 1.0);
                material.base_color_texture = Some(Arc::new(texture));
                model.parts[shell.parts[0]].material = Some(model.materials.len());
                model.materials.push(material);
                format!("gave {name} a huge texture that is missing")
            }
            Self::Clutter => {
                let mut node = Node::new("?", DAffine3::from_scale(DVec3::splat(2.0)));
                node.bone = true;
                let mut part = Part::new("?", Mesh::default());
                for _ in 0..EXCESS {
                    part.node = Some(model.nodes.len());
                    model.nodes.push(node.clone());
                    model.parts.push(part.clone());
                }
                "added many scaled, misnamed nodes and bones".into()
            }
            _ => format!("{} {name}", self.spoil_face(model, shell)?),
        })
    }

    /// Strikes the largest face of `shell`.
    fn spoil_face(self, model: &mut Model, shell: &Shell) -> Option<&'static str> {
        let normal = |[a, b, c]: [DVec3; 3]| (b - a).cross(c - a);
        let areas = shell.mesh().faces().map(|face| normal(face).length());
        let (largest, twice_area) = areas.enumerate().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let corners @ [a, b, c] = shell.mesh().corners(largest);
        let part = &mut model.parts[shell.part_at(largest)];
        part.vertex_ids.clear();
        let mesh = &mut part.mesh;
        let face = mesh.faces().position(|other| other == corners)?;
        let [i, j, k] = mesh.triangles[face];
        let middle = (a + b + c) / 3.0;
        let lift = normal(corners) / twice_area.sqrt();
        Some(match self {
            Self::StrayVertex => {
                add_vertex(mesh, i, middle);
                "added an unused vertex to"
            }
            Self::DoubleFace => {
                let copy = [a, b, c].map(|corner| add_vertex(mesh, i, corner.lerp(middle, 0.1)));
                mesh.triangles.push(copy);
                "laid a second face on"
            }
            Self::PierceFace => {
                let [over, under] = [lift, -lift].map(|step| add_vertex(mesh, i, middle + step));
                mesh.triangles.extend([[j, i, over], [over, i, under]]);
                "folded a flap through a face of"
            }
            Self::FlipFace => {
                mesh.triangles[face] = [i, k, j];
                "flipped a face of"
            }
            Self::MiswindFlap => {
                let over = add_vertex(mesh, i, middle + lift);
                mesh.triangles.push([i, j, over]);
                "joined a flap the wrong way round to"
            }
            Self::DropFace => {
                mesh.triangles.remove(face);
                "removed a face of"
            }
            Self::SplitEdge => {
                // The flap keeps the whole edge open, even where the face had no neighbour.
                let half = add_vertex(mesh, i, a.midpoint(b));
                let outside = add_vertex(mesh, i, a.midpoint(b) + lift);
                mesh.triangles[face] = [i, half, k];
                mesh.triangles.extend([[half, j, k], [j, i, outside]]);
                "split one side of an edge of"
            }
            _ => {
                mesh.positions[i as usize].x = f64::NAN;
                "put a NaN in"
            }
        })
    }
}

//! Which way faces face.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashSet};

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Bvh, Part, area_vector};
use serde::Deserialize;

use super::inward::Intent;
use super::on;
use crate::look::Facet;
use crate::sight::{Exposure, Sight, area_of, by_area, point_at, spread_weights};
use crate::{Gate, GateError, Measurement, Selector, Shell, Subject};

/// A normal points against its face below this cosine, which is 120°. Smooth shading over a sharp
/// fold, and leaves that are lit as one crown, bend normals past 90° on purpose.
const AGAINST: f64 = -0.5;

/// Two faces on one edge are copies of each other above this cosine, which is 8°.
const ALIKE: f64 = 0.99;

/// A part's normals are reversed, not bent, if this share of its faces has them straight behind.
const REVERSED_SHARE: f64 = 0.75;

/// Faulty edges or faces of a shell that are looked at, and points on each face.
const MAX_TRIED: usize = 32;
const FACE_SAMPLES: usize = 4;

/// Holds when neighbours are wound alike, closed shells face outward, and normals agree.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Winding {
    parts: Option<Selector>,
    /// Whether a closed shell must face outward, unless it is a cavity in another.
    #[serde(default = "on")]
    outward: bool,
    /// Whether the normals at a face's corners must not all point against it.
    #[serde(default = "on")]
    normals: bool,
    /// Whether a fault counts only where it shows. Bent normals on cards are then no fault.
    #[serde(default)]
    visible: bool,
}

impl Gate for Winding {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let shells = subject.select_or_all(self.parts.as_ref())?;
        let mut latent =
            Measurement::faults("two-sided faces that are wound the wrong way").mendable();
        latent.is_warning = true;
        let mut measurements = vec![self.miswound_edges(subject, &shells, &mut latent)];
        if self.outward {
            measurements.extend(self.inside_out(subject, &shells, &mut latent));
        }
        if self.normals {
            measurements.push(self.contrary_normals(subject));
        }
        measurements.extend(self.visible.then_some(latent));
        Ok(measurements)
    }
}

impl Winding {
    fn contrary_normals(&self, subject: &Subject) -> Measurement {
        let mut faults = Measurement::faults("faces with normals against them").mendable();
        let (model, cards, mut excused) = (subject.model(), OnceCell::new(), 0);
        for (index, part) in model.parts.iter().enumerate() {
            let is_chosen = self
                .parts
                .as_ref()
                .is_none_or(|one| one.matches(model, part));
            if !is_chosen || (self.visible && !subject.layers()[index].is_drawn()) {
                continue;
            }
            let mut faces = contrary_faces(part, subject, AGAINST);
            // Normals that were bent point every way. These were only turned round.
            let is_reversed = || {
                contrary_faces(part, subject, -ALIKE).len() as f64
                    > REVERSED_SHARE * part.mesh.triangles.len() as f64
            };
            if self.visible && !faces.is_empty() && !is_reversed() {
                let (cards, found) = (cards.get_or_init(|| card_faces(subject)), faces.len());
                faces.retain(|&face| !cards.contains(&(index, face)));
                excused += found - faces.len();
            }
            let is_seen = |&face: &usize| {
                let facet = Facet::new(subject, part, face);
                let sight = Sight::new(subject, subject.layers()[index]);
                let middle = point_at(facet.corners(), spread_weights(0));
                let sides = [facet.normal(), -facet.normal()];
                sides
                    .iter()
                    .any(|&side| sight.exposure(middle, side) != Exposure::Buried)
            };
            let mut tried = faces.iter().step_by(faces.len().div_ceil(MAX_TRIED).max(1));
            let areas = faces.iter().map(|&face| area_of(part.mesh.corners(face)));
            if self.visible && (areas.sum::<f64>() <= subject.speck_area() || !tried.any(is_seen)) {
                excused += faces.len();
                continue;
            }
            for face in faces {
                faults.face_fault(&part.name, part.mesh.corners(face));
            }
        }
        faults.excusing(
            excused,
            "faces with normals against them, on cards, tiny or out of sight",
        )
    }
}

/// Each face of a card, as its part and its number there.
fn card_faces(subject: &Subject) -> HashSet<(usize, usize)> {
    let cards = subject
        .shells()
        .iter()
        .filter(|shell| subject.is_card(shell));
    let faces = cards.flat_map(|shell| {
        let faces = 0..shell.mesh().triangles.len();
        faces.map(|face| (shell.part_at(face), shell.face_in_part(face)))
    });
    faces.collect()
}

/// What comes of faces that are wound the wrong way.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Harm {
    /// Their backs are specks or out of sight, or are the second side of a sheet.
    None,
    /// They are on a solid, which looks right only for as long as its material has two sides.
    Latent,
    Plain,
}

impl Winding {
    /// Each of `faces` comes with the area that it stands for.
    fn harm(
        &self,
        subject: &Subject,
        shell: &Shell,
        faces: impl IntoIterator<Item = (usize, f64)>,
    ) -> Harm {
        // A collider that faces inward lets things in, seen or not.
        if !self.visible || !shell.layer.is_drawn() {
            return Harm::Plain;
        }
        // From below, a shell with no bottom shows its backs however it is wound.
        let is_open = !shell.topology().boundary_edges().is_empty();
        let least = if is_open {
            Exposure::Plain
        } else {
            Exposure::FromBelow
        };
        let sight = Sight::new(subject, shell.layer);
        let (mut plain, mut latent) = (0.0, 0.0);
        for (face, area) in faces {
            let facet = Facet::of_shell(subject, shell, face);
            let is_seen = |index| {
                let point = point_at(facet.corners(), spread_weights(index));
                sight.exposure(point, -facet.normal()) >= least
            };
            if area_of(facet.corners()) > 0.0 && (0..FACE_SAMPLES).any(is_seen) {
                if !facet.material().double_sided {
                    plain += area;
                } else if !is_open {
                    latent += area;
                }
            }
            if plain > subject.speck_area() {
                return Harm::Plain;
            }
        }
        match latent > subject.speck_area() {
            true => Harm::Latent,
            false => Harm::None,
        }
    }

    fn miswound_edges(
        &self,
        subject: &Subject,
        shells: &[&Shell],
        latent: &mut Measurement,
    ) -> Measurement {
        let mut faults =
            Measurement::faults("edges between faces that are wound against each other").mendable();
        let mut unseen = 0;
        for shell in shells {
            let (mesh, topology) = (shell.mesh(), shell.topology());
            let edges = topology
                .miswound_edges()
                .iter()
                .zip(topology.miswound_faces());
            // Two copies of a face run along their edges the same way. That fault is a z-fight.
            let edges = Vec::from_iter(edges.filter(|(_, faces)| {
                let [a, b] =
                    faces.map(|face| area_vector(mesh.corners(face as usize)).normalize_or_zero());
                a.dot(b) < ALIKE
            }));
            // A shell is mended as a whole, so some of its edges speak for all.
            let stride = edges.len().div_ceil(MAX_TRIED).max(1);
            let tried = edges.iter().step_by(stride);
            let tried = tried.flat_map(|(_, faces)| faces.map(|face| face as usize));
            let tried = BTreeSet::from_iter(tried).into_iter();
            let tried = tried.map(|face| (face, area_of(mesh.corners(face)) * stride as f64));
            let harm = (!edges.is_empty()).then(|| self.harm(subject, shell, tried));
            for (&edge, faces) in edges {
                let name = subject.name_at(shell, faces[0] as usize);
                match harm {
                    Some(Harm::Plain) => faults.edge_fault(name, shell.ends(edge)),
                    Some(Harm::Latent) => latent.edge_fault(name, shell.ends(edge)),
                    _ => unseen += 1,
                }
            }
        }
        faults.excusing(
            unseen,
            "edges whose faces are wound against each other, unseen",
        )
    }

    fn inside_out(
        &self,
        subject: &Subject,
        shells: &[&Shell],
        latent: &mut Measurement,
    ) -> Vec<Measurement> {
        let mut faults = Measurement::faults("shells that are inside out").mendable();
        let mut unsure = Measurement::faults("shells that face inward, and may be rooms or skies");
        unsure.is_warning = true;
        let mut unseen = 0;
        for shell in inward_shells(subject, shells) {
            let each = shell.mesh().area() / MAX_TRIED as f64;
            let tried = by_area(shell.mesh().faces().map(area_of), MAX_TRIED);
            let harm = self.harm(subject, shell, tried.into_iter().map(|face| (face, each)));
            let intent = match harm != Harm::None && self.visible && shell.layer.is_drawn() {
                true => Intent::of(subject, shell),
                false => Intent::Slip,
            };
            let faults = match (harm, intent) {
                (Harm::None, _) | (_, Intent::Meant) => {
                    unseen += 1;
                    continue;
                }
                (_, Intent::Unsure) => &mut unsure,
                (Harm::Plain, Intent::Slip) => &mut faults,
                (Harm::Latent, Intent::Slip) => &mut *latent,
            };
            faults.fault(shell.name(), shell.bounds().centre());
            shell.mesh().faces().for_each(|face| faults.mark(face));
        }
        let why = "shells that face inward, as rooms, skies or outlines, or unseen";
        let faults = faults.excusing(unseen, why);
        [faults].into_iter().chain(unsure.if_found()).collect()
    }
}

/// The closed shells that face inward, and are no cavities.
fn inward_shells<'a>(subject: &Subject, shells: &[&'a Shell]) -> Vec<&'a Shell> {
    // A sheet with two sides is closed too, and rounding gives its volume either sign.
    let is_inward = |shell: &&Shell| {
        let volume = shell
            .topology()
            .is_watertight()
            .then(|| shell.mesh().volume());
        volume.is_some_and(|v| v < 0.0 && -v > subject.tolerance() * shell.mesh().area())
    };
    let mut inward: Vec<&Shell> = shells.iter().copied().filter(is_inward).collect();
    if inward.is_empty() {
        return inward;
    }
    let all = subject.shells();
    let tree = Bvh::new(&all.iter().map(Shell::bounds).collect::<Vec<_>>());
    let (volumes, tolerance) = (vec![OnceCell::new(); all.len()], subject.tolerance());
    inward.retain(|shell| {
        // By a margin, so that the same faces wound the other way are no wall.
        let least_volume = tolerance * shell.mesh().area() - shell.mesh().volume();
        let corner = Bounds::of([shell.mesh().positions[0]]);
        let mut is_cavity = false;
        tree.near(&corner.grown(tolerance), |other| {
            let volume = *volumes[other].get_or_init(|| all[other].mesh().volume());
            let is_wall = volume > least_volume && all[other].layer == shell.layer;
            is_cavity = is_cavity || (is_wall && encloses(&all[other], shell, tolerance));
        });
        !is_cavity
    });
    inward
}

/// `inner` may touch the wall of `outer`.
fn encloses(outer: &Shell, inner: &Shell, tolerance: f64) -> bool {
    let room = outer.bounds().grown(tolerance);
    let is_inside = |&point: &DVec3| {
        outer.surface().contains(point) || outer.surface().depth(point) >= -tolerance
    };
    room.union(inner.bounds()) == room
        && outer.topology().is_watertight()
        && inner.mesh().positions.iter().all(is_inside)
}

/// The faces whose normals all make less than `cosine` with their own.
fn contrary_faces(part: &Part, subject: &Subject, cosine: f64) -> Vec<usize> {
    let (mesh, mut faces) = (&part.mesh, Vec::new());
    if mesh.normals.is_empty() {
        return faces;
    }
    for (face, (triangle, corners @ [a, b, c])) in
        mesh.triangles.iter().zip(mesh.faces()).enumerate()
    {
        let own = area_vector(corners);
        let is_against = |&vertex: &u32| {
            let given = mesh.normals[vertex as usize].as_dvec3();
            let along = given.dot(own);
            along < 0.0 && along < cosine * given.length() * own.length()
        };
        // Rounding decides which way a face faces if it is narrower than the tolerance.
        let length = || a.distance(b).max(b.distance(c)).max(c.distance(a));
        if triangle.iter().all(is_against) && own.length() > subject.tolerance() * length() {
            faces.push(face);
        }
    }
    faces
}

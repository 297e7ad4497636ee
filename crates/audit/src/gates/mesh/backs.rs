//! Open shells that show the backs of their faces, which an engine does not draw.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::{FRAC_1_SQRT_2, TAU};

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, UnionFind};
use serde::Deserialize;

use super::Amount;
use super::inward::{Intent, ROOM_SIDE, has_room, share_of};
use crate::layer::Layer;
use crate::look::Facet;
use crate::sight::{GOLDEN, Sight, direction};
use crate::{Gate, GateError, Limit, Measurement, Selector, Shell, Subject};

/// Views of a model, on a spiral from its own height to straight over it.
const VIEWS: usize = 16;

/// Rays along each side of a view.
const RAYS: usize = 40;

/// A shell is inside out if this share of its area has its back out and its front in.
const TURNED_SHARE: f64 = 0.6;

/// Ground rises by at least this share of its width, and bulges both ways on this share of its
/// area. A ceiling is flat, or hollow all over.
const GROUND_RISE: f64 = 0.01;
const GROUND_BULGE: f64 = 0.1;

/// A rim lies in a side of its shell's box if it is within this share of the shell's size.
const FLUSH: f64 = 0.01;

/// Whether `shell` is open, wraps round a space, and is drawn from one side only.
fn is_hull(subject: &Subject, shell: &Shell) -> bool {
    let is_one_sided = |&part: &usize| {
        let material = subject.model().material_of(&subject.model().parts[part]);
        material.is_none_or(|material| !material.double_sided)
    };
    !shell.topology().boundary_edges().is_empty()
        && shell.parts.iter().any(is_one_sided)
        && !shell.is_sheet()
        && !subject.is_card(shell)
}

/// Whether the face with this `front` at `point` looks away from the middle of `shell`.
fn faces_out(shell: &Shell, point: DVec3, front: DVec3) -> bool {
    front.dot(point - shell.bounds().centre()) > 0.0
}

/// Whether the faces of `shell` look at each other, and turn their backs on a viewer.
fn is_inside_out(subject: &Subject, shell: &Shell) -> bool {
    let is_turned = |facet: Facet, at| {
        let front = facet.normal();
        !faces_out(shell, at, front) && Sight::new(subject, shell.layer).is_bare(at, -front)
    };
    share_of(subject, shell, is_turned) >= TURNED_SHARE
}

/// Whether `shell` is meant to be seen from within: a pit, a room, a sky or an outline.
fn is_interior(subject: &Subject, shell: &Shell) -> bool {
    let is_pit = shell.bounds().max.z < shell.bounds().size().z / 4.0;
    is_pit || has_room(shell) || Intent::of(subject, shell) == Intent::Meant
}

/// Whether `shell` is wide, uneven ground that faces down, with nothing over or under it.
fn is_upturned_ground(subject: &Subject, shell: &Shell) -> bool {
    let size = shell.bounds().size();
    let width = size.x.min(size.y);
    let is_turned = |facet: Facet, at| {
        let sight = Sight::new(subject, shell.layer);
        facet.normal().z < -FRAC_1_SQRT_2
            && !facet.material().double_sided
            && sight.is_bare(at, DVec3::Z)
            && sight.is_bare(at, DVec3::NEG_Z)
    };
    let bulges = |facet: Facet, at| faces_out(shell, at, facet.normal());
    width >= 2.0 * ROOM_SIDE
        && size.z >= GROUND_RISE * width
        && !shell.topology().boundary_edges().is_empty()
        && shell.is_sheet()
        && !subject.is_card(shell)
        && share_of(subject, shell, is_turned) >= TURNED_SHARE
        && (GROUND_BULGE..=1.0 - GROUND_BULGE).contains(&share_of(subject, shell, bulges))
}

impl Subject<'_> {
    /// Whether the gate `inside-out` finds that `shell` is open, and shows the wrong side.
    pub fn is_everted(&self, shell: &Shell) -> bool {
        let is_turned_hull =
            || is_hull(self, shell) && is_inside_out(self, shell) && !is_interior(self, shell);
        shell.layer.is_drawn() && (is_turned_hull() || is_upturned_ground(self, shell))
    }

    /// Whether `shell` is taken for a room, a sky or an outline, and so may face inward.
    pub fn may_face_inward(&self, shell: &Shell) -> bool {
        let is_open_room = || !shell.topology().boundary_edges().is_empty() && has_room(shell);
        shell.layer.is_drawn() && (is_open_room() || Intent::of(self, shell) == Intent::Meant)
    }
}

/// Holds when no open shell is inside out. Closed ones are left to `winding`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct InsideOut {
    parts: Option<Selector>,
}

impl Gate for InsideOut {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let mut faults = Measurement::faults("open shells that are inside out").mendable();
        for shell in subject.drawn_shells(self.parts.as_ref())? {
            if subject.is_everted(shell) {
                faults.fault(shell.name(), shell.bounds().centre());
                shell.mesh().faces().for_each(|face| faults.mark(face));
            }
        }
        Ok(vec![faults])
    }
}

/// Holds when no view from the model's height or above looks far into a shell.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Holes {
    parts: Option<Selector>,
    /// The share of the model in any one view that may be the inside of a shell.
    max_share: Amount,
}

impl Default for Holes {
    fn default() -> Self {
        Self {
            parts: None,
            max_share: Amount(0.05),
        }
    }
}

impl Gate for Holes {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let mut layers = BTreeMap::<Layer, Vec<&Shell>>::new();
        for shell in subject.drawn_shells(self.parts.as_ref())? {
            if is_hull(subject, shell) {
                layers.entry(shell.layer).or_default().push(shell);
            }
        }
        let what = "share of a view that looks through a hole";
        let mut worst = (0.0, Measurement::faults(what));
        for (layer, hulls) in layers {
            let peephole = Peephole::new(subject, layer, &hulls);
            for view in 0..VIEWS {
                let height = (view as f64 + 0.5) / VIEWS as f64;
                let towards = direction(TAU * GOLDEN * (view + 1) as f64, height);
                let mut faults = Measurement::faults(what);
                let share = peephole.share(towards, &mut faults);
                if share > worst.0 {
                    worst = (share, faults);
                }
            }
        }
        let limit = Limit::at_most(self.max_share.0);
        Ok(vec![worst.1.totalled(limit, worst.0)])
    }
}

/// Looks into the shells of one layer.
struct Peephole<'a> {
    sight: Sight<'a>,
    bounds: Bounds,
    /// For each shell that is judged, by its index: where it is open on purpose.
    seams: BTreeMap<usize, Vec<Bounds>>,
}

impl<'a> Peephole<'a> {
    fn new(subject: &'a Subject, layer: Layer, hulls: &[&Shell]) -> Self {
        let shells = subject.shells().iter().filter(|one| one.layer == layer);
        let bounds = shells.map(Shell::bounds).fold(Bounds::EMPTY, Bounds::union);
        let seams = hulls.iter().map(|shell| (shell.index, seams(shell)));
        Self {
            sight: Sight::new(subject, layer),
            seams: seams.collect(),
            bounds,
        }
    }

    /// The share of the model, as seen from `towards`, that is the inside of a shell.
    fn share(&self, towards: DVec3, faults: &mut Measurement) -> f64 {
        let (right, up) = towards.any_orthonormal_pair();
        let [width, height, depth] =
            [right, up, towards].map(|at| at.abs().dot(self.bounds.size()));
        let (mut seen, mut backs) = (0_u32, 0);
        for ray in 0..RAYS * RAYS {
            let [x, y] = [ray % RAYS, ray / RAYS].map(|at| (at as f64 + 0.5) / RAYS as f64 - 0.5);
            let eye = self.bounds.centre() + right * x * width + up * y * height + towards * depth;
            let Some(first) = self.sight.along(eye, -towards).next() else {
                continue;
            };
            seen += 1;
            let is_back = first.facet.normal().dot(towards) < 0.0;
            let passes = |seam: &Bounds| passes_through(seam, first.at, towards);
            let seams = self.seams.get(&first.shell.index);
            if is_back
                && faces_out(first.shell, first.at, first.facet.normal())
                && !first.facet.material().double_sided
                && seams.is_some_and(|seams| !seams.iter().any(passes))
            {
                backs += 1;
                faults.fault(&first.facet.part.name, first.at);
                faults.mark(first.facet.corners());
            }
        }
        f64::from(backs) / f64::from(seen.max(1))
    }
}

/// The flat boxes round the openings of `shell` that look meant. Their rims lie wholly in the
/// bottom or the upright sides of its own box, where it stands against the floor, a wall or the
/// next piece.
fn seams(shell: &Shell) -> Vec<Bounds> {
    let Bounds { min, max } = shell.bounds();
    let slack = FLUSH * shell.bounds().size().length();
    let sides = [(2, min.z), (1, max.y), (1, min.y), (0, min.x), (0, max.x)];
    let lies_in = |edge: [u32; 2], (axis, level): (usize, f64)| {
        (shell.ends(edge).iter()).all(|end| (end[axis] - level).abs() <= slack)
    };
    let edges = shell.topology().boundary_edges();
    let mut rims = UnionFind::new(shell.mesh().positions.len());
    for &[from, to] in edges {
        rims.union(from, to);
    }
    let is_loose = |&&edge: &&[u32; 2]| !sides.iter().any(|&side| lies_in(edge, side));
    let ragged = BTreeSet::from_iter(edges.iter().filter(is_loose).map(|edge| rims.find(edge[0])));
    let flush = Vec::from_iter(
        edges
            .iter()
            .filter(|edge| !ragged.contains(&rims.find(edge[0]))),
    );

    let openings = sides.into_iter().filter_map(|side| {
        let edges = flush.iter().filter(|&&&edge| lies_in(edge, side));
        let seam = Bounds::of(edges.flat_map(|&&edge| shell.ends(edge)));
        let mut spans = seam.size().to_array().into_iter().enumerate();
        spans
            .all(|(axis, span)| axis == side.0 || span > slack)
            .then_some((side, seam))
    });
    let openings = Vec::from_iter(openings);
    // One upright side alone is meant only at the back, or where the pivot hangs it on a wall.
    let upright = openings.iter().filter(|((axis, _), _)| *axis != 2).count();
    let is_meant =
        |side: (usize, f64)| upright > 1 || sides[..2].contains(&side) || side.1.abs() <= slack;
    let meant = openings.into_iter().filter(|&(side, _)| is_meant(side));
    meant.map(|(_, seam)| seam).collect()
}

/// Whether the ray from `point` in the direction `towards` meets the flat box `seam`.
fn passes_through(seam: &Bounds, point: DVec3, towards: DVec3) -> bool {
    let axis = seam.size().min_position();
    let along = (seam.centre()[axis] - point[axis]) / towards[axis];
    let slack = seam.size()[axis] + seam.size().length() / RAYS as f64;
    along >= -slack && seam.grown(slack).contains(point + towards * along)
}

//! Which way faces look.

use std::cell::OnceCell;

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bvh, Mesh, NO_TWIN, area_vector};

use crate::Change;
use crate::bulk::{Bulk, holds};
use crate::draft::Draft;
use crate::edges::{HalfEdge, Partition, excess};

/// Above this cosine, two faces that run the same way along an edge are copies, and z-fight.
const ALIKE: f64 = 0.99;
/// The greatest [`Bulk::openness`] of a surface that has an inside.
pub(crate) const MOST_OPEN: f64 = 0.7;
/// Faces of a shell that must lie within another, for it to be a cavity there.
const PROBES: usize = 256;

/// Reverses faces until neighbours agree. Of each connected set, the larger area has its way; a
/// face whose normals in `pieces` point against it counts for the other side.
pub(crate) fn agree(draft: &mut Draft, pieces: &[Mesh]) -> bool {
    let edges = draft.edges();
    let (mut across, mut seeds) = (Vec::new(), Vec::new());
    for sharing in edges.faulty() {
        if let [a, b] = *sharing
            && draft.normal(a.face()).dot(draft.normal(b.face())) < ALIKE
        {
            across.resize(edges.twins.len(), NO_TWIN);
            (across[a.index as usize], across[b.index as usize]) = (b.index, a.index);
            seeds.push(a.face());
        }
    }
    let vote = |face: usize| {
        let (normal, lineage) = (area_vector(draft.mesh().corners(face)), draft.lineage(face));
        let normals = &pieces[lineage.piece as usize].normals;
        let given = lineage
            .vertices
            .iter()
            .filter_map(|&at| normals.get(at as usize));
        let is_against = given.map(|one| one.as_dvec3()).sum::<DVec3>().dot(normal) < 0.0;
        if is_against {
            -normal.length()
        } else {
            normal.length()
        }
    };

    let mut is_odd = vec![None; draft.face_count()];
    let mut wrong = Vec::new();
    for seed in seeds {
        if is_odd[seed].is_some() {
            continue;
        }
        is_odd[seed] = Some(false);
        let (mut members, mut done, mut balance) = (vec![(seed, false)], 0, 0.0);
        let mut is_orientable = true;
        while let Some(&(face, odd)) = members.get(done) {
            for index in [0, 1, 2].map(|side| 3 * face + side) {
                let (other, odd) = match (edges.twins[index], across[index]) {
                    (NO_TWIN, NO_TWIN) => continue,
                    (NO_TWIN, other) => (other as usize / 3, !odd),
                    (twin, _) => (twin as usize / 3, odd),
                };
                if is_odd[other].is_none() {
                    members.push((other, odd));
                }
                is_orientable &= *is_odd[other].get_or_insert(odd) == odd;
            }
            balance += if odd { -vote(face) } else { vote(face) };
            done += 1;
        }
        // On a Möbius strip, reversing faces would only move the seam.
        let losers = members
            .iter()
            .filter(|one| is_orientable && one.1 == (balance >= 0.0));
        wrong.extend(losers.map(|one| one.0));
    }
    wrong.iter().for_each(|&face| draft.reverse(face));
    draft.changes.add(Change::Winding, wrong.len())
}

/// The sets of faces that must turn as one, and whether each is closed: sheets that are closed by
/// themselves, those that are closed together, and the rest one by one.
pub(crate) fn bodies(draft: &Draft) -> (Partition, Vec<bool>) {
    let edges = draft.edges();
    let closed_sets = |sets: &Partition| {
        let mut is_closed = vec![true; sets.count];
        let set_of = |one: &HalfEdge| sets.set_of[one.face()];
        for sharing in edges.faulty() {
            let mut sharing = sharing.to_vec();
            sharing.sort_by_key(set_of);
            for own in sharing.chunk_by(|a, b| set_of(a) == set_of(b)) {
                is_closed[set_of(&own[0]) as usize] &= excess(own) == 0;
            }
        }
        is_closed
    };
    let gathered = |joins: &dyn Fn(usize) -> bool| {
        let mut sets = edges.connect(|_, _| true);
        for sharing in edges.faulty() {
            let mut faces = sharing
                .iter()
                .filter(|one| joins(one.face()))
                .map(|one| one.index / 3);
            let first = faces.next().unwrap_or_default();
            faces.for_each(|face| _ = sets.union(first, face));
        }
        let sets = Partition::of(sets, draft.face_count());
        let is_closed = closed_sets(&sets);
        (sets, is_closed)
    };
    let (sheets, is_sheet_closed) = gathered(&|_| false);
    if !is_sheet_closed.contains(&false) {
        return (sheets, is_sheet_closed);
    }
    let is_open = |face: usize| !is_sheet_closed[sheets.set_of[face] as usize];
    let (groups, is_group_closed) = gathered(&is_open);
    gathered(&|face| is_open(face) && is_group_closed[groups.set_of[face] as usize])
}

/// Turns each closed body that looks inward, unless it is a cavity in another. With `open_too`,
/// bodies with holes are turned as well. What is inside a closed body turns with it.
pub(crate) fn face_outward(draft: &mut Draft, open_too: bool) -> bool {
    face_outward_but(draft, open_too, |_, _| false)
}

/// [`face_outward`], but a body that `is_meant` to look inward stays, and makes no cavity of others.
pub(crate) fn face_outward_but(
    draft: &mut Draft,
    open_too: bool,
    is_meant: impl Fn(&Draft, &[u32]) -> bool,
) -> bool {
    let (bodies, is_closed) = bodies(draft);
    let bulks = Vec::from_iter(bodies.iter().map(|faces| Bulk::of(draft, faces)));
    let tolerance = draft.lengths.tolerance;
    let has_inside = |&body: &usize| {
        let is_bag = open_too && bulks[body].openness < MOST_OPEN;
        (is_closed[body] || is_bag) && bulks[body].thickness() > 2.0 * tolerance
    };
    let mut order = Vec::from_iter((0..bodies.count).filter(has_inside));
    order.retain(|&body| bulks[body].volume > 0.0 || !is_meant(draft, bodies.faces(body)));
    if order.iter().all(|&body| bulks[body].volume > 0.0) {
        return false;
    }
    order.sort_by(|&a, &b| bulks[b].volume.abs().total_cmp(&bulks[a].volume.abs()));
    let tree = Bvh::new(&Vec::from_iter(
        order.iter().map(|&body| bulks[body].bounds),
    ));
    let surfaces = vec![OnceCell::new(); bodies.count];
    let encloses = |outer: usize, inner: usize| {
        let (room, faces) = (bulks[outer].bounds.grown(tolerance), bodies.faces(inner));
        let surface = || surfaces[outer].get_or_init(|| draft.surface_of(bodies.faces(outer)));
        let mut probes = draft
            .corners_of(faces)
            .step_by(faces.len().div_ceil(PROBES))
            .flatten();
        let margin = bulks[outer].volume.abs() - bulks[inner].volume.abs();
        room.union(bulks[inner].bounds) == room
            && margin > tolerance * bulks[inner].area
            && probes.all(|point| holds(surface(), point, tolerance))
    };

    let mut is_turned = vec![false; bodies.count];
    for (rank, &body) in order.iter().enumerate() {
        let is_inward = bulks[body].volume < 0.0;
        let mut larger = Vec::new();
        tree.near(&bulks[body].bounds, |other| {
            larger.extend((other < rank).then_some(other))
        });
        larger.retain(|&other| is_inward || is_turned[order[other]] && is_closed[order[other]]);
        larger.sort_unstable();
        let mut hosts = larger.into_iter().map(|other| order[other]);
        let host = hosts.find(|&host| encloses(host, body));
        is_turned[body] = host.map_or(is_inward, |host| is_turned[host]);
    }
    let turned = Vec::from_iter((0..bodies.count).filter(|&body| is_turned[body]));
    turn(draft, &bodies, &turned)
}

/// Turns each open body that `is_wrong`.
pub(crate) fn turn_open(draft: &mut Draft, is_wrong: impl Fn(&Draft, &[u32]) -> bool) -> bool {
    if draft.edges().is_closed() {
        return false;
    }
    let (bodies, is_closed) = bodies(draft);
    let open = (0..bodies.count).filter(|&body| !is_closed[body]);
    let turned = Vec::from_iter(open.filter(|&body| is_wrong(draft, bodies.faces(body))));
    turn(draft, &bodies, &turned)
}

pub(crate) fn turn(draft: &mut Draft, bodies: &Partition, turned: &[usize]) -> bool {
    let faces = turned.iter().flat_map(|&body| bodies.faces(body));
    faces.for_each(|&face| draft.reverse(face as usize));
    draft.changes.add(Change::InsideOut, turned.len())
}

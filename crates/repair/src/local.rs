//! Uniting a large mesh, with exact arithmetic only where it crosses itself.
//!
//! Faces that lie on each other are beyond it. The caller checks the result, and can then unite
//! the whole mesh.

use seastack_mesh::glam::DVec3;
use seastack_mesh::overlap::{Overlaps, Scope};
use seastack_mesh::{Bounds, Bvh, Mesh, Surface, Welder, area_vector, position_key};
use seastack_meshgen::Resurfaced;

use crate::clean::width;
use crate::draft::{Draft, centre};

/// How far in front of a face its outside is looked for, as a share of its width.
const PROBE_SHARE: f64 = 1e-4;

/// Cuts the faces that cross, and drops each patch between the cuts that is not on the outside.
/// Returns how many faces are no longer whole, or `None` if there is nothing of the kind.
pub(crate) fn unite_locally(draft: &mut Draft, most_crossings: usize) -> Option<usize> {
    let mesh = draft.mesh();
    let Overlaps {
        crossings,
        coplanar,
        ..
    } = Overlaps::find(&[mesh], 0.0, Scope::WithinShells);
    let is_plain = !crossings.is_partial && coplanar.pairs.is_empty();
    if !is_plain || !(1..=most_crossings).contains(&crossings.pairs.len()) {
        return None;
    }
    // A cut can end on an edge or a vertex, so the neighbours there are taken too.
    let mut is_near = vec![false; mesh.positions.len()];
    for (_, face) in crossings.pairs.iter().flat_map(|pair| pair.faces) {
        mesh.triangles[face as usize]
            .iter()
            .for_each(|&at| is_near[at as usize] = true);
    }
    let is_taken = |&face: &usize| mesh.triangles[face].iter().any(|&at| is_near[at as usize]);
    let taken = Vec::from_iter((0..mesh.triangles.len()).filter(is_taken));
    let cut = Resurfaced::cut(&mesh.subset(taken.iter().map(|&face| mesh.triangles[face]))).ok()?;

    let mut known = Welder::new(taken.len(), |(at, _)| position_key(at));
    for point in taken.iter().flat_map(|&face| mesh.triangles[face]) {
        known.insert((draft.position(point), point));
    }
    let given = mesh.clone();
    let mut point = |&at: &DVec3| {
        known
            .get((at, 0))
            .map_or_else(|| draft.add_point(at), |one| one.1)
    };
    let points = Vec::from_iter(cut.mesh.positions.iter().map(&mut point));
    for (corners, &(face, _)) in cut.mesh.triangles.iter().zip(&cut.origins) {
        draft.push_part_of(taken[face as usize], corners.map(|at| points[at as usize]));
    }
    let first_part = given.triangles.len() - draft.remove(taken.iter().map(|&face| face as u32));
    if draft.face_count() != first_part + cut.origins.len() {
        return None;
    }

    // The draft has rounded the cuts, which would put a probe off its face.
    let exact = |face: u32| match (face as usize).checked_sub(first_part) {
        Some(part) => cut.mesh.corners(part),
        None => draft.mesh().corners(face as usize),
    };
    let patches = draft.edges().sheets();
    let probe = |faces: &[u32]| {
        let widths = faces.iter().map(|&face| (width(exact(face)), face));
        let (width, face) = widths
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap_or_default();
        let lift = area_vector(exact(face)).normalize_or_zero() * (PROBE_SHARE * width);
        centre(exact(face)) + lift
    };
    let windings = windings(&given, &Vec::from_iter(patches.iter().map(probe)));
    let buried = patches.iter().zip(windings).filter(|one| one.1 != 0);
    let count = draft.remove(Vec::from_iter(buried.flat_map(|one| one.0).copied()));
    Some(count.max(1))
}

/// How often `mesh` winds round each of `points`. Only the faces over those are indexed.
fn windings(mesh: &Mesh, points: &[DVec3]) -> Vec<i32> {
    let top = mesh.bounds().max.z;
    let columns = Vec::from_iter(points.iter().map(|&at| Bounds::of([at, at.with_z(top)])));
    let tree = Bvh::new(&columns);
    let surface = Surface::new(mesh.faces().filter(|&corners| {
        let (region, mut is_over) = (Bounds::of(corners), false);
        tree.near(&region, |column| is_over |= columns[column].meets(&region));
        is_over
    }));
    points
        .iter()
        .map(|&at| surface.winding(at, DVec3::Z))
        .collect()
}

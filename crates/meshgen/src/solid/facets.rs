//! Flat regions, within which the kernel may drop the vertices that a cut does not need.

use seastack_mesh::glam::DVec3;

use super::Solid;
use super::source::{Attributes, Kinds};
use super::tolerance::Tolerance;
use crate::sound::area_vector;

/// The cosine of the widest angle between faces of one facet: 1e-4 radians.
const SAME_DIRECTION: f64 = 1.0 - 0.5e-8;

/// For each face, the largest face of its facet: the connected faces that lie in that face's
/// plane and carry its attributes. Only those round the `wanted` faces are sought, and any other
/// face stands for itself.
pub(super) fn facets(solid: &Solid, wanted: &[u32]) -> Vec<u32> {
    let surface = &*solid.surface;
    let mesh = &surface.mesh;
    let slack = Tolerance::rounding_within(solid.bounds());
    let normal = |face: usize| area_vector(mesh.corners(face)).normalize_or_zero();
    let neighbours = |face: usize| {
        let twins = &surface.twins[face * 3..][..3];
        twins.iter().map(|&twin| twin as usize / 3)
    };
    // Where the surface touches itself, both sheets must keep the same vertices.
    let is_pinched =
        |face: usize| (mesh.triangles[face].iter()).any(|&at| surface.is_pinched[at as usize]);
    let extends = |seed: usize, its_normal: DVec3, face: usize| {
        let anchor = mesh.corners(seed)[0];
        let is_level = |corner: &DVec3| (*corner - anchor).dot(its_normal).abs() <= slack;
        mesh.corners(face).iter().all(is_level)
            && its_normal.dot(normal(face)) >= SAME_DIRECTION
            && carry_the_same(solid, seed, face)
    };

    let mut facets: Vec<u32> = (0..mesh.triangles.len() as u32).collect();
    let (mut is_free, mut is_seen) = (vec![false; facets.len()], vec![false; facets.len()]);
    let mut free = Vec::new();
    let mut pending = Vec::from_iter(wanted.iter().map(|&face| face as usize));
    pending.iter().for_each(|&face| is_seen[face] = true);
    while let Some(face) = pending.pop() {
        let own = normal(face);
        for other in neighbours(face).filter(|&other| own.dot(normal(other)) >= SAME_DIRECTION) {
            is_free[face] = !is_pinched(face);
            pending.extend((!std::mem::replace(&mut is_seen[other], true)).then_some(other));
        }
        free.extend(is_free[face].then_some(face));
    }
    // The bits of a positive float sort as it does; the largest face comes first.
    let rank = |face: usize| {
        let size = area_vector(mesh.corners(face)).length_squared() as f32;
        (!size.to_bits(), face as u32)
    };
    let mut seeds: Vec<_> = free.into_iter().map(rank).collect();
    seeds.sort_unstable();

    for (_, seed) in seeds {
        if !std::mem::take(&mut is_free[seed as usize]) {
            continue;
        }
        let its_normal = normal(seed as usize);
        pending.push(seed as usize);
        while let Some(face) = pending.pop() {
            facets[face] = seed;
            for other in neighbours(face) {
                if is_free[other] && extends(seed as usize, its_normal, other) {
                    is_free[other] = false;
                    pending.push(other);
                }
            }
        }
    }
    facets
}

/// Whether the attributes of `seed`, carried on over `face`, are those that `face` has.
fn carry_the_same(solid: &Solid, seed: usize, face: usize) -> bool {
    let (ours, theirs) = (solid.origins[seed], solid.origins[face]);
    if ours.source != theirs.source {
        return false;
    }
    let given = &solid.sources[ours.source as usize].part.mesh;
    let kinds = Kinds::of(given);
    let agree_at = |corner: DVec3| {
        let carried = Attributes::at(given, ours, corner);
        carried.agrees_with(&Attributes::at(given, theirs, corner), kinds)
    };
    ours == theirs
        || kinds == Kinds::default()
        || solid.surface.mesh.corners(face).into_iter().all(agree_at)
}

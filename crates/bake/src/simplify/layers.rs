//! Keeps a shell that lies over another on top of it: a hoop on a barrel, a helmet on a head.
//!
//! Each may be well within its distance of the model and still trade places with the other, which
//! changes the colour of the whole patch. Rays through the model find such layers, and the same
//! rays through a level find where they are out of order.

use glam::DVec3;
use seastack_mesh::Surface;

use super::fit::{blend, spread};
use super::inspect::{Shape, sorted};
use super::joined::Joined;
use super::looks::{Looks, OTHER_COLOUR};
use crate::weld::area_vector;

/// Rays through the whole model...
const RAYS: f64 = 4096.0;
/// ...of which a shell gets this share however small it is, unless there are too many shells.
const LEAST_SHARE: f64 = 1.0 / 32.0;
/// Shells are layers where they are within this share of the diagonal of each other...
const REACH: f64 = 0.04;
/// ...and face the same way to within 45°, if their colours differ.
const PARALLEL_COSINE: f64 = 0.7;
/// The share of what is seen of a shell that may sink into others, as it must where they cross.
const MAX_SUNK: f64 = 0.02;
/// A ray goes on from this share of the diagonal past a face.
const SKIN: f64 = 1e-6;
/// The most faces that a ray passes in search of one that looks at it.
const MAX_PASSED: usize = 4;

/// A ray that meets one shell of the model, and soon afterwards another.
struct Probe {
    origin: DVec3,
    way: DVec3,
    /// The outer one and the inner one.
    shells: [u32; 2],
    /// Metres from the origin to each.
    depths: [f64; 2],
}

#[derive(Default)]
pub(super) struct Layers {
    /// In order of outer shell.
    probes: Vec<Probe>,
    /// For each shell, the rays that meet it first.
    seen: Vec<usize>,
    /// The shells of the probes, in order.
    shells: Vec<u32>,
}

impl Layers {
    /// Leaves out the shells that are leaf cards, since a crown looks the same in any order.
    pub fn find(joined: &Joined, looks: &Looks, is_card: &[bool]) -> Self {
        if joined.shells.len() < 2 || looks.is_plain() {
            return Self::default();
        }
        let surface = Surface::new((0..joined.faces.len() as u32).map(|at| joined.corners(at)));
        let areas = Vec::from_iter(
            surface
                .faces()
                .iter()
                .map(|&face| area_vector(face).length()),
        );
        let (reach, skin) = (REACH * joined.diagonal, SKIN * joined.diagonal);

        let (mut probes, mut seen) = (Vec::new(), vec![0; joined.shells.len()]);
        let least = joined.area * LEAST_SHARE.min(1.0 / joined.shells.len() as f64);
        let weights = Vec::from_iter(areas.iter().zip(0..).map(|(&doubled, face)| {
            let own = joined.shells[joined.shell_of_face(face) as usize].area;
            (doubled / 2.0 * (least / own).max(1.0)).max(0.0)
        }));
        for (face, shares) in spread(&weights, joined.area / RAYS) {
            let corners = surface.faces()[face];
            let (at, way) = (blend(corners, shares), -area_vector(corners) / areas[face]);
            if surface.ray(at - way * skin, -way, reach).is_some() {
                continue;
            }
            let outer = joined.shell_of_face(face as u32);
            seen[outer as usize] += 1;
            let Some((under, depth)) = front(&surface, at + way * skin, way, reach, skin) else {
                continue;
            };
            let inner = joined.shell_of_face(under as u32);
            let cosine = area_vector(surface.faces()[under]).dot(-way) / areas[under];
            let is_layer = inner != outer && !is_card[outer as usize] && !is_card[inner as usize];
            let contrast = looks.between(joined, [face as u32, under as u32]);
            if is_layer && cosine > PARALLEL_COSINE && contrast > OTHER_COLOUR {
                probes.push(Probe {
                    origin: at - way * reach,
                    way,
                    shells: [outer, inner],
                    depths: [reach, reach + skin + depth],
                });
            }
        }
        probes.sort_by_key(|probe| probe.shells[0]);
        Self {
            shells: sorted(probes.iter().flat_map(|probe| probe.shells).collect()),
            probes,
            seen,
        }
    }

    /// Whether `shell` lies on another, against which its outline is plain to see.
    pub fn is_on_top(&self, shell: u32) -> bool {
        (self
            .probes
            .binary_search_by_key(&shell, |probe| probe.shells[0]))
        .is_ok()
    }

    /// Where too much of a shell has sunk into another, the faces that have traded places. The one
    /// that has moved farther is first.
    pub fn swapped(&self, joined: &Joined, shape: Shape) -> Vec<[u32; 2]> {
        let left = Vec::from_iter(self.shells.iter().map(|&shell| {
            let faces = joined.members.get(shell).iter().copied();
            let faces = Vec::from_iter(faces.filter(|&face| shape.has(face)));
            (shape.surface(&faces), faces)
        }));
        let (reach, skin) = (REACH * joined.diagonal, SKIN * joined.diagonal);
        let swap = |probe: &Probe| {
            let meet = |shell: u32| {
                let (surface, faces) = &left[self.shells.binary_search(&shell).ok()?];
                let (face, depth) = front(surface, probe.origin, probe.way, 2.0 * reach, skin)?;
                Some((faces[face], depth))
            };
            let (outer, inner) = (meet(probe.shells[0])?, meet(probe.shells[1])?);
            let has_sunk = outer.1 - probe.depths[0] > probe.depths[1] - inner.1;
            (inner.1 < outer.1).then_some(match has_sunk {
                true => [outer.0, inner.0],
                false => [inner.0, outer.0],
            })
        };
        let mut found = Vec::new();
        for probes in self.probes.chunk_by(|a, b| a.shells[0] == b.shells[0]) {
            let swaps = Vec::from_iter(probes.iter().filter_map(swap));
            let allowed = MAX_SUNK * self.seen[probes[0].shells[0] as usize] as f64;
            if swaps.len() as f64 > allowed.ceil() {
                found.extend(swaps);
            }
        }
        found
    }
}

/// The first face that looks at `origin` along the unit `way`, and the metres to it.
fn front(
    surface: &Surface,
    origin: DVec3,
    way: DVec3,
    reach: f64,
    skin: f64,
) -> Option<(usize, f64)> {
    let mut depth = 0.0;
    for _ in 0..=MAX_PASSED {
        let hit = surface.ray(origin + way * depth, way, reach - depth)?;
        if area_vector(surface.faces()[hit.face]).dot(way) < 0.0 {
            return Some((hit.face, depth + hit.distance));
        }
        depth += hit.distance + skin;
    }
    None
}

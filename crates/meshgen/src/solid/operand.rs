//! A solid as one side of a boolean sees it: where the other comes near, and what lies inside that.

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Surface, next_half_edge};
use smallvec::SmallVec;

use super::Solid;
use crate::sound::area_vector;

/// The most that a sharp corner moves, in lengths of what its faces move.
const LONGEST_STRIDE: f64 = 8.0;
/// A direction that moves each face at a corner by this share of its length is good enough.
const FAIR_SHARE: f64 = 0.5;
/// Rounds of the search for a better direction.
const STRIDE_ROUNDS: usize = 64;

/// A solid whose faces are all moved outward by at least `swell` metres.
#[derive(Clone, Copy)]
pub(super) struct Operand<'a> {
    pub solid: &'a Solid,
    pub swell: f64,
}

impl Operand<'_> {
    /// The vertex at which `side` starts.
    #[inline]
    pub fn vertex(self, side: usize) -> usize {
        self.solid.surface.mesh.triangles.as_flattened()[side] as usize
    }

    /// The [`stride`] of that vertex. It has the same bits from each of its sides.
    pub fn stride(self, side: usize) -> DVec3 {
        let surface = &self.solid.surface;
        let turn = |&at: &usize| Some(next_half_edge(surface.twins[at] as usize));
        let turn = |at: &usize| turn(at).filter(|&next| next != side);
        let mut fan = SmallVec::<[usize; 8]>::from_iter(std::iter::successors(Some(side), turn));
        let first = (0..fan.len()).min_by_key(|&at| fan[at]).unwrap_or(0);
        fan.rotate_left(first);
        let normal = |side: &usize| area_vector(surface.mesh.corners(side / 3)).try_normalize();
        stride(&SmallVec::<[DVec3; 8]>::from_iter(
            fan.iter().filter_map(normal),
        ))
    }

    /// Where that vertex has moved to.
    pub fn corner(self, side: usize) -> DVec3 {
        let given = self.solid.surface.mesh.positions[self.vertex(side)];
        match self.swell {
            0.0 => given,
            swell => given + self.stride(side) * swell,
        }
    }

    /// The most metres that a vertex has moved.
    fn reach(self) -> f64 {
        LONGEST_STRIDE * self.swell.abs()
    }

    /// How often it winds round `point`, unless its surface is within `clearance` metres.
    fn winding(self, point: DVec3, clearance: f64) -> Option<i32> {
        let (bounds, reach) = (self.solid.bounds(), self.reach() + clearance);
        if !bounds.grown(reach).contains(point) {
            return Some(0);
        }
        let column = Bounds::of([point, point.with_z(bounds.max.z)]).grown(reach);
        let mut overhead = Vec::new();
        self.solid.tree().near(&column, |face| {
            if Bounds::of(self.solid.surface.mesh.corners(face)).meets(&column) {
                overhead.push([0, 1, 2].map(|corner| self.corner(3 * face + corner)));
            }
        });
        let overhead = Surface::new(overhead);
        (overhead.nearest(point, clearance).is_none()).then(|| overhead.winding(point, DVec3::Z))
    }

    /// How often `other` winds round each vertex. `rises` has the sides that pass through it, each
    /// with the change from its start to its end. So one vertex of each shell settles all, and there
    /// is no answer only if none is `clearance` metres off the other's surface.
    pub fn windings(
        self,
        other: Operand<'_>,
        rises: impl Iterator<Item = (usize, i32)>,
        clearance: f64,
    ) -> Option<Vec<i32>> {
        const UNKNOWN: i32 = i32::MIN;
        let (mesh, twins) = (&self.solid.surface.mesh, &self.solid.surface.twins);
        let mut rise = vec![0_i8; twins.len()];
        for (side, by) in rises {
            rise[side] += by as i8;
            rise[twins[side] as usize] -= by as i8;
        }
        let mut windings = vec![UNKNOWN; mesh.positions.len()];
        // A side from each vertex of one shell.
        let mut shell = Vec::new();
        for first in (0..twins.len()).step_by(3) {
            if windings[self.vertex(first)] != UNKNOWN {
                continue;
            }
            windings[self.vertex(first)] = 0;
            shell.clear();
            shell.push(first);
            let mut done = 0;
            while let Some(&start) = shell.get(done) {
                let (mut side, here) = (start, windings[self.vertex(start)]);
                loop {
                    let back = twins[side] as usize;
                    if windings[self.vertex(back)] == UNKNOWN {
                        windings[self.vertex(back)] = here + i32::from(rise[side]);
                        shell.push(back);
                    }
                    side = next_half_edge(back);
                    if side == start {
                        break;
                    }
                }
                done += 1;
            }
            let shortfall = shell.iter().find_map(|&side| {
                Some(other.winding(self.corner(side), clearance)? - windings[self.vertex(side)])
            })?;
            (shell.iter()).for_each(|&side| windings[self.vertex(side)] += shortfall);
        }
        Some(windings)
    }
}

/// For each vertex of each operand, whether it has a face that may meet one of the other's.
pub(super) fn near_vertices(operands: [Operand<'_>; 2]) -> [Vec<bool>; 2] {
    let meshes = operands.map(|operand| &operand.solid.surface.mesh);
    // Twice, to be well clear of rounding.
    let reach = 2.0 * (operands[0].reach() + operands[1].reach());
    let host = usize::from(meshes[1].triangles.len() > meshes[0].triangles.len());
    let (guest, tree) = (1 - host, operands[host].solid.tree());
    let mut is_near = meshes.map(|mesh| vec![false; mesh.positions.len()]);
    // The normal of a needle is noise, so its own corners are measured along that too.
    let is_off_plane = |own: [DVec3; 3], other: [DVec3; 3]| {
        let normal = area_vector(own);
        let [own, other] = [own, other].map(|it| DVec3::from(it.map(|at| normal.dot(at - own[0]))));
        let gap =
            (other.min_element() - own.max_element()).max(own.min_element() - other.max_element());
        gap > reach * normal.length()
    };
    for (face, corners) in meshes[guest].faces().enumerate() {
        let region = Bounds::of(corners).grown(reach);
        tree.near(&region, |other| {
            let theirs = meshes[host].corners(other);
            if Bounds::of(theirs).meets(&region)
                && !is_off_plane(corners, theirs)
                && !is_off_plane(theirs, corners)
            {
                for (operand, face) in [(guest, face), (host, other)] {
                    for vertex in meshes[operand].triangles[face] {
                        is_near[operand][vertex as usize] = true;
                    }
                }
            }
        });
    }
    is_near
}

/// A short move of a vertex that takes each of its faces, with these `normals`, out by 1 or more.
pub(super) fn stride(normals: &[DVec3]) -> DVec3 {
    let least_served = |direction: DVec3| {
        let shares = normals
            .iter()
            .map(|&normal| (normal.dot(direction), normal));
        shares.min_by(|a, b| a.0.total_cmp(&b.0))
    };
    // The best direction is that of the point nearest to zero in the hull of the normals.
    let mut point = normals.iter().sum::<DVec3>() / normals.len().max(1) as f64;
    let mut share = 1.0;
    for _ in 0..STRIDE_ROUNDS {
        let Some((least, normal)) = least_served(point.normalize_or_zero()) else {
            break;
        };
        share = least;
        if least >= FAIR_SHARE || least >= 0.9 * point.length() {
            break;
        }
        let towards = normal - point;
        point += towards * (-point.dot(towards) / towards.length_squared()).clamp(0.0, 1.0);
    }
    point.normalize_or_zero() / share.max(1.0 / LONGEST_STRIDE)
}

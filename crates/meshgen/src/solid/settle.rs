//! Moving a cut from the swollen faces back to the true ones.

use seastack_mesh::glam::DVec3;
use seastack_mesh::next_half_edge;
use smallvec::SmallVec;

use super::cut::{Cut, Facet};
use super::tolerance::Tolerance;

/// The sine of the narrowest angle at which two planes fix a point between them.
const NARROWEST: f64 = 0.01;
/// The longest move towards one plane, in swells. Planes that ask for more meet at so narrow
/// an angle that the point is as good where it is.
pub(super) const LONGEST_MOVE: f64 = 24.0;

/// Where faces of both operands meet.
pub(super) struct Seam {
    /// The faces with a corner on it.
    pub faces: Vec<u32>,
    /// Its vertices where the operands graze each other, so that rounding could make them cross.
    pub grazing: Vec<u32>,
    /// Its vertices that fewer than three planes hold in place, in order.
    pub loose: Vec<u32>,
}

/// Puts each new vertex on the given planes of the facets round it.
pub(super) fn settle(cut: &mut Cut<'_>, tolerance: Tolerance) -> Seam {
    let mut faces = Vec::new();
    let mut meetings: Vec<(u32, Facet)> = Vec::new();
    for ((face, corners), &facet) in (0..).zip(&cut.mesh.triangles).zip(&cut.facets) {
        let before = meetings.len();
        let on_seam = corners.iter().filter(|&&at| cut.is_on_seam[at as usize]);
        meetings.extend(on_seam.map(|&vertex| (vertex, facet)));
        if meetings.len() > before {
            faces.push(face);
        }
    }
    // The first operand's planes come first: the vertex is on them, and is to stay there.
    meetings.sort_unstable();
    meetings.dedup();

    let (mut grazing, mut loose) = (Vec::new(), Vec::new());
    for around in meetings.chunk_by(|a, b| a.0 == b.0) {
        let vertex = around[0].0;
        let mut point = Settling {
            position: cut.mesh.positions[vertex as usize],
            fixed: SmallVec::new(),
            reach: LONGEST_MOVE * tolerance.swell,
        };
        let mut grazes = false;
        for &(_, facet) in around {
            let (anchor, normal) = (cut.given(facet)[0], cut.normal(facet));
            let gap = match facet.is_second {
                true => (anchor - point.position).dot(normal),
                false => 0.0,
            };
            grazes |= !point.close(gap, normal) && gap.abs() > 0.5 * tolerance.swell;
        }
        // Between two facets in one plane, only the edge that parts them says where it belongs.
        for &(_, facet) in around {
            if point.fixed.len() < 3 {
                point.close_on_edge(cut.given(facet), cut.normal(facet));
            }
        }
        cut.mesh.positions[vertex as usize] = point.position;
        grazing.extend(grazes.then_some(vertex));
        loose.extend((point.fixed.len() < 3).then_some(vertex));
    }
    Seam {
        faces,
        grazing,
        loose,
    }
}

/// A point that is put on one plane after another, without leaving those before.
struct Settling {
    position: DVec3,
    /// Unit vectors, square to each other, along which it may no longer move.
    fixed: SmallVec<[DVec3; 3]>,
    /// The longest move, in metres.
    reach: f64,
}

impl Settling {
    /// Moves by `gap` along the unit vector `normal`, and says whether that could be done.
    fn close(&mut self, gap: f64, normal: DVec3) -> bool {
        let free =
            (self.fixed.iter()).fold(normal, |free, &axis| free.reject_from_normalized(axis));
        let sine = free.length();
        let is_possible = sine >= NARROWEST && gap.abs() <= self.reach * sine;
        if is_possible {
            self.position += free * (gap / (sine * sine));
            self.fixed.push(free / sine);
        }
        is_possible
    }

    /// Moves within the plane of a face onto any of its edges that is in reach.
    fn close_on_edge(&mut self, corners: [DVec3; 3], normal: DVec3) {
        for (side, &from) in corners.iter().enumerate() {
            let across = normal
                .cross(corners[next_half_edge(side)] - from)
                .normalize_or_zero();
            self.close((from - self.position).dot(across), across);
        }
    }
}

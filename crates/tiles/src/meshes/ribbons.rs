//! Rivers and roads as strips with mitred joins, cut along every edge of the ground so that they
//! lie on it everywhere, and not only at their vertices.

use seastack_mesh::glam::{DVec2, DVec3};
use seastack_mesh::{Mesh, clip_polygon, convex_outline};
use seastack_world_format::water::NO_DATA;

use super::Surface;
use super::outline::Sheet;
use crate::cells::Cell;
use crate::lines::Stretch;
use crate::patch::Patch;

/// The tip of a mitre is at most this many half widths from the bend.
const MITRE_LIMIT: f64 = 2.0;

/// One mesh for all of `stretches`, `lift` metres above the ground.
pub(crate) fn ribbons<'a>(
    surface: &Surface,
    cells: &Patch<Cell>,
    stretches: impl Iterator<Item = &'a Stretch<'a>>,
    lift: f64,
) -> Mesh {
    let mut sheet = Sheet::new(surface.cell[0].max(surface.cell[1]));
    let mut piece = Vec::new();
    let strips = stretches.flat_map(|stretch| strip(&stretch.points, stretch.width / 2.0));
    for outline in strips.filter(|outline| outline.len() > 2) {
        let low = outline.iter().copied().fold(DVec2::MAX, DVec2::min);
        let high = outline.iter().copied().fold(DVec2::MIN, DVec2::max);
        let under = surface.cells_under(low, high).cells();
        for half in under
            .filter(|&at| cells[at].water != NO_DATA)
            .flat_map(Surface::halves)
        {
            piece.clear();
            piece.extend(half.map(|corner| surface.vertex(corner) + DVec3::Z * lift));
            for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
                clip_polygon(&mut piece, |point| {
                    (to - from).perp_dot(point.truncate() - from)
                });
            }
            sheet.add(&piece);
        }
    }
    sheet.mesh
}

/// A convex outline for each segment. The two ends are blunt points, which fill the corner where
/// one line meets the next.
fn strip(points: &[DVec2], half_width: f64) -> impl Iterator<Item = Vec<DVec2>> {
    let direction = |segment: usize| (points[segment + 1] - points[segment]).normalize_or(DVec2::X);
    let last = points.len() - 2;
    (0..=last).map(move |segment| {
        let own = direction(segment);
        let before = (segment > 0).then(|| direction(segment - 1));
        let after = (segment < last).then(|| direction(segment + 1));
        let mut corners = Vec::with_capacity(8);
        for (at, other, outwards) in [
            (points[segment], before, -own),
            (points[segment + 1], after, own),
        ] {
            let (side, ahead) = (own.perp() * half_width, outwards * half_width);
            let halfway = other.map_or(DVec2::ZERO, |other| (own + other) / 2.0);
            if halfway.length() * MITRE_LIMIT >= 1.0 {
                let mitre = halfway.perp() * (half_width / halfway.length_squared());
                corners.extend([at + mitre, at - mitre]);
            } else {
                corners.extend([
                    at + side,
                    at - side,
                    at + ahead + side / 2.0,
                    at + ahead - side / 2.0,
                ]);
            }
        }
        convex_outline(corners)
    })
}

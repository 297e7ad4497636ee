//! Features that rules find in a shell's geometry, so that no tag has to mark them.

use std::borrow::Cow;

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Mesh, Surface, area_vector};

use crate::Shell;

/// The cosine of 15°: a face that leans more from an end's direction is not part of that end.
const END_LEAN: f64 = 0.966;
/// How far a vertex of an end may be off its plane, as a share of the shell's thickness.
const END_FLATNESS: f64 = 0.02;
/// The cosine of 60°: a face that leans more from up is a side, not the top.
const TOP_LEAN: f64 = 0.5;

/// The value with half of the weight on each side of it; NaN if there are none.
pub(super) fn weighted_median(samples: impl Iterator<Item = (f64, f64)>) -> f64 {
    let mut samples: Vec<_> = samples.collect();
    samples.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut left = samples.iter().map(|sample| sample.1).sum::<f64>() / 2.0;
    let middle = samples.into_iter().find(|sample| {
        left -= sample.1;
        left <= 0.0
    });
    middle.map_or(f64::NAN, |sample| sample.0)
}

/// The flat facet at one end of a shell, or its farthest vertex if it has none.
pub(super) struct End {
    pub centre: DVec3,
    /// The unit normal, which points out of the shell.
    pub normal: DVec3,
    pub vertices: Vec<DVec3>,
}

impl End {
    pub fn of(shell: &Shell, direction: DVec3) -> Self {
        let mesh = shell.mesh();
        let mut facing: Vec<(usize, DVec3)> = mesh.faces().map(area_vector).enumerate().collect();
        facing.retain(|(_, area)| area.dot(direction) > END_LEAN * area.length());
        // The median ignores bevels and ledges beside the facet, which a mean would not.
        let component = |axis: usize| {
            weighted_median(
                facing
                    .iter()
                    .map(|(_, area)| (area[axis] / area.length(), area.length())),
            )
        };
        let Some(normal) = DVec3::from([0, 1, 2].map(component)).try_normalize() else {
            let tip = tip(mesh, direction);
            return Self {
                centre: tip,
                normal: direction,
                vertices: vec![tip],
            };
        };

        let middle = |face: usize| mesh.corners(face).iter().sum::<DVec3>() / 3.0;
        let offset = |face: usize| middle(face).dot(normal);
        let plane = weighted_median(
            facing
                .iter()
                .map(|&(face, area)| (offset(face), area.length())),
        );
        let slack = END_FLATNESS * shell.bounds().size().dot(direction.abs());
        facing.retain(|&(face, _)| (offset(face) - plane).abs() <= slack);

        let total: f64 = facing.iter().map(|face| face.1.length()).sum();
        let moment: DVec3 = facing
            .iter()
            .map(|&(face, area)| middle(face) * area.length())
            .sum();
        let mut corners: Vec<u32> = facing
            .iter()
            .flat_map(|&(face, _)| mesh.triangles[face])
            .collect();
        corners.sort_unstable();
        corners.dedup();
        let corners = corners.iter().map(|&at| mesh.positions[at as usize]);
        // A shallow bevel can have its middle near the plane, and its outer corner off it.
        let (on_plane, off_plane): (Vec<_>, _) =
            corners.partition(|corner| (corner.dot(normal) - plane).abs() <= slack);
        Self {
            centre: moment / total,
            normal,
            vertices: if on_plane.is_empty() {
                off_plane
            } else {
                on_plane
            },
        }
    }

    /// The height of the plane of a top or bottom end, over or under `point`.
    pub fn height_at(&self, point: DVec3) -> f64 {
        point.z + (self.centre - point).dot(self.normal) / self.normal.z
    }
}

/// The vertex that is farthest along `direction`.
pub(super) fn tip(mesh: &Mesh, direction: DVec3) -> DVec3 {
    let farther = |a: &&DVec3, b: &&DVec3| a.dot(direction).total_cmp(&b.dot(direction));
    mesh.positions
        .iter()
        .max_by(farther)
        .copied()
        .unwrap_or(DVec3::NAN)
}

/// The faces of a body of water or foam that look up.
pub(super) struct Top<'a> {
    mesh: &'a Mesh,
    faces: Vec<usize>,
}

impl<'a> Top<'a> {
    pub fn of(shell: &'a Shell) -> Self {
        let mesh = shell.mesh();
        let looks_up = |&face: &usize| {
            let area = area_vector(mesh.corners(face));
            area.z > TOP_LEAN * area.length()
        };
        let faces = (0..mesh.triangles.len()).filter(looks_up).collect();
        Self { mesh, faces }
    }

    pub fn corners(&self) -> impl Iterator<Item = [DVec3; 3]> + '_ {
        self.faces.iter().map(|&face| self.mesh.corners(face))
    }

    /// The height that half of the area lies under.
    pub fn level(&self) -> f64 {
        let sample = |face: [DVec3; 3]| (face.iter().sum::<DVec3>().z / 3.0, area_vector(face).z);
        weighted_median(self.corners().map(sample))
    }

    /// The edges that bound it, each with the top on its left.
    pub fn rim(&self) -> Vec<[DVec3; 2]> {
        let triangles = self.faces.iter().map(|&face| self.mesh.triangles[face]);
        let mut edges: Vec<_> = triangles
            .flat_map(|[a, b, c]| [[a, b], [b, c], [c, a]])
            .collect();
        edges.sort_unstable();
        let unpaired = edges
            .iter()
            .filter(|&&[a, b]| edges.binary_search(&[b, a]).is_err());
        unpaired
            .map(|edge| edge.map(|at| self.mesh.positions[at as usize]))
            .collect()
    }
}

/// One surface for all of `shells`.
pub(super) fn surface_of<'a>(shells: &[&'a Shell]) -> Cow<'a, Surface> {
    match shells {
        [only] => Cow::Borrowed(only.surface()),
        _ => Cow::Owned(Surface::new(
            shells.iter().flat_map(|shell| shell.mesh().faces()),
        )),
    }
}

/// The one of `hosts` that `point` is deepest in, or nearest to, with the signed depth.
pub(super) fn deepest_host<'a>(hosts: &[&'a Shell], point: DVec3) -> Option<(&'a Shell, f64)> {
    let gap = |host: &Shell| point.distance(point.max(host.bounds().min).min(host.bounds().max));
    let mut by_gap: Vec<_> = hosts.iter().map(|&host| (gap(host), host)).collect();
    by_gap.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut best: Option<(&Shell, f64)> = None;
    for (gap, host) in by_gap {
        if gap > 0.0 && best.is_some_and(|(_, depth)| depth >= -gap) {
            break;
        }
        let depth = host.surface().depth(point);
        if best.is_none_or(|(_, known)| depth > known) {
            best = Some((host, depth));
        }
    }
    best
}

/// `shells` without `shell`, for rules whose two selectors may overlap.
pub(super) fn others<'a>(shells: &[&'a Shell], shell: &Shell) -> Vec<&'a Shell> {
    let is_other = |other: &&Shell| !std::ptr::eq(*other, shell);
    shells.iter().copied().filter(is_other).collect()
}

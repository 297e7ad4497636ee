//! Boxes that turn with their faces, made for a node when it first needs one.

use glam::{DMat3, DVec3};

use crate::bvh::Pairs;
use crate::{Bounds, Mesh};

const NOT_MADE: u32 = u32::MAX;

/// Added to each cosine, so that rounding cannot part two boxes along the cross product of axes
/// that are parallel.
const COSINE_SLACK: f64 = 1e-12;

pub(super) struct OrientedBoxes {
    /// For each node, an index into `made`.
    slots: Vec<u32>,
    made: Vec<OrientedBox>,
}

impl OrientedBoxes {
    pub fn new(node_count: usize) -> Self {
        Self {
            slots: vec![NOT_MADE; node_count],
            made: Vec::new(),
        }
    }

    /// Whether the faces of two nodes are surely more than `gap` apart.
    pub fn are_apart(&mut self, tree: &Pairs, nodes: [usize; 2], mesh: &Mesh, gap: f64) -> bool {
        let [a, b] = nodes.map(|node| {
            if self.slots[node] == NOT_MADE {
                self.slots[node] = self.made.len() as u32;
                let faces = &tree.items()[tree.span(node)];
                self.made.push(OrientedBox::round(mesh, faces, gap / 2.0));
            }
            self.slots[node] as usize
        });
        self.made[a].is_apart(&self.made[b])
    }
}

struct OrientedBox {
    /// From the world to the box's own axes.
    turn: DMat3,
    centre: DVec3,
    half_size: DVec3,
}

impl OrientedBox {
    /// Takes its axes from the middle face, whose neighbours mostly run the same way.
    fn round(mesh: &Mesh, faces: &[u32], margin: f64) -> Self {
        let [a, b, c] = mesh.corners(faces[faces.len() / 2] as usize);
        let longer = |x: DVec3, y: DVec3| {
            if x.length_squared() > y.length_squared() {
                x
            } else {
                y
            }
        };
        let along = longer(longer(b - a, c - b), a - c).normalize_or(DVec3::X);
        let across = (b - a).cross(c - a).cross(along);
        let across = across.normalize_or(along.any_orthonormal_vector());
        let turn = DMat3::from_cols(along, across, along.cross(across)).transpose();

        let corners = faces.iter().flat_map(|&face| mesh.corners(face as usize));
        let bounds = Bounds::of(corners.map(|corner| turn * (corner - a)));
        Self {
            turn,
            centre: a + turn.transpose() * bounds.centre(),
            half_size: bounds.size() / 2.0 + margin,
        }
    }

    /// Tries the axes of both boxes, and their cross products.
    fn is_apart(&self, other: &Self) -> bool {
        let offset = self.turn * (other.centre - self.centre);
        let theirs = self.turn * other.turn.transpose();
        let theirs = [theirs.x_axis, theirs.y_axis, theirs.z_axis];
        let parts = |axis: DVec3| {
            let their_cosines = DVec3::from(theirs.map(|their| their.dot(axis)));
            let reach = (axis.abs() + COSINE_SLACK).dot(self.half_size)
                + (their_cosines.abs() + COSINE_SLACK).dot(other.half_size);
            offset.dot(axis).abs() > reach
        };
        let crosses = |ours: DVec3| theirs.iter().any(|&their| parts(ours.cross(their)));
        DVec3::AXES.into_iter().any(parts)
            || theirs.into_iter().any(parts)
            || DVec3::AXES.into_iter().any(crosses)
    }
}

//! The part of an operand that the kernel is shown.
//!
//! The kernel goes over all that it is given many times, so it gets only the faces near the other
//! operand, and a ring round those. It needs a closed surface, so each border has a lid: a cone to
//! a far apex, which is kept out of the search for crossings and thrown away afterwards.

use manifold_rust::collider::Collider;
use manifold_rust::impl_mesh::ManifoldImpl;
use manifold_rust::types::{Halfedge, TriRef};
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, next_half_edge};

use super::{from_kernel, to_kernel, to_kernel_box};
use crate::solid::facets::facets;
use crate::solid::operand::Operand;
use crate::solid::tolerance::Tolerance;
use crate::sound::area_vector;

/// The kernel's own tolerance, as a share of the swell: far below it, and above 64-bit rounding.
const KERNEL_EPSILON: f64 = 4e-6;
/// From a solid's highest corner to the apex, in its diagonals. No real edge points that way.
const TO_APEX: DVec3 = DVec3::new(0.540_302_305_9, 0.708_073_418_3, 0.454_648_713_4);
/// Added to the `original_id` of a face of a lid.
pub(super) const LID: i32 = 2;

pub(super) struct Patch {
    /// Each vertex normal is the vertex's stride, if it has moved. A face's `original_id` says which operand it is
    /// of, and its `face_id` is that one's number for the largest face of its facet; on a lid, for
    /// the side that it closes.
    pub kernel: ManifoldImpl,
    /// The operand's number for each face, but for those of the lids, which come last.
    faces: Vec<u32>,
    /// Our number for each of the operand's faces that we hold.
    pub slots: Vec<Option<u32>>,
    /// For each vertex, a side of the operand that starts there; at an apex, on its border.
    pub starts: Vec<usize>,
    /// The first of the apexes, which come last.
    pub first_apex: usize,
}

impl Patch {
    /// The faces of `operand` that have a vertex that `is_near`. Crossings can be sought on it, but it
    /// cannot be cut until its [lids are raised](Self::raise_lids).
    pub fn new(operand: Operand<'_>, is_second: bool, is_near: &[bool]) -> Self {
        let (solid, mesh) = (operand.solid, &operand.solid.surface.mesh);
        let whole = to_kernel_box(solid.bounds());
        let held = (0..).zip(&mesh.triangles);
        let held = held.filter(|(_, corners)| corners.iter().any(|&at| is_near[at as usize]));
        let mut sorted = Vec::from_iter(held.map(|(face, _): (u32, _)| {
            let middle = mesh.corners(face as usize).iter().sum::<DVec3>() / 3.0;
            (Collider::morton_code(to_kernel(middle), &whole), face)
        }));
        sorted.sort_unstable();
        let (codes, faces): (Vec<u32>, Vec<u32>) = sorted.into_iter().unzip();
        let mut slots = vec![None; mesh.triangles.len()];
        for (slot, &face) in (0..).zip(&faces) {
            slots[face as usize] = Some(slot);
        }
        let mut patch = Self {
            kernel: ManifoldImpl::new(),
            faces,
            slots,
            starts: Vec::new(),
            first_apex: 0,
        };
        let (twins, borders) = patch.closed(&solid.surface.twins);
        patch.number_vertices(operand, &twins, &borders);

        let reference = |id: i32, face: u32| TriRef {
            mesh_id: id,
            original_id: id,
            face_id: face as i32,
            coplanar_id: face as i32,
        };
        let (facets, kernel) = (facets(solid, &patch.faces), &mut patch.kernel);
        for facet in patch.faces.iter().map(|&face| facets[face as usize]) {
            let normal = area_vector(mesh.corners(facet as usize)).normalize_or(DVec3::Z);
            kernel.face_normal.push(to_kernel(normal));
            (kernel.mesh_relation.tri_ref).push(reference(is_second.into(), facet));
        }
        let lid = |&side: &usize| reference(LID + i32::from(is_second), side as u32);
        kernel.mesh_relation.tri_ref.extend(borders.iter().map(lid));
        for lid in patch.faces.len()..twins.len() / 3 {
            let normal = area_vector(patch.corners(lid)).normalize_or(DVec3::Z);
            patch.kernel.face_normal.push(to_kernel(normal));
        }
        let boxes = (0..patch.faces.len()).map(|face| Bounds::of(patch.corners(face)));
        let boxes = Vec::from_iter(boxes.map(to_kernel_box));
        let kernel = &mut patch.kernel;
        kernel.collider = Collider::new(boxes, codes);
        kernel.calculate_bbox();
        kernel.epsilon = KERNEL_EPSILON * Tolerance::rounding_within(solid.bounds());
        kernel.tolerance = kernel.epsilon;
        patch
    }

    /// The operand's number for one of our sides.
    pub fn given_side(&self, side: usize) -> usize {
        3 * self.faces[side / 3] as usize + side % 3
    }

    fn corners(&self, face: usize) -> [DVec3; 3] {
        let start = |corner: usize| self.kernel.halfedge[3 * face + corner].start_vert as usize;
        [0, 1, 2].map(|corner| from_kernel(self.kernel.vert_pos[start(corner)]))
    }

    /// The twin of each side, with those of the lids, and the operand's side that each face of a
    /// lid closes. Such a face runs back along that side, up to the apex, and down again.
    fn closed(&self, given_twins: &[u32]) -> (Vec<usize>, Vec<usize>) {
        const OPEN: usize = usize::MAX;
        let count = 3 * self.faces.len();
        let mut twins = Vec::from_iter((0..count).map(|side| {
            let twin = given_twins[self.given_side(side)] as usize;
            self.slots[twin / 3].map_or(OPEN, |slot| 3 * slot as usize + twin % 3)
        }));
        let borders = Vec::from_iter((0..count).filter(|&side| twins[side] == OPEN));
        for &side in &borders {
            twins[side] = twins.len();
            twins.extend([side, OPEN, OPEN]);
        }
        for &side in &borders {
            let mut next = next_half_edge(side);
            while twins[next] < count {
                next = next_half_edge(twins[next]);
            }
            let (down, up) = (twins[side] + 2, twins[next] + 1);
            (twins[down], twins[up]) = (up, down);
        }
        let borders = borders.into_iter().map(|side| self.given_side(side));
        (twins, borders.collect())
    }

    /// Gives each fan of sides a vertex.
    fn number_vertices(&mut self, operand: Operand<'_>, twins: &[usize], borders: &[usize]) {
        let bounds = operand.solid.bounds();
        let apex = bounds.max + TO_APEX * bounds.size().length();
        let mut vertices = vec![-1; twins.len()];
        for first in 0..twins.len() {
            if vertices[first] >= 0 {
                continue;
            }
            let mut side = first;
            while vertices[side] < 0 {
                vertices[side] = self.starts.len() as i32;
                side = next_half_edge(twins[side]);
            }
            let (start, position, stride) = match (first / 3).checked_sub(self.faces.len()) {
                Some(lid) => (borders[lid], apex, DVec3::ZERO),
                None => {
                    let side = self.given_side(first);
                    let given = operand.solid.surface.mesh.positions[operand.vertex(side)];
                    let stride = match operand.swell {
                        0.0 => DVec3::ZERO,
                        _ => operand.stride(side),
                    };
                    self.first_apex += 1;
                    (side, given + stride * operand.swell, stride)
                }
            };
            self.starts.push(start);
            self.kernel.vert_pos.push(to_kernel(position));
            self.kernel.vert_normal.push(to_kernel(stride));
        }
        // The kernel tries only sides that end at a higher number, so none to an apex does yet.
        let is_spoke = |side: usize| side / 3 >= self.faces.len() && !side.is_multiple_of(3);
        let halfedge = |side: usize| Halfedge {
            start_vert: vertices[side],
            end_vert: vertices[if is_spoke(side) {
                side
            } else {
                next_half_edge(side)
            }],
            paired_halfedge: twins[side] as i32,
            prop_vert: vertices[side],
        };
        self.kernel.halfedge = (0..twins.len()).map(halfedge).collect();
    }

    /// Joins each border to its apex.
    pub fn raise_lids(&mut self) {
        let sides = &mut self.kernel.halfedge;
        for side in 3 * self.faces.len()..sides.len() {
            sides[side].end_vert = sides[next_half_edge(side)].start_vert;
        }
    }
}

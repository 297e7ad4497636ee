//! All that knows of the Manifold kernel.
//!
//! We fill its half-edge arrays ourselves. Its own import would pair the sides again, which is
//! slow, and knows nothing of sheets that touch.

use manifold_rust::boolean_result::boolean_result;
use manifold_rust::boolean3::Boolean3;
use manifold_rust::collider::Collider;
use manifold_rust::impl_mesh::ManifoldImpl;
use manifold_rust::linalg::Vec3 as KernelVec;
use manifold_rust::robust::cells;
use manifold_rust::robust::intersection_graph::{self, IntersectionGraph, Piece};
use manifold_rust::types::{Box as KernelBox, Error, Halfedge, OpType, TriRef, WindingRule};
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Mesh, Welder, next_half_edge, position_key};

use super::facets::facets;
use super::source::Origin;
use super::tolerance::Tolerance;
use super::{Solid, SolidError};
use crate::sound::area_vector;

/// The most that a sharp corner moves, in lengths of what its faces move.
const LONGEST_STRIDE: f64 = 8.0;
/// A direction that moves each face at a corner by this share of its length is good enough.
const FAIR_SHARE: f64 = 0.5;
/// Rounds of the search for a better direction.
const STRIDE_ROUNDS: usize = 64;
/// The kernel's own tolerance, as a share of the swell: far below it, and above 64-bit rounding.
const KERNEL_EPSILON: f64 = 4e-6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operation {
    Union,
    Subtract,
    Intersect,
}

/// A solid as the kernel holds it. Each vertex normal is the vertex's stride, and each face id
/// is the solid's own number for the largest face of the facet.
pub(super) struct Operand(ManifoldImpl);

impl Operand {
    pub fn new(solid: &Solid) -> Self {
        let (mesh, twins) = (&solid.surface.mesh, &solid.surface.twins);
        let unit_normal = |corners| area_vector(corners).normalize_or_zero();
        let normals: Vec<DVec3> = mesh.faces().map(unit_normal).collect();
        let facets = facets(solid, &normals);
        let starts = mesh.triangles.as_flattened();

        let mut kernel = ManifoldImpl::new();
        // The kernel drops a vertex that is NaN, as those stay that no face uses.
        kernel.vert_pos = vec![KernelVec::splat(f64::NAN); mesh.positions.len()];
        kernel.vert_normal = kernel.vert_pos.clone();
        let mut fan = Vec::new();
        for (first, &vertex) in starts.iter().enumerate() {
            if kernel.vert_pos[vertex as usize].x.is_nan() {
                let turn = |&side: &usize| {
                    Some(next_half_edge(twins[side] as usize)).filter(|&s| s != first)
                };
                fan.clear();
                fan.extend(std::iter::successors(Some(first), turn).map(|side| normals[side / 3]));
                fan.retain(|&normal| normal != DVec3::ZERO);
                kernel.vert_pos[vertex as usize] = to_kernel(mesh.positions[vertex as usize]);
                kernel.vert_normal[vertex as usize] = to_kernel(stride(&fan));
            }
        }
        let halfedge = |side: usize| Halfedge {
            start_vert: starts[side] as i32,
            end_vert: starts[next_half_edge(side)] as i32,
            paired_halfedge: twins[side] as i32,
            prop_vert: starts[side] as i32,
        };
        kernel.halfedge = (0..starts.len()).map(halfedge).collect();
        let normal = |&facet: &u32| to_kernel(normals[facet as usize].normalize_or(DVec3::Z));
        kernel.face_normal = facets.iter().map(normal).collect();
        let reference = |&facet: &u32| TriRef {
            mesh_id: 0,
            original_id: 0,
            face_id: facet as i32,
            coplanar_id: facet as i32,
        };
        kernel.mesh_relation.tri_ref = facets.iter().map(reference).collect();
        kernel.calculate_bbox();
        kernel.epsilon = KERNEL_EPSILON * Tolerance::rounding_within(solid.bounds());
        kernel.tolerance = kernel.epsilon;
        kernel.sort_geometry();
        Self(kernel)
    }

    /// A copy with every face moved outward by at least `distance`, marked as the second operand.
    fn swollen(&self, distance: f64) -> ManifoldImpl {
        let mut kernel = self.0.clone();
        for (position, &stride) in kernel.vert_pos.iter_mut().zip(&kernel.vert_normal) {
            *position += stride * distance;
        }
        for reference in &mut kernel.mesh_relation.tri_ref {
            (reference.mesh_id, reference.original_id) = (1, 1);
        }
        let face_box = |sides: &[Halfedge]| {
            let corner = |side: &Halfedge| from_kernel(kernel.vert_pos[side.start_vert as usize]);
            to_kernel_box(Bounds::of(sides.iter().map(corner)))
        };
        let boxes = kernel.halfedge.chunks_exact(3).map(face_box).collect();
        kernel.collider.update_boxes(boxes);
        kernel.calculate_bbox();
        kernel
    }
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

/// What the kernel made of two solids.
pub(super) struct Cut<'a> {
    /// Vertices of the operands are where they were given; new ones lie on the swollen faces.
    pub mesh: Mesh,
    /// For each face.
    pub facets: Vec<Facet>,
    /// For each vertex, whether faces of both operands meet there.
    pub is_on_seam: Vec<bool>,
    operands: [&'a Solid; 2],
    operation: Operation,
    index: Collider,
}

/// A facet of one of the operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Facet {
    pub is_second: bool,
    face: u32,
}

impl Cut<'_> {
    /// The corners of the largest face of `facet`, as it was given.
    pub fn given(&self, facet: Facet) -> [DVec3; 3] {
        let operand = self.operands[usize::from(facet.is_second)];
        operand.surface.mesh.corners(facet.face as usize)
    }

    /// The unit normal that `facet` has in the result.
    pub fn normal(&self, facet: Facet) -> DVec3 {
        let normal = area_vector(self.given(facet)).normalize_or_zero();
        if self.reverses(facet) {
            -normal
        } else {
            normal
        }
    }

    /// The origin of `facet`, among the sources of the first operand and then the second.
    pub fn origin(&self, facet: Facet) -> Origin {
        let mut origin = self.operands[usize::from(facet.is_second)].origins[facet.face as usize];
        if facet.is_second {
            origin.source += self.operands[0].sources.len() as u32;
        }
        origin.is_reversed ^= self.reverses(facet);
        origin
    }

    fn reverses(&self, facet: Facet) -> bool {
        facet.is_second && self.operation == Operation::Subtract
    }

    /// Calls `visit` on each face that, as the kernel left it, has a box that meets `region`.
    pub fn faces_near(&self, region: Bounds, mut visit: impl FnMut(usize)) {
        let region = to_kernel_box(region);
        self.index.collisions_one(&region, 0, |_, face| visit(face));
    }
}

/// Runs the kernel, with `second` swollen or shrunk so that flush faces leave no film.
pub(super) fn cut<'a>(
    first: &'a Solid,
    second: &'a Solid,
    operation: Operation,
    tolerance: Tolerance,
) -> Result<Cut<'a>, SolidError> {
    let (kind, distance) = match operation {
        Operation::Union => (OpType::Add, tolerance.swell),
        Operation::Subtract => (OpType::Subtract, tolerance.swell),
        Operation::Intersect => (OpType::Intersect, -tolerance.swell),
    };
    let (ours, theirs) = (&first.operand().0, second.operand().swollen(distance));
    let crossings = Boolean3::new(ours, &theirs, kind);
    let result = (crossings.valid).then(|| boolean_result(ours, &theirs, kind, &crossings));
    let Some(result) = result.filter(|result| result.status == Error::NoError) else {
        let at = second.bounds().centre();
        return Err(SolidError::TooFine { at });
    };

    let corners = |sides: &[Halfedge]| [0, 1, 2].map(|corner| sides[corner].start_vert as u32);
    let mut mesh = Mesh::new(
        result.vert_pos.iter().copied().map(from_kernel).collect(),
        result.halfedge.chunks_exact(3).map(corners).collect(),
    );
    let facet = |reference: &TriRef| Facet {
        is_second: reference.original_id == 1,
        face: reference.face_id as u32,
    };
    let facets: Vec<Facet> = result.mesh_relation.tri_ref.iter().map(facet).collect();

    let mut touches = vec![[false; 2]; mesh.positions.len()];
    for (corners, facet) in mesh.triangles.iter().zip(&facets) {
        for &vertex in corners {
            touches[vertex as usize][usize::from(facet.is_second)] = true;
        }
    }
    // The kernel renumbers vertices, so those of the second operand are known by their positions.
    let mut swollen = Welder::new(theirs.vert_pos.len(), |(at, _)| position_key(at));
    for (&at, &given) in theirs.vert_pos.iter().zip(&second.operand().0.vert_pos) {
        swollen.insert((from_kernel(at), from_kernel(given)));
    }
    let mut is_on_seam = vec![false; mesh.positions.len()];
    for (vertex, position) in mesh.positions.iter_mut().enumerate() {
        let [touches_first, touches_second] = touches[vertex];
        if touches_second {
            let given = swollen.get((*position, *position)).map(|(_, given)| given);
            is_on_seam[vertex] = touches_first || given.is_none();
            *position = given.unwrap_or(*position);
        }
    }
    Ok(Cut {
        mesh,
        facets,
        is_on_seam,
        operands: [first, second],
        operation,
        index: result.collider,
    })
}

/// The border of all that `mesh` winds round at least once, found in exact arithmetic. Each of its
/// faces comes with the face of `mesh` that it lies in, and whether it looks the other way.
pub(super) fn self_union(mesh: &Mesh) -> Option<(Mesh, Vec<(u32, bool)>)> {
    let faces = Vec::from_iter(mesh.faces().map(|corners| corners.map(to_kernel)));
    let graph = intersection_graph::build_graph(&faces, &[]);
    let complex = cells::build_cells(&graph);
    let windings = cells::windings(&graph, &complex, [&faces, &[]])?;
    let rule = WindingRule::Positive;
    let pieces = cells::extract(&graph, &complex, &windings, OpType::Add, rule);
    Some(from_pieces(&graph, &pieces))
}

/// As [`self_union`], but all the pieces into which the faces of `mesh` cut each other.
pub(super) fn arrangement(mesh: &Mesh) -> (Mesh, Vec<(u32, bool)>) {
    let faces = Vec::from_iter(mesh.faces().map(|corners| corners.map(to_kernel)));
    let graph = intersection_graph::build_graph(&faces, &[]);
    from_pieces(&graph, &graph.pieces)
}

fn from_pieces(graph: &IntersectionGraph, pieces: &[Piece]) -> (Mesh, Vec<(u32, bool)>) {
    let mesh = Mesh::new(
        graph.verts_f64.iter().copied().map(from_kernel).collect(),
        pieces.iter().map(|piece| piece.vi).collect(),
    );
    let origins = pieces.iter().map(|piece| (piece.tri as u32, piece.flipped));
    (mesh, origins.collect())
}

fn to_kernel(DVec3 { x, y, z }: DVec3) -> KernelVec {
    KernelVec::new(x, y, z)
}

fn from_kernel(KernelVec { x, y, z }: KernelVec) -> DVec3 {
    DVec3::new(x, y, z)
}

fn to_kernel_box(bounds: Bounds) -> KernelBox {
    KernelBox {
        min: to_kernel(bounds.min),
        max: to_kernel(bounds.max),
    }
}

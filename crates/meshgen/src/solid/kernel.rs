//! All that knows of the Manifold kernel.
//!
//! We fill its half-edge arrays ourselves. Its own import would pair the sides again, which is
//! slow, and knows nothing of sheets that touch.

mod patch;

use manifold_rust::boolean_result::boolean_result;
use manifold_rust::boolean3::Boolean3;
use manifold_rust::impl_mesh::ManifoldImpl;
use manifold_rust::linalg::Vec3 as KernelVec;
use manifold_rust::robust::cells;
use manifold_rust::robust::intersection_graph::{self, IntersectionGraph, Piece};
use manifold_rust::types::{Box as KernelBox, Error, OpType, TriRef, WindingRule};
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Mesh, Welder, next_half_edge, position_key};

use super::Solid;
use super::cut::{Cut, Facet, Operation};
use super::operand::{Operand, near_vertices};
use super::tolerance::Tolerance;
use patch::{LID, Patch};

/// A point that is this share of a swell off a surface is on the same side of it for the kernel.
const CLEARANCE: f64 = 0.02;

/// Runs the kernel, with `second` swollen or shrunk so that flush faces leave no film.
pub(super) fn cut<'a>(
    first: &'a Solid,
    second: &'a Solid,
    operation: Operation,
    tolerance: Tolerance,
) -> Option<Cut<'a>> {
    let (kind, swell) = match operation {
        Operation::Union => (OpType::Add, tolerance.swell),
        Operation::Subtract => (OpType::Subtract, tolerance.swell),
        Operation::Intersect => (OpType::Intersect, -tolerance.swell),
    };
    let operands = [(first, 0.0), (second, swell)].map(|(solid, swell)| Operand { solid, swell });
    let is_near = near_vertices(operands);
    let mut patches = [0, 1].map(|which| Patch::new(operands[which], which == 1, &is_near[which]));
    let mut crossings = Boolean3::new(&patches[0].kernel, &patches[1].kernel, kind);

    // The kernel has seen too little to tell inside from outside.
    let windings = [0, 1].map(|which| {
        let found = [&crossings.xv12, &crossings.xv21][which];
        let sides = (found.p1q2.iter()).map(|pair| patches[which].given_side(pair[which] as usize));
        let rises = sides.zip(found.x12.iter().map(|&crossing| -crossing));
        operands[which].windings(operands[1 - which], rises, CLEARANCE * tolerance.swell)
    });
    let [Some(ours), Some(theirs)] = windings else {
        return None;
    };
    let winding = |which: usize, side| [&ours, &theirs][which][operands[which].vertex(side)];
    [crossings.w03, crossings.w30] = [0, 1].map(|which| {
        patches[which].raise_lids();
        Vec::from_iter(
            patches[which]
                .starts
                .iter()
                .map(|&side| winding(which, side)),
        )
    });
    let result = boolean_result(&patches[0].kernel, &patches[1].kernel, kind, &crossings);
    if !crossings.valid || result.status != Error::NoError {
        return None;
    }

    let mut cut = Cut {
        mesh: Mesh::default(),
        facets: Vec::new(),
        is_on_seam: Vec::new(),
        operands: [first, second],
        operation,
    };
    let mut numbers = add_result(&mut cut, &result, operands, &patches[1])?;
    for (which, patch) in patches.iter().enumerate() {
        let is_second = which == 1;
        for (face, slot) in (0..).zip(&patch.slots) {
            if slot.is_none() && operation.keeps(is_second, winding(which, 3 * face as usize)) {
                cut.add_whole(Facet { is_second, face }, &mut numbers[which]);
            }
        }
    }
    Some(cut)
}

/// Adds the faces of `result` to `cut`, but for the lids. Returns the number that `cut` has for each
/// vertex on the border of each operand's patch, unless the kernel has disturbed one.
fn add_result(
    cut: &mut Cut<'_>,
    result: &ManifoldImpl,
    operands: [Operand<'_>; 2],
    second: &Patch,
) -> Option<[Vec<Option<u32>>; 2]> {
    let faces = (result.halfedge.as_chunks::<3>().0.iter())
        .map(|sides| sides.map(|side| side.start_vert as usize))
        .zip(&result.mesh_relation.tri_ref);
    let is_lid = |(_, reference): &(_, &TriRef)| reference.original_id >= LID;
    let position = |vertex: usize| from_kernel(result.vert_pos[vertex]);
    let given = |operand: Operand, side| operand.solid.surface.mesh.positions[operand.vertex(side)];

    let mut on_border = operands.map(|it| vec![None; it.solid.surface.mesh.positions.len()]);
    let mut numbers = vec![None; result.vert_pos.len()];
    for (corners, lid) in faces.clone().filter(is_lid) {
        let (which, side) = ((lid.original_id - LID) as usize, lid.face_id as usize);
        let operand = operands[which];
        for end in [side, next_half_edge(side)] {
            let shown = operand.corner(end);
            let vertex = corners.into_iter().find(|&at| position(at) == shown)?;
            let number = &mut on_border[which][operand.vertex(end)];
            let add = || cut.add_vertex(given(operand, end), false);
            numbers[vertex] = Some(*number.get_or_insert_with(add));
        }
    }

    let mut touches = vec![[false; 2]; numbers.len()];
    for (corners, reference) in faces.clone().filter(|face| !is_lid(face)) {
        for vertex in corners {
            touches[vertex][reference.original_id as usize] = true;
        }
    }
    // The kernel renumbers vertices, so those of the second operand are known by their positions.
    let mut swollen = Welder::new(second.first_apex, |(at, _)| position_key(at));
    for (&at, &side) in second.kernel.vert_pos[..second.first_apex]
        .iter()
        .zip(&second.starts)
    {
        swollen.insert((from_kernel(at), side));
    }
    for (corners, reference) in faces.filter(|face| !is_lid(face)) {
        let corners = corners.map(|vertex| {
            *numbers[vertex].get_or_insert_with(|| {
                let ([touches_first, touches_second], at) = (touches[vertex], position(vertex));
                match swollen.get((at, 0)).filter(|_| touches_second) {
                    Some((_, side)) => cut.add_vertex(given(operands[1], side), touches_first),
                    None => cut.add_vertex(at, touches_second),
                }
            })
        });
        cut.mesh.triangles.push(corners);
        cut.facets.push(Facet {
            is_second: reference.original_id == 1,
            face: reference.face_id as u32,
        });
    }
    Some(on_border)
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

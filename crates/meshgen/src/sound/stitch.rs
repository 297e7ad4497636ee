//! Pairing the sides of faces, so that a surface that touches itself is a manifold all the same.
//!
//! A *side* is a half-edge: one face's use of an edge. Side `3 × face + k` starts at corner `k`.

use std::f64::consts::TAU;

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Mesh, NO_TWIN, next_half_edge, twin_half_edges};

/// Radians by which each wedge of material round an edge is narrowed before wedges are sorted,
/// so that two which touch face to face stay two, rounding and all.
const WEDGE_SLACK: f64 = 1e-4;

/// A closed surface on which each edge has two faces and each vertex one fan of them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stitched {
    /// Where the surface touches itself, each sheet has its own copy of the vertex.
    pub mesh: Mesh,
    /// For each side, the side that runs the other way.
    pub twins: Vec<u32>,
    /// For each vertex, whether another has the same position.
    pub is_pinched: Vec<bool>,
    /// For each face, the face of the given mesh that it is, or is half of.
    pub given_faces: Vec<u32>,
}

/// An edge, by its middle, whose sides do not pair up.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Flaw {
    /// An odd number of faces meet.
    Open(DVec3),
    /// More faces run one way than the other.
    Miswound(DVec3),
    /// Material overlaps round the edge.
    Overlap(DVec3),
}

impl Flaw {
    pub fn place(self) -> DVec3 {
        let (Self::Open(at) | Self::Miswound(at) | Self::Overlap(at)) = self;
        at
    }
}

/// Joins the equal positions of `mesh`, drops faces that repeat one, and pairs all sides.
pub(crate) fn stitch(mesh: &Mesh) -> Result<Stitched, Flaw> {
    let mut mesh = mesh.welded();
    let is_proper = |[a, b, c]: &[u32; 3]| a != b && b != c && c != a;
    let numbered = (0..).zip(&mesh.triangles);
    let proper = numbered.filter_map(|(face, corners)| is_proper(corners).then_some(face));
    let mut given_faces: Vec<u32> = proper.collect();
    mesh.triangles.retain(is_proper);

    loop {
        let (twins, contacts) = pair_sides(&mesh)?;
        let (copies, fans) = fans(&mesh, &twins);
        // Two sheets along one edge may lead round into each other at both of its ends. They
        // then share both vertices, and only a vertex between the two tells them apart.
        let ends = |&side: &usize| [fans[side], fans[next_half_edge(side)]];
        let is_ambiguous = |sides: &&Vec<usize>| {
            let mut edges: Vec<_> = sides.iter().map(ends).collect();
            edges.sort_unstable();
            edges.windows(2).any(|pair| pair[0] == pair[1])
        };
        let mut is_halved = vec![false; mesh.triangles.len()];
        for sides in contacts.iter().filter(is_ambiguous) {
            if sides.iter().all(|side| !is_halved[side / 3]) {
                sides.iter().for_each(|side| is_halved[side / 3] = true);
                halve(&mut mesh, &mut given_faces, sides);
            }
        }
        if mesh.triangles.len() > is_halved.len() {
            continue;
        }

        let mut is_pinched = vec![false; mesh.positions.len()];
        for vertex in copies {
            mesh.positions.push(mesh.positions[vertex as usize]);
            is_pinched[vertex as usize] = true;
        }
        is_pinched.resize(mesh.positions.len(), true);
        mesh.triangles.as_flattened_mut().copy_from_slice(&fans);
        return Ok(Stitched {
            mesh,
            twins,
            is_pinched,
            given_faces,
        });
    }
}

/// The twin of each side, and the sides of each edge that has more than two.
fn pair_sides(mesh: &Mesh) -> Result<(Vec<u32>, Vec<Vec<usize>>), Flaw> {
    let starts = mesh.triangles.as_flattened();
    let edge = |&side: &usize| {
        let (from, to) = (starts[side], starts[next_half_edge(side)]);
        (from.min(to), from.max(to))
    };
    let mut twins = twin_half_edges(mesh.positions.len(), &mesh.triangles);
    let mut unpaired = Vec::from_iter((0..twins.len()).filter(|&side| twins[side] == NO_TWIN));
    unpaired.sort_by_key(edge);
    let mut contacts = Vec::new();
    for sides in unpaired.chunk_by(|a, b| edge(a) == edge(b)) {
        let wedges = wedges(mesh, sides)?;
        for &[first, second] in wedges.as_chunks().0 {
            (twins[first], twins[second]) = (second as u32, first as u32);
        }
        contacts.push(wedges);
    }
    Ok((twins, contacts))
}

/// Orders the `sides` of one edge so that each two in turn have material between them.
fn wedges(mesh: &Mesh, sides: &[usize]) -> Result<Vec<usize>, Flaw> {
    let starts = mesh.triangles.as_flattened();
    let start = |side: usize| mesh.positions[starts[side] as usize];
    let (from, to) = (start(sides[0]), start(next_half_edge(sides[0])));
    let middle = from.midpoint(to);
    // Going anticlockwise round the edge, material begins at a side that runs against it.
    let opens = |side: usize| starts[side] != starts[sides[0]];
    if sides.len() % 2 == 1 {
        return Err(Flaw::Open(middle));
    }
    if sides.iter().filter(|&&side| opens(side)).count() * 2 != sides.len() {
        return Err(Flaw::Miswound(middle));
    }

    let (x, y) = (to - from).normalize_or(DVec3::Z).any_orthonormal_pair();
    let sorted = |slack: f64| {
        let angle = |side: usize| {
            let apex = start(next_half_edge(next_half_edge(side))) - from;
            let nudge = if opens(side) { slack } else { -slack };
            (libm::atan2(apex.dot(y), apex.dot(x)) + nudge).rem_euclid(TAU)
        };
        let mut order = sides.to_vec();
        order.sort_by(|&a, &b| angle(a).total_cmp(&angle(b)));
        if !opens(order[0]) {
            order.rotate_left(1);
        }
        let alternates = order.iter().step_by(2).all(|&side| opens(side));
        alternates.then_some(order)
    };
    let order = sorted(WEDGE_SLACK).or_else(|| sorted(0.0));
    order.ok_or(Flaw::Overlap(middle))
}

/// Numbers each fan of faces round a vertex. A vertex's first fan keeps its number. Returns the
/// vertex of each further fan, and the fan at the start of each side.
fn fans(mesh: &Mesh, twins: &[u32]) -> (Vec<u32>, Vec<u32>) {
    let starts = mesh.triangles.as_flattened();
    let mut has_fan = vec![false; mesh.positions.len()];
    let mut fans = vec![u32::MAX; starts.len()];
    let mut copies = Vec::new();
    for (first, &vertex) in starts.iter().enumerate() {
        if fans[first] != u32::MAX {
            continue;
        }
        let mut fan = vertex;
        if std::mem::replace(&mut has_fan[vertex as usize], true) {
            fan = (mesh.positions.len() + copies.len()) as u32;
            copies.push(vertex);
        }
        let mut side = first;
        while fans[side] == u32::MAX {
            fans[side] = fan;
            side = next_half_edge(twins[side] as usize);
        }
    }
    (copies, fans)
}

/// Splits the faces of `sides` at the middle of the edge that they share.
fn halve(mesh: &mut Mesh, given_faces: &mut Vec<u32>, sides: &[usize]) {
    let middle = mesh.positions.len() as u32;
    let corners = mesh.corners(sides[0] / 3);
    let (from, to) = (corners[sides[0] % 3], corners[next_half_edge(sides[0]) % 3]);
    mesh.positions.push(from.midpoint(to));
    for &side in sides {
        let mut second_half = mesh.triangles[side / 3];
        second_half[side % 3] = middle;
        mesh.triangles[side / 3][next_half_edge(side) % 3] = middle;
        mesh.triangles.push(second_half);
        given_faces.push(given_faces[side / 3]);
    }
}

//! How faces meet.

use seastack_mesh::{Groups, Mesh, NO_TWIN, UnionFind, next_half_edge, twin_half_edges};

/// The edges of a mesh in which no face repeats a vertex.
#[derive(Clone, Debug)]
pub(crate) struct Edges {
    /// For each half-edge.
    pub twins: Vec<u32>,
    /// The half-edges that have no twin, in order of their edge.
    unpaired: Vec<HalfEdge>,
}

/// One face's use of an edge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HalfEdge {
    pub index: u32,
    pub from: u32,
    pub to: u32,
}

impl HalfEdge {
    pub fn of(triangles: &[[u32; 3]], index: usize) -> Self {
        let starts = triangles.as_flattened();
        Self {
            index: index as u32,
            from: starts[index],
            to: starts[next_half_edge(index)],
        }
    }

    pub fn face(self) -> usize {
        self.index as usize / 3
    }

    pub fn edge(self) -> [u32; 2] {
        [self.from.min(self.to), self.from.max(self.to)]
    }
}

/// How many more of the half-edges of one edge run from its lower vertex than towards it.
pub(crate) fn excess(sharing: &[HalfEdge]) -> i32 {
    let sign = |one: &HalfEdge| if one.from < one.to { 1 } else { -1 };
    sharing.iter().map(sign).sum()
}

impl Edges {
    pub fn of(mesh: &Mesh) -> Self {
        let twins = twin_half_edges(mesh.positions.len(), &mesh.triangles);
        let unpaired = (0..twins.len()).filter(|&index| twins[index] == NO_TWIN);
        let mut unpaired = Vec::from_iter(unpaired.map(|at| HalfEdge::of(&mesh.triangles, at)));
        unpaired.sort_unstable_by_key(|one| (one.edge(), one.index));
        Self { twins, unpaired }
    }

    /// The half-edges of each edge that is open, miswound or non-manifold.
    pub fn faulty(&self) -> impl Iterator<Item = &[HalfEdge]> {
        self.unpaired.chunk_by(|a, b| a.edge() == b.edge())
    }

    /// The half-edges without a twin that lie on `edge`.
    pub fn unpaired_on(&self, edge: [u32; 2]) -> &[HalfEdge] {
        let rest = &self.unpaired[self.unpaired.partition_point(|one| one.edge() < edge)..];
        &rest[..rest.partition_point(|one| one.edge() == edge)]
    }

    /// Whether every edge has two faces that are wound alike.
    pub fn is_closed(&self) -> bool {
        self.unpaired.is_empty()
    }

    /// Unites each two faces that have twin half-edges, if `joins` lets it.
    pub fn connect(&self, joins: impl Fn(usize, usize) -> bool) -> UnionFind {
        let mut sets = UnionFind::new(self.twins.len() / 3);
        for (index, &twin) in (0..).zip(&self.twins) {
            if twin < index && joins(index as usize / 3, twin as usize / 3) {
                sets.union(index / 3, twin / 3);
            }
        }
        sets
    }

    /// The faces that are connected through edges with two faces that are wound alike.
    pub fn sheets(&self) -> Partition {
        Partition::of(self.connect(|_, _| true), self.twins.len() / 3)
    }

    /// The faces that are connected through any edges.
    pub fn shells(&self) -> Partition {
        let mut sets = self.connect(|_, _| true);
        for pair in self.faulty().flat_map(|sharing| sharing.windows(2)) {
            sets.union(pair[0].index / 3, pair[1].index / 3);
        }
        Partition::of(sets, self.twins.len() / 3)
    }
}

/// Faces, sorted into sets that are numbered in order of their first face.
pub(crate) struct Partition {
    /// For each face.
    pub set_of: Vec<u32>,
    pub count: usize,
    members: Groups,
}

impl Partition {
    pub fn of(mut sets: UnionFind, faces: usize) -> Self {
        let (mut set_of, mut count) = (Vec::with_capacity(faces), 0);
        for face in 0..faces as u32 {
            let first = set_of.get(sets.find(face) as usize).copied();
            set_of.push(first.unwrap_or(count as u32));
            count += usize::from(first.is_none());
        }
        Self {
            members: Groups::by_key(count, &set_of),
            set_of,
            count,
        }
    }

    pub fn faces(&self, set: usize) -> &[u32] {
        self.members.get(set as u32)
    }

    /// The faces of each set.
    pub fn iter(&self) -> impl Iterator<Item = &[u32]> {
        (0..self.count).map(|set| self.faces(set))
    }
}

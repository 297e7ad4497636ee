//! How the faces of a mesh connect.

use crate::half_edge::{for_each_edge, is_collapsed};
use crate::{Mesh, UnionFind};

/// The faulty edges and the shells of a mesh, judged by vertex index.
///
/// Call [`Mesh::welded`] first to judge by position. Faces with a repeated vertex are ignored.
#[derive(Clone, Debug, Default)]
pub struct Topology {
    boundary_edges: Vec<[u32; 2]>,
    nonmanifold_edges: Vec<[u32; 2]>,
    miswound_edges: Vec<[u32; 2]>,
    miswound_faces: Vec<[u32; 2]>,
    /// Non-manifold edges that more faces run along one way than the other.
    unbalanced_edges: usize,
    shell_of_face: Vec<u32>,
    shell_count: usize,
}

const NO_SHELL: u32 = u32::MAX;

impl Topology {
    /// Finds the topology of `mesh`, in time about linear in its size.
    pub fn of(mesh: &Mesh) -> Self {
        let mut topology = Self::default();
        let mut shells = UnionFind::new(mesh.triangles.len());
        for_each_edge(mesh.positions.len(), &mesh.triangles, |edge, sharing| {
            match sharing {
                [_] => topology.boundary_edges.push(edge),
                [a, b] if a.ascends() == b.ascends() => {
                    topology.miswound_edges.push(edge);
                    topology.miswound_faces.push([a.face(), b.face()]);
                }
                [_, _] => {}
                _ => {
                    topology.nonmanifold_edges.push(edge);
                    let ascending = sharing.iter().filter(|one| one.ascends()).count();
                    topology.unbalanced_edges += usize::from(ascending * 2 != sharing.len());
                }
            }
            for other in &sharing[1..] {
                shells.union(sharing[0].face(), other.face());
            }
        });

        topology.shell_of_face.reserve_exact(mesh.triangles.len());
        for (face, triangle) in (0..).zip(&mesh.triangles) {
            let shell = match shells.find(face) {
                _ if is_collapsed(triangle) => NO_SHELL,
                first if first < face => topology.shell_of_face[first as usize],
                _ => {
                    topology.shell_count += 1;
                    topology.shell_count as u32 - 1
                }
            };
            topology.shell_of_face.push(shell);
        }
        topology
    }

    /// Edges with exactly one face.
    pub fn boundary_edges(&self) -> &[[u32; 2]] {
        &self.boundary_edges
    }

    /// Edges with three or more faces.
    pub fn nonmanifold_edges(&self) -> &[[u32; 2]] {
        &self.nonmanifold_edges
    }

    /// Edges whose two faces are wound against each other.
    pub fn miswound_edges(&self) -> &[[u32; 2]] {
        &self.miswound_edges
    }

    /// The two faces of each of [`Self::miswound_edges`].
    pub fn miswound_faces(&self) -> &[[u32; 2]] {
        &self.miswound_faces
    }

    /// Whether the faces enclose a volume: as many run along each edge one way as the other.
    ///
    /// Unlike [`Self::is_closed`], this holds for solids that touch along an edge.
    pub fn is_watertight(&self) -> bool {
        self.boundary_edges.is_empty()
            && self.miswound_edges.is_empty()
            && self.unbalanced_edges == 0
    }

    /// Whether every edge has two faces that are wound alike.
    pub fn is_closed(&self) -> bool {
        self.boundary_edges.is_empty()
            && self.nonmanifold_edges.is_empty()
            && self.miswound_edges.is_empty()
    }

    /// The number of sets of faces that are connected through edges.
    pub fn shell_count(&self) -> usize {
        self.shell_count
    }

    /// The shell of `face`, counted in order of first face; `None` if it repeats a vertex.
    pub fn shell_of(&self, face: usize) -> Option<usize> {
        let shell = *self.shell_of_face.get(face)?;
        (shell != NO_SHELL).then_some(shell as usize)
    }
}

//! Finding faces that pass through each other, or lie on each other and look the same way.

use seastack_mesh::bvh::{Items, Pairs};
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Bvh, Contact, Mesh, Triangle, next_half_edge};

/// The sine of the least angle at which an edge that lies in a plane marks where a face meets it.
const STEEP: f64 = 0.05;

/// The faces of a mesh, ready to be tried against each other.
pub(crate) struct FacePairs<'a> {
    mesh: &'a Mesh,
    pairs: Pairs,
}

impl<'a> FacePairs<'a> {
    pub fn new(mesh: &'a Mesh) -> Self {
        let pairs = Pairs::new(&Faces(mesh), 0..mesh.triangles.len() as u32);
        Self { mesh, pairs }
    }

    pub fn into_tree(self) -> Bvh {
        self.pairs.into()
    }

    /// A point where two faces intersect by more than `slack` metres. Touching is allowed.
    ///
    /// With the `twins` of the sides, a surface that passes through a face exactly along one of its
    /// own edges is found too. Only pairs with a face that `matters` are tried.
    pub fn first_intersection(
        &self,
        twins: Option<&[u32]>,
        slack: f64,
        matters: impl Fn(usize) -> bool,
    ) -> Option<DVec3> {
        let mesh = self.mesh;
        let faces = Vec::from_iter(mesh.faces().map(Triangle::new));
        let goes_on_through = |guest: usize, apex: usize, host: &Triangle| {
            let twin = twins?[guest * 3 + next_half_edge(apex)] as usize;
            let beyond = host.height(mesh.corners(twin / 3)[(twin + 2) % 3]);
            let is_steep = faces[guest].normal().cross(host.normal()).length() >= STEEP;
            let is_opposite = beyond * host.height(mesh.corners(guest)[apex]) < 0.0;
            Some(is_steep && is_opposite && beyond.abs() > slack)
        };
        self.pairs.find(|a, b| {
            let pair @ [a, b] = [a as usize, b as usize];
            if !matters(a) && !matters(b) {
                return None;
            }
            match faces[a].contact(&faces[b], slack)? {
                Contact::Crossing { at } => Some(at),
                Contact::Coplanar { at } => {
                    (faces[a].normal().dot(faces[b].normal()) > 0.0).then_some(at)
                }
                Contact::Resting { at, guest, apex } => {
                    goes_on_through(pair[guest], apex, &faces[pair[1 - guest]])?.then_some(at)
                }
            }
        })
    }
}

struct Faces<'a>(&'a Mesh);

impl Items for Faces<'_> {
    #[inline]
    fn bounds(&self, face: u32) -> Bounds {
        Bounds::of(self.0.corners(face as usize))
    }
}

//! Finding the faces that cross, and those that overlap in one plane, in one search.
//!
//! The BVH proposes pairs. Three things keep that near linear where boxes alone would
//! pair every face with every other:
//!
//! - Faces round a vertex are cleared together when they form a simple disc.
//! - Faces on a vertex of high valence, a hub, are compared by their directions from it.
//! - Groups of slivers are parted by boxes that turn with them.

mod narrow;
mod oriented;
mod stars;

use std::iter::repeat_n;

use glam::DVec3;

use self::narrow::Face;
pub use self::narrow::gap;
use self::oriented::OrientedBoxes;
use self::stars::{Shape, Stars};
use crate::bvh::{Descent, Items, Pairs, Visitor};
use crate::{Bounds, Mesh};

/// Steps of work that any search may take: a second or two.
const BASE_STEPS: u64 = 20_000_000;

/// Further steps for each face. A smooth mesh takes about 5, and dense foliage about 100.
const STEPS_PER_FACE: u64 = 300;

/// Pairs of each kind that are kept, beyond one for each face.
const BASE_PAIRS: usize = 200_000;

/// Below this share of the size, 64-bit arithmetic cannot tell a depth from none.
const FINEST_TOLERANCE: f64 = 1e-12;

/// So many faces of one hub are quicker to pair as they are than as arcs.
const FEW_FACES: usize = 8;

/// Radians by which an arc is widened, past the rounding of its ends.
const ARC_SLACK: f64 = 1e-7;

/// Two faces, each as the index of a shell and of a face in it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Pair {
    /// The lower one is first.
    pub faces: [(u32, u32); 2],
    /// A point where they meet.
    pub at: DVec3,
    /// Square metres of overlap; 0 for a crossing.
    pub area: f64,
}

/// The pairs of one kind, in order of their faces.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Found {
    /// The pairs.
    pub pairs: Vec<Pair>,
    /// Whether the search gave up, so that there may be more.
    pub is_partial: bool,
}

/// The faces that cross, and those that would flicker.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Overlaps {
    /// Faces that pass through each other by more than the tolerance.
    pub crossings: Found,
    /// Faces that face one way, within the tolerance of each other over more than its width.
    pub coplanar: Found,
}

/// Which faces count as crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Two faces of one shell.
    WithinShells,
    /// Any two faces.
    BetweenShellsToo,
}

impl Overlaps {
    /// Searches `shells`, which are [welded](Mesh::welded). With a `tolerance` of 0 metres, exact
    /// predicates alone decide what crosses.
    pub fn find(shells: &[&Mesh], tolerance: f64, scope: Scope) -> Self {
        Self::find_shallow(shells, tolerance, tolerance, scope)
    }

    /// [`Self::find`], and also the crossings that are under the `tolerance` but over `depth` metres
    /// deep. It suits a generator, whose output will be searched with a tolerance between the two.
    ///
    /// ```
    /// use seastack_mesh::overlap::{Overlaps, Scope::WithinShells};
    /// use seastack_mesh::{Mesh, glam::dvec3};
    ///
    /// // The tip of one face is 0.8 mm under another.
    /// let floor = [dvec3(-1.0, -1.0, 0.0), dvec3(1.0, -1.0, 0.0), dvec3(0.0, 1.0, 0.0)];
    /// let spike = [dvec3(0.0, 0.0, -8e-4), dvec3(0.2, 0.0, 1.0), dvec3(-0.2, 0.0, 1.0)];
    /// let mesh = Mesh::new([floor, spike].concat(), vec![[0, 1, 2], [3, 4, 5]]);
    /// let found = |depth| Overlaps::find_shallow(&[&mesh], 1e-3, depth, WithinShells).crossings;
    /// assert_eq!([1e-3, 5e-4].map(|depth| found(depth).pairs.len()), [0, 1]);
    /// ```
    pub fn find_shallow(shells: &[&Mesh], tolerance: f64, depth: f64, scope: Scope) -> Self {
        let mut first_faces = vec![0];
        let mut whole = Mesh::default();
        for shell in shells {
            let count = shell.triangles.len() as u32;
            first_faces.push(first_faces[first_faces.len() - 1] + count);
            if shells.len() > 1 {
                whole.append(shell);
            }
        }
        let mesh = match shells {
            [only] => *only,
            _ => &whole,
        };
        let faces = Faces::new(mesh, tolerance, depth);
        let mut search = Search::new(&faces, &first_faces, scope);
        let can_meet = |&face: &u32| faces.is_exact || faces.shape(face) != Shape::Speck;
        let kept = (0..mesh.triangles.len() as u32).filter(can_meet);
        let tree = Pairs::new(&faces, kept);
        search.boxes = OrientedBoxes::new(tree.node_count());
        search.of_slivers = faces.nodes_of_slivers(&tree);
        tree.visit(&mut search);
        search.finish()
    }
}

/// The faces of a mesh, as the tree sees them.
struct Faces<'a> {
    mesh: &'a Mesh,
    stars: Stars,
    /// Metres.
    tolerance: f64,
    /// Metres that a crossing is deep, up to the tolerance.
    depth: f64,
    /// Whether a crossing counts however shallow it is.
    is_exact: bool,
}

impl<'a> Faces<'a> {
    fn new(mesh: &'a Mesh, tolerance: f64, depth: f64) -> Self {
        let diagonal = Bounds::of(mesh.positions.iter().copied()).size().length();
        let is_exact = tolerance == 0.0;
        let tolerance = tolerance.max(FINEST_TOLERANCE * diagonal);
        Self {
            stars: Stars::of(mesh, tolerance),
            mesh,
            tolerance,
            depth: depth.max(FINEST_TOLERANCE * diagonal).min(tolerance),
            is_exact,
        }
    }

    fn shape(&self, face: u32) -> Shape {
        self.stars.shapes[face as usize]
    }

    #[inline]
    fn hub(&self, face: u32) -> Option<u32> {
        self.stars.hub(&self.mesh.triangles[face as usize])
    }

    /// For each node, whether most of its faces are slivers.
    fn nodes_of_slivers(&self, tree: &Pairs) -> Vec<bool> {
        let mut slivers = 0;
        let counted = tree.items().iter().map(|&face| {
            slivers += u32::from(self.shape(face) != Shape::Broad);
            slivers
        });
        let before = Vec::from_iter([0].into_iter().chain(counted));
        let spans = (0..tree.node_count()).map(|node| tree.span(node));
        (spans.map(|span| (before[span.end] - before[span.start]) as usize * 2 > span.len()))
            .collect()
    }
}

impl Items for Faces<'_> {
    #[inline]
    fn bounds(&self, face: u32) -> Bounds {
        // A hair cannot overlap anything by the tolerance, so it need not reach across a gap.
        let is_hair = self.shape(face) == Shape::Hair;
        let margin = if is_hair { 0.0 } else { self.tolerance / 2.0 };
        Bounds::of(self.mesh.corners(face as usize)).grown(margin)
    }

    #[inline]
    fn centre(&self, face: u32) -> DVec3 {
        let [a, b, c] = self.mesh.corners(face as usize);
        (a + b + c) * (1.0 / 3.0)
    }

    #[inline]
    fn cluster(&self, face: u32) -> Option<(u32, DVec3)> {
        let hub = self.hub(face)?;
        Some((hub, self.mesh.positions[hub as usize]))
    }

    /// Faces that share the middle of a disc are cleared by it.
    #[inline]
    fn labels(&self, face: u32) -> [Option<u32>; 3] {
        let [a, b, c] = self.mesh.triangles[face as usize];
        let clearing = |vertex: u32| self.stars.is_disc(vertex).then_some(vertex);
        [clearing(a), clearing(b), clearing(c)]
    }
}

/// The faces on one hub, as arcs on the unit sphere round it. Two meet only if their arcs do.
struct Arcs<'a> {
    faces: &'a Faces<'a>,
    hub: u32,
}

impl Items for Arcs<'_> {
    fn bounds(&self, face: u32) -> Bounds {
        let mesh = self.faces.mesh;
        let triangle = mesh.triangles[face as usize];
        let at = triangle.iter().position(|&vertex| vertex == self.hub);
        let spoke = |step: usize| {
            let end = triangle[(at.unwrap_or(0) + step) % 3];
            mesh.positions[end as usize] - mesh.positions[self.hub as usize]
        };
        let (first, second) = (spoke(1), spoke(2));
        let [from, to] = [first, second].map(DVec3::normalize_or_zero);
        let bulge = 1.0 - from.midpoint(to).length();
        let tilt = match self.faces.shape(face) {
            Shape::Hair => 0.0,
            _ => self.faces.tolerance / first.length().min(second.length()),
        };
        Bounds::of([from, to]).grown(bulge + tilt + ARC_SLACK)
    }

    fn labels(&self, face: u32) -> [Option<u32>; 3] {
        self.faces.labels(face)
    }
}

/// An edge of `face` that lies in the face `host`, with the rest of `face` on one side of it.
struct Contact {
    edge: [u32; 2],
    host: u32,
    is_above: bool,
    face: u32,
    at: DVec3,
}

struct Search<'a> {
    faces: &'a Faces<'a>,
    /// The number of the first face of each shell, and then of all faces.
    first_faces: &'a [u32],
    /// The shell of each face.
    shells: Vec<u32>,
    scope: Scope,
    boxes: OrientedBoxes,
    /// For each node of the tree of all faces, whether most of its own are slivers.
    of_slivers: Vec<bool>,
    /// Whether the tree that is being searched is one of [`Arcs`].
    is_in_hub: bool,
    found: Overlaps,
    contacts: Vec<Contact>,
    max_pairs: usize,
    steps_left: u64,
}

impl<'a> Search<'a> {
    fn new(faces: &'a Faces<'a>, first_faces: &'a [u32], scope: Scope) -> Self {
        let count = faces.mesh.triangles.len();
        let sizes = first_faces
            .windows(2)
            .map(|ends| (ends[1] - ends[0]) as usize);
        let shells = (0..)
            .zip(sizes)
            .flat_map(|(shell, size)| repeat_n(shell, size));
        Self {
            faces,
            first_faces,
            shells: shells.collect(),
            scope,
            boxes: OrientedBoxes::new(0),
            of_slivers: Vec::new(),
            is_in_hub: false,
            found: Overlaps {
                crossings: Found::default(),
                coplanar: Found::default(),
            },
            contacts: Vec::new(),
            max_pairs: BASE_PAIRS + count,
            steps_left: BASE_STEPS + STEPS_PER_FACE * count as u64,
        }
    }

    fn locate(&self, face: u32) -> (u32, u32) {
        let shell = self.shells[face as usize];
        (shell, face - self.first_faces[shell as usize])
    }

    fn pair(&self, a: u32, b: u32, at: DVec3, area: f64) -> Pair {
        let faces = [a.min(b), a.max(b)].map(|face| self.locate(face));
        Pair { faces, at, area }
    }

    fn is_in_scope(&self, a: u32, b: u32) -> bool {
        self.scope == Scope::BetweenShellsToo || self.shells[a as usize] == self.shells[b as usize]
    }

    fn add_crossing(&mut self, a: u32, b: u32, at: DVec3) {
        let pair = self.pair(a, b, at, 0.0);
        self.found.crossings.pairs.push(pair);
        self.check_room();
    }

    fn check_room(&mut self) {
        let kept = self.found.crossings.pairs.len() + self.contacts.len();
        self.found.crossings.is_partial |= kept >= self.max_pairs;
    }

    fn test_exactly(&mut self, a: u32, b: u32) {
        let [ours, theirs] = [a, b].map(|face| self.faces.mesh.corners(face as usize));
        if self.is_in_scope(a, b) && narrow::cross_exactly(ours, theirs) {
            self.add_crossing(a, b, narrow::crossing_point(ours, theirs));
        }
    }

    fn test_crossing(&mut self, [a, b]: [u32; 2], faces: &narrow::Faces) {
        if !faces.may_cross(self.faces.depth) || !self.is_in_scope(a, b) {
            return;
        }
        if !self.faces.is_exact
            && let Some(at) = faces.crossing(self.faces.depth)
        {
            self.add_crossing(a, b, at);
        }
        for (guest, (face, host)) in [(a, b), (b, a)].into_iter().enumerate() {
            if let Some(resting) = faces.resting_edge(guest) {
                let triangle = self.faces.mesh.triangles[face as usize];
                let [from, to] = resting.corners.map(|corner| triangle[corner]);
                self.contacts.push(Contact {
                    edge: [from.min(to), from.max(to)],
                    host,
                    is_above: resting.is_above,
                    face,
                    at: resting.at,
                });
            }
        }
        self.check_room();
    }

    /// Takes over the pairs among `members`, if they all have one hub.
    fn search_hub(&mut self, members: &[u32]) -> Option<()> {
        let faces = self.faces;
        let hub = faces.hub(members[0])?;
        if members.iter().any(|&face| faces.hub(face) != Some(hub)) {
            return None;
        }
        if !faces.stars.is_disc(hub) {
            self.is_in_hub = true;
            Pairs::new(&Arcs { faces, hub }, members.iter().copied()).visit(self);
            self.is_in_hub = false;
        }
        Some(())
    }

    fn finish(mut self) -> Overlaps {
        // A surface also passes through a face when the cut runs exactly along one of its edges.
        // Each of the edge's faces then only touches, but they do so from opposite sides.
        let mut contacts = std::mem::take(&mut self.contacts);
        contacts.sort_by_key(|contact| (contact.edge, contact.host));
        for sharing in contacts.chunk_by(|a, b| (a.edge, a.host) == (b.edge, b.host)) {
            if sharing
                .iter()
                .any(|one| one.is_above != sharing[0].is_above)
            {
                for contact in sharing {
                    let pair = self.pair(contact.face, contact.host, contact.at, 0.0);
                    self.found.crossings.pairs.push(pair);
                }
            }
        }
        for found in [&mut self.found.crossings, &mut self.found.coplanar] {
            found.pairs.sort_by_key(|pair| pair.faces);
            found.is_partial |= self.steps_left == 0;
        }
        self.found
    }
}

impl Visitor for Search<'_> {
    #[inline]
    fn nodes(&mut self, tree: &Pairs, nodes @ [a, b]: [usize; 2]) -> Descent {
        self.steps_left = self.steps_left.saturating_sub(1);
        let (mesh, tolerance) = (self.faces.mesh, self.faces.tolerance);
        if self.steps_left == 0 {
            Descent::Stop
        } else if self.is_in_hub {
            Descent::BySize
        } else if a == b {
            let members = &tree.items()[tree.span(a)];
            let is_done = members.len() > FEW_FACES && self.search_hub(members).is_some();
            if is_done {
                Descent::Skip
            } else {
                Descent::BySize
            }
        } else if !self.of_slivers[a] && !self.of_slivers[b] {
            Descent::BySize
        } else if self.boxes.are_apart(tree, nodes, mesh, tolerance) {
            Descent::Skip
        } else {
            Descent::ByCount
        }
    }

    fn items(&mut self, a: u32, b: u32) {
        self.steps_left = self.steps_left.saturating_sub(1);
        if self.faces.is_exact && !self.found.crossings.is_partial {
            self.test_exactly(a, b);
        }
        let mesh = self.faces.mesh;
        let (ours, theirs) = (mesh.corners(a as usize), mesh.corners(b as usize));
        if !self.is_in_scope(a, b) && !narrow::face_alike(ours, theirs) {
            return;
        }
        let faces = [Face::new(ours), Face::new(theirs)];
        let Some(faces) = narrow::Faces::near(faces, self.faces.tolerance) else {
            return;
        };
        if !self.found.crossings.is_partial {
            self.test_crossing([a, b], &faces);
        }
        if !self.found.coplanar.is_partial
            && let Some((at, area)) = faces.shared_patch()
        {
            let pair = self.pair(a, b, at, area);
            self.found.coplanar.pairs.push(pair);
            self.found.coplanar.is_partial = self.found.coplanar.pairs.len() >= self.max_pairs;
        }
    }
}

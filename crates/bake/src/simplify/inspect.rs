//! Finds the faults that no local check can: faces that cross, flicker or stray from the model.
//!
//! Each search remembers the faces that it last saw, and looks only round those that differ.

use std::cell::OnceCell;

use glam::DVec3;
use seastack_mesh::overlap::{Found, Overlaps, Scope};
use seastack_mesh::{Bounds, Bvh, Hit, Mesh, Surface};

use super::joined::Joined;
use super::looks::Looks;
use crate::weld::{NONE, picked};

/// Faces overlap by more than this share of the diagonal, or not at all. Audits allow about as much.
const TOLERANCE: f64 = 1.1e-5;
/// The same for a new crossing. An audit's tolerance goes by the model's shape, and is never so low.
const NEW_DEPTH: f64 = 0.5e-5;
/// Faces whose colours are no farther apart, where black to full is 1, do not flicker.
const SAME_COLOUR: f64 = 0.03;
/// A shell is within its limit for sure if the moves of its surface add up to this share of it.
pub(super) const SURE_SHARE: f64 = 0.25;
/// The most places that a lost one is compared with.
const NEIGHBOURS: usize = 1024;
/// If more than one face in so many has changed, it is quicker to look at all than to choose.
const FEW_CHANGED: usize = 4;

/// The faces of a level, in the places of the model's; those that it has lost are `GONE`.
#[derive(Clone, Copy)]
pub(super) struct Shape<'a> {
    /// Those of the model, and then any that were moved.
    pub points: &'a [DVec3],
    pub faces: &'a [[u32; 3]],
}

/// Where a level and the model are too far apart.
pub(super) enum Stray {
    /// On this face of the level.
    Added(u32),
    /// At this place on this face of the model.
    Lost(u32, DVec3),
}

pub(super) struct Inspector<'a> {
    joined: &'a Joined,
    /// The model's own shells.
    surfaces: Vec<OnceCell<Surface>>,
    /// For each shell, the points at which it crosses itself in the model.
    crossed: Vec<OnceCell<Vec<u32>>>,
    /// The points at which the model's faces overlap in one plane.
    flickering: OnceCell<Vec<u32>>,
    seen_for_overlaps: Vec<[u32; 3]>,
    seen_for_strays: Vec<[u32; 3]>,
    /// The faces of the model that were lost at the last look.
    is_lost: Vec<bool>,
    /// For each point, its number in the mesh that is being gathered, or [`NONE`].
    numbers: std::cell::RefCell<Vec<u32>>,
}

impl Shape<'_> {
    #[inline]
    pub fn corners(&self, face: u32) -> [DVec3; 3] {
        picked(self.points, self.faces[face as usize])
    }

    #[inline]
    pub fn has(&self, face: u32) -> bool {
        self.faces[face as usize][0] != NONE
    }

    pub fn surface(&self, faces: &[u32]) -> Surface {
        Surface::new(faces.iter().map(|&face| self.corners(face)))
    }

    fn bounds(&self, face: u32) -> Bounds {
        Bounds::of(self.corners(face))
    }
}

impl<'a> Inspector<'a> {
    pub fn new(joined: &'a Joined) -> Self {
        Self {
            joined,
            surfaces: vec![OnceCell::new(); joined.shells.len()],
            crossed: vec![OnceCell::new(); joined.shells.len()],
            flickering: OnceCell::new(),
            seen_for_overlaps: joined.faces.clone(),
            seen_for_strays: joined.faces.clone(),
            is_lost: vec![false; joined.faces.len()],
            numbers: Default::default(),
        }
    }

    fn model(&self) -> Shape<'a> {
        Shape {
            points: &self.joined.points,
            faces: &self.joined.faces,
        }
    }

    /// One shell of the model.
    fn surface(&self, shell: u32) -> &Surface {
        let faces = self.joined.members.get(shell);
        self.surfaces[shell as usize].get_or_init(|| self.model().surface(faces))
    }

    /// The pairs of faces that cross within a shell or overlap in one plane, except where the
    /// model's do. Faces that look different may not change while they overlap. `heir` gives
    /// the point of `shape` that stands for one of the model.
    pub fn overlaps(
        &mut self,
        shape: Shape,
        looks: &Looks,
        heir: impl Fn(u32) -> u32,
    ) -> Vec<[u32; 2]> {
        let all = self.joined.members.members().iter().copied();
        let left = Vec::from_iter(all.filter(|&face| shape.has(face)));
        let seen = &self.seen_for_overlaps;
        let changed = (left.iter()).filter(|&&at| shape.faces[at as usize] != seen[at as usize]);
        let margin = TOLERANCE * self.joined.diagonal;
        let boxes = Vec::from_iter(changed.map(|&face| shape.bounds(face).grown(margin)));
        self.seen_for_overlaps.copy_from_slice(shape.faces);
        let near = near(left, &boxes, |face| shape.bounds(face));
        let [mut crossings, mut coplanar] = self.search(shape, &near, NEW_DEPTH);

        let is_old = |pair: &[u32; 2], heirs: &[u32]| {
            let is_heir = |point: &u32| heirs.binary_search(point).is_ok();
            (pair.iter()).all(|&face| shape.faces[face as usize].iter().any(is_heir))
        };
        let heirs = |points: &[u32]| sorted(points.iter().map(|&point| heir(point)).collect());
        if !coplanar.is_empty() {
            let all = self.joined.members.members();
            let heirs = heirs(self.flickering.get_or_init(|| self.faulty_points(all, 1)));
            coplanar.retain(|&pair| {
                !is_old(&pair, &heirs) || looks.between(self.joined, pair) > SAME_COLOUR
            });
        }
        let shell_of = |pair: &[u32; 2]| self.joined.shell_of_face(pair[0]);
        crossings.sort_by_key(shell_of);
        for pairs in crossings.chunk_by(|a, b| shell_of(a) == shell_of(b)) {
            let shell = shell_of(&pairs[0]);
            let find = || self.faulty_points(self.joined.members.get(shell), 0);
            let heirs = heirs(self.crossed[shell as usize].get_or_init(find));
            coplanar.extend(pairs.iter().filter(|pair| !is_old(pair, &heirs)));
        }
        coplanar
    }

    /// The points of those of the model's `faces` that have a `kind` of fault of [`Self::search`].
    fn faulty_points(&self, faces: &[u32], kind: usize) -> Vec<u32> {
        let pairs = &self.search(self.model(), faces, TOLERANCE)[kind];
        let faces = pairs.as_flattened().iter();
        sorted(Vec::from_iter(
            faces.flat_map(|&face| self.joined.faces[face as usize]),
        ))
    }

    /// The pairs that cross by `depth`, a share of the diagonal, and those in one plane, among
    /// `faces`, which are in order of shell.
    fn search(&self, shape: Shape, faces: &[u32], depth: f64) -> [Vec<[u32; 2]>; 2] {
        let shell_of = |face: &u32| self.joined.shell_of_face(*face);
        let shells = Vec::from_iter(faces.chunk_by(|a, b| shell_of(a) == shell_of(b)));
        let mut numbers = self.numbers.borrow_mut();
        numbers.resize(shape.points.len(), NONE);
        let gather = |faces: &&[u32]| {
            let mut mesh = Mesh::default();
            for &face in *faces {
                mesh.triangles.push(shape.faces[face as usize].map(|point| {
                    if numbers[point as usize] == NONE {
                        numbers[point as usize] = mesh.positions.len() as u32;
                        mesh.positions.push(shape.points[point as usize]);
                    }
                    numbers[point as usize]
                }));
            }
            for point in faces.iter().flat_map(|&face| shape.faces[face as usize]) {
                numbers[point as usize] = NONE;
            }
            mesh
        };
        let meshes = Vec::from_iter(shells.iter().map(gather));
        let [tolerance, depth] = [TOLERANCE, depth].map(|share| share * self.joined.diagonal);
        let meshes = Vec::from_iter(&meshes);
        let found = Overlaps::find_shallow(&meshes, tolerance, depth, Scope::WithinShells);
        let face = |(shell, face): (u32, u32)| shells[shell as usize][face as usize];
        let pairs = |found: Found| found.pairs.iter().map(|it| it.faces.map(face)).collect();
        [pairs(found.crossings), pairs(found.coplanar)]
    }

    /// Where a shell and the model's are over its `limits` apart, either way. A shell that was
    /// dropped must lie within `metres` of what is left of all. One whose `drifts` are far under its
    /// limit needs no look.
    pub fn strays(
        &mut self,
        shape: Shape,
        limits: &[f64],
        drifts: &[f64],
        metres: f64,
    ) -> Vec<Stray> {
        let (model, mut strays) = (self.model(), Vec::new());
        let seen = Shape {
            points: shape.points,
            faces: &self.seen_for_strays,
        };
        let corners = |shape: Shape, faces: &[u32]| {
            Vec::from_iter(faces.iter().map(|&face| shape.corners(face)))
        };
        let lost = |target: &Surface, faces: &[u32], metres: f64| {
            let hits = target.straying(&corners(model, faces), metres);
            let stray = |hit: &Hit| Stray::Lost(faces[hit.face], hit.position);
            Vec::from_iter(hits.iter().map(stray))
        };
        let differs = |from: Shape, at: u32| shape.faces[at as usize] != from.faces[at as usize];
        let mut dropped = Vec::new();
        for (&limit, shell) in limits.iter().zip(0..) {
            let all = self.joined.members.get(shell).iter().copied();
            let left = Vec::from_iter(all.clone().filter(|&face| shape.has(face)));
            if left.is_empty() {
                dropped.extend(all);
                continue;
            }
            if drifts[shell as usize] < SURE_SHARE * limit {
                continue;
            }
            // Its corners are on the model, and no point is farther from one than a side over √3.
            let is_large = |[a, b, c]: [DVec3; 3]| {
                let sides = a.distance_squared(b).max(b.distance_squared(c));
                sides.max(c.distance_squared(a)) > 3.0 * limit * limit
            };
            let is_new = |&face: &u32| {
                differs(seen, face) && differs(model, face) && is_large(shape.corners(face))
            };
            let new = Vec::from_iter(left.iter().copied().filter(is_new));
            if !new.is_empty() {
                let hits = self.surface(shell).straying(&corners(shape, &new), limit);
                strays.extend(hits.iter().map(|hit| Stray::Added(new[hit.face])));
            }
            let old = all.clone().filter(|&at| seen.has(at) && differs(seen, at));
            let boxes = Vec::from_iter(old.map(|face| seen.bounds(face).grown(limit)));
            let changed = all.clone().filter(|&face| differs(model, face));
            // A shell that has come back has no old faces to tell where to look.
            let is_back = !all.clone().any(|face| seen.has(face));
            let (mut doubtful, rest): (Vec<_>, _) =
                changed.partition(|&face| is_back || self.is_lost[face as usize]);
            doubtful.extend(near(rest, &boxes, |face| model.bounds(face)));
            if !doubtful.is_empty() {
                strays.extend(lost(&shape.surface(&left), &doubtful, limit));
            }
        }
        if !dropped.is_empty() {
            let left = Vec::from_iter((0..shape.faces.len() as u32).filter(|&at| shape.has(at)));
            // One shell that comes back may do for its neighbours, so they wait for the next look.
            let mut places: Vec<DVec3> = Vec::new();
            for stray in lost(&shape.surface(&left), &dropped, metres) {
                let Stray::Lost(_, at) = stray else { continue };
                let mut recent = places.iter().rev().take(NEIGHBOURS);
                if recent.all(|place| place.distance(at) > metres) {
                    places.push(at);
                    strays.push(stray);
                }
            }
        }
        self.seen_for_strays.copy_from_slice(shape.faces);
        self.is_lost.fill(false);
        for stray in &strays {
            if let Stray::Lost(face, _) = *stray {
                self.is_lost[face as usize] = true;
            }
        }
        strays
    }
}

/// Those of `faces` whose `bounds` meet one of `boxes`, and perhaps others.
fn near(mut faces: Vec<u32>, boxes: &[Bounds], bounds: impl Fn(u32) -> Bounds) -> Vec<u32> {
    if boxes.is_empty() {
        return Vec::new();
    }
    if boxes.len() * FEW_CHANGED < faces.len() {
        let tree = Bvh::new(boxes);
        let all = tree.bounds();
        faces.retain(|&face| {
            let (region, mut is_met) = (bounds(face), false);
            if !all.meets(&region) {
                return false;
            }
            let cost = |bounds: &Bounds| if bounds.meets(&region) { 0.0 } else { 1.0 };
            tree.search(0.0, cost, |item| {
                is_met |= boxes[item].meets(&region);
                if is_met { -1.0 } else { 0.0 }
            });
            is_met
        });
    }
    faces
}

pub(super) fn sorted(mut values: Vec<u32>) -> Vec<u32> {
    values.sort_unstable();
    values.dedup();
    values
}

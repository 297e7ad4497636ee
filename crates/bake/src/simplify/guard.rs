//! Keeps a collapse from pushing a face through another of its shell.

use glam::DVec3;
use seastack_mesh::{Bounds, Bvh, Groups, Triangle};

use crate::weld::{NONE, picked};

/// Faces that are nearer than this share of their shell's diagonal touch.
const FLUSH: f64 = 1e-10;
/// Noise of 64-bit arithmetic, as a share of the largest coordinate.
const NOISE: f64 = 1e-14;

/// The faces of one pass, and where they are.
#[derive(Default)]
pub(super) struct Guard {
    /// The faces of each shell.
    members: Groups,
    /// For each face, its place among those of its shell.
    places: Vec<u32>,
    /// Each is made when a collapse in it is first tried.
    shells: Vec<Option<Shell>>,
    /// The faces that the collapse under test would leave, each with its place and its box.
    fresh: Vec<(usize, Triangle, Bounds)>,
    /// The places of the faces round those.
    near: Vec<usize>,
}

/// A mesh in the middle of a pass.
pub(super) struct Surface<'a> {
    pub points: &'a [DVec3],
    pub shell_of: &'a [u32],
    pub faces: &'a [[u32; 3]],
}

/// The faces of one shell, by their places. One that is gone has an empty box.
struct Shell {
    boxes: Vec<Bounds>,
    tree: Bvh,
    /// Metres.
    slack: f64,
}

impl Guard {
    pub fn new(surface: &Surface, shell_count: usize) -> Self {
        let shell = |face: &[u32; 3]| surface.shell_of[face[0] as usize];
        let shells = Vec::from_iter(surface.faces.iter().map(shell));
        Self {
            members: Groups::by_key(shell_count, &shells),
            places: vec![NONE; shells.len()],
            shells: (0..shell_count).map(|_| None).collect(),
            fresh: Vec::new(),
            near: Vec::new(),
        }
    }

    /// Moves the point `from` on to `to`, unless one of the faces in its `fan` would then meet
    /// another face of the shell.
    pub fn admit(&mut self, surface: &Surface, from: u32, to: u32, fan: &[u32]) -> bool {
        let index = surface.shell_of[from as usize];
        let shell = self.shells[index as usize].get_or_insert_with(|| {
            let members = self.members.get(index);
            for (&face, place) in members.iter().zip(0..) {
                self.places[face as usize] = place;
            }
            Shell::new(surface, members)
        });
        let faces = fan.iter().map(|&corner| corner as usize / 3);
        let faces = faces.map(|face| (self.places[face] as usize, surface.faces[face]));
        let faces = faces.filter(|(_, face)| face[0] != NONE);

        let fresh = &mut self.fresh;
        fresh.clear();
        for (place, face) in faces.clone() {
            shell.boxes[place] = Bounds::EMPTY;
            if !face.contains(&to) {
                let moved = |at: usize| if face[at] == from { to } else { face[at] };
                let corners = picked(surface.points, [moved(0), moved(1), moved(2)]);
                fresh.push((place, Triangle::new(corners), Bounds::of(corners)));
            }
        }
        let members = self.members.get(index);
        let corners = |place: usize| picked(surface.points, surface.faces[members[place] as usize]);
        if shell.is_met_by(fresh, corners, &mut self.near) {
            for (place, face) in faces {
                shell.boxes[place] = Bounds::of(picked(surface.points, face));
            }
            return false;
        }
        for &(place, _, bounds) in &*fresh {
            shell.boxes[place] = bounds;
        }
        for &(place, ..) in &*fresh {
            shell.tree.refit(place, &shell.boxes);
        }
        true
    }
}

impl Shell {
    fn new(surface: &Surface, faces: &[u32]) -> Self {
        let corners = |&face: &u32| picked(surface.points, surface.faces[face as usize]);
        let boxes = Vec::from_iter(faces.iter().map(corners).map(Bounds::of));
        let tree = Bvh::new(&boxes);
        let all = tree.bounds();
        Self {
            slack: FLUSH * all.size().length() + NOISE * all.min.abs().max_element(),
            boxes,
            tree,
        }
    }

    /// Whether one of the `fresh` faces meets another of them, or one of ours.
    ///
    /// A side that only rests on a face counts, since the surface may go on through there.
    fn is_met_by(
        &self,
        fresh: &[(usize, Triangle, Bounds)],
        corners: impl Fn(usize) -> [DVec3; 3],
        near: &mut Vec<usize>,
    ) -> bool {
        let region = (fresh.iter()).fold(Bounds::EMPTY, |all, face| all.union(face.2));
        near.clear();
        self.tree.near(&region, |place| near.push(place));
        // What misses is written over, which is quicker than a branch.
        let mut count = 0;
        for at in 0..near.len() {
            let place = near[at];
            near[count] = place;
            count += usize::from(self.boxes[place].meets(&region));
        }
        for &place in &near[..count] {
            let (other, bounds) = (Triangle::new(corners(place)), &self.boxes[place]);
            for face in fresh {
                if face.2.meets(bounds) && face.1.contact(&other, self.slack).is_some() {
                    return true;
                }
            }
        }
        (1..fresh.len()).any(|at| {
            let meets =
                |other: &(_, Triangle, _)| fresh[at].1.contact(&other.1, self.slack).is_some();
            fresh[..at].iter().any(meets)
        })
    }
}

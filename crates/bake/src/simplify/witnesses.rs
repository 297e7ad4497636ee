//! The points that collapses have removed, each kept on a face that passes near it.
//!
//! A quadric knows only the mean distance. These foretell most collapses that would stray, for far
//! less than it costs to find and undo them (Klein and others, 1996). They prove nothing: the level
//! is still inspected.

use glam::DVec3;
use seastack_mesh::Barycentric;

use super::collapse::Collapser;
use super::joined::Joined;
use crate::weld::{NONE, picked};

pub(super) struct Witnesses {
    /// For each face, the first point of its list, or [`NONE`].
    firsts: Vec<u32>,
    /// For each point in a list, the one after it.
    nexts: Vec<u32>,
    /// The faces that are being looked at, and the points that are to be put on them.
    faces: Vec<(u32, Barycentric)>,
    loose: Vec<u32>,
}

impl Witnesses {
    pub fn new(joined: &Joined) -> Self {
        Self {
            firsts: vec![NONE; joined.faces.len()],
            nexts: vec![NONE; joined.points.len()],
            faces: Vec::new(),
            loose: Vec::new(),
        }
    }

    fn on(&self, face: u32) -> impl Iterator<Item = u32> {
        let listed = |point: u32| (point != NONE).then_some(point);
        let first = listed(self.firsts[face as usize]);
        std::iter::successors(first, move |&point| listed(self.nexts[point as usize]))
    }

    /// Lists the faces that a collapse would leave round `from`.
    fn gather(&mut self, mesh: &Collapser, from: u32, to: u32) {
        self.faces.clear();
        for corner in mesh.fans.at(from) {
            let [b, c] = mesh.fans.others(corner);
            if b != to && c != to {
                let corners = picked(&mesh.joined.points, [to, b, c]);
                self.faces.push((corner / 3, Barycentric::new(corners)));
            }
        }
    }

    /// Whether a collapse would leave one over `metres` from all the faces that it changes.
    pub fn object(&mut self, mesh: &Collapser, from: u32, to: u32, metres: f64) -> bool {
        self.gather(mesh, from, to);
        let is_lost = |point: u32| {
            let at = mesh.joined.points[point as usize];
            (self.faces.iter()).all(|it| it.1.nearest(at).distance_squared > metres * metres)
        };
        (mesh.fans.at(from)).any(|corner| self.on(corner / 3).any(is_lost))
    }

    /// Follows a collapse that is about to be made.
    pub fn follow(&mut self, mesh: &Collapser, from: u32, to: u32) {
        self.gather(mesh, from, to);
        self.loose.push(from);
        (mesh.fans.at(from)).for_each(|corner| self.loosen(corner / 3));
        while let Some(point) = self.loose.pop() {
            self.put(point, mesh.joined.points[point as usize], f64::MAX);
        }
    }

    /// Follows the undoing of steps round the `touched` points. A witness that finds no face within
    /// its shell's `limits` is forgotten.
    pub fn follow_back(&mut self, mesh: &Collapser, touched: &[u32], limits: &[f64]) {
        for corner in touched.iter().flat_map(|&point| mesh.fans.at(point)) {
            self.loosen(corner / 3);
        }
        while let Some(point) = self.loose.pop() {
            let heir = mesh.heir(point);
            if heir != point {
                let face = |at: u32| (at / 3, mesh.fans.faces()[at as usize / 3]);
                let faces = mesh.fans.at(heir).map(face);
                let placed = |face| Barycentric::new(picked(&mesh.joined.points, face));
                self.faces.clear();
                (self.faces).extend(faces.map(|(face, points)| (face, placed(points))));
                let limit = limits[mesh.joined.shell_of[point as usize] as usize];
                self.put(point, mesh.joined.points[point as usize], limit * limit);
            }
        }
    }

    /// Empties the list of `face` into `loose`.
    fn loosen(&mut self, face: u32) {
        let mut point = std::mem::replace(&mut self.firsts[face as usize], NONE);
        while point != NONE {
            self.loose.push(point);
            point = self.nexts[point as usize];
        }
    }

    /// Puts `point` on the nearest of `faces`, if the square of its distance is under `least`.
    fn put(&mut self, point: u32, at: DVec3, mut least: f64) {
        let mut nearest = None;
        for (face, shape) in &self.faces {
            let squared = shape.nearest(at).distance_squared;
            if squared < least {
                (least, nearest) = (squared, Some(*face as usize));
            }
        }
        if let Some(face) = nearest {
            self.nexts[point as usize] = std::mem::replace(&mut self.firsts[face], point);
        }
    }
}

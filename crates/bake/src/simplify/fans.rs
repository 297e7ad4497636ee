//! Faces that can be edited, with the faces round each point.

use crate::weld::{NONE, next};

/// Stands for the points of a face that is gone.
pub(super) const GONE: [u32; 3] = [NONE; 3];

/// Face `f` has the corners `3f` to `3f + 2`. Those at one point are a doubly linked list, so an
/// edit takes the same time however many faces the point has.
pub(super) struct Fans {
    /// The points of each face, or [`GONE`].
    faces: Vec<[u32; 3]>,
    /// For each corner, the one before and the one after it in its list.
    links: Vec<[u32; 2]>,
    /// For each point, its first corner and the number of them.
    heads: Vec<(u32, u32)>,
}

impl Fans {
    pub fn new(point_count: usize, faces: &[[u32; 3]]) -> Self {
        let mut fans = Self {
            faces: vec![GONE; faces.len()],
            links: vec![[NONE; 2]; 3 * faces.len()],
            heads: vec![(NONE, 0); point_count],
        };
        for (&points, face) in faces.iter().zip(0..) {
            fans.set(face, points);
        }
        fans
    }

    #[inline]
    pub fn faces(&self) -> &[[u32; 3]] {
        &self.faces
    }

    #[inline]
    pub fn point(&self, corner: u32) -> u32 {
        self.faces.as_flattened()[corner as usize]
    }

    /// The other two points of a corner's face, in order.
    #[inline]
    pub fn others(&self, corner: u32) -> [u32; 2] {
        [self.point(next(corner)), self.point(next(next(corner)))]
    }

    /// The number of faces at `point`.
    #[inline]
    pub fn valence(&self, point: u32) -> u32 {
        self.heads[point as usize].1
    }

    /// The corners at `point`.
    #[inline]
    pub fn at(&self, point: u32) -> impl Iterator<Item = u32> {
        let listed = |corner: u32| (corner != NONE).then_some(corner);
        let first = listed(self.heads[point as usize].0);
        std::iter::successors(first, move |&corner| listed(self.links[corner as usize][1]))
    }

    /// The third point of each face on the edge from `a` to `b`.
    #[inline]
    pub fn tips(&self, a: u32, b: u32) -> impl Iterator<Item = u32> {
        let is_smaller = self.valence(a) <= self.valence(b);
        let (near, far) = if is_smaller { (a, b) } else { (b, a) };
        self.at(near)
            .filter_map(move |corner| match self.others(corner) {
                [end, tip] | [tip, end] if end == far => Some(tip),
                _ => None,
            })
    }

    /// Gives `face` these points, or removes it with [`GONE`].
    #[inline]
    pub fn set(&mut self, face: u32, points: [u32; 3]) {
        let before = std::mem::replace(&mut self.faces[face as usize], points);
        for ((old, new), corner) in before.into_iter().zip(points).zip(3 * face..) {
            if old != new && old != NONE {
                self.unlink(corner, old);
            }
            if old != new && new != NONE {
                self.link(corner, new);
            }
        }
    }

    #[inline]
    fn link(&mut self, corner: u32, point: u32) {
        let (head, count) = &mut self.heads[point as usize];
        self.links[corner as usize] = [NONE, *head];
        if *head != NONE {
            self.links[*head as usize][0] = corner;
        }
        (*head, *count) = (corner, *count + 1);
    }

    #[inline]
    fn unlink(&mut self, corner: u32, point: u32) {
        let [before, after] = self.links[corner as usize];
        let (head, count) = &mut self.heads[point as usize];
        *count -= 1;
        match before {
            NONE => *head = after,
            _ => self.links[before as usize][1] = after,
        }
        if after != NONE {
            self.links[after as usize][0] = before;
        }
    }
}

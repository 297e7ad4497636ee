//! What two triangles do to each other.

use glam::DVec3;

use crate::next_half_edge;

/// Noise of 64-bit arithmetic, as a share of the largest coordinate.
pub(crate) const NOISE: f64 = 1e-12;

/// A triangle with its plane, ready to be tested against others.
///
/// ```
/// use seastack_mesh::{Contact, Triangle, glam::dvec3};
///
/// let floor = Triangle::new([dvec3(0., 0., 0.), dvec3(9., 0., 0.), dvec3(0., 9., 0.)]);
/// let fin = Triangle::new([dvec3(1., 1., -1.), dvec3(1., 1., 1.), dvec3(5., 1., 1.)]);
/// assert_eq!(floor.contact(&fin, 1e-9), Some(Contact::Crossing { at: dvec3(2., 1., 0.) }));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Triangle {
    corners: [DVec3; 3],
    normal: DVec3,
}

/// How two triangles meet.
#[doc(alias = "intersection")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    /// Each passes through the other.
    Crossing {
        /// The middle of the cut.
        at: DVec3,
    },
    /// They lie in one plane and cover some of each other, whichever way they look.
    Coplanar {
        /// The middle of the smaller one.
        at: DVec3,
    },
    /// A side of one lies on the inside of the other. Whether a surface goes on through there
    /// depends on the face beyond that side.
    Resting {
        /// The middle of the stretch that they share.
        at: DVec3,
        /// Whose side it is: 0 for the first triangle, 1 for the second.
        guest: usize,
        /// The corner of the guest that is off the other's plane.
        apex: usize,
    },
}

impl Triangle {
    /// The triangle with these corners, counter-clockwise from the front.
    #[inline]
    pub fn new(corners @ [a, b, c]: [DVec3; 3]) -> Self {
        let normal = (b - a).cross(c - a).normalize_or_zero();
        Self { corners, normal }
    }

    /// The unit normal; zero if there is no area.
    #[inline]
    pub fn normal(&self) -> DVec3 {
        self.normal
    }

    /// Metres from our plane up to `point`.
    #[inline]
    pub fn height(&self, point: DVec3) -> f64 {
        (point - self.corners[0]).dot(self.normal)
    }

    /// How the two meet, by more than `slack` metres, which should exceed their rounding.
    ///
    /// Touching at a point, or side to side, is no contact. Nor has a triangle with no area any.
    #[inline]
    pub fn contact(&self, other: &Self, slack: f64) -> Option<Contact> {
        let theirs = self.sides_of(other, slack);
        if !theirs.straddles() & theirs.has_two_off_plane() {
            return None;
        }
        self.close_contact(other, theirs, slack)
    }

    /// The rest of [`Self::contact`], which few pairs get as far as.
    fn close_contact(&self, other: &Self, theirs: Sides, slack: f64) -> Option<Contact> {
        let ours = other.sides_of(self, slack);
        if ours.off_plane() | theirs.off_plane() == 0 {
            return self.overlap(other, slack);
        }
        let resting = |guest: usize, sides: Sides| {
            let apex = sides.off_plane();
            apex.is_power_of_two()
                .then(|| (guest, apex.ilog2() as usize))
        };
        let resting = match (ours.straddles(), theirs.straddles()) {
            (true, true) => None,
            (true, false) => Some(resting(1, theirs)?),
            (false, true) => Some(resting(0, ours)?),
            (false, false) => return None,
        };
        let at = self.cut(other, [ours, theirs], slack)?;
        Some(match resting {
            Some((guest, apex)) => Contact::Resting { at, guest, apex },
            None => Contact::Crossing { at },
        })
    }

    #[inline]
    fn heights(&self, other: &Self) -> DVec3 {
        let [a, b, c] = other.corners;
        DVec3::new(self.height(a), self.height(b), self.height(c))
    }

    #[inline]
    fn sides_of(&self, other: &Self, slack: f64) -> Sides {
        let heights = self.heights(other);
        Sides {
            above: heights.cmpgt(DVec3::splat(slack)).bitmask(),
            below: heights.cmplt(DVec3::splat(-slack)).bitmask(),
        }
    }

    /// The middle of the stretch that both have on the line where their planes meet.
    fn cut(&self, other: &Self, sides: [Sides; 2], slack: f64) -> Option<DVec3> {
        let along = self.normal.cross(other.normal).try_normalize()?;
        let ours = self.chord(other, sides[0], along, slack)?;
        let theirs = other.chord(self, sides[1], along, slack)?;
        let is_ahead = |end: usize| (ours[end] - theirs[end]).dot(along) > 0.0;
        let start = if is_ahead(0) { ours[0] } else { theirs[0] };
        let end = if is_ahead(1) { theirs[1] } else { ours[1] };
        ((end - start).dot(along) > slack).then(|| start.midpoint(end))
    }

    /// The ends of the line in which we meet the plane of `other`, in order `along` it.
    fn chord(&self, other: &Self, sides: Sides, along: DVec3, slack: f64) -> Option<[DVec3; 2]> {
        // Between faces that are nearly parallel, the slack would move a chord a long way.
        let reach = self.corners[0].abs().max(self.corners[1].abs());
        let flush = match sides.straddles() {
            true => slack.min(NOISE * reach.max_element()),
            false => slack,
        };
        let heights = other.heights(self).to_array();
        let meeting = |corner: usize| {
            let next = next_half_edge(corner);
            let (from, to) = (heights[corner], heights[next]);
            let (start, end) = (self.corners[corner], self.corners[next]);
            if from.abs() <= flush {
                return Some(start);
            }
            (from * to < 0.0 && to.abs() > flush)
                .then(|| start + (end - start) * (from / (from - to)))
        };
        let mut ends = (0..3).filter_map(meeting);
        let (a, b) = (ends.next()?, ends.next()?);
        let is_reversed = (b - a).dot(along) < 0.0;
        Some(if is_reversed { [b, a] } else { [a, b] })
    }

    /// The contact of two triangles in one plane.
    fn overlap(&self, other: &Self, slack: f64) -> Option<Contact> {
        if self.is_beside(other, slack) || other.is_beside(self, slack) {
            return None;
        }
        let size = |[a, b, c]: [DVec3; 3]| (b - a).cross(c - a).length_squared();
        let is_smaller = size(self.corners) < size(other.corners);
        let smaller = if is_smaller { self } else { other };
        let at = smaller.corners.iter().sum::<DVec3>() / 3.0;
        Some(Contact::Coplanar { at })
    }

    /// Whether one of our sides has all of `other`, which is in our plane, beyond it.
    #[inline]
    fn is_beside(&self, other: &Self, slack: f64) -> bool {
        let ([a, b, c], [p, q, r]) = (self.corners, other.corners);
        let parts = |from: DVec3, to: DVec3| {
            let inward = self.normal.cross(to - from);
            let depth = |point: DVec3| (point - from).dot(inward);
            let deepest = DVec3::new(depth(p), depth(q), depth(r)).max_element();
            deepest * deepest.abs() <= slack * slack * inward.length_squared()
        };
        parts(a, b) || parts(b, c) || parts(c, a)
    }
}

/// A bit for each corner of a triangle that is clear of a plane, on either side.
#[derive(Clone, Copy)]
struct Sides {
    above: u32,
    below: u32,
}

impl Sides {
    #[inline]
    fn straddles(self) -> bool {
        (self.above != 0) & (self.below != 0)
    }

    #[inline]
    fn has_two_off_plane(self) -> bool {
        self.off_plane() & self.off_plane().wrapping_sub(1) != 0
    }

    #[inline]
    fn off_plane(self) -> u32 {
        self.above | self.below
    }
}

//! An index of faces that move, which keeps shells apart.
//!
//! Faces are sorted by shell and then along a Z-order curve. Each run of [`FANOUT`] has a box, as
//! has each run of those boxes, and so on. A face that moves only makes the boxes above it grow.

use glam::{DVec3, Vec4};
use seastack_mesh::morton_code;

const FANOUT: usize = 8;
/// Bits of each coordinate in the order of faces.
const ORDER_BITS: u32 = 10;

/// A box in space, and in the fourth lane a range of shells. Rounding to 32 bits keeps numbers in
/// order, so boxes that meet still do.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    min: Vec4,
    max: Vec4,
}

impl Extent {
    pub const EMPTY: Self = Self {
        min: Vec4::INFINITY,
        max: Vec4::NEG_INFINITY,
    };

    #[inline]
    pub fn of([a, b, c]: [DVec3; 3], shell: u32) -> Self {
        let narrow = |corner: DVec3| corner.as_vec3().extend(shell as f32);
        let (a, b, c) = (narrow(a), narrow(b), narrow(c));
        Self {
            min: a.min(b).min(c),
            max: a.max(b).max(c),
        }
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        (self.min.cmple(other.max) & other.min.cmple(self.max)).all()
    }
}

#[derive(Default)]
pub(super) struct Nearby {
    /// The faces in order, and the place of each face among them.
    faces: Vec<u32>,
    places: Vec<u32>,
    /// The extents of the faces in order, then of each run of those, up to a single run.
    levels: Vec<Vec<[Extent; FANOUT]>>,
}

impl Nearby {
    pub fn new(extents: &[Extent]) -> Self {
        let all = union(extents);
        let side = (all.max - all.min).truncate().max_element();
        let scale = ((1 << ORDER_BITS) - 1) as f32 / side;
        let key = |(extent, face): (&Extent, u32)| {
            let cell = (((extent.min + extent.max) * 0.5 - all.min) * scale).as_uvec4();
            let shell = u64::from(extent.min.w as u32);
            (shell << 32 | u64::from(morton_code(cell.truncate())), face)
        };
        let mut keys = Vec::from_iter(extents.iter().zip(0..).map(key));
        keys.sort_unstable();
        let faces = Vec::from_iter(keys.iter().map(|key| key.1));
        let mut places = vec![0; faces.len()];
        for (&face, place) in faces.iter().zip(0..) {
            places[face as usize] = place;
        }

        let mut levels = Vec::new();
        let mut level = Vec::from_iter(faces.iter().map(|&face| extents[face as usize]));
        loop {
            level.resize(level.len().max(1).next_multiple_of(FANOUT), Extent::EMPTY);
            let runs = level.as_chunks::<FANOUT>().0.to_vec();
            level = runs.iter().map(|run| union(run)).collect();
            levels.push(runs);
            if level.len() == 1 {
                return Self {
                    faces,
                    places,
                    levels,
                };
            }
        }
    }

    /// Moves a face to `extent`.
    #[inline]
    pub fn set(&mut self, face: u32, extent: Extent) {
        let mut place = self.places[face as usize] as usize;
        self.levels[0].as_flattened_mut()[place] = extent;
        for level in &mut self.levels[1..] {
            place /= FANOUT;
            let above = &mut level.as_flattened_mut()[place];
            *above = above.union(extent);
        }
    }

    /// Whether `test` holds for any face whose extent meets `region`.
    pub fn any(&self, region: Extent, test: impl Fn(u32, Extent) -> bool) -> bool {
        self.any_in(self.levels.len() - 1, 0, region, &test)
    }

    fn any_in(
        &self,
        level: usize,
        run: usize,
        region: Extent,
        test: &impl Fn(u32, Extent) -> bool,
    ) -> bool {
        let extents = &self.levels[level][run];
        let mut meeting = 0_u32;
        for (member, extent) in extents.iter().enumerate() {
            meeting |= u32::from(extent.meets(region)) << member;
        }
        while meeting != 0 {
            let member = meeting.trailing_zeros() as usize;
            meeting &= meeting - 1;
            let place = run * FANOUT + member;
            let holds = match level {
                0 => (self.faces.get(place)).is_some_and(|&face| test(face, extents[member])),
                _ => {
                    place < self.levels[level - 1].len()
                        && self.any_in(level - 1, place, region, test)
                }
            };
            if holds {
                return true;
            }
        }
        false
    }
}

fn union(extents: &[Extent]) -> Extent {
    extents.iter().copied().fold(Extent::EMPTY, Extent::union)
}

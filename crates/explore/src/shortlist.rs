//! The faces that may meet a box, kept so that those of a smaller box are quickly picked out.

use seastack_mesh::Bounds;
use seastack_mesh::glam::Vec3A;

use crate::face::Face;

/// A face, and its box in 32 bits. Rounding keeps the order of numbers, so boxes that meet still do.
#[derive(Clone, Copy)]
struct Entry<'a> {
    min: Vec3A,
    max: Vec3A,
    face: &'a Face,
}

pub(crate) struct Shortlist<'a> {
    region: Bounds,
    /// The first `count` are in the list, in the order of the level.
    entries: Vec<Entry<'a>>,
    count: usize,
}

impl Default for Shortlist<'_> {
    fn default() -> Self {
        Self {
            region: Bounds::EMPTY,
            entries: Vec::new(),
            count: 0,
        }
    }
}

impl<'a> Shortlist<'a> {
    /// Whether it has every face that meets `region`.
    #[inline]
    pub fn holds(&self, region: &Bounds) -> bool {
        self.region.contains(region.min) && self.region.contains(region.max)
    }

    #[inline]
    pub fn faces(&self) -> impl Iterator<Item = &'a Face> {
        self.entries[..self.count].iter().map(|entry| entry.face)
    }

    pub fn forget(&mut self) {
        self.region = Bounds::EMPTY;
    }

    /// Empties it, for the faces of `region` to be [pushed](Self::push).
    pub fn restart(&mut self, region: Bounds) {
        (self.region, self.count) = (region, 0);
        self.entries.clear();
    }

    #[inline]
    pub fn push(&mut self, face: &'a Face) {
        let [min, max] = [face.bounds.min, face.bounds.max].map(|corner| corner.as_vec3a());
        self.entries.push(Entry { min, max, face });
        self.count += 1;
    }

    /// Becomes the list of `region`, as far as `wider` covers that.
    #[inline]
    pub fn pick(&mut self, wider: &Self, region: Bounds) {
        self.region = Bounds {
            min: region.min.max(wider.region.min),
            max: region.max.min(wider.region.max),
        };
        let offered = &wider.entries[..wider.count];
        if self.entries.len() < offered.len() {
            offered.clone_into(&mut self.entries);
        }
        let (min, max, mut count) = (region.min.as_vec3a(), region.max.as_vec3a(), 0);
        let kept = &mut self.entries[..];
        // One that misses is written over, which is quicker than a branch.
        for entry in offered {
            kept[count] = *entry;
            count += usize::from((entry.min.cmple(max) & entry.max.cmpge(min)).all());
        }
        self.count = count;
    }
}

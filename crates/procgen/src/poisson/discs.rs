//! The discs that points keep clear, filed under each cell that they touch.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::ops::Range;

use crate::Error;
use crate::error::require_room;

/// The most cells. Each takes about 70 bytes while sampling.
const MAX_CELLS: u64 = 1 << 26;

/// Entries made ready at a time.
const SPARE_ENTRIES: usize = 256;

/// Ends a cell's list.
const END: u32 = u32::MAX;
/// Stands for the list of a cell that lies wholly inside one disc.
const COVERED: u32 = u32::MAX - 1;

/// The room round a point, without its rim.
#[derive(Clone, Copy)]
pub(super) struct Disc<const D: usize> {
    pub centre: [f64; D],
    radius_squared: f64,
}

impl<const D: usize> Disc<D> {
    #[inline]
    pub fn holds(&self, point: [f64; D]) -> bool {
        let squares = (0..D).map(|axis| square(point[axis] - self.centre[axis]));
        squares.sum::<f64>() < self.radius_squared
    }

    /// Which of the 2^`D` boxes between `lines` lie wholly inside: a bit each, x fastest.
    #[inline]
    pub fn covered_parts(&self, lines: &[[f64; 3]; D]) -> u32 {
        let farthest: [[f64; 2]; D] = core::array::from_fn(|axis| {
            let [low, middle, high] = lines[axis].map(|line| square(line - self.centre[axis]));
            [larger(low, middle), larger(middle, high)]
        });
        (0..1_usize << D).fold(0, |covered, part| {
            let farthest: f64 = (0..D).map(|axis| farthest[axis][part >> axis & 1]).sum();
            covered | u32::from(farthest < self.radius_squared) << part
        })
    }
}

#[inline]
fn square(number: f64) -> f64 {
    number * number
}

/// Quicker than `f64::max`, which has to look for NaN.
#[inline]
fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    disc: u32,
    next: u32,
}

/// The cells along each axis, if there are not too many.
pub(super) fn cell_counts<const D: usize>(
    low: [f64; D],
    high: [f64; D],
    spacing: f64,
) -> Result<[u32; D], Error> {
    let widest = spacing / libm::sqrt(D as f64);
    let counts: [f64; D] =
        core::array::from_fn(|axis| libm::floor((high[axis] - low[axis]) / widest) + 1.0);
    let cells = counts.iter().product();
    require_room(cells, MAX_CELLS, "widen the spacing, or sample by chunks")?;
    Ok(counts.map(|count| count as u32))
}

/// A row or layer of cells, and the squared distances to its near and far sides along one axis.
#[derive(Clone, Copy, Default)]
struct Reach {
    first_cell: u32,
    near: f64,
    far: f64,
}

/// Equal cells that tile a box, each small enough for one point to cover.
pub(super) struct Discs<const D: usize> {
    low: [f64; D],
    counts: [u32; D],
    pub cell_size: [f64; D],
    /// The first of `entries` for each cell.
    heads: Vec<u32>,
    entries: Vec<Entry>,
    /// How many of the `entries` are in use.
    filed: usize,
    pub discs: Vec<Disc<D>>,
    /// Working space for [`add`](Self::add). In 2D, z has one layer at no distance.
    reaches: [Vec<Reach>; 3],
}

impl<const D: usize> Discs<D> {
    pub fn new(low: [f64; D], high: [f64; D], spacing: f64) -> Result<Self, Error> {
        let counts = cell_counts(low, high, spacing)?;
        Ok(Self {
            low,
            counts,
            cell_size: core::array::from_fn(|axis| {
                (high[axis] - low[axis]) / f64::from(counts[axis])
            }),
            heads: vec![END; counts.iter().product::<u32>() as usize],
            entries: Vec::new(),
            filed: 0,
            discs: Vec::new(),
            reaches: core::array::from_fn(|_| vec![Reach::default()]),
        })
    }

    /// The cells in strips across the last axis, each two cells thick: more than the least spacing.
    pub fn strips(&self) -> impl Iterator<Item = Range<u32>> + use<D> {
        let cells = self.heads.len() as u32;
        let length = 2 * (cells / self.counts[D - 1]);
        (0..cells)
            .step_by(length as usize)
            .map(move |first| first..cells.min(first + length))
    }

    /// The low corner of `cell`.
    pub fn corner(&self, mut cell: u32) -> [f64; D] {
        core::array::from_fn(|axis| {
            let along = cell % self.counts[axis];
            cell /= self.counts[axis];
            self.line(axis, along)
        })
    }

    #[inline]
    fn line(&self, axis: usize, along: u32) -> f64 {
        self.low[axis] + f64::from(along) * self.cell_size[axis]
    }

    #[inline]
    pub fn is_covered(&self, cell: u32) -> bool {
        self.heads[cell as usize] == COVERED
    }

    /// The discs that touch a `cell` that is not covered.
    #[inline]
    pub fn touching(&self, cell: u32) -> impl Iterator<Item = &Disc<D>> {
        let mut next = self.heads[cell as usize];
        core::iter::from_fn(move || {
            let entry = self.entries.get(next as usize)?;
            next = entry.next;
            Some(&self.discs[entry.disc as usize])
        })
    }

    /// Adds a disc, whose centre may lie outside the box.
    pub fn add(&mut self, centre: [f64; D], radius: f64) {
        let radius_squared = square(radius);
        let disc = self.discs.len() as u32;
        self.discs.push(Disc {
            centre,
            radius_squared,
        });
        self.measure_reaches(centre, radius);

        // No processor can guess these tests, so an entry is always written, and only then counted.
        let [xs, ys, zs] = &self.reaches;
        for z in zs {
            for y in ys {
                let needed = self.filed + xs.len();
                if self.entries.len() < needed {
                    self.entries
                        .resize(needed + SPARE_ENTRIES, Entry::default());
                }
                for x in xs {
                    let head =
                        &mut self.heads[(x.first_cell + y.first_cell + z.first_cell) as usize];
                    let is_covered =
                        (*head == COVERED) | (x.far + (y.far + z.far) < radius_squared);
                    let is_filed = !is_covered & (x.near + (y.near + z.near) < radius_squared);
                    self.entries[self.filed] = Entry { disc, next: *head };
                    let unfiled = select_unpredictable(is_covered, COVERED, *head);
                    *head = select_unpredictable(is_filed, self.filed as u32, unfiled);
                    self.filed += usize::from(is_filed);
                }
            }
        }
    }

    #[inline]
    fn measure_reaches(&mut self, centre: [f64; D], radius: f64) {
        let mut stride = 1;
        for (axis, centre) in centre.into_iter().enumerate() {
            let [first, last] = [centre - radius, centre + radius].map(|end| {
                let cells = (end - self.low[axis]) / self.cell_size[axis];
                (cells as u32).min(self.counts[axis] - 1)
            });
            self.reaches[axis].clear();
            for along in first..last + 1 {
                let before = self.line(axis, along) - centre;
                let after = before + self.cell_size[axis];
                self.reaches[axis].push(Reach {
                    first_cell: along * stride,
                    near: square(larger(larger(before, -after), 0.0)),
                    far: larger(square(before), square(after)),
                });
            }
            stride *= self.counts[axis];
        }
    }
}

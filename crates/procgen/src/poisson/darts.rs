//! Dart throwing that ends, after Ebeida and others (2012).
//!
//! Darts fall evenly on a list of equal boxes that holds all the free room. After a round of
//! darts the boxes are halved, and the halves that lie inside a disc are dropped. An empty list
//! proves that no room is left.
//!
//! Darts that jump about the whole sample would spend their time waiting for memory. So a round is
//! a few thin sweeps over the boxes in order, and all sweeps of all rounds move down the sample
//! together, each a strip behind the last. A disc reaches no farther than the next strip, so each
//! sweep finds what it would if the one before had finished.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::Poisson;
use super::discs::Discs;
use crate::{Error, Stream};

/// After this many halvings a box is 10⁻¹² of the spacing across, and is given up.
const MAX_ROUNDS: usize = 40;

/// From this round on, a dart that misses the mask moves to a probe that does not. A mask with
/// next to no area would otherwise double the boxes for ever.
const PROBING_ROUND: usize = 5;

/// The sweeps in a round.
const SWEEPS: usize = 4;

/// A sweep throws at one box in this many: so few that its darts seldom meet, and its direction
/// does not show.
const STRIDE: u32 = 6;

/// A box that may hold free room.
#[derive(Clone, Copy)]
struct Gap<const D: usize> {
    low: [f64; D],
    /// The cell of [`Discs`] that it is part of.
    cell: u32,
}

/// The gaps of one strip of cells, and how far it has come.
struct Strip<const D: usize> {
    gaps: Vec<Gap<D>>,
    round: usize,
    sweeps_done: usize,
}

pub(super) struct Darts<'a, const D: usize> {
    plan: &'a Poisson<'a, D>,
    stream: Stream,
    discs: Discs<D>,
    /// The size of a gap in each round.
    gap_sizes: [[f64; D]; MAX_ROUNDS + 1],
}

/// In a thin box, cutting the short sides too would only multiply the gaps.
fn halved<const D: usize>(size: [f64; D]) -> [f64; D] {
    let longest = size.into_iter().fold(0.0, f64::max);
    size.map(|side| {
        if side > longest / 2.0 {
            side / 2.0
        } else {
            side
        }
    })
}

impl<'a, const D: usize> Darts<'a, D> {
    /// The points that fill the room which the `earlier` ones leave.
    pub fn throw_all(
        plan: &'a Poisson<'a, D>,
        stream: Stream,
        earlier: &[[f64; D]],
    ) -> Result<Vec<[f64; D]>, Error> {
        let mut discs = Discs::new(plan.low, plan.high, plan.spacing)?;
        for &point in earlier {
            discs.add(point, plan.radius_at(point));
        }
        let mut gap_sizes = [discs.cell_size; MAX_ROUNDS + 1];
        for round in 0..MAX_ROUNDS {
            gap_sizes[round + 1] = halved(gap_sizes[round]);
        }
        let mut darts = Self {
            plan,
            stream,
            discs,
            gap_sizes,
        };
        darts.run();

        let new = &darts.discs.discs[earlier.len()..];
        let mut points: Vec<_> = new.iter().map(|disc| disc.centre).collect();
        darts.stream.shuffle(&mut points);
        Ok(points)
    }

    fn run(&mut self) {
        let mut waiting = self.discs.strips();
        let mut strips = VecDeque::new();
        loop {
            if let Some(cells) = waiting.next() {
                let gaps = cells.map(|cell| Gap {
                    low: self.discs.corner(cell),
                    cell,
                });
                strips.push_front(Strip {
                    gaps: gaps.collect(),
                    round: 0,
                    sweeps_done: 0,
                });
            } else if strips.is_empty() {
                return;
            }
            strips.retain_mut(|strip| {
                if strip.sweeps_done < SWEEPS {
                    self.sweep(strip);
                } else {
                    self.halve_gaps(strip);
                }
                !strip.gaps.is_empty() && strip.round < MAX_ROUNDS
            });
        }
    }

    fn sweep(&mut self, strip: &mut Strip<D>) {
        strip.sweeps_done += 1;
        let count = strip.gaps.len();
        let backwards = self.stream.chance(0.5);
        let mut index = self.stream.below(STRIDE) as usize;
        while index < count {
            self.throw(
                strip.gaps[if backwards { count - 1 - index } else { index }],
                strip.round,
            );
            index += 1 + self.stream.below(2 * STRIDE - 1) as usize;
        }
    }

    #[inline]
    fn throw(&mut self, gap: Gap<D>, round: usize) {
        let size = self.gap_sizes[round];
        if self.discs.is_covered(gap.cell) {
            return;
        }
        let dart = core::array::from_fn(|axis| gap.low[axis] + self.stream.unit() * size[axis]);
        let is_free = |point: &[f64; D]| {
            !self.discs.touching(gap.cell).any(|disc| disc.holds(*point))
                && (0..D).all(|axis| point[axis] < self.plan.high[axis])
        };
        let point = match &self.plan.mask {
            Some(allowed) if !allowed(dart) => {
                let mut probes = probes(gap.low, size);
                probes.find(|probe| round >= PROBING_ROUND && is_free(probe) && allowed(*probe))
            }
            _ => Some(dart).filter(is_free),
        };
        if let Some(point) = point {
            self.discs.add(point, self.plan.radius_at(point));
        }
    }

    fn halve_gaps(&self, strip: &mut Strip<D>) {
        let (whole, size) = (self.gap_sizes[strip.round], self.gap_sizes[strip.round + 1]);
        (strip.round, strip.sweeps_done) = (strip.round + 1, 0);
        // Along a side that is not cut, the low part is the whole side and there is no high part.
        let exists =
            |part: &u32| (0..D).all(|axis| size[axis] < whole[axis] || part >> axis & 1 == 0);
        let parts: u32 = (0..1 << D).filter(exists).map(|part| 1 << part).sum();

        let halves = Vec::with_capacity(2 * strip.gaps.len());
        for Gap { low, cell } in core::mem::replace(&mut strip.gaps, halves) {
            if self.discs.is_covered(cell) {
                continue;
            }
            let lines: [_; D] = core::array::from_fn(|axis| {
                [0.0, 1.0, 2.0].map(|step| low[axis] + step * size[axis])
            });
            let discs = self.discs.touching(cell);
            let mut open = discs.fold(parts, |open, disc| open & !disc.covered_parts(&lines));
            while open != 0 {
                let part = open.trailing_zeros() as usize;
                open &= open - 1;
                let low = core::array::from_fn(|axis| lines[axis][part >> axis & 1]);
                let mask = self.plan.mask.as_ref();
                if (0..D).all(|axis| low[axis] < self.plan.high[axis])
                    && mask.is_none_or(|allowed| probes(low, size).any(allowed))
                {
                    strip.gaps.push(Gap { low, cell });
                }
            }
        }
    }
}

/// The centre and the corners of a box, which stand for it in tests against the mask.
fn probes<const D: usize>(low: [f64; D], size: [f64; D]) -> impl Iterator<Item = [f64; D]> {
    let centre = core::array::from_fn(|axis| low[axis] + 0.5 * size[axis]);
    let corners = (0..1_u32 << D).map(move |corner| {
        core::array::from_fn(|axis| low[axis] + f64::from(corner >> axis & 1) * size[axis])
    });
    core::iter::once(centre).chain(corners)
}

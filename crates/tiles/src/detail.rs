//! Ground finer than the world's cells.
//!
//! Each level doubles the one above, cuts gullies down its slopes, settles it around the rivers,
//! and raises the banks of the sea and the lakes. Every step reads only a few cells around the one that it writes, and depends on that
//! cell's place in the world, never on the patch. So any patch can be made alone, at a cost that
//! hardly grows with its depth, and patches that overlap agree to the bit.

mod gullies;
mod valleys;

use seastack_procgen::{Noise, Seed, Window};

use crate::Pyramid;
use crate::patch::{Patch, Rect};
use gullies::Gullies;
pub(crate) use valleys::channels;

/// A tile's textures are this many levels finer than its cells. Its heights are the means of
/// that finer ground, so they hold all that later levels add but a trace.
pub(crate) const LOOKAHEAD: u8 = 2;
/// The gullies of this many levels keep their sharp crests; older ones are slowly rounded.
const SHARP_LEVELS: usize = 3;
/// The first gullies are cut this many levels down, and are about one of the world's cells apart.
const FIRST_GULLIES: i32 = 2;

/// The ground of every level over one place.
pub(crate) struct Ground<'a> {
    pyramid: &'a Pyramid,
    /// From the world's own level down.
    deep: Vec<Patch<f32>>,
}

impl<'a> Ground<'a> {
    /// Enough for [`fine`](Self::fine) to give `cells` of `level`, and for
    /// [`heights`](Self::heights) to give each level that is [`LOOKAHEAD`] or more above it, over
    /// `inner` and one cell around. `inner` is in cells of `level` too.
    pub fn new(pyramid: &'a Pyramid, level: u8, cells: Rect, inner: Rect) -> Self {
        let layout = &pyramid.layout;
        let mut deep = Vec::new();
        if level <= layout.finest {
            return Self { pyramid, deep };
        }
        let lookahead = i32::from(LOOKAHEAD);
        let mut rects = vec![cells];
        for up in 0..layout.depth(level) {
            let means = inner.finer(-up - lookahead).grow(1).finer(lookahead);
            let own = rects[up as usize].union(means);
            rects[up as usize] = own;
            rects.push(Gullies::source(own));
        }
        rects.reverse();

        let seed = Seed::new(pyramid.about.seed).child("detail");
        let bays = seed.child("bays");
        // The ground without the gullies that are still cut afresh at each level.
        let mut smooth = Patch::cut(&pyramid.world().heights, rects[0]);
        let mut sharp: Vec<Gullies> = Vec::new();
        deep.push(smooth.clone());
        for (level, &rect) in (layout.finest + 1..).zip(&rects[1..]) {
            smooth = smooth.doubled(rect);
            let (world, scale) = (pyramid.world(), layout.scale(level));
            if layout.depth(level) < FIRST_GULLIES {
                let mut ground = smooth.clone();
                world.raise_banks(bays, scale, &mut ground, &mut smooth);
                deep.push(ground);
                continue;
            }
            let (seed, side) = (seed.index(level.into()), layout.side(level) as f32);
            let new = Gullies::trace(
                seed.child("springs"),
                level,
                rect,
                side,
                &deep[deep.len() - 1],
            );
            new.make_up(&mut smooth);
            add_swells(seed.child("swells"), side, &mut smooth);
            sharp.push(new);
            let cut = |gullies: &Gullies, ground: &mut Patch<f32>| {
                let pairs = ground
                    .values
                    .iter_mut()
                    .zip(gullies.cut(level, rect).values);
                pairs.for_each(|(height, cut)| *height -= cut);
            };
            if sharp.len() == SHARP_LEVELS {
                cut(&sharp.remove(0), &mut smooth);
            }
            let mut ground = smooth.clone();
            sharp.iter().for_each(|gullies| cut(gullies, &mut ground));
            valleys::settle(pyramid, level, &mut ground, &mut smooth);
            world.raise_banks(bays, scale, &mut ground, &mut smooth);
            deep.push(ground);
        }
        Self { pyramid, deep }
    }

    /// The ground as it stands once `level` has been cut. At a deep level it covers at least
    /// `cells`, and may cover more.
    pub fn fine(&self, level: u8, cells: Rect) -> Patch<f32> {
        match self.pyramid.levels.get(usize::from(level)) {
            Some(coarse) => Patch::cut(&coarse.heights, cells),
            None => {
                let ground = &self.deep[self.pyramid.layout.depth(level) as usize];
                Patch::from_fn(cells, |cell| ground[cell])
            }
        }
    }

    /// The heights that the tiles of `level` have.
    pub fn heights(&self, level: u8, cells: Rect) -> Patch<f32> {
        let depth = self.pyramid.layout.depth(level);
        if depth <= 0 {
            return self.fine(level, cells);
        }
        let ground = &self.deep[depth as usize + usize::from(LOOKAHEAD)];
        Patch::from_fn(cells, |cell| {
            let block = block(cell);
            let rows = block.min[1]..block.max[1];
            let sum: f32 = rows.map(|y| ground.row(y, block).iter().sum::<f32>()).sum();
            sum / f32::from(1_u8 << (2 * LOOKAHEAD))
        })
    }
}

/// The cells, [`LOOKAHEAD`] levels down, that make up one cell.
pub(crate) fn block(cell: [i32; 2]) -> Rect {
    let (min, max) = (cell, cell.map(|at| at + 1));
    Rect { min, max }.finer(LOOKAHEAD.into())
}

/// Gives a plain some slopes for the next level's gullies to run down.
fn add_swells(seed: Seed, side: f32, ground: &mut Patch<f32>) {
    /// Their height as a share of a cell's side, and their length in cells.
    const HEIGHT: f32 = 0.04;
    const LENGTH: f64 = 12.3;
    let swells = noise_over(Noise::simplex(seed), ground.rect, 1.0 / LENGTH);
    for (height, swell) in ground.values.iter_mut().zip(swells) {
        // They do not drown a coastal plain.
        *height += swell * (HEIGHT * side).min(0.3 * height.abs());
    }
}

/// The noise at the middle of each of `cells`, which are `step` apart.
pub(crate) fn noise_over(noise: Noise, cells: Rect, step: f64) -> Vec<f32> {
    let window = Window::new(cells.size().map(|side| side as u32)).first(cells.min.map(i64::from));
    let mut values = vec![0.0; cells.size()[0] * cells.size()[1]];
    let filled = noise.fill(&window.origin([step / 2.0; 2]).step([step; 2]), &mut values);
    filled.expect("there is one value for each cell");
    values
}

//! How far the sea and each lake may reach between the world's cells, and the bank that holds them.
//!
//! Finer ground is invented, and may dip under a lake's level where the world has a rim. So each
//! water has a smooth outline a little outside its cells, and just inside that the ground is never
//! below the water. The shore is where the ground rises through it, on the bank or before.

use seastack_procgen::{Seed, fbm2};
use seastack_world_format::water::{DRY, NO_DATA, RIVER, SEA};

use crate::cells::{Cell, Level, Zone, between_centres};
use crate::patch::{Patch, Rect, clamped};

/// A water's outline is where the root of its cells' weight is this. Along a straight row of them,
/// the root falls by [`ROOT_PER_CELL`], so that is 0.7 of a cell beyond their edge.
const OUTLINE: f32 = 0.3;
const ROOT_PER_CELL: f32 = 0.56;
/// The narrowest and the widest bank, in that root.
const BANK_WIDTHS: [f32; 2] = [0.06, 0.32];
/// A bank's sides fall by this many times the relief around it, in one of the world's cells.
const STEEPNESS: f32 = 2.0;
/// The least relief, and the most that a bank stands over its water, in metres.
const LEAST_RELIEF: f32 = 1.0;
const FREEBOARD: f32 = 1.5;

/// The sixteen cells around a point, by their cubic B-spline weights.
struct Around<'a> {
    /// A cell of each different water, with the root of the weight of all its cells.
    waters: [Option<(&'a Cell, f32)>; 16],
    /// The height and the weight of each cell.
    heights: [(f32, f32); 16],
}

impl<'a> Around<'a> {
    fn new(world: &'a Level, point: [f64; 2]) -> Self {
        let [(west, across), (north, down)] = point.map(between_centres).map(|(cell, t)| {
            let side = |t: f32| [t * t * t / 6.0, 2.0 / 3.0 - t * t * (1.0 - t / 2.0)];
            let ([last, second], [first, third]) = (side(t), side(1.0 - t));
            (cell - 1, [first, second, third, last])
        });
        let mut waters = [None::<(&Cell, f32)>; 16];
        let mut total = f32::MIN_POSITIVE;
        let heights = std::array::from_fn(|index| {
            let at = [west + index as i32 % 4, north + index as i32 / 4];
            let cell = clamped(&world.cells, at);
            let weight = across[index % 4] * down[index / 4] * f32::from(cell.water != NO_DATA);
            total += weight;
            if cell.is_flooded() {
                let mut slots = waters.iter_mut();
                let slot = slots.find(|slot| slot.is_none_or(|(one, _)| one.shares_water(cell)));
                (slot.into_iter()).for_each(|slot| slot.get_or_insert((cell, 0.0)).1 += weight);
            }
            (*clamped(&world.heights, at), weight)
        });
        for (_, weight) in waters.iter_mut().map_while(Option::as_mut) {
            *weight = (*weight / total).sqrt();
        }
        Self { waters, heights }
    }

    /// Each water with its root, and the root that it needs to hold the point.
    fn claims(&self) -> impl Iterator<Item = (&'a Cell, f32, f32)> {
        let waters = || self.waters.iter().map_while(|&water| water);
        waters().map(move |(cell, root)| {
            let rivals = waters().filter(|(other, _)| !other.shares_water(cell));
            (
                cell,
                root,
                rivals.fold(OUTLINE, |most, rival| most.max(rival.1)),
            )
        })
    }

    /// The ground's mean distance from `level`, in metres.
    fn relief(&self, level: f32) -> f32 {
        let gaps = self
            .heights
            .map(|(height, weight)| (height - level).abs() * weight);
        gaps.iter().sum::<f32>().max(LEAST_RELIEF)
    }
}

impl Level {
    fn cell_at(&self, point: [f64; 2]) -> &Cell {
        clamped(&self.cells, point.map(|at| at as i32))
    }

    /// A cell of the sea or lake that covers `point`, if the ground there is below its level.
    #[inline]
    pub fn water_at(&self, point: [f64; 2]) -> Option<&Cell> {
        let own = self.cell_at(point);
        match own.zone {
            Zone::Inland => None,
            Zone::Offshore => Some(own),
            Zone::Shore => (Around::new(self, point).claims())
                .find_map(|(cell, root, needed)| (root > needed).then_some(cell)),
        }
    }

    /// Where the land beside a lake, or else beside the sea, stands least above the water. That is
    /// most often a lake's outlet.
    pub fn weakest_shore(&self) -> Option<[f64; 2]> {
        /// How far it is from the middle of the wet cell to that of the dry one.
        const SHARE: f64 = 0.75;
        let cells = Rect::of_size(self.cells.size())
            .cells()
            .zip(self.cells.cells());
        let wet = cells.filter(|(_, cell)| cell.zone == Zone::Shore && cell.is_flooded());
        let shores = wet.flat_map(|(at, water)| {
            [[1, 0], [0, 1], [-1, 0], [0, -1]]
                .into_iter()
                .filter_map(move |step: [i32; 2]| {
                    let next = [at[0] + step[0], at[1] + step[1]];
                    let freeboard = clamped(&self.heights, next) - water.level;
                    let point = [0, 1]
                        .map(|axis| f64::from(at[axis]) + 0.5 + SHARE * f64::from(step[axis]));
                    matches!(clamped(&self.cells, next).water, DRY | RIVER).then_some((
                        water.water == SEA,
                        freeboard,
                        point,
                    ))
                })
        });
        let weakest = shores.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        weakest.map(|(_, _, point)| point)
    }

    /// The metres by which ground of `height` at `point` must rise to be a bank.
    fn bank_over(&self, seed: Seed, point: [f64; 2], height: f32) -> f32 {
        /// Bays are from about one of the world's cells long down to this many halvings less.
        const OCTAVES: u32 = 6;
        if self.cell_at(point).zone != Zone::Shore {
            return 0.0;
        }
        let (around, mut top) = (Around::new(self, point), height);
        for (water, root, needed) in around.claims() {
            if height >= water.level + FREEBOARD {
                continue;
            }
            let [narrowest, widest] = BANK_WIDTHS;
            let luck = (0.5 + 0.8 * fbm2(seed, point, OCTAVES)).clamp(0.0, 1.0);
            let width = narrowest + (widest - narrowest) * luck;
            let slope = STEEPNESS * around.relief(water.level) / ROOT_PER_CELL;
            // Each side falls without end as its room runs out, so a bank leaves no step.
            let fall = |way: f32, room: f32| slope * way * room / (room - way).max(1e-6);
            let inside = root - needed;
            let crest = (slope * (width - inside.max(0.0))).min(FREEBOARD);
            top = top.max(if inside > width {
                water.level - fall(inside - width, 1.0 - needed - width)
            } else {
                water.level + crest - fall((-inside).max(0.0), needed)
            });
        }
        top - height
    }

    /// Raises the banks in `ground`, whose cells are `scale` of the world's. `also` has the same
    /// cells, and rises by as much.
    pub fn raise_banks(
        &self,
        seed: Seed,
        scale: f64,
        ground: &mut Patch<f32>,
        also: &mut Patch<f32>,
    ) {
        let pairs = ground.values.iter_mut().zip(&mut also.values);
        for (cell, (height, other)) in ground.rect.cells().zip(pairs) {
            let rise = self.bank_over(seed, cell.map(|at| (f64::from(at) + 0.5) * scale), *height);
            *height += rise;
            *other += rise;
        }
    }
}

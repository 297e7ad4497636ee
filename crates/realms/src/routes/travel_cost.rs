//! What each step costs a traveller, in cells of level, open ground.

use seastack_procgen::fbm2;
use seastack_terrain::{STEPS, Seed, WaterKind, blur, river_width};

use super::MAX_GRADE;
use crate::Terrain;

/// A cell of open water, and of water beside land.
const SAILING: f32 = 0.6;
const COASTING: f32 = 1.3;
/// Taking ship, in distances between towns.
const EMBARKING: f32 = 1.7;
/// A step of a stair, for each time that it is as steep as a road may be.
const CLIMBING: f32 = 150.0;
/// Crossing the smallest river, and each further metre of width.
const WADING: f32 = 4.0;
const BRIDGING: f32 = 0.08;

pub(super) struct TravelCost<'a> {
    pub terrain: &'a Terrain<'a>,
    /// The cost of each cell, before its slope.
    ground: Vec<f32>,
    /// Cells of land have the same number if a way no steeper than a road joins them.
    terraces: Vec<u32>,
    /// For each of the [`STEPS`]: its length in cells, and the most that a road rises along it.
    lengths: [f32; 8],
    rises: [f32; 8],
    /// The share of the steepest grade at which a step costs double.
    easy_share: f32,
    embarking: f32,
}

impl<'a> TravelCost<'a> {
    pub fn new(seed: Seed, terrain: &'a Terrain, towns: usize) -> Self {
        let (grid, spacing) = (terrain.cells, terrain.relief.spacing());
        let firm = (0..grid.count())
            .filter(|&cell| terrain.is_firm(cell))
            .count();
        let town_spacing = (firm as f32 / towns as f32).sqrt();
        let mut travel = Self {
            terrain,
            ground: ground(seed, terrain),
            terraces: Vec::new(),
            lengths: spacing
                .distances()
                .map(|metres| metres / spacing.mean_side() as f32),
            rises: spacing.distances().map(|metres| metres * MAX_GRADE as f32),
            easy_share: (0.6 * terrain.usual_slope / MAX_GRADE as f32).clamp(0.05, 0.4),
            embarking: EMBARKING * town_spacing,
        };
        travel.terraces = travel.find_terraces();
        travel
    }

    /// The cell one step in `direction`. A step over a corner needs four cells of one kind and no
    /// river round it, or it could slip through a river or a neck of land.
    #[inline]
    fn next(&self, cell: usize, at: [u32; 2], direction: usize) -> Option<usize> {
        let (terrain, [dx, dy]) = (self.terrain, STEPS[direction]);
        let next = terrain.cells.moved(at, [dx, dy])?;
        let kind = terrain.kind(next);
        let is_alike = |step| {
            terrain
                .cells
                .moved(at, step)
                .is_some_and(|other| terrain.kind(other) == kind)
        };
        let is_clear = direction.is_multiple_of(2)
            || (kind != WaterKind::River
                && terrain.kind(cell) == kind
                && is_alike([dx, 0])
                && is_alike([0, dy]));
        (is_clear && kind != WaterKind::NoData).then_some(next)
    }

    /// The grade of a step over that of the steepest road.
    #[inline]
    fn steepness(&self, cell: usize, next: usize, direction: usize) -> f32 {
        (self.terrain.height(cell) - self.terrain.height(next)).abs() / self.rises[direction]
    }

    /// Whether the step between two neighbours on land is too steep for a road.
    pub fn is_stair(&self, cell: usize, next: usize) -> bool {
        self.terraces[cell] != self.terraces[next]
    }

    /// The cell one step in `direction` from `cell`, which is `at` a position, and the cost.
    /// The way back costs the same.
    #[inline]
    pub fn step(&self, cell: usize, at: [u32; 2], direction: usize) -> Option<(usize, f32)> {
        let next = self.next(cell, at, direction)?;
        let level = self.lengths[direction] * (self.ground[cell] + self.ground[next]) / 2.0;
        let cost = match [cell, next].map(|cell| self.terrain.is_firm(cell)) {
            [false, false] => level,
            [true, true] => match self.steepness(cell, next, direction) {
                share @ ..=1.0 => {
                    let effort = share / self.easy_share;
                    level + self.lengths[direction] * effort * effort.min(4.0)
                }
                share if self.is_stair(cell, next) => level + CLIMBING * share,
                _ => return None,
            },
            [is_leaving, _] => {
                let shore = if is_leaving { cell } else { next };
                let cliff = (self.terrain.slopes[shore] / self.terrain.usual_slope).min(5.0);
                level + self.embarking * (1.0 + 0.1 * cliff)
            }
        };
        Some((next, cost))
    }

    fn find_terraces(&self) -> Vec<u32> {
        let terrain = self.terrain;
        let mut terraces = vec![0; terrain.cells.count()];
        for start in (0..terraces.len()).filter(|&cell| terrain.is_firm(cell)) {
            if terraces[start] == 0 {
                terraces[start] = start as u32 + 1;
                let enter = |from: usize, to: usize, direction: usize| {
                    let joins = terraces[to] == 0
                        && terrain.is_firm(to)
                        && self.steepness(from, to, direction) <= 1.0
                        && self
                            .next(from, terrain.cells.position(from), direction)
                            .is_some();
                    joins.then(|| terraces[to] = terraces[start]).is_some()
                };
                terrain.cells.flood(start, 0..8, enter, drop);
            }
        }
        terraces
    }
}

/// Roads shun marsh, forest and ground that stands above its surroundings, so they keep to valleys.
fn ground(seed: Seed, terrain: &Terrain) -> Vec<f32> {
    /// In cells: how far the surroundings reach, and the size of the unseen things on a plain
    /// that a road bends round.
    const SURROUNDINGS: f32 = 4.0;
    const OBSTACLES: f64 = 7.0;
    let grid = terrain.cells;
    let heights = grid.map(|cell| terrain.height(cell).max(0.0));
    let country = blur(&grid.grid(heights), SURROUNDINGS);
    let usual_rise = terrain.usual_slope * terrain.relief.spacing().mean_side() as f32;
    let share = |weights: &[u8], cell: usize| f32::from(weights[cell]) / 255.0;

    grid.map(|cell| {
        if !terrain.is_firm(cell) {
            let is_inshore = grid
                .ring(cell, 1)
                .chain(grid.ring(cell, 2))
                .any(|next| terrain.is_firm(next));
            return if is_inshore { COASTING } else { SAILING };
        }
        let exposure =
            ((terrain.height(cell) - country.cells()[cell]) / usual_rise).clamp(-0.5, 3.0);
        let obstacles = fbm2(seed, grid.centre(cell).map(|part| part / OBSTACLES), 2);
        let crossing = match terrain.kind(cell) {
            WaterKind::River => {
                WADING + BRIDGING * river_width(terrain.water.discharge.cells()[cell])
            }
            _ => 0.0,
        };
        (1.0 + (1.8 * obstacles).clamp(-0.65, 1.0)) * (1.0 + 0.6 * exposure)
            + 1.5 * share(terrain.cover.wetland.cells(), cell)
            + 0.3 * share(terrain.cover.forest.cells(), cell)
            + crossing
    })
}

//! Rain that runs over the ground through virtual pipes, and carries sediment with it.
//!
//! The water follows Mei, Decaudin and Hu (2007). Sediment moves through the same pipes as the
//! water instead of being advected, so that none is made or lost.

use derive_setters::Setters;
use rayon::prelude::*;
use seastack_grid::Grid2;

use crate::cells::{Spacing, grid_of};
use crate::error::{NOT_NEGATIVE, TerrainError, check_heights, check_range, substeps};

/// Metres a second squared.
const GRAVITY: f64 = 9.81;
/// The depth of a pipe in metres, which sets the speed of waves.
const PIPE_DEPTH: f64 = 1.0;
/// The share of a cell that a wave may cross in one step.
const COURANT_NUMBER: f64 = 0.4;
/// The share of its flow that a pipe loses in a stable step, which lets ponds come to rest.
const FRICTION: f64 = 0.25;
/// The share of the way to its lowest or highest neighbour that a cell may move in a step.
/// Under a half, two neighbours cannot pass each other, so no pit or spike can form.
const MAX_CHANGE: f32 = 0.25;

/// The settings of the pipe model.
#[derive(Clone, Copy, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct Hydraulic {
    /// Metres of rain a second. Not negative.
    pub rain: f64,
    /// The share of the water that evaporates in a second. Not negative.
    pub evaporation: f64,
    /// Metres of sediment carried for each m²/s of flow down a slope of 1. Not negative.
    pub capacity: f64,
    /// The share of spare capacity that is taken from the ground in a second. Not negative.
    pub dissolving: f64,
    /// The share of excess sediment that settles in a second. Not negative.
    pub settling: f64,
    /// Seconds in a step. One longer than [`stable_step`](Self::stable_step) is divided up.
    pub time_step: f64,
}

impl Default for Hydraulic {
    fn default() -> Self {
        Self {
            rain: 0.002,
            evaporation: 0.05,
            capacity: 1.0,
            dissolving: 0.3,
            settling: 0.5,
            time_step: 0.1,
        }
    }
}

impl Hydraulic {
    /// The longest step that is taken whole, in seconds.
    pub fn stable_step(&self, spacing: Spacing) -> f64 {
        let fastest_rate = self.evaporation.max(self.dissolving).max(self.settling);
        wave_step(spacing).min(1.0 / fastest_rate)
    }
}

fn wave_step(spacing: Spacing) -> f64 {
    let [east_west, north_south] = spacing.metres();
    COURANT_NUMBER * east_west.min(north_south) / (GRAVITY * PIPE_DEPTH).sqrt()
}

/// What lies on the ground when the last step ends.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Runoff {
    /// Metres of water on each cell.
    pub water: Grid2<f32>,
    /// Metres of ground that the water on each cell still carries.
    pub sediment: Grid2<f32>,
}

/// Rains on dry ground for `steps` steps.
///
/// Ground plus carried sediment keeps its volume: nothing crosses the grid's edge or enters a cell
/// with no data (NaN).
pub fn erode_hydraulic(
    heights: &mut Grid2<f32>,
    spacing: Spacing,
    hydraulic: &Hydraulic,
    steps: u32,
) -> Result<Runoff, TerrainError> {
    check_heights(heights)?;
    check_range("the rain", hydraulic.rain, NOT_NEGATIVE)?;
    check_range("the evaporation", hydraulic.evaporation, NOT_NEGATIVE)?;
    check_range("the capacity", hydraulic.capacity, NOT_NEGATIVE)?;
    check_range("the dissolving rate", hydraulic.dissolving, NOT_NEGATIVE)?;
    check_range("the settling rate", hydraulic.settling, NOT_NEGATIVE)?;
    let parts = substeps(hydraulic.time_step, hydraulic.stable_step(spacing))?;

    let size = heights.size();
    let step = Step::new(size, spacing, hydraulic, parts);
    let dry = |&ground: &f32| Column {
        ground,
        water: 0.0,
        sediment: 0.0,
    };
    let mut columns: Vec<Column> = heights.cells().iter().map(dry).collect();
    let mut next = columns.clone();
    let mut outflows = vec![[0.0; 4]; columns.len()];
    for _ in 0..u64::from(steps) * u64::from(parts) {
        step.each_cell(&mut outflows, |cell, sides, outflow| {
            step.accelerate(&columns, cell, sides, outflow);
        });
        step.each_cell(&mut next, |cell, sides, column| {
            *column = step.carry(&columns, &outflows, cell, sides);
        });
        std::mem::swap(&mut columns, &mut next);
    }
    drop((next, outflows));

    let layer = |of: fn(&Column) -> f32| grid_of(size, columns.iter().map(of).collect());
    *heights = layer(|column| column.ground);
    Ok(Runoff {
        water: layer(|column| column.water),
        sediment: layer(|column| column.sediment),
    })
}

/// One cell, in metres.
#[derive(Clone, Copy)]
struct Column {
    ground: f32,
    water: f32,
    sediment: f32,
}

impl Column {
    /// The sediment that leaves with `depth` metres of this column's water.
    fn load(&self, depth: f32) -> f32 {
        if depth > 0.0 {
            self.sediment * (depth / self.water)
        } else {
            0.0
        }
    }
}

/// The neighbours to the east, south, west and north. At the grid's edge a cell is its own
/// neighbour, so that the pipe has no head and stays dry.
type Sides = [usize; 4];

/// The settings, scaled to one step. An outflow is the depth of water that leaves in a step.
struct Step {
    size: [usize; 2],
    per_metre: [f32; 4],
    outflow_per_head: [f32; 4],
    outflow_kept: f32,
    rain: f32,
    water_kept: f32,
    capacity_per_outflow: f32,
    dissolving: f32,
    settling: f32,
}

impl Step {
    fn new(size: [u32; 2], spacing: Spacing, hydraulic: &Hydraulic, parts: u32) -> Self {
        let seconds = hydraulic.time_step / f64::from(parts);
        let [east_west, north_south] = spacing.metres();
        let lengths = [east_west, north_south, east_west, north_south];
        let pull = GRAVITY * PIPE_DEPTH * seconds * seconds;
        let speed = spacing.mean_side() / seconds.max(1e-9);
        Self {
            size: size.map(|side| side as usize),
            per_metre: lengths.map(|length| length.recip() as f32),
            outflow_per_head: lengths.map(|length| (pull / (length * length)) as f32),
            outflow_kept: (1.0 - FRICTION * seconds / wave_step(spacing)) as f32,
            rain: (hydraulic.rain * seconds) as f32,
            water_kept: (1.0 - hydraulic.evaporation * seconds) as f32,
            capacity_per_outflow: (hydraulic.capacity * speed) as f32,
            dissolving: (hydraulic.dissolving * seconds) as f32,
            settling: (hydraulic.settling * seconds) as f32,
        }
    }

    fn each_cell<T: Send>(&self, out: &mut [T], update: impl Fn(usize, Sides, &mut T) + Sync) {
        /// Fewer cells than this are not worth handing to another thread.
        const CELLS_PER_TASK: usize = 16_384;
        let [width, rows] = self.size;
        let tasks = out
            .par_chunks_mut(width)
            .with_min_len(CELLS_PER_TASK.div_ceil(width));
        tasks.enumerate().for_each(|(y, row)| {
            for (x, value) in row.iter_mut().enumerate() {
                let cell = y * width + x;
                let sides = [
                    cell + usize::from(x + 1 < width),
                    cell + width * usize::from(y + 1 < rows),
                    cell - usize::from(x > 0),
                    cell - width * usize::from(y > 0),
                ];
                update(cell, sides, value);
            }
        });
    }

    /// Speeds each pipe up by its head, and lets no more water out than the cell holds.
    fn accelerate(&self, columns: &[Column], cell: usize, sides: Sides, outflow: &mut [f32; 4]) {
        let here = columns[cell];
        for side in 0..4 {
            let there = columns[sides[side]];
            let head = (here.ground - there.ground) + (here.water - there.water);
            let flow = outflow[side] * self.outflow_kept + head * self.outflow_per_head[side];
            // False for NaN too, which closes the pipes of a cell with no data.
            outflow[side] = if flow > 0.0 { flow } else { 0.0 };
        }
        let total: f32 = outflow.iter().sum();
        if total > here.water {
            *outflow = outflow.map(|flow| flow * (here.water / total));
        }
    }

    /// Moves water and sediment through the pipes, then trades sediment with the ground.
    fn carry(
        &self,
        columns: &[Column],
        outflows: &[[f32; 4]],
        cell: usize,
        sides: Sides,
    ) -> Column {
        let here = columns[cell];
        if here.ground.is_nan() {
            return here;
        }
        let leaving: f32 = outflows[cell].iter().sum();
        let mut water = here.water - leaving;
        let mut sediment = here.sediment - here.load(leaving);
        let (mut power, mut drop, mut rise) = (0.0, 0.0, 0.0);
        for side in (0..4).filter(|&side| sides[side] != cell) {
            let there = columns[sides[side]];
            let arriving = outflows[sides[side]][(side + 2) % 4];
            water += arriving;
            sediment += there.load(arriving);
            let fall = here.ground - there.ground;
            if fall > 0.0 {
                power += outflows[cell][side] * fall * self.per_metre[side];
                drop = fall.max(drop);
            } else if fall < 0.0 {
                rise = (-fall).max(rise);
            }
        }

        let spare = power * self.capacity_per_outflow - sediment;
        let taken = if spare > 0.0 {
            (spare * self.dissolving).min(drop * MAX_CHANGE)
        } else {
            (spare * self.settling).max(-rise * MAX_CHANGE)
        };
        let ground = here.ground - taken;
        Column {
            ground,
            water: water.max(0.0) * self.water_kept + self.rain,
            // What the ground really lost, which after rounding is not `taken`.
            sediment: sediment + (here.ground - ground),
        }
    }
}

//! The statistics that tell land cut by rivers from noise. `docs/world.md` defines each.

use seastack_grid::Grid2;

use crate::fit::{line_gradient, skewness};
use crate::routing::{Lattice, STEPS, flood, neighbours, step};

/// A cell that drains this many cells holds a stream.
const STREAM_CELLS: u32 = 25;
/// A cell that drains this many cells holds a river.
const RIVER_CELLS: u32 = 200;
/// A mean or a bin needs this many cells.
const LEAST_SAMPLE: usize = 30;
/// A cell is ponded if its slope is at most this share of the median slope.
const PONDED_SLOPE_SHARE: f32 = 0.01;
/// A stream is straight where this many steps in a row have one direction.
const STRAIGHT_STEPS: usize = 8;
/// The ground around a river is this many cells to each side.
const WINDOW_RADIUS: u32 = 4;
/// An order of stream enters the bifurcation ratio if it has this many streams.
const LEAST_STREAMS: u32 = 5;

/// How a piece of land measures. A statistic is `None` where too few cells bear on it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Realism {
    /// The cells that were measured.
    pub land_cells: usize,
    /// The slope of the rivers over that of the ground around them.
    pub river_slope_ratio: Option<f64>,
    /// The share of cells that lie on flats or in filled depressions.
    pub ponded_share: Option<f64>,
    /// The share of stream cells whose next eight steps have one direction.
    pub straight_share: Option<f64>,
    /// How a basin's length grows with its area.
    pub hack_exponent: Option<f64>,
    /// How many streams of one order there are for each of the next.
    pub bifurcation_ratio: Option<f64>,
    /// How fast slope falls as drained area grows.
    pub concavity: Option<f64>,
    /// The skewness of the curvature.
    pub curvature_skew: Option<f64>,
}

/// Measures the cells marked in `land`. `cell_metres` is east-west, then north-south.
///
/// A cell whose height is not finite is not land. Gives `None` if the grids differ in size.
pub fn measure_realism(
    heights: &Grid2<f32>,
    land: &Grid2<bool>,
    cell_metres: [f64; 2],
) -> Option<Realism> {
    measure_with_painted(heights, land, cell_metres, &|_| false)
}

/// As [`measure_realism`]. The length of a painted river is the user's doing, so the cells of which
/// `is_painted` holds are left out of Hack's exponent.
pub(crate) fn measure_with_painted(
    heights: &Grid2<f32>,
    land: &Grid2<bool>,
    cell_metres: [f64; 2],
    is_painted: &dyn Fn(usize) -> bool,
) -> Option<Realism> {
    if heights.size() != land.size() {
        return None;
    }
    let land = Grid2::from_fn(land.size(), |cell| land[cell] && heights[cell].is_finite());
    let network = Network::route(heights, &land, cell_metres);
    let linked = || network.linked_cells();
    let streams = || linked().filter(|&cell| network.drained[cell] >= STREAM_CELLS);
    let flowing = || streams().filter(|&cell| !network.is_ponded(cell));
    let lengths = streams().filter(|&cell| !is_painted(cell)).map(|cell| {
        [
            f64::from(network.drained[cell]),
            f64::from(network.longest[cell]),
        ]
    });
    Some(Realism {
        land_cells: network.order.len(),
        river_slope_ratio: river_slope_ratio(&network, heights, &land, cell_metres),
        ponded_share: share(linked(), |cell| network.is_ponded(cell)),
        straight_share: share(flowing(), |cell| network.runs_straight(cell)),
        hack_exponent: line_gradient(lengths.map(|point| point.map(libm::log))),
        bifurcation_ratio: bifurcation_ratio(&network),
        concavity: concavity(&network),
        curvature_skew: curvature_skew(heights, &land),
    })
}

struct Network {
    size: [u32; 2],
    /// Land cells, each after its receiver.
    order: Vec<u32>,
    directions: Vec<Option<u8>>,
    slopes: Vec<f32>,
    drained: Vec<u32>,
    /// Metres of the longest flow path that ends at each cell.
    longest: Vec<f32>,
    ponded_slope: f32,
}

impl Network {
    fn route(heights: &Grid2<f32>, land: &Grid2<bool>, cell_metres: [f64; 2]) -> Self {
        let size = heights.size();
        let distances = STEPS.map(|[dx, dy]| {
            libm::hypot(
                f64::from(dx) * cell_metres[0],
                f64::from(dy) * cell_metres[1],
            ) as f32
        });
        let flood = flood(Lattice::flat(size), heights, land, |_| false);
        let (levels, mut directions) = (flood.levels, flood.flooded_from);
        let mut slopes = vec![0.0; levels.len()];
        for (cell, chosen) in directions
            .iter_mut()
            .enumerate()
            .filter(|(_, way)| way.is_some())
        {
            for (direction, next) in neighbours(size, cell) {
                let slope = (levels[cell] - levels[next]) / distances[direction];
                if slope > slopes[cell] {
                    (slopes[cell], *chosen) = (slope, Some(direction as u8));
                }
            }
        }

        let mut drained = vec![1; levels.len()];
        let mut longest = vec![0.0f32; levels.len()];
        for cell in flood.order.iter().rev().map(|&cell| cell as usize) {
            if let Some(direction) = directions[cell].map(usize::from)
                && let Some(receiver) = step(size, cell, direction)
            {
                drained[receiver] += drained[cell];
                longest[receiver] = longest[receiver].max(longest[cell] + distances[direction]);
            }
        }

        let mut falling: Vec<f32> = slopes
            .iter()
            .copied()
            .filter(|&slope| slope > 0.0)
            .collect();
        let median = match falling.len() {
            0 => 0.0,
            count => *falling.select_nth_unstable_by(count / 2, f32::total_cmp).1,
        };
        Self {
            size,
            order: flood.order,
            directions,
            slopes,
            drained,
            longest,
            ponded_slope: PONDED_SLOPE_SHARE * median,
        }
    }

    /// The land cells that are not outlets.
    fn linked_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.directions.len()).filter(|&cell| self.directions[cell].is_some())
    }

    fn receiver(&self, cell: usize) -> Option<usize> {
        step(self.size, cell, self.directions[cell]?.into())
    }

    fn is_ponded(&self, cell: usize) -> bool {
        self.slopes[cell] <= self.ponded_slope
    }

    fn runs_straight(&self, cell: usize) -> bool {
        let path = std::iter::successors(Some(cell), |&cell| self.receiver(cell));
        let straight = path.take_while(|&next| self.directions[next] == self.directions[cell]);
        straight.take(STRAIGHT_STEPS).count() == STRAIGHT_STEPS
    }
}

fn share(cells: impl Iterator<Item = usize>, holds: impl Fn(usize) -> bool) -> Option<f64> {
    let (mut all, mut holding) = (0, 0);
    for cell in cells {
        all += 1;
        holding += usize::from(holds(cell));
    }
    (all >= LEAST_SAMPLE).then(|| holding as f64 / all as f64)
}

/// The heights east, south, west and north of a cell, if it and they are all land.
fn sides(heights: &Grid2<f32>, land: &Grid2<bool>, [x, y]: [u32; 2]) -> Option<[f64; 4]> {
    let around = [
        [x + 1, y],
        [x, y + 1],
        [x.wrapping_sub(1), y],
        [x, y.wrapping_sub(1)],
    ];
    let is_land = |cell: [u32; 2]| land.get(cell) == Some(&true);
    (is_land([x, y]) && around.into_iter().all(is_land))
        .then(|| around.map(|cell| heights[cell].into()))
}

fn river_slope_ratio(
    network: &Network,
    heights: &Grid2<f32>,
    land: &Grid2<bool>,
    cell_metres: [f64; 2],
) -> Option<f64> {
    let gradient = |cell| {
        let [east, south, west, north] = sides(heights, land, cell)?;
        let [x, y] = [
            (east - west) / cell_metres[0],
            (north - south) / cell_metres[1],
        ];
        Some((x * x + y * y).sqrt() / 2.0)
    };
    let (mut rivers, mut river_slopes, mut ground_slopes) = (0, 0.0, 0.0);
    for cell in network.linked_cells() {
        if network.drained[cell] < RIVER_CELLS || network.is_ponded(cell) {
            continue;
        }
        let [x, y] = [cell as u32 % network.size[0], cell as u32 / network.size[0]];
        let around = |middle: u32| middle.saturating_sub(WINDOW_RADIUS)..=middle + WINDOW_RADIUS;
        let window = around(y).flat_map(|y| around(x).map(move |x| [x, y]));
        let (count, sum) = window
            .filter_map(gradient)
            .fold((0.0, 0.0), |(count, sum), gradient| {
                (count + 1.0, sum + gradient)
            });
        rivers += 1;
        river_slopes += f64::from(network.slopes[cell]);
        // A cell with a receiver has land on all sides, so it counts itself at least.
        ground_slopes += sum / count;
    }
    (rivers >= LEAST_SAMPLE && ground_slopes > 0.0).then(|| river_slopes / ground_slopes)
}

fn bifurcation_ratio(network: &Network) -> Option<f64> {
    // The highest Strahler order that flows into each cell, and whether two of that order do.
    let mut inflows = vec![(0u8, false); network.drained.len()];
    let mut streams = [0u32; 33];
    for cell in network.order.iter().rev().map(|&cell| cell as usize) {
        if network.drained[cell] < STREAM_CELLS {
            continue;
        }
        let (highest, is_met) = inflows[cell];
        let starts_stream = highest == 0 || is_met;
        let order = highest + u8::from(starts_stream);
        streams[usize::from(order)] += u32::from(starts_stream);
        if let Some(receiver) = network.receiver(cell)
            && order >= inflows[receiver].0
        {
            inflows[receiver] = (order, order == inflows[receiver].0);
        }
    }
    let counted = streams
        .iter()
        .enumerate()
        .filter(|&(_, &count)| count >= LEAST_STREAMS);
    let points = counted.map(|(order, &count)| [order as f64, libm::log(count.into())]);
    line_gradient(points).map(|gradient| libm::exp(-gradient))
}

fn concavity(network: &Network) -> Option<f64> {
    /// The powers of two that start the bins of drained cells: 8–15 up to 1,024–2,047.
    const BINS: std::ops::RangeInclusive<u32> = 3..=10;
    // The count, and the sums of slope and of log area.
    let mut bins = [(0, 0.0, 0.0); 32];
    for cell in network.linked_cells() {
        let drained = network.drained[cell];
        if BINS.contains(&drained.ilog2()) {
            let (count, slopes, areas) = &mut bins[drained.ilog2() as usize];
            *count += 1;
            *slopes += f64::from(network.slopes[cell]);
            *areas += libm::log(drained.into());
        }
    }
    let points = bins
        .into_iter()
        .filter(|&(count, slopes, _)| count >= LEAST_SAMPLE && slopes > 0.0)
        .map(|(count, slopes, areas)| [areas / count as f64, libm::log(slopes / count as f64)]);
    line_gradient(points).map(|gradient| -gradient)
}

fn curvature_skew(heights: &Grid2<f32>, land: &Grid2<bool>) -> Option<f64> {
    let [width, rows] = heights.size();
    let cells = (0..rows).flat_map(|y| (0..width).map(move |x| [x, y]));
    skewness(cells.filter_map(|cell| {
        Some(sides(heights, land, cell)?.iter().sum::<f64>() - 4.0 * f64::from(heights[cell]))
    }))
}

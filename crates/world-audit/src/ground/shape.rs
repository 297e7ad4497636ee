//! The gates on the heights: `slopes`, `pits`, `grain`, `source` and `roads`.

use seastack_audit::glam::DVec3;
use seastack_audit::{Limit, Measurement, Verdict};
use seastack_grid::{Edge, Grid2};

use super::{GRAIN, PITS, ROADS, SLOPES, SOURCE, Written};
use crate::routing::depths;

/// With fewer cells than this, a share says little.
const LEAST_CELLS: usize = 1000;
const TOO_SMALL: &str = "not measured: there is too little dry land";

fn one(what: &str, limit: Limit, value: f64) -> Measurement {
    Measurement::new(what, limit).with("ground", DVec3::ZERO, value)
}

/// The cells that have a neighbour on every side, or an even sample of about a million of them.
fn inner_cells([columns, rows]: [u32; 2], margin: u32) -> impl Iterator<Item = [u32; 2]> {
    // An odd stride meets every phase of a pattern that repeats in twos or fours.
    let stride = (columns.max(rows) as usize / 1024) | 1;
    let along = move |side: u32| (margin..side.saturating_sub(margin)).step_by(stride);
    along(rows).flat_map(move |y| along(columns).map(move |x| [x, y]))
}

/// The rise over run to the east and to the south, between the cells `reach` away.
fn gradient(heights: &Grid2<f32>, cell: [f64; 2], [x, y]: [u32; 2], reach: u32) -> [f64; 2] {
    let rises = [
        heights[[x + reach, y]] - heights[[x - reach, y]],
        heights[[x, y + reach]] - heights[[x, y - reach]],
    ];
    [0, 1].map(|axis| f64::from(rises[axis]) / (2.0 * f64::from(reach) * cell[axis]))
}

/// The slopes of the land in degrees, from the least.
struct Slopes(Vec<f32>);

impl Slopes {
    fn of(heights: &Grid2<f32>, cell: [f64; 2], is_land: impl Fn([u32; 2]) -> bool) -> Self {
        let gradients = inner_cells(heights.size(), 1)
            .filter(|&at| is_land(at))
            .map(|at| gradient(heights, cell, at, 1));
        let degrees = gradients.map(|[east, south]| {
            libm::atanf((east * east + south * south).sqrt() as f32).to_degrees()
        });
        let mut degrees = Vec::from_iter(degrees.filter(|slope| slope.is_finite()));
        degrees.sort_unstable_by(f32::total_cmp);
        Self(degrees)
    }

    fn median(&self) -> f64 {
        self.0
            .get(self.0.len() / 2)
            .map_or(0.0, |&slope| slope.into())
    }

    fn share_over(&self, degrees: f32) -> f64 {
        let steeper = self.0.len() - self.0.partition_point(|&slope| slope <= degrees);
        steeper as f64 / self.0.len().max(1) as f64
    }
}

/// Holds when the ground is neither melted nor broken into spikes, and has its landscape's slopes.
pub(super) fn slopes(ground: &Written) -> Verdict {
    /// Erosion leaves the median slope at least this share of the source's.
    const KEPT: Limit = Limit::at_least(0.7);
    /// Soil rests up to 35°, so ground that was gentler has no cause to stand at 55°.
    const NEW_CLIFFS: Limit = Limit::at_most(0.03);
    /// Degrees that are added to both medians, so that a plain has a ratio.
    const LEVEL: f64 = 2.0;
    let (promise, size) = (ground.promise, ground.heights.size());
    let made = Slopes::of(&ground.heights, promise.cell_metres, |cell| {
        ground.dry[cell]
    });
    if made.0.len() < LEAST_CELLS {
        return Verdict::skipped(&SLOPES, TOO_SMALL);
    }
    let ratio = [0, 1].map(|axis| f64::from(size[axis]) / f64::from(promise.source.size()[axis]));
    let is_land = |cell: [u32; 2]| {
        ground.dry[[0, 1].map(|axis| ((f64::from(cell[axis]) + 0.5) * ratio[axis]) as u32)]
    };
    let given = Slopes::of(
        &promise.source,
        [0, 1].map(|axis| promise.cell_metres[axis] * ratio[axis]),
        is_land,
    );
    let mut measurements = vec![
        one(
            "median slope over the source's",
            KEPT,
            (made.median() + LEVEL) / (given.median() + LEVEL),
        ),
        one(
            "share over 55°, less the source's over 35°",
            NEW_CLIFFS,
            made.share_over(55.0) - given.share_over(35.0),
        ),
    ];
    if let Some([least, most, steep]) = promise.landscape {
        measurements.push(one(
            "median slope in degrees",
            Limit::between(least, most),
            made.median(),
        ));
        measurements.push(one(
            "share over 45°",
            Limit::at_most(steep),
            made.share_over(45.0),
        ));
    }
    Verdict::new(&SLOPES, measurements)
}

/// Holds when the land drains to water or off the map.
pub(super) fn pits(ground: &Written) -> Verdict {
    /// Surveys of hills and mountains have 0.2 to 0.8%.
    const IN_DEPRESSIONS: Limit = Limit::at_most(0.015);
    /// The least depth of a depression in metres.
    const DEPTH: f32 = 0.001;
    let free = Grid2::from_fn(ground.heights.size(), |cell| ground.is_free(cell));
    let count = free.cells().iter().filter(|&&is_free| is_free).count();
    if count < LEAST_CELLS {
        return Verdict::skipped(&PITS, TOO_SMALL);
    }
    let sunk = depths(&ground.heights, &free).filter(|&depth| depth > DEPTH);
    let share = sunk.count() as f64 / count as f64;
    Verdict::new(
        &PITS,
        [one(
            "share of dry land in depressions",
            IN_DEPRESSIONS,
            share,
        )],
    )
}

/// Holds when the small forms of a landscape do not face along the grid or its diagonals.
pub(super) fn grain(ground: &Written) -> Verdict {
    /// Ground that faces every way alike gives 0, and ripples along an axis give 1.
    const ALIGNMENT: Limit = Limit::between(-0.1, 0.1);
    /// The forms are those between these many cells from their middle.
    const REACHES: [u32; 2] = [1, 2];
    if ground.promise.landscape.is_none() {
        return Verdict::skipped(
            &GRAIN,
            "only a whole landscape is measured, since a source may have a grain of its own",
        );
    }
    let (heights, cell) = (&ground.heights, ground.promise.cell_metres);
    // Scharr's weights, with which a gradient has nearly the same error in every direction.
    let even_gradient = |[x, y]: [u32; 2]| {
        let at = |x, y| gradient(heights, cell, [x, y], REACHES[0]);
        let mean =
            |sides: [f64; 2], middle: f64| (3.0 * (sides[0] + sides[1]) + 10.0 * middle) / 16.0;
        [
            mean([at(x, y - 1)[0], at(x, y + 1)[0]], at(x, y)[0]),
            mean([at(x - 1, y)[1], at(x + 1, y)[1]], at(x, y)[1]),
        ]
    };
    let (mut sum, mut count) = (0.0, 0);
    for [x, y] in inner_cells(heights.size(), 2 + REACHES[1]).filter(|&at| ground.dry[at]) {
        let far = REACHES[1];
        // A ring of eight knight's moves, which favours neither the axes nor the diagonals.
        let ring = [[far, 1], [1, far]].into_iter().flat_map(|[dx, dy]| {
            [
                [x + dx, y + dy],
                [x - dx, y + dy],
                [x + dx, y - dy],
                [x - dx, y - dy],
            ]
        });
        let [east, south] = ring
            .map(even_gradient)
            .fold(even_gradient([x, y]), |rest, other| {
                [rest[0] - other[0] / 8.0, rest[1] - other[1] / 8.0]
            });
        let square = east * east + south * south;
        if square > 0.0 {
            // The cosine of four times the bearing.
            sum += 1.0 - 8.0 * (east * south / square) * (east * south / square);
            count += 1;
        }
    }
    if count < LEAST_CELLS {
        return Verdict::skipped(&GRAIN, TOO_SMALL);
    }
    Verdict::new(
        &GRAIN,
        [one(
            "alignment of small forms with the grid",
            ALIGNMENT,
            sum / count as f64,
        )],
    )
}

/// The mean of each of `blocks` equal parts of a grid, over the cells that have data.
fn block_means(heights: &Grid2<f32>, blocks: [u32; 2]) -> Grid2<f64> {
    let size = heights.size();
    let mut sums = Grid2::filled(blocks, [0.0; 2]);
    for (y, row) in (0..).zip(heights.cells().chunks(size[0] as usize)) {
        for (x, &height) in (0..).zip(row).filter(|(_, height)| !height.is_nan()) {
            let sum = &mut sums[[
                (2 * x + 1) * blocks[0] / (2 * size[0]),
                (2 * y + 1) * blocks[1] / (2 * size[1]),
            ]];
            *sum = [sum[0] + f64::from(height), sum[1] + 1.0];
        }
    }
    sums.map(|[sum, count]| sum / count)
}

/// Holds when the shapes of the source are kept, and protected ground has not moved.
pub(super) fn source(ground: &Written) -> Verdict {
    /// The most blocks along a side, and the least cells of the source along a block.
    const BLOCKS: f64 = 6.0;
    const BLOCK_CELLS: u32 = 4;
    /// A block may move by this share of the source's relief, and by this share of its own side,
    /// which is the fall that a plain needs to drain.
    const RELIEF_SHARE: f64 = 0.1;
    const FALL: f64 = 0.02;
    /// Metres. 32-bit floats step by 1 mm at 8,192 m.
    const UNMOVED: Limit = Limit::at_most(0.005);
    let (promise, size) = (ground.promise, ground.heights.size());
    let extent = [0, 1].map(|axis| f64::from(size[axis]) * promise.cell_metres[axis]);
    let side = (extent[0].max(extent[1]) / BLOCKS).max(promise.valley_spacing);
    let blocks = [0, 1].map(|axis| {
        ((extent[axis] / side).round() as u32)
            .min(promise.source.size()[axis] / BLOCK_CELLS)
            .max(1)
    });
    let given = promise.source.cells().iter().copied();
    let relief = f64::from(given.clone().fold(f32::MIN, f32::max) - given.fold(f32::MAX, f32::min));
    let mut moved = Measurement::new(
        "metres between a block's mean and the source's",
        Limit::at_most(RELIEF_SHARE * relief + FALL * side),
    );
    let given = block_means(&promise.source, blocks);
    for (block, mean) in block_means(&ground.heights, blocks).iter() {
        let middle = [0, 1]
            .map(|axis| (f64::from(block[axis]) + 0.5) * f64::from(size[axis] / blocks[axis]));
        if !mean.is_nan() && !given[block].is_nan() {
            moved.record(
                "ground",
                ground.place(middle, *mean as f32),
                (mean - given[block]).abs(),
            );
        }
    }
    let mut measurements = vec![moved];
    let kept = promise.protected.iter().flat_map(|kept| kept.iter());
    let shifts =
        kept.filter_map(|(cell, kept)| Some((cell, (ground.heights.get(cell)? - kept).abs())));
    let worst = shifts
        .filter(|(_, shift)| !shift.is_nan())
        .max_by(|a, b| a.1.total_cmp(&b.1));
    if let Some((cell, shift)) = worst {
        let at = ground.place(cell.map(f64::from), ground.heights[cell]);
        measurements.push(
            Measurement::new("metres that protected ground moved", UNMOVED).with(
                "ground",
                at,
                shift.into(),
            ),
        );
    }
    Verdict::new(&SOURCE, measurements)
}

/// Holds when the ground under the roads can be driven on, in any direction.
pub(super) fn roads(ground: &Written) -> Verdict {
    /// The steepest streets have about this rise over run.
    const STEEP: f64 = 0.3;
    /// Hairpins and junctions are steeper, on a grid.
    const STEEP_SHARE: Limit = Limit::at_most(0.05);
    let (cell, size) = (ground.promise.cell_metres, ground.heights.size());
    let (mut length, mut steep, mut place) = (0.0, 0.0, DVec3::ZERO);
    for leg in ground.promise.roads.iter().flat_map(|road| road.windows(2)) {
        let point = [0, 1].map(|axis| leg[0][axis].midpoint(leg[1][axis]) / cell[axis] - 0.5);
        let is_inside =
            (0..2).all(|axis| (1.0..f64::from(size[axis]) - 2.0).contains(&point[axis]));
        if !is_inside || !ground.is_free(point.map(|at| at.round() as u32)) {
            continue;
        }
        let height = |dx: f64, dy: f64| {
            ground
                .heights
                .sample([point[0] + dx, point[1] + dy], Edge::Clamp, |&height| {
                    height.into()
                })
                .unwrap_or(f64::NAN)
        };
        let slope = libm::hypot(
            (height(0.5, 0.0) - height(-0.5, 0.0)) / cell[0],
            (height(0.0, 0.5) - height(0.0, -0.5)) / cell[1],
        );
        let run = libm::hypot(leg[1][0] - leg[0][0], leg[1][1] - leg[0][1]);
        length += run;
        if slope > STEEP {
            steep += run;
            place = ground.place(point, height(0.0, 0.0) as f32);
        }
    }
    if length == 0.0 {
        return Verdict::skipped(&ROADS, "there is no road on dry land");
    }
    let measurement = Measurement::new("share of the roads that slopes by over 30%", STEEP_SHARE);
    Verdict::new(&ROADS, [measurement.with("road", place, steep / length)])
}

//! `wrap`: the seam of a map that wraps is a line like any other.
//!
//! On such a map the other gates see across the seam too. So `drainage` and `downhill` fail on a
//! river that ends there, `ownership` and `neighbours` on a region that does, and `routes` on a road.

use seastack_audit::glam::DVec3;
use seastack_audit::{GateId, Limit, Measurement, Verdict};

use crate::written::World;

pub(crate) const WRAP: GateId = GateId::new("wrap", 59);

/// The seam is compared with this many lines between columns on each side of it.
const BESIDE: usize = 8;
const STEP_RATIO: Limit = Limit::at_most(2.5);
/// A map that is divided as if it ended gives 1.
const BORDER_SHARE: Limit = Limit::at_most(0.9);
/// With fewer rows than this, a border may follow the seam by chance.
const LEAST_ROWS: usize = 32;

/// `locations` has each cell's location, and `is_painted` says where a picture has set the borders.
pub(crate) fn verdict(
    world: &World,
    locations: Option<&[u32]>,
    is_painted: impl Fn(usize) -> bool,
) -> Verdict {
    if !world.lattice.wraps {
        return Verdict::skipped(&WRAP, "the world does not wrap");
    }
    let [width, rows] = world.size().map(|side| side as usize);
    // The cells on either side of the line west of a column.
    let pairs = |column: usize| {
        (0..rows).map(move |row| [column + width - 1, column].map(|x| row * width + x % width))
    };
    let beside = || (1..=BESIDE).flat_map(|far| [far, width * BESIDE - far]);
    let step_ratio = |what: &'static str, field: &[f32]| {
        let step = |column| {
            pairs(column)
                .map(|[west, east]| f64::from((field[west] - field[east]).abs()))
                .sum::<f64>()
        };
        let ratio = step(0) / beside().map(step).fold(f64::MIN_POSITIVE, f64::max);
        Measurement::new(what, STEP_RATIO).with("seam", world.position(rows / 2 * width), ratio)
    };
    let mut checks = vec![
        step_ratio(
            "step in height at the seam, over those beside it",
            world.heights.cells(),
        ),
        step_ratio(
            "step in rain at the seam, over those beside it",
            &world.rain,
        ),
    ];
    if let Some(ids) = locations {
        let land = world.land.cells();
        let border_share = |column| {
            let free = Vec::from_iter(pairs(column).filter(|&[west, east]| {
                land[west] == land[east] && !is_painted(west) && !is_painted(east)
            }));
            let borders = free
                .iter()
                .filter(|&&[west, east]| ids[west] != ids[east])
                .count();
            if free.len() < LEAST_ROWS {
                0.0
            } else {
                borders as f64 / free.len() as f64
            }
        };
        let usual = beside().map(border_share).sum::<f64>() / (2 * BESIDE) as f64;
        let excess = (border_share(0) - usual).max(0.0);
        checks.push(
            Measurement::new(
                "share of the seam that is a border, beyond the usual",
                BORDER_SHARE,
            )
            .with("seam", DVec3::ZERO, excess),
        );
    }
    Verdict::new(&WRAP, checks)
}

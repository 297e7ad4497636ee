//! `levels`: the finest level is the world, each level averages to the one above it, and each is
//! closer to the finest than that one is.

use rayon::prelude::*;
use seastack_audit::glam::{DVec2, DVec3};

use super::tile::{Ground, bordered};
use super::{Check, Findings, Pyramid, scale, shores};
use crate::written::World;

static CLOSER: Check = Check::at_most(
    "a level's distance from the finest, over its parent's",
    0.95,
);
/// A map of one's own may have no relief at some scale, as a chequerboard has none above its squares.
static NO_FARTHER: Check = Check::at_most(
    "a level's distance from your heights, over its parent's",
    1.001,
);
static MEAN: Check = Check::faults("tiles whose heights do not average to their parent's");
static MODE: Check = Check::faults("tiles whose commonest classes are not their parent's");
static DEEP_MEAN: Check = Check::at_most(
    "a deep tile's mean from its parent, in that one's steps",
    0.5,
);
static WORLD: Check =
    Check::faults("tiles that are not where the world's cells are, or differ from them");
static MESH: Check = Check::faults("tiles whose mesh is not the mean of their raster");
pub(super) static CHECKS: &[&Check] = &[
    &CLOSER,
    &NO_FARTHER,
    &MEAN,
    &MODE,
    &DEEP_MEAN,
    &WORLD,
    &MESH,
];

pub(super) fn measure(pyramid: &Pyramid, ground: &Ground, world: &World, findings: &mut Findings) {
    measure_place(pyramid, ground, world, findings);
    // Vertices on the rim are left to `seams`.
    for [x, y] in ground.cells().filter(|cell| !cell.contains(&0)) {
        let around =
            [[x - 1, y - 1], [x, y - 1], [x - 1, y], [x, y]].map(|cell| ground.cell_height(cell));
        let (at, mean) = (ground.vertex([x, y]), around.iter().sum::<f64>() / 4.0);
        // Where water ends, `shores` wants the vertex no lower than its level.
        let bank = shores::ending_level(ground, &shores::around([x, y]));
        let is_at = |height: f64| (at.z - height).abs() <= ground.rounding();
        findings.require(
            &MESH,
            at,
            mean.is_nan() || is_at(mean) || bank.is_some_and(|level| level > mean && is_at(level)),
        );
    }
    if let Some(parent) = ground.id.parent().and_then(|id| pyramid.grounds.get(&id)) {
        measure_parent(ground, parent, ground.id.level > pyramid.finest, findings);
    }
}

fn measure_place(pyramid: &Pyramid, ground: &Ground, world: &World, findings: &mut Findings) {
    let (first, scale) = (
        ground.id.first_cell(),
        scale(pyramid.finest, ground.id.level),
    );
    let at = ground.vertex([0, 0]);
    for (axis, sense) in [(0, 1.0), (1, -1.0)] {
        let (cells, metres) = (f64::from(world.size()[axis]), world.place.cell_metres[axis]);
        let is_in_place = |(corner, &found): (usize, &f64)| {
            let due = sense * ((corner as f64 * scale).min(cells) - cells / 2.0) * metres;
            (found - due).abs() <= 1e-4 * ground.side
        };
        findings.require(
            &WORLD,
            at,
            (first[axis]..).zip(&ground.lines[axis]).all(is_in_place),
        );
    }
    for cell in ground.cells().filter(|_| ground.id.level == pyramid.finest) {
        let own = [0, 1].map(|axis| first[axis] as u32 + cell[axis]);
        let (height, water) = (
            ground.cell_height(cell) as f32,
            ground.rasters.water[bordered(cell)],
        );
        let is_same = |&due: &f32| {
            (due == height && world.water[own] == water) || (due.is_nan() && height.is_nan())
        };
        findings.require(
            &WORLD,
            ground.vertex(cell),
            world.heights.get(own).is_some_and(is_same),
        );
    }
}

fn measure_parent(ground: &Ground, parent: &Ground, is_deep: bool, findings: &mut Findings) {
    let size = ground.size();
    let (mut square_gaps, mut square_steps, mut count) = (0.0, 0.0, 0.0);
    for [x, y] in ground
        .cells()
        .filter(|cell| cell.iter().all(|at| at % 2 == 0))
    {
        let above = parent.cell_at(ground.point_in([x, y], DVec2::splat(0.5)));
        let quarters = [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]];
        let parts = || {
            let area = |cell| {
                (ground.vertex(bordered(cell)) - ground.vertex(cell))
                    .truncate()
                    .element_product()
                    .abs()
            };
            let inside = quarters
                .into_iter()
                .filter(|cell| cell[0] < size[0] && cell[1] < size[1]);
            inside.map(move |cell| (cell, area(cell)))
        };
        let total: f64 = parts().map(|(_, area)| area).sum();
        let mean = parts()
            .map(|(cell, area)| ground.cell_height(cell) * area)
            .sum::<f64>()
            / total;
        let (at, gap) = (ground.vertex([x, y]), mean - parent.cell_height(above));
        let [east, south] = [[1, 0], [0, 1]].map(|[dx, dy]| {
            parent.cell_height([above[0] + dx, above[1] + dy]) - parent.cell_height(above)
        });
        if is_deep {
            if !(gap + east + south).is_nan() {
                square_gaps += gap * gap;
                square_steps += east * east + south * south;
                count += 1.0;
            }
            continue;
        }
        // Vertices are rounded, so areas are good to a part in some ten thousands.
        let spread: f64 = parts()
            .map(|(cell, _)| (ground.cell_height(cell) - mean).abs())
            .sum();
        findings.require(
            &MEAN,
            at,
            gap.is_nan() || gap.abs() <= ground.rounding() + 1e-3 * spread,
        );

        let classes = |ground: &Ground, cell| {
            let (rasters, cell) = (&ground.rasters, bordered(cell));
            [
                rasters.water[cell].into(),
                rasters.biome[cell].into(),
                rasters.location[cell],
            ]
        };
        for (layer, chosen) in classes(parent, above).into_iter().enumerate() {
            let share = |class: u32| {
                let alike = parts().filter(|&(cell, _)| classes(ground, cell)[layer] == class);
                alike.map(|(_, area)| area / total).sum::<f64>()
            };
            let own = share(chosen) + 1e-3;
            findings.require(
                &MODE,
                at,
                own >= 0.5 || parts().all(|(cell, _)| share(classes(ground, cell)[layer]) <= own),
            );
        }
    }
    if count > 0.0 {
        /// On a plain, a step counts as at least this share of a cell: the height of a river's bank.
        const LEAST_SLOPE: f64 = 0.02;
        let step = (square_steps / count).sqrt() + LEAST_SLOPE * parent.side;
        findings.record(
            &DEEP_MEAN,
            ground.vertex([0, 0]),
            (square_gaps / count).sqrt() / step,
        );
    }
}

/// Measures each level as a whole, by the root mean square of its distance from the world's cells.
pub(super) fn measure_whole(pyramid: &Pyramid, world: &World, found: &mut Vec<(String, Findings)>) {
    let measure_level = |level: u8| {
        let (shift, mut squares, mut cells) = (pyramid.finest - level, 0.0, 0_usize);
        for ground in pyramid
            .grounds
            .values()
            .filter(|ground| ground.id.level == level)
        {
            let span = |axis: usize, at: u32| {
                let first = (ground.id.first_cell()[axis] + at as usize) as u64;
                let [from, to] = [first, first + 1]
                    .map(|at| (at << shift).min(world.size()[axis].into()) as u32);
                from..to
            };
            for cell in ground.cells() {
                let under = span(1, cell[1]).flat_map(|y| span(0, cell[0]).map(move |x| [x, y]));
                let gaps =
                    under.map(|own| f64::from(world.heights[own]) - ground.cell_height(cell));
                for gap in gaps.filter(|gap| !gap.is_nan()) {
                    (squares, cells) = (squares + gap * gap, cells + 1);
                }
            }
        }
        ((squares / cells as f64).sqrt(), cells)
    };
    let levels: Vec<(f64, usize)> = (0..=pyramid.finest)
        .into_par_iter()
        .map(measure_level)
        .collect();
    let known = world
        .heights
        .cells()
        .iter()
        .filter(|height| !height.is_nan())
        .count();
    for (level, &(distance, cells)) in levels.iter().enumerate() {
        let mut findings = Findings::default();
        findings.require(
            &WORLD,
            DVec3::ZERO,
            level < levels.len() - 1 || cells == known,
        );
        // Where there are voids, each level covers other cells, and their distances do not compare.
        let parent = level.checked_sub(1).map(|above| levels[above]);
        if let Some((above, _)) =
            parent.filter(|parent| parent.0 > 0.01 && known == world.heights.cells().len())
        {
            let check = if world.is_generated {
                &CLOSER
            } else {
                &NO_FARTHER
            };
            findings.record(check, DVec3::ZERO, distance / above);
        }
        found.push((format!("z{level}"), findings));
    }
}

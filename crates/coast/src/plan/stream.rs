//! The stream that runs down the valley, and over the beach to the sea.

use seastack_mesh::glam::{DVec2, DVec3, FloatExt, Vec3Swizzles};
use seastack_procgen::{Seed, smoothstep};

use crate::line::Line;
use crate::map::{heading, patches};
use crate::solid::Solid;

/// Metres from its middle to the top of its banks, and to where they stand well over the water.
const BANK: f64 = 2.3;
pub(crate) const WETTED: f64 = 1.6;
/// Metres of water in the middle, and of bank over the water.
const DEPTH: f64 = 0.2;
const FREEBOARD: f64 = 0.2;
/// Metres that it cuts through a rise in its way.
const DEEPEST_CUT: f64 = 1.0;
/// Metres from its middle over which the ground is shaped.
const SHAPED: f64 = 6.0;

/// Cuts a bed along `valley` and on to the sea, and returns the water's surface from the source.
pub(super) fn cut(seed: Seed, valley: &Line, solid: &mut Solid) -> Line {
    let Solid {
        top, floor, shore, ..
    } = solid;
    // It rises before the first deep hollow, out of which it would have to cut a gorge.
    let (mut source, mut highest) = (1, f64::MIN);
    for (index, height) in valley
        .0
        .iter()
        .map(|at| top.at(at.xy()))
        .enumerate()
        .skip(1)
    {
        if height < highest - DEEPEST_CUT {
            break;
        } else if height > highest {
            (source, highest) = (index, height);
        }
    }
    let mut course = Line(valley.0[..=source].iter().rev().copied().collect());
    let (mut at, mut way) = (
        valley.0[0].xy(),
        (valley.0[0] - valley.0[1]).xy().normalize(),
    );
    let (smooth, bends) = (floor.blurred(4.0), patches(seed, "meanders", 15.0, 2));
    while floor.at(at) > -0.5 && floor.square.within(at) > 4.0 && course.0.len() < 400 {
        way = way
            .lerp(-smooth.slope(at).normalize_or(way), 0.3)
            .normalize_or(way);
        at += 2.0 * heading(1.3 * bends(at)).rotate(way);
        course.0.push(at.extend(0.0));
    }
    course = course.paced(2.0);
    course.relax(4);
    let mut water = course.paced(1.5);
    let straight = water.0.clone();
    for (index, near) in straight.windows(3).enumerate() {
        let aside = (near[2] - near[0]).xy().normalize_or_zero().perp();
        water.0[index + 1] += (aside * 4.2 * bends(DVec2::X * 1.3 * index as f64)).extend(0.0);
    }
    water.relax(3);

    let ground = |at: DVec2, is_beach: bool| match is_beach {
        true => floor.at(at),
        false => top.at(at).max(floor.at(at)),
    };
    let from_head = |at: &DVec3| at.xy().distance(valley.0[0].xy());
    let points = water.0.iter().enumerate();
    let head = points.min_by(|a, b| from_head(a.1).total_cmp(&from_head(b.1)));
    let (head, mut level) = (head.map_or(0, |it| it.0), f64::MAX);
    for (index, point) in water.0.iter_mut().enumerate() {
        level = level
            .min(ground(point.xy(), index >= head) - FREEBOARD)
            .max(0.0);
        point.z = level;
    }
    water.relax(2);
    // It ends where it has come down to the sea.
    let mouth = water.0.iter().position(|it| it.z <= 0.0);
    let end = mouth.map_or(water.0.len(), |at| at + 1);
    let bed = water.clone();
    water.0.truncate(end);

    let (apart, source) = (bed.distances(top.square), bed.0[0].xy());
    let shaped = |at: DVec2, height: f64, may_raise: f64| {
        if apart.at(at) > SHAPED + 1.0 {
            return height;
        }
        let (metres, level) = bed.nearest(at);
        let open = smoothstep(0.5, 5.0, at.distance(source));
        let share = smoothstep(0.2, BANK - 0.5, metres).max(1.0 - open);
        let section = level + (-DEPTH).lerp(FREEBOARD, share);
        let shaped = section.lerp(height, smoothstep(BANK + 0.5, SHAPED, metres));
        (shaped.min(height)).lerp(shaped, may_raise * smoothstep(0.0, 0.1, level))
    };
    // Whichever of the two lies higher is the ground, and is banked up. By the cliffs, where the turf
    // may be cut away, so is the sand under it.
    let head = valley.0[0].xy();
    let seaward = (valley.0[0] - valley.0[1]).xy();
    let is_sand = |at: DVec2| floor.at(at) > top.at(at) || (at - head).dot(seaward) > 0.0;
    let new_top = top.edited(|at, height| shaped(at, height, f64::from(!is_sand(at))));
    *floor = floor.edited(|at, height| {
        let by_cliffs = smoothstep(-8.0, -5.0, shore.at(at));
        shaped(at, height, by_cliffs.max(f64::from(is_sand(at))))
    });
    *top = new_top;
    water
}

use seastack_world_audit::Grid2;
use seastack_world_format::file::*;
use seastack_world_format::water::{DRY, LAKE, SEA};

use crate::sample::{Sample, add};
use crate::{ISLAND, fails_check};

/// Gives each cell that is not sea a new height.
fn reshape(world: &mut Sample, height: impl Fn([f32; 2], f32) -> f32) {
    let water = world.cells(WATER);
    world.raster(HEIGHT, |heights| {
        *heights = Grid2::from_fn(heights.size(), |cell| match water[cell] as u8 {
            SEA => heights[cell],
            _ => height(cell.map(|at| at as f32), heights[cell]),
        });
    });
}

fn ramp(world: &mut Sample) {
    reshape(world, |[x, _], _| 10.0 + 5.0 * x);
}

fn close_lakes(world: &mut Sample) {
    world.features(LAKES, |lake| lake["properties"]["closed"] = true.into());
}

#[test]
fn manifest() {
    fails_check(
        "listed files that are missing or changed",
        &ISLAND,
        |world| {
            world.files.remove(SLOPE);
        },
    );
}

#[test]
fn coast() {
    fails_check("box-counting dimension", &ISLAND, |world| {
        world.raster(WATER, |water| {
            *water = Grid2::from_fn(water.size(), |[x, _]| if x < 99 { SEA } else { DRY }.into());
        });
    });
}

#[test]
fn drainage() {
    fails_check(
        "land cells whose water stops, climbs or loops",
        &ISLAND,
        |world| {
            world.raster(FLOW, |flow| flow.cells_mut().fill(1.0));
        },
    );
    fails_check(
        "share of land that drains to closed lakes",
        &ISLAND,
        |world| {
            close_lakes(world);
            world.raster(LAKE_IDS, |ids| ids.cells_mut().fill(1.0));
        },
    );
    fails_check("rain over evaporation on a closed lake", &ISLAND, |world| {
        close_lakes(world);
        world.raster(RAIN, |rain| rain.cells_mut().fill(2000.0));
    });
}

#[test]
fn downhill() {
    fails_check(
        "river points off the ground or off the water mask",
        &ISLAND,
        |world| {
            world.features(RIVERS, |reach| {
                add(&mut reach["geometry"]["coordinates"][0][2], 1.0)
            });
        },
    );
}

#[test]
fn river_network() {
    fails_check("ponded share", &ISLAND, |world| {
        reshape(world, |_, height| (height / 400.0).ceil() * 400.0);
    });
    fails_check("river slope ratio", &ISLAND, |world| {
        world.raster(WATER, |water| water.cells_mut().fill(DRY.into()));
        reshape(world, |[x, y], _| {
            100.0 + 20.0 * x + 20.0 * (y % 32.0 - 16.0).abs()
        });
    });
    fails_check("straight share", &ISLAND, ramp);
    fails_check("Hack's exponent", &ISLAND, ramp);
    fails_check("concavity", &ISLAND, ramp);
    // A comb: each of a few trunks takes a great many side streams.
    fails_check("bifurcation ratio", &ISLAND, |world| {
        world.raster(WATER, |water| water.cells_mut().fill(DRY.into()));
        reshape(world, |[x, y], _| {
            100.0
                + x
                + 4.0 * (y % 32.0 - 16.0).abs()
                + 20.0 * (x % 4.0 - 2.0).abs() * (y % 32.0 - 16.0).abs().min(1.0)
        });
    });
}

#[test]
fn lakes() {
    fails_check(
        "lake cells beside a shore that is too low",
        &ISLAND,
        |world| {
            world.features(LAKES, |lake| add(&mut lake["properties"]["level_m"], 1.0));
        },
    );
    fails_check(
        "open lakes that do not spill at their outlet",
        &ISLAND,
        |world| {
            world.features(LAKES, |lake| add(&mut lake["properties"]["level_m"], -1.0));
        },
    );
    fails_check(
        "cells on which the mask and the list of lakes differ",
        &ISLAND,
        |world| {
            world.raster(WATER, |water| water[[0, 0]] = LAKE.into());
        },
    );
}

//! The shortcuts that other map generators take, in place of our heights.

use seastack_procgen::fbm2;
use seastack_terrain::{
    Grid2, Relief, Seed, StreamPower, blur, erode_stream_power, fill_depressions, route_flow,
};

/// The defects are the same on every world.
const NOISE: Seed = Seed::new(0).child("falsifiers");
/// Metres. Land that a defect makes stays above this.
const LOWEST_LAND: f32 = 1.0;

pub(super) fn cells([width, rows]: [u32; 2]) -> impl Iterator<Item = [u32; 2]> {
    (0..rows).flat_map(move |y| (0..width).map(move |x| [x, y]))
}

/// Changes the heights, unless that would leave no land.
pub(super) fn edit(relief: &mut Relief, change: impl FnOnce(&mut Grid2<f32>)) {
    let mut heights = relief.heights().clone();
    change(&mut heights);
    if let Ok(changed) = relief.with_heights(heights) {
        *relief = changed;
    }
}

/// Gives each land cell a new height.
fn reshape(relief: &mut Relief, height: impl Fn([u32; 2]) -> f32) {
    let is_land = |cell| !relief.sea()[cell] && !relief.heights()[cell].is_nan();
    let reshaped = Grid2::from_fn(relief.size(), |cell| {
        if is_land(cell) {
            height(cell).max(LOWEST_LAND)
        } else {
            relief.heights()[cell]
        }
    });
    edit(relief, |heights| *heights = reshaped);
}

fn fill(relief: &mut Relief) {
    if let Ok(filled) = fill_depressions(relief.heights(), Some(relief.sea())) {
        edit(relief, |heights| *heights = filled);
    }
}

/// Near 1 far inland, and about a half on the coast.
fn inland(relief: &Relief) -> Grid2<f32> {
    let radius = relief.size()[1] as f32 / 12.0;
    blur(&relief.sea().map(|&is_sea| f32::from(!is_sea)), radius)
}

/// The square of the distance in cells from the middle of the land, with columns counted
/// `stretch` times shorter.
fn from_heartland(relief: &Relief, stretch: f32) -> impl Fn([u32; 2]) -> f32 + use<> {
    let inland = inland(relief);
    let middle = cells(relief.size()).max_by(|&a, &b| inland[a].total_cmp(&inland[b]));
    let middle = middle.unwrap_or_default();
    move |cell| {
        let [x, y] = [0, 1].map(|axis| cell[axis].abs_diff(middle[axis]) as f32);
        x * x / (stretch * stretch) + y * y
    }
}

pub(super) fn round_coast(relief: &mut Relief) {
    let (size, distance) = (relief.size(), from_heartland(relief, 1.0));
    let to_sea = cells(size)
        .filter(|&cell| relief.sea()[cell])
        .map(&distance);
    // Under this radius in cells, a disc is too small for its coast to be measured.
    let radius = to_sea.fold(f32::MAX, f32::min).sqrt().max(24.0);
    edit(relief, |heights| {
        for cell in cells(size) {
            let is_kept = distance(cell) < radius * radius;
            heights[cell] = if is_kept {
                heights[cell].max(LOWEST_LAND)
            } else {
                heights[cell].min(-10.0)
            };
        }
    });
}

pub(super) fn ellipse_lake(relief: &mut Relief) {
    /// The shorter radius, in cells.
    const RADIUS: f32 = 7.5;
    // With the other lakes gone, none can join the new one and spoil its shape.
    fill(relief);
    let (size, distance) = (relief.size(), from_heartland(relief, 1.5));
    edit(relief, |heights| {
        for cell in cells(size).filter(|&cell| distance(cell) < RADIUS * RADIUS) {
            heights[cell] = 0.1 * LOWEST_LAND;
        }
    });
}

fn noise_on_a_dome(relief: &mut Relief) {
    let inland = inland(relief);
    reshape(relief, |cell| {
        let noise = fbm2(NOISE, cell.map(|part| f64::from(part) / 48.0), 6);
        2000.0 * inland[cell] + 1200.0 * noise
    });
}

pub(super) fn filled_noise(relief: &mut Relief) {
    noise_on_a_dome(relief);
    fill(relief);
}

pub(super) fn breached_noise(relief: &mut Relief) {
    /// Metres that a breach falls with each cell.
    const FALL: f32 = 0.01;
    noise_on_a_dome(relief);
    let Ok(flow) = route_flow(relief.heights(), Some(relief.sea()), relief.spacing()) else {
        return;
    };
    edit(relief, |heights| {
        let heights = heights.cells_mut();
        for link in flow.links().rev() {
            let breached = (heights[link.cell] - FALL).max(LOWEST_LAND);
            if breached < heights[link.receiver] {
                heights[link.receiver] = breached;
            }
        }
    });
}

pub(super) fn smooth_dome(relief: &mut Relief) {
    let (distance, width) = (from_heartland(relief, 1.0), relief.size()[0] as f32);
    reshape(relief, |cell| {
        3000.0 * (1.0 - distance(cell).sqrt() / width)
    });
    let mut law = StreamPower::default();
    law.time_step = 1e5;
    for _ in 0..3 {
        if let Ok(flow) = route_flow(relief.heights(), Some(relief.sea()), relief.spacing()) {
            let mut heights = relief.heights().clone();
            if erode_stream_power(&mut heights, &flow, |_| 0.0, &law).is_ok() {
                reshape(relief, |cell| heights[cell]);
            }
        }
    }
}

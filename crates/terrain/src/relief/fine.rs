//! The relief of a world whose cells are small enough to see hillsides.
//!
//! It comes from the same uplift and erosion as walkable ground, so its slopes are true.

use seastack_grid::Grid2;
use seastack_procgen::{Seed, smoothstep};

use crate::cells::{Spacing, par_cells, par_grid, span};
use crate::error::TerrainError;
use crate::field::{lerp, quantile};
use crate::ground::{Orogeny, Settings, erode, resize};
use crate::land::{DROWNED_SHARE, Land};
use crate::seam::{Seam, padded};

/// Cells under this many metres are eroded here.
pub(super) const FINE_CELL: f64 = 100.0;
/// Cells under this many metres show only brooks.
pub(super) const BROOK_CELL: f64 = 10.0;
/// The most cells over which the two ends of a map that wraps fade into each other.
const FADE: u32 = 24;

/// Whether the map wraps too tightly to be eroded here. Rivers are dammed where its ends fade into
/// each other, and that would be much of it.
pub(super) fn is_tight_ring(land: &Land) -> bool {
    const LEAST_COLUMNS: u32 = 8 * FADE;
    let (columns, spacing) = (land.crust.size()[0], land.spacing);
    spacing.wraps() && columns < LEAST_COLUMNS && spacing.mean_side() >= BROOK_CELL
}

/// Heights with the sea at 0. The summit is near `peak`, if hillsides that stand can reach it.
pub(super) fn erode_finely(seed: Seed, land: &Land, peak: f64) -> Result<Grid2<f32>, TerrainError> {
    /// The share of a map that wraps which is eroded again beyond each end.
    const OVERLAP: u32 = 3;
    let (sea, [width, _]) = (planned_sea(land), land.crust.size());
    if !land.spacing.wraps() {
        return erode_square(seed, land, (&sea, &land.uplift, land.spacing), peak);
    }
    let ([east_west, north_south], margin) = (land.spacing.metres(), width / OVERLAP);
    let spacing = Spacing::new(east_west, north_south)?;
    let wide = erode_square(
        seed,
        land,
        (
            &padded(&sea, margin),
            &padded(&land.uplift, margin),
            spacing,
        ),
        peak,
    )?;
    let fade = FADE.min(margin / 2);
    Ok(par_grid(sea.size(), |[x, y]| match wide[[x + margin, y]] {
        own if x < fade && !sea[[x, y]] => lerp(
            wide[[x + margin + width, y]],
            own,
            smoothstep(0.0, fade as f32, x as f32),
        ),
        own => own,
    }))
}

/// Erodes a map that ends at its edges, from its sea, its uplift and its cells.
fn erode_square(
    seed: Seed,
    land: &Land,
    (sea, uplift, cells): (&Grid2<bool>, &Grid2<f32>, Spacing),
    peak: f64,
) -> Result<Grid2<f32>, TerrainError> {
    /// The rivers are settled on cells this many times as large, but on between these many a side.
    const COARSENING: f64 = 8.0;
    const BROAD_SPAN: [f64; 2] = [24.0, 512.0];
    /// The slope of the steepest hillside before it is gullied, and the least and most of a shore.
    const HILLSIDE: f32 = 0.38;
    const SHORE: [f32; 2] = [0.01, 0.6];
    /// The uplift that every plain has at least, where a range has 1.
    const LEAST_UPLIFT: f32 = 0.08;
    /// The slope of a stream that drains a square kilometre of a range: first tried, and at most.
    const STEEPNESS: [f32; 2] = [0.25, 1.5];
    /// The tries at the steepness that gives the peak.
    const TRIES: u32 = 4;
    /// The slope of the land from the shore before any erosion.
    const DOME: f32 = 0.1;
    let (size, side) = (sea.size(), cells.mean_side());
    let coarsening = span(size) / (span(size) / COARSENING).clamp(BROAD_SPAN[0], BROAD_SPAN[1]);
    let broad = size.map(|cells| (f64::from(cells) / coarsening).ceil() as u32);
    // Metres from the shore, which are finite on a map that is all land too.
    let inland = sea.signed_distances(|&is_sea| is_sea);
    let inland = inland.map(|cells| cells.clamp(-1e5, 1e5) * side as f32);
    let (crust, uplift) = (resize(&inland, broad), resize(uplift, broad));
    let spacing = cells.resized(size, broad);
    // Plains that roll as much as they may would hide painted mountains. The map's edge stays as low.
    let rolling = if land.has_painted_uplift { 0.1 } else { 1.0 };
    // Land on the map's edge keeps the height that it starts with, so that must lie under the peak.
    let edge = (0..crust.cells().len()).filter(|&cell| Seam::OPEN.is_on_edge(broad, cell));
    let edge = edge.map(|cell| crust.cells()[cell]).fold(1.0, f32::max);
    let most = if land.character.is_some() { 0.1 } else { 0.8 } * peak as f32;
    let dome = if DOME * edge > most {
        0.1 * peak as f32 / edge
    } else {
        DOME
    };
    let settle = |steepness: f32| {
        let orogeny = Orogeny {
            spacing,
            start: crust.map(|crust| rolling * dome * crust),
            steepness: uplift.map(|uplift| steepness * (rolling * LEAST_UPLIFT + uplift)),
            hillside: uplift.map(|uplift| HILLSIDE * (rolling * 0.4 + 2.0 * uplift).min(1.0)),
        };
        orogeny.settle(seed.child("rivers"))
    };
    let summit = |heights: &Grid2<f32>| heights.cells().iter().copied().fold(1e-3, f32::max);
    let mut steepness = STEEPNESS[0];
    let mut heights = settle(steepness);
    for _ in 1..TRIES {
        // The summit rises more slowly than the steepness, since hillsides stop at their limit.
        let lacking = peak as f32 / summit(&heights);
        steepness = (steepness * lacking * lacking.sqrt()).min(STEEPNESS[1]);
        heights = settle(steepness);
    }

    let heights = par_cells(broad, |cell| {
        heights.cells()[cell] + 0.1 * crust.cells()[cell].min(0.0)
    });
    let settings = Settings {
        seed,
        cells: Some(size),
        gully_spacing: (3.0 * side).clamp(30.0, 60.0),
        is_sketch: true,
        // Soft ground is gullied deeply, and its valleys have gentle sides.
        hardness: Some(Grid2::filled([1, 1], 0.0)),
        strength: 0.55,
        valley_spacing: Some((8.0 * spacing.mean_side()).clamp(4.0, 20_000.0)),
        sea_level: Some(0.0),
        keeps_lakes: false,
        lakes: Some(crust.map(|&crust| if crust <= 0.0 { 0.0 } else { f32::NAN })),
        ..Settings::default()
    };
    let heights = erode(&heights, spacing, &settings)?.heights;
    // The shore stays where it was planned, with all its inlets.
    let farthest = inland.cells().iter().copied().fold(1.0, f32::max);
    let shore = [
        land.fitting_slope(SHORE[0], farthest.into(), peak),
        SHORE[1],
    ];
    Ok(par_cells(size, |cell| {
        let [least, most] = shore.map(|slope| slope * inland.cells()[cell].max(0.0));
        heights.cells()[cell].clamp(least, most)
    }))
}

/// The planned sea, with the share of the land that it takes back.
fn planned_sea(land: &Land) -> Grid2<bool> {
    if let Some(sea) = &land.shores.sketched_sea {
        return sea.clone();
    }
    let crust = land.crust.cells();
    let dry = crust.iter().copied().filter(|&crust| crust > 0.0);
    let drowned = quantile(dry.collect(), DROWNED_SHARE);
    let open = land.shores.sea(
        &land.crust.map(|&crust| crust <= drowned),
        Seam::of(land.spacing),
    );
    par_cells(open.size(), |cell| open.cells()[cell] || crust[cell] <= 0.0)
}

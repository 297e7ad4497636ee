//! The features stage: places of note, found in the terrain and along the routes.

use std::collections::{BTreeMap, BTreeSet};

use seastack_terrain::{WaterKind, river_width};

use crate::ground::Cells;
use crate::pieces::{Piece, Pieces, middle};
use crate::{LineKind, Outlines, Politics, Polygon, Rank, Road, Routes, Terrain};

/// A wider river than this many metres is bridged, as is any under a highway.
const WIDEST_FORD: f32 = 14.0;
/// From these weights, out of 255, ground is a wood or a fen.
const WOODED: u8 = 128;
const WATERLOGGED: u8 = 128;
/// A smaller wood, fen or shore than this many cells is of no note.
const LEAST_CELLS: usize = 6;
/// A road's summit is a pass if it lies above both towns by this many cells of usual slope.
const LEAST_CLIMB: f32 = 1.5;
/// The saddle is sought this many cells round the summit.
const SADDLE_REACH: i32 = 2;

/// A place of note.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Feature {
    /// What it is.
    pub kind: FeatureKind,
    /// The cell at its middle.
    pub cell: u32,
    /// The ground that it covers.
    pub footprint: Polygon,
}

/// What a feature is. The last three cover many cells, and the rest one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum FeatureKind {
    /// Where a sea lane lands, or a province's capital stands by the sea.
    Harbour,
    /// Where a ferry lands.
    Landing,
    /// Where a highway crosses a river, or any route a wide one.
    Bridge,
    /// Where a lesser route crosses a narrow river.
    Ford,
    /// The saddle by which a road crosses high ground.
    Pass,
    /// The highest summit of a range.
    Peak,
    /// A province's largest forest.
    Wood,
    /// A province's largest marsh.
    Fen,
    /// A province's longest stretch of low coast.
    Shore,
}

impl FeatureKind {
    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Harbour => "harbour",
            Self::Landing => "landing",
            Self::Bridge => "bridge",
            Self::Ford => "ford",
            Self::Pass => "pass",
            Self::Peak => "peak",
            Self::Wood => "wood",
            Self::Fen => "fen",
            Self::Shore => "shore",
        }
    }
}

impl Feature {
    /// A feature that covers one cell of a grid with `columns` in a row.
    pub fn at(kind: FeatureKind, cell: u32, columns: u32) -> Self {
        let [x, y] = [cell % columns.max(1), cell / columns.max(1)].map(f64::from);
        let ring = vec![
            [x, y],
            [x, y + 1.0],
            [x + 1.0, y + 1.0],
            [x + 1.0, y],
            [x, y],
        ];
        Self {
            kind,
            cell,
            footprint: vec![ring],
        }
    }
}

pub(crate) fn find(terrain: &Terrain, politics: &Politics, routes: &Routes) -> Vec<Feature> {
    let mut spots = crossings(terrain, routes);
    let capitals = politics
        .provinces
        .iter()
        .filter(|province| !province.is_sea);
    let ports = capitals
        .map(|province| province.seat as usize)
        .filter(|&seat| terrain.is_beside(seat, WaterKind::Sea));
    spots.extend(ports.map(|seat| (FeatureKind::Harbour, seat)));
    let passes = routes
        .roads
        .iter()
        .filter_map(|road| pass(terrain, politics, routes, road));
    spots.extend(passes.map(|cell| (FeatureKind::Pass, cell)));
    let ranges = terrain.range_cells();
    let peaks = ranges.iter().filter_map(|crest| peak(terrain, crest));
    spots.extend(peaks.map(|cell| (FeatureKind::Peak, cell)));

    let spot = |(kind, cell)| Feature::at(kind, cell as u32, terrain.cells.size[0]);
    spots
        .into_iter()
        .map(spot)
        .chain(stretches(terrain, politics))
        .collect()
}

/// Every place where a route meets water.
fn crossings(terrain: &Terrain, routes: &Routes) -> BTreeSet<(FeatureKind, usize)> {
    let mut spots = BTreeSet::new();
    for line in &routes.lines {
        let cells = line.cells.iter().map(|&cell| cell as usize);
        for cell in cells.filter(|&cell| terrain.is_firm(cell)) {
            match line.kind {
                LineKind::SeaLane => spots.extend([(FeatureKind::Harbour, cell)]),
                LineKind::Ferry => spots.extend([(FeatureKind::Landing, cell)]),
                _ => {}
            }
            if terrain.kind(cell) != WaterKind::River {
                continue;
            }
            let is_wide = river_width(terrain.water.discharge.cells()[cell]) > WIDEST_FORD;
            if is_wide || line.kind == LineKind::Highway {
                spots.remove(&(FeatureKind::Ford, cell));
                spots.insert((FeatureKind::Bridge, cell));
            } else if !spots.contains(&(FeatureKind::Bridge, cell)) {
                spots.insert((FeatureKind::Ford, cell));
            }
        }
    }
    spots
}

fn pass(terrain: &Terrain, politics: &Politics, routes: &Routes, road: &Road) -> Option<usize> {
    let lines = road.lines.iter().map(|&id| &routes.lines[id as usize - 1]);
    let cells: Vec<u32> = lines.flat_map(|line| &line.cells).copied().collect();
    let summit = terrain.highest(&cells)?;
    let [from, to] = road
        .between
        .map(|id| terrain.height(politics.locations[id as usize - 1].seat as usize));
    let usual_rise = terrain.usual_slope * terrain.relief.spacing().mean_side() as f32;
    if terrain.height(summit) < from.max(to) + LEAST_CLIMB * usual_rise {
        return None;
    }
    let reach = || -SADDLE_REACH..=SADDLE_REACH;
    let steps = reach().flat_map(|dy| reach().map(move |dx| [dx, dy]));
    let near = steps.filter_map(|step| {
        Some((
            step,
            terrain.cells.moved(terrain.cells.position(summit), step)?,
        ))
    });
    let saddles =
        near.filter(|&(_, cell)| is_saddle(terrain, cell, 1) && is_saddle(terrain, cell, 2));
    saddles
        .min_by_key(|&([dx, dy], _)| dx * dx + dy * dy)
        .map(|(_, cell)| cell)
}

/// Whether the ground rises on two sides of a cell and falls between them, `reach` cells away.
fn is_saddle(terrain: &Terrain, cell: usize, reach: i32) -> bool {
    let ring = terrain
        .cells
        .ring(cell, reach)
        .filter(|&next| terrain.is_firm(next));
    let is_higher: Vec<bool> = ring
        .map(|next| terrain.height(next) > terrain.height(cell))
        .collect();
    terrain.is_firm(cell)
        && is_higher.len() == 8
        && (0..8)
            .filter(|&at| is_higher[at] != is_higher[(at + 1) % 8])
            .count()
            >= 4
}

/// The summit that is reached by climbing from the highest cell of a crest.
fn peak(terrain: &Terrain, crest: &[u32]) -> Option<usize> {
    let higher = |&cell: &usize| {
        terrain
            .cells
            .ring(cell, 1)
            .find(|&next| terrain.height(next) > terrain.height(cell))
    };
    let summit = std::iter::successors(terrain.highest(crest), higher).last();
    summit.filter(|&cell| terrain.is_firm(cell))
}

/// The largest wood, fen and shore of each province.
fn stretches(terrain: &Terrain, politics: &Politics) -> Vec<Feature> {
    const KINDS: [FeatureKind; 3] = [FeatureKind::Shore, FeatureKind::Fen, FeatureKind::Wood];
    let grid = terrain.cells;
    let mut ids = grid.map(|cell| {
        if !terrain.is_firm(cell) {
            return 0;
        }
        let is_coast = || {
            grid.ring(cell, 1)
                .any(|next| terrain.kind(next) == WaterKind::Sea)
        };
        let fits = [
            terrain.slopes[cell] < terrain.usual_slope && is_coast(),
            terrain.cover.wetland.cells()[cell] >= WATERLOGGED,
            terrain.cover.forest.cells()[cell] >= WOODED,
        ];
        let province = politics.holder(Rank::Province, politics.ids.cells()[cell]);
        fits.iter()
            .position(|&fits| fits)
            .map_or(0, |kind| 3 * province + kind as u32)
    });
    // A footprint is one polygon, so it ends at any seam.
    let grid = Cells::new(grid.size);
    let mut largest: BTreeMap<u32, Piece> = BTreeMap::new();
    for piece in Pieces::new(grid, &ids).list {
        let to_beat = largest
            .get(&piece.id)
            .map_or(LEAST_CELLS - 1, |best| best.cells.len());
        if piece.cells.len() > to_beat {
            largest.insert(piece.id, piece);
        }
    }
    ids.fill(0);
    for piece in largest.values() {
        piece
            .cells
            .iter()
            .for_each(|&cell| ids[cell as usize] = piece.id);
    }
    let feature = |(id, footprint): (u32, Polygon)| Feature {
        kind: KINDS[id as usize % 3],
        cell: middle(grid, terrain.aspect(), &largest[&id].cells),
        footprint,
    };
    Outlines::new(&grid.grid(ids))
        .polygons(|id| id)
        .into_iter()
        .map(feature)
        .collect()
}

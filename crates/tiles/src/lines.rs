//! Rivers and routes as smooth, winding curves, and their pieces near a tile.

use seastack_mesh::glam::DVec2;
use seastack_procgen::{Seed, noise2};
use seastack_world_format::file;
use serde::Deserialize;

use crate::TileError;
use crate::cells::Level;
use crate::layout::Layout;
use crate::patch::{Patch, Rect, clamped};
use crate::products::{Feature, Products};

/// The wavelength and the reach of each bend, in the world's cells. They move the ground under
/// all lines alike, so lines that meet still meet.
const BENDS: [(f64, f64); 3] = [(1.3, 0.2), (0.45, 0.13), (0.14, 0.045)];
/// The farthest that a curve strays from the line through its knots, in the world's cells.
const STRAY: f64 = 0.8;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Knot {
    /// In the world's columns and rows.
    pub at: DVec2,
    /// The height of the ground or of the water.
    pub level: f32,
}

#[derive(Debug)]
pub(crate) struct Line {
    /// `river`, or the kind of a route.
    pub kind: String,
    /// The river's number, or the route's.
    pub id: u32,
    /// In metres; 0 for a route over water.
    pub width: f64,
    /// The coarsest level that shows it.
    first_level: u8,
    /// How wide it is drawn at its first level, in cells, and how much wider at each further one.
    boldness: [f64; 2],
    knots: Vec<Knot>,
}

/// A part of a line, in metres.
pub(crate) struct Stretch<'a> {
    pub line: &'a Line,
    /// As drawn.
    pub width: f64,
    pub points: Vec<DVec2>,
}

impl Line {
    pub fn is_river(&self) -> bool {
        self.kind == "river"
    }

    /// In metres. A line that would be too thin to see at `level` is widened, as on any map.
    pub fn drawn_width(&self, layout: &Layout, level: u8) -> f64 {
        let levels_shown = level.min(layout.finest).saturating_sub(self.first_level);
        let cells = self.boldness[0] + self.boldness[1] * f64::from(levels_shown);
        let least = if self.width > 0.0 {
            cells * layout.side(level)
        } else {
            0.0
        };
        self.width.max(least)
    }
}

pub(crate) struct Lines {
    layout: Layout,
    seeds: [[Seed; 2]; 3],
    lines: Vec<Line>,
    /// For each tile of the world's own level, the lines that pass near it.
    bins: Vec<Vec<u32>>,
}

impl Lines {
    pub fn read(products: &Products, layout: &Layout, world: &Level) -> Result<Self, TileError> {
        #[derive(Deserialize)]
        struct Reach {
            river: u32,
            kind: String,
            width_m: f64,
        }
        #[derive(Deserialize)]
        struct Route {
            id: u32,
            kind: String,
            width_m: f64,
            bands: [u8; 2],
        }
        type Points = Vec<[f64; 3]>;
        let knot = |&[longitude, latitude, _]: &[f64; 3]| {
            // A line that crosses a seam ends just off the map.
            let point = products.point([longitude, latitude]);
            let cell = point.map(|at| at.floor() as i32);
            let (facts, ground) = (clamped(&world.cells, cell), clamped(&world.heights, cell));
            Knot {
                at: DVec2::from(cell.map(f64::from)) + 0.5,
                level: if facts.is_flooded() {
                    facts.level
                } else {
                    *ground
                },
            }
        };
        // No line is wider than a few cells, whatever a file says.
        let width = |metres: f64| metres.clamp(0.0, 8.0 * layout.side(layout.finest));

        let reaches: Vec<Feature<Reach, Points>> = products.features(file::RIVERS)?;
        let widths = reaches.iter().map(|reach| reach.properties.width_m);
        let narrowest = widths.filter(|&width| width > 0.0).fold(f64::MAX, f64::min);
        let rivers = reaches.iter().map(
            |Feature {
                 properties: reach,
                 geometry,
             }| {
                // Of a current across a lake, only the way out is a river.
                let points = &geometry.coordinates;
                let hidden = if reach.kind == "lake-crossing" {
                    points.len().saturating_sub(2)
                } else {
                    0
                };
                // A river twice as wide is about twice as long, so it earns one more level.
                let levels = (1.15 * libm::log2(reach.width_m / narrowest)) as u8;
                Line {
                    kind: "river".into(),
                    id: reach.river,
                    width: width(reach.width_m),
                    first_level: layout.finest.saturating_sub(levels),
                    boldness: [0.17, 0.06],
                    knots: points[hidden..].iter().map(knot).collect(),
                }
            },
        );
        let routes: Vec<Feature<Route, Points>> = products.features(file::ROUTES)?;
        let routes = routes.into_iter().map(
            |Feature {
                 properties: route,
                 geometry,
             }| Line {
                kind: route.kind,
                id: route.id,
                width: width(route.width_m),
                first_level: (0..layout.finest)
                    .find(|&level| layout.band(level) >= route.bands[0])
                    .unwrap_or(layout.finest),
                boldness: [0.12, 0.02],
                knots: geometry.coordinates.iter().map(knot).collect(),
            },
        );
        let lines = rivers.chain(routes).filter(|line| line.knots.len() > 1);
        Ok(Self::new(
            layout,
            Seed::new(products.about.seed),
            lines.collect(),
        ))
    }

    fn new(layout: &Layout, seed: Seed, lines: Vec<Line>) -> Self {
        let tiles = layout.tiles(layout.finest);
        let mut bins = vec![Vec::new(); Patch::filled(tiles, ()).values.len()];
        for (index, line) in (0..).zip(&lines) {
            let reach = STRAY + line.width / layout.cell[0].min(layout.cell[1]);
            for pair in line.knots.windows(2) {
                let (low, high) = (pair[0].at.min(pair[1].at), pair[0].at.max(pair[1].at));
                let cells = Rect::around((low - reach).into(), (high + reach).into());
                for tile in layout.tiles_over(layout.finest, cells).cells() {
                    let bin: &mut Vec<u32> = &mut bins[tiles.index(tile)];
                    if bin.last() != Some(&index) {
                        bin.push(index);
                    }
                }
            }
        }
        let seed = seed.child("bends");
        Self {
            layout: *layout,
            seeds: [0, 1, 2].map(|bend| [0, 1].map(|axis| seed.index(2 * bend + axis))),
            lines,
            bins,
        }
    }

    pub fn all(&self) -> &[Line] {
        &self.lines
    }

    /// The point in the middle of a line.
    pub fn middle(&self, line: &Line) -> DVec2 {
        self.at(line, (line.knots.len() - 1) as f64 / 2.0).at
    }

    /// Where the bends take `point`, on a line that is `width` metres wide.
    pub fn wound(&self, point: DVec2, width: f64) -> DVec2 {
        let width = width / self.layout.side(self.layout.finest);
        let mut at = point;
        for ((wavelength, reach), seeds) in BENDS.into_iter().zip(self.seeds) {
            // A river's bends are many times as long as it is wide.
            let share = (1.5 - 5.0 * width / wavelength).clamp(0.0, 1.0);
            let shift = seeds.map(|seed| f64::from(noise2(seed, (point / wavelength).into())));
            at += DVec2::from(shift) * (reach * share);
        }
        at
    }

    /// The point `along` knots down a line, on a quadratic B-spline that keeps the ends.
    fn at(&self, line: &Line, along: f64) -> Knot {
        let (knots, last) = (&line.knots, line.knots.len() - 1);
        let nearest = (along + 0.5) as usize;
        let (own, offset) = (knots[nearest].at, along - nearest as f64);
        let back = if nearest > 0 {
            knots[nearest - 1].at - own
        } else {
            own - knots[1].at
        };
        let on = if nearest < last {
            knots[nearest + 1].at - own
        } else {
            -back
        };
        let smooth =
            own + (on - back) * (offset / 2.0) + (on + back) * ((offset * offset + 0.25) / 2.0);

        let at = self.wound(smooth, line.width);
        let above = (along as usize).min(last - 1);
        let (from, to, share) = (
            knots[above],
            knots[above + 1],
            (along - above as f64) as f32,
        );
        Knot {
            at,
            level: from.level + (to.level - from.level) * share,
        }
    }

    /// The stretches of the `wanted` lines that pass over `cells` of `level`, each reaching well
    /// past them. Their points are the same whatever `cells` are.
    pub fn near(
        &self,
        level: u8,
        cells: Rect,
        wanted: fn(&Line) -> bool,
    ) -> Vec<(&Line, Vec<Knot>)> {
        let layout = &self.layout;
        let scale = layout.scale(level);
        let [low, high] = [cells.min, cells.max].map(|at| DVec2::from(at.map(f64::from)) * scale);
        let nearby = cells.grow(2).finer(-layout.depth(level));
        let tiles = layout.tiles_over(layout.finest, nearby).cells();
        let bin = |tile| &self.bins[layout.tiles(layout.finest).index(tile)];
        let mut indices: Vec<u32> = tiles.flat_map(bin).copied().collect();
        indices.sort_unstable();
        indices.dedup();

        let mut stretches = Vec::new();
        for line in indices.iter().map(|&index| &self.lines[index as usize]) {
            if line.first_level > level || !wanted(line) {
                continue;
            }
            let width = line.drawn_width(layout, level) / layout.cell[0].min(layout.cell[1]);
            let step = if scale < 1.0 {
                (2.0 * scale).max(width / 2.0).min(0.5)
            } else {
                scale
            };
            let (reach, last) = (STRAY + width + 1.5 * step, (line.knots.len() - 1) as f64);
            let segments = (last / step).ceil();
            let mut spans: Vec<[usize; 2]> = Vec::new();
            for (along, pair) in (0..).map(f64::from).zip(line.knots.windows(2)) {
                let (from, to) = (pair[0].at, pair[1].at);
                if from.min(to).cmpgt(high + reach).any() || from.max(to).cmplt(low - reach).any() {
                    continue;
                }
                let span = [
                    along / last * segments,
                    ((along + 1.0) / last * segments).ceil(),
                ];
                match spans.last_mut() {
                    Some(open) if open[1] >= span[0] as usize => open[1] = span[1] as usize,
                    _ => spans.push(span.map(|segment| segment as usize)),
                }
            }
            for [first, end] in spans {
                let point = |index| self.at(line, index as f64 * last / segments);
                stretches.push((line, (first..=end).map(point).collect()));
            }
        }
        stretches
    }
}

//! The land that is settled, and the ways from cell to cell.

use seastack_terrain::{Climate, Cover, Grid2, Relief, Ridge, STEPS, Water, WaterKind, par_grid};

use crate::RealmsError;
use crate::soil::fertility;

/// The products of the terrain's stages, known to be of one size.
#[derive(Clone, Debug)]
pub struct Terrain<'a> {
    pub(crate) relief: &'a Relief,
    pub(crate) ridges: &'a [Ridge],
    pub(crate) water: &'a Water,
    pub(crate) cover: &'a Cover,
    pub(crate) cells: Cells,
    /// Rise over run; 0 off the land.
    pub(crate) slopes: Vec<f32>,
    /// The mean slope of the land, and above 0.
    pub(crate) usual_slope: f32,
    /// From 0 on ice, bare rock and water to 255 on the best farmland.
    pub(crate) fertility: Vec<u8>,
    pub(crate) temperature: Option<&'a Grid2<f32>>,
}

impl<'a> Terrain<'a> {
    /// Gathers the products of `seastack-terrain` for one relief.
    pub fn new(
        relief: &'a Relief,
        ridges: &'a [Ridge],
        water: &'a Water,
        cover: &'a Cover,
    ) -> Result<Self, RealmsError> {
        let cells = Cells {
            size: relief.size(),
            wraps: relief.spacing().wraps(),
        };
        let fits = |sizes: &[[u32; 2]]| sizes.iter().all(|&size| size == cells.size);
        let holds = |line: &Vec<u32>| {
            !line.is_empty() && line.iter().all(|&cell| (cell as usize) < cells.count())
        };
        let agrees = |(cell, kind): (usize, &WaterKind)| {
            relief.is_land(cell) != matches!(kind, WaterKind::Sea | WaterKind::NoData)
        };
        let water_fits = fits(&[
            water.kinds.size(),
            water.flow.size(),
            water.discharge.size(),
        ]) && water.kinds.cells().iter().enumerate().all(agrees)
            && water.lakes.iter().all(|lake| holds(&lake.cells))
            && water.reaches.iter().all(|reach| holds(&reach.cells));
        if !water_fits {
            return Err(RealmsError::Mismatch("rivers and lakes"));
        }
        if !fits(&[
            cover.biomes.size(),
            cover.forest.size(),
            cover.wetland.size(),
            cover.materials.size(),
        ]) {
            return Err(RealmsError::Mismatch("biomes"));
        }
        if !ridges.iter().all(|ridge| holds(&ridge.cells)) {
            return Err(RealmsError::Mismatch("ridges"));
        }

        let slopes = cells.map(|cell| {
            if !relief.is_land(cell) {
                return 0.0;
            }
            let [east, north] = relief.gradient(cells.position(cell));
            (east * east + north * north).sqrt()
        });
        let land = (0..cells.count()).filter(|&cell| relief.is_land(cell));
        let mean = slopes.iter().map(|&slope| f64::from(slope)).sum::<f64>() / land.count() as f64;
        let side = relief.spacing().mean_side();
        // Slopes measure gentler on larger cells; these are as they would be on cells of 30 m.
        let steepening = libm::pow(side / 30.0, 0.3).max(1.0) as f32;
        let is_fresh = |cell: usize| {
            matches!(
                water.kinds.cells()[cell],
                WaterKind::River | WaterKind::Lake
            )
        };
        let fertility = cells.map(|cell| {
            let is_watered = || cells.sides(cell).chain([cell]).any(is_fresh);
            fertility(cover, cell, steepening * slopes[cell], is_watered)
        });
        Ok(Self {
            fertility,
            temperature: None,
            relief,
            ridges,
            water,
            cover,
            cells,
            slopes,
            usual_slope: (mean as f32).max(1e-3),
        })
    }

    /// Adds the climate, so that styles of names follow the temperature as well as the biome.
    pub fn with_climate(mut self, climate: &'a Climate) -> Result<Self, RealmsError> {
        if climate.temperature.size() != self.cells.size {
            return Err(RealmsError::Mismatch("temperatures"));
        }
        self.temperature = Some(&climate.temperature);
        Ok(self)
    }

    /// Whether anyone can live on `cells`: less than half of their firm ground is ice or bare rock.
    pub(crate) fn is_habitable(&self, cells: &[u32]) -> bool {
        let firm = cells
            .iter()
            .map(|&cell| cell as usize)
            .filter(|&cell| self.is_firm(cell));
        firm.map(|cell| if self.fertility[cell] > 0 { 1 } else { -1 })
            .sum::<i64>()
            > 0
    }

    #[inline]
    pub(crate) fn kind(&self, cell: usize) -> WaterKind {
        self.water.kinds.cells()[cell]
    }

    #[inline]
    pub(crate) fn height(&self, cell: usize) -> f32 {
        self.relief.heights().cells()[cell]
    }

    /// Whether a cell is land that no lake covers.
    #[inline]
    pub(crate) fn is_firm(&self, cell: usize) -> bool {
        matches!(self.kind(cell), WaterKind::Dry | WaterKind::River)
    }

    pub(crate) fn is_beside(&self, cell: usize, kind: WaterKind) -> bool {
        self.cells.sides(cell).any(|next| self.kind(next) == kind)
    }

    /// The sides of a cell, in units of the side of a square with its area.
    pub(crate) fn aspect(&self) -> [f64; 2] {
        let spacing = self.relief.spacing();
        spacing.metres().map(|side| side / spacing.mean_side())
    }

    /// The cells of each river, by id.
    pub(crate) fn river_cells(&self) -> Vec<Vec<u32>> {
        let reaches = self.water.reaches.iter();
        gather(reaches.map(|reach| (reach.river, &reach.cells)))
    }

    /// The crest cells of each range, by id.
    pub(crate) fn range_cells(&self) -> Vec<Vec<u32>> {
        gather(self.ridges.iter().map(|ridge| (ridge.range, &ridge.cells)))
    }

    pub(crate) fn highest(&self, cells: &[u32]) -> Option<usize> {
        let cells = cells.iter().map(|&cell| cell as usize);
        cells.max_by(|&a, &b| self.height(a).total_cmp(&self.height(b)))
    }
}

fn gather<'a>(lines: impl Iterator<Item = (u32, &'a Vec<u32>)>) -> Vec<Vec<u32>> {
    let mut gathered: Vec<Vec<u32>> = Vec::new();
    for (id, cells) in lines.filter(|&(id, _)| id > 0) {
        gathered.resize(gathered.len().max(id as usize), Vec::new());
        gathered[id as usize - 1].extend(cells);
    }
    gathered
}

/// The cells of a grid, by index.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cells {
    pub size: [u32; 2],
    /// Whether the first column lies east of the last.
    pub wraps: bool,
}

impl Cells {
    /// A grid that ends at each edge.
    pub fn new(size: [u32; 2]) -> Self {
        Self { size, wraps: false }
    }

    pub fn count(self) -> usize {
        self.size[0] as usize * self.size[1] as usize
    }

    #[inline]
    pub fn position(self, cell: usize) -> [u32; 2] {
        [cell as u32 % self.size[0], cell as u32 / self.size[0]]
    }

    pub fn centre(self, cell: usize) -> [f64; 2] {
        self.position(cell).map(|part| f64::from(part) + 0.5)
    }

    /// The cell that is `step` columns and rows from a position, if that is on the grid.
    #[inline]
    pub fn moved(self, [x, y]: [u32; 2], step: [i32; 2]) -> Option<usize> {
        let (mut east, y) = (
            x.wrapping_add_signed(step[0]),
            y.wrapping_add_signed(step[1]),
        );
        if east >= self.size[0] && self.wraps {
            east = (x as i32 + step[0]).rem_euclid(self.size[0] as i32) as u32;
        }
        (east < self.size[0] && y < self.size[1]).then(|| (y * self.size[0] + east) as usize)
    }

    /// The columns and rows of the shortest way from one cell to another.
    pub fn offset(self, from: usize, to: usize) -> [i32; 2] {
        let ([from, to], width) = (
            [from, to].map(|cell| self.position(cell)),
            self.size[0] as i32,
        );
        let [east, south] = [0, 1].map(|axis| to[axis] as i32 - from[axis] as i32);
        let is_shorter_round = self.wraps && 2 * east.abs() > width;
        [
            east - i32::from(is_shorter_round) * width * east.signum(),
            south,
        ]
    }

    /// The square of the length of that way.
    pub fn square_distance(self, from: usize, to: usize) -> u64 {
        self.offset(from, to)
            .iter()
            .map(|part| u64::from(part.unsigned_abs()).pow(2))
            .sum()
    }

    /// The position of a cell on a map that is unrolled where it leaves `cells` in one piece.
    pub fn unrolled(self, cells: &[u32]) -> impl Fn(u32) -> [u32; 2] + Copy + use<> {
        /// No even division of the ring from here falls on the seam.
        const GOLDEN_SECTION: f64 = 0.382;
        let (width, mut first) = (self.size[0], 0);
        if self.wraps {
            let mut columns = Vec::from_iter(cells.iter().map(|cell| cell % width));
            columns.sort_unstable();
            columns.dedup();
            let gap = |at: usize| {
                (columns[at] + width - columns[(at + columns.len() - 1) % columns.len()] - 1)
                    % width
            };
            first = match (0..columns.len()).max_by_key(|&at| gap(at)) {
                Some(at) if gap(at) > 0 => columns[at],
                // A ring is cut anywhere but at the seam, or a border would lie along that.
                _ => (f64::from(width) * GOLDEN_SECTION) as u32,
            };
        }
        move |cell| {
            let [x, y] = self.position(cell as usize);
            [if x < first { x + width } else { x }, y]
        }
    }

    /// Visits `start` and all that it reaches by the steps, from cell to cell, that `enter` takes.
    #[inline]
    pub fn flood(
        self,
        start: usize,
        ways: impl Iterator<Item = usize> + Clone,
        mut enter: impl FnMut(usize, usize, usize) -> bool,
        mut visit: impl FnMut(usize),
    ) {
        let mut open = vec![start];
        while let Some(cell) = open.pop() {
            visit(cell);
            let at = self.position(cell);
            for way in ways.clone() {
                open.extend(
                    self.moved(at, STEPS[way])
                        .filter(|&next| enter(cell, next, way)),
                );
            }
        }
    }

    /// The cells that share a side with `cell`.
    #[inline]
    pub fn sides(self, cell: usize) -> impl Iterator<Item = usize> {
        let at = self.position(cell);
        (0..4).filter_map(move |side| self.moved(at, STEPS[2 * side]))
    }

    /// The cells that are `reach` of each of the [`STEPS`] away, in their order.
    #[inline]
    pub fn ring(self, cell: usize, reach: i32) -> impl Iterator<Item = usize> {
        let at = self.position(cell);
        let steps = STEPS.into_iter();
        steps.filter_map(move |step| self.moved(at, step.map(|part| part * reach)))
    }

    /// A value for each cell, made on all threads.
    pub fn map<T: Clone + Default + Send>(self, value: impl Fn(usize) -> T + Sync) -> Vec<T> {
        let width = self.size[0] as usize;
        par_grid(self.size, |[x, y]| value(y as usize * width + x as usize)).into_cells()
    }

    pub fn grid<T>(self, values: Vec<T>) -> Grid2<T> {
        Grid2::from_cells(self.size, values).expect("one value was made for each cell")
    }
}

/// Items that come out cheapest first, and by number among equals.
#[derive(Default)]
pub(crate) struct Queue(std::collections::BinaryHeap<u64>);

impl Queue {
    /// The cost is not negative, so its bits sort as it does.
    #[inline]
    pub fn push(&mut self, cost: f32, item: usize) {
        self.0
            .push(!(u64::from(cost.to_bits()) << 32 | item as u64));
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(f32, usize)> {
        let key = !self.0.pop()?;
        Some((f32::from_bits((key >> 32) as u32), key as u32 as usize))
    }
}

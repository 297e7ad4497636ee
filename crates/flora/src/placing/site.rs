//! The ground that is planted, as plain grids.

use std::ops::Range;

use derive_setters::Setters;
use seastack_grid::Grid2;
use seastack_mesh::glam::{DVec2, UVec2};
use seastack_procgen::smoothstep;

use crate::error::{FloraError, within};

/// Which plants can live on a site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Climate {
    /// Oak low down, birch where it is wet, pine where it is dry, and spruce in shade and high up.
    #[default]
    Temperate,
    /// Spruce, pine and birch.
    Northern,
    /// Scrub, with open pine and oak, and palms by open water where it is hot.
    Dry,
    /// Palms, and broadleaved woods inland.
    Tropical,
}

impl Climate {
    /// Metres over the sea at which its woods usually end.
    pub const fn tree_line(self) -> f64 {
        match self {
            Self::Temperate => 1800.0,
            Self::Northern => 800.0,
            Self::Dry => 3000.0,
            Self::Tropical => 3200.0,
        }
    }
}

/// Ground to be planted. Its maps have one size, with rows from north to south, and each value
/// holds at the centre of its cell.
///
/// ```
/// use seastack_flora::{Grid2, Seed, Site, Smallest};
///
/// // A hillside of 256 m, in cells of 2 m, that runs down to the sea in the west.
/// let heights = Grid2::from_fn([128, 128], |[x, _]| 0.5 * x as f32 - 8.0);
/// let mut site = Site::new(&heights, [2.0, 2.0]);
/// site.sea_level = Some(0.0);
///
/// let all = site.place(Seed::new(7), Smallest::Shrubs)?;
/// assert!(all.len() > 100 && all.iter().all(|one| one.position.z > 0.0));
///
/// let part = site.place_within(Seed::new(7), Smallest::Shrubs, [100.0, -90.0]..[200.0, 0.0])?;
/// assert!(part.iter().all(|one| all.contains(one)));
/// # Ok::<(), seastack_flora::FloraError>(())
/// ```
#[derive(Clone, Debug, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct Site<'a> {
    /// Metres. Nothing stands beside a cell that is NaN.
    pub heights: &'a Grid2<f32>,
    /// Metres along a cell, east and south.
    pub cell_size: [f64; 2],
    /// X and Y of the north-west corner of the whole map; 0 at first.
    pub corner: [f64; 2],
    /// The column and row of the whole map at which these grids start, if they are cut from it.
    /// Placements [`Self::MARGIN`] metres and two cells inside a cut are those of the whole.
    pub first_cell: [u32; 2],
    /// Metres of water. Nothing stands where it is over 0.
    pub water: Option<&'a Grid2<f32>>,
    /// Roads, paths and whatever else must stay clear, where it is over 0.
    pub paths: Option<&'a Grid2<f32>>,
    /// Metres of soil; nothing grows on less than 5 cm. Without it, soil thins with the slope.
    pub soil: Option<&'a Grid2<f32>>,
    /// From 0 on a dry crest to 1 in a marsh. Without it, flat ground is the wetter.
    pub wetness: Option<&'a Grid2<f32>>,
    /// The height of the sea, if there is one. Wind that comes over it is salt.
    pub sea_level: Option<f64>,
    /// Where the wind comes from, in degrees clockwise from north; 270 at first.
    pub wind_from: f64,
    /// Temperate at first.
    pub climate: Climate,
    /// The height at which woods end, in place of the climate's.
    pub tree_line: Option<f64>,
    /// How much of the fit ground is wooded, from 0 to 1; 0.55 at first.
    pub woods: f64,
}

/// The ground at one spot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub height: f64,
    /// Rise over run.
    pub slope: f32,
    /// From -1 on a steep north face to 1 on a steep south face.
    pub sun: f32,
    pub soil: f32,
    pub wetness: f32,
}

/// The four cells round a point, and how far it is from the first towards the others.
struct Patch {
    cells: [usize; 4],
    across: DVec2,
}

impl Patch {
    #[inline]
    fn corners(&self, map: &Grid2<f32>) -> [f64; 4] {
        let ([a, b, c, d], values) = (self.cells, map.cells());
        [
            values[a].into(),
            values[b].into(),
            values[c].into(),
            values[d].into(),
        ]
    }

    #[inline]
    fn blend(&self, map: &Grid2<f32>) -> f64 {
        let [a, b, c, d] = self.corners(map);
        let (north, south) = (a + (b - a) * self.across.x, c + (d - c) * self.across.x);
        north + (south - north) * self.across.y
    }
}

impl<'a> Site<'a> {
    /// Metres within which the ground bears on a placement: as far as salt is carried.
    pub const MARGIN: f64 = 300.0;

    /// Dry, temperate ground with these `heights`.
    pub fn new(heights: &'a Grid2<f32>, cell_size: [f64; 2]) -> Self {
        Self {
            heights,
            cell_size,
            corner: [0.0; 2],
            first_cell: [0; 2],
            water: None,
            paths: None,
            soil: None,
            wetness: None,
            sea_level: None,
            wind_from: 270.0,
            climate: Climate::default(),
            tree_line: None,
            woods: 0.55,
        }
    }

    pub(super) fn check(&self) -> Result<(), FloraError> {
        const HEIGHTS: std::ops::RangeInclusive<f64> = -1e5..=1e5;
        for axis in 0..2 {
            within("cell_size", self.cell_size[axis], 0.01..=10_000.0)?;
            within("corner", self.corner[axis], -1e8..=1e8)?;
        }
        within("wind_from", self.wind_from, 0.0..=360.0)?;
        within("woods", self.woods, 0.0..=1.0)?;
        within("sea_level", self.sea_level.unwrap_or(0.0), HEIGHTS)?;
        within("tree_line", self.tree_line.unwrap_or(0.0), HEIGHTS)?;
        let maps = [self.water, self.paths, self.soil, self.wetness];
        let expected = self.heights.size();
        for (what, map) in ["water", "paths", "soil", "wetness"].into_iter().zip(maps) {
            if let Some(found) = map.map(Grid2::size).filter(|&size| size != expected) {
                return Err(FloraError::MapSize {
                    what,
                    found,
                    expected,
                });
            }
        }
        Ok(())
    }

    /// From the centre of the south-west cell to that of the north-east one.
    pub(super) fn area(&self) -> Range<DVec2> {
        let first = UVec2::from(self.first_cell).as_dvec2() + 0.5;
        let last = first + UVec2::from(self.heights.size()).as_dvec2() - 1.0;
        let place =
            |x, y: f64| DVec2::from(self.corner) + DVec2::new(x, -y) * DVec2::from(self.cell_size);
        place(first.x, last.y)..place(last.x, first.y)
    }

    /// Along one axis, the cell whose centre is the last before `metres` from the corner, and the
    /// share of the way to the next.
    #[inline(always)]
    fn cell_along(&self, axis: usize, metres: f64) -> Option<(usize, f64)> {
        let in_cells = metres / self.cell_size[axis] - 0.5;
        let whole = in_cells as i64;
        let cell = whole - i64::from(self.first_cell[axis]);
        (in_cells >= 0.0 && cell >= 0 && cell < i64::from(self.heights.size()[axis]) - 1)
            .then_some((cell as usize, in_cells - whole as f64))
    }

    #[inline(always)]
    fn patch(&self, at: DVec2) -> Option<Patch> {
        let (x, east) = self.cell_along(0, at.x - self.corner[0])?;
        let (y, south) = self.cell_along(1, self.corner[1] - at.y)?;
        let row = self.heights.size()[0] as usize;
        let first = y * row + x;
        Some(Patch {
            cells: [first, first + 1, first + row, first + row + 1],
            across: DVec2::new(east, south),
        })
    }

    /// The height of a cell beside `at`.
    #[inline]
    pub(super) fn height_near(&self, at: DVec2) -> Option<f64> {
        Some(self.heights.cells()[self.patch(at)?.cells[0]].into())
    }

    /// Whether a cell beside `at` is under a river, a lake or the sea.
    pub(super) fn is_water_near(&self, at: DVec2) -> bool {
        self.patch(at).is_some_and(|patch| {
            let is_sea = |level| patch.blend(self.heights) < level;
            self.sea_level.is_some_and(is_sea)
                || self.water.is_some_and(|water| patch.blend(water) > 0.0)
        })
    }

    /// Whether `at` is on the map, and clear of water and paths.
    pub(super) fn is_free(&self, at: DVec2) -> bool {
        /// Metres over the sea that waves keep bare.
        const SWASH: f64 = 0.5;
        self.patch(at).is_some_and(|patch| {
            let lowest = self.sea_level.map_or(f64::MIN, |level| level + SWASH);
            let mut masks = self.water.into_iter().chain(self.paths);
            (lowest..=f64::MAX).contains(&patch.blend(self.heights))
                && masks.all(|mask| patch.corners(mask).iter().all(|&value| value <= 0.0))
        })
    }

    pub(super) fn spot(&self, at: DVec2) -> Option<Spot> {
        let patch = self.patch(at)?;
        let ([a, b, c, d], across) = (patch.corners(self.heights), patch.across);
        let east = ((b - a) * (1.0 - across.y) + (d - c) * across.y) / self.cell_size[0];
        let north = ((a - c) * (1.0 - across.x) + (b - d) * across.x) / self.cell_size[1];
        let slope = DVec2::new(east, north).length() as f32;
        let read = |map: Option<&Grid2<f32>>| map.map(|map| patch.blend(map) as f32);
        Some(Spot {
            height: patch.blend(self.heights),
            slope,
            sun: (2.0 * north as f32).clamp(-1.0, 1.0),
            soil: read(self.soil).unwrap_or_else(|| smoothstep(1.0, 0.2, slope)),
            wetness: read(self.wetness).unwrap_or_else(|| 0.2 + 0.3 * smoothstep(0.4, 0.0, slope)),
        })
    }
}

//! Where water goes: one receiver for each cell, with every depression given a way out.

mod depressions;

use seastack_grid::Grid2;
use seastack_procgen::Seed;

use crate::cells::{STEPS, Spacing, grid_of, offsets, par_runs};
use crate::error::{TerrainError, check_heights, check_size};
use crate::seam::Seam;

/// The direction of a cell where water leaves the grid.
const OUTLET: u8 = 16;
/// The direction of a cell with no lower neighbour, until its depression is resolved.
const PIT: u8 = 17;
/// Is added to the direction of a step that crosses the seam of a map that wraps.
const ACROSS: u8 = 8;

/// A drainage network: a forest whose roots are the outlets.
///
/// Cells are named by their index in `Grid2::cells`.
#[derive(Clone, Debug, PartialEq)]
pub struct Flow {
    size: [u32; 2],
    spacing: Spacing,
    /// What each direction adds to an index.
    offsets: [isize; OUTLET as usize],
    directions: Vec<u8>,
    order: Vec<u32>,
}

/// A cell and the neighbour that it drains to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// The upper cell.
    pub cell: usize,
    /// The cell that takes its water.
    pub receiver: usize,
    /// Metres between their centres.
    pub distance: f32,
}

/// Sends each cell's water to its steepest lower neighbour of eight.
///
/// Water leaves at the grid's edge, at cells marked in `sea`, and at or beside cells with no data
/// (NaN). On a [wrapped](Spacing::wrapped) map it crosses the eastern and western edges. A depression or a flat drains over its lowest pass. No height is changed and no slope is
/// added, so whole-number heights route as well as any.
pub fn route_flow(
    heights: &Grid2<f32>,
    sea: Option<&Grid2<bool>>,
    spacing: Spacing,
) -> Result<Flow, TerrainError> {
    check_heights(heights)?;
    if let Some(sea) = sea {
        check_size("the sea mask", sea.size(), heights.size())?;
    }
    Ok(Flow::steepest(heights, sea, spacing))
}

/// Raises each depression to the level at which it spills, and leaves it flat.
///
/// Water leaves where [`route_flow`] says. Cells with no data stay NaN.
pub fn fill_depressions(
    heights: &Grid2<f32>,
    sea: Option<&Grid2<bool>>,
) -> Result<Grid2<f32>, TerrainError> {
    // Spill levels do not depend on the size of a cell.
    Ok(route_flow(heights, sea, Spacing::square(1.0)?)?.filled(heights))
}

impl Flow {
    pub(crate) fn steepest(
        heights: &Grid2<f32>,
        sea: Option<&Grid2<bool>>,
        spacing: Spacing,
    ) -> Self {
        Self::weighted(heights, sea, spacing, |_| [1.0; 8])
    }

    /// Routes by slopes that are each multiplied by a positive weight of the cell's own.
    pub(crate) fn weighted(
        heights: &Grid2<f32>,
        sea: Option<&Grid2<bool>>,
        spacing: Spacing,
        weights: impl Fn(usize) -> [f32; 8] + Sync,
    ) -> Self {
        let size = heights.size();
        let mut flow = Self {
            size,
            spacing,
            offsets: std::array::from_fn(|way| {
                let turn = (way / 8) as isize * STEPS[way % 8][0] as isize * size[0] as isize;
                offsets(size)[way % 8] - turn
            }),
            directions: descend(heights, sea, spacing, weights),
            order: Vec::new(),
        };
        depressions::resolve(&mut flow, heights.cells());
        flow.order = flow.downstream_first();
        flow
    }

    /// Columns and rows.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The size of a cell.
    pub fn spacing(&self) -> Spacing {
        self.spacing
    }

    /// The place in [`STEPS`](crate::STEPS) of the step to the receiver; `None` at an outlet.
    #[inline]
    pub fn direction(&self, cell: usize) -> Option<usize> {
        let direction = *self.directions.get(cell)?;
        (direction < OUTLET).then_some(usize::from(direction % ACROSS))
    }

    /// The cell that takes this cell's water; `None` at an outlet.
    #[inline]
    pub fn receiver(&self, cell: usize) -> Option<usize> {
        let offset = self.offsets.get(usize::from(*self.directions.get(cell)?))?;
        Some(cell.wrapping_add_signed(*offset))
    }

    /// The cells that drain straight into `cell`.
    pub fn donors(&self, cell: usize) -> impl Iterator<Item = usize> {
        Seam::of(self.spacing)
            .neighbours(self.size, cell)
            .map(|(_, next)| next)
            .filter(move |&next| self.receiver(next) == Some(cell))
    }

    /// Every link, each after the link below it. Reverse it to go with the water.
    pub fn links(&self) -> impl DoubleEndedIterator<Item = Link> {
        let distances = self.spacing.distances();
        self.order.iter().map(move |&cell| {
            let cell = cell as usize;
            let direction = usize::from(self.directions[cell] % OUTLET);
            Link {
                cell,
                receiver: cell.wrapping_add_signed(self.offsets[direction]),
                distance: distances[direction % 8],
            }
        })
    }

    /// The number of cells that drain through each cell, itself included.
    pub fn drained_cells(&self) -> Grid2<u32> {
        self.accumulate(|_| 1)
    }

    /// The sum of `amount` over the cells that drain through each cell, itself included.
    pub fn accumulate<T>(&self, amount: impl Fn(usize) -> T) -> Grid2<T>
    where
        T: Copy + std::ops::AddAssign,
    {
        let mut sums: Vec<T> = (0..self.directions.len()).map(amount).collect();
        for link in self.links().rev() {
            let carried = sums[link.cell];
            sums[link.receiver] += carried;
        }
        grid_of(self.size, sums)
    }

    /// The index of the outlet that each cell drains to.
    pub fn outlets(&self) -> Grid2<u32> {
        let mut outlets: Vec<u32> = (0..self.directions.len() as u32).collect();
        for link in self.links() {
            outlets[link.cell] = outlets[link.receiver];
        }
        grid_of(self.size, outlets)
    }

    /// The heights that were routed, with their depressions filled flat.
    pub(crate) fn filled(&self, heights: &Grid2<f32>) -> Grid2<f32> {
        let mut filled = heights.clone();
        let levels = filled.cells_mut();
        for link in self.links() {
            if levels[link.cell] < levels[link.receiver] {
                levels[link.cell] = levels[link.receiver];
            }
        }
        filled
    }

    /// Cuts the cells of `is_member` into lines that run downstream, each of two cells or more.
    ///
    /// A line starts at a source, at a confluence and wherever `breaks(above, cell)` says. It ends
    /// on the first cell that is not its own.
    pub(crate) fn lines(
        &self,
        is_member: &[bool],
        breaks: impl Fn(usize, usize) -> bool,
    ) -> Vec<Vec<u32>> {
        let starts_line = |cell: usize| {
            let mut above = self.donors(cell).filter(|&donor| is_member[donor]);
            match (above.next(), above.next()) {
                (Some(only), None) => breaks(only, cell),
                _ => true,
            }
        };
        let line_from = |start: usize| {
            let goes_on = |cell: usize| cell == start || (is_member[cell] && !starts_line(cell));
            let below = |&cell: &usize| self.receiver(cell).filter(|_| goes_on(cell));
            let cells = std::iter::successors(Some(start), below);
            cells.map(|cell| cell as u32).collect::<Vec<_>>()
        };
        (0..is_member.len())
            .filter(|&cell| is_member[cell] && self.receiver(cell).is_some() && starts_line(cell))
            .map(line_from)
            .collect()
    }

    /// Lists the cells that have a receiver, each after its receiver.
    ///
    /// Walking down from each cell in storage order, and not up from the outlets, keeps
    /// neighbours in the list near each other in memory.
    fn downstream_first(&self) -> Vec<u32> {
        let mut waiting = self.directions.clone();
        let mut order = Vec::with_capacity(waiting.iter().filter(|&&way| way < OUTLET).count());
        for start in 0..waiting.len() {
            let path_start = order.len();
            let mut cell = start;
            while waiting[cell] < OUTLET {
                order.push(cell as u32);
                let direction = std::mem::replace(&mut waiting[cell], OUTLET);
                cell = cell.wrapping_add_signed(self.offsets[usize::from(direction)]);
            }
            order[path_start..].reverse();
        }
        order
    }
}

/// How much a cell favours each way down. Without it, rivers on even slopes follow the grid.
#[inline(always)]
pub(crate) fn favour(seed: Seed, cell: u64) -> [f32; 8] {
    /// The most that a slope is marked down by.
    const JITTER: f32 = 0.45;
    /// Makes diagonal steps as common as the others.
    const DIAGONAL: f32 = 1.05;
    let bytes = seed.index(cell).bits().to_le_bytes();
    let mut weights = [0.0; 8];
    for way in 0..8 {
        weights[way] = [1.0, DIAGONAL][way % 2] * (1.0 - JITTER * f32::from(bytes[way]) / 256.0);
    }
    weights
}

/// The direction of steepest descent from each cell, or `OUTLET`, or `PIT`.
fn descend(
    heights: &Grid2<f32>,
    sea: Option<&Grid2<bool>>,
    spacing: Spacing,
    weights: impl Fn(usize) -> [f32; 8] + Sync,
) -> Vec<u8> {
    let [width, rows] = heights.size().map(|side| side as usize);
    let per_metre = spacing.distances().map(f32::recip);
    let mut directions = vec![OUTLET; width * rows];
    if width < 3 {
        return directions;
    }
    par_runs(&mut directions, width, &|y, out| {
        if y == 0 || y == rows - 1 {
            return;
        }
        let row = |y: usize| &heights.cells()[y * width..][..width];
        let (north, here, south) = (row(y - 1), row(y), row(y + 1));
        // No branches, so that the compiler can take several cells at once.
        for x in 1..width - 1 {
            let around = around([north, here, south], [x - 1, x, x + 1]);
            out[x] = steepest(here[x], around, per_metre, weights(y * width + x));
        }
        for x in [0, width - 1].into_iter().filter(|_| spacing.wraps()) {
            let columns = [width - 1, 0, 1].map(|step| (x + step) % width);
            let around = around([north, here, south], columns);
            let way = steepest(here[x], around, per_metre, weights(y * width + x));
            out[x] = from_column(way, x, width);
        }
        if let Some(sea) = sea {
            for (direction, &is_sea) in out.iter_mut().zip(&sea.cells()[y * width..]) {
                *direction = if is_sea { OUTLET } else { *direction };
            }
        }
    });
    directions
}

/// The heights in the order of [`STEPS`], from three rows and three columns.
#[inline(always)]
fn around([north, here, south]: [&[f32]; 3], [west, x, east]: [usize; 3]) -> [f32; 8] {
    [
        here[east],
        south[east],
        south[x],
        south[west],
        here[west],
        north[west],
        north[x],
        north[east],
    ]
}

#[inline(always)]
fn steepest(height: f32, around: [f32; 8], per_metre: [f32; 8], weights: [f32; 8]) -> u8 {
    let (mut best, mut steepest, mut lacks_data) = (u32::from(PIT), 0.0, false);
    for direction in 0..8 {
        let slope = (height - around[direction]) * per_metre[direction];
        let slope = slope * weights[direction];
        lacks_data |= slope.is_nan();
        let is_steeper = slope > steepest;
        best = if is_steeper { direction as u32 } else { best };
        steepest = if is_steeper { slope } else { steepest };
    }
    if lacks_data { OUTLET } else { best as u8 }
}

/// The direction `way`, marked if it leads from `column` across the seam.
fn from_column(way: u8, column: usize, width: usize) -> u8 {
    match STEPS.get(usize::from(way)) {
        Some(&[east, _]) if column.wrapping_add_signed(east as isize) >= width => way + ACROSS,
        _ => way,
    }
}

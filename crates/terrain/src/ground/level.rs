//! The ground at one size of cell, as it comes from the level before.

use seastack_grid::Grid2;
use seastack_procgen::{Noise, Seed, smoothstep};

use super::raster::{Nearest, headroom, noise_grid, slopes, update};
use super::source::{DRY, Source, VALLEY_CELLS};
use super::spline::{centres_on, resize, sample_smoothly};
use crate::cells::{Spacing, is_on_edge, par_cells, position};
use crate::field::{blur, lerp, resample};
use crate::flow::{Flow, favour};

/// Metres by which dry land stays above the water beside it.
const FREEBOARD: f32 = 0.01;
/// The metres that may be cut for each metre from a lake, which leaves it a rim and not a wall.
const RIM_SLOPE: f32 = 0.3;

pub(super) struct Level<'a> {
    pub source: &'a Source<'a>,
    pub size: [u32; 2],
    pub spacing: Spacing,
    /// The mean side of a cell in metres.
    pub side: f32,
    pub heights: Grid2<f32>,
    /// Metres of loose ground at the top of the heights.
    pub sediment: Grid2<f32>,
    /// Cells under standing water or without data. Streams end there, and they are not eroded.
    pub outlets: Grid2<bool>,
    /// The share of a change that each cell takes, if some ground is protected.
    pub freedom: Option<Grid2<f32>>,
    /// The share of each cell that is road, if there are roads.
    pub road: Option<Grid2<f32>>,
    /// The height of the water in the rivers that were given, or `DRY`.
    pub rivers: Option<Grid2<f32>>,
    /// The lowest that the ground round the lakes may be cut, if there are any.
    rims: Option<Grid2<f32>>,
    /// What the relief that this level adds is multiplied by.
    vigour: Grid2<f32>,
    hardness: Option<Grid2<f32>>,
    seed: Seed,
    on_source: Nearest,
    /// Cells times the passes made over them.
    pub updates: u64,
}

impl<'a> Level<'a> {
    pub fn new(source: &'a Source<'a>, size: [u32; 2], coarser: Option<Self>) -> Self {
        let settings = source.settings;
        let spacing = source.spacing.resized(source.heights.size(), size);
        let side = spacing.mean_side();
        let octave = (4.0 * libm::log2(side)).round() as i64;
        let mut level = Self {
            source,
            size,
            spacing,
            side: side as f32,
            heights: resize(&source.heights, size),
            sediment: (settings.loose.as_ref())
                .map_or_else(|| Grid2::filled(size, 0.0), |loose| resample(loose, size)),
            outlets: Grid2::filled(size, false),
            freedom: settings.protected.as_ref().map(|mask| freedom(mask, size)),
            road: None,
            rivers: None,
            rims: None,
            vigour: Grid2::filled([0; 2], 0.0),
            hardness: settings.hardness.as_ref().map(|mask| resize(mask, size)),
            seed: settings.seed.child("ground").index(octave as u64),
            on_source: Nearest::new(size, source.heights.size()),
            updates: 0,
        };
        let refines = level.refines();
        level.vigour = resize(&source.vigour[usize::from(refines)], size);
        // A map that is not refined has no finer levels to be eroded on, however rough it is.
        let is_refined = source
            .sizes
            .last()
            .is_some_and(|last| last[0] > source.heights.size()[0]);
        update(&mut level.vigour, |_, vigour| {
            vigour.max(f32::from(!is_refined))
        });
        let given = level.heights.clone();
        level.rims = source.from_lakes.as_ref().map(|metres| {
            let mut rims = resample(metres, size);
            update(&mut rims, |cell, metres| {
                given.cells()[cell] - RIM_SLOPE * metres
            });
            rims
        });
        if let Some(coarser) = coarser {
            level.inherit(coarser);
        }
        level.return_to_anchor();
        // Where the input has cells of this size, it says where the shore is.
        let shore = if refines { &level.heights } else { &given };
        level.outlets = par_cells(size, |cell| {
            shore.cells()[cell] <= level.standing_water(cell) || level.is_void(cell)
        });
        update(&mut level.heights, |cell, height| {
            if level.outlets.cells()[cell] && !refines {
                return given.cells()[cell];
            }
            let free = level
                .freedom
                .as_ref()
                .map_or(1.0, |free| free.cells()[cell]);
            lerp(given.cells()[cell], height, free)
        });
        level
    }

    /// Whether its cells are smaller than the input's.
    fn refines(&self) -> bool {
        self.size[0] > self.source.heights.size()[0]
    }

    pub fn is_last(&self) -> bool {
        self.source.sizes.last() == Some(&self.size)
    }

    /// Takes over the work of the level before, bent a little so that no line follows the grid.
    fn inherit(&mut self, mut coarser: Self) {
        /// The greatest bend in cells of the coarser level, and its wavelength in this level's.
        const BEND: f32 = 0.55;
        const WAVELENGTH: f64 = 9.0;
        /// The share of that on the smoothest ground.
        const LEAST_BEND: f32 = 0.3;
        let (size, from, refines) = (self.size, coarser.size, self.refines());
        if !refines {
            let given = resize(&self.source.heights, from);
            update(&mut coarser.heights, |cell, height| {
                height - given.cells()[cell]
            });
        }
        let bend = ["east", "south"].map(|name| self.noise(name, WAVELENGTH, 1));
        let reach = BEND * lerp(0.4, 1.0, self.dissection());
        let [columns, rows] = centres_on(size, from);
        update(&mut self.heights, |cell, given| {
            let [x, y] = position(size, cell);
            // A bend roughens a slope, so smooth ground gets little.
            let reach = reach * self.vigour.cells()[cell].clamp(LEAST_BEND, 1.0);
            let bent = [
                columns[x as usize] + f64::from(reach * bend[0].cells()[cell]),
                rows[y as usize] + f64::from(reach * bend[1].cells()[cell]),
            ];
            sample_smoothly(&coarser.heights, bent) + if refines { 0.0 } else { given }
        });
        self.sediment = resample(&coarser.sediment, size);
        drop((coarser, bend));
        if refines {
            self.creep();
        }
    }

    /// Smooths the soil, and leaves the rock.
    fn creep(&mut self) {
        let steepness = blur(&slopes(&self.heights, self.spacing), 1.0);
        let (crept, creep, size) = (blur(&self.heights, 0.7), 1.0 - self.dissection(), self.size);
        update(&mut self.heights, |cell, height| {
            let is_inner = !is_on_edge(size, cell);
            let share = creep * smoothstep(0.9, 0.5, steepness.cells()[cell]) * f32::from(is_inner);
            lerp(height, crept.cells()[cell], share)
        });
    }

    fn return_to_anchor(&mut self) {
        let anchor = &self.source.anchor;
        let mut lost = resize(&self.heights, anchor.size());
        update(&mut lost, |cell, mean| anchor.cells()[cell] - mean);
        let lost = resize(&blur(&lost, 0.7), self.size);
        // A plateau gets no lip for the gullies in its edge.
        let headroom = headroom(&self.heights);
        update(&mut self.heights, |cell, height| {
            height + lost.cells()[cell].min(headroom.cells()[cell])
        });
    }

    /// Noise from −1 to 1 whose longest waves are about `cells` long.
    pub fn noise(&self, name: &str, cells: f64, octaves: u32) -> Grid2<f32> {
        let noise = Noise::simplex(self.seed.child(name)).octaves(octaves);
        let noise = noise.frequency(1.0 / (cells * f64::from(self.side)));
        noise_grid(noise, self.size, self.spacing, self.source.settings.origin)
    }

    /// 1 on a level whose valleys are as far apart as gullies or more, and towards 0 on finer ones.
    pub fn dissection(&self) -> f32 {
        let apart = VALLEY_CELLS * f64::from(self.side) / self.source.settings.gully_spacing;
        smoothstep(0.25, 1.6, apart as f32)
    }

    #[inline]
    pub fn hardness(&self, cell: usize) -> f32 {
        self.hardness
            .as_ref()
            .map_or(0.5, |mask| mask.cells()[cell])
    }

    #[inline]
    pub fn vigour(&self, cell: usize) -> f32 {
        self.vigour.cells()[cell]
    }

    /// The share of a change that the cell takes.
    #[inline]
    pub fn freedom(&self, cell: usize) -> f32 {
        let free = self.freedom.as_ref().map_or(1.0, |free| free.cells()[cell]);
        if self.outlets.cells()[cell] {
            0.0
        } else {
            free
        }
    }

    /// The level of the sea or lake on or beside the cell, or `DRY`.
    #[inline]
    pub fn standing_water(&self, cell: usize) -> f32 {
        self.on_source.of(&self.source.water, cell)
    }

    /// Whether the input has no data at the cell.
    #[inline]
    pub fn is_void(&self, cell: usize) -> bool {
        (self.source.voids.as_ref()).is_some_and(|voids| self.on_source.of(voids, cell))
    }

    /// The lowest that a dry cell may be cut.
    #[inline]
    pub fn floor(&self, cell: usize) -> f32 {
        let rim = self.rims.as_ref().map_or(DRY, |rims| rims.cells()[cell]);
        let shore = match self.standing_water(cell) {
            DRY => self.source.settings.sea_level.map_or(DRY, |sea| {
                let is_above = self.heights.cells()[cell] > sea;
                if is_above { sea + FREEBOARD } else { DRY }
            }),
            level => level + FREEBOARD,
        };
        shore.max(rim)
    }

    /// Moves the ground to `wanted`, as far as each cell is free to go.
    pub fn take(&mut self, mut wanted: Grid2<f32>) {
        update(&mut wanted, |cell, wanted| {
            let (free, height) = (self.freedom(cell), self.heights.cells()[cell]);
            if free > 0.0 {
                lerp(height, wanted.max(self.floor(cell)), free)
            } else {
                height
            }
        });
        self.heights = wanted;
    }

    /// Nothing cuts the edge or slides from it, so in `wanted` it moves as the cell inside it has
    /// in `moved`.
    pub fn follow_at_edges(&self, wanted: &mut Grid2<f32>, moved: &Grid2<f32>) {
        let [columns, rows] = self.size;
        let across = (0..columns).flat_map(|x| [x, (rows - 1) * columns + x]);
        let down = (0..rows).flat_map(|y| [y * columns, (y + 1) * columns - 1]);
        for cell in across.chain(down).map(|cell| cell as usize) {
            let [x, y] = position(self.size, cell);
            let inner = [x.clamp(1, columns - 2), y.clamp(1, rows - 2)];
            let change = (moved[inner] - self.heights[inner]) * self.freedom(cell);
            wanted.cells_mut()[cell] = self.heights.cells()[cell] + change;
        }
    }

    /// The drainage of `heights`, with each cell's own liking for some ways down.
    pub fn wandering_flow(&self, heights: &Grid2<f32>) -> Flow {
        let (seed, sides) = (self.seed.child("ways"), self.spacing.metres());
        let first =
            [0, 1].map(|axis| (self.source.settings.origin[axis] / sides[axis]).round() as i64);
        Flow::weighted(heights, Some(&self.outlets), self.spacing, |cell| {
            let [x, y] = position(self.size, cell).map(i64::from);
            favour(seed, (((first[1] + y) << 32) + first[0] + x) as u64)
        })
    }

    /// The cells that drain through each cell, with those beyond the map.
    pub fn drained(&self, flow: &Flow) -> Grid2<f32> {
        let mut drained = flow.accumulate(|_| 1.0f32);
        let inflows = &self.source.settings.inflows;
        if inflows.is_empty() {
            return drained;
        }
        let mut least = vec![0.0f32; drained.cells().len()];
        for &(place, area) in inflows {
            let cell = [0, 1]
                .map(|axis| (place[axis] / self.spacing.metres()[axis]).floor() as i64 as u32);
            if let Some(cell) = drained.cell_index(cell) {
                least[cell] = least[cell].max(area / self.spacing.area() as f32);
            }
        }
        // Neighbouring inflows may be one river, so only the greatest is carried on.
        for link in flow.links().rev() {
            least[link.receiver] = least[link.receiver].max(least[link.cell]);
        }
        update(&mut drained, |cell, count| count + least[cell]);
        drained
    }

    pub fn count_passes(&mut self, passes: u32) {
        self.updates += u64::from(passes) * self.heights.cells().len() as u64;
    }
}

/// 0 on protected ground, and rising to 1 over a few cells so that no step is left at its edge.
fn freedom(protected: &Grid2<f32>, size: [u32; 2]) -> Grid2<f32> {
    /// A cell that is protected by this share or more does not move at all.
    const WHOLLY: f32 = 0.999;
    let mut held = resample(protected, size);
    if size[0] < protected.size()[0] {
        let means = resize(protected, size);
        update(&mut held, |cell, held| held.max(means.cells()[cell]));
    }
    update(&mut held, |_, held| if held < WHOLLY { held } else { 1.0 });
    let near = blur(&held.map(|&held| f32::from(held > 0.9)), 2.0);
    par_cells(size, |cell| {
        (1.0 - held.cells()[cell]).clamp(0.0, smoothstep(0.5, 0.0, near.cells()[cell]))
    })
}

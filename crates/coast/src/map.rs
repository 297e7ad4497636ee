//! A number for each whole metre of the coast's square.

use std::ops::{Index, IndexMut};

use rayon::prelude::*;
use seastack_grid::Grid2;
use seastack_mesh::glam::{DVec2, DVec3, FloatExt, dvec2};
use seastack_procgen::{Noise, Seed, Stream};
use seastack_terrain::par_grid;

/// A corner of the metre grid: its column from the west, and its row from the south.
pub(crate) type Node = [u32; 2];

/// Metres by which arithmetic may miss a whole number.
pub(crate) const ROUNDING: f64 = 1e-7;

/// The nodes of `cell`, anticlockwise from the south-west.
pub(crate) fn corners([x, y]: Node) -> [Node; 4] {
    [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]]
}

/// The square, whose middle is within half a metre of the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Square {
    /// Metres along a side.
    pub side: u32,
}

impl Square {
    pub fn metres(self) -> f64 {
        self.side.into()
    }

    /// The x of its west side, and the y of its south side.
    pub fn low(self) -> f64 {
        -f64::from(self.side / 2)
    }

    pub fn place(self, node: Node) -> DVec2 {
        DVec2::from(node.map(f64::from)) + self.low()
    }

    /// The node that is nearest to `at`.
    pub fn node(self, at: DVec2) -> Node {
        let node = (at - self.low() + 0.5).as_uvec2();
        node.to_array().map(|index| index.min(self.side))
    }

    /// The cell that `at` lies in, by its south-west node.
    pub fn cell(self, at: DVec2) -> Node {
        let node = (at - self.low()).as_uvec2();
        node.to_array().map(|index| index.min(self.side - 1))
    }

    /// Metres from `at` to the nearest side, which are negative outside.
    pub fn within(self, at: DVec2) -> f64 {
        let from_low = at - self.low();
        from_low.min(self.metres() - from_low).min_element()
    }

    /// `value` at each node.
    pub fn grid<T: Clone + Default + Send>(self, value: impl Fn(DVec2) -> T + Sync) -> Grid2<T> {
        par_grid([self.side + 1; 2], |node| value(self.place(node)))
    }

    /// Whether all of `cells` that touch `at` are set.
    pub fn is_among(self, cells: &Grid2<bool>, at: DVec2) -> bool {
        let ways = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]];
        (ways.iter()).all(|&way| cells[self.cell(at + ROUNDING * DVec2::from(way))])
    }

    /// What `take` makes of spots about `spacing` metres apart, each on a whole centimetre and with
    /// a stream of its own.
    pub fn scatter<T: Send>(
        self,
        seed: Seed,
        spacing: f64,
        take: impl Fn(DVec2, &mut Stream) -> Option<T> + Sync + Send,
    ) -> Vec<T> {
        let across = (self.metres() / spacing) as u32;
        let spot = |number: u32| {
            let luck = &mut seed.index(number.into()).stream("spot");
            let cell = dvec2((number % across).into(), (number / across).into());
            let at = self.low() + (cell + dvec2(luck.unit(), luck.unit())) * spacing;
            take((100.0 * at).round() / 100.0, luck)
        };
        (0..across * across)
            .into_par_iter()
            .filter_map(spot)
            .collect()
    }

    pub fn map(self, value: impl Fn(DVec2) -> f64 + Sync) -> Map {
        Map::from(self.grid(|at| value(at) as f32))
    }
}

/// Its rows run from south to north.
#[derive(Clone, Debug)]
pub(crate) struct Map {
    pub grid: Grid2<f32>,
    pub square: Square,
}

impl From<Grid2<f32>> for Map {
    fn from(grid: Grid2<f32>) -> Self {
        let side = grid.size()[0] - 1;
        let square = Square { side };
        Self { grid, square }
    }
}

impl Map {
    /// The blend of the four nodes round `point`. Outside, it is as on the nearest side.
    #[inline]
    pub fn at(&self, point: DVec2) -> f64 {
        let [x, y] = self.square.cell(point);
        let shares = (point - self.square.place([x, y])).clamp(DVec2::ZERO, DVec2::ONE);
        let row = self.square.side as usize + 1;
        let cells = &self.grid.cells()[y as usize * row + x as usize..][..row + 2];
        let along = |at: usize| f64::from(cells[at]).lerp(cells[at + 1].into(), shares.x);
        along(0).lerp(along(row), shares.y)
    }

    /// `node`, at the height that this gives it.
    pub fn point(&self, node: Node) -> DVec3 {
        self.square.place(node).extend(self[node].into())
    }

    /// The rise over a metre to the east, and to the north.
    pub fn slope(&self, point: DVec2) -> DVec2 {
        let rise = |step: DVec2| self.at(point + 0.5 * step) - self.at(point - 0.5 * step);
        dvec2(rise(DVec2::X), rise(DVec2::Y))
    }

    /// The metres of the line from `eye` to `target` that ground of these heights hides. The last
    /// fifth is the thing that is looked at.
    pub fn hides(&self, eye: DVec3, target: DVec3) -> usize {
        const STEP: usize = 2;
        let metres = eye.distance(target);
        let steps = (2..(0.8 * metres) as u32).step_by(STEP);
        let between = steps.map(|step| eye.lerp(target, f64::from(step) / metres));
        STEP * (between.filter(|at| at.z < self.at(at.truncate()) + 0.5)).count()
    }

    pub fn blurred(&self, metres: f64) -> Self {
        seastack_terrain::blur(&self.grid, metres as f32).into()
    }

    /// A map of `edit` of each node's place and value.
    pub fn edited(&self, edit: impl Fn(DVec2, f64) -> f64 + Sync) -> Self {
        (self.square).map(|at| edit(at, self[self.square.node(at)].into()))
    }
}

impl Index<Node> for Map {
    type Output = f32;

    fn index(&self, node: Node) -> &f32 {
        &self.grid[node]
    }
}

impl IndexMut<Node> for Map {
    fn index_mut(&mut self, node: Node) -> &mut f32 {
        &mut self.grid[node]
    }
}

/// `grid` with its rows in the other order, as rasters and pictures have them.
pub(crate) fn flipped<T: Copy>(grid: &Grid2<T>) -> Grid2<T> {
    Grid2::from_fn(grid.size(), |[x, y]| grid[[x, grid.size()[1] - 1 - y]])
}

/// Noise whose largest patches are about `metres` across. It seldom passes ±0.5.
pub(crate) fn patches(
    seed: Seed,
    name: &str,
    metres: f64,
    octaves: u32,
) -> impl Fn(DVec2) -> f64 + Sync + use<> {
    let noise = Noise::gradient(seed.child(name)).frequency(metres.recip());
    let noise = noise.octaves(octaves);
    // Gradient noise is 0 at the origin, whatever its seed.
    move |at| noise.at((at + dvec2(0.37, 0.61) * metres).into()).into()
}

/// The less of two, with the corner between them rounded over `radius`.
#[inline]
pub(crate) fn soft_min(a: f64, b: f64, radius: f64) -> f64 {
    let near = (radius - (a - b).abs()).max(0.0);
    a.min(b) - near * near / (4.0 * radius)
}

#[inline]
pub(crate) fn soft_max(a: f64, b: f64, radius: f64) -> f64 {
    -soft_min(-a, -b, radius)
}

/// The unit vector `radians` anticlockwise from east.
pub(crate) fn heading(radians: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(radians);
    dvec2(cos, sin)
}

//! An endless plane of points, a chunk at a time.
//!
//! The points round each corner depend on that corner alone, and those along each border on its
//! two corners. They leave no room near the border, so each chunk can then fill its inside without
//! looking at the next. Corners and borders are cut from larger samples: points crowd against the
//! edge of a sample, and that would show as a grid.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::darts::Darts;
use super::{Field, Poisson, require_length};
use crate::error::{require, require_room};
use crate::{Error, Seed};

// All in the widest spacing.

/// A border's points reach this far to each side. They then cover a band more than one spacing
/// wide, which keeps the insides of two chunks apart.
const BORDER_REACH: f64 = 1.6;
/// A corner's points reach this far. They then keep the points of its four borders apart.
const CORNER_REACH: f64 = 3.5;
/// The crowded rim that is sampled and thrown away.
const RIM: f64 = 2.0;
/// Keeps the points of two corners apart.
const MIN_SIDE: f64 = 2.0 * CORNER_REACH + 1.0;

/// The side of a [`PoissonPlane`]'s own chunks.
const TILE: f64 = 32.0;
/// A mask with thin parts can leave gaps in a border or a corner. So the inside of a tile keeps
/// this far from its sides, and a border this far from its ends. A corner covers that in any case.
const INSETS: [f64; 2] = [0.55, CORNER_REACH - 1.05];

/// The most tiles along an axis from the origin, and in one call.
const FARTHEST_TILE: f64 = 1e9;
const MAX_TILES: u64 = 1 << 16;

type Point = [f64; 2];

/// The points of one square chunk of an endless [`poisson_disk`](crate::poisson_disk) sample.
///
/// Chunk `[i, j]` runs from `[i, j] × side` up to `[i + 1, j + 1] × side`, and its points are in
/// the plane's coordinates. Chunks made in any order, or on different machines, keep the spacing
/// across their borders and leave no gap there. `side` must be at least 8 spacings.
///
/// ```
/// use seastack_procgen::{Seed, poisson_chunk};
///
/// let trees = poisson_chunk(Seed::new(7), [-1, 3], 64.0, 4.0)?;
/// assert!(trees.iter().all(|[x, y]| (-64.0..0.0).contains(x) && (192.0..256.0).contains(y)));
/// # Ok::<(), seastack_procgen::Error>(())
/// ```
pub fn poisson_chunk(
    seed: Seed,
    chunk: [i32; 2],
    side: f64,
    spacing: f64,
) -> Result<Vec<Point>, Error> {
    require_length("spacing", spacing)?;
    require_length("side", side)?;
    require(
        side >= MIN_SIDE * spacing,
        "side",
        side,
        "at least 8 times the spacing",
    )?;
    let plane = Tiling {
        rules: &PoissonPlane::new(spacing),
        seed,
        side,
        insets: [0.0; 2],
    };
    plane.tile(chunk.map(i64::from))
}

/// An endless [`Poisson`] sample, of which any box can be had alone.
///
/// The points do not depend on the boxes that are asked for, so chunks may have any size, and
/// differ in size. A call costs at least as much as a square of 32 of the widest spacing.
///
/// ```
/// use seastack_procgen::{Noise, PoissonPlane, Seed};
///
/// let soil = Noise::simplex(Seed::new(1)).frequency(0.01);
/// let wood = PoissonPlane::new(2.0)
///     .varying(6.0, |point| 4.0 - 2.0 * f64::from(soil.at(point)))
///     .mask(|[x, _]| x.abs() > 3.0);
/// let chunk = wood.points_in(Seed::new(7), [0.0, 0.0], [16.0, 16.0])?;
/// let region = wood.points_in(Seed::new(7), [-50.0, -50.0], [50.0, 50.0])?;
/// assert!(!chunk.is_empty() && chunk.iter().all(|tree| region.contains(tree)));
/// # Ok::<(), seastack_procgen::Error>(())
/// ```
#[must_use]
pub struct PoissonPlane<'a> {
    spacing: f64,
    widest: f64,
    varying: Option<Field<'a, f64, 2>>,
    mask: Option<Field<'a, bool, 2>>,
}

impl<'a> PoissonPlane<'a> {
    /// Fills the whole plane at `spacing`.
    pub fn new(spacing: f64) -> Self {
        Self {
            spacing,
            widest: spacing,
            varying: None,
            mask: None,
        }
    }

    /// As [`Poisson::varying`]. A spacing over `widest` counts as that.
    pub fn varying(mut self, widest: f64, spacing: impl Fn(Point) -> f64 + 'a) -> Self {
        self.widest = widest;
        self.varying = Some(Box::new(move |point| match spacing(point) {
            wide if wide > widest => widest,
            own => own,
        }));
        self
    }

    /// As [`Poisson::mask`].
    pub fn mask(mut self, allowed: impl Fn(Point) -> bool + 'a) -> Self {
        self.mask = Some(Box::new(allowed));
        self
    }

    /// The points for `seed` from `low` up to, but not at, `high`.
    pub fn points_in(&self, seed: Seed, low: Point, high: Point) -> Result<Vec<Point>, Error> {
        require_length("spacing", self.spacing)?;
        require_length("widest", self.widest)?;
        require(
            self.widest >= self.spacing,
            "widest",
            self.widest,
            "no less than the spacing",
        )?;
        let side = TILE * self.widest;
        for axis in 0..2 {
            for (name, end) in [("low", low[axis]), ("high", high[axis])] {
                let is_near = end.abs() <= FARTHEST_TILE * side;
                require(is_near, name, end, "within 3e10 spacings of the origin")?;
            }
            require(
                low[axis] <= high[axis],
                "high",
                high[axis],
                "no less than low",
            )?;
        }
        let tiling = Tiling {
            rules: self,
            seed: seed.child("poisson plane"),
            side,
            insets: INSETS.map(|inset| inset * self.widest),
        };
        // A quotient may round across the side of a tile.
        let [xs, ys] = [0, 1].map(|axis| {
            let [first, last] = [low, high].map(|end| libm::floor(end[axis] / side) as i64);
            let is_before = first as f64 * side > low[axis];
            let is_past = (last + 1) as f64 * side < high[axis];
            let is_reached = (last as f64 * side) < high[axis];
            first - i64::from(is_before)..last + i64::from(is_reached) + i64::from(is_past)
        });
        let tiles = (xs.end - xs.start) as f64 * (ys.end - ys.start) as f64;
        require_room(tiles, MAX_TILES, "ask for a smaller box")?;
        let mut points = Vec::new();
        for tile in ys.flat_map(|y| xs.clone().map(move |x| [x, y])) {
            let all = tiling.tile(tile)?.into_iter();
            points.extend(all.filter(|&point| is_within(point, [low, high])));
        }
        Ok(points)
    }
}

fn is_within(point: Point, [low, high]: [Point; 2]) -> bool {
    (0..2).all(|axis| (low[axis]..high[axis]).contains(&point[axis]))
}

struct Tiling<'a> {
    rules: &'a PoissonPlane<'a>,
    seed: Seed,
    side: f64,
    /// [`INSETS`], as lengths.
    insets: [f64; 2],
}

impl Tiling<'_> {
    fn tile(&self, [x, y]: [i64; 2]) -> Result<Vec<Point>, Error> {
        let nodes = [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]];
        let tile @ [low, high] = self.grown([nodes[0], nodes[3]], [0.0; 2]);
        // Refuses a chunk that is too large before any of its borders is made.
        super::discs::cell_counts(low, high, self.rules.spacing)?;

        let mut corners = Vec::new();
        for node in nodes {
            corners.push(self.part("corner", [node, node], [CORNER_REACH; 2], &[])?);
        }
        let mut points = corners.concat();
        let (along_x, along_y) = ([0.0, BORDER_REACH], [BORDER_REACH, 0.0]);
        for (name, from, to, reach) in [
            ("row", 0, 1, along_x),
            ("row", 2, 3, along_x),
            ("column", 0, 2, along_y),
            ("column", 1, 3, along_y),
        ] {
            let ends = [&corners[from][..], &corners[to]].concat();
            points.extend(self.part(name, [nodes[from], nodes[to]], reach, &ends)?);
        }
        let inside = self.grown([nodes[0], nodes[3]], [-self.insets[0]; 2]);
        points.extend(self.fill("inside", nodes[0], inside, &points)?);
        points.retain(|&point| is_within(point, tile));
        Ok(points)
    }

    /// The box between two nodes, with a `margin` along each axis.
    fn grown(&self, [from, to]: [[i64; 2]; 2], margin: [f64; 2]) -> [Point; 2] {
        [(from, -1.0), (to, 1.0)].map(|(node, outward)| {
            core::array::from_fn(|axis| node[axis] as f64 * self.side + margin[axis] * outward)
        })
    }

    /// The points within `reach` spacings of the box between two nodes.
    fn part(
        &self,
        name: &str,
        nodes: [[i64; 2]; 2],
        reach: [f64; 2],
        earlier: &[Point],
    ) -> Result<Vec<Point>, Error> {
        let [kept, with_rim] = [0.0, RIM].map(|rim| {
            let margin = reach.map(|reach| match reach > 0.0 {
                true => (reach + rim) * self.rules.widest,
                false => -self.insets[1],
            });
            self.grown(nodes, margin)
        });
        let mut points = self.fill(name, nodes[0], with_rim, earlier)?;
        points.retain(|&point| is_within(point, kept));
        Ok(points)
    }

    fn fill(
        &self,
        name: &str,
        [x, y]: [i64; 2],
        [low, high]: [Point; 2],
        earlier: &[Point],
    ) -> Result<Vec<Point>, Error> {
        let plan = Poisson {
            low,
            high,
            spacing: self.rules.spacing,
            varying: (self.rules.varying.as_deref()).map(|field| Box::new(field) as _),
            mask: self.rules.mask.as_deref().map(|field| Box::new(field) as _),
        };
        let seed = self.seed.child("poisson chunk");
        Darts::throw_all(
            &plan,
            seed.index(x as u64).index(y as u64).stream(name),
            earlier,
        )
    }
}

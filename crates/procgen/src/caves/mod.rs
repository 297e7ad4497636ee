//! Caves grown by a cellular automaton.

mod automaton;

use seastack_grid::{Grid, Touch};

use crate::error::{checked_cells, require};
use crate::territory::{Claim, is_interior, spanning_tree, spread};
use crate::{Error, Seed};
use automaton::Rock;

/// Caves in 2D or 3D, as a grid in which `true` is floor. The outermost cells are always wall.
///
/// A share `fill` of the cells starts as wall. At each of `steps`, a cell becomes what most of
/// the 9 or 27 cells round it are, itself included. Sealed pockets stay: see [`Caves`].
///
/// ```
/// use seastack_procgen::{Seed, cellular_caves};
///
/// let floor = cellular_caves(Seed::new(7), [60, 30], 0.45, 4)?;
/// print!("{}", floor.to_text(|&open| if open { '.' } else { '#' }));
/// # Ok::<(), seastack_procgen::Error>(())
/// ```
pub fn cellular_caves<const D: usize>(
    seed: Seed,
    size: [u32; D],
    fill: f64,
    steps: u32,
) -> Result<Grid<bool, D>, Error> {
    Caves::new(size, fill, steps).generate(seed)
}

/// What to do with floor that cannot be reached from the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Pockets {
    /// Leave it.
    Keep,
    /// Turn all but the largest cave into wall.
    Fill,
    /// Dig the shortest tunnels that join all caves.
    Join,
}

/// [`cellular_caves`] with a choice of what happens to sealed pockets.
///
/// ```
/// use seastack_procgen::grid::Touch;
/// use seastack_procgen::{Caves, Pockets, Seed};
///
/// let floor = Caves::new([80, 40], 0.52, 4).pockets(Pockets::Join).generate(Seed::new(7))?;
/// assert_eq!(floor.regions(Touch::Faces, |&open| open).sizes().len(), 1);
/// # Ok::<(), seastack_procgen::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(
    feature = "serde",
    serde(bound(
        serialize = "[u32; D]: serde::Serialize",
        deserialize = "[u32; D]: serde::Deserialize<'de>"
    ))
)]
pub struct Caves<const D: usize> {
    size: [u32; D],
    fill: f64,
    steps: u32,
    pockets: Pockets,
}

impl<const D: usize> Caves<D> {
    /// Takes the arguments of [`cellular_caves`]. A `fill` near 0.5 gives winding caves.
    pub fn new(size: [u32; D], fill: f64, steps: u32) -> Self {
        const { assert!(D == 2 || D == 3, "caves have 2 or 3 dimensions") };
        Self {
            size,
            fill,
            steps,
            pockets: Pockets::Keep,
        }
    }

    /// With [`Pockets::Fill`] or [`Pockets::Join`], all floor is reachable with no diagonal step.
    pub fn pockets(mut self, pockets: Pockets) -> Self {
        self.pockets = pockets;
        self
    }

    /// The caves for `seed`.
    pub fn generate(&self, seed: Seed) -> Result<Grid<bool, D>, Error> {
        require(
            (0.0..=1.0).contains(&self.fill),
            "fill",
            self.fill,
            "a share from 0 to 1",
        )?;
        checked_cells(&self.size)?;
        if self.size.iter().any(|&side| side < 3) {
            return Ok(Grid::filled(self.size, false));
        }
        let mut rock = Rock::random(self.size, self.fill, seed.stream("caves"));
        rock.smooth(self.steps);
        let mut floor = rock.floor();
        match self.pockets {
            Pockets::Keep => {}
            Pockets::Fill => {
                let caves = floor.regions(Touch::Faces, |&open| open);
                let largest = caves.largest();
                floor = caves
                    .labels()
                    .map(|&cave| cave.is_some() && cave == largest);
            }
            Pockets::Join => join(&mut floor),
        }
        Ok(floor)
    }
}

fn join<const D: usize>(floor: &mut Grid<bool, D>) {
    let size = floor.size();
    let caves = floor.regions(Touch::Faces, |&open| open);
    let mut claims = caves
        .labels()
        .map(|cave| cave.map(|part| Claim { part, steps: 0 }));
    let meetings = spread(&mut claims, |cell| is_interior(cell, size));
    let (tunnels, _) = spanning_tree(caves.sizes().len(), meetings);

    // From each meeting, dig back down both territories. A tunnel one cell wide would look sawn.
    for mut cell in tunnels.iter().flat_map(|tunnel| tunnel.cells) {
        while let Some(claim) = claims[cell].filter(|claim| claim.steps > 0) {
            floor[cell] = true;
            let nearer = Some(Claim {
                steps: claim.steps - 1,
                ..claim
            });
            for next in floor.neighbours(cell, Touch::Faces) {
                floor[next] |= is_interior(next, size);
                if claims[next] == nearer {
                    cell = next;
                }
            }
        }
    }
}

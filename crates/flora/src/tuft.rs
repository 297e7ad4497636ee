//! Clumps of grass and of flowers.

use std::f64::consts::TAU;

use seastack_mesh::glam::{DVec2, DVec3, Vec3};
use seastack_mesh::{Material, Mesh, Model, Part};
use seastack_procgen::Seed;

use crate::card::{BLADES, Card, Cell};
use crate::error::FloraError;
use crate::materials::sheet;
use crate::paint::blades;
use crate::raster::bearing;

const CARDS: u32 = 12;
/// Metres from the middle within which the cards stand, and that they start under the ground.
const RADIUS: f64 = 0.42;
const ROOT_DEPTH: f64 = 0.06;
/// The share of its cell that a card leaves out at the top, where an engine's coarse mipmaps have
/// the roots of the cell above.
const HEADROOM: f32 = 0.06;

/// A clump of small plants, about a metre across and knee high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tuft {
    /// Meadow grass, some of it in seed.
    Grass,
    /// Daisies, buttercups, poppies or cornflowers, as the seed picks.
    Flowers,
}

impl Tuft {
    /// What files call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Grass => "grass",
            Self::Flowers => "flowers",
        }
    }

    /// The material that all such tufts share, on a sheet of `side` texels, 256 to 4096.
    pub fn material(self, side: u32) -> Result<Material, FloraError> {
        let mut sheet = sheet(side)?;
        blades::draw(&mut sheet, self == Self::Flowers);
        Ok(sheet.material(self.name()))
    }

    /// One tuft of 48 triangles, in its [`material`](Self::material).
    pub fn model(self, seed: Seed, material: &Material) -> Model {
        let (mut stream, mut mesh) = (seed.stream(self.name()), Mesh::default());
        let cells = BLADES[0] * BLADES[1];
        let flower = stream.below(cells);
        for index in 0..CARDS {
            let out = bearing(TAU * (f64::from(index) + stream.unit()) * 0.382);
            let spot = out * RADIUS * (f64::from(index + 1) / f64::from(CARDS)).sqrt();
            // It leans the way that it faces, so its bottom edge stays level.
            let out = (out + DVec2::from(stream.in_circle()).extend(0.0) * 0.9).normalize();
            let cell = match self {
                Self::Grass => stream.below(cells),
                Self::Flowers => flower,
            };
            let heading = DVec3::Z + out * stream.range(0.05..0.4);
            let length = stream.range(0.42..0.68);
            let base = spot.with_z(-ROOT_DEPTH);
            let mut cell = Cell::of(cell, BLADES);
            cell.corner.y += HEADROOM * cell.size.y;
            cell.size.y *= 1.0 - HEADROOM;
            let mut card = Card::new(base, heading, -out, length, cell);
            card.pull = out * stream.range(0.2..0.7);
            // An engine turns the normal over for the back of a card, so it cannot point far up.
            card.outward = DVec3::Z * 0.15;
            card.tint = Vec3::new(
                stream.range(0.8..1.0) as f32,
                stream.range(0.9..1.0) as f32,
                0.9,
            );
            card.phase = stream.unit() as f32;
            card.add_to(&mut mesh, [1, 2]);
        }
        let mut model = Model::new();
        model.add(
            Part::new(self.name(), mesh).with_tag("part", self.name()),
            material,
        );
        model
    }
}

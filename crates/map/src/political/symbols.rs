//! The signs for towns and summits, and the compass rose.

use super::brush::{Nib, Patch, Point, circle, heading};
use super::lettering::Hand;
use super::{INK, PAPER, WATER_INK};
use crate::Image;
use crate::relief::Colour;

const RED: Colour = [178.0, 38.0, 34.0];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sign {
    Capital,
    ProvinceSeat,
    Town,
    Peak,
    Pass,
}

impl Sign {
    pub fn radius(self) -> f32 {
        match self {
            Self::Capital => 9.5,
            Self::Peak | Self::Pass => 5.5,
            Self::ProvinceSeat => 5.0,
            Self::Town => 3.2,
        }
    }

    pub fn draw(self, image: &mut Image, at: Point, unit: f32) {
        let radius = self.radius() * unit;
        let mut discs = |discs: &[(f32, Colour)]| {
            for &(share, colour) in discs {
                Patch::disc(at, share * radius).paint(image, colour, 1.0);
            }
        };
        let shape = |points: &[[f32; 2]]| {
            Patch::polygon(
                &points
                    .iter()
                    .map(|&point| at + radius * Point::from(point))
                    .collect::<Vec<_>>(),
            )
        };
        match self {
            Self::Town => discs(&[(1.0, INK), (0.62, PAPER)]),
            Self::ProvinceSeat => discs(&[(1.0, INK), (0.75, PAPER), (0.45, INK)]),
            Self::Capital => {
                discs(&[(1.0, INK), (0.85, PAPER)]);
                let point = |step: usize| {
                    ([0.82, 0.33][step % 2] * heading(36.0 * step as f32 - 90.0)).into()
                };
                shape(&std::array::from_fn::<_, 10, _>(point)).paint(image, RED, 1.0);
            }
            Self::Peak => shape(&[[0.0, -0.9], [0.9, 0.7], [-0.9, 0.7]]).paint(image, INK, 0.9),
            Self::Pass => {
                for side in [-1.0, 1.0] {
                    let bow = [
                        [1.0, -0.9],
                        [0.6, -0.3],
                        [0.6, 0.3],
                        [1.0, 0.9],
                        [0.8, 1.0],
                        [0.3, 0.4],
                        [0.3, -0.4],
                        [0.8, -1.0],
                    ];
                    shape(&bow.map(|[x, y]| [side * x, y])).paint(image, INK, 0.9);
                }
            }
        }
    }
}

/// A rose of sixteen points. With its letter it fills a circle of `radius`.
pub(super) fn compass(image: &mut Image, centre: Point, radius: f32) {
    let ticks = (0..64).map(|step| {
        [0.52, 0.56]
            .map(|reach| centre + reach * radius * heading(5.625 * step as f32))
            .to_vec()
    });
    let rings = [0.52, 0.56, 0.585].map(|reach| circle(centre, reach * radius));
    Nib::solid(WATER_INK, 0.8, 0.008).draw(image, radius, ticks.chain(rings));
    for (points, first, reach, waist) in [
        (8, 22.5, 0.4, 0.05),
        (4, 45.0, 0.52, 0.075),
        (4, 0.0, 0.76, 0.095),
    ] {
        for point in 0..points {
            let way = radius * heading(first + 360.0 * point as f32 / points as f32);
            let (tip, [left, right]) = (
                centre + reach * way,
                [-1.0, 1.0].map(|side| centre + waist * (way + side * way.perp())),
            );
            Patch::polygon(&[centre, left, tip, right]).paint(image, WATER_INK, 1.0);
            let middle = (centre + left + tip) / 3.0;
            Patch::polygon(&[centre, left, tip].map(|corner| corner.lerp(middle, 0.16)))
                .paint(image, PAPER, 1.0);
        }
    }
    let north = Hand {
        halo: 0.0,
        ..Hand::new(0.24 * radius, WATER_INK)
    }
    .set("N");
    north.draw(image, &north.level(centre - 0.89 * radius * Point::Y));
}

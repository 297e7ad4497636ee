//! Grass and meadow flowers, from the side.

use std::f32::consts::TAU;

use seastack_mesh::glam::{Vec2, Vec3};
use seastack_procgen::{Seed, Stream};

use super::{Blade, Canvas, arc, between, lanceolate, turned};
use crate::card::{BLADES, Cell};

const ROOT: Vec3 = Vec3::new(0.06, 0.105, 0.02);
const TIP: Vec3 = Vec3::new(0.17, 0.235, 0.045);
const STRAW: Vec3 = Vec3::new(0.36, 0.31, 0.14);

/// A flower: the colours of its petals and its eye, how many petals it has, and their length and
/// half width as shares of the cell.
struct Flower(Vec3, Vec3, u32, [f32; 2]);

/// Daisy, buttercup, poppy and cornflower.
const FLOWERS: [Flower; 4] = [
    Flower(
        Vec3::new(0.88, 0.88, 0.84),
        Vec3::new(0.8, 0.5, 0.02),
        13,
        [0.05, 0.009],
    ),
    Flower(
        Vec3::new(0.88, 0.64, 0.02),
        Vec3::new(0.55, 0.42, 0.02),
        5,
        [0.033, 0.015],
    ),
    Flower(
        Vec3::new(0.72, 0.04, 0.02),
        Vec3::new(0.02, 0.015, 0.02),
        5,
        [0.05, 0.026],
    ),
    Flower(
        Vec3::new(0.2, 0.2, 0.75),
        Vec3::new(0.16, 0.05, 0.35),
        9,
        [0.04, 0.01],
    ),
];

pub(crate) fn draw(canvas: &mut Canvas, has_flowers: bool) {
    for (index, flower) in (0..).zip(&FLOWERS) {
        canvas.cell = Cell::of(index, BLADES);
        let mut stream = Seed::new(index.into()).stream("blades");
        let (blades, stalks) = if has_flowers {
            (36, 8)
        } else {
            (85, 2 * index)
        };
        for _ in 0..blades {
            let length = between(&mut stream, 0.3, if has_flowers { 0.6 } else { 0.85 });
            let dryness = if stream.chance(0.1) {
                0.8
            } else {
                between(&mut stream, 0.0, 0.2)
            };
            let shade = between(&mut stream, 0.75, 1.15);
            let colours = [ROOT, TIP].map(|green| green.lerp(STRAW, dryness) * shade);
            let points = stalk(canvas, length, 1.1, &mut stream);
            canvas.stem(&points, [0.009, 0.0015], colours);
        }
        for _ in 0..stalks {
            let length = between(&mut stream, if has_flowers { 0.5 } else { 0.7 }, 0.83);
            let points = stalk(canvas, length, 0.35, &mut stream);
            let (top, way) = (points[8], (points[8] - points[7]).normalize());
            canvas.stem(&points, [0.004, 0.0025], [ROOT, TIP]);
            if has_flowers {
                flower.draw(canvas, top, &mut stream);
            } else {
                let ear = Blade::stroke(top - way * 0.04, top + way * 0.1, 0.009, STRAW);
                canvas.draw(Blade {
                    outline: lanceolate,
                    ..ear
                });
            }
        }
    }
}

/// A line from the ground that bends away from the middle by up to `curl`, and stays in the cell.
fn stalk(canvas: &Canvas, length: f32, curl: f32, stream: &mut Stream) -> [Vec2; 9] {
    let x = between(stream, -0.33, 0.33);
    let lean = -0.4 * x + between(stream, -0.18, 0.18);
    let bend = curl * (between(stream, -0.8, 0.8) - x);
    let bent = |share: f32| {
        arc(
            Vec2::X * x,
            turned(Vec2::Y, lean * share),
            length,
            bend * share,
        )
    };
    let fits = |points: &[Vec2; 9]| canvas.has_room(points[8], 0.06);
    [1.0, 0.5]
        .map(bent)
        .into_iter()
        .find(fits)
        .unwrap_or_else(|| bent(-0.3))
}

impl Flower {
    fn draw(&self, canvas: &mut Canvas, at: Vec2, stream: &mut Stream) {
        let &Self(colour, eye, petals, [length, half_width]) = self;
        // Each is seen at its own slant.
        let (squash, roll) = (
            Vec2::new(1.0, between(stream, 0.5, 1.0)),
            between(stream, -0.6, 0.6),
        );
        for petal in 0..petals {
            let reach = turned(Vec2::Y, TAU * petal as f32 / petals as f32) * squash * length;
            let shade = between(stream, 0.85, 1.05);
            let petal = Blade::stroke(at, at + turned(reach, roll), half_width, colour * shade);
            canvas.draw(Blade {
                outline: |t| lanceolate(t * t).sqrt(),
                ..petal
            });
        }
        let half = turned(Vec2::X, roll) * 0.28 * length;
        let eye = Blade::stroke(at - half, at + half, 0.28 * length * squash.y, eye);
        canvas.draw(Blade {
            outline: |t| lanceolate(t).sqrt(),
            ..eye
        });
    }
}

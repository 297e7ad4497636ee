//! One octave of noise over 512² or 64³ samples.

use std::hint::black_box;

use fastnoise_lite::{FastNoiseLite, NoiseType};
use noise::NoiseFn;
use noiz::prelude::{SampleableFor, common_noise};
use seastack_procgen::{CellValue, Noise, Seed, Window};
use seastack_procgen::{cellular2, cellular3, noise2, noise3, simplex2, simplex3};
use simdnoise::NoiseBuilder;

use crate::turn::{SAMPLES, take_turn};
use crate::{quick, verdict};

const FREQUENCY: f64 = 0.03;
const SEED: Seed = Seed::new(1);

/// The contenders take turns, so that a busy moment of the machine falls on all of them.
const ROUNDS: usize = 8;

/// A name, and a way to take one turn, which gives the seconds of each fill.
type Contender<'a> = (&'static str, Box<dyn Fn() -> Vec<f64> + 'a>);

fn entry<'a>(name: &'static str, fill: impl Fn(&mut [f32]) + 'a) -> Contender<'a> {
    (name, Box::new(move || take_turn(&fill)))
}

/// `quick-noise` on the workload that `arguments` name.
fn quick_noise(name: &'static str, arguments: String) -> Contender<'static> {
    (name, Box::new(move || quick::take_turn(&arguments)))
}

/// A contender that is called for one point at a time.
fn each<'a, const D: usize>(
    name: &'static str,
    points: &'a [[f64; D]],
    sample: impl Fn([f64; D]) -> f32 + 'a,
) -> Contender<'a> {
    entry(name, move |out| {
        for (out, point) in out.iter_mut().zip(points) {
            *out = sample(black_box(point).map(|x| x * FREQUENCY));
        }
    })
}

/// Prints the time of each contender, and the first one's lead over the best of the peers.
fn race(title: &str, contenders: &[Contender]) {
    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..ROUNDS {
        for ((_, take_turn), times) in contenders.iter().zip(&mut times) {
            times.extend(take_turn());
        }
    }
    // Not the least time: in a virtual machine the CPU clock now and then stands still.
    let lower_quartile = |mut times: Vec<f64>| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 4]
    };
    let best: Vec<f64> = times.into_iter().map(lower_quartile).collect();
    println!("\n{title}, ns a sample");
    for ((name, _), best) in contenders.iter().zip(&best) {
        println!("  {name:<34}{:8.3}", best * 1e9 / SAMPLES as f64);
    }
    let peers = contenders
        .iter()
        .zip(&best)
        .filter(|it| !it.0.0.starts_with("seastack"));
    if let Some(peer) = peers.map(|it| *it.1).reduce(f64::min) {
        verdict(best[0], peer, 1.0);
    }
}

fn points<const D: usize>(side: usize) -> Vec<[f64; D]> {
    let point =
        |index: usize| std::array::from_fn(|axis| (index / side.pow(axis as u32) % side) as f64);
    (0..SAMPLES).map(point).collect()
}

fn our_list<const D: usize>(noise: Noise, points: &[[f64; D]]) -> Contender<'_> {
    let noise = noise.frequency(FREQUENCY);
    entry("seastack, f64 points", move |out| {
        noise.fill_points(points, out).unwrap()
    })
}

fn our_short_list<const D: usize>(noise: Noise, points: &[[f64; D]]) -> Contender<'static> {
    let points = Vec::from_iter(points.iter().map(|point| point.map(|x| x as f32)));
    let noise = noise.frequency(FREQUENCY);
    entry("seastack, f32 points", move |out| {
        noise.fill_points_f32(&points, out).unwrap()
    })
}

fn our_grid<const D: usize>(frequency: f64, size: [u32; D]) -> Contender<'static> {
    let noise = Noise::gradient(SEED).frequency(frequency);
    entry("seastack", move |out| {
        noise.fill(&Window::new(size), out).unwrap()
    })
}

fn point_lists<const D: usize>(side: usize) {
    let points = points::<D>(side);
    let frequency = FREQUENCY as f32;
    let quick = |name, kind, input| quick_noise(name, format!("{D} {FREQUENCY} {kind} {input}"));
    let (lists, iterators) = ("quick-noise, from lists", "quick-noise, from its iterators");
    race(
        &format!("Gradient {D}D, point list"),
        &[
            our_short_list(Noise::gradient(SEED), &points),
            our_list(Noise::gradient(SEED), &points),
            quick(lists, "perlin", "lists"),
            quick(iterators, "perlin", "iterators"),
        ],
    );

    // It calls simplex noise "gradient", and allocates its own output.
    let simdnoise = entry("simdnoise", |out| {
        let (values, _, _) = match D {
            2 => NoiseBuilder::gradient_2d(side, side)
                .with_freq(frequency)
                .generate(),
            _ => NoiseBuilder::gradient_3d(side, side, side)
                .with_freq(frequency)
                .generate(),
        };
        out.copy_from_slice(&values);
    });
    race(
        &format!("Simplex {D}D, point list"),
        &[
            our_short_list(Noise::simplex(SEED), &points),
            our_list(Noise::simplex(SEED), &points),
            quick(lists, "simplex", "lists"),
            quick(iterators, "simplex", "iterators"),
            simdnoise,
        ],
    );

    let ours = our_list(Noise::cellular(SEED, CellValue::Border), &points);
    race(&format!("Cellular {D}D, point list"), &[ours]);
}

fn grids<const D: usize>(side: u32) {
    for frequency in [0.03, 0.25] {
        let title = format!("Gradient {D}D, grid at frequency {frequency}");
        let quick = quick_noise("quick-noise", format!("{D} {frequency} perlin grid"));
        race(&title, &[our_grid(frequency, [side; D]), quick]);
    }
}

fn one_point_calls() {
    let (flat, solid) = (points::<2>(512), points::<3>(64));
    let lite = |kind| {
        let mut noise = FastNoiseLite::new();
        noise.set_noise_type(Some(kind));
        noise.set_frequency(Some(1.0));
        noise
    };
    macro_rules! race_both {
        ($title:literal, $ours2:expr, $ours3:expr, $lite:ident, $noise:ident, $noiz:ident) => {
            let (lite, noise) = (lite(NoiseType::$lite), noise::$noise::new(1));
            let noiz = noiz::Noise::<common_noise::$noiz>::default();
            race(
                concat!($title, " 2D, one point a call"),
                &[
                    each("seastack", &flat, |point| $ours2(SEED, point)),
                    each("fastnoise-lite", &flat, |[x, y]| {
                        lite.get_noise_2d(x as f32, y as f32)
                    }),
                    each("noise", &flat, |point| noise.get(point) as f32),
                    each("noiz", &flat, |[x, y]| {
                        noiz.sample(bevy_math::Vec2::new(x as f32, y as f32))
                    }),
                ],
            );
            race(
                concat!($title, " 3D, one point a call"),
                &[
                    each("seastack", &solid, |point| $ours3(SEED, point)),
                    each("fastnoise-lite", &solid, |[x, y, z]| {
                        lite.get_noise_3d(x as f32, y as f32, z as f32)
                    }),
                    each("noise", &solid, |point| noise.get(point) as f32),
                    each("noiz", &solid, |point| {
                        noiz.sample(bevy_math::Vec3::from(point.map(|x| x as f32)))
                    }),
                ],
            );
        };
    }
    race_both!("Gradient", noise2, noise3, Perlin, Perlin, Perlin);
    race_both!(
        "Simplex",
        simplex2,
        simplex3,
        OpenSimplex2,
        Simplex,
        Simplex
    );

    let lite = lite(NoiseType::Cellular);
    race(
        "Cellular 2D, one point a call",
        &[
            each("seastack", &flat, |point| cellular2(SEED, point).f1),
            each("fastnoise-lite", &flat, |[x, y]| {
                lite.get_noise_2d(x as f32, y as f32)
            }),
        ],
    );
    race(
        "Cellular 3D, one point a call",
        &[
            each("seastack", &solid, |point| cellular3(SEED, point).f1),
            each("fastnoise-lite", &solid, |[x, y, z]| {
                lite.get_noise_3d(x as f32, y as f32, z as f32)
            }),
        ],
    );
}

pub fn run() {
    quick::build();
    point_lists::<2>(512);
    point_lists::<3>(64);
    grids::<2>(512);
    grids::<3>(64);
    race(
        "Storing a constant",
        &[entry("fill", |out| out.fill(black_box(1.5)))],
    );
    one_point_calls();
}

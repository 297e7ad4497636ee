//! Tests that need the instruction sets or the sites, which the public API hides.

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::cellular::site_id;
use super::each::fill_each;
use super::fill::{any_count, fill_grid, fill_points};
use super::lanes::Single;
use super::lattice::axes;
use super::point::cellular;
use super::short::fill_short;
use super::{CellValue, Noise, Window, noise3};
use crate::Seed;
use crate::grid::Grid;

/// Every instruction set that this processor has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [Some(best)];
    levels.into_iter().flatten().collect()
}

fn noises() -> impl Strategy<Value = Noise> {
    use CellValue::{Border, F1, F2, Id};
    let kinds = (
        any::<u64>(),
        0..7,
        [0..5_u32, 0..5, 0..5],
        prop::sample::select(&[F1, F2, Border, Id][..]),
    );
    let kinds = kinds.prop_map(
        |(seed, kind, periods, value)| match (kind, Seed::new(seed)) {
            (0 | 1, seed) => Noise::gradient(seed),
            (2 | 3, seed) => Noise::simplex(seed),
            (4, seed) => Noise::cellular(seed, value),
            (5, seed) => Noise::tileable(seed, periods),
            (_, seed) => Noise::tileable_cellular(seed, value, periods),
        },
    );
    let rarely = || prop::bool::weighted(0.2);
    let frequencies = prop_oneof![Just(1.0), -0.1..0.1, -3.0..3.0];
    let octaves = prop_oneof![Just(1), 0..4_u32];
    let steps = prop_oneof![Just((2.0, 0.5)), (0.4..4.0, -2.0..2.0_f32)];
    (kinds, frequencies, octaves, steps, rarely(), rarely()).prop_map(
        |(noise, frequency, octaves, (lacunarity, gain), ridged, warped)| {
            let noise = noise.frequency(frequency).octaves(octaves);
            let noise = noise.lacunarity(lacunarity).gain(gain);
            let noise = if ridged { noise.ridged() } else { noise };
            if warped { noise.warped(2.5, 2) } else { noise }
        },
    )
}

fn coordinates() -> impl Strategy<Value = f64> {
    let odd = &[
        0.0,
        -0.0,
        -1e-20,
        3e10,
        -5e15,
        1e300,
        f64::INFINITY,
        f64::NAN,
    ][..];
    prop_oneof![
        8 => -40.0..40.0,
        2 => (-9..9).prop_map(|halves| f64::from(halves) / 2.0),
        2 => -1e10..1e10,
        1 => prop::sample::select(odd),
    ]
}

fn bits(values: &[f32]) -> Vec<u32> {
    values.iter().map(|value| value.to_bits()).collect()
}

fn check_points<const D: usize>(noise: &Noise, points: &[[f64; D]]) {
    let expected: Vec<f32> = points.iter().map(|&point| noise.at(point)).collect();
    assert!(expected.iter().all(|value| value.abs() < 3.0));
    let sloped: Vec<f32> = points
        .iter()
        .map(|&point| noise.at_with_slope(point).0)
        .collect();
    assert_eq!(bits(&sloped), bits(&expected));
    for level in levels() {
        let mut out = vec![f32::NAN; points.len()];
        match D {
            4 => any_count(level, noise, points, &mut out),
            _ => fill_points(level, noise, D, points.as_flattened(), &mut out),
        }
        assert_eq!(bits(&out), bits(&expected), "{level:?}");
    }
}

fn check_grid<const D: usize>(noise: &Noise, window: Window<D>) {
    let expected = Grid::from_fn(window.size(), |cell| noise.at(window.point(cell)));
    for level in levels() {
        let mut out = vec![f32::NAN; expected.cells().len()];
        fill_grid(level, noise, &window.spans, &mut out);
        assert!(bits(&out) == bits(expected.cells()), "{level:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_vector_path_gives_the_one_point_bits_on_lists(
        noise in noises(),
        numbers in prop::collection::vec(coordinates(), 0..150),
    ) {
        check_points::<2>(&noise, numbers.as_chunks().0);
        check_points::<3>(&noise, numbers.as_chunks().0);
        check_points::<4>(&noise, numbers[..numbers.len().min(20)].as_chunks().0);
    }

    #[test]
    fn f32_points_have_one_set_of_bits_and_are_of_the_same_field(
        (seed, is_simplex, octaves) in (any::<u64>(), any::<bool>(), 0..4_u32),
        numbers in prop::collection::vec(-30.0..30.0_f32, 0..900),
        far in prop::collection::vec(prop::num::f32::ANY, 6),
    ) {
        let noise = [Noise::gradient, Noise::simplex][usize::from(is_simplex)](Seed::new(seed));
        let noise = noise.frequency(0.7).octaves(octaves).gain(0.6);
        for dimensions in [2, 3] {
            let points = Vec::from_iter(numbers.chunks_exact(dimensions));
            let filled = |level, numbers: &[f32]| {
                let mut out = vec![f32::NAN; numbers.len() / dimensions];
                fill_short(level, &noise.fractal, dimensions, numbers, &mut out);
                out
            };
            let values = filled(Level::new(), &points.concat());
            for (point, value) in points.iter().zip(&values) {
                let exact = match Vec::from_iter(point.iter().copied().map(f64::from))[..] {
                    [x, y, z] => noise.at([x, y, z]),
                    ref flat => noise.at([flat[0], flat[1]]),
                };
                prop_assert!((value - exact).abs() < 1e-4, "{point:?}");
            }
            for level in levels() {
                prop_assert_eq!(bits(&filled(level, &points.concat())), bits(&values));
                prop_assert!(filled(level, &far).iter().all(|value| value.abs() <= 1.0));
            }
        }
    }

    #[test]
    fn every_vector_path_gives_the_one_point_bits_for_a_seed_to_a_lane(
        samples in prop::collection::vec((any::<u64>(), [coordinates(), coordinates(), coordinates()]), 0..40),
    ) {
        let samples = Vec::from_iter(samples.into_iter().map(|(seed, at)| (Seed::new(seed), at)));
        let expected = Vec::from_iter(samples.iter().map(|&(seed, at)| noise3(seed, at).to_bits()));
        for level in levels() {
            let mut values = vec![0.0; samples.len()];
            fill_each(level, &samples, &mut values);
            prop_assert_eq!(&Vec::from_iter(values.into_iter().map(f32::to_bits)), &expected);
        }
    }

    #[test]
    fn every_vector_path_gives_the_one_point_bits_on_grids(
        noise in noises(),
        [width, rows, layers] in [0..70_u32, 1..7, 1..12],
        origin in [coordinates(), coordinates(), coordinates()],
        step in [-1.5..1.5, -1.5..1.5, -1.5..1.5],
        first in -50..50_i64,
    ) {
        let flat = Window::new([width, rows * layers]).first([first, 3]);
        check_grid(&noise, flat.origin([origin[0], origin[1]]).step([step[0], step[1]]));
        check_grid(&noise, Window::new([width, rows, layers]).origin(origin).step(step));
    }
}

#[test]
fn grids_of_several_bands_give_the_one_point_bits() {
    let noise = Noise::gradient(Seed::new(3)).frequency(0.11);
    check_grid(&noise, Window::new([300, 37, 11]));
    check_grid(&noise.octaves(2), Window::new([64, 130, 3]));
    check_grid(&noise, Window::new([2100, 23]));
}

/// The distance and the id of each site within four cells, nearest first.
fn all_sites<const D: usize>(seed: Seed, point: [f64; D]) -> Vec<(f64, u32)> {
    let axes = axes(seed, 0, [0; 4]);
    let jitter_bits = 32 / D;
    let sites = (0..9_u32.pow(D as u32)).map(|number| {
        let step: [u32; D] = std::array::from_fn(|axis| number / 9_u32.pow(axis as u32) % 9);
        let cell: [f64; D] =
            std::array::from_fn(|axis| point[axis].floor() + f64::from(step[axis]) - 4.0);
        let code = |axis: usize| {
            (cell[axis] as i32 as u32)
                .wrapping_mul(axes[axis].stride)
                .wrapping_add(axes[axis].start)
        };
        let id = site_id(Single, (0..D).map(code).fold(0, |all, code| all ^ code));
        let offset = |axis: usize| {
            let jitter = (id >> (jitter_bits * axis)) % (1 << jitter_bits);
            cell[axis] + f64::from(jitter) / f64::from(1 << jitter_bits) - point[axis]
        };
        (
            (0..D)
                .map(|axis| offset(axis) * offset(axis))
                .sum::<f64>()
                .sqrt(),
            id,
        )
    });
    let mut sites = Vec::from_iter(sites);
    sites.select_nth_unstable_by(1, |a, b| a.0.total_cmp(&b.0));
    sites
}

fn check_cells<const D: usize>() {
    /// A few roundings of an `f32` near 1.
    const TOLERANCE: f64 = 1e-6;
    let seed = Seed::new(5);
    let mut stream = seed.stream("points");
    let levels = levels();
    for _ in 0..100_000 {
        let point: [f64; D] = std::array::from_fn(|_| stream.range(-300.0..300.0));
        let sites = all_sites(seed, point);
        let cell = cellular(levels[0], seed, point);
        assert!(
            (f64::from(cell.f1) - sites[0].0).abs() < TOLERANCE,
            "{point:?}"
        );
        assert!(
            (f64::from(cell.f2) - sites[1].0).abs() < TOLERANCE,
            "{point:?}"
        );
        assert!(
            cell.id == sites[0].1 || sites[1].0 - sites[0].0 < TOLERANCE,
            "{point:?}"
        );
        assert!(
            levels
                .iter()
                .all(|&level| cellular(level, seed, point) == cell)
        );
        assert_eq!(Noise::cellular(seed, CellValue::F2).at(point), cell.f2);
    }
}

#[test]
fn cells_equal_a_search_two_cells_wider_in_2d() {
    check_cells::<2>();
}

#[test]
fn cells_equal_a_search_two_cells_wider_in_3d() {
    check_cells::<3>();
}

#[test]
fn cells_equal_a_search_two_cells_wider_in_4d() {
    let (seed, mut stream) = (Seed::new(5), Seed::new(5).stream("points"));
    for _ in 0..300 {
        let point: [f64; 4] = std::array::from_fn(|_| stream.range(-300.0..300.0));
        let sites = all_sites(seed, point);
        for (value, site) in [CellValue::F1, CellValue::F2].into_iter().zip(sites) {
            let found = Noise::cellular(seed, value).at(point);
            assert!((f64::from(found) - site.0).abs() < 1e-6, "{point:?}");
        }
    }
}

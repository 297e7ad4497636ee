use std::collections::BTreeSet;

use proptest::prelude::*;
use seastack_procgen::grid::Grid2;
use seastack_procgen::{CellValue, Error, Noise, Seed, Window};
use seastack_procgen::{cellular2, fbm2, fbm3, noise2, noise3, simplex2, simplex3};

const SEED: Seed = Seed::new(1);

/// Each continuous kind of noise, with a bound on its slope along any line.
fn kinds(seed: Seed) -> [(Noise, f64); 7] {
    [
        (Noise::gradient(seed), 4.0),
        (Noise::simplex(seed), 8.0),
        (Noise::tileable(seed, [3, 2, 1]), 4.0),
        (Noise::cellular(seed, CellValue::F1), 1.01),
        (
            Noise::tileable_cellular(seed, CellValue::F2, [2, 3, 1]),
            1.01,
        ),
        (Noise::simplex(seed).octaves(3).ridged(), 55.0),
        (Noise::gradient(seed).octaves(3).warped(0.4, 1), 26.0),
    ]
}

fn correlation(a: &[f32], b: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}

/// The largest change between samples, for each unit of distance, on a line along no axis.
fn steepest<const D: usize>(noise: &Noise, start: [f64; D], step: f64) -> f64 {
    let heading = [0.64, 0.48, 0.36, 0.48];
    let point = |index: u32| {
        std::array::from_fn(|axis| start[axis] + f64::from(index) * step * heading[axis])
    };
    let points: Vec<[f64; D]> = (0..4000).map(point).collect();
    let mut values = vec![0.0; points.len()];
    noise.fill_points(&points, &mut values).unwrap();
    let changes = values.windows(2).map(|pair| (pair[1] - pair[0]).abs());
    f64::from(changes.fold(0.0, f32::max)) / step
}

fn check_slope<const D: usize>(noise: &Noise, point: [f64; D]) {
    const STEP: f64 = 2e-4;
    let (value, slope) = noise.at_with_slope(point);
    for axis in 0..D {
        let [behind, ahead] = [-STEP, STEP].map(|step| {
            let mut moved = point;
            moved[axis] += step;
            (noise.at(moved) - value) / step as f32
        });
        // Over a crease the two differ, and the slope is that of one side.
        let slack = 0.01 + (ahead - behind).abs();
        assert!(
            (slope[axis] - (ahead + behind) / 2.0).abs() < slack,
            "{noise:?} at {point:?}"
        );
    }
}

proptest! {
    #![proptest_config(crate::cases(100))]

    #[test]
    fn noise_has_no_jumps(seed: u64, [x, y, z] in [-3.0..0.0, -3.0..0.0, -3.0..0.0]) {
        for (noise, bound) in kinds(Seed::new(seed)) {
            prop_assert!(steepest(&noise, [x, y], 1e-3) < bound, "{noise:?}");
            prop_assert!(steepest(&noise, [x, y, z], 1e-3) < bound, "{noise:?}");
        }
    }

    #[test]
    fn a_loop_of_4d_noise_repeats_at_any_lacunarity(seed: u64, lacunarity in 0.5..3.5, time in 0.0..3.0) {
        let noise = Noise::tileable(Seed::new(seed), [0, 0, 0, 3]).octaves(4).lacunarity(lacunarity);
        let at = |time: f64| noise.at([0.3, 1.4, -2.2, time]);
        prop_assert!((at(time) - at(time + 3.0)).abs() < 1e-5 && at(time) != at(time + 1.0));
    }

    #[test]
    fn slopes_match_differences(seed: u64, [x, y, z] in [-9.0..9.0, -9.0..9.0, -9.0..9.0]) {
        for (noise, _) in kinds(Seed::new(seed)) {
            check_slope(&noise.frequency(0.7), [x, y]);
            check_slope(&noise.frequency(0.7), [x, y, z]);
            check_slope(&noise.frequency(0.7), [x, y, z, x - y]);
        }
    }

    #[test]
    fn tiles_repeat_with_octaves_and_warp(
        seed: u64,
        periods in [1..9_u32, 1..9, 1..9],
        repeats in [-3..3, -3..3, -3..3],
        point in [0.0..9.0, 0.0..9.0, 0.0..9.0],
    ) {
        let seed = Seed::new(seed);
        let moved: [f64; 3] = std::array::from_fn(|axis| point[axis] + f64::from(repeats[axis]) * f64::from(periods[axis]));
        for noise in [Noise::tileable(seed, periods), Noise::tileable_cellular(seed, CellValue::Border, periods)] {
            let noise = noise.octaves(4).warped(0.5, 2);
            prop_assert!((noise.at(point) - noise.at(moved)).abs() < 1e-5);
            prop_assert!((noise.at([point[0], point[1]]) - noise.at([moved[0], moved[1]])).abs() < 1e-5);
        }
    }

    #[test]
    fn plain_functions_are_fields_with_no_settings(seed: u64, [x, y, z] in [-9.0..9.0, -9.0..9.0, -9.0..9.0]) {
        let seed = Seed::new(seed);
        let (gradient, simplex) = (Noise::gradient(seed), Noise::simplex(seed));
        prop_assert_eq!(noise2(seed, [x, y]), gradient.at([x, y]));
        prop_assert_eq!(noise3(seed, [x, y, z]), gradient.at([x, y, z]));
        prop_assert_eq!(simplex2(seed, [x, y]), simplex.at([x, y]));
        prop_assert_eq!(simplex3(seed, [x, y, z]), simplex.at([x, y, z]));
        prop_assert_eq!(fbm2(seed, [x, y], 1), noise2(seed, [x, y]));
        prop_assert_eq!(fbm3(seed, [x, y, z], 5), gradient.octaves(5).at([x, y, z]));
    }
}

#[test]
fn noise_fills_its_range_and_stays_inside() {
    for noise in [Noise::gradient(SEED), Noise::simplex(SEED)] {
        let noise = noise.frequency(0.377);
        let flat = noise.grid(&Window::new([2000; 2])).unwrap().into_cells();
        let solid = noise.grid(&Window::new([160; 3])).unwrap().into_cells();
        for values in [flat, solid] {
            let peak = values.iter().fold(0.0, |peak, value| value.abs().max(peak));
            let mean = values.iter().copied().map(f64::from).sum::<f64>() / values.len() as f64;
            assert!(
                (0.9..=1.0).contains(&peak) && mean.abs() < 0.002,
                "{peak} {mean}"
            );
        }
    }
}

#[test]
fn gradient_noise_is_zero_at_whole_numbers_and_not_between() {
    for ([x, y], ()) in Grid2::filled([20, 20], ()).iter() {
        let [x, y] = [x, y].map(|at| f64::from(at) - 10.0);
        assert_eq!(
            (noise2(SEED, [x, y]), noise3(SEED, [x, y, x - y])),
            (0.0, 0.0)
        );
        assert_ne!(noise2(SEED, [x + 0.3, y + 0.6]), 0.0);
    }
}

#[test]
fn every_bit_of_the_seed_gives_another_patch() {
    let window = Window::new([16, 16]).step([0.13; 2]);
    let seeds = (0..10_000)
        .chain((14..64).map(|bit| 1 << bit))
        .chain([u64::MAX]);
    let mut patches = BTreeSet::new();
    for seed in seeds.map(Seed::new) {
        let patch = Noise::gradient(seed).octaves(6).grid(&window).unwrap();
        assert_eq!(patch[[5, 9]], fbm2(seed, window.point([5, 9]), 6));
        assert!(patches.insert(patch.map(|value| value.to_bits()).into_cells()));
    }
}

#[test]
fn no_two_octaves_of_near_seeds_are_one_field() {
    // An octave is what it adds to the sum. Its shift is taken off, to line up the lattices.
    let octave = |seed, index: u32| {
        let shift = [0.381_966_011, 0.754_877_666].map(|shift| shift * f64::from(index));
        let scale = f64::from(1 << index);
        let window = Window::new([200; 2])
            .step([0.37 / scale; 2])
            .origin(shift.map(|shift| -shift / scale));
        let sum = |octaves: u32| {
            let grid = Noise::gradient(Seed::new(seed))
                .octaves(octaves)
                .grid(&window)
                .unwrap();
            grid.map(|value| value * (2.0 - 2.0 / (1 << octaves) as f32))
                .into_cells()
        };
        sum(index + 1)
            .iter()
            .zip(sum(index))
            .map(|(with, without)| with - without)
            .collect::<Vec<_>>()
    };
    let fields: Vec<_> = (0..16)
        .map(|number| octave(number / 4, number as u32 % 4))
        .collect();
    for (index, field) in fields.iter().enumerate() {
        assert!(
            fields[..index]
                .iter()
                .all(|other| correlation(field, other).abs() < 0.06)
        );
    }
}

#[test]
fn any_count_of_octaves_stays_in_range() {
    for octaves in [0, 7, 1000, u32::MAX] {
        let tile = Noise::tileable(SEED, [u32::MAX, 5])
            .octaves(octaves)
            .ridged();
        for point in (0..500).map(|step| [f64::from(step) * 0.13, 0.4]) {
            assert!(fbm2(SEED, point, octaves).abs() <= 1.0 && tile.at(point).abs() <= 1.0);
        }
    }
    assert_eq!(fbm2(SEED, [0.3, 0.4], 0).to_bits(), 0);
}

#[test]
fn pieces_of_a_fill_equal_the_whole_and_write_nothing_else() {
    const GUARD: f32 = 77.0;
    let step = 1.0 / 64.0;
    let whole = Window::new([64, 64]).origin([-0.5; 2]).step([step; 2]);
    for (noise, _) in kinds(SEED) {
        let expected = noise.grid(&whole).unwrap();
        for size in [[1, 1], [3, 5], [4, 4], [17, 2]] {
            let starts = Grid2::from_fn(size.map(|side| 64 / side), |[x, y]| {
                [x * size[0], y * size[1]]
            });
            for &[left, top] in starts.cells() {
                let piece = Window::new(size)
                    .origin(whole.point([left, top]))
                    .step([step; 2]);
                let count = (size[0] * size[1]) as usize;
                let mut out = vec![GUARD; count + 16];
                noise.fill(&piece, &mut out[..count]).unwrap();
                let wanted = Grid2::from_fn(size, |[x, y]| expected[[left + x, top + y]].to_bits());
                assert!(
                    out.iter()
                        .zip(wanted.cells())
                        .all(|(out, &bits)| out.to_bits() == bits)
                );
                assert_eq!(out[count..], [GUARD; 16]);
            }
        }
    }
}

#[test]
fn chunks_share_their_bits_at_a_step_that_rounds() {
    let noise = Noise::gradient(SEED).octaves(3);
    let window = |size| Window::new(size).origin([0.1, -0.7]).step([0.013; 2]);
    let whole = noise.grid(&window([60, 60]).first([-30, -30])).unwrap();
    let chunk = noise.grid(&window([20, 20]).first([7, -11])).unwrap();
    assert!(
        chunk
            .iter()
            .all(|([x, y], &value)| value == whole[[x + 37, y + 19]])
    );
}

#[test]
fn the_negative_side_is_no_mirror() {
    for noise in [
        Noise::gradient(SEED),
        Noise::simplex(SEED),
        Noise::cellular(SEED, CellValue::Id),
    ] {
        let side = |step| {
            noise
                .grid(&Window::new([200; 2]).step(step))
                .unwrap()
                .into_cells()
        };
        for mirror in [[-0.37, 0.37], [0.37, -0.37], [-0.37, -0.37]] {
            assert!(correlation(&side([0.37; 2]), &side(mirror)).abs() < 0.06);
        }
    }
}

#[test]
fn noise_is_as_smooth_far_away_as_at_the_origin() {
    for (noise, bound) in kinds(SEED) {
        for x in [-2.0, 1e7, -1e7, 3e10, 2_147_483_646.0, 4_294_967_294.0] {
            let line = Window::new([400, 1]).origin([x, 0.3]).step([0.01; 2]);
            let values = noise.grid(&line).unwrap().into_cells();
            for pair in values.windows(2) {
                assert!(pair[0] != pair[1], "a stair near {x} in {noise:?}");
                assert!(f64::from(pair[1] - pair[0]).abs() < bound * 0.01);
            }
        }
    }
}

#[test]
fn absurd_points_give_values_in_range() {
    for x in [
        3e10,
        -3e15,
        1e17,
        -1e33,
        f64::MAX,
        f64::NEG_INFINITY,
        f64::NAN,
    ] {
        let values = [
            noise2(SEED, [x, 0.4]),
            simplex2(SEED, [x, x]),
            simplex3(SEED, [0.2, x, 0.4]),
            fbm3(SEED, [x; 3], 9),
        ];
        assert!(values.iter().all(|value| value.abs() <= 1.0));
        assert!(cellular2(SEED, [x, 0.4]).f2 < 2.0);
    }
}

#[test]
fn a_wrong_length_or_a_huge_grid_is_refused() {
    let noise = Noise::gradient(SEED);
    let wrong = |samples, found| Err(Error::WrongLength { samples, found });
    assert_eq!(noise.fill(&Window::new([3, 2]), &mut [0.0; 7]), wrong(6, 7));
    assert_eq!(noise.fill_points(&[[0.0; 2]], &mut []), wrong(1, 0));
    assert_eq!(
        noise.fill(&Window::new([u32::MAX; 3]), &mut []),
        wrong(u64::MAX, 0)
    );
    assert!(matches!(
        noise.grid(&Window::new([u32::MAX; 3])),
        Err(Error::TooLarge { .. })
    ));
    assert!(
        noise
            .grid(&Window::new([u32::MAX, u32::MAX, 0]))
            .unwrap()
            .cells()
            .is_empty()
    );
}

#[test]
fn noise_in_4d_is_smooth_in_range_and_changes_along_each_axis() {
    for (noise, bound) in kinds(SEED) {
        assert!(
            steepest(&noise, [-2.1, -0.7, -1.3, -1.9], 1e-3) < bound,
            "{noise:?}"
        );
    }
    let window = Window::new([20; 4]);
    for noise in [Noise::gradient(SEED), Noise::simplex(SEED)] {
        let (noise, mut values) = (noise.frequency(1.377), vec![0.0; 160_000]);
        noise.fill(&window, &mut values).unwrap();
        assert_eq!(
            values[8000 * 4 + 400 * 3 + 41],
            noise.at([1.0, 2.0, 3.0, 4.0])
        );
        let peak = values.iter().fold(0.0, |peak, value| value.abs().max(peak));
        assert!((0.6..=1.0).contains(&peak), "{peak}");
        for stride in [1, 20, 400, 8000] {
            let alike = correlation(&values[stride..], &values[..values.len() - stride]);
            assert!(alike.abs() < 0.05, "{stride}: {alike}");
        }
    }
}

#[test]
fn lacunarity_and_gain_set_the_second_octave() {
    let (plain, point) = (Noise::gradient(SEED), [0.31, 0.47]);
    let second = |lacunarity: f64, gain: f32, point: [f64; 2]| {
        let both = plain.octaves(2).lacunarity(lacunarity).gain(gain).at(point);
        (both * (1.0 + gain.abs()) - plain.at(point)) / gain
    };
    let usual = second(2.0, 0.5, point.map(|x| 1.5 * x));
    assert!(usual.abs() > 0.01);
    for gain in [0.2, 3.0, -1.0] {
        assert!((second(3.0, gain, point) - usual).abs() < 1e-5);
    }
    for odd in [f32::NAN, f32::INFINITY, -1e30, 0.0] {
        let wild = plain.octaves(99).gain(odd).lacunarity(odd.into());
        assert!(wild.at(point).abs() <= 1.0);
    }
}

#[test]
fn settings_are_stored_by_name_and_come_back_whole() {
    let noise = Noise::tileable_cellular(SEED, CellValue::Border, [4, 0, 2]);
    let noise = noise.frequency(0.1).octaves(3).lacunarity(2.5).gain(0.4);
    let all = (
        noise.ridged().warped(2.0, 1),
        Window::new([3, 4]).first([-9, 2]),
    );
    let text = serde_json::to_string(&all).unwrap();
    assert_eq!(
        serde_json::from_str::<(Noise, Window<2>)>(&text).unwrap(),
        all
    );

    let read = |text| serde_json::from_str::<Noise>(text).map_err(|error| error.to_string());
    let short = read(r#"{"seed": 1, "kind": "simplex", "octaves": 4}"#);
    assert_eq!(short, Ok(Noise::simplex(SEED).octaves(4)));
    assert!(read(r#"{"gian": 1}"#).unwrap_err().contains("`gain`"));
    let repeating = read(r#"{"seed": 1, "kind": "simplex", "periods": [4, 4]}"#);
    assert!(repeating.unwrap_err().contains("cannot repeat"));
    assert!(read(r#"{"octaves": 4}"#).unwrap_err().contains("`seed`"));
    let steep = read(r#"{"seed": 1, "gain": 50}"#);
    assert!(steep.unwrap_err().contains("-16 to 16"));
    let whole = r#"{"seed": 1, "kind": {"cellular": "border"}, "periods": [4, 4],
        "ridged": true, "warp": {"distance": 3, "octaves": 2}}"#;
    let cells = Noise::tileable_cellular(SEED, CellValue::Border, [4, 4]);
    assert_eq!(read(whole), Ok(cells.ridged().warped(3.0, 2)));
}

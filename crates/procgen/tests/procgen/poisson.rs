use proptest::prelude::*;
use seastack_procgen::grid::Grid;
use seastack_procgen::{Error, Poisson, PoissonPlane, Seed, poisson_chunk, poisson_disk};

const SEED: Seed = Seed::new(1);

fn square<const D: usize>(a: [f64; D], b: [f64; D]) -> f64 {
    (0..D)
        .map(|axis| (a[axis] - b[axis]) * (a[axis] - b[axis]))
        .sum()
}

#[track_caller]
fn assert_apart<const D: usize>(points: &[[f64; D]], spacing: impl Fn([f64; D]) -> f64) {
    for (index, &a) in points.iter().enumerate() {
        for &b in &points[..index] {
            let least = spacing(a).min(spacing(b));
            assert!(square(a, b) >= least * least, "{a:?} is too near {b:?}");
        }
    }
}

fn is_inside<const D: usize>(point: [f64; D], size: [f64; D]) -> bool {
    (0..D).all(|axis| (0.0..size[axis]).contains(&point[axis]))
}

/// A free place in the box, found exactly. Every gap has a corner where two rims cross, a rim
/// crosses a side, or two sides meet, so trying those finds it however small it is.
fn find_gap(
    points: &[[f64; 2]],
    size: [f64; 2],
    spacing: impl Fn([f64; 2]) -> f64,
) -> Option<[f64; 2]> {
    /// A place on a rim may round to this share inside it.
    const ROUNDING: f64 = 1e-9;
    let discs: Vec<_> = points
        .iter()
        .map(|&point| (point, spacing(point) * spacing(point)))
        .collect();
    let mut places = vec![[0.0; 2], [size[0], 0.0], [0.0, size[1]], size];
    for (index, &(a, a_square)) in discs.iter().enumerate() {
        for sign in [-1.0, 1.0] {
            for (axis, side) in [(0, 0.0), (0, size[0]), (1, 0.0), (1, size[1])] {
                let mut place = [side; 2];
                place[1 - axis] =
                    a[1 - axis] + sign * (a_square - square([a[axis]], [side])).sqrt();
                places.push(place);
            }
            for &(b, b_square) in &discs[..index] {
                let along = 0.5 + (a_square - b_square) / (2.0 * square(a, b));
                let aside = sign * (a_square / square(a, b) - along * along).sqrt();
                let [x, y] = [b[0] - a[0], b[1] - a[1]];
                places.push([a[0] + along * x - aside * y, a[1] + along * y + aside * x]);
            }
        }
    }
    // Rims that do not cross gave NaN, which is not in the box.
    places.into_iter().find(|&place| {
        (0..2).all(|axis| (0.0..=size[axis]).contains(&place[axis]))
            && discs.iter().all(|&(centre, radius_squared)| {
                square(place, centre) > radius_squared * (1.0 - ROUNDING)
            })
    })
}

fn probes<const D: usize>(size: [f64; D], a_side: u32) -> Vec<[f64; D]> {
    let place = |cell: [u32; D]| {
        std::array::from_fn(|axis| (f64::from(cell[axis]) + 0.5) / f64::from(a_side) * size[axis])
    };
    Grid::from_fn([a_side; D], place).into_cells()
}

proptest! {
    #![proptest_config(crate::cases(60))]

    #[test]
    fn samples_are_spaced_and_maximal(seed: u64, size in [0.01..25.0, 0.01..25.0], spacing in 0.8..6.0) {
        let mut points = poisson_disk(Seed::new(seed), size, spacing).unwrap();
        prop_assert!(points.iter().all(|&point| is_inside(point, size)));
        assert_apart(&points, |_| spacing);
        prop_assert_eq!(find_gap(&points, size, |_| spacing), None);
        points.pop();
        prop_assert!(find_gap(&points, size, |_| spacing).is_some());
    }

    #[test]
    fn samples_in_3d_are_spaced_and_leave_no_free_probe(seed: u64, size in [0.01..6.0, 0.01..6.0, 0.01..6.0]) {
        let points = poisson_disk(Seed::new(seed), size, 1.0).unwrap();
        prop_assert!(points.iter().all(|&point| is_inside(point, size)));
        assert_apart(&points, |_| 1.0);
        for probe in probes(size, 30) {
            prop_assert!(points.iter().any(|&point| square(point, probe) < 1.0));
        }
    }

    #[test]
    fn a_varying_spacing_is_kept_and_leaves_no_gap(seed: u64, rate in 0.0..0.8) {
        let spacing = |[x, y]: [f64; 2]| if y > 15.0 { 1.0 } else { 1.0 + x * rate };
        let points = Poisson::new([20.0; 2], 1.0).varying(spacing).generate(Seed::new(seed)).unwrap();
        assert_apart(&points, spacing);
        prop_assert_eq!(find_gap(&points, [20.0; 2], spacing), None);
    }

    #[test]
    fn a_mask_is_filled_to_its_edge(seed: u64) {
        let ring = |point| (16.0..49.0).contains(&square(point, [8.0; 2]));
        let points = Poisson::new([16.0; 2], 1.0).mask(ring).generate(Seed::new(seed)).unwrap();
        prop_assert!(points.iter().all(|&point| ring(point)));
        assert_apart(&points, |_| 1.0);
        for probe in probes([16.0; 2], 150).into_iter().filter(|&probe| ring(probe)) {
            prop_assert!(points.iter().any(|&point| square(point, probe) < 1.0));
        }
    }

    #[test]
    fn chunks_agree_at_their_borders(seed: u64, [x, y] in [-2..1, -9000..9000], side in prop_oneof![Just(8.0), 8.0..13.0]) {
        let corner = [x, y].map(|index| f64::from(index) * side);
        let mut points = Vec::new();
        for chunk in [[x + 1, y + 1], [x, y], [x, y + 1], [x + 1, y]] {
            points.extend(poisson_chunk(Seed::new(seed), chunk, side, 1.0).unwrap());
        }
        assert_apart(&points, |_| 1.0);
        // Other chunks cover the outermost spacing.
        let moved: Vec<_> = points.iter().map(|point| [0, 1].map(|axis| point[axis] - corner[axis] - 1.0)).collect();
        prop_assert_eq!(find_gap(&moved, [2.0 * side - 2.0; 2], |_| 1.0), None);
    }
}

#[test]
fn ten_thousand_small_samples_are_inside_and_spaced() {
    for seed in (0..10_000).map(Seed::new) {
        let points = poisson_disk(seed, [30.0, 20.0], 5.0).unwrap();
        assert!(points.len() > 10 && points.iter().all(|&point| is_inside(point, [30.0, 20.0])));
        assert_apart(&points, |_| 5.0);
    }
}

#[test]
fn chunk_borders_are_no_denser_than_the_rest() {
    const SIDE: f64 = 16.0;
    let mut bands = [0.0; 16];
    for chunk in (0..400).map(|number| [number % 20, number / 20]) {
        for coordinate in poisson_chunk(SEED, chunk, SIDE, 1.0).unwrap().concat() {
            bands[(coordinate % SIDE) as usize] += 1.0;
        }
    }
    let mean = bands.iter().sum::<f64>() / SIDE;
    assert!(
        bands.iter().all(|count| (count / mean - 1.0).abs() < 0.05),
        "{bands:?}"
    );
}

#[test]
fn near_pairs_favour_no_direction() {
    let mut points = poisson_disk(SEED, [200.0; 2], 1.0).unwrap();
    points.sort_by(|a, b| a[0].total_cmp(&b[0]));
    let mut sectors = [0.0; 8];
    for (index, &a) in points.iter().enumerate() {
        let strip = points[index + 1..].iter().take_while(|b| b[0] - a[0] < 1.2);
        for b in strip.filter(|&&b| square(a, b) < 1.2 * 1.2) {
            // The sectors are centred on the axes and the diagonals.
            let half_turns = libm::atan2(b[1] - a[1], b[0] - a[0]) / std::f64::consts::PI;
            sectors[(half_turns * 8.0 + 8.5) as usize % 8] += 1.0;
        }
    }
    let mean = sectors.iter().sum::<f64>() / 8.0;
    assert!(
        sectors
            .iter()
            .all(|count| (count / mean - 1.0).abs() < 0.05),
        "{sectors:?}"
    );
}

#[test]
fn a_spacing_larger_than_the_box_gives_one_point() {
    for seed in (0..200).map(Seed::new) {
        assert_eq!(poisson_disk(seed, [30.0, 20.0], 50.0).unwrap().len(), 1);
    }
}

#[test]
fn degenerate_shapes_end() {
    assert!(poisson_disk(SEED, [500.0, 1e-30, 1e-9], 1.0).unwrap().len() > 250);
    let plan = || Poisson::new([10.0; 3], 1.0);
    assert!(plan().mask(|_| false).generate(SEED).unwrap().is_empty());
    assert!(
        plan()
            .mask(|[x, _, _]| x == 0.0)
            .generate(SEED)
            .unwrap()
            .len()
            > 50
    );
    assert_eq!(
        plan()
            .varying(|_| f64::INFINITY)
            .generate(SEED)
            .unwrap()
            .len(),
        1
    );
    assert_eq!(
        plan().varying(|_| f64::NAN).generate(SEED),
        plan().generate(SEED)
    );
    for chunk in [[i32::MAX; 2], [i32::MIN; 2]] {
        assert_apart(&poisson_chunk(SEED, chunk, 10.0, 0.3).unwrap(), |_| 0.3);
    }
}

#[test]
fn bad_arguments_are_named() {
    let name = |result| match result {
        Err(Error::OutOfRange { name, .. }) => name,
        Err(Error::TooLarge { .. }) => "too large",
        other => panic!("{other:?}"),
    };
    for bad in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(name(poisson_disk(SEED, [30.0, 20.0], bad)), "spacing");
        assert_eq!(name(poisson_disk(SEED, [30.0, bad], 5.0)), "size");
    }
    assert_eq!(name(poisson_disk(SEED, [1e6; 2], 0.01)), "too large");
    assert_eq!(name(poisson_chunk(SEED, [0; 2], 1e6, 0.01)), "too large");
    assert_eq!(name(poisson_chunk(SEED, [0; 2], 7.9, 1.0)), "side");
}

#[test]
fn a_plane_is_spaced_filled_and_the_same_however_it_is_cut() {
    let spacing = |[x, y]: [f64; 2]| 1.0 + (0.13 * x + 0.07 * y).rem_euclid(1.0);
    let sorted = |mut points: Vec<[f64; 2]>| {
        points.sort_by(|a, b| a.partial_cmp(b).unwrap());
        points
    };
    // The box lies round a corner of the plane's own tiles.
    let (low, high) = ([-14.0; 2], [14.0; 2]);
    for seed in (0..12).map(Seed::new) {
        let plane = PoissonPlane::new(1.0).varying(2.0, spacing);
        let whole = plane.points_in(seed, low, high).unwrap();
        assert_apart(&whole, spacing);
        let moved = Vec::from_iter(whole.iter().map(|point| point.map(|x| x + 12.0)));
        let gap = find_gap(&moved, [24.0; 2], |at| spacing(at.map(|x| x - 12.0)));
        assert_eq!(gap, None);

        // Its specks are too thin to be found by every pass.
        let allowed =
            |[x, y]: [f64; 2]| y > 0.3 * x + 4.0 || (3.1 * x + 0.9 * y).rem_euclid(1.0) < 0.04;
        let plane = plane.mask(allowed);
        let whole = sorted(plane.points_in(seed, low, high).unwrap());
        assert!(whole.len() > 60 && whole.iter().all(|&point| allowed(point)));
        assert_apart(&whole, spacing);
        let strips = [-14.0, -0.3, 0.0, 14.0].windows(2);
        let strips = strips.flat_map(|x| plane.points_in(seed, [x[0], -14.0], [x[1], 14.0]));
        assert_eq!(sorted(strips.flatten().collect()), whole);
    }
}

#[test]
fn a_plane_refuses_what_it_cannot_fill() {
    let plane = PoissonPlane::new(1.0);
    for (low, high) in [(f64::NAN, 1.0), (2.0, 1.0), (-1e9, 1e9), (1e300, 1e300)] {
        assert!(plane.points_in(SEED, [low; 2], [high; 2]).is_err());
    }
    assert_eq!(plane.points_in(SEED, [3.0; 2], [3.0; 2]), Ok(Vec::new()));
    for widest in [0.5, 1e6, f64::NAN] {
        let plane = PoissonPlane::new(1.0).varying(widest, |_| 1.0);
        assert!(plane.points_in(SEED, [0.0; 2], [1.0; 2]).is_err());
    }
}

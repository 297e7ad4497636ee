use std::collections::BTreeSet;

use proptest::prelude::*;
use seastack_procgen::grid::{Grid, Grid2};
use seastack_procgen::{
    Cause, Collapse, CollapseError, Patterns, Rules, Seed, Side, wave_function_collapse,
};

const SEED: Seed = Seed::new(1);

fn all_fit<const D: usize>(
    tiles: &Grid<u32, D>,
    wrap: [bool; D],
    fits: impl Fn(u32, u32, usize) -> bool,
) -> bool {
    tiles.iter().all(|(cell, &tile)| {
        (0..D).all(|axis| {
            let mut next = cell;
            next[axis] = (cell[axis] + 1) % tiles.size()[axis];
            (next[axis] == 0 && !wrap[axis]) || fits(tile, tiles[next], axis)
        })
    })
}

/// Rules in which each pair fits by chance.
fn random_fits(seed: u64, share: f64) -> impl Fn(u32, u32, usize) -> bool + Copy {
    move |a, b, axis| {
        Seed::new(seed)
            .stream_at(axis as u64, "fits", u64::from(a << 16 | b))
            .chance(share)
    }
}

fn unlike(a: u32, b: u32, _: usize) -> bool {
    a != b
}

proptest! {
    #![proptest_config(crate::cases(300))]

    #[test]
    fn impossible_means_that_no_grid_exists(seed: u64, size in [1..4_u32, 1..4], wrap: [bool; 2], is_scattered: bool, share in 0.3..0.7) {
        let fits = random_fits(seed, share);
        let exists = (0..3_u32.pow(size[0] * size[1])).any(|number| {
            all_fit(&Grid2::from_fn(size, |[x, y]| number / 3_u32.pow(y * size[0] + x) % 3), wrap, fits)
        });
        let rules = Rules::new(&[1.0, 0.0, 2.0], fits).unwrap();
        let collapse = Collapse::new(&rules, size).wrap(wrap);
        let collapse = if is_scattered { collapse.scattered() } else { collapse };
        match collapse.generate(Seed::new(seed)) {
            Ok(tiles) => prop_assert!(all_fit(&tiles, wrap, fits)),
            Err(error) => assert!(!exists && matches!(error, CollapseError::Impossible { .. })),
        }
    }
}

proptest! {
    #![proptest_config(crate::cases(40))]

    #[test]
    fn every_adjacency_fits_with_any_number_of_tiles(
        seed: u64,
        count in prop_oneof![Just(64), Just(65), Just(128), 40..200_usize],
        size in [1..9_u32, 1..7, 1..5],
        wrap: [bool; 3],
    ) {
        let fits = random_fits(seed, 0.6);
        let rules = Rules::new(&vec![1.0; count], fits).unwrap();
        let tiles = Collapse::new(&rules, size).wrap(wrap).generate(Seed::new(seed)).unwrap();
        prop_assert!(all_fit(&tiles, wrap, fits));
        prop_assert!(tiles.cells().iter().all(|&tile| (tile as usize) < count));
    }
}

#[test]
fn a_tile_that_shuns_itself_fills_one_cell_only() {
    let collapse = |size| wave_function_collapse(SEED, size, &[1.0], unlike);
    assert_eq!(collapse([1, 1]).unwrap().cells(), [0]);
    let cause = Cause::NothingFits { neighbour: [0, 0] };
    assert_eq!(
        collapse([2, 1]),
        Err(CollapseError::Impossible {
            cell: [1, 0],
            cause
        })
    );
    assert!(
        collapse([2, 1])
            .unwrap_err()
            .to_string()
            .starts_with("impossible at cell [1, 0]")
    );
}

#[test]
fn a_tile_that_fits_nothing_after_it_stays_in_the_last_column() {
    const ODD: u32 = 2;
    let rules = Rules::new(&[1.0, 1.0, 50.0], |a, _, axis| a != ODD || axis != 0).unwrap();
    for seed in (0..20).map(Seed::new) {
        let columns = |wrap| {
            let tiles = Collapse::new(&rules, [6, 8])
                .wrap([wrap; 2])
                .budget(0)
                .generate(seed)
                .unwrap();
            Vec::from_iter(BTreeSet::from_iter(
                tiles
                    .iter()
                    .filter(|(_, tile)| **tile == ODD)
                    .map(|([x, _], _)| x),
            ))
        };
        assert_eq!((columns(false), columns(true)), (vec![5], vec![]));
    }
}

#[test]
fn backtracking_solves_what_a_budget_of_nothing_cannot() {
    let rules = Rules::new(&[1.0; 3], unlike).unwrap();
    let torus = Collapse::new(&rules, [21, 21]).wrap([true; 2]);
    let mut stuck = 0;
    for seed in (0..10).map(Seed::new) {
        assert!(all_fit(&torus.generate(seed).unwrap(), [true; 2], unlike));
        let hasty = torus.clone().budget(0).generate(seed);
        stuck += u32::from(matches!(
            hasty,
            Err(CollapseError::OutOfBudget { backtracks: 0, .. })
        ));
    }
    assert!(stuck >= 5);
}

#[test]
fn a_search_proves_that_an_odd_ring_needs_three_colours() {
    let rules = Rules::new(&[1.0; 2], unlike).unwrap();
    let ring = Collapse::new(&rules, [9, 4])
        .wrap([true, false])
        .generate(SEED);
    assert!(matches!(
        ring,
        Err(CollapseError::Impossible {
            cause: Cause::EveryChoiceFails,
            ..
        })
    ));
}

#[test]
fn fixed_cells_and_borders_hold_or_are_blamed() {
    let rules = Rules::new(&[1.0; 5], |a, b, _| a.abs_diff(b) < 2).unwrap();
    let shore = Collapse::new(&rules, [9, 9])
        .border(0, Side::High, &[0])
        .border(1, Side::Low, &[0, 1]);
    let tiles = shore
        .clone()
        .fix([4, 4], 4)
        .allow([0, 8], &[2, 3])
        .generate(SEED)
        .unwrap();
    assert!((0..9).all(|along| tiles[[8, along]] == 0 && tiles[[along, 0]] < 2));
    assert!(tiles[[4, 4]] == 4 && matches!(tiles[[0, 8]], 2 | 3));

    let clash = CollapseError::Impossible {
        cell: [8, 3],
        cause: Cause::NothingAllowed,
    };
    assert_eq!(shore.clone().fix([8, 3], 1).generate(SEED), Err(clash));
    let too_steep = shore.fix([5, 4], 4).generate(SEED);
    assert!(matches!(
        too_steep,
        Err(CollapseError::Impossible {
            cause: Cause::NothingFits { .. },
            ..
        })
    ));
}

#[test]
fn free_tiles_come_as_often_as_they_weigh() {
    let tiles = wave_function_collapse(SEED, [200, 200], &[1.0, 0.0, 3.0], |_, _, _| true).unwrap();
    let count = |wanted| tiles.cells().iter().filter(|&&tile| tile == wanted).count();
    assert!(count(0).abs_diff(10_000) < 400 && count(1) == 0);
}

#[test]
fn a_fussy_tile_does_not_crowd_out_the_others() {
    let tiles = wave_function_collapse(SEED, [64, 64], &[4.0, 1.0, 3.0, 2.0], |a, b, _| {
        a.abs_diff(b) < 2
    })
    .unwrap();
    for wanted in 0..4 {
        assert!(tiles.cells().iter().filter(|&&tile| tile == wanted).count() > 200);
    }
}

#[test]
fn a_scattered_order_has_no_diagonal_grain() {
    let rules = Rules::new(&[1.0; 16], |a, b, _| a.abs_diff(b) < 2).unwrap();
    // How much rougher the heights are along one diagonal than along the other. One grid has a
    // few long slopes, which point somewhere, so it takes many.
    let grain = |collapse: Collapse<2>| {
        let mut roughness = [0.0; 2];
        for seed in (0..200).map(Seed::new) {
            let tiles = collapse.generate(seed).unwrap();
            for ([x, y], ()) in Grid2::filled([36; 2], ()).iter() {
                roughness[0] += f64::from(tiles[[x + 4, y]].abs_diff(tiles[[x, y + 4]]));
                roughness[1] += f64::from(tiles[[x, y]].abs_diff(tiles[[x + 4, y + 4]]));
            }
        }
        roughness[0] / roughness[1]
    };
    let rows = Collapse::new(&rules, [40; 2]);
    let (by_rows, scattered) = (grain(rows.clone()), grain(rows.scattered()));
    assert!(by_rows > 1.2, "{by_rows}");
    assert!((scattered - 1.0).abs() < 0.06, "{scattered}");
}

#[test]
fn learnt_output_has_only_blocks_of_the_example() {
    let example = Grid2::from_text("......\n.###..\n.#o#..\n.###..\n......\n......", Some).unwrap();
    let blocks = |grid: &Grid2<char>, shape: [u32; 2]| {
        let [width, height] = grid.size();
        let block = |[x, y]: [u32; 2]| {
            Grid2::from_fn(shape, |[i, j]| grid[[(x + i) % width, (y + j) % height]])
        };
        grid.iter()
            .map(|(cell, _)| block(cell).into_cells())
            .collect::<BTreeSet<_>>()
    };
    for (side, shape) in [(1, [2, 1]), (1, [1, 2]), (2, [2, 2]), (3, [3, 3])] {
        let patterns = Patterns::learn(&example, side, [true; 2]).unwrap();
        let tiles = Collapse::new(patterns.rules(), [30, 30])
            .wrap([true; 2])
            .generate(SEED)
            .unwrap();
        let output = tiles.map(|&tile| patterns.values()[tile as usize]);
        assert!(blocks(&output, shape).is_subset(&blocks(&example, shape)));
        // Smaller blocks also allow lone walls, so only the largest are sure to give a whole box.
        assert!(output.cells().contains(if side == 3 { &'o' } else { &'#' }));
    }
    assert!(
        Patterns::learn(&example, 0, [true; 2]).is_err()
            && Patterns::learn(&example, 7, [false; 2]).is_err()
    );
}

#[test]
fn bad_arguments_are_refused() {
    for weights in [
        &[][..],
        &[f64::NAN],
        &[1.0, -1.0],
        &[f64::INFINITY],
        &[1.0; 40_000],
    ] {
        assert!(Rules::<2>::new(weights, unlike).is_err());
    }
    let rules = Rules::new(&[1.0; 3], unlike).unwrap();
    let small = || Collapse::new(&rules, [4, 4]);
    let huge = Collapse::new(&rules, [u32::MAX; 2]);
    for bad in [
        small().fix([4, 0], 0),
        small().fix([0, 0], 3),
        small().border(2, Side::Low, &[0]),
        huge,
    ] {
        assert!(matches!(bad.generate(SEED), Err(CollapseError::Invalid(_))));
    }
    let empty = Collapse::new(&rules, [0, 4])
        .border(0, Side::High, &[1])
        .generate(SEED);
    assert!(empty.unwrap().cells().is_empty());
}

#[test]
fn an_example_is_learnt_in_each_of_its_turns() {
    use seastack_procgen::Symmetry::{All, MirrorX, Mirrors, Rotations};
    let example = Grid2::from_text("abc\ndef", Some).unwrap();
    for (symmetry, corners) in [
        (MirrorX, "abcb"),
        (Mirrors, "abfecbde"),
        (Rotations, "abdefecb"),
        (All, "abdefecbcbfedeab"),
    ] {
        let learnt = Patterns::learn_turned(&example, 2, [false; 2], symmetry, |&it, _, _| it);
        assert_eq!(String::from_iter(learnt.unwrap().values()), corners);
    }
    // An arrow that points along x points along y after a quarter turn.
    let arrow = Grid2::from_text(">o", Some).unwrap();
    let turned = |&value: &char, _, turns: u32| match value {
        '>' => ['>', 'v', '<', '^'][turns as usize],
        other => other,
    };
    let learnt = Patterns::learn_turned(&arrow, 1, [false; 2], Rotations, turned).unwrap();
    let pair = |size| {
        Collapse::new(learnt.rules(), size)
            .fix([0, 0], 2)
            .generate(SEED)
    };
    assert_eq!(learnt.values()[..3], ['>', 'o', 'v']);
    assert_eq!(pair([1, 2]).unwrap().cells(), [2, 1]);
    assert!(pair([2, 1]).is_err());
}

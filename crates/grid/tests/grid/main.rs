//! Grids against brute force and answers worked out on paper.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seastack_grid::{Edge, Grid, Grid2, Grid3, Step, TextError, Touch, UnionFind, flood};

fn masks() -> impl Strategy<Value = Grid3<bool>> {
    ([0..12_u32, 1..9, 1..4], 0.0..0.7).prop_flat_map(|(size, share)| {
        let cells = size.iter().product::<u32>() as usize;
        prop::collection::vec(prop::bool::weighted(share), cells)
            .prop_map(move |cells| Grid::from_cells(size, cells).unwrap())
    })
}

fn square(a: [u32; 3], b: [u32; 3]) -> u64 {
    (0..3)
        .map(|axis| u64::from(a[axis].abs_diff(b[axis])).pow(2))
        .sum()
}

fn read<const D: usize>(text: &str) -> Result<Grid<bool, D>, TextError> {
    Grid::from_text(text, |symbol| "#.".find(symbol).map(|place| place == 1))
}

fn write<const D: usize>(grid: &Grid<bool, D>) -> String {
    grid.to_text(|&floor| if floor { '.' } else { '#' })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn distances_equal_a_search_of_every_target(mask in masks()) {
        let targets: Vec<_> = mask.iter().filter(|(_, target)| **target).collect();
        for (cell, &found) in mask.squared_distances(|&target| target).iter() {
            let nearest = targets.iter().map(|&(target, _)| square(cell, target)).min();
            prop_assert_eq!(found, nearest.unwrap_or(u64::MAX));
        }
    }

    #[test]
    fn neighbours_are_the_cells_that_touch(mask in masks()) {
        for (touch, reach) in [(Touch::Faces, 1), (Touch::Corners, 3)] {
            for (cell, _) in mask.iter().step_by(7) {
                let mut found: Vec<_> = mask.neighbours(cell, touch).collect();
                found.sort_by_key(|&next| mask.cell_index(next));
                let all = mask.iter().map(|(other, _)| other);
                let near = all.filter(|&other| (1..=reach).contains(&square(cell, other)));
                prop_assert_eq!(found, near.collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn a_region_is_what_can_be_walked_to(mask in masks(), corners: bool) {
        let touch = if corners { Touch::Corners } else { Touch::Faces };
        let regions = mask.regions(touch, |&open| open);
        prop_assert_eq!(&regions.labels().map(Option::is_some), &mask);
        for (region, &size) in (0..).zip(regions.sizes()) {
            let members = regions.labels().map(|&label| label == Some(region));
            let (start, _) = members.iter().find(|(_, member)| **member).unwrap();
            let walked = mask.steps_from([start], touch, |&open| open);
            prop_assert_eq!(walked.map(Option::is_some), members);
            prop_assert_eq!(mask.clone().flood_fill(start, touch, false), size);
        }
    }

    #[test]
    fn a_flood_reaches_once_what_repeated_steps_reach(
        mask in masks(),
        steps in prop::collection::vec([-2..3, -2..3, -1..2], 0..5),
    ) {
        prop_assume!(!mask.cells().is_empty());
        let moved = |from: usize, step: [i32; 3]| {
            let cell = mask.cell_at(from)?;
            mask.cell_index([0, 1, 2].map(|axis| cell[axis].wrapping_add_signed(step[axis])))
        };
        let mut expected = vec![0];
        let next = |known: &[usize]| {
            let reached = known.iter().flat_map(|&from| steps.iter().map(move |&by| moved(from, by)));
            reached.flatten().find(|to| !mask.cells()[*to] && !known.contains(to))
        };
        while let Some(cell) = next(&expected) {
            expected.push(cell);
        }

        let mut is_closed = mask.cells().to_vec();
        is_closed[0] = true;
        let enter = |Step { from, to, direction, .. }| {
            assert_eq!(moved(from, steps[direction]), Some(to));
            !std::mem::replace(&mut is_closed[to], true)
        };
        let mut found: Vec<_> = flood(mask.size(), &steps, [0], enter).collect();
        found.sort_unstable();
        expected.sort_unstable();
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn sets_merge_as_relabelling_every_member_does(
        pairs in prop::collection::vec([0..24_u32, 0..24], 0..40),
    ) {
        let (mut sets, mut lowest) = (UnionFind::new(24), Vec::from_iter(0..24));
        for [a, b] in pairs {
            let ends = [lowest[a as usize], lowest[b as usize]];
            prop_assert_eq!(sets.union(a, b), ends[0] != ends[1]);
            for label in lowest.iter_mut().filter(|label| ends.contains(label)) {
                *label = ends[0].min(ends[1]);
            }
        }
        prop_assert_eq!(Vec::from_iter((0..24).map(|member| sets.find(member))), lowest);
    }

    #[test]
    fn text_comes_back_as_it_went(mask in masks()) {
        prop_assume!(!mask.cells().is_empty());
        prop_assert_eq!(read(&write(&mask)), Ok(mask));
    }
}

#[test]
fn steps_go_round_walls() {
    let floor: Grid2<_> = read(".#.\n...").unwrap();
    let steps = floor.steps_from([[0, 0], [1, 0], [9, 9]], Touch::Faces, |&open| open);
    assert_eq!(
        steps.cells(),
        [Some(0), None, Some(4), Some(1), Some(2), Some(3)]
    );
}

#[test]
fn a_flood_that_changes_nothing_ends() {
    let mut grid = Grid2::filled([3, 3], 1);
    assert_eq!(grid.flood_fill([1, 1], Touch::Faces, 1), 0);
    assert_eq!(grid.flood_fill([3, 0], Touch::Faces, 2), 0);
}

#[test]
fn samples_clamp_or_wrap_beyond_the_edge() {
    let row = Grid2::from_fn([3, 1], |[x, _]| f64::from(x) * 10.0);
    let at = |x, edge| row.sample([x, 0.3], edge, |&value| value).map(f64::round);
    assert_eq!(at(-0.5, Edge::Clamp), Some(0.0));
    assert_eq!(at(-0.5, Edge::Wrap), Some(10.0));
    assert_eq!(at(1e300, Edge::Clamp), Some(20.0));
    assert_eq!(at(f64::NAN, Edge::Wrap), None);
    assert_eq!(
        Grid2::filled([0, 2], 0.0).sample([0.0; 2], Edge::Wrap, |&value| value),
        None
    );
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let clean = read::<2>("#..\n.#.\n");
    for text in [
        "#..\n.#.",
        "\u{feff}#..\r\n.#.\r\n",
        "#..\r.#.\r",
        "#..\r\r\n.#.\r\r\n",
        "\n\n\t#.. \n    .#.\u{a0}\n \n\n",
    ] {
        assert_eq!(read(text), clean, "{text:?}");
    }
}

#[test]
fn spaces_are_cells_when_the_legend_says_so() {
    let grid = Grid2::from_text(" # \n   \n", Some).unwrap();
    assert_eq!(grid.size(), [3, 2]);
}

#[test]
fn bad_text_names_the_line() {
    let message = |text| read::<2>(text).unwrap_err().to_string();
    assert!(message("##\n#x").starts_with("line 2, column 2: 'x'"));
    assert!(message("#\t#").starts_with("line 1, column 2: '\\t'"));
    assert!(message("\n##\n#").starts_with("line 3 has 1 cells"));
    assert!(message("#\n\n#").starts_with("a blank line comes before line 3"));
    let ragged = read::<3>("#\n#\n\n#");
    assert!(matches!(
        ragged,
        Err(TextError::RaggedLayer { line: 4, .. })
    ));
}

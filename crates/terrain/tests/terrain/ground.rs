//! The erosion of fine ground.

use seastack_terrain::ground::{Ground, Landscape, Settings, Tiling, Way};
use seastack_terrain::ground::{erode, resize, sample_lattice, sample_smoothly};
use seastack_terrain::{Grid2, Seed, fill_depressions, route_flow};

use crate::{distance, rubble, square};

/// A smooth hill of 250 m on a plain, on 96 cells of 12 m.
fn hill() -> Grid2<f32> {
    Grid2::from_fn([96, 96], |cell| {
        let out = distance(cell, [47.5; 2]) / 26.0;
        50.0 + 250.0 * libm::expf(-out * out)
    })
}

fn eroded(heights: &Grid2<f32>, change: impl FnOnce(&mut Settings)) -> Ground {
    let mut settings = Settings::default();
    change(&mut settings);
    erode(heights, square(12.0), &settings).unwrap()
}

/// The mean metres between two grids, over the cells that `counts`.
fn apart(a: &Grid2<f32>, b: &Grid2<f32>, counts: impl Fn([u32; 2]) -> bool) -> f32 {
    let gaps = Vec::from_iter(
        a.iter()
            .filter(|&(cell, _)| counts(cell))
            .map(|(cell, a)| (a - b[cell]).abs()),
    );
    gaps.iter().sum::<f32>() / gaps.len() as f32
}

#[test]
fn a_painted_hill_keeps_its_shape_gets_valleys_and_drains() {
    let ground = eroded(&hill(), |_| {});
    let on_flank = |cell| (12.0..30.0).contains(&distance(cell, [47.5; 2]));
    let cut = apart(&ground.heights, &hill(), on_flank);
    let moved = apart(
        &resize(&ground.heights, [4, 4]),
        &resize(&hill(), [4, 4]),
        |_| true,
    );
    assert!(cut > 4.0 && moved < 3.0, "{cut} m cut, {moved} m moved");
    assert_eq!(
        fill_depressions(&ground.heights, None).unwrap(),
        ground.heights
    );
    assert!(ground.sediment.cells().iter().any(|&depth| depth > 0.5));
}

#[test]
fn masks_lift_harden_and_protect() {
    let usual = eroded(&hill(), |_| {}).heights;
    let hard = eroded(&hill(), |settings| {
        settings.hardness = Some(Grid2::filled([1, 1], 1.0))
    })
    .heights;
    assert!(apart(&hard, &hill(), |_| true) < 0.7 * apart(&usual, &hill(), |_| true));

    let is_kept = |cell| distance(cell, [30.0, 40.0]) < 9.0;
    let ground = eroded(&hill(), |settings| {
        settings.protected = Some(Grid2::from_fn([96, 96], |cell| f32::from(is_kept(cell))));
        settings.uplift = Some(Grid2::filled([1, 1], 30.0));
        settings
            .ways
            .push(Way::road(vec![[100.0, 480.0], [900.0, 480.0]], 5.0));
    });
    assert_eq!(apart(&ground.heights, &hill(), is_kept), 0.0);
    let lifted = apart(&ground.heights, &hill(), |[x, _]| x > 88);
    assert!((lifted - 30.0).abs() < 3.0, "{lifted}");
}

#[test]
fn a_crater_keeps_its_lake_and_a_void_stays_empty() {
    let mut heights = hill().map(|&height| height.min(500.0 - height));
    heights[[5, 7]] = f32::NAN;
    let ground = eroded(&heights, |settings| settings.cells = Some([192, 192]));
    assert!(ground.water[[96, 96]] > 25.0, "{}", ground.water[[96, 96]]);
    let voids = ground.heights.iter().filter(|(_, height)| height.is_nan());
    assert!(
        voids
            .map(|(cell, _)| cell)
            .eq([[10, 14], [11, 14], [10, 15], [11, 15]])
    );
}

#[test]
fn any_heights_on_any_size_give_finite_ground() {
    for (seed, size, levels) in [
        (0, [1, 1], 1),
        (1, [2, 9], 5),
        (2, [40, 4], 3000),
        (3, [33, 31], 2),
        (4, [20, 20], 1),
    ] {
        let ground = eroded(&rubble(seed, size, levels), |settings| {
            settings.cells = Some([4 + 9 * seed as u32, 37 - 8 * seed as u32]);
            settings.sea_level = Some(0.5);
        });
        let layers = [
            &ground.heights,
            &ground.water,
            &ground.wetness(),
            &ground.soil(),
        ];
        assert!(
            layers
                .iter()
                .flat_map(|layer| layer.cells())
                .all(|value| value.is_finite())
        );
    }
    let mut settings = Settings::default();
    settings.hardness = Some(Grid2::filled([2, 2], 255.0));
    let message = erode(&hill(), square(1.0), &settings)
        .unwrap_err()
        .to_string();
    assert_eq!(message, "the hardness is 255; use a value from 0 to 1");
}

#[test]
fn tiles_have_the_same_bits_where_they_overlap() {
    let tiling = Tiling::new(eroded(&hill(), |_| {}), &Settings::default(), 2, 96).unwrap();
    assert_eq!(tiling.tiles(), [2, 2]);
    let [first, east, far] = [[0, 0], [1, 0], [1, 1]].map(|tile| tiling.tile(tile).unwrap());
    assert_eq!(first.heights.size(), [98, 98]);
    for (x, y) in (0..4).flat_map(|x| (0..98).map(move |y| (x, y))) {
        assert_eq!(first.heights[[94 + x, y]], east.heights[[x, y]]);
        assert_eq!(east.heights[[y, 94 + x]], far.heights[[y, x]]);
        assert_eq!(first.water[[94 + x, y]], east.water[[x, y]]);
    }
}

/// The greatest fall between two cells of a row or a column.
fn greatest_step(heights: &Grid2<f32>) -> f32 {
    let steps = heights.iter().flat_map(|([x, y], height)| {
        [[x.max(1) - 1, y], [x, y.max(1) - 1]].map(|before| (height - heights[before]).abs())
    });
    steps.fold(0.0, f32::max)
}

#[test]
fn a_lake_on_a_summit_has_a_rim_and_no_wall() {
    let crater = hill().map(|&height| height.min(500.0 - height));
    let ground = eroded(&crater, |settings| settings.cells = Some([192, 192]));
    let step = greatest_step(&ground.heights);
    assert!(step < 15.0, "{step} m in a cell of 6 m");
}

#[test]
fn an_even_slope_shrinks_without_stripes() {
    let shrunk = resize(&Grid2::from_fn([80, 4], |[x, _]| x as f32), [64, 4]);
    assert!((greatest_step(&shrunk) - 1.25).abs() < 1e-4);
}

#[test]
fn steep_ground_keeps_its_slope_at_both_edges() {
    let slope = Grid2::from_fn([24, 24], |[x, _]| 900.0 - 15.0 * x as f32);
    let heights = eroded(&slope, |settings| settings.cells = Some([192, 192])).heights;
    let fall = |x: u32| {
        (0..192)
            .map(|y| heights[[x, y]] - heights[[x + 2, y]])
            .sum::<f32>()
    };
    for x in [0, 2, 185, 187, 189] {
        let ratio = fall(x) / (192.0 * 3.75);
        assert!((0.88..1.12).contains(&ratio), "{ratio} at column {x}");
    }
}

#[test]
fn water_winds_down_a_smooth_floor() {
    let floor = Grid2::from_fn([96, 96], |[x, _]| 100.0 - 0.3 * x as f32);
    let ground = eroded(&floor, |settings| settings.cells = Some([192, 192]));
    let flow = route_flow(&ground.heights, None, ground.spacing).unwrap();
    let drained = flow.drained_cells();
    let streams = Vec::from_iter((0..192 * 192).filter(|&cell| drained.cells()[cell] >= 25));
    let is_ruled = |&&cell: &&usize| {
        let below = std::iter::successors(Some(cell), |&cell| flow.receiver(cell));
        (below.take(8)).all(|next| flow.direction(next) == flow.direction(cell))
    };
    let share = streams.iter().filter(is_ruled).count() as f32 / streams.len() as f32;
    assert!(share < 0.1, "{share}");
}

#[test]
fn a_slow_river_between_steep_sides_cuts_no_slot() {
    let mut settings = Landscape::Canyon.settings(Seed::new(2));
    settings.cells = Some([300, 300]);
    let (heights, spacing, settings) = Landscape::Canyon.draw(1500.0, &settings).unwrap();
    let heights = erode(&heights, spacing, &settings).unwrap().heights;
    let is_in_slot = |&(x, y): &(u32, u32)| {
        let sides = [[[x - 1, y], [x + 1, y]], [[x, y - 1], [x, y + 1]]];
        let is_wall = |side: &[u32; 2]| heights[*side] > heights[[x, y]] + 3.0;
        sides.iter().any(|pair| pair.iter().all(is_wall))
    };
    let cells = (1..299).flat_map(|x| (1..299).map(move |y| (x, y)));
    let slots = cells.filter(is_in_slot).count();
    assert!(slots < 60, "{slots} cells");
}

#[test]
fn a_lattice_has_the_values_of_its_points() {
    let mut heights = rubble(5, [9, 7], 100);
    heights[[4, 3]] = f32::NAN;
    let places = Vec::from_iter((-2..36).map(|quarter| 0.25 * f64::from(quarter)));
    for ([x, y], value) in sample_lattice(&heights, [&places, &places]).iter() {
        let alone = sample_smoothly(&heights, [x, y].map(|at| places[at as usize]));
        assert!(*value == alone || (value.is_nan() && alone.is_nan()));
    }
    assert_eq!(sample_smoothly(&heights, [3.0, 3.0]), heights[[3, 3]]);
    assert!(sample_smoothly(&heights, [2.5, 3.0]).is_nan());
}

#[test]
fn a_road_up_a_hill_winds_and_keeps_to_the_ground() {
    let build = |ways| {
        eroded(&hill(), |settings| {
            (settings.cells, settings.ways) = (Some([288, 288]), ways);
        })
    };
    let built = build(vec![Way::road(vec![[60.0, 1090.0], [576.0, 576.0]], 5.0)]);
    let bare = build(Vec::new()).heights;
    let on_road = built.road.iter().filter(|&(_, &share)| share > 0.5);
    for (cell, _) in on_road {
        let moved = (built.heights[cell] - bare[cell]).abs();
        assert!(moved < 10.0, "{moved} m at {cell:?}");
        assert!(cell.iter().all(|at| (4..284).contains(at)), "{cell:?}");
    }
    assert!(built.road[[144, 144]] > 0.0);
}

#[test]
fn a_road_under_a_cliff_leaves_it_standing() {
    let cliff = Grid2::from_fn([64, 64], |[x, y]| {
        0.1 * x as f32 + if y < 20 { 50.0 } else { 0.0 }
    });
    let mut settings = Settings::default();
    (settings.strength, settings.sediment) = (0.0, 0.0);
    settings.ways = vec![Way::road(vec![[20.0, 56.0], [110.0, 56.0]], 5.0)];
    let ground = erode(&cliff, square(2.0), &settings).unwrap();
    assert!(ground.road.cells().contains(&1.0));
    let moved = apart(&ground.heights, &cliff, |[_, y]| y < 20);
    assert!(moved < 1.0, "{moved} m");
}

#[test]
fn each_landscape_is_pinned_on_any_number_of_threads() {
    let bits = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        let bits = Landscape::ALL.iter().map(|landscape| {
            let mut settings = landscape.settings(Seed::new(7));
            settings.cells = Some([200, 200]);
            let ground = pool.install(|| {
                let (heights, spacing, settings) = landscape.draw(600.0, &settings).unwrap();
                erode(&heights, spacing, &settings).unwrap()
            });
            let mix = |sum: u32, height: &f32| {
                (sum ^ height.to_bits())
                    .wrapping_mul(0x0100_0193)
                    .rotate_left(5)
            };
            format!("{:08x}", ground.heights.cells().iter().fold(0, mix))
        });
        Vec::from_iter(bits).join(" ")
    };
    for threads in [1, 3] {
        assert_eq!(
            bits(threads),
            "9697a809 045a5e67 31214e4f cfc60d00 c3bfe300"
        );
    }
}

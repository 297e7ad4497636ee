//! Our own forms, and the field that they are cut from.

use std::collections::BTreeSet;

use seastack_geology::glam::{DVec3, dvec3};
use seastack_geology::{
    Border, Bounds, Carving, Form, Geology, Level, Mesh, Outcrop, Rock, Seed, Tiles,
};
use seastack_mesh::Surface;

use crate::assert_solid;

const SEED: Seed = Seed::new(7);

fn small(geology: Geology, form: Form) -> Outcrop {
    let mut outcrop = Outcrop::new(geology, form);
    outcrop.triangles = 900;
    outcrop
}

fn bits(values: impl IntoIterator<Item = u64>) -> String {
    let hash = values.into_iter().fold(SEED, Seed::index);
    format!("{:08x}", hash.bits() >> 32)
}

fn bits_of(mesh: &Mesh) -> String {
    let positions = mesh
        .faces()
        .flatten()
        .flat_map(|at| at.to_array().map(f64::to_bits));
    let colours = mesh
        .colors
        .as_flattened()
        .iter()
        .map(|it| it.to_bits().into());
    bits(positions.chain(colours))
}

/// The y and z of each vertex at `x`, in microns.
fn section(mesh: &Mesh, x: f64) -> BTreeSet<[i64; 2]> {
    let there = mesh.positions.iter().filter(|at| (at.x - x).abs() < 1e-9);
    there
        .map(|at| [at.y, at.z].map(|it| (it * 1e6).round() as i64))
        .collect()
}

#[test]
fn each_rock_is_pinned_on_any_number_of_threads() {
    let row = |&rock: &Rock| {
        let size = dvec3(4.0, 3.5, 6.0);
        let stack = small(Geology::new(rock, SEED), Form::stack(SEED, size));
        let carved = stack.carve().unwrap();
        assert_solid(carved.mesh(), 1);
        assert_eq!(carved.mesh().bounds(), stack.form.bounds());
        let tiles = Tiles::new(rock, 64).unwrap();
        let model = stack.dress(carved.mesh(), Some(&tiles)).unwrap().model;
        let texels = model.materials[0]
            .textures()
            .flat_map(|it| it.pixels.as_ref().unwrap().cells());
        let maps = bits(texels.map(|&texel| u32::from_le_bytes(texel).into()));
        let (faces, volume) = (model.triangle_count(), carved.mesh().volume());
        format!(
            "{:10}{faces:10}{volume:11.2}  {}  {maps}\n",
            rock.name(),
            bits_of(&model.parts[0].mesh)
        )
    };
    let [table, again] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| String::from_iter(Rock::ALL.iter().map(row)))
    });
    assert_eq!(table, again);
    insta::assert_snapshot!(format!(
        "rock       triangles  volume m³  mesh      maps\n{table}"
    ));
}

#[test]
fn chunks_a_kilometre_out_share_their_vertices() {
    let wall = |at: DVec3| (-at.y).max(at.z - 5.0);
    for &rock in Rock::ALL {
        let carving = Carving::new(&Geology::new(rock, SEED), &wall, 1.2, 0.15).unwrap();
        // Of different lengths, so that the shared side is in unlike bricks.
        let [left, right] = [[997.3, 1000.0], [1000.0, 1001.0]].map(|[from, to]| {
            let chunk = Bounds::of([dvec3(from, -1.0, 0.0), dvec3(to, 3.0, 6.0)]);
            let mesh = carving.mesh(chunk, [Border::Open, Border::Capped, Border::Capped]);
            section(&mesh.unwrap(), 1000.0)
        });
        assert!(left.len() > 80 && left == right, "{rock:?}");
    }
}

#[test]
fn rock_stays_between_its_shape_and_its_relief() {
    let (ball, cell) = (|at: DVec3| at.length() - 4.0, 0.16);
    for &rock in Rock::ALL {
        let carving = Carving::new(&Geology::new(rock, SEED), &ball, 1.0, cell).unwrap();
        let mesh = carving
            .mesh(Bounds::of([DVec3::ZERO]).grown(5.0), [Border::Capped; 3])
            .unwrap();
        let depths = Bounds::of(mesh.positions.iter().map(|&at| DVec3::splat(-ball(at))));
        assert!(
            depths.min.x > -cell && depths.max.x < 1.0 + cell,
            "{rock:?} {depths:?}"
        );
        assert!(depths.size().x > 0.3, "{rock:?} is hardly worn");
    }
}

#[test]
fn a_row_of_cliffs_meets_at_any_two_levels() {
    let size = dvec3(9.7, 5.0, 7.0);
    for &rock in Rock::ALL {
        let [left, right] = [(0.0, 1.0), (size.x, -1.0)].map(|(x, way)| {
            let mut cliff = small(Geology::new(rock, SEED), Form::cliff(size));
            cliff.origin = dvec3(812.1 + x, -40.0, 3.0);
            let carved = cliff.carve().unwrap();
            let coarse = carved.levels(&[Level::new(0.3)]).unwrap().remove(0);
            assert_solid(&coarse, 1);
            let (x, end) = (way * size.x / 2.0, usize::from(way > 0.0));
            let outline = section(&Mesh::new(cliff.end(end == 1).unwrap(), vec![]), x);
            for mesh in [carved.mesh(), &coarse] {
                let is_flush =
                    |face: &&[u32; 3]| face.iter().all(|&at| mesh.positions[at as usize].x == x);
                let cap = mesh.subset(mesh.triangles.iter().filter(is_flush).copied());
                assert_eq!(section(&cap, x), outline, "{rock:?}");
            }
            outline
        });
        assert!(left.len() > 6 && left == right, "{rock:?}");
    }
}

/// Soft beds stand back, at the same heights, in any two pieces of one geology.
#[test]
fn the_same_beds_are_worn_in_a_cliff_and_in_a_stack() {
    let mut geology = Geology::new(Rock::Sandstone, SEED);
    (geology.dip, geology.joint_m) = (0.0, 20.0);
    let wall = |at: DVec3| -at.y;
    let pillar = |at: DVec3| (at - dvec3(6.0, -9.0, 0.0)).truncate().length() - 3.0;
    let shapes: [(&dyn seastack_geology::Shape, DVec3); 2] =
        [(&wall, DVec3::ZERO), (&pillar, dvec3(6.0, -12.0, 0.0))];
    for (shape, foot) in shapes {
        let room = Bounds::of([foot - dvec3(1.0, 1.0, 0.0), foot + dvec3(1.0, 2.0, 24.0)]);
        let mesh = Carving::new(&geology, shape, 1.0, 0.1)
            .unwrap()
            .mesh(room, [Border::Open; 3])
            .unwrap();
        let hardness = geology.hardness(&mesh.positions).unwrap();
        let mean_depth = |is_chosen: fn(f64) -> bool| {
            let chosen = mesh
                .positions
                .iter()
                .zip(&hardness)
                .filter(|it| is_chosen(*it.1));
            let depths = Vec::from_iter(chosen.map(|it| -shape.distance(*it.0)));
            depths.iter().sum::<f64>() / depths.len() as f64
        };
        let [soft, hard] = [mean_depth(|it| it < 0.3), mean_depth(|it| it > 0.6)];
        assert!(soft > hard + 0.1, "{soft} {hard}");
    }
}

#[test]
fn a_larger_piece_has_more_beds_and_not_thicker_ones() {
    let geology = Geology::new(Rock::Sandstone, SEED);
    let [low, tall] = [4.0, 40.0].map(|height| {
        let stack = small(geology, Form::stack(SEED, DVec3::splat(height)));
        let model = stack
            .dress(stack.carve().unwrap().mesh(), None)
            .unwrap()
            .model;
        BTreeSet::from_iter(
            model.parts[0]
                .mesh
                .colors
                .iter()
                .map(|colour| colour[3].to_bits()),
        )
        .len()
    });
    assert!((2..=12).contains(&low) && tall > 4 * low, "{low} {tall}");
}

#[test]
fn a_stated_opening_is_clear_and_not_much_larger() {
    let form = Form::arch(SEED, dvec3(24.0, 8.0, 14.0), 2, Some([3.0, 4.0]));
    let mut arch = Outcrop::new(Geology::new(Rock::Limestone, SEED), form);
    arch.triangles = 5000;
    let surface = Surface::new(arch.carve().unwrap().mesh().faces());
    let openings = arch.openings().unwrap();
    assert_eq!(openings.len(), 2);
    for opening in openings {
        let is_lit = |x: f64, z: f64| {
            surface
                .ray(dvec3(opening.x + x, -9.0, z), DVec3::Y, 18.0)
                .is_none()
        };
        assert!(
            [-1.5, 0.0, 1.5]
                .iter()
                .all(|&x| is_lit(x, 0.1) && is_lit(x, 4.0))
        );
        assert!(!is_lit(-2.7, 2.0) && !is_lit(2.7, 2.0) && !is_lit(0.0, 6.0));
    }
}

#[test]
fn moss_turf_and_the_sea_show_in_colours_and_masks() {
    let mut geology = Geology::new(Rock::Granite, SEED);
    let form = Form::cliff(dvec3(10.0, 8.0, 8.0));
    let carved = small(geology, form).carve().unwrap();
    let tiles = Tiles::new(Rock::Granite, 64).unwrap();
    let covered = |geology: Geology| {
        let dressed = small(geology, form)
            .dress(carved.mesh(), Some(&tiles))
            .unwrap();
        let masks = dressed.masks.unwrap();
        let has = |channel: usize| masks.cells().iter().any(|texel| texel[channel] > 200);
        (dressed.model.parts.len(), [0, 1, 2].map(has))
    };
    assert_eq!(covered(geology), (1, [false; 3]));
    geology.moss = 0.5;
    assert_eq!(covered(geology), (1, [true, false, false]));
    (geology.moss, geology.turf, geology.sea_level) = (0.0, 1.0, Some(1.0));
    assert_eq!(covered(geology), (2, [false, true, true]));
}

#[test]
fn what_is_out_of_range_is_an_error_that_names_it() {
    let message = |edit: fn(&mut Outcrop)| {
        let mut outcrop = small(
            Geology::new(Rock::Chalk, SEED),
            Form::boulder(SEED, DVec3::ONE),
        );
        edit(&mut outcrop);
        outcrop.carve().unwrap_err().to_string()
    };
    assert!(message(|it| it.geology.bed_m = f64::NAN).starts_with("`bed_m` is NaN"));
    assert!(message(|it| it.origin.x = 1e300).starts_with("`origin`"));
    assert!(message(|it| it.triangles = 0).starts_with("`triangles`"));
    assert!(message(|it| it.form = Form::cliff(DVec3::ZERO)).starts_with("`size`"));
    assert!(
        message(|it| it.form = Form::arch(SEED, DVec3::ONE, 0, None)).starts_with("`openings`")
    );
    assert!(
        message(|it| it.form = Form::arch(SEED, DVec3::ONE, 1, Some([0.9, 0.3])))
            .starts_with("`opening`")
    );
}

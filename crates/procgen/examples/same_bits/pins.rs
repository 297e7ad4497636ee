//! A line for each function: its name, how many numbers it gave, the first two, and a hash of all.

use std::fmt::Debug;

use seastack_procgen::grid::{Edge, Grid, Grid2};
use seastack_procgen::*;

const SEED: Seed = Seed::new(0x5ea5_7ac4_0000_0007);

fn line<T: Copy + Into<f64>>(name: &str, values: impl IntoIterator<Item = T>) -> String {
    let values: Vec<f64> = values.into_iter().map(Into::into).collect();
    // FNV-1a.
    let bytes = values.iter().flat_map(|value| value.to_le_bytes());
    let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!(
        "{name:<28}{:>7}{:>19.6}{:>19.6}  {hash:016x}",
        values.len(),
        values[0],
        values[1]
    )
}

/// The numbers from 500 draws.
fn draws<T: Copy + Into<f64>, const N: usize>(
    name: &str,
    mut draw: impl FnMut(&mut Stream) -> [T; N],
) -> String {
    let mut stream = SEED.stream(name);
    line(name, (0..500).flat_map(|_| draw(&mut stream)))
}

fn halves(bits: u64) -> [u32; 2] {
    [(bits >> 32) as u32, bits as u32]
}

fn streams() -> Vec<String> {
    let mut stream = SEED.stream("shuffle");
    let mut deck: Vec<u32> = (0..52).collect();
    stream.shuffle(&mut deck);
    deck.push(stream.below(deck.len() as u32));
    deck.extend(
        stream
            .weighted(&[1.0, 0.0, 2.5, 4.0])
            .map(|index| index as u32),
    );
    deck.extend(halves(stream.next_u64()));

    let seeds = [
        SEED.child(""),
        SEED.child("a name of some length"),
        SEED.index(u64::MAX),
    ];
    vec![
        line(
            "child, index",
            seeds.into_iter().flat_map(|seed| halves(seed.bits())),
        ),
        line("shuffle, then draws", deck),
        line(
            "stream_at",
            (0..9).map(|tick| SEED.stream_at(tick, "loot", tick << 40).unit()),
        ),
        draws("next_u64", |stream| halves(stream.next_u64())),
        draws("skip, fork", |stream| {
            stream.skip(1 << 40);
            [stream.fork().unit()]
        }),
        draws("unit, range", |stream| {
            [stream.unit(), stream.range(-3.0..7.5)]
        }),
        draws("below", |stream| [stream.below(6), stream.below(3 << 30)]),
        draws("below_u64", |stream| halves(stream.below_u64(3 << 62))),
        draws("chance", |stream| [stream.chance(0.3)]),
        draws("weighted", |stream| {
            [stream
                .weighted(&[0.1, 3.0, 0.0, 2.0])
                .map_or(9, |index| index as u32)]
        }),
        draws("pick", |stream| {
            [stream.pick(&[2, 3, 5]).copied().unwrap_or(0)]
        }),
        draws("normal", |stream| [stream.normal()]),
        draws("in_circle", Stream::in_circle),
        draws("on_circle", Stream::on_circle),
        draws("in_ball", Stream::in_ball),
        draws("on_sphere", Stream::on_sphere),
    ]
}

/// Points at every scale from 1 to 10¹⁸, which is past where noise stays smooth.
fn scattered<const D: usize>() -> Vec<[f64; D]> {
    let mut stream = SEED.stream("points");
    let point = |number: u32| {
        let reach = 10_u64.pow(number % 19) as f64;
        std::array::from_fn(|_| stream.range(-reach..reach))
    };
    (0..1001).map(point).collect()
}

fn one_point_calls() -> Vec<String> {
    let (flat, solid) = (scattered::<2>(), scattered::<3>());
    let parts = |cell: Cell| [cell.f1.into(), cell.f2.into(), f64::from(cell.id)];
    vec![
        line("noise2", flat.iter().map(|&point| noise2(SEED, point))),
        line("noise3", solid.iter().map(|&point| noise3(SEED, point))),
        line("simplex2", flat.iter().map(|&point| simplex2(SEED, point))),
        line("simplex3", solid.iter().map(|&point| simplex3(SEED, point))),
        line("fbm2", flat.iter().map(|&point| fbm2(SEED, point, 6))),
        line("fbm3", solid.iter().map(|&point| fbm3(SEED, point, 6))),
        line(
            "cellular2",
            flat.iter().flat_map(|&point| parts(cellular2(SEED, point))),
        ),
        line(
            "cellular3",
            solid
                .iter()
                .flat_map(|&point| parts(cellular3(SEED, point))),
        ),
    ]
}

fn fields<const D: usize>(size: [u32; D]) -> Vec<String> {
    let fields = [
        ("gradient", Noise::gradient(SEED)),
        ("simplex", Noise::simplex(SEED)),
        ("borders", Noise::cellular(SEED, CellValue::Border)),
        ("ridged", Noise::gradient(SEED).octaves(4).ridged()),
        ("warped", Noise::simplex(SEED).octaves(2).warped(3.0, 2)),
        ("tileable", Noise::tileable(SEED, [3; D]).octaves(3)),
        (
            "tiled ids",
            Noise::tileable_cellular(SEED, CellValue::Id, [4; D]),
        ),
    ];
    let points = scattered::<D>();
    let window = Window::new(size).origin([-7.3; D]).step([0.7; D]);
    let mut lines = Vec::new();
    for (name, noise) in fields {
        let noise = noise.frequency(0.21);
        let mut listed = vec![0.0; points.len()];
        sure(noise.fill_points(&points, &mut listed));
        let slopes = points
            .iter()
            .flat_map(|&point| noise.at_with_slope(point).1);
        lines.extend([
            line(&format!("{name} {D}D, list"), listed),
            line(
                &format!("{name} {D}D, grid"),
                sure(noise.grid(&window)).into_cells(),
            ),
            line(&format!("{name} {D}D, slope"), slopes),
        ]);
    }
    lines
}

fn sure<T, E: Debug>(result: Result<T, E>) -> T {
    result.expect("the arguments are good")
}

fn scatters() -> Vec<String> {
    let shaped = Poisson::new([40.0, 30.0], 1.0)
        .varying(|[x, _]| x / 10.0)
        .mask(|[x, y]| y < x);
    vec![
        line(
            "poisson_disk 2D",
            sure(poisson_disk(SEED, [40.0, 30.0], 1.5)).concat(),
        ),
        line(
            "poisson_disk 3D",
            sure(poisson_disk(SEED, [9.0, 8.0, 7.0], 1.5)).concat(),
        ),
        line(
            "poisson, varying, masked",
            sure(shaped.generate(SEED)).concat(),
        ),
        line(
            "poisson_chunk",
            sure(poisson_chunk(SEED, [-3, 70_000], 20.0, 1.5)).concat(),
        ),
    ]
}

/// Where the floor is, which tells a reader more than the wall that every grid starts with.
fn floor_places<const D: usize>(floor: &Grid<bool, D>) -> Vec<u32> {
    (0..)
        .zip(floor.cells())
        .filter_map(|(index, &open)| open.then_some(index))
        .collect()
}

fn levels() -> Vec<String> {
    let caves = |pockets| sure(Caves::new([70, 40], 0.5, 4).pockets(pockets).generate(SEED));
    let solid = Caves::new([20, 18, 16], 0.52, 3).pockets(Pockets::Join);
    let level = sure(Rooms::new([70, 40], 14, [3, 9]).loops(3).generate(SEED));
    let distances = level.floor.signed_distances(|&open| open);
    let between = (0..99).flat_map(|step| {
        distances.sample([f64::from(step) * 0.77; 2], Edge::Wrap, |&far| far.into())
    });
    vec![
        line("caves", floor_places(&caves(Pockets::Keep))),
        line("caves, filled", floor_places(&caves(Pockets::Fill))),
        line("caves, joined", floor_places(&caves(Pockets::Join))),
        line(
            "caves 3D, joined",
            floor_places(&sure(solid.generate(SEED))),
        ),
        line(
            "rooms",
            level
                .rooms
                .iter()
                .flat_map(|room| [room.corner, room.size])
                .flatten(),
        ),
        line(
            "corridors",
            level
                .corridors
                .iter()
                .flat_map(|corridor| corridor.path.concat()),
        ),
        line("grid distances, sampled", between),
    ]
}

fn collapses() -> Vec<String> {
    let weights: Vec<f64> = (0..81).map(|tile| f64::from(1 + tile % 3)).collect();
    let edges = wave_function_collapse(SEED, [20, 20], &weights, |a, b, axis| {
        let colour = |tile: u32, edge: usize| tile / [1, 3, 9, 27][edge] % 3;
        colour(a, axis) == colour(b, axis + 2)
    });
    // Three colours on a torus run into dead ends.
    let unlike = sure(Rules::new(&[1.0, 2.0, 3.0], |a, b, _| a != b));
    let torus = Collapse::new(&unlike, [15, 15])
        .wrap([true; 2])
        .fix([3, 3], 0);
    let scattered = Collapse::new(&unlike, [9, 9]).scattered();
    let solid = wave_function_collapse(SEED, [8, 7, 6], &[1.0; 5], |a, b, _| a != b);
    let example = sure(Grid2::from_text("0000\n0111\n0121\n0111", |digit| {
        digit.to_digit(10)
    }));
    let patterns = sure(Patterns::learn(&example, 2, [true; 2]));
    let learnt = sure(Collapse::new(patterns.rules(), [24, 24]).generate(SEED));
    vec![
        line("collapse", sure(edges).into_cells()),
        line("collapse, wrapped", sure(torus.generate(SEED)).into_cells()),
        line("collapse 3D", sure(solid).into_cells()),
        line("collapse, learnt", learnt.into_cells()),
        line(
            "collapse, scattered",
            sure(scattered.generate(SEED)).into_cells(),
        ),
    ]
}

fn options() -> Vec<String> {
    let kinds = [
        ("gradient", Noise::gradient(SEED)),
        ("simplex", Noise::simplex(SEED)),
        (
            "tiled cells",
            Noise::tileable_cellular(SEED, CellValue::F2, [3; 4]),
        ),
    ];
    fn short<const D: usize>(noise: Noise) -> Vec<f32> {
        let points = Vec::from_iter(scattered::<D>().iter().map(|at| at.map(|x| x as f32)));
        let mut values = vec![0.0; points.len()];
        sure(noise.fill_points_f32(&points, &mut values));
        values
    }
    let mut lines = Vec::new();
    for (name, noise) in kinds {
        let noise = noise.frequency(0.21).octaves(3).lacunarity(2.3).gain(0.6);
        lines.extend([
            line(
                &format!("{name} 4D, gain"),
                scattered::<4>().iter().map(|&at| noise.at(at)),
            ),
            line(&format!("{name} 2D, f32"), short::<2>(noise)),
            line(&format!("{name} 3D, f32"), short::<3>(noise)),
        ]);
    }
    let plane = PoissonPlane::new(1.0).varying(1.5, |[x, _]| x / 5.0);
    let points = plane
        .mask(|[x, y]| y < x)
        .points_in(SEED, [-9.0; 2], [20.0; 2]);
    let example = sure(Grid2::from_text("0000\n0110\n0120", |it| it.to_digit(10)));
    let turned = Patterns::learn_turned(&example, 2, [true; 2], Symmetry::All, |&it, _, _| it);
    let learnt = sure(Collapse::new(sure(turned).rules(), [16, 16]).generate(SEED));
    lines.extend([
        line("poisson plane", sure(points).concat()),
        line("collapse, turned", learnt.into_cells()),
    ]);
    lines
}

/// Every pinned line.
pub fn lines() -> Vec<String> {
    let noises = [one_point_calls(), fields([37, 29]), fields([21, 9, 11])].concat();
    [
        streams(),
        noises,
        scatters(),
        levels(),
        collapses(),
        options(),
    ]
    .concat()
}

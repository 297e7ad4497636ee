//! Furniture, gates and treasure, with their sizes in metres. What stands against a wall has its
//! back at y = 0, and all else is built round the origin.
//!
//! Nothing solid has a top that a player could step on to. What is round collides by a plain core.

use seastack_mesh::glam::{DVec2, DVec3, Vec3, dvec2, dvec3, vec3};

use super::lamps::{FIRE, candle};
use super::mason::{Finish, Mason, on_circle, rectangle};
use super::materials::Stuff;

pub(super) const CRIMSON: Vec3 = vec3(0.3, 0.02, 0.025);
const OCHRE: Vec3 = vec3(0.65, 0.38, 0.08);
const CLAY: Vec3 = vec3(0.9, 0.48, 0.3);
const BINDINGS: [Vec3; 5] = [
    vec3(0.22, 0.03, 0.025),
    vec3(0.04, 0.1, 0.06),
    vec3(0.04, 0.06, 0.14),
    vec3(0.2, 0.11, 0.05),
    vec3(0.4, 0.32, 0.2),
];

const IRON: Finish = (Stuff::Iron, Vec3::ONE);
const GOLD: Finish = (Stuff::Gold, Vec3::ONE);
const DARK_WOOD: Finish = (Stuff::Wood, Vec3::splat(0.55));

/// The height at which a key hangs.
pub(super) const KEY_HEIGHT: f64 = 1.25;

/// A grille across a portal, with a shield of its key's `colour` on either side.
pub(super) fn gate(mason: &mut Mason, colour: Vec3) {
    mason.at(DVec3::Y * -0.25, DVec2::Y, |mason| {
        for bar in -4..=4 {
            let ends = [-0.05, 2.55].map(|z| dvec3(0.155 * f64::from(bar), 0.0, z));
            mason.bar(IRON, ends, 0.035);
        }
        for z in [0.5, 1.25, 2.0] {
            mason.cuboid(IRON, [-0.78, -0.03, z - 0.035], [0.78, 0.03, z + 0.035]);
        }
        for facing in [DVec2::Y, DVec2::NEG_Y] {
            mason.at(DVec3::Z * 1.25, facing, |mason| {
                mason.adorn(|mason| {
                    shield(mason, colour, 0.24);
                    mason.cuboid(IRON, [-0.012, 0.05, -0.1], [0.012, 0.1, -0.02]);
                });
            });
        }
    });
}

/// A round one that faces +y.
fn shield(mason: &mut Mason, colour: Vec3, radius: f64) {
    mason.lying(DVec3::Y * 0.04, |mason| {
        mason.turn((Stuff::Cloth, colour), 10, &[(radius, 0.0), (0.0, 0.05)]);
        mason.hoop(GOLD, radius, 0.0, 0.05);
        mason.turn(GOLD, 6, &[(0.06, 0.03), (0.04, 0.07), (0.0, 0.085)]);
    });
}

pub(super) fn key(mason: &mut Mason, colour: Vec3) {
    mason.adorn(|mason| {
        mason.lying(DVec3::Z * 0.16, |mason| {
            mason.hoop(GOLD, 0.075, 0.0, 0.035);
            let jewel = [(0.0, -0.035), (0.07, 0.0), (0.0, 0.035)];
            mason.turn((Stuff::Cloth, colour), 8, &jewel);
        });
        mason.turn(GOLD, 6, &[(0.0, -0.17), (0.015, -0.16), (0.015, 0.085)]);
        for z in [-0.15, -0.09] {
            mason.cuboid(GOLD, [0.0, -0.008, z], [0.08, 0.008, z + 0.035]);
        }
    });
}

/// What a key hangs over. Only its shaft is solid, so that the key is within reach.
pub(super) fn key_stand(mason: &mut Mason, colour: Vec3) {
    let trim = (Stuff::Trim, Vec3::ONE);
    mason.turn(trim, 8, &[(0.09, 0.0), (0.08, 0.85)]);
    mason.adorn(|mason| {
        mason.turn(trim, 8, &[(0.24, 0.0), (0.24, 0.1), (0.07, 0.24)]);
        mason.turn(
            trim,
            8,
            &[(0.07, 0.74), (0.22, 0.88), (0.22, 0.94), (0.0, 0.94)],
        );
        let cushion = [(0.15, 0.93), (0.19, 0.98), (0.13, 1.02), (0.0, 1.03)];
        mason.turn((Stuff::Cloth, colour), 8, &cushion);
    });
    mason.mark(FIRE, DVec3::Z * 2.1);
}

pub(super) fn banner(mason: &mut Mason) {
    const FOLDS: u32 = 8;
    let point = |fold: u32, z: f64| {
        let x = 0.4 - 0.8 * f64::from(fold) / f64::from(FOLDS);
        let y = 0.07 + 0.014 * f64::from(fold % 2) * (2.7 - z);
        dvec3(x, y, if z < 2.0 { z + 0.6 * x.abs() } else { z })
    };
    mason.adorn(|mason| {
        for (fold, band) in (0..FOLDS).flat_map(|fold| [0, 1, 2].map(|band| (fold, band))) {
            let (hem, top) = [(1.05, 1.14), (1.14, 2.45), (2.45, 2.6)][band];
            let corners = [(0, hem), (1, hem), (1, top), (0, top)];
            let face = corners.map(|(next, z)| point(fold + next, z));
            mason.face((Stuff::Cloth, [OCHRE, CRIMSON][band % 2]), &face);
        }
        let lozenge = [(0.0, 1.62), (-0.17, 1.9), (0.0, 2.18), (0.17, 1.9)];
        mason.face(
            (Stuff::Cloth, OCHRE),
            &lozenge.map(|(x, z)| dvec3(x, 0.095, z)),
        );
        mason.bar(IRON, [-0.5, 0.5].map(|x| dvec3(x, 0.07, 2.61)), 0.035);
    });
}

fn barrel(mason: &mut Mason, height: f64) {
    const STAVES: u32 = 10;
    let out = |stave: u32| on_circle(f64::from(stave % STAVES) / f64::from(STAVES));
    let profile = [(0.25, 0.0), (0.3, 0.3), (0.3, 0.7), (0.25, 1.0)];
    for stave in 0..STAVES {
        let finish = mason.any(Stuff::Wood);
        mason.piece(DVec3::Z, |mason| {
            for pair in profile.windows(2) {
                let corner = |(next, end): (u32, usize)| {
                    (out(stave + next) * pair[end].0).extend(pair[end].1 * height)
                };
                mason.face(finish, &[(0, 0), (1, 0), (1, 1), (0, 1)].map(corner));
            }
        });
    }
    let head = [
        (0.25, height),
        (0.22, height),
        (0.22, height - 0.04),
        (0.0, height - 0.04),
    ];
    mason.turn(DARK_WOOD, STAVES, &head);
    for hoop in [[(0.273, 0.1), (0.285, 0.17)], [(0.285, 0.83), (0.273, 0.9)]] {
        mason.turn(IRON, STAVES, &hoop.map(|(radius, z)| (radius, z * height)));
    }
}

pub(super) fn barrels(mason: &mut Mason) {
    for (x, y, height) in [(-0.31, -0.12, 0.95), (0.31, 0.1, 0.8)] {
        mason.askew(dvec3(x, y, 0.0), |mason| {
            let core = [(0.24, 0.0), (0.24, height - 0.06), (0.0, height - 0.06)];
            mason.turn(DARK_WOOD, 4, &core);
            mason.adorn(|mason| barrel(mason, height));
        });
    }
}

/// Barrels that lie in a rack.
pub(super) fn casks(mason: &mut Mason) {
    for y in [0.3, 0.75] {
        mason.adorn(|mason| mason.plank(Stuff::Wood, [-0.68, y, 0.0], [0.68, y + 0.1, 0.2]));
    }
    for (x, z) in [(-0.31, 0.45), (0.31, 0.45), (0.0, 0.96)] {
        mason.lying(dvec3(x, 0.1, z), |it| it.adorn(|it| barrel(it, 0.9)));
    }
    mason.block(
        DARK_WOOD,
        DVec2::Y * 0.55,
        dvec2(0.5, 0.36),
        &[(0.0, 0.0), (0.0, 0.55)],
    );
}

pub(super) fn crates(mason: &mut Mason) {
    for (half, foot) in [(0.42, 0.0), (0.26, 0.825)] {
        let (side, inner) = (2.0 * half, half - 0.02);
        mason.askew(DVec3::Z * foot, |mason| {
            for board in 0..3 {
                let (finish, z) = (mason.any(Stuff::Wood), side / 3.0 * f64::from(board));
                let rings = [z, z + side / 3.0].map(|z| DVec3::splat(inner).with_z(z));
                let rings = rings.map(|it| rectangle(-it.truncate(), it.truncate(), it.z));
                mason.tube(finish, &rings);
            }
            let lid = DVec2::splat(inner);
            mason.slab((Stuff::Wood, Vec3::ONE), -lid, lid, side - 0.015);
            for facing in super::site::HEADINGS {
                mason.at(DVec3::ZERO, facing, |mason| {
                    mason.adorn(|it| battens(it, half))
                });
            }
        });
    }
}

/// A corner post of a crate, and the rails and the brace on the side next to it.
fn battens(mason: &mut Mason, half: f64) {
    let (inner, top) = (half - 0.07, 2.0 * half);
    mason.cuboid(DARK_WOOD, [inner, inner, 0.0], [half, half, top + 0.01]);
    for z in [0.0, top - 0.065] {
        mason.cuboid(
            DARK_WOOD,
            [-inner, inner, z],
            [inner, half - 0.004, z + 0.07],
        );
    }
    let brace = [
        dvec3(-inner, half - 0.035, 0.07),
        dvec3(inner, half - 0.035, top - 0.07),
    ];
    mason.bar(DARK_WOOD, brace, 0.05);
}

pub(super) fn urns(mason: &mut Mason) {
    let urn = [
        (0.12, 0.0),
        (0.22, 0.3),
        (0.26, 0.55),
        (0.2, 0.74),
        (0.1, 0.85),
        (0.15, 1.0),
    ];
    for (x, y, size) in [(-0.35, 0.36, 1.05), (0.2, 0.32, 0.8), (0.5, 0.6, 0.6)] {
        let profile = urn.into_iter().chain([(0.11, 1.0), (0.0, 0.86)]);
        let profile = Vec::from_iter(profile.map(|(radius, z)| (radius * size, z * size)));
        let finish = (Stuff::Trim, CLAY * mason.any(Stuff::Trim).1);
        let core = [(0.11, 0.0), (0.22, 0.55), (0.0, 0.8)].map(|(r, z)| (r * size, z * size));
        mason.askew(dvec3(x, y, 0.0), |mason| {
            mason.turn(finish, 4, &core);
            mason.adorn(|mason| mason.turn(finish, 9, &profile));
        });
    }
}

pub(super) fn bench(mason: &mut Mason) {
    for y in [0.1, 0.3] {
        mason.plank(Stuff::Wood, [-0.74, y, 0.42], [0.74, y + 0.19, 0.48]);
    }
    for x in [-0.6, 0.54] {
        mason.cuboid(DARK_WOOD, [x, 0.13, 0.0], [x + 0.06, 0.46, 0.42]);
    }
}

/// Spears in a rack, under a shield.
pub(super) fn arms(mason: &mut Mason) {
    for x in [-0.66, 0.58] {
        mason.cuboid(DARK_WOOD, [x, 0.08, 0.0], [x + 0.08, 0.36, 1.25]);
    }
    mason.plank(Stuff::Wood, [-0.58, 0.1, 1.08], [0.58, 0.16, 1.2]);
    mason.plank(Stuff::Wood, [-0.58, 0.3, 0.45], [0.58, 0.34, 0.57]);
    mason.adorn(|mason| {
        for x in [-0.46, -0.3, 0.3, 0.46] {
            let tip = dvec3(
                x + mason.chance.range(-0.04..0.04),
                0.14,
                mason.chance.range(1.7..2.0),
            );
            mason.bar((Stuff::Wood, Vec3::ONE), [dvec3(x, 0.28, 0.0), tip], 0.028);
            let blade = [(0.02, -0.05), (0.04, 0.06), (0.0, 0.28)];
            mason.at(tip, DVec2::Y, |mason| mason.turn(IRON, 4, &blade));
        }
        mason.at(dvec3(0.0, 0.34, 0.75), DVec2::Y, |it| {
            shield(it, CRIMSON, 0.3)
        });
    });
}

pub(super) fn shelves(mason: &mut Mason) {
    for x in [-0.75, 0.7] {
        mason.cuboid(DARK_WOOD, [x, 0.08, 0.0], [x + 0.05, 0.46, 2.15]);
    }
    mason.cuboid(DARK_WOOD, [-0.7, 0.09, 0.0], [0.7, 0.11, 2.15]);
    mason.plank(Stuff::Wood, [-0.7, 0.11, 0.0], [0.7, 0.45, 0.45]);
    mason.adorn(|mason| {
        mason.plank(Stuff::Wood, [-0.78, 0.07, 2.15], [0.78, 0.5, 2.22]);
        for z in [0.87, 1.29, 1.71] {
            mason.plank(Stuff::Wood, [-0.7, 0.11, z - 0.035], [0.7, 0.44, z]);
        }
        [0.45, 0.87, 1.29, 1.71]
            .into_iter()
            .for_each(|z| books(mason, z));
    });
}

/// A row on the shelf at height `z`, with gaps.
fn books(mason: &mut Mason, z: f64) {
    let mut x = -0.69;
    while x < 0.58 {
        let (width, height) = (
            mason.chance.range(0.05..0.1),
            mason.chance.range(0.22..0.35),
        );
        let colour = BINDINGS[mason.chance.below(BINDINGS.len() as u32) as usize];
        let half = dvec2(width / 2.0, mason.chance.range(0.11..0.15));
        if mason.chance.chance(0.85) {
            let centre = dvec2(x + half.x, 0.12 + half.y);
            mason.block(
                (Stuff::Cloth, colour),
                centre,
                half,
                &[(0.0, z), (0.0, z + height)],
            );
        }
        x += width + 0.004;
    }
}

fn goblet(mason: &mut Mason, foot: DVec3) {
    let profile = [
        (0.04, 0.0),
        (0.008, 0.03),
        (0.01, 0.08),
        (0.045, 0.12),
        (0.048, 0.18),
        (0.0, 0.13),
    ];
    mason.askew(foot, |mason| mason.turn(GOLD, 6, &profile));
}

/// It is long along y.
pub(super) fn table(mason: &mut Mason) {
    const TOP: f64 = 0.8;
    for x in [-0.48, -0.158, 0.164] {
        mason.plank(Stuff::Wood, [x, -1.2, TOP - 0.07], [x + 0.316, 1.2, TOP]);
    }
    mason.adorn(|mason| {
        mason.cuboid(DARK_WOOD, [-0.04, -0.95, 0.28], [0.04, 0.95, 0.4]);
        for y in [-0.85, 0.85] {
            mason.cuboid(DARK_WOOD, [-0.4, y - 0.06, 0.0], [0.4, y + 0.06, 0.1]);
            mason.cuboid(
                DARK_WOOD,
                [-0.16, y - 0.04, 0.1],
                [0.16, y + 0.04, TOP - 0.07],
            );
        }
        for (x, y) in [(-0.28, -0.7), (0.28, 0.65), (0.27, -0.6)] {
            let plate = [(0.09, 0.0), (0.14, 0.025), (0.09, 0.012), (0.0, 0.012)];
            mason.askew(dvec3(x, y, TOP), |it| {
                it.turn((Stuff::Trim, CLAY), 8, &plate)
            });
            goblet(mason, dvec3(0.6 * x, y + 0.25, TOP));
        }
        for y in [-0.06, 0.05] {
            candle(mason, dvec3(y / 2.0, y, TOP));
        }
    });
    for (x, y) in [(-0.66, -0.72), (0.66, 0.7), (0.64, -0.66)] {
        mason.askew(dvec3(x, y, 0.0), stool);
    }
    mason.mark(FIRE, DVec3::Z * 1.7);
}

fn stool(mason: &mut Mason) {
    let seat = [(0.0, 0.42), (0.17, 0.42), (0.17, 0.47), (0.0, 0.47)];
    mason.turn((Stuff::Wood, Vec3::ONE), 8, &seat);
    for leg in 0..3 {
        let out = on_circle(f64::from(leg) / 3.0);
        let ends = [(out * 0.17).extend(-0.02), (out * 0.09).extend(0.44)];
        mason.adorn(|mason| mason.bar(DARK_WOOD, ends, 0.04));
    }
}

/// It is long along y, and has a sword on its lid.
pub(super) fn tomb(mason: &mut Mason) {
    let (half, trim) = (dvec2(0.55, 1.15), (Stuff::Trim, Vec3::ONE));
    let chest = [(0.07, 0.0), (0.07, 0.72)];
    mason.block((Stuff::Trim, Vec3::splat(0.55)), DVec2::ZERO, half, &chest);
    let lid = [(0.09, 0.66), (0.0, 0.73), (0.0, 0.83), (0.16, 0.96)];
    mason.block(trim, DVec2::ZERO, half, &lid);
    mason.adorn(|mason| {
        mason.block(
            trim,
            DVec2::ZERO,
            half,
            &[(0.0, 0.0), (0.0, 0.12), (0.09, 0.2)],
        );
        for y in [-1.03, -0.35, 0.35, 1.03] {
            let pier = [(0.0, 0.1), (0.0, 0.74)];
            mason.block(trim, DVec2::Y * y, dvec2(0.52, 0.08), &pier);
        }
        let parts = [
            (-0.15, dvec2(0.04, 0.55)),
            (0.43, dvec2(0.19, 0.025)),
            (0.58, dvec2(0.022, 0.12)),
        ];
        for (y, half) in parts {
            mason.block(GOLD, DVec2::Y * y, half, &[(0.0, 0.95), (0.015, 0.985)]);
        }
    });
}

/// A stone table with a runner, and candles.
pub(super) fn altar(mason: &mut Mason) {
    let (centre, half) = (DVec2::Y * 0.42, dvec2(0.7, 0.33));
    let profile = [(0.08, 0.0), (0.08, 0.75), (0.0, 0.84), (0.0, 0.95)];
    mason.block((Stuff::Trim, Vec3::splat(0.8)), centre, half, &profile);
    mason.adorn(|mason| {
        mason.cuboid(
            (Stuff::Cloth, CRIMSON),
            [-0.22, 0.1, 0.45],
            [0.22, 0.76, 0.958],
        );
        goblet(mason, centre.extend(0.958));
        for (x, y) in [
            (-0.55, 0.3),
            (-0.45, 0.5),
            (-0.38, 0.25),
            (0.42, 0.45),
            (0.55, 0.3),
        ] {
            candle(mason, dvec3(x, y, 0.95));
        }
    });
    mason.mark(FIRE, dvec3(0.0, 0.6, 1.6));
}

pub(super) fn chest(mason: &mut Mason) {
    let outline = [(0.3, 0.0), (0.3, 0.45), (0.25, 0.6), (0.1, 0.69)];
    // From the back over the lid to the front, `by` metres larger.
    let ring = |x: f64, by: f64| {
        let back = outline.map(|(y, z)| (-y, z)).into_iter().rev();
        let point = |(y, z): (f64, f64)| {
            dvec3(
                x,
                0.45 + y + by * y.signum(),
                z * (1.0 + 2.0 * by) - by / 3.0,
            )
        };
        Vec::from_iter(outline.into_iter().chain(back).map(point))
    };
    mason.piece(DVec3::X, |mason| {
        mason.closed((Stuff::Wood, Vec3::ONE), &[ring(-0.5, 0.0), ring(0.5, 0.0)]);
    });
    mason.adorn(|mason| {
        for x in [-0.42, 0.34] {
            mason.closed(GOLD, &[ring(x, 0.014), ring(x + 0.08, 0.014)]);
        }
        mason.cuboid(IRON, [-0.507, 0.143, 0.41], [0.507, 0.757, 0.45]);
        mason.cuboid(GOLD, [-0.06, 0.74, 0.32], [0.06, 0.775, 0.47]);
    });
}

/// The goal's chest, among stacks of coins.
pub(super) fn hoard(mason: &mut Mason) {
    chest(mason);
    mason.adorn(|mason| {
        for stack in 0..36 {
            let place = dvec2(f64::from(stack % 9 - 4), f64::from(stack / 9)) * 0.13;
            let place = place + DVec2::from(mason.chance.in_circle()) * 0.035 + DVec2::Y * 0.83;
            let top = mason.chance.range(0.005..0.09);
            let coins = [(0.028, 0.0), (0.028, top), (0.0, top)];
            mason.askew(place.extend(0.0), |mason| mason.turn(GOLD, 6, &coins));
        }
        [-0.65, 0.68]
            .into_iter()
            .for_each(|x| goblet(mason, dvec3(x, 0.6, 0.0)));
    });
}

/// One cell of a rug: a border, and the field inside it.
pub(super) fn rug(mason: &mut Mason, hems: [bool; 4]) {
    let layers = [
        (0.3, 0.008, (Stuff::Cloth, CRIMSON * 0.4)),
        (0.42, 0.012, (Stuff::Cloth, OCHRE * 0.7)),
        (0.5, 0.016, (Stuff::Rug, Vec3::ONE)),
    ];
    for (inset, z, finish) in layers {
        let [west, east, south, north] = hems.map(|is_hem| if is_hem { 1.0 - inset } else { 1.0 });
        mason.adorn(|mason| mason.slab(finish, -dvec2(west, south), dvec2(east, north), z));
    }
}

//! What gives light. Each marks the place for an engine's lamp, clear of its own faces.

use seastack_mesh::glam::{DAffine3, DMat3, DVec2, DVec3, Vec3, dvec3};

use super::mason::{Mason, on_circle};
use super::materials::Stuff;

pub(super) const FIRE: &str = "Light.fire";
pub(super) const CRYSTAL: &str = "Light.crystal";

const IRON: (Stuff, Vec3) = (Stuff::Iron, Vec3::ONE);

fn flame(mason: &mut Mason, foot: DVec3, height: f64) {
    let profile = [(0.08, 0.0), (0.2, 0.25), (0.09, 0.62), (0.0, 1.0)];
    let profile = profile.map(|(radius, z)| (radius * height, z * height));
    mason.askew(foot, |mason| {
        mason.turn((Stuff::Flame, Vec3::ONE), 4, &profile)
    });
}

/// Tongues of flame round a tall one.
fn fire(mason: &mut Mason, foot: DVec3, height: f64, tongues: u32) {
    flame(mason, foot, height);
    for tongue in 0..tongues {
        let aside = on_circle(f64::from(tongue) / f64::from(tongues)) * 0.2 * height;
        let height = height * mason.chance.range(0.45..0.8);
        flame(mason, foot + aside.extend(0.0), height);
    }
}

pub(super) fn candle(mason: &mut Mason, foot: DVec3) {
    let height = mason.chance.range(0.1..0.24);
    let wax = [(0.026, 0.0), (0.024, height), (0.0, height)];
    mason.askew(foot, |mason| mason.turn((Stuff::Wax, Vec3::ONE), 5, &wax));
    flame(mason, foot + DVec3::Z * height, 0.075);
}

/// In a bracket on the wall y = 0.
pub(super) fn torch(mason: &mut Mason) {
    let (foot, head) = (dvec3(0.0, 0.07, 1.52), dvec3(0.0, 0.23, 2.0));
    mason.adorn(|mason| {
        mason.cuboid(IRON, [-0.045, -0.01, 1.5], [0.045, 0.02, 1.9]);
        mason.bar(
            IRON,
            [dvec3(0.0, -0.03, 1.82), dvec3(0.0, 0.21, 1.84)],
            0.022,
        );
        mason.bar((Stuff::Wood, Vec3::ONE), [foot, head], 0.04);
        let cup = [(0.02, -0.08), (0.06, 0.0), (0.07, 0.09), (0.0, 0.06)];
        mason.at(head, DVec2::Y, |mason| mason.turn(IRON, 6, &cup));
        fire(mason, head + DVec3::Z * 0.06, 0.3, 2);
    });
    mason.mark(FIRE, head + dvec3(0.0, 0.5, 0.2));
}

pub(super) fn brazier(mason: &mut Mason) {
    let stand = [
        (0.22, 0.0),
        (0.05, 0.4),
        (0.05, 0.68),
        (0.27, 0.8),
        (0.34, 0.97),
    ];
    mason.turn(IRON, 8, &stand);
    mason.adorn(|mason| {
        let coals = [(0.335, 0.95), (0.2, 1.0), (0.0, 1.03)];
        mason.turn((Stuff::Iron, Vec3::splat(0.25)), 8, &coals);
        mason.hoop(IRON, 0.335, 0.97, 0.06);
        fire(mason, DVec3::Z * 0.98, 0.55, 5);
    });
    mason.mark(FIRE, DVec3::Z * 1.75);
}

/// Candles on a stand.
pub(super) fn candelabrum(mason: &mut Mason) {
    mason.turn(IRON, 6, &[(0.19, 0.0), (0.025, 0.35), (0.02, 1.4)]);
    mason.adorn(|mason| {
        let tray = [(0.01, 1.3), (0.21, 1.38), (0.22, 1.41), (0.0, 1.4)];
        mason.turn(IRON, 8, &tray);
        for place in 0..5 {
            candle(
                mason,
                (on_circle(f64::from(place) / 5.0) * 0.14).extend(1.4),
            );
        }
    });
    mason.mark(FIRE, DVec3::Z * 1.95);
}

pub(super) fn crystals(mason: &mut Mason) {
    for shard in 0..7 {
        let (out, lean) = (on_circle(f64::from(shard) / 6.0), f64::from(shard.min(1)));
        let up = (out * lean * mason.chance.range(0.3..0.8))
            .extend(1.0)
            .normalize();
        let (x, y) = up.any_orthonormal_pair();
        let length = 0.85 - lean * mason.chance.range(0.2..0.55);
        let rings = [(0.1, -0.1), (0.14, 0.75), (0.0, 1.0)].map(|(radius, z)| {
            let corner = |side: u32| (on_circle(f64::from(side) / 5.0) * radius).extend(z) * length;
            [0, 1, 2, 3, 4].map(corner)
        });
        let foot = (out * lean * 0.1).extend(0.0);
        let frame = DAffine3::from_mat3_translation(DMat3::from_cols(x, y, up), foot);
        let finish = mason.any(Stuff::Crystal);
        mason.within(frame, |mason| {
            mason.adorn(|mason| mason.tube(finish, &rings))
        });
    }
    mason.mark(CRYSTAL, DVec3::Z * 1.25);
}

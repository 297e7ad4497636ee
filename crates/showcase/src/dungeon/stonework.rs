//! What the masons built, piece by piece: walls, pillars, portals, stairs, the pool and the dais.

use seastack_mesh::Mesh;
use seastack_mesh::glam::{DAffine3, DMat3, DVec2, DVec3, Vec3, dvec2, dvec3};
use seastack_meshgen::{Profile, Solid, cuboid, extrude};

use super::mason::{Finish, Mason, on_circle, rectangle};
use super::materials::Stuff;
use super::plan::{Arch, Tier};
use super::site::{FLIGHT, HEADINGS};
use super::vaults::Vault;
use super::{CELL, STOREY, lamps};
use crate::Built;

/// Metres from the floor to where vaults spring, and to the top of the walls behind them.
#[derive(Clone, Copy)]
pub(super) struct Heights {
    pub spring: f64,
    pub top: f64,
}

pub(super) const HALL: Heights = Heights {
    spring: 2.9,
    top: 5.6,
};
/// With no ceilings, all walls are as high as those of a passage.
pub(super) const PASSAGE: Heights = Heights {
    spring: 2.25,
    top: 3.3,
};
pub(super) const PASSAGE_VAULT: Vault = Vault {
    half: DVec2::ONE,
    rise: 0.95,
    facets: 3,
};

/// Metres by which a portal stands out into its room, and reaches back from there.
const PORTAL_FACES: [f64; 2] = [0.09, -0.6];
/// The height of its foot.
const FOOTING: f64 = -0.1;
/// The stones round an arch: how many, and metres across their faces.
const VOUSSOIRS: u32 = 7;
const RING: f64 = 0.24;
/// In a flight.
const STEPS: u32 = 36;
/// Metres of trim round the pool.
const KERB: f64 = 0.3;
/// Metres up to which damp rises in a wall. The wall has corners there, which meet those of a vault.
const DAMP: f64 = PASSAGE.spring;

const TRIM: Finish = (Stuff::Trim, Vec3::ONE);
const MASONRY: Finish = (Stuff::Masonry, Vec3::ONE);

/// One cell of wall along x, facing +y. At each end its mouldings are cut square (0), or mitred for
/// an outer corner (1) or an inner one (-1).
pub(super) fn wall(
    mason: &mut Mason,
    heights: Heights,
    mitres: [f64; 2],
    tint: impl Fn(DVec3) -> Vec3,
) {
    let (at, top) = (|(x, z)| dvec3(x, 0.0, z), heights.top);
    let foot = [(1.0, 0.0), (-1.0, 0.0), (-1.0, DAMP), (1.0, DAMP)];
    mason.shaded_face(Stuff::Masonry, &foot.map(at), &tint);
    // Coping stones meet in the middle.
    let head = [
        (1.0, DAMP),
        (-1.0, DAMP),
        (-1.0, top),
        (0.0, top),
        (1.0, top),
    ];
    mason.shaded_face(Stuff::Masonry, &head.map(at), &tint);

    let plinth = [(0.05, -0.02), (0.05, 0.26), (-0.01, 0.34)];
    let string = [(-0.01, -0.2), (0.07, -0.08), (0.07, -0.01), (-0.01, 0.01)];
    let string = string.map(|(y, z)| (y, heights.spring + z));
    let end =
        |end: usize, (y, z): (f64, f64)| dvec3([-1.0, 1.0][end] * (1.0 + mitres[end] * y), y, z);
    mason.adorn(|mason| {
        for pair in plinth.windows(2).chain(string.windows(2)) {
            let face = [(1, 0), (0, 0), (0, 1), (1, 1)].map(|(side, at)| end(side, pair[at]));
            mason.shaded_face(Stuff::Trim, &face, |at| tint(at) * 0.85);
        }
    });
}

/// The top of a square metre of wall that is open to the sky.
pub(super) fn coping(mason: &mut Mason, centre: DVec2) {
    let (finish, top) = (mason.any(Stuff::Trim), mason.chance.range(0.07..0.15));
    let profile = [(0.0, PASSAGE.top), (0.05, PASSAGE.top + top)];
    mason.block(finish, centre, DVec2::splat(0.5), &profile);
}

pub(super) fn pillar(mason: &mut Mason) {
    let (half, top) = (DVec2::splat(0.38), HALL.spring);
    mason.block(
        (Stuff::Trim, Vec3::splat(0.7)),
        DVec2::ZERO,
        half,
        &[(0.0, 0.0), (0.0, 0.45)],
    );
    mason.turn(MASONRY, 10, &[(0.27, 0.45), (0.27, top - 0.3)]);
    mason.adorn(|mason| {
        mason.turn(TRIM, 10, &[(0.35, 0.44), (0.35, 0.53), (0.26, 0.62)]);
        mason.turn(
            TRIM,
            10,
            &[(0.26, 2.34), (0.32, 2.39), (0.28, 2.45), (0.37, top - 0.16)],
        );
        let abacus = [(0.14, top - 0.2), (0.0, top - 0.12), (0.0, top + 0.03)];
        mason.block(TRIM, DVec2::ZERO, half, &abacus);
    });
}

/// A square pier, of which a half or a quarter stands out of the wall.
pub(super) fn pilaster(mason: &mut Mason) {
    let half = DVec2::splat(0.2);
    mason.tube(
        MASONRY,
        &[0.0, HALL.spring - 0.2].map(|z| rectangle(-half, half, z)),
    );
    mason.adorn(|mason| {
        let base = [(-0.04, 0.0), (-0.04, 0.42), (0.02, 0.52)];
        mason.block((Stuff::Trim, Vec3::splat(0.7)), DVec2::ZERO, half, &base);
        let capital = [(0.02, -0.32), (-0.08, -0.12), (-0.08, 0.03)];
        mason.block(
            TRIM,
            DVec2::ZERO,
            half,
            &capital.map(|(by, z)| (by, HALL.spring + z)),
        );
    });
}

/// The outline of an arch's opening, grown by `margin`, from one foot over the crown to the other.
fn outline(arch: Arch, margin: f64, foot: f64) -> Vec<DVec2> {
    let (radius, spring) = (arch.width / 2.0 + margin, arch.height - arch.width / 2.0);
    let share = |joint: u32| f64::from(joint) / f64::from(2 * VOUSSOIRS);
    let curve = (0..=VOUSSOIRS).map(|joint| on_circle(share(joint)) * radius + DVec2::Y * spring);
    let courses = [foot, spring / 3.0, spring / 1.5];
    let jamb = |side: f64| courses.map(|z| dvec2(side * radius, z)).into_iter();
    jamb(1.0).chain(curve).chain(jamb(-1.0).rev()).collect()
}

/// The wall across a doorway, less its opening. `extent` is half of its width, and its height.
pub(super) fn pierced_wall(arch: Arch, extent: DVec2) -> Built<Mesh> {
    let [front, back] = PORTAL_FACES;
    let wall = cuboid(
        dvec3(-extent.x, back, FOOTING),
        dvec3(extent.x, front, extent.y),
    )?;
    if !arch.is_open {
        return Ok(wall);
    }
    // The cut ends just inside the ring of stones, which lines it.
    let mut cutter = extrude(&Profile::new(outline(arch, 0.01, -1.0))?, 2.0)?;
    let upright = DMat3::from_cols(DVec3::X, DVec3::Z, DVec3::NEG_Y);
    cutter.transform(DAffine3::from_mat3_translation(upright, DVec3::Y));
    Ok(Solid::new(&wall)?
        .subtract(&Solid::new(&cutter)?)?
        .to_mesh())
}

/// A [`pierced_wall`], with the dressed stones round its opening. Its room lies towards +y.
pub(super) fn portal(mason: &mut Mason, arch: Arch, wall: &Mesh) {
    let is_buried = |face: &[DVec3; 3]| face.iter().all(|corner| corner.z < 0.0);
    for face in wall.faces().filter(|face| !is_buried(face)) {
        mason.face((Stuff::Masonry, Vec3::splat(0.8)), &face);
    }
    let [inner, outer] = [0.0, RING].map(|margin| outline(arch, margin, FOOTING));
    for joint in 1..inner.len() {
        let proud = [0.03, 0.06][joint % 2];
        let stone = [
            inner[joint - 1],
            inner[joint],
            outer[joint],
            outer[joint - 1],
        ];
        let ends = [PORTAL_FACES[1] - proud, PORTAL_FACES[0] + proud];
        let finish = mason.any(Stuff::Trim);
        let rings = ends.map(|y| stone.map(|at| dvec3(at.x, y, at.y)));
        mason.adorn(|mason| mason.closed(finish, &rings));
    }
}

/// A flight that leads down along +y from the origin, with its walls and perhaps its vault.
pub(super) fn stairs(mason: &mut Mason, has_ceiling: bool) {
    let length = f64::from(FLIGHT * CELL);
    let (tread, riser) = (length / f64::from(STEPS), STOREY / f64::from(STEPS));
    for step in 0..STEPS {
        // A little above the foot of the walls, and into them, so that no light gets through.
        let (finish, top) = (mason.any(Stuff::Trim), 0.02 - riser * f64::from(step));
        let (near, far) = (tread * f64::from(step), tread * f64::from(step + 1) + 0.03);
        let near = if step == 0 { -0.1 } else { near - 0.05 };
        let section = [
            (near, -0.1),
            (near, 0.0),
            (far - 0.02, 0.0),
            (far, -0.02),
            (far, -0.2),
        ];
        for pair in section.windows(2).skip(usize::from(step > 0)) {
            let corner = |(x, end): (f64, usize)| dvec3(x, pair[end].0, top + pair[end].1);
            let finish = (finish.0, finish.1 * 0.7);
            mason.face(
                finish,
                &[(-1.1, 0), (1.1, 0), (1.1, 1), (-1.1, 1)].map(corner),
            );
        }
    }
    for (x, y) in [-1.0, 1.0]
        .map(|x| [(x, 0.0), (x, length)])
        .into_iter()
        .flatten()
    {
        // A post covers each joint between sloping walls and level ones.
        let foot = -STOREY * y / length;
        let profile = [(0.0, foot - 0.05), (0.0, foot + PASSAGE.spring + 0.25)];
        mason.adorn(|mason| mason.block(TRIM, dvec2(x, y), DVec2::splat(0.12), &profile));
    }
    let slope = DMat3::from_cols(DVec3::X, dvec3(0.0, 1.0, -STOREY / length), DVec3::Z);
    for x in [-1.0, 1.0].into_iter().filter(|_| !has_ceiling) {
        let middle = dvec2(1.31 * x, length / 2.0);
        let half = dvec2(0.3, length / 2.0 - 0.02);
        let rings = [-0.3, PASSAGE.top + 0.05].map(|z| rectangle(middle - half, middle + half, z));
        mason.within(DAffine3::from_mat3(slope), |it| it.closed(MASONRY, &rings));
    }
    for cell in 0..FLIGHT {
        let along = DVec3::Y * f64::from(cell * CELL + 1);
        mason.within(
            DAffine3::from_mat3_translation(slope, slope * along),
            |mason| {
                for inward in [DVec2::X, DVec2::NEG_X] {
                    mason.at(-inward.extend(0.0), inward, |mason| {
                        wall(mason, PASSAGE, [0.0; 2], |_| Vec3::splat(0.8));
                    });
                }
                if has_ceiling {
                    let spring = DVec3::Z * PASSAGE.spring;
                    mason.at(spring, DVec2::Y, |mason| PASSAGE_VAULT.barrel(mason));
                }
            },
        );
        if cell % 3 == 1 {
            mason.at(slope * along - DVec3::X, DVec2::X, lamps::torch);
        }
    }
}

pub(super) fn pool(mason: &mut Mason, depth: f64) {
    let half = f64::from(CELL);
    let inner = DVec2::splat(half - KERB);
    for out in HEADINGS {
        // The kerb has a corner wherever the paving does.
        let ends = [1.0, -1.0].map(|side| (out + out.perp() * side) * inner);
        let edge = [-1.0, 0.0, 1.0].map(|side| (out + out.perp() * side) * half);
        let corners = ends.into_iter().chain(edge).map(|it| it.extend(0.0));
        mason.face(TRIM, &Vec::from_iter(corners));
    }
    let rings = [0.0, -depth].map(|z| rectangle(-inner, inner, z));
    mason.stack((Stuff::Paving, Vec3::ONE), &rings);
    mason.turn(
        TRIM,
        8,
        &[(0.34, -depth), (0.3, 0.3), (0.15, 0.5), (0.15, 0.7)],
    );
    mason.adorn(|mason| {
        mason.slab((Stuff::Water, Vec3::ONE), -inner, inner, -0.07);
        let bowl = [
            (0.1, 0.62),
            (0.4, 0.76),
            (0.55, 0.98),
            (0.47, 1.0),
            (0.4, 0.9),
            (0.0, 0.86),
        ];
        mason.turn(TRIM, 14, &bowl);
    });
    mason.at(DVec3::Z * 0.85, DVec2::Y, lamps::crystals);
}

pub(super) fn dais(mason: &mut Mason, tiers: &[Tier]) {
    for tier in tiers {
        let (finish, half) = (mason.any(Stuff::Trim), DVec2::splat(tier.half_width));
        let profile = [(0.0, 0.0), (0.0, tier.top - 0.02), (0.02, tier.top)];
        mason.block(finish, DVec2::ZERO, half, &profile);
    }
}

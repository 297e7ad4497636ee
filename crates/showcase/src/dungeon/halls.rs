//! What the masons built: paving, walls, arches, the pool and the dais.

use std::error::Error;
use std::f64::consts::PI;

use seastack_mesh::Mesh;
use seastack_mesh::glam::{DAffine3, DMat3, DVec2, DVec3, UVec2, Vec3};
use seastack_meshgen::{Profile, Solid, cuboid, extrude};
use seastack_procgen::{Room, fbm2};

use super::mason::{BASE, Mason, rectangle};
use super::materials::Stuff;
use super::plan::{Arch, CELL, Plan, Pool, Tile, corners, middle};
use super::props;
use crate::BuildError;

/// Metres from the floor to the coping.
const WALL_HEIGHT: f64 = 2.7;
/// Metres from the middle of an arch's wall to either face, and to either end.
const ARCH_HALF: DVec2 = DVec2::new(1.0, 0.35);
/// The stones round an arch: how many, and metres across their faces.
const VOUSSOIRS: u32 = 7;
const RING: f64 = 0.28;
/// Metres of trim round the pool.
const KERB: f64 = 0.3;

const HEADINGS: [DVec2; 4] = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];
const DAMP: Vec3 = Vec3::new(0.5, 0.6, 0.42);

pub(super) fn build(plan: &Plan, mason: &mut Mason) -> Result<(), BuildError> {
    let stains = plan.seed.child("stains");
    // Damp rises from the floor, in patches.
    let tint = |point: DVec3| {
        let patch = fbm2(stains, (point.truncate() * 0.2).to_array(), 2);
        let low = (1.0 - point.z / WALL_HEIGHT) as f32;
        Vec3::ONE.lerp(DAMP, ((0.15 + 2.0 * patch) * low).clamp(0.0, 1.0))
    };
    for &cell in &plan.paving {
        // A square for each tile, to meet the cave floor corner to corner.
        for tile in 0..CELL * CELL {
            let offset = UVec2::new(tile % CELL, tile / CELL).as_dvec2();
            let low = middle(cell) - f64::from(CELL) / 2.0 + offset;
            mason.shaded_face(Stuff::Paving, &rectangle(low, low + 1.0, 0.0), tint);
        }
    }
    for (tile, _) in plan.tiles.iter().filter(|&(_, &tile)| tile == Tile::Wall) {
        wall(plan, mason, UVec2::from(tile).as_dvec2() + 0.5, tint);
    }
    for arch in &plan.arches {
        let pierced = pierced_wall(arch).map_err(BuildError::failed)?;
        mason.at(arch.centre.extend(0.0), arch.inward, |mason| {
            pierced
                .faces()
                .for_each(|face| mason.shaded_face(Stuff::Masonry, &face, tint));
            frame(arch, mason);
        });
    }
    plan.halls
        .iter()
        .for_each(|hall| pilasters(plan, hall, mason));
    mason.at(plan.pool.centre.extend(0.0), DVec2::Y, |mason| {
        pool(&plan.pool, mason)
    });
    for tier in &plan.dais.tiers {
        let (finish, half) = (mason.any(Stuff::Trim), DVec2::splat(tier.half_width));
        let profile = [(0.0, 0.0), (0.0, tier.top - 0.02), (0.02, tier.top)];
        mason.block(finish, plan.dais.centre, half, &profile);
    }
    Ok(())
}

/// One tile of wall, with its coping stone.
fn wall(plan: &Plan, mason: &mut Mason, centre: DVec2, tint: impl Fn(DVec3) -> Vec3) {
    for heading in HEADINGS {
        if plan.tiles.get((centre + heading).as_uvec2().to_array()) != Some(&Tile::Wall) {
            let [left, right] =
                [-0.5, 0.5].map(|side| centre + heading / 2.0 + heading.perp() * side);
            let top = WALL_HEIGHT;
            let face = [
                left.extend(BASE),
                right.extend(BASE),
                right.extend(top),
                left.extend(top),
            ];
            mason.shaded_face(Stuff::Masonry, &face, &tint);
        }
    }
    let (finish, top) = (
        mason.any(Stuff::Trim),
        WALL_HEIGHT + mason.chance.range(0.07..0.15),
    );
    mason.block(
        finish,
        centre,
        DVec2::splat(0.5),
        &[(0.0, WALL_HEIGHT), (0.05, top)],
    );
}

/// The outline of an arch's opening, grown by `margin`, from one foot over the crown to the other.
fn outline(arch: &Arch, margin: f64) -> Vec<DVec2> {
    let radius = arch.width / 2.0 + margin;
    let spring = arch.height - arch.width / 2.0;
    let curve = (0..=VOUSSOIRS).map(|joint| {
        let (sin, cos) = libm::sincos(PI * f64::from(joint) / f64::from(VOUSSOIRS));
        DVec2::new(radius * cos, spring + radius * sin)
    });
    let jamb = |side: f64| [2.0 * BASE, spring / 2.0].map(|z| DVec2::new(side * radius, z));
    jamb(1.0)
        .into_iter()
        .chain(curve)
        .chain(jamb(-1.0).into_iter().rev())
        .collect()
}

/// The wall across a doorway, less its opening.
fn pierced_wall(arch: &Arch) -> Result<Mesh, Box<dyn Error + Send + Sync>> {
    let wall = cuboid((-ARCH_HALF).extend(BASE), ARCH_HALF.extend(WALL_HEIGHT))?;
    if !arch.is_open {
        return Ok(wall);
    }
    // The cut ends inside the ring of stones, which lines it.
    let mut cutter = extrude(&Profile::new(outline(arch, RING / 2.0))?, 2.0)?;
    let upright = DMat3::from_cols(DVec3::X, DVec3::Z, DVec3::NEG_Y);
    cutter.transform(DAffine3::from_mat3_translation(upright, DVec3::Y));
    Ok(Solid::new(&wall)?
        .subtract(&Solid::new(&cutter)?)?
        .to_mesh())
}

/// The dressed stones round an opening, and the cap over it.
fn frame(arch: &Arch, mason: &mut Mason) {
    let (inner, outer) = (outline(arch, 0.0), outline(arch, RING));
    for joint in 1..inner.len() {
        let depth = ARCH_HALF.y + [0.1, 0.06][joint % 2];
        let stone = [
            inner[joint - 1],
            inner[joint],
            outer[joint],
            outer[joint - 1],
        ];
        let [front, mut back] =
            [-depth, depth].map(|y| stone.map(|at| DVec3::new(at.x, y, at.y.max(BASE))));
        let finish = mason.any(Stuff::Trim);
        mason.stack(finish, &[front, back]);
        back = front;
        back.reverse();
        mason.face(finish, &back);
    }
    let finish = mason.any(Stuff::Trim);
    let cap = [
        (0.1, WALL_HEIGHT - 0.05),
        (0.0, WALL_HEIGHT + 0.16),
        (0.12, WALL_HEIGHT + 0.34),
    ];
    mason.block(finish, DVec2::ZERO, ARCH_HALF + 0.2, &cap);
}

/// Shallow piers along the walls of a hall, with torches on them and banners between.
fn pilasters(plan: &Plan, hall: &Room, mason: &mut Mason) {
    let [low, high] = corners(hall);
    let (centre, half) = (low.midpoint(high), (high - low) / 2.0);
    let is_by_arch = |place: DVec2| {
        plan.arches
            .iter()
            .any(|arch| arch.centre.distance(place) < 1.5)
    };
    for inward in HEADINGS {
        let (along, wall) = (inward.perp(), centre - inward * half);
        let bays = (2.0 * half.dot(along).abs()) as u32 / CELL;
        let torch = [1, bays - 1][usize::from(mason.chance.chance(0.5))];
        for pier in 1..bays {
            let place = wall + along * (f64::from(pier) - f64::from(bays) / 2.0) * f64::from(CELL);
            if is_by_arch(place) {
                continue;
            }
            mason.at(place.extend(0.0), inward, |mason| {
                let finish = mason.any(Stuff::Trim);
                let profile = [
                    (0.0, 0.0),
                    (0.0, WALL_HEIGHT + 0.2),
                    (0.1, WALL_HEIGHT + 0.34),
                ];
                mason.block(finish, DVec2::new(0.0, -0.1), DVec2::splat(0.26), &profile);
                if pier == torch {
                    mason.at(DVec3::new(0.0, 0.3, 1.85), DVec2::Y, props::torch);
                } else if pier % 2 == 0 {
                    mason.at(DVec3::new(1.0, 0.04, 0.0), DVec2::Y, props::banner);
                }
            });
        }
    }
}

fn pool(pool: &Pool, mason: &mut Mason) {
    let half = f64::from(CELL);
    let inner = DVec2::splat(half - KERB);
    for out in HEADINGS {
        // The kerb has a corner wherever the paving does.
        let ends = [1.0, -1.0].map(|side| (out + out.perp() * side) * inner);
        let edge = (0..=2 * CELL).map(|step| out * half + out.perp() * (f64::from(step) - half));
        let corners = ends
            .into_iter()
            .chain(edge)
            .map(|corner| corner.extend(0.0));
        mason.face((Stuff::Trim, Vec3::ONE), &Vec::from_iter(corners));
    }
    let rings = [0.0, -pool.depth].map(|z| rectangle(-inner, inner, z));
    mason.stack((Stuff::Trim, Vec3::ONE), &rings);
    mason.slab((Stuff::Water, Vec3::ONE), -inner, inner, -0.07);
    let font = [
        (0.3, -pool.depth),
        (0.16, 0.55),
        (0.5, 0.85),
        (0.5, 0.95),
        (0.4, 0.95),
        (0.35, 0.85),
    ];
    mason.turn((Stuff::Trim, Vec3::ONE), 8, &font);
    mason.turn(
        (Stuff::Crystal, Vec3::ONE),
        4,
        &[(0.0, 1.0), (0.2, 1.35), (0.0, 1.8)],
    );
    mason.mark("Light.crystal", DVec3::Z * 2.2);
}

//! Fallen blocks, boulders and cobbles: a few models, each placed many times.

use rayon::prelude::*;
use seastack_bake::{Level, convex_hull};
use seastack_geology::{Form, Outcrop, Tiles};
use seastack_mesh::glam::{DAffine3, DMat3, DVec2, DVec3, FloatExt, Vec3, Vec3Swizzles, dvec3};
use seastack_mesh::{Bounds, Mesh, Model, Surface, area_vector};
use seastack_procgen::{Stream, smoothstep};

use crate::error::CoastError;
use crate::forms::{Cave, OVER_PLATFORM};
use crate::kit::{Item, Placed};
use crate::line::beside;
use crate::looks::Palette;
use crate::map::{heading, patches};
use crate::plan::{Plan, scars};
use crate::solid::Column;

/// Metres along the longest side of each, as it is cut.
const LENGTH: f64 = 2.0;
/// The length, the depth and the height of each, as shares of that.
const PROPORTIONS: [DVec3; 5] = [
    dvec3(1.0, 0.8, 0.66),
    dvec3(1.0, 0.68, 0.52),
    dvec3(1.0, 0.9, 0.82),
    dvec3(1.0, 0.85, 0.45),
    dvec3(1.0, 0.6, 0.68),
];
/// The degrees by which each is tilted.
const TILTS: [f64; 5] = [16.0, 9.0, 27.0, 21.0, 4.0];
/// How pale each is as a cobble.
const COBBLE_TONES: [f32; 5] = [1.0, 0.7, 1.25, 0.85, 1.1];
const TRIANGLES: usize = 900;
const COBBLE_TRIANGLES: usize = 64;
/// The shares of those in the lower levels.
const SHARES: [f64; 3] = [0.3, 0.1, 0.04];
/// Metres between the spots that may have one.
const SPACING: f64 = 1.5;
/// The same for cobbles, and the metres from the path within which there are any.
const COBBLE_SPACING: f64 = 0.3;
const COBBLE_REACH: f64 = 36.0;
/// Metres from which a stone is a boulder, and has a collider.
const BOULDER: f64 = 0.9;
/// Metres under which it is a cobble, which the waves have rounded.
const COBBLE: f64 = 0.34;
/// Metres by which each side of a stone reaches into the ground. A pebble reaches less far.
const SEAT: f64 = 0.03;

/// How the sea has coloured a stone.
#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Dry,
    Awash,
    Sunk,
}

const ZONES: [Zone; 3] = [Zone::Dry, Zone::Awash, Zone::Sunk];

pub(crate) struct Stones {
    /// For each shape, a block for each zone; and then for each a cobble.
    pub items: Vec<Item>,
    shapes: u32,
}

impl Stones {
    pub fn cut(plan: &Plan, tiles: &Tiles, is_draft: bool) -> Result<Self, CoastError> {
        let palette = Palette::of(plan);
        let shape = |(number, share): (usize, &DVec3)| -> Result<_, CoastError> {
            let (seed, mut geology) =
                (plan.seed.child("stones").index(number as u64), plan.geology);
            (geology.sea_level, geology.turf, geology.moss) = (None, 0.0, 0.0);
            geology.weathering = 0.85;
            let mut outcrop = Outcrop::new(geology, Form::boulder(seed, *share * LENGTH));
            outcrop.origin = DVec3::from(seed.stream("origin").in_ball()) * 30.0;
            outcrop.triangles = if is_draft { 500 } else { TRIANGLES };
            let carved = outcrop.carve()?;
            let mut meshes =
                carved.levels(&SHARES.map(|share| Level::new(share).within(0.2 * LENGTH)))?;
            meshes.insert(0, carved.mesh().clone());
            // A block does not land as it lay.
            let [cos, sin] = heading(TILTS[number].to_radians()).to_array();
            let tilt = DMat3::from_cols(dvec3(cos, 0.0, sin), DVec3::Y, dvec3(-sin, 0.0, cos));
            let tilt = DAffine3::from_mat3(tilt);
            let bounds = Bounds::of(
                meshes[0]
                    .positions
                    .iter()
                    .map(|&at| tilt.transform_point3(at)),
            );
            let tilt = DAffine3::from_translation(-bounds.centre().with_z(bounds.min.z)) * tilt;
            meshes.iter_mut().for_each(|mesh| mesh.transform(tilt));
            let hull = convex_hull(&meshes[0].positions, 40)?;
            let items = ZONES.iter().map(|&zone| {
                let tint = |at: DVec3, _, own: Vec3| {
                    let up = (at.z / bounds.size().z) as f32;
                    match zone {
                        Zone::Dry => own * 0.75.lerp(1.0, smoothstep(0.1, 0.5, up)),
                        Zone::Awash => (palette.weed.lerp(
                            0.3 * own + Vec3::new(0.06, 0.045, 0.01),
                            smoothstep(0.25, 0.6, up),
                        ))
                        .lerp(0.6 * own, smoothstep(0.65, 1.1, up)),
                        Zone::Sunk => {
                            palette.weed.lerp(palette.sand, 0.12 + 0.3 * up) * palette.sunk(3.0)
                        }
                    }
                };
                let dress = |mesh: &Mesh| geology.dress(mesh, Some(tiles), tint).map(of_a_metre);
                Ok(Item {
                    name: format!("stone.{number}{}", ["", ".awash", ".sunk"][zone as usize]),
                    levels: meshes.iter().map(dress).collect::<Result<_, _>>()?,
                    collider: of_a_metre(hull.clone().into()),
                })
            });
            let worn = |_, _, own: Vec3| own.midpoint(palette.stone) * COBBLE_TONES[number];
            let mut cobble = geology.dress(&rolled(&meshes[0])?, Some(tiles), worn)?;
            cobble.parts.iter_mut().for_each(|it| smooth(&mut it.mesh));
            let cobble = Item {
                name: format!("stone.{number}.cobble"),
                levels: vec![of_a_metre(cobble)],
                collider: Model::new(),
            };
            Ok((items.collect::<Result<Vec<_>, CoastError>>()?, cobble))
        };
        let shapes = if is_draft {
            &PROPORTIONS[..2]
        } else {
            &PROPORTIONS[..]
        };
        let shapes: Vec<_> = shapes.par_iter().enumerate().map(shape).collect();
        let (blocks, cobbles): (Vec<_>, Vec<_>) = shapes.into_iter().collect::<Result<_, _>>()?;
        Ok(Self {
            shapes: blocks.len() as u32,
            items: blocks.into_iter().flatten().chain(cobbles).collect(),
        })
    }

    /// Blocks under the scars of the cliffs, boulders on the reefs, and a few on the turf.
    pub fn scatter(&self, plan: &Plan, ground: &Surface, is_draft: bool) -> Vec<Placed> {
        let (square, solid, seed) = (plan.square, &plan.solid, plan.seed.child("falls"));
        let (scars, tors) = (scars(plan.seed), patches(seed, "tors", 30.0, 2));
        let largest = (0.11 * plan.cliff_m).clamp(2.0, 5.0);
        let mut placed = square.scatter(seed, SPACING, |at, luck| {
            let (floor, top, from_rock) =
                (solid.floor.at(at), solid.top.at(at), plan.from_rock.at(at));
            let (roll, rare) = (luck.unit(), luck.unit() * luck.unit());
            let is_on_top = from_rock < 0.0 && plan.is_plain(at) && top > floor;
            let (chance, size) = if is_on_top {
                let brook = smoothstep(2.6, 1.0, plan.from_stream.at(at));
                let crop = smoothstep(
                    0.3,
                    0.5,
                    tors(at)
                        + 0.3 * solid.bare.at(at)
                        + 0.25 * solid.top.slope(at).length().min(0.7)
                        + 0.12 * smoothstep(-40.0, -10.0, from_rock),
                );
                // Blocks roll from the crags.
                let uphill = at + 3.5 * solid.top.slope(at).normalize_or_zero();
                let crop = crop.max(1.6 * solid.bare.at(uphill) * f64::from(from_rock < -14.0));
                (
                    0.45 * brook + 0.14 * crop + 0.0006,
                    0.35 + rare * 2.6.lerp(0.7, brook),
                )
            } else {
                let scar = smoothstep(-0.05, 0.25, scars(at)) * smoothstep(3.0, 10.0, top - floor);
                let apron = smoothstep(5.0 + 10.0 * scar, 0.0, from_rock)
                    * smoothstep(-9.0, -5.0, from_rock);
                let reef = smoothstep(-0.1, 0.15, plan.reef.at(at)) * smoothstep(-6.0, -2.0, floor);
                let size =
                    0.4 + rare * largest * (0.3 + 0.7 * scar) + 0.9 * smoothstep(0.0, -2.0, floor);
                let strewn = smoothstep(0.5, 1.2, floor) * smoothstep(-0.1, 0.3, tors(2.0 * at));
                match apron * (0.13 + 0.8 * scar) + 0.035 * reef {
                    chance if roll < chance => (chance, size),
                    chance => (
                        chance + 0.2 * strewn * f64::from(from_rock > -25.0),
                        0.2 + 0.5 * rare,
                    ),
                }
            };
            if roll >= chance || !is_free(plan, at, 0.6 * size) {
                return None;
            }
            let start = match is_on_top {
                true => top + 2.0,
                false if floor > 0.8 => floor + 1.5,
                false => OVER_PLATFORM + 1.0,
            };
            self.drop(plan, ground, at.extend(start), size, luck)
        });
        if !is_draft {
            placed.extend(self.cobbles(plan, ground));
        }
        placed
    }

    /// Cobbles where a walker sees them: in the stream, in the first cave, and on the way to it.
    fn cobbles(&self, plan: &Plan, ground: &Surface) -> Vec<Placed> {
        let (solid, seed) = (&plan.solid, plan.seed.child("cobbles"));
        let drifts = patches(seed, "drifts", 5.0, 2);
        plan.square.scatter(seed, COBBLE_SPACING, |at, luck| {
            let in_cave =
                (solid.caves.first()).map_or(0.0, |it| smoothstep(9.0, 0.0, it.apart(at)));
            let near = smoothstep(COBBLE_REACH, 0.3 * COBBLE_REACH, plan.from_path.at(at));
            if in_cave.max(near) == 0.0 {
                return None;
            }
            let (floor, from_rock) = (solid.floor.at(at), plan.from_rock.at(at));
            let is_beach = floor > 0.4 && plan.columns[plan.square.node(at)] == Column::Floor;
            let shingle = smoothstep(7.0, 0.0, from_rock.abs()) * f64::from(is_beach);
            let brook = smoothstep(2.2, 0.8, plan.from_stream.at(at));
            let brook = brook * smoothstep(0.7, 1.8, plan.ground.at(at));
            let thick = (0.9 * in_cave).max(near * (0.5 * shingle).max(0.7 * brook));
            let (roll, size) = (luck.unit(), 0.09 + 0.34 * luck.unit() * luck.unit());
            let start = match near * brook > 0.0 {
                true => plan.ground.at(at),
                false => floor,
            };
            (roll < thick * smoothstep(-0.15, 0.2, drifts(at)) && plan.square.within(at) > 2.0)
                .then(|| self.drop(plan, ground, at.extend(start + 0.6), size, luck))?
        })
    }

    /// A stone of `size` metres, where it comes to rest under `over`.
    fn drop(
        &self,
        plan: &Plan,
        ground: &Surface,
        over: DVec3,
        size: f64,
        luck: &mut Stream,
    ) -> Option<Placed> {
        let shape = luck.below(self.shapes) as usize;
        let first = match size < COBBLE {
            true => ZONES.len() * self.shapes as usize + shape,
            false => ZONES.len() * shape,
        };
        let (turn, size) = (
            (360.0 * luck.unit()).floor(),
            (100.0 * size).round() / 100.0,
        );
        let at = over.xy();
        let is_near = plan.from_path.at(at).min(at.distance(plan.sight().xy())) < 50.0;
        let is_deep = plan.solid.floor.at(at) < -2.5;
        let level = usize::from(size < 2.2 || !is_near) + usize::from(size < BOULDER || is_deep);
        let level = level.min(self.items[first].levels.len() - 1);
        let way = heading(turn.to_radians());
        let parts = self.items[first].levels[level].parts.iter();
        let corners = parts.flat_map(|it| &it.mesh.positions);
        let corners = Vec::from_iter(corners.map(|at| way.rotate(at.xy()).extend(at.z) * size));
        let position = seated(&corners, (100.0 * over).round() / 100.0, ground)?;
        let zone = match (position.z, position.z + Bounds::of(corners).max.z) {
            _ if self.items[first].levels.len() == 1 => Zone::Dry,
            (_, ..-0.1) => Zone::Sunk,
            (..0.25, _) => Zone::Awash,
            _ => Zone::Dry,
        };
        Some(Placed {
            kind: if size < BOULDER { "stone" } else { "boulder" },
            item: first + zone as usize,
            level,
            position,
            turn,
            scale: size,
            is_solid: size >= BOULDER,
        })
    }
}

/// `block`, with its corners worn off until it is nearly the ellipsoid in its box.
fn rolled(block: &Mesh) -> Result<Mesh, CoastError> {
    let bounds = block.bounds();
    let (middle, half) = (bounds.centre(), bounds.size() / 2.0);
    let worn = |at: &DVec3| at.lerp(middle + half * ((*at - middle) / half).normalize(), 0.85);
    // The block's own faces would fold where it has a hollow.
    let points = Vec::from_iter(block.positions.iter().map(worn));
    Ok(convex_hull(&points, COBBLE_TRIANGLES)?)
}

/// Shades `cobble` as round, although it has few faces.
fn smooth(cobble: &mut Mesh) {
    let bounds = cobble.bounds();
    let frames = cobble.normals.iter_mut().zip(&mut cobble.tangents);
    for (at, (normal, tangent)) in cobble.positions.iter().zip(frames) {
        let outward = (*at - bounds.centre()) / (bounds.size() * bounds.size());
        *normal = outward.normalize().as_vec3();
        let along = Vec3::from_slice(tangent).reject_from(*normal);
        *tangent = along
            .normalize_or(normal.any_orthonormal_vector())
            .extend(tangent[3])
            .into();
    }
}

/// `stone`, at the size for which a placement's scale is its length in metres.
fn of_a_metre(mut stone: Model) -> Model {
    stone.transform(DAffine3::from_scale(DVec3::splat(LENGTH.recip())));
    stone
}

/// Where a stone with these `corners` comes to rest under `over`, with its every side in the
/// ground, unless the ground is so uneven that little of it would show.
fn seated(corners: &[DVec3], over: DVec3, ground: &Surface) -> Option<DVec3> {
    let bounds = Bounds::of(corners.iter().copied());
    // The lowest corner in each eighth of it.
    let mut feet = [None::<DVec3>; 8];
    for &corner in corners {
        let DVec3 { x, y, .. } = corner - bounds.centre();
        let eighth =
            usize::from(x < 0.0) + 2 * usize::from(y < 0.0) + 4 * usize::from(x.abs() < y.abs());
        if feet[eighth].is_none_or(|foot| corner.z < foot.z) {
            feet[eighth] = Some(corner);
        }
    }
    let under = |aside: DVec3| {
        let hit = ground.ray(over + aside.with_z(0.0), DVec3::NEG_Z, 12.0)?;
        (area_vector(ground.faces()[hit.face]).z > 0.0).then_some(hit.position.z)
    };
    let (middle, height) = (under(DVec3::ZERO)?, bounds.max.z);
    let (mut base, seat) = (middle - 0.12 * height, SEAT.min(0.08 * height));
    for foot in feet {
        base = base.min(under(foot?)? - foot?.z - seat - 0.03 * height);
    }
    let place = over.with_z((100.0 * base).floor() / 100.0);
    let is_buried = |corner: DVec3| ground.winding(place + corner, DVec3::Z) > 0;
    let crown = corners.iter().copied().max_by(|a, b| a.z.total_cmp(&b.z))?;
    let shows = middle - base < 0.68 * height && !is_buried(crown - seat * DVec3::Z);
    (shows && feet.into_iter().flatten().all(is_buried)).then_some(place)
}

/// Whether something of `radius` at `at` leaves the path and every opening clear.
pub(crate) fn is_free(plan: &Plan, at: DVec2, radius: f64) -> bool {
    let is_off = |from: DVec3, to: DVec3, half: f64| beside(from, to, at).0 > half + radius;
    let arches = plan.solid.arches.iter().all(|arch| {
        let [from, to] = [-1.0, 1.0]
            .map(|way| (arch.centre + way * arch.depth() * arch.along.perp()).extend(0.0));
        is_off(from, to, arch.clear().x / 2.0 + 0.5)
    });
    let caves = plan
        .solid
        .caves
        .iter()
        .all(|cave| is_off(cave.at(-7.0), cave.at(cave.length), Cave::CLEAR.x));
    let is_inside = plan.square.within(at) > radius + 2.0;
    let is_off_walk = plan.from_path.at(at) > radius + 1.6;
    arches && caves && is_inside && is_off_walk
}

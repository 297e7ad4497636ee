//! A stone bridge: a road swept along a spline, on lofted piers, with arches cut by booleans.
//! It runs along X. Lengths are metres.

mod paint;

use seastack_audit::{Claim, Falsifier, Report};
use seastack_bake::Collider;
use seastack_mesh::glam::{DAffine3, DVec2, DVec3, dvec2, dvec3};
use seastack_mesh::{Material, Mesh, Model, Part};
use seastack_meshgen::sheet::bearing;
use seastack_meshgen::{Profile, Solid, SolidError, Spline, Sweep, extrude, loft};
use seastack_procgen::Seed;
use seastack_ship::{Collision, Level};

use crate::solid::{self, Unfinished};
use crate::{BuildError, Built, Piece, Request, steps};

pub(crate) const PIECES: &[&dyn Piece] = &[&Bridge];

/// From the middle of the road to the face of a wall.
const HALF_WIDTH: f64 = 2.2;
/// The thickness of the band of stones round an arch.
const RING: f64 = 0.55;
/// The height at which the arches leave the piers.
const SPRING: f64 = 1.9;
const PIER_WIDTH: f64 = 1.9;
/// The right half of the walls' section, from the road's level: a string course and a parapet.
#[rustfmt::skip]
const HALF_SECTION: [[f64; 2]; 12] = [
    [2.2, -12.0], [2.2, -0.3], [2.36, -0.22], [2.36, -0.02], [2.2, 0.04], [2.2, 0.78],
    [2.28, 0.78], [2.28, 0.95], [2.0, 1.04], [1.72, 0.95], [1.8, 0.78], [1.8, 0.0],
];
const HALF_ROAD: [[f64; 2]; 3] = [[1.9, -0.1], [1.9, 0.04], [0.0, 0.14]];
/// The rings of a pier: height, half of its width, and how far its nose stands out from the wall.
#[rustfmt::skip]
const PIER: [[f64; 3]; 7] = [
    [-0.5, 1.25, 2.6], [0.55, 1.2, 2.5], [0.75, 0.85, 2.1], [2.5, 0.78, 1.8],
    [2.55, 0.88, 1.98], [2.85, 0.88, 1.98], [4.2, 0.1, -0.1],
];
/// The rings of a post at the end of a parapet: height over the road, and half of its width.
#[rustfmt::skip]
const POST: [[f64; 2]; 7] = [
    [-5.5, 0.95], [-0.5, 0.62], [-0.3, 0.52], [1.3, 0.52], [1.36, 0.64], [1.56, 0.64], [1.95, 0.04],
];

const RULES: &str = include_str!("rules.toml");
/// The last level may lose the mouldings, but not a parapet.
const LEVELS: [Level; 2] = [Level::new(0.5).within(0.1), Level::new(0.22).within(0.4)];
const COLLIDER_ERROR: f64 = 0.4;
/// The width and height of what must pass under the middle arch.
const BARGE: [f64; 2] = [3.0, 3.0];

struct Plan {
    road: Spline,
    arches: [Arch; 3],
    /// Segments along the road.
    segments: u32,
}

struct Arch {
    /// The [`station`] of its middle, at the height of the spring.
    place: DAffine3,
    radius: f64,
    /// How far the road bends to each side of that, over the width of the ring.
    bend: [f64; 2],
}

#[rustfmt::skip]
const FALSIFIERS: &[Falsifier<Plan>] = &[
    Falsifier::new("narrow-arch", "opening", "Shrink an arch", |plan| plan.arches[1].radius *= 0.67),
    Falsifier::new("fine-road", "triangles", "Sweep in more steps", |plan| plan.segments *= 3),
];

struct Bridge;

impl Piece for Bridge {
    fn name(&self) -> &'static str {
        "bridge"
    }

    fn about(&self) -> &'static str {
        "Build a stone bridge from a sweep, lofts and booleans, and measure it against its gates"
    }

    fn default_seed(&self) -> u64 {
        1
    }

    fn falsifiers(&self) -> Vec<Claim> {
        solid::claims(FALSIFIERS)
    }

    fn build(&self, request: &Request) -> Result<Report, BuildError> {
        steps::check_no_recipe(self, request)?;
        steps::check(self, request)?;
        let seed = Seed::new(request.seed);
        let mut plan = plan(seed).map_err(BuildError::failed)?;
        Falsifier::apply_chosen(FALSIFIERS, request.falsifier.as_deref(), &mut plan);
        let model = model(&plan).map_err(BuildError::failed)?;
        let collider = Collision::new(Collider::Triangles { max_triangles: 800 });
        let unfinished = Unfinished {
            model,
            levels: LEVELS,
            collider: collider.within(COLLIDER_ERROR).passing([0.0, 2.0], BARGE),
            rules: steps::rules(RULES)?.iter().cloned().collect(),
            texture_size: 2048,
            recipe_version: 2,
        };
        let masonry = paint::Masonry::new(seed.child("looks"), &plan);
        unfinished.finish(self, request, |point| masonry.look(point))
    }
}

fn plan(seed: Seed) -> Built<Plan> {
    let mut stream = seed.stream("road");
    let (crest, ends) = (stream.range(6.9..7.3), stream.range(4.3..4.9));
    let [left, right] = [(); 2].map(|()| stream.range(-3.5..3.5));
    let road = Spline::open([
        dvec3(-17.0, left, ends),
        dvec3(-9.0, 0.25 * left, crest - 0.95),
        dvec3(0.0, 0.0, crest),
        dvec3(9.0, 0.25 * right, crest - 0.95),
        dvec3(17.0, right, ends),
    ])?;

    let middle = road.point_at(0.0).distance(DVec3::Z * crest);
    let (main, side) = (stream.range(3.7..4.1), stream.range(2.5..2.8));
    let apart = main + PIER_WIDTH + side;
    let arches = [(-apart, side), (0.0, main), (apart, side)].map(|(offset, radius)| {
        let mut place = station(&road, middle + offset);
        place.translation.z = SPRING;
        let aside = [-1.0, -0.5, 0.5, 1.0].map(|share| {
            let point = road.point_at(middle + offset + share * (radius + RING));
            (point - place.translation).dot(place.matrix3.z_axis)
        });
        let bend = [f64::min, f64::max].map(|pick| aside.into_iter().fold(0.0, pick));
        Arch {
            place,
            radius,
            bend,
        }
    });
    Ok(Plan {
        road,
        arches,
        segments: 40,
    })
}

/// The move from a space whose x is along the road, y up, and z across, at `distance` along it.
fn station(road: &Spline, distance: f64) -> DAffine3 {
    let along = road.direction_at(distance).with_z(0.0).normalize();
    DAffine3::from_cols(
        along,
        DVec3::Z,
        along.cross(DVec3::Z),
        road.point_at(distance),
    )
}

fn model(plan: &Plan) -> Built<Model> {
    let path = plan.road.path(plan.segments)?;
    let swept = |half: &[[f64; 2]]| {
        let section = Profile::symmetric(half.iter().copied())?;
        Sweep::new(&section, &path).upright().mesh()
    };
    let mut bridge = solid("wall", swept(&HALF_SECTION)?)?;
    bridge = bridge.union(&solid("road", swept(&HALF_ROAD)?)?)?;

    for (distance, outward) in [(1.9, -1.0), (plan.road.length() - 1.9, 1.0)] {
        let end = station(&plan.road, distance);
        let ahead = end.matrix3.x_axis * outward;
        bridge = bridge.trim(end.translation + ahead * 0.15, ahead)?;
        for side in [-2.15, 2.15] {
            let ring = |[up, half]: [f64; 2]| {
                let corner = |[x, z]: [f64; 2]| dvec3(x * half, up, side + z * half);
                [[1., 1.], [-1., 1.], [-1., -1.], [1., -1.]]
                    .map(|at| end.transform_point3(corner(at)))
            };
            bridge = bridge.union(&solid("post", loft(&POST.map(ring))?)?)?;
        }
    }
    for arch in &plan.arches {
        let ring = solid("ring", arch.vault(RING, HALF_WIDTH + 0.12)?)?;
        let hole = solid("ring", arch.vault(0.0, 2.0 * HALF_WIDTH)?)?;
        bridge = bridge.union(&ring)?.subtract(&hole)?;
    }
    for pair in plan.arches.windows(2) {
        bridge = bridge.union(&solid("pier", pier(&pair[0], &pair[1])?)?)?;
    }
    Ok(bridge.trim(DVec3::ZERO, DVec3::NEG_Z)?.to_model())
}

impl Arch {
    /// The space under the arch, grown by `margin`, out to `reach` on both sides of the road
    /// however that bends. So the flat face of a ring never grazes the curved wall.
    fn vault(&self, margin: f64, reach: f64) -> Built<Mesh> {
        let radius = self.radius + margin;
        let curve = (0..=20).map(|step| bearing(f64::from(step) * 9.0) * radius);
        let feet = [-radius, radius].map(|x| dvec2(x, -SPRING - 1.0));
        let [near, far] = [self.bend[0] - reach, self.bend[1] + reach];
        let mut mesh = extrude(&Profile::new(curve.chain(feet))?, far - near)?;
        mesh.transform(self.place * DAffine3::from_translation(DVec3::Z * near));
        Ok(mesh)
    }
}

/// The pier between two arches: pointed against the stream, and capped against the wall.
fn pier(left: &Arch, right: &Arch) -> Built<Mesh> {
    let from = left.place.transform_point3(DVec3::X * left.radius);
    let to = right.place.transform_point3(DVec3::NEG_X * right.radius);
    let (centre, along) = (from.midpoint(to), (to - from).truncate().normalize());
    let ring = |[z, half, nose]: [f64; 3]| {
        let (shoulder, tip) = (HALF_WIDTH + 0.3 * nose, HALF_WIDTH + nose);
        let side = [[half, shoulder], [0.0, tip], [-half, shoulder]].map(DVec2::from);
        let place = |point| (centre.truncate() + along.rotate(point)).extend(z);
        [side.map(place), side.map(|point| place(-point))].concat()
    };
    Ok(loft(&PIER.map(ring))?)
}

fn solid(name: &str, mesh: Mesh) -> Result<Solid, SolidError> {
    let stone = Material::new("masonry", [0.3, 0.25, 0.19], 0.9);
    Solid::from_part(Part::new(name, mesh).with_tag("part", name), &stone)
}

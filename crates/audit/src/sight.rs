//! What can be seen of a model, found by rays.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use seastack_mesh::glam::DVec3;

use crate::layer::Layer;
use crate::look::Facet;
use crate::occluders::Occluders;
use crate::{Shell, Subject};

/// Directions, spread over the sphere, in which a viewer is looked for.
const DIRECTION_COUNT: usize = 128;

/// So many of them must be open. One alone is a glimpse through a slit.
const MIN_OPEN: usize = 2;

/// The sine of the flattest angle at which a face is more than a line on the screen.
const GRAZING: f64 = 0.15;

/// Metres of open air that hold a viewer, also in a closed room.
const ROOM: f64 = 1.5;

/// Faces that a ray may pass through. Past so many, little shows.
const MAX_PASSES: usize = 16;

/// In tolerances: how far over a face a ray starts, which clears the lift of the [`Occluders`].
const CLEARANCE: f64 = 5.0;

/// The golden ratio's fraction, which spreads a sequence evenly.
pub(crate) const GOLDEN: f64 = 0.618_033_988_749_895;

/// A Fibonacci spiral from the top down.
static DIRECTIONS: LazyLock<[DVec3; DIRECTION_COUNT]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let z = 1.0 - (2 * index + 1) as f64 / DIRECTION_COUNT as f64;
        direction(TAU * GOLDEN * (index + 1) as f64, z)
    })
});

/// The unit vector with the height `z`, at `azimuth` radians from the front.
pub(crate) fn direction(azimuth: f64, z: f64) -> DVec3 {
    let (right, front) = libm::sincos(azimuth);
    (DVec3::new(right, -front, 0.0) * (1.0 - z * z).sqrt()).with_z(z)
}

/// From where a point is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exposure {
    Buried,
    FromBelow,
    /// From its own height or higher.
    Plain,
}

/// A face that a ray meets.
pub(crate) struct Glimpse<'a> {
    pub shell: &'a Shell,
    pub facet: Facet<'a>,
    pub at: DVec3,
}

/// One layer of a model, as an engine draws it: the backs of one-sided faces are not there.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    subject: &'a Subject<'a>,
    occluders: &'a Occluders,
}

impl<'a> Sight<'a> {
    pub fn new(subject: &'a Subject, layer: Layer) -> Self {
        let occluders = subject.occluders(layer);
        Self { subject, occluders }
    }

    /// The faces along a ray, fronts and backs, from the nearest.
    pub fn along(self, mut from: DVec3, direction: DVec3) -> impl Iterator<Item = Glimpse<'a>> {
        let next = move || {
            let hit = self.occluders.surface.ray(from, direction, f64::INFINITY)?;
            from = hit.position + direction * self.subject.tolerance() / 2.0;
            let (shell, face) = self.occluders.sources[hit.face];
            let shell = &self.subject.shells()[shell as usize];
            Some(Glimpse {
                shell,
                facet: Facet::of_shell(self.subject, shell, face as usize),
                at: hit.position,
            })
        };
        std::iter::from_fn(next).take(MAX_PASSES)
    }

    /// From where `point` is seen, on the side of its face that the unit vector `side` points to.
    pub fn exposure(self, point: DVec3, side: DVec3) -> Exposure {
        let mut open = (DIRECTIONS.iter()).filter(|&&towards| self.shows(point, side, towards));
        match open.nth(MIN_OPEN - 1) {
            Some(towards) if towards.z > 0.0 => Exposure::Plain,
            Some(_) => Exposure::FromBelow,
            None => Exposure::Buried,
        }
    }

    /// Whether no face at all lies straight out from `point`, on that `side`.
    pub fn is_bare(self, point: DVec3, side: DVec3) -> bool {
        let from = point + side * CLEARANCE * self.subject.tolerance();
        self.along(from, side).next().is_none()
    }

    /// Whether a surface goes on to both sides of the line through `point` in the direction
    /// `along`, with nothing drawn behind it. `front` is the side that it is seen from.
    pub fn is_seam(self, point: DVec3, front: DVec3, along: DVec3) -> bool {
        let step = 4.0 * CLEARANCE * self.subject.tolerance();
        let across = front.cross(along) * step;
        // The surface may fold at the line, so it is also looked at from each side of the fold.
        [front * step, front * step + across, front * step - across]
            .into_iter()
            .any(|offset| {
                let (inward, beside) = (-offset.normalize_or_zero(), offset.cross(along));
                [beside, -beside].into_iter().all(|beside| {
                    let mut met = self.along(point + offset * 4.0 + beside, inward);
                    let is_front = |one: &Glimpse| one.facet.normal().dot(inward) < 0.0;
                    let is_near = |one: &Glimpse| one.at.distance(point) < 8.0 * step;
                    met.next()
                        .is_some_and(|one| is_front(&one) && is_near(&one))
                        && met
                            .next()
                            .is_none_or(|one| !is_front(&one) && !one.facet.material().double_sided)
                })
            })
    }

    /// Whether a viewer in the direction `towards` sees that side of a face at `point`.
    fn shows(self, point: DVec3, side: DVec3, towards: DVec3) -> bool {
        if towards.dot(side) < GRAZING {
            return false;
        }
        let from = point + side * CLEARANCE * self.subject.tolerance();
        let mut passed = 0;
        for Glimpse { facet, at, .. } in self.along(from, towards) {
            let faces_viewer = facet.normal().dot(towards) > 0.0;
            let is_room = passed == 0 && !faces_viewer && at.distance(from) >= ROOM;
            if is_room && self.occluders.surface.winding(from, towards) <= 0 {
                return true;
            }
            if (faces_viewer || facet.material().double_sided) && facet.is_opaque_at(at) {
                return false;
            }
            passed += 1;
        }
        passed < MAX_PASSES
    }
}

/// Weights of a triangle's corners. Those of the first few indices are spread evenly over it.
pub(crate) fn spread_weights(index: usize) -> DVec3 {
    /// The steps of the R2 sequence: the inverse of the plastic number, and its square.
    const STEPS: [f64; 2] = [0.754_877_666_246_693, 0.569_840_290_998_053];
    let [u, v] = STEPS.map(|step| (1.0 / 3.0 + step * index as f64).fract());
    match u + v > 1.0 {
        true => DVec3::new(u + v - 1.0, 1.0 - u, 1.0 - v),
        false => DVec3::new(1.0 - u - v, u, v),
    }
}

/// The point of a face with these `weights`.
pub(crate) fn point_at([a, b, c]: [DVec3; 3], weights: DVec3) -> DVec3 {
    a * weights.x + b * weights.y + c * weights.z
}

/// The area of a face.
pub(crate) fn area_of([a, b, c]: [DVec3; 3]) -> f64 {
    (b - a).cross(c - a).length() / 2.0
}

/// The indices of `count` draws from `areas`, in order, with each drawn as often as it is large.
pub(crate) fn by_area(areas: impl Iterator<Item = f64>, count: usize) -> Vec<usize> {
    let areas = Vec::from_iter(areas);
    let step = areas.iter().sum::<f64>() / count as f64;
    let (mut drawn, mut passed) = (Vec::new(), 0.0);
    for (index, area) in areas.into_iter().enumerate() {
        passed += area;
        while drawn.len() < count && (drawn.len() as f64 + 0.5) * step < passed {
            drawn.push(index);
        }
    }
    drawn
}

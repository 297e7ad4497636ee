//! The rule that a collider is cheap, fits the model, and leaves a way through it.

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Topology, area_vector};
use serde::Deserialize;

use super::opening::{Passage, Silhouette, UP};
use crate::gates::mesh::Amount;
use crate::{Gate, GateError, Limit, Measurement, Shell, Subject};

/// How far a hull's vertex may stand out of a face's plane, as a share of the hull's diagonal.
const CONVEX_SLACK: f64 = 1e-4;

/// Holds when the collider in `file` is convex hulls within a budget, stays near the model, and
/// leaves a way through.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Collider {
    file: String,
    /// How many convex hulls it has. Without this or `max_hulls`, its shells may have any shape.
    hulls: Option<u32>,
    max_hulls: Option<u32>,
    max_triangles: u32,
    /// Metres: the farthest that a point of either may stand outside the other.
    max_error: Option<Amount>,
    /// Metres, in place of `max_error`, that the model may stand outside the collider.
    max_exposed: Option<Amount>,
    /// A box that must pass, standing on whatever is under it.
    passes: Option<Passer>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Passer {
    #[serde(default)]
    through: Passage,
    /// A place across the passage, and a height, that are in the opening.
    at: [f64; 2],
    width: f64,
    height: f64,
}

impl Gate for Collider {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let collider = subject.shared_companion(&self.file)?;
        let shells: Vec<_> = collider.shells().iter().collect();
        let of_file = |what, limit, count: usize| {
            Measurement::new(what, limit).with(&self.file, DVec3::ZERO, count as f64)
        };
        let budget = Limit::between(1.0, self.max_triangles.into());
        let triangles = collider.model().triangle_count();
        let mut measurements = vec![of_file("triangles of the collider", budget, triangles)];
        let exact = self.hulls.map(|hulls| Limit::exactly(hulls.into()));
        let at_most = self.max_hulls.map(|most| Limit::between(1.0, most.into()));
        let counts = exact.into_iter().chain(at_most);
        measurements.extend(counts.map(|limit| of_file("hulls", limit, shells.len())));
        if exact.or(at_most).is_some() {
            let mut dented = Measurement::faults("hulls that are not convex");
            // Convexity costs faces times vertices, which only a collider in budget can afford.
            let in_budget = shells
                .iter()
                .filter(|_| triangles <= self.max_triangles as usize);
            for shell in in_budget.filter(|shell| !is_convex(shell)) {
                dented.fault(shell.name(), shell.bounds().centre());
            }
            measurements.push(dented);
        }
        if let Some(metres) = self.max_exposed.or(self.max_error) {
            let what = "distance of the model outside the collider";
            measurements.push(outside(
                subject,
                &collider,
                what,
                metres,
                subject.distance_floor(metres.0),
            ));
        }
        if let Some(metres) = self.max_error {
            let what = "distance of the collider outside the model";
            // Hulls have few faces, so their distance is always worked out.
            let floor = match exact.or(at_most) {
                Some(_) => 0.0,
                None => subject.distance_floor(metres.0),
            };
            measurements.push(outside(&collider, subject, what, metres, floor));
        }
        if let Some(passer) = &self.passes {
            let base = collider.model().bounds().min.z;
            measurements.extend(passer.measure(&Silhouette::new(shells, passer.through), base));
        }
        Ok(measurements)
    }
}

/// Both count as solids, since the faces between two hulls, or between two shells of the model,
/// lie deep inside and stop nobody.
fn outside(
    one: &Subject,
    other: &Subject,
    what: &str,
    Amount(metres): Amount,
    floor: f64,
) -> Measurement {
    let farthest = (other.surface()).farthest_outside(one.surface().faces(), other.solid(), floor);
    one.distance(what, metres, farthest)
}

impl Passer {
    fn measure(&self, silhouette: &Silhouette, base: f64) -> [Measurement; 2] {
        let [at, z] = self.at;
        let inside = silhouette.point(at, base + z);
        // The box stands on the highest ground under its middle and its sides.
        let lines = [-0.5, 0.0, 0.5].map(|side| silhouette.point(at + side * self.width, inside.z));
        let lit = lines.map(|point| silhouette.light(point, UP));
        let open = lit.iter().filter(|ends| ends[0] < ends[1]);
        let floor = open.map(|ends| ends[0]).fold(base, f64::max);
        let headroom = (lit[1][1] - floor).min(f64::MAX);

        // A hair above the floor, so that the floor itself does not block the way.
        let heights = [floor + 1e-3 * self.height, floor + self.height];
        let mut clear = [f64::MIN / 2.0, f64::MAX / 2.0];
        for (_, [low, high]) in silhouette.widths(at, heights) {
            clear = [clear[0].max(low), clear[1].min(high)];
        }
        [
            ("room across", self.width, clear[1] - clear[0]),
            ("headroom", self.height, headroom),
        ]
        .map(|(what, least, found)| {
            let measurement =
                Measurement::new(format!("{what} for the box"), Limit::at_least(least));
            measurement.with("the collider", inside, found)
        })
    }
}

fn is_convex(shell: &Shell) -> bool {
    let mesh = shell.mesh();
    let slack = CONVEX_SLACK * shell.bounds().size().length();
    let bounds_all = |face: [DVec3; 3]| {
        let normal = area_vector(face).normalize_or_zero();
        mesh.positions
            .iter()
            .all(|&point| (point - face[0]).dot(normal) <= slack)
    };
    Topology::of(mesh).is_closed() && mesh.faces().all(bounds_all)
}

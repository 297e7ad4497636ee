//! Where a coast is seen from.

use seastack_flora::Climate;
use seastack_geology::Rock;
use seastack_mesh::Up;
use seastack_mesh::glam::{DVec2, DVec3, Vec3Swizzles};
use seastack_render::{Camera, Daylight, Orbit, Settings, Sky};

use crate::map::heading;
use crate::plan::{EYE, Plan};
use crate::recipe::View;
use crate::solid::Column;

impl View {
    /// The camera and the daylight, for a model of the coast in which `up` is up.
    pub(crate) fn settings(self, plan: &Plan, up: Up) -> Settings {
        let (eye, target, lens) = self.shot(plan);
        let mut settings = Settings::default();
        let [eye_there, target_there] = [eye, target].map(|at| Up::Z.turn(up, at));
        settings.camera = Some(Camera::new(eye_there, target_there, lens));
        // The sun is behind the camera and well to one side, over the sea if it can be.
        let back = (eye - target).xy().normalize();
        let [left, right] = [-0.95, 0.95].map(|radians| heading(radians).rotate(back));
        let open = plan
            .solid
            .arches
            .first()
            .map_or(plan.cove.seaward, |it| it.along);
        let sun = match self {
            Self::Cave => heading(0.22).rotate(-back),
            _ if left.dot(open) > right.dot(open) => left,
            _ => right,
        };
        let mut daylight = Daylight::default();
        daylight.sun = Orbit {
            azimuth: libm::atan2(sun.x, -sun.y).to_degrees(),
            elevation: match (self, plan.climate) {
                (Self::Cave, _) => 24.0,
                (Self::Path, _) => 56.0,
                (_, Climate::Northern) => 32.0,
                _ => 43.0,
            },
        };
        (daylight.ground, daylight.sea_level) = (None, Some(0.0));
        if plan.climate == Climate::Northern || matches!(self, Self::Sea | Self::Beach | Self::Path)
        {
            daylight.sky = Sky::Cloudy;
        }
        let stops = match plan.geology.rock {
            Rock::Chalk => -0.55,
            Rock::Basalt => 0.25,
            _ => -0.25,
        };
        settings.daylight = Some(daylight);
        settings.exposure = stops + if self == Self::Cave { 0.35 } else { 0.0 };
        settings
    }

    /// The eye, what it looks at, and the lens in millimetres.
    fn shot(self, plan: &Plan) -> (DVec3, DVec3, f64) {
        let (solid, sight, path) = (&plan.solid, plan.sight(), &plan.path.line.0);
        let (beach, size) = (path[path.len() - 1], 2.0 * sight.z + 8.0);
        let to_cove = (plan.cove.head - sight.xy()).normalize_or(-plan.cove.seaward);
        let along = solid
            .arches
            .first()
            .map_or(plan.cove.seaward, |it| it.along);
        let inward = along.perp() * along.perp().dot(to_cove).signum();
        let over = |at: DVec2, height: f64| at.extend(height.max(plan.ground.at(at) + 12.0));
        // Of the two sides of the arch, the one with more open water.
        let off = |metres: DVec2| {
            let [a, b] =
                [1.0, -1.0].map(|way| sight.xy() + along * metres.x + way * inward * metres.y);
            let room = |at: DVec2| {
                (1..=8)
                    .map(|step| {
                        solid
                            .shore
                            .at(sight.xy().lerp(at, f64::from(step) / 8.0))
                            .min(25.0)
                    })
                    .sum::<f64>()
            };
            if room(a) > room(b) + 20.0 { a } else { b }
        };
        match (self, solid.caves.first()) {
            (Self::Air, _) => {
                let eye = over(off(DVec2::new(1.45, 3.0) * size), 1.05 * size);
                (eye, sight.xy().extend(0.22 * size), 30.0)
            }
            (Self::Sea, _) => (off(DVec2::new(0.8, 2.3) * size).extend(3.0), sight, 30.0),
            (Self::Lookout, _) => {
                // One steps up to the brink.
                let (from, way) = (
                    plan.path.lookout,
                    (sight - plan.path.lookout).with_z(0.0).normalize(),
                );
                let steps = (0..8).map(|step| from + way * f64::from(step));
                let on_top =
                    steps.take_while(|at| plan.ground.at((at + 2.0 * way).xy()) > from.z - 2.5);
                let eye = on_top.last().unwrap_or(from);
                let eye = eye.with_z(solid.top.at(eye.xy()).max(from.z) + EYE);
                // The horizon stays in the picture.
                let target = sight.xy() + along * 0.25 * size;
                let lowest = eye.z - 0.24 * target.distance(eye.xy());
                (eye, target.extend(lowest.max(0.1 * size)), 28.0)
            }
            (Self::Path, _) => {
                // The farthest place on the way down from which the surf is in plain view.
                let surf = (beach.xy() + 14.0 * plan.cove.seaward).extend(1.5);
                let sees_surf = |eye: &DVec3| {
                    let mut between = (1..40).map(|step| eye.lerp(surf, f64::from(step) / 40.0));
                    eye.distance(surf) < 75.0
                        && between.all(|at| at.z > plan.ground.at(at.xy()) + 0.3)
                };
                let down = path.iter().rev().take_while(|&&at| at != plan.path.lookout);
                let eyes = down.map(|&at| at + DVec3::Z * EYE).filter(sees_surf);
                let eye = eyes.max_by(|a, b| a.distance(surf).total_cmp(&b.distance(surf)));
                let eye = eye.unwrap_or(beach + DVec3::Z * EYE);
                (eye, surf.with_z(0.45 * eye.z), 24.0)
            }
            (Self::Cave, Some(cave)) => (
                cave.at(cave.chamber.midpoint(cave.length) - 1.0) + DVec3::Z * 1.4,
                cave.at(-20.0) + DVec3::Z * 3.5,
                18.0,
            ),
            _ => {
                // The dry sand from which most of the sight is in view, with land beside it.
                let sand = plan.columns.iter().filter(|it| *it.1 == Column::Floor);
                let sand = sand.filter(|([x, y], _)| x % 3 == 0 && y % 3 == 0);
                let sand = sand.map(|it| plan.ground.point(it.0)).filter(|at| {
                    at.z > 0.6 && plan.cove.share(at.xy()) > 0.2 && plan.from_rock.at(at.xy()) > 4.0
                });
                let score = |at: &DVec3| {
                    let seen = [-1.0, 0.0, 1.0].into_iter().filter(|&side| {
                        let target = sight + (along * side * sight.z).extend(0.0);
                        plan.ground.hides(at + DVec3::Z * EYE, target) == 0
                    });
                    seen.count() as f64 + 0.6 * at.z.min(1.7) - 0.012 * at.distance(beach)
                };
                let scored = sand.map(|at| (score(&at), at));
                let best = scored.max_by(|a, b| a.0.total_cmp(&b.0));
                let eye = best.map_or(beach, |it| it.1) + DVec3::Z * EYE;
                let way = (sight - eye).xy().normalize_or(plan.cove.seaward);
                let turned = heading(0.25 * way.perp_dot(-along).signum()).rotate(way);
                (eye, eye + turned.extend(0.06), 26.0)
            }
        }
    }
}

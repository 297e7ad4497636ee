//! The land over the cliffs: its hills, the valley that leads to the cove, and the stream in it.

use seastack_mesh::glam::{DVec2, DVec3, FloatExt, Vec3Swizzles};
use seastack_procgen::{Seed, smoothstep};
use seastack_terrain::ground::{Settings, erode, resize};
use seastack_terrain::{Spacing, TerrainError};

use super::cove::Cove;
use super::outline::scale;
use crate::line::Line;
use crate::map::{Map, heading, patches, soft_max, soft_min};
use crate::solid::Solid;

/// Away from the valley, no land is lower than this many metres, so that a cave fits under it.
const LOWEST: f64 = 8.0;
/// Rise over run: no hillside is steeper, so one can walk from any to any other.
const STEEPEST: f64 = 0.8;
/// Metres between the points of the valley's line.
const VALLEY_STEP: f64 = 4.0;

pub(super) struct Upland<'a> {
    pub seed: Seed,
    pub shore: &'a Map,
    pub shelter: &'a Map,
    pub floor: &'a Map,
    pub cove: &'a Cove,
    pub cliff_m: f64,
}

impl Upland<'_> {
    /// Rolling land that rises from the shore, and falls towards the tips of headlands. Behind the
    /// cliffs it has the `given` heights, if there are any and they are no lower.
    pub fn hills(&self, given: Option<&Map>, batter: &Map) -> Map {
        let scale = scale(self.shore.square);
        let swells = patches(self.seed, "swells", 190.0 * scale, 2);
        let downs = patches(self.seed, "downs", 260.0, 3);
        let rise = self.cliff_m.min(45.0) * self.seed.stream("rise").range(0.35..1.0);
        let smooth = self.shore.blurred(18.0);
        let edge = self.shelter.edited(|at, shelter| {
            (1.0 + 0.55 * swells(at)) * 0.76.lerp(1.0, smoothstep(0.1, 0.55, shelter))
        });
        // The valley lowers the cliffs near the cove, so those farther off must be the highest.
        let far = (1.8 * self.cliff_m).min(0.42 * edge.square.metres());
        let on_shore = self
            .shore
            .grid
            .iter()
            .filter(|it| (-9.0..-8.0).contains(it.1));
        let counted = |node| {
            smoothstep(
                0.5 * far,
                far,
                edge.square.place(node).distance(self.cove.head),
            )
        };
        let heights = on_shore.map(|(node, _)| f64::from(edge[node]) * counted(node));
        let to_metres = self.cliff_m / heights.fold(0.6, f64::max);
        edge.edited(|at, share| {
            let inland = smoothstep(25.0, 240.0, -smooth.at(at));
            let height = (share * to_metres).min(self.cliff_m);
            let height = match given {
                Some(given) => given
                    .at(at)
                    .clamp(height, height + 0.5 * (-smooth.at(at) - 30.0).max(0.0)),
                None => height + inland * rise * (1.0 + 1.5 * downs(at)),
            };
            // It rises only behind the farthest that a cliff can stand back.
            let behind = -self.shore.at(at) - (batter.at(at) + 0.3) * self.cliff_m;
            height.min(1.05 * self.cliff_m + 0.5 * behind.max(0.0))
        })
    }

    /// The floor of the valley, from the cove up. It follows `river` if there is one.
    pub fn valley(&self, hills: &Map, river: Option<&Line>, relief: f64) -> Line {
        let square = self.shore.square;
        let (inland, bends) = (
            self.shore.blurred(20.0),
            patches(self.seed, "bends", 46.0, 2),
        );
        let longest = match river {
            Some(_) => 1.5 * square.metres(),
            None => (0.6 * square.metres()).min(420.0),
        };
        let (mut points, mut way) = (vec![self.cove.head], -self.cove.seaward);
        let mut along = 0.0;
        while along < longest {
            let at = points[points.len() - 1];
            let uphill = -inland.slope(at).normalize_or(-way);
            let toward = river.map_or(uphill, |river| {
                let apart = |to: &DVec3| to.xy().distance(at + 16.0 * way);
                let next = river.0.iter().min_by(|a, b| apart(a).total_cmp(&apart(b)));
                next.map_or(uphill, |next| (next.xy() - at).normalize_or(uphill))
            });
            way = way.lerp(toward, 0.22).normalize_or(way);
            let swing = 1.5 * smoothstep(8.0, 30.0, along) * bends(DVec2::X * along);
            let next = at + VALLEY_STEP * heading(swing).rotate(way);
            let is_stuck = points
                .iter()
                .any(|it| it.distance(next) < 0.9 * VALLEY_STEP)
                || way.dot(self.cove.seaward) > 0.3
                || square.within(next) < 10.0
                || self.shore.at(next) > -(0.4 * along).min(24.0);
            if is_stuck && points.len() > 3 {
                break;
            }
            points.push(next);
            along += VALLEY_STEP;
        }
        // Sand runs up it past the cliff's foot, so that there is no step.
        let (mouth, sand) = (0.25 * relief + 6.0, self.floor.at(self.cove.head) - 0.35);
        let climb = hills.at(points[points.len() - 1]) - sand;
        let grade = (climb / (0.8 * along)).clamp(0.08, 0.38);
        let heights = (0..).map(|step| {
            let past = VALLEY_STEP * f64::from(step) - mouth;
            sand + grade * soft_max(past, 0.0, 5.0)
        });
        Line(
            points
                .iter()
                .zip(heights)
                .map(|(at, z)| at.extend(z))
                .collect(),
        )
    }

    /// `hills`, with the valley and gullies cut into them.
    pub fn worn(&self, hills: &Map, valley: &Line) -> Result<Map, TerrainError> {
        let square = hills.square;
        let (spurs, apart) = (
            patches(self.seed, "spurs", 55.0, 2),
            valley.distances(square),
        );
        let cut = hills.edited(|at, height| {
            let height = soft_max(height, LOWEST, 2.0);
            if 0.4 * apart.at(at) > height + 12.0 {
                return height;
            }
            let steepness = 0.6 + 0.3 * spurs(at);
            let side = |(metres, z): (f64, f64)| z + steepness * soft_max(metres - 4.5, 0.0, 4.0);
            let sides = valley.legs_from(at).map(side).fold(f64::MAX, f64::min);
            soft_min(height, sides, (0.3 * self.cliff_m).min(12.0))
        });

        let coarse = [square.side / 4; 2];
        let mut settings = Settings::default();
        (settings.seed, settings.cells) = (self.seed.child("gullies"), Some([square.side / 2; 2]));
        (settings.valley_spacing, settings.gully_spacing) = (Some(130.0), 36.0);
        (settings.is_sketch, settings.keeps_lakes) = (true, false);
        settings.strength = (self.cliff_m / 50.0).min(0.6);
        let spacing = Spacing::square(f64::from(square.side + 1) / f64::from(coarse[0]))?;
        let eroded = erode(&resize(&cut.grid, coarse), spacing, &settings)?.heights;
        let eroded = Map::from(resize(&eroded, cut.grid.size()));

        let hummocks = patches(self.seed, "hummocks", 17.0, 3);
        let mut top = cut.edited(|at, height| {
            let worn = (eroded.at(at) + 1.1 * hummocks(at)).max(height.min(LOWEST));
            height.lerp(worn, smoothstep(6.0, 22.0, apart.at(at)))
        });
        let screes = patches(self.seed, "slumps", 21.0, 2);
        slump(
            &mut top,
            &square.map(|at| (0.68 + 0.5 * screes(at)).clamp(0.45, STEEPEST)),
        );
        Ok(top.blurred(1.0))
    }
}

/// The place that is nearest to being the brink of a cliff of `cliff_m`.
pub(super) fn summit(solid: &Solid, cliff_m: f64) -> DVec2 {
    let square = solid.top.square;
    let scored = solid.top.grid.iter().map(|(node, &height)| {
        let at = square.place(node);
        let off_brink = (solid.behind_brink(at, cliff_m) - 1.5).abs();
        let off_side = (10.0 - square.within(at)).max(0.0);
        (f64::from(height) - 6.0 * (off_brink + off_side), at)
    });
    let best = scored.max_by(|a, b| a.0.total_cmp(&b.0));
    best.unwrap_or_default().1
}

/// The turf of `solid`, where it rolls over towards the edge of some cliffs. It does not at an
/// arch, or at the `highest` cliff, which is raised to `cliff_m` if the valley has left it lower.
pub(super) fn bevelled(seed: Seed, solid: &Solid, highest: DVec2, cliff_m: f64) -> Map {
    let top = &solid.top;
    let from_brink = |at: DVec2, height: f64| solid.behind_brink(at, height) + 0.05 * height;
    let lacking = (cliff_m - top.at(highest)).max(0.0);
    let crown = 3.0 + 0.12 * cliff_m;

    let kept = solid
        .arches
        .iter()
        .map(|it| (it.centre, it.root + it.anchor()));
    let kept = Vec::from_iter(kept.chain([(highest, 15.0)]));
    let bevels = patches(seed, "bevels", 85.0, 2);
    top.edited(|at, height| {
        let apart = kept
            .iter()
            .map(|(centre, radius)| centre.distance(at) - radius);
        let wanted = smoothstep(-0.1, 0.35, bevels(at))
            * smoothstep(0.0, 45.0, apart.fold(f64::MAX, f64::min));
        let drop = (height - LOWEST - 2.0).clamp(0.0, 34.0) * 0.04.lerp(0.36, wanted);
        let share = (1.0 - from_brink(at, height - drop) / (2.6 * drop + 4.0)).clamp(0.0, 1.25);
        let knoll = smoothstep(9.0 + 2.2 * lacking, 0.0, at.distance(highest) - crown)
            * smoothstep(3.0, 9.0, height);
        height - drop * soft_min(share * share, 1.0, 0.5) + lacking * knoll
    })
}

/// Lowers all that stands more steeply over a neighbour than `steepest` allows there.
fn slump(top: &mut Map, steepest: &Map) {
    const STEPS: [[i32; 2]; 8] = [
        [1, 0],
        [-1, 1],
        [0, 1],
        [1, 1],
        [-2, 1],
        [2, 1],
        [-1, 2],
        [1, 2],
    ];
    let side = top.square.side;
    let forth = (0..=side).flat_map(|y| (0..=side).map(move |x| ([x, y], -1)));
    let back = forth.clone().rev().map(|(node, _)| (node, 1));
    for (node @ [x, y], way) in forth.chain(back) {
        for [dx, dy] in STEPS {
            let other = [
                x.wrapping_add_signed(way * dx),
                y.wrapping_add_signed(way * dy),
            ];
            if let Some(&there) = top.grid.get(other) {
                let run = ((dx * dx + dy * dy) as f32).sqrt();
                top[node] = top[node].min(there + steepest[node] * run);
            }
        }
    }
}

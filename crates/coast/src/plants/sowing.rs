//! Where the plants stand.

use rayon::prelude::*;
use seastack_flora::{Climate, Kind, Placement, Site, Smallest, Species, Tuft};
use seastack_mesh::glam::{DVec2, DVec3, FloatExt, Vec3Swizzles};
use seastack_mesh::{Bounds, Surface, area_vector};
use seastack_procgen::{Seed, smoothstep};

use crate::error::CoastError;
use crate::kit::Placed;
use crate::line::beside;
use crate::map::{Map, flipped, patches};
use crate::plan::Plan;
use crate::solid::Column;

const SHRUB: Kind = Kind::Tree(Species::Shrub);
/// Metres from the path within which there are flowers and tufts, and a few tussocks.
const TUFT_REACH: f64 = 13.0;
const TUSSOCK_REACH: f64 = 55.0;
/// Metres between the spots that the mantle's shrubs may have, and the grass of a verge.
const MANTLE_SPACING: f64 = 2.6;
const VERGE_SPACING: f64 = 0.46;

/// One plant, before it has a model.
#[derive(Clone, Copy)]
pub(super) struct Sprout {
    pub kind: Kind,
    pub position: DVec3,
    pub turn: f64,
    pub scale: f64,
    pub wind: f32,
}

/// What decides the plants on the turf.
pub(super) struct Sower<'a> {
    plan: &'a Plan,
    seed: Seed,
    /// 1 where nothing can stand.
    taken: Map,
    /// Over 0 where there is a wood.
    shelter: Map,
    /// Over 0 where the grass is rank.
    sward: Map,
}

impl<'a> Sower<'a> {
    pub fn new(plan: &'a Plan, stones: &[Placed]) -> Self {
        let (square, solid, seed) = (plan.square, &plan.solid, plan.seed.child("plants"));
        let mut taken = square.map(|at| {
            let is_turf = plan.columns[square.node(at)] == Column::Top
                && solid.top.at(at) > solid.floor.at(at) + 0.6;
            f64::from(!is_turf || plan.from_stream.at(at) < 1.2)
        });
        for stone in stones.iter().filter(|it| it.is_solid) {
            taken[square.node(stone.position.xy())] = 1.0;
        }
        let copses = patches(seed, "copses", 85.0, 3);
        let wooded = match plan.climate {
            Climate::Tropical => 0.3,
            Climate::Northern | Climate::Dry => -0.12,
            _ => 0.0,
        };
        let shelter = square.map(|at| {
            let (valley, inland) = (
                smoothstep(70.0, 10.0, plan.from_stream.at(at)),
                -plan.from_rock.at(at),
            );
            let lee = 0.52 * valley * smoothstep(8.0, 45.0, inland)
                + 0.42 * smoothstep(15.0, 130.0, inland);
            lee + 0.9 * copses(at) + wooded - 0.42
        });
        let sward = square.map(patches(seed, "swards", 7.0, 2));
        Self {
            plan,
            seed,
            taken,
            shelter,
            sward,
        }
    }

    /// All that stands on the turf. A draft has no tufts.
    pub fn sow(mut self, is_draft: bool) -> Result<Vec<Sprout>, CoastError> {
        let offered = self.by_ecology(is_draft)?;
        let mut sprouts = Vec::from_iter(offered.iter().filter_map(|it| self.thinned(it)));
        for sprout in sprouts.iter().filter(|it| matches!(it.kind, Kind::Tree(_))) {
            self.taken[self.plan.square.node(sprout.position.xy())] = 1.0;
        }
        sprouts.extend(self.mantle());
        if !is_draft {
            sprouts.extend(self.verges());
        }
        Ok(sprouts)
    }

    /// The trees that would stand if all were wood, and the scrub and tufts of open ground.
    fn by_ecology(&self, is_draft: bool) -> Result<Vec<Placement>, CoastError> {
        let (plan, square) = (self.plan, self.plan.square);
        let wetness =
            (plan.from_stream).edited(|_, metres| 0.25 + 0.5 * smoothstep(30.0, 2.0, metres));
        let soil = plan.solid.bare.edited(|_, bare| 0.6.lerp(0.13, bare));
        let [heights, taken, wetness, soil] =
            [&plan.ground, &self.taken, &wetness, &soil].map(|map| flipped(&map.grid));
        let mut site = Site::new(&heights, [1.0; 2]);
        (site.paths, site.wetness, site.soil) = (Some(&taken), Some(&wetness), Some(&soil));
        site.corner = [square.low() - 0.5, square.low() + square.metres() + 0.5];
        (site.sea_level, site.climate, site.woods) = (Some(0.0), plan.climate, 0.97);
        // The wind blows in over the cove, aslant.
        let seaward = plan.cove.seaward;
        site.wind_from = (libm::atan2(seaward.x, seaward.y).to_degrees() + 40.0).rem_euclid(360.0);

        let mut found = site.place(self.seed, Smallest::Trees)?;
        found.retain(|it| matches!(it.kind, Kind::Tree(_)));
        site.woods = 0.3;
        let scrub = site.place(self.seed, Smallest::Shrubs)?.into_iter();
        found.extend(scrub.filter(|it| it.kind == SHRUB));
        if !is_draft {
            site.woods = 0.0;
            let walked = Bounds::of(plan.path.line.0.iter().copied()).grown(TUFT_REACH);
            let area = walked.min.xy().into()..walked.max.xy().into();
            let tufts = site
                .place_within(self.seed, Smallest::Tufts, area)?
                .into_iter();
            found.extend(tufts.filter(|it| matches!(it.kind, Kind::Tuft(_))));
        }
        Ok(found)
    }

    /// Whether a shrub or a tree at `at` leaves the path free, and the lookout its view.
    fn is_out_of_the_way(&self, at: DVec2) -> bool {
        let lookout = self.plan.path.lookout;
        let half_view = 4.0 + 0.5 * at.distance(lookout.xy()).min(30.0);
        self.plan.from_path.at(at) > 2.8 && beside(lookout, self.plan.sight(), at).0 >= half_view
    }

    /// `offered`, if it stays: a tree in the shelter, a shrub in the open, a tuft by the path.
    fn thinned(&self, offered: &Placement) -> Option<Sprout> {
        let (plan, at) = (self.plan, offered.position.xy());
        let (shelter, from_path) = (self.shelter.at(at), plan.from_path.at(at));
        let (chance, scale) = match offered.kind {
            Kind::Tuft(_) if from_path > TUFT_REACH => return None,
            Kind::Tuft(_) => {
                let untrodden = smoothstep(0.55, 1.3, plan.path.line.nearest(at).0);
                let rank = smoothstep(-0.25, 0.3, self.sward.at(at));
                let near = smoothstep(TUFT_REACH, 2.0, from_path + 6.0 * (1.0 - rank));
                (
                    untrodden * near,
                    (0.42 + 0.4 * rank) * 0.6.lerp(1.0, untrodden),
                )
            }
            _ if !self.is_out_of_the_way(at) => return None,
            SHRUB => (f64::from(shelter < -0.04), 1.0),
            _ => (
                smoothstep(-0.04, 0.06, shelter) * f64::from(plan.from_rock.at(at) < -12.0),
                0.62 + 0.3 * smoothstep(0.0, 0.25, shelter),
            ),
        };
        let [x, y] = (100.0 * at).to_array().map(|it| it as i64 as u64);
        let is_kept = self.seed.index(x).index(y).stream("roll").unit() < chance;
        is_kept.then(|| Sprout {
            kind: offered.kind,
            position: (100.0 * offered.position).round() / 100.0,
            turn: offered.turn,
            scale: (100.0 * offered.scale * scale).round().max(15.0) / 100.0,
            wind: offered.wind,
        })
    }

    /// Shrubs that close the edge of each wood, line the stream and hold steep slopes.
    fn mantle(&self) -> Vec<Sprout> {
        let (plan, thickets) = (self.plan, patches(self.seed, "thickets", 21.0, 3));
        plan.square
            .scatter(self.seed.child("mantle"), MANTLE_SPACING, |at, luck| {
                let (from_stream, sward) = (plan.from_stream.at(at), self.sward.at(at));
                let edge = self.shelter.at(at) + 0.25 * sward;
                let steep = smoothstep(0.4, 0.7, plan.turf.steepness.at(at));
                let thick = (smoothstep(-0.2, -0.03, edge) * smoothstep(0.12, 0.0, edge))
                    .max(smoothstep(8.0, 3.0, from_stream) * smoothstep(-0.1, 0.2, sward))
                    .max(0.55 * steep * smoothstep(-0.05, 0.3, thickets(at)));
                // In the open, the wind keeps them low.
                let heath = smoothstep(0.03, 0.2, plan.turf.heath.at(at));
                let (is_heath, thick) =
                    (edge < -0.12, thick.max(0.8 * heath * f64::from(edge < 0.0)));
                let is_free = || {
                    self.taken.at(at) == 0.0
                        && from_stream > 2.2
                        && plan.square.within(at) > 2.0
                        && self.is_out_of_the_way(at)
                };
                (luck.chance(0.6 * thick) && is_free()).then(|| Sprout {
                    kind: SHRUB,
                    position: at.extend(plan.ground.at(at)),
                    turn: luck.below(360).into(),
                    scale: (100.0 * luck.range(0.6..1.2) * (0.6 + 0.9 * thick)).round() / 100.0,
                    wind: f32::from(is_heath && luck.chance(0.8)),
                })
            })
    }

    /// Grass that stands thick beside the path, right up to a brink, and on the stream's banks.
    fn verges(&self) -> Vec<Sprout> {
        let (plan, solid) = (self.plan, &self.plan.solid);
        let seed = self.seed.child("verges");
        plan.square.scatter(seed, VERGE_SPACING, |at, luck| {
            let (from_path, from_stream) = (plan.from_path.at(at), plan.from_stream.at(at));
            if from_path > TUSSOCK_REACH && from_stream > 5.0 {
                return None;
            }
            let rank = smoothstep(-0.3, 0.3, self.sward.at(at));
            let is_brink = !plan.is_plain(at);
            let reach = 4.0 + 5.0 * rank + 6.0 * f64::from(is_brink);
            let bank =
                smoothstep(3.0 + 2.0 * rank, 1.5, from_stream) * smoothstep(90.0, 30.0, from_path);
            let top = solid.top.at(at);
            let soil = smoothstep(0.25, 0.9, top - solid.floor.at(at)) * (1.0 - solid.bare.at(at));
            // Farther off there are only tussocks, so that the verge has no edge.
            let wild = smoothstep(TUSSOCK_REACH, 0.0, from_path);
            let rough = rank * rank + smoothstep(-0.05, 0.1, plan.turf.heath.at(at));
            let verge = smoothstep(reach, 0.2 * reach, from_path).max(0.7 * bank);
            let thick = soil * verge.max(0.075 * wild * wild * rough);
            if !luck.chance(0.9 * thick) || plan.square.within(at) < 2.0 {
                return None;
            }
            let untrodden = smoothstep(0.5, 1.6, plan.path.line.nearest(at).0 + 0.3 * luck.unit());
            let scale = luck.range(0.8..1.2)
                * (0.3 + untrodden * (0.14 + 0.22 * rank + 0.35 * bank.max(1.0 - 4.0 * verge)));
            (untrodden > 0.15 && plan.stream.nearest(at).0 > 1.15).then(|| Sprout {
                kind: Kind::Tuft(Tuft::Grass),
                position: at.extend(top),
                turn: luck.below(360).into(),
                scale: (100.0 * scale).round() / 100.0,
                wind: 0.0,
            })
        })
    }
}

/// What has rooted on the rock, out of reach of the waves.
pub(super) fn on_ledges(plan: &Plan, ground: &Surface, is_draft: bool) -> Vec<Sprout> {
    /// Metres over the sea that spray keeps bare.
    const SPRAY: f64 = 6.0;
    let seed = plan.seed.child("ledges");
    let gardens = patches(seed, "gardens", 22.0, 2);
    // Of each, for a square metre of ledge.
    let shrubs = match plan.climate {
        Climate::Tropical => 0.3,
        Climate::Northern => 0.02,
        _ => 0.075,
    };
    let tufts = if is_draft { 0.0 } else { 0.4 };
    let sprout = |&[a, b, c]: &[DVec3; 3]| {
        let (middle, (normal, doubled)) = (
            (a + b + c) / 3.0,
            area_vector([a, b, c]).normalize_and_length(),
        );
        let at = (100.0 * middle.xy()).round() / 100.0;
        if middle.z < SPRAY || normal.z < 0.75 || plan.is_plain(at) || plan.from_path.at(at) < 9.0 {
            return None;
        }
        let luck = &mut seed
            .index(middle.x.to_bits())
            .index(middle.y.to_bits())
            .stream("ledge");
        let room = doubled * smoothstep(-0.15, 0.25, gardens(at));
        let (kind, scale) = match luck.unit() / room {
            roll if roll < shrubs => (SHRUB, luck.range(0.25..0.7)),
            roll if roll < shrubs + tufts => (Kind::Tuft(Tuft::Grass), luck.range(0.5..0.95)),
            _ => return None,
        };
        let height = ground
            .top_at(at)
            .filter(|height| (height - middle.z).abs() < 0.05)?;
        Some(Sprout {
            kind,
            position: at.extend(height),
            turn: luck.below(360).into(),
            scale: (100.0 * scale).round() / 100.0,
            wind: f32::from(luck.chance(0.6)),
        })
    };
    ground.faces().par_iter().filter_map(sprout).collect()
}

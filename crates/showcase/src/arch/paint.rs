//! Which look each part of the arch has, and where the texels go.

use seastack_bake::{Face, Look, SurfacePoint};
use seastack_mesh::glam::{DVec3, Vec3Swizzles};
use seastack_mesh::{Bounds, Model, Part};
use seastack_procgen::smoothstep;

use super::coast::{Coast, DEEPS, HALF_SIZE, SEA_LEVEL, inset};
use super::plan::Plan;
use super::sea::FOAM_WIDTH;
use crate::looks::plants::Plants;
use crate::looks::rock::Rock;
use crate::looks::shore::Shore;
use crate::looks::water::Water;
use crate::looks::waterline::Waterline;

/// Metres over the sea that the spray reaches on a wall, and the swash on the ground.
const SPRAY: f32 = 0.27;
const SWASH: f32 = 0.05;
/// Metres that each band in the tile's side is thick.
const SKIRT_BAND: f64 = 0.028;

/// A face's texels to a metre, as a share of those on the rock.
pub(super) fn density(face: &Face) -> f32 {
    let kind = face.part.tags.get("part");
    let is_flat = face.normal.z.abs() > 0.9995;
    match kind {
        _ if face.buried => 0.0,
        Some("sea" | "pool" | "foam") if face.normal.z < 0.5 => 0.0,
        Some("tile") if face.centre.z == 0.0 => 0.0,
        Some("bed") if is_flat => 0.12,
        Some("tile") if face.normal.z > 0.5 && face.centre.z < SEA_LEVEL - 0.02 => 0.3,
        Some("tile") if face.normal.z < 0.1 => 0.6,
        Some("sea") => 0.6,
        _ => 1.0,
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Tile,
    Bed { layer: usize },
    Talus,
    Cobble,
    Sea,
    Pool,
    Foam,
    Turf,
    Blade,
    Cushion,
    Flower,
}

impl Kind {
    fn of(part: &Part) -> Self {
        if let Some(layer) = part.tags.get("layer").and_then(|layer| layer.parse().ok()) {
            return Self::Bed { layer };
        }
        match part.tags.get("part") {
            Some("tile") => Self::Tile,
            Some("talus") => Self::Talus,
            Some("sea") => Self::Sea,
            Some("pool") => Self::Pool,
            Some("foam") => Self::Foam,
            Some("turf") => Self::Turf,
            Some("blade" | "stalk") => Self::Blade,
            Some("cushion") => Self::Cushion,
            Some("head") => Self::Flower,
            _ => Self::Cobble,
        }
    }
}

pub(super) struct Painter<'a> {
    coast: &'a Coast,
    parts: Vec<(Kind, Bounds)>,
    waterline: Waterline,
    rock: Rock,
    shore: Shore,
    water: Water,
    plants: Plants,
}

impl<'a> Painter<'a> {
    pub fn new(plan: &'a Plan, model: &Model) -> Self {
        let is_land = |part: &&Part| {
            matches!(
                Kind::of(part),
                Kind::Tile | Kind::Bed { layer: 0 } | Kind::Talus
            )
        };
        let land = model
            .parts
            .iter()
            .filter(is_land)
            .flat_map(|part| part.mesh.faces());
        // No surf breaks on the tile's rim, which is not part of the coast.
        let is_coast = |face: &[DVec3; 3]| face.iter().all(|corner| inset(corner.xy()) > 0.04);
        Self {
            coast: &plan.coast,
            parts: model
                .parts
                .iter()
                .map(|part| (Kind::of(part), part.mesh.bounds()))
                .collect(),
            waterline: Waterline::new(land.filter(is_coast), SEA_LEVEL, [-HALF_SIZE, HALF_SIZE]),
            rock: Rock::new(plan.looks.child("rock")),
            shore: Shore::new(plan.looks.child("shore"), SEA_LEVEL),
            water: Water::new(plan.looks.child("water")),
            plants: Plants::new(plan.looks.child("plants")),
        }
    }

    pub fn look(&self, point: &SurfacePoint) -> Look {
        let (at, (kind, bounds)) = (point.position, self.parts[point.part_index]);
        let up = || ((at.z - bounds.min.z) / bounds.size().z) as f32;
        let depth = |level: f64| (level - self.coast.height(at.xy())) as f32;
        match kind {
            Kind::Tile => self.ground(point),
            Kind::Bed { layer } => {
                let stone = self.shore.tidal(self.rock.stone(point, layer), at, SPRAY);
                self.rock
                    .lived_on(stone, point, smoothstep(0.55, 1.05, at.z as f32))
            }
            Kind::Talus => {
                self.shore
                    .tidal(self.rock.stone(point, 2 * point.part_index + 1), at, SWASH)
            }
            Kind::Cobble => wet(self.shore.cobble(point), at),
            Kind::Sea => {
                let shore = self.waterline.distance(at.xy());
                let open = depth(SEA_LEVEL) / (SEA_LEVEL - DEEPS) as f32;
                self.water.sea(
                    at,
                    open * (0.55 + 0.6 * smoothstep(0.0, 0.38, shore)),
                    shore,
                )
            }
            Kind::Pool => self.water.still(depth(bounds.max.z) / 0.055 - 0.05),
            Kind::Foam if point.normal.z < 0.5 => self.water.foam(at, 1.0, FOAM_WIDTH as f32),
            Kind::Foam => self
                .water
                .foam(at, self.waterline.distance(at.xy()), FOAM_WIDTH as f32),
            Kind::Turf => self.plants.turf(point),
            Kind::Blade => self.plants.blade(point, up()),
            Kind::Cushion => self.plants.cushion(point),
            Kind::Flower => self.plants.flower(point, up()),
        }
    }

    fn ground(&self, point: &SurfacePoint) -> Look {
        let at = point.position;
        let from_edge = inset(at.xy()) as f32;
        let offshore = (at.x - self.coast.shore(at.y)) as f32;
        // The sides and the rim are a cut through the beds under the shore.
        let cut = smoothstep(0.004, 0.001, from_edge)
            .max(smoothstep(0.06, 0.045, from_edge) * smoothstep(-0.08, 0.0, offshore));
        let section = || {
            self.rock
                .bedded(point, 101 + (at.z / SKIRT_BAND) as usize)
                .shaded(0.38)
        };
        if cut >= 1.0 {
            return section();
        }
        let under_sea = smoothstep(0.03, 0.16, offshore);
        let land = || {
            let stone = self.shore.pavement(self.rock.bedded(point, 1), at);
            let pool = smoothstep(0.0, 0.25, self.coast.in_pool(at.xy()) as f32);
            let shelf = self
                .shore
                .tidal(stone, at, 0.6 * SWASH)
                .layer(pool, |_| self.shore.shingle(at));
            let cove = smoothstep(0.3, 0.6, self.coast.cove(at.xy()) as f32);
            wet(shelf.layer(cove, |_| self.shore.shingle(at)), at)
        };
        let ground = if under_sea >= 1.0 {
            self.shore.sand(at)
        } else {
            land().layer(under_sea, |_| self.shore.sand(at))
        };
        ground.layer(cut, |_| section())
    }
}

/// `look`, darker and glossier where the swash reaches it.
fn wet(look: Look, at: DVec3) -> Look {
    let soaked = smoothstep(0.8 * SWASH, 0.4 * SWASH, (at.z - SEA_LEVEL) as f32);
    look.mix(look.shaded(0.6).with_roughness(0.25), soaked)
}

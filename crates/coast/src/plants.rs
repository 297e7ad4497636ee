//! Woods in the shelter, scrub in the wind, and tufts along the path and on the ledges.

use std::collections::BTreeMap;

use rayon::prelude::*;
use seastack_bake::convex_hull;
use seastack_flora::{Kind, Materials, Site, Smallest, Species, TreeRecipe, Tuft};
use seastack_mesh::glam::{DVec2, DVec3, FloatExt, Vec3, Vec3Swizzles};
use seastack_mesh::{Bounds, Model, Surface};
use seastack_procgen::{Seed, smoothstep};

use crate::error::CoastError;
use crate::kit::{Item, Placed};
use crate::line::beside;
use crate::map::{Map, flipped, patches};
use crate::plan::Plan;
use crate::recipe::Climate;
use crate::solid::Column;

/// The age and the wind of each variant of a species. The last is for the brink.
const VARIANTS: [[f64; 2]; 3] = [[0.85, 0.1], [0.5, 0.2], [0.75, 0.75]];
const TUFT_VARIANTS: u32 = 3;
/// Metres from the path at which a tree, and a shrub, goes down to each lower level.
const TREE_LEVELS: [f64; 3] = [9.0, 30.0, 330.0];
const SHRUB_LEVELS: [f64; 3] = [0.0, 7.0, 170.0];
/// Metres from the path within which there are tufts.
const TUFT_REACH: f64 = 13.0;
/// Metres by which a plant's origin is sunk.
const ROOT: f64 = 0.03;

/// One plant, before it has a model.
#[derive(Clone, Copy)]
struct Sprout {
    kind: Kind,
    position: DVec3,
    turn: f64,
    scale: f64,
    wind: f32,
}

pub(crate) struct Plants {
    pub items: Vec<Item>,
    pub placed: Vec<Placed>,
    /// From 0 in the open to 1 under trees.
    pub canopy: Map,
}

impl Plants {
    /// Their leaves are on sheets of `texture_size`. None stands within a `stone`.
    pub fn grow(
        plan: &Plan,
        ground: &Surface,
        stones: &[Placed],
        texture_size: u32,
        is_draft: bool,
    ) -> Result<Self, CoastError> {
        let mut sprouts = sow(plan, stones, is_draft)?;
        sprouts.retain_mut(|sprout| {
            let height = ground.top_at(sprout.position.xy()).unwrap_or(f64::NAN);
            let is_on_turf = (height - sprout.position.z).abs() < 0.3;
            sprout.position.z = height;
            is_on_turf
        });
        sprouts.extend(on_ledges(plan, ground, is_draft));
        // A lip of rock can be thinner than a root is deep.
        sprouts.retain_mut(|sprout| {
            sprout.position.z = (100.0 * (sprout.position.z - ROOT)).round() / 100.0;
            ground.winding(sprout.position, DVec3::Z) > 0
        });

        let variant = |sprout: &Sprout| match sprout.kind {
            _ if is_draft => 0,
            Kind::Tree(_) if sprout.wind > 0.3 => 2,
            Kind::Tree(_) => sprout.turn as u32 % 2,
            _ => sprout.turn as u32 % TUFT_VARIANTS,
        };
        let mut kinds = BTreeMap::new();
        for sprout in &sprouts {
            let variants: &mut (Kind, Vec<u32>) = kinds
                .entry(sprout.kind.name())
                .or_insert((sprout.kind, Vec::new()));
            if !variants.1.contains(&variant(sprout)) {
                variants.1.push(variant(sprout));
            }
        }
        let grown =
            |(kind, variants): &(Kind, Vec<u32>)| items(plan, *kind, variants, texture_size);
        let items: Vec<_> = Vec::from_iter(kinds.values())
            .into_par_iter()
            .map(grown)
            .collect();
        let items = items.into_iter().collect::<Result<Vec<_>, _>>()?;
        let numbers = kinds
            .iter()
            .flat_map(|(name, kind)| kind.1.iter().map(move |&at| (*name, at)));
        let numbers = BTreeMap::from_iter(numbers.zip(0..));

        let mut canopy = plan.square.map(|_| 0.0);
        let placed = Vec::from_iter(sprouts.iter().map(|sprout| {
            let (at, kind) = (sprout.position.xy(), sprout.kind);
            let is_tall = matches!(kind, Kind::Tree(species) if species != Species::Shrub);
            let steps = if is_tall { TREE_LEVELS } else { SHRUB_LEVELS };
            let level = steps.partition_point(|&metres| metres < plan.from_path.at(at));
            if is_tall {
                canopy[plan.square.node(at)] += (38.0 * sprout.scale * sprout.scale) as f32;
            }
            Placed {
                kind: kind.name(),
                scale: sprout.scale,
                item: numbers[&(kind.name(), variant(sprout))],
                level: if matches!(kind, Kind::Tuft(_)) {
                    0
                } else {
                    level
                },
                position: sprout.position,
                turn: sprout.turn,
                model_scale: sprout.scale,
                is_solid: is_tall,
            }
        }));
        Ok(Self {
            items: items.into_iter().flatten().collect(),
            placed,
            canopy: canopy.blurred(3.0),
        })
    }
}

/// What stands on the turf.
fn sow(plan: &Plan, stones: &[Placed], is_draft: bool) -> Result<Vec<Sprout>, CoastError> {
    let (square, solid, seed) = (plan.square, &plan.solid, plan.seed.child("plants"));
    let is_open = |at: DVec2| {
        plan.columns[square.node(at)] == Column::Top && solid.top.at(at) > solid.floor.at(at) + 0.6
    };
    let mut taken = square.map(|at| f64::from(!is_open(at) || plan.from_stream.at(at) < 1.2));
    for stone in stones.iter().filter(|it| it.is_solid) {
        taken[square.node(stone.position.xy())] = 1.0;
    }
    let wetness = plan
        .from_stream
        .edited(|_, metres| 0.25 + 0.5 * smoothstep(30.0, 2.0, metres));
    let soil = solid.bare.edited(|_, bare| 0.6.lerp(0.13, bare));
    let [heights, taken, wetness, soil] =
        [&plan.ground, &taken, &wetness, &soil].map(|map| flipped(&map.grid));
    let mut site = Site::new(&heights, [1.0; 2]);
    (site.paths, site.wetness, site.soil) = (Some(&taken), Some(&wetness), Some(&soil));
    site.corner = [square.low() - 0.5, square.low() + square.metres() + 0.5];
    (site.sea_level, site.climate, site.woods) = (Some(0.0), plan.climate, 0.97);
    let seaward = plan.cove.seaward;
    site.wind_from = (libm::atan2(seaward.x, seaward.y).to_degrees() + 40.0).rem_euclid(360.0);
    let mut found = site.place(seed, Smallest::Shrubs)?;
    found.retain(|it| matches!(it.kind, Kind::Tree(species) if species != Species::Shrub));
    // Scrub and tufts are those of open ground.
    site.woods = 0.3;
    let scrub = site.place(seed, Smallest::Shrubs)?.into_iter();
    found.extend(scrub.filter(|it| it.kind == Kind::Tree(Species::Shrub)));
    if !is_draft {
        site.woods = 0.0;
        let walked = Bounds::of(plan.path.line.0.iter().copied()).grown(TUFT_REACH);
        let area = walked.min.xy().into()..walked.max.xy().into();
        let tufts = site.place_within(seed, Smallest::Tufts, area)?.into_iter();
        found.extend(tufts.filter(|it| matches!(it.kind, Kind::Tuft(_))));
    }

    let (copses, swards) = (
        patches(seed, "copses", 85.0, 3),
        patches(seed, "swards", 7.0, 2),
    );
    let wooded = match plan.climate {
        Climate::Tropical => 0.3,
        Climate::Northern | Climate::Dry => -0.12,
        _ => 0.0,
    };
    // Over 0 where there is a wood.
    let shelter = |at: DVec2| {
        let valley = smoothstep(70.0, 10.0, plan.from_stream.at(at));
        let inland = -plan.from_rock.at(at);
        let lee =
            0.52 * valley * smoothstep(8.0, 45.0, inland) + 0.42 * smoothstep(15.0, 130.0, inland);
        lee + 0.9 * copses(at) + wooded - 0.42
    };
    let (lookout, sight) = (plan.path.lookout, plan.sight());
    let is_in_view =
        |at: DVec2| beside(lookout, sight, at).0 < 4.0 + 0.5 * at.distance(lookout.xy()).min(30.0);
    let kept = found.into_iter().filter_map(|it| {
        let at = it.position.xy();
        let (from_path, roll) = (plan.from_path.at(at), roll(seed, at));
        let in_view = is_in_view(at);
        let (chance, scale) = match it.kind {
            Kind::Tuft(_) => {
                let trodden = smoothstep(0.55, 1.3, plan.path.line.nearest(at).0);
                let rank = smoothstep(-0.25, 0.3, swards(at));
                let near = smoothstep(TUFT_REACH, 2.0, from_path + 6.0 * (1.0 - rank));
                (trodden * near, (0.42 + 0.4 * rank) * 0.6.lerp(1.0, trodden))
            }
            Kind::Tree(Species::Shrub) => (f64::from(from_path > 2.6 && !in_view), 1.0),
            _ => {
                let shelter = shelter(at);
                let is_free = from_path > 2.8 && !in_view && plan.from_rock.at(at) < -12.0;
                (
                    smoothstep(-0.04, 0.06, shelter) * f64::from(is_free),
                    0.62 + 0.3 * smoothstep(0.0, 0.25, shelter),
                )
            }
        };
        (roll < chance).then(|| Sprout {
            kind: it.kind,
            position: (100.0 * it.position).round() / 100.0,
            turn: it.turn,
            scale: (100.0 * it.scale * scale).round().max(15.0) / 100.0,
            wind: it.wind,
        })
    });
    let mut kept = Vec::from_iter(kept);

    // A mantle of shrubs closes the edge of each wood, lines the stream and holds steep slopes.
    const MANTLE_SPACING: f64 = 2.6;
    let across = (square.metres() / MANTLE_SPACING) as u32;
    kept.extend((0..across * across).filter_map(|number| {
        let luck = &mut seed.index(number.into()).stream("mantle");
        let cell = DVec2::new((number % across).into(), (number / across).into());
        let at = square.low() + (cell + DVec2::new(luck.unit(), luck.unit())) * MANTLE_SPACING;
        let at = (100.0 * at).round() / 100.0;
        let (from_stream, edge) = (plan.from_stream.at(at), shelter(at) + 0.25 * swards(at));
        let thick = smoothstep(-0.2, -0.03, edge) * smoothstep(0.12, 0.0, edge);
        let thick =
            thick.max(smoothstep(8.0, 3.0, from_stream) * smoothstep(-0.1, 0.2, swards(at)));
        let steep = smoothstep(0.4, 0.7, solid.top.slope(at).length());
        let thick = thick.max(0.55 * steep * smoothstep(-0.05, 0.3, copses(4.0 * at)));
        let is_free =
            is_open(at) && plan.from_path.at(at) > 3.0 && from_stream > 2.2 && !is_in_view(at);
        (is_free && square.within(at) > 2.0 && luck.chance(0.55 * thick)).then(|| Sprout {
            kind: Kind::Tree(Species::Shrub),
            position: at.extend(plan.ground.at(at)),
            turn: luck.below(360).into(),
            scale: (100.0 * luck.range(0.6..1.2) * (0.6 + 0.9 * thick)).round() / 100.0,
            wind: 0.0,
        })
    }));
    Ok(kept)
}

/// A number from 0 to 1 that belongs to the centimetre at `at`.
fn roll(seed: Seed, at: DVec2) -> f64 {
    let [x, y] = (100.0 * at).to_array().map(|it| it as i64 as u64);
    seed.index(x).index(y).stream("roll").unit()
}

/// What has rooted on the rock, out of reach of the waves.
fn on_ledges(plan: &Plan, ground: &Surface, is_draft: bool) -> Vec<Sprout> {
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
            (b - a).cross(c - a).normalize_and_length(),
        );
        let at = (100.0 * middle.xy()).round() / 100.0;
        if middle.z < SPRAY || normal.z < 0.75 || plan.is_plain(at) || plan.from_path.at(at) < 9.0 {
            return None;
        }
        let luck = &mut seed
            .index(middle.x.to_bits())
            .index(middle.y.to_bits())
            .stream("ledge");
        let room = 0.5 * doubled * 2.0 * smoothstep(-0.15, 0.25, gardens(at));
        let (kind, scale) = match luck.unit() / room {
            roll if roll < shrubs => (Kind::Tree(Species::Shrub), luck.range(0.25..0.7)),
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
            wind: 0.0,
        })
    };
    ground.faces().par_iter().filter_map(sprout).collect()
}

/// The models of `variants` of `kind`.
fn items(
    plan: &Plan,
    kind: Kind,
    variants: &[u32],
    texture_size: u32,
) -> Result<Vec<Item>, CoastError> {
    let side = texture_size.clamp(*Materials::SIDES.start(), 1024);
    let seed = |variant: u32| plan.seed.child("models").index(variant.into());
    let name = |variant: u32| format!("{}.{variant}", kind.name());
    match kind {
        Kind::Tree(species) => {
            let materials = Materials::new(species, side)?;
            let tree = |&variant: &u32| {
                let [age, wind] = VARIANTS[variant as usize];
                let recipe = TreeRecipe::new(species).height(species.usual_height());
                let tree = recipe.age(age).wind(wind).grow(seed(variant))?;
                let trunk = Vec::from_iter(tree.collider().into_iter().flat_map(|it| it.positions));
                Ok(Item {
                    name: name(variant),
                    levels: tree.levels(&materials)?.into(),
                    collider: match species {
                        Species::Shrub => Model::new(),
                        _ => convex_hull(&trunk, 28)?.into(),
                    },
                })
            };
            variants.iter().map(tree).collect()
        }
        Kind::Tuft(tuft) => {
            let mut material = tuft.material(side)?;
            if tuft == Tuft::Grass {
                let tint = match plan.climate {
                    Climate::Dry => Vec3::new(1.0, 0.72, 0.8),
                    _ => Vec3::new(0.66, 0.58, 0.7),
                };
                material.base_color = tint.extend(1.0).into();
            }
            let item = |&variant: &u32| Item {
                name: name(variant),
                levels: vec![tuft.model(seed(variant), &material)],
                collider: Model::new(),
            };
            Ok(variants.iter().map(item).collect())
        }
        _ => Ok(Vec::new()),
    }
}

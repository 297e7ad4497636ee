//! Woods in the shelter, scrub in the wind, and tufts along the path and on the ledges.

mod sowing;

use std::collections::BTreeMap;

use rayon::prelude::*;
use seastack_bake::convex_hull;
use seastack_flora::{Climate, Kind, Materials, Species, TreeRecipe, Tuft};
use seastack_mesh::glam::{DAffine3, DVec3, Vec3, Vec3Swizzles, Vec4};
use seastack_mesh::{Alpha, Model, Surface};

use crate::error::CoastError;
use crate::kit::{Item, Placed};
use crate::looks::Palette;
use crate::map::Map;
use crate::plan::Plan;
use sowing::{Sower, Sprout, on_ledges};

/// The age and the wind of each variant of a species. The last is for the brink.
const VARIANTS: [[f64; 2]; 3] = [[0.85, 0.1], [0.5, 0.2], [0.75, 0.75]];
/// What the leaves of each are multiplied by: fresh, dark, and burnt by salt.
const LEAF_TINTS: [Vec3; 3] = [
    Vec3::new(0.95, 0.92, 0.85),
    Vec3::new(0.58, 0.66, 0.62),
    Vec3::new(0.8, 0.62, 0.6),
];
/// The wind shears a shrub of the last variant to these shares of its width and its height.
const SHORN: DVec3 = DVec3::new(1.3, 1.15, 0.55);
const FLOWER_VARIANTS: u32 = 3;
/// The variants of grass run from lush to parched, and this last one is heath.
const HEATH_VARIANT: u32 = 3;
/// About the mean colour of the blades on their sheet, as an engine lights them beside the turf.
const BLADES: Vec3 = Vec3::new(0.08, 0.11, 0.025);
/// Metres from the path at which a tree, and a shrub, goes down to each lower level.
const TREE_LEVELS: [f64; 3] = [9.0, 30.0, 330.0];
const SHRUB_LEVELS: [f64; 3] = [0.0, 7.0, 170.0];
/// At the usual cutoff, leaves and grass vanish in an engine's smaller mipmaps.
const THIN_CUTOFF: f32 = 0.2;
/// Metres by which a plant's origin is sunk.
const ROOT: f64 = 0.03;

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
        let mut sprouts = Sower::new(plan, stones).sow(is_draft)?;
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
            Kind::Tuft(Tuft::Grass) => grass_variant(plan, sprout),
            _ => sprout.turn as u32 % FLOWER_VARIANTS,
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
            let shade = match kind {
                Kind::Tuft(_) => 0.0,
                _ if is_tall => 52.0,
                _ => 4.0,
            };
            canopy[plan.square.node(at)] += (shade * sprout.scale * sprout.scale) as f32;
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
            let mut materials = Materials::new(species, side)?;
            materials.leaves.alpha = Alpha::Mask(THIN_CUTOFF);
            let tree = |&variant: &u32| {
                let [age, wind] = VARIANTS[variant as usize];
                let recipe = TreeRecipe::new(species).height(species.usual_height());
                let tree = recipe.age(age).wind(wind).grow(seed(variant))?;
                let trunk = Vec::from_iter(tree.collider().into_iter().flat_map(|it| it.positions));
                let mut levels = Vec::from(tree.levels(&materials)?);
                for level in &mut levels {
                    tint_leaves(level, variant, plan.climate);
                    if species == Species::Shrub && wind > 0.5 {
                        level.transform(DAffine3::from_scale(SHORN));
                    }
                }
                Ok(Item {
                    name: name(variant),
                    levels,
                    collider: match species {
                        Species::Shrub => Model::new(),
                        _ => convex_hull(&trunk, 28)?.into(),
                    },
                })
            };
            variants.iter().map(tree).collect()
        }
        Kind::Tuft(tuft) => {
            let (plain, palette) = (tuft.material(side)?, Palette::of(plan));
            let item = |&variant: &u32| {
                let mut material = plain.clone();
                material.alpha = Alpha::Mask(THIN_CUTOFF);
                if tuft == Tuft::Grass {
                    let wanted = match variant {
                        HEATH_VARIANT => 1.2 * palette.heath,
                        _ => palette
                            .lush
                            .lerp(palette.parched, 0.1 + 0.4 * variant as f32),
                    };
                    // No tint brightens, so the palest keep more of their hue than of their light.
                    let tint = wanted / BLADES;
                    let tint = tint / (0.8 * tint.max_element()).max(1.0);
                    material.base_color = tint.min(Vec3::ONE).extend(1.0).into();
                    material.name = name(variant);
                }
                Item {
                    name: name(variant),
                    levels: vec![tuft.model(seed(variant), &material)],
                    collider: Model::new(),
                }
            };
            Ok(variants.iter().map(item).collect())
        }
        _ => Ok(Vec::new()),
    }
}

fn tint_leaves(plant: &mut Model, variant: u32, climate: Climate) {
    let tint = LEAF_TINTS[variant as usize];
    let tint = match climate {
        Climate::Dry => tint * Vec3::new(1.0, 0.8, 1.0),
        Climate::Northern => tint * Vec3::new(0.9, 0.74, 0.95),
        Climate::Tropical => tint.lerp(Vec3::new(0.7, 0.95, 0.7), 0.5),
        _ => tint,
    };
    for leaves in (plant.materials.iter_mut()).filter(|it| it.alpha != Alpha::Opaque) {
        leaves.name = format!("{}.{variant}", leaves.name);
        leaves.base_color = (Vec4::from(leaves.base_color) * tint.extend(1.0)).into();
    }
}

/// Grass has the colour of the turf that it stands on, more or less.
fn grass_variant(plan: &Plan, sprout: &Sprout) -> u32 {
    let (at, luck) = (sprout.position.xy(), sprout.turn / 360.0 - 0.5);
    let is_heath = plan.turf.heath.at(at) + 0.15 * luck > 0.03 && plan.from_path.at(at) > 1.5;
    match is_heath {
        true => HEATH_VARIANT,
        false => ((3.0 * plan.turf.dryness.at(at) + luck) as u32).min(HEATH_VARIANT - 1),
    }
}

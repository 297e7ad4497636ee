//! What `coast.rules.toml` holds the models to.

use std::collections::BTreeSet;

use seastack_audit::{Rule, RuleFile};
use seastack_mesh::glam::{DVec2, DVec3, Vec3Swizzles};
use seastack_ship::{level_file, tidy};

use crate::error::CoastError;
use crate::files::{COLLIDER, NAME};
use crate::forms::{Cave, OVER_PLATFORM};
use crate::kit::Placed;
use crate::land::{COLLIDER_ERROR, LEVELS};
use crate::level::{Level, numbered};

pub(crate) const GROUND: &str = "ground.*";
const STONES: &str = "stone.*";
/// The shares of `cliff_m` between which the highest cliff must be.
const CLIFF_SHARES: [f64; 2] = [0.8, 1.25];
/// Metres by which soil and hummocks may add to that.
const OVERBURDEN: f64 = 2.0;
/// Metres by which a stack's weight must be inside its foot.
const STACK_MARGIN: f64 = 0.5;
/// Metres under the surface between which a plant's origin must lie.
const ROOTED: [f64; 2] = [0.0, 0.1];
/// Metres over the sea that a cave's floor must be, to be dry.
const DRY: f64 = 0.4;
/// Vertices at which the beds of the cliffs, and of each stack, are compared with the geology.
const PROBES: [usize; 2] = [40, 10];

/// Whether gates see the mesh called `name`. Of a plant they see only where it stands.
pub(crate) fn is_measured(name: &str) -> bool {
    ["ground.", "stone.", "solid.", "sea", "stream"]
        .iter()
        .any(|start| name.starts_with(start))
}

pub(crate) fn rules(level: &Level) -> Result<RuleFile, CoastError> {
    let (plan, solid) = (&level.plan, &level.plan.solid);
    let on_ground = |kind: &str| Rule::new(kind).key("ground", GROUND);
    let mut rules = RuleFile::new().key("report_up", "z").key("defaults", false);
    let counts = [
        ("Arch*", solid.arches.len()),
        ("Stack*", solid.stacks.len()),
        ("Cave*", solid.caves.len()),
    ];
    rules.extend(
        counts.map(|(name, count)| Rule::new("nodes").key("name", name).key("count", count)),
    );

    let kinds = |is_wanted: &dyn Fn(&Placed) -> bool| {
        BTreeSet::from_iter(
            level
                .placed
                .iter()
                .filter(|it| is_wanted(it))
                .map(|it| it.kind),
        )
    };
    let is_stone = |it: &Placed| is_measured(&level.items[it.item].name);
    let collider = on_ground("ground-collider")
        .key("file", COLLIDER)
        .key("max_error", COLLIDER_ERROR);
    rules.extend([collider.key("solid", kinds(&|it| it.is_solid))]);
    if !kinds(&is_stone).is_empty() {
        rules.extend([on_ground("bedded").key("parts", STONES)]);
    }
    let plants = kinds(&|it| !is_stone(it));
    if !plants.is_empty() {
        rules.extend([on_ground("planted")
            .key("nodes", plants)
            .key("depth", ROOTED)]);
    }
    let [low, high] = CLIFF_SHARES.map(|share| share * plan.cliff_m);
    let levels = Vec::from_iter((1..LEVELS).map(|level| level_file(NAME, level)));
    rules.extend([
        on_ground("cliffs").key("height", [low, high + OVERBURDEN].map(tidy)),
        Rule::new("sealed")
            .key("parts", GROUND)
            .key("levels", levels),
        Rule::new("one-piece").key("parts", GROUND),
        on_ground("sea").key("parts", "sea").key("level", 0.0),
        on_ground("stream")
            .key("parts", "stream")
            .key("sea_level", 0.0),
    ]);
    for (index, stack) in solid.stacks.iter().enumerate() {
        let rule = on_ground("stacks").key("nodes", [numbered("Stack", index)]);
        let rule = rule
            .key("foot", OVER_PLATFORM + 0.4)
            .key("min_margin", STACK_MARGIN);
        rules.extend([rule.key("reach", tidy(2.0 * stack.radius + stack.height))]);
    }
    let passage = |node: String, through: DVec2, ends: [f64; 2], width: f64, heights: [f64; 2]| {
        let rule = on_ground("passage").key("stones", STONES).key("node", node);
        let rule = rule
            .key("through", through.to_array().map(tidy))
            .key("ends", ends.map(tidy));
        rule.key("width", tidy(width))
            .key("heights", heights.map(tidy))
    };
    for (index, arch) in solid.arches.iter().enumerate() {
        let (ends, clear) = ([-arch.foot(), arch.foot()], arch.clear());
        rules.extend([passage(
            numbered("Arch", index),
            arch.along.perp(),
            ends,
            clear.x,
            [1.0, clear.y],
        )]);
    }
    for (index, cave) in solid.caves.iter().enumerate() {
        let heights = [0.35, Cave::CLEAR.y].map(|up| cave.floor + up);
        let rule = passage(
            numbered("Cave", index),
            cave.inward,
            [-cave.chamber, 0.5],
            Cave::CLEAR.x,
            heights,
        );
        rules.extend([rule.key("floor", [DRY, f64::INFINITY])]);
    }
    rules.extend(beds(level)?);
    Ok(rules)
}

/// That the cliffs and each stack have the beds of the one geology.
fn beds(level: &Level) -> Result<Vec<Rule>, CoastError> {
    let stacks = &level.plan.solid.stacks;
    let meshes = level
        .dressed
        .iter()
        .flat_map(|it| &it.levels[0].parts)
        .map(|it| &it.mesh);
    let mut bodies = vec![Vec::new(); 1 + stacks.len()];
    for &at in meshes
        .filter(|it| !it.colors.is_empty())
        .flat_map(|it| &it.positions)
    {
        let stack = stacks
            .iter()
            .position(|it| it.centre.distance(at.xy()) < it.radius);
        bodies[stack.map_or(0, |index| index + 1)].push(at);
    }
    let rule = |(index, body): (usize, &Vec<DVec3>)| {
        let apart = body.len().div_ceil(PROBES[index.min(1)]).max(1);
        let points = Vec::from_iter(body.iter().copied().step_by(apart));
        let probes = points.iter().zip(level.plan.geology.hardness(&points)?);
        let rounded = |value: f64| (value * 1e4).round() / 1e4;
        let probes = probes.map(|(at, hardness)| [at.x, at.y, at.z, hardness].map(rounded));
        Ok(Rule::new("beds").key("probes", Vec::from_iter(probes)))
    };
    bodies.iter().enumerate().map(rule).collect()
}

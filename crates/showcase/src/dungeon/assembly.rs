//! From a plan to a scene graph.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use seastack_mesh::glam::{DAffine3, DVec2, DVec3, dvec2};
use seastack_mesh::{NodeId, SceneGraph};

use super::halls::Storey;
use super::kit::Kit;
use super::mason::pose;
use super::materials::Materials;
use super::plan::{ARCH, Plan, TIERS};
use super::site::{centre, middle};
use super::stonework::{self, HALL, PASSAGE};
use super::{LOCKS, STOREY, caves, lamps, props};
use crate::Built;

/// Metres to either side of the portal of a hall. It covers the ends of the walls.
const PORTAL_HALF: f64 = 1.15;
/// Metres inside its first doorway at which a room is marked.
const THRESHOLD: f64 = 0.6;

pub(super) fn assemble(plan: &Plan, texture_size: u32) -> Built<SceneGraph> {
    let has_caves = (0..plan.chambers.len()).any(|room| plan.is_cave(room));
    let materials = Materials::new(plan.seed.child("textures"), texture_size, has_caves)?;
    let kit = &mut Kit::new(plan.seed.child("masonry"), materials);
    if has_caves {
        caves::quarry(kit, plan.seed)?;
    }

    let mut storeys = Vec::new();
    for floor in 0..plan.site.floors.len() {
        let level = DAffine3::from_translation(DVec3::Z * (0.0 - STOREY * floor as f64));
        let node = (kit.graph).add_node(None, format!("Floor.{}", floor + 1), level);
        let storey = Storey {
            plan,
            floor,
            node,
            ceiling: (plan.has_ceilings).then(|| kit.empty(node, "Ceiling", DVec3::ZERO)),
        };
        storey.passages(kit);
        if !plan.has_ceilings {
            storey.outer_walls(kit);
        }
        storeys.push(storey);
    }
    let storey_of = |room: usize| &storeys[plan.site.rooms[room].0];
    for &room in &plan.quest.order {
        match plan.is_cave(room) {
            true => caves::hollow(storey_of(room), kit, room)?,
            false => storey_of(room).hall(kit, room),
        }
        let door = plan.site.doorways_of(room)[0];
        let inside = door.place() + door.inward() * THRESHOLD;
        kit.empty(storey_of(room).node, "Room", inside.extend(0.0));
    }
    for stairs in &plan.site.stairs {
        let [top, foot] = stairs.ends.map(middle);
        let down = (foot - top).normalize();
        let pose = pose((top + down).extend(0.0), down);
        kit.put(storeys[stairs.floor].node, "Stairs", pose, |mason| {
            stonework::stairs(mason, plan.has_ceilings);
        });
    }
    let node_of = |room: usize| storey_of(room).node;
    portals(plan, kit, node_of)?;
    locks(plan, kit, node_of);
    ends(plan, kit, node_of);
    Ok(std::mem::take(&mut kit.graph))
}

fn portals(plan: &Plan, kit: &mut Kit, floor_of: impl Fn(usize) -> NodeId) -> Built<()> {
    let mut walls = BTreeMap::new();
    for door in &plan.site.doorways {
        let (name, arch, mut extent) = match door.room {
            room if plan.is_cave(room) => ("Portal.cave", ARCH, caves::PORTAL),
            room if room == plan.goal() => {
                ("Portal.goal", plan.goal_arch, dvec2(PORTAL_HALF, HALL.top))
            }
            _ => ("Portal", ARCH, dvec2(PORTAL_HALF, HALL.top)),
        };
        if !plan.has_ceilings {
            extent.y = PASSAGE.top + 0.25;
        }
        if let Entry::Vacant(entry) = walls.entry(name) {
            entry.insert(stonework::pierced_wall(arch, extent)?);
        }
        // Two that meet in a corner have their tops at different heights.
        let sunk = if door.inward().x == 0.0 { 0.0 } else { -0.01 };
        let pose = pose(door.place().extend(sunk), door.inward());
        kit.put(floor_of(door.room), name, pose, |it| {
            stonework::portal(it, arch, &walls[name])
        });
    }
    Ok(())
}

fn locks(plan: &Plan, kit: &mut Kit, floor_of: impl Fn(usize) -> NodeId) {
    for (lock, (&room, (name, colour))) in plan.quest.key_rooms.iter().zip(LOCKS).enumerate() {
        let (key, place) = (format!("Key.{name}"), plan.chambers[room].shrine);
        let facing = plan.site.doorways_of(room)[0].inward();
        let [stand, hung] = [0.0, props::KEY_HEIGHT].map(|z| pose(place.extend(z), facing));
        kit.put(floor_of(room), &format!("Stand.{name}"), stand, |it| {
            props::key_stand(it, colour)
        });
        kit.put(floor_of(room), &key, hung, |it| props::key(it, colour));

        let doorways = plan.site.doorways.iter().zip(&plan.quest.gates);
        for (door, _) in doorways.filter(|it| *it.1 == Some(lock)) {
            let (name, pose) = (
                format!("Gate.{name}"),
                pose(door.place().extend(0.0), door.inward()),
            );
            let gate = kit.put(floor_of(door.room), &name, pose, |it| {
                props::gate(it, colour)
            });
            kit.tag_last(gate, "lock", &key);
        }
    }
}

/// The pool and the start, and the dais and the goal.
fn ends(plan: &Plan, kit: &mut Kit, floor_of: impl Fn(usize) -> NodeId) {
    let (first, pool) = (
        floor_of(plan.start()),
        pose(plan.pool.centre.extend(0.0), DVec2::Y),
    );
    kit.put(first, "Pool", pool, |it| {
        stonework::pool(it, plan.pool.depth)
    });
    kit.empty(first, "Spawn", plan.spawn.extend(0.0));

    let goal = plan.goal();
    let place = centre(&plan.site.rooms[goal].1).extend(0.0);
    let facing = -plan.site.doorways_of(goal)[0].inward();
    let dais = kit.put(floor_of(goal), "Dais", pose(place, facing), |it| {
        stonework::dais(it, &plan.dais)
    });
    let on_top = |x: f64, y: f64| dvec2(x, y).extend(TIERS[TIERS.len() - 1].top);
    kit.put(
        dais,
        "Hoard",
        pose(on_top(0.0, -0.9), DVec2::Y),
        props::hoard,
    );
    for x in [-0.95, 0.95] {
        kit.put(
            dais,
            "Brazier",
            pose(on_top(x, -0.9), DVec2::Y),
            lamps::brazier,
        );
    }
    kit.empty(dais, "Goal", on_top(0.0, 0.55));
}

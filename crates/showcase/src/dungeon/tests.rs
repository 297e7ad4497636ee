use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use seastack_audit::{Auditor, Preset, Rules};
use seastack_import::ReadOptions;
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Model, SceneGraph};
use seastack_scene::{Map, Scenario};

use super::site::Ground;
use super::*;

fn build(
    seed: u64,
    recipe: &str,
    falsifier: Option<&str>,
    out: &Path,
) -> Result<Report, BuildError> {
    let mut request = Request::new(seed, out);
    (request.texture_size, request.falsifier) = (Some(0), falsifier.map(String::from));
    std::fs::write(request.recipe.insert(out.join("recipe.toml")), recipe).unwrap();
    Dungeon.build(&request)
}

fn plan(seed: u64, recipe: &Recipe) -> Plan {
    let seed = Seed::new(seed);
    Plan::draw(seed, recipe, &recipe.lay_out(seed).unwrap()).unwrap()
}

fn count(graph: &SceneGraph, start: &str) -> usize {
    let names = graph.nodes().iter().map(|node| &node.name);
    names.filter(|name| name.starts_with(start)).count()
}

#[test]
fn a_recipe_is_what_the_file_holds_and_passes_its_own_scenario() {
    let out = tempfile::tempdir().unwrap();
    let recipe = "rooms = 3\nroom_size = [8, 10]\nloops = 9\ncaves = 0.5\nlocks = 3\nfloors = 3";
    let report = build(u64::MAX, recipe, None, out.path()).unwrap();
    assert!(report.ok, "{report}");
    assert!(report.notes[0].ends_with("of the 9 loops"), "{report}");

    let file = out.path().join("dungeon.glb");
    let graph = ReadOptions::new().read_graph(&file).unwrap().model;
    let counts = ["Room", "Floor.", "Ceiling", "Key.", "Hall."].map(|it| count(&graph, it));
    // Four of the seven rooms between the ends are caves. A hall has a node for its details too.
    assert_eq!(counts, [9, 3, 3, 3, 2 * 5]);
    let torches = graph.meshes().iter().filter(|it| it.name == "Torch.detail");
    assert!(torches.count() == 1 && count(&graph, "Torch") > 20);

    let scenario = Scenario::read(&out.path().join("dungeon.scenario.json")).unwrap();
    let check = scenario.check(&file, Map::Never).unwrap();
    assert!(check.ok && check.goals.len() == 10, "{check}");
    let keys = Vec::from_iter(check.keys.iter().map(|key| &key.name));
    assert_eq!(keys, ["Key.red", "Key.blue", "Key.green"]);
    assert!((check.path[check.path.len() - 1][1] + 11.4).abs() < 0.01);
}

#[test]
fn a_released_recipe_has_no_locks_and_passes_with_no_ceilings_too() {
    for recipe in [
        "version = 1\nsize = 49",
        "size = 48\nceilings = false\ncaves = 1",
    ] {
        let out = tempfile::tempdir().unwrap();
        let report = build(3, recipe, None, out.path()).unwrap();
        assert!(report.ok, "{report}");
        let model = seastack_import::read_model(&out.path().join("dungeon.glb")).unwrap();
        assert!(model.parts.iter().all(|it| it.tags.get("lock").is_none()));
        assert_eq!(model.bounds().max.y < 4.5, recipe.contains("ceilings"));
    }
}

#[test]
fn the_audit_for_a_game_has_nothing_to_warn_of() {
    for (seed, recipe) in [
        // Rock floats in a pocket of air.
        (
            184,
            "rooms = 9\nroom_size = [8, 8]\nloops = 38\ncaves = 0.74\nsize = 101",
        ),
        // Two meshes of a passage meet under the corner of a vault.
        (
            274,
            "rooms = 3\nroom_size = [10, 12]\nloops = 3\ncaves = 0.49\nlocks = 2",
        ),
        // From above, little but vaults is seen.
        (294, "rooms = 2\nroom_size = [32, 32]\nloops = 0\nlocks = 1"),
    ] {
        let out = tempfile::tempdir().unwrap();
        assert!(build(seed, recipe, None, out.path()).unwrap().ok);
        let game = Auditor::new(Rules::new().with_preset(Preset::Game));
        let report = game.audit_file(&out.path().join("dungeon.glb"));
        let mut checks = report.gates.iter().flat_map(|gate| &gate.checks);
        assert!(report.ok && checks.all(|check| check.ok), "{report}");
    }
}

#[test]
fn the_last_of_several_keys_behind_its_gate_trips_keys_alone() {
    let out = tempfile::tempdir().unwrap();
    let recipe = "rooms = 3\nlocks = 2";
    let report = build(1, recipe, Some("key-behind-door"), out.path()).unwrap();
    let failed = report
        .failures()
        .map(|it| (it.code, &*it.offenders[0].part));
    assert_eq!(Vec::from_iter(failed), [(73, "Key.blue")]);
}

#[test]
fn a_bad_recipe_is_refused_with_its_line_before_anything_is_written() {
    let mut told = String::new();
    for recipe in [
        "size = 48\nrooms = 20",
        "rooms = 120\nroom_size = [32, 32]",
        "rooms = 2\nlocks = 2",
        "room_size = [14, 8]",
        "room_size = [6, 8]",
        "floors = 4\nsize = 300",
        "caves = nan",
        "ceiling = true",
    ] {
        let out = tempfile::tempdir().unwrap();
        let error = build(7, recipe, None, out.path()).unwrap_err();
        assert_eq!(
            (error.exit_code(), out.path().read_dir().unwrap().count()),
            (2, 1)
        );
        let error = error.to_string();
        writeln!(told, "{}", &error[error.find("recipe.toml").unwrap()..]).unwrap();
    }
    insta::assert_snapshot!(told);
}

/// The rooms that can be walked to, cell by cell, with the first so many `keys`.
fn rooms_reached(plan: &Plan, keys: usize) -> BTreeSet<usize> {
    let mut floors = plan.site.floors.clone();
    for (door, gate) in plan.site.doorways.iter().zip(&plan.quest.gates) {
        if gate.is_some_and(|lock| lock >= keys) {
            floors[plan.site.rooms[door.room].0][door.outside] = Ground::Rock;
        }
    }
    let (mut rooms, mut entry) = (BTreeSet::new(), plan.spare_cell);
    for (floor, grid) in floors.iter().enumerate() {
        let is_open = |ground: &Ground| !matches!(ground, Ground::Rock | Ground::Stairs);
        let steps = grid.steps_from([entry], seastack_grid::Touch::Faces, is_open);
        let reached = grid.iter().filter(|it| steps[it.0].is_some());
        rooms.extend(reached.filter_map(|it| match *it.1 {
            Ground::Room(room) => Some(room),
            _ => None,
        }));
        match plan.site.stairs.get(floor) {
            Some(stairs) if steps[stairs.ends[0]].is_some() => entry = stairs.ends[1],
            _ => break,
        }
    }
    rooms
}

proptest! {
    #![proptest_config(Config {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn each_key_is_reached_with_all_before_it_and_no_fewer(
        seed: u64, rooms in 2..12_u32, loops in 0..9_u32, floors in 1..5_u32, locks in 0..9_u32,
    ) {
        let locks = locks.min(rooms * floors - 1);
        let [rooms, loops, floors] = [rooms, loops, floors].map(Some);
        let recipe = Recipe { rooms, loops, floors, locks: Some(locks), ..Recipe::default() };
        let plan = plan(seed, &recipe);
        let wanted = Vec::from_iter(plan.quest.key_rooms.iter().copied().chain([plan.goal()]));
        for keys in 0..=locks as usize {
            let reached = rooms_reached(&plan, keys);
            let found = wanted.iter().map(|room| reached.contains(room));
            prop_assert!(found.eq((0..wanted.len()).map(|at| at <= keys)));
        }
        prop_assert_eq!(rooms_reached(&plan, locks as usize).len(), plan.chambers.len());
    }
}

#[test]
fn a_part_that_export_moves_drops_or_adds_is_found() {
    let recipe = Recipe {
        rooms: Some(2),
        ..Recipe::default()
    };
    let graph = assembly::assemble(&plan(0, &recipe), 0).unwrap();
    let holds = |spoil: fn(&mut Model)| {
        let mut model = graph.flatten();
        spoil(&mut model);
        Meant::new(&graph).judge(&model).ok
    };
    assert!(holds(|model| model.parts.reverse()));
    assert!(!holds(
        |model| model.parts[9].mesh.positions[3] += DVec3::Z * 0.001
    ));
    assert!(!holds(|model| drop(model.parts.pop())));
    assert!(!holds(|model| model.parts.push(model.parts[0].clone())));
}

#[test]
fn the_dungeon_is_pinned_part_by_part() {
    let recipe = Recipe {
        locks: Some(1),
        floors: Some(2),
        ..Recipe::default()
    };
    let graph = assembly::assemble(&plan(7, &recipe), 16).unwrap();
    let mut kinds = std::collections::BTreeMap::<_, (usize, usize, blake3::Hasher)>::new();
    for instance in graph.instances() {
        let mesh = &graph[instance.mesh];
        let kind = kinds
            .entry(mesh.name.split('.').next().unwrap())
            .or_default();
        (kind.0, kind.1) = (kind.0 + 1, kind.1 + mesh.triangle_count());
        let corners = mesh.parts.iter().flat_map(|part| &part.mesh.positions);
        for corner in corners.map(|&at| instance.world.transform_point3(at)) {
            (kind.2).update(corner.to_array().map(f64::to_le_bytes).as_flattened());
        }
    }
    let mut table = String::from("part        placed  triangles  bits\n");
    for (name, (placed, triangles, bits)) in kinds {
        let bits = bits.finalize().to_hex();
        writeln!(table, "{name:11} {placed:6} {triangles:10}  {}", &bits[..8]).unwrap();
    }
    let file = blake3::hash(&seastack_export::graph_glb_bytes(&graph).unwrap()).to_hex();
    insta::assert_snapshot!(table + "file " + &file[..8]);
}

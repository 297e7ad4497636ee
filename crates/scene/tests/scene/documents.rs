//! The JSON scene format, prefabs and export.

use seastack_import::read_graph;
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Image, Material, Mesh, Part, Texture};
use seastack_scene::{Collider, Entity, ErrorKind, Model, Scene, Shape, Up, export_glb, load};
use serde_json::{Value, json};

use crate::sandbox::{
    Sandbox, assert_says, block, check, level, marker, pretty, reach_goal, savings,
};

fn place_of(model: &Model, name: &str) -> [f64; 3] {
    let named: Vec<_> = model
        .nodes
        .iter()
        .filter(|node| node.name == name)
        .collect();
    assert_eq!(named.len(), 1, "{name}");
    (named[0].transform.translation * 1e4)
        .round()
        .to_array()
        .map(|part| part / 1e4)
}

/// The error for the first of some scene files.
fn refusal(files: &[(&str, Value)]) -> String {
    let sandbox = Sandbox::empty();
    for (name, scene) in files {
        sandbox.write(name, pretty(scene));
    }
    let error = load(&sandbox.path(files[0].0)).unwrap_err();
    assert_eq!(error.kind, ErrorKind::Unreadable);
    error.message
}

fn only(entity: Value) -> Value {
    json!({"entities": [entity]})
}

#[test]
fn prefabs_are_placed_in_their_own_axes_and_survive_export() {
    let sandbox = Sandbox::empty();
    let post = Entity::new("Post")
        .with_mesh(Shape::Box([1.0, 1.0, 4.0]))
        .at([0.0, 0.0, 2.0]);
    let tip = Entity::new("Tip").at([1.0, 0.0, 4.0]);
    let prefab = Scene::new().with_up(Up::Z).with(post).with(tip);
    prefab.save(&sandbox.path("parts/post.json")).unwrap();
    let instance = Entity::new("Gate")
        .at([10.0, 0.0, 0.0])
        .turned([0.0, 1.0, 0.0], 90.0);
    let scene = Scene::new().with(
        instance
            .with_prefab("parts\\post.json")
            .with_tag("team", "red"),
    );
    scene.save(&sandbox.path("level.json")).unwrap();
    scene.save(&sandbox.path("saved.glb")).unwrap();
    export_glb(&sandbox.path("level.json"), &sandbox.path("exported.glb")).unwrap();

    for name in ["level.json", "saved.glb", "exported.glb"] {
        let model = load(&sandbox.path(name)).unwrap();
        assert_eq!(
            (model.up, place_of(&model, "Tip")),
            (Up::Y, [10.0, 4.0, -1.0])
        );
        let part = &model.parts[0];
        assert!(
            (part.mesh.volume() - 4.0).abs() < 1e-5 && (model.bounds().max.y - 4.0).abs() < 1e-5
        );
        assert_eq!(part.tags.get("team"), Some("red"));
        assert_eq!(part.tags.get("entity"), Some("Gate/Post"));
    }
}

#[test]
fn the_collider_decides_what_is_solid_in_json_and_in_the_exported_glb() {
    // Two posts in one mesh, with room to walk between them.
    let positions = [
        [0, 0, -3],
        [0, 3, -3],
        [1, 0, -1],
        [0, 0, 3],
        [0, 3, 3],
        [-1, 0, 1],
    ];
    let posts = json!({"triangles": {"positions": positions, "faces": [[0, 1, 2], [3, 4, 5]]}});
    let wall = json!({"box": [0.2, 6, 6]});
    for (entity, passes) in [
        (json!({"mesh": posts}), true),
        (json!({"mesh": posts, "collider": "box"}), false),
        (json!({"mesh": posts, "collider": "convex"}), false),
        (json!({"mesh": wall}), false),
        (json!({"mesh": wall, "visible": false}), false),
        (json!({"mesh": wall, "collider": Collider::None}), true),
    ] {
        let scene = level(&[entity.clone(), marker("Goal", [3.0, 0.0, 0.0])]);
        assert_eq!(check(&scene, &reach_goal()).ok, passes, "{entity}");

        let sandbox = Sandbox::empty();
        sandbox.write("level.json", pretty(&scene));
        export_glb(&sandbox.path("level.json"), &sandbox.path("level.glb")).unwrap();
        let whole = only(json!({"prefab": sandbox.path("level.glb")}));
        assert_eq!(check(&whole, &reach_goal()).ok, passes, "{entity} as a GLB");
    }
}

#[test]
fn a_scene_is_the_same_however_it_was_saved() {
    let sandbox = Sandbox::empty();
    let clean = pretty(&level(&[block("Tür // 1, ]", [0.0; 3], [1.0; 3])]));
    sandbox.write("level.json", &clean);
    let expected = load(&sandbox.path("level.json")).unwrap();

    let commented = format!(
        "// A \"level\n{}",
        clean.replace("\n  ]", ", /* end */\n  ]")
    );
    for bytes in savings(&clean).into_iter().chain([commented.into_bytes()]) {
        sandbox.write("level.json", bytes);
        assert_eq!(load(&sandbox.path("level.json")).unwrap(), expected);
    }
}

#[test]
fn a_prefab_cycle_is_spelt_out() {
    let files = [
        ("a.json", only(json!({"prefab": "sub/b.json"}))),
        ("sub/b.json", only(json!({"prefab": "../sub/../a.json"}))),
    ];
    assert_says(refusal(&files), &["prefab cycle: a.json → b.json → a.json"]);
}

#[test]
fn prefabs_that_multiply_are_stopped_at_the_limit() {
    let names: Vec<_> = (0..9).map(|depth| format!("{depth}.json")).collect();
    let ten_of = |name| json!({"entities": vec![json!({"prefab": name}); 10]});
    let mut files: Vec<_> = names
        .windows(2)
        .map(|pair| (&*pair[0], ten_of(&pair[1])))
        .collect();
    files.push((&names[8], json!({"entities": vec![json!({}); 1000]})));
    assert_says(refusal(&files), &["over 1000000 entities"]);
}

#[test]
fn a_newer_file_is_named_as_such_before_its_new_keys_are_refused() {
    let newer = json!({"lights": [], "version": 2, "entities": []});
    let files = [
        ("a.json", only(json!({"prefab": "b.json"}))),
        ("b.json", newer),
    ];
    assert_says(refusal(&files), &["b.json", "version 2", "update Seastack"]);
}

#[test]
fn a_broken_entity_is_named_with_its_fault() {
    let stray = json!({"triangles": {"positions": [[0, 0, 0]], "faces": [[0, 0, 1]]}});
    for (key, value, words) in [
        (
            "prefab",
            json!("gone.json"),
            "\"Crate\": \"gone.json\" is missing",
        ),
        ("mesh", stray, "\"Crate\": a face uses position 1"),
        ("mesh", json!({"box": [1, -1, 1]}), "negative"),
        ("mesh", json!({"box": [1e300, 1, 1]}), "too large"),
        ("rotation", json!([0, 0, 0, 0]), "no quaternion"),
        ("collider", json!("box"), "no mesh"),
        ("position", json!([0, 0, 0]), "`translation`"),
    ] {
        let scene = only(json!({"name": "Crate", key: value}));
        assert_says(refusal(&[("a.json", scene)]), &["a.json", words]);
    }
    let scene = Scene::new().with(Entity::new("Crate").at([f64::NAN; 3]));
    let error = scene.save(&Sandbox::empty().path("a.json")).unwrap_err();
    assert_says(error, &["\"Crate\"", "not finite"]);
}

/// A bumpy sheet with a noisy texture, of about 0.95 MB as a GLB.
fn rock() -> Model {
    const SIDE: u32 = 60;
    let noise = |at: u32| (at.wrapping_mul(2_654_435_761).rotate_left(13)).wrapping_mul(at | 1);
    let point = |at: u32| {
        DVec3::new(
            (at % SIDE).into(),
            (at / SIDE).into(),
            (noise(at) % 7).into(),
        )
    };
    let corners = (0..SIDE * (SIDE - 1)).filter(|at| at % SIDE < SIDE - 1);
    let faces =
        corners.flat_map(|at| [[at, at + 1, at + SIDE], [at + 1, at + SIDE + 1, at + SIDE]]);
    let mesh = Mesh::new((0..SIDE * SIDE).map(point).collect(), faces.collect());
    let pixels = Image::from_fn([456; 2], |[x, y]| noise(x * 456 + y).to_le_bytes());
    let mut stone = Material::new("stone", [1.0; 3], 1.0);
    stone.base_color_texture = Some(Texture::new("grain", pixels).into());
    let mut model = Model::new();
    model.add(Part::new("rock", mesh).with_tag("kind", "rock"), &stone);
    model
}

#[test]
fn two_hundred_rocks_are_one_mesh_with_a_node_for_each() {
    let sandbox = Sandbox::empty();
    seastack_export::write_model(&rock(), &sandbox.path("rock.glb")).unwrap();
    let mut scene = Scene::new();
    for at in 0..200 {
        let rock = Entity::new(format!("Rock {at}")).at([at.into(), 0.0, 2.0]);
        let rock = rock
            .turned([0.0, 1.0, 0.0], at.into())
            .with_tag("row", at / 10);
        scene.add(rock.with_mesh(Shape::File("rock.glb".into())));
    }
    scene.save(&sandbox.path("level.json")).unwrap();
    export_glb(&sandbox.path("level.json"), &sandbox.path("level.glb")).unwrap();

    let size = |name| std::fs::metadata(sandbox.path(name)).unwrap().len();
    let (one, all) = (size("rock.glb"), size("level.glb"));
    assert!(one > 900_000 && all < one + 60_000, "{one} and {all} bytes");
    let graph = read_graph(&sandbox.path("level.glb")).unwrap();
    assert_eq!((graph.meshes().len(), graph.nodes().len()), (1, 200));
    assert_eq!(graph.placed_triangles(), 200 * graph.stored_triangles());
    assert_same_parts(&sandbox, "level.json", "level.glb");
}

/// The two files have parts with the same names, tags, materials and places, in any order.
#[track_caller]
fn assert_same_parts(sandbox: &Sandbox, json: &str, glb: &str) {
    let [wanted, found] = [json, glb].map(|name| {
        let mut model = load(&sandbox.path(name)).unwrap().with_up(Up::Y);
        for part in &mut model.parts {
            part.tags.remove("mesh");
        }
        model
            .parts
            .sort_by_cached_key(|part| format!("{:?} {}", part.tags, part.name));
        model
    });
    assert_eq!(wanted.parts.len(), found.parts.len());
    for (a, b) in wanted.parts.iter().zip(&found.parts) {
        assert_eq!((&a.name, &a.tags), (&b.name, &b.tags));
        let material = |model: &Model, part| model.material_of(part).unwrap().name.clone();
        assert_eq!(material(&wanted, a), material(&found, b));
        assert_eq!(a.mesh.triangles, b.mesh.triangles);
        let mut pairs = a.mesh.positions.iter().zip(&b.mesh.positions);
        assert!(pairs.all(|(a, b)| a.abs_diff_eq(*b, 1e-4)), "{:?}", a.tags);
    }
}

#[test]
fn prefabs_share_their_meshes_under_the_hierarchy_of_the_scene() {
    let sandbox = Sandbox::empty();
    let hut = json!({"up": "z", "entities": [
        {"name": "Wall", "mesh": {"box": [4, 1, 3]}, "collider": "box", "color": [1, 0, 0]},
        {"name": "Step", "mesh": {"box": [1, 2, 1]}, "visible": false, "translation": [0, 2, 0]},
    ]});
    let street = json!({"entities": [{"name": "Street", "scale": [1, 2, 3], "children": [
        {"name": "A", "prefab": "hut.json", "rotation": [0, 0.6, 0, 0.8], "tags": {"team": "red"}},
        {"name": "B", "prefab": "hut.json", "scale": [-1, 1, 1], "translation": [9, 0, 0]},
    ]}]});
    sandbox.write("hut.json", pretty(&hut));
    sandbox.write("street.json", pretty(&street));
    export_glb(&sandbox.path("street.json"), &sandbox.path("street.glb")).unwrap();

    let graph = read_graph(&sandbox.path("street.glb")).unwrap();
    assert_eq!((graph.meshes().len(), graph.instances().len()), (3, 6));
    let step = graph.nodes().iter().rfind(|node| node.name == "Step");
    let line = std::iter::successors(step, |node| Some(&graph[node.parent()?]));
    assert_eq!(
        Vec::from_iter(line.map(|node| &node.name)),
        ["Step", "B", "Street"]
    );
    assert_same_parts(&sandbox, "street.json", "street.glb");

    // An exported scene is a prefab like any other, and its instances stay instances.
    let twice = json!({"entities": [
        {"name": "North", "prefab": "street.glb"},
        {"name": "South", "mesh": {"file": "street.glb"}, "translation": [0, 0, 30]},
    ]});
    sandbox.write("town.json", pretty(&twice));
    export_glb(&sandbox.path("town.json"), &sandbox.path("town.glb")).unwrap();
    assert_same_parts(&sandbox, "town.json", "town.glb");
    let town = load(&sandbox.path("town.glb")).unwrap();
    let is_wall = |part: &&Part| part.tags.get("entity") == Some("South/Street/A/Wall");
    let wall = town.parts.iter().find(is_wall).unwrap();
    assert_eq!(wall.tags.get("team"), Some("red"));
}

use std::fs;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use seastack_import::model_from_bytes;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::subject::Subject;
use crate::{Report, Watch};

const TRIANGLE: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

/// A new folder with these files. One that ends in `.glb` holds the model whose OBJ is given.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        write(&folder.path().join(name), text);
    }
    folder
}

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    match path.extension() {
        Some(ending) if ending == "glb" => {
            let model = model_from_bytes(text.as_bytes()).unwrap();
            seastack_export::write_model(&model, path).unwrap();
        }
        _ => fs::write(path, text).unwrap(),
    }
}

fn json_at(subject: &Subject, path: &str) -> Value {
    serde_json::from_slice(&subject.content(path).unwrap()).unwrap()
}

fn names(subject: &Subject) -> Vec<Value> {
    let assets = subject.about()["assets"].as_array().unwrap().clone();
    Vec::from_iter(assets.iter().map(|asset| asset["name"].clone()))
}

#[test]
fn levels_and_colliders_go_with_their_model_and_seeds_are_in_order() {
    let files = [
        "a.obj",
        "z.glb",
        "z.lod1.glb",
        "z.collider.glb",
        "10/b.glb",
        "9/b.glb",
    ];
    let folder = folder(&files.map(|name| (name, TRIANGLE)));
    let subject = Subject::open(folder.path()).unwrap();
    let within = |folder: &str| Path::new(folder).join("b.glb").display().to_string();
    assert_eq!(
        names(&subject),
        ["z.glb", "a.obj", &within("9"), &within("10")]
    );
    let first = &subject.about()["assets"][0];
    assert_eq!(
        first["levels"],
        json!(["assets/0/level0.glb", "assets/0/level1.glb"])
    );
    assert_eq!(first["collider"], "assets/0/collider.glb");
    assert_eq!(
        subject.content("model.glb"),
        subject.content("assets/0/level0.glb")
    );
}

#[test]
fn nothing_is_served_but_an_assets_own_files_in_the_folder() {
    let folder = folder(&[
        ("secret.glb", TRIANGLE),
        ("shown/a.glb", TRIANGLE),
        ("shown/notes.txt", "private"),
    ]);
    #[cfg(unix)]
    for (target, link) in [
        ("secret.glb", "b.glb"),
        ("secret.glb", "a.lod1.glb"),
        ("", "up"),
    ] {
        let [target, link] =
            [target, &format!("shown/{link}")].map(|name| folder.path().join(name));
        std::os::unix::fs::symlink(target, link).unwrap();
    }
    let subject = Subject::open(&folder.path().join("shown")).unwrap();
    assert_eq!(names(&subject), ["a.glb"]);
    for path in [
        "notes.txt",
        "../secret.glb",
        "assets/0/notes.txt",
        "assets/0/../../secret.glb",
        "assets/0/level1.glb",
        "assets/1/level0.glb",
    ] {
        assert_eq!(subject.content(path).unwrap_err().0, 404, "{path}");
    }
}

#[test]
fn a_scene_may_need_only_what_is_in_the_folder() {
    let scene = r#"{"entities": [{"mesh": {"file": "../rock.glb"}}]}"#;
    let folder = folder(&[("rock.glb", TRIANGLE), ("scenes/hall.json", scene)]);
    let content = |name, path| {
        Subject::open(&folder.path().join(name))
            .unwrap()
            .content(path)
    };
    assert!(content("", "assets/1/level0.glb").is_ok());
    let (_, why) = content("scenes", "assets/0/level0.glb").unwrap_err();
    assert!(why.contains("name a folder that holds both"), "{why}");
}

#[test]
fn a_route_is_walked_without_running_its_scenarios_command() {
    let scene = json!({"entities": [
        {"name": "Floor", "translation": [0, -0.5, 0], "mesh": {"box": [6, 1, 2]}},
        {"name": "Fern", "mesh": {"box": [1, 1, 1]}, "collider": "none"},
        {"name": "Spawn", "translation": [-2, 0, 0]},
        {"name": "Goal", "translation": [2, 0, 0]},
    ]});
    // The check would fail if this ran.
    let scenario = json!({"explore": {"goals": ["Goal"]}, "command": ["no-such-program"]});
    let folder = folder(&[
        ("hall.json", &scene.to_string()),
        ("hall.scenario.json", &scenario.to_string()),
    ]);
    let subject = Subject::open(folder.path()).unwrap();
    let route = json_at(&subject, "assets/0/route.json");
    assert!(
        route["ok"] == true && route["path"][0][0] == -2.0,
        "{route}"
    );
    let triangles = |path| {
        model_from_bytes(&subject.content(path).unwrap())
            .unwrap()
            .triangle_count()
    };
    assert_eq!(
        ["assets/0/level0.glb", "assets/0/solid.glb"].map(triangles),
        [24, 12]
    );
}

#[test]
fn a_stored_report_is_shown_only_for_the_model_that_it_measured() {
    let report = r#"{"file": "a.glb", "gates": []}"#;
    let folder = folder(&[
        ("a.glb", TRIANGLE),
        ("b.glb", TRIANGLE),
        ("report.json", report),
    ]);
    let subject = Subject::open(folder.path()).unwrap();
    let [stored, fresh] =
        [0, 1].map(|index| json_at(&subject, &format!("assets/{index}/gates.json")));
    assert_eq!((&stored["gates"], &stored["up"]), (&json!([]), &json!("z")));
    assert!(
        fresh["gates"][0]["id"].is_string() && fresh["up"] == "y",
        "{fresh}"
    );
}

#[test]
fn a_draft_outlasts_its_files() {
    let folder = folder(&[("other.glb", TRIANGLE), ("rock.glb", TRIANGLE)]);
    let subject = Subject::of_draft(folder.path(), &Report::new("rock.glb", "glb")).unwrap();
    let first = fs::read(folder.path().join("rock.glb")).unwrap();
    fs::write(folder.path().join("rock.glb"), "half a file").unwrap();
    assert_eq!(names(&subject), ["rock.glb"]);
    assert_eq!(subject.content("assets/0/level0.glb"), Ok(first));
}

#[test]
fn a_watch_ends_when_a_named_file_appears_and_not_for_another() {
    let folder = folder(&[("a.toml", "[masks]\nshape = 'sub\\block.obj'")]);
    let (watch, (ended, end)) = (Watch::new(&folder.path().join("a.toml")), mpsc::channel());
    std::thread::spawn(move || {
        watch.wait();
        ended.send(())
    });
    write(&folder.path().join("sub/other.obj"), TRIANGLE);
    assert!(end.recv_timeout(Duration::from_millis(250)).is_err());
    write(&folder.path().join("sub/block.obj"), TRIANGLE);
    assert!(end.recv_timeout(Duration::from_secs(20)).is_ok());
}

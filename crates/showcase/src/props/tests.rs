//! Props and the bridge, through the files that they write.

use std::path::Path;
use std::sync::Arc;

use seastack_audit::{Auditor, Gate, Preset, Report, Rules, Subject};
use seastack_geology::Blockout;
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Mesh, Model, Surface};

use crate::{BuildError, Request, piece};

fn build(
    name: &str,
    seed: u64,
    recipe: Option<&[u8]>,
    folder: &Path,
) -> Result<Report, BuildError> {
    let mut request = Request::new(seed, folder.join("out"));
    request.texture_size = Some(0);
    if let Some(bytes) = recipe {
        let path = request.recipe.insert(folder.join("recipe.toml"));
        std::fs::write(path, bytes).unwrap();
    }
    piece(name).unwrap().build(&request)
}

#[test]
fn each_solid_passes_its_gates_and_is_pinned() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = String::from("piece      triangles  area m²  top m  bits\n");
    for name in ["rock", "stack", "rock-arch", "cliff", "blockout", "bridge"] {
        let report = build(name, 7, None, folder.path()).unwrap();
        assert!(report.ok, "{report}");
        let file = std::fs::read(folder.path().join("out").join(&report.file)).unwrap();
        let (stats, bits) = (report.stats.unwrap(), blake3::hash(&file).to_hex());
        let (triangles, area, top) = (stats.triangles, stats.area, stats.bounds[1][2]);
        table += &format!(
            "{name:11}{triangles:9}{area:9.2}{top:7.2}  {}\n",
            &bits[..8]
        );
    }
    insta::assert_snapshot!(table);
}

#[test]
fn a_recipe_sets_size_budget_and_palette_with_the_pivot_at_the_base() {
    let folder = tempfile::tempdir().unwrap();
    let recipe = "\u{feff}version = 1\r\nsize = [2, 1.5, 6]\r\ntriangles = 800\r\nbeds = 3\r\n\
                  [palette]\r\nhard = [[0, 0, 0], [0.25, 0.5, 1], [1, 1, 1]]\r\n\
                  soft = [0, 0, 0]\r\nstain = [0, 0, 0]\r\n";
    let report = build("stack", 3, Some(recipe.as_bytes()), folder.path()).unwrap();
    assert!(report.ok, "{report}");
    let stats = report.stats.unwrap();
    assert_eq!(stats.bounds, [[-1.0, -0.75, 0.0], [1.0, 0.75, 6.0]]);
    assert!((720..=800).contains(&stats.triangles));
    let model = seastack_import::read_model(&folder.path().join("out/stack.glb")).unwrap();
    let colours = model.parts[0].mesh.colors.iter();
    let [red, blue] = [0, 2].map(|channel| colours.clone().map(|it| it[channel]).sum::<f32>());
    assert!(blue > 1.5 * red, "{red} {blue}");
}

#[test]
fn awkward_recipes_build_at_the_first_try() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("rock-arch", 191_100, "size = [4, 10, 12]\ntriangles = 2000"),
        ("rock-arch", 376_489, "size = [2, 20, 20]\ntriangles = 2000"),
        (
            "stack",
            557_926_566,
            "size = [0.1, 0.1, 1]\ntriangles = 500\nbeds = 2",
        ),
        ("rock", 1, "size = [0.18, 1.8, 1.8]\ntriangles = 500"),
        (
            "rock-arch",
            2,
            "opening = [2, 3]\nopenings = 2\ntriangles = 1500",
        ),
    ];
    for (name, seed, recipe) in cases {
        let report = build(name, seed, Some(recipe.as_bytes()), folder.path()).unwrap();
        assert!(report.ok, "{recipe}\n{report}");
    }
}

#[test]
fn a_bridge_whose_wall_bends_as_far_as_its_rings_stand_out_builds() {
    let folder = tempfile::tempdir().unwrap();
    let report = build("bridge", 1004, None, folder.path()).unwrap();
    assert!(report.ok, "{report}");
}

#[test]
fn a_long_crag_has_no_invisible_walls() {
    let folder = tempfile::tempdir().unwrap();
    let report = build("rock", 3, Some(b"size = [40, 8, 20]"), folder.path()).unwrap();
    assert!(report.ok, "{report}");
    let [rock, collider] = ["rock.glb", "rock.collider.glb"].map(|file| {
        let model = seastack_import::read_model(&folder.path().join("out").join(file)).unwrap();
        Surface::new(model.parts.iter().flat_map(|part| part.mesh.faces()))
    });
    assert!(rock.farthest(collider.faces()).unwrap().distance <= 0.4);
}

#[test]
fn a_kit_shares_its_maps_and_is_clean_for_a_game() {
    let folder = tempfile::tempdir().unwrap();
    let maps = [
        ("rock", "moss = 0.3"),
        ("cliff", "turf = 0.9\npalette = 'red-rock'"),
    ]
    .map(|(name, keys)| {
        let mut request = Request::new(name.len() as u64, folder.path());
        let path = request.recipe.insert(folder.path().join("recipe.toml"));
        std::fs::write(path, format!("triangles = 900\n{keys}")).unwrap();
        request.draft = true;
        let report = piece(name).unwrap().build(&request).unwrap();
        assert!(report.ok, "{report}");
        let file = folder.path().join(&report.file);
        let audited = Auditor::new(Rules::new().with_preset(Preset::Game)).audit_file(&file);
        assert!(
            audited
                .gates
                .iter()
                .flat_map(|gate| &gate.checks)
                .all(|check| check.ok),
            "{audited}"
        );
        assert!(folder.path().join(format!("{name}.masks.png")).exists());
        let mut model = seastack_import::ReadOptions::new()
            .keep_encoded(true)
            .read(&file)
            .unwrap()
            .model;
        let material = model.materials.remove(0);
        [material.base_color_texture, material.normal_texture]
            .map(|map| map.unwrap().encoded.clone().unwrap())
    });
    assert_eq!(maps[0], maps[1]);
}

#[test]
fn a_shape_is_found_beside_its_recipe_and_becomes_rock_in_place() {
    let folder = tempfile::tempdir().unwrap();
    let recipe = b"shape = 'my box.stl'\ntolerance = 0.3";
    let error = build("stack", 1, Some(recipe), folder.path()).unwrap_err();
    assert!(
        error.exit_code() == 3 && error.to_string().contains("my box.stl"),
        "{error}"
    );

    let ends = [DVec3::new(50.0, 20.0, 5.0), DVec3::new(54.0, 22.0, 8.0)];
    let block = Mesh::from(Bounds::of(ends)).into();
    seastack_export::write_model(&block, &folder.path().join("my box.stl")).unwrap();
    let report = build("stack", 1, Some(recipe), folder.path()).unwrap();
    assert!(report.ok, "{report}");
    let found = report.stats.unwrap().bounds.map(DVec3::from);
    assert!(
        found[0].abs_diff_eq(ends[0], 0.3) && found[1].abs_diff_eq(ends[1], 0.3),
        "{found:?}"
    );
}

/// The check of `gate` that is called `check` fails on `model`.
#[track_caller]
fn fails_check(check: &str, gate: impl Gate, model: Model) {
    let measured = gate.measure(&Subject::new(model)).unwrap();
    assert_eq!(
        measured.iter().filter(|it| !it.holds()).count(),
        1,
        "{check}"
    );
}

#[test]
fn rock_that_leaves_its_blockout_either_way_fails() {
    let cube = |side: f64| {
        Model::from(Mesh::from(Bounds::of([
            -DVec3::ONE * side,
            DVec3::ONE * side,
        ])))
    };
    let blockout = Arc::new(Blockout::new(&cube(1.0), Some(0.4)).unwrap());
    let shape = || super::gates::Shape(Arc::clone(&blockout));
    fails_check(
        "distance of the rock outside the blockout",
        shape(),
        cube(1.5),
    );
    fails_check(
        "distance of the blockout outside the rock",
        shape(),
        cube(0.5),
    );
}

#[test]
fn rock_is_held_to_what_a_blockout_encloses_where_a_hole_has_no_lid() {
    let block = |far: f64| Mesh::from(Bounds::of([DVec3::ZERO, DVec3::new(far, 2.0, 2.0)]));
    let whole = block(2.0);
    let is_kept = |&face: &usize| {
        let corners = whole.corners(face);
        !corners.iter().all(|at| at.x == 2.0) && !corners.iter().all(|at| at.z == 0.0)
    };
    let open = whole.subset((0..12).filter(is_kept).map(|face| whole.triangles[face]));
    let blockout = Arc::new(Blockout::new(&open.into(), Some(0.2)).unwrap());
    assert_eq!(blockout.surface().faces().len(), 8);
    let holds = |far| {
        let gate = super::gates::Shape(Arc::clone(&blockout));
        gate.measure(&Subject::new(block(far).into())).unwrap()[0].holds()
    };
    assert_eq!([2.1, 2.3].map(holds), [true, false]);
}

#[test]
fn a_bad_recipe_is_refused_with_its_line_before_anything_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let recipes: [&[u8]; 16] = [
        b"rock = 'marble'",
        b"\nopenings = 2",
        b"tolerance = 0.1",
        b"beds = 3\nbed_m = 1",
        b"size = [1, 1, 1]\nshape = 'a.glb'",
        b"origin = [1]",
        b"size = [0.18, 1.81, 1]",
        b"[palette]\nhard = [1, 1, 1]",
        b"version = 2",
        b"version = 1\ntriangle = 900",
        b"version = 1\n\ntriangles = 10",
        b"version = 1\nbeds = 2.5",
        b"version = 1\nsize = [1, 2, nan]",
        b"version = 1\nsize = [1, 2, 3, 4]",
        b"version = 1\npalette = \"mauve\"",
        b"\xff\xfev\0",
    ];
    let message = |recipe| {
        let error = build("rock", 1, Some(recipe), folder.path()).unwrap_err();
        assert_eq!(error.exit_code(), 2);
        let message = error.to_string();
        message.split_once("recipe.toml: ").unwrap().1.to_owned()
    };
    insta::assert_snapshot!(recipes.map(message).join("\n"));
    assert!(!folder.path().join("out").exists());
}

#[test]
fn a_series_writes_what_single_builds_do_and_a_contact_sheet() {
    let folder = tempfile::tempdir().unwrap();
    let mut request = Request::new(0, folder.path().join("series"));
    (request.texture_size, request.samples) = (Some(0), Some(1));
    let rock = piece("rock").unwrap();
    let reports = request.build_series(rock, 4..6).unwrap();
    assert_eq!(
        Vec::from_iter(reports.iter().map(|report| &report.file)),
        ["4/rock.glb", "5/rock.glb"]
    );

    build("rock", 5, None, folder.path()).unwrap();
    let read = |name: &str| std::fs::read(folder.path().join(name)).unwrap();
    assert_eq!(read("series/5/rock.glb"), read("out/rock.glb"));
    assert_ne!(read("series/4/rock.glb"), read("out/rock.glb"));
    let sheet = seastack_import::image_from_bytes(&read("series/contact-sheet.png")).unwrap();
    assert_eq!(sheet.size(), [404, 200]);
    assert!(request.build_series(rock, 3..3).is_err());
}

//! Props and the bridge, through the files that they write.

use std::path::Path;

use seastack_audit::Report;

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
    for name in ["rock", "stack", "rock-arch", "bridge"] {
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
    assert_eq!(model.materials[0].base_color, [0.25, 0.5, 1.0, 1.0]);
}

#[test]
fn a_form_has_the_beds_that_are_asked_for() {
    for beds in [2, 16] {
        for form in [super::form::rock, super::form::stack, super::form::arch] {
            let form = form(seastack_procgen::Seed::new(1), Some(beds), 500).unwrap();
            let sky = seastack_mesh::glam::DVec3::Z * 100.0;
            assert_eq!(form.bedding.layer_at(sky), 2 * beds - 1);
        }
    }
}

#[test]
fn a_bad_recipe_is_refused_with_its_line_before_anything_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let recipes: [&[u8]; 9] = [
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

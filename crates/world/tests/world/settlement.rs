//! A world's realms, names, routes and labels.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::Path;
use std::sync::Mutex;

use seastack_heightmap::raster_from_geotiff;
use seastack_procgen::Seed;
use seastack_world::terrain::Grid2;
use seastack_world::{Manifest, Part, Preset, Recipe, Report, Run, WorldError, write_world};
use seastack_world_audit::audit_world;
use serde_json::Value;
use tempfile::tempdir;

use crate::{hashes, island};

/// The stages that come after the terrain, in order.
const STAGES: [&str; 5] = ["politics", "names", "routes", "features", "borders"];

const CHECKPOINT: &str = "settled-land.bin";

fn realms_run() -> Run<'static> {
    let mut run = Run::default();
    run.until = Part::Realms;
    run
}

/// Writes a world up to its realms, and holds it to their gates.
fn settle(recipe: &Recipe, folder: &Path) -> Report {
    let report = write_world(recipe, folder, &realms_run()).unwrap();
    let ours = report
        .gates
        .iter()
        .filter(|gate| [48, 49, 50, 51, 53, 54].contains(&gate.code));
    assert_eq!(
        ours.filter(|gate| gate.ok && gate.skipped.is_none())
            .count(),
        6,
        "{report}"
    );
    report
}

/// Writes a world, and names those of the slow stages that had to run.
fn slow_stages(recipe: &Recipe, folder: &Path) -> (Report, String) {
    let seen = Mutex::new(BTreeSet::new());
    let watch = |stage: &str, _| _ = seen.lock().unwrap().insert(stage.to_owned());
    let mut run = realms_run();
    run.progress = &watch;
    let report = write_world(recipe, folder, &run).unwrap();
    assert!(report.failures().all(|gate| gate.code < 48), "{report}");
    let seen = seen.into_inner().unwrap();
    let slow = ["erosion", "politics", "routes"]
        .into_iter()
        .filter(|&stage| seen.contains(stage));
    (report, slow.collect::<Vec<_>>().join(" "))
}

fn parse(keys: &str) -> Result<Recipe, WorldError> {
    let text = format!("version = 1\nland.cells = [96, 72]\nmap.scale = 1\n{keys}");
    Recipe::parse(&text, Path::new("a.toml"), Some(Preset::Island))
}

/// A recipe for these heights, which it saves in `folder`.
fn surveyed(folder: &Path, heights: &Grid2<f32>) -> Recipe {
    let [width, rows] = heights.size();
    let mut text = format!(
        "ncols {width}\nnrows {rows}\nxllcorner 5000\nyllcorner 0\ncellsize 30\nnodata_value -9999\n"
    );
    heights
        .cells()
        .iter()
        .for_each(|height| write!(text, "{height} ").unwrap());
    let mut recipe = island(1);
    fs::write(
        recipe.heightmap.file.insert(folder.join("heights.asc")),
        text,
    )
    .unwrap();
    recipe
}

fn json(folder: &Path, name: &str) -> Value {
    serde_json::from_slice(&fs::read(folder.join(name)).unwrap()).unwrap()
}

fn rows<'a>(document: &'a Value, key: &str) -> &'a [Value] {
    document[key].as_array().unwrap()
}

#[test]
fn an_island_is_pinned_and_the_same_on_one_thread_and_two() {
    let [(one, _), (two, folder)] = [1, 2].map(|threads| {
        let folder = tempdir().unwrap();
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        let mut recipe = island(7);
        recipe.map.scale = Some(4);
        pool.install(|| settle(&recipe, folder.path()));
        (hashes(folder.path()), folder)
    });
    assert_eq!(one, two);

    let mut table = String::new();
    for realm in rows(&json(folder.path(), "locations.json"), "realms") {
        writeln!(
            table,
            "{} of {} km², beside {}",
            realm["name"], realm["area_km2"], realm["neighbours"]
        )
        .unwrap();
    }
    let files = Manifest::read(folder.path()).unwrap().unwrap().files;
    for file in files
        .iter()
        .filter(|file| STAGES.contains(&&*file.stage) || file.stage == "map")
    {
        writeln!(
            table,
            "{:22} {:8} {}",
            file.path,
            file.bytes,
            &file.blake3[..8]
        )
        .unwrap();
    }
    insta::assert_snapshot!(table);
}

#[test]
fn every_layer_lies_on_the_height_map_in_degrees() {
    let folder = tempdir().unwrap();
    let mut recipe = island(5);
    recipe.place.centre = [20.0, 55.0];
    settle(&recipe, folder.path());

    // As a GIS would: from the GeoTIFF's own corner and steps.
    let under = |name: &str| {
        let (values, place) =
            raster_from_geotiff(&fs::read(folder.path().join(name)).unwrap()).unwrap();
        assert_eq!(place.epsg, 4326);
        move |at: &Value| {
            let [longitude, latitude] = [0, 1].map(|axis| at[axis].as_f64().unwrap());
            let cell = [
                (longitude - place.origin[0]) / place.step[0],
                (place.origin[1] - latitude) / place.step[1],
            ];
            assert!((17.0..23.0).contains(&longitude) && (53.0..57.0).contains(&latitude));
            f64::from(values[cell.map(|part| part as u32)])
        }
    };
    let (province, location, water, height) = (
        under("provinces.tif"),
        under("locations.tif"),
        under("water.tif"),
        under("height.tif"),
    );
    let layer =
        |name: &str| rows(&json(folder.path(), &format!("{name}.geojson")), "features").to_vec();
    for facts in layer("provinces")
        .iter()
        .map(|feature| &feature["properties"])
    {
        assert_eq!(facts["id"], province(&facts["seat"]) as u32);
    }
    for facts in layer("features")
        .iter()
        .map(|feature| &feature["properties"])
    {
        assert_eq!(facts["location"], location(&facts["at"]) as u32);
    }
    for river in layer("rivers") {
        assert!(
            rows(&river["geometry"], "coordinates")
                .iter()
                .all(|at| water(at) > 0.0)
        );
    }
    for road in layer("routes")
        .iter()
        .filter(|route| route["properties"]["width_m"] != 0.0)
    {
        let points = rows(&road["geometry"], "coordinates");
        assert!(
            points
                .iter()
                .all(|at| (height(at) - at[2].as_f64().unwrap()).abs() < 1e-3)
        );
    }
}

#[test]
fn seventy_thousand_locations_each_keep_an_id_and_a_colour() {
    let folder = tempdir().unwrap();
    let mut recipe = surveyed(
        folder.path(),
        &Grid2::from_fn([270, 260], |[x, y]| (1 + x + y) as f32),
    );
    (recipe.realms.locations, recipe.routes.extra_share) = (Some(70_000), 0.0);
    settle(&recipe, folder.path());

    let bytes = |name: &str| fs::read(folder.path().join(name)).unwrap();
    let (ids, _) = raster_from_geotiff(&bytes("locations.tif")).unwrap();
    let png = bytes("locations.png");
    let picture = seastack_import::image_from_bytes(&png).unwrap();
    let pairs: BTreeSet<(u32, [u8; 4])> = ids
        .cells()
        .iter()
        .zip(picture.cells())
        .map(|(&id, &colour)| (id as u32, colour))
        .collect();
    assert!(pairs.iter().map(|pair| pair.0).eq(1..=70_000));
    assert_eq!(
        pairs
            .iter()
            .map(|pair| pair.1)
            .collect::<BTreeSet<_>>()
            .len(),
        70_000
    );
    // 8-bit RGB, and the pixels come straight after the header, with no colour profile between.
    assert_eq!((&png[24..26], &png[37..41]), (&[8, 2][..], &b"IDAT"[..]));
}

#[test]
fn each_key_takes_effect_on_reused_land_and_leaves_earlier_stages_alone() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let mut plain = parse("").unwrap();
    plain.height.lakes = 4.0;
    settle(&plain, folder);
    let before = Manifest::read(folder).unwrap().unwrap().files;

    let checkpoint = fs::read(folder.join(CHECKPOINT)).unwrap();

    let count = |key: &'static str, count: u32| move |report: &Report| report.facts[key] == count;
    let holds = |name: &'static str, text: &'static str| {
        move |_: &Report| {
            fs::read_to_string(folder.join(name))
                .unwrap()
                .contains(text)
        }
    };
    let is_tree = |report: &Report| {
        report.facts["locations"] == rows(&json(folder, "connections.json"), "roads").len() + 1
    };
    let lacks_o = |_: &Report| {
        rows(&json(folder, "locations.json"), "locations")
            .iter()
            .all(|row| !row["name"].to_string().contains(['o', 'O']))
    };
    let all_dune = |_: &Report| {
        rows(&json(folder, "names.json"), "cultures")
            .iter()
            .all(|row| row["style"] == "dune")
    };
    type Case<'a> = (&'a str, &'a dyn Fn(&Report) -> bool);
    let cases: [Case; 15] = [
        ("realms.count = 7", &count("realms", 7)),
        ("realms.provinces = 1", &count("provinces", 1)),
        ("realms.locations = 300", &count("locations", 300)),
        ("realms.sea_provinces = 11", &count("sea_provinces", 11)),
        ("names.styles = ['Dune']", &all_dune),
        ("names.banned = ['O']", &lacks_o),
        (
            "names.cultures = [{ name = 'elf', examples = ['Ael', 'Elin', 'Lira', 'Riel', 'Nael'] }]",
            &holds("names.json", r#""style":"elf""#),
        ),
        (
            "names.world = 'Mu'",
            &holds("names.json", r#""world":"Mu""#),
        ),
        (
            "names.realms.1 = 'Ávalon \"<b>'",
            &holds("labels.geojson", r#""Ávalon \"<b>""#),
        ),
        (
            "names.provinces.2 = 'Lyonesse'",
            &holds("neighbours.json", r#""id":2,"name":"Lyonesse""#),
        ),
        (
            "names.locations.3 = 'Ys'",
            &holds("locations.geojson", r#""id":3,"name":"Ys""#),
        ),
        (
            "names.rivers.1 = 'Styx'",
            &holds("names.json", r#""id":1,"name":"Styx""#),
        ),
        (
            "names.lakes.1 = 'Mere'",
            &holds("names.json", r#""id":1,"name":"Mere""#),
        ),
        (
            "names.ranges.1 = 'Qaf'",
            &holds("names.json", r#""id":1,"name":"Qaf""#),
        ),
        ("routes.extra_share = 0", &is_tree),
    ];
    let recorded = serde_json::to_value(&plain).unwrap();
    let keys =
        ["realms", "names", "routes"].map(|table| recorded[table].as_object().unwrap().len());
    assert_eq!(keys.iter().sum::<usize>(), cases.len(), "a key has no case");

    for (key, took_effect) in cases {
        fs::write(folder.join(CHECKPOINT), &checkpoint).unwrap();
        let (report, worked) =
            slow_stages(&parse(&format!("height.lakes = 4\n{key}")).unwrap(), folder);
        assert!(took_effect(&report), "{key}");
        let table = key.split('.').next();
        let bears_on = match table {
            Some("realms") => "politics routes",
            Some("names") => "",
            _ => "routes",
        };
        assert_eq!(worked, bears_on, "{key}");

        let after = hashes(folder);
        for file in before
            .iter()
            .filter(|file| after[&file.path] != file.blake3)
        {
            let may_change = match table {
                _ if file.stage == "map" => true,
                Some("realms") => STAGES.contains(&&*file.stage),
                Some("names") => {
                    ["politics", "names", "features"].contains(&&*file.stage)
                        && file.path.ends_with("json")
                }
                _ => ["routes", "features"].contains(&&*file.stage),
            };
            assert!(may_change, "{key} changed {}", file.path);
        }
    }
}

#[test]
fn the_settled_land_is_not_reused_once_it_is_damaged_or_its_terrain_changes() {
    let (folder, fresh) = (tempdir().unwrap(), tempdir().unwrap());
    let (mut recipe, path) = (parse("").unwrap(), folder.path().join(CHECKPOINT));
    assert_eq!(
        slow_stages(&recipe, folder.path()).1,
        "erosion politics routes"
    );
    let (whole, mut bytes) = (hashes(folder.path()), fs::read(&path).unwrap());
    bytes[100] ^= 1;
    for (kept, again) in [(bytes.len(), "politics"), (77, "politics routes")] {
        fs::write(&path, &bytes[..kept]).unwrap();
        assert_eq!(slow_stages(&recipe, folder.path()).1, again);
        assert_eq!(hashes(folder.path()), whole);
    }

    recipe.water.river_cells = 20;
    assert_eq!(slow_stages(&recipe, folder.path()).1, "politics routes");
    settle(&recipe, fresh.path());
    assert_eq!(hashes(folder.path()), hashes(fresh.path()));
}

#[test]
fn an_own_name_changes_no_other_and_one_that_is_not_used_is_noted() {
    let folder = tempdir().unwrap();
    let names = |keys: &str| {
        let report = settle(&parse(keys).unwrap(), folder.path());
        let table = json(folder.path(), "locations.json");
        let names = ["realms", "provinces", "locations"]
            .into_iter()
            .flat_map(|rank| rows(&table, rank));
        (
            names.map(|row| row["name"].to_string()).collect::<Vec<_>>(),
            report.notes,
        )
    };
    let (plain, _) = names("");
    let (own, notes) = names("names.realms = { 1 = '蓬萊', 99 = 'Thule' }");
    assert_eq!((&*own[0], &own[1..]), ("\"蓬萊\"", &plain[1..]));
    assert!(
        notes[0].contains("99 = \"Thule\"") && notes[1].contains("map.png leaves out \"蓬萊\""),
        "{notes:?}"
    );
}

#[test]
fn a_wrong_key_is_refused_with_its_line_and_the_fix() {
    let refusals = [
        "realms.count = 0",
        "[realms]\ncount = 9\nprovinces = 4",
        "realms.locations = 16777216",
        "names.styles = ['elvish']",
        "names.banned = ['']",
        "[names.realms]\n0 = 'Ys'",
        "[names.realms]\nfirst = 'Ys'",
        "[names]\nrealms.1 = 'Ys'\nrivers.4 = 'YS '",
        "names.world = \"two\\nlines\"",
        "names.world = '\u{FFFD}valon'",
        "routes.extra_share = 30",
    ];
    insta::assert_snapshot!(
        refusals
            .map(|keys| parse(keys).unwrap_err().to_string())
            .join("\n")
    );
}

#[test]
fn degenerate_lands_are_settled() {
    let mut draws = Seed::new(1).stream("heights");
    let mut noise = |size, voids: f64, range: std::ops::Range<f64>| {
        Grid2::from_fn(size, |_| {
            if draws.chance(voids) {
                -9999.0
            } else {
                draws.range(range.clone()).round() as f32
            }
        })
    };
    let lands = BTreeMap::from([
        ("one cell", Grid2::filled([1, 1], 5.0)),
        (
            "a rock in the sea",
            Grid2::from_fn([40, 30], |at| if at == [9, 9] { 3.0 } else { -5.0 }),
        ),
        ("no river, lake or sea", Grid2::filled([20, 20], 300.0)),
        ("one row", noise([300, 1], 0.0, -5.0..40.0)),
        ("one column", noise([1, 300], 0.02, -5.0..40.0)),
        (
            "a chessboard of islets",
            Grid2::from_fn([30, 30], |[x, y]| ((x + y) % 2) as f32 - 0.5),
        ),
        ("cliffs everywhere", noise([60, 50], 0.0, 1.0..900.0)),
        ("a swamp of pools", noise([60, 50], 0.0, -6.0..12.0)),
        ("scraps among voids", noise([60, 50], 0.45, -9.0..30.0)),
        (
            "a crater lake",
            Grid2::from_fn([40, 40], |[x, y]| {
                if x % 39 == 0 || y % 39 == 0 {
                    90.0
                } else {
                    9.0
                }
            }),
        ),
    ]);
    for (name, heights) in lands {
        println!("{name}");
        let folder = tempdir().unwrap();
        let mut recipe = surveyed(folder.path(), &heights);
        recipe.map.scale = Some(8);
        let report = settle(&recipe, folder.path());
        recipe.realms.count = report.facts["locations"].as_u64().map(|count| count as u32);
        settle(&recipe, folder.path());

        recipe.realms.count = Some(heights.cells().len() as u32 + 1);
        let error = write_world(&recipe, folder.path(), &realms_run()).unwrap_err();
        assert!(error.to_string().contains("each needs a cell"), "{error}");
    }
}

#[test]
fn a_run_that_dies_in_these_stages_leaves_no_world_and_the_users_files_whole() {
    let (folder, recipe) = (tempdir().unwrap(), parse("").unwrap());
    let theirs = folder.path().join("locations.png");
    fs::write(&theirs, "mine").unwrap();
    let error = write_world(&recipe, folder.path(), &realms_run()).unwrap_err();
    assert!(error.to_string().contains("locations.png"), "{error}");
    fs::rename(theirs, folder.path().join("mine.png")).unwrap();
    let fresh = tempdir().unwrap();
    settle(&recipe, fresh.path());

    let mut run = realms_run();
    run.progress = &|stage, _| {
        if stage == "files" {
            resume_unwind(Box::new("killed"));
        }
    };
    assert!(
        catch_unwind(AssertUnwindSafe(|| write_world(
            &recipe,
            folder.path(),
            &run
        )))
        .is_err()
    );
    assert_eq!(audit_world(folder.path()).unwrap().exit_code(), 40);

    assert_eq!(slow_stages(&recipe, folder.path()).1, "");
    assert_eq!(hashes(folder.path()), hashes(fresh.path()));
    assert_eq!(fs::read(folder.path().join("mine.png")).unwrap(), b"mine");
}

/// The folder holds the world of that recipe, less its engine tiles.
#[test]
fn the_recipe_and_the_files_of_version_1_are_read() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/world/fixtures");
    let recipe = Recipe::read(&fixtures.join("realms-v1.toml"), None).unwrap();
    assert_eq!(
        (recipe.realms.count, &*recipe.names.realms[&1]),
        (Some(2), "Ávalon")
    );

    let report = audit_world(&fixtures.join("realms-v1")).unwrap();
    assert!(report.ok, "{report}");
    assert_eq!(report.facts["locations"], 6);
}

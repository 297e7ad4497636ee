//! Worlds that are sketched, laid out, wrapped and pinned.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use seastack_grid::Touch;
use seastack_heightmap::raster_from_geotiff;
use seastack_procgen::{Seed, fbm2};
use seastack_world::terrain::{Biome, Grid2, WaterKind};
use seastack_world::{
    Image, Keep, Part, PinKeys, Preset, Recipe, Report, Run, World, keep_world, write_world,
};
use serde_json::Value;
use tempfile::tempdir;

use crate::hashes;

const SIZE: [u32; 2] = [192, 128];

/// A recipe of [`SIZE`] whose pictures lie in `folder`.
fn recipe(folder: &Path, keys: &str) -> Recipe {
    let text = format!("land.cells = {SIZE:?}\nmap.scale = 1\n{keys}");
    Recipe::parse(&text, &folder.join("a.toml"), Some(Preset::Island)).unwrap()
}

fn run() -> Run<'static> {
    let mut run = Run::default();
    run.until = Part::Realms;
    run
}

/// Writes a world on which every gate holds, and these are measured.
fn build(recipe: &Recipe, folder: &Path, gates: &[&str]) -> Report {
    let report = write_world(recipe, folder, &run()).unwrap();
    let is_measured = |id: &&str| {
        report
            .gates
            .iter()
            .any(|gate| gate.id == *id && gate.skipped.is_none())
    };
    assert!(report.ok && gates.iter().all(is_measured), "{report}");
    report
}

fn grow(recipe: &Recipe) -> World {
    World::grow(recipe, &run()).unwrap()
}

fn paint(path: &Path, colour: impl Fn([u32; 2]) -> [u8; 3]) {
    let picture = Image::from_fn(SIZE, |cell| {
        let [red, green, blue] = colour(cell);
        [red, green, blue, u8::MAX]
    });
    seastack_export::write_image(&picture, path).unwrap();
}

fn is_in([x, y]: [u32; 2], [west, north, east, south]: [u32; 4]) -> bool {
    (west..east).contains(&x) && (north..south).contains(&y)
}

fn raster(path: &Path) -> Grid2<f32> {
    raster_from_geotiff(&fs::read(path).unwrap()).unwrap().0
}

fn json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn ashore(world: &Path, list: &str) -> Vec<Value> {
    let rows = json(&world.join("locations.json"))[list]
        .as_array()
        .unwrap()
        .clone();
    rows.into_iter()
        .filter(|row| row["kind"] == "land")
        .collect()
}

fn towns(world: &Path) -> BTreeSet<String> {
    ashore(world, "locations")
        .iter()
        .map(|row| format!("{} {}", row["name"], row["centre"]))
        .collect()
}

/// Two lands and their isthmus, a sea behind a strait, a closed sea, a lake, and two islets.
fn sketch(folder: &Path) {
    let lands = [
        [10, 20, 70, 110],
        [70, 62, 90, 66],
        [90, 10, 180, 115],
        [78, 30, 80, 32],
        [76, 95, 83, 102],
    ];
    let waters = [
        [130, 30, 160, 50],
        [160, 38, 180, 42],
        [105, 75, 135, 100],
        [30, 40, 38, 48],
        [40, 90, 42, 92],
    ];
    paint(&folder.join("sketch.png"), |cell| {
        let holds = |boxes: &[[u32; 4]]| boxes.iter().any(|&area| is_in(cell, area));
        [255 * u8::from(holds(&lands) && !holds(&waters)); 3]
    });
}

#[test]
fn every_shape_of_a_sketch_is_kept_in_any_climate_and_on_any_cells() {
    let folder = tempdir().unwrap();
    sketch(folder.path());
    for keys in [
        "seed = 1",
        "land.cell_m = 20000\nclimate.rain = 0.02",
        "land.cell_m = 20",
    ] {
        let recipe = recipe(
            folder.path(),
            &format!("land.outline = 'sketch.png'\n{keys}"),
        );
        let world = folder.path().join("world");
        build(&recipe, &world, &["sketch", "coast"]);
        let water = raster(&world.join("water.tif"));
        let [lands, seas] =
            [(Touch::Faces, false), (Touch::Corners, true)].map(|(touch, is_sea)| {
                water
                    .regions(touch, |&kind| (kind == 1.0) == is_sea)
                    .labels()
                    .clone()
            });
        assert!(
            lands[[40, 65]].is_some() && lands[[40, 65]] == lands[[150, 65]],
            "the isthmus, {keys}"
        );
        assert!(
            seas[[145, 40]].is_some() && seas[[145, 40]] == seas[[0, 0]],
            "the strait, {keys}"
        );
        assert!(
            seas[[120, 87]].is_some() && seas[[120, 87]] != seas[[0, 0]],
            "the closed sea, {keys}"
        );
        assert_eq!(
            [[34, 44], [40, 90]].map(|cell| water[cell]),
            [2.0; 2],
            "the lakes, {keys}"
        );
        let islands =
            BTreeSet::from([[78, 30], [79, 98], [40, 65]].map(|cell| lands[cell].unwrap()));
        assert_eq!(islands.len(), 3, "{keys}");
    }
}

#[test]
fn mountains_and_a_river_go_where_they_are_painted() {
    let folder = tempdir().unwrap();
    paint(&folder.path().join("land.png"), |cell| {
        [255 * u8::from(is_in(cell, [15, 15, 177, 113])); 3]
    });
    paint(&folder.path().join("hills.png"), |cell| {
        [255 * u8::from(is_in(cell, [60, 20, 76, 108])); 3]
    });
    // It runs through the range, and the long way to the sea.
    paint(&folder.path().join("river.png"), |cell| {
        if is_in(cell, [8, 60, 160, 61]) {
            [0, 0, 255]
        } else {
            [255; 3]
        }
    });
    let keys = "land.outline = 'land.png'\nland.uplift = 'hills.png'\nland.rivers = 'river.png'\nclimate.rain = 0.05";
    let recipe = recipe(folder.path(), keys);
    let out = folder.path().join("world");
    build(&recipe, &out, &["sketch"]);
    let first = hashes(&out);
    build(&recipe, &out, &[]);
    assert_eq!(first, hashes(&out), "the checkpoint holds the river too");

    let world = grow(&recipe);
    let (summit, _) = world
        .relief
        .heights()
        .iter()
        .max_by(|a, b| a.1.total_cmp(b.1))
        .unwrap();
    assert!(is_in(summit, [56, 16, 80, 112]), "{summit:?}");
    let source = (59..62)
        .map(|y| [156, y])
        .find(|&cell| world.water.kinds[cell] == WaterKind::River)
        .unwrap();
    let below = |&cell: &usize| world.water.flow.receiver(cell);
    let course = Vec::from_iter(std::iter::successors(
        world.water.kinds.cell_index(source),
        below,
    ));
    let course = Vec::from_iter(
        course
            .into_iter()
            .filter_map(|cell| world.water.kinds.cell_at(cell)),
    );
    assert!(
        course.iter().all(|&[_, y]| y.abs_diff(60) <= 2) && course[course.len() - 1][0] < 16,
        "{course:?}"
    );
}

#[test]
fn each_layout_has_its_own_share_in_the_largest_land() {
    for (keys, shares) in [
        ("land.layout = 'continent'", 0.7..=1.0),
        ("land.layout = 'continents'", 0.15..=0.7),
        (
            "land.layout = 'continents'\nland.sea_share = 0.9",
            0.15..=0.7,
        ),
        (
            "land.layout = 'archipelago'\nland.sea_share = 0.9",
            0.0..=0.5,
        ),
        ("land.layout = 'inland'", 0.95..=1.0),
    ] {
        for seed in 0..3 {
            let world = grow(&recipe(Path::new(""), &format!("seed = {seed}\n{keys}")));
            let lands = world.relief.sea().regions(Touch::Faces, |&is_sea| !is_sea);
            let share = *lands.sizes().iter().max().unwrap() as f64
                / lands.sizes().iter().sum::<u64>() as f64;
            assert!(shares.contains(&share), "{keys}, seed {seed}: {share}");
            assert_eq!(
                world.relief.sea()[[0, 0]],
                !keys.contains("inland"),
                "{keys}, seed {seed}"
            );
        }
    }
}

#[test]
fn another_climate_shapes_another_land_and_a_little_more_rain_does_not() {
    let heights = |keys: &str| {
        grow(&recipe(
            Path::new(""),
            &format!("land.layout = 'continent'\n{keys}"),
        ))
        .relief
    };
    let usual = heights("");
    assert!(usual == heights("climate.rain = 1.1\nclimate.warmth_c = -2"));
    assert!(usual == heights("climate.rain = 0.2\nheight.climate = {}"));
    assert!(usual != heights("climate.rain = 0.2"));
    let lakes = |latitudes: &str| {
        let keys = format!("land.layout = 'inland'\nheight.climate.latitudes = {latitudes}");
        grow(&recipe(Path::new(""), &keys)).water.lakes.len()
    };
    assert!(lakes("[65, 70]") >= 3 * lakes("[0, 5]"));
}

#[test]
fn a_map_that_wraps_joins_rivers_realms_and_routes() {
    let folder = tempdir().unwrap();
    paint(&folder.path().join("land.png"), |[x, y]| {
        [255 * u8::from((20..108).contains(&y) && !(80..110).contains(&x)); 3]
    });
    paint(&folder.path().join("river.png"), |[x, y]| {
        [255 * u8::from(y == 64 && !(30..105).contains(&x)); 3]
    });
    let keys =
        "land.wrap = true\nland.outline = 'land.png'\nland.rivers = 'river.png'\nrealms.count = 1";
    let world = folder.path().join("world");
    let report = write_world(&recipe(folder.path(), keys), &world, &Run::default()).unwrap();
    assert!(
        report.ok && report.to_string().contains("step in height at the seam"),
        "{report}"
    );
    for layer in ["rivers.geojson", "routes.geojson"] {
        let features = json(&world.join(layer))["features"]
            .as_array()
            .unwrap()
            .clone();
        assert!(
            features.iter().any(|line| line["cut_from"] == "seam"),
            "{layer}"
        );
    }
    let ids = raster(&world.join("locations.tif"));
    assert!(
        (20..108)
            .filter(|&y| ids[[0, y]] == ids[[SIZE[0] - 1, y]])
            .count()
            > 44
    );
    build(
        &recipe(
            folder.path(),
            "land.wrap = true\nland.layout = 'inland'\nland.cell_m = 30",
        ),
        &world,
        &["wrap"],
    );
}

/// Dry cells of the default land, each at least 20 from the others.
fn sites() -> Vec<[u32; 2]> {
    let world = grow(&recipe(Path::new(""), ""));
    let inland = world
        .water
        .kinds
        .distances(|&kind| matches!(kind, WaterKind::Sea | WaterKind::Lake));
    let sites = inland
        .iter()
        .filter(|&([x, y], &cells)| x % 20 == 0 && y % 20 == 0 && cells > 4.0);
    sites.map(|(cell, _)| cell).collect()
}

#[test]
fn pins_keep_their_place_rank_and_realm_and_a_wrong_one_leaves_the_world_whole() {
    let (folder, sites) = (tempdir().unwrap(), sites());
    let (world, [first, last]) = (folder.path(), [sites[0], sites[sites.len() - 1]]);
    let pins = format!(
        "names.locations = {{ 2 = 'Camelot' }}
        [[pins]]\nname = 'Camelot'\nat = {first:?}\ncapital = true\nrealm = 'Avalon'\nculture = 'dune'
        [[pins]]\nname = 'York'\nat = {last:?}\nrealm = 'Avalon'\nprovince = 'Kent'"
    );
    for keys in ["", "climate.rain = 1.1\nrealms.count = 8"] {
        build(&recipe(world, &format!("{keys}\n{pins}")), world, &["pins"]);
        let named = |list: &str, name: &str| {
            ashore(world, list)
                .into_iter()
                .find(|row| row["name"] == name)
                .unwrap()
        };
        let (camelot, york, avalon) = (
            named("locations", "Camelot"),
            named("locations", "York"),
            named("realms", "Avalon"),
        );
        assert_eq!(
            [&camelot["centre"], &york["centre"]],
            [&Value::from(first), &Value::from(last)]
        );
        assert_eq!(
            [&avalon["capital"], &york["owner"], &york["province"]],
            [
                &camelot["id"],
                &avalon["id"],
                &named("provinces", "Kent")["id"]
            ]
        );
    }
    assert_eq!(ashore(world, "realms").len(), 8);

    let before = hashes(world);
    let mut wrong = recipe(world, &pins);
    wrong.pins.push(PinKeys::new("Atlantis", [0, 0]));
    let error = write_world(&wrong, world, &run()).unwrap_err().to_string();
    assert!(
        error.starts_with("the pin \"Atlantis\" at [0, 0] is on water"),
        "{error}"
    );
    assert_eq!(hashes(world), before);
    (wrong.pins[2].at, wrong.pins[2].capital, wrong.pins[2].realm) =
        (sites[1], true, Some("avalon".into()));
    let error = write_world(&wrong, world, &run()).unwrap_err().to_string();
    assert!(error.contains("one realm two capitals"), "{error}");
}

#[test]
fn painted_regions_keep_their_borders_and_the_rest_is_drawn() {
    let folder = tempdir().unwrap();
    let (world, shire) = (folder.path().join("world"), [100, 40, 130, 80]);
    // The line between the two colours has a soft edge.
    paint(&folder.path().join("realms.png"), |[x, _]| match x {
        ..70 => [200, 0, 0],
        70 => [100, 0, 100],
        71..90 => [0, 0, 200],
        _ => [255; 3],
    });
    paint(&folder.path().join("provinces.png"), |cell| {
        [0, 200 * u8::from(is_in(cell, shire)), 0]
    });
    let keys = "realms.count = 6\npainted = { realms = 'realms.png', provinces = 'provinces.png' }";
    build(&recipe(folder.path(), keys), &world, &["pins"]);
    let realms = raster(&world.join("realms.tif"));
    let ids = |ids: &Grid2<f32>, area| {
        let land = ids
            .iter()
            .filter(|&(cell, _)| is_in(cell, area) && realms[cell] > 0.0);
        BTreeSet::from_iter(land.map(|(_, &id)| id as u32))
    };
    let [red, blue, rest] =
        [[0, 0, 70, 128], [71, 0, 90, 128], [95, 0, 192, 128]].map(|area| ids(&realms, area));
    assert_eq!(
        [
            red.len(),
            blue.len(),
            rest.len(),
            (&(&red | &blue) | &rest).len()
        ],
        [1, 1, 4, 6]
    );
    assert_eq!(ids(&raster(&world.join("provinces.tif")), shire).len(), 1);
}

#[test]
fn what_is_kept_of_a_world_lasts_through_other_keys_and_other_seeds() {
    let folder = tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    build(
        &recipe(folder.path(), "names.locations = { 5 = 'Came\"lot' }"),
        &path("first"),
        &[],
    );
    let again = |name: &str, keep: &Keep, change: &dyn Fn(&mut Recipe)| {
        let kept = keep_world(&path("first"), &path(name), keep).unwrap();
        let mut recipe = Recipe::read(&kept.recipe, None).unwrap();
        change(&mut recipe);
        build(&recipe, &path("second"), &["pins"]);
        towns(&path("second"))
    };
    let (mut keep, first) = (Keep::default(), towns(&path("first")));
    assert_eq!(
        again("all", &keep, &|recipe| recipe.climate.rain = 1.1),
        first
    );
    let [before, after] = ["first", "second"].map(|name| hashes(&path(name)));
    for name in ["height.tif", "realm-distance.tif", "province-distance.tif"] {
        assert_eq!(before[name], after[name], "{name}");
    }
    assert!(
        keep_world(&path("first"), &path("all"), &keep)
            .unwrap_err()
            .to_string()
            .contains("would be replaced")
    );

    (keep.realms, keep.provinces) = (false, false);
    assert!(again("towns", &keep, &|recipe| recipe.realms.count = Some(8)).is_superset(&first));
    (keep.coast, keep.mountains, keep.rivers) = (true, true, true);
    assert!(again("land", &keep, &|recipe| recipe.seed = 99).is_superset(&first));

    let mut keep = Keep::default();
    keep.only.push(
        ashore(&path("first"), "realms")[0]["name"]
            .as_str()
            .unwrap()
            .into(),
    );
    again("one", &keep, &|recipe| recipe.realms.count = Some(3));
    let area = |world: &str| {
        ashore(&path(world), "realms")
            .into_iter()
            .find(|row| row["name"] == keep.only[0])
            .unwrap()["area_km2"]
            .clone()
    };
    // It may gain a thin gap in its paint, or an islet that is not painted.
    let [before, after] = ["first", "second"].map(|world| area(world).as_f64().unwrap());
    assert!((before..1.01 * before).contains(&after), "{before} {after}");
}

#[test]
fn empty_regions_keep_their_names_and_edits_that_are_not_kept_get_a_note() {
    let folder = tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let keys = "land.layout = 'continent'\nclimate.latitudes = [45, 90]\nrealms.count = 9";
    let notes = build(&recipe(folder.path(), keys), &path("first"), &[]).notes;
    assert!(
        notes.iter().any(|note| note.contains("nobody lives in")),
        "{notes:?}"
    );
    fs::write(path("first/unity/heightmap.json"), "{}").unwrap();

    let kept = keep_world(&path("first"), &path("kept"), &Keep::default()).unwrap();
    assert_eq!(
        kept.notes,
        ["unity/heightmap.json has been edited; a new world will not have those edits"]
    );
    build(
        &Recipe::read(&kept.recipe, None).unwrap(),
        &path("second"),
        &["pins"],
    );
    for list in ["realms", "provinces"] {
        let [before, after] = ["first", "second"].map(|world| {
            let rows = ashore(&path(world), list).into_iter();
            BTreeSet::from_iter(rows.map(|row| format!("{} {}", row["name"], row["area_km2"])))
        });
        assert_eq!(before, after);
    }
}

#[test]
fn seas_that_do_not_meet_share_no_location() {
    let recipe = recipe(Path::new(""), "land.layout = 'inland'\nseed = 1107");
    let world = grow(&recipe);
    let land = world.settle(&recipe, &run()).unwrap();
    let mut seas = BTreeMap::<u32, Vec<u32>>::new();
    let bodies = world.relief.sea().regions(Touch::Faces, |&is_sea| is_sea);
    for (body, &location) in bodies
        .labels()
        .cells()
        .iter()
        .zip(land.politics.ids.cells())
    {
        if let Some(body) = body {
            seas.entry(*body).or_default().push(location);
        }
    }
    seas.retain(|_, cells| cells.len() >= 16);
    let each = Vec::from_iter(seas.values().flat_map(BTreeSet::from_iter));
    assert!(seas.len() > 2 && each.len() == BTreeSet::from_iter(&each).len());
}

#[test]
fn accents_that_are_saved_apart_give_the_same_recipe() {
    let [joined, apart] = ["\u{c1}", "A\u{301}"].map(|a| {
        let keys = format!(
            "pins = [{{ name = '{a}s', at = [9, 9], realm = '{a}r' }}]\nnames.rivers = {{ 1 = '{a}' }}"
        );
        recipe(Path::new(""), &keys)
    });
    assert_eq!(joined, apart);
}

#[test]
fn a_sketch_with_a_pale_blue_sea_or_only_a_line_gets_a_note() {
    let folder = tempdir().unwrap();
    let notes = |hole: [u32; 4], ink: [u8; 3], paper: [u8; 3]| {
        paint(&folder.path().join("a.png"), |cell| {
            if is_in(cell, [40, 30, 150, 100]) && !is_in(cell, hole) {
                ink
            } else {
                paper
            }
        });
        grow(&recipe(folder.path(), "land.outline = 'a.png'"))
            .notes
            .concat()
    };
    assert!(notes([0; 4], [40, 130, 50], [170, 210, 240]).contains("its blue is light"));
    assert!(notes([42, 32, 148, 98], [30; 3], [250; 3]).contains("only the coast's line"));
    assert!(!notes([0; 4], [250; 3], [20, 40, 120]).contains("land.outline"));
}

#[test]
fn an_edited_product_stops_the_next_run_before_it_changes_anything() {
    let folder = tempdir().unwrap();
    let (world, recipe) = (folder.path(), crate::islet());
    build(&recipe, world, &[]);
    for name in ["locations.json", "unity/heightmap.json"] {
        let edited = fs::read_to_string(world.join(name)).unwrap() + " ";
        fs::write(world.join(name), &edited).unwrap();
        let error = write_world(&recipe, world, &run()).unwrap_err().to_string();
        assert!(error.contains(name) && error.contains("edited"), "{error}");
        assert!(
            fs::read_to_string(world.join(name)).unwrap() == edited
                && world.join("manifest.json").exists()
        );
        let mut replacing = run();
        replacing.replaces_edits = true;
        assert!(write_world(&recipe, world, &replacing).unwrap().ok);
    }
}

#[test]
fn ice_is_empty_and_people_gather_on_fertile_land() {
    let settle = |keys: &str| {
        let recipe = recipe(Path::new(""), keys);
        let mut locations = grow(&recipe)
            .settle(&recipe, &run())
            .unwrap()
            .politics
            .locations;
        locations.retain(|location| !location.is_sea);
        locations
    };
    let frozen = settle("climate.warmth_c = -30");
    assert!(
        frozen
            .iter()
            .all(|location| location.biome == Biome::Glacier && location.population == 0)
    );
    let [cold, mild] = ["-30", "0"].map(|warmth| {
        settle(&format!(
            "land.layout = 'continent'\nclimate.warmth_c = {warmth}"
        ))
    });
    assert!(4 * cold.len() < mild.len());

    let mut mixed = settle("climate.latitudes = [35, 80]");
    mixed.sort_by(|a, b| a.fertility.total_cmp(&b.fertility));
    let density = |at: usize| mixed[at].population as f64 / f64::from(mixed[at].cells);
    assert!(density(0) == 0.0 && density(mixed.len() - 1) > 2.0 * density(mixed.len() / 2));
}

#[test]
fn styles_follow_the_climate_and_differ_between_seeds() {
    let styles = |keys: &str| {
        let mut recipe = recipe(Path::new(""), &format!("realms.count = 6\n{keys}"));
        recipe.land.cells = [64, 48];
        BTreeSet::from_iter(
            grow(&recipe)
                .settle(&recipe, &run())
                .unwrap()
                .names
                .cultures,
        )
    };
    let set = |names: &[&str]| BTreeSet::from_iter(names.iter().map(|&name| name.to_owned()));
    assert!(styles("climate.latitudes = [70, 80]").is_subset(&set(&["fjord", "taiga", "floe"])));
    assert!(
        styles("climate.latitudes = [0, 5]\nheight.peak_m = 500")
            .is_subset(&set(&["savanna", "lagoon", "monsoon"]))
    );
    let temperate = BTreeSet::from_iter((0..8).map(|seed| styles(&format!("seed = {seed}"))));
    assert!(temperate.len() >= 6, "{temperate:?}");
}

#[test]
fn a_culture_is_learnt_from_its_examples() {
    let examples = [
        "Ёлкино",
        "Дубрава",
        "Малиновка",
        "Берёзово",
        "Калина",
        "Ольховка",
        "Липово",
    ];
    let keys = format!(
        "realms.locations = 400\nnames.styles = ['wood']\nnames.cultures = [{{ name = 'wood', examples = {examples:?} }}]"
    );
    let recipe = recipe(Path::new(""), &keys);
    let names = grow(&recipe).settle(&recipe, &run()).unwrap().names;
    let letters = examples.concat().to_lowercase();
    assert!(names.cultures.iter().all(|culture| culture == "wood"));
    for name in &names.locations[..400] {
        assert!(
            name.to_lowercase()
                .chars()
                .all(|letter| letters.contains(letter))
                && !examples.contains(&name.as_str()),
            "{name}"
        );
    }
}

#[test]
fn a_map_of_nearly_all_land_has_a_real_coast_and_one_of_any_size_has_a_place() {
    let folder = tempdir().unwrap();
    for seed in 0..3 {
        build(
            &recipe(
                folder.path(),
                &format!("seed = {seed}\nland.sea_share = 0.05"),
            ),
            folder.path(),
            &["coast"],
        );
    }
    let mut wide = crate::islet();
    for columns in [1024, 4000] {
        (wide.land.cells, wide.land.cell_m) = ([columns, 32], 20_000.0);
        let place = grow(&wide).place;
        assert!(place.origin[0] >= -180.0 && place.degrees_at([columns.into(), 0.0])[0] <= 180.0);
    }
}

#[test]
fn the_streams_of_strips_and_small_islands_join_into_rivers() {
    let folder = tempdir().unwrap();
    paint(&folder.path().join("blots.png"), |pixel| {
        let at = [0, 1].map(|axis| 3.0 * f64::from(pixel[axis]) / f64::from(SIZE[axis]));
        [255 * u8::from(fbm2(Seed::new(1), at, 2) > 0.0); 3]
    });
    for land in [
        "cells = [32, 4000], outline = 'blots.png'",
        "cells = [32, 1300], wrap = true, cell_m = 50, layout = 'inland'",
        "cells = [1400, 32], layout = 'continent', sea_share = 0.3",
        "cells = [40, 900], layout = 'inland', cell_m = 30",
        "cells = [700, 100], layout = 'archipelago', sea_share = 0.68",
    ] {
        let text = format!("land = {{ {land} }}\nmap.scale = 1");
        let narrow = Recipe::parse(&text, &folder.path().join("a.toml"), Some(Preset::Island));
        build(
            &narrow.unwrap(),
            &folder.path().join("world"),
            &["river-network"],
        );
    }
}

#[test]
fn a_long_painted_river_ends_on_a_ragged_shore_that_was_drawn_straight() {
    let folder = tempdir().unwrap();
    let ink = |is_light: bool| [255 * u8::from(is_light); 3];
    paint(&folder.path().join("land.png"), |[x, _]| ink(x < 180));
    paint(&folder.path().join("river.png"), |[x, y]| {
        ink(x > 4 && x < 181 && y.abs_diff(64) < 3)
    });
    let text = "map.scale = 1\n[land]\ncells = [1500, 48]\ncell_m = 200\noutline = 'land.png'\nrivers = 'river.png'";
    let strip = Recipe::parse(text, &folder.path().join("a.toml"), Some(Preset::Island)).unwrap();
    build(
        &strip,
        &folder.path().join("world"),
        &["river-network", "sketch"],
    );

    let sea = grow(&strip).relief.sea().clone();
    let shore = Vec::from_iter((0..48).map(|y| (0..1500).find(|&x| sea[[x, y]])));
    let commonest = shore
        .iter()
        .map(|x| shore.iter().filter(|&other| other == x).count());
    assert!(commonest.max() < Some(24), "{shore:?}");
}

#[test]
fn on_small_cells_no_wall_rings_a_drawn_lake_or_the_map() {
    const HILL: [u32; 4] = [105, 52, 130, 72];
    let folder = tempdir().unwrap();
    sketch(folder.path());
    paint(&folder.path().join("hill.png"), |cell| {
        [255 * u8::from(is_in(cell, HILL)); 3]
    });
    for land in ["outline = 'sketch.png'", "layout = 'inland'"] {
        let keys = format!("land.cell_m = 0.5\nland.uplift = 'hill.png'\nland.{land}");
        let world = grow(&recipe(folder.path(), &keys));
        let heights = world.relief.heights().iter();
        let (summit, _) = heights.max_by(|a, b| a.1.total_cmp(b.1)).unwrap();
        assert!(is_in(summit, HILL), "{land}: {summit:?}");
    }
}

#[test]
fn a_surveyed_valley_above_a_narrow_gorge_is_dry_and_a_crater_holds_a_lake() {
    use seastack_world::terrain::*;
    let lakes = |heights: Grid2<f32>| {
        let relief = Relief::from_heights(heights, Spacing::square(900.0).unwrap()).unwrap();
        let climate = model_climate(Seed::new(1), &relief, &ClimateSettings::default()).unwrap();
        let mut settings = WaterSettings::default();
        settings.is_surveyed = true;
        find_water(&relief, &climate, &settings)
            .unwrap()
            .lakes
            .len()
    };
    let sill = |y: u32| if y == 70 { 60.0 } else { 0.0 };
    assert_eq!(
        lakes(Grid2::from_fn([61, 100], |[x, y]| 2000.0
            + 12.0 * x.abs_diff(30) as f32
            - 4.0 * y as f32
            + sill(y))),
        0
    );
    let crater = |[x, y]: [u32; 2]| {
        2000.0
            - 40.0 * (((x.abs_diff(30).pow(2) + y.abs_diff(30).pow(2)) as f32).sqrt() - 9.0).abs()
    };
    assert_eq!(lakes(Grid2::from_fn([61, 61], crater)), 1);
}

/// Names hang on these ids. They never change.
#[test]
fn the_released_presets_keep_their_heights_and_regions() {
    for (preset, pinned) in [
        (Preset::Island, "14baa3ca c165021f 71063ca5 ab262b58"),
        (Preset::Province, "f02679dd f01eddc4 e71eab9f 973b237d"),
    ] {
        let (folder, mut recipe) = (tempdir().unwrap(), Recipe::new(preset));
        recipe.map.scale = Some(1);
        build(&recipe, folder.path(), &[]);
        let hashes = hashes(folder.path());
        let found = ["height.tif", "locations.tif", "provinces.tif", "realms.tif"]
            .map(|name| &hashes[name][..8]);
        assert_eq!(found.join(" "), pinned);
    }
}

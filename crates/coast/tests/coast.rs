//! Small drafts: what they hold, what they take from a user's files, and what is refused.

use std::fmt::Write;
use std::path::Path;

use seastack_coast::{Climate, Coast, CoastError, Image, Recipe, Rock, Run};
use seastack_mesh::Up;
use serde_json::Value;

fn draft(recipe: &Recipe) -> Result<Coast, CoastError> {
    let mut run = Run::default();
    (run.draft, run.texture_size) = (true, Some(64));
    Coast::build(recipe, &run)
}

fn read(folder: &Path, keys: &str) -> Result<Recipe, CoastError> {
    let path = folder.join("coast.toml");
    std::fs::write(&path, format!("size = 128\n{keys}")).unwrap();
    Recipe::read(&path, 3)
}

fn file<'a>(coast: &'a Coast, name: &str) -> &'a [u8] {
    &coast.files().iter().find(|it| it.0 == name).unwrap().1
}

fn heights(coast: &Coast) -> seastack_grid::Grid2<f32> {
    seastack_heightmap::raster_from_geotiff(file(coast, "height.tif"))
        .unwrap()
        .0
}

#[test]
fn a_coast_is_pinned_file_by_file_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let recipe = read(folder.path(), "rock = 'chalk'\nclimate = 'dry'\nstacks = 2").unwrap();
    let [alone, shared] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap().install(|| draft(&recipe).unwrap())
    });
    assert!(alone.files() == shared.files());
    assert!(alone.report().ok, "{}", alone.report());

    let mut table = String::new();
    for (name, bytes) in alone.files() {
        let bits = blake3::hash(bytes).to_hex();
        writeln!(table, "{name:20} {:5} KB  {bits:.8}", bytes.len() / 1000).unwrap();
    }
    let level = seastack_import::graph_from_bytes(file(&alone, "coast.glb")).unwrap();
    for node in level
        .nodes()
        .iter()
        .filter(|it| it.name.starts_with(char::is_uppercase))
    {
        let at = Up::Y.turn(Up::Z, node.world().translation);
        writeln!(table, "{:20} {at:.1}", node.name).unwrap();
    }
    insta::assert_snapshot!(table);
}

#[test]
fn a_high_cliff_at_the_side_of_the_square_is_closed() {
    let recipe = Recipe::new(1100).with_size(256).with_rock(Rock::Chalk);
    let recipe = recipe.with_cliff_m(64.0).with_climate(Climate::Northern);
    let coast = draft(&recipe.with_arches(2).with_stacks(5).with_caves(2)).unwrap();
    assert!(coast.report().ok, "{}", coast.report());
}

#[test]
fn an_outline_says_where_the_land_is() {
    let folder = tempfile::tempdir().unwrap();
    // Land in the east of a picture that is not square, and nothing but a beach.
    let paint = |[x, _]: [u32; 2]| if x > 45 { [250; 4] } else { [250, 250, 250, 0] };
    let picture = Image::from_fn([80, 50], paint);
    seastack_export::write_image(&picture, &folder.path().join("shore.png")).unwrap();
    let keys = "outline = 'shore.png'\nclimate = 'dry'\narches = 0\nstacks = 0\ncaves = 0";
    let coast = draft(&read(folder.path(), keys).unwrap()).unwrap();

    assert!(coast.report().ok, "{}", coast.report());
    assert!(coast.report().notes[0].contains("80 by 50 pixels"));
    let heights = heights(&coast);
    assert!((0..129).all(|row| heights[[20, row]] < 0.0 && heights[[120, row]] > 0.0));

    let out = folder.path().join("out");
    coast.write(&out).unwrap();
    let scenario = std::fs::read_to_string(out.join("coast.scenario.json")).unwrap();
    assert!(
        scenario.contains("Beach") && !scenario.contains("Cave"),
        "{scenario}"
    );
}

#[test]
fn a_place_on_a_world_faces_its_sea() {
    let world =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../world/tests/world/fixtures/realms-v1");
    let rivers: Value =
        serde_json::from_slice(&std::fs::read(world.join("rivers.geojson")).unwrap()).unwrap();
    let courses = rivers["features"].as_array().unwrap().iter();
    let ends = courses.map(|it| {
        it["geometry"]["coordinates"]
            .as_array()
            .unwrap()
            .last()
            .unwrap()
    });
    let mouth = ends
        .min_by(|a, b| a[2].as_f64().unwrap().total_cmp(&b[2].as_f64().unwrap()))
        .unwrap();

    let folder = tempfile::tempdir().unwrap();
    let keys = format!("world = {world:?}\nat = [{}, {}]", mouth[0], mouth[1]);
    let coast = draft(&read(folder.path(), &keys).unwrap()).unwrap();
    assert!(coast.report().ok, "{}", coast.report());

    let at = [0, 1].map(|axis| coast.report().facts["at"][axis].as_f64().unwrap());
    let given = seastack_ground::WorldSquare::read(&world, at, 128.0).unwrap();
    let [ours, theirs] =
        [heights(&coast), given.heights].map(|it| seastack_terrain::ground::resize(&it, [8; 2]));
    let alike = ours
        .cells()
        .iter()
        .zip(theirs.cells())
        .filter(|it| (*it.0 > 0.0) == (*it.1 > 0.0));
    assert!(alike.count() >= 48, "{ours:?} {theirs:?}");
}

#[test]
fn what_cannot_be_built_is_refused_with_its_fix() {
    let folder = tempfile::tempdir().unwrap();
    seastack_export::write_image(
        &Image::filled([8; 2], [255; 4]),
        &folder.path().join("white.png"),
    )
    .unwrap();
    for (keys, wanted) in [
        ("cliff_m = 50", "use at most 32, or a size of 200"),
        ("cliff_m = 5", "cliff_m"),
        ("climate = 'temprate'", "temperate"),
        ("rock = 'marble'", "granite"),
        ("view = 'cave'\ncaves = 0", "there is none"),
        ("at = [1, 2]", "needs world"),
        ("world = 'w'", "needs at"),
        (
            "world = 'w'\nat = [1, 2]\noutline = 'white.png'",
            "leave one out",
        ),
        ("world = 'w'\nat = [1, 2]", "no finished world"),
        ("outline = 'white.png'", "100% of the outline is land"),
        ("outline = 'lost.png'", "lost.png"),
        ("arches = 24", "no room for 24 arches"),
    ] {
        let built = read(folder.path(), keys).and_then(|recipe| draft(&recipe));
        let message = built
            .err()
            .unwrap_or_else(|| panic!("{keys} was built"))
            .to_string();
        assert!(message.contains(wanted), "{keys}: {message}");
    }
}

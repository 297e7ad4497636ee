use std::fs;
use std::path::Path;

use seastack_world::{Image, Preset, Recipe, Run, World};
use tempfile::tempdir;

use crate::{hashes, write};

#[test]
fn a_wrong_recipe_is_refused_with_its_line_and_the_fix() {
    let refusals = [
        "[names]\nstyles = [\"fiord\"]",
        "version = 2\nrealms = 4",
        "version = 1\npreset = \"isle\"",
        "version = 1\n[land]\nsea_shar = 0.5",
        "version = 1\n\n[land]\nsea_share = 55",
        "version = 1\n[land]\nsea_share = 0,5",
        "version = 1\nland.cells = [100000, 100000]",
        "version = 1\nland.cells = [256, 192, 1]",
        "version = 1\nland.ranges = -1",
        "version = 1\nland.cell_m = 20000\nplace.centre = [100, 0]",
        "version = 1\nland.layout = 'islands'",
        "version = 1\nland.layout = 'inland'\nland.outline = 'a.png'",
        "version = 1\nheight.climate.rain = 2",
        "version = 1\n[[pins]]\nname = 'York'",
        "version = 1\n[[pins]]\nname = 'York'\nat = [2048, 0]",
        "version = 1\npins = [{ name = 'York', at = [1, 1] }, { name = 'YORK', at = [2, 2] }]",
        "version = 1\npins = [{ name = 'York', at = [1, 1], culture = 'elvish' }]",
        "version = 1\n[[names.cultures]]\nname = 'elvish'\nexamples = ['Ael', 'Bel']",
        "version = 1\n[height]\npeak_m = nan",
        "version = 1\n[climate]\nlatitudes = [60, 40]",
        "version = 1\n[climate]\nrain = \"lots\"",
        "version = 1\n[map]\nscale = 9",
    ]
    .map(|text| {
        Recipe::parse(text, Path::new("a.toml"), None)
            .unwrap_err()
            .to_string()
    });
    insta::assert_snapshot!(refusals.join("\n"));
}

#[test]
fn a_file_sets_keys_over_its_preset_however_it_was_saved() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.toml");
    let text = "version = 1\npreset = \"realm\"\nseed = 18446744073709551615\n[land]\noutline = \"a.png\"\n";
    let mut expected = Recipe::new(Preset::Realm);
    expected.seed = u64::MAX;
    expected.land.outline = Some(folder.path().join("a.png"));

    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), windows.as_bytes(), &utf16] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(Recipe::read(&path, None).unwrap(), expected);
    }
    assert_eq!(
        Recipe::read(&path, Some(Preset::Island))
            .unwrap()
            .land
            .cells,
        [256, 192]
    );
}

#[test]
fn each_key_changes_its_own_stage_and_no_earlier_one() {
    let folder = tempdir().unwrap();
    let world_with = |key: &str| {
        let size = if key.starts_with("land.cells") {
            ""
        } else {
            "land.cells = [64, 48]"
        };
        let text = format!("version = 1\npreset = \"island\"\n{size}\n{key}");
        write(
            &Recipe::parse(&text, Path::new("a.toml"), None).unwrap(),
            folder.path(),
        );
        hashes(folder.path())
    };
    let plain = world_with("");
    for (key, changes, keeps) in [
        ("seed = 1", "height.tif", ""),
        ("land.cells = [48, 64]", "height.tif", ""),
        ("land.cell_m = 500", "slope.tif", ""),
        ("land.sea_share = 0.3", "land.geojson", ""),
        ("land.ranges = 0", "ridges.geojson", ""),
        ("height.peak_m = 900", "height.tif", ""),
        ("height.sea_depth_m = 90", "height.tif", "land.geojson"),
        ("height.lakes = 0", "lakes.tif", "land.geojson"),
        (
            "climate.latitudes = [0, 5]",
            "temperature.tif",
            "height.tif",
        ),
        ("climate.warmth_c = -9", "biomes.tif", "rain.tif"),
        ("climate.rain = 3", "rivers.geojson", "temperature.tif"),
        ("water.river_cells = 10", "rivers.geojson", "rain.tif"),
        ("place.centre = [10, 50]", "land.geojson", "map.png"),
        ("map.scale = 2", "map.png", "biomes.tif"),
    ] {
        let changed = world_with(key);
        assert_ne!(changed[changes], plain[changes], "{key}");
        if !keeps.is_empty() {
            assert_eq!(changed[keeps], plain[keeps], "{key}");
        }
    }
}

#[test]
fn the_share_of_sea_and_the_heights_are_the_ones_asked_for() {
    let mut recipe = crate::island(9);
    for share in [0.05, 0.4, 0.95] {
        recipe.land.sea_share = share;
        let relief = World::grow(&recipe, &Run::default()).unwrap().relief;
        let sea = relief
            .sea()
            .cells()
            .iter()
            .filter(|&&is_sea| is_sea)
            .count();
        assert!(
            (sea as f64 / (256.0 * 192.0) - share).abs() < 0.03,
            "{sea} cells for {share}"
        );
        let heights = || relief.heights().cells().iter().copied();
        assert_eq!(heights().fold(0.0, f32::min), -1200.0);
        assert!((heights().fold(0.0, f32::max) - 2200.0).abs() < 1.0);
    }
}

#[test]
fn a_painted_outline_steers_the_land() {
    let folder = tempdir().unwrap();
    let is_painted =
        |[x, y]: [u32; 2]| (6..58).contains(&x) && (5..43).contains(&y) && (x < 26 || y > 26);
    let outline = Image::from_fn([64, 48], |at| {
        if is_painted(at) {
            [255; 4]
        } else {
            [0, 0, 0, 255]
        }
    });
    let mut recipe = crate::island(4);
    let path = recipe
        .land
        .outline
        .insert(folder.path().join("outline.png"));
    seastack_export::write_image(&outline, path).unwrap();

    let relief = World::grow(&recipe, &Run::default()).unwrap().relief;
    let agrees = Image::from_fn([256, 192], |cell| {
        [u8::from(relief.sea()[cell] != is_painted(cell.map(|at| at / 4))); 4]
    });
    let agreeing = agrees.cells().iter().filter(|pixel| pixel[0] == 1).count();
    assert!(agreeing > 256 * 192 * 88 / 100, "{agreeing}");
}

//! Each check that no falsifier is aimed at fails on a world with one thing wrong in its files.

mod design;
mod realms;
mod sample;
mod terrain;
mod tiles;

use std::sync::LazyLock;

use seastack_world::{Part, Preset, Recipe};

use sample::Sample;

/// The terrain alone, with lakes, and with enough land to measure its rivers.
static ISLAND: LazyLock<Sample> =
    LazyLock::new(|| Sample::of(Recipe::new(Preset::Island), Part::Terrain));

/// A whole world, just wide enough to have tiles side by side.
static ISLET: LazyLock<Sample> = LazyLock::new(|| {
    let mut recipe = Recipe::new(Preset::Island);
    (recipe.seed, recipe.land.cells) = (3, [66, 48]);
    Sample::of(recipe, Part::Tiles)
});

/// Asserts that the check named `what` fails once `damage` is done to a copy of `clean`, on which
/// [`Sample::of`] has seen every check hold.
#[track_caller]
fn fails_check(what: &str, clean: &Sample, damage: impl FnOnce(&mut Sample)) {
    let mut world = clean.clone();
    damage(&mut world);
    let report = world.audit();
    let mut checks = report.failures().flat_map(|gate| &gate.checks);
    let has_failed =
        checks.any(|check| check.what == what && !check.ok && check.measured.is_some());
    assert!(has_failed, "{what}:\n{report}");
}

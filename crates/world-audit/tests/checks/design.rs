use std::sync::LazyLock;

use seastack_export::{ImageFormat, image_bytes, write_image};
use seastack_import::image_from_bytes;
use seastack_world::{Image, Part, Recipe};

use crate::fails_check;
use crate::sample::Sample;

/// Two lands that lie across the seam, with a range, a river, a painted realm and a pin.
static DESIGNED: LazyLock<Sample> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let paint = |name: &str, is_painted: fn([u32; 2]) -> bool, colour: [u8; 4]| {
        let picture = Image::from_fn(
            [96, 72],
            |cell| if is_painted(cell) { colour } else { BLACK },
        );
        write_image(&picture, &folder.path().join(name)).unwrap();
    };
    paint(
        "land.png",
        |[_, y]| (6..34).contains(&y) || (44..66).contains(&y),
        WHITE,
    );
    paint(
        "hills.png",
        |[x, y]| (10..40).contains(&x) && (14..26).contains(&y),
        WHITE,
    );
    paint("river.png", |[x, y]| x == 70 && y < 25, WHITE);
    paint(
        "realms.png",
        |[x, y]| (20..60).contains(&x) && y > 40,
        [200, 0, 0, 255],
    );
    let text = "preset = 'island'
        land = { cells = [96, 72], wrap = true, outline = 'land.png', uplift = 'hills.png', rivers = 'river.png' }
        painted.realms = 'realms.png'
        pins = [{ name = 'York', at = [60, 20], realm = 'Avalon' }]";
    Sample::of(
        Recipe::parse(text, &folder.path().join("a.toml"), None).unwrap(),
        Part::Realms,
    )
});

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

/// Gives the pixels of a picture that `is_in` names one colour.
fn repaint(world: &mut Sample, name: &str, colour: [u8; 4], is_in: impl Fn([u32; 2]) -> bool) {
    let name = format!("painted/{name}.png");
    let old = image_from_bytes(&world.files[&name]).unwrap();
    let new = Image::from_fn(
        old.size(),
        |cell| if is_in(cell) { colour } else { old[cell] },
    );
    world
        .files
        .insert(name, image_bytes(&new, ImageFormat::Png).unwrap());
}

#[test]
fn the_checks_of_sketch_fail() {
    fails_check(
        "drawn lands and waters that are cut in two",
        &DESIGNED,
        |world| {
            repaint(world, "outline", WHITE, |[x, y]| {
                x < 4 && (30..50).contains(&y)
            })
        },
    );
    fails_check(
        "drawn lands and waters that are joined to another",
        &DESIGNED,
        |world| repaint(world, "outline", BLACK, |[x, _]| x % 48 == 9),
    );
    fails_check("cells by which the coast has moved", &DESIGNED, |world| {
        repaint(world, "outline", BLACK, |[x, y]| x < 40 && y < 25)
    });
    fails_check("cells from a painted river to water", &DESIGNED, |world| {
        world.raster("water.tif", |kinds| {
            kinds
                .cells_mut()
                .iter_mut()
                .filter(|kind| **kind > 1.0)
                .for_each(|kind| *kind = 0.0)
        });
    });
    fails_check(
        "slope of painted mountains over that of other land",
        &DESIGNED,
        |world| {
            repaint(world, "uplift", BLACK, |_| true);
            repaint(world, "uplift", WHITE, |[_, y]| y > 40);
        },
    );
}

#[test]
fn the_checks_of_wrap_fail() {
    let halves = |world: &mut Sample, name: &str, step: f32| {
        world.raster(name, |cells| {
            cells
                .cells_mut()
                .chunks_mut(48)
                .step_by(2)
                .flatten()
                .for_each(|value| *value += step)
        });
    };
    fails_check(
        "step in rain at the seam, over those beside it",
        &DESIGNED,
        |world| halves(world, "rain.tif", 500.0),
    );
    fails_check(
        "share of the seam that is a border, beyond the usual",
        &DESIGNED,
        |world| {
            world.raster("locations.tif", |ids| ids.cells_mut().fill(1.0));
            halves(world, "locations.tif", 1.0);
        },
    );
}

#[test]
fn the_checks_of_pins_and_people_fail() {
    fails_check(
        "pins that lack their rank, realm or province",
        &DESIGNED,
        |world| {
            world.json("manifest.json", |manifest| {
                manifest["recipe"]["pins"][0]["realm"] = "Lyonesse".into()
            });
        },
    );
    fails_check(
        "painted cells outside the region of their colour",
        &DESIGNED,
        |world| repaint(world, "realms", [200, 0, 0, 255], |cell| cell == [60, 20]),
    );
    fails_check(
        "regions with no fertility, or with the wrong population",
        &DESIGNED,
        |world| {
            world.json("locations.json", |table| {
                table["realms"][0]["population"] = 1.into()
            });
        },
    );
}

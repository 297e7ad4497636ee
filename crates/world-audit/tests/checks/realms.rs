use seastack_export::{Image, ImageFormat, image_bytes};
use seastack_world_format::file::*;
use serde_json::json;

use crate::sample::{Sample, add, list};
use crate::{ISLET, fails_check};

fn make_routes(kind: &'static str) -> impl Fn(&mut Sample) {
    move |world| world.features(ROUTES, |route| route["properties"]["kind"] = kind.into())
}

#[test]
fn ownership() {
    fails_check(
        "further pieces of a region on one island or sea",
        &ISLET,
        |world| {
            // Every other row of the first location goes to the second.
            world.raster(LOCATIONS.ids, |ids| {
                let width = ids.size()[0] as usize;
                let cells = ids.cells_mut().chunks_mut(width).step_by(2).flatten();
                cells.filter(|id| **id == 1.0).for_each(|id| *id = 2.0);
            });
        },
    );
    fails_check(
        "pixels that lack their location's colour",
        &ISLET,
        |world| {
            let mut picture: Image =
                seastack_import::image_from_bytes(&world.files[LOCATION_COLOURS]).unwrap();
            picture[[9, 9]][0] ^= 1;
            let bytes = image_bytes(&picture, ImageFormat::Png).unwrap();
            world.files.insert(LOCATION_COLOURS.into(), bytes);
        },
    );
    fails_check("rows with a wrong id, colour or seat", &ISLET, |world| {
        world.json(REGIONS, |table| {
            table["locations"][0]["seat"] = table["locations"][1]["seat"].clone()
        });
    });
}

#[test]
fn neighbours() {
    fails_check(
        "pairs on which a list and the raster differ",
        &ISLET,
        |world| {
            world.json(CONNECTIONS, |network| {
                drop(list(&mut network["connections"]).pop())
            });
        },
    );
    fails_check("entries without their region's name", &ISLET, |world| {
        world.json(NEIGHBOURS, |graph| {
            graph["locations"][0]["neighbours"][0]["name"] = "Elsewhere".into()
        });
    });
}

#[test]
fn names() {
    fails_check("things with no name", &ISLET, |world| {
        world.json(NAMES, |names| drop(list(&mut names["rivers"]).pop()));
    });
    fails_check("polygons that the table names otherwise", &ISLET, |world| {
        world.features(REALMS.shapes, |shape| {
            shape["properties"]["name"] = "Elsewhere".into()
        });
    });
}

#[test]
fn routes() {
    fails_check(
        "steps of stairs that a road could go round",
        &ISLET,
        make_routes("stair"),
    );
    fails_check(
        "places where a sea lane or ferry runs over land",
        &ISLET,
        make_routes("sea-lane"),
    );
    fails_check(
        "lines that leave the map, skip cells or are of no known kind",
        &ISLET,
        make_routes("canal"),
    );
}

#[test]
fn features() {
    fails_check(
        "features outside their own footprint or location",
        &ISLET,
        |world| {
            world.json(FEATURES, |layer| {
                add(&mut layer["features"][0]["properties"]["at"][0], 0.2)
            });
        },
    );
}

#[test]
fn labels() {
    fails_check("regions and lakes with no label", &ISLET, |world| {
        world.json(LABELS, |layer| {
            list(&mut layer["features"]).retain(|label| label["properties"]["kind"] != "realm")
        });
    });
    fails_check(
        "labels with the wrong text, bands or size",
        &ISLET,
        |world| {
            world.json(LABELS, |layer| {
                layer["features"][0]["properties"]["text"] = "Elsewhere".into()
            });
        },
    );
    fails_check("routes with no bands", &ISLET, |world| {
        world.json(ROUTES, |layer| {
            layer["features"][0]["properties"]["bands"] = json!([5, 2])
        });
    });
}

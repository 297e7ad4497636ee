//! What looks like a fault, and is meant: rooms, skies, outlines and colliders.

use seastack_audit::Mesh;
use seastack_audit::names::ColliderName;

use crate::shapes::*;
use crate::{found, game, judge};

const WHITE: [f32; 3] = [1.0; 3];
const BLACK: [f32; 3] = [0.0; 3];

fn inward(low: f64, high: [f64; 3]) -> Mesh {
    flipped(block([low; 3], high))
}

#[test]
fn rooms_and_skies_may_face_inward_and_props_may_not() {
    let room = || inward(0.0, [5.0, 5.0, 3.0]);
    for (name, mesh, expected) in [
        ("Room", room(), ""),
        ("SM_SkyBox", inward(-1.0, [1.0; 3]), ""),
        ("Cube", room(), "winding"),
        ("Cube", inward(-25.0, [25.0; 3]), "winding"),
        ("Cube", inward(0.0, [4.0; 3]), "winding!"),
        ("mushroom", flipped(cube()), "winding!"),
        ("skyscraper", inward(0.0, [20.0, 20.0, 90.0]), "winding!"),
    ] {
        let model = coloured([(name, mesh, WHITE)]);
        assert!(!judge("type = 'winding'", model.clone()).ok);
        assert_eq!(found(&game(model)), expected, "{name}");
    }
    let furnished = parts([room(), block([1.0, 1.0, 0.0], [2.0, 2.0, 1.0])]);
    assert_eq!(found(&game(furnished)), "");
}

#[test]
fn an_outline_lies_close_round_a_body_of_another_material() {
    for (width, colour, expected) in [
        (0.02, BLACK, ""),
        (0.02, WHITE, "winding!"),
        (0.5, BLACK, "winding!"),
    ] {
        let hull = inward(-width, [1.0 + width; 3]);
        let model = coloured([("body", cube(), WHITE), ("hull", hull, colour)]);
        assert_eq!(found(&game(model)), expected, "{width}");
    }
}

#[test]
fn a_name_that_hints_at_a_collider_counts_where_its_owner_lies() {
    let finding = |name, mesh| {
        let model = coloured([("Crate", cube(), WHITE), (name, mesh, BLACK)]);
        found(&game(model))
    };
    for name in [
        "Crate_Collider",
        "Crate_collision.001",
        "CrateCollisionMesh",
        "Crate_col",
        "COL_Crate",
        "Collider",
    ] {
        assert_eq!(finding(name, cube()), "", "{name}");
        assert!(ColliderName::parse(name).is_none(), "a bake keeps {name}");
    }
    for name in ["Crate-col", "Hadron_Collider", "Crate_colour"] {
        assert_eq!(finding(name, cube()), "z-fight!", "{name}");
    }
    let column = block([0.4, 0.4, 0.5], [0.6, 0.6, 1.0]);
    assert_eq!(finding("Crate_col", column), "z-fight!");
}

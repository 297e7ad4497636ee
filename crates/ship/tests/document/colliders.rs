//! A file's own colliders, and those that are fitted.

use seastack_document::Document;
use seastack_import::ReadOptions;
use seastack_ship::bake::Collider;
use seastack_ship::glam::DVec3;
use seastack_ship::mesh::{Bounds, Mesh};
use seastack_ship::{Collision, Engine, merged};
use serde_json::json;

use crate::samples::{self, primitive};
use crate::{atlas_of, file, levels, names, read, ship, shipped, shipper};

/// A ring with two colliders and a socket.
fn door() -> Document {
    let mut document = samples::of(primitive(&samples::ring()));
    let bounds = Bounds::of([DVec3::new(-1.3, -1.3, -0.3), DVec3::new(1.3, 1.3, 0.3)]);
    let block = document.add_mesh(json!({}), vec![primitive(&Mesh::from(bounds))]);
    document.add_root(json!({ "name": "UCX_object_00", "mesh": block }));
    document.add_root(json!({ "name": "frame-colonly", "mesh": block, "translation": [0, 0, 2] }));
    document.add_root(json!({ "name": "SOCKET_handle", "translation": [1, 0, 0] }));
    document
}

#[test]
fn own_colliders_stay_what_they_are() {
    let source = door();
    let shipment = ship(
        &shipper().bundled_for(Engine::Godot),
        &source,
        &atlas_of(64),
    );
    assert!(shipment.report.ok, "{}", shipment.report);
    assert_eq!(shipment.report.facts["collider"]["source"], "own");
    for level in levels(&shipment) {
        assert_eq!(level.document.json["nodes"], source.json["nodes"]);
        assert_eq!(level.document.meshes[1], source.meshes[1]);
    }
    let for_godot = ["object_00-convcolonly", "frame-colonly"];
    assert_eq!(
        names(&file(&shipment, "prop.collider.glb").document),
        for_godot
    );
    let bundle = file(&shipment, "prop.godot.glb").document;
    assert_eq!(
        names(&bundle),
        [
            "object",
            "object_00-convcolonly",
            "frame-colonly",
            "SOCKET_handle"
        ]
    );
}

#[test]
fn a_collider_that_is_asked_for_replaces_them_in_the_bundle_and_fits_what_is_seen() {
    let mut options = atlas_of(0);
    options.refits_collider = true;
    let shipment = ship(&shipper().bundled_for(Engine::Unreal), &door(), &options);
    assert!(shipment.report.ok, "{}", shipment.report);
    let bundle = file(&shipment, "prop.unreal.glb");
    assert_eq!(
        names(&bundle.document),
        ["object", "SOCKET_handle", "UCX_object_00"]
    );
    assert!(bundle.model.bounds().max.z < 0.4);
}

#[test]
fn merging_keeps_them_out_of_what_is_seen() {
    let bytes = door().to_glb().unwrap();
    let flat = ReadOptions::new().read_bytes(&bytes).unwrap().model;
    let one = merged(&read(&bytes), flat).unwrap().document;
    assert_eq!(
        names(&one),
        ["model", "SOCKET_handle", "UCX_object_00", "frame-colonly"]
    );
    assert_eq!(one.meshes[0][0].triangles().len(), 1024);
}

#[test]
fn the_report_has_the_free_space_that_a_hull_fills() {
    let ring = samples::ring();
    let shipment = shipped(&samples::of(primitive(&ring)), &atlas_of(0));
    let hull = file(&shipment, "prop.collider.glb").model.parts[0]
        .mesh
        .volume();
    let free = shipment.report.facts["collider"]["free_volume"]
        .as_f64()
        .unwrap();
    assert!(
        (free / (hull - ring.volume()) - 1.0).abs() < 0.15,
        "{free} of {hull}"
    );
}

#[test]
fn a_collider_that_is_the_surface_itself_fills_nothing() {
    let source = samples::of(primitive(&samples::ring()));
    let exact = shipper().collider(Collision::new(Collider::Triangles {
        max_triangles: 2000,
    }));
    let fact = &ship(&exact, &source, &atlas_of(0)).report.facts["collider"];
    assert!(fact["free_share"].as_f64().unwrap() < 0.01, "{fact}");
}

#[test]
fn a_bundle_names_its_collider_after_the_largest_object_and_nests_no_levels() {
    let mut source = samples::of(primitive(&samples::ring()));
    let block = primitive(&Mesh::from(Bounds::of([
        DVec3::splat(2.0),
        DVec3::splat(9.0),
    ])));
    let block = source.add_mesh(json!({}), vec![block]);
    source.add_root(json!({ "name": "cart_LOD0", "mesh": block }));
    for (engine, added) in [
        (Engine::Unreal, &["UCX_cart_LOD0_00"][..]),
        (
            Engine::Unity,
            &[
                "prop_collider_00",
                "object_LOD0",
                "object_LOD1",
                "object_LOD2",
            ],
        ),
    ] {
        let shipment = ship(&shipper().bundled_for(engine), &source, &atlas_of(0));
        let bundle = read(&shipment.files[4].1);
        assert_eq!(names(&bundle.document)[2..], *added);
        assert_eq!(bundle.model.triangle_count(), shipment.triangles[4]);
    }
}

//! Nothing is lost.

use seastack_document::{Column, Component, Document};
use seastack_import::ReadOptions;
use seastack_ship::{DocumentOptions, Engine, Level, RuleFile, hygiene_of, matrix, merged};
use serde_json::json;

use crate::samples::{self, arm, chest};
use crate::{atlas_of, distance, file, levels, names, read, ship, shipped, shipper};

#[test]
fn every_level_keeps_all_that_is_not_a_triangle() {
    let mut source = chest();
    let numbers = Column::floats([[1.0, 2.0], [3.0, 4.0]]);
    let table = source.add_accessor(&numbers);
    source.json["nodes"][1]["extensions"] = json!({ "ACME_physics": { "table": table } });
    source.use_extension("ACME_physics");

    let shipment = shipped(&source, &DocumentOptions::default());
    assert_eq!(shipment.report.facts["dropped"], json!([]));
    for (level, triangles) in levels(&shipment).into_iter().zip([1024, 512, 225]) {
        let document = level.document;
        for key in [
            "nodes",
            "scenes",
            "animations",
            "cameras",
            "materials",
            "samplers",
        ] {
            assert_eq!(document.json[key], source.json[key], "{key}");
        }
        for key in ["meshes", "extensions", "extensionsUsed"] {
            assert_eq!(document.json[key], source.json[key], "{key}");
        }
        assert_eq!(document.json["asset"]["copyright"], "A studio");
        assert_eq!(document.image_bytes(0), source.image_bytes(0));
        let view = document.json["accessors"][table]["bufferView"]
            .as_u64()
            .unwrap();
        assert_eq!(&document.views[view as usize][8..], numbers.element(1));

        let [lid, wire] = &document.meshes[0][..] else {
            panic!()
        };
        assert_eq!(
            (wire, &lid.json),
            (&source.meshes[0][1], &source.meshes[0][0].json)
        );
        assert!(lid.triangles().len().abs_diff(triangles) < 8);
        assert!(
            lid.attributes
                .keys()
                .eq(source.meshes[0][0].attributes.keys())
        );
        let pairs = (lid.attributes["POSITION"].iter()).zip(lid.attributes["_X"].iter());
        assert!(pairs.into_iter().all(|([x], [own])| (x - own).abs() < 0.25));
        // The largest copy is mirrored, and still all three face outward.
        assert!(
            level
                .model
                .parts
                .iter()
                .all(|part| part.mesh.volume() > 0.1)
        );
    }
    assert_eq!(levels(&shipment)[0].document.meshes, source.meshes);
}

#[test]
fn a_level_bends_and_morphs_as_its_source_does() {
    let source = arm();
    let shipper = shipper().levels([Level::new(0.1)]).only_warning();
    let level = file(
        &ship(&shipper, &source, &DocumentOptions::default()),
        "prop.lod1.glb",
    );
    assert!(level.model.triangle_count() < 220);
    let half = std::f64::consts::FRAC_1_SQRT_2;
    for (node, key, value) in [
        (2, "rotation", json!([0, 0, half, half])),
        (0, "weights", json!([1])),
    ] {
        let posed = |mut document: Document| {
            document.json["nodes"][node][key] = value.clone();
            read(&document.to_glb().unwrap()).model
        };
        let [full, light] = [source.clone(), level.document.clone()].map(posed);
        assert!(distance(&full, &level.model) > 0.19, "{key} moves it");
        let error = distance(&full, &light);
        assert!(error < 0.025, "{key}: {error}");
    }
}

#[test]
fn whole_number_positions_keep_their_scale() {
    let mesh = samples::ring();
    let mut ring = samples::primitive(&mesh);
    let steps = mesh
        .positions
        .iter()
        .flat_map(|at| (*at * 1000.0).to_array());
    ring.attributes.insert(
        "POSITION".into(),
        Column::new(Component::I16, 3, false, steps),
    );
    let mut source = samples::of(ring);
    source.json["nodes"][0]["scale"] = json!([0.001, 0.001, 0.001]);
    source.use_extension("KHR_mesh_quantization");
    let [full, _, last] = levels(&shipped(&source, &atlas_of(0)));
    assert_eq!(full.document.meshes, source.meshes);
    assert!(distance(&full.model, &last.model) < 0.1);
}

#[test]
fn an_extension_that_numbers_vertices_is_dropped_by_name() {
    let mut source = samples::of(samples::primitive(&samples::ring()));
    let outline = source.add_accessor(&Column::indices(&[500, 501]));
    source.meshes[0][0].json["extensions"] =
        json!({ "CESIUM_primitive_outline": { "indices": outline } });
    source.use_extension("CESIUM_primitive_outline");
    let shipment = shipped(&source, &atlas_of(0));
    assert!(
        shipment.report.facts["dropped"][0]
            .to_string()
            .contains("CESIUM_primitive_outline")
    );
    assert_eq!(levels(&shipment)[2].document.meshes[0][0].json, json!({}));
}

#[test]
fn a_level_stops_at_its_distance_and_its_error_is_that_of_the_file() {
    let source = samples::of(samples::primitive(&samples::ring()));
    let shipper = shipper().levels([Level::new(0.05).within(0.02)]);
    let shipment = ship(&shipper, &source, &atlas_of(0));
    assert!(shipment.report.ok, "{}", shipment.report);
    assert!(shipment.report.notes[0].starts_with("prop.lod1.glb stops at"));

    let fact = &shipment.report.facts["levels"][1];
    let [full, light] = ["prop.glb", "prop.lod1.glb"].map(|name| file(&shipment, name).model);
    let error = distance(&full, &light);
    assert!(
        (0.01..=0.02).contains(&error) && fact["stopped"].is_string(),
        "{fact}"
    );
    assert!((fact["error"].as_f64().unwrap() / error - 1.0).abs() < 0.02);
    // One of 1,080 rows, in a view of 60°.
    let pixel = fact["pixel_distance"].as_f64().unwrap() * 2.0 / 3.0_f64.sqrt() / 1080.0;
    assert!((pixel / error - 1.0).abs() < 0.02);
}

#[test]
fn merging_gives_one_mesh_and_names_what_it_loses() {
    let bytes = chest().to_glb().unwrap();
    let flat = ReadOptions::new().read_bytes(&bytes).unwrap().model;
    let one = merged(&read(&bytes), flat.clone()).unwrap();
    assert_eq!(
        (one.document.meshes.len(), one.document.meshes[0].len()),
        (1, 1)
    );
    assert!(distance(&one.model, &flat) < 1e-5);
    assert_eq!(names(&one.document), ["model", "chest", "glow", "eye"]);
    let dropped = one.dropped.join("\n");
    for what in [
        "pivots (3)",
        "animations",
        "cameras",
        "lines",
        "extras",
        "_X",
        "lights",
        "transmission",
    ] {
        assert!(dropped.contains(what), "{what} is not in {dropped}");
    }
}

#[test]
fn unity_gets_each_level_as_a_child_that_is_skinned_and_animated() {
    let shipper = shipper().bundled_for(Engine::Unity).only_warning();
    let shipment = ship(&shipper, &arm(), &DocumentOptions::default());
    let bundle = file(&shipment, "prop.unity.glb");
    assert_eq!(bundle.model.triangle_count(), shipment.triangles[4]);
    let document = bundle.document;
    let children = document.children(0);
    for (index, &child) in children.iter().enumerate() {
        let node = &document.json["nodes"][child];
        assert_eq!(
            (&node["name"], &node["skin"]),
            (&json!(format!("prop_LOD{index}")), &json!(0))
        );
        assert_eq!(
            document.json["animations"][0]["channels"][index]["target"]["node"],
            child
        );
    }
    assert_eq!(children.len(), 3);
}

#[test]
fn each_falsifier_trips_its_gate_alone() {
    let source = samples::of(samples::primitive(&samples::ring()));
    let rules: RuleFile = hygiene_of(&read(&source.to_glb().unwrap()).model).key("defaults", false);
    let run = |flag: Option<&str>| {
        let shipper = shipper().rules(rules.clone()).falsifier(flag);
        Ok::<_, ()>(ship(&shipper, &source, &atlas_of(64)))
    };
    let matrix = matrix::<(), _>(&[], run).unwrap();
    assert!(
        matrix.problems().is_empty() && matrix.to_string().contains("rename-node"),
        "{matrix}"
    );
}

#[test]
fn a_copy_of_the_first_uv_set_holds_no_level_back() {
    let mut source = chest();
    let attributes = &mut source.meshes[0][0].attributes;
    attributes.insert("TEXCOORD_1".into(), attributes["TEXCOORD_0"].clone());
    let with_copy = levels(&shipped(&source, &atlas_of(0)));
    source.meshes[0][0].attributes.remove("TEXCOORD_1");
    let without = levels(&shipped(&source, &atlas_of(0)));
    let [copy, plain] = [with_copy, without].map(|all| all[2].document.meshes[0][0].clone());
    assert_eq!(
        copy.attributes["TEXCOORD_1"],
        plain.attributes["TEXCOORD_0"]
    );
}

//! Meshes that are stored once and placed many times.

use proptest::prelude::*;
use seastack_export::graph_glb_bytes;
use seastack_import::glam::{DAffine3, DQuat, DVec3};
use seastack_import::{Material, Model, Part, ReadOptions, SceneGraph, Up, graph_from_bytes};
use serde_json::json;

use crate::gltf::File;
use crate::layouts::config;
use crate::round_trip::tetrahedron;

fn through_glb(graph: &SceneGraph) -> SceneGraph {
    graph_from_bytes(&graph_glb_bytes(graph).unwrap()).unwrap()
}

#[test]
fn nodes_and_gpu_instances_share_their_mesh_there_and_back() {
    let mut file = File::new();
    let shifts = file.floats(&[0.0, 0.0, 0.0, 3.0, 0.0, 0.0], "VEC3", 2);
    let copies = json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": shifts } } });
    file.json["meshes"][0]["name"] = "pine".into();
    file.json["nodes"] = json!([
        { "name": "wood", "children": [1, 2], "translation": [5e6, 0, 0.125] },
        { "name": "old", "mesh": 0, "scale": [-2, 2, 2] },
        { "name": "young", "mesh": 0, "extensions": copies },
    ]);
    let graph = graph_from_bytes(file.text().as_bytes()).unwrap();
    assert_eq!(graph.flatten(), file.read());
    assert_eq!(graph.bounds().max, DVec3::new(5e6 + 4.0, 2.0, 2.125));

    let again = through_glb(&graph);
    assert_eq!(
        (again.stored_triangles(), again.placed_triangles()),
        (4, 12)
    );
    assert_eq!(again.nodes()[..2], graph.nodes()[..2]);
    let parts = |graph: &SceneGraph| {
        let parts = graph.flatten().parts.into_iter();
        Vec::from_iter(parts.map(|part| (part.name, part.tags, part.mesh, part.instance)))
    };
    assert_eq!(parts(&again), parts(&graph));
}

#[test]
fn only_a_flat_model_counts_each_instance() {
    let mut file = File::new();
    file.json["scenes"] = json!([]);
    file.json["nodes"] = vec![json!({ "mesh": 0 }); 100].into();
    let (text, options) = (file.text(), |limit| ReadOptions::new().max_triangles(limit));
    assert!(options(399).read_bytes(text.as_bytes()).is_err());
    assert!(options(3).read_graph_bytes(text.as_bytes()).is_err());
    let graph = options(4).read_graph_bytes(text.as_bytes()).unwrap().model;
    assert_eq!(graph.placed_triangles(), 400);
}

#[test]
fn one_shape_in_many_colours_is_stored_once() {
    let (mut graph, shape) = (SceneGraph::new(), tetrahedron(DVec3::ZERO));
    for grey in [0.25, 0.5, 0.75] {
        let mut model = Model::new();
        model.add(
            Part::new("die", shape.clone()),
            &Material::new("", [grey; 3], 1.0),
        );
        let mesh = graph.add_mesh("die", model);
        graph.place(None, mesh, DAffine3::IDENTITY);
    }
    let glb = graph_glb_bytes(&graph).unwrap();
    assert_eq!(String::from_utf8_lossy(&glb).matches("VEC3").count(), 1);
    assert_eq!(through_glb(&graph).materials, graph.materials);
}

#[test]
fn a_place_that_is_no_number_is_refused() {
    let mut graph = SceneGraph::new();
    let mesh = graph.add_mesh("die", tetrahedron(DVec3::ZERO).into());
    graph.place(None, mesh, DAffine3::NAN);
    let error = graph_glb_bytes(&graph).unwrap_err().to_string();
    assert!(
        error.contains("\"die\"") && error.contains("NaN"),
        "{error}"
    );
}

/// Plain, mirrored, stretched, flattened and sheared transforms.
fn transform() -> impl Strategy<Value = DAffine3> {
    let vector = || prop::array::uniform3(-3.0..3.0).prop_map(DVec3::from);
    let factor = prop::sample::select(&[1.0, 1.0, 1.0, 1.0, -1.0, 0.5, 3.0, 0.0]);
    (
        prop::array::uniform3(factor),
        vector(),
        vector(),
        any::<bool>(),
    )
        .prop_map(|(scale, axis, shift, shears)| {
            let turn = DQuat::from_xyzw(axis.x, axis.y, axis.z, 1.0).normalize();
            let turn = DAffine3::from_rotation_translation(turn, shift);
            let scale = DAffine3::from_scale(scale.into());
            if shears { scale * turn } else { turn * scale }
        })
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_instance_comes_back_to_its_place(
        chain in prop::collection::vec((transform(), transform()), 1..4),
        up in prop::sample::select(&[Up::Y, Up::Z]),
        offset in prop::sample::select(&[0.0, 4e6]),
    ) {
        let (mut graph, mut parent) = (SceneGraph::new(), None);
        graph.up = up;
        let part = Part::new("die", tetrahedron(DVec3::splat(offset + 0.1)));
        let mesh = graph.add_parts("die", vec![part]);
        for (depth, (node, within)) in chain.into_iter().enumerate() {
            let id = graph.add_node(parent, "link", node);
            graph[id].tags.set("depth", depth);
            graph.place(Some(id), mesh, within);
            parent = Some(id);
        }
        let (model, mut again) = (graph.flatten(), through_glb(&graph).flatten().with_up(up));
        again.parts.sort_by_key(|part| part.tags.get("depth").map(String::from));
        prop_assert_eq!(again.parts.len(), model.parts.len());
        for (found, wanted) in again.parts.iter().zip(&model.parts) {
            for (a, b) in found.mesh.positions.iter().zip(&wanted.mesh.positions) {
                prop_assert!(a.abs_diff_eq(*b, 1e-4), "{a} is not {b}");
            }
        }
    }
}

use std::sync::Arc;

use glam::{DAffine3, DVec3};

use super::store::{Instance, SceneGraph};
use crate::{Bounds, Image, Material, Mesh, Model, Node, Part, Texture, Up};

fn shift(x: f64) -> DAffine3 {
    DAffine3::from_translation(DVec3::X * x)
}

/// A box of 1 × 2 × 3 m in two parts of one object.
fn crate_in(material: &Material) -> Model {
    let mesh = Mesh::from(Bounds::of([DVec3::ZERO, DVec3::new(1.0, 2.0, 3.0)]));
    let mut model = Model::new();
    for half in mesh.triangles.chunks(6) {
        let mut part = Part::new("half", mesh.subset(half.to_vec())).with_tag("wood", "oak");
        part.instance = Some(70);
        model.add(part, material);
    }
    model
}

fn plain() -> Material {
    Material::new("plain", [0.5; 3], 1.0)
}

#[test]
fn each_instance_becomes_an_object_with_the_labels_of_its_node() {
    let mut graph = SceneGraph::new();
    let mesh = graph.add_mesh("crate", crate_in(&plain()));
    let mirror = DAffine3::from_scale(DVec3::new(-2.0, 1.0, 1.0));
    let yard = graph.add_node(None, "yard", shift(10.0));
    let stack = graph.add_node(Some(yard), "stack", mirror);
    graph[yard].tags.set("zone", "yard");
    graph[stack].tags.set("wood", "pine");
    graph[stack].tags.set("team", "red");
    graph[stack].part_name = Some("box".into());
    graph.place(None, mesh, DAffine3::IDENTITY);
    graph.place(Some(stack), mesh, shift(1.0));

    let model = graph.flatten();
    let objects = Vec::from_iter(model.parts.iter().map(|part| part.instance));
    assert_eq!(objects, [0, 0, 1, 1].map(Some));
    let mut copy = model.parts[2].clone();
    copy.mesh.append(&model.parts[3].mesh);
    assert_eq!((copy.mesh.volume(), copy.mesh.bounds().min.x), (12.0, 6.0));
    assert_eq!((copy.name.as_str(), copy.node), ("box", Some(1)));
    let tags = Vec::from_iter(copy.tags.iter());
    assert_eq!(tags, [("team", "red"), ("wood", "oak")]);
    assert_eq!(graph.bounds(), model.bounds());
    assert_eq!(graph.local(&graph.instances()[1]), Some(shift(1.0)));
}

#[test]
fn meshes_share_materials_and_are_turned_upright() {
    let mut painted = plain();
    let texture = Texture::new("paint", Image::filled([1, 1], [9; 4]));
    painted.base_color_texture = Some(Arc::new(texture));
    let mut lying = crate_in(&painted);
    lying.up = Up::Y;

    let mut graph = SceneGraph::new();
    let models = [crate_in(&plain()), crate_in(&painted), lying];
    let meshes = models.map(|model| graph.add_mesh("crate", model));
    let materials = meshes.map(|mesh| graph[mesh].parts[0].material);
    assert_eq!(materials, [0, 1, 1].map(Some));
    assert_eq!(graph[meshes[2]].bounds().size().z, 2.0);
}

#[test]
fn a_model_comes_back_as_it_was() {
    let mut model = crate_in(&plain());
    let flat = DAffine3::from_scale(DVec3::ZERO);
    model.nodes = vec![Node::new("flat", flat), Node::new("tip", shift(3.0))];
    model.nodes[1].parent = Some(0);
    for part in &mut model.parts {
        (part.node, part.instance) = (Some(1), Some(0));
    }
    let graph = SceneGraph::from(model.clone());
    assert_eq!(graph.nodes()[1].local(), None);
    assert_eq!(graph.flatten(), model);

    model.nodes[0].parent = Some(1);
    let graph = SceneGraph::from(model);
    let has_parent = graph.nodes().iter().map(|node| node.parent().is_some());
    assert_eq!(Vec::from_iter(has_parent), [false, true]);
}

#[test]
fn a_deep_hierarchy_and_a_million_instances_need_no_stack_and_no_copies() {
    let mut graph = SceneGraph::new();
    let mesh = graph.add_mesh("crate", crate_in(&plain()));
    let mut node = None;
    for _ in 0..100_000 {
        node = Some(graph.add_node(node, "", shift(1.0)));
    }
    assert_eq!(SceneGraph::from(graph.flatten()).nodes(), graph.nodes());
    for step in 0..1_000_000 {
        graph.place(node, mesh, shift(step.into()));
    }
    assert_eq!(graph.stored_triangles(), 12);
    assert_eq!(graph.placed_triangles(), 12_000_000);
    assert_eq!(graph.bounds().max.x, 1_100_000.0);
    assert_eq!(size_of::<Instance>(), 112);
}

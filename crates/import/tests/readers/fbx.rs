//! FBX, in text and in each binary layout.

use proptest::prelude::*;

use crate::error;
use crate::layouts::{assert_exact, config, polygon_sizes, saved, triangles};

fn corners(sizes: &[usize]) -> Vec<i32> {
    let polygon = |&size: &usize| (1..size).map(|at| at as i32 % 3).chain([!0]);
    sizes.iter().flat_map(polygon).collect()
}

/// A file with a node for each mesh.
fn text(meshes: &[Vec<i32>]) -> String {
    let (mut objects, mut links) = (String::new(), String::new());
    for (at, corners) in meshes.iter().enumerate() {
        let (mesh, node, count) = (2 * at + 1, 2 * at + 2, corners.len());
        let list = Vec::from_iter(corners.iter().map(i32::to_string)).join(",");
        objects += &format!(
            "Geometry: {mesh}, \"Geometry::\", \"Mesh\" {{\n\
             Vertices: *9 {{\na: 0,0,0,-1,0,0,0,-1,0\n}}\n\
             PolygonVertexIndex: *{count} {{\na: {list}\n}}\n}}\n\
             Model: {node}, \"Model::\", \"Mesh\" {{\n}}\n"
        );
        links += &format!("C: \"OO\",{node},0\nC: \"OO\",{mesh},{node}\n");
    }
    format!(
        "; FBX 7.4.0 project file\nFBXHeaderExtension: {{\nFBXVersion: 7400\n}}\n\
         Objects: {{\n{objects}}}\nConnections: {{\n{links}}}\n"
    )
}

struct Binary {
    bytes: Vec<u8>,
    /// Bytes in an offset.
    size: usize,
}

impl Binary {
    fn record(&mut self, name: &str, values: &[Vec<u8>], children: impl FnOnce(&mut Self)) {
        let (start, size, data) = (self.bytes.len(), self.size, values.concat());
        for number in [0, values.len() as u64, data.len() as u64] {
            self.bytes.extend(&number.to_le_bytes()[..size]);
        }
        self.bytes.push(name.len() as u8);
        self.bytes.extend(name.bytes().chain(data));
        let childless = self.bytes.len();
        children(self);
        if self.bytes.len() > childless {
            self.end_list();
        }
        let end = (self.bytes.len() as u64).to_le_bytes();
        self.bytes[start..start + size].copy_from_slice(&end[..size]);
    }

    fn end_list(&mut self) {
        self.bytes.resize(self.bytes.len() + 3 * self.size + 1, 0);
    }
}

fn binary(meshes: &[Vec<i32>], version: u32, is_deflated: bool) -> Vec<u8> {
    let word = |number: usize| (number as u32).to_le_bytes();
    let id = |id: usize| [&b"L"[..], &(id as u64).to_le_bytes()].concat();
    let string = |text: &str| [b"S", &word(text.len())[..], text.as_bytes()].concat();
    let array = |kind: &[u8], mut data: Vec<u8>| {
        let count = data.len() / 4;
        if is_deflated {
            data = miniz_oxide::deflate::compress_to_vec_zlib(&data, 1);
        }
        let head = [count, is_deflated.into(), data.len()].map(word);
        [[kind, head.as_flattened(), &data].concat()]
    };
    let mut file = Binary {
        bytes: [&b"Kaydara FBX Binary  \0\x1a\0"[..], &version.to_le_bytes()].concat(),
        size: if version < 7500 { 4 } else { 8 },
    };
    file.record("Creator", &[string("Objects")], |_| {});
    file.record("Objects", &[], |file| {
        for (at, corners) in meshes.iter().enumerate() {
            let mesh = [id(2 * at + 1), string("\0\x01Geometry"), string("Mesh")];
            file.record("Geometry", &mesh, |file| {
                let indices = corners.iter().flat_map(|corner| corner.to_le_bytes());
                file.record("Vertices", &array(b"f", vec![0; 36]), |_| {});
                file.record(
                    "PolygonVertexIndex",
                    &array(b"i", indices.collect()),
                    |_| {},
                );
            });
            let node = [id(2 * at + 2), string("\0\x01Model"), string("Mesh")];
            file.record("Model", &node, |_| {});
        }
    });
    file.record("Connections", &[], |file| {
        for at in 0..meshes.len() {
            for [child, parent] in [[2 * at + 2, 0], [2 * at + 1, 2 * at + 2]] {
                file.record("C", &[string("OO"), id(child), id(parent)], |_| {});
            }
        }
    });
    file.end_list();
    file.bytes
}

fn every_layout(meshes: &[Vec<i32>]) -> [Vec<u8>; 4] {
    [
        text(meshes).into(),
        binary(meshes, 7400, false),
        binary(meshes, 7400, true),
        binary(meshes, 7500, true),
    ]
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn each_layout_gives_its_triangles(
        meshes in prop::collection::vec(polygon_sizes(), 1..4),
        way in prop::sample::select(&[1, 3, 5]),
    ) {
        let count = triangles(&meshes.concat());
        let meshes = Vec::from_iter(meshes.iter().map(|sizes| corners(sizes)));
        for file in every_layout(&meshes) {
            assert_exact(&file, count);
        }
        assert_exact(&saved(&text(&meshes), way), count);
        assert_exact(text(&meshes).replace('\n', "\r").as_bytes(), count);
    }
}

#[test]
fn the_corners_of_a_polygon_are_limited() {
    let error = error(binary(&[corners(&[3, 1_000_001])], 7400, false));
    assert!(error.contains("corners in one polygon"), "{error}");
}

#[test]
fn nodes_share_a_mesh_with_both_its_uv_sets() {
    let layer = |set: u32, u: f32| {
        format!(
            "LayerElementUV: {set} {{\nMappingInformationType: \"ByPolygonVertex\"\n\
             ReferenceInformationType: \"Direct\"\nUV: *6 {{\na: {u},0,{u},0,{u},0\n}}\n}}\n"
        )
    };
    let layers = layer(0, 0.25) + &layer(1, 0.75);
    let file = text(&[corners(&[3])])
        .replace("Vertices:", &format!("{layers}Vertices:"))
        .replace(
            "Model: 2,",
            "Model: 3, \"Model::twin\", \"Mesh\" {\n}\nModel: 2,",
        )
        .replace(
            "C: \"OO\",2,0",
            "C: \"OO\",2,0\nC: \"OO\",3,2\nC: \"OO\",1,3",
        );
    let graph = seastack_import::graph_from_bytes(file.as_bytes()).unwrap();
    assert_eq!((graph.stored_triangles(), graph.placed_triangles()), (1, 2));
    let twin = &graph.flatten().parts[1];
    assert_eq!(
        (
            twin.name.as_str(),
            twin.mesh.uvs[0].x,
            twin.mesh.second_uvs[0].x
        ),
        ("twin", 0.25, 0.75)
    );
    assert_eq!(graph.nodes()[2].parent(), graph.instances()[0].node);
}

//! The same for FBX, in text and in each binary layout.

use proptest::prelude::*;

use super::{assert_exact, config, polygon_sizes, refusal, saved};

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
    fn a_survey_counts_what_the_reader_does(
        meshes in prop::collection::vec(polygon_sizes(), 1..4),
        way in prop::sample::select(&[1, 3, 5]),
        room in 64..1000_usize,
    ) {
        let meshes = Vec::from_iter(meshes.iter().map(|sizes| corners(sizes)));
        for file in every_layout(&meshes) {
            assert_exact(&file, room);
        }
        assert_exact(&saved(&text(&meshes), way), room);
        assert_exact(text(&meshes).replace('\n', "\r").as_bytes(), room);
    }
}

#[test]
fn long_lists_are_counted_exactly() {
    let sizes = Vec::from_iter((0..60_000).map(|at| 3 + at * at % 7));
    for file in every_layout(&[corners(&sizes)]) {
        assert_exact(&file, 4096);
    }
}

#[test]
fn corners_and_nodes_are_limited() {
    for (size, what) in [
        (1_000_000, None),
        (1_000_001, Some("corners in one polygon")),
    ] {
        for file in every_layout(&[corners(&[3, size, 3])]) {
            assert_eq!(refusal(&file, 2_000_000, 4096), what);
        }
    }
    let mut claiming = binary(&[corners(&[3])], 7400, true);
    let count = memchr::memmem::find(&claiming, b"PolygonVertexIndexi").unwrap() + 19;
    claiming[count..count + 4].copy_from_slice(&60_000_001_u32.to_le_bytes());
    assert_eq!(refusal(&claiming, 9, 4096), Some("corners of polygons"));
    assert_eq!(refusal(&claiming, 60_000_001, 4096), None);

    for (count, what) in [(1_000_000, None), (1_000_001, Some("nodes"))] {
        let nodes = "\tModel: 1, \"Model::\"\n".repeat(count);
        let text = format!("; FBX\nModel: \"Take\"\n{nodes}");
        assert_eq!(refusal(text.as_bytes(), 1, 4096), what);

        let mut bytes = binary(&[], 7400, false);
        bytes.truncate(27);
        let mut file = Binary { bytes, size: 4 };
        file.record("Objects", &[], |file| {
            (0..count).for_each(|_| file.record("Model", &[], |_| {}));
        });
        assert_eq!(refusal(&file.bytes, 1, 4096), what);
    }
}

//! glTF, from documents that are built here.

use seastack_export::write_model;
use seastack_import::glam::DVec3;
use seastack_import::{Model, ReadOptions, read_model};
use serde_json::{Value, json};

use crate::text::spellings;
use crate::{error, read, whole};

const CORNERS: [f32; 12] = [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0];
const FACES: [u8; 12] = [0, 2, 1, 0, 1, 3, 1, 2, 3, 2, 0, 3];
const BYTE: u32 = 5121;
const FLOAT: u32 = 5126;

/// A document with one node, whose mesh is a tetrahedron in accessors 0 and 1.
pub struct File {
    pub json: Value,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn new() -> Self {
        let json = json!({
            "asset": { "version": "2.0" },
            "scenes": [{ "nodes": [0] }],
            "nodes": [{ "mesh": 0 }],
            "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "indices": 1 }] }],
            "accessors": [],
            "bufferViews": [],
        });
        let mut file = Self {
            json,
            bytes: Vec::new(),
        };
        file.floats(&CORNERS, "VEC3", 4);
        file.accessor(&FACES, BYTE, "SCALAR", 12);
        file
    }

    fn push(&mut self, list: &str, item: Value) -> usize {
        let list = self.json[list].as_array_mut().unwrap();
        list.push(item);
        list.len() - 1
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view =
            json!({ "buffer": 0, "byteOffset": self.bytes.len(), "byteLength": bytes.len() });
        self.bytes.extend(bytes);
        self.push("bufferViews", view)
    }

    fn accessor(&mut self, bytes: &[u8], component: u32, shape: &str, count: usize) -> usize {
        let view = self.view(bytes);
        let accessor = json!({ "bufferView": view, "componentType": component, "type": shape, "count": count });
        self.push("accessors", accessor)
    }

    pub fn floats(&mut self, values: &[f32], shape: &str, count: usize) -> usize {
        let bytes: Vec<u8> = values.iter().flat_map(|v| v.to_le_bytes()).collect();
        self.accessor(&bytes, FLOAT, shape, count)
    }

    pub fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    /// The document, with its buffer in a data URI.
    pub fn text(&self) -> String {
        let escaped: String = self
            .bytes
            .iter()
            .map(|byte| format!("%{byte:02x}"))
            .collect();
        let mut json = self.json.clone();
        json["buffers"] = json!([{ "uri": format!("data:,{escaped}") }]);
        serde_json::to_string_pretty(&json).unwrap()
    }

    pub fn read(&self) -> Model {
        read(self.text())
    }
}

#[test]
fn every_spelling_of_the_json_gives_the_same_model() {
    let file = File::new();
    let with_point = file.text().replace(": 12,", ": 1.2e1,").into_bytes();
    for bytes in spellings(&file.text()).into_iter().chain([with_point]) {
        assert_eq!(read(bytes), file.read());
    }
}

#[test]
fn base64_is_decoded() {
    let mut json = File::new().json;
    let data = "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAAAAAAAAAAAAAAAIA/AAIBAAEDAQIDAgAD";
    json["buffers"] = json!([{ "uri": format!("data:application/octet-stream;base64,{data}") }]);
    assert_eq!(read(json.to_string()), File::new().read());
    let odd = data.replace('/', "_").replace("AAC", "A\r\n%41C") + "==";
    json["buffers"] = json!([{ "uri": format!("DATA:;BASE64,{odd}") }]);
    assert_eq!(read(json.to_string()), File::new().read());
    json["buffers"] = json!([{ "uri": "data:;base64,AA*A" }]);
    assert!(error(json.to_string()).contains("not valid base64"));
}

#[test]
fn slips_that_viewers_forgive_are_read() {
    let mut file = File::new();
    file.json["scene"] = 0.0.into();
    file.json["nodes"][0] = json!({ "mesh": 0.0, "name": 7, "children": null });
    file.json["accessors"][0]["type"] = "vec3".into();
    let indices = FACES.map(|index| i32::from(index).to_le_bytes());
    file.primitive()["indices"] = file
        .accessor(indices.as_flattened(), 5124, "SCALAR", 12)
        .into();
    file.primitive()["material"] = (-1).into();
    file.json["bufferViews"][0]["target"] = "none".into();
    file.push("accessors", json!({ "count": "unused" }));
    file.json["animations"] = "wrong".into();
    assert_eq!(file.read(), File::new().read());

    let pbr = json!({ "baseColorFactor": [0.5, 0.25, 0], "baseColorTexture": { "index": -1 } });
    file.json["materials"] = json!([{ "pbrMetallicRoughness": pbr }]);
    assert_eq!(file.read().materials[0].base_color, [0.5, 0.25, 0.0, 1.0]);
}

#[test]
fn the_whole_world_transform_says_which_side_is_out() {
    let mut file = File::new();
    file.json["scenes"][0]["nodes"] = json!([0, 1, 2]);
    file.json["nodes"] = json!([
        { "mesh": 0 },
        { "mesh": 0, "scale": [-1, 1, 1], "translation": [5, 0, 0] },
        { "children": [3], "scale": [-1, 1, 1], "translation": [9, 0, 0] },
        { "mesh": 0, "scale": [-1, 1, 1] },
    ]);
    let model = file.read();
    assert_eq!(
        Vec::from_iter(model.parts.iter().map(|p| p.instance)),
        [0, 1, 2].map(Some)
    );

    let folder = tempfile::tempdir().unwrap();
    for name in ["three.obj", "three.stl", "three.ply", "three.glb"] {
        write_model(&model, &folder.path().join(name)).unwrap();
        let again = whole(&read_model(&folder.path().join(name)).unwrap());
        for solid in again.triangles.chunks(4) {
            let volume = again.subset(solid.iter().copied()).volume();
            assert!((volume - 1.0 / 6.0).abs() < 1e-9, "{name}: {volume}");
        }
    }
}

#[test]
fn joints_place_a_skinned_mesh_and_its_own_node_does_not() {
    let skinned = |lift: f64| {
        let mut file = File::new();
        let joints = [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0];
        let undo = [
            100.0, 0.0, 0.0, 0.0, 0.0, 100.0, 0.0, 0.0, 0.0, 0.0, 100.0, 0.0, 0.0, 0.0, 0.0, 1.0,
        ];
        let matrices = file.floats(&undo.repeat(2), "MAT4", 2);
        file.primitive()["attributes"]["JOINTS_0"] = file.accessor(&joints, BYTE, "VEC4", 4).into();
        let weights = file.floats(&[1.0, 0.0, 0.0, 0.0].repeat(4), "VEC4", 4);
        file.primitive()["attributes"]["WEIGHTS_0"] = weights.into();
        file.json["skins"] = json!([{ "joints": [2, 3], "inverseBindMatrices": matrices }]);
        file.json["nodes"] = json!([
            { "children": [1, 2, 3], "scale": [0.01, 0.01, 0.01] },
            { "mesh": 0, "skin": 0 },
            {},
            { "translation": [0, lift, 0] },
        ]);
        file.read()
    };
    assert!(skinned(0.0).bounds().max.abs_diff_eq(DVec3::ONE, 1e-9));
    assert!(
        skinned(80.0)
            .bounds()
            .max
            .abs_diff_eq(DVec3::new(1.0, 1.8, 1.0), 1e-9)
    );
    assert_eq!(
        skinned(0.0).nodes.iter().filter(|node| node.bone).count(),
        2
    );
}

#[test]
fn sparse_morphs_apply_at_the_weights_of_the_node_or_else_the_mesh() {
    let mut file = File::new();
    let indices = file.view(&[3]);
    let values = file.view([0.0_f32, 0.0, 4.0].map(f32::to_le_bytes).as_flattened());
    let sparse = json!({ "count": 1, "indices": { "bufferView": indices, "componentType": BYTE }, "values": { "bufferView": values } });
    let target = json!({ "componentType": FLOAT, "type": "VEC3", "count": 4, "sparse": sparse });
    file.primitive()["targets"] = json!([{ "POSITION": file.push("accessors", target) }]);
    file.json["meshes"][0]["weights"] = json!([0.5]);
    assert_eq!(file.read().bounds().max.z, 3.0);
    file.json["nodes"][0]["weights"] = json!([0.25]);
    assert_eq!(file.read().bounds().max.z, 2.0);
}

#[test]
fn strips_and_fans_keep_their_winding_and_lines_give_nothing() {
    let faces = |mode: u32| {
        let mut file = File::new();
        *file.primitive() = json!({ "attributes": { "POSITION": 0 }, "mode": mode });
        whole(&file.read()).triangles
    };
    assert_eq!(faces(5), [[0, 1, 2], [1, 3, 2]]);
    assert_eq!(faces(6), [[1, 2, 0], [2, 3, 0]]);
    assert!(faces(1).is_empty());
}

#[test]
fn quantised_and_interleaved_positions_are_scaled() {
    let mut file = File::new();
    let padded = [0, 0, 0, 9, 255, 0, 0, 9, 0, 51, 0, 9, 0, 0, 255];
    let positions = file.accessor(&padded, BYTE, "VEC3", 4);
    file.json["accessors"][positions]["normalized"] = true.into();
    file.json["bufferViews"][positions]["byteStride"] = 4.into();
    file.primitive()["attributes"]["POSITION"] = positions.into();
    assert_eq!(file.read().bounds().max, DVec3::new(1.0, 0.2, 1.0));
}

#[test]
fn each_gpu_instance_is_a_copy_under_its_node() {
    let mut file = File::new();
    let shifts = file.floats(&[0.0, 0.0, 0.0, 3.0, 0.0, 0.0], "VEC3", 2);
    let instancing =
        json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": shifts } } });
    file.json["nodes"][0] = json!({ "mesh": 0, "scale": [2, 2, 2], "extensions": instancing });
    let model = file.read();
    assert_eq!((model.triangle_count(), model.bounds().max.x), (8, 8.0));
}

#[test]
fn primitives_that_share_vertices_keep_only_their_own_and_a_stated_manifold() {
    let mut file = File::new();
    let halves = [&FACES[..3], &FACES[3..]].map(|half| {
        let indices = file.accessor(half, BYTE, "SCALAR", half.len());
        json!({ "attributes": { "POSITION": 0 }, "indices": indices })
    });
    let manifold = json!({ "manifoldPrimitive": file.primitive().clone() });
    file.json["meshes"][0] =
        json!({ "primitives": halves, "extensions": { "EXT_mesh_manifold": manifold } });
    let ids: Vec<_> = file
        .read()
        .parts
        .into_iter()
        .map(|p| p.vertex_ids)
        .collect();
    assert_eq!(ids, [vec![0, 1, 2], vec![0, 1, 2, 3]]);
}

#[test]
fn a_table_that_no_longer_fits_its_mesh_is_set_aside() {
    let names = |shells: [f32; 4]| {
        let mut file = File::new();
        file.primitive()["attributes"]["_SHELL"] = file.floats(&shells, "SCALAR", 4).into();
        let table = json!({ "version": 1, "parts": [{ "name": "bed" }, { "name": "sea" }] });
        file.json["meshes"][0]["extras"] = json!({ "seastack": table });
        let model = file.read();
        assert_eq!(model.triangle_count(), 4);
        Vec::from_iter(model.parts.into_iter().map(|part| part.name))
    };
    assert_eq!(names([1.0; 4]), ["sea"]);
    for edited in [[0.0, 0.0, 1.0, 1.0], [0.5; 4], [7.0; 4]] {
        assert_eq!(names(edited), ["mesh 0"]);
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    let after = |edit: fn(&mut Value)| {
        let mut file = File::new();
        edit(&mut file.json);
        error(file.text())
    };
    let cases = [
        (
            after(|j| j["extensionsRequired"] = json!(["ACME_warp"])),
            "ACME_warp",
        ),
        (
            after(|j| j["asset"]["version"] = json!("1.0")),
            "version \"1.0\"",
        ),
        (after(|j| j["nodes"][0]["children"] = json!([0])), "cycle"),
        (after(|j| j["nodes"][0]["mesh"] = json!(4)), "mesh 4"),
        (
            after(|j| j["accessors"][0]["count"] = json!(5)),
            "do not fit",
        ),
        (
            after(|j| j["accessors"][0]["count"] = json!(3)),
            "names no vertex",
        ),
        (
            after(|j| j["bufferViews"][1]["byteLength"] = json!(99)),
            "cut short",
        ),
        (error(b"glTF\x02\0\0\0\xff\0\0\0"), "cut short"),
    ];
    for (error, cause) in cases {
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_broken_index_is_kept_for_a_caller_that_asks() {
    let mut file = File::new();
    file.json["accessors"][0]["count"] = 3.into();
    let imported = ReadOptions::new()
        .keep_broken(true)
        .read_bytes(file.text().as_bytes());
    assert!(!imported.unwrap().model.parts[0].mesh.is_consistent());
}

#[cfg(feature = "meshopt")]
#[test]
fn meshopt_views_are_unpacked() {
    use meshoptimizer_rs::{Workspace, codec};

    let mut file = File::new();
    let (plain, encoding) = (&file.bytes[..48], codec::VertexEncoding::default());
    let packed = codec::encode_vertex_buffer(plain, 4, 12, encoding, &mut Workspace::default());
    let view = file.view(&packed.unwrap());
    let mut stream = file.json["bufferViews"][view].clone();
    (stream["mode"], stream["count"], stream["byteStride"]) =
        ("ATTRIBUTES".into(), 4.into(), 12.into());
    file.json["bufferViews"][0] =
        json!({ "buffer": 1, "extensions": { "EXT_meshopt_compression": stream } });
    assert_eq!(file.read(), File::new().read());
}

#[cfg(feature = "draco")]
#[test]
fn a_draco_stream_is_unpacked_within_what_its_accessors_state() {
    // The tetrahedron, as Google's encoder 1.5.7 packs it.
    let stream = "RFJBQ08CAgEBAAAABAQAAwAAAS8BARAB/wAAAQAJAwAAAgEBAQADAwEQATADAFCCJJEEAAAAAP8/\
                  AAAAAAAAAAAAAAAAAAAAAIA/Dg==";
    let mut file = File::new();
    let packed = json!({ "bufferView": 0, "attributes": { "POSITION": 0 } });
    file.primitive()["extensions"] = json!({ "KHR_draco_mesh_compression": packed });
    file.json["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]);
    file.json["buffers"] = json!([{ "uri": format!("data:;base64,{stream}") }]);
    file.json["bufferViews"] = json!([{ "buffer": 0, "byteLength": 76 }]);
    for accessor in file.json["accessors"].as_array_mut().unwrap() {
        accessor["bufferView"].take();
    }
    let mesh = whole(&read(file.json.to_string()));
    assert_eq!((mesh.triangles.len(), mesh.positions.len()), (4, 4));
    assert!((mesh.volume() - 1.0 / 6.0).abs() < 1e-6);

    file.json["accessors"][1]["count"] = 3.into();
    assert!(error(file.json.to_string()).contains("Draco"));
}

#[test]
fn positions_of_signed_32_bit_numbers_keep_their_sign() {
    let mut file = File::new();
    let corners = [[0, 0, 0], [-7, 0, 0], [0, 2, 0], [0, 0, -3]].map(|at| at.map(i32::to_le_bytes));
    let positions = file.accessor(corners.as_flattened().as_flattened(), 5124, "VEC3", 4);
    file.primitive()["attributes"] = json!({ "POSITION": positions });
    assert_eq!(file.read().bounds().min.to_array(), [-7.0, 0.0, -3.0]);
}

//! Small files that claim to be huge.

use seastack_import::{ReadOptions, limits, read_model};
use serde_json::json;

use crate::error;
use crate::gltf::File;

#[track_caller]
fn assert_refused(file: &File, what: &str) {
    let error = error(file.text());
    assert!(error.contains(what) && error.contains("limit"), "{error}");
}

#[test]
fn counts_are_checked_before_anything_is_allocated() {
    let ply = "ply\nformat binary_little_endian 1.0\nelement vertex 4000000000\n\
               property float x\nproperty float y\nend_header\n";
    assert!(error(ply).contains("more than the file holds"));
    assert!(error([b"solid".as_slice(), &[0; 75], &[0xFF; 4]].concat()).contains("cut short"));

    let mut zeros = File::new();
    zeros.json["accessors"][0] = json!({ "componentType": 5126, "type": "VEC3", "count": 4e9 });
    assert_refused(&zeros, "vertices");
    zeros.json["accessors"][0]["count"] = 1e8.into();
    assert_refused(&zeros, "no data");

    let mut unindexed = File::new();
    unindexed.primitive()["indices"].take();
    unindexed.json["accessors"][0]["count"] = 1.4e8.into();
    assert!(error(unindexed.text()).contains("do not fit"));
}

#[test]
fn instances_that_multiply_are_refused() {
    let mut doubling = File::new();
    let parents = (1..80).map(|next| json!({ "children": [next, next] }));
    doubling.json["nodes"] = parents.chain([json!({ "mesh": 0 })]).collect();
    assert_refused(&doubling, "nodes");

    let mut copies = File::new();
    let shifts = json!({ "componentType": 5126, "type": "VEC3", "count": 1e9 });
    copies.json["accessors"]
        .as_array_mut()
        .unwrap()
        .push(shifts);
    let instancing = json!({ "attributes": { "TRANSLATION": 2 } });
    copies.json["nodes"][0]["extensions"] = json!({ "EXT_mesh_gpu_instancing": instancing });
    assert_refused(&copies, "triangles");
}

#[test]
fn a_long_chain_of_nodes_needs_no_stack() {
    let mut file = File::new();
    let parents = (1..30_000).map(|next| json!({ "children": [next] }));
    file.json["nodes"] = parents.chain([json!({ "mesh": 0 })]).collect();
    assert_eq!(crate::read(file.text()).triangle_count(), 4);
    assert!(error(format!("{{\"materials\":{}", "[".repeat(100_000))).contains("not glTF"));
}

#[test]
fn a_file_past_the_limit_is_not_read() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(limits::FILE_BYTES + 1).unwrap();
    assert!(
        read_model(file.path())
            .unwrap_err()
            .to_string()
            .contains("limit")
    );

    let options = ReadOptions::new().max_triangles(3);
    assert!(options.read_bytes(b"v 0 0 0\nf 1 1 1 1 1").is_ok());
    assert!(options.read_bytes(b"v 0 0 0\nf 1 1 1 1 1 1").is_err());
    assert!(
        options
            .read_bytes(b"v 0 0 0\nf 1/1 1/1 1/1 1 1 # 1 2\nfx 1 2 3")
            .is_ok()
    );
    assert!(options.read_bytes(b"v 0 0 0\nf -1 -1 -1 -1 -1 -1").is_err());
}

#[test]
fn an_obj_with_too_many_groups_is_refused() {
    let groups = (0..=seastack_import::limits::OBJ_GROUPS).map(|at| format!("g g{at}\nf 1 2 3\n"));
    let text = "v 0 0 0\nv 1 0 0\nv 0 1 0\n".to_owned() + &groups.collect::<String>();
    let error = seastack_import::model_from_bytes(text.as_bytes()).unwrap_err();
    assert!(error.to_string().contains("250000 groups"), "{error}");
}

#[test]
fn a_reader_stops_at_each_limit_that_no_header_states() {
    let many = |text: &str| text.repeat(1_000_001);
    let gltf = |list: String| format!(r#"{{"asset":{{}},{list}}}"#);
    for (file, what) in [
        (format!("v 0 0 0\nf{}", many(" 1")), "corners in one"),
        (
            format!("solid\n{}", many("vertex 0 0 0\n")),
            "corners in one",
        ),
        (many("solid\n"), "solids"),
        (gltf(format!(r#""nodes":[{}{{}}]"#, many("{},"))), "nodes"),
        (
            gltf(format!(r#""skins":[{}0]"#, many("{},{},{},{},"))),
            "JSON objects",
        ),
    ] {
        let error = error(file);
        assert!(error.contains(what) && error.contains("limit"), "{error}");
    }
}

/// Loading any of these files would take a gigabyte.
#[cfg(target_os = "linux")]
#[test]
fn a_header_past_the_limit_is_refused_before_the_rest_is_read() {
    const FACETS: u32 = 20_000_000;
    let size = 84 + 50 * u64::from(FACETS);
    let stl = [&[0; 80][..], &FACETS.to_le_bytes()].concat();
    let ply = "ply\nformat binary_little_endian 1.0\nelement face 20000000\n\
               property list uchar int vertex_indices\nend_header\n";
    let mut gltf = File::new();
    gltf.json["accessors"][1]["count"] = (3 * FACETS).into();
    let json = gltf.json.to_string();
    let words = [2, size as u32, json.len() as u32].map(u32::to_le_bytes);
    let glb = [b"glTF", words.as_flattened(), b"JSON", json.as_bytes()].concat();

    let bytes_read = || {
        let counts = std::fs::read_to_string("/proc/thread-self/io").ok()?;
        counts.split_whitespace().nth(1)?.parse::<u64>().ok()
    };
    for head in [stl, ply.into(), glb] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, head).unwrap();
        file.as_file().set_len(size).unwrap();
        let before = bytes_read();
        let error = ReadOptions::new().max_triangles(9).read(file.path());
        assert!(error.unwrap_err().to_string().contains("9 triangles"));
        // Some kernels keep no such count.
        if let Some((before, after)) = before.zip(bytes_read()) {
            assert!(after - before < size / 100);
        }
    }
}

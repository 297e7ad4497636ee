//! How long files past each limit take to be refused, with memory capped at 1 GB.

use std::fs::File;
use std::io::{BufWriter, Read, Write};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use seastack_audit::{Auditor, Rules};

use crate::{Result, medians, peak_megabytes};

/// A file, as pieces that are each repeated.
type Runs = Vec<(Vec<u8>, u64)>;

/// Quads that make two triangles more than the limit. A mesh of them has as many vertices.
const QUADS: u64 = 25_000_001;
const VERTEX: &str = "12.3456 -7.8901 2.3456\n";
const QUAD: &str = "12345678 12345679 12350680 12350679\n";

/// Opens a file that must be refused for a limit, and prints the seconds and the peak megabytes.
pub fn refuse(path: &Path) -> Result {
    let start = Instant::now();
    let error = Auditor::new(Rules::parse("version = 1")?).open(path).err();
    let seconds = start.elapsed().as_secs_f64();
    let error = error.ok_or("the file was read")?.to_string();
    if !error.contains("which is the limit") {
        return Err(error.into());
    }
    println!("{seconds} {}", peak_megabytes().unwrap_or(f64::NAN));
    Ok(())
}

pub fn run() -> Result {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("model");
    println!("Refusing a file under `ulimit -v 1000000`");
    println!("{:57} file MB  reading alone  seconds  peak MB", "file");
    for (name, runs) in [obj(), stl(), ply(), gltf(), fbx()].concat() {
        let mut file = BufWriter::new(File::create(&path)?);
        for (piece, count) in &runs {
            (0..*count).try_for_each(|_| file.write_all(piece))?;
        }
        let file = file.into_inner()?;
        file.sync_all()?;
        let size = file.metadata()?.len() / 1_000_000;
        let mut capped = Command::new("sh");
        capped.args(["-c", r#"ulimit -v 1000000 && exec "$0" refuse "$1""#]);
        let [seconds, megabytes] = medians(capped.arg(std::env::current_exe()?).arg(&path))?;
        let reading = seconds_to_read(&path)?;
        println!("{name:57} {size:7} {reading:14.2} {seconds:8.2} {megabytes:8.0}");
    }
    Ok(())
}

/// How long the system takes to hand over the whole file, with nothing done to it.
fn seconds_to_read(path: &Path) -> Result<f64> {
    let (start, mut file, mut buffer) = (Instant::now(), File::open(path)?, vec![0; 256 << 10]);
    while file.read(&mut buffer)? > 0 {}
    Ok(start.elapsed().as_secs_f64())
}

fn run_of(piece: impl Into<Vec<u8>>, count: u64) -> (Vec<u8>, u64) {
    (piece.into(), count)
}

fn obj() -> Vec<(&'static str, Runs)> {
    let vertices = |count| run_of(format!("v {VERTEX}"), count);
    let faces = |face: &str, count| vec![vertices(3), run_of(face, count)];
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let groups = (0..250_001).map(|at| format!("g part{at}\nf 1 2 3\n"));
    vec![
        (
            "OBJ: 25 million vertices and quads",
            vec![vertices(QUADS), run_of(format!("f {QUAD}"), QUADS)],
        ),
        ("OBJ: 50 million short faces", faces("f 1 2 3\n", 2 * QUADS)),
        (
            "OBJ: the same, with tabs, capitals and CRLF",
            faces(" F\t1\t2\t3\r\n", 2 * QUADS),
        ),
        (
            "OBJ: the same, in UTF-16",
            vec![
                run_of(utf16("\u{feff}v 0 0 0\n"), 1),
                run_of(utf16("f 1 2 3\n"), 2 * QUADS),
            ],
        ),
        (
            "OBJ: polygons of 999,999 corners",
            faces(&format!("f{}\n", " 1 2 3".repeat(333_333)), 51),
        ),
        (
            "OBJ: 150 million vertices",
            vec![run_of("v 0 0 0\n", 150_000_001)],
        ),
        (
            "OBJ: a polygon of 1.1 million corners, at the end",
            vec![
                vertices(40_000_000),
                run_of("f", 1),
                run_of(" 1", 1_100_000),
            ],
        ),
        ("OBJ: 250,001 groups", faces(&String::from_iter(groups), 1)),
    ]
}

fn stl() -> Vec<(&'static str, Runs)> {
    let corners = "vertex 0 0 0\n".repeat(1002);
    let facet = format!("facet normal 0 0 1\nouter loop\n{corners}endloop\nendfacet\n");
    vec![
        (
            "Text STL: facets of 1,002 corners",
            vec![run_of("solid\n", 1), run_of(facet, 50_001)],
        ),
        (
            "Text STL: a million solids",
            vec![run_of("solid part\nendsolid part\n", 1_000_001)],
        ),
    ]
}

fn ply() -> Vec<(&'static str, Runs)> {
    let header = |format: &str, vertices: u64, faces: &str, count: u64| {
        let text = format!(
            "ply\nformat {format} 1.0\nelement vertex {vertices}\nproperty float x\n\
             property float y\nproperty float z\nelement {faces} {count}\n\
             property list int int vertex_indices\nend_header\n"
        );
        run_of(text, 1)
    };
    let binary = |faces: &str, count: u64, length: u32| {
        let head = header("binary_little_endian", QUADS, faces, count);
        let list = [&length.to_le_bytes()[..], &vec![0; 4 * length as usize]].concat();
        vec![head, run_of([0; 12], QUADS), run_of(list, count)]
    };
    let text = |vertices: u64, face: String, count: u64| {
        let head = header("ascii", vertices, "face", count);
        vec![head, run_of(VERTEX, vertices), run_of(face, count)]
    };
    vec![
        ("Binary PLY: 50 million faces", binary("face", 2 * QUADS, 3)),
        ("Binary PLY: 25 million quads", binary("face", QUADS, 4)),
        ("Binary PLY: one strip", binary("tristrips", 1, 50_000_003)),
        (
            "Text PLY: 25 million vertices and quads",
            text(QUADS, format!("4 {QUAD}"), QUADS),
        ),
        (
            "Text PLY: polygons of 999 corners",
            text(3, format!("999{}\n", " 0 1 2".repeat(333)), 51_200),
        ),
    ]
}

fn gltf() -> Vec<(&'static str, Runs)> {
    const DATA_BYTES: u64 = 900_000_000;
    let start = format!(
        r#"{{"asset":{{"version":"2.0"}},"nodes":[{{"mesh":0}}],
        "meshes":[{{"primitives":[{{"attributes":{{"POSITION":0}},"indices":1}}]}}],
        "accessors":[{{"componentType":5126,"type":"VEC3","count":{QUADS}}},
        {{"componentType":5125,"type":"SCALAR","count":{}}}]"#,
        6 * QUADS
    );
    let json = format!("{start}}}");
    let words =
        |words: &[u64]| Vec::from_iter(words.iter().flat_map(|&w| (w as u32).to_le_bytes()));
    let length = json.len() as u64;
    let glb = [
        b"glTF",
        &words(&[2, 28 + length + DATA_BYTES, length])[..],
        b"JSON",
        json.as_bytes(),
        &words(&[DATA_BYTES]),
        b"BIN\0",
    ];
    let list = |key: &str, member: &str, count| {
        let open = run_of(format!(r#"{{"asset":{{}},"{key}":["#), 1);
        vec![open, run_of(format!("{member},"), count), run_of("{}]}", 1)]
    };
    let node = r#"{"name":"pebble","mesh":0,"translation":[12.3456,-7.8901,2.3456]}"#;
    let accessor = r#"{"bufferView":0,"componentType":5126,"type":"VEC3","count":24}"#;
    vec![
        (
            "GLB: 50 million triangles",
            vec![
                run_of(glb.concat(), 1),
                run_of([0; 1000], DATA_BYTES / 1000),
            ],
        ),
        (
            "glTF: the same, in a data URI",
            vec![
                run_of(start + r#","buffers":[{"uri":"data:;base64,"#, 1),
                run_of("A".repeat(4000), DATA_BYTES / 3000),
                run_of(r#""}]}"#, 1),
            ],
        ),
        ("glTF: 3.9 million nodes", list("nodes", node, 3_900_000)),
        (
            "glTF: 4 million accessors",
            list("accessors", accessor, 4_000_000),
        ),
    ]
}

fn fbx() -> Vec<(&'static str, Runs)> {
    let start = "; FBX 7.4.0 project file\nObjects: {\n";
    let text = vec![
        run_of(format!("{start}Geometry: 1 {{\nVertices: *0 {{\na: "), 1),
        run_of(VERTEX.replace([' ', '\n'], ","), QUADS),
        run_of("0\n}\nPolygonVertexIndex: *0 {\na: ", 1),
        run_of("12345678,12345679,12350680,-12350680,", QUADS),
    ];
    let node = "\tModel: 1, \"Model::pebble\", \"Mesh\" {\n\t}\n";
    let nodes = vec![run_of(start, 1), run_of(node, 1_100_000)];

    vec![
        (
            "Binary FBX: 25 million vertices and quads",
            binary_fbx(QUADS, 0),
        ),
        (
            "Binary FBX: a polygon of 1.1 million corners, at the end",
            binary_fbx(14_700_000, 1_100_000),
        ),
        ("Text FBX: 25 million vertices and quads", text),
        ("Text FBX: 1.1 million nodes", nodes),
    ]
}

/// A grid, since the time to inflate depends on the numbers, and then a polygon of `corners`.
fn binary_fbx(quads: u64, corners: i32) -> Runs {
    let grid = (0..quads as i32).flat_map(|at| [at, at + 1, at + 5001, !(at + 5000)]);
    let indices = Vec::from_iter(grid.chain(0..corners).flat_map(i32::to_le_bytes));
    let count = indices.len() as u32 / 4;
    let indices = miniz_oxide::deflate::compress_to_vec_zlib(&indices, 1);
    let words = |words: [u32; 3]| words.map(u32::to_le_bytes).concat();
    let record = |name: &str, end: u32, values: u32| {
        let head = words([end, (values > 0).into(), values]);
        [&head, &[name.len() as u8][..], name.as_bytes()].concat()
    };
    let (length, vertices) = (indices.len() as u32, 24 * quads as u32);
    let head = [
        b"Kaydara FBX Binary  \0\x1a\0\xe8\x1c\0\0".into(),
        record("Objects", u32::MAX, 0),
        record("Geometry", u32::MAX, 0),
    ]
    .concat();
    let vertices_end = (head.len() + record("Vertices", 0, 0).len()) as u32 + vertices;
    vec![
        run_of(head, 1),
        run_of(record("Vertices", vertices_end, vertices), 1),
        run_of([0; 24], quads),
        run_of(record("PolygonVertexIndex", u32::MAX, 13 + length), 1),
        run_of("i", 1),
        run_of(words([count, 1, length]), 1),
        run_of(indices, 1),
    ]
}

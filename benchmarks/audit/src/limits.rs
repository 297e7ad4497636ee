//! How long files whose size or header is past a limit take to be refused, with memory capped at 1 GB.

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
    for (name, runs) in [obj(), binary_ply(), text_ply(), glb()] {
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

fn obj() -> (&'static str, Runs) {
    let vertices = run_of(format!("v {VERTEX}"), 90_000_000);
    ("OBJ: over 2 GiB", vec![vertices])
}

fn ply_header(format: &str) -> (Vec<u8>, u64) {
    let text = format!(
        "ply\nformat {format} 1.0\nelement vertex {QUADS}\nproperty float x\nproperty float y\n\
         property float z\nelement face {}\nproperty list uchar int vertex_indices\nend_header\n",
        2 * QUADS
    );
    run_of(text, 1)
}

fn binary_ply() -> (&'static str, Runs) {
    let face = [&[3][..], &[0; 12]].concat();
    let head = ply_header("binary_little_endian");
    let runs = vec![head, run_of([0; 12], QUADS), run_of(face, 2 * QUADS)];
    ("Binary PLY: 50 million faces", runs)
}

fn text_ply() -> (&'static str, Runs) {
    let faces = run_of("3 0 1 2\n", 2 * QUADS);
    let runs = vec![ply_header("ascii"), run_of(VERTEX, QUADS), faces];
    ("Text PLY: 50 million faces", runs)
}

fn glb() -> (&'static str, Runs) {
    const DATA_BYTES: u64 = 900_000_000;
    let json = format!(
        r#"{{"asset":{{"version":"2.0"}},"nodes":[{{"mesh":0}}],
        "meshes":[{{"primitives":[{{"attributes":{{"POSITION":0}},"indices":1}}]}}],
        "accessors":[{{"componentType":5126,"type":"VEC3","count":{QUADS}}},
        {{"componentType":5125,"type":"SCALAR","count":{}}}]}}"#,
        6 * QUADS
    );
    let words =
        |words: &[u64]| Vec::from_iter(words.iter().flat_map(|&w| (w as u32).to_le_bytes()));
    let length = json.len() as u64;
    let head = [
        b"glTF",
        &words(&[2, 28 + length + DATA_BYTES, length])[..],
        b"JSON",
        json.as_bytes(),
        &words(&[DATA_BYTES]),
        b"BIN\0",
    ];
    let data = run_of([0; 1000], DATA_BYTES / 1000);
    (
        "GLB: 50 million triangles",
        vec![run_of(head.concat(), 1), data],
    )
}

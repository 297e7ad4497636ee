//! Files in many layouts give the triangles that they hold, and the limit on those is exact.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seastack_import::{Cause, ReadOptions};

/// The triangles that polygons of `sizes` make.
pub fn triangles(sizes: &[usize]) -> usize {
    sizes.iter().map(|size| size - 2).sum()
}

#[track_caller]
pub fn assert_exact(file: &[u8], count: usize) {
    let read = |limit| {
        ReadOptions::new()
            .max_triangles(limit as u64)
            .read_bytes(file)
    };
    assert_eq!(read(count).unwrap().model.triangle_count(), count);
    let cause = read(count - 1).unwrap_err().cause;
    assert!(matches!(cause, Cause::TooLarge { .. }), "{cause}");
}

/// `text` as another system might save it.
pub fn saved(text: &str, way: usize) -> Vec<u8> {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        let marked = format!("\u{feff}{text}");
        marked.encode_utf16().flat_map(bytes).collect()
    };
    match way {
        0 => text.into(),
        1 => format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        2 => text.replace('\n', "\r").replace(' ', "\t").into(),
        3 => text.replace('\n', " \n\n  ").into(),
        4 => text.trim_end().to_uppercase().into(),
        5 => utf16(u16::to_le_bytes),
        _ => utf16(u16::to_be_bytes),
    }
}

fn obj(sizes: &[usize]) -> String {
    let face = |(at, &size): (usize, &usize)| match at % 4 {
        0 => format!("f{}\n", " 1".repeat(size)),
        1 => format!("g é{at}\nf{} # 1 2 3\n", " -1/1/1".repeat(size)),
        2 => format!("vt 0 0\nf \\\n{}1\n", "1 \\\n".repeat(size - 1)),
        _ => format!("# f 1 1 1 \\\nl 1 1 1\nfo{}\n", " 1//1".repeat(size)),
    };
    "v 0 0 0\n".to_owned() + &String::from_iter(sizes.iter().enumerate().map(face))
}

fn stl(sizes: &[usize]) -> String {
    let facet = |&size: &usize| {
        let corners = "vertex 0 0 0\n".repeat(size);
        format!("facet normal 0 0 1\nouter loop\n{corners}endloop\nendfacet\n")
    };
    let facets = String::from_iter(sizes.iter().map(facet));
    format!("solid vertex\n{facets}endsolid\n")
}

/// A header, and records of whole numbers. Faces have values on both sides of their corners.
fn ply(sizes: &[usize], format: &str) -> (String, Vec<Vec<i16>>) {
    let header = format!(
        "ply\nformat {format} 1.0\nelement vertex 1\nproperty short x\nproperty short y\n\
         element face {}\nproperty short flags\nproperty list short short texcoord\n\
         property list short short vertex_indices\nproperty short red\n\
         element tristrips 1\nproperty list short short vertex_indices\nend_header\n",
        sizes.len()
    );
    let face = |&size: &usize| [&[9, 2, 7, 7, size as i16], &vec![0; size][..], &[8]].concat();
    let strips = sizes
        .iter()
        .flat_map(|&size| (0..size).map(|_| 0).chain([-1]));
    let mut strips = Vec::from_iter(strips);
    strips.insert(0, strips.len() as i16);
    let faces = sizes.iter().map(face);
    let records = [vec![0, 0]].into_iter().chain(faces).chain([strips]);
    (header, records.collect())
}

fn text_ply(sizes: &[usize]) -> String {
    let (header, records) = ply(sizes, "ascii");
    let line = |record: &Vec<i16>| Vec::from_iter(record.iter().map(i16::to_string)).join(" ");
    header + &Vec::from_iter(records.iter().map(line)).join("\n# 9 9\n") + "\n"
}

fn binary_ply(sizes: &[usize], format: &str, bytes: fn(i16) -> [u8; 2]) -> Vec<u8> {
    let (header, records) = ply(sizes, format);
    let data = records.into_iter().flatten().flat_map(bytes);
    header.bytes().chain(data).collect()
}

/// As most programs write it, but for the lines that each `break_every`th space ends.
fn usual_ply(sizes: &[usize], break_every: usize) -> String {
    let face = |&size: &usize| format!("{size}{} 5\n", " 0".repeat(size));
    let faces = String::from_iter(sizes.iter().map(face));
    let words = format!("3 0 0\n{faces}");
    let words = words.split(' ').enumerate();
    let spaced =
        words.map(|(at, word)| word.to_owned() + if at % break_every == 1 { "\n" } else { " " });
    format!(
        "ply\nformat ascii 1.0\nelement vertex 1\nproperty int x\nproperty int y\nproperty int z\n\
         element face {}\nproperty list int int vertex_indices\nproperty int red\nend_header\n{}",
        sizes.len(),
        String::from_iter(spaced)
    )
}

pub fn polygon_sizes() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(prop_oneof![9 => 3..7_usize, 1 => 3..400_usize], 2..24)
}

pub fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 50,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn each_layout_gives_its_triangles(sizes in polygon_sizes(), way in 0..7_usize) {
        let count = triangles(&sizes);
        for text in [obj(&sizes), stl(&sizes), usual_ply(&sizes, 1), usual_ply(&sizes, 7)] {
            assert_exact(&saved(&text, way), count);
        }
        // These have each polygon as a face and as a strip.
        assert_exact(&saved(&text_ply(&sizes), way), 2 * count);
        assert_exact(&binary_ply(&sizes, "binary_little_endian", i16::to_le_bytes), 2 * count);
        assert_exact(&binary_ply(&sizes, "binary_big_endian", i16::to_be_bytes), 2 * count);
    }
}

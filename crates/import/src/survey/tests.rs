//! The survey against the readers, on files in many layouts and through windows of any size.

#[cfg(feature = "fbx")]
mod fbx;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Halt, Window, count};
use crate::reading::Reading;
use crate::{Cause, ReadOptions};

/// What the survey alone refuses `file` for, if `limit` triangles are allowed.
fn refusal(file: &[u8], limit: u64, room: usize) -> Option<&'static str> {
    let options = ReadOptions::new().max_triangles(limit);
    let (reading, mut source) = (Reading::new(&options, None), file);
    let window = Window::with_room(&mut source, room);
    match count(window, file.len() as u64, None, &reading) {
        Err(Halt::Refusal(cause)) => match *cause {
            Cause::TooLarge { what, .. } => Some(what),
            _ => None,
        },
        _ => None,
    }
}

/// The triangles that the reader alone finds.
fn triangles(file: &[u8]) -> Option<u64> {
    let options = ReadOptions::new().keep_broken(true);
    let imported = options.parse(file, None, Reading::new(&options, None));
    Some(imported.ok()?.model.triangle_count() as u64)
}

#[track_caller]
fn assert_exact(file: &[u8], room: usize) {
    let count = triangles(file).unwrap();
    assert_eq!(refusal(file, count, room), None);
    assert!(refusal(file, count - 1, room).is_some());
}

/// `text` as another system might save it.
fn saved(text: &str, way: usize) -> Vec<u8> {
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

fn polygon_sizes() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(prop_oneof![9 => 3..7_usize, 1 => 3..400_usize], 2..24)
}

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_survey_counts_what_the_reader_does(
        sizes in polygon_sizes(),
        way in 0..7_usize,
        room in 400..1000_usize,
    ) {
        let (usual, wrapped) = (usual_ply(&sizes, 1), usual_ply(&sizes, 7));
        for text in [obj(&sizes), stl(&sizes), text_ply(&sizes), usual, wrapped] {
            assert_exact(&saved(&text, way), room);
        }
        assert_exact(&binary_ply(&sizes, "binary_little_endian", i16::to_le_bytes), room);
        assert_exact(&binary_ply(&sizes, "binary_big_endian", i16::to_be_bytes), room);
    }

    #[test]
    fn a_survey_never_counts_more_in_an_odd_file(
        sizes in polygon_sizes(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..9_usize), 1..6),
        room in 400..1000_usize,
    ) {
        const SPACES: [&str; 9] =
            [" ", "\n", "\u{a0}", " \u{a0} ", " # ", " 3 0 0\n", " \\\n", "\n\u{1}\n", "\n\u{feff}"];
        for mut text in [obj(&sizes), stl(&sizes), text_ply(&sizes), usual_ply(&sizes, 1)] {
            for (place, space) in &edits {
                let spaces = Vec::from_iter(text.match_indices([' ', '\n']).map(|found| found.0));
                let at = *place.get(&spaces);
                text.replace_range(at..=at, SPACES[*space]);
            }
            // A PLY header counts its faces, whatever becomes of them.
            if let Some(count) = triangles(text.as_bytes()) {
                let limit = count.max(sizes.len() as u64);
                prop_assert_eq!(refusal(text.as_bytes(), limit, room), None);
            }
        }
    }
}

#[test]
fn every_limit_on_counts_is_met_without_the_reader() {
    let many = |text: &str| text.repeat(1_000_001);
    let numbered = (0..250_001).map(|at| format!("usemtl {at}\nf 1 1 1\n"));
    let gltf = |list: &str| format!(r#"{{"asset":{{}},"extras":"\"{{[",{list}}}"#);
    let cases = [
        (
            format!("v 0 0 0\nf{}", many(" 1")),
            "corners in one polygon",
        ),
        (
            format!("v 0 0 0\n{}", String::from_iter(numbered)),
            "groups",
        ),
        (many("solid\n"), "solids"),
        (
            format!("solid\n{}", many("vertex 0 0 0\n")),
            "corners in one polygon",
        ),
        (gltf(&format!(r#""nodes":[{}0]"#, many("{},"))), "nodes"),
        (
            gltf(&format!(
                r#""meshes":[{{"primitives":[{}0]}}]"#,
                many("{},")
            )),
            "primitives",
        ),
        (
            gltf(&format!(r#""skins":[{}0]"#, many("{},{},{},{},"))),
            "JSON objects",
        ),
    ];
    for (file, what) in cases {
        assert_eq!(refusal(file.as_bytes(), 2_000_000, 4096), Some(what));
    }
    let other_nodes = gltf(&format!(r#""extras":{{"nodes":[{}0]}}"#, many("{},")));
    assert_eq!(refusal(other_nodes.as_bytes(), 1, 4096), None);
}

#[test]
fn vertices_are_counted_exactly() {
    for way in 0..7 {
        for room in 40..70 {
            let run = "v 0 0 0\n".repeat(14);
            let file = format!("{run}vn 0 0 1\nl 1 \\\nv 2\n{run}v 0 0 \\\n0\nv 0 0 0\n");
            assert_eq!(refusal(&saved(&file, way), 10, room), None);
            assert_eq!(
                refusal(&saved(&(file + "v 0 0 0\n"), way), 10, room),
                Some("vertices")
            );
        }
    }
}

#[test]
fn the_triangles_of_gltf_are_counted_without_its_data() {
    let json = |buffer: &str| {
        format!(
            r#"{{"asset":{{}},"buffers":[{{{buffer}}}],"nodes":[{{"mesh":0}},{{"mesh":0}}],
            "meshes":[{{"primitives":[{{"attributes":{{"POSITION":0}}}}]}}],
            "accessors":[{{"bufferView":0,"componentType":5126,"type":"VEC3","count":30}}]}}"#
        )
    };
    let embedded = json(&format!(
        r#""uri":"data:;base64,{}""#,
        r"AA\/A".repeat(2000)
    ));
    let bare = json("");
    let binary = [
        b"glTF\x02\0\0\0\0\0\0\0\0\0\0\0JSON",
        bare.as_bytes(),
        &[b'{'; 9000],
    ];
    for file in [embedded.into_bytes(), binary.concat()] {
        for room in 32..40 {
            assert_eq!(refusal(&file, 19, room), Some("triangles"));
            assert_eq!(refusal(&file, 20, room), None);
        }
    }
}

//! Every reader of recipes, rules and scenes takes the same savings, and names the line of a fault.

use std::fs;

use seastack_meshgen::glam::DVec3;
use seastack_meshgen::{cuboid, write_model};

use crate::seastack;

/// A command that reads the file `in.*`, and that file, with `@` for a whole number on line 3.
const READERS: [(&str, &str, &str); 5] = [
    (
        "audit cube.glb --rules in.toml",
        "[[rule]]\ntype = 'conventions'\nmax_bones = @\n",
        "48",
    ),
    (
        "world --recipe in.toml --until terrain --out world",
        "preset = 'island'\n[land]\ncells = [@, 32]\n",
        "48",
    ),
    (
        "build rock --recipe in.toml --texture-size 0",
        "# Small.\n\ntriangles = @\n",
        "500",
    ),
    (
        "build dungeon --recipe in.toml --texture-size 0",
        "# Small.\n\nsize = @\n",
        "48",
    ),
    (
        "scene export in.json --output scene.glb",
        "{\"entities\": [{\"name\": \"A\", \"mesh\": {\"triangles\": {\n\"positions\": [[0, 0, 0], [1, 0, 0], [0, 1, 0]],\n\"faces\": [[0, 1, @]]}}}]}",
        "2",
    ),
];

#[test]
fn utf_16_with_cr_line_ends_a_decimal_point_and_no_version_is_read() {
    for (line, text, number) in READERS {
        let folder = tempfile::tempdir().unwrap();
        let cube = cuboid(DVec3::ZERO, DVec3::ONE).unwrap();
        write_model(&cube.into(), &folder.path().join("cube.glb")).unwrap();
        let args = Vec::from_iter(line.split(' '));
        let name = args.iter().find(|arg| arg.starts_with("in.")).unwrap();
        let run = |ending: &str| {
            let text = text.replace('@', &format!("{number}{ending}"));
            let text = format!("\u{feff}{}", text.replace('\n', "\r"));
            let bytes = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
            fs::write(folder.path().join(name), bytes).unwrap();
            seastack(folder.path(), &args)
        };
        fs::write(folder.path().join(name), "\r\n").unwrap();
        let blank = seastack(folder.path(), &args);
        assert!(
            blank.stderr.contains("the file is empty"),
            "{line}: {blank:?}"
        );

        let (whole, broken) = (run(".0"), run(".5"));
        assert_eq!(whole.code, 0, "{line}: {whole:?}");
        let is_plain = ["line 3", "whole number"]
            .iter()
            .all(|words| broken.stderr.contains(words));
        assert!(is_plain && broken.code > 1, "{line}: {broken:?}");
    }
}

#[test]
fn a_baseline_that_another_program_saved_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let cube = cuboid(DVec3::ZERO, DVec3::ONE).unwrap();
    write_model(&cube.into(), &folder.path().join("cube.glb")).unwrap();
    let run = |text: &str| {
        fs::write(folder.path().join("known.json"), text).unwrap();
        seastack(
            folder.path(),
            &["audit", "cube.glb", "--baseline", "known.json"],
        )
    };
    assert_eq!(
        run("// Known faults\r{\"version\": 1.0, \"files\": {},}").code,
        0
    );
    let broken = run("{\"version\": 1,\r\"files\": 7}");
    assert!(
        broken.stderr.contains("an object, {…} at line 2"),
        "{broken:?}"
    );
}

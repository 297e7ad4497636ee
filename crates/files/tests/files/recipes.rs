use std::collections::BTreeMap;
use std::fs;

use seastack_files::recipe::{self, Reader, within};
use serde::Deserialize;

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Wood {
    tree_count: u32,
    soil: Option<Soil>,
    title: String,
    glade: Glade,
    names: BTreeMap<u32, String>,
    tags: BTreeMap<String, bool>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Soil {
    RedClay,
    Peat,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Glade {
    size: [f64; 2],
}

fn read(bytes: &[u8]) -> Result<Wood, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("wood.toml");
    fs::write(&path, bytes).unwrap();
    let check = |wood: Wood| within("glade.size", wood.glade.size, 0.0..=9.0).map(|()| wood);
    let read = recipe::read(&path, check).map_err(|error| error.to_string());
    read.map_err(|error| error.split_once("wood.toml: ").unwrap().1.into())
}

#[test]
fn a_recipe_means_the_same_however_it_was_saved() {
    let clean = "version = 1\n# café\ntree_count = 48\nsoil = 'red-clay'\ntags.Old-Growth = true\n\
                 [glade]\nsize = [2, 3.5]\n[names]\n7 = 'Oak'\n";
    let expected = Wood {
        tree_count: 48,
        soil: Some(Soil::RedClay),
        title: String::new(),
        glade: Glade { size: [2.0, 3.5] },
        names: [(7, "Oak".into())].into(),
        tags: [("Old-Growth".into(), true)].into(),
    };
    let marked = format!("\u{feff}{clean}");
    let edits = [
        ("version = 1\n", ""),
        ("= 1\n", "= 1.0\n"),
        ("48", "48.0"),
        ("48", "0x3_0"),
        ("\n", "\r"),
        ("\n", "\r\n"),
        ("\n", "\r\r\n"),
        (" ", "\u{a0}"),
        ("tree_count", "Tree-Count"),
        ("red-clay", "Red Clay"),
        ("'Oak'\n", "'Oak'\n\u{1a}"),
    ];
    let mut savings = Vec::from(edits.map(|(from, to)| clean.replace(from, to).into_bytes()));
    savings.push(clean.chars().map(|letter| letter as u8).collect());
    savings.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
    savings.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
    savings.push(marked.into_bytes());
    for bytes in savings {
        assert_eq!(read(&bytes).as_ref(), Ok(&expected), "{bytes:?}");
    }
}

#[test]
fn a_slip_is_refused_with_its_line_in_plain_words() {
    let slips: [(&[u8], &str); 20] = [
        (b"version = 2\nnew = 1", "version 2 is not known"),
        (
            b"tree_count = 4.5",
            "tree_count has the value 4.5; use a whole number, 0 or more",
        ),
        (
            b"tree_count = -1",
            "tree_count has the value -1; use a whole number, 0 or more",
        ),
        (
            b"tree_count = 5e9",
            "tree_count has the value 5000000000.0; use a smaller number",
        ),
        (
            b"tree_count = '4'",
            "tree_count has the text \"4\"; use a whole number",
        ),
        (
            b"tree_cuont = 4",
            "this table has no key `tree_cuont`; did you mean `tree_count`?",
        ),
        (
            b"verison = 1",
            "this table has no key `verison`; did you mean `version`?",
        ),
        (
            b"glade.colour = 4",
            "glade has no key `colour`; the keys are size",
        ),
        (
            b"glade = {}",
            "glade is incomplete: the key `size` is missing",
        ),
        (b"glade = 3", "glade has the value 3; use a table of keys"),
        (
            b"[[glade]]\nsize = [1, 2]",
            "glade has a list of 1; use a table of keys",
        ),
        (
            b"glade.size = [1, 2, 3]",
            "glade.size has a list of 3; use a list of 2",
        ),
        (
            b"glade.size = [1, true]",
            "glade.size has the value true; use a number",
        ),
        (
            b"Glade.Size = [1, nan]",
            "glade.size has the value NaN; use one from 0 to 9",
        ),
        (
            b"soil = 'peet'",
            "soil has no choice `peet`; did you mean `peat`?",
        ),
        (
            b"names.oak = 'Oak'",
            "names.oak is wrong: the keys here are ids",
        ),
        (
            b"version = 1\nVersion = 1",
            "the key `version` is given twice",
        ),
        (b"tree_count = 0,5", "in \"tree_count = 0,5\": "),
        (
            b"title = 'caf\xe9'",
            "\"caf\u{fffd}\" has a letter that is not UTF-8; save the file as",
        ),
        (b"s\0o\0i\0l\0 = 1", "this is not text in UTF-8"),
    ];
    for (slip, advice) in slips {
        let error = read(&[b"# A wood\r\r", slip].concat()).unwrap_err();
        let line = if advice.contains("twice") { 4 } else { 3 };
        assert!(
            error.starts_with(&format!("line {line}: {advice}")),
            "{error}"
        );
    }
}

#[test]
fn a_label_may_lose_a_letter_and_any_text_may_hold_the_replacement_character() {
    assert_eq!(
        read("title = '\u{fffd}'".as_bytes()).unwrap().title,
        "\u{fffd}"
    );

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, b"names.1 = 'caf\xe9'").unwrap();
    let keys = Reader::new().labels(&["names"]).read(file.path()).unwrap();
    assert_eq!(keys.to::<Wood>().unwrap().names[&1], "caf\u{fffd}");
}

#[test]
fn what_is_too_large_or_too_deep_is_refused() {
    assert!(
        read(&[b' '; (1 << 20) + 1])
            .unwrap_err()
            .contains("more than 1048576 bytes")
    );
    for deep in [
        format!("a = {}", "[".repeat(100_000)),
        "a.".repeat(100_000) + "a = 1",
    ] {
        assert!(read(deep.as_bytes()).is_err());
    }
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_not_waited_for_and_one_from_the_shell_is_read() {
    use std::io::Write;
    use std::os::fd::AsRawFd;

    let folder = tempfile::tempdir().unwrap();
    let named = folder.path().join("pipe");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&named)
            .status()
            .unwrap()
            .success()
    );
    let error = seastack_files::read(&named, 9).unwrap_err();
    assert_eq!(error.to_string(), "it is not a plain file");

    let (output, mut input) = std::io::pipe().unwrap();
    input.write_all(b"piped").unwrap();
    drop(input);
    let path = format!("/dev/fd/{}", output.as_raw_fd());
    assert_eq!(seastack_files::read(path.as_ref(), 9).unwrap(), b"piped");
}

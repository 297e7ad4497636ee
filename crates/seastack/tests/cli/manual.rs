//! The `seastack` commands in the README and the manual, run page by page and in order.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use seastack::mesh::Model;
use seastack::mesh::glam::DVec3;

use crate::{command, seastack};

/// A line of a `sh` block, and the exit code that its comment states.
struct Line {
    words: Vec<String>,
    code: i32,
}

fn lines_of(page: &str) -> Vec<Line> {
    let blocks = page.split("```sh\n").skip(1);
    let blocks = blocks.map(|rest| rest.split("```").next().unwrap());
    // The tour of the example project needs that project, and has a test of its own.
    let blocks = blocks.filter(|block| !block.contains("seastack scene generate"));
    let parse = |line: &str| {
        let line = line.replace("cargo run --release -- ", "seastack ");
        let (words, comment) = line.split_once('#').unwrap_or((&line, ""));
        let code = comment.split_once("exits with ").map_or("0", |end| end.1);
        let words = words.strip_prefix("seastack ")?.split_whitespace();
        Some(Line {
            words: words.map(String::from).collect(),
            code: code.trim().parse().unwrap(),
        })
    };
    blocks.flat_map(str::lines).filter_map(parse).collect()
}

impl Line {
    fn value_mut(&mut self, flag: &str) -> Option<&mut String> {
        let at = self.words.iter().position(|word| word == flag)?;
        self.words.get_mut(at + 1)
    }

    fn set(&mut self, flag: &str, value: &str) {
        match self.value_mut(flag) {
            Some(known) => *known = value.into(),
            None => self.words.extend([flag.into(), value.into()]),
        }
    }

    /// Asks for less of what takes time, and changes nothing else.
    fn shrink(&mut self) {
        match &*self.words[0].clone() {
            "arch" | "build" => {
                self.set("--texture-size", "0");
                self.set("--samples", "1");
                if let Some(seeds) = self.value_mut("--seeds") {
                    *seeds = "0..2".into();
                }
            }
            "coast" => {
                let recipe = concat!(
                    env!("CARGO_MANIFEST_DIR"),
                    "/../../xtask/recipes/coast.toml"
                );
                self.set("--recipe", recipe);
                self.set("--samples", "1");
                self.words.push("--draft".into());
            }
            "bake" => self.set("--texture-size", "64"),
            "render" => self.set("--size", "64x36"),
            "terrain" if self.value_mut("--heightmap").is_none() => self.set("--cell-size", "16"),
            "world" => self.set("--preset", "island"),
            _ => {}
        }
    }

    /// Stands in for the reader's own files.
    fn supply_inputs(&self, folder: &Path) {
        for (at, word) in self.words.iter().enumerate().skip(1) {
            let (path, is_output) = (folder.join(word), self.words[at - 1].starts_with("--out"));
            if is_output || path.exists() || word.contains('/') {
                continue;
            }
            match path.extension().and_then(|ending| ending.to_str()) {
                Some("glb" | "obj" | "stl") => {
                    let low = DVec3::splat(0.25 * at as f64);
                    let block = seastack::meshgen::cuboid(low, low + 1.0).unwrap();
                    seastack::export::write_model(&Model::from(block), &path).unwrap();
                }
                Some("hgt") => fs::write(path, hill(121)).unwrap(),
                _ => {}
            }
        }
    }

    fn run(&self, folder: &Path, page: &Path) {
        let words: Vec<_> = self.words.iter().map(String::as_str).collect();
        if words[0] == "view" {
            let mut server = command(folder, &words)
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            let greeting = BufReader::new(server.stdout.take().unwrap()).lines().next();
            server.kill().and_then(|()| server.wait()).unwrap();
            let greeting = greeting.and_then(Result::ok).unwrap_or_default();
            assert!(greeting.contains("http://"), "{page:?}: {words:?}");
        } else {
            let run = seastack(folder, &words);
            assert_eq!(run.code, self.code, "{page:?}: {words:?}: {run:?}");
        }
    }
}

/// An SRTM tile with `side` samples each way, which rises from the sea to a ridge.
fn hill(side: i16) -> Vec<u8> {
    let height = |x: i16, y: i16| 30 * x.min(y).min(side - x).min(side - y) - 90 + x * y % 7;
    let rows = (0..side).flat_map(|y| (0..side).map(move |x| height(x, y)));
    rows.flat_map(i16::to_be_bytes).collect()
}

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap();
    let mut pages: Vec<_> = docs.map(|entry| entry.unwrap().path()).collect();
    pages.retain(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages.push(root.join("README.md"));
    pages
}

#[test]
fn every_command_does_what_its_page_says() {
    let mut count = 0;
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        for mut line in lines_of(&fs::read_to_string(&page).unwrap()) {
            line.shrink();
            line.supply_inputs(folder.path());
            line.run(folder.path(), &page);
            count += 1;
        }
    }
    assert!(count >= 20, "only {count} commands were found");
}

//! Measured files, ready to be written.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use seastack_audit::{Report, RuleFile};
use seastack_bake::Engine;
use seastack_files::{check_finished, check_not_input, check_replaceable};
use seastack_files::{decode, folder_of, is_ours, write_set};
use seastack_import::ReadOptions;
use seastack_mesh::Model;

use crate::error::ShipError;
use crate::package::{bundle_file, collider_file, level_file};

/// No rule file or report that we write is larger.
const MAX_TEXT_BYTES: u64 = 16 << 20;
const SEAL: &str = "# Each build replaces this file, unless it has been edited: ";
const ENGINES: [Engine; 3] = [Engine::Godot, Engine::Unity, Engine::Unreal];

/// The files of an asset, not yet on the disk, and what the gates found in them.
#[derive(Debug)]
#[non_exhaustive]
pub struct Shipment {
    /// Each name, with its bytes. The model's own file comes first; add others as you like.
    pub files: Vec<(String, Vec<u8>)>,
    /// The triangles in each of `files` that is a model, in their order.
    pub triangles: Vec<usize>,
    /// The model as it reads back from its file, with Z up. Textures are decoded only if a rule
    /// needed them.
    pub model: Model,
    /// The verdicts. Add facts and further verdicts before it is written.
    pub report: Report,
    /// The file that the report is written to, if any; `report.json` at first.
    pub report_file: Option<String>,
    /// The images that the models link to, under their paths from the models' folder.
    pub linked: BTreeMap<String, Arc<Vec<u8>>>,
    /// What is written as `NAME.rules.toml`: at first, the rules that were measured.
    pub rules: RuleFile,
    pub(crate) name: String,
}

impl Shipment {
    /// Writes the files, `NAME.rules.toml` and the report into `folder`, as one build.
    ///
    /// Levels and a collider that an earlier build had, and this one lacks, are removed. A model
    /// or report that Seastack did not write is never replaced, nor a rule file of your own. The report's
    /// notes name all that was removed or left.
    pub fn write(mut self, folder: &Path) -> Result<Report, ShipError> {
        for (name, _) in self.files.iter().filter(|file| file.0.ends_with(".glb")) {
            check_replaceable(&folder.join(name), is_ours)?;
        }
        let model = folder.join(level_file(&self.name, 0));
        for (name, bytes) in std::mem::take(&mut self.linked) {
            let path = folder.join(&name);
            if !is_there(&path, &bytes) {
                check_replaceable(&path, |path| can_replace_image(path, &bytes, &model))?;
                self.files.push((name, Arc::unwrap_or_clone(bytes)));
            }
        }
        let rules = format!("{}.rules.toml", self.name);
        if is_own_rule_file(&folder.join(&rules)) {
            let note = format!("{rules} is your own, and was left as it is");
            self.report.notes.push(note);
        } else {
            self.files
                .push((rules, sealed(&self.rules.to_string()).into()));
        }
        if let Some(name) = self.report_file.take() {
            check_replaceable(&folder.join(&name), is_report)?;
            let json = self.report.to_json() + "\n";
            self.files.push((name, json.into()));
        }

        let leftovers = write_set(folder, &self.files, &self.earlier_files(folder))?;
        let bundles = ENGINES.map(|engine| bundle_file(&self.name, engine));
        let lacking = bundles.iter().filter(|name| !self.has(name));
        let stale = Vec::from_iter(lacking.map(|name| folder.join(name)));
        let stale = leftovers
            .kept
            .iter()
            .chain(&stale)
            .filter(|path| path.exists());
        let notes = &mut self.report.notes;
        notes.extend(stale.map(|path| format!("{} is not of this build", path.display())));
        let removed = leftovers.removed.iter().map(|path| path.display());
        notes.extend(removed.map(|path| format!("{path}, of an earlier build, was removed")));
        Ok(self.report)
    }

    fn has(&self, name: &str) -> bool {
        self.files.iter().any(|file| file.0 == name)
    }

    /// The collider, the levels that follow each other in `folder`, and half-written bundles.
    fn earlier_files(&self, folder: &Path) -> Vec<String> {
        let is_unfinished = |name: &String| check_finished(&folder.join(name)).is_err();
        let is_there = |name: &String| folder.join(name).exists() || is_unfinished(name);
        let levels = (1..).map(|index| level_file(&self.name, index));
        let levels = levels.take_while(|name| self.has(name) || is_there(name));
        let bundles = ENGINES.map(|engine| bundle_file(&self.name, engine));
        let others = bundles.into_iter().filter(is_unfinished);
        levels
            .chain(others)
            .chain([collider_file(&self.name)])
            .collect()
    }
}

/// Whether the file at `path` holds `bytes`.
pub(crate) fn is_there(path: &Path, bytes: &[u8]) -> bool {
    let is_whole = path.is_file() && check_finished(path).is_ok();
    is_whole && seastack_files::read(path, bytes.len() as u64).is_ok_and(|found| found == bytes)
}

/// Whether an image of `bytes` may go to `path`: that is free, holds it already, or holds what an
/// earlier build of `model` links to.
pub(crate) fn can_replace_image(path: &Path, bytes: &[u8], model: &Path) -> bool {
    let is_linked = || {
        let reader = ReadOptions::new().decode_textures(false).keep_broken(true);
        let read = reader.allow(folder_of(path)).read(model);
        read.is_ok_and(|read| check_not_input(path, read.links).is_err())
    };
    !path.exists()
        || check_finished(path).is_err()
        || is_there(path, bytes)
        || (is_ours(model) && is_linked())
}

/// `rules`, with a last line by which an edit shows.
fn sealed(rules: &str) -> String {
    let lines = Vec::from_iter(rules.trim_end().lines()).join("\n");
    let hash = blake3::hash(lines.as_bytes()).to_hex();
    format!("{lines}\n\n{SEAL}{}\n", &hash[..8])
}

/// Files of releases that had no seal have a rule on export, which nobody writes by hand.
fn is_own_rule_file(path: &Path) -> bool {
    seastack_files::read(path, MAX_TEXT_BYTES).is_ok_and(|bytes| {
        let text = decode(&bytes).text;
        match text.split_once(SEAL) {
            Some((rules, _)) => !sealed(rules).lines().eq(text.lines()),
            None => !RuleFile::parse(&text)
                .is_ok_and(|rules| rules.iter().any(|rule| rule.kind() == "export")),
        }
    })
}

fn is_report(path: &Path) -> bool {
    let json = seastack_files::read(path, MAX_TEXT_BYTES).ok();
    let json = json.and_then(|bytes| serde_json::from_slice::<serde_json::Value>(&bytes).ok());
    json.is_some_and(|json| json["gates"].is_array() && json["ok"].is_boolean())
}

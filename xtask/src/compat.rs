//! `cargo xtask compat`: the proof that programs written against the last release still compile.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::Result;
use crate::shell::{self, root};

/// The commit of the latest release.
const RELEASE: &str = "cc3c5fe";
const TOOL: &str = "cargo-semver-checks";
/// The test that pins the old paths of items that have moved to another crate.
const MOVED: &str = "crates/seastack/tests/cli/released/moved.rs";

/// Compare each library's public API with that of the latest release
#[derive(clap::Args)]
pub struct Args {
    /// A folder in crates/ [default: all that were released]
    name: Option<String>,
}

pub fn run(args: Args) -> Result {
    let (tool, release) = (tool()?, released_source()?);
    let moved = moved_paths(&fs::read_to_string(root().join(MOVED))?);
    let folders = shell::folders_with("target/compat/release/crates", "src/lib.rs", args.name)?;
    let mut count = 0;
    for folder in folders {
        let package = shell::package_in(&folder);
        let mut check = Command::new(&tool);
        check.args(["semver-checks", "--color", "never", "--package", &package]);
        check.args(["--release-type", "minor", "--baseline-root"]);
        let output = check.arg(&release).current_dir(root()).output()?;

        let found = findings(&String::from_utf8_lossy(&output.stdout));
        if found.is_empty() && !output.status.success() {
            let log = String::from_utf8_lossy(&output.stderr);
            return Err(format!("{TOOL} could not check {package}:\n{log}").into());
        }
        let (excused, breaks): (Vec<_>, Vec<_>) = found
            .iter()
            .partition(|finding| finding.is_one_of(&moved, &package));
        println!(
            "{package}: {} breaks, {} moved items",
            breaks.len(),
            excused.len()
        );
        for Finding { lint, item } in &breaks {
            println!("  {lint}: {item}");
        }
        count += breaks.len();
    }
    if count > 0 {
        let advice = format!("if an item has only moved to another crate, pin it in {MOVED}");
        return Err(format!("{count} changes break release {RELEASE}; {advice}").into());
    }
    Ok(())
}

/// The checker on the PATH, or else one that is installed under target/.
fn tool() -> Result<PathBuf> {
    if Command::new(TOOL).arg("--version").output().is_ok() {
        return Ok(TOOL.into());
    }
    let folder = root().join("target/compat");
    let install = ["install", "--locked", TOOL, "--root"];
    shell::run(Command::new("cargo").args(install).arg(&folder))?;
    Ok(folder.join("bin").join(TOOL))
}

/// The files of the release, unpacked under target/.
fn released_source() -> Result<PathBuf> {
    let folder = root().join("target/compat/release");
    shell::empty_folder(&folder)?;
    let archive = folder.with_extension("tar");
    let mut git = Command::new("git");
    shell::run(git.args(["archive", RELEASE, "--output"]).arg(&archive))?;
    let mut tar = Command::new("tar");
    shell::run(tar.arg("-xf").arg(&archive).arg("-C").arg(&folder))?;
    Ok(folder)
}

/// One item that a lint of the checker objects to.
#[derive(Debug, PartialEq)]
struct Finding {
    lint: String,
    item: String,
}

impl Finding {
    /// Whether it says no more than that one of `paths` is gone from `package`.
    fn is_one_of(&self, paths: &BTreeSet<String>, package: &str) -> bool {
        let mut words = self.item.split([' ', ',']);
        if self.lint == "pub_module_level_const_missing" {
            // This lint gives the name without its path.
            let root = package.replace('-', "_") + "::";
            let name = format!("::{}", words.next().unwrap_or_default());
            return (paths.iter()).any(|path| path.starts_with(&root) && path.ends_with(&name));
        }
        self.lint.ends_with("_missing") && words.any(|word| paths.contains(word))
    }
}

fn findings(output: &str) -> Vec<Finding> {
    let mut findings = Vec::new();
    for block in output.split("--- failure ").skip(1) {
        let lint = block.split(':').next().unwrap_or_default();
        let items = block.split_once("Failed in:\n").unwrap_or_default().1;
        let items = items.lines().take_while(|line| line.starts_with(' '));
        findings.extend(items.map(|item| Finding {
            lint: lint.to_owned(),
            item: item.trim().to_owned(),
        }));
    }
    findings
}

fn moved_paths(source: &str) -> BTreeSet<String> {
    let imports = source.lines().filter_map(|line| line.strip_prefix("use "));
    let paths = imports.filter_map(|import| import.split([' ', ';']).next());
    paths.map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_absence_of_a_pinned_path_is_excused() {
        let output = "\
--- failure struct_missing: pub struct removed or renamed ---

Failed in:
  struct a::Moved, previously in file src/lib.rs:1
  struct a::MovedNot, previously in file src/lib.rs:2

--- failure struct_marked_non_exhaustive: struct marked #[non_exhaustive] ---

Failed in:
  struct a::Moved in src/lib.rs:1

--- failure pub_module_level_const_missing: pub module-level const is missing ---

Failed in:
  MAX in file src/lib.rs:3
  MIN in file src/lib.rs:4
";
        let moved =
            moved_paths("//! Notes.\nuse a::Moved as Renamed;\nuse a::b::MAX;\nuse c::MIN;\n");
        let found = findings(output);
        let excused = Vec::from_iter(found.iter().map(|finding| finding.is_one_of(&moved, "a")));
        assert_eq!(excused, [true, false, false, true, false]);
    }
}

//! `cargo xtask standalone`: the proof that one crate is enough.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::Result;
use crate::shell::{self, root};

/// Run each library's first example in a new project that has no other dependency
#[derive(clap::Args)]
pub struct Args {
    /// A folder in crates/ [default: all]
    name: Option<String>,
}

pub fn run(args: Args) -> Result {
    let names = shell::folders_with("crates", "src/lib.rs", args.name)?;
    let mut failed = Vec::new();
    for name in names {
        match try_alone(&name) {
            Ok(()) => println!("{name}: its first example runs"),
            Err(error) => {
                println!("{name}: {error}");
                failed.push(name);
            }
        }
    }
    if !failed.is_empty() {
        return Err(format!("these are not enough alone: {}", failed.join(", ")).into());
    }
    Ok(())
}

fn try_alone(name: &str) -> Result {
    let library = root().join("crates").join(name);
    let page = fs::read_to_string(library.join("src/lib.rs"))?;
    let program = first_example(&page).ok_or("its page has no example")?;

    let scratch = root().join("target/standalone");
    let project = scratch.join("project");
    fs::create_dir_all(project.join("src"))?;
    fs::write(project.join("src/main.rs"), program)?;
    fs::write(project.join("Cargo.toml"), manifest(name, &library))?;
    fs::copy(root().join("Cargo.lock"), project.join("Cargo.lock"))?;

    let mut cargo = Command::new("cargo");
    cargo.args(["run", "--quiet", "--target-dir"]);
    cargo.arg(scratch.join("target")).arg("--manifest-path");
    shell::run(cargo.arg(project.join("Cargo.toml")))
}

fn manifest(name: &str, library: &Path) -> String {
    let package = shell::package_in(name);
    format!(
        "[workspace]\n[profile.dev]\ndebug = false\n\
         [package]\nname = \"newcomer\"\nedition = \"2024\"\n\
         [dependencies]\n{package} = {{ path = {library:?} }}\n"
    )
}

/// The first code block of a crate's page, made into a program as rustdoc makes it.
fn first_example(page: &str) -> Option<String> {
    let text = page.lines().map_while(|line| line.strip_prefix("//!"));
    let mut text = text.map(str::trim_start);
    text.find(|line| line.starts_with("```"))?;
    let code = text.take_while(|line| !line.starts_with("```"));
    let code: Vec<_> = code
        .map(|line| line.strip_prefix("# ").unwrap_or(line))
        .collect();
    let code = code.join("\n");
    Some(format!(
        "fn main() -> impl std::process::Termination {{\n{code}\n}}\n"
    ))
}

#[cfg(test)]
mod tests {
    use super::first_example;

    #[test]
    fn hidden_lines_are_part_of_the_program_and_later_examples_are_not() {
        let page = "//! A.\n//! ```\n//! one();\n//! # two()\n//! ```\n//! ```\n//! three();\n";
        assert!(
            first_example(page)
                .unwrap()
                .ends_with("{\none();\ntwo()\n}\n")
        );
        assert_eq!(first_example("//! No example.\nmod a;"), None);
    }
}

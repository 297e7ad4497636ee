//! Running other programs, and the folders that they work in.

use std::path::Path;
use std::process::Command;

use crate::Result;

/// The root of the workspace.
pub fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

/// Runs `command` in the root of the workspace, and fails unless it succeeds.
pub fn run(command: &mut Command) -> Result {
    let program = command.get_program().to_string_lossy().into_owned();
    let status = command.current_dir(root()).status();
    match status.map_err(|error| format!("could not start {program}: {error}"))? {
        status if status.success() => Ok(()),
        status => Err(format!("{program} ended with {status}").into()),
    }
}

/// The names of the folders in `parent` that hold `file`: the one `chosen`, or all in order.
pub fn folders_with(parent: &str, file: &str, chosen: Option<String>) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in root().join(parent).read_dir()? {
        let entry = entry?;
        if entry.path().join(file).exists() {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort();
    match chosen {
        None => Ok(names),
        Some(name) if names.contains(&name) => Ok(vec![name]),
        Some(name) => Err(format!("no {parent}/{name}; choose from {}", names.join(", ")).into()),
    }
}

/// The name of the package in `crates/FOLDER`.
pub fn package_in(folder: &str) -> String {
    match folder {
        "seastack" => folder.to_owned(),
        _ => format!("seastack-{folder}"),
    }
}

/// Makes `folder`, with nothing left in it from before.
pub fn empty_folder(folder: &Path) -> Result {
    if folder.exists() {
        std::fs::remove_dir_all(folder)?;
    }
    Ok(std::fs::create_dir_all(folder)?)
}

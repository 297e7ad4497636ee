//! The command line, run as users run it.

mod arch;
mod audit;
mod bake;
mod boolean;
mod fix;
mod manual;
mod overwriting;
mod props;
mod readers;
mod released;
mod render;
mod scene;
mod tiles;
mod usage;
mod view;
mod world;

use std::path::Path;
use std::process::Command;

/// What a finished command left behind.
#[derive(Debug)]
struct Run {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    /// Each line of standard output, as JSON.
    fn json(&self) -> Vec<serde_json::Value> {
        let parse = |line| serde_json::from_str(line).unwrap_or_else(|_| panic!("{self:?}"));
        self.stdout.lines().map(parse).collect()
    }
}

/// The binary, set to run in `folder`.
fn command(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_seastack"));
    command.current_dir(folder).args(args);
    command
}

/// Runs the binary in `folder`.
fn seastack(folder: &Path, args: &[&str]) -> Run {
    let output = command(folder, args).output().unwrap();
    Run {
        code: output.status.code().expect("the command was not killed"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

//! Chores of the workspace: `cargo xtask --help`.

mod bench;
mod check_tests;
#[cfg(test)]
mod circles;
mod coasts;
mod compat;
mod cross;
mod dungeons;
mod falsify;
mod gallery;
mod gate_page;
mod rocks;
mod shell;
mod silhouette;
mod standalone;
mod sweep;
#[cfg(test)]
mod words;
mod worlds;

use std::process::ExitCode;

use clap::Parser;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Chores of the Seastack workspace.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    Falsify(falsify::Args),
    Sweep(sweep::Args),
    Rocks(rocks::Args),
    Coasts(coasts::Args),
    Dungeons(dungeons::Args),
    Worlds(worlds::Args),
    Gallery(gallery::Args),
    Bench(bench::Args),
    Compat(compat::Args),
    Cross(cross::Args),
    Standalone(standalone::Args),
}

fn main() -> ExitCode {
    let outcome = match Chore::parse() {
        Chore::Falsify(args) => falsify::run(args),
        Chore::Sweep(args) => sweep::run(args),
        Chore::Coasts(args) => coasts::run(args),
        Chore::Rocks(args) => rocks::run(args),
        Chore::Dungeons(args) => dungeons::run(args),
        Chore::Worlds(args) => worlds::run(args),
        Chore::Gallery(args) => gallery::run(args),
        Chore::Bench(args) => bench::run(args),
        Chore::Compat(args) => compat::run(args),
        Chore::Cross(args) => cross::run(args),
        Chore::Standalone(args) => standalone::run(args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// The piece called `name`, or every piece.
fn chosen_pieces(name: Option<&str>) -> Result<Vec<&'static dyn seastack_showcase::Piece>> {
    let all = seastack_showcase::pieces;
    let chosen: Vec<_> = all()
        .filter(|piece| name.is_none_or(|name| name == piece.name()))
        .collect();
    if chosen.is_empty() {
        let names: Vec<_> = all().map(|piece| piece.name()).collect();
        return Err(format!("there is no such piece; choose from {}", names.join(", ")).into());
    }
    Ok(chosen)
}

//! The commands, one to a module.

mod audit;
mod axis;
mod bake;
mod boolean;
mod build;
mod completions;
mod console;
mod failure;
mod falsifier;
mod fix;
mod keep;
mod render;
mod scene;
mod seeds;
mod terrain;
mod tiles;
mod view;
mod watch;
mod world;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use console::Console;
use failure::Failure;

/// The exit code of a command that ran to its end: 0, or the lowest code of a failing gate.
type Outcome = Result<u8, Failure>;

/// Procedural 3D content that proves itself.
#[derive(Parser)]
#[command(name = "seastack", version, after_help = EXIT_CODES)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Worker threads [default: one for each core]; the output is the same on any number
    #[arg(long, global = true, value_name = "N", help_heading = "Global options")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Print only failures, and no progress
    #[arg(long, short, global = true, help_heading = "Global options")]
    quiet: bool,
}

const EXIT_CODES: &str = "\
Exit codes:
  0  every gate holds
  1  could not write, or an internal error
  2  usage, or a bad rule or recipe file
  3  unreadable input, or wrong structure
  4+ the lowest code of a failing gate";

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Build(build::Args),
    Audit(audit::Args),
    Fix(fix::Args),
    Bake(bake::Args),
    Render(render::Args),
    Boolean(boolean::Args),
    World(world::Args),
    Keep(keep::Args),
    Terrain(terrain::Args),
    Tiles(tiles::Args),
    View(view::Args),
    Scene(scene::Args),
    Completions(completions::Args),
}

pub(crate) fn run() -> Outcome {
    let matches = Cli::command().try_get_matches()?;
    let cli = Cli::from_arg_matches(&matches)?;
    if let Some(threads) = cli.threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
        pool.build_global().map_err(Failure::internal)?;
    }
    let console = Console::new(cli.quiet);
    match cli.command {
        Command::Build(args) => build::run(args, &console),
        Command::Audit(args) => audit::run(args, &console),
        Command::Fix(args) => fix::run(args, &console),
        Command::Bake(args) => bake::run(args, &console),
        Command::Render(args) => render::run(args, &console),
        Command::Boolean(args) => boolean::run(args, &console),
        Command::World(args) => world::run(args, &console),
        Command::Keep(args) => keep::run(args, &console),
        Command::Terrain(args) => terrain::run(args, &console),
        Command::Tiles(args) => tiles::run(args, &console),
        Command::View(args) => view::run(args, &console),
        Command::Scene(args) => scene::run(args, &console),
        Command::Completions(args) => completions::run(args, Cli::command(), &console),
    }
}

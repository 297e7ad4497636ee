//! `seastack view`.

use std::path::PathBuf;

use seastack_preview::{Preview, PreviewError};

use super::axis::Axis;
use super::{Console, Failure, Outcome};

/// Fly over a world, walk a level, or turn a model, in the browser
///
/// Serves a page on this machine only, until it is stopped. The page needs no network.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  seastack view out\n  seastack view out/arch.glb --port 8080")]
pub(super) struct Args {
    /// A folder that Seastack wrote, a folder of models, a model, or a JSON scene
    #[arg(value_name = "DIR|FILE")]
    path: PathBuf,

    /// The axis that is up in the models [default: as their format has it]
    #[arg(long, value_enum, value_name = "AXIS", ignore_case = true)]
    up: Option<Axis>,

    /// The port to listen on [default: any that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

pub(super) fn run(args: Args, console: &Console) -> Outcome {
    let preview = Preview::open(&args.path, args.up.map(Into::into), args.port.unwrap_or(0))?;
    console.print(&preview.url())?;
    console.say("Open that address in a browser. Press Ctrl+C here to stop.")?;
    preview.serve();
    Ok(0)
}

impl From<PreviewError> for Failure {
    fn from(error: PreviewError) -> Self {
        match error {
            PreviewError::Request(_) => Self::usage(error),
            PreviewError::Input(_) => Self::input(error),
            _ => Self::internal(error),
        }
    }
}

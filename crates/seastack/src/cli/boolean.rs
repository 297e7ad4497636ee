//! `seastack boolean`.

use std::path::{Path, PathBuf};

use seastack_export::{ExportError, write_model};
use seastack_files::{check_replaceable, is_ours};
use seastack_import::read_model;
use seastack_meshgen::Solid;

use super::{Console, Failure, Outcome};

/// Unite, subtract or intersect two solids
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  seastack boolean subtract wall.glb door.glb --output doorway.glb"
)]
pub(super) struct Args {
    /// What to do
    operation: Operation,

    /// A closed model: glTF, GLB, OBJ, STL, PLY or FBX
    #[arg(value_name = "A")]
    first: PathBuf,

    /// Another; where faces are flush, its own are kept
    #[arg(value_name = "B")]
    second: PathBuf,

    /// The file to write, as .glb, .obj, .stl or .ply
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Operation {
    /// All that is in A or in B
    Union,
    /// All that is in A and not in B
    Subtract,
    /// All that is in both
    Intersect,
}

pub(super) fn run(args: Args, console: &Console) -> Outcome {
    check_replaceable(&args.output, is_ours).map_err(Failure::internal)?;
    let (first, second) = rayon::join(|| load(&args.first), || load(&args.second));
    let (first, second) = (
        first.map_err(Failure::input)?,
        second.map_err(Failure::input)?,
    );
    let result = match args.operation {
        Operation::Union => first.union(&second),
        Operation::Subtract => first.subtract(&second),
        Operation::Intersect => first.intersect(&second),
    };
    let (result, output) = (result.map_err(Failure::internal)?, args.output.display());
    if result.is_empty() {
        return Err(Failure::internal(format!(
            "nothing is left, so {output} was not written; check the order and the places of the solids"
        )));
    }

    let model = result.to_model();
    write_model(&model, &args.output).map_err(|error| match error {
        ExportError::UnknownFormat { .. } => Failure::usage(error),
        _ => Failure::internal(error),
    })?;
    let (triangles, volume, area) = (model.triangle_count(), result.volume(), result.area());
    console.say(&format!(
        "{output}: {triangles} triangles, volume {volume:.6}, area {area:.6}"
    ))?;
    Ok(0)
}

fn load(path: &Path) -> Result<Solid, String> {
    let model = read_model(path).map_err(|error| error.to_string())?;
    Solid::from_model(model).map_err(|error| format!("{}: {error}", path.display()))
}

//! `seastack boolean`.

use std::path::{Path, PathBuf};

use seastack_export::{ExportError, write_model};
use seastack_files::{check_replaceable, is_ours};
use seastack_import::read_model;
use seastack_mesh::Up;
use seastack_meshgen::{Solid, SolidError};
use seastack_repair::united;

use super::axis::Axis;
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

    /// The axis that points up in both files [default: as each one's format has it]
    #[arg(long, value_name = "AXIS", ignore_case = true)]
    up: Option<Axis>,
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
    let up = args.up.map(Up::from);
    let (first, second) = rayon::join(|| load(&args.first, up), || load(&args.second, up));
    let (first, second) = (
        first.map_err(Failure::input)?,
        second.map_err(Failure::input)?,
    );
    for operand in [&first, &second].into_iter().filter(|one| one.is_united) {
        let file = operand.path.display();
        console.say(&format!(
            "note: the overlapping shells of {file} were united first"
        ))?;
    }
    if first.up != second.up {
        let [a, b] = [&first, &second].map(|one| one.path.display());
        console.say(&format!(
            "note: {a} has {:?} up and {b} has {:?} up, by their formats, so {b} was turned by \
             90°; if both have the same axes, give --up",
            first.up, second.up
        ))?;
    }
    let (first, second) = (first.solid, second.solid);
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

struct Operand<'a> {
    path: &'a Path,
    solid: Solid,
    up: Up,
    /// Whether its shells overlapped.
    is_united: bool,
}

fn load(path: &Path, up: Option<Up>) -> Result<Operand<'_>, String> {
    let read = || {
        let mut model = read_model(path).map_err(|error| error.to_string())?;
        model.up = up.unwrap_or(model.up);
        Ok::<_, String>(model)
    };
    let refused = |error| {
        let file = path.display();
        format!("{file}: {error}, as `seastack fix --preset print` does")
    };
    let model = read()?;
    let up = model.up;
    let (solid, is_united) = match Solid::from_model(model) {
        Err(error @ SolidError::SelfCrossing { .. }) => {
            (united(read()?).map_or(Err(error), Solid::from_model), true)
        }
        solid => (solid, false),
    };
    Ok(Operand {
        path,
        solid: solid.map_err(refused)?,
        up,
        is_united,
    })
}

//! `seastack bake`.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};
use seastack_bake::{BakeError, Collider, Engine};
use seastack_import::ReadOptions;
use seastack_ship::{Claim, Collision, Level, ShipError, Shipment, Shipper, Textures};
use seastack_showcase::BuildError;

use super::{Console, Failure, Outcome, falsifier};

/// Unity's groups hold eight levels, the full model among them.
const MAX_LEVELS: usize = 7;
/// The gates that a bake can have.
const GATES: [&str; 7] = [
    "lod",
    "collider",
    "uv-overlap",
    "export",
    "hygiene",
    "self-intersection",
    "winding",
];

/// Make levels of detail, a UV atlas and a collider for any model
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  seastack bake crate.obj --collider decomposition --engine godot"
)]
pub(super) struct Args {
    /// The model, in any format that `audit` reads
    file: PathBuf,

    /// The folder for NAME.glb, NAME.lod1.glb, ... and NAME.collider.glb
    #[arg(long, value_name = "DIR", default_value = "out")]
    out: PathBuf,

    /// The share of the triangles that each level of detail keeps
    #[arg(long, value_name = "SHARES", default_value = "0.5,0.22")]
    #[arg(value_delimiter = ',', value_parser = share)]
    lods: Vec<f64>,

    /// The side of the atlas, halved for each level; 0 keeps the model's own UVs and textures
    #[arg(long, value_name = "N", default_value_t = 1024)]
    texture_size: u32,

    /// Give next to no texels to faces inside other parts; for parts that never move
    #[arg(long)]
    shrink_buried: bool,

    /// The kind of collider
    #[arg(long, value_name = "KIND", default_value = "hull")]
    collider: ColliderKind,

    /// Triangles in each mesh of the collider [default: 128 a hull, or 2000 of `triangles`]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(4..))]
    collider_triangles: Option<u32>,

    /// The most hulls in a decomposition
    #[arg(long, value_name = "N", default_value_t = 16)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=64))]
    hulls: u8,

    /// Also write NAME.ENGINE.glb, with the model and its collider named for that engine
    #[arg(long)]
    engine: Option<EngineName>,

    /// Let the model link to files under DIR, as well as under its own folder
    #[arg(long, value_name = "DIR")]
    allow: Vec<PathBuf>,

    /// Fail if a gate finds a fault in what was written, in place of warning of it
    #[arg(long)]
    deny_warnings: bool,

    /// Print the report as one line of JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    falsifier: Chosen,
}

/// The flag of one of the falsifiers that come with the shipping step.
struct Chosen(Option<String>);

impl clap::Args for Chosen {
    fn augment_args(command: Command) -> Command {
        falsifier::add_flags(command, &seastack_ship::falsifiers(&GATES))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Chosen {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(falsifier::chosen(matches)))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0 = falsifier::chosen(matches);
        Ok(())
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ColliderKind {
    /// One convex hull
    Hull,
    /// The simplified surface
    Triangles,
    /// Several convex hulls, which leave openings clear
    Decomposition,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EngineName {
    Godot,
    Unity,
    Unreal,
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share = text
        .trim()
        .parse()
        .ok()
        .filter(|&share| share > 0.0 && share < 1.0);
    share.ok_or("a share lies between 0 and 1, such as 0.25")
}

impl Args {
    fn name(&self) -> String {
        let stem = self.file.file_stem().unwrap_or_default();
        stem.to_string_lossy().into_owned()
    }

    fn collider(&self) -> Collider {
        let triangles = |default: u32| self.collider_triangles.unwrap_or(default) as usize;
        match self.collider {
            ColliderKind::Hull => Collider::Hull {
                max_triangles: triangles(128),
            },
            ColliderKind::Triangles => Collider::Triangles {
                max_triangles: triangles(2000),
            },
            ColliderKind::Decomposition => Collider::Decomposition {
                max_hulls: self.hulls.into(),
                max_triangles: triangles(128),
            },
        }
    }

    fn shipper(&self) -> Result<Shipper<'_>, Failure> {
        if self.lods.len() > MAX_LEVELS || !self.lods.is_sorted_by(|a, b| a > b) {
            return Err(Failure::usage(format!(
                "--lods takes up to {MAX_LEVELS} shares, each smaller than the one before"
            )));
        }
        let flag = self.falsifier.0.as_deref();
        let shipper = Shipper::new(self.name())
            .levels(self.lods.iter().copied().map(Level::new))
            .textures(Textures::redrawn(self.texture_size, self.shrink_buried))
            .collider(Collision::new(self.collider()))
            .falsifier(flag);
        // A falsifier is asked for in order to see its gate fail.
        let shipper = match self.deny_warnings || flag.is_some() {
            true => shipper,
            false => shipper.only_warning(),
        };
        Ok(match self.engine {
            Some(EngineName::Godot) => shipper.bundled_for(Engine::Godot),
            Some(EngineName::Unity) => shipper.bundled_for(Engine::Unity),
            Some(EngineName::Unreal) => shipper.bundled_for(Engine::Unreal),
            None => shipper,
        })
    }
}

pub(super) fn run(args: Args, console: &Console) -> Outcome {
    let shipper = args.shipper()?;
    let own_file = args.out.join(format!("{}.glb", args.name()));
    let real = |path: &Path| path.canonicalize().ok();
    if real(&own_file).is_some_and(|path| Some(path) == real(&args.file)) {
        return Err(Failure::usage(format!(
            "{} would be overwritten by its own bake; give another folder with --out",
            args.file.display()
        )));
    }
    console.progress("reading", 0.0);
    let allowed = args.allow.iter();
    let reader = allowed.fold(ReadOptions::new(), ReadOptions::allow);
    let imported = reader.read(&args.file).map_err(Failure::input)?;

    console.progress("baking", 0.1);
    let failed = |error| failure(&args.file, error);
    let shipper = shipper.rules(seastack_ship::hygiene_of(&imported.model).key("defaults", false));
    let mut shipment = shipper.ship(imported.model).map_err(failed)?;
    shipment.report_file = None;
    shipment.report.notes.splice(..0, imported.notes);
    let flag = args.falsifier.0.as_deref();
    let claims = seastack_ship::falsifiers(&GATES);
    if let Some(Claim { flag, trips, .. }) = claims.iter().find(|claim| Some(claim.flag) == flag)
        && !shipment.report.gates.iter().any(|gate| gate.id == *trips)
    {
        return Err(Failure::usage(format!(
            "--{flag} trips the gate {trips}, which this bake does not have; leave it out"
        )));
    }
    let table = file_table(&shipment, &args.out);

    console.progress("writing", 0.9);
    let mut report = shipment.write(&args.out).map_err(failed)?;
    report.file = own_file.to_string_lossy().into_owned();
    if args.json {
        console.report(&report, true)?;
    } else if report.ok {
        console.say(&format!("{report:#}\n{table}"))?;
    } else {
        console.print(&format!("{report:#}\n{table}"))?;
    }
    Ok(report.exit_code())
}

/// A line for each file, with its triangles, their share of the model's, and its bytes.
fn file_table(shipment: &Shipment, out: &Path) -> String {
    let mut table = String::from("triangles  share       bytes  file");
    for ((name, bytes), &triangles) in shipment.files.iter().zip(&shipment.triangles) {
        let share = triangles as f64 / shipment.triangles[0] as f64;
        let path = out.join(name).display().to_string();
        let (size, path) = (bytes.len(), path.replace(char::is_control, " "));
        table += &format!("\n{triangles:>9}  {share:>5.2}  {size:>10}  {path}");
    }
    table
}

fn failure(file: &Path, error: ShipError) -> Failure {
    let file = file.display();
    match error {
        ShipError::Bake(BakeError::TextureSize { .. }) => Failure::usage(error),
        ShipError::Bake(BakeError::TextureNotRead { texture }) => Failure::input(format!(
            "{file}: the texture {texture:?} could not be read; supply it, or pass --texture-size 0"
        )),
        ShipError::Bake(_) => Failure::input(format!("{file}: {error}")),
        _ => BuildError::from(error).into(),
    }
}

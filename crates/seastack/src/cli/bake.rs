//! `seastack bake`.

mod plan;
mod summary;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use seastack_audit::Report;
use seastack_bake::{BakeError, Collider, Engine};
use seastack_files::Progress;
use seastack_import::{Model, ReadOptions};
use seastack_ship::{Claim, Collision, DocumentOptions, Level, ShipError, Shipper};
use seastack_showcase::BuildError;

use self::plan::{Job, real};
use super::axis::Axis;
use super::falsifier::{Falsifiable, Flags};
use super::{Console, Failure, Outcome};

/// Unity's groups hold eight levels, the full model among them.
const MAX_LEVELS: usize = 7;
/// The gates that a bake can have.
const GATES: [&str; 8] = [
    "lod",
    "collider",
    "uv-overlap",
    "export",
    "hygiene",
    "self-intersection",
    "winding",
    "kept",
];

const EXAMPLES: &str = "\
Examples:
  seastack bake assets/ --out baked
  seastack bake crate.obj --collider decomposition --engine godot
  seastack bake rock.glb --high rock-sculpt.ply --png-normals";

/// Make levels of detail and a collider for any model, and keep all else that it has
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Models (glTF, GLB, OBJ, STL, PLY, FBX), or folders of them
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,

    /// The folder for NAME.glb, NAME.lod1.glb, ... and NAME.collider.glb
    #[arg(long, value_name = "DIR", default_value = "out")]
    out: PathBuf,

    /// The share of the triangles that each level of detail keeps
    #[arg(long, value_name = "SHARES", default_value = "0.5,0.22")]
    #[arg(value_delimiter = ',', value_parser = share)]
    lods: Vec<f64>,

    /// The farthest that a level may stray, in metres [default: at most 5% of the model's diagonal]
    #[arg(long, value_name = "M", value_parser = metres, allow_negative_numbers = true)]
    max_error: Option<f64>,

    /// Keep each vertex at which a modular piece meets its neighbours
    #[arg(long)]
    lock_borders: bool,

    /// Make one static mesh of it all, with no hierarchy, skin or animation
    #[arg(long)]
    merge: bool,

    /// The side of the atlas, halved for each level; 0 keeps the model's own UVs and textures. Unless
    /// it is given, an atlas is made only where it helps, and grows to hold larger textures
    /// [default: 1024]
    #[arg(long, value_name = "N")]
    texture_size: Option<u32>,

    /// Bake normal and occlusion maps from this detailed model, which lies in the same place
    #[arg(long, value_name = "FILE")]
    high: Option<PathBuf>,

    /// Store baked normal maps as PNG, in place of JPEG
    #[arg(long)]
    png_normals: bool,

    /// Give next to no texels to faces inside other parts; for parts that never move
    #[arg(long)]
    shrink_buried: bool,

    /// The kind of collider to fit; unless it is given, a file's own is used [default: hull]
    #[arg(long, value_name = "KIND")]
    collider: Option<ColliderKind>,

    /// Triangles in each mesh of the collider [default: 128 a hull, or 2000 of `triangles`]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(4..))]
    collider_triangles: Option<u32>,

    /// The most hulls in a decomposition [default: 16]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    hulls: Option<u8>,

    /// Also write NAME.ENGINE.glb, with the model and its collider named for that engine
    #[arg(long)]
    engine: Option<EngineName>,

    /// The axis that points up in the files [default: as their format has it]
    #[arg(long, value_name = "AXIS", ignore_case = true)]
    up: Option<Axis>,

    /// Let the model link to files under DIR, as well as under its own folder
    #[arg(long, value_name = "DIR")]
    allow: Vec<PathBuf>,

    /// Fail if a gate finds a fault in what was written, in place of warning of it
    #[arg(long)]
    deny_warnings: bool,

    /// Print one line of JSON for each model
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    falsifier: Flags<Self>,
}

impl Falsifiable for Args {
    fn claims() -> Vec<Claim> {
        seastack_ship::falsifiers(&GATES)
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

fn metres(text: &str) -> Result<f64, &'static str> {
    let metres = text.trim().parse::<f64>().ok();
    let metres = metres.filter(|metres| metres.is_normal() && *metres > 0.0);
    metres.ok_or("give metres above 0, such as 0.02")
}

impl Args {
    fn collider(&self) -> Collider {
        let triangles = |default: u32| self.collider_triangles.unwrap_or(default) as usize;
        match self.collider.unwrap_or(ColliderKind::Hull) {
            ColliderKind::Hull => Collider::Hull {
                max_triangles: triangles(128),
            },
            ColliderKind::Triangles => Collider::Triangles {
                max_triangles: triangles(2000),
            },
            ColliderKind::Decomposition => Collider::Decomposition {
                max_hulls: self.hulls.unwrap_or(16).into(),
                max_triangles: triangles(128),
            },
        }
    }

    fn is_single(&self) -> bool {
        matches!(&self.paths[..], [only] if !only.is_dir())
    }

    /// Refuses, before any work, what cannot be done.
    fn check(&self) -> Result<(), Failure> {
        let is_out = |path: &&PathBuf| path.is_dir() && real(path) == real(&self.out);
        let cause = if self.lods.len() > MAX_LEVELS || !self.lods.is_sorted_by(|a, b| a > b) {
            format!("--lods takes up to {MAX_LEVELS} shares, each smaller than the one before")
        } else if let Some(size @ (1..16 | 8193..)) = self.texture_size {
            BakeError::TextureSize { size }.to_string()
        } else if self.high.is_some() && !self.is_single() {
            "--high works on one model; name a single file".into()
        } else if self.high.is_some() && self.texture_size == Some(0) {
            "--high bakes new textures, which --texture-size 0 forbids; leave one out".into()
        } else if let Some(folder) = self.paths.iter().find(is_out) {
            let folder = folder.display();
            format!("{folder} would be overwritten by its own bake; give another folder with --out")
        } else {
            return Ok(());
        };
        Err(Failure::usage(cause))
    }

    /// A note on each flag that had nothing to act on, in a bake with this `choice` of textures.
    fn idle_flags(&self, choice: &str) -> Vec<String> {
        let decomposes = matches!(self.collider, Some(ColliderKind::Decomposition));
        let flags = [
            (
                self.hulls.is_some() && !decomposes,
                "hulls",
                "the collider is no decomposition",
            ),
            (
                self.png_normals && choice == "kept",
                "png-normals",
                "nothing was baked",
            ),
            (
                self.shrink_buried && !choice.contains("atlas"),
                "shrink-buried",
                "it got no atlas",
            ),
        ];
        let idle = flags.into_iter().filter(|flag| flag.0);
        Vec::from_iter(idle.map(|(_, flag, why)| format!("--{flag} did nothing, since {why}")))
    }

    fn reader(&self, job: &Job) -> ReadOptions {
        let allowed = self.allow.iter().chain(&job.root);
        let reader = allowed.fold(ReadOptions::new(), ReadOptions::allow);
        self.up
            .map(Into::into)
            .into_iter()
            .fold(reader, ReadOptions::up)
    }

    fn shipper(&self, job: &Job) -> Shipper<'_> {
        let flag = self.falsifier.chosen();
        let level = |&share| (self.max_error.into_iter()).fold(Level::new(share), Level::within);
        let shipper = Shipper::new(&job.name)
            .levels(self.lods.iter().map(level))
            .collider(Collision::new(self.collider()))
            .falsifier(flag);
        // A falsifier is asked for in order to see its gate fail.
        let shipper = match self.deny_warnings || flag.is_some() {
            true => shipper,
            false => shipper.only_warning(),
        };
        match self.engine {
            Some(EngineName::Godot) => shipper.bundled_for(Engine::Godot),
            Some(EngineName::Unity) => shipper.bundled_for(Engine::Unity),
            Some(EngineName::Unreal) => shipper.bundled_for(Engine::Unreal),
            None => shipper,
        }
    }

    fn options<'a>(&self, job: &Job, high: Option<&'a Model>) -> DocumentOptions<'a> {
        let mut options = DocumentOptions::default();
        options.texture_size = self.texture_size;
        options.shrink_buried = self.shrink_buried;
        options.high = high;
        options.png_normals = self.png_normals;
        options.lock_borders = self.lock_borders;
        options.refits_collider = self.collider.is_some() || self.collider_triangles.is_some();
        options.links_images = !self.is_single();
        options.destination.clone_from(&job.destination);
        options
    }
}

pub(super) fn run(args: Args, console: &Console) -> Outcome {
    args.check()?;
    let jobs = plan::jobs(&args.paths, &args.out);
    if let ([job], true) = (&jobs[..], args.is_single()) {
        let (report, table) = bake(&args, job, &|stage, done| console.progress(stage, done))?;
        match (args.json, report.ok) {
            (true, _) => console.report(&report, true)?,
            (false, true) => console.say(&format!("{report:#}\n{table}"))?,
            (false, false) => console.print(&format!("{report:#}\n{table}"))?,
        }
        return Ok(report.exit_code());
    }

    let done = AtomicUsize::new(0);
    let report_of = |job: &Job| {
        let report = job.settled.clone().unwrap_or_else(|| {
            let failed = |error: BuildError| {
                let (file, cause) = (job.shown(), error.to_string());
                let cause = cause.strip_prefix(&format!("{file}: ")).unwrap_or(&cause);
                Report::failed(file, cause, error.exit_code())
            };
            bake(&args, job, &|_, _| {}).map_or_else(failed, |(report, _)| report)
        });
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        console.progress("baking", done as f64 / jobs.len() as f64);
        report
    };
    let reports = Vec::from_par_iter(jobs.par_iter().with_max_len(1).map(report_of));
    for report in &reports {
        let text = summary::brief(report);
        match (args.json, report.ok) {
            (true, _) => console.report(report, true)?,
            (false, true) => console.say(&text)?,
            (false, false) => console.print(&text)?,
        }
    }
    if !args.json {
        console.say(&summary::total(&reports))?;
    }
    let codes = reports.iter().map(Report::exit_code);
    Ok(codes.filter(|&code| code != 0).min().unwrap_or(0))
}

/// Bakes one model and writes its files. Returns its report, and a table of the files.
fn bake(args: &Args, job: &Job, progress: Progress) -> Result<(Report, String), BuildError> {
    let own_file = job.out.join(format!("{}.glb", job.name));
    let mut inputs = [&job.file].into_iter().chain(&args.high);
    if let Some(input) = inputs.find(|input| input.exists() && real(input) == real(&own_file)) {
        return Err(BuildError::Usage(format!(
            "{} would be overwritten by its own bake; give another folder with --out",
            input.display()
        )));
    }
    progress("reading", 0.0);
    let unread = |error: seastack_import::ImportError| BuildError::Input(error.to_string());
    let reader = args.reader(job);
    let mut imported = reader.read_document(&job.file).map_err(unread)?;
    if imported.model.model.triangle_count() == 0 && !args.is_single() {
        let mut report = Report::new(job.shown(), "");
        report.skipped = Some("it has no faces, as a file of animations or markers".into());
        return Ok((report, String::new()));
    }
    let mut notes = imported.notes.iter();
    let on_texture = notes.find(|note| note.starts_with("the texture")).cloned();
    let failed = |error| failure(&job.file, error, on_texture.as_deref());
    if args.merge {
        let flat = reader.read(&job.file).map_err(unread)?.model;
        imported.model = seastack_ship::merged(&imported.model, flat).map_err(failed)?;
    }
    let high = args.high.as_ref().map(|high| reader.read(high));
    let high = high.transpose().map_err(unread)?;
    imported
        .notes
        .extend(high.iter().flat_map(|high| high.notes.clone()));

    let rules = seastack_ship::hygiene_of(&imported.model.model).key("defaults", false);
    let shipper = args.shipper(job).rules(rules).progress(progress);
    let options = args.options(job, high.as_ref().map(|high| &high.model));
    let mut shipment = shipper.ship_document(imported, &options).map_err(failed)?;
    shipment.report_file = None;
    let choice = shipment.report.facts["textures"]["choice"].as_str();
    let idle = args.idle_flags(choice.unwrap_or_default());
    shipment.report.notes.extend(idle);
    let flag = args.falsifier.chosen();
    let claims = seastack_ship::falsifiers(&GATES);
    if let Some(Claim { flag, trips, .. }) = claims.iter().find(|claim| Some(claim.flag) == flag)
        && !shipment.report.gates.iter().any(|gate| gate.id == *trips)
    {
        return Err(BuildError::Usage(format!(
            "--{flag} trips the gate {trips}, which this bake does not have; leave it out"
        )));
    }
    let table = summary::table(&shipment, &job.out);

    progress("writing", 0.9);
    let mut report = shipment.write(&job.out).map_err(failed)?;
    report.file = own_file.to_string_lossy().into_owned();
    report.set_fact("source", job.shown());
    Ok((report, table))
}

/// `on_texture` is what the reader had to say of a texture.
fn failure(file: &Path, error: ShipError, on_texture: Option<&str>) -> BuildError {
    let file = file.display();
    match error {
        ShipError::Bake(BakeError::TextureNotRead { texture }) => {
            let unread = format!("the texture {texture:?} could not be read; supply it");
            let cause = on_texture.unwrap_or(&unread);
            BuildError::Input(format!(
                "{file}: {cause}, or pass --texture-size 0 to go without it"
            ))
        }
        ShipError::Bake(_) => BuildError::Input(format!("{file}: {error}")),
        _ => error.into(),
    }
}

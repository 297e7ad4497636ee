//! `seastack audit`.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use seastack_audit::mesh::Image;
use seastack_audit::{
    Auditor, Baseline, Exhibit, Preset, Remedy, Report, Rules, Subject, Summary, junit_xml,
};
use seastack_export::{ImageFormat, write_file, write_image, write_model};
use seastack_files::{
    SAVE_AS_UTF8, WriteError, check_finished, check_not_input, check_replaceable, decode, is_ours,
    read,
};
use seastack_import::{Imported, ReadOptions};
use seastack_render::{Camera, Orbit, RenderError, Settings, render};
use seastack_world_audit::{audit_world, is_world};

use super::{Console, Failure, Outcome};

const PICTURE_SIZE: [u32; 2] = [960, 720];
const PICTURE_SAMPLES: u32 = 4;
/// Between and beside the views of a picture.
const SHEET_COLOUR: [u8; 4] = [40, 40, 40, 255];
/// Room for the faults of some million parts.
const MAX_BASELINE_BYTES: u64 = 1 << 30;

/// The exit code of rules that cannot fail, as of any bad rule file.
const UNPROVEN: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  seastack audit assets/ --preset game --junit audit.xml
  seastack audit crate.glb --init
  seastack audit crate.glb --rules crate.rules.toml --prove";

/// Measure models against gates
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Models (glTF, GLB, OBJ, STL, PLY, FBX), folders of them, or the folder of a world
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,

    /// A rule file; without one, only what is wrong in any model fails
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,

    /// Stricter rules for one use
    #[arg(long, value_enum, ignore_case = true)]
    preset: Option<Use>,

    /// Fail on warnings too, but for those that the baseline lists
    #[arg(long, conflicts_with_all = ["init", "prove"])]
    deny_warnings: bool,

    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,

    /// Also write the reports as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    /// Also write the model with errors in red and warnings in yellow, as .glb or as a picture
    #[arg(long, value_name = "FILE")]
    show: Option<PathBuf>,

    /// Fail only on faults that this file does not list; if it is not there, record today's
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,

    /// Record today's faults in the baseline again
    #[arg(long, requires = "baseline")]
    update_baseline: bool,

    /// Also let models link to textures and buffers under this folder
    #[arg(long, value_name = "DIR")]
    allow: Vec<PathBuf>,

    /// Write a rule file that pins the model as it is: --rules, or NAME.rules.toml beside it
    #[arg(long, conflicts_with_all = ["preset", "junit", "show", "baseline", "prove"])]
    init: bool,

    /// Damage a copy of the model for each rule, and show that the rule trips
    #[arg(long, conflicts_with_all = ["junit", "show", "baseline"])]
    prove: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Use {
    /// What a player would see: flicker, holes, broken shading, skins, scales and pivots
    Game,
    /// Shells must be closed, manifold and free of crossings
    Print,
}

pub(super) fn run(args: Args, console: &Console) -> Outcome {
    check_args(&args)?;
    let auditor = auditor(&args)?;
    if args.init {
        return init(&args, &auditor, console);
    } else if args.prove {
        return prove(&args, &auditor, console);
    }
    let baseline = args.baseline.as_deref().map(read_baseline).transpose()?;
    let mut reports = audit(&args, &auditor, console);
    if args.deny_warnings {
        reports.iter_mut().for_each(Report::deny_warnings);
    }
    let mut remarks = Vec::new();
    if let (Some(path), Some(earlier)) = (&args.baseline, baseline) {
        let is_recorded = apply_baseline(path, earlier, args.update_baseline, &mut reports)?;
        if is_recorded {
            remarks.push(format!(
                "Today's faults are recorded in {}.",
                path.display()
            ));
        }
    }
    if let Some(rules) = args.rules.as_deref().filter(|_| has_folder(&args)) {
        let files: Vec<_> = reports.iter().map(|report| &report.file).collect();
        let idle = auditor.rules().idle_patterns(&files);
        remarks.extend(
            idle.iter()
                .map(|idle| format!("note: {}", named(rules, idle))),
        );
    }

    remarks.extend(advice(&reports, &args));

    print(&reports, &args, console)?;
    for remark in remarks.iter().filter(|_| !args.json) {
        console.say(remark)?;
    }
    if let Some(path) = &args.junit {
        write_file(path, junit_xml(&reports).as_bytes()).map_err(Failure::internal)?;
    }
    if let (Some(path), [report]) = (&args.show, reports.as_slice())
        && report.stats.is_some()
    {
        show(report, &open(&args, &auditor)?, path)?;
    }
    let codes = reports.iter().map(Report::exit_code);
    Ok(codes.filter(|&code| code != 0).min().unwrap_or(0))
}

fn named(path: &Path, cause: impl Display) -> String {
    format!("{}: {cause}", path.display())
}

fn has_folder(args: &Args) -> bool {
    args.paths.iter().any(|path| path.is_dir())
}

/// Refuses, before any work, what cannot be done or would destroy an input.
fn check_args(args: &Args) -> Result<(), Failure> {
    let for_one = [
        ("--init", args.init),
        ("--prove", args.prove),
        ("--show", args.show.is_some()),
    ];
    if let Some((flag, _)) = for_one.iter().find(|(_, is_given)| *is_given)
        && (args.paths.len() > 1 || has_folder(args))
    {
        return Err(Failure::usage(format!(
            "{flag} works on one model; name a single file"
        )));
    }
    let has_rules = args.rules.is_some() || args.preset.is_some();
    if let Some(world) = args.paths.iter().find(|path| has_rules && is_world(path)) {
        let cause = "a world has gates of its own; leave out --rules and --preset, or name models";
        return Err(Failure::usage(named(world, cause)));
    }
    if let Some(path) = &args.show
        && ImageFormat::from_path(path).is_err()
        && !path
            .extension()
            .is_some_and(|e| e.eq_ignore_ascii_case("glb"))
    {
        return Err(Failure::usage(named(
            path,
            "--show writes .glb, .png, .webp or .jpg",
        )));
    }
    check_outputs(args).map_err(Failure::usage)?;
    match args.allow.iter().find(|folder| !folder.is_dir()) {
        Some(folder) => Err(Failure::usage(named(
            folder,
            "--allow needs a folder that exists",
        ))),
        None => Ok(()),
    }
}

/// A forgotten value, as in `--junit *.stl`, makes a model the output.
fn check_outputs(args: &Args) -> Result<(), WriteError> {
    let inputs = || args.paths.iter().chain(&args.rules).chain(&args.baseline);
    if let Some(path) = &args.junit {
        check_not_input(path, inputs())?;
        check_replaceable(path, is_junit_report)?;
    }
    if let Some(path) = args.show.as_ref().filter(|path| path.is_file()) {
        check_not_input(path, inputs())?;
        if ImageFormat::from_path(path).is_err() {
            return check_replaceable(path, is_painted_model);
        }
        let options = ReadOptions::new().decode_textures(false).keep_broken(true);
        let options = args.allow.iter().fold(options, ReadOptions::allow);
        // A pipe can be read only once, and links to nothing.
        let model = args.paths.first().filter(|model| model.is_file());
        let model = model.and_then(|model| options.read(model).ok());
        check_not_input(path, model.iter().flat_map(|model| &model.links))?;
    }
    Ok(())
}

fn is_junit_report(path: &Path) -> bool {
    /// Longer than the XML declaration and the name of the suites.
    const HEAD_BYTES: u64 = 256;
    let mut head = Vec::new();
    let read = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
    read.is_ok() && (decode(&head).text).contains(r#"<testsuites name="seastack audit""#)
}

/// Whether `--show` wrote it. A model that Seastack built is not a report's to replace.
fn is_painted_model(path: &Path) -> bool {
    let options = ReadOptions::new().decode_textures(false);
    let imported = is_ours(path).then(|| options.read(path).ok()).flatten();
    imported.is_some_and(|Imported { model, .. }| {
        let mut names = model.materials.iter().map(|material| &*material.name);
        model.parts.is_empty() || names.any(|name| ["sound", "warning", "fault"].contains(&name))
    })
}

fn auditor(args: &Args) -> Result<Auditor, Failure> {
    let mut rules = match args.rules.as_deref().filter(|_| !args.init) {
        Some(path) => Rules::read(path).map_err(|error| Failure::usage(named(path, error)))?,
        None => Rules::new(),
    };
    if let Some(preset) = args.preset {
        rules = rules.with_preset(match preset {
            Use::Game => Preset::Game,
            Use::Print => Preset::Print,
        });
    }
    Ok(args.allow.iter().fold(Auditor::new(rules), Auditor::allow))
}

fn open(args: &Args, auditor: &Auditor) -> Result<Subject<'static>, Failure> {
    let path = &args.paths[0];
    check_finished(path).map_err(|error| Failure::input(named(path, error)))?;
    auditor.open(path).map_err(Failure::input)
}

fn audit(args: &Args, auditor: &Auditor, console: &Console) -> Vec<Report> {
    let progress = |done| console.progress("auditing", done);
    let mut reports = Vec::new();
    for paths in args.paths.chunk_by(|a, b| !is_world(a) && !is_world(b)) {
        match paths {
            [folder] if is_world(folder) => reports.push(world_report(folder)),
            _ => reports.extend(auditor.audit_paths(paths, progress)),
        }
    }
    reports
}

fn world_report(folder: &Path) -> Report {
    audit_world(folder).unwrap_or_else(|error| Report::unreadable(folder.to_string_lossy(), error))
}

/// One file gets its whole table. Of many, like faults are grouped, and a total follows.
fn print(reports: &[Report], args: &Args, console: &Console) -> Result<(), Failure> {
    match reports {
        _ if args.json => return reports.iter().try_for_each(|one| console.report(one, true)),
        [only] if only.error.is_some() || !has_folder(args) || is_world(&args.paths[0]) => {
            return match &only.error {
                Some(error) if only.exit_code() == UNPROVEN => {
                    Err(Failure::usage(format!("{}: {error}", only.file)))
                }
                Some(error) => Err(Failure::input(format!("{}: {error}", only.file))),
                None => console.report(only, false),
            };
        }
        _ => {}
    }
    let summary = Summary::new(reports);
    summary
        .failures()
        .iter()
        .try_for_each(|line| console.print(line))?;
    summary
        .remarks()
        .iter()
        .try_for_each(|line| console.say(line))
}

/// The command that mends what was found, if there is one.
fn advice(reports: &[Report], args: &Args) -> Option<String> {
    let mendable = Vec::from_iter(reports.iter().filter(|one| one.remedy().is_some()));
    let preset = match (
        mendable.iter().filter_map(|one| one.remedy()).max()?,
        args.preset,
    ) {
        (Remedy::FixForPrint, _) | (_, Some(Use::Print)) => " --preset print",
        (_, Some(Use::Game)) => " --preset game",
        _ => "",
    };
    let is_one_word = |name: &&str| {
        name.chars()
            .all(|c| c.is_alphanumeric() || "/._-".contains(c))
    };
    let file = match (&mendable[..], &args.paths[..]) {
        ([only], _) => Some(&*only.file),
        (_, [folder]) => folder.to_str(),
        _ => None,
    };
    let file = file.filter(is_one_word).unwrap_or("FILE");
    Some(format!(
        "Try `seastack fix {file} --out DIR{preset}`, which mends such faults."
    ))
}

/// The baseline in `path`; `None` if there is no such file yet.
fn read_baseline(path: &Path) -> Result<Option<Baseline>, Failure> {
    if !path.exists() {
        return Ok(None);
    }
    let bytes =
        read(path, MAX_BASELINE_BYTES).map_err(|error| Failure::usage(named(path, error)))?;
    let decoded = decode(&bytes);
    if decoded.is_lossy {
        return Err(Failure::usage(named(path, format!("it {SAVE_AS_UTF8}"))));
    }
    let baseline = Baseline::parse(&decoded.text, path.parent().unwrap_or(path));
    Ok(Some(
        baseline.map_err(|error| Failure::usage(named(path, error)))?,
    ))
}

/// Excuses the known faults in `reports`, and returns whether it recorded them first.
fn apply_baseline(
    path: &Path,
    earlier: Option<Baseline>,
    update: bool,
    reports: &mut [Report],
) -> Result<bool, Failure> {
    let records = update || earlier.is_none();
    let mut baseline = earlier.unwrap_or_else(|| Baseline::new(path.parent().unwrap_or(path)));
    if records {
        reports.iter().for_each(|report| baseline.record(report));
        write_file(path, baseline.to_json().as_bytes()).map_err(Failure::internal)?;
    }
    reports
        .iter_mut()
        .for_each(|report| baseline.excuse(report));
    Ok(records)
}

fn show(report: &Report, subject: &Subject, path: &Path) -> Result<(), Failure> {
    let exhibit = Exhibit::new(report, subject);
    if ImageFormat::from_path(path).is_err() {
        return write_model(&exhibit.ringed(None), path).map_err(Failure::internal);
    }
    let closeups = exhibit.closeups();
    let views = Vec::from_iter([&exhibit].into_iter().chain(&closeups));
    let columns = (views.len() as f64).sqrt().ceil() as u32;
    let rows = (views.len() as u32).div_ceil(columns);
    let [width, height] = [PICTURE_SIZE[0] / columns, PICTURE_SIZE[1] / rows];
    let tiles = views.iter().map(|view| picture(view, [width, height]));
    let tiles: Result<Vec<_>, _> = tiles.collect();
    let tiles = tiles.map_err(|error| Failure::internal(named(path, error)))?;
    let sheet = Image::from_fn(PICTURE_SIZE, |[x, y]| {
        let tile = tiles.get((y / height * columns + x / width) as usize);
        let is_border = (x > 0 && x % width == 0) || (y > 0 && y % height == 0);
        tile.filter(|_| !is_border).map_or(SHEET_COLOUR, |tile| {
            tile.cells()[(y % height * width + x % width) as usize]
        })
    });
    write_image(&sheet, path).map_err(Failure::internal)
}

fn picture(exhibit: &Exhibit, size: [u32; 2]) -> Result<Image, RenderError> {
    let orbit = Orbit {
        azimuth: exhibit.azimuth,
        elevation: exhibit.elevation,
    };
    let camera = Camera::framing(&exhibit.model, size, orbit, Camera::DEFAULT_LENS)?;
    let mut settings = Settings::new(size, PICTURE_SAMPLES);
    settings.camera = Some(camera);
    Ok(render(&exhibit.ringed(Some(camera.eye)), &settings)?.image)
}

fn init(args: &Args, auditor: &Auditor, console: &Console) -> Outcome {
    let beside = || args.paths[0].with_extension("rules.toml");
    let path = args.rules.clone().unwrap_or_else(beside);
    if path.exists() {
        let cause = "the file is there already; remove it, or name another with --rules";
        return Err(Failure::usage(named(&path, cause)));
    }
    let subject = open(args, auditor)?;
    if subject.shells().is_empty() {
        return Err(Failure::input(named(
            &args.paths[0],
            "there are no faces to pin",
        )));
    }
    write_file(&path, subject.pinning_rules().as_bytes()).map_err(Failure::internal)?;

    let rules = Rules::read(&path).map_err(|error| Failure::internal(named(&path, error)))?;
    let report = rules
        .with_defaults()
        .audit(&subject)
        .map_err(Failure::internal)?;
    console.report(&report, args.json)?;
    if !args.json {
        console.say(&format!("The rules are in {}.", path.display()))?;
    }
    Ok(report.exit_code())
}

fn prove(args: &Args, auditor: &Auditor, console: &Console) -> Outcome {
    let rules = args.rules.as_deref().unwrap_or(Path::new("the rules"));
    let proof = auditor.rules().prove(&open(args, auditor)?);
    let proof = proof.map_err(|error| Failure::usage(named(rules, error)))?;
    match (args.json, proof.ok) {
        (true, _) => console.print(&serde_json::to_string(&proof).map_err(Failure::internal)?)?,
        (false, true) => console.say(&proof.to_string())?,
        (false, false) => console.print(&proof.to_string())?,
    }
    Ok(if proof.ok { 0 } else { UNPROVEN })
}

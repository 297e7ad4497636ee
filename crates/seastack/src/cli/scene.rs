//! `seastack scene`.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use seastack_scene::{
    ErrorKind, Generation, Generator, Map, Options, Project, Scenario, SceneError, Step,
};
use serde_json::{Value, json};

use super::seeds::{parse_seed, parse_seeds};
use super::{Console, Failure, Outcome};

const EXIT_CODES: &str = "\
Exit codes:
  70  GENERATED_SCENE_EDITED        the scene is not what was last generated
  71  GENERATOR_FAILED              it failed, timed out or wrote nothing
  72  GENERATED_SCENE_INVALID       the new scene does not load
  73  GENERATED_SCENE_CHECK_FAILED  the scene fails a check";

/// Generate levels safely, and prove that they can be played
#[derive(clap::Args)]
#[command(after_help = format!("Example:\n  seastack scene generate dungeon\n\n{EXIT_CODES}"))]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,

    /// The folder with project.json [default: this one, or the nearest above it]
    #[arg(long, global = true, value_name = "DIR")]
    project: Option<PathBuf>,

    /// Print each report as one line of JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    Generate(Generate),

    /// Put back the scene that the last change replaced; repeat it to go further back
    #[command(after_help = "Example:\n  seastack scene revert dungeon")]
    Revert {
        /// The generator [default: the one whose scene was replaced last]
        name: Option<String>,
    },

    Check(Check),

    /// Write a scene, with its prefabs, as one GLB
    #[command(after_help = "Example:\n  seastack scene export level.json --output level.glb")]
    Export {
        /// A JSON scene
        file: PathBuf,

        /// The GLB to write
        #[arg(long, value_name = "FILE")]
        output: PathBuf,
    },
}

/// Run generators, and replace each scene only if the new one loads and passes its checks
#[derive(clap::Args)]
#[command(after_help = format!(
    "Example:\n  seastack scene generate dungeon --seed 8 --input rooms=12\n\n{EXIT_CODES}"
))]
struct Generate {
    /// The generator [default: all, in the order of project.json]
    name: Option<String>,

    /// A seed in place of the project's
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Only try the seeds from A up to but not including B, and list those that fail
    #[arg(long, value_name = "A..B", value_parser = parse_seeds)]
    #[arg(conflicts_with_all = ["seed", "force"])]
    seeds: Option<RangeInclusive<u64>>,

    /// Set an input; VALUE is JSON if it reads as JSON, and otherwise text
    #[arg(long, value_name = "KEY=VALUE", value_parser = parse_input)]
    input: Vec<(String, Value)>,

    /// Run although nothing has changed, or although the scene was edited
    #[arg(long)]
    force: bool,
}

/// Check any scene against a scenario
#[derive(clap::Args)]
#[command(after_help = "Example:\n  seastack scene check level.glb --scenario reach_goal.json")]
struct Check {
    /// A JSON scene, or a model
    file: PathBuf,

    /// What must hold
    #[arg(long, value_name = "FILE")]
    scenario: PathBuf,

    /// Draw the map of the walk [default: out/NAME.map.png, if the check fails]
    #[arg(long, value_name = "PICTURE")]
    map: Option<PathBuf>,
}

fn parse_input(text: &str) -> Result<(String, Value), String> {
    let pair = text.split_once('=').filter(|(key, _)| !key.is_empty());
    let (key, value) = pair.ok_or("write it as rooms=9")?;
    Ok((
        key.into(),
        serde_json::from_str(value).unwrap_or(value.into()),
    ))
}

impl From<SceneError> for Failure {
    fn from(error: SceneError) -> Self {
        match error.kind {
            ErrorKind::Usage => Self::usage(error),
            ErrorKind::Unreadable => Self::input(error),
            _ => Self::internal(error),
        }
    }
}

/// Prints reports as JSON or for people.
struct Printer<'a> {
    console: &'a Console,
    json: bool,
}

impl Printer<'_> {
    /// `--quiet` hides the text of a report that is `ok`.
    fn print(&self, report: Value, text: impl ToString) -> Result<(), Failure> {
        match (self.json, report["ok"] == true) {
            (true, _) => self.console.print(&report.to_string()),
            (false, true) => self.console.say(&text.to_string()),
            (false, false) => self.console.print(&text.to_string()),
        }
    }

    /// An error ends the command, and with `--json` it is a report as well.
    fn or_fail<T>(&self, result: Result<T, SceneError>) -> Result<T, Failure> {
        if let (true, Err(error)) = (self.json, &result) {
            let mut report = json!(error);
            report["ok"] = false.into();
            self.console.print(&report.to_string())?;
        }
        Ok(result?)
    }

    /// An error that is no verdict on a scene goes to standard error, as in other commands.
    fn generation(&self, report: &Generation) -> Result<(), Failure> {
        match &report.error {
            Some(error) if !self.json && report.exit_code() < ErrorKind::Edited.exit_code() => {
                Failure::from(error.clone()).print();
                Ok(())
            }
            _ => self.print(json!(report), report),
        }
    }
}

pub(super) fn run(args: Args, console: &Console) -> Outcome {
    let Args { json, project, .. } = args;
    let printer = Printer { console, json };
    let open = || {
        printer.or_fail(match &project {
            Some(folder) => Project::open(folder),
            None => Project::find(Path::new(".")),
        })
    };
    match args.command {
        Command::Generate(args) => generate(&open()?, &args, &printer),
        Command::Revert { name } => revert(&open()?, name, &printer),
        Command::Check(args) => check(&args, project.as_deref(), &printer),
        Command::Export { file, output } => {
            printer.or_fail(seastack_scene::export_glb(&file, &output))?;
            let report = json!({ "file": output.to_string_lossy(), "ok": true });
            printer.print(report, format!("Wrote {}.", output.display()))?;
            Ok(0)
        }
    }
}

fn generate(project: &Project, args: &Generate, printer: &Printer) -> Outcome {
    let generators = match &args.name {
        Some(name) => std::slice::from_ref(printer.or_fail(project.generator(name))?),
        None => project.generators(),
    };
    let mut codes = Vec::new();
    for generator in generators {
        let reports = printer.or_fail(run_generator(generator, args, printer.console))?;
        let is_listed = |report: &&Generation| args.seeds.is_none() || printer.json || !report.ok;
        for report in reports.iter().filter(is_listed) {
            printer.generation(report)?;
        }
        if args.seeds.is_some() && !printer.json {
            let passed = reports.iter().filter(|report| report.ok).count();
            let (name, tried) = (generator.name().escape_debug(), reports.len());
            (printer.console).say(&format!("{name}: {passed} of {tried} seeds pass"))?;
        }
        codes.extend(reports.iter().map(Generation::exit_code));
    }
    Ok(codes
        .into_iter()
        .filter(|&code| code > 0)
        .min()
        .unwrap_or(0))
}

fn run_generator(
    generator: &Generator,
    args: &Generate,
    console: &Console,
) -> Result<Vec<Generation>, SceneError> {
    let runs =
        (args.seeds.as_ref()).map_or(1.0, |seeds| (seeds.end() - seeds.start()) as f64 + 1.0);
    let started = AtomicU64::new(0);
    let progress = |step: Step| {
        let before = started.fetch_add(u64::from(step == Step::Generate), Ordering::Relaxed);
        console.progress(&step.to_string(), before as f64 / runs);
    };
    let mut options = Options::default();
    options.seed = args.seed;
    options.inputs = args.input.iter().cloned().collect();
    options.force = args.force;
    options.progress = &progress;
    match args.seeds.clone() {
        Some(seeds) => generator.try_seeds(seeds, &options),
        None => Ok(vec![generator.generate(&options)]),
    }
}

fn revert(project: &Project, name: Option<String>, printer: &Printer) -> Outcome {
    let generator = match name {
        Some(name) => printer.or_fail(project.generator(&name))?,
        None => project.last_changed(),
    };
    let reversion = printer.or_fail(generator.revert(&Options::default()))?;
    let mut report = json!(reversion);
    (report["ok"], report["status"]) = (true.into(), "reverted".into());
    printer.print(report, reversion).map(|()| 0)
}

fn check(args: &Check, project: Option<&Path>, printer: &Printer) -> Outcome {
    let scenario = printer.or_fail(Scenario::read(&args.scenario))?;
    let scenario = scenario.in_folder(project.unwrap_or(Path::new(".")));
    let stem = args.file.file_stem().unwrap_or_default().to_string_lossy();
    let default_map = Path::new("out").join(format!("{stem}.map.png"));
    let map = (args.map.as_deref()).map_or(Map::OnFailure(&default_map), Map::Always);
    let check = printer.or_fail(scenario.check(&args.file, map))?;

    let file = args.file.to_string_lossy();
    let mut report = json!({ "file": file, "ok": check.ok, "checked": [check] });
    let (mut verdict, mut code) = ("passes", 0);
    if !check.ok {
        (verdict, code) = (
            ErrorKind::CheckFailed.name(),
            ErrorKind::CheckFailed.exit_code(),
        );
        (report["code"], report["error"]) = (verdict.into(), check.failures.join("; ").into());
    }
    let text = format!(
        "{}: {verdict}\n{check}",
        file.replace(char::is_control, " ")
    );
    printer.print(report, text).map(|()| code)
}

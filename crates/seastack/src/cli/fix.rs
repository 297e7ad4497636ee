//! `seastack fix`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use seastack_audit::{Preset, Report};
use seastack_import::{Found, find_models};
use seastack_repair::{Changes, Distance, FixError, Fixer};

use super::axis::Axis;
use super::{Console, Failure, Outcome};

/// The exit codes of a file that could not be written, and of a request that cannot be met.
const UNWRITTEN: u8 = 1;
const USAGE: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  seastack fix assets/ --out fixed
  seastack fix figure.stl --out fixed --preset print";

/// Mend what the audit finds, and keep all else that a model has
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Models (glTF, GLB, OBJ, STL, PLY, FBX), or folders of them
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,

    /// The folder into which each model is written, under its own name
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// What the models are for
    #[arg(long, value_name = "USE", default_value = "game")]
    preset: Use,

    /// The axis that points up in the files [default: as their format has it]
    #[arg(long, value_name = "AXIS", ignore_case = true)]
    up: Option<Axis>,

    /// Print one line of JSON for each model
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Use {
    /// Mend winding, normals, weights, cracks, z-fighting and needless faces
    Game,
    /// Also fill holes and unite shells, into a closed solid
    Print,
}

struct Job {
    file: PathBuf,
    /// The folder that the user named, if the file was found in one.
    root: Option<PathBuf>,
    /// Where that folder's tree is repeated, or else where the file goes.
    out: PathBuf,
    /// The report of a file or folder that is not to be opened.
    settled: Option<Report>,
}

/// A report, with what was done if the file was written.
type Done = (Report, Option<(Changes, Distance)>);

pub(super) fn run(args: Args, console: &Console) -> Outcome {
    let is_out = |path: &&PathBuf| path.is_dir() && real(path) == real(&args.out);
    if let Some(folder) = args.paths.iter().find(is_out) {
        let folder = folder.display();
        let cause = format!(
            "{folder} would be overwritten by its own repair; give another folder with --out"
        );
        return Err(Failure::usage(cause));
    }
    let fixer = Fixer::new(match args.preset {
        Use::Game => Preset::Game,
        Use::Print => Preset::Print,
    });
    let fixer = args.up.map(Into::into).into_iter().fold(fixer, Fixer::up);
    let (jobs, finished) = (jobs(&args.paths, &args.out), AtomicUsize::new(0));
    let work = |job: &Job| {
        let done = job.run(&fixer);
        let finished = finished.fetch_add(1, Ordering::Relaxed) + 1;
        console.progress("mending", finished as f64 / jobs.len() as f64);
        done
    };
    let results = Vec::from_par_iter(jobs.par_iter().with_max_len(1).map(work));

    for done @ (report, changes) in &results {
        let is_plain = changes
            .as_ref()
            .is_some_and(|(changes, _)| changes.is_empty());
        match (args.json, report.ok) {
            (true, _) => console.report(report, true)?,
            (false, true) if is_plain && jobs.len() > 1 && report.warnings().next().is_none() => {}
            (false, true) => console.say(&told(done))?,
            (false, false) => console.print(&told(done))?,
        }
    }
    if !args.json && jobs.len() > 1 {
        console.say(&total(&results))?;
    }
    let codes = results.iter().map(|(report, _)| report.exit_code());
    Ok(codes.filter(|&code| code != 0).min().unwrap_or(0))
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// A job for each of `paths`, and for each model in those that are folders.
///
/// A folder's tree is repeated in `out`; beside other paths, under the folder's own name.
fn jobs(paths: &[PathBuf], out: &Path) -> Vec<Job> {
    let mut jobs = Vec::new();
    for path in paths {
        let root = Some(path).filter(|path| path.is_dir());
        let own_name = root.and_then(|root| real(root).file_name().map(PathBuf::from));
        let own_out = own_name
            .filter(|_| paths.len() > 1)
            .map_or(out.into(), |name| out.join(name));
        let mut found = root.map_or(vec![(path.clone(), Found::Model)], |root| {
            find_models(root, &[out])
        });
        if !found.iter().any(|(_, found)| *found == Found::Model) {
            let cause = "the folder holds no glTF, GLB, OBJ, STL, PLY or FBX file to fix";
            found.push((path.clone(), Found::Unlisted(cause.into())));
        }
        jobs.extend(found.into_iter().map(|(file, found)| Job {
            settled: match found {
                Found::Foreign(advice) => Some(skipped(&file, advice)),
                Found::Unlisted(cause) => Some(Report::unreadable(file.to_string_lossy(), cause)),
                _ => None,
            },
            file,
            root: root.cloned(),
            out: own_out.clone(),
        }));
    }

    let inputs = BTreeMap::from_iter(jobs.iter().map(|job| (real(&job.file), job.file.clone())));
    let mut taken = BTreeMap::new();
    jobs.retain_mut(|job| {
        let (file, target) = (real(&job.file), job.target());
        let first = taken.get(&target).cloned();
        let cause = match (&first, inputs.get(&real(&target))) {
            (Some(first), _) if real(Path::new(first)) == file => return false,
            (Some(first), _) => {
                format!("{first} has the same name; fix their folders, or rename one")
            }
            (None, Some(input)) => format!(
                "{} would be overwritten; give another folder with --out",
                input.display()
            ),
            (None, None) => {
                taken.insert(target, job.file.to_string_lossy().into_owned());
                return true;
            }
        };
        (job.settled).get_or_insert(Report::failed(job.file.to_string_lossy(), cause, USAGE));
        true
    });
    jobs
}

fn skipped(file: &Path, why: String) -> Report {
    let mut report = Report::new(file.to_string_lossy(), "");
    report.skipped = Some(why);
    report
}

impl Job {
    fn target(&self) -> PathBuf {
        let below = (self.root.as_ref()).and_then(|root| self.file.strip_prefix(root).ok());
        (self.out).join(below.unwrap_or(self.file.file_name().unwrap_or_default().as_ref()))
    }

    fn run(&self, fixer: &Fixer) -> Done {
        let (file, name) = (&self.file, self.file.to_string_lossy());
        let fixed = match (&self.settled, &self.root) {
            (Some(report), _) => return (report.clone(), None),
            (None, Some(root)) => fixer.fix_file_below(root, file, &self.out),
            (None, None) => fixer.fix_file(file, &self.out),
        };
        let report = match fixed {
            Ok(outcome) => return (outcome.report, Some((outcome.changes, outcome.distance))),
            Err(FixError::Unreadable(error)) => Report::unreadable(name, error.cause),
            Err(FixError::NoFaces { .. }) if self.root.is_some() => skipped(file, NO_FACES.into()),
            Err(FixError::NoFaces { .. }) => Report::unreadable(name, NO_FACES),
            Err(error @ (FixError::OverInput { .. } | FixError::NameTaken { .. })) => {
                Report::failed(name, error, USAGE)
            }
            Err(error) => Report::failed(name, error, UNWRITTEN),
        };
        (report, None)
    }
}

const NO_FACES: &str = "it has no face with an area, so there is nothing to mend";

/// The audit's line on the written file, each change, and below them what is left.
fn told((report, done): &Done) -> String {
    let audit = format!("{report:#}");
    let Some((changes, distance)) = done else {
        return audit;
    };
    let (heading, left) = audit.split_at(audit.find('\n').unwrap_or(audit.len()));
    let mut text = heading.to_owned();
    for (change, count) in changes.iter() {
        text += &format!("\n  {change}: {count}");
    }
    let (added, removed) = (figure(distance.added), figure(distance.removed));
    text += &match changes.is_empty() {
        true => "\n  unchanged".into(),
        false => format!(
            "\n  the surface moved by at most {} (added {added}, removed {removed})",
            figure(distance.farthest())
        ),
    };
    match report.ok && report.warnings().next().is_none() {
        true => format!("{text}\n  every gate holds{left}"),
        false => format!("{text}\n  left:{left}"),
    }
}

/// `length` to three digits.
fn figure(length: f64) -> f64 {
    format!("{length:.2e}").parse().unwrap_or(length)
}

fn total(results: &[Done]) -> String {
    let count = |counts: fn(&Done) -> bool| results.iter().filter(|done| counts(done)).count();
    let mended = count(|done| done.1.as_ref().is_some_and(|done| !done.0.is_empty()));
    let unchanged = count(|done| done.1.is_some()) - mended;
    let (failed, skipped) = (
        count(|done| !done.0.ok),
        count(|done| done.0.skipped.is_some()),
    );
    format!("{mended} mended, {unchanged} unchanged, {skipped} skipped; {failed} still failing.")
}

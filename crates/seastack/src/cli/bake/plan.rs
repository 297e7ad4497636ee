//! Which files a run bakes, and where each goes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use seastack_audit::Report;
use seastack_files::{folder_of, is_ours};
use seastack_import::{Found, find_models};
use seastack_ship::Destination;

/// The exit code of a request that cannot be met.
const USAGE: u8 = 2;

pub(super) struct Job {
    pub file: PathBuf,
    /// The folder that the user named, under which links may be followed.
    pub root: Option<PathBuf>,
    pub out: PathBuf,
    pub name: String,
    pub destination: Destination,
    /// The report of a file or folder that is not to be baked.
    pub settled: Option<Report>,
}

/// A job for each of `paths`, and for each model in those that are folders.
///
/// A folder's tree is repeated in `out`; beside other paths, under the folder's own name.
pub(super) fn jobs(paths: &[PathBuf], out: &Path) -> Vec<Job> {
    let mut jobs = Vec::new();
    for path in paths {
        if !path.is_dir() {
            jobs.push(Job::new(path, out));
            continue;
        }
        let own_name = real(path).file_name().map(PathBuf::from);
        let out_root = out.join(own_name.filter(|_| paths.len() > 1).unwrap_or_default());
        let found = find_models(path, &[out]);
        let is_empty = !found.iter().any(|(_, found)| *found == Found::Model);
        for (file, found) in found {
            let below = folder_of(&file).strip_prefix(path).unwrap_or(Path::new(""));
            let mut job = Job::new(
                &file,
                &out_root.join(below).components().collect::<PathBuf>(),
            );
            (job.root, job.destination.depth) = (Some(path.clone()), below.iter().count());
            match found {
                Found::Foreign(advice) => job.skip(advice),
                Found::Unlisted(cause) => {
                    job.settled = Some(Report::unreadable(job.shown(), cause))
                }
                _ => {}
            }
            jobs.push(job);
        }
        if is_empty {
            let mut job = Job::new(path, out);
            let cause = "the folder holds no glTF, GLB, OBJ, STL, PLY or FBX file to bake";
            job.settled = Some(Report::unreadable(job.shown(), cause));
            jobs.push(job);
        }
    }
    let mut named = BTreeSet::new();
    jobs.retain(|job| named.insert((real(&job.file), job.out.clone())));
    tell_apart(&mut jobs);
    find_guests(&mut jobs);
    jobs
}

pub(super) fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

impl Job {
    fn new(file: &Path, out: &Path) -> Self {
        let mut destination = Destination::default();
        destination.folder = Some(out.to_owned());
        Self {
            file: file.to_owned(),
            root: None,
            out: out.to_owned(),
            name: (file.file_stem().unwrap_or_default().to_string_lossy()).into(),
            destination,
            settled: None,
        }
    }

    pub fn shown(&self) -> String {
        self.file.to_string_lossy().into()
    }

    fn skip(&mut self, why: String) {
        let mut report = Report::new(self.shown(), "");
        report.skipped = Some(why);
        self.settled = Some(report);
    }

    /// Some disks do not tell upper case from lower.
    fn key(&self, name: &str) -> (PathBuf, String) {
        (self.out.clone(), name.to_lowercase())
    }
}

fn open(jobs: &mut [Job]) -> impl Iterator<Item = &mut Job> {
    jobs.iter_mut().filter(|job| job.settled.is_none())
}

/// Sees that no two jobs write one file: `crate.obj` beside `crate.fbx` becomes `crate-obj`.
fn tell_apart(jobs: &mut [Job]) {
    let mut counts = BTreeMap::<_, usize>::new();
    open(jobs).for_each(|job| *counts.entry(job.key(&job.name)).or_default() += 1);
    let mut taken = BTreeMap::new();
    for job in open(jobs) {
        let owner = owner_of(&job.name).filter(|owner| counts.contains_key(&job.key(owner)));
        if let Some(owner) = owner.filter(|_| is_ours(&job.file)) {
            job.skip(format!("it was made from {owner}, which is baked"));
            continue;
        }
        if owner.is_some() || counts[&job.key(&job.name)] > 1 {
            let ending = job.file.extension().unwrap_or_default().to_string_lossy();
            job.name = format!("{}-{ending}", job.name);
        }
        let first = taken.entry(job.key(&job.name)).or_insert(job.shown());
        if *first != job.shown() {
            let cause = format!("{first} has the same name; bake their folders, or rename one");
            job.settled = Some(Report::failed(job.shown(), cause, USAGE));
        }
    }
}

/// The asset that has a file of this `name` beside its own.
fn owner_of(name: &str) -> Option<&str> {
    let (owner, kind) = name.rsplit_once('.')?;
    let is_level = (kind.strip_prefix("lod")).is_some_and(|index| index.parse::<u8>().is_ok());
    (is_level || ["collider", "godot", "unity", "unreal"].contains(&kind)).then_some(owner)
}

/// Files from two folders may link to different images of one name. The first folder keeps it.
fn find_guests(jobs: &mut [Job]) {
    let mut hosts = BTreeMap::new();
    for job in open(jobs) {
        let home = real(folder_of(&job.file));
        job.destination.is_guest = *hosts.entry(job.out.clone()).or_insert(home.clone()) != home;
    }
}

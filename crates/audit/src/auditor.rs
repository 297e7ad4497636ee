//! Auditing files and folders.

use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use seastack_files::check_finished;
use seastack_import::{Found, ImportError, ReadOptions, find_models};
use seastack_mesh::Up;

use crate::stance::Stance;
use crate::{Check, Report, RuleError, Rules, Subject, neighbours};

/// The exit code of a rule file that does not fit a model.
const BAD_RULES: u8 = 2;

/// Audits model files against one set of rules.
///
/// ```no_run
/// use seastack_audit::{Auditor, Rules};
///
/// let report = Auditor::new(Rules::new()).audit_file("assets/crate.glb".as_ref());
/// assert!(report.ok, "{report}");
/// ```
pub struct Auditor {
    rules: Rules,
    options: ReadOptions,
}

/// A file that was named or found.
struct Entry<'a> {
    path: PathBuf,
    /// The folder that the user named, under which links may be followed.
    root: Option<&'a Path>,
    /// The report of a file or folder that is not to be opened.
    settled: Option<Report>,
}

impl Auditor {
    /// Audits against `rules` and, unless their file says `defaults = false`, the default gates.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules: rules.with_defaults(),
            options: ReadOptions::new(),
        }
    }

    /// Lets models link to files under `folder`, as well as under their own.
    #[must_use]
    pub fn allow(mut self, folder: impl Into<PathBuf>) -> Self {
        self.options = self.options.allow(folder);
        self
    }

    /// The rules, with the default gates.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Audits one file. If it cannot be read, its build is unfinished or the rules do not fit it,
    /// the report has an error.
    pub fn audit_file(&self, path: &Path) -> Report {
        self.audit_with(path, self.options.clone()).0
    }

    /// Audits files, and the models in folders and below them, in parallel. The reports are in
    /// the order of `paths`, and by name within a folder. A folder with no model is an error.
    /// The gates `scale` and `pivot` compare each model with the others of its folder.
    ///
    /// `progress` hears the share of the files that is done.
    pub fn audit_paths(
        &self,
        paths: &[impl AsRef<Path>],
        progress: impl Fn(f64) + Sync,
    ) -> Vec<Report> {
        let entries: Vec<_> = paths
            .iter()
            .flat_map(|path| entries(path.as_ref()))
            .collect();
        let (done, count) = (std::sync::atomic::AtomicUsize::new(0), entries.len());
        let audit = |entry: Entry| {
            let options = entry
                .root
                .into_iter()
                .fold(self.options.clone(), ReadOptions::allow);
            let (mut report, stance) = entry
                .settled
                .map(|report| (report, None))
                .unwrap_or_else(|| self.audit_with(&entry.path, options));
            if count > 1 {
                // Only one file can be painted, and the marks of many would fill the memory.
                let checks = report.gates.iter_mut().flat_map(|gate| &mut gate.checks);
                for Check { detail, .. } in checks {
                    (detail.marks, detail.patches) = (Vec::new(), Vec::new());
                }
            }
            let done = done.fetch_add(1, std::sync::atomic::Ordering::Relaxed) + 1;
            progress(done as f64 / count as f64);
            (report, stance)
        };
        let mut audited: Vec<_> = entries.into_par_iter().with_max_len(1).map(audit).collect();
        neighbours::compare(&self.rules, &mut audited);
        audited.into_iter().map(|(report, _)| report).collect()
    }

    /// Reads the model in `path` as the audit does.
    pub fn open(&self, path: &Path) -> Result<Subject<'static>, ImportError> {
        self.open_with(path, self.options.clone())
    }

    fn audit_with(&self, path: &Path, options: ReadOptions) -> (Report, Option<Stance>) {
        let name = path.to_string_lossy();
        if let Err(unfinished) = check_finished(path) {
            return (Report::unreadable(name, unfinished), None);
        }
        let subject = match self.open_with(path, options) {
            Ok(subject) => subject,
            Err(error) => return (Report::unreadable(name, error.cause), None),
        };
        match self.rules.audit(&subject) {
            Ok(report) => (report, Stance::of(&subject)),
            Err(error) => (Report::failed(name, self.named(&error), BAD_RULES), None),
        }
    }

    fn named(&self, error: &RuleError) -> String {
        match &self.rules.file {
            Some(file) => format!("{}: {error}", file.display()),
            None => format!("the rules: {error}"),
        }
    }

    fn open_with(
        &self,
        path: &Path,
        options: ReadOptions,
    ) -> Result<Subject<'static>, ImportError> {
        let in_force = self.rules.in_force(Some(path));
        let uses = |kind: &str| {
            in_force
                .iter()
                .any(|rule| rule.kind == kind && !rule.is_off())
        };
        let options = options.decode_textures(uses("bake")).keep_encoded(true);
        let mut imported = options.clone().keep_broken(true).read(path)?;
        let up = self.rules.up().unwrap_or(imported.model.up);
        imported.model.up = up;

        let (own, rule_file) = (path.to_owned(), self.rules.file.clone());
        let mut subject = Subject::new(imported.model).with_companions(move |name| {
            let stem = own.file_stem().unwrap_or_default().to_string_lossy();
            let name = name.replace("{stem}", &stem);
            let beside_model = own.with_file_name(&name);
            let beside_rules = rule_file.as_ref().map(|file| file.with_file_name(&name));
            let elsewhere = beside_rules.filter(|file| file.exists() && !beside_model.exists());
            let read = options.read(&elsewhere.unwrap_or(beside_model));
            read.map(|read| read.model).map_err(|e| e.to_string())
        });
        subject.path = Some(path.to_owned());
        subject.heading = Report::new(path.to_string_lossy(), imported.format.name());
        subject.heading.notes = imported.notes;
        subject.transmissions = imported.transmissions;
        for mut skin in imported.skins {
            (skin.totals.iter_mut()).for_each(|(at, _)| *at = up.turn(Up::Z, *at));
            subject.skins.push((skin.name, skin.totals));
        }
        if uses("export") && path.is_file() {
            subject.source = fs::read(path).ok().map(Into::into);
        }
        Ok(subject)
    }
}

fn entries(path: &Path) -> Vec<Entry<'_>> {
    let entry = |settled| Entry {
        path: path.to_owned(),
        root: None,
        settled,
    };
    if !path.is_dir() {
        return vec![entry(None)];
    }
    let mut found = Vec::from_iter(find_models(path, &[]).into_iter().map(|(file, found)| {
        let name = file.to_string_lossy().into_owned();
        let settled = match found {
            Found::Unlisted(cause) => Some(Report::unreadable(name, cause)),
            Found::Foreign(advice) => Some(Report {
                skipped: Some(advice),
                ..Report::new(name, "")
            }),
            _ => None,
        };
        Entry {
            path: file,
            root: Some(path),
            settled,
        }
    }));
    if found.iter().all(|entry| entry.settled.is_some()) {
        let cause =
            "the folder holds no glTF, GLB, OBJ, STL, PLY or FBX file, so nothing was audited";
        found.push(entry(Some(Report::unreadable(
            path.to_string_lossy(),
            cause,
        ))));
    }
    found
}

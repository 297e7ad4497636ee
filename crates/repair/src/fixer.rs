//! The way in: models and files, mended and then audited.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};

use seastack_audit::{Auditor, Preset, Report, Rules, Subject};
use seastack_import::ReadOptions;
use seastack_mesh::{Model, Up};
use serde_json::{Value, json};

use crate::facing::Facing;
use crate::findings::Findings;
use crate::output::Written;
use crate::{Changes, Distance, FixError, file, model};

/// Mends models for one preset of the audit.
#[derive(Debug)]
pub struct Fixer {
    preset: Preset,
    up: Option<Up>,
    written: Written,
}

/// What a repair did, and what it left.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// None, for a sound model.
    pub changes: Changes,
    /// How far the surface has moved.
    pub distance: Distance,
    /// The audit of the result, with the facts `changes` and `distance`.
    pub report: Report,
}

impl Outcome {
    fn new(changes: Changes, [before, after]: [&Subject; 2], rules: &Rules) -> Self {
        let distance = match changes.is_empty() {
            true => Distance::default(),
            false => Distance::between(before.model(), after.model()),
        };
        let mut report = (rules.audit(after)).unwrap_or_else(|error| Report::unreadable("", error));
        let counts = changes.iter().map(|(change, count)| (change.id(), count));
        report.set_fact("changes", Value::from_iter(counts));
        let Distance { added, removed } = distance;
        let lengths =
            json!({ "farthest": distance.farthest(), "added": added, "removed": removed });
        report.set_fact("distance", lengths);
        Self {
            changes,
            distance,
            report,
        }
    }
}

impl Fixer {
    /// With [`Preset::Game`], mends what is at fault and no more. With [`Preset::Print`], makes a
    /// closed solid.
    pub fn new(preset: Preset) -> Self {
        Self {
            preset,
            up: None,
            written: Written::default(),
        }
    }

    /// Takes `up` to point up in files, whatever their format has. Nothing is turned.
    #[must_use]
    pub fn up(mut self, up: Up) -> Self {
        self.up = Some(up);
        self
    }

    fn rules(&self, up: Option<Up>) -> Rules {
        let up = match up {
            Some(Up::Y) => "up = 'y'",
            Some(Up::Z) => "up = 'z'",
            None => "",
        };
        let rules = Rules::parse(&format!("version = 1\n{up}")).expect("these are rules");
        rules.with_preset(self.preset).with_defaults()
    }

    fn findings<'a>(&self, subject: &'a Subject, rules: &Rules, up: Up) -> Findings<'a> {
        let mut findings = Findings::of(subject, self.preset, rules, up);
        let trial = findings.for_trial();
        // A crack or a flipped face would hide from the audit that a shell is a room.
        findings.facing = Some(LazyCell::new(Box::new(move || {
            let mut whole = subject.model().clone();
            model::mend(&mut whole, &trial, false);
            Facing::of(&subject.edited(whole), up)
        })));
        findings
    }

    /// Mends `model` in place.
    pub fn fix_model(&self, model: &mut Model) -> Outcome {
        let (rules, before) = (self.rules(None), Subject::new(model.clone()));
        let findings = self.findings(&before, &rules, model.up);
        let changes = match findings.is_stated_solid {
            true => Changes::default(),
            false => model::mend(model, &findings, false),
        };
        Outcome::new(changes, [&before, &Subject::new(model.clone())], &rules)
    }

    /// Mends the model at `path`, and writes it into `folder` under its own name and format, with
    /// the files that it links to. A sound model is copied. Then audits what was written.
    ///
    /// It never replaces its input, a file of the user's, or one that this fixer has written with
    /// other content.
    pub fn fix_file(&self, path: &Path, folder: &Path) -> Result<Outcome, FixError> {
        self.fix(path, None, folder)
    }

    /// [`Self::fix_file`] for a model below `root`, which may link to any file there. Each file
    /// gets the same place below `out`.
    pub fn fix_file_below(
        &self,
        root: &Path,
        path: &Path,
        out: &Path,
    ) -> Result<Outcome, FixError> {
        let below = path
            .parent()
            .and_then(|folder| folder.strip_prefix(root).ok());
        match below {
            Some(below) => self.fix(
                path,
                Some([root, out]),
                &PathBuf::from_iter(&out.join(below)),
            ),
            None => self.fix_file(path, out),
        }
    }

    fn fix(
        &self,
        path: &Path,
        roots: Option<[&Path; 2]>,
        folder: &Path,
    ) -> Result<Outcome, FixError> {
        let auditor = |root: Option<&Path>| {
            root.into_iter()
                .fold(Auditor::new(self.rules(self.up)), Auditor::allow)
        };
        let [root, out] = [0, 1].map(|at| roots.map(|roots| roots[at]));
        let (given, reader) = (
            auditor(root),
            root.into_iter()
                .fold(ReadOptions::new(), ReadOptions::allow),
        );
        let reader = reader.keep_broken(true).decode_textures(false);
        let imported = reader.read(path)?;
        let up = self.up.unwrap_or(imported.model.up);
        // To tell what shows, the audit needs the textures.
        let before = match self.preset {
            Preset::Print => {
                let mut model = imported.model.clone();
                model.up = up;
                Subject::new(model)
            }
            _ => given.open(path)?,
        };
        if before
            .model()
            .parts
            .iter()
            .all(|part| part.mesh.area() == 0.0)
        {
            return Err(FixError::NoFaces { path: path.into() });
        }
        let findings = self.findings(&before, given.rules(), up);
        let mended = file::mend(path, imported, &reader, &findings)?;

        let links = mended.links.iter().map(PathBuf::as_path);
        self.written
            .write(folder, &mended.files, &Vec::from_iter(links.chain([path])))?;
        let result = folder.join(&mended.files[mended.files.len() - 1].0);
        let after = auditor(out).open(&result)?;
        let mut outcome = Outcome::new(mended.changes, [&before, &after], given.rules());
        outcome.report.set_fact("source", path.to_string_lossy());
        let unsaid = |note: &String| !outcome.report.notes.contains(note);
        let notes = Vec::from_iter(mended.notes.into_iter().filter(unsaid));
        outcome.report.notes.extend(notes);
        Ok(outcome)
    }
}

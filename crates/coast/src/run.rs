//! One run: from a recipe to measured files.

use std::path::{Path, PathBuf};

use derive_setters::Setters;
use seastack_audit::{Falsifier, Report};
use seastack_files::{Progress, check_not_input};
use seastack_geology::Tiles;
use seastack_mesh::{Image, Up};
use seastack_render::render_graph_with_progress;
use seastack_ship::{Shipment, Shipper};

use crate::error::CoastError;
use crate::falsifiers::{OF_FILES, OF_LEVEL, OF_SOLID, falsifiers};
use crate::files::{NAME, SCENARIO};
use crate::level::Level;
use crate::looks::water::SEA;
use crate::plan::Plan;
use crate::proof;
use crate::recipe::{self, Recipe, View};
use crate::source::Source;

/// The version of the output. It rises whenever a recipe would give other bytes than before.
pub const RECIPE_VERSION: u32 = 1;
/// The side of the finest textures, in full and as a draft, and the most that may be asked for.
const TEXTURE_SIZES: [u32; 2] = [1024, 128];
const MAX_TEXTURE_SIZE: u32 = 4096;

/// What bears on one run, and not on the place that a recipe stands for.
#[derive(Clone, Copy, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct Run<'a> {
    /// Makes the same place with coarser rock, small textures, few models, no tufts and no cobbles.
    pub draft: bool,
    /// Texels along each side of the finest textures, from 64 to 4096.
    pub texture_size: Option<u32>,
    /// The flag of one of the [`falsifiers`](crate::falsifiers()).
    pub falsifier: Option<&'a str>,
    /// Is told the name of the stage at work, and the share of all that is done.
    pub progress: Progress<'a>,
}

impl Default for Run<'_> {
    fn default() -> Self {
        Self {
            draft: false,
            texture_size: None,
            falsifier: None,
            progress: &|_, _| {},
        }
    }
}

/// The files of a coast, measured but not yet on the disk.
pub struct Coast {
    shipment: Shipment,
    plan: Plan,
    outline: Option<PathBuf>,
}

impl Coast {
    /// Makes the files, and measures them. A coast that fails a gate is no error: its report says so.
    pub fn build(recipe: &Recipe, run: &Run) -> Result<Self, CoastError> {
        recipe
            .check()
            .map_err(|error| CoastError::Recipe(error.to_string()))?;
        let texture_size = run
            .texture_size
            .unwrap_or(TEXTURE_SIZES[usize::from(run.draft)]);
        let least = *Tiles::SIZES.start();
        if !(least..=MAX_TEXTURE_SIZE).contains(&texture_size) {
            return Err(CoastError::Recipe(format!(
                "a coast's textures cannot be {texture_size} wide; use {least} to {MAX_TEXTURE_SIZE}"
            )));
        }
        let flag = run.falsifier;
        if let Some(flag) = flag.filter(|&flag| falsifiers().iter().all(|it| it.flag != flag)) {
            return Err(CoastError::Recipe(format!(
                "a coast has no falsifier {flag:?}"
            )));
        }

        (run.progress)("planning", 0.0);
        let mut source = Source::read(recipe)?;
        let (at, mut notes, given) = (
            source.at,
            std::mem::take(&mut source.notes),
            source.heights.clone(),
        );
        let plan = Plan::draw(recipe, source, |solid| {
            Falsifier::apply_chosen(OF_SOLID, flag, solid)
        })?;
        notes.extend(given.and_then(|given| plan.note_on(&given)));
        let mut level = Level::build(plan, texture_size, run.draft, run.progress)?;
        Falsifier::apply_chosen(OF_LEVEL, flag, &mut level);

        (run.progress)("exporting and measuring", 0.8);
        let (rules, models, mut tables) =
            (proof::rules(&level)?, level.models(), level.tables(at)?);
        let (plan, stored) = (level.into_plan(), models[0].1.stored_triangles());
        Falsifier::apply_chosen(OF_FILES, flag, &mut tables);
        let mut shipment = Shipper::new(NAME)
            .rules(rules)
            .ship_graphs(models, proof::is_measured)?;
        shipment.files.extend(tables);
        proof::judge(&plan, &mut shipment)?;

        let report = &mut shipment.report;
        report.notes.extend(notes);
        report.set_fact("piece", NAME);
        report.set_fact("seed", recipe.seed);
        report.set_fact("recipe_version", RECIPE_VERSION);
        report.set_fact("size", recipe.size);
        report.set_fact("rock", plan.geology.rock.name());
        report.set_fact("climate", recipe::name_of(plan.climate));
        report.set_fact("cliff_m", plan.cliff_m);
        report.set_fact("at", at.to_vec());
        report.set_fact("stored_triangles", stored);
        shipment.model = Default::default();
        let outline = recipe.outline.clone();
        Ok(Self {
            shipment,
            plan,
            outline,
        })
    }

    /// What the gates found.
    pub fn report(&self) -> &Report {
        &self.shipment.report
    }

    /// The name and the bytes of each model, raster and list. `coast.glb` is the first.
    pub fn files(&self) -> &[(String, Vec<u8>)] {
        &self.shipment.files
    }

    /// Renders `coast.glb` in daylight, on a sea that reaches the horizon, with `size` pixels and so
    /// many `samples` for each.
    pub fn picture(
        &self,
        view: View,
        size: [u32; 2],
        samples: u32,
        progress: Progress,
    ) -> Result<Image, CoastError> {
        let mut settings = view.settings(&self.plan, Up::Y);
        (settings.size, settings.samples) = (size, samples);
        let mut graph = seastack_import::graph_from_bytes(&self.files()[0].1)?;
        // The renderer's own waves run on beyond the square.
        let seas = graph.materials.iter_mut().filter(|it| it.name == SEA);
        seas.for_each(|sea| sea.normal_texture = None);
        let rows_done =
            |done: u32, rows: u32| progress("rendering", f64::from(done) / f64::from(rows));
        Ok(render_graph_with_progress(&graph, &settings, rows_done)?.image)
    }

    /// Writes the files into `folder` as one build, with the scenario, the rules and the report. A
    /// scenario or a rule file that was edited is left as it is, with a note.
    pub fn write(mut self, folder: &Path) -> Result<Report, CoastError> {
        for (name, _) in self.files() {
            check_not_input(&folder.join(name), &self.outline)
                .map_err(|error| CoastError::Stage(error.into()))?;
        }
        let is_ours = |found: &[u8]| {
            [true, false]
                .iter()
                .any(|&cave| proof::scenario(cave).as_bytes() == found)
        };
        if std::fs::read(folder.join(SCENARIO)).is_ok_and(|found| !is_ours(&found)) {
            let note = format!("{SCENARIO} is your own, and was left as it is");
            self.shipment.report.notes.push(note);
        } else {
            let scenario = proof::scenario(!self.plan.solid.caves.is_empty());
            self.shipment.files.push((SCENARIO.into(), scenario.into()));
        }
        Ok(self.shipment.write(folder)?)
    }
}

//! One model or level, with the files that belong to it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use seastack_audit::Report;
use seastack_mesh::Up;
use serde_json::{Value, json};

use crate::{PreviewError, glb, plants, proofs};

pub(crate) struct Asset {
    pub name: String,
    /// The folder that its models may link into.
    pub root: PathBuf,
    /// From the finest, which is always there.
    pub levels: Vec<PathBuf>,
    pub collider: Option<PathBuf>,
    pub rules: Option<PathBuf>,
    pub scenario: Option<PathBuf>,
    pub report: Option<PathBuf>,
    pub is_terrain: bool,
    pub water: Option<PathBuf>,
    pub placements: Option<PathBuf>,
    /// The content of a draft by name, since the next build replaces its files.
    pub held: BTreeMap<String, Vec<u8>>,
}

const COLLIDER: &str = "collider.glb";
const WATER: &str = "water.glb";
const PLACEMENTS: &str = "placements.json";
const SOLID: &str = "solid.glb";
const GATES: &str = "gates.json";
const ROUTE: &str = "route.json";

fn level_name(level: usize) -> String {
    format!("level{level}.glb")
}

impl Asset {
    /// Where the page finds each of its parts, if [`content`](Self::content) answers under `prefix`.
    pub fn about(&self, prefix: &str) -> Value {
        let path = |name: &str| format!("{prefix}{name}");
        let path_if = |is_there: bool, name: &str| is_there.then(|| path(name));
        let solid = match (&self.collider, self.is_terrain) {
            (Some(_), _) => path(COLLIDER),
            (None, true) => path(&level_name(0)),
            (None, false) => path(SOLID),
        };
        json!({
            "name": self.name,
            "levels": Vec::from_iter((0..self.levels.len()).map(|level| path(&level_name(level)))),
            "collider": path_if(self.collider.is_some(), COLLIDER),
            "solid": solid,
            "walkable": self.is_terrain || self.scenario.is_some(),
            "water": path_if(self.water.is_some(), WATER),
            "plants": self.placements.as_ref().map(|_| plants::about(&path(PLACEMENTS))),
            // A terrain's gates need its source, so only a draft has them.
            "gates": path_if(!self.is_terrain || self.held.contains_key(GATES), GATES),
            "route": path_if(self.scenario.is_some(), ROUTE),
        })
    }

    /// The names of the parts that are files, with their paths.
    fn files(&self) -> impl Iterator<Item = (String, &PathBuf)> {
        let others = [
            (COLLIDER, &self.collider),
            (WATER, &self.water),
            (PLACEMENTS, &self.placements),
        ];
        let others =
            (others.into_iter()).filter_map(|(name, path)| Some((name.into(), path.as_ref()?)));
        (0..).map(level_name).zip(&self.levels).chain(others)
    }

    /// The part called `name`, if there is one.
    pub fn content(&self, name: &str) -> Option<Result<Vec<u8>, PreviewError>> {
        if let Some(held) = self.held.get(name) {
            return Some(Ok(held.clone()));
        }
        let (model, root) = (&self.levels[0], &self.root);
        Some(match name {
            SOLID => glb::solid(model, root),
            GATES => proofs::gates(model, self.report.as_deref(), self.rules.as_deref(), root),
            ROUTE => proofs::route(
                self.collider.as_ref().unwrap_or(model),
                self.scenario.as_ref()?,
            ),
            PLACEMENTS => glb::read(self.placements.as_ref()?),
            _ => glb::of_model(self.files().find(|file| file.0 == name)?.1, root),
        })
    }

    /// Reads its files now, and takes its gates from the `report` of their build.
    pub fn hold(&mut self, report: &Report) -> Result<(), PreviewError> {
        let mut held = BTreeMap::from([(GATES.into(), proofs::with_axis(json!(report), Up::Z))]);
        for (name, _) in self.files() {
            held.extend(self.content(&name).transpose()?.map(|bytes| (name, bytes)));
        }
        self.held = held;
        Ok(())
    }
}

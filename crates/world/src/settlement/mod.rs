//! The realms, names, routes and labels of a world. `docs/realms.md` describes them.

mod falsifiers;
mod keys;
mod layers;
mod products;
mod tables;
mod wall;

use seastack_realms::{Seed, Terrain, resettle};

use crate::folder::Folder;
use crate::{Recipe, Run, World, WorldError};
pub(crate) use falsifiers::falsifiers;
pub(crate) use keys::check;
pub use keys::{NameKeys, RealmKeys, RouteKeys};
pub(crate) use products::write;
pub use seastack_realms::Settlement;
pub(crate) use wall::draw;

/// What a later run into the same folder starts from.
const CHECKPOINT: &str = "settled-land.bin";

impl World {
    /// Divides it into realms, names everything and builds its roads, and writes nothing.
    pub fn settle(&self, recipe: &Recipe, run: &Run) -> Result<Settlement, WorldError> {
        self.settle_in(None, recipe, run)
    }

    /// [`settle`](Self::settle), with the checkpoint in `folder`.
    pub(crate) fn settle_in(
        &self,
        folder: Option<&Folder>,
        recipe: &Recipe,
        run: &Run,
    ) -> Result<Settlement, WorldError> {
        (run.progress)("realms", 0.0);
        let settings = keys::settings(recipe).map_err(WorldError::recipe)?;
        let earlier = folder.and_then(|folder| std::fs::read(folder.path.join(CHECKPOINT)).ok());
        let (seed, mut checkpoint) = (Seed::new(recipe.seed), earlier.unwrap_or_default());
        let progress = |stage: &str| (run.progress)(stage, 0.0);
        let mut settlement = Terrain::new(&self.relief, &self.ridges, &self.water, &self.cover)
            .and_then(|terrain| resettle(seed, &terrain, &settings, &mut checkpoint, &progress))
            .map_err(WorldError::recipe)?;
        if let Some(folder) = folder {
            folder.write("routes", CHECKPOINT, &checkpoint)?;
        }
        falsifiers::apply(run.falsifier, self, &mut settlement);
        Ok(settlement)
    }
}

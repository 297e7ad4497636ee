//! The realms, names, routes and labels of a world. `docs/realms.md` describes them.

use seastack_realms::{Seed, Settlement, Terrain, resettle};
use seastack_world_format::file::SETTLED_LAND;

use crate::folder::Folder;
use crate::{Recipe, Run, World, WorldError, falsifiers};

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
        let settings = recipe.settlement_settings().map_err(WorldError::refused)?;
        let earlier = folder.and_then(|folder| std::fs::read(folder.path.join(SETTLED_LAND)).ok());
        let (seed, mut checkpoint) = (Seed::new(recipe.seed), earlier.unwrap_or_default());
        let progress = |stage: &str| (run.progress)(stage, 0.0);
        let mut settlement = Terrain::new(&self.relief, &self.ridges, &self.water, &self.cover)
            .and_then(|terrain| resettle(seed, &terrain, &settings, &mut checkpoint, &progress))
            .map_err(WorldError::refused)?;
        if let Some(folder) = folder {
            folder.write(SETTLED_LAND, &checkpoint)?;
        }
        falsifiers::settlement::apply(run.falsifier, self, &mut settlement);
        Ok(settlement)
    }
}

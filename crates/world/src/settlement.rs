//! The realms, names, routes and labels of a world. `docs/realms.md` describes them.

use std::path::Path;

use seastack_realms::{Seed, Settings, Settlement, Terrain, resettle};
use seastack_world_format::file::SETTLED_LAND;

use crate::folder::Folder;
use crate::{Recipe, Run, World, WorldError, falsifiers, pictures};

/// What the realms are asked for, with the recipe's pictures of them.
pub(crate) struct Brief {
    pub settings: Settings,
    /// What had to be made of the pictures, each in a line for the user.
    pub notes: Vec<String>,
}

impl Brief {
    /// Reads it for a world of `size`.
    pub fn read(recipe: &Recipe, size: [u32; 2]) -> Result<Self, WorldError> {
        let (mut settings, mut notes) = (
            recipe.settlement_settings().map_err(WorldError::refused)?,
            Vec::new(),
        );
        let mut read = |path: Option<&Path>| {
            path.map(|path| pictures::painting(path, size, &mut notes))
                .transpose()
        };
        settings.design.realms = read(recipe.painted.realms.as_deref())?;
        settings.design.provinces = read(recipe.painted.provinces.as_deref())?;
        Ok(Self { settings, notes })
    }
}

impl World {
    /// Divides it into realms, names everything and builds its roads, and writes nothing.
    pub fn settle(&self, recipe: &Recipe, run: &Run) -> Result<Settlement, WorldError> {
        self.settle_in(
            None,
            recipe.seed,
            &mut Brief::read(recipe, self.relief.size())?,
            run,
        )
    }

    /// [`settle`](Self::settle), with the checkpoint in `folder`.
    pub(crate) fn settle_in(
        &self,
        folder: Option<&Folder>,
        seed: u64,
        brief: &mut Brief,
        run: &Run,
    ) -> Result<Settlement, WorldError> {
        (run.progress)("realms", 0.0);
        let earlier = folder.and_then(|folder| std::fs::read(folder.path.join(SETTLED_LAND)).ok());
        let (seed, mut checkpoint) = (Seed::new(seed), earlier.unwrap_or_default());
        let progress = |stage: &str| (run.progress)(stage, 0.0);
        let mut settlement = Terrain::new(&self.relief, &self.ridges, &self.water, &self.cover)
            .and_then(|terrain| {
                let terrain = terrain.with_climate(&self.climate)?;
                brief.notes.extend(brief.settings.design.tidy(&terrain)?);
                resettle(seed, &terrain, &brief.settings, &mut checkpoint, &progress)
            })
            .map_err(WorldError::refused)?;
        if let Some(folder) = folder {
            folder.write(SETTLED_LAND, &checkpoint)?;
        }
        falsifiers::settlement::apply(run.falsifier, self, &mut settlement);
        Ok(settlement)
    }
}

//! A world that one run writes.

use std::path::Path;

use crate::folder::Folder;
use crate::stages::Inputs;
use crate::{Part, Recipe, Report, Run, World, WorldError, products};

pub(crate) fn write_whole(recipe: &Recipe, folder: &Path, run: &Run) -> Result<Report, WorldError> {
    let inputs = Inputs::read(recipe, run)?;
    let output = Folder::claim(folder)?;
    let world = World::from_inputs(inputs, recipe, run, Some(&output))?;
    let settlement = (run.until >= Part::Realms)
        .then(|| world.settle_in(Some(&output), recipe, run))
        .transpose()?;
    let manifest = products::write(&world, settlement.as_ref(), recipe, &output, run)?;
    drop((world, settlement));
    output.finish(manifest)?;

    (run.progress)("gates", 0.0);
    seastack_world_audit::audit_world(folder).map_err(WorldError::output)
}

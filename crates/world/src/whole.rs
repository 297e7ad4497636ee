//! A world that one run writes.

use std::path::Path;

use crate::folder::Folder;
use crate::settlement::Brief;
use crate::stages::Inputs;
use crate::{Part, Recipe, Report, Run, World, WorldError, falsifiers, products};

pub(crate) fn write_whole(recipe: &Recipe, folder: &Path, run: &Run) -> Result<Report, WorldError> {
    let recipe = &*falsifiers::design::prepared(run.falsifier, recipe);
    let inputs = Inputs::read(recipe, run)?;
    let mut brief = Brief::read(recipe, inputs.size())?;
    falsifiers::design::damage_design(run.falsifier, &mut brief.settings.design);
    let output = Folder::claim(folder, inputs.size(), run)?;
    let made = World::from_inputs(inputs, recipe, run, Some(&output)).and_then(|world| {
        let settle = || world.settle_in(Some(&output), recipe.seed, &mut brief, run);
        Ok(((run.until >= Part::Realms).then(settle).transpose()?, world))
    });
    let (settlement, world) = match made {
        Ok(made) => made,
        Err(error) => {
            output.abandon();
            return Err(error);
        }
    };
    let manifest = products::write(&world, settlement.as_ref(), &brief, recipe, &output, run)?;
    drop((world, settlement, brief));
    output.finish(manifest)?;

    (run.progress)("gates", 0.0);
    seastack_world_audit::audit_world(folder).map_err(WorldError::output)
}

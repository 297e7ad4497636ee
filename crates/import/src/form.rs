//! The forms that a file is read into.

use seastack_mesh::{Model, Part, SceneGraph, Up};

use crate::Cause;
use crate::error::malformed;

/// What a file is read into.
pub(crate) trait Form: From<Model> + From<SceneGraph> {
    const IS_FLAT: bool;

    fn set_up(&mut self, up: Up);

    fn refuse_broken(&self) -> Result<(), Cause>;
}

impl Form for Model {
    const IS_FLAT: bool = true;

    fn set_up(&mut self, up: Up) {
        self.up = up;
    }

    fn refuse_broken(&self) -> Result<(), Cause> {
        self.parts.iter().try_for_each(refuse_broken)
    }
}

impl Form for SceneGraph {
    const IS_FLAT: bool = false;

    fn set_up(&mut self, up: Up) {
        self.up = up;
    }

    fn refuse_broken(&self) -> Result<(), Cause> {
        if let Some(lost) = self.instances().iter().find(|one| !one.world.is_finite()) {
            let name = &self[lost.mesh].name;
            return Err(malformed(format!(
                "mesh {name:?} has a place that is NaN or infinite"
            )));
        }
        let mut parts = self.meshes().iter().flat_map(|mesh| &mesh.parts);
        parts.try_for_each(refuse_broken)
    }
}

fn refuse_broken(part: &Part) -> Result<(), Cause> {
    let fault = if !part.mesh.is_consistent() {
        "an index that names no vertex"
    } else if !part.mesh.positions.iter().all(|p| p.is_finite()) {
        "a position that is NaN or infinite"
    } else {
        return Ok(());
    };
    Err(malformed(format!("part {:?} has {fault}", part.name)))
}

//! The gates of a coast. Each reads the files, and takes only its limits from the plan.

mod rules;
mod tables;
mod walk;

use seastack_import::{ReadOptions, image_from_bytes};
use seastack_mesh::{Model, Surface, Up};
use seastack_ship::Shipment;

use crate::error::CoastError;
use crate::files::{self, COLLIDER, HEIGHTS, HOLES, PLACEMENTS, ROCK};
use crate::plan::Plan;
pub(crate) use rules::{is_measured, rules};
pub(crate) use walk::scenario;

/// Adds the gates that no rule file can hold to the report of `shipment`.
pub(crate) fn judge(plan: &Plan, shipment: &mut Shipment) -> Result<(), CoastError> {
    let (model, report) = (&shipment.model, &mut shipment.report);
    let bytes = |name: &str| files::bytes(&shipment.files, name);
    let read = |name: &str| -> Result<Model, CoastError> {
        let reader = ReadOptions::new().decode_textures(false);
        Ok(reader.read_bytes(bytes(name))?.model.with_up(Up::Z))
    };
    let chunks = model
        .parts
        .iter()
        .filter(|it| it.name.starts_with("ground."));
    let ground = Surface::new(chunks.flat_map(|it| it.mesh.faces()));
    let heights = seastack_heightmap::raster_from_geotiff(bytes(HEIGHTS));
    let heights = heights.map_err(|error| CoastError::Stage(error.into()))?.0;
    let holes = image_from_bytes(bytes(HOLES))?.map(|pixel| pixel[0] > u8::MAX / 2);
    report.add(tables::outline(plan, &ground));
    report.add(tables::placements(bytes(PLACEMENTS), model));
    report.add(tables::height_field(
        &heights,
        &holes,
        &read(ROCK)?,
        &ground,
    ));
    drop(ground);
    walk::judge(&read(COLLIDER)?, report)
}

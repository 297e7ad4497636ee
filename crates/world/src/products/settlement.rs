//! The files of the realms, names, routes and labels.

use seastack_heightmap::exr_bytes;
use seastack_realms::{Rank, Settlement, border_distances};
use seastack_world_format::file;

use super::{layers, tables};
use crate::WorldError;
use crate::pictures::painting_image;
use crate::writer::Writer;

pub(crate) fn write(land: &Settlement, out: &Writer) -> Result<(), WorldError> {
    let (world, politics) = (out.world, &land.politics);
    for (rank, files) in [
        (Rank::Location, file::LOCATIONS),
        (Rank::Province, file::PROVINCES),
        (Rank::Realm, file::REALMS),
    ] {
        let ids = politics.raster(rank);
        out.raster(files.ids, &ids)?;
        out.bytes(files.shapes, &layers::regions(world, land, rank))?;

        let distances = border_distances(&ids, world.relief.spacing());
        out.field(files.distances, |cell| {
            let sign = if world.relief.is_land(cell) {
                1.0
            } else {
                -1.0
            };
            sign * distances.cells()[cell]
        })?;
    }
    let colour = |&id: &u32| {
        let location = politics.locations.get((id as usize).wrapping_sub(1));
        let [red, green, blue] = location.map_or([0; 3], |location| location.colour);
        [red, green, blue, u8::MAX]
    };
    out.picture(file::LOCATION_COLOURS, &politics.ids.map(colour))?;
    for (name, painting) in [
        (file::PAINTED_REALMS, &out.design.realms),
        (file::PAINTED_PROVINCES, &out.design.provinces),
    ] {
        painting
            .iter()
            .try_for_each(|painting| out.picture(name, &painting_image(painting)))?;
    }
    out.bytes(file::REGIONS, &tables::locations(world, land))?;
    out.bytes(file::NEIGHBOURS, &tables::neighbours(land))?;
    out.bytes(
        file::HEIGHT_EXR,
        &exr_bytes(world.relief.heights()).map_err(WorldError::output)?,
    )?;

    out.bytes(file::NAMES, &tables::names(land))?;
    out.bytes(file::ROUTES, &layers::routes(world, land))?;
    out.bytes(file::CONNECTIONS, &tables::connections(land))?;
    out.bytes(file::FEATURES, &layers::features(world, land))?;
    out.bytes(file::LABELS, &layers::labels(world, land))
}

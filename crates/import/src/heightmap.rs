//! The readers of `seastack-heightmap`, with this crate's error. A program that reads no models
//! should depend on that crate alone.

use std::io::{self, ErrorKind};
use std::path::Path;

pub use seastack_heightmap::{ByteOrder, Grid2, HeightMap, HeightMapOptions, MAX_CELLS, Place};
use seastack_heightmap::{Cause as Fault, ReadError};

use crate::{Cause, ImportError};

/// [`seastack_heightmap::read_heightmap`].
pub fn read_heightmap(path: &Path, options: &HeightMapOptions) -> Result<HeightMap, ImportError> {
    seastack_heightmap::read_heightmap(path, options).map_err(ours)
}

/// [`seastack_heightmap::heightmap_from_bytes`].
pub fn heightmap_from_bytes(
    bytes: &[u8],
    name: &str,
    options: &HeightMapOptions,
) -> Result<HeightMap, ImportError> {
    seastack_heightmap::heightmap_from_bytes(bytes, name, options).map_err(ours)
}

/// [`seastack_heightmap::raster_from_geotiff`].
pub fn raster_from_geotiff(bytes: &[u8]) -> Result<(Grid2<f32>, Place), ImportError> {
    seastack_heightmap::raster_from_geotiff(bytes).map_err(ours)
}

fn ours(ReadError { path, cause, .. }: ReadError) -> ImportError {
    let invalid = |problem| Cause::Io(io::Error::new(ErrorKind::InvalidData, problem));
    let cause = match cause {
        Fault::Io(cause) => Cause::Io(cause),
        Fault::Unusable(problem) => invalid(problem),
        Fault::LfsPointer => Cause::LfsPointer,
        Fault::Malformed(problem) => Cause::Malformed(problem),
        Fault::Line(error) => error.into(),
        Fault::TooLarge { what, limit } => Cause::TooLarge { what, limit },
        other => invalid(other.to_string()),
    };
    ImportError { path, cause }
}

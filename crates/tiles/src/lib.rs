//! A world as a pyramid of tiles, with detail on demand and a viewer.
//!
//! A tile is named by its level, column and row:
//!
//! ```
//! use seastack_tiles::TileId;
//!
//! let valley: TileId = "z7.120.90".parse()?;
//! assert_eq!(valley.parent(), Some("z6.60.45".parse()?));
//! # Ok::<(), seastack_tiles::TileError>(())
//! ```
//!
//! Any tile of a written world can be made alone, at any depth:
//!
//! ```
//! use seastack_tiles::Pyramid;
//!
//! # let folder = std::path::Path::new("tests/tiles/fixtures/world-1");
//! // `folder` holds what `seastack world` wrote.
//! let pyramid = Pyramid::open(folder)?;
//! let tile = pyramid.tile("z7.120.90".parse()?)?;
//!
//! assert_eq!(tile.rasters.height.size(), [34, 34]);
//! assert!(tile.model.triangle_count() >= 2 * 32 * 32);
//! # Ok::<(), seastack_tiles::TileError>(())
//! ```
//!
//! A tile depends on the world's files and its own id alone, so any machine can make any tile, in
//! any order, and gets the same bytes. Positions are metres east, north and up from the middle of
//! the map at sea level.
//!
//! The default features add `Viewer` and `TileSource` (`viewer`), and let it open FBX files (`fbx`).
//!
//! This crate never sees a recipe or a gate. It reads a world's products, as any user could.

mod cells;
mod detail;
mod error;
mod extent;
mod facts;
mod index;
mod layout;
mod lines;
mod marks;
mod meshes;
mod open;
mod paint;
mod patch;
mod products;
mod pyramid;
mod rasters;
mod region;
mod shore;
mod tile;
mod tileset;
#[cfg(feature = "viewer")]
mod view;

pub use error::TileError;
pub use layout::TileId;
pub use pyramid::Pyramid;
pub use rasters::Rasters;
pub use region::Region;
pub use seastack_grid::Grid2;
pub use seastack_mesh::{Mesh, Model, Part, glam};
pub use seastack_world_format::Place;
pub use tile::Tile;
#[cfg(feature = "viewer")]
pub use view::{TileSource, Viewer};

/// A file's path, with `/` between names, and its content.
pub type NamedFile = (String, Vec<u8>);

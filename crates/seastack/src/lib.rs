//! Procedural 3D content that proves itself: every Seastack library under one name.
//!
//! ```
//! use seastack::procgen::Seed;
//!
//! let height = Seed::new(7).stream("cliff").range(10.0..40.0);
//! assert!((10.0..40.0).contains(&height));
//! ```
//!
//! Each library is behind a feature of its name, and is also a crate of its own, such as
//! `seastack-procgen`. The default feature, `cli`, builds the command and turns them all on.

#[cfg(feature = "audit")]
pub use seastack_audit as audit;
#[cfg(feature = "bake")]
pub use seastack_bake as bake;
#[cfg(feature = "coast")]
pub use seastack_coast as coast;
#[cfg(feature = "document")]
pub use seastack_document as document;
#[cfg(feature = "explore")]
pub use seastack_explore as explore;
#[cfg(feature = "export")]
pub use seastack_export as export;
#[cfg(feature = "files")]
pub use seastack_files as files;
#[cfg(feature = "flora")]
pub use seastack_flora as flora;
#[cfg(feature = "geology")]
pub use seastack_geology as geology;
#[cfg(feature = "grid")]
pub use seastack_grid as grid;
#[cfg(feature = "ground")]
pub use seastack_ground as ground;
#[cfg(feature = "heightmap")]
pub use seastack_heightmap as heightmap;
#[cfg(feature = "import")]
pub use seastack_import as import;
#[cfg(feature = "map")]
pub use seastack_map as map;
#[cfg(feature = "mesh")]
pub use seastack_mesh as mesh;
#[cfg(feature = "meshgen")]
pub use seastack_meshgen as meshgen;
#[cfg(feature = "preview")]
pub use seastack_preview as preview;
#[cfg(feature = "procgen")]
pub use seastack_procgen as procgen;
#[cfg(feature = "realms")]
pub use seastack_realms as realms;
#[cfg(feature = "render")]
pub use seastack_render as render;
#[cfg(feature = "repair")]
pub use seastack_repair as repair;
#[cfg(feature = "scene")]
pub use seastack_scene as scene;
#[cfg(feature = "ship")]
pub use seastack_ship as ship;
#[cfg(feature = "showcase")]
pub use seastack_showcase as showcase;
#[cfg(feature = "terrain")]
pub use seastack_terrain as terrain;
#[cfg(feature = "tiles")]
pub use seastack_tiles as tiles;
#[cfg(feature = "viewer")]
pub use seastack_viewer as viewer;
#[cfg(feature = "world")]
pub use seastack_world as world;
#[cfg(feature = "world-audit")]
pub use seastack_world_audit as world_audit;
#[cfg(feature = "world-format")]
pub use seastack_world_format as world_format;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/tutorial.md")]
struct Tutorial;

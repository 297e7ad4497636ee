//! Levels of detail, UV atlases, textures and colliders.
//!
//! ```
//! use seastack_bake::glam::DVec3;
//! use seastack_bake::{AtlasOptions, Look, Model, SurfacePoint};
//! use seastack_bake::{bake_from, bake_textures, convex_hull, simplify, unwrap};
//!
//! let on_ball = |i: i32| DVec3::new((i % 7 - 3).into(), (i % 11 - 5).into(), 0.1 + f64::from(i % 9 - 4));
//! let points: Vec<DVec3> = (0..600).map(|i| on_ball(i).normalize()).collect();
//! let mut boulder = Model::from(convex_hull(&points, 600)?);
//! let mut distant = simplify(&boulder, 0.25);
//!
//! // A material is a function from a point of the surface to its look.
//! let mossy_stone = |point: &SurfacePoint| {
//!     let beds = (point.position.z * 8.0).rem_euclid(1.0) as f32;
//!     let stone = Look::new([0.46, 0.32, 0.19], 0.9).raised(0.01 * beds);
//!     stone.mix(Look::new([0.05, 0.12, 0.02], 1.0), point.normal.z)
//! };
//! unwrap(&mut boulder, &AtlasOptions::new(256))?;
//! bake_textures(&mut boulder, 256, mossy_stone)?;
//!
//! // The level of detail gets small textures of its own, which show the shape that it lost.
//! unwrap(&mut distant, &AtlasOptions::new(64))?;
//! bake_from(&mut distant, &boulder, 64)?;
//! assert!(distant.materials[0].normal_texture.is_some());
//! # Ok::<(), seastack_bake::BakeError>(())
//! ```
//!
//! [`Asset`] does all of this for a finished model in one call.
//!
//! Every result has the same bits on any number of threads and on any platform. This crate never
//! sees a seed, a file or a gate.

mod asset;
mod atlas;
mod collider;
mod error;
mod hull;
mod project;
mod simplify;
mod tangents;
mod texture;
mod weld;

pub use asset::{Asset, AssetOptions, Engine};
pub use atlas::{Atlas, AtlasOptions, Face, buried_faces, unwrap, unwrap_weighted};
pub use collider::{Collider, FreeSpace, collider, collider_within, free_space_filled};
pub use error::BakeError;
pub use glam;
pub use hull::convex_hull;
pub use project::project_uvs;
pub use seastack_mesh::{Alpha, Image, Material, Mesh, Model, Part, Texture};
pub use simplify::{Level, PartHints, Reduced, SimplifyOptions, Stop, reduce};
pub use simplify::{levels_of_detail, levels_without_crossings, simplify};
pub use tangents::tangents;
pub use texture::{Look, SurfacePoint, TextureOptions};
pub use texture::{bake_from, bake_occlusion, bake_shape_from, bake_textures};

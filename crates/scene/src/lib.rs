//! Scene files, and level generators that never lose an edit.
//!
//! A generator builds a [`Scene`] and saves it. A [`Scenario`] proves that it can be played:
//!
//! ```
//! use seastack_scene::{Entity, Map, Scenario, Scene, Shape};
//!
//! let scene = Scene::new()
//!     .with(Entity::new("Floor").with_mesh(Shape::Box([10.0, 1.0, 10.0])).at([0.0, -0.5, 0.0]))
//!     .with(Entity::new("Spawn").at([-4.0, 0.0, 0.0]))
//!     .with(Entity::new("Goal").at([4.0, 0.0, 0.0]));
//! let path = std::env::temp_dir().join("seastack-level.json");
//! scene.save(&path)?;
//!
//! let scenario = Scenario::parse(r#"{"explore": {"goals": ["Goal"]}}"#)?;
//! assert!(scenario.check(&path, Map::Never)?.ok);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Project`] runs generators, which are programs in any language, and lets a new scene
//! replace the old one only if it passes. One in Rust learns what to make from a [`Request`].
//!
//! This crate never sees how a level was made, and never prints.

mod check;
mod document;
mod error;
mod files;
mod json;
mod process;
mod project;
mod request;

pub use check::{CheckReport, GoalReport, KeyReport, Map, Scenario};
pub use document::{Collider, Entity, Scene, Shape, export_glb, load, load_within};
pub use error::{ErrorKind, SceneError};
pub use project::{Generation, Generator, Options, Project, Reversion, Status, Step};
pub use request::Request;
pub use seastack_mesh::{Mesh, Model, Up};

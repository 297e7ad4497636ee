//! From a model to measured files: levels of detail (LODs), textures, a collider and a report.
//!
//! ```
//! use seastack_ship::bake::{Collider, Look, convex_hull};
//! use seastack_ship::{Collision, Model, Rule, RuleFile, Shipper, Textures, glam::DVec3};
//!
//! let on_ball = |i: i32| DVec3::new((i % 7 - 3).into(), (i % 11 - 5).into(), 0.1 + f64::from(i % 9 - 4));
//! let points: Vec<DVec3> = (0..600).map(|i| on_ball(i).normalize()).collect();
//! let boulder = Model::from(convex_hull(&points, 600)?);
//!
//! let shipment = Shipper::new("boulder")
//!     .textures(Textures::painted(128, |_| Look::new([0.46, 0.32, 0.19], 0.9)))
//!     .collider(Collision::new(Collider::Hull { max_triangles: 64 }).within(0.25))
//!     .rules(RuleFile::new().with(Rule::new("hygiene").key("closed", true)))
//!     .ship(boulder)?;
//!
//! assert!(shipment.report.ok, "{}", shipment.report);
//! shipment.write(&std::env::temp_dir().join("seastack-boulder"))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The gates see the exported bytes, and never the model that went in. This crate never sees a
//! seed or a generator.

mod document;
mod error;
mod falsifiers;
mod graphs;
mod hygiene;
mod order;
mod package;
mod shipment;
mod shipper;
mod walk;

pub use document::{Destination, DocumentOptions, merged};
pub use error::ShipError;
pub use falsifiers::{falsifiers, matrix, needs_textures};
pub use hygiene::hygiene_of;
pub use order::{Collision, Textures, tidy};
pub use package::{Package, level_file};
pub use seastack_audit::{self as audit, Claim, Falsifier, Matrix, Report, Rule, RuleFile};
pub use seastack_bake::{self as bake, Asset, Engine, Level};
pub use seastack_files::Progress;
pub use seastack_mesh::{self as mesh, Model, glam};
pub use shipment::Shipment;
pub use shipper::Shipper;
pub use walk::Walk;

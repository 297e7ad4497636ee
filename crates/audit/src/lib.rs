//! Gates that measure a model, and falsifiers that prove they can fail.
//!
//! Check a file, in any format that `seastack-import` reads (the default feature `import`):
//!
//! ```
//! use seastack_audit::{Auditor, Preset, Rules};
//!
//! let path = std::env::temp_dir().join("seastack-no-lid.obj");
//! std::fs::write(&path, "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 3 1 4\n")?;
//!
//! let report = Auditor::new(Rules::new()).audit_file(&path);
//! assert!(report.ok, "{report}");
//!
//! // An open shell is no fault in a game, but it cannot be printed.
//! let report = Auditor::new(Rules::new().with_preset(Preset::Print)).audit_file(&path);
//! assert!(!report.ok);
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! Or check a mesh in memory, against rules of your own:
//!
//! ```
//! use seastack_audit::{Mesh, Model, Rules, Subject, glam::DVec3};
//!
//! let corners = vec![DVec3::ZERO, DVec3::X, DVec3::Y, DVec3::Z];
//! let no_lid = Mesh::new(corners, vec![[0, 2, 1], [0, 1, 3], [2, 0, 3]]);
//!
//! let rules = Rules::parse("version = 1\n[[rule]]\ntype = 'cracks'")?.with_defaults();
//! let report = rules.audit(&Subject::new(Model::from(no_lid)))?;
//!
//! assert_eq!(report.exit_code(), 35, "{report}");
//! assert_eq!(report.stats.unwrap().boundary_edges, 3);
//! # Ok::<(), seastack_audit::RuleError>(())
//! ```
//!
//! This crate never sees a generator, so a gate cannot read a plan.

#[cfg(feature = "import")]
mod auditor;
mod baseline;
mod cutaway;
mod exhibit;
mod extent;
mod falsifier;
mod gate;
mod gate_error;
mod gate_id;
mod gates;
mod junit;
mod layer;
mod look;
mod matrix;
mod measurement;
pub mod names;
#[cfg(feature = "import")]
mod neighbours;
mod occluders;
mod paint;
mod pattern;
mod pin;
mod pixels;
mod prove;
mod repair;
mod report;
mod rule_file;
mod rules;
mod selector;
mod shell;
mod sight;
mod stance;
mod stats;
mod subject;
mod summary;
mod table;

#[cfg(feature = "import")]
pub use auditor::Auditor;
pub use baseline::{Baseline, BaselineError};
pub use exhibit::Exhibit;
pub use falsifier::{Claim, Falsifier};
pub use gate::Gate;
pub use gate_error::GateError;
pub use gate_id::GateId;
pub use gates::piece::digest;
pub use gates::surface::picture;
pub use gates::usage;
pub use junit::junit_xml;
pub use matrix::Matrix;
pub use measurement::{Limit, Measurement, Offender, Remedy};
pub use prove::{Outcome, Proof, Trial};
pub use report::{Check, Report, Verdict};
pub use rule_file::{Rule, RuleFile};
pub use rules::{Preset, RuleError, Rules};
pub use seastack_mesh::{self as mesh, Mesh, Model, glam};
pub use selector::Selector;
pub use shell::Shell;
pub use stats::Stats;
pub use subject::Subject;
pub use summary::Summary;

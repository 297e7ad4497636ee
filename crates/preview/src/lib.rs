//! Any folder or model that Seastack wrote, or a draft that changes, in the browser.
//!
//! ```
//! use seastack_preview::Preview;
//!
//! let path = std::env::temp_dir().join("seastack-preview.obj");
//! std::fs::write(&path, "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")?;
//!
//! let preview = Preview::open(&path, None, 0)?;
//! assert!(preview.url().starts_with("http://127.0.0.1:"));
//! // `preview.serve()` now answers, until another thread calls `preview.stop()`.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Preview::of_drafts`] shows one build after another, and [`Watch`] tells when to make the next.
//!
//! This crate never sees how anything was built. It reads the files, as any user could.

mod asset;
mod catalogue;
mod error;
mod glb;
mod plants;
mod preview;
mod proofs;
mod subject;
#[cfg(test)]
mod tests;
mod watch;

pub use error::PreviewError;
pub use preview::Preview;
pub use seastack_audit::Report;
pub use seastack_mesh::Up;
pub use watch::Watch;

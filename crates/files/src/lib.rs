//! Text, recipe files and atomic writes, for the other Seastack crates.
//!
//! ```
//! use seastack_files::{decode, read, write};
//!
//! let path = std::env::temp_dir().join("seastack-notepad.txt");
//! write(&path, b"\xFF\xFEh\0i\0")?;
//! assert_eq!(decode(&read(&path, 1024)?).text, "hi");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The feature `recipe` adds the module of that name, which reads TOML.
//!
//! This crate never sees a mesh, a gate or a generator.

mod guard;
pub mod json;
mod origin;
#[cfg(feature = "recipe")]
pub mod recipe;
mod set;
mod spelling;
mod temporary;
mod text;
pub mod words;
mod writer;

pub use guard::{check_not_input, check_replaceable};
pub use origin::is_ours;
pub use set::{Leftovers, Unfinished, check_finished, mark_of, marked_by, write_set};
pub use spelling::{closest, suggestion};
pub use temporary::sweep;
pub use text::{SAVE_AS_UTF8, Text, decode, read};
pub use writer::{Flush, WriteError, Writer, folder_of, write};

/// Is told the name of the stage at work, and the share of it that is done, from 0 to 1.
pub type Progress<'a> = &'a (dyn Fn(&str, f64) + Sync);

//! Released items that now live in another crate, under the paths that they were released with.
//!
//! `cargo-semver-checks` cannot follow a re-export into another crate, and calls such an item
//! missing. `cargo xtask compat` excuses exactly the paths that this file imports, one to a line.
//! The functions below use what was released of each, so that a changed field or signature does
//! not compile.

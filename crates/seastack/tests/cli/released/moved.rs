//! Released items that now live in another crate, under the paths that they were released with.
//!
//! `cargo-semver-checks` cannot follow a re-export into another crate, and calls such an item
//! missing. `cargo xtask compat` excuses exactly the paths that this file imports, one to a line.
//! The functions below use what was released of each, so that a changed field or signature does
//! not compile.

use seastack_showcase::Progress;

#[test]
fn progress_is_a_function_of_a_stage_and_a_share() {
    let progress: Progress = &|stage: &str, done: f64| assert_eq!((stage, done), ("baking", 0.5));
    let mut request = seastack_showcase::Request::new(7, "out");
    request.progress = progress;
    (request.progress)("baking", 0.5);
}

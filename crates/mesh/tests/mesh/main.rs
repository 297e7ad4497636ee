//! The geometry kernel against brute force, and against answers worked out on paper.

mod bvh;
mod connectivity;
mod triangles;

use proptest::test_runner::{Config, RngSeed};

/// The same `cases` on every run.
fn cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

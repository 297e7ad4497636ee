//! The crate as its users see it.

mod asset;
mod atlas;
mod decomposition;
mod hull;
mod reduce;
mod separate;
mod shapes;
mod simplify;
mod texture;

use proptest::test_runner::{Config, RngSeed};

/// The same few cases on every run.
fn cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

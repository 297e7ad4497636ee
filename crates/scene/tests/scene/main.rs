//! Scene files, scenarios and generators.

mod checks;
mod documents;
mod doors;
// Their generators are shell scripts.
#[cfg(unix)]
mod generating;
#[cfg(unix)]
mod mishaps;
mod sandbox;

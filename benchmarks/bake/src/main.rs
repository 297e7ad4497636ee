//! The steps of `bake` beside their peers, on public models.
//!
//! The first argument names one part, and any others name models. By default all run.

mod atlas;
mod colliders;
mod levels;
mod models;
mod peer;
mod shapes;

use models::Sample;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
type Run = fn(&[Sample]) -> Result;

const PARTS: &[(&str, Run)] = &[
    ("levels", levels::run),
    ("growth", levels::growth),
    ("atlas", atlas::run),
    ("colliders", colliders::run),
    ("shapes", shapes::run),
];

fn main() -> Result {
    let mut args = std::env::args().skip(1);
    let wanted = args.next();
    let is_wanted = |part: &&(&str, Run)| wanted.as_deref().is_none_or(|name| name == part.0);
    let parts = Vec::from_iter(PARTS.iter().filter(is_wanted));
    if parts.is_empty() {
        let names = Vec::from_iter(PARTS.iter().map(|part| part.0));
        return Err(format!("the parts are {}", names.join(", ")).into());
    }
    let samples = models::load(&Vec::from_iter(args))?;
    for (name, run) in parts {
        println!("\n## {name}\n");
        run(&samples)?;
    }
    Ok(())
}

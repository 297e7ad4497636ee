//! For development.
use seastack_coast::*;
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut recipe, mut draft, mut views, mut width, mut samples, mut out) = (Recipe::new(7), false, Vec::new(), 800, 4, String::from("/tmp/lead/c"));
    for arg in std::env::args().skip(1) {
        let (key, value) = arg.split_once('=').unwrap_or((&arg, ""));
        match key {
            "seed" => recipe.seed = value.parse()?,
            "size" => recipe.size = value.parse()?,
            "cliff" => recipe.cliff_m = Some(value.parse()?),
            "rock" => recipe.rock = Rock::ALL.iter().copied().find(|it| it.name() == value),
            "climate" => recipe.climate = match value { "dry" => Climate::Dry, "northern" => Climate::Northern, "tropical" => Climate::Tropical, _ => Climate::Temperate },
            "draft" => draft = true,
            "w" => width = value.parse()?,
            "n" => samples = value.parse()?,
            "out" => out = format!("/tmp/lead/{value}"),
            "all" => views.extend(View::ALL.iter().map(|it| it.1)),
            name => views.push(View::ALL.iter().find(|it| it.0 == name).ok_or("view")?.1),
        }
    }
    look(&recipe, draft, &views, [width, width * 9 / 16], samples, &out)
}

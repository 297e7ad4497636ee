//! `cargo xtask coasts`: the sweep of the coast's seeds and recipes, and its pictures in the manual.

use std::path::Path;

use seastack_coast::{Climate, Coast, Image, Recipe, Rock, Run, View};
use seastack_export::{ImageFormat, image_bytes, write_file, write_image};
use seastack_procgen::{Seed, fbm2};
use seastack_render::contact_sheet;

use crate::Result;
use crate::shell::root;
use crate::sweep::{each_once, faults};

const CLIMATES: [Climate; 4] = [
    Climate::Temperate,
    Climate::Northern,
    Climate::Dry,
    Climate::Tropical,
];

/// Sweep the coast's seeds or recipes, or render its pictures
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    chore: Chore,
}

#[derive(clap::Subcommand)]
enum Chore {
    /// Build coasts as drafts, once each
    Sweep {
        /// How many
        #[arg(long, value_name = "N", default_value_t = 100)]
        count: u64,

        /// The seed of the first
        #[arg(long, value_name = "N", default_value_t = 0)]
        from: u64,

        /// Draw each one's recipe from the whole of the ranges
        #[arg(long)]
        recipes: bool,

        /// Build them at full quality
        #[arg(long)]
        full: bool,
    },
    /// Render four views of a coast of each rock, into docs/images
    Sheet,
}

pub fn run(args: Args) -> Result {
    let Chore::Sweep {
        count,
        from,
        recipes,
        full,
    } = args.chore
    else {
        return sheet();
    };
    each_once("coast-sweep", from..from + count, |seed, folder| {
        let recipe = if recipes {
            draw(seed, folder)?
        } else {
            Recipe::new(seed)
        };
        let mut run = Run::default();
        run.draft = !full;
        let coast = Coast::build(&recipe, &run).map_err(|error| format!("{error}: {recipe:?}"))?;
        let mut found = faults(&[coast.report()]);
        if !found.is_empty() {
            found.push(format!("{recipe:?}"));
            coast.write(folder)?;
        }
        Ok(found)
    })
}

/// One in five of each number is at an end of its range. An outline is painted into `folder`.
fn draw(seed: u64, folder: &Path) -> Result<Recipe> {
    let (stream, mut recipe) = (&mut Seed::new(seed).stream("recipe"), Recipe::new(seed));
    let mut share = || stream.range(-0.125..1.125).clamp(0.0, 1.0);
    // Small coasts have the least room, and large ones take the longest.
    let (least, most) = Recipe::SIZES.into_inner();
    recipe.size = (f64::from(least) * libm::pow(f64::from(most / least), share() * share())) as u32;
    let (low, high) = Recipe::cliff_heights(recipe.size).into_inner();
    recipe.cliff_m = Some((low + (high - low) * share()).floor());
    // As many as the manual says always fit.
    let [arches, stacks, caves] = [128, 48, 96]
        .map(|metres| Some((f64::from(recipe.size / metres) * share()).round() as u32));
    (recipe.arches, recipe.stacks, recipe.caves) = (arches, stacks, caves);
    (recipe.rock, recipe.climate) = (
        stream.pick(Rock::ALL).copied(),
        stream.pick(&CLIMATES).copied(),
    );
    if stream.chance(0.25) {
        let ([east, north], is_island) = (stream.on_circle(), stream.chance(0.4));
        let outline = Image::from_fn([200; 2], |pixel| {
            let [x, y] = pixel.map(|at| f64::from(at) / 100.0 - 1.0);
            let out = if is_island {
                (x * x + y * y).sqrt() - 0.5
            } else {
                x * east + y * north
            };
            let light =
                u8::from(out < 0.4 * f64::from(fbm2(Seed::new(seed), [2.0 * x, 2.0 * y], 3)));
            [255 * light, 255 * light, 255 * light, 255]
        });
        write_image(&outline, recipe.outline.insert(folder.join("outline.png")))?;
    }
    Ok(recipe)
}

fn sheet() -> Result {
    const VIEWS: [View; 4] = [View::Sea, View::Lookout, View::Beach, View::Cave];
    const CLIMATES: [Climate; 6] = [
        Climate::Dry,
        Climate::Tropical,
        Climate::Temperate,
        Climate::Temperate,
        Climate::Northern,
        Climate::Northern,
    ];
    let mut pictures = Vec::new();
    // Successive seeds go through the rocks.
    for (seed, climate) in (0..).zip(CLIMATES) {
        let mut recipe = Recipe::new(seed);
        recipe.climate = Some(climate);
        let coast = Coast::build(&recipe, &Run::default())?;
        faults(&[coast.report()])
            .iter()
            .for_each(|fault| println!("seed {seed}: {fault}"));
        for view in VIEWS {
            pictures.push(coast.picture(view, [560, 315], 4, &|_, _| {})?);
        }
    }
    let sheet = contact_sheet(&pictures, VIEWS.len() as u32);
    let bytes = image_bytes(&sheet, ImageFormat::Jpeg(76))?;
    Ok(write_file(&root().join("docs/images/coasts.jpg"), &bytes)?)
}

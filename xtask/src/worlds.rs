//! `cargo xtask worlds`: the sweep of the world's recipes, and its layouts in the manual.

use std::path::{Path, PathBuf};

use seastack_export::{ImageFormat, image_bytes, write_file, write_image};
use seastack_procgen::{Seed, Stream, fbm2};
use seastack_render::contact_sheet;
use seastack_world::terrain::{Layout, WaterKind};
use seastack_world::{CultureKeys, Image, Part, PinKeys, Preset, Recipe, Run, World, write_world};

use crate::Result;
use crate::shell::root;
use crate::sweep::{each_once, faults};

/// The pixels across a picture that a recipe is given.
const CANVAS: u32 = 300;
/// One world in this many gets its tiles too.
const TILED: u64 = 10;

/// Sweep the world's recipes, or draw its layouts
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    chore: Chore,
}

#[derive(clap::Subcommand)]
enum Chore {
    /// Build recipes from the whole of the ranges, once each
    Sweep {
        /// How many
        #[arg(long, value_name = "N", default_value_t = 300)]
        count: u64,

        /// The seed of the first
        #[arg(long, value_name = "N", default_value_t = 0)]
        from: u64,

        /// The most cells of one map. Either side still takes any length
        #[arg(long, value_name = "N", default_value_t = 270_000)]
        cells: u32,
    },
    /// Draw three seeds of each layout, into docs/images
    Sheet,
}

pub fn run(args: Args) -> Result {
    let Chore::Sweep { count, from, cells } = args.chore else {
        return sheet();
    };
    each_once("world-sweep", from..from + count, |seed, folder| {
        let draws = &mut Seed::new(seed).stream("recipe");
        let mut recipe = draw_land(seed, draws, cells, folder)?;
        let mut run = Run::default();
        run.cache = Some(folder);
        run.until = if seed % TILED == 0 {
            Part::Tiles
        } else {
            Part::Realms
        };
        // Pins need dry land and counts need room, so the land is seen first, as a designer sees it.
        let report = World::grow(&recipe, &run)
            .map_err(Into::into)
            .and_then(|world| draw_people(draws, &world, &mut recipe, folder))
            .and_then(|()| Ok(write_world(&recipe, &folder.join("world"), &run)?));
        write_file(&folder.join("world.toml"), recipe.to_toml().as_bytes())?;
        // A gate that only reports on such a world has not failed.
        let mut report = report?;
        report.gates.retain(|gate| !gate.ok);
        Ok(faults(&[&report]))
    })
}

/// From 0 to 1. One draw in five is at an end.
fn share(draws: &mut Stream) -> f64 {
    draws.range(-0.125..1.125).clamp(0.0, 1.0)
}

fn even(draws: &mut Stream, least: f64, most: f64) -> f64 {
    (least + (most - least) * share(draws)).min(most)
}

/// Each doubling is as likely as the next.
fn scaled(draws: &mut Stream, least: f64, most: f64) -> f64 {
    (least * libm::pow(most / least, share(draws))).min(most)
}

fn draw_land(seed: u64, draws: &mut Stream, most_cells: u32, folder: &Path) -> Result<Recipe> {
    let mut recipe = Recipe::new(Preset::Island);
    recipe.seed = seed;
    let land = &mut recipe.land;
    // Most maps are near a square, and large enough for every gate to measure them.
    let most = f64::from(most_cells);
    let long = if draws.chance(0.3) {
        scaled(draws, 32.0, 8192_f64.min(most / 32.0))
    } else {
        scaled(draws, 128.0, most.sqrt())
    };
    let short = if long > most.sqrt() || long < 128.0 {
        scaled(draws, 32.0, long.min(most / long))
    } else {
        long * draws.range(0.6..1.0)
    };
    land.cells = [long, short].map(|side| side as u32);
    land.cells.rotate_left(usize::from(draws.chance(0.3)));
    land.cell_m = scaled(draws, 0.5, 20_000.0);
    land.ranges = scaled(draws, 1.0, 65.0) as u32 - 1;
    land.wrap = draws.chance(0.25);
    let (choice, grain) = (draws.below(7) as usize, scaled(draws, 2.0, 9.0));
    let noise = |name: &'static str| {
        move |at: [f64; 2]| {
            f64::from(fbm2(
                Seed::new(seed).child(name),
                at.map(|at| grain * at),
                2,
            ))
        }
    };
    if choice > Layout::ALL.len() {
        let level = draws.range(-0.25..0.25);
        land.outline = paint(folder, "outline", |at| {
            [255 * u8::from(noise("land")(at) > level); 3]
        })?;
    } else {
        land.sea_share = even(draws, 0.05, 0.95);
        land.layout = Layout::ALL.get(choice).map(|layout| layout.name().into());
    }
    if draws.chance(0.2) {
        land.uplift = paint(folder, "uplift", |at| {
            [(900.0 * (noise("hills")(at) - 0.1)) as u8; 3]
        })?;
    }
    if draws.chance(0.2) {
        let (row, width) = (draws.range(0.3..0.7), scaled(draws, 0.003, 0.015));
        let is_on = |[x, y]: [f64; 2]| {
            x < 0.7 && (y - row - 0.5 / grain * noise("bends")([x, 0.3])).abs() < width
        };
        land.rivers = paint(folder, "rivers", |at| [255 * u8::from(is_on(at)); 3])?;
    }

    recipe.height.peak_m = scaled(draws, 100.0, 12_000.0);
    recipe.height.sea_depth_m = scaled(draws, 10.0, 12_000.0);
    recipe.height.lakes = even(draws, 0.0, 4.0);
    let [a, b] = [(); 2].map(|()| even(draws, -90.0, 90.0));
    recipe.climate.latitudes = Some([a.min(b), a.max(b)]);
    recipe.climate.warmth_c = even(draws, -40.0, 40.0);
    recipe.climate.rain = scaled(draws, 0.01, 10.0);
    recipe.water.river_cells = scaled(draws, 10.0, 1e6) as u32;
    // The centre is drawn from where a map of this size stays on the globe.
    let degrees = recipe.land.cell_m * long / 111_000.0;
    if degrees < 10.0 {
        recipe.place.centre = [
            even(draws, -1.0, 1.0) * (180.0 - 3.0 * degrees),
            even(draws, -80.0, 80.0),
        ];
    }
    recipe.map.scale = Some(scaled(draws, 1.0, (1000.0 / long).clamp(1.0, 8.0)) as u32);
    Ok(recipe)
}

fn draw_people(draws: &mut Stream, world: &World, recipe: &mut Recipe, folder: &Path) -> Result {
    /// More regions than this take long, and show nothing new.
    const MOST_REGIONS: f64 = 3000.0;
    const EXAMPLES: [&str; 6] = ["Ael", "Brún", "Cor-Vas", "Дубна", "Eluin", "Fa'ri"];
    let cells_of = |wanted: &[WaterKind]| {
        Vec::from_iter(
            world
                .water
                .kinds
                .iter()
                .filter(|(_, kind)| wanted.contains(kind))
                .map(|(cell, _)| cell),
        )
    };
    let (mut firm, sea) = (
        cells_of(&[WaterKind::Dry, WaterKind::River]),
        cells_of(&[WaterKind::Sea]).len(),
    );
    let mut up_to = |most: f64| scaled(draws, 1.0, most.clamp(1.0, MOST_REGIONS)).round();
    let locations = up_to(firm.len() as f64);
    let provinces = up_to(locations);
    let counts = [up_to(provinces), provinces, locations, up_to(sea as f64)];
    recipe.routes.extra_share = even(draws, 0.0, 2.0);
    if draws.chance(0.3) {
        let mut culture = CultureKeys::default();
        (culture.name, culture.examples) = ("own".into(), EXAMPLES.map(String::from).into());
        recipe.names.cultures.push(culture);
    }
    if draws.chance(0.5) {
        let keys = &mut recipe.realms;
        [
            keys.count,
            keys.provinces,
            keys.locations,
            keys.sea_provinces,
        ] = counts.map(|count| Some(count as u32));
        return Ok(());
    }

    // Pins that are bound to one another could contradict a painting, so a recipe has one of the two.
    let is_painted = draws.chance(0.5) && firm.len() > 2000;
    draws.shuffle(&mut firm);
    for (index, &at) in firm
        .iter()
        .enumerate()
        .take(scaled(draws, 1.0, 60.0) as usize)
    {
        let mut pin = PinKeys::new(format!("Town {index}"), at);
        if !is_painted {
            pin.realm = draws.chance(0.6).then(|| format!("Realm {}", index % 4));
            pin.province = draws.chance(0.2).then(|| format!("Province {}", index % 8));
            pin.capital = index < 3;
        }
        recipe.pins.push(pin);
    }
    if is_painted {
        let mut patches = |name: &'static str, across: f64| {
            let (seed, covered) = (Seed::new(recipe.seed).child(name), even(draws, 0.5, 1.0));
            let colour = |at: [f64; 2]| {
                let bend = 0.6 * f64::from(fbm2(seed, at.map(|at| 5.0 * at), 2));
                let [x, y] = at.map(|at| (across * at + bend + 1.0) as u64);
                let mut own = seed.index(100 * y + x).stream("colour");
                if own.chance(covered) {
                    [(); 3].map(|()| 40 + own.below(180) as u8)
                } else {
                    [0; 3]
                }
            };
            if draws.chance(0.7) {
                paint(folder, name, colour)
            } else {
                Ok(None)
            }
        };
        recipe.painted.realms = patches("realms", 3.0)?;
        recipe.painted.provinces = patches("provinces", 7.0)?;
    }
    Ok(())
}

/// Writes a picture whose points run from 0 to 1, and returns its path.
fn paint(
    folder: &Path,
    name: &str,
    colour: impl Fn([f64; 2]) -> [u8; 3],
) -> Result<Option<PathBuf>> {
    let picture = Image::from_fn([CANVAS; 2], |pixel| {
        let [red, green, blue] = colour(pixel.map(|at| f64::from(at) / f64::from(CANVAS)));
        [red, green, blue, u8::MAX]
    });
    let path = folder.join(format!("{name}.png"));
    write_image(&picture, &path)?;
    Ok(Some(path))
}

fn sheet() -> Result {
    let mut maps = Vec::new();
    for seed in 0..3 * Layout::ALL.len() {
        let layout = Layout::ALL[seed % Layout::ALL.len()].name();
        let text = format!(
            "preset = 'province'\nseed = {seed}\nland = {{ layout = '{layout}', cell_m = 4000, ranges = 5 }}\nheight.peak_m = 4500\nclimate.latitudes = [10, 66]"
        );
        let recipe = Recipe::parse(&text, Path::new("sheet.toml"), None)?;
        maps.push(World::grow(&recipe, &Run::default())?.map(Some(1)));
    }
    let bytes = image_bytes(
        &contact_sheet(&maps, Layout::ALL.len() as u32),
        ImageFormat::Jpeg(60),
    )?;
    Ok(write_file(&root().join("docs/images/layouts.jpg"), &bytes)?)
}

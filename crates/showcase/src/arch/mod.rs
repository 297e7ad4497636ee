//! The sea arch: on a tile of coast, a fin of layered sandstone is pierced by an arch, and a
//! stack stands off its end. Z is up, lengths are metres, and the front is −Y.

mod coast;
mod collider;
mod cover;
mod falsifiers;
mod loose;
mod materials;
mod paint;
mod plan;
mod rock;
mod sea;
#[cfg(test)]
mod tests;

use seastack_audit::{Claim, Falsifier, Report, Rule, picture};
use seastack_bake::Engine;
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Coplanarity, Model, Up};
use seastack_meshgen::scatter::separate;
use seastack_procgen::Seed;
use seastack_render::{Camera, Orbit, Settings};
use seastack_ship::{Level, Shipment, Shipper, Textures};

use crate::photo::{self, Shot};
use crate::{BuildError, Built, Piece, Request, steps};
use plan::Plan;

pub(crate) const PIECES: &[&dyn Piece] = &[&Arch];

/// Goes up whenever a seed's bytes change.
const RECIPE_VERSION: u32 = 2;
const RULES: &str = include_str!("rules.toml");

/// Half again as wide as the rule, so that rounding to 32 bits cannot make a new pair.
const COPLANAR: Coplanarity = Coplanarity {
    within: 0.052,
    parallel: 1.5e-4,
    gap: 1.2e-4,
};

const TEXTURE_SIZE: u32 = 2048;
/// The least size whose texels are finer than the rock's relief.
const DRAFT_TEXTURE_SIZE: u32 = 256;
/// The least share of a normal map that shows that relief.
const MIN_DETAIL: f64 = 0.25;
/// The last level may lose a tuft of grass, but no stone.
const LEVELS: [Level; 2] = [Level::new(0.5).within(0.03), Level::new(0.22).within(0.06)];

struct Arch;

impl Piece for Arch {
    fn name(&self) -> &'static str {
        "arch"
    }

    fn about(&self) -> &'static str {
        "Build a sea arch of layered sandstone, and measure the files against its gates"
    }

    fn default_seed(&self) -> u64 {
        5903
    }

    fn falsifiers(&self) -> Vec<Claim> {
        falsifiers::claims()
    }

    fn build(&self, request: &Request) -> Result<Report, BuildError> {
        steps::check_no_recipe(self, request)?;
        let sizes = [TEXTURE_SIZE, DRAFT_TEXTURE_SIZE];
        let size = steps::texture_size(request, sizes, falsifiers::needs_textures)?;
        steps::check(self, request)?;
        let mut shipment = ship(request, size)?;

        // A falsifier always gets the picture that its gate measures.
        let flag = request.falsifier.as_deref();
        let needed = || falsifiers::needs_picture(flag).then(|| request.out.join("arch.png"));
        let verdicts = match request.picture.clone().or_else(needed) {
            Some(path) => {
                let model = photo::subject(&shipment)?;
                let mut shot = hero_shot(&model, request);
                Falsifier::apply_chosen(falsifiers::SHOT, flag, &mut shot);
                shot.take(&model, &path, request.progress)?
            }
            None => picture::skipped("no picture; ask for one with --output"),
        };
        for verdict in verdicts {
            shipment.report.add(verdict);
        }
        steps::write(shipment, self, RECIPE_VERSION, request)
    }
}

/// The measured files of the piece, with textures of `size`.
fn ship(request: &Request, size: u32) -> Result<Shipment, BuildError> {
    let flag = request.falsifier.as_deref();
    (request.progress)("shaping", 0.0);
    let mut plan = Plan::draw(Seed::new(request.seed)).map_err(BuildError::failed)?;
    Falsifier::apply_chosen(falsifiers::PLAN, flag, &mut plan);
    let model = model(&plan, flag).map_err(BuildError::failed)?;

    let mut rules = steps::rules(RULES)?;
    if size >= DRAFT_TEXTURE_SIZE {
        rules = rules.with(Rule::new("bake").key("min_detail", MIN_DETAIL));
    }
    let painter = paint::Painter::new(&plan, &model);
    let textures = Textures::painted_unevenly(size, paint::density, |at| painter.look(at));
    let shipper = Shipper::new("arch")
        .levels(LEVELS)
        .textures(textures)
        .collider(collider::hulls(&model).map_err(BuildError::failed)?)
        .named_for(Engine::Godot)
        .rules(rules)
        .progress(request.progress)
        .falsifier(flag);

    let mut asset = shipper.bake(model)?;
    for level in &mut asset.levels[1..] {
        separate(level, COPLANAR).map_err(BuildError::failed)?;
    }
    Falsifier::apply_chosen(falsifiers::ASSET, flag, &mut asset);
    Falsifier::apply_chosen(falsifiers::TEXTURES, flag, &mut asset);
    Ok(shipper.measure(shipper.export(asset)?)?)
}

fn model(plan: &Plan, flag: Option<&str>) -> Built<Model> {
    let mut model = Model::new();
    let (tile, ground) = plan.coast.tile()?;
    // Water comes first: of two coplanar faces the later is moved, and water must stay level.
    plan.sea.add_water(&mut model, &plan.coast, &ground)?;
    model.add(tile, &materials::shelf());
    let crowns = plan.rock.add_beds(&mut model, &ground)?;
    plan.sea.add_foam(&mut model, &plan.coast, &plan.rock)?;
    loose::add_stones(&mut model, &plan.stones, &ground)?;
    plan.cover.add_to(&mut model, crowns)?;

    Falsifier::apply_chosen(falsifiers::SHAPE, flag, &mut model);
    separate(&mut model, COPLANAR)?;
    materials::add_normals(&mut model);
    Ok(model)
}

/// A 50 mm lens, a little to the left and above, with a warm pool of light behind the opening.
fn hero_shot(model: &Model, request: &Request) -> Shot {
    let mut settings = if request.draft {
        Settings::new([256, 144], 1)
    } else {
        Settings::default()
    };
    settings.samples = request.samples.unwrap_or(settings.samples);
    settings.studio = settings.studio.with_glow();

    let orbit = Orbit {
        azimuth: -13.0,
        elevation: 13.0,
    };
    settings.camera = Some(Camera::orbit(
        model.bounds().centre() - DVec3::Z * 0.17,
        Up::Z,
        orbit,
        5.55,
        50.0,
    ));
    Shot {
        settings,
        saved_share: 1.0,
    }
}

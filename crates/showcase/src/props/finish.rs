//! From a plan to measured files.

use std::sync::Arc;

use rayon::prelude::*;
use seastack_audit::{Falsifier, Report};
use seastack_bake::Asset;
use seastack_export::{ImageFormat, image_bytes};
use seastack_geology::{Dressed, Tiles};
use seastack_render::Daylight;
use seastack_ship::{Shipment, level_file};

use super::gates::{self, Shape};
use super::{Plan, Prop, collider, falsifiers};
use crate::{BuildError, Built, Request, photo, solid, steps};

const RECIPE_VERSION: u32 = 4;

pub(super) fn finish(
    prop: &Prop,
    meant: &Plan,
    request: &Request,
    notes: Vec<String>,
) -> Result<Report, BuildError> {
    let texture_size = solid::texture_size(request, Tiles::USUAL_SIZE)?;
    let mut shipment = ship(prop, meant, request, texture_size).map_err(BuildError::failed)?;
    let report = &mut shipment.report;
    report.notes.extend(notes);
    report.set_fact("rock", meant.geology.rock.name());
    photo::write_if_asked(&shipment, request, |_| {
        let mut settings = solid::picture(request);
        let daylight = settings.daylight.insert(Daylight::default());
        daylight.sea_level = meant.geology.sea_level.map(|level| level - meant.origin.z);
        settings
    })?;
    steps::write(shipment, prop, RECIPE_VERSION, request)
}

fn ship(prop: &Prop, meant: &Plan, request: &Request, texture_size: u32) -> Built<Shipment> {
    let flag = request.falsifier.as_deref();
    let (mut cut, mut coloured) = (meant.clone(), meant.clone());
    Falsifier::apply_chosen(falsifiers::ON_PLAN, flag, &mut cut);
    Falsifier::apply_chosen(falsifiers::ON_COLOURS, flag, &mut coloured);

    (request.progress)("carving", 0.02);
    let carved = cut.outcrop().carve()?;
    (request.progress)("simplifying", 0.5);
    let (error, budget) = (meant.collider_error, meant.collider_budget());
    let (levels, collider) = rayon::join(
        || carved.levels(&meant.levels()),
        || collider::fit(&carved, prop.hulls, error, budget),
    );
    let (levels, (collider, is_convex, collision)) = (levels?, collider?);
    let count = 1 + levels.len();
    let mut meshes = [vec![carved.mesh().clone()], levels, collider].concat();
    Falsifier::apply_chosen(falsifiers::ON_MESHES, flag, &mut meshes);
    let collider = meshes.split_off(count);

    (request.progress)("baking textures", 0.6);
    let tiles = (texture_size > 0).then(|| Tiles::new(meant.geology.rock, texture_size));
    let (tiles, outcrop) = (tiles.transpose()?, coloured.outcrop());
    let dressed = meshes
        .par_iter()
        .map(|mesh| outcrop.dress(mesh, tiles.as_ref()));
    let dressed: Vec<_> = dressed.collect();
    let (mut models, mut masks) = (Vec::new(), Vec::new());
    for (level, dressed) in dressed.into_iter().enumerate() {
        let Dressed {
            mut model,
            masks: image,
            ..
        } = dressed?;
        for part in &mut model.parts {
            part.name = prop.name.into();
            part.tags.set("part", prop.name);
        }
        models.push(model);
        let file = level_file(prop.name, level).replace(".glb", ".masks.png");
        masks.extend(
            image.map(|image| image_bytes(&image, ImageFormat::Png).map(|bytes| (file, bytes))),
        );
    }

    let room = meant.levels()[0].max_error(meant.size.length()).min(error);
    let mut full = (models.remove(0), room);
    Falsifier::apply_chosen(falsifiers::ON_MODEL, flag, &mut full);
    let mut asset = Asset::unbaked(full.0, &[])?;
    asset.levels.extend(models);
    (asset.collider, asset.is_convex) = (collider, is_convex);

    let mut rules = meant.rules(prop.name, texture_size, &meant.outcrop().openings()?)?;
    rules.push(gates::beds(meant, &meshes[0])?);
    let mut shipper = solid::shipper(prop, request, [texture_size, Tiles::USUAL_SIZE], rules)?
        .levels(meant.levels())
        .collider(collision);
    if let Some(blockout) = &meant.blockout {
        shipper = shipper.gate(gates::SHAPE, Shape(Arc::clone(blockout)));
    }
    let mut shipment = solid::measure(&shipper, request, asset)?;
    shipment
        .files
        .extend(masks.into_iter().collect::<Result<Vec<_>, _>>()?);
    Ok(shipment)
}

//! The dungeon, lit by its own fires: four views at eye height or, with no ceilings, one from above.

use seastack_export::write_image;
use seastack_import::model_from_bytes;
use seastack_mesh::glam::{DVec2, DVec3, Vec3};
use seastack_mesh::{Bounds, Model, Up};
use seastack_render::{Camera, Light, Settings, Studio, contact_sheet, render_with_progress};

use super::plan::Plan;
use super::site::{Doorway, centre, middle};
use super::{STOREY, lamps};
use crate::{BuildError, Request};

const SIZE: [u32; 2] = [1600, 1000];
const DRAFT_SIZE: [u32; 2] = [160, 100];
/// Pixels between the views of a contact sheet.
const GUTTER: u32 = 4;
const SAMPLES: u32 = 4;
const DRAFT_SAMPLES: u32 = 1;

/// Where the camera is above the level and what it looks at, from the middle of the level's box,
/// in halves of its diagonal.
const EYE: DVec3 = DVec3::new(0.62, -1.6, 1.95);
const TARGET: DVec3 = DVec3::new(0.02, -0.07, 0.0);
const LENS: f64 = 36.0;
/// Metres from the floor to a player's eyes, and their lens.
const EYE_HEIGHT: f64 = 1.65;
const EYE_LENS: f64 = 20.0;
/// Metres within which things are drawn at eye height.
const SIGHT: f64 = 60.0;
/// The most lamps in one view. Each costs a ray for every sample.
const MAX_LAMPS: [usize; 2] = [12, 150];

/// How bright white looks at a metre from each kind of lamp.
const FIRE: Vec3 = Vec3::new(3.0, 2.05, 1.25);
const CRYSTAL: Vec3 = Vec3::new(1.5, 2.9, 4.0);
const MOON: Vec3 = Vec3::new(0.5, 0.6, 0.85);
const SKY: Vec3 = Vec3::new(0.16, 0.2, 0.3);
/// Metres.
const LAMP_RADIUS: f64 = 0.12;

/// Renders the file `glb`, if `request` asks for a picture.
pub(super) fn write_if_asked(glb: &[u8], plan: &Plan, request: &Request) -> Result<(), BuildError> {
    let Some(path) = &request.picture else {
        return Ok(());
    };
    let whole = model_from_bytes(glb)
        .map_err(BuildError::failed)?
        .with_up(Up::Z);
    let (size, samples) = match request.draft {
        true => (DRAFT_SIZE, DRAFT_SAMPLES),
        false => (SIZE, SAMPLES),
    };
    let (cameras, columns) = match plan.has_ceilings {
        true => (tour(plan), 2),
        false => (vec![overview(whole.bounds())], 1),
    };
    let mut images = Vec::new();
    for &camera in &cameras {
        let near = plan.has_ceilings.then(|| in_sight(&whole, camera.eye));
        let model = near.as_ref().unwrap_or(&whole);
        let size = size.map(|side| (side + GUTTER) / columns - GUTTER);
        let mut settings = Settings::new(size, request.samples.unwrap_or(samples));
        settings.studio = studio(model, camera, plan.has_ceilings);
        settings.camera = Some(camera);
        let done = images.len() as f64;
        let progress = |row: u32, rows: u32| {
            let views = done + f64::from(row) / f64::from(rows);
            (request.progress)("rendering", views / cameras.len() as f64);
        };
        let picture = render_with_progress(model, &settings, progress);
        images.push(picture.map_err(BuildError::failed)?.image);
    }
    write_image(&contact_sheet(&images, columns), path).map_err(BuildError::failed)
}

fn overview(bounds: Bounds) -> Camera {
    let [eye, target] = [EYE, TARGET].map(|at| bounds.centre() + at * bounds.size().length() / 2.0);
    Camera::new(eye, target, LENS)
}

/// A hall, a cave, a gate and stairs. The goal, the start and other rooms stand in for what is not there.
fn tour(plan: &Plan) -> Vec<Camera> {
    let view = |floor: usize, eye: DVec2, target: DVec3| {
        let level = DVec3::Z * STOREY * floor as f64;
        Camera::new(eye.extend(EYE_HEIGHT) - level, target - level, EYE_LENS)
    };
    let entering = |&room: &usize| {
        let ((floor, area), door) = (&plan.site.rooms[room], plan.site.doorways_of(room)[0]);
        let aside = door.inward().perp() * 0.5;
        let eye = door.place() + door.inward() * 0.7 + aside;
        view(*floor, eye, (centre(area) - aside).extend(1.5))
    };
    let at_gate = |(door, _): (&Doorway, _)| {
        let eye = middle(door.outside) - door.inward() * 2.6 + door.inward().perp() * 0.4;
        view(plan.site.rooms[door.room].0, eye, door.place().extend(1.4))
    };
    let stairs = plan.site.stairs.first().map(|stairs| {
        let [top, foot] = stairs.ends.map(middle);
        view(stairs.floor + 1, foot + DVec2::X * 0.4, top.extend(STOREY))
    });

    let mut others = plan.quest.order[1..plan.quest.order.len() - 1].to_vec();
    others.sort_by_key(|&room| plan.chambers[room].furniture.len());
    let (caves, halls): (Vec<usize>, Vec<_>) =
        others.iter().rev().partition(|&&it| plan.is_cave(it));
    let mut gates = plan.site.doorways.iter().zip(&plan.quest.gates);
    let first = [
        halls.first().map(entering),
        caves.first().map(entering),
        gates.find(|it| it.1.is_some()).map(at_gate),
        stairs,
    ];
    let ends = [plan.goal(), plan.start()];
    let rest = (ends.iter())
        .chain(halls.iter().skip(1))
        .chain(caves.iter().skip(1));
    (first
        .into_iter()
        .flatten()
        .chain(rest.map(entering))
        .take(4))
    .collect()
}

fn in_sight(whole: &Model, eye: DVec3) -> Model {
    let (mut near, eye) = (Model::new(), Bounds::of([eye]));
    let parts = whole.parts.iter();
    let parts = parts.filter(|it| it.mesh.bounds().distance_squared(&eye) < SIGHT * SIGHT);
    (near.materials, near.nodes) = (whole.materials.clone(), whole.nodes.clone());
    near.parts = parts.cloned().collect();
    near
}

fn studio(model: &Model, camera: Camera, is_indoors: bool) -> Studio {
    let bounds = model.bounds();
    let (origin, unit) = (
        bounds.centre().with_z(bounds.min.z),
        bounds.size().length() / 2.0,
    );
    let right = (camera.target - camera.eye).cross(DVec3::Z).normalize();
    let in_studio = |place: DVec3| {
        let offset = (place - origin) / unit;
        DVec3::new(
            offset.dot(right),
            offset.dot(DVec3::Z.cross(right)),
            offset.z,
        )
        .as_vec3()
    };

    let mut studio = Studio::sky_only(Vec3::ZERO);
    if !is_indoors {
        let moon = Light::new(Vec3::new(-3.0, -1.0, 4.0), Vec3::ZERO, MOON, 0.3);
        (studio.sky, studio.backdrop) = (SKY, Some(Default::default()));
        studio.lights.push(moon);
    }
    let lamps = model.nodes.iter().filter_map(|node| match &*node.name {
        lamps::FIRE => Some((node.transform.translation, FIRE)),
        lamps::CRYSTAL => Some((node.transform.translation, CRYSTAL)),
        _ => None,
    });
    let mut lamps = Vec::from_iter(lamps);
    // Those on other floors count as farther away.
    let gap = |place: DVec3| ((place - camera.target) * DVec3::new(1.0, 1.0, 3.0)).length();
    lamps.sort_by(|a, b| gap(a.0).total_cmp(&gap(b.0)));
    for &(place, colour) in lamps.iter().take(MAX_LAMPS[usize::from(!is_indoors)]) {
        let [place, below] = [place, place - DVec3::Z].map(in_studio);
        let mut lamp = Light::new(place, below, colour, (LAMP_RADIUS / unit) as f32);
        lamp.beam = [170.0, 180.0];
        studio.lights.push(lamp);
    }
    studio
}

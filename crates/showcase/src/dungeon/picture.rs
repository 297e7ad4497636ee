//! The dungeon at night, lit by its own fires.

use seastack_mesh::Model;
use seastack_mesh::glam::{DVec3, Vec3};
use seastack_render::{Camera, Light, Settings, Studio};

use crate::Request;

const SIZE: [u32; 2] = [1600, 1000];
const DRAFT_SIZE: [u32; 2] = [160, 100];
const SAMPLES: u32 = 4;
const DRAFT_SAMPLES: u32 = 1;

/// Where the camera is and what it looks at, from the middle of the level's base, in halves of
/// its diagonal.
const EYE: DVec3 = DVec3::new(0.62, -1.6, 1.95);
const TARGET: DVec3 = DVec3::new(0.02, -0.07, 0.0);
const LENS: f64 = 42.0;

/// How bright white looks at a metre from each kind of lamp.
const FIRE: Vec3 = Vec3::new(13.0, 6.0, 1.8);
const CRYSTAL: Vec3 = Vec3::new(1.5, 6.5, 10.0);
const MOON: Vec3 = Vec3::new(0.5, 0.6, 0.85);
const SKY: Vec3 = Vec3::new(0.16, 0.2, 0.3);
/// Metres.
const LAMP_RADIUS: f64 = 0.15;

pub(super) fn settings(model: &Model, request: &Request) -> Settings {
    let bounds = model.bounds();
    let (origin, unit) = (
        bounds.centre().with_z(bounds.min.z),
        bounds.size().length() / 2.0,
    );
    let right = (TARGET - EYE).cross(DVec3::Z).normalize();
    let in_studio = |place: DVec3| {
        let offset = (place - origin) / unit;
        DVec3::new(
            offset.dot(right),
            offset.dot(DVec3::Z.cross(right)),
            offset.z,
        )
        .as_vec3()
    };

    let mut studio = Studio::default();
    studio.sky = SKY;
    studio.lights = vec![Light::new(
        Vec3::new(-3.0, -1.0, 4.0),
        Vec3::ZERO,
        MOON,
        0.3,
    )];
    for node in &model.nodes {
        let colour = match &*node.name {
            "Light.fire" => FIRE,
            "Light.crystal" => CRYSTAL,
            _ => continue,
        };
        let place = node.transform.translation;
        let radius = (LAMP_RADIUS / unit) as f32;
        let mut lamp = Light::new(
            in_studio(place),
            in_studio(place - DVec3::Z),
            colour,
            radius,
        );
        lamp.beam = [170.0, 180.0];
        studio.lights.push(lamp);
    }

    let (size, samples) = if request.draft {
        (DRAFT_SIZE, DRAFT_SAMPLES)
    } else {
        (SIZE, SAMPLES)
    };
    let mut settings = Settings::new(size, samples);
    settings.camera = Some(Camera::new(
        origin + EYE * unit,
        origin + TARGET * unit,
        LENS,
    ));
    settings.studio = studio;
    settings
}

//! The lights and the backdrop.

use derive_setters::Setters;
use glam::Vec3;

use crate::RenderError;
use crate::error::require;

/// Lights and a backdrop that scale with the model and turn with the camera.
///
/// Places are in studio space. Its origin is the middle of the bottom of the model's box, and its
/// unit is half the diagonal of that box. X is to the camera's right, Y is away from the camera
/// and Z is up. Colours are linear RGB.
#[derive(Clone, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct Studio {
    /// The lamps. They light the model and show in its highlights, but are not seen themselves.
    pub lights: Vec<Light>,
    /// The light that comes from every direction that the backdrop leaves open.
    pub sky: Vec3,
    /// The floor and wall. They are left out when the camera is under the floor.
    pub backdrop: Option<Backdrop>,
}

/// A round lamp with a soft-edged beam.
#[derive(Clone, Copy, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct Light {
    /// Its centre.
    pub position: Vec3,
    /// What the beam points at.
    pub target: Vec3,
    /// How bright a matte white surface at `target` looks when it faces the lamp.
    pub color: Vec3,
    /// A larger lamp casts softer shadows.
    pub radius: f32,
    /// Degrees from the beam's axis at which it starts to fade, and at which it is dark.
    pub beam: [f32; 2],
}

/// A matte floor that curves up into a wall, endless to the left and right.
#[derive(Clone, Copy, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct Backdrop {
    /// The share of light that it reflects.
    pub color: Vec3,
    /// The Y of the wall.
    pub wall: f32,
    /// The radius of the curve between floor and wall.
    pub curve: f32,
}

impl Light {
    /// A lamp with a beam that fades between 60° and 90°.
    pub fn new(position: Vec3, target: Vec3, color: Vec3, radius: f32) -> Self {
        Self {
            position,
            target,
            color,
            radius,
            beam: [60.0, 90.0],
        }
    }

    fn check(&self) -> Result<(), RenderError> {
        let apart = (self.target - self.position).try_normalize().is_some();
        require(apart, "position and target of a light", "finite and apart")?;
        require(is_light(self.color), "colour of a light", "0 to 1,000,000")?;
        let radius_fits = (0.0..=1e6).contains(&self.radius);
        require(radius_fits, "radius of a light", "0 to 1,000,000")?;
        let [inner, outer] = self.beam;
        let ordered = 0.0 <= inner && inner < outer && outer <= 180.0;
        require(ordered, "beam of a light", "two rising angles, 0° to 180°")
    }
}

fn is_light(color: Vec3) -> bool {
    color.cmpge(Vec3::ZERO).all() && color.cmple(Vec3::splat(1e6)).all()
}

const PALE_POOL: Vec3 = Vec3::new(4.2, 4.0, 3.9);
const WARM_POOL: Vec3 = Vec3::new(16.0, 6.4, 2.0);

/// A lamp close to the curve of the backdrop, so that its pool fades slowly and has no edge.
fn wall_light(color: Vec3) -> Light {
    Light {
        position: Vec3::new(-0.06, 1.15, 0.4),
        target: Vec3::new(-0.06, 1.55, 0.08),
        color,
        radius: 0.1,
        beam: [0.0, 100.0],
    }
}

impl Default for Backdrop {
    /// Dark slate.
    fn default() -> Self {
        Self {
            color: Vec3::new(0.038, 0.044, 0.053),
            wall: 2.4,
            curve: 1.3,
        }
    }
}

impl Default for Studio {
    /// A warm key light on the left, a cool fill on the right and a rim light behind, before a
    /// dark backdrop with a pale pool of light on it.
    fn default() -> Self {
        let target = Vec3::new(0.0, 0.0, 0.25);
        let key = Light {
            position: Vec3::new(-3.1, -1.5, 2.4),
            target,
            color: Vec3::new(2.3, 2.02, 1.62),
            radius: 0.22,
            beam: [10.0, 26.0],
        };
        let fill = Light {
            position: Vec3::new(2.0, -3.4, 1.4),
            target,
            color: Vec3::new(0.19, 0.25, 0.35),
            radius: 1.1,
            beam: [12.0, 34.0],
        };
        let rim = Light {
            position: Vec3::new(2.1, 1.9, 1.15),
            target: Vec3::new(0.0, 0.0, 0.4),
            color: Vec3::new(2.6, 1.8, 1.0),
            radius: 0.3,
            beam: [8.0, 22.0],
        };
        Self {
            lights: vec![key, fill, rim, wall_light(PALE_POOL)],
            sky: Vec3::new(0.21, 0.245, 0.31),
            backdrop: Some(Backdrop::default()),
        }
    }
}

impl Studio {
    /// Nothing but even light from all round.
    pub fn sky_only(sky: Vec3) -> Self {
        Self {
            lights: Vec::new(),
            sky,
            backdrop: None,
        }
    }

    /// Puts a warm pool of light on the backdrop, in place of the pale one. It outlines the
    /// model and shows through its openings.
    #[must_use]
    pub fn with_glow(mut self) -> Self {
        self.lights.retain(|light| *light != wall_light(PALE_POOL));
        self.lights.push(wall_light(WARM_POOL));
        self
    }

    pub(crate) fn check(&self) -> Result<(), RenderError> {
        require(is_light(self.sky), "colour of the sky", "0 to 1,000,000")?;
        if let Some(Backdrop { color, wall, curve }) = self.backdrop {
            let reflects = is_light(color) && color.max_element() <= 1.0;
            require(reflects, "colour of the backdrop", "0 to 1")?;
            let fits = curve > 0.0 && curve <= wall && wall <= 1e3;
            require(fits, "backdrop", "such that 0 < curve ≤ wall ≤ 1000")?;
        }
        self.lights.iter().try_for_each(Light::check)
    }
}

/// Turns studio space into the scene's, which differs by the camera's bearing.
pub(crate) fn turned(place: Vec3, right: Vec3) -> Vec3 {
    right * place.x + Vec3::Z.cross(right) * place.y + Vec3::Z * place.z
}

/// A light in the scene's space.
pub(crate) struct Lamp {
    position: Vec3,
    axis: Vec3,
    /// [`Light::color`] at a distance of one unit.
    intensity: Vec3,
    radius: f32,
    cos_outer: f32,
    /// One over the width of the beam's soft edge, in cosines.
    edge_sharpness: f32,
}

/// A lamp as one point sees it, with nothing in the way.
#[derive(Clone, Copy)]
pub(crate) struct Beam {
    /// The unit vector to the lamp's centre.
    pub direction: Vec3,
    pub distance: f32,
    /// The sine of the lamp's angular radius.
    pub spread: f32,
    /// How bright matte white looks when it faces the lamp.
    pub color: Vec3,
}

impl Lamp {
    pub fn new(light: &Light, right: Vec3) -> Self {
        let throw = turned(light.target - light.position, right);
        let [cos_inner, cos_outer] = light.beam.map(|angle| libm::cosf(angle.to_radians()));
        Self {
            position: turned(light.position, right),
            axis: throw.normalize(),
            intensity: light.color * throw.length_squared(),
            radius: light.radius,
            cos_outer,
            edge_sharpness: 1.0 / (cos_inner - cos_outer).max(f32::EPSILON),
        }
    }

    /// The light that arrives at `point`, or `None` outside the beam.
    #[inline]
    pub fn beam_at(&self, point: Vec3) -> Option<Beam> {
        let offset = self.position - point;
        let distance = offset.length().max(self.radius).max(f32::EPSILON);
        let nearness = 1.0 / distance;
        let direction = offset * nearness;
        let edge = ((-direction.dot(self.axis) - self.cos_outer) * self.edge_sharpness).min(1.0);
        (edge > 0.0).then(|| Beam {
            direction,
            distance,
            spread: self.radius * nearness,
            color: self.intensity * (edge * edge * (3.0 - 2.0 * edge) * nearness * nearness),
        })
    }
}

impl Beam {
    /// The cosine between `normal` and the lamp, averaged over the part above the horizon.
    #[inline]
    pub fn cosine(&self, normal: Vec3) -> f32 {
        let cosine = normal.dot(self.direction);
        if cosine.abs() < self.spread {
            let risen = cosine + self.spread;
            risen * risen / (4.0 * self.spread)
        } else {
            cosine.max(0.0)
        }
    }
}

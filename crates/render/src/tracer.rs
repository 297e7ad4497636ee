//! Follows the paths of one pixel.

use glam::{Vec2, Vec3};

use crate::Settings;
use crate::backdrop::Sweep;
use crate::bvh::Ray;
use crate::camera::View;
use crate::color::luminance;
use crate::film::{Detail, Guide, LAMP_LANES, Lighting, Tally, separate};
use crate::sampler::{Sampler, Sequences, cosine_direction, disc, mix, tent};
use crate::scene::surface::Surface;
use crate::scene::{Scene, Sight};
use crate::shading::Reflectance;
use crate::studio::{Beam, Lamp};

/// Pixels from the middle of a pixel to the edge of its tent filter.
const FILTER_RADIUS: f32 = 0.8;
/// How many times fewer samples the open backdrop takes.
const BACKDROP_THRIFT: u32 = 4;
/// From this many samples on, only half of them gather bounce light and reflections, which cost
/// most and denoise best.
const MIN_SAMPLES_TO_SKIP: u32 = 4;
/// The most blended faces that the camera looks through; the last one is taken as opaque.
const MAX_LAYERS: u64 = 32;
/// The most bounces. Russian roulette ends nearly all paths long before.
const MAX_BOUNCES: u64 = 48;
/// An alpha, or a share of a pixel, that is too small to show in 8 bits.
const INVISIBLE: f32 = 0.002;
/// The alpha that a blended face needs to count as the material seen in a pixel.
const SEEN_ALPHA: f32 = 0.1;
/// A reflection that is rougher than this, and not from metal, is gathered with bounce light.
const MAX_MIRROR_ROUGHNESS: f32 = 0.45;
/// How much more bounce light a bump is expected to catch, for each unit that its normal rises.
/// It stays under a half, so that the expectation is never zero.
const SKY_RELIEF: f32 = 0.45;
/// Distances along a ray within this ratio are one face, met twice where triangles overlap.
const SAME_FACE: f32 = 1.0 + 4e-6;

/// The names of the sampler's decisions. Each `FIRST_` starts a run of numbers.
mod decision {
    pub const PLACE: u64 = 0;
    pub const DIRECTION: u64 = 1;
    pub const MIRROR: u64 = 2;
    pub const LAMP_AND_SURVIVAL: u64 = 3;
    pub const ALPHA: u64 = 4;
    pub const SHADOW: u64 = 5;
    pub const FIRST_LAYER: u64 = 1 << 16;
    pub const FIRST_BOUNCE: u64 = 2 << 16;
    pub const FIRST_LAMP: u64 = 3 << 16;
}

pub(crate) struct Tracer<'a> {
    scene: Scene<'a>,
    view: View,
    lamps: Vec<Lamp>,
    sweep: Option<Sweep>,
    sky: Vec3,
    sequences: Sequences,
    samples: u32,
    seed: u64,
    /// The width of one sample's share of a pixel, one unit in front of the eye.
    sample_width: f32,
}

/// A point that light is gathered for.
struct Receiver<'a> {
    surface: Surface,
    sampler: Sampler<'a>,
    /// The width of the spot that textures are averaged over.
    width: f32,
    /// See [`Sight::submerged`].
    submerged: bool,
    /// Whether to follow bounce light and reflections even if an earlier sample has.
    gathers: bool,
}

impl<'a> Tracer<'a> {
    pub fn new(scene: Scene<'a>, view: View, settings: &Settings) -> Self {
        let studio = &settings.studio;
        let lamps = studio
            .lights
            .iter()
            .map(|light| Lamp::new(light, view.right));
        Self {
            lamps: lamps.collect(),
            sweep: studio
                .backdrop
                .and_then(|backdrop| Sweep::new(&backdrop, &view)),
            sky: studio.sky,
            sequences: Sequences::new(settings.samples),
            samples: settings.samples,
            seed: mix(settings.seed),
            sample_width: view.pixel_size / (settings.samples as f32).sqrt(),
            scene,
            view,
        }
    }

    /// The material at the very centre of a pixel, whatever the samples and the seed.
    pub fn material_at(&self, [x, y]: [u32; 2]) -> Option<u32> {
        let ray = self.view.ray(Vec2::new(x as f32, y as f32) + 0.5);
        let sight = Sight {
            min_alpha: SEEN_ALPHA,
            submerged: false,
        };
        let hit = self.scene.first_hit(ray, 0.0, f32::MAX, sight)?;
        Some(self.scene.material(hit))
    }

    /// Traces a pixel. One that is `clear` of the model shows only the backdrop, which has no
    /// detail and denoises well, so it takes fewer samples.
    pub fn pixel(&self, [x, y]: [u32; 2], clear: bool) -> (Detail, Lighting, Guide) {
        let fewer = (self.samples / BACKDROP_THRIFT).max(2).min(self.samples);
        let samples = if clear { fewer } else { self.samples };
        let key = mix(self.seed ^ (u64::from(y) << 32 | u64::from(x)));
        let centre = Vec2::new(x as f32, y as f32) + 0.5;
        let mut halves = [Tally::default(); 2];
        for sample in 0..samples {
            let sampler = self.sequences.sampler(key, sample);
            let place = centre + tent(sampler.square(decision::PLACE)) * FILTER_RADIUS;
            let quarter = 4 * sample / samples;
            let gathers = quarter.is_multiple_of(2) || samples < MIN_SAMPLES_TO_SKIP;
            self.look(
                self.view.ray(place),
                sampler,
                gathers,
                &mut halves[quarter as usize / 2],
            );
        }

        let (detail, lighting) = separate(&halves, samples);
        let position = (halves[0].position + halves[1].position) / samples as f32;
        let guide = Guide {
            position,
            normal: (halves[0].normal + halves[1].normal).normalize_or_zero(),
            width: position.distance(self.view.eye).max(1e-4) * self.view.pixel_size,
        };
        (detail, lighting, guide)
    }

    /// The next surface along `ray` beyond `near`, and its distance; `None` for the sky.
    /// `width` gives the width of the ray at a distance.
    #[inline(always)]
    fn next_surface(
        &self,
        ray: Ray,
        near: f32,
        sight: Sight,
        detailed: bool,
        width: impl Fn(f32) -> f32,
    ) -> Option<(Surface, f32)> {
        if let Some(hit) = self.scene.first_hit(ray, near, f32::MAX, sight) {
            let surface = self.scene.surface(ray, hit, width(hit.distance), detailed);
            return Some((surface, hit.distance));
        }
        let sweep = self.sweep.as_ref()?;
        let (distance, normal) = sweep.hit(ray)?;
        let position = ray.origin + ray.direction * distance;
        Some((Surface::matte(position, normal, sweep.color), distance))
    }

    /// Adds all that a camera ray sees. Blended faces are weighted, not chosen by chance, so
    /// that they add no noise.
    fn look(&self, ray: Ray, sampler: Sampler, gathers: bool, tally: &mut Tally) {
        let sight = Sight {
            min_alpha: INVISIBLE,
            submerged: false,
        };
        let width = |distance: f32| distance * self.sample_width;
        let (mut near, mut remaining, mut submerged) = (0.0, 1.0, false);
        for layer in 0..MAX_LAYERS {
            let Some((surface, distance)) = self.next_surface(ray, near, sight, true, width) else {
                tally.detail.emitted += self.sky * remaining;
                return;
            };
            let is_last = layer + 1 == MAX_LAYERS || remaining * (1.0 - surface.alpha) < INVISIBLE;
            let share = if is_last {
                remaining
            } else {
                remaining * surface.alpha
            };
            tally.position += surface.position * share;
            tally.normal += surface.smooth_normal * share;

            let receiver = Receiver {
                surface,
                sampler: sampler.branch(decision::FIRST_LAYER + layer),
                width: width(distance),
                submerged,
                gathers,
            };
            self.shade(&receiver, -ray.direction, share, tally);
            if is_last {
                return;
            }
            remaining -= share;
            near = distance * SAME_FACE;
            submerged |= receiver.surface.is_skin;
        }
    }

    /// Adds the light that a point in sight of the camera sends to it, for `share` of a sample.
    fn shade(&self, receiver: &Receiver, to_eye: Vec3, share: f32, tally: &mut Tally) {
        let Receiver {
            surface, sampler, ..
        } = receiver;
        let reflectance = Reflectance::new(surface, to_eye);
        tally.detail.emitted += surface.emitted * share;

        for (index, lamp) in self.lamps.iter().enumerate() {
            let Some(beam) = lamp.beam_at(surface.position) else {
                continue;
            };
            let light = reflectance.of_beam(&beam) * share;
            if light != Vec3::ZERO {
                let square = sampler.square(decision::FIRST_LAMP + index as u64);
                let visible = self.visibility(surface, &beam, square);
                tally.detail.unshadowed[index % LAMP_LANES] += light;
                tally
                    .visible
                    .add_to_lane(index % LAMP_LANES, luminance(light), visible);
            }
        }

        let share = share * surface.occlusion;
        let mut diffuse = reflectance.diffuse * share;
        let specular = reflectance.specular * share;
        if surface.roughness <= MAX_MIRROR_ROUGHNESS || surface.metallic > 0.5 {
            tally.detail.specular += specular;
            if receiver.gathers || tally.reflected.lacks(specular) {
                let direction = reflectance.mirrored_direction(sampler.square(decision::MIRROR));
                tally
                    .reflected
                    .add(specular, self.gather(receiver, direction, decision::MIRROR));
            }
        } else {
            diffuse += specular;
        }

        // Bumps that tilt up catch more sky. Saying so in the weight keeps them out of the
        // factor that is denoised.
        let relief = 1.0 + SKY_RELIEF * (surface.normal.z - surface.smooth_normal.z);
        tally.detail.diffuse += diffuse * relief;
        if (receiver.gathers && diffuse != Vec3::ZERO) || tally.bounced.lacks(diffuse) {
            let direction = cosine_direction(surface.normal, sampler.square(decision::DIRECTION));
            let light = self.gather(receiver, direction, decision::DIRECTION);
            tally.bounced.add(diffuse * relief, light / relief);
        }
    }

    /// The share of the light from one point of a lamp that reaches `surface`.
    #[inline]
    fn visibility(&self, surface: &Surface, beam: &Beam, square: Vec2) -> f32 {
        let (right, up) = beam.direction.any_orthonormal_pair();
        let offset = disc(square) * beam.spread;
        let direction = beam.direction + right * offset.x + up * offset.y;
        let direction = direction.normalize_or(beam.direction);
        if direction.dot(surface.smooth_normal) <= 0.0 {
            return 0.0;
        }
        let origin = surface.position;
        self.scene
            .transmittance(Ray { origin, direction }, beam.distance)
    }

    /// The light that reaches `receiver` from `direction`, lamps aside. From here on, surfaces
    /// are taken as matte, which rules out fireflies.
    fn gather(&self, receiver: &Receiver, direction: Vec3, name: u64) -> Vec3 {
        let path = receiver.sampler.branch(name);
        let mut ray = leaving(&receiver.surface, direction);
        let (mut light, mut weight) = (Vec3::ZERO, Vec3::ONE);
        for bounce in 0..MAX_BOUNCES {
            let sampler = path.branch(decision::FIRST_BOUNCE + bounce);
            let sight = Sight {
                min_alpha: sampler.square(decision::ALPHA).x,
                submerged: receiver.submerged,
            };
            let found = self.next_surface(ray, 0.0, sight, false, |_| receiver.width);
            let Some((surface, _)) = found else {
                return light + weight * self.sky;
            };
            let [lamp_choice, fate] = sampler.square(decision::LAMP_AND_SURVIVAL).to_array();
            light += weight * surface.emitted;
            weight *= surface.color;
            light += weight * self.one_lamp(&surface, lamp_choice, sampler);

            let survival = weight.max_element();
            if fate >= survival {
                break;
            }
            weight /= survival;
            let direction = cosine_direction(surface.normal, sampler.square(decision::DIRECTION));
            ray = leaving(&surface, direction);
        }
        light
    }

    /// The light of all lamps on `surface`, with the shadow of one, chosen by its brightness.
    fn one_lamp(&self, surface: &Surface, mut choice: f32, sampler: Sampler) -> Vec3 {
        let (mut chosen, mut total) = (None, 0.0);
        for beam in self
            .lamps
            .iter()
            .filter_map(|lamp| lamp.beam_at(surface.position))
        {
            let light = beam.color * beam.cosine(surface.normal);
            let brightness = luminance(light);
            if brightness <= 0.0 {
                continue;
            }
            // A reservoir of one. Stretching what is left of `choice` keeps it evenly spread.
            total += brightness;
            let chance = brightness / total;
            if choice < chance || chance == 1.0 {
                chosen = Some((beam, light / brightness));
                choice /= chance;
            } else {
                choice = (choice - chance) / (1.0 - chance);
            }
        }
        chosen.map_or(Vec3::ZERO, |(beam, hue)| {
            hue * (total * self.visibility(surface, &beam, sampler.square(decision::SHADOW)))
        })
    }
}

/// The ray from `surface` in `direction`, folded back out if a shading normal sent it inside.
#[inline]
fn leaving(surface: &Surface, direction: Vec3) -> Ray {
    let inward = direction.dot(surface.face_normal).min(0.0);
    Ray {
        origin: surface.position,
        direction: direction - surface.face_normal * (2.0 * inward),
    }
}

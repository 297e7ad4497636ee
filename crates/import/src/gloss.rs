//! Specular-glossiness materials, as metallic-roughness ones.
//!
//! A metallic-roughness surface reflects `mix(0.04, base, metal)` and scatters
//! `base × 0.96 × (1 − metal)`. Those two equations are solved for `base` and `metal`.

use std::sync::LazyLock;

use seastack_mesh::glam::{Vec3, Vec4};
use seastack_mesh::{linear_to_srgb, srgb_to_linear};

pub(crate) type Pixel = [u8; 4];

/// The share of light that all but metals reflect, head on.
const DIELECTRIC: f32 = 0.04;
/// The weights of red, green and blue in brightness, from ITU-R BT.601.
const LUMA: Vec3 = Vec3::new(0.299, 0.587, 0.114);

/// Linear values: a material's factors, or those times its texels.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Gloss {
    pub diffuse: Vec4,
    pub specular: Vec3,
    pub glossiness: f32,
}

impl Gloss {
    /// The base colour, and the share of metal.
    pub fn solve(&self) -> (Vec3, f32) {
        let brightness = |color: Vec3| (color * color).dot(LUMA).sqrt();
        let left = (1.0 - self.specular.max_element()) / (1.0 - DIELECTRIC);
        let (scattered, reflected) = (self.diffuse.truncate() * left, brightness(self.specular));
        let b = brightness(scattered) + reflected - 2.0 * DIELECTRIC;
        let root = (b * b + 4.0 * DIELECTRIC * (reflected - DIELECTRIC)).sqrt();
        let metal = match reflected > DIELECTRIC {
            true => ((root - b) / (2.0 * DIELECTRIC)).clamp(0.0, 1.0),
            false => 0.0,
        };
        // The sum of the two equations, which neither end of the range divides by zero.
        let mirrored = (self.specular - DIELECTRIC * (1.0 - metal)).max(Vec3::ZERO);
        let base = scattered + if metal > 0.0 { mirrored } else { Vec3::ZERO };
        (base.clamp(Vec3::ZERO, Vec3::ONE), metal)
    }

    fn times(self, diffuse: Pixel, specular: Pixel) -> Self {
        static LINEAR: LazyLock<[f32; 256]> =
            LazyLock::new(|| std::array::from_fn(|level| srgb_to_linear(level as f32 / 255.0)));
        let [diffuse, specular] = [diffuse, specular].map(|[red, green, blue, alpha]| {
            let color = [red, green, blue].map(|level| LINEAR[usize::from(level)]);
            Vec3::from(color).extend(f32::from(alpha) / 255.0)
        });
        Self {
            diffuse: self.diffuse * diffuse,
            specular: self.specular * specular.truncate(),
            glossiness: self.glossiness * specular.w,
        }
    }

    pub fn color_texel(self, diffuse: Pixel, specular: Pixel) -> Pixel {
        let here = self.times(diffuse, specular);
        let [red, green, blue] = here.solve().0.to_array().map(linear_to_srgb);
        [red, green, blue, here.diffuse.w].map(byte)
    }

    pub fn finish_texel(self, diffuse: Pixel, specular: Pixel) -> Pixel {
        let here = self.times(diffuse, specular);
        [1.0, 1.0 - here.glossiness, here.solve().1, 1.0].map(byte)
    }
}

fn byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}

//! A picture that lies flat on one chunk.

use std::sync::{Arc, LazyLock};

use seastack_mesh::glam::{DVec2, Vec2, Vec4, dvec2};
use seastack_mesh::{Image, Material, Slot, Texture, Wrap, linear_to_srgb};
use seastack_procgen::{CellValue, Noise, Seed, Window};

/// Steps of linear light that are looked up as sRGB.
const STEPS: usize = 4096;
static SRGB: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let levels = (0..=STEPS).map(|step| linear_to_srgb(step as f32 / STEPS as f32));
    levels.map(|level| (255.0 * level + 0.5) as u8).collect()
});

/// The middles of its outer texels lie on the chunk's sides, so that neighbours agree there.
#[derive(Clone, Copy)]
pub(crate) struct Canvas {
    pub seed: Seed,
    /// The south-west corner, and the north-east one.
    pub corners: [DVec2; 2],
    /// Texels along a side.
    pub side: u32,
}

/// One row of a canvas.
pub(crate) struct Row<'a> {
    canvas: &'a Canvas,
    number: u32,
}

impl Canvas {
    /// Metres from one texel to the next, east and south.
    fn step(&self) -> DVec2 {
        (self.corners[1] - self.corners[0]) / f64::from(self.side - 1)
    }

    fn north_west(&self) -> DVec2 {
        dvec2(self.corners[0].x, self.corners[1].y)
    }

    pub fn uv(&self, at: DVec2) -> Vec2 {
        let texels = (at - self.north_west()) * dvec2(1.0, -1.0) / self.step();
        ((texels + 0.5) / f64::from(self.side)).as_vec2()
    }

    /// The picture whose rows `paint` gives, in linear RGBA.
    pub fn painted(&self, paint: impl Fn(&Row) -> Vec<Vec4>) -> Image {
        let stored = |colour: Vec4| {
            let level = |linear: f32| SRGB[((linear * STEPS as f32) as usize).min(STEPS)];
            let alpha = (255.0 * colour.w + 0.5) as u8;
            [level(colour.x), level(colour.y), level(colour.z), alpha]
        };
        let rows = (0..self.side).flat_map(|number| {
            paint(&Row {
                canvas: self,
                number,
            })
        });
        Image::from_cells([self.side; 2], rows.map(stored).collect()).expect("each row is whole")
    }
}

impl Row<'_> {
    /// The place of each texel.
    pub fn places(&self) -> impl Iterator<Item = DVec2> + '_ {
        let (start, step) = (self.canvas.north_west(), self.canvas.step());
        (0..self.canvas.side).map(move |x| start + step * dvec2(x.into(), -f64::from(self.number)))
    }

    fn filled(&self, noise: Noise, metres: f64) -> Vec<f32> {
        let Canvas { side, .. } = *self.canvas;
        let origin = self.canvas.north_west() * dvec2(1.0, -1.0) + dvec2(0.37, 0.61) * metres;
        let window = Window::new([side, 1])
            .origin(origin.into())
            .step(self.canvas.step().into());
        let mut values = vec![0.0; side as usize];
        // It fails only if the lengths differ.
        let _ = (noise.frequency(metres.recip()))
            .fill(&window.first([0, self.number.into()]), &mut values);
        values
    }

    /// Noise whose largest patches are about `metres` across.
    pub fn patches(&self, name: &str, metres: f64, octaves: u32) -> Vec<f32> {
        self.filled(
            Noise::gradient(self.canvas.seed.child(name)).octaves(octaves),
            metres,
        )
    }

    /// `value` of cells that are about `metres` across, whose sides wander by `wander` of that.
    pub fn cells(&self, name: &str, metres: f64, wander: f64, value: CellValue) -> Vec<f32> {
        let noise = Noise::cellular(self.canvas.seed.child(name), value);
        let noise = if wander > 0.0 {
            noise.warped(wander * metres, 2)
        } else {
            noise
        };
        self.filled(noise, metres)
    }

    /// 1 if things of `metres` show on it, and 0 if they are lost between its texels.
    pub fn shows(&self, metres: f64) -> f32 {
        (metres / self.canvas.step().x - 1.0).clamp(0.0, 1.0) as f32
    }
}

/// Gives `material` a colour map that does not repeat.
pub(crate) fn colour(material: &mut Material, pixels: Image, jpeg_quality: Option<u8>) {
    let mut texture = Texture::new(material.name.clone(), pixels);
    texture.jpeg_quality = jpeg_quality;
    material.base_color_texture = Some(Arc::new(texture));
    material.sampling_mut(Slot::BaseColor).sampler.wrap = [Wrap::Clamp; 2];
}

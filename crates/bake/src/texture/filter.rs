//! Reads repeating textures at four taps.

use std::sync::Arc;

use glam::{Vec2, Vec4};
use seastack_mesh::Texture;

use super::fill::Pixel;

/// The texels that stand for four taps: those that they fall in or, if they are less than a texel
/// apart, the four round their middle. Textures of one size share that choice.
pub(super) struct Filter {
    uvs: [Vec2; 4],
    /// The size of the last texture, and the index and the weight of each texel in it.
    size: [u32; 2],
    indices: [usize; 4],
    weights: [f32; 4],
}

/// Four texels and their weights.
#[derive(Clone, Copy)]
pub(super) struct Texels([Pixel; 4], [f32; 4]);

impl Filter {
    #[inline]
    pub fn new(uvs: [Vec2; 4]) -> Self {
        Self {
            uvs,
            size: [0; 2],
            indices: [0; 4],
            weights: [0.0; 4],
        }
    }

    /// `None` if there is no texture, or it has no pixels.
    #[inline(always)]
    pub fn texels(&mut self, texture: &Option<Arc<Texture>>) -> Option<Texels> {
        let image = texture.as_ref()?.pixels.as_ref()?;
        if image.size() != self.size {
            self.fit(image.size());
        }
        let texel = |tap: usize| image.cells().get(self.indices[tap]).copied();
        Some(Texels(
            [texel(0)?, texel(1)?, texel(2)?, texel(3)?],
            self.weights,
        ))
    }

    fn fit(&mut self, [width, height]: [u32; 2]) {
        self.size = [width, height];
        let ([a, b, c, d], size) = (self.uvs, Vec2::new(width as f32, height as f32));
        let index = |x: i64, y: i64| wrapped(y, height) * width as usize + wrapped(x, width);
        if ((a - c).abs().max((b - d).abs()) * size).max_element() >= 1.0 {
            let under = |uv: Vec2| index(floor(uv.x * size.x), floor(uv.y * size.y));
            self.indices = [under(a), under(b), under(c), under(d)];
            self.weights = [0.25; 4];
        } else {
            let middle = (a + b + c + d) / 4.0 * size - 0.5;
            let (x, y) = (floor(middle.x), floor(middle.y));
            let (right, below) = (x.saturating_add(1), y.saturating_add(1));
            self.indices = [
                index(x, y),
                index(right, y),
                index(x, below),
                index(right, below),
            ];
            let far = middle - Vec2::new(x as f32, y as f32);
            let near = 1.0 - far;
            self.weights = [
                near.x * near.y,
                far.x * near.y,
                near.x * far.y,
                far.x * far.y,
            ];
        }
    }
}

impl Texels {
    /// The mean of red, green and blue after `decode`, and of alpha as it is.
    #[inline(always)]
    pub fn mean(self, decode: impl Fn(u8) -> f32) -> Vec4 {
        let mut sum = Vec4::ZERO;
        for ([red, green, blue, alpha], weight) in self.0.into_iter().zip(self.1) {
            sum += Vec4::new(decode(red), decode(green), decode(blue), alpha.into()) * weight;
        }
        sum
    }
}

/// `f32::floor` is a library call on the baseline x86-64.
#[inline(always)]
fn floor(value: f32) -> i64 {
    let whole = value as i64;
    whole.saturating_sub((value < whole as f32).into())
}

#[inline(always)]
fn wrapped(texel: i64, side: u32) -> usize {
    if (0..side.into()).contains(&texel) {
        texel as usize
    } else {
        texel.rem_euclid(side.max(1).into()) as usize
    }
}

//! Reads textures at four taps.

use glam::{Affine2, Vec2, Vec3, Vec4};
use seastack_mesh::{Filter::Nearest, Image, Material, Mesh, Sampling, Slot, UvTransform};

use super::fill::Pixel;

/// An image, and how a material reads it.
pub(super) struct Lookup<'a> {
    image: &'a Image,
    sampling: &'a Sampling,
    /// The transform of `sampling`, if it changes anything.
    matrix: Option<Affine2>,
}

impl<'a> Lookup<'a> {
    /// `None` if there is no texture, or it has no pixels.
    pub fn of(material: &'a Material, slot: Slot) -> Option<Self> {
        let sampling = material.sampling(slot);
        let moves = sampling.transform != UvTransform::IDENTITY;
        Some(Self {
            image: material.texture(slot)?.pixels.as_ref()?,
            sampling,
            matrix: moves.then(|| sampling.transform.matrix()),
        })
    }

    #[inline]
    pub fn is_same(&self, other: &Self) -> bool {
        std::ptr::eq(self.image, other.image) && self.sampling == other.sampling
    }
}

/// The texels that stand for four taps: those that they fall in or, if they are less than a texel
/// apart in a smooth texture, the four round their middle. Textures of one size and sampling share
/// that choice.
pub(super) struct Filter<'a> {
    mesh: &'a Mesh,
    vertices: [u32; 3],
    taps: [Vec3; 4],
    /// The size and sampling of the last texture, and the index and weight of each texel in it.
    fitted: Option<([u32; 2], &'a Sampling)>,
    indices: [usize; 4],
    weights: [f32; 4],
}

/// Four texels and their weights.
#[derive(Clone, Copy)]
pub(super) struct Texels([Pixel; 4], [f32; 4]);

impl<'a> Filter<'a> {
    /// For barycentric `taps` on the face of `mesh` that has `vertices`.
    #[inline]
    pub fn new(mesh: &'a Mesh, vertices: [u32; 3], taps: [Vec3; 4]) -> Self {
        Self {
            mesh,
            vertices,
            taps,
            fitted: None,
            indices: [0; 4],
            weights: [0.0; 4],
        }
    }

    #[inline(always)]
    pub fn texels(&mut self, lookup: &Option<Lookup<'a>>) -> Option<Texels> {
        let lookup = lookup.as_ref()?;
        let (image, needed) = (lookup.image, Some((lookup.image.size(), lookup.sampling)));
        if self.fitted != needed {
            self.fitted = needed;
            self.fit(lookup);
        }
        let texel = |tap: usize| image.cells().get(self.indices[tap]).copied();
        Some(Texels(
            [texel(0)?, texel(1)?, texel(2)?, texel(3)?],
            self.weights,
        ))
    }

    fn fit(&mut self, lookup: &Lookup) {
        let ([width, height], sampler) = (lookup.image.size(), lookup.sampling.sampler);
        let uvs = lookup.sampling.uv_set.of(self.mesh);
        let corner = |at: u32| {
            let uv = uvs.get(at as usize).copied().unwrap_or_default();
            lookup
                .matrix
                .map_or(uv, |matrix| matrix.transform_point2(uv))
        };
        let [a, b, c] = self.vertices.map(corner);
        let [a, b, c, d] = self.taps.map(|tap| a * tap.x + b * tap.y + c * tap.z);
        let (size, [across, down]) = (Vec2::new(width as f32, height as f32), sampler.wrap);
        let index = |x, y| down.texel(y, height) * width as usize + across.texel(x, width);
        let spread = ((a - c).abs().max((b - d).abs()) * size).max_element();
        if spread >= 1.0 || sampler.magnify == Nearest {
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

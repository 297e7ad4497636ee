//! How a material looks up each of its textures.

use glam::{Affine2, Mat2, Vec2};

use crate::Mesh;

/// Where and how one texture of a material is read. The default repeats a smoothly filtered
/// image over [`Mesh::uvs`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Sampling {
    /// What happens between texels, and past the image's edges.
    pub sampler: Sampler,
    /// The coordinates that it starts from.
    pub uv_set: UvSet,
    /// From those coordinates to the image's.
    pub transform: UvTransform,
}

/// The wrapping and filtering of a texture, as in glTF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Sampler {
    /// Along u, and along v.
    pub wrap: [Wrap; 2],
    /// Where a texel is larger than a pixel.
    pub magnify: Filter,
    /// Where a texel is smaller than a pixel.
    pub minify: Filter,
    /// Between mipmap levels; `None` if the texture is to have none.
    pub mipmap: Option<Filter>,
}

impl Default for Sampler {
    fn default() -> Self {
        Self {
            wrap: [Wrap::Repeat; 2],
            magnify: Filter::Linear,
            minify: Filter::Linear,
            mipmap: Some(Filter::Linear),
        }
    }
}

/// What lies past the edge of an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wrap {
    /// The image again.
    Repeat,
    /// Its mirror image, and then the image again.
    Mirror,
    /// The texel at the edge.
    Clamp,
}

impl Wrap {
    /// The texel that stands at `place` along a side of `side` texels.
    #[inline(always)]
    pub fn texel(self, place: i64, side: u32) -> usize {
        let side = i64::from(side.max(1));
        (match self {
            _ if (0..side).contains(&place) => place,
            Self::Repeat => place.rem_euclid(side),
            Self::Mirror => {
                let place = place.rem_euclid(2 * side);
                place.min(2 * side - 1 - place)
            }
            Self::Clamp => place.clamp(0, side - 1),
        }) as usize
    }
}

/// How a value is found between those that are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Filter {
    /// The nearest is taken, which keeps pixel art sharp.
    Nearest,
    /// The neighbours are blended.
    Linear,
}

/// One of a mesh's sets of texture coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum UvSet {
    /// [`Mesh::uvs`].
    #[default]
    First,
    /// [`Mesh::second_uvs`].
    Second,
}

impl UvSet {
    /// These coordinates of `mesh`. A mesh with no second set gives its first.
    #[inline]
    pub fn of(self, mesh: &Mesh) -> &[Vec2] {
        match self {
            Self::Second if !mesh.second_uvs.is_empty() => &mesh.second_uvs,
            _ => &mesh.uvs,
        }
    }
}

/// Scales, then turns, then shifts texture coordinates, as `KHR_texture_transform` does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UvTransform {
    /// Repeats of the image in one unit of u, and of v.
    pub scale: Vec2,
    /// Radians about the origin, anticlockwise as seen on the image.
    pub rotation: f32,
    /// In widths and heights of the image.
    pub offset: Vec2,
}

impl Default for UvTransform {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl UvTransform {
    /// The transform that changes nothing.
    pub const IDENTITY: Self = Self {
        scale: Vec2::ONE,
        rotation: 0.0,
        offset: Vec2::ZERO,
    };

    /// The same as a matrix.
    pub fn matrix(&self) -> Affine2 {
        let (sin, cos) = libm::sincosf(self.rotation);
        let (u, v) = (Vec2::new(cos, -sin), Vec2::new(sin, cos));
        let linear = Mat2::from_cols(u * self.scale.x, v * self.scale.y);
        Affine2::from_mat2_translation(linear, self.offset)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_wrap_continues_an_image_in_its_own_way() {
        let row = |wrap: Wrap| Vec::from_iter((-4..7).map(|place| wrap.texel(place, 3)));
        assert_eq!(row(Wrap::Repeat), [2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0]);
        assert_eq!(row(Wrap::Mirror), [2, 2, 1, 0, 0, 1, 2, 2, 1, 0, 0]);
        assert_eq!(row(Wrap::Clamp), [0, 0, 0, 0, 0, 1, 2, 2, 2, 2, 2]);
    }

    #[test]
    fn a_transform_scales_then_turns_then_shifts() {
        let transform = UvTransform {
            scale: Vec2::new(2.0, 1.0),
            rotation: std::f32::consts::FRAC_PI_2,
            offset: Vec2::new(10.0, 0.0),
        };
        // v points down the image, so a quarter turn anticlockwise takes +u to −v.
        let moved = transform.matrix().transform_point2(Vec2::X);
        assert!(moved.abs_diff_eq(Vec2::new(10.0, -2.0), 1e-6), "{moved}");
    }
}

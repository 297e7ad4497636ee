//! Occlusion alone, for a model whose other maps repeat.

use glam::{Mat3, Vec3};
use rayon::prelude::*;
use seastack_mesh::{Image, Model};

use super::fill::fill;
use super::layout::{BAND, Layout, clamped};
use super::maps::byte;
use super::occlusion::Occlusion;
use super::{TextureOptions, check_layout};
use crate::error::BakeError;
use crate::weld::NONE;

/// An image on the atlas of an [unwrapped](crate::unwrap) model: its vertex colours in red, green
/// and blue, and its ambient occlusion in alpha, all linear. It takes about half as long as
/// [`bake_textures`](crate::bake_textures), and leaves the model as it is.
///
/// # Errors
///
/// As for `bake_textures`.
pub fn bake_occlusion(
    model: &Model,
    options: impl Into<TextureOptions>,
) -> Result<Image, BakeError> {
    let options = options.into();
    check_layout(model, options.size)?;
    let layout = Layout::of_parts(model, options.size, |_| true);
    let occlusion = Occlusion::trace(model, &layout, model, &options, |_, spot| spot);
    let mut image = Image::filled([options.size; 2], [u8::MAX; 4]);
    let bands = image.cells_mut().par_chunks_mut(BAND * layout.size);
    bands.enumerate().for_each(|(band, pixels)| {
        layout.for_texels(band, |at, x, y, facet| {
            let colors = &model.parts[facet.part as usize].mesh.colors;
            let color = |vertex: u32| {
                colors
                    .get(vertex as usize)
                    .map_or(Vec3::ONE, |it| Vec3::from_slice(it))
            };
            let [a, b, c] = facet.vertices.map(color);
            let blend = Mat3::from_cols(a, b, c) * clamped(facet.weights(x, y)).as_vec3();
            pixels[at] = blend
                .extend(occlusion.at(x, y, facet.chart))
                .to_array()
                .map(byte);
        });
    });
    let used = Vec::from_iter(layout.owners.iter().map(|&owner| owner != NONE));
    fill(image.cells_mut(), &used, layout.size);
    Ok(image)
}

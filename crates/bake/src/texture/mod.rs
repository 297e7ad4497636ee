//! Textures, baked from a function or from another model.

mod bundle;
mod cage;
mod detail;
mod fill;
mod filter;
mod layout;
mod look;
mod maps;
mod occlusion;
mod shade;
mod shape;
mod source;
mod targets;
mod transfer;

use derive_setters::Setters;
use glam::{Mat3, Vec2, Vec3};
use rayon::prelude::*;
use seastack_mesh::{Model, Part};

use crate::error::{BakeError, check_model, check_size, check_uvs, every_part};
use crate::tangents::add_tangents;
use fill::Pixel;
use layout::{BAND, Layout, clamped, frame_at, normal_at};
pub use look::{Look, SurfacePoint};
pub(crate) use maps::give_every_part_a_material;
use maps::{Maps, color_pixel, normal_pixel, packed_pixel};
use occlusion::Occlusion;
pub use shade::bake_occlusion;
pub use shape::bake_shape_from;
pub use transfer::bake_from;

const NORMAL_QUALITY: u8 = 90;

/// How to bake textures. A plain size converts into the defaults for that size.
#[derive(Clone, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct TextureOptions {
    /// The side of the textures, in texels: 16 to 8192, and best the size of the atlas.
    pub size: u32,
    /// The JPEG quality, 1 to 100, of all but normals and colours with alpha; `None` for PNG.
    pub color_quality: Option<u8>,
    /// The same for normals, whose artefacts show more.
    pub normal_quality: Option<u8>,
    /// Rays from each probe of ambient occlusion, up to 4096; with 0 nothing is shaded.
    #[doc(alias("AO", "ambient occlusion"))]
    pub occlusion_rays: u32,
    /// Metres beyond which a face casts no shade; `None` for a tenth of the model's diagonal.
    pub occlusion_reach: Option<f32>,
    /// Whether the detailed model of [`bake_from`] was modelled apart from the plain one.
    pub separate: bool,
}

impl TextureOptions {
    /// JPEG at quality 85, and at 90 for normals, with 32 rays of occlusion.
    pub fn new(size: u32) -> Self {
        Self {
            size,
            color_quality: Some(85),
            normal_quality: Some(NORMAL_QUALITY),
            occlusion_rays: 32,
            occlusion_reach: None,
            separate: false,
        }
    }

    /// Whether normal maps are stored as PNG. A JPEG is smaller, but its blocks show in highlights.
    #[must_use]
    pub fn png_normals(mut self, is_png: bool) -> Self {
        let quality = self.normal_quality.unwrap_or(NORMAL_QUALITY);
        self.normal_quality = (!is_png).then_some(quality);
        self
    }

    /// Sets [`Self::separate`](#structfield.separate).
    #[must_use]
    pub fn separate(mut self, is_separate: bool) -> Self {
        self.separate = is_separate;
        self
    }
}

impl From<u32> for TextureOptions {
    fn from(size: u32) -> Self {
        Self::new(size)
    }
}

/// Calls `paint` once for each texel of an [unwrapped](crate::unwrap) model, and gives its
/// materials the textures that result. Parts get normals and tangents if they lack them.
///
/// All materials share a colour, a normal and an occlusion-roughness-metal image, and their
/// factors become neutral. Those whose [`Alpha`](crate::Alpha) is not opaque share a second
/// colour image, with alpha, and cast no ambient occlusion.
///
/// # Errors
///
/// If the size is out of range, a part has no UVs within 0..1, or a mesh is inconsistent or not
/// finite. The model is then unchanged.
pub fn bake_textures(
    model: &mut Model,
    options: impl Into<TextureOptions>,
    paint: impl Fn(&SurfacePoint<'_>) -> Look + Sync,
) -> Result<(), BakeError> {
    let options = options.into();
    check_layout(model, options.size)?;
    let layout = prepare(model, options.size);
    let occlusion = Occlusion::trace(model, &layout, model, &options, |_, spot| spot);

    let (count, task) = (layout.owners.len(), BAND * layout.size);
    let (mut color, mut packed) = (vec![[0; 4]; count], vec![[0; 4]; count]);
    let mut heights = vec![0.0; count];
    let bands = (
        color.par_chunks_mut(task),
        packed.par_chunks_mut(task),
        heights.par_chunks_mut(task),
    );
    let bands = bands.into_par_iter().enumerate();
    bands.for_each(|(band, (color, packed, heights))| {
        layout.for_texels(band, |at, x, y, facet| {
            let part = &model.parts[facet.part as usize];
            let weights = facet.weights(x, y);
            let shares = clamped(weights).as_vec3();
            let color_of = |vertex: u32| Vec3::from_slice(&part.mesh.colors[vertex as usize]);
            let point = SurfacePoint {
                position: facet.position(&part.mesh, weights),
                normal: normal_at(&part.mesh, facet.vertices, shares),
                color: match part.mesh.colors.is_empty() {
                    true => Vec3::ONE,
                    false => {
                        Mat3::from_cols_array_2d(&facet.vertices.map(color_of).map(Into::into))
                            * shares
                    }
                },
                part,
                part_index: facet.part as usize,
                occlusion: occlusion.at(x, y, facet.chart),
                texel: facet.texel,
            };
            let look = paint(&point).occluded(point.occlusion);
            color[at] = color_pixel(look.color, look.alpha);
            packed[at] = packed_pixel(&look);
            heights[at] = look.height;
        });
    });

    let maps = Maps {
        color,
        packed,
        normal: relief_normals(model, &layout, heights),
        emissive: Vec::new(),
    };
    maps.apply(model, &layout, &options);
    Ok(())
}

fn check_layout(model: &Model, size: u32) -> Result<(), BakeError> {
    check_size(size)?;
    check_model(model)?;
    check_uvs(model)?;
    let in_range = |uv: &Vec2| uv.min_element() >= 0.0 && uv.max_element() <= 1.0;
    every_part(model, |part| part.mesh.uvs.iter().all(in_range))
        .map_err(|part| BakeError::NoAtlas { part })
}

/// Completes the model's tangents, and finds the face of each texel.
fn prepare(model: &mut Model, size: u32) -> Layout {
    complete_tangents(model);
    Layout::of_parts(model, size, |_| true)
}

fn complete_tangents(model: &mut Model) {
    let lacking = |part: &&mut Part| part.mesh.tangents.is_empty() || part.mesh.normals.is_empty();
    let parts = model.parts.par_iter_mut().filter(lacking);
    parts.for_each(|part| add_tangents(&mut part.mesh));
}

/// The normal map of a relief. Slopes are taken between texels of one chart only; as charts are
/// painted a texel beyond their faces, that leaves no seam.
fn relief_normals(model: &Model, layout: &Layout, heights: Vec<f32>) -> Vec<Pixel> {
    let size = layout.size;
    let mut pixels = vec![[0; 4]; heights.len()];
    let bands = pixels.par_chunks_mut(BAND * size).enumerate();
    bands.for_each(|(band, pixels)| {
        layout.for_texels(band, |at, x, y, facet| {
            let here = heights[y * size + x];
            let height = |x: usize, y: usize| {
                let same_chart = layout.facet(x, y)?.chart == facet.chart;
                same_chart.then(|| heights[y * size + x])
            };
            let rise = |before: Option<f32>, after: Option<f32>| match (before, after) {
                (Some(before), Some(after)) => (after - before) / 2.0,
                _ => after.unwrap_or(here) - before.unwrap_or(here),
            };
            let slope = facet.gradients[0] * rise(height(x.wrapping_sub(1), y), height(x + 1, y))
                + facet.gradients[1] * rise(height(x, y.wrapping_sub(1)), height(x, y + 1));

            let mesh = &model.parts[facet.part as usize].mesh;
            let frame = frame_at(mesh, facet.vertices, clamped(facet.weights(x, y)).as_vec3());
            let normal = frame[2];
            pixels[at] = normal_pixel(normal - slope.reject_from_normalized(normal), frame);
        });
    });
    pixels
}

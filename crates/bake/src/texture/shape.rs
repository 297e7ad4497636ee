//! The shape of a detailed model, on the UVs that a plain one already has.

use std::sync::Arc;

use glam::Vec2;
use seastack_mesh::{Image, Mesh, Model, Sampling, Slot, Texture};

use super::detail::Detail;
use super::fill::{Pixel, fill};
use super::layout::Layout;
use super::maps::{byte, give_every_part_a_material, normal_pixel};
use super::transfer::readable;
use super::{TextureOptions, complete_tangents};
use crate::error::{BakeError, check_model, check_size, check_uvs, every_part};
use crate::weld::NONE;

/// Widths of the texture by which a face may cross its edge. Artists' layouts often do, by a hair.
const OVERHANG: f32 = 0.01;
/// Materials share an image if under one texel in this many is wanted by two: those are gutters.
const CLASH_RATIO: usize = 200;

/// `low` with a normal map and ambient occlusion that show the shape of the separate model `high`.
///
/// They are drawn on the first UVs of `low`, and replace any that it had. Its other textures, and
/// the order of its parts, faces and corners, stay. Materials share the two images unless their
/// UVs overlap. A chart may lie whole widths of the texture away, as mirrored halves do; where
/// faces share texels, the first one's are kept. Faces of `high` are found as by
/// [`bake_from`](crate::bake_from), and its normal and occlusion textures come across too.
///
/// # Errors
///
/// As for [`bake_from`](crate::bake_from), or if a part has no UVs, or some that repeat.
pub fn bake_shape_from(
    low: &Model,
    high: &Model,
    options: &TextureOptions,
) -> Result<Model, BakeError> {
    let high = readable(high, low, &[Slot::Normal, Slot::Occlusion])?;
    check_size(options.size)?;
    check_model(low)?;
    check_uvs(low)?;
    every_part(low, |part| is_laid_out(&part.mesh)).map_err(|part| BakeError::NoAtlas { part })?;
    let detail = Detail::separate(low, &high)?;

    let mut low = low.clone();
    give_every_part_a_material(&mut low);
    for part in &mut low.parts {
        let old = low.materials[part.material.unwrap_or(0)].sampling(Slot::Normal);
        if (old.uv_set, old.transform) != Default::default() {
            part.mesh.tangents.clear();
        }
    }
    complete_tangents(&mut low);

    for (index, sheet) in sheets(&low, options.size).into_iter().enumerate() {
        let layout = layout_of(&low, &sheet, options.size);
        let occlusion = detail.occlusion(&low, &layout, options);
        let texels: Vec<[Pixel; 2]> = detail.draw(&low, &layout, |texel| {
            let found = texel.found.filter(|found| found.is_near);
            let (normal, painted) = found.map_or((texel.frame[2], 1.0), |found| {
                (found.sample.normal, found.sample.look.occlusion)
            });
            let [x, y] = texel.place;
            let light = byte(painted.min(occlusion.at(x, y, texel.facet.chart)));
            let grey = [light, light, light, u8::MAX];
            [normal_pixel(normal, texel.frame), grey]
        });
        let used = Vec::from_iter(layout.owners.iter().map(|&owner| owner != NONE));
        let texture = |map: usize, name: &str, quality| {
            let mut pixels = Vec::from_iter(texels.iter().map(|texel| texel[map]));
            fill(&mut pixels, &used, layout.size);
            let name = match index {
                0 => name.to_owned(),
                _ => format!("{name}-{index}"),
            };
            let mut texture = Texture::new(name, Image::from_cells([options.size; 2], pixels)?);
            texture.jpeg_quality = quality;
            Some(Arc::new(texture))
        };
        let normal = texture(0, "normal", options.normal_quality);
        let shade = texture(1, "occlusion", options.color_quality);
        for &material in &sheet {
            let material = &mut low.materials[material];
            material.normal_texture.clone_from(&normal);
            material.occlusion_texture.clone_from(&shade);
            (material.normal_scale, material.occlusion_strength) = (1.0, 1.0);
            for slot in [Slot::Normal, Slot::Occlusion] {
                *material.sampling_mut(slot) = Sampling::default();
            }
        }
    }
    Ok(low)
}

/// Whether each face lies within one copy of the texture, and not all of them at a point.
fn is_laid_out(mesh: &Mesh) -> bool {
    let faces = mesh.triangles.iter();
    let mut faces = faces.map(|face| face.map(|at| mesh.uvs[at as usize]));
    let is_within = |corners: [Vec2; 3]| {
        let middle = (corners.iter().sum::<Vec2>() / 3.0).floor() + 0.5;
        (corners.iter()).all(|&uv| (uv - middle).abs().max_element() <= 0.5 + OVERHANG)
    };
    let has_area = |[a, b, c]: [Vec2; 3]| (b - a).perp_dot(c - a) != 0.0;
    faces.clone().all(is_within) && (mesh.triangles.is_empty() || faces.any(has_area))
}

fn layout_of(model: &Model, materials: &[usize], size: u32) -> Layout {
    Layout::of_parts(model, size, |part| {
        (part.material).is_some_and(|own| materials.contains(&own))
    })
}

/// The materials that have faces, in groups that can share an image.
fn sheets(model: &Model, size: u32) -> Vec<Vec<usize>> {
    // With the texels that each has taken.
    let mut sheets: Vec<(Vec<usize>, Vec<bool>)> = Vec::new();
    for material in 0..model.materials.len() {
        if !(model.parts.iter()).any(|part| part.material == Some(material)) {
            continue;
        }
        let owners = layout_of(model, &[material], size).owners;
        let wanted = Vec::from_iter((0..owners.len()).filter(|&at| owners[at] != NONE));
        let has_room = |(_, taken): &(_, Vec<bool>)| {
            wanted.iter().filter(|&&at| taken[at]).count() * CLASH_RATIO <= wanted.len()
        };
        let sheet = sheets.iter().position(has_room).unwrap_or_else(|| {
            sheets.push((Vec::new(), vec![false; owners.len()]));
            sheets.len() - 1
        });
        sheets[sheet].0.push(material);
        wanted.iter().for_each(|&at| sheets[sheet].1[at] = true);
    }
    sheets.into_iter().map(|(materials, _)| materials).collect()
}

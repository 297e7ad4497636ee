//! Textures that make a plain model look like a detailed one.

use std::borrow::Cow;
use std::collections::BTreeMap;

use glam::DVec3;
use rayon::prelude::*;
use seastack_mesh::{Material, Model, Part, Slot};

use super::layout::{BAND, clamped, frame_at};
use super::maps::{Maps, color_pixel, normal_pixel, packed_pixel, plain_material};
use super::source::Source;
use super::targets::Targets;
use super::{TextureOptions, prepare};
use crate::error::{BakeError, check_model};
use crate::tangents::{CREASE_DEGREES, add_tangents_for};
use crate::weld::NONE;

/// Where the detailed textures are read, in texels of the new ones. Four taps on a turned grid
/// keep a larger texture from turning to noise in a smaller one.
const TAPS: [(f64, f64); 4] = [
    (0.125, 0.375),
    (0.375, -0.125),
    (-0.125, -0.375),
    (-0.375, 0.125),
];

/// Gives the [unwrapped](crate::unwrap) model `low` textures that make it look like `high`.
///
/// Its normal map shows the shape of `high`, with the normal map of `high` on top. Colour, alpha,
/// occlusion, roughness, metal and emission come across too, where `high` has textures for them.
/// Vertex colours stay on the vertices.
///
/// Each texel takes the nearest face that looks the same way. A part looks only at the parts of
/// `high` with its name and material, if there are any, so a pebble never picks up the ground.
///
/// # Errors
///
/// As for [`bake_textures`](crate::bake_textures), or if a texture of `high` has no pixels.
pub fn bake_from(
    low: &mut Model,
    high: &Model,
    options: impl Into<TextureOptions>,
) -> Result<(), BakeError> {
    let options = options.into();
    check_model(high)?;
    let plain = plain_material();
    let sources: Vec<Source<'_>> = (high.parts.par_iter())
        .map(|part| source(part, high.material_of(part).unwrap_or(&plain)))
        .collect();
    let mut textures = sources.iter().flat_map(|source| source.material.textures());
    if let Some(unread) = textures.find(|texture| texture.pixels.is_none()) {
        let texture = unread.name.clone();
        return Err(BakeError::TextureNotRead { texture });
    }
    let layout = prepare(low, options.size)?;
    let (targets, targets_of) = match_parts(low, high, &sources);

    // Colour, packed, normal and emissive.
    let mut texels = vec![[[0; 4]; 4]; layout.owners.len()];
    let bands = texels.par_chunks_mut(BAND * layout.size).enumerate();
    bands.for_each(|(band, texels)| {
        // The face that was found last, and for each column its last chart and face.
        let (mut hint, mut above) = (0, vec![(NONE, 0); layout.size]);
        layout.for_texels(band, |at, x, y, facet| {
            if above[x].0 == facet.chart {
                hint = above[x].1;
            }
            let mesh = &low.parts[facet.part as usize].mesh;
            let weights = facet.weights(x, y);
            let frame = frame_at(mesh, facet.vertices, clamped(weights).as_vec3());
            let (point, texel) = (facet.position(mesh, weights), f64::from(facet.texel));
            let targets = &targets[targets_of[facet.part as usize]];
            let found = targets.find(point, frame[2].as_dvec3(), texel / 2.0, &mut hint);
            above[x] = (facet.chart, hint);
            let Some((target, middle)) = found else {
                texels[at][2] = normal_pixel(frame[2], frame);
                return;
            };
            let shift =
                |axis: usize| -> DVec3 { target.triangle.shift(frame[axis].as_dvec3() * texel) };
            let (across, up) = (shift(0), shift(1));
            let tap = |(x, y): (f64, f64)| clamped(middle + across * x + up * y).as_vec3();
            let taps = [tap(TAPS[0]), tap(TAPS[1]), tap(TAPS[2]), tap(TAPS[3])];
            let sample = sources[target.source].sample(target.face, taps);
            texels[at] = [
                color_pixel(sample.look.color, sample.look.alpha),
                packed_pixel(&sample.look),
                normal_pixel(sample.normal, frame),
                color_pixel(sample.emissive, 1.0),
            ];
        });
    });

    let map = |index: usize, is_needed: fn(&Material) -> bool| {
        let is_needed = sources.iter().any(|source| is_needed(source.material));
        let texels = if is_needed { &texels[..] } else { &[] };
        texels.iter().map(|texel| texel[index]).collect()
    };
    let maps = Maps {
        color: map(0, |m| m.base_color_texture.is_some()),
        packed: map(1, |m| {
            m.metallic_roughness_texture.is_some() || m.occlusion_texture.is_some()
        }),
        normal: map(2, |_| true),
        emissive: map(3, |m| m.emissive_texture.is_some()),
    };
    maps.apply(low, &layout, &options);
    Ok(())
}

fn source<'a>(part: &'a Part, material: &'a Material) -> Source<'a> {
    let mut mesh = Cow::Borrowed(&part.mesh);
    if mesh.normals.is_empty() {
        mesh = Cow::Owned(mesh.with_normals(CREASE_DEGREES));
    }
    let relief = material.sampling(Slot::Normal);
    let uvs = relief.uv_set.of(&mesh);
    let has_uvs = !uvs.is_empty() && uvs.iter().all(|uv| uv.is_finite());
    if material.normal_texture.is_some() && mesh.tangents.is_empty() && has_uvs {
        add_tangents_for(mesh.to_mut(), relief);
    }
    Source::new(mesh, material)
}

/// Sets of faces to look among, and for each part of `low` the index of its set.
fn match_parts(low: &Model, high: &Model, sources: &[Source<'_>]) -> (Vec<Targets>, Vec<usize>) {
    fn label<'a>(model: &'a Model, part: &'a Part) -> (&'a str, Option<&'a str>) {
        // A part with no material is given the plain one when it is baked.
        let material = model.material_of(part).map(|material| &*material.name);
        (
            &part.name,
            material.filter(|&name| name != plain_material().name),
        )
    }
    let mut namesakes: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (index, part) in high.parts.iter().enumerate() {
        namesakes.entry(label(high, part)).or_default().push(index);
    }
    let everything: Vec<usize> = (0..high.parts.len()).collect();
    let (mut sets, mut numbers) = (Vec::new(), BTreeMap::new());
    let set_of = |part| {
        let known = namesakes.get_key_value(&label(low, part));
        *numbers
            .entry(known.map(|(label, _)| label))
            .or_insert_with(|| {
                sets.push(known.map_or(&everything, |(_, parts)| parts));
                sets.len() - 1
            })
    };
    let targets_of = low.parts.iter().map(set_of).collect();
    let targets = sets.par_iter().map(|chosen| Targets::new(sources, chosen));
    (targets.collect(), targets_of)
}

//! Textures that make a plain model look like a detailed one.

use std::borrow::Cow;

use seastack_mesh::{Alpha, Material, Model, Slot};

use super::detail::{Detail, Texel};
use super::fill::Pixel;
use super::layout::Layout;
use super::maps::{Maps, color_pixel, give_every_part_a_material, normal_pixel, packed_pixel};
use super::{Look, TextureOptions, check_layout, prepare};
use crate::error::{BakeError, check_model};

/// Gives the [unwrapped](crate::unwrap) model `low` textures that make it look like `high`.
///
/// Its normal map shows the shape of `high`, with the normal map of `high` on top.
///
/// If `low` is a level of detail of `high`, each texel takes the nearest face that looks the same
/// way, among the parts with its own name and material, so a pebble never picks up the ground.
/// Colour, alpha, occlusion, roughness, metal and emission come across where `high` has textures
/// for them. Vertex colours stay on the vertices.
///
/// `high` is a separate model if the options [say so](TextureOptions::separate), or if a part of
/// `low` has no namesake in it. Each texel then takes the outermost face along its normal, within
/// a twentieth of the diagonal. All of its look comes across, also plain and vertex colours, with
/// the shade that it casts on itself. Where it has neither a material nor colours, as a sculpt,
/// `low` keeps the plain look of its own material.
///
/// # Errors
///
/// As for [`bake_textures`](crate::bake_textures), if a texture of `high` has no pixels, or if
/// the models do not lie on each other.
pub fn bake_from(
    low: &mut Model,
    high: &Model,
    options: impl Into<TextureOptions>,
) -> Result<(), BakeError> {
    let options = options.into();
    let high = readable(high, low, Slot::ALL)?;
    check_layout(low, options.size)?;
    let level = (!options.separate).then(|| Detail::of_level(low, &high));
    let detail = (level.flatten()).map_or_else(|| Detail::separate(low, &high), Ok)?;
    let layout = prepare(low, options.size);
    let maps = match detail.is_separate() {
        true => whole_look(low, &layout, &detail, &options),
        false => textures(low, &layout, &detail),
    };
    maps.apply(low, &layout, &options);
    Ok(())
}

/// `high` in the axes of `low`, once it is known to be sound and to have the pixels of `slots`.
pub(super) fn readable<'a>(
    high: &'a Model,
    low: &Model,
    slots: &[Slot],
) -> Result<Cow<'a, Model>, BakeError> {
    check_model(high)?;
    let materials = high.parts.iter().filter_map(|part| high.material_of(part));
    let mut textures = materials.flat_map(|one| slots.iter().filter_map(|&slot| one.texture(slot)));
    if let Some(unread) = textures.find(|texture| texture.pixels.is_none()) {
        let texture = unread.name.clone();
        return Err(BakeError::TextureNotRead { texture });
    }
    Ok(match high.up == low.up {
        true => Cow::Borrowed(high),
        false => Cow::Owned(high.clone().with_up(low.up)),
    })
}

/// Colour, packed, normal and emissive.
type Pixels = [Pixel; 4];

fn maps(texels: &[Pixels], are_needed: [bool; 4]) -> Maps {
    let [color, packed, normal, emissive] = std::array::from_fn(|index| {
        let texels = if are_needed[index] { texels } else { &[] };
        texels.iter().map(|texel| texel[index]).collect()
    });
    Maps {
        color,
        packed,
        normal,
        emissive,
    }
}

/// The textures of a model, for its level of detail.
fn textures(low: &Model, layout: &Layout, detail: &Detail) -> Maps {
    let texels = detail.draw(low, layout, |Texel { frame, found, .. }| match found {
        None => [[0; 4], [0; 4], normal_pixel(frame[2], frame), [0; 4]],
        Some(found) => [
            color_pixel(found.sample.look.color, found.sample.look.alpha),
            packed_pixel(&found.sample.look),
            normal_pixel(found.sample.normal, frame),
            color_pixel(found.sample.emissive, 1.0),
        ],
    });
    let has = |slot| (detail.sources.iter()).any(|one| one.material.texture(slot).is_some());
    let is_packed = has(Slot::MetallicRoughness) || has(Slot::Occlusion);
    maps(
        &texels,
        [has(Slot::BaseColor), is_packed, true, has(Slot::Emissive)],
    )
}

/// All that a separate model shows. The materials of `low` take on the alpha that they need, and
/// its vertex colours go if the texture has others.
fn whole_look(low: &mut Model, layout: &Layout, detail: &Detail, options: &TextureOptions) -> Maps {
    give_every_part_a_material(low);
    let occlusion = detail.occlusion(low, layout, options);
    let material_of = |low: &Model, part: u32| low.parts[part as usize].material.unwrap_or(0);
    let texels = detail.draw(low, layout, |texel| {
        let own: &Material = &low.materials[material_of(low, texel.facet.part)];
        let (mut look, mut glow) = (Look::from(own), own.emissive.into());
        let (mut normal, mut alpha) = (texel.frame[2], None);
        if let Some(found) = texel.found.filter(|found| found.is_near) {
            (normal, look.occlusion) = (found.sample.normal, found.sample.look.occlusion);
            if found.source.has_look {
                (look, glow) = (found.sample.painted(), found.sample.emissive);
                alpha = Some(found.source.material.alpha);
            }
        }
        if alpha.unwrap_or(own.alpha) == Alpha::Opaque {
            look.alpha = 1.0;
        }
        let [x, y] = texel.place;
        look.occlusion = look.occlusion.min(occlusion.at(x, y, texel.facet.chart));
        let pixels: Pixels = [
            color_pixel(look.color, look.alpha),
            packed_pixel(&look),
            normal_pixel(normal, texel.frame),
            color_pixel(glow, 1.0),
        ];
        (pixels, alpha)
    });
    for (&(_, alpha), &owner) in texels.iter().zip(&layout.owners) {
        let Some(alpha) = alpha else { continue };
        let part = layout.facets[owner as usize].part;
        low.parts[part as usize].mesh.colors.clear();
        let material = material_of(low, part);
        if low.materials[material].alpha == Alpha::Opaque {
            low.materials[material].alpha = alpha;
        }
    }
    let texels = Vec::from_iter(texels.into_iter().map(|(pixels, _)| pixels));
    let glows = texels.iter().any(|texel| texel[3][..3] != [0; 3]);
    if !glows {
        (low.materials.iter_mut()).for_each(|material| material.emissive = [0.0; 3]);
    }
    maps(&texels, [true, true, true, glows])
}

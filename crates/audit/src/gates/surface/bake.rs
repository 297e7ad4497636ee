//! Gates on baked textures.

use std::sync::Arc;

use seastack_mesh::glam::{DVec2, DVec3};
use seastack_mesh::{Image, Model, Part, Texture};
use serde::Deserialize;

use super::uv::{UvFace, skip_if_untextured};
use crate::gates::RuleType;
use crate::{Gate, GateError, Limit, Measurement, Subject};

pub(crate) const TYPES: &[RuleType] = &[RuleType::of::<Bake>("bake", 12)];

/// The distance between unit vectors 3° apart: well over what rounding and JPEG do to a flat map.
const MIN_TILT: f64 = 0.052;
/// How far from 1 the length of a stored normal may be. Filtering and JPEG shorten some.
const LENGTH_TOLERANCE: f64 = 0.25;
/// The share of texels that must be normals. Few pictures of anything else come near it.
const MIN_VALID_SHARE: f64 = 0.9;

/// Holds when every normal map holds real detail on the texels that faces use.
///
/// A texel has detail if it leans away from the map's usual normal, so a map of any one colour has
/// none, whatever lies between its charts.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Bake {
    /// A level of detail to measure, in place of the model itself.
    file: Option<String>,
    /// The least share of used texels with detail.
    min_detail: f64,
    /// The least width and height, in texels.
    min_size: u32,
    /// Whether the rule is skipped when the model itself has no texture.
    skip_untextured: bool,
}

impl Default for Bake {
    fn default() -> Self {
        Self {
            file: None,
            min_detail: 0.05,
            min_size: 0,
            skip_untextured: false,
        }
    }
}

impl Gate for Bake {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        if self.skip_untextured {
            skip_if_untextured(subject.model())?;
        }
        let companion = self
            .file
            .as_ref()
            .map(|file| subject.shared_companion(file));
        let companion = companion.transpose()?;
        let model = companion.as_deref().map_or(subject.model(), Subject::model);
        let file = self.file.as_deref().unwrap_or("the model");

        let at_least = |what: &str, low: f64| {
            Measurement::new(format!("{what} of {file}"), Limit::at_least(low))
        };
        let mut detail = at_least("detail in the normal map", self.min_detail);
        let mut valid = at_least("unit vectors in the normal map", MIN_VALID_SHARE);
        let mut size = at_least("side of the normal map", self.min_size.into());
        let maps = normal_maps(model);
        if maps.is_empty() {
            let why = format!("{file} has no normal map; bake one, or drop this rule");
            return Err(GateError::Unmeasurable(why));
        }
        for (texture, parts) in maps {
            let unread = || {
                format!(
                    "the normal map {:?} of {file} was not decoded",
                    texture.name
                )
            };
            let image = texture.pixels.as_ref();
            let image = image.ok_or_else(|| GateError::Unmeasurable(unread()))?;
            let [detailed_share, valid_share] = shares(&used_texels(image, &parts));
            let (name, at) = (&parts[0].name, parts[0].mesh.bounds().centre());
            detail.record(name, at, detailed_share);
            valid.record(name, at, valid_share);
            size.record(name, at, image.size()[0].min(image.size()[1]).into());
        }
        let size = (self.min_size > 0).then_some(size);
        Ok([detail, valid].into_iter().chain(size).collect())
    }
}

/// Each normal map, with the parts that use it.
fn normal_maps(model: &Model) -> Vec<(&Arc<Texture>, Vec<&Part>)> {
    let mut maps: Vec<(&Arc<Texture>, Vec<&Part>)> = Vec::new();
    for part in model
        .parts
        .iter()
        .filter(|part| !part.mesh.triangles.is_empty())
    {
        if let Some(map) = model
            .material_of(part)
            .and_then(|m| m.normal_texture.as_ref())
        {
            match maps.iter_mut().find(|(known, _)| Arc::ptr_eq(known, map)) {
                Some((_, parts)) => parts.push(part),
                None => maps.push((map, vec![part])),
            }
        }
    }
    maps
}

/// The texels of a repeating image whose centres lie in a face of `parts`.
fn used_texels(image: &Image, parts: &[&Part]) -> Vec<[u8; 4]> {
    if image.cells().is_empty() {
        return Vec::new();
    }
    let [width, height] = image.size().map(|side| side as usize);
    let size = DVec2::new(width as f64, height as f64);
    // At each texel, the number of runs that start less the number that end.
    let mut changes = vec![0i32; width * height + 1];
    let mut unchecked_rows = 0;
    for face in parts.iter().copied().flat_map(UvFace::all_of) {
        // A map that repeats is soon used whole. Looking costs less than the rows since the last look.
        if unchecked_rows > changes.len() / 8 {
            if is_used(&changes).take(width * height).all(|it| it) {
                break;
            }
            unchecked_rows = 0;
        }
        let [a, b, c] = face.uvs.map(|uv| uv * size - 0.5);
        let top = a.y.min(b.y).min(c.y).ceil();
        // A face that spans more repeats than this has shown enough of itself.
        let rows = ((a.y.max(b.y).max(c.y) - top + 1.0) as usize).min(2 * height);
        unchecked_rows += rows;
        for y in (0..rows).map(|row| top + row as f64) {
            let (mut left, mut right) = (f64::INFINITY, f64::NEG_INFINITY);
            for (from, to) in [(a, b), (b, c), (c, a)] {
                if from.y != to.y && (from.y - y) * (to.y - y) <= 0.0 {
                    let x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
                    (left, right) = (left.min(x), right.max(x));
                }
            }
            let length = ((right.floor() - left.ceil() + 1.0) as usize).min(width);
            let start = (left.ceil() as i64).rem_euclid(width as i64) as usize;
            let row = (y as i64).rem_euclid(height as i64) as usize * width;
            let end = start + length;
            for (start, end) in [(start, end.min(width)), (0, end.saturating_sub(width))] {
                changes[row + start] += 1;
                changes[row + end] -= 1;
            }
        }
    }
    let used = image.cells().iter().zip(is_used(&changes));
    used.filter(|it| it.1).map(|it| *it.0).collect()
}

/// Whether each texel lies in a run.
fn is_used(changes: &[i32]) -> impl Iterator<Item = bool> {
    changes.iter().scan(0, |runs, change| {
        *runs += change;
        Some(*runs > 0)
    })
}

/// The share of `texels` that lean away from their median, and the share that are normals.
fn shares(texels: &[[u8; 4]]) -> [f64; 2] {
    let vector = |[x, y, z]: [u8; 3]| DVec3::new(x.into(), y.into(), z.into()) / 127.5 - 1.0;
    let median = |channel: usize| {
        let mut counts = [0; 256];
        texels
            .iter()
            .for_each(|texel| counts[usize::from(texel[channel])] += 1);
        let mut seen = 0;
        let passes_half = |level: &u8| {
            seen += counts[usize::from(*level)];
            seen * 2 > texels.len()
        };
        (0..=u8::MAX).find(passes_half).unwrap_or_default()
    };
    let usual = vector([0, 1, 2].map(median)).normalize_or_zero();
    let (mut detailed, mut valid) = (0, 0);
    for &[x, y, z, _] in texels {
        let (normal, length) = vector([x, y, z]).normalize_and_length();
        detailed += usize::from(normal.distance_squared(usual) > MIN_TILT * MIN_TILT);
        valid += usize::from((length - 1.0).abs() <= LENGTH_TOLERANCE && normal.z > -MIN_TILT);
    }
    [detailed, valid].map(|count| count as f64 / texels.len().max(1) as f64)
}

#[cfg(test)]
mod tests {
    use seastack_mesh::Material;

    use super::super::uv::tests::{LOWER, model, verdict};
    use super::*;

    const FLAT: [u8; 4] = [128, 128, 255, 255];

    fn ribs(x: u32) -> [u8; 4] {
        [[90, 128, 249, 255], FLAT, [165, 128, 249, 255]][x as usize % 3]
    }

    fn mapped(face: [[f32; 2]; 3], texel: impl Fn(u32, u32) -> [u8; 4]) -> Model {
        let image = Image::from_fn([64, 64], |[x, y]| texel(x, y));
        let mut material = Material::new("stone", [1.0; 3], 1.0);
        material.normal_texture = Some(Arc::new(Texture::new("normal", image)));
        let mut model = model(&[face]);
        let part = model.parts.remove(0);
        model.add(part, &material);
        model
    }

    /// The check that starts with `name` holds on a ribbed map, and fails alone on `spoilt`.
    #[track_caller]
    fn fails_check(name: &str, spoilt: Model) {
        let failed = |model| {
            let checks = verdict(&Subject::new(model), "type = 'bake'\nmin_size = 64").checks;
            Vec::from_iter(checks.into_iter().filter(|one| !one.ok).map(|one| one.what))
        };
        assert_eq!(failed(mapped(LOWER, |x, _| ribs(x))), [""; 0]);
        assert_eq!(failed(spoilt), [name.replace('*', "the model")]);
    }

    #[test]
    fn each_fault_fails_its_own_check() {
        for plain in [FLAT, ribs(0)] {
            fails_check("detail in the normal map of *", mapped(LOWER, |_, _| plain));
        }
        let picture = mapped(LOWER, |x, y| [x as u8 * 4, y as u8 * 4, 30, 255]);
        fails_check("unit vectors in the normal map of *", picture);

        let mut small = mapped(LOWER, |x, _| ribs(x));
        let image = Image::from_fn([63, 64], |[x, _]| ribs(x));
        small.materials[0].normal_texture = Some(Arc::new(Texture::new("normal", image)));
        fails_check("side of the normal map of *", small);
    }

    #[test]
    fn detail_that_no_face_uses_does_not_count() {
        let beyond = |x: u32, y: u32| if x + y > 63 { ribs(x) } else { FLAT };
        let detail =
            |face| verdict(&Subject::new(mapped(face, beyond)), "type = 'bake'").checks[0].measured;
        assert_eq!(detail(LOWER), Some(0.0));
        assert_eq!(detail(LOWER.map(|[u, v]| [u - 3.0, v + 2.0])), Some(0.0));
        assert!(detail(LOWER.map(|[u, v]| [u + 0.5, v])) > Some(0.1));
        assert!(detail(LOWER.map(|uv| uv.map(|value| value * 1e30))) > Some(0.3));
    }

    #[test]
    fn a_level_of_detail_is_measured_in_its_own_file() {
        let subject = Subject::new(mapped(LOWER, |x, _| ribs(x))).with_companions(|name| {
            Ok(match name {
                "good.glb" => mapped(LOWER, |_, y| ribs(y)),
                "flat.glb" => mapped(LOWER, |_, _| FLAT),
                _ => model(&[LOWER]),
            })
        });
        let holds = |file: &str| {
            let keys = format!("type = 'bake'\nskip_untextured = true\nfile = '{file}.glb'");
            verdict(&subject, &keys).ok
        };
        assert_eq!(["good", "flat", "bare"].map(holds), [true, false, false]);
    }
}

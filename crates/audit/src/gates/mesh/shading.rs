//! Surfaces that an engine cannot shade as they were meant.

use std::collections::BTreeMap;

use seastack_mesh::glam::Vec3;
use seastack_mesh::{Part, Slot, srgb_to_linear};
use serde::Deserialize;

use crate::gates::usage::is_chart;
use crate::look::Facet;
use crate::sight::{area_of, by_area, spread_weights};
use crate::{Gate, GateError, Measurement, Selector, Subject};

/// A normal shorter than this has no direction that survives packing into bytes.
const SHORTEST_NORMAL: f32 = 1.0 / 256.0;

/// Texels of a normal map that are looked at, for each material.
const TEXEL_SAMPLES: usize = 256;

/// How far from 1 the length of a stored normal may be, after filtering and compression.
const LENGTH_SLACK: f32 = 0.25;

/// Bumps lean every way, so their mean is upright: within this cosine, which is 37°.
const UPRIGHT: f32 = 0.8;

/// A map was saved with a gamma curve if its mean is upright within this cosine, which is 11°,
/// once that is undone. The curve leans it by 33°.
const UPRIGHT_WITHOUT_GAMMA: f32 = 0.98;

/// Counts the drawn parts that `is_faulty`.
fn faulty_parts(
    subject: &Subject,
    parts: Option<&Selector>,
    what: &str,
    is_faulty: impl Fn(&Part) -> bool,
) -> Result<Vec<Measurement>, GateError> {
    let mut faults = Measurement::faults(what);
    for part in subject.drawn_parts(parts)? {
        if is_faulty(part) {
            faults.fault(&part.name, part.mesh.bounds().centre());
        }
    }
    Ok(vec![faults])
}

/// Holds when each part with a texture has texture coordinates.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MissingUvs {
    parts: Option<Selector>,
}

impl Gate for MissingUvs {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let what = "parts with a texture and no UVs";
        let mut found = faulty_parts(subject, self.parts.as_ref(), what, |part| {
            subject.model().material_of(part).is_some_and(|material| {
                let mut slots = Slot::ALL.iter();
                slots.any(|&slot| {
                    let uvs = material.sampling(slot).uv_set.of(&part.mesh);
                    material.texture(slot).is_some() && uvs.is_empty()
                })
            })
        })?;
        let what = "parts with a detailed texture and all UVs at one point";
        let collapsed = faulty_parts(subject, self.parts.as_ref(), what, |part| {
            has_collapsed_uvs(subject, part)
        })?;
        found.extend(collapsed.into_iter().filter_map(Measurement::if_found));
        Ok(found)
    }
}

/// Whether all UVs of `part` lie on one corner of a texture that is no palette. Exporters put them
/// there when a mesh was never unwrapped, while a colour is picked from inside a swatch.
fn has_collapsed_uvs(subject: &Subject, part: &Part) -> bool {
    let Some(material) = subject.model().material_of(part) else {
        return false;
    };
    let is_collapsed = |slot| {
        let uvs = material.sampling(slot).uv_set.of(&part.mesh);
        let (first, texture) = (*uvs.first()?, material.texture(slot)?);
        let is_point = first == first.round() && uvs.iter().all(|&uv| uv == first);
        Some(is_point && !is_chart(subject.pixels().get(texture)?))
    };
    [Slot::BaseColor, Slot::Normal]
        .map(is_collapsed)
        .contains(&Some(true))
}

/// Holds when each part has a material or vertex colours, unless the file is bare geometry.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MissingMaterial {
    parts: Option<Selector>,
}

impl Gate for MissingMaterial {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let has_materials = !subject.model().materials.is_empty();
        let what = "parts with no material";
        faulty_parts(subject, self.parts.as_ref(), what, |part| {
            // Other formats often leave all materials to the engine.
            let expects_one = has_materials || (subject.is_gltf() && !part.mesh.uvs.is_empty());
            expects_one && part.material.is_none() && part.mesh.colors.is_empty()
        })
    }
}

/// Holds when no face has a normal of no length, which shades black.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ZeroNormals {
    parts: Option<Selector>,
}

impl Gate for ZeroNormals {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let mut faults = Measurement::faults("faces with a normal of no length").mendable();
        // Exporters give no normal to a face with no area, which is never drawn.
        let flat = subject.tolerance() * subject.tolerance();
        for Part { name, mesh, .. } in subject.drawn_parts(self.parts.as_ref())? {
            let is_zero = |&vertex: &u32| {
                let normal = mesh.normals.get(vertex as usize);
                normal.is_some_and(|normal| normal.length() < SHORTEST_NORMAL)
            };
            for (triangle, corners) in mesh.triangles.iter().zip(mesh.faces()) {
                if triangle.iter().any(is_zero) && area_of(corners) > flat {
                    faults.face_fault(name, corners);
                }
            }
        }
        Ok(vec![faults])
    }
}

/// Holds when each normal map holds normals in tangent space: mostly of unit length, and upright
/// on the whole.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NormalMap {
    parts: Option<Selector>,
}

impl Gate for NormalMap {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let mut users = BTreeMap::<_, Vec<_>>::new();
        for part in subject.drawn_parts(self.parts.as_ref())? {
            users.entry(part.material).or_default().push(part);
        }
        users.retain(|_, parts| has_false_normals(subject, parts));
        let what = "parts whose normal map holds no normals";
        faulty_parts(subject, self.parts.as_ref(), what, |part| {
            users.contains_key(&part.material)
        })
    }
}

/// `parts` have one material.
fn has_false_normals(subject: &Subject, parts: &[&Part]) -> bool {
    let material = subject.model().material_of(parts[0]);
    let Some(map) = material.and_then(|one| one.normal_texture.as_ref()) else {
        return false;
    };
    let facets = Vec::from_iter(parts.iter().flat_map(|part| {
        (0..part.mesh.triangles.len()).map(|face| Facet::new(subject, part, face))
    }));
    let drawn = by_area(
        facets.iter().map(|facet| area_of(facet.corners())),
        TEXEL_SAMPLES,
    );
    let vectors = Vec::from_iter(drawn.into_iter().enumerate().filter_map(|(draw, at)| {
        let texel = facets[at].texel(Slot::Normal, spread_weights(draw).as_vec3())?;
        Some(texel.truncate() * 2.0 - 1.0)
    }));
    // OBJ and FBX put a grey map of heights in the same slot.
    let is_grey = |vector: &Vec3| vector.max_element() == vector.min_element();
    if vectors.is_empty() || (!subject.is_gltf() && vectors.iter().all(is_grey)) {
        let colour = material.and_then(|one| one.base_color_texture.as_ref());
        return subject.is_gltf() && colour == Some(map);
    }
    let is_unit = |vector: &&Vec3| (vector.length() - 1.0).abs() <= LENGTH_SLACK;
    let mean = vectors.iter().sum::<Vec3>().normalize_or_zero();
    let decoded = |vector: &Vec3| ((*vector + 1.0) / 2.0).map(srgb_to_linear) * 2.0 - 1.0;
    let decoded_mean = vectors.iter().map(decoded).sum::<Vec3>();
    vectors.iter().filter(is_unit).count() * 2 < vectors.len()
        || mean.z < UPRIGHT
        || decoded_mean.normalize_or_zero().z > UPRIGHT_WITHOUT_GAMMA
}

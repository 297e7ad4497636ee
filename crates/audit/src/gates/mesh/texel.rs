//! How evenly a texture lies on the faces.

use std::collections::BTreeMap;

use seastack_mesh::glam::{DVec2, DVec3, Vec3};
use seastack_mesh::{Part, Slot};
use serde::Deserialize;

use super::Amount;
use crate::gates::usage::{self, Usage, is_chart, uv_area};
use crate::layer::Layer;
use crate::look::{COLOUR_STEP, Facet};
use crate::sight::{Exposure, Sight, area_of, by_area, point_at, spread_weights};
use crate::{Gate, GateError, Limit, Measurement, Selector, Subject};

/// Texels along a side of the texture of a part that has none, if the rule gives no size.
const NOMINAL_SIZE: u32 = 1024;

/// UVs that were laid out for painting cover at least this share of the texture.
const LAYOUT_SHARE: f64 = 0.25;

/// Holds when nearly all of the surface has square texels of about one size.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct TexelDensity {
    parts: Option<Selector>,
    /// How many times as long as it is wide a texel may be.
    max_stretch: Amount,
    /// How many times as dense, or as sparse, as the median a face may be.
    max_spread: Amount,
    /// The share of the area that may be past each of those limits.
    max_share: Amount,
    /// Texels to a metre, at the median.
    density: Option<Limit>,
    /// Texels along a side of each texture, in place of their real sizes.
    texture_size: Option<u32>,
    /// Whether to judge only parts that show texels: no colliders, plain colours, palettes or
    /// hidden faces.
    visible: bool,
}

impl Default for TexelDensity {
    fn default() -> Self {
        Self {
            parts: None,
            max_stretch: Amount(2.0),
            max_spread: Amount(2.0),
            max_share: Amount(0.05),
            density: None,
            texture_size: None,
            visible: false,
        }
    }
}

struct Sample<'a> {
    part: &'a Part,
    face: usize,
    /// The area that it stands for.
    area: f64,
    /// How much of that has detail, without which no fault of its texels shows.
    detailed: f64,
    density: f64,
    /// The density that it should have.
    usual: f64,
    stretch: f64,
}

impl Gate for TexelDensity {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        subject.select_or_all(self.parts.as_ref())?;
        // Each material may have a density of its own, as a face has more texels than a boot.
        let groups = match self.visible {
            true => showing_texels(subject, self.parts.as_ref())?,
            false => vec![subject.parts_matching(self.parts.as_ref()).collect()],
        };
        let mut samples = Vec::new();
        for parts in groups {
            let first = samples.len();
            for part in parts.into_iter().filter(|part| !part.mesh.uvs.is_empty()) {
                let size = self.texels(subject, part);
                let faces = 0..part.mesh.triangles.len();
                samples.extend(faces.filter_map(|face| sample(part, face, size)));
            }
            let own = &mut samples[first..];
            if self.visible {
                weigh_by_sight(subject, subject.finest_layer(self.parts.as_ref())?, own);
            }
            let usual = median(own).unwrap_or_default();
            own.iter_mut().for_each(|sample| sample.usual = usual);
        }
        let Some(median) = median(&samples) else {
            let why = if self.visible {
                "no face in view"
            } else {
                "no face"
            };
            return Err(GateError::Skipped(format!("{why} has texture coordinates")));
        };

        let (stretch, spread) = (self.max_stretch.0, self.max_spread.0);
        let is_even =
            |one: &Sample| one.density <= one.usual * spread && one.density * spread >= one.usual;
        let mut measurements = vec![
            self.share(
                "share of the area with stretched texels",
                &samples,
                |sample| (sample.stretch > stretch).then_some(sample.stretch),
            ),
            self.share("share of the area with uneven texels", &samples, |sample| {
                (!is_even(sample)).then_some(sample.density)
            }),
        ];
        if let Some(limit) = self.density {
            measurements.push(subject.of_whole("texels to a metre", limit, median));
        }
        Ok(measurements)
    }
}

impl TexelDensity {
    fn texels(&self, subject: &Subject, part: &Part) -> DVec2 {
        let material = subject.model().material_of(part);
        let real = material.and_then(|material| material.textures().find_map(|t| t.size()));
        let size = self.texture_size.map(|side| [side; 2]).or(real);
        size.unwrap_or([NOMINAL_SIZE; 2]).map(f64::from).into()
    }

    /// The share of the area in which `fault` finds a value past its limit.
    fn share(
        &self,
        what: &str,
        samples: &[Sample],
        fault: impl Fn(&Sample) -> Option<f64>,
    ) -> Measurement {
        let mut faults = Measurement::faults(what);
        let (mut faulty, mut total) = (0.0, 0.0);
        for sample in samples {
            total += sample.area;
            if let Some(value) = fault(sample).filter(|_| sample.detailed > 0.0) {
                let corners = sample.part.mesh.corners(sample.face);
                let middle = corners.iter().sum::<DVec3>() / 3.0;
                faults.measured_fault(&sample.part.name, middle, value);
                faults.mark(corners);
                faulty += sample.detailed;
            }
        }
        faults.totalled(Limit::at_most(self.max_share.0), faulty / total)
    }
}

/// Puts the area of `samples` on a few of them, and takes off what is not in plain view. An atlas
/// may well spend few texels on an underside.
fn weigh_by_sight(subject: &Subject, layer: Layer, samples: &mut [Sample]) {
    const DRAWS: usize = 1024;
    let areas = || samples.iter().map(|sample| sample.area);
    let (drawn, each) = (by_area(areas(), DRAWS), areas().sum::<f64>() / DRAWS as f64);
    samples
        .iter_mut()
        .for_each(|sample| (sample.area, sample.detailed) = (0.0, 0.0));
    for (draw, index) in drawn.into_iter().enumerate() {
        let facet = Facet::new(subject, samples[index].part, samples[index].face);
        let point = point_at(facet.corners(), spread_weights(draw));
        let is_seen = |side| Sight::new(subject, layer).exposure(point, side) == Exposure::Plain;
        if is_seen(facet.normal()) || (facet.material().double_sided && is_seen(-facet.normal())) {
            samples[index].area += each;
            if facet.has_detail(spread_weights(draw).as_vec3()) {
                samples[index].detailed += each;
            }
        }
    }
}

/// The parts of the finest level that have a texture which is no palette, by material.
fn showing_texels<'a>(
    subject: &'a Subject,
    parts: Option<&Selector>,
) -> Result<Vec<Vec<&'a Part>>, GateError> {
    let mut users = BTreeMap::<_, Vec<_>>::new();
    let finest = subject.finest_layer(parts)?;
    for part in subject.parts_in(parts, |layer| layer == finest) {
        users.entry(part.material).or_default().push(part);
    }
    users.retain(|_, parts| {
        let Some(material) = subject.model().material_of(parts[0]) else {
            return false;
        };
        let pixels = |texture| subject.pixels().get(texture);
        let image = material.base_color_texture.as_ref().and_then(pixels);
        let read: f64 = parts
            .iter()
            .map(|part| uv_area(&part.mesh, &part.mesh.uvs))
            .sum();
        match usage::of_material(material, parts, &pixels) {
            None => false,
            Some(Usage::FlatColours) if read >= LAYOUT_SHARE => true,
            Some(usage) if usage == Usage::Palette || image.is_some_and(is_chart) => {
                is_patterned(subject, parts)
            }
            Some(_) => true,
        }
    });
    match users.is_empty() {
        true => Err(GateError::Skipped(
            "its colours are plain, or from a palette".into(),
        )),
        false => Ok(users.into_values().collect()),
    }
}

/// Whether most faces run over several flat patches of their texture, as of a chequerboard. A face
/// stays within one swatch of a palette.
fn is_patterned(subject: &Subject, parts: &[&Part]) -> bool {
    const FACES: usize = 32;
    const STEPS: u8 = 32;
    let has_edges = |facet: Facet| {
        // From near one corner to near the middle of the far side.
        [0, 1, 2].into_iter().any(|corner| {
            let (from, to) = (Vec3::AXES[corner], (1.0 - Vec3::AXES[corner]) / 2.0);
            let places = (1..STEPS).map(|step| from.lerp(to, f32::from(step) / f32::from(STEPS)));
            let texels = Vec::from_iter(places.filter_map(|at| facet.texel(Slot::BaseColor, at)));
            let jumps = texels
                .windows(2)
                .map(|two| (two[0] - two[1]).abs().max_element());
            jumps.filter(|&jump| jump > 2.0 * COLOUR_STEP).count() >= 2
        })
    };
    let mut balance = 0.0;
    for part in parts {
        let faces = by_area(part.mesh.faces().map(area_of), FACES).into_iter();
        let patterned = faces.filter(|&face| has_edges(Facet::new(subject, part, face)));
        balance += (patterned.count() as f64 / FACES as f64 - 0.5) * part.mesh.area();
    }
    balance > 0.0
}

/// Measures the map from a face to its texture; `None` for a face with no area.
fn sample(part: &Part, face: usize, texels: DVec2) -> Option<Sample<'_>> {
    let [a, b, c] = part.mesh.corners(face);
    let [s, t, u] =
        part.mesh.triangles[face].map(|at| part.mesh.uvs[at as usize].as_dvec2() * texels);
    let twice_area = Some((b - a).cross(c - a).length()).filter(|area| area.is_normal())?;

    // Texels for a metre along the first side, and for one square to it.
    let base = a.distance(b);
    let along = (t - s) / base;
    let across = (u - s - along * (c - a).dot(b - a) / base) * base / twice_area;
    // The map's two singular values have this product, and this sum of squares.
    let product = along.perp_dot(across).abs();
    let squares = along.length_squared() + across.length_squared();
    let difference = (squares * squares - 4.0 * product * product)
        .max(0.0)
        .sqrt();
    let stretch = (squares + difference) / (2.0 * product);
    Some(Sample {
        part,
        face,
        area: twice_area / 2.0,
        detailed: twice_area / 2.0,
        density: product.sqrt(),
        usual: 0.0,
        stretch: if stretch.is_finite() {
            stretch
        } else {
            f64::MAX
        },
    })
}

/// The density that half of the area is under.
fn median(samples: &[Sample]) -> Option<f64> {
    let mut sorted: Vec<_> = samples.iter().map(|s| (s.density, s.area)).collect();
    sorted.retain(|&(_, area)| area > 0.0);
    sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut left = sorted.iter().map(|&(_, area)| area).sum::<f64>() / 2.0;
    sorted.into_iter().find_map(|(density, area)| {
        left -= area;
        (left <= 0.0).then_some(density)
    })
}

//! The detailed model, as the texels of a plain one see it.

use std::collections::BTreeMap;

use glam::{DVec3, Vec3};
use rayon::prelude::*;
use seastack_mesh::{Model, Part};

use super::TextureOptions;
use super::cage::Cage;
use super::layout::{BAND, Facet, Layout, clamped, frame_at, normal_at};
use super::maps::PLAIN_NAMES;
use super::occlusion::{Occlusion, Spot};
use super::source::{Sample, Source};
use super::targets::{Target, Targets};
use crate::BakeError;
use crate::weld::NONE;

/// Where the detailed textures are read, in texels of the new ones. Four taps on a turned grid
/// keep a larger texture from turning to noise in a smaller one.
const TAPS: [(f64, f64); 4] = [
    (0.125, 0.375),
    (0.375, -0.125),
    (-0.125, -0.375),
    (-0.375, 0.125),
];

pub(super) struct Detail<'a> {
    high: &'a Model,
    /// One for each of its parts.
    pub sources: Vec<Source<'a>>,
    /// Sets of faces to look among.
    sets: Vec<Targets>,
    /// For each part of the plain model, the index of its set; empty if there is a cage.
    set_of: Vec<usize>,
    cage: Option<Cage>,
}

/// A texel of the plain model.
pub(super) struct Texel<'a> {
    pub place: [usize; 2],
    pub facet: &'a Facet,
    /// Its tangent, bitangent and normal.
    pub frame: [Vec3; 3],
    pub found: Option<Found<'a>>,
}

/// What a texel stands for.
pub(super) struct Found<'a> {
    pub source: &'a Source<'a>,
    pub sample: Sample,
    /// Whether it is near enough to be a detail of the plain model there.
    pub is_near: bool,
}

impl<'a> Detail<'a> {
    /// For a `low` that was simplified from `high`. Each part looks at its namesakes alone.
    pub fn of_level(low: &Model, high: &'a Model) -> Option<Self> {
        fn label<'a>(model: &'a Model, part: &'a Part) -> (&'a str, Option<&'a str>) {
            // A part with no material is given a plain one when it is baked.
            let material = model.material_of(part).map(|material| &*material.name);
            let material = material.filter(|name| !PLAIN_NAMES.contains(name));
            (&part.name, material)
        }
        let mut namesakes: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (index, part) in high.parts.iter().enumerate() {
            namesakes.entry(label(high, part)).or_default().push(index);
        }
        let (mut chosen, mut numbers) = (Vec::new(), BTreeMap::new());
        let set_of = |part| {
            let (label, parts) = namesakes.get_key_value(&label(low, part))?;
            Some(*numbers.entry(label).or_insert_with(|| {
                chosen.push(parts);
                chosen.len() - 1
            }))
        };
        let set_of = low.parts.iter().map(set_of).collect::<Option<_>>()?;
        let sources = Source::all(high);
        let sets = chosen.par_iter().map(|parts| Targets::new(&sources, parts));
        Some(Self {
            high,
            sets: sets.collect(),
            sources,
            set_of,
            cage: None,
        })
    }

    /// For a `high` that was modelled apart from `low`, whatever the names of its parts.
    pub fn separate(low: &Model, high: &'a Model) -> Result<Self, BakeError> {
        let sources = Source::all(high);
        let targets = Targets::new(&sources, &Vec::from_iter(0..sources.len()));
        Ok(Self {
            high,
            sources,
            cage: Some(Cage::new(low, &targets)?),
            sets: vec![targets],
            set_of: Vec::new(),
        })
    }

    pub fn is_separate(&self) -> bool {
        self.cage.is_some()
    }

    /// The face that `point` of `facet` stands for, the weights on it, and whether it is near.
    #[inline]
    fn find(
        &self,
        facet: &Facet,
        point: DVec3,
        normal: DVec3,
        hint: &mut usize,
    ) -> Option<(&Target, DVec3, bool)> {
        let close = f64::from(facet.texel) / 2.0;
        let Some(cage) = &self.cage else {
            let targets = &self.sets[self.set_of[facet.part as usize]];
            let (target, weights) = targets.find(point, normal, close, hint)?;
            return Some((target, weights, true));
        };
        let (target, weights) = (cage.project(&self.sets[0], point, normal))
            .or_else(|| self.sets[0].find(point, normal, close, hint))?;
        let is_near = target.position(weights).distance(point) <= cage.far();
        Some((target, weights, is_near))
    }

    /// What `paint` makes of each texel of `low` that a face uses.
    pub fn draw<T: Copy + Default + Send>(
        &self,
        low: &Model,
        layout: &Layout,
        paint: impl Fn(Texel<'_>) -> T + Sync,
    ) -> Vec<T> {
        let mut texels = vec![T::default(); layout.owners.len()];
        let bands = texels.par_chunks_mut(BAND * layout.size).enumerate();
        bands.for_each(|(band, texels)| {
            // The face that was found last, and for each column its last chart and face.
            let (mut hint, mut above) = (0, vec![(NONE, 0); layout.size]);
            layout.for_texels(band, |at, x, y, facet| {
                if above[x].0 == facet.chart {
                    hint = above[x].1;
                }
                let mesh = &low.parts[facet.part as usize].mesh;
                let (weights, within) = (facet.weights(x, y), clamped(facet.weights(x, y)));
                let frame = frame_at(mesh, facet.vertices, within.as_vec3());
                // A ray from beyond the face could start inside the wall beside it.
                let point = facet.position(mesh, if self.is_separate() { within } else { weights });
                let found = self.find(facet, point, frame[2].as_dvec3(), &mut hint);
                above[x] = (facet.chart, hint);
                let found = found.map(|(target, middle, is_near)| {
                    let texel = f64::from(facet.texel);
                    let shift = |axis: usize| target.triangle.shift(frame[axis].as_dvec3() * texel);
                    let (across, up) = (shift(0), shift(1));
                    let tap = |(x, y): (f64, f64)| clamped(middle + across * x + up * y).as_vec3();
                    let taps = [tap(TAPS[0]), tap(TAPS[1]), tap(TAPS[2]), tap(TAPS[3])];
                    let source = &self.sources[target.source];
                    Found {
                        source,
                        sample: source.sample(target.face, taps),
                        is_near,
                    }
                });
                texels[at] = paint(Texel {
                    place: [x, y],
                    facet,
                    frame,
                    found,
                });
            });
        });
        texels
    }

    /// The shade that the detailed model casts on itself, at the texels of `low`.
    pub fn occlusion(&self, low: &Model, layout: &Layout, options: &TextureOptions) -> Occlusion {
        Occlusion::trace(low, layout, self.high, options, |facet, spot| {
            match self.find(facet, spot.position, spot.normal.as_dvec3(), &mut 0) {
                Some((target, weights, true)) => {
                    let mesh = &self.sources[target.source].mesh;
                    let weights = Spot::inset(weights);
                    Spot {
                        position: target.position(weights),
                        face_normal: target.triangle.normal(),
                        normal: normal_at(mesh, mesh.triangles[target.face], weights.as_vec3()),
                    }
                }
                _ => spot,
            }
        })
    }
}

//! One UV atlas for a whole model: cut into charts, flatten, stitch, pack.

mod border;
mod buried;
mod chart;
mod flatten;
mod footprint;
mod overlap;
mod pack;
mod page;
mod relax;
mod segment;
mod stitch;

use derive_setters::Setters;
use glam::{DVec3, Vec2};
use rayon::prelude::*;
use seastack_mesh::{Mesh, Model, Part};

use crate::error::{BakeError, check_model, check_size};
use crate::weld::{number_keys, pair_key};
pub use buried::buried_faces;
use chart::Chart;

/// The least weight, as a share of the greatest. Every face keeps some area of its own.
const MIN_WEIGHT: f32 = 1.0 / 64.0;
/// The share of an atlas that charts usually cover, for judging sizes before they are packed.
const USUAL_COVERAGE: f64 = 0.6;
/// The longest that stitching makes a chart, as a share of the atlas.
const LONGEST_STITCHED: f64 = 0.6;

/// How to lay out an atlas.
#[derive(Clone, Debug, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct AtlasOptions {
    /// The side of the textures that will use it, in texels: 16 to 8192.
    pub size: u32,
    /// Texels between charts, up to 64. Two keep bilinear filtering clean, and each doubling
    /// does so for one more mipmap. It shrinks if there are too many charts for `size`.
    pub padding: u32,
    /// Whether to look for [`buried_faces`]. Turn it off if parts will move apart.
    pub find_buried: bool,
    /// Whether to take the first packing that fits, which leaves about a tenth more unused.
    pub quick: bool,
}

impl AtlasOptions {
    /// For textures of `size` × `size`, with 4 texels of padding at 2048 and never under 2.
    pub fn new(size: u32) -> Self {
        Self {
            size,
            padding: (size / 512).max(2),
            find_buried: true,
            quick: false,
        }
    }
}

/// What [`unwrap`] achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Atlas {
    /// The number of separate pieces.
    pub charts: usize,
    /// The share of the texture that faces cover, 0 to 1.
    pub coverage: f64,
    /// Texels to a metre, on faces of weight 1.
    pub density: f64,
}

/// A face that [`unwrap_weighted`] asks about.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Face<'a> {
    /// The part that it belongs to.
    pub part: &'a Part,
    /// That part's place in [`Model::parts`].
    pub part_index: usize,
    /// Its place among the part's triangles.
    pub index: usize,
    /// The mean of its corners.
    pub centre: DVec3,
    /// Its unit normal; zero if it has no area.
    pub normal: DVec3,
    /// Whether it is one of the [`buried_faces`].
    pub buried: bool,
}

/// Replaces the model's UVs with one atlas in which no two faces overlap, whatever their material.
///
/// Texels are spread evenly, except that buried faces get next to none. Parts, their faces and
/// the corners of each keep their order and positions; vertices are split at the borders of charts. Tangents are dropped, and
/// any textures no longer fit: [`bake_from`](crate::bake_from) a copy brings them across.
///
/// # Errors
///
/// If the size is out of range, or a mesh is inconsistent or not finite.
pub fn unwrap(model: &mut Model, options: &AtlasOptions) -> Result<Atlas, BakeError> {
    unwrap_weighted(model, options, |face| if face.buried { 0.0 } else { 1.0 })
}

/// [`unwrap`], with a weight for each face that scales its texels to a metre: 2 gives it four
/// times the texels, and 0 next to none.
///
/// Charts are cut where the weight changes by more than about a third, so use a few distinct
/// values over whole regions.
///
/// # Errors
///
/// As for [`unwrap`].
pub fn unwrap_weighted(
    model: &mut Model,
    options: &AtlasOptions,
    weight: impl Fn(&Face<'_>) -> f32 + Sync,
) -> Result<Atlas, BakeError> {
    check_size(options.size)?;
    check_model(model)?;
    let (weights, weighted_area) = weigh(model, options, weight);
    let side = (weighted_area / USUAL_COVERAGE).sqrt();
    let texel = side / f64::from(options.size);
    let padding = f64::from(options.padding.min(64));

    let sizes = stitch::Sizes {
        texel,
        gutter: padding * texel,
        longest: LONGEST_STITCHED * side,
    };
    let cut = |(part, weights): (&Part, &Vec<f32>)| {
        let mesh = part.mesh.welded();
        let regions = segment::regions(&mesh, weights, sizes.gutter);
        let flatten = |region| flatten::flatten(&mesh, region, side, texel);
        stitch::stitch(
            &mesh,
            regions.into_par_iter().flat_map(flatten).collect(),
            sizes,
        )
    };
    let mut by_part: Vec<Vec<Chart>> = model.parts.par_iter().zip(&weights).map(cut).collect();
    let mut all = Vec::new();
    for (part, charts) in by_part.iter_mut().enumerate() {
        all.extend(charts.drain(..).map(|chart| Chart { part, ..chart }));
    }
    let (all, scale) = pack::pack(all, options, padding);
    let atlas = Atlas {
        charts: all.len(),
        coverage: all.iter().map(Chart::weighted_area).sum::<f64>() * scale * scale,
        density: scale * f64::from(options.size),
    };
    for chart in all {
        by_part[chart.part].push(chart);
    }
    let parts = model.parts.par_iter_mut().zip(by_part);
    parts.for_each(|(part, charts)| part.mesh = with_charts(&part.mesh, &charts));
    Ok(atlas)
}

/// The weight of each face of each part, and the area that they need at those weights.
fn weigh(
    model: &Model,
    options: &AtlasOptions,
    weight: impl Fn(&Face<'_>) -> f32 + Sync,
) -> (Vec<Vec<f32>>, f64) {
    let buried = options.find_buried.then(|| buried_faces(model));
    let weigh_part = |(part_index, part): (usize, &Part)| -> Vec<f32> {
        let faces = part
            .mesh
            .faces()
            .enumerate()
            .map(|(index, [a, b, c])| Face {
                part,
                part_index,
                index,
                centre: (a + b + c) / 3.0,
                normal: (b - a).cross(c - a).normalize_or_zero(),
                buried: buried.as_ref().is_some_and(|all| all[part_index][index]),
            });
        let usable = |weight: f32| if weight.is_finite() { weight } else { 0.0 };
        faces.map(|face| usable(weight(&face))).collect()
    };
    let mut weights: Vec<_> = model.parts.par_iter().enumerate().map(weigh_part).collect();

    let greatest = weights.iter().flatten().copied().fold(0.0, f32::max);
    let least = Some(greatest * MIN_WEIGHT).filter(|least| least.is_normal());
    let faces = model.parts.iter().flat_map(|part| part.mesh.faces());
    let mut area = 0.0;
    for (weight, [a, b, c]) in weights.iter_mut().flatten().zip(faces) {
        *weight = weight.max(least.unwrap_or(1.0));
        area += (b - a).cross(c - a).length() / 2.0 * f64::from(*weight) * f64::from(*weight);
    }
    (weights, area)
}

/// `mesh` with the UVs of its packed charts. A face with no area is in no chart, and gets (0, 0).
fn with_charts(mesh: &Mesh, charts: &[Chart]) -> Mesh {
    let mut uvs = vec![[Vec2::ZERO; 3]; mesh.triangles.len()];
    for chart in charts {
        for (&face, corners) in chart.faces.iter().zip(&chart.triangles) {
            uvs[face as usize] = corners.map(|at| chart.points[at as usize].as_vec2());
        }
    }
    let (vertices, uvs) = (mesh.triangles.as_flattened(), uvs.as_flattened());
    let key = |(&vertex, uv): (&u32, &Vec2)| [u64::from(vertex), pair_key(uv.x, uv.y)];
    let (corners, firsts) = number_keys(&vertices.iter().zip(uvs).map(key).collect::<Vec<_>>());
    let sources: Vec<u32> = firsts.iter().map(|&at| vertices[at as usize]).collect();
    let mut unwrapped = mesh.reindexed(&sources, corners.as_chunks().0.to_vec());
    unwrapped.uvs = firsts.iter().map(|&at| uvs[at as usize]).collect();
    unwrapped.tangents.clear();
    unwrapped
}

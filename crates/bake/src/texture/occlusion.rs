//! Ambient occlusion, traced at a lower resolution than the textures.
//!
//! Every probe uses the same directions, so the result has no noise and agrees across seams. It
//! also lets all the rays of one direction be traced together, with no tree: seen along that
//! direction a ray is a point, and the faces are drawn over a grid of those points.

use std::f64::consts::PI;

use glam::{DVec3, Vec3};
use rayon::prelude::*;
use seastack_mesh::{Alpha, Groups, Model};

use super::TextureOptions;
use super::bundle::Bundle;
use super::layout::{Facet, Layout, clamped, normal_at};

/// How far shade reaches unless it is set, as a share of the model's diagonal.
const REACH: f32 = 0.1;
const MAX_RAYS: u32 = 4096;
/// The most probes along a side of the texture.
const MAX_CELLS: usize = 400;
/// Rays start this share of the model's diagonal above their face, to clear 32-bit rounding.
const LIFT: f64 = 5e-5;
/// A probe moves this share of the way to its face's centre, so that it never sits in a crease.
const INSET: f64 = 0.03;
/// Light is summed in whole numbers, whose order does not matter. This is 1.
const FULL_LIGHT: f32 = 65536.0;

/// A probe for each chart in each square cell of texels.
pub(super) struct Occlusion {
    /// Texels along a cell.
    step: usize,
    /// Cells along the texture.
    cells: usize,
    by_cell: Groups,
    /// The chart of each probe, and the light that reaches it.
    probes: Vec<(u32, f32)>,
}

/// A place on a face.
pub(super) struct Spot {
    pub position: DVec3,
    pub face_normal: DVec3,
    pub normal: Vec3,
}

impl Spot {
    /// Barycentric `weights`, moved off the edge of their face.
    pub fn inset(weights: DVec3) -> DVec3 {
        match weights.min_element() > 0.0 {
            true => weights,
            false => weights * (1.0 - INSET) + INSET / 3.0,
        }
    }
}

struct Probe {
    cell: u32,
    chart: u32,
    position: Vec3,
    face_normal: Vec3,
    normal: Vec3,
}

impl Occlusion {
    /// The shade that `casters` throws on the texels of `model`, each taken where `place` puts it.
    pub fn trace(
        model: &Model,
        layout: &Layout,
        casters: &Model,
        options: &TextureOptions,
        place: impl Fn(&Facet, Spot) -> Spot + Sync,
    ) -> Self {
        let step = layout.size.div_ceil(MAX_CELLS).max(2);
        let cells = layout.size.div_ceil(step);
        let bounds = model.bounds();
        let (centre, lift) = (bounds.centre(), bounds.size().length() * LIFT);
        let reach = (options.occlusion_reach).filter(|&reach| reach > 0.0 && reach.is_finite());
        let reach = reach.unwrap_or(bounds.size().length() as f32 * REACH);
        let rays = options.occlusion_rays.min(MAX_RAYS);
        let probe = |cell: usize| {
            let spots = spots(model, layout, cell, step).into_iter();
            let place = &place;
            spots.map(move |(facet, spot)| {
                let spot = place(facet, spot);
                Probe {
                    cell: cell as u32,
                    chart: facet.chart,
                    position: (spot.position - centre + spot.face_normal * lift).as_vec3(),
                    face_normal: spot.face_normal.as_vec3(),
                    normal: spot.normal,
                }
            })
        };
        let probes: Vec<Probe> = (0..cells * cells)
            .into_par_iter()
            .flat_map_iter(probe)
            .collect();

        let faces: Vec<[Vec3; 3]> = (casters.parts.iter())
            .filter(|part| {
                casters
                    .material_of(part)
                    .is_none_or(|m| m.alpha == Alpha::Opaque)
            })
            .flat_map(|part| part.mesh.faces())
            .map(|face| face.map(|corner| (corner - centre).as_vec3()))
            .collect();
        let dark = || vec![[0u32; 2]; probes.len()];
        let gather = |mut sums: Vec<[u32; 2]>, ray: u32| {
            add_light(&mut sums, &probes, &faces, spiral_axis(ray, rays), reach);
            sums
        };
        let add = |mut sums: Vec<[u32; 2]>, more: Vec<[u32; 2]>| {
            let pairs = sums.as_flattened_mut().iter_mut().zip(more.as_flattened());
            pairs.for_each(|(sum, more)| *sum += more);
            sums
        };
        let axes = (0..rays).into_par_iter().with_min_len(4);
        let sums = axes
            .fold(dark, gather)
            .reduce_with(add)
            .unwrap_or_else(dark);

        let share = |[lit, all]: [u32; 2]| {
            if all == 0 {
                1.0
            } else {
                lit as f32 / all as f32
            }
        };
        let lights = probes.iter().zip(sums);
        Self {
            step,
            cells,
            by_cell: Groups::new(
                cells * cells,
                probes.iter().map(|probe| probe.cell).zip(0..),
            ),
            probes: lights
                .map(|(probe, sums)| (probe.chart, share(sums)))
                .collect(),
        }
    }

    /// The light at a texel, blended from the probes of its own chart in the four nearest cells.
    #[inline]
    pub fn at(&self, x: usize, y: usize, chart: u32) -> f32 {
        let between = |texel: usize| {
            let place = ((texel as f32 + 0.5) / self.step as f32 - 0.5).max(0.0);
            let (cell, beyond) = (place as u32, place - (place as u32) as f32);
            [
                (cell, 1.0 - beyond),
                ((cell + 1).min(self.cells as u32 - 1), beyond),
            ]
        };
        let (mut light, mut total) = (0.0, 0.0);
        for (row, row_weight) in between(y) {
            for (column, column_weight) in between(x) {
                for &probe in self.by_cell.get(row * self.cells as u32 + column) {
                    let (probed, value) = self.probes[probe as usize];
                    if probed == chart {
                        light += value * row_weight * column_weight;
                        total += row_weight * column_weight;
                    }
                }
            }
        }
        // The texel's own cell is one of the four, and has a probe of its chart.
        light / total
    }
}

/// One spot for each chart in a cell, at that chart's texel nearest the middle.
fn spots<'a>(
    model: &Model,
    layout: &'a Layout,
    cell: usize,
    step: usize,
) -> Vec<(&'a Facet, Spot)> {
    let cells = layout.size.div_ceil(step);
    let (left, top) = (cell % cells * step, cell / cells * step);
    let mut nearest = Vec::new();
    for (x, y) in (0..step).flat_map(|y| (0..step).map(move |x| (x, y))) {
        if let Some(facet) = layout.facet(left + x, top + y) {
            let off_centre = (2 * x + 1).abs_diff(step) + (2 * y + 1).abs_diff(step);
            let texel = (facet.chart, off_centre, facet, left + x, top + y);
            match nearest
                .iter_mut()
                .find(|(chart, ..): &&mut (u32, _, _, _, _)| *chart == texel.0)
            {
                None => nearest.push(texel),
                Some(best) if off_centre < best.1 => *best = texel,
                Some(_) => {}
            }
        }
    }
    let spots = nearest.into_iter().map(|(_, _, facet, x, y)| {
        let mesh = &model.parts[facet.part as usize].mesh;
        let weights = Spot::inset(clamped(facet.weights(x, y)));
        let [a, b, c] = facet.vertices.map(|at| mesh.positions[at as usize]);
        let face_normal = (b - a).cross(c - a).normalize_or_zero();
        let spot = Spot {
            position: facet.position(mesh, weights),
            face_normal,
            normal: match mesh.normals.is_empty() {
                true => face_normal.as_vec3(),
                false => normal_at(mesh, facet.vertices, weights.as_vec3()),
            },
        };
        (facet, spot)
    });
    spots.collect()
}

/// One of `count` directions spread over the upper half of a sphere, on a golden spiral. Each
/// serves as a ray one way or the other, whichever leaves the face.
fn spiral_axis(index: u32, count: u32) -> Vec3 {
    let z = (f64::from(index) + 0.5) / f64::from(count);
    let (sin, cos) = libm::sincos(f64::from(index) * PI * (3.0 - 5f64.sqrt()));
    let radius = (1.0 - z * z).sqrt();
    DVec3::new(cos * radius, sin * radius, z).as_vec3()
}

/// Adds to each probe's sums the light that arrives along `axis`, and the light that could.
fn add_light(sums: &mut [[u32; 2]], probes: &[Probe], faces: &[[Vec3; 3]], axis: Vec3, reach: f32) {
    let (across, up) = axis.any_orthonormal_pair();
    let seen = |p: Vec3| Vec3::new(p.dot(across), p.dot(up), p.dot(axis));
    let way = |probe: &Probe| probe.face_normal.dot(axis).signum();
    let ray = |probe: &Probe| seen(probe.position).extend(way(probe));
    let mut bundle = Bundle::new(&Vec::from_iter(probes.iter().map(ray)), reach);
    for &[a, b, c] in faces {
        bundle.draw([seen(a), seen(b), seen(c)]);
    }
    for (([lit, all], probe), clear) in sums.iter_mut().zip(probes).zip(bundle.clears()) {
        let cosine = probe.normal.dot(axis) * way(probe);
        let (weight, clear) = (cosine.max(0.0) * FULL_LIGHT, clear / reach);
        *lit += (weight * clear * clear) as u32;
        *all += weight as u32;
    }
}

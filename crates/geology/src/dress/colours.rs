//! The colour at each vertex: its bed, and what has stained it or grown on it.

use rayon::prelude::*;
use seastack_mesh::glam::{DVec3, Vec3, dvec3, vec3};
use seastack_mesh::{Mesh, Surface};
use seastack_procgen::{Seed, noise3_each, smoothstep};

use crate::beds::Bedding;
use crate::geology::Geology;
use crate::rock::Rock;

const MOSS: [Vec3; 2] = [vec3(0.045, 0.075, 0.015), vec3(0.13, 0.15, 0.03)];
const TURF: [Vec3; 2] = [vec3(0.07, 0.125, 0.025), vec3(0.2, 0.2, 0.06)];
/// Up from the sea: weed, barnacles, black lichen and orange lichen.
const WEED: Vec3 = vec3(0.06, 0.06, 0.018);
const BARNACLES: Vec3 = vec3(0.22, 0.17, 0.065);
const TAR_LICHEN: Vec3 = vec3(0.035, 0.033, 0.03);
const ORANGE_LICHEN: Vec3 = vec3(0.42, 0.25, 0.05);
/// Ways in which a vertex looks for rock round it, with z along its normal.
const FEELERS: [DVec3; 3] = [
    dvec3(0.8, 0.0, 0.6),
    dvec3(-0.4, 0.693, 0.6),
    dvec3(-0.4, -0.693, 0.6),
];

/// What covers the rock at one vertex. All but the colour go from 0 to 1.
#[derive(Clone, Copy)]
pub(super) struct Coat {
    pub colour: Vec3,
    hardness: f32,
    pub moss: f32,
    pub turf: f32,
    pub wet: f32,
}

impl Coat {
    /// The vertex colour that gives this coat over a map whose mean is `mean`.
    pub fn over(&self, mean: f32) -> [f32; 4] {
        let [red, green, blue] = (self.colour / mean).clamp(Vec3::ZERO, Vec3::ONE).to_array();
        [red, green, blue, self.hardness]
    }
}

/// A vertex, as the colours see it.
struct Spot {
    /// In the geology, a little way into its own faces, so that each side of a ledge has its bed.
    at: DVec3,
    level: f64,
    normal: Vec3,
    /// The metres across its faces, along the level and in all.
    level_span: f64,
    span: f64,
    /// How much rock stands round it, from 0 to 1.
    shelter: f32,
    sees_sky: bool,
}

/// The coat of each vertex of `mesh`, whose pivot is at `origin` in the geology.
pub(super) fn coats(geology: &Geology, bedding: &Bedding, origin: DVec3, mesh: &Mesh) -> Vec<Coat> {
    let mut sums = vec![(DVec3::ZERO, 0.0, 0.0, 0.0); mesh.positions.len()];
    for (face, corners) in mesh.triangles.iter().zip(mesh.faces()) {
        let centre = corners.iter().sum::<DVec3>() / 3.0;
        for (&vertex, corner) in face.iter().zip(corners) {
            let (way, sum) = (centre - corner, &mut sums[vertex as usize]);
            let climb = way.dot(bedding.axes.z_axis).abs();
            *sum = (
                sum.0 + way,
                sum.1 + climb,
                sum.2 + way.length(),
                sum.3 + 1.0,
            );
        }
    }
    let world = Vec::from_iter(mesh.positions.iter().map(|&at| at + origin));
    let inset = world
        .iter()
        .zip(&sums)
        .map(|(&at, sum)| at + 0.6 * sum.0 / sum.3);
    let inset = Vec::from_iter(inset);
    let (placed, inset_placed) = (bedding.place(&world), bedding.place(&inset));
    let surface = Surface::new(mesh.faces());
    let reach = (0.1 * surface.bounds().size().length()).min(1.5);

    let coat = |vertex: usize| {
        let (normal, sum) = (mesh.normals[vertex].as_dvec3(), sums[vertex]);
        let span = 2.0 * sum.2 / sum.3;
        let start = inset[vertex] - origin + normal * 0.08 * span;
        let (x, y) = normal.any_orthonormal_pair();
        let nearness = |way: DVec3| {
            let hit = surface.ray(start, x * way.x + y * way.y + normal * way.z, reach);
            hit.map_or(0.0, |hit| 1.0 - 0.7 * hit.distance / reach)
        };
        let is_open = || surface.ray(start, DVec3::Z, f64::INFINITY).is_none();
        let spot = Spot {
            at: inset[vertex],
            level: inset_placed[vertex].z,
            normal: normal.as_vec3(),
            level_span: 2.0 * sum.1 / sum.3,
            span,
            shelter: FEELERS.map(nearness).iter().sum::<f64>() as f32 / FEELERS.len() as f32,
            sees_sky: geology.turf > 0.0 && normal.z > 0.5 && is_open(),
        };
        let mut coat = grown(geology, &spot, stone(geology, bedding, &spot));
        coat.hardness = bedding.bed_at(placed[vertex].z).hardness as f32;
        coat
    };
    (0..mesh.positions.len())
        .into_par_iter()
        .map(coat)
        .collect()
}

/// Noise at `spot` for each of `widths`, in metres along each axis. What is too fine for the mesh
/// there fades out.
fn patterns<const N: usize>(seed: Seed, spot: &Spot, widths: [DVec3; N]) -> [f32; N] {
    let sample = |index: usize| {
        (
            seed.index(index as u64),
            (spot.at / widths[index]).to_array(),
        )
    };
    let values = noise3_each::<N>(std::array::from_fn(sample));
    let shows = |width: DVec3| smoothstep(0.4 * spot.span, 1.6 * spot.span, width.min_element());
    std::array::from_fn(|index| values[index] * shows(widths[index]) as f32)
}

fn stone(geology: &Geology, bedding: &Bedding, spot: &Spot) -> Vec3 {
    let widths = [0.45, 1.3, 4.0, 13.0].map(DVec3::splat);
    let [fine, small, middling, broad] = patterns(geology.seed.child("mottle"), spot, widths);
    let widths = [
        dvec3(0.5, 0.5, 7.0),
        dvec3(1.7, 1.7, 16.0),
        dvec3(6.0, 6.0, 9.0),
    ];
    let [threads, streaks, seep] = patterns(geology.seed.child("streaks"), spot, widths);
    // Faces that look different ways broke at different times.
    let facing =
        (spot.at / (2.5 * geology.joint_m.max(0.6)) + 1.1 * spot.normal.as_dvec3()).to_array();
    let [age] = noise3_each([(geology.seed.child("age"), facing)]);

    let beds = bedding.beds([
        spot.level - 0.3 * spot.level_span,
        spot.level + 0.3 * spot.level_span,
    ]);
    let mean = |of: fn(&crate::beds::Layer) -> f64| {
        (beds.iter().map(of).sum::<f64>() / beds.len().max(1) as f64) as f32
    };
    // How much the bed, the age of the face, and shelter from the rain each decide the tone.
    let (bedded, aged, sheltered) = match geology.rock {
        Rock::Sandstone => (1.25, 0.3, 0.0),
        Rock::Limestone => (0.55, 0.55, 0.4),
        Rock::Chalk => (0.3, 0.5, 0.25),
        Rock::Granite => (0.0, 0.4, 0.3),
        Rock::Basalt => (0.3, 0.6, -0.15),
        Rock::Slate => (0.9, 0.55, 0.0),
    };
    let tone = 0.55 + bedded * (mean(|bed| bed.tone) - 0.5) + aged * age
        - sheltered * spot.normal.z
        + 0.2 * fine
        + 0.25 * small
        + 0.3 * middling
        + 0.3 * broad;
    let [dark, usual, pale] = geology.palette.hard.map(Vec3::from);
    let colour = match tone.clamp(0.0, 1.0) * 2.0 {
        share if share < 1.0 => dark.lerp(usual, share),
        share => usual.lerp(pale, share - 1.0),
    };
    let softness = smoothstep(0.42, 0.15, mean(|bed| bed.hardness)) * bedded.min(0.8);
    let colour = colour.lerp(geology.palette.soft.into(), softness);

    let wear = 0.4 + geology.weathering as f32;
    let running = smoothstep(0.0, 0.55, 0.5 * threads + 0.7 * streaks + 0.6 * seep - 0.05);
    let steepness = smoothstep(0.75, 0.35, spot.normal.z.abs());
    let stained = colour.lerp(
        geology.palette.stain.into(),
        (0.7 * wear * running * steepness).min(0.85),
    );
    stained * (1.0 - 0.42 * spot.shelter)
}

/// `stone`, with the tidal bands, the moss and the turf.
fn grown(geology: &Geology, spot: &Spot, stone: Vec3) -> Coat {
    let widths = [0.3, 0.9, 3.0, 9.0].map(DVec3::splat);
    let [fine, small, middling, broad] = patterns(geology.seed.child("growth"), spot, widths);
    let patches = 0.4 * fine + 0.6 * small + 0.6 * middling + 0.4 * broad;
    let above = geology.sea_level.map_or(f32::MAX, |sea| {
        (spot.at.z - sea) as f32 + 0.25 * fine + 0.35 * small + 0.35 * middling
    });
    let dry = smoothstep(1.8, 3.5, above);
    let spray = smoothstep(1.6, 2.4, above) * smoothstep(5.5, 2.8, above);
    let colour = (stone.lerp(ORANGE_LICHEN, 0.4 * spray * smoothstep(0.05, 0.35, patches)))
        .lerp(TAR_LICHEN, 0.8 * smoothstep(1.9, 1.4, above))
        .lerp(BARNACLES, 0.85 * smoothstep(0.65, 0.4, above))
        .lerp(WEED, 0.9 * smoothstep(0.05, -0.6, above));

    // Each covers what suits it best, as far as its share goes.
    let cover = |share: f64, suits: f32, edge: f32| match share > 0.0 {
        true => smoothstep(-edge, edge, suits - 1.0 + 1.25 * share as f32),
        false => 0.0,
    };
    let damp = 0.38 + 0.26 * spot.normal.z + 0.2 * spot.shelter + 0.55 * patches;
    let moss = cover(geology.moss, damp, 0.07) * dry;
    let flat = smoothstep(0.62, 0.8, spot.normal.z) * f32::from(spot.sees_sky);
    let turf = cover(geology.turf, 0.42 + 0.55 * patches, 0.05) * flat * dry;
    let shade = |[dark, pale]: [Vec3; 2]| dark.lerp(pale, smoothstep(-0.5, 0.7, small + broad));
    Coat {
        colour: colour
            .lerp(shade(MOSS), 0.92 * moss)
            .lerp(shade(TURF), turf),
        hardness: 0.0,
        moss,
        turf,
        wet: smoothstep(1.3, 0.2, above),
    }
}

//! The sea, the foam where it meets the shore, and the stream.

use std::sync::{Arc, LazyLock};

use seastack_mesh::glam::{DVec2, DVec3, FloatExt, Vec3, Vec3Swizzles, Vec4, dvec2};
use seastack_mesh::{Alpha, Image, Material, Mesh, Model, Part, Slot, Texture, UvSet, cut_face};
use seastack_procgen::{CellValue, Noise, Seed, smoothstep};

use super::canvas::{self, Canvas, Row};
use super::palette::Palette;
use crate::land::off_the_sea;
use crate::line::beside;
use crate::map::{Map, corners};
use crate::plan::{Plan, WETTED};

/// Metres by which foam floats over the sea, so that an engine draws it in front.
const FOAM_LIFT: f64 = 1.0 / 32.0;
/// The most metres from the shore at which there is any, and the side of a quad that carries it.
const FOAM_REACH: f64 = 13.0;
const FOAM_QUADS: u32 = 16;
/// The alpha of the open sea.
const OPEN_ALPHA: f32 = 0.93;
/// Metres over which its ripples repeat, and a stream's.
const RIPPLES_M: [f64; 2] = [37.0, 2.5];
/// The name of its material.
pub(crate) const SEA: &str = "sea";
const ROUGHNESS: f32 = 0.08;

fn blended(name: String, colour: Vec4, roughness: f32) -> Material {
    let mut material = Material::new(name, colour.truncate().into(), roughness);
    (material.base_color, material.alpha) = (colour.into(), Alpha::Blend);
    material
}

fn model(name: &str, mesh: Mesh, material: &Material) -> Model {
    let mut model = Model::new();
    model.add(Part::new(name, mesh), material);
    model
}

/// Level quads at `height`, each between two corners.
fn sheet(canvas: &Canvas, height: f64, quads: impl Iterator<Item = [DVec2; 2]>) -> Mesh {
    let mut mesh = Mesh::default();
    for [low, high] in quads {
        let corners = [low, dvec2(high.x, low.y), high, dvec2(low.x, high.y)];
        let corners = corners.map(|at| at.extend(height));
        mesh.append(&Mesh::new(corners.into(), vec![[0, 1, 2], [0, 2, 3]]));
    }
    let mut mesh = mesh.welded();
    mesh.uvs = mesh.positions.iter().map(|at| canvas.uv(at.xy())).collect();
    mesh.normals = vec![Vec3::Z; mesh.positions.len()];
    mesh
}

/// One level sheet over the whole square, which is clear where it is shallow.
pub(crate) fn sea(plan: &Plan, palette: &Palette) -> Model {
    let square = plan.square;
    let canvas = Canvas {
        seed: plan.seed,
        corners: [[0; 2], [square.side; 2]].map(|node| square.place(node)),
        side: square.side.next_power_of_two(),
    };
    let bed = plan.ground.edited(|_, height| height.min(0.0)).blurred(1.5);
    let alpha = |at: DVec2| {
        let depth = -bed.at(at) as f32 / (0.65 * palette.clearness);
        Vec3::ONE.extend(0.22.lerp(1.0, 1.0 - 1.0 / (1.0 + depth + depth * depth * depth)))
    };
    let mut material = blended(SEA.into(), palette.sea.extend(OPEN_ALPHA), ROUGHNESS);
    canvas::colour(
        &mut material,
        canvas.painted(|row| row.places().map(alpha).collect()),
        None,
    );
    let mesh = sheet(&canvas, 0.0, std::iter::once(canvas.corners));
    rippled(SEA, mesh, material, RIPPLES_M[0])
}

/// Water whose ripples repeat after so many `metres`, on the second set of UVs.
fn rippled(name: &str, mut mesh: Mesh, mut material: Material, metres: f64) -> Model {
    static RIPPLES: LazyLock<Arc<Texture>> = LazyLock::new(|| Arc::new(ripples()));
    material.normal_texture = Some(RIPPLES.clone());
    material.sampling_mut(Slot::Normal).uv_set = UvSet::Second;
    let repeated = |at: &DVec3| (at.xy() / metres * dvec2(1.0, -1.0)).as_vec2();
    mesh.second_uvs = mesh.positions.iter().map(repeated).collect();
    if mesh.uvs.is_empty() {
        mesh.uvs.clone_from(&mesh.second_uvs);
    }
    let east = |normal: &Vec3| Vec3::X.reject_from(*normal).normalize().extend(1.0).into();
    mesh.tangents = mesh.normals.iter().map(east).collect();
    model(name, mesh, &material)
}

/// A normal map that repeats, and that an engine can scroll.
fn ripples() -> Texture {
    const SIDE: u32 = 512;
    /// The waves across it, along their crests and the way that they run, and their steepness.
    const WAVES: [u32; 2] = [7, 13];
    const SLOPE: f32 = 0.085;
    let noise = Noise::tileable(Seed::new(0).child("ripples"), WAVES).octaves(4);
    let pixels = Image::from_fn([SIDE; 2], |texel| {
        let place = [0, 1].map(|axis| f64::from(texel[axis] * WAVES[axis]) / f64::from(SIDE));
        let [right, down] = noise.at_with_slope(place).1;
        let normal = Vec3::new(-0.55 * SLOPE * right, SLOPE * down, 1.0).normalize();
        let [red, green, blue] = (127.5 * normal + 128.0).to_array().map(|it| it as u8);
        [red, green, blue, u8::MAX]
    });
    let mut texture = Texture::new("ripples", pixels);
    texture.jpeg_quality = Some(92);
    texture
}

/// The cells of the grid that the stream wets. Their outer corners lie under its banks.
pub(crate) fn stream(plan: &Plan, palette: &Palette) -> Model {
    let (square, mut mesh) = (plan.square, Mesh::default());
    for (cell, _) in plan.from_stream.grid.iter().filter(|it| *it.1 < 4.0) {
        let corners = corners(cell).map(|node| square.place(node));
        let near = corners.map(|at| plan.stream.nearest(at));
        if near.iter().any(|it| it.0 < WETTED) && near.iter().any(|it| it.1 > 0.0) {
            let corners =
                (corners.iter().zip(near)).map(|(at, (_, level))| at.extend(off_the_sea(level)));
            mesh.append(&Mesh::new(corners.collect(), vec![[0, 1, 2], [0, 2, 3]]));
        }
    }
    let colour = palette.sea.lerp(palette.weed, 0.55).extend(0.3);
    let mut material = blended("stream".into(), colour, ROUGHNESS);
    material.normal_scale = 1.5;
    let mesh = mesh.welded().with_normals(80.0);
    rippled("stream", mesh, material, RIPPLES_M[1])
}

/// Where the sea meets rock and sand.
pub(crate) struct Surf<'a> {
    plan: &'a Plan,
    /// Metres to the waterline.
    from_shore: Map,
}

impl<'a> Surf<'a> {
    pub fn new(plan: &'a Plan, faces: impl Iterator<Item = [DVec3; 3]>) -> Self {
        /// The distance is exact within this many nodes of the waterline.
        const EXACT: u32 = 2;
        let (square, mut exact) = (plan.square, plan.square.map(|_| f64::from(f32::MAX)));
        for [from, to] in faces.filter_map(|face| cut_face(face, |at| at.z)) {
            let [low, high] = [from.min(to), from.max(to)].map(|at| square.node(at.xy()));
            let span =
                |axis: usize| low[axis].saturating_sub(EXACT)..=square.side.min(high[axis] + EXACT);
            for node in span(1).flat_map(|y| span(0).map(move |x| [x, y])) {
                let metres = beside(from, to, square.place(node)).0;
                exact[node] = exact[node].min(metres as f32);
            }
        }
        let rough = Map::from(exact.grid.distances(|&metres| metres < 0.6));
        let from_shore = exact.edited(|at, metres| metres.min(rough.at(at) + 0.5));
        Self { plan, from_shore }
    }

    /// The foam on `canvas`, if there is any.
    pub fn foam(&self, name: &str, canvas: &Canvas) -> Option<Model> {
        let [low, high] = canvas.corners;
        let corner =
            |x: u32, y: u32| low + (high - low) * dvec2(x.into(), y.into()) / f64::from(FOAM_QUADS);
        let cells = (0..FOAM_QUADS).flat_map(|y| (0..FOAM_QUADS).map(move |x| (x, y)));
        let quads = cells.map(|(x, y)| [corner(x, y), corner(x + 1, y + 1)]);
        let has_foam = |[low, high]: &[DVec2; 2]| {
            let (middle, radius) = (low.midpoint(*high), low.distance(*high) / 2.0);
            let metres = self.from_shore.at(middle);
            metres < radius + 0.5
                || (metres < FOAM_REACH + radius && self.plan.solid.floor.at(middle) < 0.0)
        };
        let mesh = sheet(canvas, FOAM_LIFT, quads.filter(has_foam));
        if mesh.triangles.is_empty() {
            return None;
        }
        let mut material = blended(name.into(), Vec4::new(0.82, 0.86, 0.86, 1.0), 0.9);
        canvas::colour(&mut material, canvas.painted(|row| self.paint(row)), None);
        Some(model(name, mesh, &material))
    }

    fn paint(&self, row: &Row) -> Vec<Vec4> {
        /// Alpha is stored in this many steps, which shrinks the file.
        const STEPS: f32 = 31.0;
        let [sets, swirls, froth] = [("sets", 21.0, 2), ("swirls", 3.4, 3), ("froth", 0.4, 2)]
            .map(|(name, metres, octaves)| row.patches(name, metres, octaves));
        let [lace, bubbles] = [("lace", 1.9), ("bubbles", 0.62)]
            .map(|(name, metres)| row.cells(name, metres, 0.4, CellValue::Border));
        let sharp = row.shows(0.25);
        let texel = |(x, at): (usize, DVec2)| {
            let metres = self.from_shore.at(at) as f32;
            if metres > FOAM_REACH as f32 {
                return Vec3::ONE.extend(0.0);
            }
            let [depth, shelter, from_rock] = [
                &self.plan.solid.floor,
                &self.plan.shelter,
                &self.plan.from_rock,
            ]
            .map(|map| map.at(at) as f32);
            let exposure = smoothstep(0.75, 0.1, shelter);
            let width =
                (0.6 + 2.2 * exposure) * (0.75 + 3.2 * sets[x] + 1.4 * swirls[x]).clamp(0.12, 2.4);
            let hugging = 0.75 * smoothstep(0.55 * width, 0.0, metres);
            let mut thickness =
                hugging.max((0.42 + 0.5 * swirls[x]) * smoothstep(2.0 * width, 0.0, metres));

            // On a beach a wave has broken, and another is about to. Each trails foam behind it.
            let beach = smoothstep(-1.9, -0.9, depth) * smoothstep(1.0, 7.0, from_rock);
            for (front, strength) in [(0.0, 0.8), (3.4, 0.85), (7.6, 0.6)] {
                let behind =
                    metres - front * (1.0 + 0.9 * sets[x]) + 0.9 * swirls[x] * front.min(1.0);
                let wave = smoothstep(-0.2, 0.1, behind)
                    * (0.55 * smoothstep(0.9, 0.1, behind) + 0.5 * smoothstep(3.6, 0.0, behind));
                thickness = thickness.max(
                    beach * wave * (strength + 0.5 * swirls[x] + 0.25 * sets[x] * front.min(4.0)),
                );
            }
            let gaps =
                (1.25 * lace[x]).min(0.3 + 0.9 * bubbles[x]) + 0.3 * bubbles[x] - 0.3 * froth[x];
            let gaps = 0.45.lerp(gaps, 0.4 + 0.6 * sharp);
            let cover =
                smoothstep(0.1, 0.55, 1.35 * thickness - gaps) * smoothstep(0.02, 0.25, thickness);
            // It is thick in its veins, and thin between them.
            let body = smoothstep(0.2, 1.1, 1.2 * thickness - gaps + 0.9 * froth[x]);
            let alpha = (cover * (0.5 + 0.5 * body) + 0.1 * thickness).min(1.0)
                * smoothstep(1.0, 0.7, metres / FOAM_REACH as f32);
            Vec3::ONE.extend((alpha * STEPS).round() / STEPS)
        };
        row.places().enumerate().map(texel).collect()
    }
}

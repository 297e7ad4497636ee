//! The join of rock with turf and sand.
//!
//! It follows the edges of triangles, and would show as teeth. So the rock's colour runs on over
//! the cover's map, and ends there in a ragged line.

use std::collections::BTreeMap;

use seastack_mesh::Mesh;
use seastack_mesh::glam::{DVec3, Vec3, Vec4};
use seastack_procgen::smoothstep;

use super::canvas::Row;
use crate::land::border;
use crate::map::Map;

/// The most metres that the colour runs on.
const REACH: f64 = 1.1;

/// The edges at which a chunk's rock ends, with the linear colour of each end.
#[derive(Default)]
pub(super) struct Fringe(Vec<([DVec3; 2], [Vec3; 2])>);

impl Fringe {
    /// `colours` has one or more for each position of `rock`.
    pub fn of(rock: &Mesh, colours: Vec<(DVec3, Vec3)>) -> Self {
        let key = |at: DVec3| at.to_array().map(f64::to_bits);
        let colours = BTreeMap::from_iter(colours.into_iter().map(|it| (key(it.0), it.1)));
        let edges = border(rock).into_iter().map(|edge| {
            let ends = edge.map(|at| rock.positions[at as usize]);
            (ends, ends.map(|at| colours[&key(at)]))
        });
        Self(edges.collect())
    }

    /// `texels` of a cover that lies on `heights`, with the fringe over them.
    pub fn over(&self, row: &Row, heights: &Map, mut texels: Vec<Vec4>) -> Vec<Vec4> {
        let places = Vec::from_iter(row.places());
        let (y, mut nearest) = (places[0].y, Vec::new());
        for &([from, to], colours) in &self.0 {
            let (low, high) = (from.min(to) - REACH, from.max(to) + REACH);
            if y < low.y || y > high.y {
                continue;
            }
            nearest.resize(places.len(), (REACH, Vec3::ZERO));
            let [first, end] = [low.x, high.x].map(|x| places.partition_point(|at| at.x < x));
            for (at, best) in places[first..end].iter().zip(&mut nearest[first..end]) {
                let (offset, edge) = (at.extend(heights.at(*at)) - from, to - from);
                let share = (offset.dot(edge) / edge.length_squared().max(1e-9)).clamp(0.0, 1.0);
                let metres = offset.distance(edge * share);
                if metres < best.0 {
                    *best = (metres, colours[0].lerp(colours[1], share as f32));
                }
            }
        }
        if nearest.is_empty() {
            return texels;
        }
        let (bays, grit) = (row.patches("bays", 0.9, 3), row.patches("grit", 0.17, 2));
        for (x, (metres, colour)) in nearest.into_iter().enumerate() {
            let grit = grit[x] * row.shows(0.16);
            let width = (0.55 + 0.9 * bays[x] + 0.25 * grit).clamp(0.15, 1.0);
            let cover = smoothstep(width, 0.55 * width, (metres / REACH) as f32);
            texels[x] = texels[x].lerp((colour * (1.0 + 0.4 * grit)).extend(1.0), cover);
        }
        texels
    }
}

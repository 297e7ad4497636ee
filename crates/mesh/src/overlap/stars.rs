//! What the faces round each vertex show without being compared in pairs.

use glam::DVec3;

use crate::Mesh;

/// A vertex with more faces than this is a hub.
const HUB_VALENCE: u32 = 48;

/// A face that is this many times as long as it is wide fills little of its box.
const SLIVER_ASPECT: f64 = 16.0;

/// The least cosine between a face of a disc and the disc's normal. It is far enough from 0 that
/// rounding cannot decide which way a face turns.
const MIN_COSINE: f64 = 0.1;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Broad,
    Sliver,
    /// Narrower than the tolerance.
    Hair,
    /// Shorter than the tolerance, or with no area at all: it can meet nothing by that much.
    Speck,
}

pub(super) struct Stars {
    /// For each face.
    pub shapes: Vec<Shape>,
    /// For each vertex, whether its faces go round it exactly once, seen along their mean normal,
    /// and all face that way. No two of them can then overlap.
    discs: Vec<bool>,
    /// For each vertex; empty if none is a hub.
    valences: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Star {
    normal: DVec3,
    /// The spokes at which faces start, less those at which they end, as a sum of hashes. It is 0
    /// when the faces close up.
    balance: u64,
    valence: u32,
    /// How often the faces pass one direction; far more than 1 if one of them turns back.
    laps: u32,
}

impl Stars {
    pub fn of(mesh: &Mesh, tolerance: f64) -> Self {
        let mut stars = vec![Star::default(); mesh.positions.len()];
        let mut shapes = Vec::with_capacity(mesh.triangles.len());
        for (&[i, j, k], [a, b, c]) in mesh.triangles.iter().zip(mesh.faces()) {
            let normal = (b - a).cross(c - a);
            shapes.push(shape([a, b, c], normal, tolerance));
            let (first, second, third) = (hash(i), hash(j), hash(k));
            for (vertex, starts, ends) in
                [(i, second, third), (j, third, first), (k, first, second)]
            {
                let star = &mut stars[vertex as usize];
                star.normal += normal;
                star.balance = star.balance.wrapping_add(starts).wrapping_sub(ends);
                star.valence += 1;
            }
        }
        for (&[i, j, k], [a, b, c]) in mesh.triangles.iter().zip(mesh.faces()) {
            let normal = (b - a).cross(c - a);
            stars[i as usize].turn(normal, b - a, c - a);
            stars[j as usize].turn(normal, c - b, a - b);
            stars[k as usize].turn(normal, a - c, b - c);
        }
        let has_hubs = stars.iter().any(|star| star.valence > HUB_VALENCE);
        let valences = stars.iter().filter(|_| has_hubs).map(|star| star.valence);
        let is_disc = |star: &Star| star.balance == 0 && star.laps == 1;
        Self {
            discs: stars.iter().map(is_disc).collect(),
            valences: valences.collect(),
            shapes,
        }
    }

    #[inline]
    pub fn is_disc(&self, vertex: u32) -> bool {
        self.discs[vertex as usize]
    }

    /// The corner of `triangle` with the most faces, if it is a hub.
    #[inline]
    pub fn hub(&self, triangle: &[u32; 3]) -> Option<u32> {
        if self.valences.is_empty() {
            return None;
        }
        let ranked = triangle.map(|vertex| (self.valences[vertex as usize], vertex));
        let (valence, vertex) = ranked.into_iter().max()?;
        (valence > HUB_VALENCE).then_some(vertex)
    }
}

impl Star {
    /// Adds the face that sweeps from the spoke `from` to the spoke `to`.
    #[inline]
    fn turn(&mut self, normal: DVec3, from: DVec3, to: DVec3) {
        let along = self.normal.dot(normal);
        let lengths = self.normal.length_squared() * normal.length_squared();
        let turns_back = along * along.abs() <= MIN_COSINE * MIN_COSINE * lengths;
        let across = self.normal.any_orthogonal_vector();
        let passes = (across.dot(from) < 0.0) & (across.dot(to) >= 0.0);
        let laps = u32::from(passes) + 2 * u32::from(turns_back);
        self.laps = self.laps.saturating_add(laps);
    }
}

#[inline]
fn shape([a, b, c]: [DVec3; 3], normal: DVec3, tolerance: f64) -> Shape {
    let sides = DVec3::new(
        a.distance_squared(b),
        b.distance_squared(c),
        c.distance_squared(a),
    );
    // All squared: the normal's length is the longest side times the width.
    let (length, least) = (sides.max_element(), tolerance * tolerance);
    let length_by_width = normal.length_squared();
    if length <= least || length_by_width == 0.0 {
        Shape::Speck
    } else if length_by_width <= least * length {
        Shape::Hair
    } else if length_by_width * SLIVER_ASPECT * SLIVER_ASPECT < length * length {
        Shape::Sliver
    } else {
        Shape::Broad
    }
}

#[inline]
fn hash(vertex: u32) -> u64 {
    let mixed = (u64::from(vertex) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ (mixed >> 32)
}

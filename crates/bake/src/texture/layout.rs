//! Which face each texel belongs to, and where on that face it lies.

use glam::{DMat2, DVec2, DVec3, Vec3, Vec4};
use rayon::prelude::*;
use seastack_mesh::{Groups, Mesh, Model, Part, UnionFind, position_key};

use crate::weld::{NONE, number_keys, pair_key, picked};

/// Rows that one task works on.
pub(super) const BAND: usize = 16;
/// Columns of a band that are visited together, so that their faces stay in the cache.
const TILE: usize = 32;
/// Texels. Bilinear filtering reads every texel whose centre is within this of a face.
const REACH: f64 = 1.0;

/// A face as it lies in the texture.
pub(super) struct Facet {
    pub part: u32,
    /// The same for faces that are joined both in space and in the texture.
    pub chart: u32,
    pub vertices: [u32; 3],
    /// The side of a texel, in metres.
    pub texel: f32,
    /// The rise in x and in y, in texels, for each metre along a direction.
    pub gradients: [Vec3; 2],
    /// In texels, with the centre of the first texel at (0, 0).
    corners: [DVec2; 3],
    /// From an offset from the first corner to the weights of the other two.
    inverse: DMat2,
}

impl Facet {
    /// `None` if the face has no area, in space or in the texture.
    fn new(mesh: &Mesh, face: usize, size: usize) -> Option<Self> {
        let vertices = mesh.triangles[face];
        let uvs = vertices.map(|at| mesh.uvs[at as usize].as_dvec2());
        // The texture repeats, so a face is drawn in the copy that holds its centre.
        let copy = (uvs.iter().sum::<DVec2>() / 3.0).floor();
        let corners = uvs.map(|uv| (uv - copy) * size as f64 - 0.5);
        let edges = DMat2::from_cols(corners[1] - corners[0], corners[2] - corners[0]);
        let [a, b, c] = mesh.corners(face);
        let (normal, doubled_area) = (b - a).cross(c - a).normalize_and_length();
        if edges.determinant() == 0.0 || doubled_area == 0.0 {
            return None;
        }
        let (second, third) = ((c - a).cross(normal), normal.cross(b - a));
        let gradient = |row: DVec2| ((second * row.x + third * row.y) / doubled_area).as_vec3();
        Some(Self {
            part: 0,
            chart: 0,
            vertices,
            texel: (doubled_area / edges.determinant().abs()).sqrt() as f32,
            gradients: [gradient(edges.row(0)), gradient(edges.row(1))],
            corners,
            inverse: edges.inverse(),
        })
    }

    /// The barycentric weights of a texel's centre; some are negative if it is outside.
    #[inline]
    pub fn weights(&self, x: usize, y: usize) -> DVec3 {
        let rest = self.inverse * (DVec2::new(x as f64, y as f64) - self.corners[0]);
        DVec3::new(1.0 - rest.x - rest.y, rest.x, rest.y)
    }

    #[inline]
    pub fn position(&self, mesh: &Mesh, weights: DVec3) -> DVec3 {
        let [a, b, c] = picked(&mesh.positions, self.vertices);
        a + (b - a) * weights.y + (c - a) * weights.z
    }

    /// The rows that the face reaches.
    fn rows(&self, size: usize) -> std::ops::Range<usize> {
        let [a, b, c] = self.corners.map(|corner| corner.y);
        reached(a.min(b).min(c), a.max(b).max(c), size)
    }

    /// Calls `visit` with each texel of `rows` within [`REACH`], and its distance: the larger of
    /// x and y, and 0 inside.
    fn cover(
        &self,
        rows: impl Iterator<Item = usize>,
        size: usize,
        mut visit: impl FnMut(usize, usize, f64),
    ) {
        let [a, b, c] = self.corners;
        let (low, high) = (a.min(b).min(c), a.max(b).max(c));
        let winding = self.inverse.determinant().signum();
        let lines = [(a, b), (b, c), (c, a)].map(|(from, to)| {
            let outward = (from - to).perp() * (winding / (from - to).abs().element_sum());
            outward.extend(-outward.dot(from))
        });
        for y in rows {
            let row = y as f64;
            let lines = lines.map(|line| (line.x, line.y * row + line.z));
            let (mut left, mut right) = (low.x, high.x);
            for (slope, offset) in lines {
                if slope < 0.0 {
                    left = left.max((REACH - offset) / slope + REACH);
                } else if slope > 0.0 {
                    right = right.min((REACH - offset) / slope - REACH);
                }
            }
            let beyond_rows = (low.y - row).max(row - high.y).max(0.0);
            for x in reached(left, right, size) {
                let column = x as f64;
                let [first, second, third] = lines.map(|(slope, offset)| slope * column + offset);
                let distances = [first, second, third, low.x - column, column - high.x];
                let larger = |most: f64, next: f64| if next > most { next } else { most };
                visit(x, y, distances.into_iter().fold(beyond_rows, larger));
            }
        }
    }
}

/// The whole numbers under `size` that are within [`REACH`] of the stretch from `low` to `high`.
#[inline]
fn reached(low: f64, high: f64, size: usize) -> std::ops::Range<usize> {
    (low - REACH + 1.0) as usize..((high + REACH + 1.0) as usize).min(size)
}

/// `weights` moved on to the face.
#[inline]
pub(super) fn clamped(weights: DVec3) -> DVec3 {
    if weights.cmpge(DVec3::ZERO).all() {
        return weights;
    }
    let positive = weights.max(DVec3::ZERO);
    positive / positive.element_sum()
}

/// The unit shading normal at barycentric `weights` between `vertices`.
#[inline(always)]
pub(super) fn normal_at(mesh: &Mesh, vertices: [u32; 3], weights: Vec3) -> Vec3 {
    let [a, b, c] = picked(&mesh.normals, vertices);
    (a * weights.x + b * weights.y + c * weights.z).normalize_or(Vec3::Z)
}

/// The directions that a normal map's red, green and blue stand for there.
#[inline(always)]
pub(super) fn frame_at(mesh: &Mesh, vertices: [u32; 3], weights: Vec3) -> [Vec3; 3] {
    let normal = normal_at(mesh, vertices, weights);
    let [a, b, c] = picked(&mesh.tangents, vertices);
    let tangent = Vec4::from(a) * weights.x + Vec4::from(b) * weights.y + Vec4::from(c) * weights.z;
    let tangent = tangent.truncate();
    let tangent = (tangent - normal * tangent.dot(normal)).normalize_or_zero();
    [tangent, normal.cross(tangent) * a[3], normal]
}

pub(super) struct Layout {
    pub size: usize,
    pub facets: Vec<Facet>,
    /// For each texel, the facet that it is in or nearest to; [`NONE`] out of reach of all.
    pub owners: Vec<u32>,
}

impl Layout {
    pub fn of_parts(model: &Model, size: u32, is_drawn: impl Fn(&Part) -> bool) -> Self {
        let size = size as usize;
        let facets = facets(model, size, is_drawn);
        let bands = facets.iter().zip(0..).flat_map(|(facet, index)| {
            let rows = facet.rows(size);
            (rows.start / BAND..rows.end.div_ceil(BAND)).map(move |band| (band as u32, index))
        });
        let bands = Groups::new(size.div_ceil(BAND), bands);

        let mut owners = vec![NONE; size * size];
        let tasks = owners.par_chunks_mut(BAND * size).enumerate();
        tasks.for_each(|(band, owners)| {
            let mut distances = vec![REACH; owners.len()];
            let top = band * BAND;
            for &index in bands.get(band as u32) {
                let facet = &facets[index as usize];
                let rows = facet.rows(size);
                let rows = rows.start.max(top)..rows.end.min(top + BAND);
                facet.cover(rows, size, |x, y, distance| {
                    let texel = (y - top) * size + x;
                    if distance < distances[texel] {
                        (distances[texel], owners[texel]) = (distance, index);
                    }
                });
            }
        });
        Self {
            size,
            facets,
            owners,
        }
    }

    /// The facet of a texel, if it has one and is in the texture.
    #[inline]
    pub fn facet(&self, x: usize, y: usize) -> Option<&Facet> {
        let in_texture = x < self.size && y < self.size;
        in_texture.then(|| self.facets.get(self.owners[y * self.size + x] as usize))?
    }

    /// Calls `visit` with each texel of a band that has a facet: its index in the band, x, y and
    /// the facet.
    #[inline]
    pub fn for_texels(&self, band: usize, mut visit: impl FnMut(usize, usize, usize, &Facet)) {
        for left in (0..self.size).step_by(TILE) {
            for y in band * BAND..self.size.min((band + 1) * BAND) {
                let owners = &self.owners[y * self.size..][left..self.size.min(left + TILE)];
                for (x, &owner) in (left..).zip(owners) {
                    if let Some(facet) = self.facets.get(owner as usize) {
                        visit(y % BAND * self.size + x, x, y, facet);
                    }
                }
            }
        }
    }
}

fn facets(model: &Model, size: usize, is_drawn: impl Fn(&Part) -> bool) -> Vec<Facet> {
    let mut facets = Vec::with_capacity(model.triangle_count());
    let mut first_chart = 0;
    for (part, index) in model
        .parts
        .iter()
        .zip(0..)
        .filter(|(part, _)| is_drawn(part))
    {
        let mesh = &part.mesh;
        let key = |(&position, uv): (&DVec3, &glam::Vec2)| {
            let [x, y, z] = position_key(position);
            [x, y, z, pair_key(uv.x, uv.y)]
        };
        let keys: Vec<_> = mesh.positions.iter().zip(&mesh.uvs).map(key).collect();
        let (joined, firsts) = number_keys(&keys);
        let mut charts = UnionFind::new(firsts.len());
        for face in &mesh.triangles {
            let [a, b, c] = face.map(|at| joined[at as usize]);
            charts.union(a, b);
            charts.union(a, c);
        }
        let own = (0..mesh.triangles.len()).filter_map(|face| Facet::new(mesh, face, size));
        facets.extend(own.map(|facet| Facet {
            part: index,
            chart: first_chart + charts.find(joined[facet.vertices[0] as usize]),
            ..facet
        }));
        first_chart += firsts.len() as u32;
    }
    facets
}

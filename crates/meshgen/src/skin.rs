//! A surface under construction, and the checks that it passes before it becomes a mesh.

use seastack_mesh::Mesh;
use seastack_mesh::glam::{DVec2, DVec3, Vec2, dvec2};

use crate::ShapeError;
use crate::sound::{FacePairs, MIN_AREA, MIN_SPACING, NOISE, area_vector, stitch};

/// Faces that meet at more than this many degrees get a hard edge: a tube of 10 sides or more
/// is shaded round.
pub(crate) const CREASE_DEGREES: f64 = 40.0;

/// A vertex, and its texture coordinates in one face.
pub(crate) type Corner = (u32, DVec2);

/// Faces on shared vertices. UVs belong to corners, so that a seam in them is none in shading.
#[derive(Default)]
pub(crate) struct Skin {
    mesh: Mesh,
    uvs: Vec<[Vec2; 3]>,
}

impl Skin {
    pub fn vertex(&mut self, position: DVec3) -> u32 {
        self.mesh.positions.push(position);
        self.mesh.positions.len() as u32 - 1
    }

    pub fn position(&self, vertex: u32) -> DVec3 {
        self.mesh.positions[vertex as usize]
    }

    /// Adds a face, unless it repeats a vertex.
    pub fn triangle(&mut self, corners: [Corner; 3]) {
        let [a, b, c] = corners.map(|corner| corner.0);
        if a != b && b != c && c != a {
            self.mesh.triangles.push([a, b, c]);
            self.uvs.push(corners.map(|corner| corner.1.as_vec2()));
        }
    }

    pub fn quad(&mut self, [a, b, c, d]: [Corner; 4]) {
        self.triangle([a, b, c]);
        self.triangle([a, c, d]);
    }

    /// Adds a face whose UVs are metres on the side of a box that it looks towards.
    pub fn boxed_triangle(&mut self, vertices: [u32; 3]) {
        let normal = area_vector(vertices.map(|vertex| self.position(vertex)));
        let axis = normal.abs().max_position();
        let sign = normal[axis].signum();
        self.triangle(vertices.map(|vertex| {
            let DVec3 { x, y, z } = self.position(vertex);
            let uv = [
                dvec2(y * sign, -z),
                dvec2(-x * sign, -z),
                dvec2(x * sign, -y),
            ][axis];
            (vertex, uv)
        }));
    }

    /// Adds a fan from the first of `vertices`, with the UVs of [`Self::boxed_triangle`].
    pub fn boxed_polygon(&mut self, vertices: &[u32]) {
        for pair in vertices[1..].windows(2) {
            self.boxed_triangle([vertices[0], pair[0], pair[1]]);
        }
    }

    /// Refuses a surface that is not closed, is inside out or crosses itself.
    pub fn uncrossed(self) -> Result<Self, ShapeError> {
        self.check_detail()?;
        let crosses = |at| ShapeError::SurfaceCrosses { at };
        let surface = stitch(&self.mesh).map_err(|flaw| crosses(flaw.place()))?;
        let bounds = self.mesh.bounds();
        let slack = NOISE * bounds.min.abs().max(bounds.max.abs()).max_element();
        match FacePairs::new(&surface.mesh)
            .first_intersection(Some(&surface.twins), slack, |_| true)
        {
            Some(at) => Err(crosses(at)),
            None if self.mesh.volume() <= 0.0 => Err(crosses(bounds.centre())),
            None => Ok(self),
        }
    }

    fn check_detail(&self) -> Result<(), ShapeError> {
        let is_speck = |&[a, b, c]: &[DVec3; 3]| {
            let shortest = a.distance(b).min(b.distance(c)).min(c.distance(a));
            shortest < MIN_SPACING || area_vector([a, b, c]).length() < 2.0 * MIN_AREA
        };
        match self.mesh.faces().find(is_speck) {
            Some([at, ..]) => Err(ShapeError::TooFine { at }),
            None => Ok(()),
        }
    }

    /// The mesh, with hard edges where faces meet at more than `crease_degrees`.
    pub fn finish(self, crease_degrees: f64) -> Result<Mesh, ShapeError> {
        self.check_detail()?;
        let shaded = self.mesh.with_normals(crease_degrees);

        // The copies of each shaded vertex form a list, from its latest copy back.
        let mut latest: Vec<Option<u32>> = vec![None; shaded.positions.len()];
        let (mut sources, mut uvs, mut earlier) = (Vec::new(), Vec::new(), Vec::new());
        let mut copy_for = |vertex: u32, uv: Vec2| {
            let latest = &mut latest[vertex as usize];
            let known = std::iter::successors(*latest, |&copy| earlier[copy as usize])
                .find(|&copy| uvs[copy as usize] == uv);
            known.unwrap_or_else(|| {
                let copy = sources.len() as u32;
                earlier.push(latest.replace(copy));
                sources.push(vertex);
                uvs.push(uv);
                copy
            })
        };
        let triangles = (shaded.triangles.iter().zip(&self.uvs))
            .map(|(vertices, uvs)| [0, 1, 2].map(|k| copy_for(vertices[k], uvs[k])))
            .collect();
        let mut mesh = shaded.reindexed(&sources, triangles);
        mesh.uvs = uvs;
        Ok(mesh)
    }
}

/// The unit vector `step` parts in `steps` round the circle from +X; exact at the quarters.
pub(crate) fn on_circle(step: u32, steps: u32) -> DVec2 {
    let quarters = u64::from(step) * 4;
    let within = (quarters % u64::from(steps)) as f64 / f64::from(steps);
    let (sine, cosine) = libm::sincos(within * std::f64::consts::FRAC_PI_2);
    let turns = quarters / u64::from(steps) % 4;
    (0..turns).fold(dvec2(cosine, sine), |point, _| point.perp()) + 0.0
}

/// Metres along `points` to each of them, and then on round to the first again.
pub(crate) fn distances_round(points: &[DVec3]) -> Vec<f64> {
    let mut distances = vec![0.0];
    for (index, point) in points.iter().enumerate() {
        distances.push(distances[index] + point.distance(points[(index + 1) % points.len()]));
    }
    distances
}

//! Shading normals with creases.

use glam::{DVec3, Vec3};

use crate::{Groups, Mesh};

impl Mesh {
    /// The mesh with smooth normals, and hard edges where faces meet at more than
    /// `crease_degrees`. Vertices are split along those edges, and unused ones are dropped.
    ///
    /// Faces are smoothed together only where they share a vertex index.
    #[must_use]
    pub fn with_normals(&self, crease_degrees: f64) -> Self {
        let smooth_above = libm::cos(crease_degrees.to_radians());
        let weighted: Vec<DVec3> = self.faces().map(|[a, b, c]| (b - a).cross(c - a)).collect();
        let units: Vec<DVec3> = weighted.iter().map(|n| n.normalize_or_zero()).collect();

        let mut triangles = self.triangles.clone();
        let (mut sources, mut normals) = (Vec::new(), Vec::<Vec3>::new());
        let corners = Groups::by_key(self.positions.len(), self.triangles.as_flattened());
        // For each smooth group at a vertex: its first face's normal, and its weighted sum.
        let mut groups: Vec<(DVec3, DVec3)> = Vec::new();
        for vertex in 0..self.positions.len() as u32 {
            groups.clear();
            for &corner in corners.get(vertex) {
                let face = corner as usize / 3;
                let fits = |(first, sum): &(DVec3, DVec3)| {
                    first.dot(units[face]) >= smooth_above
                        || sum.normalize_or_zero().dot(units[face]) >= smooth_above
                };
                let group = groups.iter().position(fits).unwrap_or_else(|| {
                    groups.push((units[face], DVec3::ZERO));
                    groups.len() - 1
                });
                // The square root of the area keeps a long sliver or a wide cap from ruling.
                groups[group].1 += units[face] * weighted[face].length().sqrt();
                triangles[face][corner as usize % 3] = (sources.len() + group) as u32;
            }
            for (_, sum) in &groups {
                sources.push(vertex);
                normals.push(sum.normalize_or(DVec3::Z).as_vec3());
            }
        }
        let mut mesh = self.reindexed(&sources, triangles);
        mesh.normals = normals;
        mesh.tangents.clear();
        mesh
    }
}

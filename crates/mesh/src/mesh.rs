//! The indexed triangle mesh.

use glam::{DAffine3, DVec3, Vec2, Vec3};

use crate::Bounds;

/// Indexed triangles, wound anticlockwise as seen from outside.
///
/// Each attribute is either empty or has one value for each position. A vertex is repeated
/// where an attribute has a seam, so join equal positions before judging topology.
///
/// Methods index `positions` with `triangles`, like any slice; [`Mesh::is_consistent`] checks a
/// mesh that was filled from outside data.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mesh {
    /// Metres. They are 64-bit because survey data lies far from the origin.
    pub positions: Vec<DVec3>,
    /// Three indices into `positions` for each face.
    pub triangles: Vec<[u32; 3]>,
    /// Unit shading normals.
    pub normals: Vec<Vec3>,
    /// Texture coordinates, with v = 0 at the top of the image, as in glTF.
    pub uvs: Vec<Vec2>,
    /// A second set, for a lightmap or for a texture whose [`Sampling`](crate::Sampling) asks
    /// for it.
    pub second_uvs: Vec<Vec2>,
    /// Unit tangents, with the sign of the bitangent last, as in glTF.
    pub tangents: Vec<[f32; 4]>,
    /// Linear RGBA, which multiplies the material's base colour.
    pub colors: Vec<[f32; 4]>,
}

impl Mesh {
    /// A mesh with no attributes.
    pub fn new(positions: Vec<DVec3>, triangles: Vec<[u32; 3]>) -> Self {
        Self {
            positions,
            triangles,
            ..Self::default()
        }
    }

    /// A mesh in which each of `faces` has three vertices of its own.
    pub fn soup(faces: impl IntoIterator<Item = [DVec3; 3]>) -> Self {
        let positions = Vec::from_iter(faces.into_iter().flatten());
        let faces = (0..positions.len() as u32 / 3).map(|face| [0, 1, 2].map(|at| 3 * face + at));
        let triangles = faces.collect();
        Self::new(positions, triangles)
    }

    /// The positions as plain arrays, for an engine on another version of glam.
    pub fn position_arrays(&self) -> Vec<[f32; 3]> {
        let arrays = self.positions.iter().map(|p| p.as_vec3().to_array());
        arrays.collect()
    }

    /// Whether every index names a position, and every attribute has the right length.
    pub fn is_consistent(&self) -> bool {
        let count = self.positions.len();
        let lengths = [
            self.normals.len(),
            self.uvs.len(),
            self.second_uvs.len(),
            self.tangents.len(),
            self.colors.len(),
        ];
        let mut indices = self.triangles.as_flattened().iter();
        lengths.iter().all(|&length| length == 0 || length == count)
            && indices.all(|&index| (index as usize) < count)
    }

    /// The corners of one face.
    #[inline]
    pub fn corners(&self, face: usize) -> [DVec3; 3] {
        let [a, b, c] = self.triangles[face];
        let position = |index: u32| self.positions[index as usize];
        [position(a), position(b), position(c)]
    }

    /// The corners of each face.
    pub fn faces(&self) -> impl ExactSizeIterator<Item = [DVec3; 3]> + '_ {
        (0..self.triangles.len()).map(|face| self.corners(face))
    }

    /// The box round the faces; unused vertices do not widen it.
    pub fn bounds(&self) -> Bounds {
        let indices = self.triangles.as_flattened().iter();
        Bounds::of(indices.map(|&index| self.positions[index as usize]))
    }

    /// The sum of the faces' areas.
    pub fn area(&self) -> f64 {
        let doubled = |[a, b, c]: [DVec3; 3]| (b - a).cross(c - a).length();
        self.faces().map(doubled).sum::<f64>() / 2.0
    }

    /// The enclosed volume of a closed mesh; negative if it is inside out.
    pub fn volume(&self) -> f64 {
        self.moments().0
    }

    /// The centre of mass of a closed mesh of even density, or `None` if it has no volume.
    pub fn centre_of_mass(&self) -> Option<DVec3> {
        Some(self.moments().1).filter(|centre| centre.is_finite())
    }

    /// Sums tetrahedra from a corner of the mesh, so that precision holds far from the origin.
    fn moments(&self) -> (f64, DVec3) {
        let apex = self.faces().next().map_or(DVec3::ZERO, |face| face[0]);
        let (mut six_volumes, mut moment) = (0.0, DVec3::ZERO);
        for [a, b, c] in self.faces() {
            let (a, b, c) = (a - apex, b - apex, c - apex);
            let six_volume = a.dot(b.cross(c));
            six_volumes += six_volume;
            moment += (a + b + c) * six_volume;
        }
        (six_volumes / 6.0, apex + moment / (4.0 * six_volumes))
    }

    /// Moves the mesh with its normals and tangents. A mirrored mesh is rewound, so that it
    /// still faces outward.
    pub fn transform(&mut self, transform: DAffine3) {
        for position in &mut self.positions {
            *position = transform.transform_point3(*position);
        }
        let linear = transform.matrix3;
        // Making a unit vector unit again could change its last bit.
        let is_shift = linear == glam::DMat3::IDENTITY;
        let stays =
            |way: Vec3| is_shift && (way.length_squared() - 1.0).abs() <= 8.0 * f32::EPSILON;
        let mirrored = linear.determinant() < 0.0;
        let sign = if mirrored { -1.0 } else { 1.0 };
        // The cofactor matrix turns normals, and exists for a flattening transform too.
        let (x, y, z) = (linear.x_axis, linear.y_axis, linear.z_axis);
        let cofactors = glam::DMat3::from_cols(y.cross(z), z.cross(x), x.cross(y)) * sign;

        for normal in self.normals.iter_mut().filter(|it| !stays(**it)) {
            let turned = cofactors * normal.as_dvec3();
            *normal = turned.try_normalize().unwrap_or(turned).as_vec3();
        }
        for tangent in (self.tangents.iter_mut()).filter(|it| !stays(Vec3::from_slice(*it))) {
            let turned = linear * Vec3::from_slice(tangent).as_dvec3();
            let [x, y, z] = turned.normalize_or_zero().as_vec3().to_array();
            *tangent = [x, y, z, tangent[3] * sign as f32];
        }
        if mirrored {
            self.triangles.iter_mut().for_each(|face| face.swap(1, 2));
        }
    }

    /// Adds the faces of `other`. An attribute is kept only if both meshes have it.
    pub fn append(&mut self, other: &Self) {
        fn join<T: Copy>(ours: &mut Vec<T>, theirs: &[T], total: usize) {
            ours.extend_from_slice(theirs);
            if ours.len() != total {
                ours.clear();
            }
        }
        let offset = self.positions.len() as u32;
        self.positions.extend_from_slice(&other.positions);
        let total = self.positions.len();
        join(&mut self.normals, &other.normals, total);
        join(&mut self.uvs, &other.uvs, total);
        join(&mut self.second_uvs, &other.second_uvs, total);
        join(&mut self.tangents, &other.tangents, total);
        join(&mut self.colors, &other.colors, total);
        let shifted = |face: &[u32; 3]| face.map(|index| index + offset);
        self.triangles.extend(other.triangles.iter().map(shifted));
    }

    /// A mesh whose vertex `i` is a copy of our vertex `sources[i]`, attributes included, and
    /// whose faces are `triangles`. This is how vertices are split, dropped or reordered.
    #[must_use]
    pub fn reindexed(&self, sources: &[u32], triangles: Vec<[u32; 3]>) -> Self {
        fn pick<T: Copy>(values: &[T], sources: &[u32]) -> Vec<T> {
            if values.is_empty() {
                return Vec::new();
            }
            sources.iter().map(|&at| values[at as usize]).collect()
        }
        Self {
            positions: pick(&self.positions, sources),
            triangles,
            normals: pick(&self.normals, sources),
            uvs: pick(&self.uvs, sources),
            second_uvs: pick(&self.second_uvs, sources),
            tangents: pick(&self.tangents, sources),
            colors: pick(&self.colors, sources),
        }
    }

    /// A mesh of `triangles`, which index our vertices, with only the vertices that they use.
    #[must_use]
    pub fn subset(&self, triangles: impl IntoIterator<Item = [u32; 3]>) -> Self {
        let mut renumbered = vec![u32::MAX; self.positions.len()];
        let mut sources = Vec::new();
        let mut renumber = |index: u32| {
            let slot = &mut renumbered[index as usize];
            if *slot == u32::MAX {
                *slot = sources.len() as u32;
                sources.push(index);
            }
            *slot
        };
        let triangles = triangles.into_iter().map(|face| face.map(&mut renumber));
        let triangles = triangles.collect();
        self.reindexed(&sources, triangles)
    }
}

impl From<Bounds> for Mesh {
    /// The box as 12 triangles on 8 corners, wound outward.
    fn from(bounds: Bounds) -> Self {
        /// Bit `n` of a corner's number says that it is at the high end of axis `n`.
        const SIDES: [[u32; 4]; 6] = [
            [0, 2, 3, 1],
            [4, 5, 7, 6],
            [0, 1, 5, 4],
            [2, 6, 7, 3],
            [0, 4, 6, 2],
            [1, 3, 7, 5],
        ];
        let ends = [bounds.min, bounds.max];
        let corner = |at: usize| DVec3::new(ends[at & 1].x, ends[at >> 1 & 1].y, ends[at >> 2].z);
        let faces = SIDES
            .iter()
            .flat_map(|&[a, b, c, d]| [[a, b, c], [a, c, d]]);
        Self::new((0..8).map(corner).collect(), faces.collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shift_keeps_the_bits_of_unit_normals() {
        let nearly_unit = Vec3::new(0.6, 0.0, 0.800_000_2);
        assert_ne!(nearly_unit.as_dvec3().normalize().as_vec3(), nearly_unit);
        let mut mesh = Mesh::new(vec![DVec3::ZERO; 2], Vec::new());
        mesh.normals = vec![nearly_unit, 2.0 * Vec3::X];
        mesh.transform(DAffine3::from_translation(DVec3::ONE));
        assert_eq!(mesh.positions, [DVec3::ONE; 2]);
        assert_eq!(mesh.normals, [nearly_unit, Vec3::X]);
    }
}

//! Cutting a solid off at a plane.

use seastack_mesh::glam::{DAffine3, DVec3, dvec3};
use seastack_mesh::{Model, Part};

use super::{Solid, SolidError};
use crate::cuboid;

impl Solid {
    /// All that is behind the plane through `point`, of which `normal` points to the front.
    ///
    /// The flat face that closes the cut gets the name, tags and material of the first part.
    ///
    /// ```
    /// use seastack_meshgen::{Solid, glam::DVec3, sphere};
    ///
    /// let ball = Solid::new(&sphere(1.0, 16)?)?;
    /// let dome = ball.trim(DVec3::ZERO, DVec3::NEG_Z)?;
    /// assert!((dome.volume() - ball.volume() / 2.0).abs() < 1e-9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn trim(&self, point: DVec3, normal: DVec3) -> Result<Self, SolidError> {
        let z = normal.try_normalize().filter(|_| point.is_finite());
        let z = z.ok_or(SolidError::NoPlane { point, normal })?;
        let Some(first) = self.sources.first().filter(|_| !self.is_empty()) else {
            return Ok(self.clone());
        };
        let (centre, reach) = (self.bounds().centre(), self.bounds().size().length());
        // Farther off than this, the plane takes all or nothing, wherever it is.
        let radius = 0.6 * reach;
        let foot = centre + z * (point - centre).dot(z).clamp(-radius, radius);
        let block = cuboid(
            dvec3(-radius, -radius, 0.0),
            dvec3(radius, radius, 2.0 * radius),
        );
        let mut block = block.map_err(|_| SolidError::TooFine { at: centre })?;
        let (x, y) = z.any_orthonormal_pair();
        block.transform(DAffine3::from_cols(x, y, z, foot));
        if first.part.mesh.normals.is_empty() {
            block.normals.clear();
        }
        if !first.part.mesh.second_uvs.is_empty() {
            block.second_uvs.clone_from(&block.uvs);
        }
        if first.part.mesh.uvs.is_empty() {
            block.uvs.clear();
        }

        let mut part = Part::new(first.part.name.clone(), block);
        part.tags = first.part.tags.clone();
        let mut cutter = Model::new();
        cutter.up = self.up;
        match &first.material {
            Some(material) => cutter.add(part, material),
            None => cutter.parts.push(part),
        }
        self.subtract(&Self::from_model(cutter)?)
    }
}

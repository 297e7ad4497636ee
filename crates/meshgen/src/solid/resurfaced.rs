//! Steps that take a closed surface which is no solid towards being one.

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Groups, Mesh};

use super::{SolidError, check_part, kernel};
use crate::sound::{area_vector, stitch};

/// A surface that was cut from the faces of another.
///
/// ```
/// use seastack_meshgen::{Resurfaced, cuboid, glam::DVec3};
///
/// let mut both = cuboid(DVec3::ZERO, DVec3::splat(2.0))?;
/// both.append(&cuboid(DVec3::ONE, DVec3::splat(3.0))?);
/// assert!((Resurfaced::united(&both)?.mesh.volume() - 15.0).abs() < 1e-12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Resurfaced {
    /// The faces, with no attributes.
    pub mesh: Mesh,
    /// For each face, the given face that it is part of, and whether it looks the other way.
    pub origins: Vec<(u32, bool)>,
}

impl Resurfaced {
    /// The border of all that the closed shells of `mesh` enclose, however they cross.
    ///
    /// The cuts are exact until they are rounded to 64 bits, so they may leave slivers.
    #[doc(alias = "self-union", alias = "mesh arrangement")]
    pub fn united(mesh: &Mesh) -> Result<Self, SolidError> {
        check_part(mesh, "mesh")?;
        let too_fine = || SolidError::TooFine {
            at: mesh.bounds().centre(),
        };
        let (mesh, origins) = kernel::self_union(mesh).ok_or_else(too_fine)?;
        Ok(Self { mesh, origins })
    }

    /// All faces of `mesh`, which may be open, cut wherever they meet each other.
    pub fn cut(mesh: &Mesh) -> Result<Self, SolidError> {
        check_part(mesh, "mesh")?;
        let (mesh, origins) = kernel::arrangement(mesh);
        Ok(Self { mesh, origins })
    }

    /// The closed `mesh`, drawn back by `metres` at each vertex where it touches itself, so that
    /// every edge has two faces even after equal positions are joined.
    pub fn parted(mesh: &Mesh, metres: f64) -> Result<Self, SolidError> {
        check_part(mesh, "mesh")?;
        let surface = stitch(mesh)?;
        let mut mesh = surface.mesh.clone();
        let corners = Groups::by_key(mesh.positions.len(), mesh.triangles.as_flattened());
        let normal =
            |&corner: &u32| area_vector(surface.mesh.corners(corner as usize / 3)).try_normalize();
        for (vertex, position) in (0..).zip(&mut mesh.positions) {
            if surface.is_pinched[vertex as usize] {
                let fan: Vec<DVec3> = corners.get(vertex).iter().filter_map(normal).collect();
                *position -= super::operand::stride(&fan) * metres;
            }
        }
        let origins = surface.given_faces.iter().map(|&face| (face, false));
        Ok(Self {
            mesh,
            origins: origins.collect(),
        })
    }
}

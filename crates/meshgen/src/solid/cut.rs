//! The raw result of a boolean: what the kernel made where the solids meet, and their other faces.

use seastack_mesh::Mesh;
use seastack_mesh::glam::DVec3;

use super::Solid;
use super::source::Origin;
use crate::sound::area_vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operation {
    Union,
    Subtract,
    Intersect,
}

impl Operation {
    /// Whether the result has a face of an operand, round which the other winds so often.
    pub fn keeps(self, is_second: bool, winding: i32) -> bool {
        let keeps_inside = self == Self::Intersect || (self == Self::Subtract && is_second);
        keeps_inside == (winding > 0)
    }
}

pub(super) struct Cut<'a> {
    /// Vertices of the operands are where they were given; new ones lie on the swollen faces.
    pub mesh: Mesh,
    /// For each face.
    pub facets: Vec<Facet>,
    /// For each vertex, whether faces of both operands meet there.
    pub is_on_seam: Vec<bool>,
    pub operands: [&'a Solid; 2],
    pub operation: Operation,
}

/// A facet of one of the operands, by its largest face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Facet {
    pub is_second: bool,
    pub face: u32,
}

impl Cut<'_> {
    pub fn add_vertex(&mut self, position: DVec3, is_on_seam: bool) -> u32 {
        self.mesh.positions.push(position);
        self.is_on_seam.push(is_on_seam);
        self.is_on_seam.len() as u32 - 1
    }

    /// Adds a face of an operand as it was given. `numbers` has our number for each of that
    /// operand's vertices that we hold.
    pub fn add_whole(&mut self, facet: Facet, numbers: &mut [Option<u32>]) {
        let given = &self.operands[usize::from(facet.is_second)].surface.mesh;
        let mut corners = given.triangles[facet.face as usize].map(|vertex| {
            let at = given.positions[vertex as usize];
            *numbers[vertex as usize].get_or_insert_with(|| self.add_vertex(at, false))
        });
        if self.reverses(facet) {
            corners.swap(1, 2);
        }
        self.mesh.triangles.push(corners);
        self.facets.push(facet);
    }

    /// The corners of the largest face of `facet`, as it was given.
    pub fn given(&self, facet: Facet) -> [DVec3; 3] {
        let operand = self.operands[usize::from(facet.is_second)];
        operand.surface.mesh.corners(facet.face as usize)
    }

    /// The unit normal that `facet` has in the result.
    pub fn normal(&self, facet: Facet) -> DVec3 {
        let normal = area_vector(self.given(facet)).normalize_or_zero();
        if self.reverses(facet) {
            -normal
        } else {
            normal
        }
    }

    /// The origin of `facet`, among the sources of the first operand and then the second.
    pub fn origin(&self, facet: Facet) -> Origin {
        let mut origin = self.operands[usize::from(facet.is_second)].origins[facet.face as usize];
        if facet.is_second {
            origin.source += self.operands[0].sources.len() as u32;
        }
        origin.is_reversed ^= self.reverses(facet);
        origin
    }

    fn reverses(&self, facet: Facet) -> bool {
        facet.is_second && self.operation == Operation::Subtract
    }
}

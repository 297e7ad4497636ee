//! The solid geometry of a level.

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Bvh, Model, Up};

use crate::ExploreError;
use crate::face::{Face, SKIN};

/// Upwards and four ways sideways, all askew so as to miss the edges of square rooms. None is
/// downwards, because a block that stands on a floor often has no bottom.
const WAYS_OUT: [DVec3; 5] = [
    DVec3::new(0.0131, 0.0293, 1.0),
    DVec3::new(1.0, 0.0717, 0.0113),
    DVec3::new(-1.0, 0.0419, 0.0171),
    DVec3::new(0.0523, 1.0, 0.0137),
    DVec3::new(0.0611, -1.0, 0.0191),
];

/// Triangles that the explorer collides with, from either side.
#[derive(Clone, Debug)]
#[doc(alias("navmesh", "walkability"))]
pub struct Level {
    /// With Z up.
    faces: Vec<Face>,
    tree: Bvh,
    part_names: Vec<String>,
    up: Up,
}

impl Level {
    /// Takes every part of `model` as solid.
    pub fn new(model: &Model) -> Result<Self, ExploreError> {
        let mut faces = Vec::with_capacity(model.triangle_count());
        for (index, part) in (0..).zip(&model.parts) {
            let mesh = &part.mesh;
            if !mesh.is_consistent() || !mesh.faces().flatten().all(DVec3::is_finite) {
                let part = part.name.clone();
                return Err(ExploreError::BrokenPart { part });
            }
            let upright = |face: [DVec3; 3]| face.map(|corner| model.up.turn(Up::Z, corner));
            faces.extend(
                mesh.faces()
                    .filter_map(|face| Face::new(upright(face), index)),
            );
        }
        let boxes: Vec<_> = faces.iter().map(|face| face.bounds).collect();
        Ok(Self {
            tree: Bvh::new(&boxes),
            faces,
            part_names: model.parts.iter().map(|part| part.name.clone()).collect(),
            up: model.up,
        })
    }

    /// From the model's axes to those with Z up.
    pub(crate) fn inward(&self, point: DVec3) -> DVec3 {
        self.up.turn(Up::Z, point)
    }

    /// From axes with Z up to the model's, with no negative zero.
    pub(crate) fn outward(&self, point: DVec3) -> DVec3 {
        Up::Z.turn(self.up, point) + 0.0
    }

    pub(crate) fn faces(&self) -> &[Face] {
        &self.faces
    }

    pub(crate) fn bounds(&self) -> Bounds {
        self.tree.bounds()
    }

    pub(crate) fn part_count(&self) -> usize {
        self.part_names.len()
    }

    pub(crate) fn part_name(&self, part: u32) -> String {
        self.part_names[part as usize].clone()
    }

    /// Visits the faces that may meet `region`, always in the same order.
    pub(crate) fn near<'a>(&'a self, region: &Bounds, mut visit: impl FnMut(&'a Face)) {
        self.tree.near(region, |index| {
            let face = &self.faces[index];
            if face.may_meet(region) {
                visit(face);
            }
        });
    }

    /// The part that `point` is buried in: every way out leaves a solid that it never entered.
    pub(crate) fn solid_round(&self, point: DVec3) -> Option<u32> {
        let mut exits = WAYS_OUT.iter().map(|&way| self.first_exit(point, way));
        let overhead = exits.next()??;
        exits.all(|exit| exit.is_some()).then_some(overhead)
    }

    fn first_exit(&self, origin: DVec3, direction: DVec3) -> Option<u32> {
        let crossing = |face: &Face| {
            let along = face.pierced(origin, direction).filter(|&at| at > 0.0)?;
            let leaves = face.normal.dot(direction) > 0.0;
            // Of the two faces of a wall with no thickness, the one that is entered comes first.
            Some((if leaves { along + SKIN } else { along }, leaves, face.part))
        };
        let mut crossings: Vec<_> = self.faces.iter().filter_map(crossing).collect();
        crossings.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut entered = 0;
        crossings.into_iter().find_map(|(_, leaves, part)| {
            entered += if leaves { -1 } else { 1 };
            (entered < 0).then_some(part)
        })
    }
}

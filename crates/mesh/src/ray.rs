//! A watertight test of a ray against a triangle.

use glam::{DVec2, DVec3, Vec3Swizzles};

/// A ray in axes of its own, in which it runs up Z from the origin.
///
/// Every vertex is moved into those axes by the same roundings whichever face it belongs to,
/// and the rest is exact, so a ray cannot slip between two faces or count both.
pub(crate) struct Ray {
    origin: DVec3,
    axes: [usize; 3],
    shear: DVec3,
}

/// Where a ray's line passes through a triangle.
pub(crate) struct Piercing {
    /// In lengths of the ray's direction; negative behind its origin.
    pub along: f64,
    /// Whether the ray goes from the back of the face to its front.
    pub leaves: bool,
}

impl Ray {
    pub fn new(origin: DVec3, direction: DVec3) -> Self {
        let z = direction.abs().max_position();
        let (mut x, mut y) = ((z + 1) % 3, (z + 2) % 3);
        if direction[z] < 0.0 {
            (x, y) = (y, x);
        }
        Self {
            origin,
            axes: [x, y, z],
            shear: DVec3::new(direction[x], direction[y], 1.0) / direction[z],
        }
    }

    #[inline]
    pub fn pierce(&self, corners: [DVec3; 3]) -> Option<Piercing> {
        let sheared = |corner: DVec3| {
            let offset = (corner - self.origin).to_array();
            let (x, y, z) = (
                offset[self.axes[0]],
                offset[self.axes[1]],
                offset[self.axes[2]],
            );
            DVec3::new(x - self.shear.x * z, y - self.shear.y * z, self.shear.z * z)
        };
        let (a, b, c) = (
            sheared(corners[0]),
            sheared(corners[1]),
            sheared(corners[2]),
        );
        // Most faces lie wholly to one side of the ray.
        let (low, high) = (a.min(b).min(c).xy(), a.max(b).max(c).xy());
        if (low.cmpgt(DVec2::ZERO) | high.cmplt(DVec2::ZERO)).any() {
            return None;
        }
        let (u, leaves) = side(b.xy(), c.xy())?;
        let (v, second) = side(c.xy(), a.xy())?;
        if second != leaves {
            return None;
        }
        let (w, third) = side(a.xy(), b.xy())?;
        let along = (u * a.z + v * b.z + w * c.z) / (u + v + w);
        (third == leaves && along.is_finite()).then_some(Piercing { along, leaves })
    }
}

/// Twice the area that an edge spans with the origin, and whether the origin is on its left.
///
/// An origin exactly on the edge counts as moved a hair along +X and less along +Y. An edge that
/// is seen end on has no sides.
#[inline]
fn side(from: DVec2, to: DVec2) -> Option<(f64, bool)> {
    let coord = |p: DVec2| robust::Coord { x: p.x, y: p.y };
    let area = robust::orient2d(coord(from), coord(to), coord(DVec2::ZERO));
    let deciding = [area, from.y - to.y, to.x - from.x];
    let sign = deciding.into_iter().find(|&value| value != 0.0)?;
    Some((area, sign > 0.0))
}

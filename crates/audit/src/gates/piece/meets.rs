//! The rule that a modular piece ends in the outline at which its neighbour begins.

use seastack_mesh::area_vector;
use seastack_mesh::glam::{DVec2, DVec3};
use serde::Deserialize;

use crate::gates::mesh::Amount;
use crate::{Gate, GateError, Limit, Measurement, Subject};

/// Holds when the faces that lie flat against one `end` of the model's box fill `outline`, and no
/// more. Where that box stands is for other gates to say.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Meets {
    end: End,
    /// The neighbour's end: for each corner in turn, its metres in front of the box's back, and
    /// above its base.
    outline: Vec<[f64; 2]>,
    /// Metres.
    tolerance: Amount,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum End {
    Left,
    Right,
}

impl Gate for Meets {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        if self.outline.len() < 3 {
            let why = "the outline has under three points; list each of its corners";
            return Err(GateError::Unmeasurable(why.into()));
        }
        let (tolerance, bounds) = (self.tolerance.0, subject.model().bounds());
        let (x, name) = match self.end {
            End::Left => (bounds.min.x, "the left end"),
            End::Right => (bounds.max.x, "the right end"),
        };
        let corners = Vec::from_iter(self.outline.iter().copied().map(DVec2::from));
        let next = corners.iter().copied().cycle().skip(1);
        let sides = Vec::from_iter(corners.iter().copied().zip(next));
        let in_plane = |at: DVec2| DVec3::new(x, bounds.max.y - at.x, bounds.min.z + at.y);
        let is_flush = |face: &&[DVec3; 3]| face.iter().all(|at| (at.x - x).abs() <= tolerance);
        let flush = Vec::from_iter(subject.surface().faces().iter().filter(is_flush));

        let what = format!("gap at {name}");
        let mut gap = Measurement::new(what, Limit::at_most(tolerance));
        for at in sides.iter().flat_map(|&(a, b)| [a, a.midpoint(b)]) {
            let nearest = subject.surface().nearest(in_plane(at), f64::INFINITY);
            let metres = nearest.map_or(f64::NAN, |hit| hit.distance);
            gap.record(name, in_plane(at), metres);
        }
        // With no gap, the end can only be too large. A strip of the tolerance's width is allowed.
        let wanted = sides.iter().map(|(a, b)| a.perp_dot(*b)).sum::<f64>().abs() / 2.0;
        let length: f64 = sides.iter().map(|(a, b)| a.distance(*b)).sum();
        let found = flush.iter().map(|&&face| area_vector(face).x.abs() / 2.0);
        let step = (found.sum::<f64>() - wanted).abs() / length;
        let middle = bounds.centre().with_x(x);
        let what = format!("mean step at {name}");
        let step = Measurement::new(what, Limit::at_most(tolerance)).with(name, middle, step);
        Ok(vec![gap, step])
    }
}

//! The rule that a level of detail is lighter than the model, and has its shape.

use serde::Deserialize;

use crate::gates::mesh::Amount;
use crate::{Gate, GateError, Limit, Measurement, Subject};

/// Holds when the level of detail in `file` keeps the stated share of the triangles, and stays
/// near the model.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lod {
    file: String,
    share: Limit,
    /// Metres: the farthest that a point of either surface may be from the other.
    max_error: Option<Amount>,
    /// Whether to work out the distance of a large model too, where proving the limit is quicker.
    #[serde(default)]
    exact: bool,
}

impl Gate for Lod {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let (level, file) = (subject.shared_companion(&self.file)?, &self.file);
        let share = level.model().triangle_count() as f64 / subject.model().triangle_count() as f64;
        let mut measurements =
            vec![subject.of_whole(&format!("share kept by {file}"), self.share, share)];
        if let Some(Amount(metres)) = self.max_error {
            let floor = if self.exact {
                0.0
            } else {
                subject.distance_floor(metres)
            };
            // One way alone would pass a level that has lost a part, or has gained one.
            let (added, lost) = rayon::join(
                || {
                    subject
                        .surface()
                        .farthest_past(level.surface().faces(), floor)
                },
                || {
                    level
                        .surface()
                        .farthest_past(subject.surface().faces(), floor)
                },
            );
            measurements.extend([
                level.distance(format!("distance of {file} from the model"), metres, added),
                subject.distance(format!("distance of the model from {file}"), metres, lost),
            ]);
        }
        Ok(measurements)
    }
}

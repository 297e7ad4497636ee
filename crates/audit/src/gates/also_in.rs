//! Holding other files, such as levels of detail, to a rule of the model.

use crate::{Gate, GateError, Measurement, Subject};

/// Holds when `gate` holds on the model, and on the model in each of `files`.
pub(crate) struct AlsoIn {
    pub gate: Box<dyn Gate>,
    pub files: Vec<String>,
}

impl Gate for AlsoIn {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let mut measurements = self.gate.measure(subject)?;
        for file in &self.files {
            let found = match self.gate.measure(&*subject.shared_companion(file)?) {
                Ok(found) => found,
                Err(GateError::Skipped(_)) => Vec::new(),
                Err(error) => vec![Measurement::impossible(error.to_string())],
            };
            measurements.extend(found.into_iter().map(|mut measurement| {
                measurement.what += &format!(" in {file}");
                // They are not faces of the model, which is what a picture shows.
                measurement.marks.clear();
                measurement.patches.clear();
                measurement
            }));
        }
        Ok(measurements)
    }
}

//! Rules on what a model holds and how large it is.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{Gate, GateError, Limit, Measurement, Selector, Subject};

/// Holds when each selector matches its `count` of shells, or at least one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Structure {
    #[serde(default)]
    parts: Vec<Selector>,
    /// Whether every part must have texture coordinates.
    #[serde(default)]
    uvs: bool,
}

impl Gate for Structure {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let count = |selector: &Selector| {
            let exactly = |count| Limit::exactly(count as f64);
            let limit = selector.count.map_or(Limit::at_least(1.0), exactly);
            let found = subject.matching(selector).len() as f64;
            subject.of_whole(&format!("shells of {selector}"), limit, found)
        };
        let mut measurements: Vec<_> = self.parts.iter().map(count).collect();
        if self.uvs {
            let mut bare = Measurement::faults("parts without UVs");
            for part in &subject.model().parts {
                if part.mesh.uvs.is_empty() && !part.mesh.triangles.is_empty() {
                    bare.fault(&part.name, part.mesh.bounds().centre());
                }
            }
            measurements.push(bare);
        }
        if measurements.is_empty() {
            return Err(GateError::Unmeasurable("give `parts` or `uvs`".into()));
        }
        Ok(measurements)
    }
}

/// Holds when the number of triangles is within a budget.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Triangles {
    count: Limit,
}

impl Gate for Triangles {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let count = subject.model().triangle_count() as f64;
        Ok(vec![subject.of_whole("triangles", self.count, count)])
    }
}

/// Holds when faces use exactly the named materials, and each has its least number of faces.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Materials {
    min_faces: BTreeMap<String, u64>,
}

impl Gate for Materials {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let model = subject.model();
        let mut faces_by_index = BTreeMap::new();
        for part in &model.parts {
            *faces_by_index.entry(part.material).or_insert(0) += part.mesh.triangles.len();
        }
        faces_by_index.retain(|_, faces| *faces > 0);

        let limit = Limit::exactly(self.min_faces.len() as f64);
        let used = faces_by_index.len() as f64;
        let mut measurements = vec![subject.of_whole("materials", limit, used)];
        for (name, &least) in &self.min_faces {
            let named = (0..model.materials.len()).filter(|&at| model.materials[at].name == *name);
            let faces: usize = named.filter_map(|at| faces_by_index.get(&Some(at))).sum();
            let (what, limit) = (format!("faces of {name}"), Limit::at_least(least as f64));
            measurements.push(subject.of_whole(&what, limit, faces as f64));
        }
        Ok(measurements)
    }
}

/// Holds when the model's outer size is as stated.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Size {
    /// Width, depth and height, in metres.
    size: [f64; 3],
    tolerance: f64,
}

impl Gate for Size {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let size = subject.model().bounds().size();
        let side = |(axis, what): (usize, &str)| {
            let limit = Limit::around(self.size[axis], self.tolerance);
            subject.of_whole(what, limit, size[axis])
        };
        let names = ["width", "depth", "height"];
        Ok(names.into_iter().enumerate().map(side).collect())
    }
}

/// Holds when the model's lowest point is at height 0.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Grounded {
    tolerance: f64,
}

impl Gate for Grounded {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let mut measurement = Measurement::new("lowest point", Limit::around(0.0, self.tolerance));
        let shells = subject.shells().iter();
        if let Some(lowest) = shells.min_by(|a, b| a.bounds().min.z.total_cmp(&b.bounds().min.z)) {
            let bounds = lowest.bounds();
            let at = bounds.centre().with_z(bounds.min.z);
            measurement.record(lowest.name(), at, at.z);
        }
        Ok(vec![measurement])
    }
}

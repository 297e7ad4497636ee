//! Models in the wrong unit, and pivots that were left where the model stood in a scene.

use seastack_mesh::Bounds;
use seastack_mesh::glam::DVec3;
use serde::Deserialize;

use crate::{Gate, GateError, Limit, Measurement, Shell, Subject};

/// A folder has a norm from so many models.
#[cfg(feature = "import")]
const MIN_MODELS: usize = 4;

/// How many times as large as the upper quartile, or as small as the lower, a model may be.
/// The least slip of units, inches for metres, is 39 times.
const MAX_RATIO: f64 = 15.0;

/// The same for its typical shell. A level among props is large, but is made of small things.
const MAX_SHELL_RATIO: f64 = 5.0;

/// The scales that turn metres into centimetres and millimetres, and how near one must be.
const UNIT_SCALES: [f64; 2] = [100.0, 1000.0];
const UNIT_SLACK: f64 = 0.01;

/// Metres: a model that such a scale makes larger than this did not need it.
const MAX_SCALED_SIZE: f64 = 100.0;

/// Among neighbours, a pivot may be this many sizes away, its own or theirs...
const PIVOT_SIZES: f64 = 3.0;
/// ...or this many times as far as most of theirs.
const PIVOT_RATIO: f64 = 10.0;

/// With no neighbours it may be this many sizes away, and at least so many metres.
const LONE_PIVOT_SIZES: f64 = 20.0;
const LONE_PIVOT_METRES: f64 = 10.0;

/// Metres: a lone model that is larger may be a piece of a world, in its place.
const MAX_PROP_SIZE: f64 = 20.0;

/// How large a model is, and where it stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stance {
    bounds: Bounds,
    /// The median diagonal of its shells.
    shell_size: f64,
    /// Whether a node scales each part by one of [`UNIT_SCALES`].
    has_unit_scale: bool,
}

/// The lower and upper quartiles of the models in a folder.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Norm {
    size: [f64; 2],
    shell_size: [f64; 2],
    pivot_distance: [f64; 2],
}

impl Norm {
    /// `None` if there are too few models.
    #[cfg(feature = "import")]
    pub fn of_folder(models: &[Stance]) -> Option<Self> {
        (models.len() >= MIN_MODELS).then(|| Self::of(models))
    }

    /// `models` is not empty.
    pub fn of(models: &[Stance]) -> Self {
        let quartiles = |value: fn(&Stance) -> f64| {
            let mut values = Vec::from_iter(models.iter().map(value));
            values.sort_by(f64::total_cmp);
            let quarter = (values.len() - 1).div_ceil(4);
            [values[quarter], values[values.len() - 1 - quarter]]
        };
        Self {
            size: quartiles(Stance::size),
            shell_size: quartiles(|one| one.shell_size),
            pivot_distance: quartiles(Stance::pivot_distance),
        }
    }
}

impl Stance {
    /// `None` for a model with no faces.
    pub fn of(subject: &Subject) -> Option<Self> {
        let diagonal = |shell: &Shell| shell.bounds().size().length();
        let mut sizes = Vec::from_iter(subject.shells().iter().map(diagonal));
        sizes.sort_by(f64::total_cmp);
        let model = subject.model();
        let mut nodes = model.parts.iter().map(|part| model.nodes.get(part.node?));
        let is_unit =
            |scale: f64| (UNIT_SCALES.iter()).any(|unit| (scale / unit - 1.0).abs() <= UNIT_SLACK);
        Some(Self {
            bounds: subject.extent().bounds,
            shell_size: *sizes.get(sizes.len() / 2)?,
            // In FBX such a scale undoes the file's own unit.
            has_unit_scale: subject.heading.format != "fbx"
                && nodes.all(|node| {
                    node.is_some_and(|node| is_unit(node.transform.matrix3.x_axis.length()))
                }),
        })
    }

    fn size(&self) -> f64 {
        self.bounds.size().length()
    }

    fn pivot_distance(&self) -> f64 {
        DVec3::ZERO.clamp(self.bounds.min, self.bounds.max).length()
    }

    fn measured(&self, what: &str, limit: Limit, value: f64) -> Measurement {
        Measurement::new(what, limit).with("the model", self.bounds.centre(), value)
    }

    /// The measurement of the gate `scale`.
    pub fn scale(&self, norm: Option<&Norm>) -> Measurement {
        let Some(norm) = norm else {
            let what = "size of a model that a node scales by 100 or 1000";
            let size = if self.has_unit_scale {
                self.size()
            } else {
                0.0
            };
            return self.measured(what, Limit::at_most(MAX_SCALED_SIZE), size);
        };
        let ([small, large], [fine, coarse]) = (norm.size, norm.shell_size);
        let most = match self.shell_size > coarse * MAX_SHELL_RATIO {
            true => large * MAX_RATIO,
            false => f64::INFINITY,
        };
        let least = match self.shell_size < fine / MAX_SHELL_RATIO {
            true => small / MAX_RATIO,
            false => 0.0,
        };
        let what = "size, against the other models in its folder";
        self.measured(what, Limit::between(least, most), self.size())
    }

    /// The measurement of the gate `pivot`.
    pub fn pivot(&self, norm: Option<&Norm>) -> Measurement {
        let most = match norm {
            Some(norm) => (PIVOT_SIZES * self.size().max(norm.size[1]))
                .max(PIVOT_RATIO * norm.pivot_distance[1]),
            None if self.size() > MAX_PROP_SIZE => f64::INFINITY,
            None => (LONE_PIVOT_SIZES * self.size()).max(LONE_PIVOT_METRES),
        };
        let what = "distance of the pivot from the model";
        self.measured(what, Limit::at_most(most), self.pivot_distance())
    }
}

fn stance(subject: &Subject) -> Result<Stance, GateError> {
    Stance::of(subject).ok_or_else(|| GateError::Skipped("the model has no faces".into()))
}

/// Holds when the model's size is not far from its neighbours'.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Scale {}

impl Gate for Scale {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        Ok(vec![stance(subject)?.scale(subject.norm.as_ref())])
    }
}

/// Holds when the origin is near the model, unless its neighbours stand far off too.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pivot {}

impl Gate for Pivot {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        Ok(vec![stance(subject)?.pivot(subject.norm.as_ref())])
    }
}

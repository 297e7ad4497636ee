//! A model's size and place, against those of its neighbours.

use std::ops::Range;

use seastack_mesh::Bounds;
use seastack_mesh::glam::DVec3;

use crate::{Limit, Measurement};

/// A folder has a norm from so many models.
#[cfg(feature = "import")]
const MIN_MODELS: usize = 4;

/// How many times as large as the upper quartile, or as small as the lower, a model may be.
/// The least slip of units, inches for metres, is 39 times.
const MAX_RATIO: f64 = 15.0;

/// The same for its typical shell. A level among props is large, but is made of small things.
const MAX_SHELL_RATIO: f64 = 5.0;

/// Metres: coins and keys have these sizes, and may be this many times as small as furniture.
const HAND_SIZES: Range<f64> = 0.02..0.2;
const MAX_HAND_RATIO: f64 = 50.0;

/// Metres: houses may fill nearly half of a folder of props. Larger things are slips of unit.
const MAX_HOUSE_SIZE: f64 = 50.0;

/// Metres: a model that a scale of 100 or 1000 makes larger than this did not need it.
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
    pub bounds: Bounds,
    /// The median diagonal of its shells.
    pub shell_size: f64,
    /// Whether a node scales each part by 100 or 1000.
    pub has_unit_scale: bool,
    /// Whether it has a sky, which may have any size.
    pub has_sky: bool,
}

/// The lower and upper quartiles of the models in a folder.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Norm {
    size: [f64; 2],
    shell_size: [f64; 2],
    pivot_distance: [f64; 2],
    /// The least and the greatest of the majority that is closest in size. Unlike the quartiles,
    /// they stay put while nearly half of the folder is in another unit.
    core_size: [f64; 2],
    core_shell_size: [f64; 2],
}

impl Norm {
    /// `None` if there are too few models.
    #[cfg(feature = "import")]
    pub fn of_folder(models: &[Stance]) -> Option<Self> {
        (models.len() >= MIN_MODELS).then(|| Self::of(models))
    }

    /// `models` is not empty.
    pub fn of(models: &[Stance]) -> Self {
        let quartiles = |models: &[Stance], value: fn(&Stance) -> f64| {
            let mut values = Vec::from_iter(models.iter().map(value));
            values.sort_by(f64::total_cmp);
            let quarter = (values.len() - 1).div_ceil(4);
            [values[quarter], values[values.len() - 1 - quarter]]
        };
        let mut sorted = models.to_vec();
        sorted.sort_by(|a, b| a.size().total_cmp(&b.size()));
        let ends = |run: &[Stance]| [run[0].size(), run[run.len() - 1].size()];
        let spread = |run: &[Stance]| ends(run)[1] / ends(run)[0];
        let majorities = sorted.windows(models.len() / 2 + 1);
        let core = (majorities.min_by(|a, b| spread(a).total_cmp(&spread(b)))).unwrap_or(models);
        Self {
            size: quartiles(models, Stance::size),
            shell_size: quartiles(models, |one| one.shell_size),
            pivot_distance: quartiles(models, Stance::pivot_distance),
            core_size: ends(core),
            core_shell_size: quartiles(core, |one| one.shell_size),
        }
    }
}

impl Stance {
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
        let limits = |[small, large]: [f64; 2], [fine, coarse]: [f64; 2]| {
            let most = match self.shell_size > coarse * MAX_SHELL_RATIO && !self.has_sky {
                true => large * MAX_RATIO,
                false => f64::INFINITY,
            };
            let least = match self.shell_size < fine / MAX_SHELL_RATIO {
                true if HAND_SIZES.contains(&self.size()) => small / MAX_HAND_RATIO,
                true => small / MAX_RATIO,
                false => 0.0,
            };
            (least, most)
        };
        let (least, most) = limits(norm.size, norm.shell_size);
        let (core_least, core_most) = limits(norm.core_size, norm.core_shell_size);
        let least = least.max(core_least.min(HAND_SIZES.start));
        let most = most.min(core_most.max(MAX_HOUSE_SIZE));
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

//! What a user may choose about a prop.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use seastack_files::folder_of;
use seastack_files::recipe::{self, RecipeError, choose, within};
use seastack_geology::{Blockout, Form, Geology, GeologyError, Outcrop, Palette, Rock};
use seastack_import::ReadOptions;
use seastack_mesh::Up;
use seastack_mesh::glam::DVec3;
use seastack_procgen::Seed;
use serde::Deserialize;

use super::Kind;
use crate::BuildError;

const BEDS: RangeInclusive<usize> = 2..=16;
const COLLIDER_ERRORS: RangeInclusive<f64> = 0.001..=100.0;
/// Metres from the geology's origin.
const PLACES: RangeInclusive<f64> = -1e6..=1e6;
const SHARES: RangeInclusive<f64> = 0.0..=1.0;

const PALETTES: [(&str, Palette); 8] = [
    ("sandstone", Rock::Sandstone.palette()),
    (
        "red-rock",
        Palette {
            hard: [[0.24, 0.075, 0.04], [0.42, 0.16, 0.07], [0.56, 0.3, 0.16]],
            soft: [0.19, 0.06, 0.04],
            stain: [0.1, 0.045, 0.035],
        },
    ),
    ("limestone", Rock::Limestone.palette()),
    ("slate", Rock::Slate.palette()),
    (
        "gritstone",
        Palette {
            hard: [[0.15, 0.13, 0.1], [0.27, 0.235, 0.18], [0.41, 0.36, 0.28]],
            soft: [0.13, 0.11, 0.08],
            stain: [0.13, 0.15, 0.06],
        },
    ),
    ("chalk", Rock::Chalk.palette()),
    ("granite", Rock::Granite.palette()),
    ("basalt", Rock::Basalt.palette()),
];

/// What is left out is drawn from the seed, or is the usual for the kind of prop.
#[derive(Default)]
pub(super) struct Recipe {
    pub keys: Keys,
    pub rock: Option<Rock>,
    pub origin: DVec3,
    pub blockout: Option<Arc<Blockout>>,
    palette: Option<Palette>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Keys {
    pub size: Option<[f64; 3]>,
    pub triangles: Option<usize>,
    beds: Option<usize>,
    palette: Option<Colors>,
    rock: Option<String>,
    shape: Option<String>,
    up: Option<String>,
    pub tolerance: Option<f64>,
    pub opening: Option<[f64; 2]>,
    pub openings: Option<u32>,
    bed_m: Option<f64>,
    joint_m: Option<f64>,
    dip: Option<f64>,
    weathering: Option<f64>,
    pub geology: Option<u64>,
    origin: Option<Vec<f64>>,
    moss: Option<f64>,
    turf: Option<f64>,
    sea_level: Option<f64>,
    pub collider_error: Option<f64>,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = "give a name, or linear RGB for `hard` (three colours), `soft` and `stain`")]
enum Colors {
    Named(String),
    Own {
        hard: [[f32; 3]; 3],
        soft: [f32; 3],
        stain: [f32; 3],
    },
}

impl Recipe {
    /// The recipe at `path` for a prop of this `kind`, with its blockout.
    pub fn read(path: &Path, kind: Kind) -> Result<Self, BuildError> {
        let mut unreadable = None;
        let read = recipe::read(path, |keys: Keys| {
            let mut recipe = Self::checked(keys, kind)?;
            if let Some(shape) = &recipe.keys.shape {
                let file = folder_of(path).join(shape.replace('\\', "/"));
                unreadable = recipe.read_blockout(file)?;
            }
            Ok(recipe)
        });
        let recipe = read.map_err(|error| BuildError::Usage(error.to_string()))?;
        unreadable.map_or(Ok(recipe), |why| Err(BuildError::Input(why)))
    }

    fn checked(mut keys: Keys, kind: Kind) -> Result<Self, RecipeError> {
        keys.check_effects(kind)?;
        keys.check_ranges()?;
        let rocks = Vec::from_iter(Rock::ALL.iter().map(|&rock| (rock.name(), rock)));
        let rock = keys.rock.as_ref().map(|name| choose("rock", name, &rocks));
        let origin = match keys.origin.as_deref() {
            None => DVec3::ZERO,
            Some(&[x, y]) => DVec3::new(x, y, 0.0),
            Some(&[x, y, z]) => DVec3::new(x, y, z),
            Some(_) => Err(RecipeError::of_key("origin", "must be [x, y] or [x, y, z]"))?,
        };
        Ok(Self {
            rock: rock.transpose()?,
            origin,
            palette: keys.palette.take().map(palette).transpose()?,
            keys,
            ..Self::default()
        })
    }

    /// Reads the blockout, or else returns what is wrong with its `file`.
    fn read_blockout(&mut self, file: PathBuf) -> Result<Option<String>, RecipeError> {
        let mut options = ReadOptions::new().decode_textures(false);
        if let Some(up) = &self.keys.up {
            options = options.up(choose("up", up, &[("y", Up::Y), ("z", Up::Z)])?);
        }
        let model = match options.read(&file) {
            Ok(read) => read.model,
            Err(error) => return Ok(Some(error.to_string())),
        };
        match Blockout::new(&model, self.keys.tolerance) {
            Ok(blockout) => {
                self.keys.check_budget(Form::blockout(&blockout))?;
                self.blockout = Some(Arc::new(blockout));
            }
            Err(
                error @ GeologyError::OutOfRange {
                    name: "tolerance", ..
                },
            ) => Err(of_key(error))?,
            Err(error) => return Ok(Some(format!("{}: {error}", file.display()))),
        }
        Ok(None)
    }

    /// The geology of a piece that is `height` metres tall, and whose own seed is `seed`.
    pub fn geology(&self, seed: u64, height: f64) -> Geology {
        let keys = &self.keys;
        let seed = Seed::new(keys.geology.unwrap_or(seed)).child("geology");
        let mut geology = Geology::new(self.rock.unwrap_or_default(), seed);
        if let Some(beds) = keys.beds {
            let (thinnest, thickest) = Geology::BED_M.into_inner();
            geology.bed_m = (height / beds as f64).clamp(thinnest, thickest);
            geology.bed_spread = 0.0;
        }
        geology.bed_m = keys.bed_m.unwrap_or(geology.bed_m);
        geology.joint_m = keys.joint_m.unwrap_or(geology.joint_m);
        geology.dip = keys.dip.unwrap_or(geology.dip);
        geology.weathering = keys.weathering.unwrap_or(geology.weathering);
        geology.moss = keys.moss.unwrap_or(0.0);
        geology.turf = keys.turf.unwrap_or(0.0);
        geology.sea_level = keys.sea_level;
        geology.palette = self.palette.unwrap_or(geology.palette);
        geology
    }
}

impl Keys {
    fn check_ranges(&self) -> Result<(), RecipeError> {
        within("size", self.size.into_iter().flatten(), Form::SIDES)?;
        within("triangles", self.triangles, Outcrop::TRIANGLES)?;
        within("beds", self.beds, BEDS)?;
        within("openings", self.openings, Form::OPENINGS)?;
        within("bed_m", self.bed_m, Geology::BED_M)?;
        within("joint_m", self.joint_m, Geology::JOINT_M)?;
        within("dip", self.dip, Geology::DIP)?;
        within("weathering", self.weathering, SHARES)?;
        within("moss", self.moss, SHARES)?;
        within("turf", self.turf, SHARES)?;
        within("sea_level", self.sea_level, PLACES)?;
        within("origin", self.origin.iter().flatten().copied(), PLACES)?;
        within("collider_error", self.collider_error, COLLIDER_ERRORS)?;

        let (seed, count) = (Seed::new(0), self.openings.unwrap_or(1));
        if let Some(size) = self.size.map(DVec3::from)
            && Form::boulder(seed, size).check().is_err()
        {
            let most = Form::MAX_ASPECT;
            let problem = format!("has a side over {most} times another; bring them closer");
            return Err(RecipeError::of_key("size", problem));
        }
        let round_opening = self.opening.map(|clear| super::size_round(clear, count));
        // An arch of a size that the seed draws has room for any count.
        let size = self.size.map(DVec3::from).or(round_opening);
        let arch = Form::arch(seed, size.unwrap_or(DVec3::ONE), count, self.opening);
        arch.check().map_err(of_key)?;
        self.check_budget(arch)
    }

    fn check_budget(&self, form: Form) -> Result<(), RecipeError> {
        let least = form.least_triangles();
        match self.triangles {
            Some(given) if given < least => {
                let problem = format!("has the value {given}, but this form needs {least} or more");
                Err(RecipeError::of_key("triangles", problem))
            }
            _ => Ok(()),
        }
    }

    /// Refuses a key that would do nothing.
    fn check_effects(&self, kind: Kind) -> Result<(), RecipeError> {
        let has_shape = self.shape.is_some() || kind == Kind::Blockout;
        let is_arch = kind == Kind::Arch && !has_shape;
        let only_arches = "is for a rock-arch with no `shape`; leave it out";
        let idle = [
            (
                "size",
                self.size.is_some() && has_shape,
                "cannot change a `shape`; scale that model instead",
            ),
            (
                "tolerance",
                self.tolerance.is_some() && !has_shape,
                "needs a `shape`; name one, or leave it out",
            ),
            (
                "up",
                self.up.is_some() && self.shape.is_none(),
                "needs a `shape`; name one, or leave it out",
            ),
            ("opening", self.opening.is_some() && !is_arch, only_arches),
            ("openings", self.openings.is_some() && !is_arch, only_arches),
            (
                "beds",
                self.beds.is_some() && self.bed_m.is_some(),
                "and `bed_m` say the same; give one of them",
            ),
        ];
        let found = idle.into_iter().find(|key| key.1);
        found.map_or(Ok(()), |(key, _, problem)| {
            Err(RecipeError::of_key(key, problem))
        })
    }
}

pub(super) fn of_key(error: GeologyError) -> RecipeError {
    match error {
        GeologyError::OutOfRange {
            name,
            value,
            least,
            most,
        } => {
            let [least, most] = [least, most].map(seastack_ship::tidy);
            let problem =
                format!("has the value {value}; at this size, use one from {least} to {most}");
            RecipeError::of_key(name, problem)
        }
        other => RecipeError::of_key("shape", other),
    }
}

fn palette(colors: Colors) -> Result<Palette, RecipeError> {
    match colors {
        Colors::Named(name) => choose("palette", &name, &PALETTES),
        Colors::Own { hard, soft, stain } => {
            let channels = hard.into_iter().chain([soft, stain]).flatten();
            within("palette", channels, 0.0..=1.0).map(|()| Palette { hard, soft, stain })
        }
    }
}

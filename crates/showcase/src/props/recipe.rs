//! What a user may choose about a prop.

use std::ops::RangeInclusive;
use std::path::Path;

use seastack_files::recipe::{self, RecipeError, choose, within};
use seastack_mesh::glam::DVec3;
use serde::Deserialize;

use crate::BuildError;
use crate::looks::rock::{Palette, SANDSTONE};

/// Metres along each axis.
const SIZES: RangeInclusive<f64> = 0.1..=200.0;
/// The longest side over the shortest. Past this, a rock is squashed out of all likeness.
const MAX_ASPECT: f64 = 10.0;
const TRIANGLES: RangeInclusive<usize> = 500..=100_000;
const BEDS: RangeInclusive<usize> = 2..=16;

pub(super) const PALETTES: [(&str, Palette); 5] = [
    ("sandstone", SANDSTONE),
    (
        "red-rock",
        Palette {
            hard: [[0.24, 0.075, 0.04], [0.42, 0.16, 0.07], [0.56, 0.3, 0.16]],
            soft: [0.19, 0.06, 0.04],
            stain: [0.1, 0.045, 0.035],
        },
    ),
    (
        "limestone",
        Palette {
            hard: [[0.22, 0.205, 0.17], [0.36, 0.335, 0.28], [0.5, 0.47, 0.4]],
            soft: [0.18, 0.155, 0.12],
            stain: [0.27, 0.18, 0.085],
        },
    ),
    (
        "slate",
        Palette {
            hard: [
                [0.07, 0.08, 0.095],
                [0.14, 0.155, 0.175],
                [0.26, 0.27, 0.28],
            ],
            soft: [0.07, 0.07, 0.075],
            stain: [0.2, 0.12, 0.06],
        },
    ),
    (
        "gritstone",
        Palette {
            hard: [[0.15, 0.13, 0.1], [0.27, 0.235, 0.18], [0.41, 0.36, 0.28]],
            soft: [0.13, 0.11, 0.08],
            stain: [0.13, 0.15, 0.06],
        },
    ),
];

/// What is left out is drawn from the seed, or is the usual for the kind of prop.
#[derive(Debug, Default)]
pub(super) struct Recipe {
    /// Width, depth and height, in metres.
    pub size: Option<DVec3>,
    /// The most triangles in the full model.
    pub triangles: Option<usize>,
    /// The number of hard beds, each of which lies on a soft one.
    pub beds: Option<usize>,
    pub palette: Option<Palette>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    size: Option<[f64; 3]>,
    triangles: Option<usize>,
    beds: Option<usize>,
    palette: Option<Colors>,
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
    pub fn read(path: &Path) -> Result<Self, BuildError> {
        recipe::read(path, Self::checked).map_err(|error| BuildError::Usage(error.to_string()))
    }

    fn checked(keys: Keys) -> Result<Self, RecipeError> {
        within("size", keys.size.into_iter().flatten(), SIZES)?;
        within("triangles", keys.triangles, TRIANGLES)?;
        within("beds", keys.beds, BEDS)?;
        let size = keys.size.map(DVec3::from);
        if size.is_some_and(|size| size.max_element() > MAX_ASPECT * size.min_element()) {
            let problem = format!("has a side over {MAX_ASPECT} times another; bring them closer");
            return Err(RecipeError::of_key("size", problem));
        }
        Ok(Self {
            size,
            triangles: keys.triangles,
            beds: keys.beds,
            palette: keys.palette.map(palette).transpose()?,
        })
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

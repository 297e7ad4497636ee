//! A noise as `serde` stores it: the calls that build it, by name.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{MAX_GAIN, Noise};
use crate::Seed;
use crate::noise::cellular::CellValue;
use crate::noise::octave::{Basis, Fractal};

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Stored {
    seed: Option<Seed>,
    kind: Kind,
    frequency: f64,
    octaves: u32,
    lacunarity: f64,
    gain: f32,
    ridged: bool,
    periods: Vec<u32>,
    warp: Option<Warp>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Gradient,
    Simplex,
    Cellular(CellValue),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Warp {
    distance: f64,
    octaves: u32,
}

impl Default for Stored {
    fn default() -> Self {
        let plain = Self::from(Noise::gradient(Seed::new(0)));
        Self {
            seed: None,
            ..plain
        }
    }
}

impl From<Noise> for Stored {
    fn from(Noise { fractal, warp }: Noise) -> Self {
        let repeating = fractal.periods.iter().rposition(|&period| period != 0);
        Self {
            seed: Some(fractal.seed),
            kind: match fractal.basis {
                Basis::Gradient => Kind::Gradient,
                Basis::Simplex => Kind::Simplex,
                Basis::Cellular(value) => Kind::Cellular(value),
            },
            frequency: fractal.frequency,
            octaves: fractal.octaves,
            lacunarity: fractal.lacunarity,
            gain: fractal.gain,
            ridged: fractal.ridged,
            periods: fractal.periods[..repeating.map_or(0, |last| last + 1)].into(),
            warp: warp.map(|warp| Warp {
                distance: warp.distance,
                octaves: warp.octaves,
            }),
        }
    }
}

impl TryFrom<Stored> for Noise {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let seed = stored.seed.ok_or("a noise needs a `seed`; add one")?;
        if !(-MAX_GAIN..=MAX_GAIN).contains(&stored.gain) {
            return Err("`gain` must be from -16 to 16; 0.5 is usual");
        }
        let mut periods = [0; 4];
        (periods.get_mut(..stored.periods.len()))
            .ok_or("noise has at most 4 axes; list no more `periods`")?
            .copy_from_slice(&stored.periods);
        let basis = match stored.kind {
            Kind::Simplex if periods != [0; 4] => {
                return Err("simplex noise cannot repeat; leave out `periods`, or use gradient");
            }
            Kind::Gradient => Basis::Gradient,
            Kind::Simplex => Basis::Simplex,
            Kind::Cellular(value) => Basis::Cellular(value),
        };
        let fractal = Fractal {
            frequency: stored.frequency,
            octaves: stored.octaves,
            lacunarity: stored.lacunarity,
            ridged: stored.ridged,
            periods,
            ..Fractal::new(seed, basis)
        };
        let plain = Self {
            fractal,
            warp: None,
        }
        .gain(stored.gain);
        Ok((stored.warp).map_or(plain, |warp| plain.warped(warp.distance, warp.octaves)))
    }
}

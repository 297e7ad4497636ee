//! The maps that repeat: colour, normals and roughness, for each kind of rock and for turf.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use seastack_mesh::glam::Vec3;
use seastack_mesh::{Image, Material, Texture, linear_to_srgb};

use super::grain::{self, Band, Texel};
use crate::error::{GeologyError, within};
use crate::rock::Rock;

/// Rows that are drawn together.
const BAND_ROWS: u32 = 16;
const COLOUR_QUALITY: u8 = 85;
const NORMAL_QUALITY: u8 = 90;
/// The steepest slope of a normal map.
const STEEPEST: f32 = 2.0;
/// Metres round a texel within which a hollow darkens it, and how much for each unit of slope.
const HOLLOW_M: f64 = 0.012;
const HOLLOW_SHADE: f32 = 1.1;
const TURF_MEAN: f32 = 0.4;
const SAND_MEAN: f32 = 0.7;
/// Steps of linear light that are looked up as sRGB.
const STEPS: usize = 4096;

/// The repeating maps of one kind of rock. They depend on nothing else, so a whole kit shares them;
/// the palette is in the vertex colours.
#[derive(Debug)]
pub struct Tiles {
    size: u32,
    mean: f32,
    rock: Material,
    turf: OnceLock<Material>,
}

impl Tiles {
    /// The side of a tile, which is one unit of the first set of UVs.
    pub const METRES: f64 = 3.0;
    /// The texels along that side, and what is usual: 341 to a metre.
    pub const SIZES: RangeInclusive<u32> = 64..=8192;
    /// See [`Self::SIZES`].
    pub const USUAL_SIZE: u32 = 1024;

    /// Draws the maps of `rock`, with `size` texels a side.
    pub fn new(rock: Rock, size: u32) -> Result<Self, GeologyError> {
        let (least, most) = Self::SIZES.into_inner();
        within(
            "the texture size",
            [size.into()],
            least.into()..=most.into(),
        )?;
        // As dark as leaves room for pale crystals and lichen, and as the palette allows.
        let mean = match rock {
            Rock::Chalk => 0.82,
            Rock::Basalt | Rock::Slate => 0.33,
            _ => 0.58,
        };
        Ok(Self {
            size,
            mean,
            rock: material(rock.name(), size, mean, |band| grain::rock(rock, band)),
            turf: OnceLock::new(),
        })
    }

    /// The material of turf, for ground beside the rock.
    pub fn turf(&self) -> Material {
        self.material(true).0
    }

    /// Draws the material of sand, with ripples and a few pebbles.
    pub fn sand(&self) -> Material {
        material("sand", self.size, SAND_MEAN, grain::sand)
    }

    pub(super) fn size(&self) -> u32 {
        self.size
    }

    /// The material of the rock or of turf, and the mean of its colour map.
    pub(super) fn material(&self, is_turf: bool) -> (Material, f32) {
        let turf = || material("turf", self.size, TURF_MEAN, grain::turf);
        match is_turf {
            true => (self.turf.get_or_init(turf).clone(), TURF_MEAN),
            false => (self.rock.clone(), self.mean),
        }
    }
}

fn material(
    name: &str,
    size: u32,
    mean: f32,
    draw: impl Fn(&Band) -> Vec<Texel> + Sync,
) -> Material {
    let rows = |band: u32| band * BAND_ROWS..size.min((band + 1) * BAND_ROWS);
    let bands = (0..size.div_ceil(BAND_ROWS)).into_par_iter();
    let texels: Vec<Texel> = bands
        .flat_map_iter(|band| draw(&Band::new(size, rows(band))))
        .collect();

    let (side, metres) = (size as usize, (Tiles::METRES / f64::from(size)) as f32);
    let near = ((HOLLOW_M / f64::from(metres)).round() as usize).max(1);
    let shaded_row = |y: usize| {
        let row = |by: usize| &texels[(y + by) % side * side..][..side];
        let (here, rows) = (row(0), [side - 1, 1, side - near, near].map(row));
        let wrapped = move |x: usize| if x >= side { x - side } else { x };
        (0..side).map(move |x| {
            let [left, right, far_left, far_right] =
                [side - 1, 1, side - near, near].map(|by| here[wrapped(x + by)].height);
            let [above, below, far_above, far_below] = rows.map(|row| row[x].height);
            let slope = Vec3::new(right - left, above - below, 0.0) / (2.0 * metres);
            let slope = (slope + here[x].slope.extend(0.0)).clamp_length_max(STEEPEST);
            let around = (far_left + far_right + far_above + far_below) / 4.0;
            let hollow = ((around - here[x].height) / (near as f32 * metres)).clamp(-0.15, 0.55);
            let colour = here[x].colour * (1.0 - HOLLOW_SHADE * hollow);
            (colour, bytes((Vec3::Z - slope).normalize() * 0.5 + 0.5))
        })
    };
    let shaded = (0..side).into_par_iter().flat_map_iter(shaded_row);
    let (colours, normals): (Vec<Vec3>, Vec<[u8; 4]>) = shaded.unzip();

    let sum = colours
        .iter()
        .fold(Default::default(), |sum: seastack_mesh::glam::DVec3, it| {
            sum + it.as_dvec3()
        });
    let gain = mean * (STEPS as f32) / (sum / colours.len() as f64).as_vec3();
    let levels = (0..=STEPS).map(|step| linear_to_srgb(step as f32 / STEPS as f32));
    let levels = Vec::from_iter(levels.map(|level| (level * 255.0 + 0.5) as u8));
    let encoded = |&colour: &Vec3| {
        let [red, green, blue] = (colour * gain)
            .to_array()
            .map(|it| levels[(it as usize).min(STEPS)]);
        [red, green, blue, u8::MAX]
    };
    let colours = colours.par_iter().map(encoded).collect();
    let roughness = Image::from_fn([size / 2; 2], |[x, y]| {
        bytes(Vec3::new(
            1.0,
            texels[2 * (y as usize * side + x as usize)].roughness,
            0.0,
        ))
    });

    let texture = |map: &str, pixels: Option<Image>, quality: u8| {
        let mut texture = Texture::new(format!("{name}-{map}"), pixels?);
        texture.jpeg_quality = Some(quality);
        Some(Arc::new(texture))
    };
    let image = |cells| Image::from_cells([size; 2], cells);
    let mut material = Material::new(name, [1.0; 3], 1.0);
    material.base_color_texture = texture("color", image(colours), COLOUR_QUALITY);
    material.normal_texture = texture("normal", image(normals), NORMAL_QUALITY);
    material.metallic_roughness_texture = texture("roughness", Some(roughness), COLOUR_QUALITY);
    material
}

fn bytes(shares: Vec3) -> [u8; 4] {
    let [red, green, blue] = shares.to_array().map(|share| (share * 255.0 + 0.5) as u8);
    [red, green, blue, u8::MAX]
}

//! The pictures that a recipe names, on the map's own cells.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use seastack_grid::{Edge, Touch};
use seastack_realms::Painting;
use seastack_terrain::{Grid2, par_grid};
use seastack_world_format::file;

use crate::{Image, LandKeys, WorldError};

const BLACK: [u8; 4] = [0, 0, 0, u8::MAX];

/// What is painted of the land, from 0 for black to 255 for white.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LandPictures {
    pub outline: Option<Grid2<u8>>,
    pub uplift: Option<Grid2<u8>>,
    pub rivers: Option<Grid2<u8>>,
}

impl LandPictures {
    pub fn read(keys: &LandKeys, notes: &mut Vec<String>) -> Result<Self, WorldError> {
        type Reader<'a> = &'a mut dyn FnMut(&Image, [u32; 2]) -> Result<Grid2<u8>, String>;
        let read = |path: Option<&Path>, what: &str, reader: Reader| {
            let read = |path| {
                reader(&open(path, what)?, keys.cells)
                    .map_err(|problem| WorldError::unusable(path, problem))
            };
            path.map(read).transpose()
        };
        Ok(Self {
            outline: read(keys.outline.as_deref(), "outline", &mut |picture, size| {
                notes.extend(doubt_on_outline(picture).map(String::from));
                outline(picture, size)
            })?,
            uplift: read(keys.uplift.as_deref(), "picture of mountains", &mut uplift)?,
            rivers: read(keys.rivers.as_deref(), "picture of rivers", &mut rivers)?,
        })
    }

    /// Each that there is, with its path in a world's folder.
    pub fn files(&self) -> impl Iterator<Item = (&'static str, &Grid2<u8>)> {
        let names = [
            file::PAINTED_OUTLINE,
            file::PAINTED_UPLIFT,
            file::PAINTED_RIVERS,
        ];
        let pictures = [&self.outline, &self.uplift, &self.rivers].map(Option::as_ref);
        names
            .into_iter()
            .zip(pictures)
            .filter_map(|(name, picture)| Some((name, picture?)))
    }
}

pub(crate) fn grey_image(light: &Grid2<u8>) -> Image {
    light.map(|&light| [light, light, light, u8::MAX])
}

pub(crate) fn painting_image(painting: &Painting) -> Image {
    painting.map(|colour| (colour << 8 | 0xff).to_be_bytes())
}

pub(crate) fn open(path: &Path, what: &str) -> Result<Image, WorldError> {
    let name = path.display();
    let bytes = std::fs::read(path).map_err(|error| {
        WorldError::read(format!("{name}: cannot read the {what}: {error}"), error)
    })?;
    seastack_import::image_from_bytes(&bytes)
        .map_err(|error| WorldError::read(format!("{name}: {error}"), error))
}

/// The mean of a picture over each cell.
fn stretch(picture: &Grid2<u8>, size: [u32; 2]) -> Grid2<u8> {
    let scale = [0, 1].map(|axis| f64::from(picture.size()[axis]) / f64::from(size[axis]));
    let samples = scale.map(|scale| scale.ceil() as u32);
    par_grid(size, |cell| {
        let light = |part: [u32; 2]| {
            let within = |axis: usize| (f64::from(part[axis]) + 0.5) / f64::from(samples[axis]);
            let point =
                [0, 1].map(|axis| (f64::from(cell[axis]) + within(axis)) * scale[axis] - 0.5);
            picture
                .sample(point, Edge::Clamp, |&light| light.into())
                .unwrap_or(0.0)
        };
        let parts = (0..samples[1]).flat_map(|y| (0..samples[0]).map(move |x| [x, y]));
        (parts.map(light).sum::<f64>() / f64::from(samples[0] * samples[1])).round() as u8
    })
}

/// The cell of a grid of size `to` that holds the centre of a cell of one of size `from`.
fn nearest(cell: [u32; 2], from: [u32; 2], to: [u32; 2]) -> [u32; 2] {
    [0, 1].map(|axis| {
        ((2 * u64::from(cell[axis]) + 1) * u64::from(to[axis]) / (2 * u64::from(from[axis]))) as u32
    })
}

fn lightness(&[red, green, blue, _]: &[u8; 4]) -> u32 {
    (u32::from(red) + u32::from(green) + u32::from(blue)).div_ceil(3)
}

fn is_opaque(pixel: &[u8; 4]) -> bool {
    pixel[3] > 127
}

fn white_if(is_white: bool) -> u8 {
    u8::MAX * u8::from(is_white)
}

fn white_cells(picture: &Grid2<u8>) -> usize {
    picture.cells().iter().filter(|&&light| light > 0).count()
}

/// Land is what is light and opaque.
fn is_land(pixel: &[u8; 4]) -> bool {
    is_opaque(pixel) && lightness(pixel) > 127
}

/// A line for the user if the picture looks like a map in colour, or like a pencil line.
fn doubt_on_outline(picture: &Image) -> Option<&'static str> {
    /// A line leaves less than this share of the picture dark.
    const LINE_SHARE: f64 = 0.05;
    /// Blue is this much stronger than red in a colour that stands for water.
    const BLUER: u8 = 24;
    let land = || picture.cells().iter().filter(|pixel| is_land(pixel));
    let is_blue =
        |[red, green, blue, _]: &&[u8; 4]| blue.saturating_sub(*red) >= BLUER && blue >= green;
    let count = land().count();
    if 2 * land().filter(is_blue).count() > count {
        Some(
            "land.outline: its blue is light, and so is land; if that is the sea, paint it dark and the land light",
        )
    } else {
        (count as f64 > (1.0 - LINE_SHARE) * picture.cells().len() as f64).then_some(
            "land.outline: nearly all is light, and so is land; if you drew only the coast's line, fill the sea with black",
        )
    }
}

fn outline(picture: &Image, size: [u32; 2]) -> Result<Grid2<u8>, String> {
    /// Fewer cells of land or of sea than this leave no coast to speak of.
    const LEAST_CELLS: usize = 16;
    let land = picture.map(|pixel| white_if(is_land(pixel)));
    let land = stretch(&land, size).map(|&light| white_if(light > 127));
    let (cells, all) = (white_cells(&land), land.cells().len());
    if cells.min(all - cells) < LEAST_CELLS {
        return Err(format!(
            "{}% of the outline is land; paint the land white and the sea black",
            (100 * cells + all / 2) / all
        ));
    }
    Ok(land)
}

/// Mountains are what is lighter than the darkest of the picture, seen over black.
fn uplift(picture: &Image, size: [u32; 2]) -> Result<Grid2<u8>, String> {
    let light = stretch(
        &picture.map(|pixel| (lightness(pixel) * u32::from(pixel[3]) / 255) as u8),
        size,
    );
    let darkest = light.cells().iter().copied().min().unwrap_or(0);
    let light = light.map(|light| light - darkest);
    if white_cells(&light) == 0 {
        return Err("the picture of mountains is all one shade; paint them white on black".into());
    }
    Ok(light)
}

/// A line is what is opaque on a transparent picture, and else what stands out from the commonest
/// colour. However thin, it marks every cell that it touches.
fn rivers(picture: &Image, size: [u32; 2]) -> Result<Grid2<u8>, String> {
    /// How far one channel of a line is from the background at least.
    const CONTRAST: u8 = 64;
    /// Lines cover at most this share of the picture.
    const MOST_SHARE: f64 = 0.3;
    let mut counts: BTreeMap<[u8; 4], usize> = BTreeMap::new();
    for run in picture.cells().chunk_by(PartialEq::eq) {
        *counts
            .entry(if is_opaque(&run[0]) { run[0] } else { [0; 4] })
            .or_default() += run.len();
    }
    let background = counts
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .map_or(BLACK, |(colour, _)| colour);
    let stands_out = |pixel: &[u8; 4]| {
        (0..4).any(|channel| pixel[channel].abs_diff(background[channel]) >= CONTRAST)
    };
    let lines = picture.map(|pixel| white_if(is_opaque(pixel) && stands_out(pixel)));
    let share = white_cells(&lines) as f64 / lines.cells().len() as f64;
    if share == 0.0 || share > MOST_SHARE {
        return Err(format!(
            "{:.0}% of the picture of rivers is lines; draw them alone, on one plain colour",
            100.0 * share
        ));
    }
    let mut cells = par_grid(size, |cell| lines[nearest(cell, size, lines.size())]);
    for (pixel, _) in lines.iter().filter(|(_, light)| **light > 0) {
        cells[nearest(pixel, lines.size(), size)] = u8::MAX;
    }
    Ok(cells)
}

/// The regions of a picture. Black, white and what is transparent are not painted. A colour that
/// fills no square of four pixels is the soft edge of a brush, and takes that of a neighbour.
pub(crate) fn painting(
    path: &Path,
    size: [u32; 2],
    notes: &mut Vec<String>,
) -> Result<Painting, WorldError> {
    /// A channel within this of 0 or 255 is black or white.
    const NEAR: u8 = 15;
    /// The pixels across the widest soft edge that is mended.
    const SOFT_EDGE: u32 = 4;
    let mut picture = open(path, "picture of regions")?.map(|pixel| {
        if is_opaque(pixel) {
            [pixel[0], pixel[1], pixel[2], u8::MAX]
        } else {
            BLACK
        }
    });
    let is_blank = |pixel: &[u8; 4]| {
        pixel[..3].iter().all(|&part| part <= NEAR)
            || pixel[..3].iter().all(|&part| part >= u8::MAX - NEAR)
    };
    let fills_square = |&([x, y], pixel): &([u32; 2], &[u8; 4])| {
        [[x + 1, y], [x, y + 1], [x + 1, y + 1]]
            .iter()
            .all(|&next| picture.get(next) == Some(pixel))
    };
    let mut solid = BTreeSet::new();
    solid.extend(picture.iter().filter(fills_square).map(|(_, pixel)| *pixel));
    let is_soft = |pixel: &[u8; 4]| !is_blank(pixel) && !solid.contains(pixel);
    let soft = Vec::from_iter(
        picture
            .iter()
            .filter(|(_, pixel)| is_soft(pixel))
            .map(|(at, _)| at),
    );
    for _ in 0..SOFT_EDGE {
        let likest = |&at: &[u32; 2]| {
            let gap = |other: &[u8; 4]| {
                (0..3)
                    .map(|part| u32::from(other[part].abs_diff(picture[at][part])))
                    .sum::<u32>()
            };
            let around = picture
                .neighbours(at, Touch::Corners)
                .chain([at])
                .map(|next| picture[next]);
            Some((at, around.filter(|pixel| !is_soft(pixel)).min_by_key(gap)?))
        };
        for (at, pixel) in Vec::from_iter(soft.iter().filter_map(likest)) {
            picture[at] = pixel;
        }
    }
    if !soft.is_empty() {
        let name = path.file_name().unwrap_or_default().display();
        notes.push(format!(
            "{name}: pixels whose colour fills no square of four were taken for soft edges: {}",
            soft.len()
        ));
    }
    let painting = par_grid(size, |cell| {
        match picture[nearest(cell, size, picture.size())] {
            pixel if is_blank(&pixel) || is_soft(&pixel) => 0,
            pixel => u32::from_be_bytes(pixel) >> 8,
        }
    });
    if painting.cells().iter().all(|&colour| colour == 0) {
        return Err(WorldError::unusable(
            path,
            "no region is painted; give each a flat colour other than black or white",
        ));
    }
    Ok(painting)
}

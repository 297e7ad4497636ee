//! What the dungeon is made of, with textures that repeat.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;
use seastack_geology::{Geology, GeologyError, Rock, Tiles};
use seastack_grid::Grid2;
use seastack_mesh::glam::{DVec2, DVec3, UVec2, Vec3, dvec2, dvec3};
use seastack_mesh::{Alpha, Material, Mesh, Model, Texture, linear_to_srgb};
use seastack_procgen::{Seed, cellular2, fbm2, noise2, smoothstep};

const JPEG_QUALITY: u8 = 88;
/// Metres after which the largest textures repeat. Others have fewer texels.
const LONGEST_REPEAT: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stuff {
    Masonry,
    Paving,
    Brick,
    Trim,
    Earth,
    Wood,
    Iron,
    Gold,
    Cloth,
    Rug,
    Wax,
    Water,
    Flame,
    Crystal,
}

/// The linear colour at a point, and the point's height in metres.
type Sample = (DVec3, f64);

impl Stuff {
    /// Metres after which its texture repeats.
    pub fn repeat(self) -> f64 {
        match self {
            Self::Masonry | Self::Paving | Self::Earth => LONGEST_REPEAT,
            Self::Brick | Self::Trim => 2.0,
            Self::Wood | Self::Rug => 1.0,
            _ => 0.5,
        }
    }
}

pub(super) struct Materials {
    seed: Seed,
    /// Texels along the side of the largest textures; 0 for none.
    size: u32,
    geology: Geology,
    tiles: Option<Tiles>,
}

impl Materials {
    /// The maps of rock are drawn only for a dungeon that `has_caves`.
    pub fn new(seed: Seed, size: u32, has_caves: bool) -> Result<Self, GeologyError> {
        let geology = Geology::new(Rock::Limestone, seed.child("geology"));
        let tiles = || Tiles::new(geology.rock, size.max(*Tiles::SIZES.start()));
        Ok(Self {
            seed,
            size,
            geology,
            tiles: (size > 0 && has_caves).then(tiles).transpose()?,
        })
    }

    /// `mesh` as the rock of the caves.
    pub fn rock(&self, mesh: &Mesh) -> Result<Model, GeologyError> {
        let mut rock = (self.geology).dress(mesh, self.tiles.as_ref(), |_, _, colour| colour)?;
        // It holds the hardness of the beds.
        let colours = rock.parts.iter_mut().flat_map(|it| &mut it.mesh.colors);
        colours.for_each(|colour| colour[3] = 1.0);
        (rock.materials.iter_mut()).for_each(|material| material.double_sided = true);
        Ok(rock)
    }

    pub fn make(&self, stuff: Stuff) -> Material {
        // The mean colour, which stands in for a texture that is left out.
        let (colour, roughness) = match stuff {
            Stuff::Masonry => ([0.33, 0.31, 0.28], 0.85),
            Stuff::Paving => ([0.25, 0.24, 0.225], 0.6),
            Stuff::Brick => ([0.3, 0.235, 0.19], 0.9),
            Stuff::Trim => ([0.36, 0.345, 0.315], 0.8),
            Stuff::Earth => ([0.27, 0.225, 0.175], 0.9),
            Stuff::Wood => ([0.22, 0.125, 0.065], 0.65),
            Stuff::Iron => ([0.13, 0.13, 0.14], 0.5),
            Stuff::Gold => ([0.9, 0.62, 0.2], 0.38),
            Stuff::Cloth => ([0.75, 0.75, 0.75], 0.95),
            Stuff::Rug => ([0.22, 0.025, 0.025], 1.0),
            Stuff::Wax => ([0.72, 0.64, 0.47], 0.5),
            Stuff::Water => ([0.01, 0.09, 0.1], 0.05),
            Stuff::Flame => ([0.0; 3], 1.0),
            Stuff::Crystal => ([0.08, 0.3, 0.42], 0.2),
        };
        let name = format!("{stuff:?}").to_lowercase();
        let (seed, repeat) = (self.seed.child(&name), stuff.repeat());
        let mut material = Material::new(name, colour, roughness);
        match stuff {
            // They have no thickness, and must keep an engine's sun out.
            Stuff::Masonry | Stuff::Brick | Stuff::Paving | Stuff::Earth => {
                material.double_sided = true
            }
            Stuff::Iron | Stuff::Gold => material.metallic = 0.7,
            Stuff::Water => (material.base_color[3], material.alpha) = (0.8, Alpha::Blend),
            Stuff::Flame => material.emissive = [1.0, 0.48, 0.06],
            Stuff::Crystal => material.emissive = [0.015, 0.17, 0.32],
            _ => {}
        }

        let noise = Noise { seed, repeat };
        let mut paint = |surface: &(dyn Fn(DVec2) -> Sample + Sync)| {
            let texels =
                f64::from(self.size) * (repeat / LONGEST_REPEAT).max(repeat.min(1.0) / 2.0);
            paint(&mut material, texels.ceil() as u32, repeat, surface);
        };
        let courses = |rows, lengths, joint| Courses::draw(noise, rows, lengths, joint);
        match stuff {
            Stuff::Masonry => paint(&courses(12, 0.42..0.95, 0.014).surface()),
            Stuff::Paving => paint(&courses(7, 0.5..1.1, 0.014).surface()),
            Stuff::Brick => paint(&courses(14, 0.26..0.4, 0.009).surface()),
            Stuff::Trim => paint(&|point| noise.stone(point)),
            Stuff::Wood => paint(&|point| noise.wood(point)),
            Stuff::Iron => paint(&|point| noise.metal(point, dvec3(1.5, 0.62, 0.3))),
            Stuff::Gold => paint(&|point| noise.metal(point, dvec3(0.6, 0.55, 0.45))),
            Stuff::Cloth => paint(&|point| noise.cloth(point)),
            Stuff::Rug => paint(&|point| noise.rug(point)),
            Stuff::Earth => paint(&|point| noise.earth(point)),
            Stuff::Wax | Stuff::Water | Stuff::Flame | Stuff::Crystal => {}
        }
        material
    }
}

/// Gives `material` the normals of `surface`, and its colours times the material's own.
fn paint(
    material: &mut Material,
    size: u32,
    repeat: f64,
    surface: &(dyn Fn(DVec2) -> Sample + Sync),
) {
    if size == 0 {
        return;
    }
    let texel = repeat / f64::from(size);
    let sample = |at: u32| surface((UVec2::new(at % size, at / size).as_dvec2() + 0.5) * texel);
    let samples: Vec<Sample> = (0..size * size).into_par_iter().map(sample).collect();
    let sample = |x: u32, y: u32| samples[(y % size * size + x % size) as usize];
    let bytes = |shares: Vec3| {
        (shares * 255.0 + 0.5)
            .extend(255.0)
            .to_array()
            .map(|it| it as u8)
    };

    let mean = Vec3::from_slice(&std::mem::replace(&mut material.base_color, [1.0; 4]));
    let colours = Grid2::from_fn([size; 2], |[x, y]| {
        let colour = (mean * sample(x, y).0.as_vec3()).clamp(Vec3::ZERO, Vec3::ONE);
        bytes(colour.map(linear_to_srgb))
    });
    let normals = Grid2::from_fn([size; 2], |[x, y]| {
        let east = sample(x + 1, y).1 - sample(x + size - 1, y).1;
        let down = sample(x, y + 1).1 - sample(x, y + size - 1).1;
        bytes(dvec3(-east, down, 2.0 * texel).normalize().as_vec3() * 0.5 + 0.5)
    });
    let texture = |role: &str, pixels| {
        let mut texture = Texture::new(format!("{} {role}", material.name), pixels);
        texture.jpeg_quality = Some(JPEG_QUALITY);
        Some(Arc::new(texture))
    };
    (material.base_color_texture, material.normal_texture) =
        (texture("colour", colours), texture("normals", normals));
}

/// Noise that repeats after so many metres, and the surfaces that are made of it.
#[derive(Clone, Copy)]
struct Noise {
    seed: Seed,
    repeat: f64,
}

impl Noise {
    /// It fades between copies of itself.
    fn at(self, point: DVec2, per_metre: [f64; 2], octaves: u32) -> f64 {
        let share = point / self.repeat;
        let copy = |shift: DVec2| {
            let weight = (DVec2::ONE - (share - shift).abs()).element_product();
            let point = (point - shift * self.repeat) * DVec2::from(per_metre);
            // Roots of the weights keep the contrast even.
            weight.sqrt() * f64::from(fbm2(self.seed, point.to_array(), octaves))
        };
        let copies = [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE].map(copy);
        copies.iter().sum()
    }

    /// Grains and pits, which are too small for a seam to show.
    fn grit(self, point: DVec2) -> (f64, f64) {
        let at = |per_metre: f64| f64::from(noise2(self.seed, (point * per_metre).to_array()));
        (at(110.0), smoothstep(0.45, 0.75, at(43.0)))
    }

    fn stone(self, point: DVec2) -> Sample {
        let (mottle, (grain, pit)) = (self.at(point, [3.0; 2], 5), self.grit(point));
        let pit = pit * smoothstep(0.1, -0.2, mottle);
        let shade = 1.0 + 0.8 * mottle + 0.15 * grain - 0.4 * pit;
        let height = 0.022 * mottle + 0.0005 * grain - 0.002 * pit;
        (DVec3::splat(shade), height)
    }

    /// Mud, with drifts of gravel and a few stones.
    fn earth(self, point: DVec2) -> Sample {
        let (swell, (grain, _)) = (self.at(point, [1.1; 2], 5), self.grit(point));
        let shade = 0.85 + 0.6 * swell + 0.25 * grain;
        let mut ground = (DVec3::splat(shade), 0.06 * swell + 0.0008 * grain);
        // Stones sink out of sight where the texture repeats.
        let from_edge = point.min(self.repeat - point).min_element();
        for (per_metre, share) in [(22.0, 0.45 + 1.5 * swell), (7.5, 0.16 + 0.6 * swell)] {
            let cell = cellular2(self.seed, (point * per_metre).to_array());
            let [luck, tone] = [cell.id, cell.id >> 8].map(|bits| f64::from(bits % 256) / 255.0);
            let inset = f64::from((cell.f2 - cell.f1 - 0.12).min(0.6 - cell.f1));
            let dome = smoothstep(-0.02, 0.28, inset.min(from_edge * per_metre)).sqrt();
            if luck < share && dome > 0.0 {
                let colour = dvec3(1.0, 1.12, 1.3) * (0.7 + 0.7 * tone + 0.2 * grain);
                ground = (
                    colour * (0.5 + 0.5 * dome),
                    ground.1 + 0.2 * dome / per_metre,
                );
            }
        }
        ground
    }

    fn wood(self, point: DVec2) -> Sample {
        let rings = 9.0 * self.at(point, [0.9, 7.0], 2);
        let (ring, fibre) = (rings - rings.floor(), self.at(point, [5.0, 120.0], 2));
        let late = smoothstep(0.4, 0.9, ring) * smoothstep(1.0, 0.9, ring);
        let shade = 1.15 - 0.45 * late + 0.55 * fibre;
        (DVec3::splat(shade), 0.0008 * fibre + 0.0005 * late)
    }

    /// Hammered, with patches of `tarnish`.
    fn metal(self, point: DVec2, tarnish: DVec3) -> Sample {
        let (dents, age) = (self.at(point, [28.0; 2], 1), self.at(point, [9.0; 2], 4));
        let colour = DVec3::ONE.lerp(tarnish, smoothstep(0.0, 0.4, age));
        (colour * (1.0 + 0.2 * dents), 0.0015 * dents + 0.001 * age)
    }

    fn cloth(self, point: DVec2) -> Sample {
        let weave = self.at(point, [170.0, 20.0], 1) + self.at(point, [20.0, 170.0], 1);
        let shade = 1.0 + 0.22 * weave + 0.3 * self.at(point, [6.0; 2], 3);
        (DVec3::splat(shade), 0.0004 * weave)
    }

    /// Lozenges within lozenges, in ochre and blue on the red.
    fn rug(self, point: DVec2) -> Sample {
        const KNOTS: f64 = 64.0;
        let (ochre, blue) = (dvec3(1.9, 9.0, 2.6), dvec3(0.08, 1.1, 2.8));
        let knot = ((point / self.repeat * KNOTS).floor() + 0.5) / KNOTS;
        let dye = match ((knot - 0.5).abs().element_sum() * 24.0) as u32 {
            0 | 4 | 11 | 20 | 23 => ochre,
            2 | 3 | 10 | 12 | 21 | 22 => blue,
            _ => DVec3::ONE,
        };
        let (colour, height) = self.cloth(point);
        (dye * colour, height)
    }
}

/// Rows of stones, each row with lengths of its own that add up to one repeat.
struct Courses {
    noise: Noise,
    /// Metres from the middle of a joint to the edge of a stone.
    joint: f64,
    rows: Vec<Row>,
}

struct Row {
    span: [f64; 2],
    offset: f64,
    stones: Vec<Stone>,
}

struct Stone {
    /// Metres along the row.
    span: [f64; 2],
    colour: DVec3,
    /// Metres of height for each metre across, as it has settled.
    tilt: DVec2,
    /// How rough its face is, from 0 to 1.
    wear: f64,
}

impl Courses {
    fn draw(noise: Noise, rows: u32, lengths: Range<f64>, joint: f64) -> Self {
        let (mut chance, repeat) = (noise.seed.stream("courses"), noise.repeat);
        let mut bed = |row: u32| {
            let stray = chance.range(-0.17..0.17) * f64::from(u8::from(!row.is_multiple_of(rows)));
            (f64::from(row) + stray) * repeat / f64::from(rows)
        };
        let beds = Vec::from_iter((0..=rows).map(&mut bed));
        let row = |beds: &[f64]| {
            let (mut stones, mut start) = (Vec::new(), 0.0);
            while start < repeat {
                let end = start + chance.range(lengths.clone());
                let is_last = end > repeat - lengths.start / 2.0;
                let end = if is_last { repeat } else { end };
                let hue = dvec3(0.93, 0.99, 1.05).lerp(dvec3(1.1, 1.0, 0.86), chance.unit());
                stones.push(Stone {
                    span: [start, end],
                    colour: hue * chance.range(0.66..1.25),
                    tilt: DVec2::from(chance.in_circle()) * 0.03,
                    wear: chance.unit(),
                });
                start = end;
            }
            Row {
                span: [beds[0], beds[1]],
                offset: chance.range(0.0..repeat),
                stones,
            }
        };
        let rows = beds.windows(2).map(row).collect();
        Self { noise, joint, rows }
    }

    fn surface(self) -> impl Fn(DVec2) -> Sample + Sync {
        let Self { noise, joint, rows } = self;
        move |point| {
            let row = &rows[rows.partition_point(|row| row.span[1] <= point.y)];
            let point = point.with_x((point.x + row.offset) % noise.repeat);
            let stone = &row.stones[row.stones.partition_point(|it| it.span[1] <= point.x)];
            let [low, high] = [0, 1].map(|end| dvec2(stone.span[end], row.span[end]));
            let (offset, half) = (point - low.midpoint(high), (high - low) / 2.0);

            // This noise breaks only at joints, where it does not show.
            let own = (point * 4.5 + low * 9.0).to_array();
            let mottle = f64::from(fbm2(noise.seed, own, 5));
            let (grain, pit) = noise.grit(point);
            let pit = pit * smoothstep(0.15, -0.15, mottle) * stone.wear;
            let corner = 3.0 * joint;
            let beyond = offset.abs() - half + corner;
            let inset = corner - beyond.max(DVec2::ZERO).length() - beyond.max_element().min(0.0);
            let inset = inset + joint * (0.8 + 1.6 * stone.wear) * mottle.min(0.15);

            let is_stone = smoothstep(0.5 * joint, 0.9 * joint, inset);
            let shoulder = smoothstep(0.3 * joint, 2.4 * joint, inset);
            let shade = 1.0 + 0.6 * mottle + 0.13 * grain - 0.4 * pit;
            let face = stone.colour * shade * (0.72 + 0.28 * smoothstep(0.0, 4.0 * joint, inset));
            let mortar = dvec3(0.42, 0.39, 0.34) * (1.0 + 0.5 * grain);
            let relief = joint + (0.008 + 0.02 * stone.wear) * mottle + stone.tilt.dot(offset);
            let height = relief * shoulder + 0.0006 * grain - 0.003 * pit;
            (mortar.lerp(face, is_stone), height)
        }
    }
}

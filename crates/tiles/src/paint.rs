//! The colour of the ground and the water, and the slopes that light them.

use seastack_grid::Image;
use seastack_mesh::Mesh;
use seastack_mesh::glam::Vec3;
use seastack_procgen::{Noise, Seed, smoothstep};

use crate::Pyramid;
use crate::cells::{Look, between_centres, normal};
use crate::detail::{LOOKAHEAD, noise_over};
use crate::patch::{Patch, Rect, clamped};

/// Colours are sRGB, from 0 to 255.
const fn colour(red: u8, green: u8, blue: u8) -> Vec3 {
    Vec3::new(red as f32, green as f32, blue as f32)
}
const TUNDRA: Vec3 = colour(142, 140, 112);
const MEADOW: Vec3 = colour(138, 162, 94);
const DRY_GRASS: Vec3 = colour(176, 168, 104);
const CONIFERS: Vec3 = colour(62, 102, 74);
const BROADLEAVES: Vec3 = colour(78, 120, 64);
const JUNGLE: Vec3 = colour(58, 108, 64);
const MARSH: Vec3 = colour(92, 128, 100);
const COLD_SAND: Vec3 = colour(190, 176, 148);
const HOT_SAND: Vec3 = colour(222, 188, 132);
const BEACH: Vec3 = colour(212, 200, 164);
const ROCK: Vec3 = colour(156, 150, 140);
const SNOW: Vec3 = colour(240, 244, 250);
const SHALLOWS: Vec3 = colour(86, 152, 168);
const SHELF: Vec3 = colour(50, 110, 152);
const DEEPS: Vec3 = colour(28, 64, 112);

/// Degrees Celsius that the air cools in each metre of height.
const LAPSE: f32 = 0.0065;

/// What decides the colour of one texel of land.
struct Spot {
    look: [f32; 8],
    celsius: f32,
    /// As it would measure on cells of 30 m.
    slope: f32,
    /// About 1 in a gully, and −1 on a crest.
    hollow: f32,
    /// Noises from about −1 to 1: one with patches of every size, and one as fine as the texels.
    patches: f32,
    grain: f32,
    /// 0 where a texel is too large to show a wood, and 1 where it shows the edge of one.
    sharpness: f32,
}

impl Spot {
    /// Its colour, the share of it that is wooded, and the share of conifers among the trees.
    #[inline(always)]
    fn paint(&self) -> (Vec3, [f32; 2]) {
        let share = |part: usize| self.look[part] / 255.0;
        let dryness = share(Look::SAND) + 0.25 * self.patches - 0.1 * self.hollow;
        let grass = MEADOW.lerp(
            DRY_GRASS,
            smoothstep(0.55, -0.35, share(Look::FOREST) - dryness),
        );
        let grass = grass.lerp(TUNDRA, smoothstep(2.0, -4.0, self.celsius));
        let grass = grass.lerp(MARSH, 0.7 * share(Look::MARSH));
        let sand = COLD_SAND.lerp(HOT_SAND, smoothstep(4.0, 20.0, self.celsius));
        let open = grass.lerp(sand, smoothstep(0.1, 1.0, dryness));

        let broadleaves = smoothstep(2.0, 9.0, self.celsius + 2.0 * self.grain);
        let trees = CONIFERS.lerp(BROADLEAVES, broadleaves);
        let trees = trees.lerp(JUNGLE, smoothstep(15.0, 22.0, self.celsius));
        let density = 0.58 * share(Look::FOREST) * smoothstep(-4.0, 1.0, self.celsius);
        let blur = 0.5 - 0.38 * self.sharpness;
        let luck = 0.04 * self.hollow + 0.06 * self.grain
            - (0.15 + 0.55 * self.sharpness) * self.patches
            + 0.3 * (self.slope.min(0.4) - 0.1);
        let wooded = smoothstep(
            0.5 - blur,
            0.5 + blur,
            density + luck * smoothstep(0.0, 0.2, density),
        );
        let growth = open.lerp(trees * (1.0 + 0.09 * self.sharpness * self.grain), wooded);

        let exposure =
            self.slope + 0.5 * share(Look::ROCK) - 0.06 * self.hollow + 0.06 * self.grain;
        let alpine = smoothstep(3.0, -5.0, self.celsius);
        let rock = smoothstep(0.8, 1.3, exposure + 0.7 * alpine);
        let chill = -self.celsius + 1.2 * self.hollow + 2.0 * self.patches - 2.5 * self.slope;
        let snow = smoothstep(
            2.0 + self.sharpness,
            5.0 - self.sharpness,
            chill + 4.0 * share(Look::SNOW),
        );
        let shade = 1.0 + 0.025 * self.grain - 0.03 * self.hollow;
        let wood = [wooded * (1.0 - rock) * (1.0 - snow), 1.0 - broadleaves];
        (growth.lerp(ROCK, rock).lerp(SNOW, snow) * shade, wood)
    }
}

/// A loop of its own, so that the compiler paints several spots at once.
#[inline(never)]
fn paint_all(spots: &[Spot]) -> Vec<(Vec3, [f32; 2])> {
    let mut painted = vec![(Vec3::ZERO, [0.0; 2]); spots.len()];
    for (slot, spot) in painted.iter_mut().zip(spots) {
        *slot = spot.paint();
    }
    painted
}

#[inline]
fn water_colour(depth: f32) -> Vec3 {
    let root = depth.max(0.0).sqrt();
    SHALLOWS
        .lerp(SHELF, (root / 9.0).min(1.0))
        .lerp(DEEPS, smoothstep(5.0, 34.0, root))
}

/// Slopes measure gentler on larger cells. This brings them back to those of cells of 30 m.
fn steepening(side: f64) -> f32 {
    libm::pow(side / 30.0, 0.3).max(1.0) as f32
}

/// The texels of one rectangle.
pub(crate) struct Painting {
    colours: Patch<Vec3>,
    /// Level on water, and on land as steep as the finest slopes are on average.
    normals: Patch<Vec3>,
    /// The share that is wooded, and the share of conifers among its trees.
    #[cfg_attr(not(feature = "viewer"), expect(dead_code))]
    pub woods: Patch<[f32; 2]>,
}

impl Painting {
    /// `ground` is that of `level`, with a margin of one cell round the texels.
    pub fn new(pyramid: &Pyramid, level: u8, ground: &Patch<f32>) -> Self {
        let (layout, rect) = (&pyramid.layout, ground.rect.grow(-1));
        let (depth, side) = (layout.depth(level), layout.side(level));
        let source = &pyramid.levels[usize::from(level.min(layout.finest))];
        let scale = layout.scale(level).min(1.0);
        let cell = layout
            .metres(level)
            .map(|metres| metres as f32 / steepening(side));
        let [patches, grain] = noises(pyramid, level, rect);
        let sharpness = smoothstep(0.0, 4.0, depth as f32);

        // The cells are blended between rows first, which leaves two to blend for each texel.
        let columns = rect.finer(-depth.max(0)).grow(1);
        let mut blended = vec![([0.0; 8], 0.0); columns.size()[0]];
        let mut colours = Vec::with_capacity(patches.len());
        let mut normals = Vec::with_capacity(patches.len());
        let mut woods = Patch::filled(rect, [0.0; 2]);
        let (mut spots, mut shores) = (Vec::new(), Vec::new());
        for y in rect.min[1]..rect.max[1] {
            let centre = |at: i32| (f64::from(at) + 0.5) * scale;
            let (row, south) = between_centres(centre(y));
            for (x, slot) in (columns.min[0]..).zip(&mut blended) {
                let [above, below] = [row, row + 1].map(|y| {
                    (
                        clamped(&source.cells, [x, y]).look.0.map(f32::from),
                        *clamped(&source.heights, [x, y]),
                    )
                });
                *slot = blend(&above, &below, south);
            }
            for x in rect.min[0]..rect.max[0] {
                let (column, east) = between_centres(centre(x));
                let pair = &blended[(column - columns.min[0]) as usize..];
                let (look, smooth_height) = blend(&pair[0], &pair[1], east);
                let (height, rise) = (ground[[x, y]], ground.rise([x, y]));
                let step = (rise[0] * rise[0] + rise[1] * rise[1]).sqrt();
                let (flood, over) = match look[Look::FLOOD] / 255.0 {
                    0.0 if depth <= 0 => (0.0, f32::MIN),
                    share if depth <= 0 => {
                        let own = clamped(&source.cells, [x, y]);
                        (
                            share,
                            if own.is_flooded() {
                                own.level - height
                            } else {
                                0.0
                            },
                        )
                    }
                    _ => {
                        let water = source.water_at([x, y].map(centre));
                        let over = water.map_or(f32::MIN, |water| water.level - height);
                        ((0.5 + over / (step + 1e-6)).clamp(0.0, 1.0), over)
                    }
                };
                if flood == 1.0 {
                    colours.push(water_colour(over));
                    normals.push(Vec3::Z);
                    continue;
                }
                let around = ground[[x - 1, y]]
                    + ground[[x + 1, y]]
                    + ground[[x, y - 1]]
                    + ground[[x, y + 1]];
                spots.push(Spot {
                    look,
                    celsius: Look::celsius(look[Look::WARMTH]) - LAPSE * (height - smooth_height),
                    slope: step / cell[0],
                    hollow: ((around - 4.0 * height) / (step + 0.05 * side as f32))
                        .clamp(-1.5, 1.5),
                    patches: patches[colours.len()],
                    grain: grain[colours.len()],
                    sharpness,
                });
                shores.push((colours.len(), step, flood, over));
                colours.push(Vec3::ZERO);
                normals.push(normal(rise.map(|rise| rise * (1.0 - flood)), cell));
            }
            let painted = paint_all(&spots).into_iter().zip(spots.drain(..));
            for (((mut colour, mut wood), spot), (texel, step, flood, over)) in
                painted.zip(shores.drain(..))
            {
                if over > f32::MIN {
                    /// Metres of beach from the water's edge, on a gentle shore.
                    const STRAND: f32 = 40.0;
                    let inland = -over / (step / side as f32 + 0.01);
                    let sandy = smoothstep(STRAND, 0.3 * STRAND, inland)
                        * smoothstep(0.3, 0.1, spot.slope)
                        * sharpness;
                    colour = colour.lerp(BEACH, sandy).lerp(water_colour(over), flood);
                    wood[0] *= (1.0 - sandy) * (1.0 - flood);
                }
                (colours[texel], woods.values[texel]) = (colour, wood);
            }
        }
        Self {
            colours: Patch {
                rect,
                values: colours,
            },
            normals: Patch {
                rect,
                values: normals,
            },
            woods,
        }
    }

    pub fn colours(&self) -> Image {
        self.colours.to_grid(|&colour| texel(colour))
    }

    /// The colours in the light of a sun in the north-west.
    pub fn shaded(&self) -> Image {
        let mut normals = self.normals.values.iter();
        let mut light = || {
            0.3 + normals
                .next()
                .map_or(0.0, |normal| normal.dot(Vec3::new(-0.5, 0.5, 0.7)))
        };
        self.colours.to_grid(|&colour| texel(colour * light()))
    }

    /// The normal map for the `ground` of a tile with these `cells`, or `None` if all is water.
    pub fn normal_map(&self, ground: &Mesh, cells: Rect) -> Option<Image> {
        if self.normals.values.iter().all(|&normal| normal == Vec3::Z) {
            return None;
        }
        let per_cell = f32::from(1_u8 << LOOKAHEAD);
        let between = |axis: usize, at: i32| {
            let cell = (at >> LOOKAHEAD).clamp(cells.min[axis], cells.max[axis] - 1);
            (cell, ((at - (cell << LOOKAHEAD)) as f32 + 0.5) / per_cell)
        };
        let map = Patch::from_fn(self.normals.rect, |at| {
            let ((x, east), (y, south)) = (between(0, at[0]), between(1, at[1]));
            let vertex = |dx, dy| ground.normals[cells.corners().index([x + dx, y + dy])];
            let row = |dy| vertex(0, dy).lerp(vertex(1, dy), east);
            let up = row(0).lerp(row(1), south).normalize();
            let tangent = eastwards(up);
            let normal = self.normals[at];
            Vec3::new(
                normal.dot(tangent),
                normal.dot(up.cross(tangent)),
                normal.dot(up),
            )
        });
        Some(map.to_grid(|&normal| texel(127.5 * normal + 127.5)))
    }
}

/// The tangent that normal maps take with the normal `up`.
#[inline]
pub(crate) fn eastwards(up: Vec3) -> Vec3 {
    (Vec3::X - up * up.x).normalize()
}

#[inline]
fn blend(from: &([f32; 8], f32), to: &([f32; 8], f32), share: f32) -> ([f32; 8], f32) {
    let mix = |from: f32, to: f32| from + (to - from) * share;
    (
        std::array::from_fn(|part| mix(from.0[part], to.0[part])),
        mix(from.1, to.1),
    )
}

#[inline]
fn texel(colour: Vec3) -> [u8; 4] {
    let [red, green, blue] = (colour + 0.5).to_array().map(|part| part as u8);
    [red, green, blue, u8::MAX]
}

/// [`Spot::patches`] and [`Spot::grain`] for each texel.
fn noises(pyramid: &Pyramid, level: u8, rect: Rect) -> [Vec<f32>; 2] {
    /// The largest patches are this many of the world's cells across, as a power of two.
    const LARGEST: i32 = 3;
    let seed = Seed::new(pyramid.about.seed).child("paint");
    let mut patches = vec![0.0; rect.size()[0] * rect.size()[1]];
    let mut strength = 0.55;
    // Each level keeps the patches of those above it, and adds the size that it can first show.
    for octave in 0..LARGEST + pyramid.layout.depth(level) - 1 {
        let step = libm::ldexp(pyramid.layout.scale(level), octave - LARGEST);
        let values = noise_over(
            Noise::gradient(seed.index(octave as u64)),
            rect,
            step * 0.93,
        );
        patches
            .iter_mut()
            .zip(values)
            .for_each(|(sum, value)| *sum += strength * value);
        strength *= 0.7;
    }
    let grain = Noise::simplex(seed.child("grain").index(level.into())).octaves(2);
    [patches, noise_over(grain, rect, 0.23)]
}

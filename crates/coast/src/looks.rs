//! From bare chunks to ones that look like a coast, in plain glTF.
//!
//! Rock has the repeating maps and the vertex colours of its geology. Turf and sand have a colour
//! map for each chunk, and repeating normals on the second set of UVs.

mod canvas;
mod fringe;
mod paint;
mod palette;
pub(crate) mod water;

use std::cell::RefCell;

use seastack_geology::Tiles;
use seastack_mesh::glam::{DVec3, Vec3, Vec3Swizzles, dvec2};
use seastack_mesh::{Material, Mesh, Model, Part, Slot, UvSet, area_vector};

use crate::error::CoastError;
use crate::land::{Chunk, LEVELS};
use crate::map::Map;
use crate::plan::Plan;
use canvas::{Canvas, Row};
use fringe::Fringe;
use paint::Painter;
pub(crate) use palette::Palette;

const JPEG_QUALITY: u8 = 86;
/// At each level, the metres that a face's middle may be off the turf or the sand and still be it.
const COVER_SLACK: [f64; LEVELS] = [0.16, 0.3, 0.7];
/// The cosine of the steepest face that is either.
const COVER_COSINE: f64 = 0.52;

/// What a face shows.
#[derive(Clone, Copy, PartialEq)]
enum Cover {
    Turf,
    Sand,
    Rock,
}

/// One chunk, ready to be drawn.
pub(crate) struct Dressed {
    pub levels: [Model; LEVELS],
    /// The part of the full level that fills holes in the height field.
    pub rock: Model,
    pub foam: Option<Model>,
}

pub(crate) struct Looks<'a> {
    plan: &'a Plan,
    painter: Painter<'a>,
    surf: water::Surf<'a>,
    tiles: &'a Tiles,
    /// Turf's, and sand's.
    grains: [Material; 2],
    /// The side of the colour map of a chunk that the path crosses.
    texture_size: u32,
}

impl<'a> Looks<'a> {
    pub fn new(
        plan: &'a Plan,
        surf: water::Surf<'a>,
        canopy: Map,
        tiles: &'a Tiles,
        texture_size: u32,
    ) -> Self {
        let grains = [(tiles.turf(), 0.85), (tiles.sand(), 1.1)].map(|(mut grain, relief)| {
            grain.sampling_mut(Slot::Normal).uv_set = UvSet::Second;
            (grain.metallic_roughness_texture, grain.roughness) = (None, 0.95);
            grain.normal_scale = relief;
            grain
        });
        Self {
            plan,
            painter: Painter::new(plan, canopy),
            surf,
            tiles,
            grains,
            texture_size,
        }
    }

    pub fn dress(&self, chunk: &Chunk) -> Result<Dressed, CoastError> {
        let [x, y] = chunk.number;
        let name = format!("ground.{x}_{y}");
        let sorted: [_; LEVELS] = std::array::from_fn(|level| {
            [
                (&chunk.rock, Some(COVER_SLACK[level])),
                (&chunk.ground, None),
            ]
            .map(|(meshes, slack)| self.sorted(&meshes[level], slack))
        });
        let mut levels: [Model; LEVELS] = Default::default();
        let mut fringe = Fringe::default();
        for (level, (model, [in_holes, _])) in levels.iter_mut().zip(&sorted).enumerate() {
            let rock = &in_holes[Cover::Rock as usize];
            if rock.triangles.is_empty() {
                continue;
            }
            let colours = RefCell::new(Vec::new());
            *model = (self.plan.geology).dress(rock, Some(self.tiles), |at, normal, own| {
                let colour = self.painter.stained(at, normal, own);
                colours.borrow_mut().push((at, colour));
                colour
            })?;
            if level == 0 {
                fringe = Fringe::of(rock, colours.into_inner());
            }
        }
        let covers = [Cover::Turf, Cover::Sand].map(|cover| {
            let meshes = sorted
                .iter()
                .flatten()
                .map(|meshes| &meshes[cover as usize]);
            let highest = meshes
                .map(|mesh| mesh.bounds().max.z)
                .fold(f64::MIN, f64::max);
            (highest > f64::MIN).then(|| self.material(chunk, cover, highest, &fringe))
        });
        let mut filling = levels[0].clone();
        for (level, (model, [in_holes, rest])) in levels.iter_mut().zip(&sorted).enumerate() {
            for (index, cover) in covers.iter().enumerate() {
                let Some((canvas, material, heights)) = cover else {
                    continue;
                };
                let add = |model: &mut Model, mesh: &Mesh| {
                    if !mesh.triangles.is_empty() {
                        model.add(Part::new("", draped(mesh, canvas, heights)), material);
                    }
                };
                let mut both = in_holes[index].clone();
                both.append(&rest[index]);
                add(model, &both.welded());
                if level == 0 {
                    add(&mut filling, &in_holes[index]);
                }
            }
            let earth = Material::new("earth", (0.5 * self.painter.palette.soil).into(), 1.0);
            model.add(Part::new("", chunk.block.with_normals(20.0)), &earth);
        }
        for part in levels
            .iter_mut()
            .chain([&mut filling])
            .flat_map(|it| &mut it.parts)
        {
            (part.name, part.instance) = (name.clone(), Some(0));
        }
        let foam = self
            .surf
            .foam(&format!("foam.{x}_{y}"), &self.canvas(chunk, 0.0));
        Ok(Dressed {
            levels,
            rock: filling,
            foam,
        })
    }

    /// The faces of `mesh`, of each [`Cover`]. Rock is what lies more than `slack` off the others.
    fn sorted(&self, mesh: &Mesh, slack: Option<f64>) -> [Mesh; 3] {
        let solid = &self.plan.solid;
        let cover = |[a, b, c]: [DVec3; 3]| {
            let (middle, normal) = (
                (a + b + c) / 3.0,
                area_vector([a, b, c]).normalize_or_zero(),
            );
            let [turf, sand] =
                [&solid.top, &solid.floor].map(|map| (middle.z - map.at(middle.xy())).abs());
            let is_plain = self.plan.is_plain(middle.xy()) && normal.z > 0.0;
            match slack
                .is_none_or(|slack| is_plain || (turf.min(sand) < slack && normal.z > COVER_COSINE))
            {
                // Where the two meet, the turf's map shows the sand as well.
                true if turf < sand + 0.1 && (sand > 0.3 || solid.shore.at(middle.xy()) < -2.0) => {
                    Cover::Turf
                }
                true => Cover::Sand,
                false => Cover::Rock,
            }
        };
        let covers = Vec::from_iter(mesh.faces().map(cover));
        [Cover::Turf, Cover::Sand, Cover::Rock].map(|wanted| {
            let faces = mesh
                .triangles
                .iter()
                .zip(&covers)
                .filter(|it| *it.1 == wanted);
            mesh.subset(faces.map(|it| *it.0))
        })
    }

    /// For a cover that reaches up to `highest`. Texels go where they are seen from close by.
    fn canvas(&self, chunk: &Chunk, highest: f64) -> Canvas {
        let [low, high] = chunk.corners;
        let places =
            (0..81).map(|at| low + (high - low) * dvec2((at % 9).into(), (at / 9).into()) / 8.0);
        let nearest = places
            .map(|at| self.plan.from_path.at(at))
            .fold(f64::MAX, f64::min);
        let halvings = match (nearest, highest) {
            (_, ..-14.0) => 4,
            (_, ..-4.0) | (260.0.., _) => 2,
            (14.0.., _) => 1,
            _ => 0,
        };
        Canvas {
            seed: self.plan.seed.child("paint"),
            corners: chunk.corners,
            side: (self.texture_size >> halvings).max(16),
        }
    }

    fn material(
        &self,
        chunk: &Chunk,
        cover: Cover,
        highest: f64,
        fringe: &Fringe,
    ) -> (Canvas, Material, &Map) {
        let (canvas, solid) = (self.canvas(chunk, highest), &self.plan.solid);
        let (paint, heights): (fn(_, &Row) -> _, _) = match cover {
            Cover::Turf => (Painter::land, &solid.top),
            _ => (Painter::sand, &solid.floor),
        };
        let pixels = canvas.painted(|row| fringe.over(row, heights, paint(&self.painter, row)));
        let (mut material, [x, y]) = (self.grains[cover as usize].clone(), chunk.number);
        material.name = format!("{}.{x}_{y}", material.name);
        canvas::colour(&mut material, pixels, Some(JPEG_QUALITY));
        (canvas, material, heights)
    }
}

/// `mesh`, with the normals of `heights`, and UVs for `canvas` and for maps that repeat.
fn draped(mesh: &Mesh, canvas: &Canvas, heights: &Map) -> Mesh {
    let mut mesh = mesh.clone();
    let tiles = (canvas.corners[0] / Tiles::METRES).round();
    for at in mesh.positions.iter().map(|at| at.xy()) {
        let slope = heights.slope(at).clamp_length_max(1.2).as_vec2();
        mesh.normals.push((-slope).extend(1.0).normalize());
        let east = Vec3::new(1.0, 0.0, slope.x).normalize();
        mesh.tangents.push(east.extend(1.0).into());
        mesh.uvs.push(canvas.uv(at));
        (mesh.second_uvs).push(((at / Tiles::METRES - tiles) * dvec2(1.0, -1.0)).as_vec2());
    }
    mesh
}

//! The ground and the rock as bare meshes, in chunks that meet at any levels of detail.
//!
//! Most of the ground is a height field. Where there is rock that may overhang, the field has a
//! hole, and a mesh fills it. Each is simplified alone, and no border ever moves.

mod carve;
mod slivers;

use rayon::prelude::*;
use seastack_bake::{Level, SimplifyOptions, reduce};
use seastack_grid::Grid2;
use seastack_mesh::glam::{DVec2, DVec3, Vec3Swizzles};
use seastack_mesh::{Mesh, NO_TWIN, Surface, next_half_edge, twin_half_edges};
use seastack_procgen::smoothstep;

use crate::error::CoastError;
use crate::map::{Node, Square, corners};
use crate::plan::{DEEPEST, Plan};
use carve::{Carved, cell_of};

/// The levels of detail, with the full one.
pub(crate) const LEVELS: usize = 3;
/// About the metres along a chunk.
const CHUNK_M: f64 = 64.0;
/// The height of the flat base that closes the ground.
pub(crate) const BASE: f64 = -DEEPEST - 6.0;
/// Positions are whole numbers of this many metres, which 32 bits hold exactly.
const GRAIN: f64 = 1.0 / 4096.0;
/// The triangles that the mesher makes of a cell's side of broken rock.
const TRIANGLES_IN_A_CELL: f64 = 3.0;
/// For a square of 512 m, in full and as a draft: the triangles of rock that are cut, and kept.
const DENSE_ROCK: [f64; 2] = [2.1e6, 2.5e5];
const KEPT_ROCK: [f64; 2] = [6e5, 7e4];
/// The most that are cut on any coast.
const MOST_DENSE: f64 = 1.2e7;
/// The fewest cells through the span of an arch, and up the highest cliff.
const RIB_CELLS: f64 = 4.2;
const CLIFF_CELLS: f64 = 11.0;
/// The share of the full level's triangles that each lower one keeps, of rock and of ground.
const ROCK_SHARES: [f64; 2] = [0.25, 0.07];
const GROUND_SHARES: [f64; 2] = [0.3, 0.1];
/// The metres that the collider may stray from the rock.
pub(crate) const COLLIDER_ERROR: f64 = 0.6;
/// The share of the height field's triangles that is kept: of one that is dry, and deep in the sea.
const KEPT_GROUND: [f64; 2] = [0.18, 0.07];
/// The metres by which the ground may lie over or under the height field.
const GROUND_ERROR: f64 = 0.44;
/// The triangles that each edge of a border takes.
const BORDER_FACES: f64 = 1.3;

pub(crate) struct Land {
    pub chunks: Vec<Chunk>,
    /// The cells of the height field that are cut out.
    pub holes: Grid2<bool>,
    /// The level of the rock that the collider has.
    pub collider: usize,
}

pub(crate) struct Chunk {
    /// Its column from the west, and its row from the south.
    pub number: [u32; 2],
    /// Its south-west corner, and its north-east one.
    pub corners: [DVec2; 2],
    /// At each level, what fills the holes, and the rest.
    pub rock: [Mesh; LEVELS],
    pub ground: [Mesh; LEVELS],
    /// Its part of the square's sides and base.
    pub block: Mesh,
}

/// The nodes at which chunks meet, along either axis, with both ends.
fn cuts(square: Square) -> Vec<u32> {
    let count = (square.metres() / CHUNK_M).round() as u32;
    Vec::from_iter((0..=count).map(|cut| cut * square.side / count))
}

impl Land {
    pub fn mesh(plan: &Plan, is_draft: bool) -> Result<Self, CoastError> {
        let (square, carved) = (plan.square, Carved::of(plan));
        // A larger square has a longer shore, and more headlands along it.
        let times = square.metres() / 512.0;
        let times = times * times.max(1.0).sqrt().sqrt();
        let budget = |triangles: [f64; 2]| triangles[usize::from(is_draft)] * times;
        let cells = budget(DENSE_ROCK).min(MOST_DENSE) / (TRIANGLES_IN_A_CELL * carved.area(plan));
        let least = plan.solid.arches.iter().map(|it| RIB_CELLS / it.rib);
        let least = least.fold(CLIFF_CELLS / plan.cliff_m, f64::max).ceil();
        let fineness = cells.sqrt().clamp(least, 4.0) as u32;
        let dense = carved.mesh(plan, fineness)?;
        let holes = carved.holes;

        let cuts = cuts(square);
        let across = cuts.len() - 1;
        let chunk_of = |cell: Node| {
            let [x, y] = cell.map(|at| cuts.partition_point(|&cut| cut <= at) - 1);
            y * across + x
        };
        let mut faces = vec![Vec::new(); across * across];
        for (face, corners) in dense.triangles.iter().zip(dense.faces()) {
            faces[chunk_of(cell_of(square, corners))].push(*face);
        }
        let spans =
            |index: usize| [index % across, index / across].map(|at| [cuts[at], cuts[at + 1]]);
        // Triangles go where they are seen from close by.
        let weight = |index: usize| {
            let middle = square.place(spans(index).map(|[from, to]| from.midpoint(to)));
            let nearest = plan
                .from_path
                .at(middle)
                .min(middle.distance(plan.sight().xy()));
            1.0 + 1.2 * smoothstep(150.0, 50.0, nearest)
        };
        let weighted =
            (faces.iter().enumerate()).map(|(at, faces)| weight(at) * faces.len() as f64);
        let share = budget(KEPT_ROCK) / weighted.sum::<f64>().max(1.0);

        // A draft's rock is coarse enough to be its own collider. A little of the error is left for
        // what is done to the positions last.
        let (collider, error) = match is_draft {
            true => (0, CHUNK_M),
            false => (1, 0.9 * COLLIDER_ERROR),
        };
        let chunk = |(index, faces): (usize, &Vec<[u32; 3]>)| {
            let ([west, east], [south, north]) = spans(index).into();
            let rock =
                Mesh::soup((faces.iter()).map(|face| face.map(|at| dense.positions[at as usize])));
            let kept = (share * weight(index)).min(0.45);
            let cells = (south..north).flat_map(|y| (west..east).map(move |x| [x, y]));
            let ground = ground(plan, &Vec::from_iter(cells.filter(|&cell| !holes[cell])))?;
            Ok(Chunk {
                number: [index % across, index / across].map(|at| at as u32),
                corners: [[west, south], [east, north]].map(|node| square.place(node)),
                rock: levels(rock.welded(), kept, ROCK_SHARES, [CHUNK_M, error])?,
                ground,
                block: block(plan, [west, south], [east, north]),
            })
        };
        let chunks: Vec<Result<_, CoastError>> = faces.par_iter().enumerate().map(chunk).collect();
        Ok(Self {
            chunks: chunks.into_iter().collect::<Result<_, _>>()?,
            holes,
            collider,
        })
    }

    /// Every face of the full level, but for the block's.
    pub fn faces(&self) -> impl Iterator<Item = [DVec3; 3]> + '_ {
        (self.chunks.iter()).flat_map(|chunk| chunk.rock[0].faces().chain(chunk.ground[0].faces()))
    }
}

/// The edges that have one face, as that face runs along them.
pub(crate) fn border(mesh: &Mesh) -> Vec<[u32; 2]> {
    let (twins, corners) = (
        twin_half_edges(mesh.positions.len(), &mesh.triangles),
        mesh.triangles.as_flattened(),
    );
    let open = (0..twins.len()).filter(|&edge| twins[edge] == NO_TWIN);
    Vec::from_iter(open.map(|edge| [edge, next_half_edge(edge)].map(|at| corners[at])))
}

/// The levels of the height field on `cells`.
fn ground(plan: &Plan, cells: &[Node]) -> Result<[Mesh; LEVELS], CoastError> {
    let within = |metres: f64| -> Result<_, CoastError> {
        let dense = height_field(plan, cells);
        let kept = KEPT_GROUND[usize::from(dense.bounds().max.z < -2.0)];
        let mut levels = levels(dense, kept, GROUND_SHARES, [metres, CHUNK_M])?;
        (levels.iter_mut()).for_each(|level| slivers::lay_flat(level, |at| plan.ground.at(at)));
        Ok(levels)
    };
    let follows = |ground: &Mesh| {
        let surface = Surface::new(ground.faces());
        !cells.iter().any(|&cell| {
            let at = plan.square.place(cell) + 0.5;
            (surface.top_at(at)).is_some_and(|top| (top - plan.ground.at(at)).abs() > GROUND_ERROR)
        })
    };
    // Holding the simplifier to a distance is slow, and few chunks are so rough as to need it. It
    // measures across a face, so steep ground needs a shorter one to stay as near in height.
    for metres in [CHUNK_M, 0.5 * GROUND_ERROR] {
        let levels = within(metres)?;
        if follows(&levels[0]) {
            return Ok(levels);
        }
    }
    within(0.1 * GROUND_ERROR)
}

fn height_field(plan: &Plan, cells: &[Node]) -> Mesh {
    let faces = cells.iter().flat_map(|&cell| {
        let mut quad = corners(cell).map(|node| plan.ground.point(node));
        // It is cut along the diagonal that is nearer to level.
        if (quad[1].z - quad[3].z).abs() < (quad[0].z - quad[2].z).abs() {
            quad.rotate_left(1);
        }
        [[0, 1, 2], [0, 2, 3]].map(|face| face.map(|at| quad[at]))
    });
    Mesh::soup(faces).welded()
}

/// `dense` with the share `full` of its triangles, and with each of `shares` of those. The
/// triangles along its border, which stays as it is, are not counted. The first level is within the
/// first of `errors`, in metres, of `dense`, and the second within the other of the first level.
fn levels(
    dense: Mesh,
    full: f64,
    shares: [f64; 2],
    errors: [f64; 2],
) -> Result<[Mesh; LEVELS], CoastError> {
    if dense.triangles.is_empty() {
        return Ok(Default::default());
    }
    let mut options = SimplifyOptions::default();
    options.pinned = Vec::from_iter(
        border(&dense)
            .iter()
            .map(|edge| dense.positions[edge[0] as usize]),
    );
    let level = |mesh: &Mesh, share: f64, metres: f64| {
        let held =
            (BORDER_FACES * options.pinned.len() as f64 / mesh.triangles.len() as f64).min(1.0);
        Level::new(held + share * (1.0 - held)).within(metres)
    };
    let reduced = |levels: &[Level], mesh: Mesh| -> Result<Vec<Mesh>, CoastError> {
        let made = reduce(&mesh.into(), levels, &options)?.into_iter();
        Ok(made
            .map(|level| level.model.parts[0].mesh.welded())
            .collect())
    };
    let full = reduced(&[level(&dense, full, errors[0])], dense)?.remove(0);
    let errors = [errors[1], CHUNK_M];
    let lower = [0, 1].map(|at| level(&full, shares[at], errors[at]));
    let mut lower = reduced(&lower, full.clone())?.into_iter();
    Ok([
        full,
        lower.next().unwrap_or_default(),
        lower.next().unwrap_or_default(),
    ]
    .map(grained))
}

fn grained(mut mesh: Mesh) -> Mesh {
    for at in &mut mesh.positions {
        *at = (at.with_z(off_the_sea(at.z)) / GRAIN).round() * GRAIN;
    }
    mesh
}

/// `height`, moved a little if need be, so that no face flickers against the sea or its foam.
pub(crate) fn off_the_sea(height: f64) -> f64 {
    /// No height lies between these, and none moves that is farther than `EASED` from the sea.
    const AVOIDED: [f64; 2] = [-0.015, 0.045];
    const EASED: f64 = 0.15;
    height + AVOIDED[usize::from(height > 0.0)] * (1.0 - height.abs() / EASED).max(0.0)
}

/// The base under the chunk between two nodes, and the walls that it has on the square's sides.
fn block(plan: &Plan, [west, south]: Node, [east, north]: Node) -> Mesh {
    let ends = [[west, south], [east, south], [east, north], [west, north]];
    let under = |node: Node| plan.square.place(node).extend(BASE);
    let middle = under(ends[0]).midpoint(under(ends[2]));
    let mut faces = Vec::new();
    for (side, from) in ends.into_iter().enumerate() {
        let to = ends[(side + 1) % 4];
        let (along, fixed) = (side % 2, from[1 - side % 2]);
        if fixed != 0 && fixed != plan.square.side {
            faces.push([middle, under(to), under(from)]);
            continue;
        }
        let node = |step: u32| {
            let mut node = from;
            node[along] = if side < 2 {
                from[along] + step
            } else {
                from[along] - step
            };
            node
        };
        for step in 0..from[along].abs_diff(to[along]) {
            let [a, b] = [step, step + 1].map(node);
            let (over_a, over_b) = (plan.ground.point(a), plan.ground.point(b));
            faces.push([middle, under(b), under(a)]);
            faces.extend([[under(a), under(b), over_b], [under(a), over_b, over_a]]);
        }
    }
    grained(Mesh::soup(faces).welded())
}

//! The dense mesh of the rock, out to the edges of the holes that it fills in the height field.

use seastack_geology::{Border, Carving, Field};
use seastack_grid::Grid2;
use seastack_mesh::glam::{DVec2, DVec3, FloatExt, Vec3Swizzles};
use seastack_mesh::{Bounds, Mesh, Topology};
use seastack_meshgen::Lattice;
use seastack_procgen::smoothstep;

use crate::error::CoastError;
use crate::map::{Node, ROUNDING, Square, corners};
use crate::plan::{DEEPEST, Plan};

/// Metres from the square's sides over which rock gives way to the height field.
const RIM: f64 = 5.0;
/// The most metres of either field that count there.
const BLENDED: f64 = 4.0;

/// For each cell of the metre grid, whether it is meshed in three dimensions.
pub(super) struct Carved {
    square: Square,
    cells: Grid2<bool>,
    /// Those cells and the ring round them, in which the rock's edge is joined to the grid.
    pub holes: Grid2<bool>,
}

impl Carved {
    /// The cells near a column of rock, but for those along the square's sides.
    pub fn of(plan: &Plan) -> Self {
        let (square, side) = (plan.square, plan.square.side);
        let cells = Grid2::from_fn([side; 2], |[x, y]| {
            let is_inner = x.min(y) > 0 && x.max(y) < side - 1;
            is_inner && plan.near_rock[[x, y]]
        });
        let holes = (cells.squared_distances(|&is_carved| is_carved)).map(|&squared| squared <= 1);
        Self {
            square,
            cells,
            holes,
        }
    }

    /// Whether carved cells lie all round `at`.
    fn surrounds(&self, at: DVec2) -> bool {
        self.square.is_among(&self.cells, at)
    }

    /// About the square metres of its surface.
    pub fn area(&self, plan: &Plan) -> f64 {
        let carved = self.cells.iter().filter(|it| *it.1);
        let slope = |cell| plan.ground.slope(self.square.place(cell) + 0.5);
        carved
            .map(|(cell, _)| slope(cell).extend(1.0).length())
            .sum()
    }

    /// One mesh for all [`Self::holes`], on cells of which `fineness` make a metre. Its border is
    /// of nodes of the grid, at the height of the ground.
    pub fn mesh(&self, plan: &Plan, fineness: u32) -> Result<Mesh, CoastError> {
        let (square, cell) = (self.square, f64::from(fineness).recip());
        let highest = plan
            .solid
            .top
            .grid
            .cells()
            .iter()
            .fold(0.0, |a: f32, &b| a.max(b));
        let room = Bounds::of([
            square.place([0; 2]).extend(-DEEPEST - 4.0),
            square
                .place([square.side; 2])
                .extend(f64::from(highest.ceil()) + 2.0),
        ]);
        let on_edge = plan.ground.grid.iter().filter_map(|(node, &height)| {
            let at = square.place(node);
            let is_corner = self.cells.get(node) == Some(&true) && !self.surrounds(at);
            is_corner.then(|| at.extend(height.into()))
        });
        let has_rock = |brick: Bounds| {
            let [from, to] =
                [brick.min + ROUNDING, brick.max - ROUNDING].map(|at| square.cell(at.xy()));
            (from[1]..=to[1]).any(|y| (from[0]..=to[0]).any(|x| self.cells[[x, y]]))
        };
        let field = Covered {
            rock: Carving::new(&plan.geology, &plan.solid, plan.solid.relief, cell)?,
            plan,
            carved: self,
        };
        let lattice = Lattice::new(room, cell, [Border::Open; 3])?;
        let mut mesh = lattice.contour_from(&field, &Vec::from_iter(on_edge), has_rock)?;

        for at in &mut mesh.positions {
            let whole = at.round();
            *at = DVec3::select(
                (*at - whole).abs().cmplt(DVec3::splat(ROUNDING)),
                whole,
                *at,
            );
        }
        let Mesh {
            positions,
            triangles,
            ..
        } = &mut mesh;
        triangles.retain(|face| self.cells[cell_of(square, face.map(|at| positions[at as usize]))]);
        let mut mesh = without_crumbs(&mesh);
        self.join(&mut mesh, plan);
        Ok(mesh)
    }

    /// Fills each cell of the ring with a fan, which meets the rock on some sides and the grid on
    /// the rest.
    fn join(&self, mesh: &mut Mesh, plan: &Plan) {
        let square = self.square;
        let border = super::border(mesh);
        for &vertex in border.as_flattened() {
            let at = &mut mesh.positions[vertex as usize];
            if at.xy() == at.xy().round() {
                at.z = plan.ground[square.node(at.xy())].into();
            }
        }
        let on_ground = |at: DVec2| at.extend(plan.ground.at(at));
        let mut fans = Vec::new();
        for edge in border {
            let [from, to] = edge.map(|at| mesh.positions[at as usize]);
            let middle = from.midpoint(to).xy();
            let across = if from.x == to.x && from.x == from.x.round() {
                DVec2::X
            } else {
                DVec2::Y
            };
            let sides = [0.5, -0.5].map(|way| square.cell(middle + way * across));
            let cell = sides[usize::from(self.cells[sides[0]])];
            fans.push([to, from, on_ground(square.place(cell) + 0.5)]);
        }
        for (cell @ [x, y], _) in self.holes.iter().filter(|it| *it.1 && !self.cells[it.0]) {
            let nodes = corners(cell).map(|node| plan.ground.point(node));
            for (side, [dx, dy]) in [[0, -1], [1, 0], [0, 1], [-1, 0]].into_iter().enumerate() {
                let beside = [x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)];
                if self.cells.get(beside) != Some(&true) {
                    let middle = on_ground(square.place(cell) + 0.5);
                    fans.push([nodes[side], nodes[(side + 1) % 4], middle]);
                }
            }
        }
        mesh.append(&Mesh::soup(fans));
    }
}

/// The cell that a face lies in. None crosses into another.
pub(super) fn cell_of(square: Square, [a, b, c]: [DVec3; 3]) -> Node {
    square.cell((a + b + c).xy() / 3.0)
}

/// `mesh`, less the loose blocks and the pockets of air that clipping left apart from the ground.
fn without_crumbs(mesh: &Mesh) -> Mesh {
    let topology = Topology::of(mesh);
    let mut is_on_border = vec![false; mesh.positions.len()];
    for &vertex in topology.boundary_edges().as_flattened() {
        is_on_border[vertex as usize] = true;
    }
    let shell = |face: usize| topology.shell_of(face).unwrap_or_default();
    let mut is_held = vec![false; topology.shell_count()];
    for (face, corners) in mesh.triangles.iter().enumerate() {
        is_held[shell(face)] |= corners.iter().any(|&at| is_on_border[at as usize]);
    }
    let held = mesh
        .triangles
        .iter()
        .enumerate()
        .filter(|it| is_held[shell(it.0)]);
    mesh.subset(held.map(|it| *it.1))
}

/// Carved rock, cut off at the turf and sunk in the sand.
struct Covered<'a> {
    rock: Carving<'a>,
    plan: &'a Plan,
    carved: &'a Carved,
}

impl<'a> Field for Covered<'a> {
    type Scratch = <Carving<'a> as Field>::Scratch;

    fn sample(&self, points: &[DVec3], values: &mut [f32], scratch: &mut Self::Scratch) {
        let (solid, square) = (&self.plan.solid, self.plan.square);
        // The points come a layer at a time, and the maps are the same for each.
        let layer = points.iter().take_while(|it| it.z == points[0].z);
        let columns = Vec::from_iter(layer.map(|point| {
            let at = point.xy();
            let share =
                smoothstep(1.0, RIM, square.within(at)) * f64::from(self.carved.surrounds(at));
            [
                solid.top.at(at),
                solid.floor.at(at),
                self.plan.ground.at(at),
                share,
            ]
        }));
        let is_blended = columns
            .iter()
            .any(|&[.., share]| share > 0.0 && share < 1.0);
        let exact = if is_blended { BLENDED as f32 } else { 0.0 };
        self.rock.sample_within(exact, points, values, scratch);
        for ((value, point), column) in values.iter_mut().zip(points).zip(columns.iter().cycle()) {
            let [top, floor, ground, share] = *column;
            let covered = f64::from(*value).max(point.z - top).min(point.z - floor);
            *value = match share {
                1.0 => covered,
                _ => (point.z - ground)
                    .clamp(-BLENDED, BLENDED)
                    .lerp(covered.clamp(-BLENDED, BLENDED), share),
            } as f32;
        }
    }

    fn may_cross(&self, _: DVec3, _: f64) -> bool {
        true
    }
}

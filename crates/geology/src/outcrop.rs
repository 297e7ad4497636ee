//! One closed piece of rock, within a budget of triangles.

use std::ops::RangeInclusive;

use derive_setters::Setters;
use seastack_bake::{Level, SimplifyOptions, reduce};
use seastack_mesh::glam::{DAffine3, DVec3};
use seastack_mesh::{Bounds, Mesh, Model, Topology};
use seastack_meshgen::Border;

use crate::carve::Carving;
use crate::dress::{self, Dressed, Extent, Tiles};
use crate::error::{GeologyError, within};
use crate::form::{Form, Opening, Plan};
use crate::geology::Geology;
use crate::{ends, stretch};

/// The triangles of the mesh that is simplified: so many times the budget, within these bounds.
const DENSE_TIMES: f64 = 11.0;
const DENSE_TRIANGLES: RangeInclusive<f64> = 6e3..=3.6e5;
/// The share of the budget that is used.
const FILL: f64 = 0.99;
/// The triangles that the mesher makes for the area of a cell's side.
const TRIANGLES_IN_A_CELL: f64 = 3.3;
/// Detail is cut as for so many cells along an edge of the finished mesh, at most.
const CELLS_IN_AN_EDGE: f64 = 2.6;
/// Cells through the thinnest part.
const THINNEST_CELLS: f64 = 6.0;
/// The form's size is tried on cells of this share of the diagonal.
const TRIAL_CELL: f64 = 1.0 / 70.0;

/// A piece of rock, to be cut from a geology.
#[derive(Clone, Copy, Debug, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct Outcrop<'a> {
    /// What it is cut from.
    pub geology: Geology,
    /// Its large form.
    pub form: Form<'a>,
    /// Where its pivot lies in the geology. Pieces that are set out as their origins are have
    /// beds that run on from one to the next.
    pub origin: DVec3,
    /// The most triangles. It uses nearly all.
    pub triangles: usize,
}

/// The bare mesh of an [`Outcrop`].
#[derive(Clone, Debug)]
pub struct Carved {
    model: Model,
    options: SimplifyOptions,
}

impl<'a> Outcrop<'a> {
    /// The range of [`Self::triangles`](#structfield.triangles).
    pub const TRIANGLES: RangeInclusive<usize> = 500..=100_000;

    /// At the origin, with as many triangles as show the blocks of a piece of its size.
    pub fn new(geology: Geology, form: Form<'a>) -> Self {
        Self {
            geology,
            form,
            origin: DVec3::ZERO,
            triangles: form.triangles(),
        }
    }

    /// About the metres along an edge of its mesh.
    fn edge(&self) -> f64 {
        (2.3 * self.form.area() / self.triangles as f64).sqrt()
    }

    /// Cuts it out, as closed shells with no attributes: one, or one for each piece of a blockout.
    pub fn carve(&self) -> Result<Carved, GeologyError> {
        let (mut plan, cell) = self.plan()?;
        let bounds = self.form.bounds();
        if plan.can_refit() {
            let trial = (TRIAL_CELL * bounds.size().length())
                .min(plan.thinnest / 3.0)
                .max(cell);
            let mut room = bounds.grown(0.2 * bounds.size().min_element());
            (room.min, room.max) = ((room.min * 1.3).with_z(0.0), room.max * 1.3);
            // Finer cells take less off the edges, and rock that met the box would be cut flat.
            let spare = (0.05 * bounds.size()).min(DVec3::splat(0.7 * trial));
            let wanted = Bounds::of([bounds.min + spare, bounds.max - spare]);
            for _ in 0..2 {
                let found = outermost(&self.cut(&plan, trial, room, false)?, &plan)?.bounds();
                plan.refit(found, Bounds::of([wanted.min.with_z(0.0), wanted.max]));
            }
        }
        let room = plan.blockout().map_or(bounds, |blockout| blockout.room());
        let mut dense = self.cut(&plan, cell, room, self.form.is_cliff())?;
        let mut pinned = Vec::new();
        if self.form.is_cliff() {
            pinned = ends::close(&mut dense, bounds.max.x, cell)?.concat();
        }
        let mut dense = outermost(&dense, &plan)?;
        if plan.blockout().is_none() {
            let (fixed, is_cliff) = (plan.fixed(bounds), self.form.is_cliff());
            pinned.extend(stretch::fill(&mut dense, bounds, fixed, is_cliff));
        }
        let feet = dense
            .positions
            .iter()
            .copied()
            .filter(|at| at.z == room.min.z);
        let (depth, openings) = (bounds.size().y, plan.openings());
        for (opening, way) in openings.iter().flat_map(|it| [(it, -1.0), (it, 1.0)]) {
            // Each pier keeps its foot.
            let beside = feet.clone().filter(|at| (at.x - opening.x) * way > 0.0);
            pinned.extend(beside.min_by(|a, b| (a.x * way).total_cmp(&(b.x * way))));
        }
        pinned.extend(dense.positions.iter().min_by(|a, b| a.z.total_cmp(&b.z)));
        let mut options = SimplifyOptions::default();
        options.pinned = pinned;
        options.clear.extend(openings.iter().map(|opening| {
            let corner = 1.001 * DVec3::new(opening.width / 2.0, depth, opening.height);
            Bounds::of([-corner, corner].map(|at| at + DVec3::X * opening.x))
        }));

        let share = FILL * self.triangles as f64 / dense.triangles.len() as f64;
        let model = dense.into();
        let mut carved = Carved { model, options };
        let level = Level::new(share).within(bounds.size().length());
        carved.model = carved.levels(&[level])?.remove(0).into();
        Ok(carved)
    }

    /// The ways through an arch, from low x to high; none for another form.
    pub fn openings(&self) -> Result<Vec<Opening>, GeologyError> {
        Ok(self.plan()?.0.openings().to_vec())
    }

    /// The outline in which a cliff ends at its high x, or else at its low x; nothing for another
    /// form. Only a thin slice is cut.
    pub fn end(&self, is_high: bool) -> Result<Vec<DVec3>, GeologyError> {
        let ((plan, cell), bounds) = (self.plan()?, self.form.bounds());
        if !self.form.is_cliff() {
            return Ok(Vec::new());
        }
        let x = if is_high { bounds.max.x } else { bounds.min.x };
        let inner = x - cell.copysign(x);
        let slice = Bounds::of([bounds.min.with_x(x), bounds.max.with_x(inner)]);
        let mut mesh = self.cut(&plan, cell, slice, true)?;
        mesh.transform(DAffine3::from_translation(DVec3::NEG_X * x.midpoint(inner)));
        let outline = &ends::close(&mut mesh, cell / 2.0, cell)?[usize::from(is_high)];
        Ok(outline.iter().map(|at| at.with_x(x)).collect())
    }

    /// `mesh`, which is the carved one or a level of it, with normals, UVs and colours. With
    /// `tiles` it also has the repeating maps, and occlusion on a second set of UVs.
    pub fn dress(&self, mesh: &Mesh, tiles: Option<&Tiles>) -> Result<Dressed, GeologyError> {
        self.geology.check()?;
        within("origin", self.origin.to_array(), Geology::REACH)?;
        let extent = match self.form.is_cliff() {
            true => Extent::Row,
            false => Extent::Whole,
        };
        dress::dress(&self.geology, self.origin, mesh, extent, tiles)
    }

    /// The solid, and the metres along a cell of the mesher.
    fn plan(&self) -> Result<(Plan<'a>, f64), GeologyError> {
        self.geology.check()?;
        self.form.check()?;
        within("origin", self.origin.to_array(), Geology::REACH)?;
        let (fewest, most) = (self.form.least_triangles(), *Self::TRIANGLES.end());
        within(
            "triangles",
            [self.triangles as f64],
            fewest as f64..=most as f64,
        )?;

        let plan = self.form.plan(&self.geology, self.origin, self.edge());
        let (fewest, most) = DENSE_TRIANGLES.into_inner();
        let cell_for = |triangles: f64| (TRIANGLES_IN_A_CELL * self.form.area() / triangles).sqrt();
        let cell = cell_for((DENSE_TIMES * self.triangles as f64).max(fewest));
        let cell = cell.min(plan.thinnest / THINNEST_CELLS).max(cell_for(most));
        Ok((plan, cell))
    }

    /// The rock in `room`, both in the piece's own coordinates.
    fn cut(
        &self,
        plan: &Plan,
        cell: f64,
        room: Bounds,
        is_open: bool,
    ) -> Result<Mesh, GeologyError> {
        let ends = if is_open {
            Border::Open
        } else {
            Border::Capped
        };
        let borders = [ends, Border::Capped, Border::Capped];
        // Cells may be finer for the sake of a thin part, but the budget has no use for more detail.
        let detail = cell.max(self.edge() / CELLS_IN_AN_EDGE);
        Carving::new(&self.geology, plan, plan.relief, detail)?.mesh_at(
            self.origin,
            cell,
            room,
            borders,
        )
    }
}

impl Carved {
    /// Within the budget.
    pub fn mesh(&self) -> &Mesh {
        &self.model.parts[0].mesh
    }

    /// Levels of detail, or meshes for a collider. Each keeps the size, the openings of an arch
    /// and the ends of a cliff.
    pub fn levels(&self, levels: &[Level]) -> Result<Vec<Mesh>, GeologyError> {
        let made = reduce(&self.model, levels, &self.options)?.into_iter();
        Ok(made
            .map(|level| level.model.parts[0].mesh.welded())
            .collect())
    }
}

/// `mesh` without crumbs and pockets of air: the largest shell of each piece that was planned.
fn outermost(mesh: &Mesh, plan: &Plan) -> Result<Mesh, GeologyError> {
    let topology = Topology::of(mesh);
    let mut shells = vec![(0.0, None); topology.shell_count()];
    let middle = mesh.bounds().centre();
    for (face, [a, b, c]) in mesh.faces().enumerate() {
        if let Some((volume, piece)) = topology.shell_of(face).map(|shell| &mut shells[shell]) {
            *volume += (a - middle).dot((b - middle).cross(c - middle));
            *piece = piece.or_else(|| plan.blockout().map_or(Some(0), |it| it.piece_at(a)));
        }
    }
    let mut order = Vec::from_iter((0..shells.len()).filter(|&at| shells[at].0 > 0.0));
    order.retain(|&at| shells[at].1.is_some());
    order.sort_by(|&a, &b| {
        (shells[a].1.cmp(&shells[b].1)).then(shells[b].0.total_cmp(&shells[a].0))
    });
    order.dedup_by_key(|at| shells[*at].1);
    let mut is_kept = vec![false; shells.len()];
    order.iter().for_each(|&shell| is_kept[shell] = true);
    let faces = mesh.triangles.iter().enumerate();
    let kept = faces.filter(|&(face, _)| topology.shell_of(face).is_some_and(|at| is_kept[at]));
    Some(mesh.subset(kept.map(|it| *it.1)))
        .filter(|mesh| !mesh.triangles.is_empty())
        .ok_or(GeologyError::NoRock)
}

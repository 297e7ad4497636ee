//! A flat piece of a mesh, and how it is laid down and cut.

use glam::{DVec2, DVec3};
use seastack_mesh::{Groups, NO_TWIN, UnionFind, convex_outline, twin_half_edges};

use super::border::straighten;
use super::segment::MIN_FACING;
use crate::weld::{next, number_keys, picked};

/// A cut across a chart is a comb if it is this many times as long as one along it.
const COMB: f64 = 1.5;
/// An edge with this share of a chart's length keeps it long however it is cut.
const LONG_EDGE: f64 = 0.8;
/// The smallest rectangle is sought along so many of the longest sides of the convex outline.
const TRIED_SIDES: usize = 64;

/// A flat piece of a mesh.
#[derive(Clone, Default)]
pub(super) struct Chart {
    /// The part whose mesh that is, once the charts of all parts are together.
    pub part: usize,
    /// The faces of the mesh.
    pub faces: Vec<u32>,
    /// For each of them, its corners among `points`.
    pub triangles: Vec<[u32; 3]>,
    /// In metres, anticlockwise. Settling lays them from (0, 0) to `size`; packing makes them UVs.
    pub points: Vec<DVec2>,
    /// Where each point is on the mesh.
    pub positions: Vec<DVec3>,
    /// The corners from which an edge leaves that has a face on one side only.
    pub outline: Vec<u32>,
    /// The longer side first.
    pub size: DVec2,
    /// Square metres.
    pub area: f64,
    /// Its texels to a metre, relative to other charts.
    pub weight: f64,
}

impl Chart {
    /// A chart with no points yet, whose `triangles` index `positions`. Also returns the index there
    /// of each of its own.
    pub fn of(
        faces: Vec<u32>,
        triangles: &[[u32; 3]],
        positions: &[DVec3],
        weight: f64,
    ) -> (Self, Vec<usize>) {
        let vertices = triangles.as_flattened();
        let keys = Vec::from_iter(vertices.iter().map(|&vertex| [u64::from(vertex)]));
        let (corners, firsts) = number_keys(&keys);
        let sources = Vec::from_iter(firsts.iter().map(|&at| vertices[at as usize] as usize));
        let triangles = corners.as_chunks().0.to_vec();
        let twins = twin_half_edges(sources.len(), &triangles)
            .into_iter()
            .zip(0..);
        let mut chart = Self {
            faces,
            triangles,
            positions: sources.iter().map(|&at| positions[at]).collect(),
            outline: twins.filter(|at| at.0 == NO_TWIN).map(|at| at.1).collect(),
            weight,
            ..Self::default()
        };
        chart.area = chart.area_vectors().map(DVec3::length).sum::<f64>() / 2.0;
        (chart, sources)
    }

    /// The points at the start and the end of the edge that leaves `corner`.
    #[inline]
    pub fn edge(&self, corner: u32) -> [u32; 2] {
        let corners = self.triangles.as_flattened();
        [corners[corner as usize], corners[next(corner) as usize]]
    }

    /// Where that edge starts and ends.
    #[inline]
    pub fn ends(&self, corner: u32) -> [DVec2; 2] {
        let [from, to] = self.edge(corner);
        [self.points[from as usize], self.points[to as usize]]
    }

    fn length(&self, corner: u32) -> f64 {
        let [from, to] = self.ends(corner);
        from.distance(to)
    }

    /// Whether cutting can make it much shorter: no edge runs for most of its length.
    pub fn can_be_shortened(&self) -> bool {
        (0..3 * self.faces.len() as u32).all(|corner| self.length(corner) < LONG_EDGE * self.size.x)
    }

    /// The room that it needs, as square metres at weight 1.
    pub fn weighted_area(&self) -> f64 {
        self.area * self.weight * self.weight
    }

    pub fn convex_outline(&self) -> Vec<DVec2> {
        convex_outline(self.outline.iter().map(|&at| self.ends(at)[0]).collect())
    }

    /// Twice the area of each face, along its normal.
    fn area_vectors(&self) -> impl Iterator<Item = DVec3> {
        self.triangles.iter().map(|&face| {
            let [a, b, c] = picked(&self.positions, face);
            (b - a).cross(c - a)
        })
    }

    /// Sees the faces along their mean normal or, if some turn too far from that, along `axis`.
    /// Returns the least cosine of a face's turn.
    pub fn project(&mut self, axis: DVec3) -> f64 {
        let mean = self.area_vectors().sum::<DVec3>().normalize_or(axis);
        let cosines = self
            .area_vectors()
            .map(|normal| normal.normalize().dot(mean));
        let (axis, facing) = match cosines.fold(1.0, f64::min) {
            cosine if cosine >= MIN_FACING => (mean, cosine),
            _ => (axis, MIN_FACING),
        };
        let across = axis.any_orthonormal_vector();
        let up = axis.cross(across);
        let offsets = self.positions.iter().map(|&at| at - self.positions[0]);
        self.points = offsets
            .map(|at| DVec2::new(at.dot(across), at.dot(up)))
            .collect();
        facing
    }

    /// Scales the chart to its true area, and lays it in its smallest rectangle.
    pub fn settle(&mut self) {
        let doubled = |&face: &[u32; 3]| {
            let [a, b, c] = picked(&self.points, face);
            (b - a).perp_dot(c - a)
        };
        let flat_area = self.triangles.iter().map(doubled).sum::<f64>() / 2.0;
        let hull = self.convex_outline();
        let (turn, _) = smallest_rectangle(&hull);
        let turn = turn * (self.area / flat_area).sqrt();

        let (low, high) = corners(hull.iter().map(|&point| turn.rotate(point)));
        self.size = high - low;
        for point in &mut self.points {
            *point = turn.rotate(*point) - low;
        }
    }

    /// For each face, whether it is beyond the middle along `axis`. Some are and some are not.
    fn sides(&self, axis: usize, twins: &[u32]) -> Vec<bool> {
        let along = |face: &[u32; 3]| face.iter().map(|&at| self.points[at as usize][axis]).sum();
        let places: Vec<f64> = self.triangles.iter().map(along).collect();
        let mut order: Vec<usize> = (0..places.len()).collect();
        order.sort_by(|&a, &b| places[a].total_cmp(&places[b]));
        let middle = order.partition_point(|&face| places[face] / 3.0 < self.size[axis] / 2.0);
        let mut is_beyond = vec![false; order.len()];
        for &face in &order[middle.min(order.len() - 1).max(1)..] {
            is_beyond[face] = true;
        }
        let mut straight = is_beyond.clone();
        straighten(&mut straight, twins, |_, _| true);
        let is_still_cut = straight.contains(&true) && straight.contains(&false);
        if is_still_cut { straight } else { is_beyond }
    }

    /// The connected pieces that are left by a cut through the middle, settled. It goes across the
    /// longer side, unless long faces would make a comb of that.
    pub fn halves(&self) -> Vec<Self> {
        let twins = twin_half_edges(self.points.len(), &self.triangles);
        let seam = |sides: &[bool]| {
            let inner = twins.iter().zip(0u32..).filter(|at| *at.0 != NO_TWIN);
            let cut =
                inner.filter(|&(&twin, at)| sides[twin as usize / 3] && !sides[at as usize / 3]);
            cut.map(|(_, at)| self.length(at)).sum::<f64>()
        };
        let [across, along] = [0, 1].map(|axis| self.sides(axis, &twins));
        let is_comb = seam(&across) > COMB * seam(&along);
        let is_beyond = if is_comb { along } else { across };

        let mut sets = UnionFind::new(self.faces.len());
        for (twin, corner) in twins.into_iter().zip(0u32..) {
            if twin != NO_TWIN && is_beyond[twin as usize / 3] == is_beyond[corner as usize / 3] {
                sets.union(twin / 3, corner / 3);
            }
        }
        let firsts = Vec::from_iter((0..self.faces.len() as u32).map(|face| sets.find(face)));
        let pieces = Groups::by_key(self.faces.len(), &firsts);
        let pieces = (0..self.faces.len() as u32).map(|first| pieces.get(first));
        let pieces = pieces.filter(|slots| !slots.is_empty());
        pieces.map(|slots| self.subset(slots)).collect()
    }

    fn subset(&self, slots: &[u32]) -> Self {
        let faces = slots.iter().map(|&at| self.faces[at as usize]).collect();
        let triangles = Vec::from_iter(slots.iter().map(|&at| self.triangles[at as usize]));
        let (mut chart, sources) = Self::of(faces, &triangles, &self.positions, self.weight);
        chart.part = self.part;
        chart.points = sources.iter().map(|&at| self.points[at]).collect();
        chart.settle();
        chart
    }
}

/// The turn that lays a convex outline in its smallest rectangle, and the size of that rectangle,
/// with the longer side along x.
pub(super) fn smallest_rectangle(hull: &[DVec2]) -> (DVec2, DVec2) {
    let ends = hull.iter().zip(hull.iter().cycle().skip(1));
    let mut sides = Vec::from_iter(ends.map(|(&a, &b)| b - a));
    sides.sort_by(|a, b| b.length_squared().total_cmp(&a.length_squared()));
    let sized = |along: DVec2| {
        let turn = DVec2::new(along.x, -along.y);
        let (low, high) = corners(hull.iter().map(|&point| turn.rotate(point)));
        (turn, high - low)
    };
    let directions = sides.iter().filter_map(|side| side.try_normalize());
    let (turn, size) = (directions.take(TRIED_SIDES).map(sized))
        .min_by(|a, b| a.1.element_product().total_cmp(&b.1.element_product()))
        .unwrap_or((DVec2::X, DVec2::ZERO));
    if size.y > size.x {
        (turn.perp(), DVec2::new(size.y, size.x))
    } else {
        (turn, size)
    }
}

/// The low and high corners of the box round `points`.
pub(super) fn corners(points: impl Iterator<Item = DVec2>) -> (DVec2, DVec2) {
    let empty = (DVec2::INFINITY, DVec2::NEG_INFINITY);
    points.fold(empty, |(low, high), at| (low.min(at), high.max(at)))
}

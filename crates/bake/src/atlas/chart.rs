//! Flattens a region into charts that do not overlap themselves and that pack well.

use glam::{DVec2, DVec3};
use seastack_mesh::{Groups, Mesh, NO_TWIN, UnionFind, convex_outline, twin_half_edges};

use super::relax::relax;
use super::segment::{MIN_FACING, Region};
use crate::weld::{next, number_keys};

/// The cosine of 8°. A chart whose faces turn less than this has no stretch worth relaxing.
const FLAT_FACING: f64 = 0.99;
/// A chart that fills less of its rectangle, such as a ring or an arc, is cut in two...
const MIN_FILL: f64 = 0.4;
/// ...unless the rectangle is under this many texels wide, when gutters would cost more.
const MIN_CUT_TEXELS: f64 = 24.0;

/// A flat piece of a mesh.
pub(super) struct Chart {
    /// The faces of the mesh.
    pub faces: Vec<u32>,
    /// For each of them, its corners among `points`.
    pub triangles: Vec<[u32; 3]>,
    /// In metres times weight, anticlockwise, from (0, 0) to `size`; UVs once it is packed.
    pub points: Vec<DVec2>,
    /// The edges that have a face on one side only.
    pub outline: Vec<[u32; 2]>,
    /// The longer side first.
    pub size: DVec2,
    pub area: f64,
}

/// The charts of `region`. None is much longer than `side`, and a texel will be about `texel`
/// wide, both in metres at weight 1.
pub(super) fn flatten(mesh: &Mesh, region: Region, side: f64, texel: f64) -> Vec<Chart> {
    let (mut charts, mut waiting) = (Vec::new(), vec![region.faces]);
    while let Some(faces) = waiting.pop() {
        let (mut chart, positions, facing) = Chart::project(mesh, faces, region.axis);
        chart.settle(&positions, region.weight);
        let is_sparse = chart.area < MIN_FILL * chart.size.element_product()
            && chart.size.y > MIN_CUT_TEXELS * texel;
        if chart.faces.len() > 1 && (is_sparse || chart.size.x > side || chart.overlaps_itself()) {
            waiting.extend(chart.halves());
            continue;
        }
        if facing < FLAT_FACING {
            let projected = chart.points.clone();
            chart.settle(&positions, 1.0);
            relax(&mut chart.points, &positions, &chart.triangles);
            if chart.overlaps_itself() {
                chart.points = projected;
            }
            chart.settle(&positions, region.weight);
        }
        charts.push(chart);
    }
    charts
}

impl Chart {
    /// The faces as seen along their mean normal or, if some turn too far from that, along
    /// `axis`. Also returns each point's position, and the least cosine of a face's turn.
    fn project(mesh: &Mesh, faces: Vec<u32>, axis: DVec3) -> (Self, Vec<DVec3>, f64) {
        let vertices = faces.iter().flat_map(|&face| mesh.triangles[face as usize]);
        let keys: Vec<_> = vertices.map(|vertex| [u64::from(vertex)]).collect();
        let (corners, firsts) = number_keys(&keys);
        let position = |at: u32| mesh.positions[keys[at as usize][0] as usize];
        let positions: Vec<_> = firsts
            .iter()
            .map(|&at| position(at) - position(0))
            .collect();

        let normals = faces.iter().map(|&face| {
            let [a, b, c] = mesh.corners(face as usize);
            (b - a).cross(c - a)
        });
        let facing = |axis: DVec3| {
            let cosines = normals.clone().map(|normal| normal.normalize().dot(axis));
            cosines.fold(1.0, f64::min)
        };
        let mean = normals.clone().sum::<DVec3>().normalize_or(axis);
        let (axis, facing) = match facing(mean) {
            cosine if cosine >= MIN_FACING => (mean, cosine),
            _ => (axis, MIN_FACING),
        };
        let across = axis.any_orthonormal_vector();
        let up = axis.cross(across);
        let flat = |position: &DVec3| DVec2::new(position.dot(across), position.dot(up));

        let open = twin_half_edges(positions.len(), corners.as_chunks().0)
            .into_iter()
            .zip(0..);
        let edge = |corner: u32| [corners[corner as usize], corners[next(corner) as usize]];
        let chart = Self {
            faces,
            triangles: corners.as_chunks().0.to_vec(),
            points: positions.iter().map(flat).collect(),
            outline: open
                .filter(|at| at.0 == NO_TWIN)
                .map(|at| edge(at.1))
                .collect(),
            size: DVec2::ZERO,
            area: 0.0,
        };
        (chart, positions, facing)
    }

    /// Scales the chart to its true area times `weight`², and lays it in its smallest rectangle.
    fn settle(&mut self, positions: &[DVec3], weight: f32) {
        let (mut flat_area, mut true_area) = (0.0, 0.0);
        for face in &self.triangles {
            let [a, b, c] = face.map(|at| self.points[at as usize]);
            flat_area += (b - a).perp_dot(c - a) / 2.0;
            let [a, b, c] = face.map(|at| positions[at as usize]);
            true_area += (b - a).cross(c - a).length() / 2.0;
        }
        self.area = true_area * f64::from(weight) * f64::from(weight);

        let rim = self
            .outline
            .iter()
            .map(|edge| self.points[edge[0] as usize]);
        let hull = convex_outline(rim.collect());
        let extent = |turn: DVec2| corners(hull.iter().map(|&point| turn.rotate(point)));
        let edges = hull.iter().zip(hull.iter().cycle().skip(1));
        let turns = edges.filter_map(|(&a, &b)| (b - a).try_normalize());
        let turns = turns.map(|along| DVec2::new(along.x, -along.y));
        let sized = turns.map(|turn| (turn, extent(turn)));
        let (turn, size) = sized
            .map(|(turn, (low, high))| (turn, high - low))
            .min_by(|a, b| a.1.element_product().total_cmp(&b.1.element_product()))
            .unwrap_or((DVec2::X, DVec2::ZERO));
        let turn = if size.y > size.x { turn.perp() } else { turn };
        let turn = turn * (self.area / flat_area).sqrt();

        let (low, high) = extent(turn);
        self.size = high - low;
        for point in &mut self.points {
            *point = turn.rotate(*point) - low;
        }
    }

    /// No face is folded, so the chart overlaps itself only if its outline does.
    fn overlaps_itself(&self) -> bool {
        self.outline_crosses_itself() || self.outline_enters_a_face()
    }

    /// Whether an edge of the outline leaves one of its ends through a face that is there too.
    fn outline_enters_a_face(&self) -> bool {
        let corners = self.triangles.as_flattened();
        let fans = Groups::by_key(self.points.len(), corners);
        let mut rays = self.outline.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
        rays.any(|(from, to)| {
            let towards = |point: u32| self.points[point as usize] - self.points[from as usize];
            fans.get(from).iter().any(|&corner| {
                let side = |corner: u32| towards(corners[corner as usize]);
                side(next(corner)).perp_dot(towards(to)) > 0.0
                    && towards(to).perp_dot(side(next(next(corner)))) > 0.0
            })
        })
    }

    /// Whether two edges of the outline are the same, or meet without sharing an end.
    fn outline_crosses_itself(&self) -> bool {
        let ends = |edge: [u32; 2]| edge.map(|at| self.points[at as usize]);
        let left = |edge: [u32; 2]| ends(edge)[0].x.min(ends(edge)[1].x);
        let mut edges = self.outline.clone();
        edges.sort_by(|&a, &b| left(a).total_cmp(&left(b)));
        edges.iter().enumerate().any(|(index, &edge)| {
            let [a, b] = ends(edge);
            let later = edges[index + 1..].iter();
            let mut near = later.take_while(|&&other| left(other) <= a.x.max(b.x));
            near.any(|&other| {
                let [c, d] = ends(other);
                let meet = a.y.min(b.y) <= c.y.max(d.y)
                    && c.y.min(d.y) <= a.y.max(b.y)
                    && (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) <= 0.0
                    && (d - c).perp_dot(a - c) * (d - c).perp_dot(b - c) <= 0.0;
                edge == other || meet && !edge.iter().any(|end| other.contains(end))
            })
        })
    }

    /// The connected pieces that are left by a cut across the middle of the longer side.
    fn halves(&self) -> Vec<Vec<u32>> {
        let along = |face: &[u32; 3]| face.iter().map(|&at| self.points[at as usize].x).sum();
        let places: Vec<f64> = self.triangles.iter().map(along).collect();
        let mut order: Vec<usize> = (0..places.len()).collect();
        order.sort_by(|&a, &b| places[a].total_cmp(&places[b]));
        let middle = order.partition_point(|&face| places[face] / 3.0 < self.size.x / 2.0);
        let mut is_beyond = vec![false; order.len()];
        for &face in &order[middle.clamp(1, order.len() - 1)..] {
            is_beyond[face] = true;
        }

        let mut sets = UnionFind::new(order.len());
        let twins = twin_half_edges(self.points.len(), &self.triangles);
        for (twin, corner) in twins.into_iter().zip(0u32..) {
            if twin != NO_TWIN && is_beyond[twin as usize / 3] == is_beyond[corner as usize / 3] {
                sets.union(twin / 3, corner / 3);
            }
        }
        let firsts: Vec<u32> = (0..order.len() as u32)
            .map(|face| sets.find(face))
            .collect();
        let pieces = Groups::new(
            order.len(),
            firsts.iter().copied().zip(self.faces.iter().copied()),
        );
        let pieces = (0..order.len() as u32).map(|first| pieces.get(first));
        pieces
            .filter(|faces| !faces.is_empty())
            .map(Vec::from)
            .collect()
    }
}

/// The low and high corners of the box round `points`.
fn corners(points: impl Iterator<Item = DVec2>) -> (DVec2, DVec2) {
    let empty = (DVec2::INFINITY, DVec2::NEG_INFINITY);
    points.fold(empty, |(low, high), at| (low.min(at), high.max(at)))
}

//! Sews charts together along their seams, which unrolls a pipe and unfolds a box.
//!
//! Smallest first, each chart is laid against a larger neighbour and bent to meet it. The join
//! stays if it adds little distortion, leaves a shape that packs well, and overlaps nothing.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use glam::{DVec2, DVec3};
use seastack_mesh::{Bounds, Bvh, Mesh, NO_TWIN, UnionFind, convex_outline, twin_half_edges};

use super::chart::{Chart, smallest_rectangle};
use super::overlap::{bounds, meet, overlaps_itself};
use super::relax::{distortion, relax};
use super::segment::weight_class;
use crate::weld::{NONE, number_keys};

/// A join gives charts new neighbours, so a second round finds more.
const ROUNDS: usize = 2;
/// The seams of a chart that are tried, longest first.
const TRIED_SEAMS: usize = 4;
/// The mean distortion that a join may add to the smaller chart...
const ADDED_DISTORTION: f64 = 0.01;
/// ...and to a strip as large as the gutter that it saves.
const DISTORTION_FOR_A_GUTTER: f64 = 0.1;
/// The factor by which a join may stretch or shrink any length.
const MAX_STRETCH: f64 = 1.6;
/// A seam that misses by under this share of the chart's width needs no bending.
const EXACT: f64 = 1e-4;
/// One that misses by over this share of the chart's length cannot be bent to fit.
const HOPELESS: f64 = 0.15;
/// The share of its convex outline that a joined chart must fill, with the gutters that it saves.
const MIN_FILL: f64 = 0.65;
/// The cosine of 60°. A sharper edge is likely to be shaded hard, where a normal map needs a gutter.
const CREASE: f64 = 0.5;
/// A chart is sewn along a crease only if it is narrower than this many texels.
const MAX_CREASED_TEXELS: f64 = 48.0;
/// Points of a chart that are within a gutter of each other are within this many on the mesh.
const NEIGHBOURLY_GUTTERS: f64 = 3.0;
/// The most pairs of a point and a pin that are weighed to bend one chart.
const MAX_BENDING_PAIRS: usize = 1 << 18;

/// The lengths that decide what is sewn, in metres at weight 1.
#[derive(Clone, Copy)]
pub(super) struct Sizes {
    pub texel: f64,
    pub gutter: f64,
    /// A chart may not grow longer than this, or than it is.
    pub longest: f64,
}

/// Fewer, larger charts with the same faces of the welded `mesh`.
pub(super) fn stitch(mesh: &Mesh, charts: Vec<Chart>, sizes: Sizes) -> Vec<Chart> {
    let mut homes = vec![(NONE, 0); mesh.triangles.len()];
    for (chart, index) in charts.iter().zip(0..) {
        for (&face, slot) in chart.faces.iter().zip(0..) {
            homes[face as usize] = (index, slot);
        }
    }
    let mut quilt = Quilt {
        mesh,
        twins: twin_half_edges(mesh.positions.len(), &mesh.triangles),
        homes,
        hulls: charts.iter().map(Chart::convex_outline).collect(),
        has_grown: vec![false; charts.len()],
        charts,
        sizes,
    };
    for _ in 0..ROUNDS {
        let entry =
            |quilt: &Quilt, index: usize| Reverse((quilt.charts[index].area.to_bits(), index));
        let mut queue = BinaryHeap::from_iter((0..quilt.charts.len()).map(|at| entry(&quilt, at)));
        while let Some(next @ Reverse((_, index))) = queue.pop() {
            if next == entry(&quilt, index) {
                let mut seams = quilt.seams(index).into_iter().take(TRIED_SEAMS);
                let sewn = seams.find(|seam| quilt.sew(index, seam).is_some());
                queue.extend(sewn.map(|seam| entry(&quilt, seam.host)));
            }
        }
    }

    let mut done = Vec::new();
    let charts = quilt.charts.into_iter().zip(quilt.has_grown);
    for (mut chart, has_grown) in charts.filter(|chart| !chart.0.faces.is_empty()) {
        if !has_grown {
            done.push(chart);
            continue;
        }
        chart.relax();
        // Joins are checked edge against edge, which misses a chart that lands wholly on its host.
        let mut waiting = vec![chart];
        while let Some(chart) = waiting.pop() {
            if chart.faces.len() > 1 && overlaps_itself(&chart) {
                waiting.extend(chart.halves());
            } else {
                done.push(chart);
            }
        }
    }
    done
}

struct Quilt<'a> {
    mesh: &'a Mesh,
    twins: Vec<u32>,
    /// The chart of each face, and its place there.
    homes: Vec<(u32, u32)>,
    /// One that has joined another is left empty.
    charts: Vec<Chart>,
    hulls: Vec<Vec<DVec2>>,
    has_grown: Vec<bool>,
    sizes: Sizes,
}

/// Edges that run unbroken along both a chart and its host.
#[derive(Default)]
struct Seam {
    host: usize,
    /// The corners that each edge leaves from, in the chart and in the host.
    edges: Vec<[u32; 2]>,
    /// Metres in all, and along creases.
    length: f64,
    creased: f64,
}

impl Quilt<'_> {
    /// The seams between a chart and larger ones that it may join, best first.
    fn seams(&self, index: usize) -> Vec<Seam> {
        let chart = &self.charts[index];
        let normal = |face: u32| {
            let [a, b, c] = self.mesh.corners(face as usize);
            (b - a).cross(c - a).normalize_or_zero()
        };
        let (mut shared, mut keys) = (Vec::new(), Vec::new());
        for &corner in &chart.outline {
            let face = chart.faces[corner as usize / 3];
            let twin = self.twins[(face * 3 + corner % 3) as usize];
            let home = (twin != NO_TWIN).then(|| self.homes[twin as usize / 3]);
            let Some((other, slot)) = home.filter(|home| ![NONE, index as u32].contains(&home.0))
            else {
                continue;
            };
            let (host, theirs) = (&self.charts[other as usize], slot * 3 + twin % 3);
            let class = |chart: &Chart| weight_class(chart.weight as f32);
            if host.area >= chart.area && class(host) == class(chart) {
                let is_crease = normal(face).dot(normal(twin / 3)) < CREASE;
                shared.push((other as usize, [corner, theirs], is_crease));
                let pins = pins(chart, host, [corner, theirs]);
                keys.extend(pins.map(|(ours, theirs)| [ours, theirs, other].map(u64::from)));
            }
        }
        let (ends, firsts) = number_keys(&keys);
        let mut runs = UnionFind::new(firsts.len());
        for &[from, to] in ends.as_chunks().0 {
            runs.union(from, to);
        }
        let mut seams: BTreeMap<u32, Seam> = BTreeMap::new();
        for ((host, edge, is_crease), &end) in shared.into_iter().zip(ends.iter().step_by(2)) {
            let seam = seams.entry(runs.find(end)).or_default();
            let [from, to] = chart.ends(edge[0]);
            seam.host = host;
            seam.edges.push(edge);
            seam.length += from.distance(to);
            seam.creased += if is_crease { from.distance(to) } else { 0.0 };
        }
        let narrow = MAX_CREASED_TEXELS * self.sizes.texel / chart.weight;
        let mut seams = Vec::from_iter(seams.into_values());
        seams.retain(|seam| seam.creased < seam.length / 2.0 || chart.area < narrow * seam.length);
        let worth = |seam: &Seam| seam.length - seam.creased / 2.0;
        seams.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        seams
    }

    /// Joins a chart to the host of `seam`, if that is for the better.
    fn sew(&mut self, index: usize, seam: &Seam) -> Option<()> {
        let (chart, host) = (&self.charts[index], &self.charts[seam.host]);
        let weight = chart.weight.max(host.weight);
        let saved = seam.length * self.sizes.gutter / weight;
        let pins = Vec::from_iter(seam.edges.iter().flat_map(|&edge| pins(chart, host, edge)));
        let place = rigid_fit(&pins, &chart.points, &host.points);

        let joined_hull = |ours: &mut dyn Iterator<Item = DVec2>| {
            convex_outline(ours.chain(self.hulls[seam.host].iter().copied()).collect())
        };
        let hull = joined_hull(&mut self.hulls[index].iter().map(|&point| place(point)));
        let (apart, together) = (
            area(&self.hulls[index]) + area(&self.hulls[seam.host]),
            area(&hull),
        );
        let is_compact = together <= saved + apart.max((chart.area + host.area) / MIN_FILL);
        let length = |hull: &[DVec2]| smallest_rectangle(hull).1.x * weight;
        let longest = || {
            self.sizes
                .longest
                .max(length(&self.hulls[seam.host]) + self.sizes.texel)
        };
        (is_compact && length(&hull) <= longest()).then_some(())?;

        let mut targets = vec![NONE; chart.points.len()];
        for &(ours, theirs) in &pins {
            let known = std::mem::replace(&mut targets[ours as usize], theirs);
            (known == NONE || known == theirs).then_some(())?;
        }
        let mut moved = chart.clone();
        moved.points.iter_mut().for_each(|at| *at = place(*at));
        bend(&mut moved, &targets, &host.points)?;
        let (before, after) = (distortion(chart), distortion(&moved));
        let allowed = ADDED_DISTORTION * chart.area + DISTORTION_FOR_A_GUTTER * saved;
        (after.total <= before.total + allowed && after.worst <= before.worst.max(MAX_STRETCH))
            .then_some(())?;

        let outline_without = |chart: &Chart, side: usize| {
            let mut sewn = Vec::from_iter(seam.edges.iter().map(|edge| edge[side]));
            sewn.sort_unstable();
            let outline = chart.outline.iter().copied();
            Vec::from_iter(outline.filter(|corner| sewn.binary_search(corner).is_err()))
        };
        moved.outline = outline_without(chart, 0);
        let rim = outline_without(host, 1);
        let gutter = self.sizes.gutter / weight.max(1.0);
        keeps_clear(&moved, &targets, host, &rim, gutter).then_some(())?;

        self.hulls[seam.host] = joined_hull(&mut moved.convex_outline().into_iter());
        self.charts[seam.host].outline = rim;
        self.absorb(seam.host, moved, targets);
        self.charts[index] = Chart::default();
        Some(())
    }

    /// `targets` has the host's point for each of the chart's that it shares.
    fn absorb(&mut self, index: usize, chart: Chart, mut targets: Vec<u32>) {
        let host = &mut self.charts[index];
        for (point, target) in targets.iter_mut().enumerate().filter(|at| *at.1 == NONE) {
            *target = host.points.len() as u32;
            host.points.push(chart.points[point]);
            host.positions.push(chart.positions[point]);
        }
        let first = host.faces.len() as u32;
        for (&face, slot) in chart.faces.iter().zip(first..) {
            self.homes[face as usize] = (index as u32, slot);
        }
        let renumbered = |face: &[u32; 3]| face.map(|at| targets[at as usize]);
        host.triangles
            .extend(chart.triangles.iter().map(renumbered));
        host.outline
            .extend(chart.outline.iter().map(|corner| corner + first * 3));
        host.faces.extend(chart.faces);
        host.area += chart.area;
        host.weight = host.weight.max(chart.weight);
        self.has_grown[index] = true;
    }
}

/// The two ends of a shared edge, each as a point of `chart` and a point of `host`.
fn pins(chart: &Chart, host: &Chart, [ours, theirs]: [u32; 2]) -> [(u32, u32); 2] {
    let ([a, b], [c, d]) = (chart.edge(ours), host.edge(theirs));
    [(a, d), (b, c)]
}

/// The turn and shift that bring our pinned points nearest to theirs.
fn rigid_fit(
    pins: &[(u32, u32)],
    ours: &[DVec2],
    theirs: &[DVec2],
) -> impl Fn(DVec2) -> DVec2 + use<> {
    let pairs = pins
        .iter()
        .map(|&(a, b)| (ours[a as usize], theirs[b as usize]));
    let from = pairs.clone().map(|pair| pair.0).sum::<DVec2>() / pins.len() as f64;
    let to = pairs.clone().map(|pair| pair.1).sum::<DVec2>() / pins.len() as f64;
    let turns = pairs.map(|(a, b)| DVec2::new((a - from).dot(b - to), (a - from).perp_dot(b - to)));
    let turn = turns.sum::<DVec2>().normalize_or(DVec2::X);
    move |point| turn.rotate(point - from) + to
}

/// Moves each point of `chart` that has a target to that one of `theirs`, and lets the others
/// follow, unless that is too far.
fn bend(chart: &mut Chart, targets: &[u32], theirs: &[DVec2]) -> Option<()> {
    let pinned = chart.points.iter().zip(targets).filter(|at| *at.1 != NONE);
    let misses = Vec::from_iter(pinned.map(|(&at, &target)| (at, theirs[target as usize] - at)));
    let worst = misses
        .iter()
        .map(|miss| miss.1.length())
        .fold(0.0, f64::max);
    let (low, high) = super::chart::corners(chart.points.iter().copied());
    let length = low.distance(high);
    (worst <= HOPELESS * length).then_some(())?;

    let is_exact = worst <= EXACT * chart.area / length;
    let step = (misses.len() * targets.len()).div_ceil(MAX_BENDING_PAIRS);
    for (point, &target) in chart.points.iter_mut().zip(targets) {
        if target != NONE {
            *point = theirs[target as usize];
        } else if !is_exact {
            // Shepard's interpolation, by the inverse fourth power of distance.
            let weighted = misses.iter().step_by(step).map(|&(at, miss)| {
                let squared = at.distance_squared(*point) + worst * worst;
                miss.extend(1.0) / (squared * squared)
            });
            let sum: DVec3 = weighted.sum();
            *point += sum.truncate() / sum.z;
        }
    }
    if !is_exact {
        relax(chart, &Vec::from_iter(targets.iter().map(|&at| at != NONE)));
    }
    Some(())
}

/// Whether the outline of `chart` does not cross the `rim` of `host`, and comes within `gutter` of
/// it only where the two are neighbours on the mesh, so that no colour bleeds from afar.
fn keeps_clear(chart: &Chart, targets: &[u32], host: &Chart, rim: &[u32], gutter: f64) -> bool {
    let reach = |&corner: &u32| bounds(chart.ends(corner)).grown(gutter);
    let boxes: Vec<Bounds> = chart.outline.iter().map(reach).collect();
    let tree = Bvh::new(&boxes);
    let is_stranger = |(one, point): (&Chart, u32), (other, corner): (&Chart, u32)| {
        let (at, [from, to]) = (one.points[point as usize], other.ends(corner));
        let along = ((at - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
        let [start, end] = other.edge(corner).map(|at| other.positions[at as usize]);
        at.distance(from.lerp(to, along)) < gutter
            && one.positions[point as usize].distance(start.lerp(end, along))
                > NEIGHBOURLY_GUTTERS * gutter
    };
    rim.iter().all(|&theirs| {
        let (region, mut is_clear) = (bounds(host.ends(theirs)), true);
        tree.near(&region, |index| {
            if is_clear && boxes[index].meets(&region) {
                let ours = chart.outline[index];
                let (edge, its) = (chart.edge(ours), host.edge(theirs));
                let is_joined = edge.iter().any(|&end| its.contains(&targets[end as usize]));
                is_clear = (is_joined || !meet(chart.ends(ours), host.ends(theirs)))
                    && !is_stranger((chart, edge[0]), (host, theirs))
                    && !is_stranger((host, its[0]), (chart, ours));
            }
        });
        is_clear
    })
}

fn area(polygon: &[DVec2]) -> f64 {
    let fan = |edge: &[DVec2]| (edge[0] - polygon[0]).perp_dot(edge[1] - polygon[0]);
    polygon.windows(2).map(fan).sum::<f64>() / 2.0
}

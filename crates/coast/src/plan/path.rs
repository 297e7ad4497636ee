//! The path: along the cliff top to a lookout, and down to the beach.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use seastack_grid::Grid2;
use seastack_mesh::glam::{DVec2, DVec3, FloatExt, Vec3Swizzles};
use seastack_procgen::{Seed, smoothstep};

use super::cove::Cove;
use super::outline::scale;
use crate::line::Line;
use crate::map::{Map, Node, patches};
use crate::solid::{Column, Solid};

/// Rise over run: the steepest ground that it crosses, and a grade that doubles a metre's effort.
const STEEPEST: f64 = 0.86;
const EASY_GRADE: f64 = 0.17;
/// Metres from the cove within which it stays.
const RANGE: f64 = 330.0;
/// Metres from a walker's feet to the eyes.
pub(crate) const EYE: f64 = 1.7;

pub(crate) struct Path {
    /// From the spawn to the beach.
    pub line: Line,
    pub lookout: DVec3,
}

/// The ground that can be walked.
pub(super) struct Footing<'a> {
    pub seed: Seed,
    pub solid: &'a Solid,
    pub cove: &'a Cove,
    pub columns: &'a Grid2<Column>,
    pub ground: &'a Map,
    /// Metres to the stream.
    pub from_stream: &'a Map,
}

/// The least effort from one start to each node, and the node before that one.
struct Trails(Grid2<(f32, Node)>);

impl Footing<'_> {
    /// The path whose lookout has the best view of `sight`, which is best seen along `facing`.
    pub fn path(&self, sight: DVec3, facing: DVec2) -> Option<Path> {
        let (square, scale) = (self.ground.square, scale(self.ground.square));
        let from_rock = Map::from(self.columns.distances(|&it| it == Column::Rock));
        let tolls = self.tolls(&from_rock);
        let on_beach = (0..30).map(|step| {
            let aside = 6.0 * f64::from(step % 3 - 1);
            let out = 9.0 * scale - f64::from(step / 3);
            self.cove.head + self.cove.seaward.rotate(DVec2::new(out, aside))
        });
        let toll = |node: &Node| tolls[*node];
        let beach = on_beach
            .map(|at| square.node(at))
            .min_by(|a, b| toll(a).total_cmp(&toll(b)))?;
        let from_beach = self.trails(beach, &tolls, f32::MAX);

        let place = |node: Node| self.ground.point(node);
        let on_top = |trails: &Trails| {
            let reached = trails.0.iter().filter(|it| it.1.0 < f32::MAX);
            let high = reached.filter(|it| self.columns[it.0] == Column::Top);
            Vec::from_iter(high.map(|(node, &(effort, _))| (node, f64::from(effort))))
        };
        let tops = on_top(&from_beach);
        let is_on_brink = |&&(node, _): &&(Node, f64)| {
            let inland = -f64::from(self.solid.shore[node]);
            from_rock[node] < 2.6 && inland < 16.0 + 0.8 * place(node).z
        };
        let edges = Vec::from_iter(tops.iter().filter(is_on_brink));
        let highest = edges.iter().map(|it| place(it.0).z).fold(1.0, f64::max);
        let view = |&&(node, effort): &&(Node, f64)| {
            let eye = place(node) + DVec3::Z * EYE;
            let (way, metres) = (sight - eye).normalize_and_length();
            let size = metres / (30.0 + 7.0 * sight.z);
            // Both sides of the sight must be in view too.
            let hidden = [-1.0, 0.0, 1.0].map(|side| {
                let target = sight + (way.xy().perp() * side * 1.2 * sight.z).extend(0.0);
                let hidden = self.ground.hides(eye, target) as f64;
                (2.6 - side.abs()) * hidden / (hidden + 3.0)
            });
            let ahead = eye.xy() + way.xy() * (5.0 + 0.45 * eye.z);
            let behind = sight.xy() + way.xy() * 2.0 * metres;
            3.0 * way.xy().dot(facing).abs().min(0.9)
                - hidden.iter().sum::<f64>()
                - 1.6 * (size - 1.0).abs()
                + 2.0 * smoothstep(0.2 * highest, 0.85 * highest, eye.z - EYE)
                + 3.0 * smoothstep(0.8, 0.3, self.ground.at(ahead) / eye.z)
                + 0.5 * smoothstep(-10.0, 20.0, self.solid.shore.at(behind))
                - 2.2 * self.ground.slope(eye.xy()).length()
                - 1e-4 * effort
        };
        let scored = edges.iter().map(|it| (view(it), it.0));
        let lookout = scored.max_by(|a, b| a.0.total_cmp(&b.0))?.1;
        let down = from_beach.back_from(lookout, place);

        let from_lookout = self.trails(lookout, &tolls, 900.0);
        let from_path = down.distances(square);
        let start = |(node, effort): (Node, f64)| {
            let at = place(node);
            let score = smoothstep(0.0, 55.0 * scale, from_path[node].into())
                + smoothstep(0.0, highest, at.z)
                - 0.03 * (f64::from(from_rock[node]) - 7.0).abs()
                - self.ground.slope(at.xy()).length()
                - 1.5e-3 * effort;
            (score, node)
        };
        let starts = on_top(&from_lookout).into_iter().map(start);
        let spawn = starts.max_by(|a, b| a.0.total_cmp(&b.0))?.1;

        let mut line = Line::default();
        for leg in [from_lookout.back_from(spawn, place), down] {
            let mut leg = leg.paced(1.0);
            leg.relax(4);
            line.0.extend(leg.0);
        }
        line.0.dedup();
        let lookout = place(lookout);
        Some(Path { line, lookout })
    }

    /// What a metre over each node costs beyond its grade; infinity where nobody can walk.
    fn tolls(&self, from_rock: &Map) -> Map {
        let square = self.ground.square;
        let tussocks = patches(self.seed, "tussocks", 14.0, 2);
        self.ground.edited(|at, height| {
            let (slope, edge) = (self.ground.slope(at).length(), from_rock.at(at));
            let is_safe =
                slope < STEEPEST && edge > 1.2 && height > 0.45 && square.within(at) > 5.0;
            if !is_safe || at.distance(self.cove.head) > RANGE {
                return f64::INFINITY;
            }
            // Walkers keep the sea in view, and back from the brink.
            let stray = 0.8 * smoothstep(8.0, 40.0, edge) + 2.0 * smoothstep(4.5, 1.5, edge);
            let wet = 14.0 * smoothstep(3.5, 1.5, self.from_stream.at(at));
            let steep = 3.0 * slope * slope + 12.0 * smoothstep(0.65, STEEPEST, slope);
            1.6 + stray + wet + steep + 2.4 * tussocks(at).max(-0.5)
        })
    }

    /// Dijkstra's search from `start`, up to an effort of `most`.
    fn trails(&self, start: Node, tolls: &Map, most: f32) -> Trails {
        let steps = (-2..=2).flat_map(|dy| (-2..=2).map(move |dx: i32| [dx, dy]));
        let steps = Vec::from_iter(steps.filter(|[dx, dy]| dx % 2 != 0 || dy % 2 != 0));
        let mut best = Grid2::filled(tolls.grid.size(), (f32::MAX, start));
        best[start].0 = 0.0;
        // Numbers that are not negative are in the order of their bits.
        let mut open = BinaryHeap::from([Reverse((0, start))]);
        while let Some(Reverse((bits, node @ [x, y]))) = open.pop() {
            let effort = f32::from_bits(bits);
            if effort > best[node].0.min(most) {
                continue;
            }
            for &[dx, dy] in &steps {
                let [next, between] = [1, 2].map(|by| {
                    [
                        x.wrapping_add_signed(dx / by),
                        y.wrapping_add_signed(dy / by),
                    ]
                });
                let Some(&toll) = tolls.grid.get(next) else {
                    continue;
                };
                let run = ((dx * dx + dy * dy) as f32).sqrt();
                let strain = (self.ground[next] - self.ground[node]) / run / EASY_GRADE as f32;
                let sum = effort + run * (toll.max(tolls[between]) + strain * strain);
                if sum < best[next].0 {
                    best[next] = (sum, node);
                    open.push(Reverse((sum.to_bits(), next)));
                }
            }
        }
        Trails(best)
    }
}

impl Trails {
    /// The way from `end` to the start.
    fn back_from(&self, end: Node, place: impl Fn(Node) -> DVec3) -> Line {
        let before = |&node: &Node| Some(self.0[node].1).filter(|&before| before != node);
        Line(
            std::iter::successors(Some(end), before)
                .map(place)
                .collect(),
        )
    }
}

impl Path {
    /// `top`, which feet have worn level across the path, except where that fords the stream.
    pub(super) fn trodden(&self, top: &Map, from_stream: &Map) -> Map {
        let apart = self.line.distances(top.square);
        top.edited(|at, height| {
            if apart.at(at) > 4.0 {
                return height;
            }
            let (metres, level) = self.line.nearest(at);
            let share = smoothstep(2.8, 0.6, metres) * smoothstep(3.5, 6.0, from_stream.at(at));
            // A shelf in steep ground would have banks that nobody can stand on.
            let share = share * smoothstep(0.76, 0.5, top.slope(at).length());
            height.lerp(height + (level - 0.08 - height).clamp(-0.3, 0.3), share)
        })
    }
}

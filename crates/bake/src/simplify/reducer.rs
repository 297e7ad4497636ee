//! Makes one level after another: collapse, inspect, undo what is at fault, and fit.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use glam::DVec3;
use seastack_mesh::{Bounds, Model};

use super::collapse::{Collapse, Collapser};
use super::fans::{Fans, GONE};
use super::fit::{self, Fit};
use super::foliage::{Crown, crowns};
use super::inspect::{Inspector, SURE_SHARE, Shape, Stray, sorted};
use super::joined::{Joined, Shell};
use super::layers::Layers;
use super::looks::Looks;
use super::outline::{Bond, survey};
use super::price::{Star, Terms};
use super::witnesses::Witnesses;
use super::{Level, Reduced, SimplifyOptions, Stop, clear, rebuild};
use crate::weld::{NONE, picked};

/// Error for each metre of edge. On flat ground it sends short edges first, and so avoids fans.
const LENGTH_ERROR: f64 = 1e-4;
/// Where no distance is given, a shell strays by no more than this share of its own diagonal...
const SHAPE_ERROR: f64 = 0.035;
/// ...or this share of the model's, if that is more.
const LEAST_SHAPE_ERROR: f64 = 0.008;
/// For a shell that lies on one of another colour, as a pupil does, the second is so much less.
const ON_TOP_ERROR: f64 = 0.3;
/// The second holds down to this share of the triangles. A coarser level is seen from farther off,
/// so it grows with the root of its coarseness...
const NEAR_SHARE: f64 = 0.5;
/// ...up to this factor.
const MAX_LENIENCE: f64 = 2.0;
/// A quadric overstates a distance on a curve, so a given one is tried up to this many times it.
const QUADRIC_SLACK: f64 = 1.5;
/// A distance over this share of the diagonal seldom binds, and so needs no witnesses.
const MAX_WITNESSED: f64 = 0.25;
/// Where distances are not inspected, a limit is on the mean, and a point may be so many times as far.
const UNMEASURED_REACH: f64 = 2.0;
/// The share of a level's distance that collapses may use...
const COLLAPSE_SHARE: f64 = 0.8;
/// ...and that the fit may then move a point by. The rest is for 32-bit rounding.
const FIT_SHARE: f64 = 0.195;
/// The share of its volume that a closed shell keeps, so that blades and slabs never go flat.
const MIN_VOLUME_SHARE: f64 = 0.4;
/// The share of its volume by which one collapse may change a closed shell that is not small. The
/// first that turns a wall into a wedge takes a sixth.
const MAX_VOLUME_STEP: f64 = 0.12;
/// A shell is a sheet with two sides if it is thinner than this share of the model's diagonal.
const SHEET: f64 = 1e-6;
/// Dropping a shell counts as an error of this share of its diagonal...
const DROP_ERROR: f64 = 0.11;
/// ...and is tried if that diagonal is under this share of the model's...
const TINY_SHELL: f64 = 0.03;
/// ...or under both this share and the level's distance.
const SMALL_SHELL: f64 = 0.15;
/// A point with more faces stays until its neighbours have thinned, which keeps fans linear.
const MAX_VALENCE: u32 = 48;
/// A point stays once so many of its collapses were undone in one level.
const MAX_STRIKES: u8 = 4;
/// The most times in a level that collapses are made in place of those that were undone.
const MAX_ROUNDS: usize = 64;
/// A level that is left with so many times its share of the triangles has run out of sound steps...
const FAR_SHORT: f64 = 1.5;
/// ...and takes back this share of its triangles...
const LAST_FACES: f64 = 0.08;
/// ...if losing them made this share of its squared error, and so doubled the error.
const LAST_COST: f64 = 0.75;
/// The share of the model's area that may take another colour or another part of its texture...
const MAX_REPAINTED: f64 = 0.04;
/// ...and the share that may in one collapse.
const MAX_REPAINTED_AT_ONCE: f64 = 0.003;
/// Costs are ranked by the bits above these, which is to within 6% of the distance.
const UNRANKED_BITS: u32 = 49;

/// What a level is inspected for.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Care {
    Nothing,
    Overlaps,
    /// Distances too, and every part keeps a face.
    Everything,
}

/// A point, or after the points a shell, as the queue knows it.
#[derive(Clone, Copy)]
struct Entry {
    /// That of its live place in the queue, or [`NONE`].
    rank: u32,
    /// What its best collapse cost beside the shape, when it was last priced.
    surcharge: f32,
    strikes: u8,
    /// Why it last could not go.
    stop: Stop,
}

pub(super) struct Reducer<'a> {
    model: &'a Model,
    joined: &'a Joined,
    care: Care,
    looks: Looks,
    bonds: Vec<Bond>,
    /// From the model's centre.
    clear: Vec<Bounds>,
    crowns: Vec<Crown>,
    layers: Layers,
    /// For each shell.
    is_card: Vec<bool>,
    least_volumes: Vec<f64>,
    greatest_steps: Vec<f64>,
    mesh: Collapser<'a>,
    inspector: Inspector<'a>,
    /// From the first level on that is given a distance.
    witnesses: Option<Witnesses>,
    /// The model's points, and then each place that a fit has moved one to.
    places: Vec<DVec3>,
    /// The level's distance in metres, and that of each shell.
    metres: f64,
    limits: Vec<f64>,
    /// Whether the limits are the usual ones, which hold the looks as well as the shape.
    is_by_shell: bool,
    /// For each point and each shell, the metres that the surface there may have moved by in all.
    drifts: Vec<f64>,
    shell_drifts: Vec<f64>,
    /// A rank in the high half, and an entry in the low half.
    queue: BinaryHeap<Reverse<u64>>,
    entries: Vec<Entry>,
    /// Collapses that were undone in this level.
    banned: BTreeSet<[u32; 2]>,
    star: Star,
    /// The neighbours of the point in hand, each after the quadric's sum there.
    offers: Vec<(f64, u32)>,
    /// The best collapse of that point, and the one under test.
    plans: [Collapse; 2],
}

/// What the cost of moving an `area` is multiplied by. With 1, small details would go long before
/// broad faces bent at all; this spares them somewhat, and the mean error is no greater.
#[inline]
fn scale(area: f64) -> f64 {
    area.sqrt().sqrt().recip()
}

fn drop_cost(shell: &Shell) -> f64 {
    let error = DROP_ERROR * shell.bounds.size().length();
    shell.area * error * error
}

#[inline]
fn rank(cost: f64) -> u32 {
    (cost.abs().to_bits() >> UNRANKED_BITS) as u32
}

impl<'a> Reducer<'a> {
    pub fn new(
        model: &'a Model,
        options: &SimplifyOptions,
        joined: &'a Joined,
        care: Care,
    ) -> Self {
        let looks = Looks::new(model, options, joined);
        let fans = Fans::new(joined.points.len(), &joined.faces);
        let (bonds, quadrics) = survey(joined, &fans, &looks, model.up, options);
        let crowns = crowns(joined);
        let mut is_card = vec![false; joined.shells.len()];
        for &card in crowns.iter().flat_map(|crown| &crown.cards) {
            is_card[card as usize] = true;
        }
        let mut least_volumes = Vec::from_iter(joined.shells.iter().map(|shell| {
            let is_solid = shell.volume.abs() > SHEET * joined.diagonal * shell.area;
            if is_solid {
                MIN_VOLUME_SHARE * shell.volume
            } else {
                0.0
            }
        }));
        for (_, &shell) in (bonds.iter().zip(&joined.shell_of)).filter(|it| it.0.on_border) {
            least_volumes[shell as usize] = 0.0;
        }
        let steps = joined
            .shells
            .iter()
            .zip(&least_volumes)
            .map(|(shell, &least)| {
                let is_large = shell.bounds.size().length() >= SMALL_SHELL * joined.diagonal;
                match care == Care::Everything && is_large && least != 0.0 {
                    true => MAX_VOLUME_STEP * shell.volume.abs(),
                    false => f64::INFINITY,
                }
            });
        let from_centre = |it: &Bounds| Bounds::of([it.min, it.max].map(|at| at - joined.centre));
        Self {
            greatest_steps: steps.collect(),
            layers: match care {
                Care::Everything => Layers::find(joined, &looks, &is_card),
                _ => Layers::default(),
            },
            model,
            joined,
            care,
            looks,
            bonds,
            clear: Vec::from_iter(options.clear.iter().map(from_centre)),
            crowns,
            is_card,
            least_volumes,
            mesh: Collapser::new(joined, fans, quadrics),
            inspector: Inspector::new(joined),
            witnesses: None,
            places: joined.points.clone(),
            metres: 0.0,
            limits: Vec::new(),
            is_by_shell: false,
            drifts: vec![0.0; joined.points.len()],
            shell_drifts: vec![0.0; joined.shells.len()],
            queue: BinaryHeap::new(),
            entries: Vec::new(),
            banned: BTreeSet::new(),
            star: Star::default(),
            offers: Vec::new(),
            plans: Default::default(),
        }
    }

    /// Goes on to `level`, which is no finer than the last, and may stray by `metres`.
    pub fn level(&mut self, level: &Level, metres: f64) -> Reduced {
        let parts = self.model.parts.iter().zip(&self.joined.copies);
        let total: usize = parts
            .map(|(it, copies)| it.mesh.triangles.len() * copies)
            .sum();
        let target = (total as f64 * level.share).round() as usize;
        self.begin(level, metres);
        for round in 0..=MAX_ROUNDS {
            let before = self.mesh.count;
            if round < MAX_ROUNDS {
                self.advance(level.share, target);
            }
            let reached = self.mesh.count;
            while self.undo_overlaps() {}
            if reached < before && self.mesh.count > target.max(reached) {
                continue;
            }
            let clean = self.mesh.count;
            self.undo_errors();
            if self.mesh.count == clean || self.mesh.count <= target {
                break;
            }
        }
        let stop = (self.mesh.count > target).then(|| self.stop());
        let is_far_short = self.mesh.count as f64 > FAR_SHORT * target as f64;
        if self.care == Care::Everything && is_far_short && stop != Some(Stop::Distance) {
            self.undo_last_resorts();
        }
        let faces = self.fitted(FIT_SHARE * metres);
        let shape = Shape {
            points: &self.places,
            faces: &faces,
        };
        Reduced {
            stop,
            ..rebuild::level(self.model, &self.mesh, &self.looks, shape)
        }
    }

    /// Sets the limits, and queues every point and tiny shell.
    fn begin(&mut self, level: &Level, metres: f64) {
        let by_shell = self.care == Care::Everything && level.metres.is_none();
        let lenience = (NEAR_SHARE / level.share).sqrt().clamp(1.0, MAX_LENIENCE);
        let joined = self.joined;
        self.is_by_shell = by_shell;
        if level.metres.is_some() && metres < MAX_WITNESSED * joined.diagonal {
            self.witnesses.get_or_insert_with(|| Witnesses::new(joined));
        }
        self.metres = if self.care == Care::Everything {
            COLLAPSE_SHARE * metres
        } else {
            metres
        }
        .max(0.0);
        self.limits = Vec::from_iter(joined.shells.iter().zip(0..).map(|(shell, index)| {
            let own = SHAPE_ERROR * shell.bounds.size().length();
            let share = if self.layers.is_on_top(index) {
                ON_TOP_ERROR
            } else {
                1.0
            };
            let least = share * LEAST_SHAPE_ERROR * lenience * joined.diagonal;
            match by_shell && !self.is_card[index as usize] {
                true => own.max(least).min(self.metres),
                false => self.metres,
            }
        }));
        let fresh = Entry {
            rank: NONE,
            surcharge: 0.0,
            strikes: 0,
            stop: Stop::Shape,
        };
        self.entries = vec![fresh; joined.points.len() + joined.shells.len()];
        self.queue.clear();
        self.banned.clear();
        (0..joined.points.len() as u32).for_each(|point| self.offer(point));
        (0..joined.shells.len() as u32).for_each(|shell| self.offer_shell(shell));
    }

    /// Takes the cheapest steps until the count is met, or none is left.
    fn advance(&mut self, share: f64, target: usize) {
        self.thin(share, target);
        while self.mesh.count > target
            && let Some(Reverse(item)) = self.queue.pop()
        {
            let (rank, entry) = ((item >> 32) as u32, item as u32);
            if self.entries[entry as usize].rank == rank {
                self.entries[entry as usize].rank = NONE;
                match entry.checked_sub(self.joined.points.len() as u32) {
                    // One that has more faces than must go would leave the level under its share.
                    Some(shell)
                        if self.mesh.faces_of(shell).count() > self.mesh.count - target + 2 => {}
                    Some(shell) => _ = self.drop_shell(shell),
                    None => self.try_point(entry, rank),
                }
            }
        }
        self.thin(0.0, target);
    }

    /// Drops leaf cards until each crown has its `share` of them, or the count is met.
    fn thin(&mut self, share: f64, target: usize) {
        let crowns = std::mem::take(&mut self.crowns);
        for crown in &crowns {
            let is_left = |&&card: &&u32| self.mesh.faces_of(card).next().is_some();
            let cards = Vec::from_iter(crown.cards.iter().filter(is_left));
            let mut spare = cards.len().saturating_sub(crown.kept(share, self.metres));
            for &card in cards {
                if spare > 0 && self.mesh.count > target {
                    spare -= usize::from(self.drop_shell(card));
                }
            }
        }
        self.crowns = crowns;
    }

    fn drop_shell(&mut self, shell: u32) -> bool {
        let faces = Vec::from_iter(self.mesh.faces_of(shell));
        let mut parts = Vec::from_iter(faces.iter().map(|&at| self.joined.part_of[at as usize]));
        parts.sort_unstable();
        let mut runs = parts.chunk_by(|a, b| a == b);
        let is_last = |run: &[u32]| self.mesh.part_faces[run[0] as usize] == run.len();
        let is_needed = match self.care {
            Care::Everything => runs.any(is_last),
            _ => self.mesh.count <= faces.len(),
        };
        let mut points = faces
            .iter()
            .flat_map(|&at| self.mesh.fans.faces()[at as usize]);
        let may_go = !faces.is_empty()
            && !is_needed
            && self.entries[self.joined.points.len() + shell as usize].strikes == 0
            && !points.any(|point| self.bonds[point as usize].is_pinned);
        if may_go {
            self.mesh
                .drop_shell(&faces, drop_cost(&self.joined.shells[shell as usize]));
        }
        may_go
    }

    #[inline]
    fn enqueue(&mut self, entry: u32, cost: f64) {
        let (rank, held) = (rank(cost), &mut self.entries[entry as usize].rank);
        if rank < *held {
            *held = rank;
            self.queue
                .push(Reverse(u64::from(rank) << 32 | u64::from(entry)));
        }
    }

    fn offer_shell(&mut self, index: u32) {
        let shell = &self.joined.shells[index as usize];
        let (size, diagonal) = (shell.bounds.size().length(), self.joined.diagonal);
        if size
            < self
                .metres
                .min(SMALL_SHELL * diagonal)
                .max(TINY_SHELL * diagonal)
            && !self.is_card[index as usize]
        {
            let cost = drop_cost(shell) * scale(shell.area);
            self.enqueue(self.joined.points.len() as u32 + index, cost);
        }
    }

    /// The area round `from`, times the mean square of the metres that a collapse would move it.
    #[inline]
    fn cost(&self, from: u32, to: u32) -> f64 {
        let quadric = &self.mesh.quadrics[from as usize];
        let [start, end] = [from, to].map(|point| self.joined.points[point as usize]);
        let travel = start.distance_squared(end) * (LENGTH_ERROR * LENGTH_ERROR);
        quadric.rise(start, end).max(0.0) + travel * quadric.weight()
    }

    /// Why `point` cannot go anywhere just now, whatever the cost.
    #[inline]
    fn hold(&self, point: u32) -> Option<Stop> {
        let (entry, valence) = (&self.entries[point as usize], self.mesh.fans.valence(point));
        if valence == 0 || valence > MAX_VALENCE {
            Some(Stop::Shape)
        } else if self.bonds[point as usize].is_pinned {
            Some(Stop::Borders)
        } else if self.is_card[self.joined.shell_of[point as usize] as usize] {
            Some(Stop::Distance)
        } else {
            (entry.strikes >= MAX_STRIKES).then_some(entry.stop)
        }
    }

    /// Lists the neighbours of `point` in `offers`, and returns the least cost among them.
    fn list_offers(&mut self, point: u32) -> Option<f64> {
        if let Some(stop) = self.hold(point) {
            self.entries[point as usize].stop = stop;
            return None;
        }
        let mut offers = std::mem::take(&mut self.offers);
        offers.clear();
        for corner in self.mesh.fans.at(point) {
            for to in self.mesh.fans.others(corner) {
                if offers.iter().all(|offer| offer.1 != to) {
                    offers.push((self.cost(point, to), to));
                }
            }
        }
        self.offers = offers;
        let least = self.offers.iter().map(|offer| offer.0).reduce(f64::min)?;
        Some(least * scale(self.mesh.quadrics[point as usize].weight()))
    }

    /// Queues `point` at the least that it could cost.
    fn offer(&mut self, point: u32) {
        if let Some(cost) = self.list_offers(point) {
            self.entries[point as usize].rank = NONE;
            self.enqueue(point, cost);
        }
    }

    /// What holds a point that is at the limit of its shell.
    fn bound(&self, point: u32) -> Stop {
        let limit = self.limits[self.joined.shell_of[point as usize] as usize];
        if self.is_by_shell && limit < self.metres {
            Stop::Shape
        } else {
            Stop::Distance
        }
    }

    /// Collapses `from` if its best collapse still has the rank `due`, or else queues it again.
    fn try_point(&mut self, from: u32, due: u32) {
        let Some(least) = self.list_offers(from) else {
            return;
        };
        if rank(least) > due {
            return self.enqueue(from, least);
        }
        let Some(cost) = self.choose(from) else {
            return;
        };
        if rank(cost) > due {
            self.entries[from as usize].surcharge = (cost - least) as f32;
            return self.enqueue(from, cost);
        }
        let to = self.plans[0].to;
        self.add_drift(from, to);
        if let Some(witnesses) = &mut self.witnesses {
            witnesses.follow(&self.mesh, from, to);
        }
        self.mesh.collapse(&self.plans[0]);
        let ring = std::mem::take(&mut self.offers);
        let mut blocked = vec![];
        for &(_, point) in ring.iter().filter(|offer| offer.1 != to) {
            let entry = self.entries[point as usize];
            if entry.rank == NONE {
                blocked.push(point);
            } else {
                let scale = scale(self.mesh.quadrics[point as usize].weight());
                self.enqueue(
                    point,
                    self.cost(point, to) * scale + f64::from(entry.surcharge),
                );
            }
        }
        self.offers = ring;
        self.offer(to);
        blocked.into_iter().for_each(|point| self.offer(point));
    }

    /// Adds the collapse in hand to the drifts, until they are too great to prove anything.
    fn add_drift(&mut self, from: u32, to: u32) {
        let shell = self.joined.shell_of[from as usize] as usize;
        if self.care < Care::Everything
            || self.shell_drifts[shell] >= SURE_SHARE * self.limits[shell]
        {
            self.shell_drifts[shell] = f64::INFINITY;
            return;
        }
        let ring = self
            .offers
            .iter()
            .map(|offer| self.drifts[offer.1 as usize]);
        let drift =
            ring.fold(self.drifts[from as usize], f64::max) + self.star.shift(&self.mesh, to);
        self.drifts[to as usize] = drift;
        self.shell_drifts[shell] = self.shell_drifts[shell].max(drift);
    }

    /// Puts the cheapest sound collapse among `offers` first in `plans`, and returns its cost.
    fn choose(&mut self, from: u32) -> Option<f64> {
        let limit = self.limits[self.joined.shell_of[from as usize] as usize];
        let weight = self.mesh.quadrics[from as usize].weight();

        let is_given = self.care == Care::Everything && !self.is_by_shell;
        let mean = if is_given {
            QUADRIC_SLACK * limit
        } else {
            limit
        };
        let ceiling = weight * mean * mean;
        let with_looks = if self.is_by_shell {
            weight * self.metres * self.metres
        } else {
            f64::MAX
        };
        let (mut best, mut is_found) = (with_looks, false);
        let (bound, mut stop) = (self.bound(from), None);
        let terms = Terms {
            looks: &self.looks,
            bonds: &self.bonds,
            clear: &self.clear,
            least_volumes: &self.least_volumes,
            greatest_steps: &self.greatest_steps,
            most_repainted: match self.is_by_shell {
                true => (MAX_REPAINTED * self.joined.area - self.mesh.repainted)
                    .clamp(0.0, MAX_REPAINTED_AT_ONCE * self.joined.area),
                false => f64::INFINITY,
            },
            keeps_parts: self.care == Care::Everything,
        };
        self.offers
            .sort_unstable_by_key(|offer| (offer.0.to_bits(), offer.1));
        self.star.gather(&self.mesh, from);
        let strikes = self.entries[from as usize].strikes;
        let reach = if self.care == Care::Everything {
            limit
        } else {
            UNMEASURED_REACH * limit
        };
        let mut witnesses = self.witnesses.as_mut().filter(|_| is_given);
        let mut strays = |star: &Star, to: u32| {
            let objects = |it: &mut &mut Witnesses| it.object(&self.mesh, from, to, limit);
            star.strays(&self.mesh, to, reach) || witnesses.as_mut().is_some_and(objects)
        };
        for &(cost, to) in &self.offers {
            if cost > best.min(ceiling) || cost == best && is_found {
                break;
            }
            if strikes > 0 && self.banned.contains(&[from, to]) {
                stop.get_or_insert(self.entries[from as usize].stop);
                continue;
            }
            match self.star.judge(&self.mesh, &terms, to, &mut self.plans[1]) {
                Ok(more) if cost + more <= best && !strays(&self.star, to) => {
                    (best, is_found) = (cost + more, true);
                    self.plans.swap(0, 1);
                    self.plans[0].cost = best;
                }
                verdict => _ = stop.get_or_insert(verdict.err().unwrap_or(bound)),
            }
        }
        if !is_found {
            self.entries[from as usize].stop = stop.unwrap_or(bound);
        }
        is_found.then(|| best * scale(weight))
    }

    /// Undoes steps until the level neither strays nor swaps layers, and has no new overlap for it.
    fn undo_errors(&mut self) {
        while self.undo_strays() || self.undo_swaps() {
            while self.undo_overlaps() {}
        }
    }

    /// Undoes the few dearest steps, if they did most of the harm. When cheap steps run out, the rest
    /// cost much and save little, which a level that misses its share anyway has no use for.
    fn undo_last_resorts(&mut self) {
        let faces = (LAST_FACES * self.mesh.count as f64) as usize;
        let (steps, cost) = self.mesh.dearest_steps(faces);
        if cost > LAST_COST {
            self.undo(steps, Self::bound);
            while self.undo_overlaps() {}
            self.undo_errors();
        }
    }

    /// Undoes the later step of each pair of faces that overlap. Returns whether there was one.
    fn undo_overlaps(&mut self) -> bool {
        if self.care < Care::Overlaps {
            return false;
        }
        let mesh = &self.mesh;
        let shape = Shape {
            points: &self.places,
            faces: mesh.fans.faces(),
        };
        let pairs = (self.inspector).overlaps(shape, &self.looks, |point| mesh.heir(point));
        let later = |&[a, b]: &[u32; 2]| mesh.last_step(a).max(mesh.last_step(b));
        let steps = pairs.iter().filter_map(later).collect();
        self.undo(steps, |_, _| Stop::Shape)
    }

    /// Undoes the last step wherever the level strays. Returns whether there was one.
    fn undo_strays(&mut self) -> bool {
        if self.care < Care::Everything {
            return false;
        }
        let mesh = &self.mesh;
        let shape = Shape {
            points: &self.places,
            faces: mesh.fans.faces(),
        };
        let strays = self
            .inspector
            .strays(shape, &self.limits, &self.shell_drifts, self.metres);
        let blame = |stray: &Stray| match *stray {
            Stray::Added(face) => mesh.last_step(face),
            Stray::Lost(face, at) => {
                let mut points = self.joined.faces[face as usize];
                let gap = |point: &u32| self.joined.points[*point as usize].distance_squared(at);
                points.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
                points
                    .into_iter()
                    .find_map(|point| {
                        let heir = mesh.heir(point);
                        let steps = mesh.fans.at(heir).map(|corner| mesh.last_step(corner / 3));
                        mesh.removal(heir).or(steps.max().flatten())
                    })
                    .or(mesh.last_step(face))
            }
        };
        let steps = strays.iter().filter_map(blame).collect();
        self.undo(steps, Self::bound)
    }

    /// Undoes a step wherever a shell has sunk into one that it covers. Returns whether there was one.
    fn undo_swaps(&mut self) -> bool {
        let mesh = &self.mesh;
        let shape = Shape {
            points: &self.places,
            faces: mesh.fans.faces(),
        };
        let pairs = self.layers.swapped(self.joined, shape);
        let blame = |&[a, b]: &[u32; 2]| mesh.last_step(a).or(mesh.last_step(b));
        let steps = pairs.iter().filter_map(blame).collect();
        self.undo(steps, |_, _| Stop::Shape)
    }

    fn undo(&mut self, steps: Vec<u32>, why: impl Fn(&Self, u32) -> Stop) -> bool {
        let mut touched = Vec::new();
        for index in sorted(steps) {
            let step = self.mesh.step(index);
            let shell = self.joined.shell_of[step.from as usize] as usize;
            let at = match step.to {
                NONE => self.joined.points.len() + shell,
                _ => step.from as usize,
            };
            self.entries[at].stop = why(self, step.from);
            self.entries[at].strikes = self.entries[at].strikes.saturating_add(1);
            self.banned.insert([step.from, step.to]);
            self.mesh.undo(index, &mut touched);
        }
        let touched = sorted(touched);
        if let Some(witnesses) = &mut self.witnesses {
            witnesses.follow_back(&self.mesh, &touched, &self.limits);
        }
        touched.iter().for_each(|&point| self.offer(point));
        !touched.is_empty()
    }

    /// The faces, with each point at the best of its `places` that leaves no fault.
    fn fitted(&mut self, reach: f64) -> Vec<[u32; 3]> {
        let (joined, unfitted) = (self.joined, &self.mesh.fans.faces().to_vec());
        let mut wanted = joined.points.clone();
        let shape = Shape {
            points: &joined.points,
            faces: unfitted,
        };
        let mut fit = Fit::new(joined);
        for (&limit, shell) in self.limits.iter().zip(0..) {
            let faces = Vec::from_iter(self.mesh.faces_of(shell));
            if !faces.is_empty() && faces.len() < joined.members.get(shell).len() {
                fit.add(shape, &faces, limit);
            }
        }
        fit.solve(&self.bonds, reach, &mut wanted);
        for crown in &self.crowns {
            crown.grow(joined, &self.mesh.fans, self.metres, &mut wanted);
        }
        // For each point, the number of its place.
        let mut chosen = Vec::from_iter(0..wanted.len() as u32);
        for (point, &place) in wanted.iter().enumerate() {
            if place != joined.points[point] && !self.bonds[point].is_pinned {
                chosen[point] = self.places.len() as u32;
                self.places.push(place);
            }
        }
        loop {
            let placed = |&face: &[u32; 3]| {
                if face == GONE {
                    face
                } else {
                    picked(&chosen, face)
                }
            };
            let faces = Vec::from_iter(unfitted.iter().map(placed));
            let mut points = self.misfits(&faces, &chosen);
            points.retain(|&point| chosen[point as usize] != point);
            if points.is_empty() {
                return faces;
            }
            points
                .iter()
                .for_each(|&point| chosen[point as usize] = point);
        }
    }

    /// The points of the fitted `faces` that are at fault, and so must go back.
    fn misfits(&mut self, faces: &[[u32; 3]], chosen: &[u32]) -> Vec<u32> {
        let (joined, mesh) = (self.joined, &self.mesh);
        let points = &self.places;
        let (shape, unfitted) = (Shape { points, faces }, mesh.fans.faces());
        let is_moved = |&face: &u32| faces[face as usize] != unfitted[face as usize];
        let moved = (0..faces.len() as u32).filter(is_moved);
        let before = |face: u32| picked(points, unfitted[face as usize]);
        let is_unsound = |&face: &u32| {
            let after = shape.corners(face);
            !fit::is_sound(before(face), after) || clear::enters(after, &self.clear)
        };
        let mut faulty = Vec::from_iter(moved.filter(is_unsound));
        if faulty.is_empty() && self.care >= Care::Overlaps {
            let heir = |point: u32| chosen[mesh.heir(point) as usize];
            faulty = self
                .inspector
                .overlaps(shape, &self.looks, heir)
                .into_flattened();
            faulty.retain(is_moved);
        }
        if faulty.is_empty() {
            faulty = self.layers.swapped(joined, shape).into_flattened();
            faulty.retain(is_moved);
        }
        let mut points = Vec::new();
        for face in sorted(faulty) {
            // A card grows whole, or not at all.
            let shell = joined.shell_of_face(face);
            let faces = if self.is_card[shell as usize] {
                joined.members.get(shell)
            } else {
                &[face]
            };
            points.extend(faces.iter().flat_map(|&face| unfitted[face as usize]));
        }
        points
    }

    /// What holds most of the points that are left.
    fn stop(&self) -> Stop {
        let points =
            (0..self.joined.points.len() as u32).filter(|&at| self.mesh.fans.valence(at) > 0);
        let count = |&stop: &Stop| {
            points
                .clone()
                .filter(|&at| self.entries[at as usize].stop == stop)
                .count()
        };
        let stops = [Stop::Seams, Stop::Borders, Stop::Shape, Stop::Distance];
        stops.into_iter().max_by_key(count).unwrap_or(Stop::Shape)
    }
}

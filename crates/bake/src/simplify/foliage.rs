//! Leaf cards, which have no edge to spare: some are dropped, and the rest grow to cover for them.

use glam::DVec3;
use seastack_mesh::{Bounds, morton_code};

use super::fans::{Fans, GONE};
use super::joined::Joined;

/// A card has no more faces than this, both sides counted...
const MAX_FACES: usize = 16;
/// ...is no larger than this share of the model's diagonal...
const MAX_SIZE: f64 = 0.25;
/// ...and its faces are within this cosine, which is 45°, of its first.
const FLAT_COSINE: f64 = 0.7;
/// Cards are foliage if a part has so many that look different ways. Panes and tiles look few ways.
const MIN_DIRECTIONS: usize = 24;
/// Steps in a unit, by which those ways are told apart.
const DIRECTION_STEPS: f64 = 16.0;
/// The most that a card grows by, as a factor.
const MAX_GROWTH: f64 = 4.0;
/// The share of a level's distance that a card may grow by.
const GROWTH_SHARE: f64 = 0.9;

/// The cards of one part.
pub(super) struct Crown {
    /// Their shells, in the order in which they go. Any start of it is spread evenly.
    pub cards: Vec<u32>,
    /// Metres from the middle of the largest to its corner.
    radius: f64,
}

pub(super) fn crowns(joined: &Joined) -> Vec<Crown> {
    let shells = 0..joined.shells.len() as u32;
    let mut cards = Vec::from_iter(shells.filter_map(|shell| {
        let faces = joined.members.get(shell);
        let size = joined.shells[shell as usize].bounds.size().length();
        if faces.len() > MAX_FACES || size > MAX_SIZE * joined.diagonal {
            return None;
        }
        let normal = |&face: &u32| {
            let [a, b, c] = joined.corners(face);
            (b - a).cross(c - a).normalize_or_zero()
        };
        let (part, first) = (joined.part_of[faces[0] as usize], normal(&faces[0]));
        let is_alike = |face: &u32| {
            joined.part_of[*face as usize] == part && normal(face).dot(first).abs() >= FLAT_COSINE
        };
        let direction = (first * DIRECTION_STEPS).round().as_ivec3().to_array();
        (faces.iter().all(is_alike)).then_some((part, direction, shell))
    }));
    cards.sort_unstable();
    let parts = cards.chunk_by(|a, b| a.0 == b.0);
    let parts = parts.filter(|cards| cards.chunk_by(|a, b| a.1 == b.1).count() >= MIN_DIRECTIONS);
    let crowns = parts.map(|cards| Crown::new(joined, cards.iter().map(|card| card.2).collect()));
    crowns.filter(|crown| crown.is_loose(joined)).collect()
}

impl Crown {
    fn new(joined: &Joined, mut cards: Vec<u32>) -> Self {
        let bounds = |card: u32| joined.shells[card as usize].bounds;
        let all = Bounds::of(cards.iter().map(|&card| bounds(card).centre()));
        let scale = 1023.0 / all.size().max_element();
        let cell = |card: u32| ((bounds(card).centre() - all.min) * scale).as_uvec3();
        cards.sort_by_key(|&card| morton_code(cell(card).min(glam::UVec3::splat(1023))));
        // Every other card along the curve, then every other of the rest, and so on.
        let mut ranked = Vec::from_iter((0..).map(u32::reverse_bits).zip(cards));
        ranked.sort_unstable();
        let sizes = ranked.iter().map(|card| bounds(card.1).size().length());
        Self {
            radius: sizes.fold(0.0, f64::max) / 2.0,
            cards: ranked.into_iter().map(|card| card.1).collect(),
        }
    }

    /// Whether most cards stand free. The faces of a mesh that was never welded are small, flat and
    /// look all ways too, but each corner is beside another's.
    fn is_loose(&self, joined: &Joined) -> bool {
        let mut cells = Vec::new();
        for &card in &self.cards {
            let cell = |at: DVec3| (at * (1e4 / joined.diagonal)).round().as_ivec3().to_array();
            let corners = joined.members.get(card).iter();
            cells.extend(corners.flat_map(|&face| joined.corners(face).map(|at| (cell(at), card))));
        }
        cells.sort_unstable();
        cells.dedup();
        let alone = cells.chunk_by(|a, b| a.0 == b.0).filter(|at| at.len() == 1);
        4 * alone.count() > cells.len()
    }

    /// The factor that a card may grow by, within `metres`.
    fn max_growth(&self, metres: f64) -> f64 {
        (1.0 + GROWTH_SHARE * metres / self.radius).min(MAX_GROWTH)
    }

    /// How many cards are kept for a `share`: at least enough to cover for the others.
    pub fn kept(&self, share: f64, metres: f64) -> usize {
        let least = (self.max_growth(metres) * self.max_growth(metres)).recip();
        (self.cards.len() as f64 * share.max(least)).round() as usize
    }

    /// Sets the `places` of the points of the cards that are left, so that they have the area of all.
    pub fn grow(&self, joined: &Joined, fans: &Fans, metres: f64, places: &mut [DVec3]) {
        let is_left = |card: &&u32| fans.faces()[joined.members.get(**card)[0] as usize] != GONE;
        let area = |card: &u32| joined.shells[*card as usize].area;
        let left = self.cards.iter().filter(is_left);
        let share = left.clone().map(area).sum::<f64>() / self.cards.iter().map(area).sum::<f64>();
        let growth = share.sqrt().recip().min(self.max_growth(metres));
        for &card in left.filter(|_| growth > 1.0) {
            let middle = joined.shells[card as usize].bounds.centre();
            for &face in joined.members.get(card) {
                for point in joined.faces[face as usize].map(|point| point as usize) {
                    places[point] = middle + (joined.points[point] - middle) * growth;
                }
            }
        }
    }
}

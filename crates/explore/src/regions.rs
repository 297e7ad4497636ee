//! A flooded roadmap, shrunk to the regions within which the explorer goes freely.
//!
//! A region is a strongly connected component of the links that no door bears on.

use seastack_mesh::{Bounds, Groups};

use crate::doorways::DoorId;
use crate::roadmap::{ALWAYS, PlaceId, Roadmap, When, WhenId};

pub(crate) type RegionId = u32;
const NO_REGION: RegionId = RegionId::MAX;
/// The [size](Regions::size) up to which a search from every link is quick.
const MAX_REVERSED: usize = 20_000;

#[derive(Clone, Copy)]
pub(crate) enum Way {
    Ahead,
    Back,
}

pub(crate) struct Regions {
    pub count: usize,
    /// For each place.
    pub of_place: Vec<RegionId>,
    /// For each [`Way`] and region, the regions that one link joins it to, and when.
    links: [Groups<(RegionId, WhenId)>; 2],
    whens: Vec<When>,
}

impl Regions {
    /// Only links to places `within` the box count. With `retracing`, those that can be retraced
    /// count both ways.
    pub fn new(roadmap: &Roadmap, within: &Bounds, retracing: bool) -> Self {
        let mut links = Vec::new();
        for from in 0..roadmap.places.len() as PlaceId {
            for link in roadmap.links(from) {
                if within.contains(roadmap.feet(link.to)) {
                    links.push((from, link.to, link.when));
                }
                if retracing && link.is_two_way {
                    links.push((link.to, from, link.when));
                }
            }
        }
        let free = links.iter().filter(|link| link.2 == ALWAYS);
        let (count, of_place) = components(roadmap.places.len(), free.map(|it| (it.0, it.1)));
        for (from, to, _) in &mut links {
            (*from, *to) = (of_place[*from as usize], of_place[*to as usize]);
        }
        links.retain(|link| link.0 != link.1);
        links.sort_unstable();
        links.dedup();
        Self {
            count,
            of_place,
            links: [
                Groups::new(count, links.iter().map(|&(a, b, when)| (a, (b, when)))),
                Groups::new(count, links.iter().map(|&(a, b, when)| (b, (a, when)))),
            ],
            whens: roadmap.whens.clone(),
        }
    }

    /// The steps that one search of all regions takes.
    pub fn size(&self) -> usize {
        self.count + self.links[0].members().len() + self.whens.len()
    }

    /// The regions of `places`, in order.
    pub fn of(&self, places: &[PlaceId]) -> Vec<RegionId> {
        let mut regions = Vec::from_iter(places.iter().map(|&at| self.of_place[at as usize]));
        regions.sort_unstable();
        regions.dedup();
        regions
    }

    /// For each region, whether a way leads there from `seeds`, or back, with these doors `unlocked`.
    pub fn reach(&self, seeds: &[RegionId], way: Way, unlocked: &[DoorId]) -> Vec<bool> {
        self.spread(seeds, way, |when| when.holds(unlocked))
    }

    /// Whether each link is known to have a way back, through no door that it did not need itself.
    pub fn is_reversible(&self) -> bool {
        let has_way_back = |from: RegionId, &(to, when): &(RegionId, WhenId)| {
            self.reach(&[to], Way::Ahead, &self.whens[when as usize].unlocked)[from as usize]
        };
        let links = |from: RegionId| self.links[Way::Ahead as usize].get(from).iter();
        self.size() <= MAX_REVERSED
            && (0..self.count as RegionId)
                .all(|from| links(from).all(|link| has_way_back(from, link)))
    }

    /// For each region, whether a way leads there from `seed` if every door is as it suits.
    pub fn hope(&self, seed: RegionId) -> Vec<bool> {
        self.spread(&[seed], Way::Ahead, |_| true)
    }

    fn spread(&self, seeds: &[RegionId], way: Way, holds: impl Fn(&When) -> bool) -> Vec<bool> {
        let is_open = Vec::from_iter(self.whens.iter().map(holds));
        let (mut reached, mut waiting) = (vec![false; self.count], seeds.to_vec());
        seeds.iter().for_each(|&seed| reached[seed as usize] = true);
        while let Some(region) = waiting.pop() {
            for &(next, when) in self.links[way as usize].get(region) {
                if is_open[when as usize] && !std::mem::replace(&mut reached[next as usize], true) {
                    waiting.push(next);
                }
            }
        }
        reached
    }

    /// The first locked door on the way from `start` to one of `ends` that has fewest of them. `None`
    /// if there is a way with none, or no way at all.
    pub fn first_locked(
        &self,
        start: RegionId,
        ends: &[RegionId],
        unlocked: &[DoorId],
    ) -> Option<DoorId> {
        let mut unlocked = unlocked.to_vec();
        let reached = self.reach(&[start], Way::Ahead, &unlocked);
        // Back from the ends, one row of doors at a time. Those in the last row face the start.
        let mut culprit = None;
        loop {
            let leads = self.reach(ends, Way::Back, &unlocked);
            if (0..self.count).any(|region| leads[region] && reached[region]) {
                return culprit;
            }
            let inside = (0..self.count as RegionId).filter(|&region| leads[region as usize]);
            let links = inside.flat_map(|region| self.links[Way::Back as usize].get(region));
            let row = links
                .filter(|link| !leads[link.0 as usize])
                .flat_map(|link| {
                    let doors = self.whens[link.1 as usize].unlocked.iter();
                    doors.filter(|door| unlocked.binary_search(door).is_err())
                });
            let mut row = Vec::from_iter(row.copied());
            row.sort_unstable();
            row.dedup();
            let with = |doors: &[DoorId]| {
                let mut more = [&unlocked, doors].concat();
                more.sort_unstable();
                more
            };
            let suffices = |&door: &DoorId| {
                let leads = self.reach(ends, Way::Back, &with(&[door]));
                (0..self.count).any(|region| leads[region] && reached[region])
            };
            culprit = Some(
                row.iter()
                    .copied()
                    .find(suffices)
                    .or(row.first().copied())?,
            );
            unlocked = with(&row);
        }
    }
}

/// The number of strongly connected components, and that of each place, by Kosaraju's two passes.
fn components(
    count: usize,
    links: impl Iterator<Item = (PlaceId, PlaceId)> + Clone,
) -> (usize, Vec<RegionId>) {
    let ahead = Groups::new(count, links.clone());
    let (mut is_seen, mut finished) = (vec![false; count], Vec::with_capacity(count));
    let mut stack = Vec::new();
    for root in 0..count as PlaceId {
        if !std::mem::replace(&mut is_seen[root as usize], true) {
            stack.push((root, ahead.get(root).iter()));
        }
        while let Some((place, rest)) = stack.last_mut() {
            if let Some(&next) = rest.find(|&&next| !is_seen[next as usize]) {
                is_seen[next as usize] = true;
                stack.push((next, ahead.get(next).iter()));
            } else {
                finished.push(*place);
                stack.pop();
            }
        }
    }

    let back = Groups::new(count, links.map(|(from, to)| (to, from)));
    let (mut of_place, mut regions, mut waiting) = (vec![NO_REGION; count], 0, Vec::new());
    for &root in finished.iter().rev() {
        if of_place[root as usize] == NO_REGION {
            waiting.push(root);
            while let Some(place) = waiting.pop() {
                if of_place[place as usize] == NO_REGION {
                    of_place[place as usize] = regions;
                    waiting.extend(back.get(place));
                }
            }
            regions += 1;
        }
    }
    (regions as usize, of_place)
}

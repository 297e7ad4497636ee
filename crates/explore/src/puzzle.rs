//! Keys and doors as a puzzle on regions: what can be done with what is held, and what is in the way.

mod solve;
mod traps;

use std::cell::Cell;

pub(crate) use self::solve::Step;
use crate::doorways::DoorId;
use crate::regions::{RegionId, Regions, Way};
use crate::roadmap::{PlaceId, Roadmap};
use crate::{Deed, ExploreError, Locked, Quest};

/// Regions and links that all searches of one puzzle may visit: a second or two.
const MAX_WORK: usize = 400_000_000;

/// Something that is done at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Goal(usize),
    Deed(Deed),
}

/// The deeds that have been done, in order of their values. It only ever grows.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Inventory(pub Vec<Deed>);

impl Inventory {
    pub fn with(&self, deed: Deed) -> Self {
        let mut more = self.clone();
        more.0.insert(self.0.partition_point(|&it| it < deed), deed);
        more
    }

    fn has(&self, deed: Deed) -> bool {
        self.0.binary_search(&deed).is_ok()
    }
}

/// A deed that the level offers.
struct Offer {
    deed: Deed,
    sites: Vec<RegionId>,
    /// Whether it can only help: it spends nothing, and opens no door that is stood on.
    is_harmless: bool,
    /// The last key before it with the same name and sites. Twins are taken in order.
    twin: Option<Deed>,
}

pub(crate) struct Puzzle<'a> {
    quest: &'a Quest,
    pub regions: Regions,
    pub start: RegionId,
    /// The regions in which each goal is touched.
    goals: Vec<Vec<RegionId>>,
    /// Each key, and then each door that uses one up.
    offers: Vec<Offer>,
    /// For each key and each door, the first key of its name.
    kinds_of_keys: Vec<usize>,
    kinds_of_doors: Vec<Option<usize>>,
    /// Whether a door is ever stood on.
    has_trapdoors: bool,
    work: Cell<usize>,
}

/// The places at which `task` can be done.
pub(crate) fn places_for<'a>(roadmap: &'a Roadmap, quest: &Quest, task: Task) -> &'a [PlaceId] {
    match task {
        Task::Goal(goal) => roadmap.places_of(goal),
        Task::Deed(Deed::Take { key }) => roadmap.places_of(quest.goals.len() + key),
        Task::Deed(Deed::Unlock { door }) => roadmap.places_at_door(door as DoorId),
    }
}

impl<'a> Puzzle<'a> {
    pub fn new(quest: &'a Quest, roadmap: &Roadmap, regions: Regions) -> Self {
        let kind = |name: &String| quest.keys.iter().position(|key| key.name == *name);
        let kinds_of_keys = Vec::from_iter(quest.keys.iter().filter_map(|key| kind(&key.name)));
        let kinds_of_doors = Vec::from_iter(quest.doors.iter().map(|it| kind(it.key.as_ref()?)));
        let sites = |task| regions.of(places_for(roadmap, quest, task));
        let offer = |deed, is_harmless| Offer {
            deed,
            sites: sites(Task::Deed(deed)),
            is_harmless,
            twin: None,
        };
        let mut offers = Vec::from_iter(kinds_of_keys.iter().enumerate().map(|(key, &kind)| {
            let mut floors = roadmap
                .walker
                .body
                .doors
                .bearing
                .iter()
                .map(|&it| usize::from(it));
            let opens =
                |door: usize| kinds_of_doors[door] == Some(kind) && !quest.doors[door].uses_up_key;
            offer(Deed::Take { key }, !floors.any(opens))
        }));
        for key in 0..offers.len() {
            let is_twin = |&other: &usize| {
                kinds_of_keys[other] == kinds_of_keys[key]
                    && offers[other].sites == offers[key].sites
            };
            offers[key].twin = (0..key).rfind(is_twin).map(|key| Deed::Take { key });
        }
        let spending = (0..quest.doors.len()).filter(|&door| quest.doors[door].uses_up_key);
        offers.extend(spending.map(|door| offer(Deed::Unlock { door }, false)));
        Self {
            quest,
            start: regions.of_place[0],
            goals: Vec::from_iter((0..quest.goals.len()).map(Task::Goal).map(sites)),
            offers,
            kinds_of_keys,
            kinds_of_doors,
            regions,
            has_trapdoors: !roadmap.walker.body.doors.bearing.is_empty(),
            work: Cell::new(0),
        }
    }

    /// For each kind of key, how many have been taken, and how many spent.
    fn tally(&self, inventory: &Inventory) -> Vec<[u32; 2]> {
        let mut tally = vec![[0; 2]; self.kinds_of_keys.len()];
        for &deed in &inventory.0 {
            match deed {
                Deed::Take { key } => tally[self.kinds_of_keys[key]][0] += 1,
                Deed::Unlock { door } => {
                    (self.kinds_of_doors[door].into_iter()).for_each(|kind| tally[kind][1] += 1);
                }
            }
        }
        tally
    }

    /// The doors that `inventory` has unlocked, in order.
    pub fn unlocked(&self, inventory: &Inventory) -> Vec<DoorId> {
        let tally = self.tally(inventory);
        let is_unlocked = |&door: &usize| match self.quest.doors[door].uses_up_key {
            true => inventory.has(Deed::Unlock { door }),
            false => self.kinds_of_doors[door].is_some_and(|kind| tally[kind][0] > 0),
        };
        let doors = (0..self.quest.doors.len()).filter(is_unlocked);
        doors.map(|door| door as DoorId).collect()
    }

    /// What can be done next with `inventory`, given a way there.
    fn offers(&self, inventory: &Inventory) -> Vec<&Offer> {
        let tally = self.tally(inventory);
        let is_open = |offer: &&Offer| match offer.deed {
            deed if inventory.has(deed) => false,
            Deed::Unlock { door } => {
                self.kinds_of_doors[door].is_some_and(|kind| tally[kind][0] > tally[kind][1])
            }
            Deed::Take { .. } => offer.twin.is_none_or(|twin| inventory.has(twin)),
        };
        self.offers.iter().filter(is_open).collect()
    }

    fn charge(&self, work: usize) -> Result<(), ExploreError> {
        self.work.set(self.work.get() + work);
        match self.work.get() > MAX_WORK {
            true => Err(ExploreError::TooIntricate),
            false => Ok(()),
        }
    }

    fn reach(
        &self,
        seeds: &[RegionId],
        way: Way,
        inventory: &Inventory,
    ) -> Result<Vec<bool>, ExploreError> {
        self.charge(self.regions.size() + self.offers.len() + self.quest.doors.len())?;
        Ok(self.regions.reach(seeds, way, &self.unlocked(inventory)))
    }

    /// The door that keeps an explorer with `inventory` in the region `from` from `goal`, if one does.
    pub fn blame(&self, from: RegionId, goal: usize, inventory: &Inventory) -> Option<Locked> {
        let unlocked = self.unlocked(inventory);
        let first_locked = |ends| self.regions.first_locked(from, ends, &unlocked);
        let door = usize::from(first_locked(&self.goals[goal])?);
        let reached = self.regions.reach(&[from], Way::Ahead, &unlocked);
        let fits = |&key: &usize| {
            Some(self.kinds_of_keys[key]) == self.kinds_of_doors[door]
                && !inventory.has(Deed::Take { key })
        };
        let is_in_reach =
            |key: usize| (self.offers[key].sites.iter()).any(|&at| reached[at as usize]);
        let keys = (0..self.quest.keys.len()).filter(fits);
        let key = keys.min_by_key(|&key| !is_in_reach(key));
        Some(Locked {
            door,
            key,
            is_key_in_reach: key.is_some_and(is_in_reach),
            key_behind: (key.and_then(|key| first_locked(&self.offers[key].sites)))
                .map(usize::from),
        })
    }
}

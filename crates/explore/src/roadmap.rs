//! The places that the explorer can stand on, and the moves between them.
//!
//! From each place the capsule is steered at the points of a lattice round it. A place is
//! wherever such a move really ends, so the lattice only suggests directions: it cannot close a
//! door, or open one. Places are found as they are asked for.
//!
//! Moves that come near a locked door are made twice, with it shut and with it open, and their links
//! say [`When`] they hold.

use std::collections::BTreeMap;
use std::ops::Range;

use seastack_mesh::glam::{DVec2, DVec3, IVec2, Vec3Swizzles};
use seastack_mesh::{Bounds, Bvh};

use crate::ExploreError;
use crate::body::Pose;
use crate::doorways::DoorId;
use crate::moves::{Outcome, SAME_PLACE, Walker};

/// About a square kilometre for the default explorer, and a gigabyte of memory.
const MAX_PLACES: usize = 8_000_000;
/// Places at about one height that a lattice point may have, when none leads to another.
const MAX_RIVALS: usize = 4;
/// A move that ends within this many spacings of its lattice point belongs to that point. It is
/// over half a diagonal, so the points along any passage form an unbroken chain.
const CATCHMENT: f64 = 0.75;
/// Radii from the capsule's axis within which a goal is touched; over √2, to reach into corners.
const TOUCH: f64 = 1.5;
/// Metres above a goal at which it is looked for, so that the floor it lies on cannot hide it.
const GOAL_LIFT: f64 = 0.02;
/// Lengths of jump that are tried from a brink, besides the longest.
const SHORT_JUMPS: u8 = 12;
/// Ways to set the doors near one place; eight doors have so many.
const MAX_SETTINGS: usize = 256;
/// Lattice points along each side of a tile of the index.
const TILE: i32 = 16;

/// Along the axes first, then the diagonals.
const HEADINGS: [IVec2; 8] = [
    IVec2::new(1, 0),
    IVec2::new(0, 1),
    IVec2::new(-1, 0),
    IVec2::new(0, -1),
    IVec2::new(1, 1),
    IVec2::new(-1, 1),
    IVec2::new(-1, -1),
    IVec2::new(1, -1),
];

pub(crate) type PlaceId = u32;
const NO_PLACE: PlaceId = PlaceId::MAX;

pub(crate) struct Place {
    pub pose: Pose,
    /// The goal that it touches, if it was made for one.
    pub goal: Option<u16>,
    cell: IVec2,
    /// The next place of the same lattice point.
    sibling: PlaceId,
    /// Its part of the list of links, once they have been found.
    links: Option<Range<u32>>,
}

/// The doors that a link needs unlocked, and those that it needs locked.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct When {
    /// In order.
    pub unlocked: Vec<DoorId>,
    locked: Vec<DoorId>,
}

/// An index into [`Roadmap::whens`].
pub(crate) type WhenId = u32;
pub(crate) const ALWAYS: WhenId = 0;

impl When {
    /// Whether it holds with just the doors `unlocked`, which are in order.
    pub fn holds(&self, unlocked: &[DoorId]) -> bool {
        let is_unlocked = |door: &DoorId| unlocked.binary_search(door).is_ok();
        self.unlocked.iter().all(is_unlocked) && !self.locked.iter().any(is_unlocked)
    }
}

/// Where a ladder or a teleport puts the explorer.
#[derive(Clone, Copy)]
pub(crate) struct Landing {
    pub pose: Pose,
    pub is_climb: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Stay,
    Walk {
        heading: u8,
    },
    Approach {
        goal: u16,
    },
    Ride {
        landing: u16,
    },
    Jump {
        heading: u8,
        /// Whether it leaves at right angles to the brink, instead of along the heading.
        squarely: bool,
        /// In lattice spacings; 0 for as far as it can.
        length: u8,
    },
}

/// `action`, and then a walk of a few steps to the place `to`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Link {
    pub to: PlaceId,
    pub action: Action,
    pub when: WhenId,
    /// Whether it can be retraced step by step. A search from the far side may not hit on that way,
    /// where the capsule only just fits.
    pub is_two_way: bool,
}

impl Link {
    pub const fn new(to: PlaceId, action: Action) -> Self {
        Self {
            to,
            action,
            when: ALWAYS,
            is_two_way: false,
        }
    }
}

pub(crate) struct Roadmap<'a> {
    pub walker: Walker<'a>,
    /// The first is the start.
    pub places: Vec<Place>,
    /// The places from which a walk leads out of the level.
    pub falls: Vec<(PlaceId, WhenId)>,
    /// All that can be touched. The last ones lead to the `landings`.
    pub goals: Vec<DVec3>,
    goal_tree: Bvh,
    landings: Vec<Landing>,
    pub whens: Vec<When>,
    when_ids: BTreeMap<When, WhenId>,
    /// For each door, the places from which a step is stopped or borne by it.
    door_places: BTreeMap<DoorId, Vec<PlaceId>>,
    goal_places: Vec<Vec<PlaceId>>,
    links: Vec<Link>,
    origin: DVec2,
    spacing: f64,
    /// For each tile, where its lattice points begin in `firsts`.
    tiles: BTreeMap<[i32; 2], usize>,
    last_tile: Option<([i32; 2], usize)>,
    /// For each lattice point, the first of its places.
    firsts: Vec<PlaceId>,
}

impl<'a> Roadmap<'a> {
    pub fn new(walker: Walker<'a>, start: Pose, goals: Vec<DVec3>, landings: Vec<Landing>) -> Self {
        let mut roadmap = Self {
            spacing: walker.body.explorer.spacing(),
            walker,
            places: Vec::new(),
            falls: Vec::new(),
            goal_places: vec![Vec::new(); goals.len()],
            goal_tree: Bvh::new(&Vec::from_iter(goals.iter().map(|&at| Bounds::of([at])))),
            goals,
            landings,
            whens: vec![When::default()],
            when_ids: BTreeMap::from([(When::default(), ALWAYS)]),
            door_places: BTreeMap::new(),
            links: Vec::new(),
            origin: start.feet.xy(),
            tiles: BTreeMap::new(),
            last_tile: None,
            firsts: Vec::new(),
        };
        roadmap.place_for(start, IVec2::ZERO);
        roadmap
    }

    pub fn feet(&self, place: PlaceId) -> DVec3 {
        self.places[place as usize].pose.feet
    }

    /// The places found so far that touch `goal`.
    pub fn places_of(&self, goal: usize) -> &[PlaceId] {
        &self.goal_places[goal]
    }

    /// The links from `place`; none until it has been expanded.
    pub fn links(&self, place: PlaceId) -> &[Link] {
        let range = self.places[place as usize].links.clone().unwrap_or(0..0);
        &self.links[range.start as usize..range.end as usize]
    }

    /// The places found so far from which `door` can be touched.
    pub fn places_at_door(&self, door: DoorId) -> &[PlaceId] {
        self.door_places.get(&door).map_or(&[], Vec::as_slice)
    }

    /// Finds every place that can be reached.
    pub fn flood(&mut self) -> Result<(), ExploreError> {
        // Newest first, since its faces are still at hand.
        let mut waiting: Vec<PlaceId> = (0..self.places.len() as PlaceId).collect();
        while let Some(place) = waiting.pop() {
            let known = self.places.len() as PlaceId;
            self.expand(place)?;
            waiting.extend(known..self.places.len() as PlaceId);
        }
        Ok(())
    }

    /// Tries every move from `place`, unless that has been done.
    pub fn expand(&mut self, place: PlaceId) -> Result<(), ExploreError> {
        if self.places[place as usize].links.is_some() {
            return Ok(());
        }
        if self.places.len() > MAX_PLACES {
            return Err(ExploreError::TooLarge { most: MAX_PLACES });
        }
        let (first, mut settings) = (self.links.len(), 0);
        let (mut next, mut pending) = (Some(When::default()), Vec::new());
        while let Some(when) = next {
            self.try_moves(place, when, &mut pending);
            (next, settings) = (pending.pop(), settings + 1);
            if settings > MAX_SETTINGS {
                let at = self.walker.body.level.outward(self.feet(place));
                return Err(ExploreError::CrowdedDoors { at });
            }
        }
        if settings > 1 {
            self.join_settings(first, settings);
        }
        self.places[place as usize].links = Some(first as u32..self.links.len() as u32);
        Ok(())
    }

    /// Tries every move with all doors locked but those that `when` names. For each other door that
    /// a move comes near, a setting in which that is unlocked is left `pending`.
    fn try_moves(&mut self, place: PlaceId, mut when: When, pending: &mut Vec<When>) {
        let first = self.links.len();
        (self.walker.body).set_doors(self.places[place as usize].pose.feet, &when.unlocked);
        let falls_out = self.try_walks(place);
        match self.places[place as usize].goal {
            Some(goal) => self.try_ride(place, goal),
            None => self.try_goals(place),
        }
        let doors = &self.walker.body.doors;
        for &door in doors.met.iter().filter(|&&door| doors.has_lock(door)) {
            if let Err(at) = when.unlocked.binary_search(&door)
                && !when.locked.contains(&door)
            {
                let mut other = when.clone();
                other.unlocked.insert(at, door);
                pending.push(other);
                when.locked.push(door);
            }
        }
        let id = *self.when_ids.entry(when).or_insert_with_key(|when| {
            self.whens.push(when.clone());
            self.whens.len() as WhenId - 1
        });
        self.links[first..]
            .iter_mut()
            .for_each(|link| link.when = id);
        if falls_out {
            self.falls.push((place, id));
        }
    }

    /// Keeps once, for always, each link from `first` on that all of so many `settings` have.
    fn join_settings(&mut self, first: usize, settings: usize) {
        let all = self.links.split_off(first);
        for link in &all {
            let free = |link: &Link| Link {
                when: ALWAYS,
                ..*link
            };
            let mut whens =
                Vec::from_iter((all.iter().filter(|it| free(it) == free(link))).map(|it| it.when));
            whens.dedup();
            if whens.len() < settings {
                self.links.push(*link);
            } else if link.when == whens[0] {
                self.links.push(free(link));
            }
        }
    }

    /// Notes the doors that the last move from `place` touched.
    fn note_doors(&mut self, place: PlaceId) {
        for door in self.walker.body.doors.touched.drain(..) {
            self.door_places.entry(door).or_default().push(place);
        }
    }

    /// Takes the ladder or teleport that starts at `goal`, if one does.
    fn try_ride(&mut self, place: PlaceId, goal: u16) {
        let first = (self.goals.len() - self.landings.len()) as u16;
        if let Some(landing) = goal.checked_sub(first) {
            let action = Action::Ride { landing };
            self.walker.body.doors.touched.clear();
            let end = self.perform(place, action).end;
            self.note_doors(place);
            if let Some(end) = end {
                self.link(place, action, end, None);
            }
        }
    }

    /// Does `action` from `place`. The same call gives the same steps every time.
    pub fn perform(&mut self, place: PlaceId, action: Action) -> Outcome {
        let Place { pose, cell, .. } = self.places[place as usize];
        let outcome = |end, left_ground| Outcome { end, left_ground };
        match action {
            Action::Stay => outcome(Some(pose), false),
            Action::Walk { heading } => {
                let target = self.point_of(cell + HEADINGS[heading as usize]);
                self.walker.go(pose, target)
            }
            Action::Approach { goal } => self.walker.go(pose, self.goals[goal as usize].xy()),
            Action::Ride { landing } => {
                let end = match self.landings[landing as usize] {
                    Landing {
                        pose: end,
                        is_climb: true,
                    } => self.walker.climb(pose, end),
                    Landing { pose: end, .. } => Some(self.walker.teleport(end)),
                };
                outcome(end, true)
            }
            Action::Jump {
                heading,
                squarely,
                length,
            } => {
                let mut heading = HEADINGS[heading as usize].as_dvec2().normalize();
                let brink = self.walker.run_up(pose, heading, 3.0 * self.spacing);
                if squarely {
                    heading = (brink.feet - brink.foothold).xy().normalize_or(heading);
                }
                let metres = match length {
                    // Past the level length, for a landing that is lower than the brink.
                    0 => 4.0 * self.walker.jump_length(),
                    _ => f64::from(length) * self.spacing,
                };
                outcome(
                    self.walker.jump(brink, brink.feet.xy() + heading * metres),
                    true,
                )
            }
        }
    }

    /// Returns whether one of them leads out of the level.
    fn try_walks(&mut self, place: PlaceId) -> bool {
        let Place { pose, cell, .. } = self.places[place as usize];
        let (mut is_by_drop, mut falls_out) = (false, false);
        for (heading, offset) in (0..).zip(HEADINGS) {
            let target = self.point_of(cell + offset);
            // Walls guide the capsule, so only a narrow way beside a drop needs the diagonals.
            // Elsewhere they shorten routes, and are taken if they cost nothing.
            let is_diagonal = offset.x != 0 && offset.y != 0;
            if is_diagonal && !is_by_drop && !self.walker.body.has_open_way(pose.feet, target) {
                continue;
            }
            let action = Action::Walk { heading };
            self.walker.can_retrace = true;
            self.walker.body.doors.touched.clear();
            let Outcome { end, left_ground } = self.perform(place, action);
            if !left_ground {
                self.note_doors(place);
            }
            let lowest = pose.feet.z - self.walker.body.tread();
            let drops = left_ground && end.is_none_or(|end| end.feet.z < lowest);
            is_by_drop |= drops;
            falls_out |= end.is_none();

            let short = end.map_or(f64::INFINITY, |end| end.feet.xy().distance(target));
            if let Some(end) = end {
                let caught = (short <= CATCHMENT * self.spacing).then_some(cell + offset);
                self.link(place, action, end, caught);
            }
            if self.walker.body.explorer.jump_height > 0.0 && (drops || short > SAME_PLACE) {
                self.try_jumps(place, heading, drops);
            }
        }
        falls_out
    }

    /// Jumps off a brink, or up on to whatever is in the way.
    fn try_jumps(&mut self, place: PlaceId, heading: u8, from_brink: bool) {
        let spacings = (self.walker.jump_length() / self.spacing).min(f64::from(u8::MAX)) as u8;
        let apart = usize::from(spacings.div_ceil(SHORT_JUMPS).max(1));
        let jumps: Vec<(bool, u8)> = if from_brink {
            let short = (2..=spacings).step_by(apart).map(|length| (false, length));
            short.chain([(false, 0), (true, 0)]).collect()
        } else {
            vec![(false, 1), (false, 3)]
        };
        for (squarely, length) in jumps {
            let action = Action::Jump {
                heading,
                squarely,
                length,
            };
            if let Some(end) = self.perform(place, action).end {
                self.link(place, action, end, None);
            }
        }
    }

    fn try_goals(&mut self, place: PlaceId) {
        let pose = self.places[place as usize].pose;
        let explorer = self.walker.body.explorer;
        let range = TOUCH * explorer.radius + self.spacing;
        let reach = DVec2::splat(range).extend(explorer.height + range);
        let (region, mut near) = (
            Bounds::of([pose.feet - reach, pose.feet + reach]),
            Vec::new(),
        );
        self.goal_tree.near(&region, |goal| near.push(goal as u16));
        near.sort_unstable();
        for goal in near {
            let offset = self.goals[goal as usize] - pose.feet;
            if offset.xy().length_squared() > range * range
                || offset.z.abs() > explorer.height + range
            {
                continue;
            }
            for action in [Action::Approach { goal }, Action::Stay] {
                let end = self.perform(place, action).end;
                if let Some(end) = end.filter(|end| self.touches(end.feet, goal)) {
                    let to = self.goal_place_for(end, goal);
                    self.links.push(Link::new(to, action));
                    break;
                }
            }
        }
    }

    /// Whether the goal is at hand for a capsule at `feet`, with nothing in between.
    fn touches(&mut self, feet: DVec3, goal: u16) -> bool {
        let body = &mut self.walker.body;
        let (radius, height) = (body.explorer.radius, body.explorer.height);
        let goal = self.goals[goal as usize];
        let offset = goal - feet;
        let eye = feet + DVec3::Z * offset.z.max(radius).min(height - radius);
        // A marker that is sunk into the floor a little counts as lying on it.
        let is_underfoot = offset.z < 0.0 && offset.xy().length() <= SAME_PLACE;
        offset.xy().length() <= TOUCH * radius
            && (-radius / 2.0..=height - GOAL_LIFT).contains(&offset.z)
            && (is_underfoot || body.between(eye, goal + DVec3::Z * GOAL_LIFT).is_empty())
    }

    fn goal_place_for(&mut self, pose: Pose, goal: u16) -> PlaceId {
        let mut known = self.goal_places[goal as usize].iter().copied();
        if let Some(same) = known.find(|&id| self.feet(id).distance(pose.feet) < SAME_PLACE) {
            return same;
        }
        let place = self.add(pose, self.cell_of(pose.feet), NO_PLACE);
        self.places[place as usize].goal = Some(goal);
        self.goal_places[goal as usize].push(place);
        place
    }

    /// Records that `action` led from `place` to `end`, which belongs to the lattice point
    /// `cell`, or else to the nearest one.
    fn link(&mut self, place: PlaceId, action: Action, end: Pose, cell: Option<IVec2>) {
        let has_moved = end.feet.distance_squared(self.feet(place)) > SAME_PLACE * SAME_PLACE;
        if (cell.is_some() || has_moved)
            && let Some(to) = self.place_for(end, cell.unwrap_or_else(|| self.cell_of(end.feet)))
            && to != place
        {
            let is_two_way = matches!(action, Action::Walk { .. })
                && self.walker.can_retrace
                && !self.walker.body.doors.has_met_one_way();
            self.links.push(Link {
                is_two_way,
                ..Link::new(to, action)
            });
        }
    }

    /// A place of `cell` that can be walked to from `pose`, or else a new one there.
    fn place_for(&mut self, pose: Pose, cell: IVec2) -> Option<PlaceId> {
        let slot = self.slot_of(cell);
        let same_floor = self.walker.body.tread() + self.spacing;
        let (mut place, mut rivals) = (self.firsts[slot], 0);
        let could_retrace = self.walker.can_retrace;
        while place != NO_PLACE {
            let Pose { feet, foothold, .. } = self.places[place as usize].pose;
            if (feet.z - pose.feet.z).abs() <= same_floor {
                if self.walker.walk_exactly(pose, feet) {
                    // At the foot of a step, the same feet may rest on its nose or on the floor.
                    let drop = pose.foothold.z - foothold.z;
                    self.walker.can_retrace &= drop <= self.walker.body.explorer.step_height;
                    return Some(place);
                }
                self.walker.can_retrace = could_retrace;
                rivals += 1;
            }
            place = self.places[place as usize].sibling;
        }
        (rivals < MAX_RIVALS).then(|| {
            self.firsts[slot] = self.add(pose, cell, self.firsts[slot]);
            self.firsts[slot]
        })
    }

    fn add(&mut self, pose: Pose, cell: IVec2, sibling: PlaceId) -> PlaceId {
        self.places.push(Place {
            pose,
            goal: None,
            cell,
            sibling,
            links: None,
        });
        self.places.len() as PlaceId - 1
    }

    fn point_of(&self, cell: IVec2) -> DVec2 {
        self.origin + cell.as_dvec2() * self.spacing
    }

    fn cell_of(&self, feet: DVec3) -> IVec2 {
        ((feet.xy() - self.origin) / self.spacing)
            .round()
            .as_ivec2()
    }

    /// Where `cell` is in `firsts`.
    fn slot_of(&mut self, cell: IVec2) -> usize {
        let tile = cell.to_array().map(|index| index.div_euclid(TILE));
        let [x, y] = cell.to_array().map(|index| index.rem_euclid(TILE));
        let start = match self.last_tile {
            Some((last, start)) if last == tile => start,
            _ => *self.tiles.entry(tile).or_insert_with(|| {
                let start = self.firsts.len();
                self.firsts.resize(start + (TILE * TILE) as usize, NO_PLACE);
                start
            }),
        };
        self.last_tile = Some((tile, start));
        start + (y * TILE + x) as usize
    }
}

//! A whole exploration: choose an order, walk it, and survey the rest.

use seastack_mesh::Bounds;
use seastack_mesh::glam::{DVec3, Vec3Swizzles};

use crate::body::{Body, Pose, Stance};
use crate::doorways::{DoorId, Doorways};
use crate::moves::Walker;
use crate::puzzle::{Inventory, Puzzle, Step, Task, places_for};
use crate::quest::EVERYWHERE;
use crate::regions::Regions;
use crate::roadmap::{Landing, PlaceId, Roadmap};
use crate::route::{Leg, Router};
use crate::{Arrival, Deed, Exploration, ExploreError, Explorer, Level, Miss, Quest};

impl Level {
    /// Looks for one walk that reaches every goal of `quest`, and walks it.
    ///
    /// A goal is reached when the explorer stands with it between foot and crown, within one and
    /// a half radii of its axis, and with no face in between.
    pub fn explore(&self, explorer: &Explorer, quest: &Quest) -> Result<Exploration, ExploreError> {
        explorer.validate()?;
        quest.validate()?;
        let mut trip = Trip::new(self, explorer, quest)?;
        if quest.doors.is_empty() && trip.try_in_order()? {
            trip.show_places(|_| true);
        } else {
            trip.solve()?;
        }
        if quest.survey {
            trip.survey()?;
        }
        Ok(trip.found)
    }

    fn starting_pose(&self, walker: &mut Walker, at: DVec3) -> Result<Pose, ExploreError> {
        let point = self.inward(at);
        // Just off the floor, which may be the solid's own bottom face.
        if let Some(part) = self.solid_round(point + DVec3::Z * walker.body.tread()) {
            let part = self.part_name(part);
            return Err(ExploreError::StartInsideSolid { at, part });
        }
        walker.body.set_doors(point, &[]);
        let Some(pose) = walker.body.place(point) else {
            let obstacle = walker.body.last_obstacle.map(|part| self.part_name(part));
            let part = obstacle.unwrap_or_default();
            return Err(ExploreError::StartCramped { at, part });
        };
        match pose.stance {
            Stance::Standing => Ok(pose),
            _ => (walker.fall(pose)).ok_or(ExploreError::StartOverNothing { at }),
        }
    }
}

/// An exploration that is under way.
struct Trip<'a> {
    level: &'a Level,
    quest: &'a Quest,
    router: Router<'a>,
    /// Where the walk has got to.
    place: PlaceId,
    found: Exploration,
}

impl<'a> Trip<'a> {
    fn new(level: &'a Level, explorer: &Explorer, quest: &'a Quest) -> Result<Self, ExploreError> {
        let doors = Doorways::new(level, &quest.doors)?;
        let mut walker = Walker::new(Body::new(level, *explorer, doors));
        let mut landings = Vec::new();
        for ride in quest.rides() {
            let (at, is_climb) = (ride.ends[1], ride.is_climb);
            let pose = level.starting_pose(&mut walker, at);
            // A teleport may drop the explorer, but a ladder that ends in the air is a mistake.
            let is_near = |pose: &Pose| level.inward(at).z - pose.feet.z <= explorer.height;
            let pose = pose.ok().filter(|pose| !is_climb || is_near(pose));
            let pose = pose.ok_or(ExploreError::NoLanding { at })?;
            landings.push(Landing { pose, is_climb });
        }
        let start = level.starting_pose(&mut walker, quest.start)?;
        let marks = quest.marks().into_iter().map(|at| level.inward(at));
        let roadmap = Roadmap::new(walker, start, marks.collect(), landings);
        let within = if quest.within.is_empty() {
            Bounds::EMPTY
        } else {
            Bounds::of([quest.within.min, quest.within.max].map(|corner| level.inward(corner)))
        };
        let mut found = Exploration::default();
        found.path.push(level.outward(start.feet));
        Ok(Self {
            level,
            quest,
            router: Router::new(roadmap, within, quest.hurry),
            place: 0,
            found,
        })
    }

    /// Walks to each goal in turn, if that reaches them all. It needs only the places on the way.
    fn try_in_order(&mut self) -> Result<bool, ExploreError> {
        let mut legs: Vec<Leg> = Vec::new();
        for goal in 0..self.quest.goals.len() {
            let leg = self.leg_to_goal(legs.last().map_or(0, |leg| leg.end), goal)?;
            if !leg.arrives {
                return Ok(false);
            }
            legs.push(leg);
        }
        for (goal, leg) in legs.iter().enumerate() {
            self.walk(leg, &[])?;
            self.note(Task::Goal(goal));
        }
        Ok(true)
    }

    fn leg_to_goal(&mut self, from: PlaceId, goal: usize) -> Result<Leg, ExploreError> {
        let target = self.router.roadmap.goals[goal];
        let is_end =
            |roadmap: &Roadmap, place| roadmap.places[place as usize].goal == Some(goal as u16);
        self.router.leg(from, target, is_end, &[])
    }

    /// Finds all places, and walks the order that works or else the one that gets farthest.
    fn solve(&mut self) -> Result<(), ExploreError> {
        self.router.roadmap.flood()?;
        let regions = Regions::new(&self.router.roadmap, &self.router.within, false);
        let puzzle = Puzzle::new(self.quest, &self.router.roadmap, regions);
        let goals = Vec::from_iter(0..self.quest.goals.len());
        let mut visited = vec![false; puzzle.regions.count];
        let mut attempt = puzzle.solve(goals.clone(), true, &mut visited)?;
        if !attempt.left.is_empty() && goals.len() > 1 {
            attempt = puzzle.solve(goals, false, &mut visited)?;
        }

        let mut inventory = Inventory::default();
        for &Step { task, region } in &attempt.steps {
            let places = places_for(&self.router.roadmap, self.quest, task)
                .iter()
                .copied();
            let ends =
                Vec::from_iter(places.filter(|&at| puzzle.regions.of_place[at as usize] == region));
            self.go_to(self.target_of(task), &ends, &puzzle.unlocked(&inventory))?;
            self.note(task);
            if let Task::Deed(deed) = task {
                inventory = inventory.with(deed);
            }
        }
        if let Some(&goal) = attempt.left.first() {
            let is_reachable_alone = puzzle
                .solve(vec![goal], true, &mut visited)?
                .left
                .is_empty();
            // A key may have been taken where there is no way back with it.
            let inventories = [inventory.clone(), Inventory::default()];
            let locked = (inventories.iter().filter(|_| !is_reachable_alone))
                .find_map(|inventory| puzzle.blame(puzzle.start, goal, inventory));
            let unlocked = puzzle.unlocked(&inventory);
            let task = locked.map_or(Task::Goal(goal), |it| {
                Task::Deed(Deed::Unlock { door: it.door })
            });
            let ends = places_for(&self.router.roadmap, self.quest, task).to_vec();
            self.go_to(self.target_of(task), &ends, &unlocked)?;
            self.found.miss = Some(Miss {
                goal,
                stopped: self.found.path[self.found.ticks()],
                blocked_by: self.obstacle(self.target_of(task), &unlocked),
                is_reachable_alone,
                locked,
            });
        }
        // With no doors, all are reached, though the route may keep to some.
        let is_free = self.quest.doors.is_empty();
        self.show_places(|place| is_free || visited[puzzle.regions.of_place[place] as usize]);
        Ok(())
    }

    fn target_of(&self, task: Task) -> DVec3 {
        let roadmap = &self.router.roadmap;
        match task {
            Task::Goal(goal) => roadmap.goals[goal],
            Task::Deed(Deed::Take { key }) => roadmap.goals[self.quest.goals.len() + key],
            Task::Deed(Deed::Unlock { door }) => roadmap.walker.body.doors.centre(door as DoorId),
        }
    }

    /// Walks to one of `ends`, or else as near to `target` as it can.
    fn go_to(
        &mut self,
        target: DVec3,
        ends: &[PlaceId],
        unlocked: &[DoorId],
    ) -> Result<(), ExploreError> {
        let is_end = |_: &Roadmap, place| ends.contains(&place);
        let leg = self.router.leg(self.place, target, is_end, unlocked)?;
        self.walk(&leg, unlocked)
    }

    fn walk(&mut self, leg: &Leg, unlocked: &[DoorId]) -> Result<(), ExploreError> {
        let steps = self.router.follow(self.place, &leg.links, unlocked)?;
        let ticks = steps.chunks(self.router.roadmap.walker.body.strides_per_tick);
        let feet = ticks.filter_map(|strides| strides.last());
        (self.found.path).extend(feet.map(|&feet| self.level.outward(feet)));
        self.place = leg.end;
        Ok(())
    }

    fn note(&mut self, task: Task) {
        let tick = self.found.ticks();
        match task {
            Task::Goal(goal) => self.found.arrivals.push(Arrival { goal, tick }),
            Task::Deed(deed) => self.found.deeds.push((tick, deed)),
        }
    }

    /// The part that stops a short walk straight at `target`.
    fn obstacle(&mut self, target: DVec3, unlocked: &[DoorId]) -> Option<String> {
        let pose = self.router.roadmap.places[self.place as usize].pose;
        let walker = &mut self.router.roadmap.walker;
        let ahead = (target - pose.feet).xy();
        let ahead = ahead.clamp_length_max(2.0 * walker.body.explorer.spacing());
        walker.body.set_doors(pose.feet, unlocked);
        walker.body.last_obstacle = None;
        walker.walk(pose, pose.feet.xy() + ahead);
        (walker.body.last_obstacle).map(|part| self.level.part_name(part))
    }

    fn positions(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<DVec3> {
        let places = self.router.roadmap.places.iter().enumerate();
        let wanted = places.filter(|place| is_wanted(place.0));
        wanted
            .map(|place| self.level.outward(place.1.pose.feet))
            .collect()
    }

    fn show_places(&mut self, is_reached: impl Fn(usize) -> bool) {
        self.found.places = self.positions(is_reached);
    }

    /// Finds all falls and traps, with every inventory that can come about.
    fn survey(&mut self) -> Result<(), ExploreError> {
        self.router.roadmap.flood()?;
        let roadmap = &self.router.roadmap;
        let puzzle = Puzzle::new(
            self.quest,
            roadmap,
            Regions::new(roadmap, &EVERYWHERE, true),
        );
        let region = |place: usize| puzzle.regions.of_place[place] as usize;
        let stages = puzzle.stages()?;

        let (mut reached, mut falls) = (vec![false; puzzle.regions.count], Vec::new());
        let mut brinks = roadmap.falls.clone();
        for stage in &stages {
            (reached.iter_mut().zip(&stage.reached)).for_each(|(ever, now)| *ever |= now);
            let unlocked = puzzle.unlocked(&stage.inventory);
            falls.extend(brinks.extract_if(.., |&mut (place, when)| {
                stage.reached[region(place as usize)]
                    && roadmap.whens[when as usize].holds(&unlocked)
            }));
        }
        let feet = |fall: &(PlaceId, _)| self.level.outward(roadmap.feet(fall.0));
        self.found.falls = falls.iter().map(feet).collect();
        self.found.falls.dedup();

        if let (None, Some(&last)) = (&self.found.miss, self.found.arrivals.last())
            && let Some((stage, stuck)) = puzzle.first_trap(&stages, last.goal)?
        {
            self.found.traps = self.positions(|place| stuck[region(place)]);
            self.found.deeds_before_traps = stage.inventory.0.clone();
            let first = (0..roadmap.places.len()).map(region).find(|&at| stuck[at]);
            let blame = |from: usize| puzzle.blame(from as u32, last.goal, &stage.inventory);
            self.found.trapped_by = first.and_then(blame);
        }
        self.show_places(|place| reached[region(place)]);
        Ok(())
    }
}

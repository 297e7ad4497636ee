//! The part of a scenario that sends the explorer through the scene.

use seastack_explore::{Deed, Door, Exploration, Explorer, Level, Miss, Quest};
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Model, Up};
use serde::Deserialize;

use super::fittings::{self, Link, Names};
use super::markers::{self, Marker, Point};
use super::{CheckReport, GoalReport, KeyReport, Map, Spec};
use crate::document::is_solid;
use crate::{ErrorKind, SceneError};

/// In a level with more places than this, finding the cause of a miss would take seconds.
const MOST_PLACES_TO_EXPLAIN: usize = 100_000;
/// Radii of the explorer within which it stands beside a door.
const BESIDE: f64 = 4.0;
/// With more goals than this, the explorer first tries routes that are quicker to find.
const MOST_UNHURRIED_GOALS: usize = 20;
/// Metres by which the feet may break a condition, for the rounding of 32-bit files.
const CONDITION_SLACK: f64 = 0.001;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Explore {
    goals: Vec<String>,
    start: Option<String>,
    ticks_per_goal: Option<usize>,
    #[serde(default)]
    no_trap: bool,
    #[serde(default)]
    no_fall: bool,
    #[serde(default)]
    links: Vec<Link>,
    radius: Option<f64>,
    height: Option<f64>,
    step_height: Option<f64>,
    slope_degrees: Option<f64>,
    speed: Option<f64>,
    jump_height: Option<f64>,
}

/// Where the explorer's feet must be. All the keys that are given must hold.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Condition {
    min_height: Option<f64>,
    max_height: Option<f64>,
    inside: Option<[[f64; 3]; 2]>,
    near: Option<String>,
    within: Option<f64>,
}

fn to_millimetres(point: DVec3) -> [f64; 3] {
    ((point * 1000.0).round() / 1000.0 + 0.0).to_array()
}

impl Explore {
    fn explorer(&self) -> Explorer {
        let mut explorer = Explorer::default();
        for (setting, given) in [
            (&mut explorer.radius, self.radius),
            (&mut explorer.height, self.height),
            (&mut explorer.step_height, self.step_height),
            (&mut explorer.slope_degrees, self.slope_degrees),
            (&mut explorer.speed, self.speed),
            (&mut explorer.jump_height, self.jump_height),
        ] {
            *setting = given.unwrap_or(*setting);
        }
        explorer
    }

    fn run(&self, level: &Level, quest: &Quest) -> Result<Exploration, String> {
        let exploration = level.explore(&self.explorer(), quest);
        let mut exploration = exploration.map_err(|error| error.to_string())?;
        // The map shows them, so keep only those that the scenario asks about.
        exploration.traps.retain(|_| self.no_trap);
        exploration.falls.retain(|_| self.no_fall);
        Ok(exploration)
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        if self.goals.is_empty() || self.goals.iter().chain(&self.start).any(String::is_empty) {
            return Err(r#""goals" must list the names of nodes, such as ["Goal"]"#.into());
        }
        self.explorer()
            .validate()
            .map_err(|error| error.to_string())
    }
}

impl Condition {
    pub(super) fn validate(&self) -> Result<(), String> {
        if self.near.is_some() != self.within.is_some() {
            return Err(r#""near" and "within" go together: a node's name, and metres"#.into());
        }
        let heights = self.min_height.or(self.max_height);
        if heights.is_none() && self.inside.is_none() && self.near.is_none() {
            let keys = r#""min_height", "max_height", "inside" or "near""#;
            return Err(format!("a condition is empty; give it {keys}"));
        }
        Ok(())
    }

    /// The part of `region` that its heights and its box allow.
    fn narrow(&self, mut region: Bounds, up: Up) -> Bounds {
        let axis = if up == Up::Y { 1 } else { 2 };
        let mut own = Bounds::of([DVec3::NEG_INFINITY, DVec3::INFINITY]);
        if let Some(corners) = self.inside {
            own = Bounds::of(corners.map(DVec3::from));
        }
        own.min[axis] = own.min[axis].max(self.min_height.unwrap_or(f64::NEG_INFINITY));
        own.max[axis] = own.max[axis].min(self.max_height.unwrap_or(f64::INFINITY));
        region.min = region.min.max(own.min - CONDITION_SLACK);
        region.max = region.max.min(own.max + CONDITION_SLACK);
        region
    }

    /// The index of the first of `path` that breaks it.
    fn first_breach(&self, model: &Model, path: &[DVec3]) -> Result<Option<usize>, String> {
        let everywhere = Bounds::of([DVec3::NEG_INFINITY, DVec3::INFINITY]);
        let region = self.narrow(everywhere, model.up);
        let near = self
            .near
            .as_ref()
            .map(|name| markers::find(model, "\"near\"", name));
        let (near, within) = (near.transpose()?, self.within.unwrap_or_default());
        let is_near = |feet: DVec3, nodes: &Vec<Marker>| {
            (nodes.iter()).any(|node| node.position.distance(feet) <= within + CONDITION_SLACK)
        };
        Ok(path.iter().position(|&feet| {
            !region.contains(feet) || near.as_ref().is_some_and(|nodes| !is_near(feet, nodes))
        }))
    }
}

/// The level, and what the explorer did in it.
struct Walk {
    level: Level,
    explorer: Explorer,
    quest: Quest,
    goals: Vec<Marker>,
    names: Names,
    exploration: Exploration,
}

pub(super) fn check(
    spec: &Spec,
    explore: &Explore,
    model: &Model,
    map: Map,
    report: &mut CheckReport,
) -> Result<(), SceneError> {
    let mut walk = match Walk::through(model, explore, &spec.invariants) {
        Ok(walk) => walk,
        Err(cause) => {
            report.fail(cause);
            return Ok(());
        }
    };
    let blank = report.clone();
    walk.report(spec, explore, model, report);
    // The shortest routes may keep to limits that hurried ones break.
    if walk.quest.hurry && !report.ok {
        walk.quest.hurry = false;
        if let Ok(exploration) = explore.run(&walk.level, &walk.quest) {
            (walk.exploration, *report) = (exploration, blank);
            walk.report(spec, explore, model, report);
        }
    }
    if let (Map::Always(path), _) | (Map::OnFailure(path), false) = (map, report.ok) {
        let image = (walk.level).map(&walk.explorer, &walk.quest, &walk.exploration);
        let written = seastack_export::write_image(&image, path);
        written.map_err(|error| ErrorKind::Write.error(error))?;
        report.map = Some(path.to_owned());
    }
    Ok(())
}

impl Walk {
    fn through(model: &Model, explore: &Explore, invariants: &[Condition]) -> Result<Self, String> {
        let start = markers::start(model, explore.start.as_deref())?;
        let mut goals = Vec::new();
        for name in &explore.goals {
            goals.extend(markers::find(model, "a goal", name)?);
        }

        let mut quest = Quest::new(start.position, goals.iter().map(|goal| goal.position));
        let key_nodes: Vec<String>;
        (key_nodes, quest.keys) = fittings::keys(model)?.into_iter().unzip();
        for link in &explore.links {
            quest.links.extend(link.placed(model)?);
        }

        let mut solid = Model::new();
        (solid.up, solid.nodes) = (model.up, model.nodes.clone());
        let mut keys = Vec::from_iter(&key_nodes);
        keys.dedup();
        let others = Vec::from_iter(explore.goals.iter().chain([&start.name]));
        let parts = model.parts.iter().filter(|part| {
            let is_of =
                |names: &[&String]| names.iter().any(|it| markers::belongs_to(model, part, it));
            // A goal may be a locked door itself.
            is_solid(part) && !is_of(&keys) && (Door::is_tagged(part) || !is_of(&others))
        });
        solid.parts = parts.cloned().collect();
        let level = Level::new(&solid).map_err(|error| error.to_string())?;
        quest.doors = fittings::doors(model, &solid)?;
        quest.survey = explore.no_trap || explore.no_fall;
        for invariant in invariants {
            quest.within = invariant.narrow(quest.within, model.up);
        }
        quest.hurry = goals.len() > MOST_UNHURRIED_GOALS;
        let (explorer, exploration) = (explore.explorer(), explore.run(&level, &quest)?);
        Ok(Self {
            names: Names::new(&quest, &solid),
            level,
            explorer,
            quest,
            goals,
            exploration,
        })
    }

    fn report(&self, spec: &Spec, explore: &Explore, model: &Model, report: &mut CheckReport) {
        self.report_goals(spec, explore, report);
        self.report_keys(report);
        self.report_survey(report);
        if let Err(cause) = self.report_conditions(spec, model, report) {
            report.fail(cause);
        }
    }

    fn report_goals(&self, spec: &Spec, explore: &Explore, report: &mut CheckReport) {
        let path = &self.exploration.path;
        report.ticks = Some(self.exploration.ticks());
        report.path = path.iter().copied().map(to_millimetres).collect();

        let mut set_out = 0;
        for arrival in &self.exploration.arrivals {
            let (name, tick) = (self.goals[arrival.goal].name.clone(), arrival.tick);
            let deadlines = [
                ("ticks_per_goal", explore.ticks_per_goal, set_out),
                ("ticks", spec.ticks, 0),
            ];
            for (key, limit, since) in deadlines {
                if let Some(limit) = limit.filter(|&limit| tick - since > limit) {
                    let (needed, stopped) = (tick - since, path[since + limit]);
                    report.fail(format!(
                        "{name:?} is {needed} ticks away, but \"{key}\" is {limit}; \
                         the explorer stopped at {}",
                        Point(stopped)
                    ));
                    (report.missed, report.stopped) = (Some(name), Some(to_millimetres(stopped)));
                    return;
                }
            }
            report.goals.push(GoalReport { name, tick });
            set_out = tick;
        }
        if let Some(miss) = &self.exploration.miss {
            report.fail(self.explain(miss, !spec.invariants.is_empty()));
            report.missed = Some(self.goals[miss.goal].name.clone());
            report.stopped = Some(to_millimetres(miss.stopped));
        }
    }

    fn explain(&self, miss: &Miss, has_invariants: bool) -> String {
        let Marker { name, position } = &self.goals[miss.goal];
        let how = if miss.is_reachable_alone {
            " on one walk with the other goals"
        } else if has_invariants {
            " within the invariants"
        } else {
            ""
        };
        let (goal, stopped) = (Point(*position), Point(miss.stopped));
        let mut text =
            format!("{name:?} at {goal} cannot be reached{how}; the explorer stopped at {stopped}");
        if let Some(locked) = miss.locked {
            text += &format!("; {}", self.names.explain(locked, &self.quest));
        } else if let Some(part) = &miss.blocked_by {
            text += &format!(", against {part:?}");
        }
        text += &self.one_way_at(miss.stopped);
        if self.exploration.places.len() <= MOST_PLACES_TO_EXPLAIN
            && let Some(cause) =
                (self.level).hindrance(&self.explorer, &self.quest, &self.exploration)
        {
            text += &format!("; {} near {}", cause.obstacle, Point(cause.at));
        }
        text
    }

    /// Names a one-way door beside `place`, which is then the likely cause.
    fn one_way_at(&self, place: DVec3) -> String {
        let door = (self.names).one_way_near(place, BESIDE * self.explorer.radius, &self.quest);
        door.map_or_else(String::new, |door| format!("; {door} is one-way"))
    }

    fn report_keys(&self, report: &mut CheckReport) {
        let Exploration {
            deeds,
            miss,
            traps,
            trapped_by,
            ..
        } = &self.exploration;
        let key_of = |door: usize| self.quest.doors[door].key.clone();
        let name_of = |door: usize| Some(self.names.doors[door].name.clone());
        report.keys.extend(deeds.iter().filter_map(|&(tick, deed)| {
            let (name, spent_on) = match deed {
                Deed::Take { key } => (self.quest.keys[key].name.clone(), None),
                Deed::Unlock { door } => (key_of(door)?, name_of(door)),
                _ => return None,
            };
            Some(KeyReport {
                name,
                tick,
                spent_on,
            })
        }));
        let trapped_by = trapped_by.filter(|_| !traps.is_empty());
        if let Some(locked) = miss.as_ref().map_or(trapped_by, |miss| miss.locked) {
            (report.door, report.key) = (name_of(locked.door), key_of(locked.door));
        }
    }

    fn report_survey(&self, report: &mut CheckReport) {
        let Exploration { traps, falls, .. } = &self.exploration;
        if let (Some(&trap), Some(last)) = (traps.first(), self.exploration.arrivals.last()) {
            let (place, goal) = (Point(trap), &self.goals[last.goal].name);
            let after = self.names.after(&self.exploration.deeds_before_traps);
            let mut text =
                format!("there is a trap: {place} can be reached{after}, but not {goal:?} from it");
            if let Some(locked) = self.exploration.trapped_by {
                text += &format!("; {}", self.names.explain(locked, &self.quest));
            }
            report.fail(text + &self.one_way_at(trap));
            report.trap = Some(to_millimetres(trap));
        }
        if let Some(&fall) = falls.first() {
            report.fail(format!(
                "the explorer can fall out of the level at {}",
                Point(fall)
            ));
            report.fall = Some(to_millimetres(fall));
        }
    }

    fn report_conditions(
        &self,
        spec: &Spec,
        model: &Model,
        report: &mut CheckReport,
    ) -> Result<(), String> {
        let path = &self.exploration.path;
        for (number, invariant) in (1..).zip(&spec.invariants) {
            if let Some(tick) = invariant.first_breach(model, path)? {
                let place = Point(path[tick]);
                report.fail(format!(
                    "invariant {number} breaks at tick {tick}, at {place}"
                ));
            }
        }
        let end = &path[path.len() - 1..];
        for (number, expectation) in (1..).zip(&spec.expect) {
            if expectation.first_breach(model, end)?.is_some() {
                let place = Point(end[0]);
                report.fail(format!(
                    "expectation {number} is not met at the end, at {place}"
                ));
            }
        }
        Ok(())
    }
}

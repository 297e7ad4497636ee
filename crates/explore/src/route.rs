//! Finding routes on the roadmap, and walking them step by step.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Groups};

use crate::ExploreError;
use crate::roadmap::{Action, Link, PlaceId, Roadmap};

/// How many links a straight walk tries to replace, in turn.
const SHORT_CUTS: [usize; 5] = [32, 16, 8, 4, 2];
/// Metres that a jump counts for beyond its length, so that walking is preferred.
const JUMP_COST: f64 = 3.0;

/// The links from one place to a goal or, if there is no way, to the place nearest to it.
pub(crate) struct Leg {
    pub links: Vec<Link>,
    pub end: PlaceId,
    pub arrives: bool,
}

/// The best way that is known to a place.
#[derive(Clone, Copy)]
struct Visit {
    metres: f64,
    from: PlaceId,
    action: Action,
    is_settled: bool,
}

const UNVISITED: Visit = Visit {
    metres: f64::INFINITY,
    from: 0,
    action: Action::Stay,
    is_settled: false,
};

impl Roadmap<'_> {
    /// The shortest way from `start` to `goal` whose places are `within` a box, by A*.
    pub fn leg(
        &mut self,
        start: PlaceId,
        goal: usize,
        within: &Bounds,
    ) -> Result<Leg, ExploreError> {
        let target = self.goals[goal];
        let mut visits = vec![UNVISITED; self.places.len()];
        visits[start as usize].metres = 0.0;
        // The bits of a float that is not negative sort as the float does.
        let mut queue = BinaryHeap::from([Reverse((0, start))]);
        let (mut end, mut arrives) = (start, false);

        while let Some(Reverse((_, place))) = queue.pop() {
            if std::mem::replace(&mut visits[place as usize].is_settled, true) {
                continue;
            }
            let feet = self.feet(place);
            arrives = self.places[place as usize].goal == Some(goal as u16);
            if arrives || feet.distance_squared(target) < self.feet(end).distance_squared(target) {
                end = place;
            }
            if arrives {
                break;
            }
            self.expand(place)?;
            visits.resize(self.places.len(), UNVISITED);
            for &Link { to, action } in self.links(place) {
                if visits[to as usize].is_settled {
                    continue;
                }
                let next = self.feet(to);
                let mut metres = visits[place as usize].metres + feet.distance(next);
                if let Action::Jump { .. } = action {
                    metres += JUMP_COST;
                }
                if metres < visits[to as usize].metres && within.contains(next) {
                    visits[to as usize] = Visit {
                        metres,
                        from: place,
                        action,
                        is_settled: false,
                    };
                    queue.push(Reverse(((metres + next.distance(target)).to_bits(), to)));
                }
            }
        }

        let (mut links, mut to) = (Vec::new(), end);
        while to != start {
            let Visit { from, action, .. } = visits[to as usize];
            links.push(Link { to, action });
            to = from;
        }
        links.reverse();
        Ok(Leg {
            links,
            end,
            arrives,
        })
    }

    /// Walks `links` from `place`, cutting corners where it can, and returns every step.
    pub fn follow(
        &mut self,
        mut place: PlaceId,
        mut links: &[Link],
        within: &Bounds,
    ) -> Result<Vec<DVec3>, ExploreError> {
        let mut steps = Vec::new();
        while let Some(&link) = links.first() {
            let mut counts = SHORT_CUTS.map(|count| count.min(links.len())).to_vec();
            counts.dedup();
            let short_cut = counts.into_iter().find_map(|count| {
                let to = links[count - 1].to;
                let action = Action::Stay;
                let walked = self.steps_of(place, Link { to, action })?;
                let stays_within = walked.iter().all(|&feet| within.contains(feet));
                stays_within.then_some((count, walked))
            });
            let Some((count, walked)) =
                short_cut.or_else(|| Some((1, self.steps_of(place, link)?)))
            else {
                let at = self.walker.body.level.outward(self.feet(place));
                return Err(ExploreError::Strayed { at });
            };
            steps.extend(walked);
            place = links[count - 1].to;
            links = &links[count..];
        }
        Ok(steps)
    }

    /// The steps of `link`, if they lead to its place.
    fn steps_of(&mut self, place: PlaceId, link: Link) -> Option<Vec<DVec3>> {
        self.walker.trace = Some(Vec::new());
        let (end, target) = (self.perform(place, link.action).end, self.feet(link.to));
        let arrives = end.is_some_and(|end| self.walker.walk_exactly(end, target));
        self.walker.trace.take().filter(|_| arrives)
    }
}

/// The links of a flooded roadmap, turned round.
pub(crate) struct Sources {
    places: usize,
    of_place: Groups,
}

impl Sources {
    /// Only links from places `within` the box count.
    pub fn of(roadmap: &Roadmap, within: &Bounds) -> Self {
        let places = 0..roadmap.places.len() as PlaceId;
        let places = places.filter(|&place| within.contains(roadmap.feet(place)));
        let links =
            places.flat_map(|from| roadmap.links(from).iter().map(move |link| [from, link.to]));
        Self::of_links(roadmap.places.len(), links)
    }

    /// All links count, and those that can be retraced count both ways.
    pub fn with_retracing(roadmap: &Roadmap) -> Self {
        let links = (0..roadmap.places.len() as PlaceId).flat_map(|place| {
            let out = roadmap
                .links(place)
                .iter()
                .map(move |link| [place, link.to]);
            out.chain(roadmap.retracers(place).map(move |from| [from, place]))
        });
        Self::of_links(roadmap.places.len(), links)
    }

    fn of_links(places: usize, links: impl Iterator<Item = [PlaceId; 2]> + Clone) -> Self {
        let of_place = Groups::new(places, links.map(|[from, to]| (to, from)));
        Self { places, of_place }
    }

    /// For each place, whether there is a way from it to one of `ends`.
    pub fn leading_to(&self, ends: &[PlaceId]) -> Vec<bool> {
        let mut leads = vec![false; self.places];
        ends.iter().for_each(|&end| leads[end as usize] = true);
        let mut waiting = ends.to_vec();
        while let Some(place) = waiting.pop() {
            for &source in self.of_place.get(place) {
                if !std::mem::replace(&mut leads[source as usize], true) {
                    waiting.push(source);
                }
            }
        }
        leads
    }
}

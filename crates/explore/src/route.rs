//! Finding routes on the roadmap, and walking them step by step.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use seastack_mesh::Bounds;
use seastack_mesh::glam::DVec3;

use crate::ExploreError;
use crate::doorways::DoorId;
use crate::roadmap::{ALWAYS, Action, Link, PlaceId, Roadmap};

/// How many links a straight walk tries to replace, in turn.
const SHORT_CUTS: [usize; 5] = [32, 16, 8, 4, 2];
/// Metres that a jump counts for beyond its length, so that walking is preferred.
const JUMP_COST: f64 = 3.0;

/// In a hurry, what is left to go counts for so much more. A way along the lattice is up to 1.083
/// times as long as a straight one, so the search then heads straight on.
const HURRY: f64 = 1.1;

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

/// Finds routes on a roadmap, and walks them.
pub(crate) struct Router<'a> {
    pub roadmap: Roadmap<'a>,
    /// Routes only use places in this box.
    pub within: Bounds,
    /// What each metre that is left to go counts for.
    haste: f64,
    /// For each place. All but those that the last search has `visited` are [`UNVISITED`].
    visits: Vec<Visit>,
    visited: Vec<PlaceId>,
}

impl<'a> Router<'a> {
    pub fn new(roadmap: Roadmap<'a>, within: Bounds, hurry: bool) -> Self {
        Self {
            haste: if hurry { HURRY } else { 1.0 },
            roadmap,
            within,
            visits: Vec::new(),
            visited: Vec::new(),
        }
    }

    /// The shortest way from `start` to a place near `target` that `is_end`, by A*.
    pub fn leg(
        &mut self,
        start: PlaceId,
        target: DVec3,
        is_end: impl Fn(&Roadmap, PlaceId) -> bool,
        unlocked: &[DoorId],
    ) -> Result<Leg, ExploreError> {
        let Self {
            roadmap,
            within,
            visits,
            visited,
            haste,
        } = self;
        (visited.drain(..)).for_each(|place| visits[place as usize] = UNVISITED);
        visits.resize(roadmap.places.len(), UNVISITED);
        visits[start as usize].metres = 0.0;
        visited.push(start);
        // The bits of a float that is not negative sort as the float does.
        let mut queue = BinaryHeap::from([Reverse((0, start))]);
        let (mut end, mut arrives) = (start, false);

        while let Some(Reverse((_, place))) = queue.pop() {
            if std::mem::replace(&mut visits[place as usize].is_settled, true) {
                continue;
            }
            let feet = roadmap.feet(place);
            arrives = is_end(roadmap, place);
            if arrives || feet.distance_squared(target) < roadmap.feet(end).distance_squared(target)
            {
                end = place;
            }
            if arrives {
                break;
            }
            roadmap.expand(place)?;
            visits.resize(roadmap.places.len(), UNVISITED);
            for &Link {
                to, action, when, ..
            } in roadmap.links(place)
            {
                let is_barred = when != ALWAYS && !roadmap.whens[when as usize].holds(unlocked);
                if is_barred || visits[to as usize].is_settled {
                    continue;
                }
                let next = roadmap.feet(to);
                let mut metres = visits[place as usize].metres + feet.distance(next);
                if let Action::Jump { .. } = action {
                    metres += JUMP_COST;
                }
                if metres < visits[to as usize].metres && within.contains(next) {
                    visited.push(to);
                    visits[to as usize] = Visit {
                        metres,
                        from: place,
                        action,
                        is_settled: false,
                    };
                    queue.push(Reverse((
                        (metres + *haste * next.distance(target)).to_bits(),
                        to,
                    )));
                }
            }
        }

        let (mut links, mut to) = (Vec::new(), end);
        while to != start {
            let Visit { from, action, .. } = visits[to as usize];
            links.push(Link::new(to, action));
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
        unlocked: &[DoorId],
    ) -> Result<Vec<DVec3>, ExploreError> {
        let mut steps = Vec::new();
        while let Some(&link) = links.first() {
            let feet = self.roadmap.feet(place);
            self.roadmap.walker.body.set_doors(feet, unlocked);
            let mut counts = SHORT_CUTS.map(|count| count.min(links.len())).to_vec();
            counts.dedup();
            let short_cut = counts.into_iter().find_map(|count| {
                let to = links[count - 1].to;
                let walked = self.steps_of(place, Link::new(to, Action::Stay))?;
                let stays_within = walked.iter().all(|&feet| self.within.contains(feet));
                stays_within.then_some((count, walked))
            });
            let Some((count, walked)) =
                short_cut.or_else(|| Some((1, self.steps_of(place, link)?)))
            else {
                let at = self.roadmap.walker.body.level.outward(feet);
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
        self.roadmap.walker.trace = Some(Vec::new());
        let (end, target) = (
            self.roadmap.perform(place, link.action).end,
            self.roadmap.feet(link.to),
        );
        let arrives = end.is_some_and(|end| self.roadmap.walker.walk_exactly(end, target));
        self.roadmap.walker.trace.take().filter(|_| arrives)
    }
}

//! The cheapest way from every cell to a town.

use std::collections::BTreeMap;

use seastack_terrain::STEPS;

use super::travel_cost::TravelCost;
use crate::ground::Queue;

/// In place of a direction, at a town.
const HOME: u8 = u8::MAX;

/// The cheapest way between two towns whose ground meets.
#[derive(Clone, Copy)]
pub(super) struct Way {
    /// Their indices, the lower first.
    pub towns: [u32; 2],
    pub cost: f32,
    /// The last cell of the first town's ground, and the first of the second's.
    meeting: [u32; 2],
}

pub(super) struct Reach<'a> {
    travel: &'a TravelCost<'a>,
    /// For each cell: the cost from its nearest town, that town, and the step that led to it.
    costs: Vec<f32>,
    towns: Vec<u32>,
    arrivals: Vec<u8>,
}

impl<'a> Reach<'a> {
    pub fn new(travel: &'a TravelCost, seats: &[u32]) -> Self {
        let grid = travel.terrain.cells;
        let mut costs = vec![f32::INFINITY; grid.count()];
        let (mut towns, mut arrivals) = (vec![u32::MAX; costs.len()], vec![HOME; costs.len()]);
        let mut queue = Queue::default();
        for (town, &seat) in (0..).zip(seats) {
            (costs[seat as usize], towns[seat as usize]) = (0.0, town);
            queue.push(0.0, seat as usize);
        }
        while let Some((cost, cell)) = queue.pop() {
            if cost > costs[cell] {
                continue;
            }
            let at = grid.position(cell);
            for (direction, &step) in STEPS.iter().enumerate() {
                if grid.moved(at, step).is_some_and(|next| costs[next] > cost)
                    && let Some((next, toll)) = travel.step(cell, at, direction)
                    && cost + toll < costs[next]
                {
                    (costs[next], towns[next], arrivals[next]) =
                        (cost + toll, towns[cell], direction as u8);
                    queue.push(cost + toll, next);
                }
            }
        }
        Self {
            travel,
            costs,
            towns,
            arrivals,
        }
    }

    /// The cheapest first.
    pub fn ways(&self) -> Vec<Way> {
        let grid = self.travel.terrain.cells;
        let mut ways: BTreeMap<[u32; 2], Way> = BTreeMap::new();
        for (cell, &town) in self
            .towns
            .iter()
            .enumerate()
            .filter(|(_, town)| **town != u32::MAX)
        {
            let at = grid.position(cell);
            for (direction, &step) in STEPS.iter().enumerate() {
                if grid
                    .moved(at, step)
                    .is_some_and(|next| self.towns[next] > town)
                    && let Some((next, toll)) = self.travel.step(cell, at, direction)
                {
                    let way = Way {
                        towns: [town, self.towns[next]],
                        cost: self.costs[cell] + toll + self.costs[next],
                        meeting: [cell as u32, next as u32],
                    };
                    let best = ways.entry(way.towns).or_insert(way);
                    if way.cost < best.cost {
                        *best = way;
                    }
                }
            }
        }
        let mut ways: Vec<Way> = ways.into_values().collect();
        ways.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        ways
    }

    /// The cells from the first town to the second.
    pub fn path(&self, way: &Way) -> Vec<u32> {
        let grid = self.travel.terrain.cells;
        let back = |&cell: &u32| {
            let step = STEPS.get(usize::from(self.arrivals[cell as usize]))?;
            let before = grid.moved(grid.position(cell as usize), step.map(|part| -part))?;
            Some(before as u32)
        };
        let [mut path, rest] = way
            .meeting
            .map(|cell| std::iter::successors(Some(cell), back).collect::<Vec<_>>());
        path.reverse();
        path.extend(rest);
        path
    }
}

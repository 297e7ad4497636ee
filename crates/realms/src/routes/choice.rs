//! Which ways become roads, and how busy each is.

use super::search::Way;
use crate::Politics;
use crate::ground::Queue;

/// Extra roads go first where the network is the worst detour: over each of these in turn.
const DETOURS: [f32; 9] = [8.0, 5.0, 4.0, 3.2, 2.6, 2.1, 1.7, 1.3, 0.0];
/// Traffic is counted from at most this many capitals.
const MOST_ORIGINS: usize = 64;
/// The journeys to a realm's capital and to a province's, for each one to a town.
const CAPITAL_PULL: [f64; 2] = [60.0, 6.0];
/// The most importance that a way has if nobody travels it, as in empty land. That makes a track.
const UNTRODDEN: f32 = 0.3;

/// Some of a list of ways, by the towns that they leave.
struct Network<'a> {
    ways: &'a [Way],
    leaving: Vec<Vec<usize>>,
    /// Infinite between searches.
    costs: Vec<f32>,
    /// The way by which the last search came to each town.
    arrivals: Vec<usize>,
}

impl<'a> Network<'a> {
    fn new(towns: usize, ways: &'a [Way], built: impl IntoIterator<Item = usize>) -> Self {
        let mut network = Self {
            ways,
            leaving: vec![Vec::new(); towns],
            costs: vec![f32::INFINITY; towns],
            arrivals: vec![0; towns],
        };
        built.into_iter().for_each(|way| network.build(way));
        network
    }

    fn build(&mut self, way: usize) {
        for town in self.ways[way].towns {
            self.leaving[town as usize].push(way);
        }
    }

    fn across(&self, way: usize, town: usize) -> usize {
        let [first, second] = self.ways[way].towns;
        (first ^ second) as usize ^ town
    }

    /// The towns that cost less than `limit` from `start`, nearest first. It stops at `goal`.
    fn search(&mut self, start: usize, limit: f32, goal: Option<usize>) -> Vec<usize> {
        let (mut reached, mut queue) = (Vec::new(), Queue::default());
        self.costs[start] = 0.0;
        queue.push(0.0, start);
        while let Some((cost, town)) = queue.pop() {
            if cost > self.costs[town] {
                continue;
            }
            reached.push(town);
            if Some(town) == goal {
                break;
            }
            for &way in &self.leaving[town] {
                let (next, cost) = (self.across(way, town), cost + self.ways[way].cost);
                if cost < limit && cost < self.costs[next] {
                    (self.costs[next], self.arrivals[next]) = (cost, way);
                    queue.push(cost, next);
                }
            }
        }
        let waiting = std::iter::from_fn(|| queue.pop()).map(|(_, town)| town);
        for town in reached.iter().copied().chain(waiting) {
            self.costs[town] = f32::INFINITY;
        }
        reached
    }

    /// Whether each way is in the cheapest forest that spans the network (Prim 1957).
    fn spanning_forest(&self) -> Vec<bool> {
        let mut is_chosen = vec![false; self.ways.len()];
        let mut is_joined = vec![false; self.leaving.len()];
        let mut queue = Queue::default();
        for root in 0..self.leaving.len() {
            let mut joining = Some(root).filter(|&root| !is_joined[root]);
            while let Some(town) = joining.take() {
                is_joined[town] = true;
                self.leaving[town]
                    .iter()
                    .for_each(|&way| queue.push(self.ways[way].cost, way));
                while joining.is_none()
                    && let Some((_, way)) = queue.pop()
                {
                    let ends = self.ways[way].towns.map(|town| town as usize);
                    joining = ends.into_iter().find(|&end| !is_joined[end]);
                    is_chosen[way] |= joining.is_some();
                }
            }
        }
        is_chosen
    }
}

/// The cheapest ways that join all towns, and `extra_share` as many again, in order of towns.
pub(super) fn choose(towns: usize, ways: &[Way], extra_share: f64) -> Vec<Way> {
    let mut is_chosen = Network::new(towns, ways, 0..ways.len()).spanning_forest();
    let tree: Vec<usize> = (0..ways.len()).filter(|&way| is_chosen[way]).collect();
    let mut extras = (extra_share * tree.len() as f64).round() as usize;
    let mut network = Network::new(towns, ways, tree);
    for detour in DETOURS {
        for (index, way) in ways.iter().enumerate() {
            let [from, to] = way.towns.map(|town| town as usize);
            if extras > 0
                && !is_chosen[index]
                && network.search(from, detour * way.cost, Some(to)).last() != Some(&to)
            {
                network.build(index);
                is_chosen[index] = true;
                extras -= 1;
            }
        }
    }
    let mut chosen: Vec<Way> = ways
        .iter()
        .zip(is_chosen)
        .filter(|way| way.1)
        .map(|way| *way.0)
        .collect();
    chosen.sort_by_key(|way| way.towns);
    chosen
}

/// For each road, the share of roads that carry no more of the journeys from capitals.
pub(super) fn importance(politics: &Politics, roads: &[Way]) -> Vec<f32> {
    let is_peopled = Vec::from_iter(politics.towns().iter().map(|town| town.population > 0));
    let mut pulls = Vec::from_iter(is_peopled.iter().map(|&is| f64::from(is)));
    let mut origins = Vec::new();
    for (regions, pull) in [&politics.realms, &politics.provinces]
        .into_iter()
        .zip(CAPITAL_PULL)
    {
        let ashore = &regions[..regions.partition_point(|region| !region.is_sea)];
        let capitals = ashore
            .iter()
            .map(|region| politics.ids.cells()[region.seat as usize] as usize - 1);
        capitals
            .clone()
            .filter(|&town| is_peopled[town])
            .for_each(|town| pulls[town] += pull);
        origins.extend(capitals.step_by(ashore.len().div_ceil(MOST_ORIGINS / 2)));
    }

    let mut network = Network::new(pulls.len(), roads, 0..roads.len());
    let mut traffic = vec![0.0; roads.len()];
    for origin in origins {
        let mut beyond = pulls.clone();
        for &town in network.search(origin, f32::INFINITY, None)[1..]
            .iter()
            .rev()
        {
            let road = network.arrivals[town];
            traffic[road] += pulls[origin] * beyond[town];
            beyond[network.across(road, town)] += beyond[town];
        }
    }
    let mut ranked = traffic.clone();
    ranked.sort_by(f64::total_cmp);
    let share =
        |own: &f64| ranked.partition_point(|other| other <= own) as f32 / ranked.len() as f32;
    let most = |own: &f64| if *own > 0.0 { 1.0 } else { UNTRODDEN };
    traffic
        .iter()
        .map(|own| share(own).min(most(own)))
        .collect()
}

//! Finds an order of keys, doors and goals that works, by a depth-first search.
//!
//! What can only help, and can be done without leaving for good, is done at once. The search
//! branches only on drops, on doors that use up a key, and on keys that take a floor away.

use std::collections::BTreeSet;

use super::{Inventory, Puzzle, Task};
use crate::ExploreError;
use crate::regions::{RegionId, Way};

#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub task: Task,
    pub region: RegionId,
}

/// A walk so far.
#[derive(Clone)]
pub(crate) struct Attempt {
    pub steps: Vec<Step>,
    pub inventory: Inventory,
    /// The goals that it has not reached, in order.
    pub left: Vec<usize>,
    region: RegionId,
}

impl Attempt {
    fn then(mut self, step: Step) -> Self {
        match step.task {
            Task::Goal(goal) => self.left.retain(|&other| other != goal),
            Task::Deed(deed) => self.inventory = self.inventory.with(deed),
        }
        self.steps.push(step);
        self.region = step.region;
        self
    }

    /// The goals that may come next.
    fn next_goals(&self, in_order: bool) -> &[usize] {
        &self.left[..if in_order {
            self.left.len().min(1)
        } else {
            self.left.len()
        }]
    }
}

/// `task` in each of its `sites` that is `reached`.
fn steps<'a>(task: Task, sites: &'a [RegionId], reached: &'a [bool]) -> impl Iterator<Item = Step> {
    let regions = sites.iter().filter(|&&region| reached[region as usize]);
    regions.map(move |&region| Step { task, region })
}

impl Puzzle<'_> {
    /// A walk that reaches all of `goals` or, if there is none, the one that gets farthest. Marks the
    /// regions that any walk has `visited`.
    pub fn solve(
        &self,
        goals: Vec<usize>,
        in_order: bool,
        visited: &mut [bool],
    ) -> Result<Attempt, ExploreError> {
        let mut best = Attempt {
            steps: Vec::new(),
            inventory: Inventory::default(),
            left: goals,
            region: self.start,
        };
        let first_hope = self.regions.hope(self.start);
        let (mut pending, mut seen) = (vec![best.clone()], BTreeSet::new());
        while let Some(mut attempt) = pending.pop() {
            let ahead = self.reach(&[attempt.region], Way::Ahead, &attempt.inventory)?;
            let mut here = self.reach(&[attempt.region], Way::Back, &attempt.inventory)?;
            for region in 0..self.regions.count {
                here[region] &= ahead[region];
                visited[region] |= ahead[region];
            }
            let goal_steps = |attempt: &Attempt, reached| {
                let goals = attempt.next_goals(in_order).to_vec().into_iter();
                goals.flat_map(move |goal| steps(Task::Goal(goal), &self.goals[goal], reached))
            };
            while let Some(step) = goal_steps(&attempt, &here).next() {
                attempt = attempt.then(step);
            }
            if attempt.left.is_empty() {
                return self.without_detours(attempt);
            }
            let offers = self.offers(&attempt.inventory);
            let mut free = (offers.iter().filter(|offer| offer.is_harmless))
                .flat_map(|offer| steps(Task::Deed(offer.deed), &offer.sites, &here));
            if let Some(step) = free.next() {
                pending.push(attempt.then(step));
                continue;
            }

            let rank = |it: &Attempt| (usize::MAX - it.left.len(), it.inventory.0.len());
            if rank(&attempt) > rank(&best) {
                best = attempt.clone();
            }
            let hope = self.regions.hope(attempt.region);
            let is_lost = |&goal: &usize| {
                let is_in =
                    |reached: &[bool]| self.goals[goal].iter().any(|&at| reached[at as usize]);
                is_in(&first_hope) && !is_in(&hope)
            };
            let place = here.iter().position(|&is_here| is_here);
            if attempt.left.iter().any(is_lost)
                || !seen.insert((attempt.inventory.clone(), place, attempt.left.clone()))
            {
                continue;
            }
            let deeds =
                (offers.iter()).flat_map(|it| steps(Task::Deed(it.deed), &it.sites, &ahead));
            let choices = Vec::from_iter(goal_steps(&attempt, &ahead).chain(deeds));
            self.charge(
                choices.len() * size_of::<Step>() * (attempt.steps.len() + attempt.left.len()),
            )?;
            pending.extend(
                choices
                    .into_iter()
                    .rev()
                    .map(|step| attempt.clone().then(step)),
            );
        }
        Ok(best)
    }

    /// `attempt` without the keys and doors that it has no need of.
    fn without_detours(&self, mut attempt: Attempt) -> Result<Attempt, ExploreError> {
        for at in (0..attempt.steps.len()).rev() {
            if let Task::Deed(deed) = attempt.steps[at].task {
                let fewer = [&attempt.steps[..at], &attempt.steps[at + 1..]].concat();
                if self.is_walkable(&fewer)? {
                    attempt.steps = fewer;
                    attempt.inventory.0.retain(|&other| other != deed);
                }
            }
        }
        Ok(attempt)
    }

    fn is_walkable(&self, steps: &[Step]) -> Result<bool, ExploreError> {
        let (mut inventory, mut here) = (Inventory::default(), self.start);
        for &Step { task, region } in steps {
            if region != here && !self.reach(&[here], Way::Ahead, &inventory)?[region as usize] {
                return Ok(false);
            }
            here = region;
            if let Task::Deed(deed) = task {
                if !self
                    .offers(&inventory)
                    .iter()
                    .any(|offer| offer.deed == deed)
                {
                    return Ok(false);
                }
                inventory = inventory.with(deed);
            }
        }
        Ok(true)
    }
}

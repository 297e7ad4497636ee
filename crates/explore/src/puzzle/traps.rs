//! Finds every way to get stuck, by trying every inventory that can come about.
//!
//! Inventories only grow, so one pass from the empty one finds where the explorer can be with each,
//! and one pass back finds from where it can still reach the goal.

use std::collections::BTreeMap;

use super::{Inventory, Offer, Puzzle};
use crate::ExploreError;
use crate::regions::{RegionId, Way};

/// The most inventories. So many come from seventeen deeds that can be done in any order.
const MAX_INVENTORIES: usize = 1 << 17;

/// Where the explorer can be with one inventory.
pub(crate) struct Stage {
    pub inventory: Inventory,
    /// For each region.
    pub reached: Vec<bool>,
    /// The regions in which it comes about.
    entries: Vec<RegionId>,
    /// A region in which a deed is done, and the stage that follows.
    exits: Vec<(RegionId, u32)>,
}

impl Stage {
    fn new(inventory: Inventory) -> Self {
        Self {
            inventory,
            reached: Vec::new(),
            entries: Vec::new(),
            exits: Vec::new(),
        }
    }
}

impl Puzzle<'_> {
    /// All stages, with those of fewer deeds first.
    pub fn stages(&self) -> Result<Vec<Stage>, ExploreError> {
        let (mut stages, mut numbers) = (vec![Stage::new(Inventory::default())], BTreeMap::new());
        stages[0].entries.push(self.start);
        // Where every step can be taken back, to leave a key lying changes nothing for good.
        let takes_all = !self.has_trapdoors && self.regions.is_reversible();
        let mut at = 0;
        while let Some(stage) = stages.get_mut(at) {
            let (entries, inventory) =
                (std::mem::take(&mut stage.entries), stage.inventory.clone());
            let reached = self.reach(&entries, Way::Ahead, &inventory)?;
            let mut offers = self.offers(&inventory);
            let is_free =
                |it: &Offer| it.is_harmless && it.sites.iter().any(|&at| reached[at as usize]);
            if takes_all && let Some(&free) = offers.iter().find(|offer| is_free(offer)) {
                offers = vec![free];
            }
            for offer in offers {
                let mut sites = offer
                    .sites
                    .iter()
                    .filter(|&&it| reached[it as usize])
                    .peekable();
                if sites.peek().is_none() {
                    continue;
                }
                let next =
                    *(numbers.entry(inventory.with(offer.deed))).or_insert_with_key(|more| {
                        stages.push(Stage::new(more.clone()));
                        stages.len() - 1
                    });
                for &site in sites {
                    stages[next].entries.push(site);
                    stages[at].exits.push((site, next as u32));
                }
            }
            if stages.len() > MAX_INVENTORIES {
                return Err(ExploreError::TooIntricate);
            }
            stages[at].reached = reached;
            at += 1;
        }
        Ok(stages)
    }

    /// The first of `stages` in which the explorer can be stuck, and for each region whether it is
    /// then stuck there: with no way on to `goal`.
    pub fn first_trap<'a>(
        &self,
        stages: &'a [Stage],
        goal: usize,
    ) -> Result<Option<(&'a Stage, Vec<bool>)>, ExploreError> {
        let (mut leads, mut first) = (vec![Vec::<bool>::new(); stages.len()], None);
        for (at, stage) in stages.iter().enumerate().rev() {
            let good = (stage.exits.iter()).filter(|exit| leads[exit.1 as usize][exit.0 as usize]);
            let mut ends = Vec::from_iter(good.map(|exit| exit.0));
            ends.extend(&self.goals[goal]);
            leads[at] = self.reach(&ends, Way::Back, &stage.inventory)?;
            let regions = stage.reached.iter().zip(&leads[at]);
            let stuck = Vec::from_iter(regions.map(|(&is_reached, &leads)| is_reached && !leads));
            if stuck.contains(&true) {
                first = Some((stage, stuck));
            }
        }
        Ok(first)
    }
}

//! Things that hang in the air.

use std::cell::OnceCell;

use seastack_mesh::overlap::gap;
use seastack_mesh::{Bounds, Bvh};
use serde::Deserialize;

use super::Amount;
use crate::{Gate, GateError, Measurement, Selector, Shell, Subject};

/// A gap under this share of the model's size is less than a pixel when the model fills a screen.
const UNSEEN_GAP: f64 = 1e-3;

/// Holds when each shell has a chain of contact to the ground.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Floating {
    /// What must not float. Any shell can hold it up.
    parts: Option<Selector>,
    /// The shells that are the ground. Without it, the ground is a level plane.
    ground: Option<Selector>,
    /// The height of that plane; by default, that of the model's lowest point.
    height: Option<f64>,
    /// Metres: a narrower gap is contact.
    max_gap: Option<Amount>,
}

impl Gate for Floating {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let by_size = || (UNSEEN_GAP * subject.size()).max(subject.tolerance());
        let max_gap = self.max_gap.map_or_else(by_size, |given| given.0);
        let shells = subject.shells();
        let mut is_held = vec![false; shells.len()];
        if let Some(ground) = &self.ground {
            for shell in subject.select(ground)? {
                is_held[shell.index] = true;
            }
        } else {
            let height = self.height.unwrap_or(subject.model().bounds().min.z);
            for shell in shells {
                is_held[shell.index] = shell.bounds().min.z <= height + max_gap;
            }
        }
        Contacts::new(shells, max_gap).spread(&mut is_held);

        let mut faults = Measurement::faults("shells with no chain of contact to the ground");
        for shell in subject.select_or_all(self.parts.as_ref())? {
            if !is_held[shell.index] {
                faults.fault(shell.name(), shell.bounds().centre());
                shell.mesh().faces().for_each(|face| faults.mark(face));
            }
        }
        Ok(vec![faults])
    }
}

struct Contacts<'a> {
    shells: &'a [Shell],
    /// Over the faces of each shell.
    trees: Vec<OnceCell<Bvh>>,
    max_gap: f64,
}

impl<'a> Contacts<'a> {
    fn new(shells: &'a [Shell], max_gap: f64) -> Self {
        Self {
            trees: vec![OnceCell::new(); shells.len()],
            shells,
            max_gap,
        }
    }

    /// Marks each shell that touches a marked one, until there are no more.
    fn spread(&self, is_held: &mut [bool]) {
        let boxes: Vec<_> = self.shells.iter().map(Shell::bounds).collect();
        let tree = Bvh::new(&boxes);
        let mut waiting: Vec<_> = (0..boxes.len()).filter(|&at| is_held[at]).collect();
        let mut loose = boxes.len() - waiting.len();
        while let Some(held) = waiting.pop().filter(|_| loose > 0) {
            let reach = boxes[held].grown(self.max_gap);
            tree.near(&reach, |other| {
                if !is_held[other]
                    && reach.meets(&boxes[other])
                    && self.touch(&self.shells[held], &self.shells[other])
                {
                    is_held[other] = true;
                    waiting.push(other);
                    loose -= 1;
                }
            });
        }
    }

    fn touch(&self, a: &Shell, b: &Shell) -> bool {
        let is_smaller = a.mesh().triangles.len() < b.mesh().triangles.len();
        let (small, large) = if is_smaller { (a, b) } else { (b, a) };
        let boxes = || large.mesh().faces().map(Bounds::of).collect::<Vec<_>>();
        let tree = self.trees[large.index].get_or_init(|| Bvh::new(&boxes()));
        let faces_touch = small.mesh().faces().any(|ours| {
            let reach = Bounds::of(ours).grown(self.max_gap);
            let mut touches = false;
            tree.near(&reach, |face| {
                let theirs = large.mesh().corners(face);
                touches = touches
                    || (reach.meets(&Bounds::of(theirs)) && gap(ours, theirs) <= self.max_gap);
            });
            touches
        });
        faces_touch || is_buried(a, b) || is_buried(b, a)
    }
}

/// Whether `inner`, which does not touch the faces of `outer`, is inside it.
fn is_buried(inner: &Shell, outer: &Shell) -> bool {
    let point = inner.mesh().positions[0];
    outer.bounds().contains(point)
        && outer.topology().is_watertight()
        && outer.surface().contains(point)
}

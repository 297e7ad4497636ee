//! Rules that ground in chunks is whole.

use std::collections::{BTreeMap, BTreeSet};

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Topology, position_key};
use serde::Deserialize;

use super::{joined, objects};
use crate::{Gate, GateError, Measurement, Selector, Subject};

/// Holds when the chunks together have no open edge, and each has the same border in every one of
/// `levels`. Neighbours then meet at any pair of levels.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Sealed {
    parts: Selector,
    #[serde(default)]
    levels: Vec<String>,
}

/// For each chunk, by its name, the ends of each edge of its border.
fn borders(subject: &Subject, selector: &Selector) -> BTreeSet<(String, [[u64; 3]; 2])> {
    let mut borders = BTreeSet::new();
    for chunk in objects(subject, selector) {
        let (name, mesh) = (&chunk[0].name, joined(chunk.iter().copied()));
        borders.extend(Topology::of(&mesh).boundary_edges().iter().map(|edge| {
            let [a, b] = edge.map(|at| position_key(mesh.positions[at as usize]));
            (name.clone(), [a.min(b), a.max(b)])
        }));
    }
    borders
}

impl Gate for Sealed {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        subject.ground(&self.parts)?;
        let place = |[end, _]: &[[u64; 3]; 2]| DVec3::from(end.map(f64::from_bits));
        let own = borders(subject, &self.parts);
        let mut sharers = BTreeMap::<_, Vec<&str>>::new();
        for (name, edge) in &own {
            sharers.entry(edge).or_default().push(name);
        }
        let mut open = Measurement::faults("open edges of the ground");
        for (edge, names) in sharers.iter().filter(|it| it.1.len() % 2 == 1) {
            open.fault(names[0], place(edge));
        }
        let mut moved = Measurement::faults("edges of a chunk that differ between levels");
        for file in &self.levels {
            let theirs = borders(&subject.companion(file)?, &self.parts);
            for (name, edge) in own.symmetric_difference(&theirs) {
                moved.fault(&format!("{name} in {file}"), place(edge));
            }
        }
        let moved = (!self.levels.is_empty()).then_some(moved);
        Ok([open].into_iter().chain(moved).collect())
    }
}

/// Holds when every face is joined to every other, so that no rock floats.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OnePiece {
    parts: Selector,
}

impl Gate for OnePiece {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        subject.ground(&self.parts)?;
        let mesh = joined(subject.parts_matching(Some(&self.parts)));
        let topology = Topology::of(&mesh);
        // The faces of each piece, and a point of it.
        let mut pieces = vec![(0, DVec3::ZERO); topology.shell_count()];
        for (face, [corner, ..]) in mesh.faces().enumerate() {
            if let Some(shell) = topology.shell_of(face) {
                pieces[shell] = (pieces[shell].0 + 1, corner);
            }
        }
        pieces.sort_by_key(|piece| piece.0);
        let mut loose = Measurement::faults("pieces apart from the ground");
        (pieces.iter().rev().skip(1)).for_each(|piece| loose.fault("a piece", piece.1));
        Ok(vec![loose])
    }
}

//! Which side of an open surface is meant to be seen, where no volume can say.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Surface, area_vector};

use crate::Change;
use crate::bulk::stride;
use crate::cracks::inward;
use crate::draft::{Draft, centre};
use crate::winding::{bodies, turn};

/// Faces of a set that are looked at.
const PROBES: usize = 256;
/// Where more than this share of an open body was reversed, its larger area may have been wrong.
const CONTESTED: f64 = 0.1;
/// A [`Sight::lead`] that is no accident.
const SLIGHT_LEAD: f64 = 0.1;
/// Above this cosine between the ways into two faces from their edge, they are a fold.
const FOLD: f64 = 0.1;
/// How far a flap is moved off its fold, in tolerances of the audit.
const CLEARANCE: f64 = 4.0;

struct Sight<'a> {
    draft: &'a Draft,
    whole: OnceCell<Surface>,
}

impl<'a> Sight<'a> {
    fn new(draft: &'a Draft) -> Self {
        let whole = OnceCell::new();
        Self { draft, whole }
    }

    /// The mean `value` of `faces`, by area.
    fn mean(&self, faces: &[u32], value: impl Fn(usize) -> f64) -> f64 {
        let probes = faces
            .iter()
            .step_by(faces.len().div_ceil(PROBES))
            .map(|&face| face as usize);
        let area = |face| area_vector(self.draft.mesh().corners(face)).length();
        let total: f64 = probes.clone().map(area).sum();
        probes.map(|face| area(face) * value(face)).sum::<f64>() / total
    }

    /// The share of `faces` with nothing before their fronts, less that with nothing behind.
    fn lead(&self, faces: &[u32]) -> f64 {
        let draft = self.draft;
        let whole = self
            .whole
            .get_or_init(|| Surface::new(draft.mesh().faces()));
        self.mean(faces, |face| {
            let (at, front) = (centre(draft.mesh().corners(face)), draft.normal(face));
            let is_free = |way: DVec3| {
                whole
                    .ray(at + way * draft.lengths.flush, way, f64::INFINITY)
                    .is_none()
            };
            f64::from(i8::from(is_free(front)) - i8::from(is_free(-front)))
        })
    }
}

/// Turns each open body of which much has been reversed, if its backs are in view and its fronts
/// are not, unless that `is_meant`.
pub(crate) fn show_fronts(draft: &mut Draft, is_meant: impl Fn(&Draft, &[u32]) -> bool) -> bool {
    let is_reversed = |face: usize| draft.lineage(face).is_reversed;
    if draft.edges().is_closed() || !(0..draft.face_count()).any(is_reversed) {
        return false;
    }
    let ((bodies, is_closed), sight) = (bodies(draft), Sight::new(draft));
    let shows_backs = |&body: &usize| {
        let faces = bodies.faces(body);
        sight.mean(faces, |face| u8::from(is_reversed(face)).into()) > CONTESTED
            && sight.lead(faces) < -SLIGHT_LEAD
            && !is_meant(draft, faces)
    };
    let turned = Vec::from_iter(
        (0..bodies.count)
            .filter(|&body| !is_closed[body])
            .filter(shows_backs),
    );
    turn(draft, &bodies, &turned)
}

/// Parts each flap from the sheet that it is folded over, if both show their fronts, as a cuff and
/// its sleeve do. They are wound against each other, but either would vanish if it were reversed.
///
/// The points along those folds are added to `parted`.
pub(crate) fn part_flaps(draft: &mut Draft, parted: &mut BTreeSet<u32>) -> bool {
    let edges = draft.edges();
    let (mut folds, mut is_open) = (Vec::new(), false);
    for sharing in edges.faulty() {
        is_open |= sharing.len() == 1;
        if let [a, b] = *sharing {
            folds.push((a, b, inward(draft, a).dot(inward(draft, b)) > FOLD));
        }
    }
    if !is_open || folds.is_empty() {
        return false;
    }
    let (sheets, sight) = (edges.sheets(), Sight::new(draft));
    // For each two sheets: the points of their seam, and the folds there less the other edges.
    let mut seams = BTreeMap::<[usize; 2], (Vec<u32>, i32)>::new();
    for (a, b, is_fold) in folds {
        let mut pair = [a, b].map(|one| sheets.set_of[one.face()] as usize);
        pair.sort_by_key(|&sheet| (sheets.faces(sheet).len(), sheet));
        let (points, balance) = seams.entry(pair).or_default();
        points.extend(a.edge());
        *balance += if is_fold { 1 } else { -1 };
    }
    let leads = vec![OnceCell::new(); sheets.count];
    let lead = |sheet: usize| *leads[sheet].get_or_init(|| sight.lead(sheets.faces(sheet)));
    seams.retain(|&[flap, base], (_, balance)| {
        // A lone face may be a stray copy.
        if flap == base || sheets.faces(flap).len() == 1 {
            return false;
        }
        let (least, most) = (lead(flap).min(lead(base)), lead(flap).max(lead(base)));
        least > SLIGHT_LEAD || *balance > 0 && least >= 0.0 && most > SLIGHT_LEAD
    });

    let mut flaps = BTreeMap::<usize, BTreeSet<u32>>::new();
    for ([flap, _], (points, _)) in seams {
        flaps.entry(flap).or_default().extend(points);
    }
    let mut old = Vec::new();
    for (&flap, seam) in &flaps {
        let mut lifts = BTreeMap::<u32, Vec<(DVec3, f64)>>::new();
        let first = old.len();
        for face in sheets.faces(flap).iter().map(|&face| face as usize) {
            let corners = draft.mesh().triangles[face];
            for &point in corners.iter().filter(|point| seam.contains(point)) {
                let lift = (draft.normal(face), CLEARANCE * draft.lengths.flush);
                lifts.entry(point).or_default().push(lift);
            }
            old.extend(
                corners
                    .iter()
                    .any(|point| seam.contains(point))
                    .then_some(face as u32),
            );
        }
        let copy = |(point, lifts): (u32, Vec<_>)| {
            (
                point,
                draft.add_point(draft.position(point) + stride(&lifts)),
            )
        };
        let copies = BTreeMap::from_iter(lifts.into_iter().map(copy));
        for face in old[first..].iter().map(|&face| face as usize) {
            let corners =
                draft.mesh().triangles[face].map(|point| *copies.get(&point).unwrap_or(&point));
            draft.push(corners, draft.lineage(face));
        }
        parted.extend(copies.keys().chain(copies.values()));
    }
    draft.remove(old);
    draft.changes.add(Change::Flaps, flaps.len())
}

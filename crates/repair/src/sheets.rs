//! Surfaces that enclose nothing, such as leaves, cloth and walls within a solid.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Mesh, NO_TWIN, Surface, area_vector};

use crate::Change;
use crate::bulk::{Bulk, holds};
use crate::clean::sorted;
use crate::draft::{Draft, Lineage, centre};
use crate::edges::{HalfEdge, Partition};
use crate::holes::fill_holes;
use crate::rings::bridge_rims;
use crate::winding::{MOST_OPEN, agree, bodies, face_outward};

/// The thickness that a sheet is given, as a share of the model's diagonal.
const THICKNESS_SHARE: f64 = 2e-3;
/// Below this cosine, a sheet is folded back, and each side of the fold is thickened by itself.
const FOLDED: f64 = -0.5;
/// The share of a body's surface that filling its holes may cost it. Past that, it is a sheet.
const MOST_LOST: f64 = 0.05;
/// Faces of a body at which that is tried.
const PROBES: usize = 256;

/// Makes every shell closed: those with an inside get their holes filled, and sheets a thickness.
pub(crate) fn close_shells(draft: &mut Draft, pieces: &[Mesh]) {
    if keep_one_side(draft) {
        agree(draft, pieces);
    }
    bridge_rims(draft);
    face_outward(draft, true);

    let (bodies, is_closed) = bodies(draft);
    let lengths = draft.lengths;
    let is_sheet = |&body: &usize| {
        let bulk = Bulk::of(draft, bodies.faces(body));
        bulk.thickness() < lengths.hair() || !is_closed[body] && bulk.openness >= MOST_OPEN
    };
    let mut sheets = Vec::from_iter((0..bodies.count).filter(is_sheet));
    if sheets.is_empty() && !is_closed.contains(&false) {
        return;
    }
    let mut loose = draft.clone();
    let faces_of = |&body: &usize| bodies.faces(body).iter().copied();
    let filled = |sheets: &[usize]| {
        let mut filled = loose.clone();
        filled.remove(sheets.iter().flat_map(faces_of));
        fill_holes(&mut filled);
        filled
    };
    *draft = filled(&sheets);
    let patches =
        (0..draft.face_count() as u32).filter(|&face| draft.lineage(face as usize).is_added);
    let patched = Bulk::of(draft, &Vec::from_iter(patches)).area;
    let whole = OnceCell::new();
    // A patch that cuts through its own body turns the part beyond it inside out.
    let is_spoilt = |&body: &usize| {
        let faces = bodies.faces(body);
        let is_lost = |&face: &usize| {
            let behind = centre(loose.mesh().corners(face)) - loose.normal(face) * lengths.hair();
            let whole = whole.get_or_init(|| Surface::new(draft.mesh().faces()));
            !whole.contains(behind)
        };
        let probes = faces
            .iter()
            .step_by(faces.len().div_ceil(PROBES))
            .map(|&face| face as usize);
        let area = |face| area_vector(loose.mesh().corners(face)).length();
        patched > MOST_LOST * Bulk::of(&loose, faces).area
            && probes.clone().filter(is_lost).map(area).sum::<f64>()
                > MOST_LOST * probes.map(area).sum::<f64>()
    };
    let open =
        (0..bodies.count).filter(|body| !is_closed[*body] && sheets.binary_search(body).is_err());
    let spoilt = Vec::from_iter(open.filter(is_spoilt));
    if !spoilt.is_empty() {
        sheets.extend(spoilt);
        sheets.sort_unstable();
        *draft = filled(&sheets);
    }
    if sheets.is_empty() {
        return;
    }

    let solid = Surface::new(draft.mesh().faces());
    let is_held = |corners: [DVec3; 3]| {
        let mut probes = [centre(corners)].into_iter().chain(corners);
        probes.all(|point| holds(&solid, point, lengths.tolerance))
    };
    let (hidden, seen): (Vec<usize>, Vec<usize>) =
        (sheets.iter()).partition(|&&body| loose.corners_of(bodies.faces(body)).all(is_held));
    draft
        .changes
        .add(Change::Crossings, hidden.iter().flat_map(faces_of).count());
    let others = Vec::from_iter((0..bodies.count).filter(|body| seen.binary_search(body).is_err()));
    loose.remove(others.iter().flat_map(faces_of));

    let edges = loose.edges();
    let is_smooth = |a, b| loose.normal(a).dot(loose.normal(b)) > FOLDED;
    let sheets = Partition::of(edges.connect(is_smooth), loose.face_count());
    (0..sheets.count).for_each(|sheet| thicken(draft, &loose, &sheets, sheet));
    draft.changes.add(Change::Sheets, sheets.count);
}

/// Of each face that is there with its reverse, removes one side, or both if they are buried.
fn keep_one_side(draft: &mut Draft) -> bool {
    let (edges, triangles) = (draft.edges(), &draft.mesh().triangles);
    let may_be_paired = |&face: &usize| {
        let twins = edges.twins[3 * face..][..3]
            .iter()
            .filter(|&&twin| twin != NO_TWIN);
        twins.map(|twin| twin / 3).is_sorted_by(|a, b| a == b)
    };
    let entry = |face: usize| (sorted(triangles[face]).0, face as u32);
    let mut entries = Vec::from_iter((0..triangles.len()).filter(may_be_paired).map(entry));
    entries.sort_unstable();
    let pairs = entries
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|alike| alike.len() == 2);
    let pairs = Vec::from_iter(pairs.map(|alike| [alike[0].1, alike[1].1]));
    if pairs.is_empty() {
        return false;
    }
    let paired = BTreeSet::from_iter(pairs.as_flattened());
    let single = (0..triangles.len() as u32).filter(|face| !paired.contains(face));
    let rest = draft.surface_of(&Vec::from_iter(single));
    let is_buried = |face: u32| {
        holds(
            &rest,
            centre(draft.mesh().corners(face as usize)),
            draft.lengths.tolerance,
        )
    };
    let gone = pairs
        .iter()
        .flat_map(|pair| &pair[usize::from(!is_buried(pair[0]))..]);
    let count = draft.remove(Vec::from_iter(gone.copied()));
    draft.changes.add(Change::DuplicateFaces, count)
}

/// Adds a slab to `draft`, with one of the `sheets` of `loose` in its middle.
fn thicken(draft: &mut Draft, loose: &Draft, sheets: &Partition, sheet: usize) {
    let (triangles, edges) = (&loose.mesh().triangles, loose.edges());
    let half = (THICKNESS_SHARE * draft.lengths.size / 2.0).max(4.0 * draft.lengths.tolerance);
    let mut normals = BTreeMap::<u32, DVec3>::new();
    for &face in sheets.faces(sheet) {
        let normal = area_vector(loose.mesh().corners(face as usize));
        for point in triangles[face as usize] {
            *normals.entry(point).or_default() += normal / normal.length().sqrt();
        }
    }
    let mut lifted = |(point, normal): (u32, DVec3)| {
        let (at, lift) = (loose.position(point), normal.normalize_or(DVec3::Z) * half);
        (point, [at + lift, at - lift].map(|at| draft.add_point(at)))
    };
    let sides = BTreeMap::from_iter(normals.into_iter().map(&mut lifted));

    for face in sheets.faces(sheet).iter().map(|&face| face as usize) {
        let (lineage, [a, b, c]) = (loose.lineage(face), triangles[face].map(|at| sides[&at]));
        let [u, v, w] = lineage.vertices;
        draft.push([a[0], b[0], c[0]], lineage);
        let back = Lineage {
            vertices: [u, w, v],
            is_reversed: !lineage.is_reversed,
            ..lineage
        };
        draft.push([a[1], c[1], b[1]], back);
        for index in 3 * face..3 * face + 3 {
            let twin = edges.twins[index];
            if twin == NO_TWIN || sheets.set_of[twin as usize / 3] as usize != sheet {
                let side = HalfEdge::of(triangles, index);
                let [from, to] = [sides[&side.from], sides[&side.to]];
                let [start, end] = [index, index + 1].map(|at| lineage.vertices[at % 3]);
                draft.push(
                    [to[0], from[0], from[1]],
                    lineage.beside([end, start, start]),
                );
                draft.push([to[0], from[1], to[1]], lineage.beside([end, start, end]));
            }
        }
    }
}

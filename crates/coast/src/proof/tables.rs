//! The gates on the files that are no models, and on the outline.

use std::collections::{BTreeMap, BTreeSet};

use seastack_audit::{GateId, Limit, Measurement, Verdict};
use seastack_grid::Grid2;
use seastack_mesh::glam::{DVec2, DVec3, Vec3Swizzles};
use seastack_mesh::{Mesh, Model, Surface, Topology, Up};
use serde::Deserialize;

use crate::map::{Map, flipped};
use crate::plan::{Plan, scale};

const OUTLINE: GateId = GateId::new("outline", 61);
const PLACEMENTS: GateId = GateId::new("placements", 65);
const HEIGHT_FIELD: GateId = GateId::new("height-field", 99);

/// Metres from the shore that was asked for within which joints and beaches may move it.
const SHORE_PLAY: f64 = 34.0;
/// Metres that the height field may be off the ground's mesh, and off the edge of the rock.
const MAX_GAP: f64 = 0.5;
const MAX_STEP: f64 = 0.001;

/// The ground is land where the outline has land, and sea where it has sea. The arches and the
/// stacks that were asked for stand in its sea.
pub(super) fn outline(plan: &Plan, ground: &Surface) -> Verdict {
    let mut strays = Measurement::faults("land in the outline's sea, or sea on its land");
    for (node, &metres) in plan
        .outline
        .grid
        .iter()
        .filter(|([x, y], _)| x % 4 == 2 && y % 4 == 2)
    {
        let at = plan.square.place(node);
        let is_far = f64::from(metres.abs()) > SHORE_PLAY * scale(plan.square).max(0.7);
        if is_far
            && plan.square.within(at) > 0.0
            && plan
                .solid
                .offshore()
                .all(|(centre, reach)| centre.distance(at) > reach)
        {
            let height = ground.top_at(at).unwrap_or(f64::NAN);
            if (height > 0.0) != (metres < 0.0) {
                strays.fault("the ground", at.extend(height));
            }
        }
    }
    Verdict::new(&OUTLINE, [strays])
}

/// The file lists what `model` places, and nothing else.
pub(super) fn placements(bytes: &[u8], model: &Model) -> Verdict {
    #[derive(Deserialize)]
    struct File {
        kinds: BTreeMap<String, Vec<[f64; 5]>>,
    }
    let file = match serde_json::from_slice::<File>(bytes) {
        Ok(file) => file,
        Err(error) => return Verdict::unmeasurable(&PLACEMENTS, error.to_string()),
    };
    let centimetres = |at: DVec3| (100.0 * at).round().to_array().map(|it| it as i64);
    let listed = file.kinds.iter().flat_map(|(kind, rows)| {
        let place = |row: &[f64; 5]| Up::Y.turn(Up::Z, DVec3::from_slice(row));
        rows.iter()
            .map(move |row| (kind.as_str(), centimetres(place(row))))
    });
    let placed = model.nodes.iter().filter(|node| node.parent.is_some());
    let placed = placed.map(|node| (node.name.as_str(), centimetres(node.transform.translation)));
    let (listed, placed) = (BTreeSet::from_iter(listed), BTreeSet::from_iter(placed));
    let mut strays = Measurement::faults("placements that the model and the list do not share");
    for (kind, at) in listed.symmetric_difference(&placed) {
        strays.fault(kind, DVec3::from(at.map(|it| it as f64)) / 100.0);
    }
    Verdict::new(&PLACEMENTS, [strays])
}

/// Outside its `holes`, the height field is the `ground`. The border of `rock` is that of the holes.
/// Both rasters have their northern row first.
pub(super) fn height_field(
    heights: &Grid2<f32>,
    holes: &Grid2<bool>,
    rock: &Model,
    ground: &Surface,
) -> Verdict {
    let (heights, holes) = (Map::from(flipped(heights)), flipped(holes));
    let square = heights.square;
    let mut gaps = Measurement::new("height field off the ground", Limit::around(0.0, MAX_GAP));
    for (cell, _) in holes
        .iter()
        .filter(|&([x, y], &is_hole)| !is_hole && (x + y) % 3 == 0)
    {
        let at = square.place(cell) + 0.5;
        let top = ground.top_at(at).unwrap_or(f64::NAN);
        gaps.record("the ground", at.extend(top), heights.at(at) - top);
    }

    // Each side of a cell is known by its middle, in half metres.
    let key = |at: DVec2| (2.0 * at).round().to_array().map(|it| it as i64);
    let mut open = BTreeSet::new();
    for (cell @ [x, y], _) in holes.iter().filter(|it| *it.1) {
        let steps = [[1, 0], [0, 1], [-1, 0], [0, -1]].into_iter();
        let is_edge = |&[dx, dy]: &[i32; 2]| {
            holes.get([x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)]) != Some(&true)
        };
        let middle =
            |step: [i32; 2]| square.place(cell) + 0.5 + 0.5 * DVec2::from(step.map(f64::from));
        open.extend(steps.filter(is_edge).map(|step| key(middle(step))));
    }
    let whole = Mesh::joined(rock.parts.iter().map(|it| &it.mesh));
    let mut cracks = Measurement::faults("cracks between the rock and the height field");
    for edge in Topology::of(&whole).boundary_edges() {
        let ends = edge.map(|at| whole.positions[at as usize]);
        let is_on_field = |end: &DVec3| {
            end.xy() == end.xy().round() && (heights.at(end.xy()) - end.z).abs() < MAX_STEP
        };
        let middle = ends[0].midpoint(ends[1]);
        if !(open.remove(&key(middle.xy())) && ends.iter().all(is_on_field)) {
            cracks.fault("the rock", middle);
        }
    }
    for at in open
        .into_iter()
        .map(|key| DVec2::from(key.map(|it| it as f64)) / 2.0)
    {
        cracks.fault("a hole", at.extend(heights.at(at)));
    }
    Verdict::new(&HEIGHT_FIELD, [gaps, cracks])
}

//! `seams`: neighbours share their edges exactly, and skirts close the cracks between levels.

use super::tile::{Ground, RimVertex, Tile};
use super::tileset::Id;
use super::{Check, Findings, Pyramid};

static STEP: Check = Check::at_most("metres between neighbours' edge vertices", 0.0);
static CREASE: Check = Check::faults("tiles whose edge has other normals than their neighbour's");
static BORDER: Check = Check::faults("tiles whose rasters differ from their neighbour's");
static CRACK: Check = Check::at_most("metres from a skirt down to the edge of another level", 0.0);
static HOLES: Check = Check::faults("tiles with a hole in their ground or skirt");
pub(super) static CHECKS: &[&Check] = &[&STEP, &CREASE, &BORDER, &CRACK, &HOLES];

/// Each cell with data has its two faces, and two more for each side that it has on the rim.
pub(super) fn measure_faces(tile: &Tile, findings: &mut Findings) {
    let ground = &tile.ground;
    let size = ground.size();
    let index = |[x, y]: [u32; 2]| y * (size[0] + 1) + x;
    let has_data = |cell: &[u32; 2]| !ground.cell_height(*cell).is_nan();
    let mut due = Vec::new();
    for [x, y] in ground.cells().filter(has_data) {
        due.push([[x, y], [x, y + 1], [x + 1, y + 1]].map(index));
        due.push([[x, y], [x + 1, y + 1], [x + 1, y]].map(index));
    }
    for at in 0..ground.rim.len() {
        let ends = [at, (at + 1) % ground.rim.len()];
        let [from, to] = ends.map(|end| ground.rim[end].corner);
        let [from_foot, to_foot] = ends.map(|end| index(size) + 1 + end as u32);
        if has_data(&[0, 1].map(|axis| from[axis].min(to[axis]).min(size[axis] - 1))) {
            due.extend([
                [index(from), from_foot, to_foot],
                [index(from), to_foot, index(to)],
            ]);
        }
    }
    let is_whole = tile.meshes("ground").all(|mesh| mesh.triangles == due);
    findings.require(&HOLES, ground.vertex([0, 0]), is_whole);
}

pub(super) fn measure(pyramid: &Pyramid, ground: &Ground, findings: &mut Findings) {
    for axis in 0..2 {
        let mut place = ground.id.place;
        place[axis] += 1;
        if let Some(next) = pyramid.grounds.get(&Id { place, ..ground.id }) {
            measure_shared_edge(ground, next, axis, findings);
        }
    }
    // An ancestor's edge is that of its neighbour too, which is the one that would be drawn.
    for coarser in pyramid
        .ancestors(ground.id)
        .filter(|coarser| coarser.id.level > 0)
    {
        for vertex in &ground.rim {
            let at = ground.vertex(vertex.corner);
            if let Some(foot) = foot_under(coarser, ground, vertex) {
                let crack = (vertex.foot - coarser.height_at(at.truncate())).max(foot - at.z);
                findings.record(&CRACK, at, crack);
            }
        }
    }
}

/// `next` lies east of `ground` if `axis` is 0, and south of it if that is 1.
fn measure_shared_edge(ground: &Ground, next: &Ground, axis: usize, findings: &mut Findings) {
    let last = ground.size()[axis];
    if ground.size()[1 - axis] != next.size()[1 - axis] {
        return findings.require(&BORDER, ground.vertex(ground.size()), false);
    }
    let moved = |mut place: [u32; 2], to: u32| {
        place[axis] = to;
        place
    };
    for own in ground.rim.iter().filter(|own| own.corner[axis] == last) {
        let (at, corner) = (ground.vertex(own.corner), moved(own.corner, 0));
        findings.record(&STEP, at, at.distance(next.vertex(corner)));
        let is_smooth = |other: &RimVertex| other.corner == corner && other.normal == own.normal;
        findings.require(&CREASE, at, next.rim.iter().any(is_smooth));

        let cell = |ground: &Ground, across: u32| {
            let (rasters, at) = (&ground.rasters, moved(own.corner, across));
            (
                rasters.height[at].to_bits(),
                rasters.water[at],
                rasters.biome[at],
                rasters.location[at],
            )
        };
        findings.require(
            &BORDER,
            at,
            (0..2).all(|step| cell(ground, last + step) == cell(next, step)),
        );
    }
}

/// The foot of the skirt of `coarser` at a vertex of its descendant, if that lies on its rim.
fn foot_under(coarser: &Ground, ground: &Ground, vertex: &RimVertex) -> Option<f64> {
    let per_cell = 1_usize << (ground.id.level - coarser.id.level);
    let [x, y] = [0, 1].map(|axis| {
        let corner = ground.id.first_cell()[axis] + vertex.corner[axis] as usize;
        corner as f64 / per_cell as f64 - coarser.id.first_cell()[axis] as f64
    });
    let [columns, rows] = coarser.size().map(f64::from);
    let along = match () {
        () if x > columns || y > rows => return None,
        () if x == 0.0 => y,
        () if y == rows => rows + x,
        () if x == columns => 2.0 * rows + columns - y,
        () if y == 0.0 => 2.0 * (rows + columns) - x,
        () => return None,
    };
    let [from, to] = [0, 1].map(|step| &coarser.rim[(along as usize + step) % coarser.rim.len()]);
    // By metres, since the last cell of the map may be cut short.
    let [start, end] = [from, to].map(|end| coarser.vertex(end.corner).truncate());
    let share = start.distance(ground.vertex(vertex.corner).truncate()) / start.distance(end);
    Some(from.foot + (to.foot - from.foot) * share)
}

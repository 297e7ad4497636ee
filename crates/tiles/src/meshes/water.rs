//! The surface of the sea and of lakes, which ends where the ground rises through it.

use seastack_mesh::glam::Vec3;
use seastack_mesh::{Mesh, clip_polygon};

use super::Surface;
use super::outline::Sheet;
use crate::cells::Cell;
use crate::patch::{Patch, Rect};

/// The water over the cells whose water is `kind`.
pub(crate) fn water(surface: &Surface, cells: &Patch<Cell>, kind: u8) -> Mesh {
    let mut sheet = Sheet::new(surface.cell[0].max(surface.cell[1]));
    let mut outline = Vec::new();
    // The level over each cell that is wholly under water, until a rectangle takes it.
    let mut open = Patch::from_fn(surface.rect, |at| {
        let level = (cells[at].water == kind).then_some(f64::from(cells[at].level))?;
        let halves = Surface::halves(at).map(|half| half.map(|corner| surface.vertex(corner)));
        if halves.as_flattened().iter().all(|vertex| vertex.z < level) {
            return Some(level);
        }
        for half in halves
            .iter()
            .filter(|half| half.iter().any(|vertex| vertex.z < level))
        {
            outline.clear();
            outline.extend(half);
            clip_polygon(&mut outline, |point| level - point.z);
            outline.iter_mut().for_each(|point| point.z = level);
            sheet.add(&outline);
        }
        None
    });

    for min @ [west, north] in surface.rect.cells() {
        let Some(level) = open[min] else { continue };
        let is_alike = |cell| surface.rect.contains(cell) && open[cell] == Some(level);
        let east = (west..).find(|&x| !is_alike([x, north])).unwrap_or(west);
        let south = (north..)
            .find(|&y| !(west..east).all(|x| is_alike([x, y])))
            .unwrap_or(north);
        let max = [east, south];
        (north..south).for_each(|y| open.row_mut(y, Rect { min, max }).fill(None));
        sheet.add(
            &[min, [west, south], max, [east, north]].map(|at| surface.vertex(at).with_z(level)),
        );
    }
    let mut mesh = sheet.mesh;
    mesh.normals = vec![Vec3::Z; mesh.positions.len()];
    mesh.uvs = mesh.positions.iter().map(|&at| surface.uv(at)).collect();
    mesh
}

//! The faces of a blockout, turned outward and with its flat holes closed.

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Mesh, Model, Topology, Up, area_vector};

use crate::ends::rings;

/// The faces of `model` that have an area, with Z up, and with each shell's volume positive.
pub(super) fn outward_faces(model: &Model) -> Vec<[DVec3; 3]> {
    let mut faces = Vec::new();
    for part in model.parts.iter().filter(|part| part.mesh.is_consistent()) {
        let positions = part
            .mesh
            .positions
            .iter()
            .map(|&at| model.up.turn(Up::Z, at));
        let mesh = Mesh::new(positions.collect(), part.mesh.triangles.clone()).welded();
        let topology = Topology::of(&mesh);
        let mut shells = vec![Vec::new(); topology.shell_count()];
        for (index, face) in mesh.faces().enumerate() {
            let has_area = area_vector(face).length().is_normal();
            if let Some(shell) = topology.shell_of(index).filter(|_| has_area) {
                shells[shell].push(face);
            }
        }
        for mut shell in shells {
            shell.extend(lids(&shell));
            let middle = Bounds::of(shell.iter().flatten().copied()).centre();
            let volume = |[a, b, c]: &[DVec3; 3]| (a - middle).dot((b - middle).cross(c - middle));
            let is_inside_out = shell.iter().map(volume).sum::<f64>() < 0.0;
            let turned = |[a, b, c]: [DVec3; 3]| if is_inside_out { [a, c, b] } else { [a, b, c] };
            faces.extend(shell.into_iter().map(turned));
        }
    }
    faces
}

/// Faces that close each flat hole in `shell`, such as the missing bottom of a box, unless they
/// would be about as large as the shell, which is then a sheet.
fn lids(shell: &[[DVec3; 3]]) -> Vec<[DVec3; 3]> {
    /// Of the lids' area to the shell's; and of a lid's area, seen from its best side, to its whole.
    const MOST_SHARE: f64 = 0.6;
    const LEAST_FLATNESS: f64 = 0.8;
    let mesh = Mesh::soup(shell.iter().copied()).welded();
    let across = |face: &[DVec3; 3]| area_vector(*face);
    let area = |faces: &[[DVec3; 3]]| faces.iter().map(|face| across(face).length()).sum::<f64>();
    let mut lids = Vec::new();
    for ring in rings(&mesh) {
        let points = Vec::from_iter(ring.iter().map(|&at| mesh.positions[at as usize]));
        let middle = points.iter().sum::<DVec3>() / points.len() as f64;
        let sides = points.iter().zip(points.iter().cycle().skip(1));
        let lid = Vec::from_iter(sides.map(|(&from, &to)| [to, from, middle]));
        if lid.iter().map(across).sum::<DVec3>().length() > LEAST_FLATNESS * area(&lid) {
            lids.extend(
                lid.into_iter()
                    .filter(|face| across(face).length().is_normal()),
            );
        }
    }
    // A tray is a box however low it is: its rim is flat, and it lies all to one side.
    let is_tray = |[a, b, c]: &[DVec3; 3]| {
        let (normal, slack) = (across(&[*a, *b, *c]).normalize(), 1e-4 * a.distance(*b));
        let height = |at: &DVec3| (at - a).dot(normal);
        lids.as_flattened()
            .iter()
            .all(|at| height(at).abs() < slack)
            && [-1.0, 1.0].iter().any(|way| {
                shell
                    .as_flattened()
                    .iter()
                    .all(|at| way * height(at) < slack)
            })
    };
    let most = if lids.first().is_some_and(is_tray) {
        0.99
    } else {
        MOST_SHARE
    };
    if area(&lids) > most * area(shell) {
        lids.clear();
    }
    lids
}

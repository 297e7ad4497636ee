//! Cutting faces with planes.

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Mesh, Model, Part, clip_polygon};

/// The part of `face` where each of `heights`, which are linear, is not negative; as a fan.
pub(crate) fn clipped(
    face: [DVec3; 3],
    heights: impl IntoIterator<Item = impl Fn(DVec3) -> f64>,
) -> Vec<[DVec3; 3]> {
    let mut outline = face.to_vec();
    for height in heights {
        clip_polygon(&mut outline, height);
    }
    let sides = outline.windows(2).skip(1);
    sides.map(|side| [outline[0], side[0], side[1]]).collect()
}

/// `model` without what lies over `reach` metres from `centre` along any of `directions`. Parts
/// that it `spares` stay whole.
pub(crate) fn cut_away(
    model: &Model,
    centre: DVec3,
    (directions, reach): (&[DVec3], f64),
    spares: impl Fn(&Part) -> bool,
) -> Model {
    let mut kept = Model::new().with_up(model.up);
    kept.materials.clone_from(&model.materials);
    for part in &model.parts {
        let directions = if spares(part) { &[] } else { directions };
        let heights = directions.iter();
        let heights = heights.map(|&out| move |at: DVec3| reach - out.dot(at - centre));
        let faces = part.mesh.faces();
        let mesh = Mesh::soup(faces.flat_map(|face| clipped(face, heights.clone())));
        if !mesh.triangles.is_empty() {
            let mut piece = Part::new(&part.name, mesh);
            piece.material = part.material;
            kept.parts.push(piece);
        }
    }
    kept
}

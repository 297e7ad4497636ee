//! Taking broken values and indices out of a model.

use seastack_mesh::glam::{DVec3, Vec2, Vec3};
use seastack_mesh::{Model, Part};

use crate::Measurement;

/// Counts what is broken in `model` and takes it out, so that other gates can trust the rest.
pub(crate) fn repair(model: &mut Model) -> [Measurement; 2] {
    let mut values = Measurement::faults("values that are NaN or infinite");
    let mut indices = Measurement::faults("indices out of range");
    for part in &mut model.parts {
        repair_indices(part, &mut indices);
        repair_positions(part, &mut values);
        let (name, mesh) = (&part.name, &mut part.mesh);
        let mut fault = |vertex: usize| values.fault(name, mesh.positions[vertex]);
        let is_finite = |four: &[f32; 4]| four.iter().all(|value| value.is_finite());
        replace(&mut mesh.normals, |n| n.is_finite(), Vec3::ZERO, &mut fault);
        for uvs in [&mut mesh.uvs, &mut mesh.second_uvs] {
            replace(uvs, |uv| uv.is_finite(), Vec2::ZERO, &mut fault);
        }
        replace(&mut mesh.tangents, is_finite, [0.0; 4], &mut fault);
        replace(&mut mesh.colors, is_finite, [1.0; 4], &mut fault);
    }
    [values, indices]
}

/// No engine holds a position past the range of 32 bits, and its square would overflow ours.
fn is_sound(position: &DVec3) -> bool {
    position.abs().cmple(DVec3::splat(f32::MAX.into())).all()
}

/// A sound place among `vertices`, to stand for a face that has a broken corner.
fn near(positions: &[DVec3], vertices: impl IntoIterator<Item = u32>) -> DVec3 {
    let mut places = vertices
        .into_iter()
        .filter_map(|at| positions.get(at as usize));
    places.find(|p| is_sound(p)).copied().unwrap_or_default()
}

fn repair_indices(part: &mut Part, faults: &mut Measurement) {
    fn drop_if_misfit<T>(values: &mut Vec<T>, count: usize) -> bool {
        let is_misfit = !values.is_empty() && values.len() != count;
        values.retain(|_| !is_misfit);
        is_misfit
    }
    let mesh = &mut part.mesh;
    if mesh.is_consistent() {
        return;
    }
    let count = mesh.positions.len();
    mesh.triangles.retain(|&face| {
        let strays = face.iter().filter(|&&vertex| vertex as usize >= count);
        let noted = strays.inspect(|_| faults.fault(&part.name, near(&mesh.positions, face)));
        noted.count() == 0
    });
    let misfits = [
        drop_if_misfit(&mut mesh.normals, count),
        drop_if_misfit(&mut mesh.uvs, count),
        drop_if_misfit(&mut mesh.second_uvs, count),
        drop_if_misfit(&mut mesh.tangents, count),
        drop_if_misfit(&mut mesh.colors, count),
    ];
    if misfits.contains(&true) {
        faults.fault(&part.name, near(&mesh.positions, [0]));
    }
}

fn repair_positions(part: &mut Part, faults: &mut Measurement) {
    let mesh = &mut part.mesh;
    if mesh.positions.iter().all(is_sound) {
        return;
    }
    let fallback = near(&mesh.positions, 0..mesh.positions.len() as u32);
    let mut stand_ins = vec![fallback; mesh.positions.len()];
    mesh.triangles.retain(|&face| {
        let broken = face
            .iter()
            .filter(|&&at| !is_sound(&mesh.positions[at as usize]));
        let placed = broken.inspect(|&&at| stand_ins[at as usize] = near(&mesh.positions, face));
        placed.count() == 0
    });
    for (position, stand_in) in mesh.positions.iter_mut().zip(stand_ins) {
        if !is_sound(position) {
            *position = stand_in;
            faults.fault(&part.name, stand_in);
        }
    }
}

fn replace<T: Copy>(
    values: &mut [T],
    is_finite: impl Fn(&T) -> bool,
    stand_in: T,
    fault: &mut impl FnMut(usize),
) {
    for (vertex, value) in values.iter_mut().enumerate() {
        if !is_finite(value) {
            *value = stand_in;
            fault(vertex);
        }
    }
}

//! Small edits that damages are made of.

use std::collections::HashSet;

use seastack_mesh::glam::{DVec3, Vec2};
use seastack_mesh::{Image, Mesh, Model, Part, Texture, position_key};

use crate::Shell;

/// Moves the vertices of `shells` in the parts that they come from.
pub(super) fn move_shells(model: &mut Model, shells: &[&Shell], to: impl Fn(DVec3) -> DVec3) {
    let points = shells.iter().flat_map(|shell| &shell.mesh().positions);
    let points: HashSet<_> = points.copied().map(position_key).collect();
    let parts: HashSet<_> = shells.iter().flat_map(|shell| &shell.parts).collect();
    for &part in parts {
        let positions = model.parts[part].mesh.positions.iter_mut();
        let ours = positions.filter(|point| points.contains(&position_key(**point)));
        ours.for_each(|point| *point = to(*point));
    }
}

/// A part of its own with `mesh`, which rules take for the part of `shell`.
pub(super) fn like(model: &Model, shell: &Shell, mesh: Mesh) -> Part {
    let original = &model.parts[shell.parts[0]];
    let mut part = Part::new(&original.name, mesh);
    (part.tags, part.material) = (original.tags.clone(), original.material);
    part.node = original.node;
    part
}

/// Adds a copy of the vertex `source` at `position`.
pub(super) fn add_vertex(mesh: &mut Mesh, source: u32, position: DVec3) -> u32 {
    let mut vertex = mesh.reindexed(&[source], Vec::new());
    vertex.positions[0] = position;
    mesh.append(&vertex);
    mesh.positions.len() as u32 - 1
}

pub(super) fn flatten_normal_maps(model: &mut Model) {
    for map in model
        .materials
        .iter_mut()
        .flat_map(|one| &mut one.normal_texture)
    {
        let flat = Image::filled(map.size().unwrap_or([1, 1]), [128, 128, 255, 255]);
        *map = Texture::new(&map.name, flat).into();
    }
}

pub(super) fn stack_uvs(mesh: &mut Mesh) {
    let faces = (0..mesh.triangles.len() as u32).map(|face| [0, 1, 2].map(|at| 3 * face + at));
    *mesh = mesh.reindexed(mesh.triangles.as_flattened(), faces.collect());
    mesh.uvs = [Vec2::ZERO, Vec2::new(2.0, 0.0), Vec2::new(0.0, 0.1)].repeat(mesh.triangles.len());
}

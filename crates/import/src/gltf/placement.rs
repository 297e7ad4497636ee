//! Where the meshes of a document are drawn.

use seastack_mesh::glam::DAffine3;

use super::buffers::Buffers;
use super::json::{Index, Skin};
use super::scene::{Scene, affine, local_transform};
use crate::{Cause, Placement};

/// The inverse bind matrices of each skin. One that cannot be read has none.
pub(super) fn inverse_binds(buffers: &Buffers) -> Vec<Vec<DAffine3>> {
    let skins = &buffers.document.skins;
    let read = |index: usize| {
        let skin = skins.get(Index::<Skin>::new(index as u32)).ok()?;
        match skin.inverse_bind_matrices {
            Some(accessor) => buffers.read(accessor, skin.joints.len(), affine).ok(),
            None => Some(vec![DAffine3::IDENTITY; skin.joints.len()]),
        }
    };
    Vec::from_iter((0..skins.len()).map(|index| read(index).unwrap_or_default()))
}

pub(super) fn placements(
    buffers: &Buffers,
    inverse_binds: &[Vec<DAffine3>],
) -> Result<Vec<Placement>, Cause> {
    let document = buffers.document;
    let scene = Scene::of(document)?;
    let bound = |skin: Index<Skin>| {
        let joint = document.skins.get(skin).ok()?.joints.first()?;
        Some(*scene.world.get(joint.value())? * *inverse_binds.get(skin.value())?.first()?)
    };
    let (mut worlds, mut placements) = (Vec::new(), Vec::new());
    for placed in &scene.placed {
        let node = &document.nodes[placed.source];
        let parent = placed.parent.map_or(DAffine3::IDENTITY, |at| worlds[at]);
        let world = parent * local_transform(node);
        worlds.push(world);
        let Some(mesh) = node.mesh.filter(|_| !placed.is_hidden) else {
            continue;
        };
        let skinned = node.skin.and_then(bound);
        let copies = buffers.copies(node, world).unwrap_or_default();
        placements.extend(copies.into_iter().map(|copy| Placement {
            node: placed.source,
            mesh: mesh.value(),
            transform: skinned.unwrap_or(copy),
        }));
    }
    Ok(placements)
}

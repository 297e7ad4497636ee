//! The readers, on files that the tests write.

#[cfg(feature = "fbx")]
mod fbx;
#[cfg(feature = "fbx")]
mod fbx_scenes;
mod gltf;
mod instances;
mod layouts;
mod limits;
mod links;
mod looks;
mod objects;
mod polygons;
mod round_trip;
mod sampling;
mod text;

use seastack_import::{Mesh, Model, model_from_bytes};

fn read(bytes: impl AsRef<[u8]>) -> Model {
    model_from_bytes(bytes.as_ref()).unwrap()
}

fn error(bytes: impl AsRef<[u8]>) -> String {
    model_from_bytes(bytes.as_ref()).unwrap_err().to_string()
}

/// All the faces of `model` in one mesh.
fn whole(model: &Model) -> Mesh {
    let mut whole = Mesh::default();
    model.parts.iter().for_each(|part| whole.append(&part.mesh));
    whole
}

//! The textures of a model, decoded on demand.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use seastack_mesh::{Image, Material, Model, Texture};

/// The textures of a model, each decoded when a gate first looks at it.
pub(crate) struct Pixels(BTreeMap<usize, OnceLock<Option<Image>>>);

impl Pixels {
    pub fn of(model: &Model) -> Self {
        let textures = model.materials.iter().flat_map(Material::textures);
        let cells = textures.map(|texture| (Arc::as_ptr(texture).addr(), OnceLock::new()));
        Self(cells.collect())
    }

    /// `None` if the texture is missing, or in a format that only engines read.
    pub fn get<'a>(&'a self, texture: &'a Arc<Texture>) -> Option<&'a Image> {
        texture.pixels.as_ref().or_else(|| {
            let cell = self.0.get(&Arc::as_ptr(texture).addr())?;
            cell.get_or_init(|| decode(texture.encoded.as_ref()?))
                .as_ref()
        })
    }
}

#[cfg(feature = "import")]
fn decode(bytes: &[u8]) -> Option<Image> {
    seastack_import::image_from_bytes(bytes).ok()
}

#[cfg(not(feature = "import"))]
fn decode(_: &[u8]) -> Option<Image> {
    None
}

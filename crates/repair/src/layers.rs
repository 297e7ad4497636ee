//! Colliders and levels of detail lie in the place of the model, and are mended apart from it.

use seastack_audit::names::{ColliderName, level_of_detail};
use seastack_document::Document;

/// The model itself has the layer 0, and each level of detail that of its number.
const COLLIDERS: u16 = 256;

/// The layer that `name` states.
pub(crate) fn layer_of(name: &str) -> Option<u16> {
    let collider = ColliderName::parse(name).map(|_| COLLIDERS);
    collider.or_else(|| level_of_detail(name).map(u16::from))
}

/// The layer of each node, which hands it down to those below it.
pub(crate) fn layers_of_nodes(document: &Document) -> Vec<u16> {
    let mut layers = vec![0; document.list("nodes").len()];
    for (node, parent) in document.parents_first() {
        let own = document.list("nodes")[node]["name"]
            .as_str()
            .and_then(layer_of);
        layers[node] = own.or(parent.map(|parent| layers[parent])).unwrap_or(0);
    }
    layers
}

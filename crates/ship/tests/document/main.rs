//! Shipping a user's own file.

mod colliders;
mod keeping;
mod samples;
mod textures;

use seastack_document::Document;
use seastack_import::{Original, ReadOptions};
use seastack_ship::bake::Collider;
use seastack_ship::mesh::{Mesh, Surface};
use seastack_ship::{Collision, DocumentOptions, Model, Shipment, Shipper};

fn shipper() -> Shipper<'static> {
    Shipper::new("prop").collider(Collision::new(Collider::Hull { max_triangles: 128 }))
}

fn ship(shipper: &Shipper, document: &Document, options: &DocumentOptions) -> Shipment {
    let imported = ReadOptions::new().read_document_bytes(&document.to_glb().unwrap());
    shipper.ship_document(imported.unwrap(), options).unwrap()
}

/// Ships `document` as usual. Every gate must hold.
fn shipped(document: &Document, options: &DocumentOptions) -> Shipment {
    let shipment = ship(&shipper(), document, options);
    assert!(shipment.report.ok, "{}", shipment.report);
    shipment
}

fn atlas_of(size: u32) -> DocumentOptions<'static> {
    let mut options = DocumentOptions::default();
    options.texture_size = Some(size);
    options
}

fn read(bytes: &[u8]) -> Original {
    ReadOptions::new().read_document_bytes(bytes).unwrap().model
}

fn file(shipment: &Shipment, name: &str) -> Original {
    read(&shipment.files.iter().find(|file| file.0 == name).unwrap().1)
}

fn levels(shipment: &Shipment) -> [Original; 3] {
    ["prop.glb", "prop.lod1.glb", "prop.lod2.glb"].map(|name| file(shipment, name))
}

fn names(document: &Document) -> Vec<&str> {
    let nodes = document.list("nodes").iter();
    nodes.filter_map(|node| node["name"].as_str()).collect()
}

/// The Hausdorff distance.
fn distance(a: &Model, b: &Model) -> f64 {
    let [a, b] = [a, b].map(|model| {
        Surface::new(
            model
                .parts
                .iter()
                .map(|part| &part.mesh)
                .flat_map(Mesh::faces),
        )
    });
    let ways = [a.farthest(b.faces()), b.farthest(a.faces())];
    ways.into_iter()
        .map(|hit| hit.unwrap().distance)
        .fold(0.0, f64::max)
}

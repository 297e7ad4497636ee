//! The choices in shipping a user's file.

use std::path::PathBuf;

use derive_setters::Setters;
use seastack_mesh::Model;

/// How [`Shipper::ship_document`](crate::Shipper::ship_document) treats a file.
#[derive(Clone, Debug, Default, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct DocumentOptions<'a> {
    /// The side of the atlas that its textures are redrawn on, halved for each level. With 0 it
    /// keeps its UVs and textures, and with `None` it gets an atlas only where that helps.
    pub texture_size: Option<u32>,
    /// Whether faces inside other parts get next to no texels. Only for parts that never move.
    pub shrink_buried: bool,
    /// A detailed model in the same place, whose shape is baked into normal and occlusion maps.
    pub high: Option<&'a Model>,
    /// Whether baked normal maps are PNG, in place of JPEG.
    pub png_normals: bool,
    /// Whether the levels keep each vertex at which a modular piece meets its neighbours.
    pub lock_borders: bool,
    /// Whether to fit a collider even if the file has its own, such as `UCX_door_00`.
    pub refits_collider: bool,
    /// Whether to link to the image files of an OBJ, PLY, FBX or merged model, in place of
    /// embedding them. The links of a glTF file always stay.
    pub links_images: bool,
    /// Where the files are going.
    pub destination: Destination,
}

/// Where a shipment will be written, so that the images that it links to get names that are free.
#[derive(Clone, Debug, Default, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct Destination {
    /// The folder, if it is known.
    pub folder: Option<PathBuf>,
    /// How many of the folders above it an image may be put in, for a link that starts with `../`.
    pub depth: usize,
    /// Whether models from another folder go there too, and have first call on the names.
    pub is_guest: bool,
}

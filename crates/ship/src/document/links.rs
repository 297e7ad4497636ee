//! Images that a document links to stay linked, so that models which share one go on sharing it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use seastack_document::Document;

use super::materials::remove;
use super::options::Destination;
use crate::package::level_file;
use crate::shipment::{can_replace_image, is_there};

/// All but what a URI's path may hold as it is.
const ESCAPED: &AsciiSet = &(NON_ALPHANUMERIC.remove(b'/').remove(b'.'))
    .remove(b'-')
    .remove(b'_');
const IMAGE_ENDINGS: [&str; 8] = ["avif", "basis", "dds", "jpeg", "jpg", "ktx2", "png", "webp"];
/// Where an image goes that cannot have the path that it had.
const FOLDER: &str = "textures";
const HASH_DIGITS: usize = 8;

/// Links again to each embedded image that is one of the `files` which its source linked to.
pub(super) fn restore(document: &mut Document, files: &[PathBuf]) {
    for index in 0..document.list("images").len() {
        let mut image = document.list("images")[index].clone();
        let view = image["bufferView"].as_u64().map(|view| view as usize);
        let Some((view, bytes)) = view.zip(document.image_bytes(index).cloned()) else {
            continue;
        };
        let Some(file) = files.iter().find(|file| is_there(file, &bytes)) else {
            continue;
        };
        // Readers name an image by its path in the file, if it has no other name.
        let file = file.file_name().unwrap_or_default().to_string_lossy();
        let path = image["name"].as_str().filter(|name| name.ends_with(&*file));
        let uri = utf8_percent_encode(path.unwrap_or(&file), ESCAPED).to_string();
        image["uri"] = uri.into();
        remove(&mut image, "bufferView");
        document.list_mut("images")[index] = image;
        document.linked.insert(index, bytes);
        document.free_view(view);
    }
}

/// Points each link of the asset `name` at a path that its image can take in `destination`: the
/// one that it has, or else one with a hash of the image in it.
pub(super) fn place(document: &mut Document, name: &str, destination: &Destination) {
    for (image, bytes) in document.linked.clone() {
        let path = path_of(document, image);
        let is_free = |folder: &Path| {
            let model = folder.join(level_file(name, 0));
            can_replace_image(&folder.join(&path), &bytes, &model)
        };
        let stays = !destination.is_guest
            && is_below(&path, destination.depth)
            && image_ending(&path).is_some()
            && destination.folder.as_deref().is_none_or(is_free);
        let path = if stays { path } else { hashed(&path, &bytes) };
        let uri = utf8_percent_encode(&path, ESCAPED).to_string();
        document.list_mut("images")[image]["uri"] = uri.into();
    }
}

/// The files that `documents` link to, under their paths.
pub(super) fn files(documents: &[Document]) -> BTreeMap<String, Arc<Vec<u8>>> {
    let mut files = BTreeMap::new();
    for document in documents {
        let linked = document.linked.iter();
        files.extend(linked.map(|(&image, bytes)| (path_of(document, image), Arc::clone(bytes))));
    }
    files
}

fn path_of(document: &Document, image: usize) -> String {
    let uri = document.list("images")[image]["uri"].as_str();
    let path = percent_decode_str(uri.unwrap_or_default()).decode_utf8_lossy();
    let steps = path.split(['/', '\\']).filter(|step| *step != ".");
    Vec::from_iter(steps).join("/")
}

/// Whether `path` climbs at most `depth` folders, and then only goes down.
fn is_below(path: &str, depth: usize) -> bool {
    let down = path.trim_start_matches("../");
    let is_name = |step: &str| !matches!(step, "" | "..") && !step.contains([':', '\0']);
    path.len() - down.len() <= depth * "../".len() && down.split('/').all(is_name)
}

fn image_ending(path: &str) -> Option<&'static str> {
    let ending = path.rsplit_once('.')?.1;
    let mut known = IMAGE_ENDINGS.into_iter();
    known.find(|known| known.eq_ignore_ascii_case(ending))
}

fn hashed(path: &str, bytes: &[u8]) -> String {
    let stem = Path::new(path).file_stem().unwrap_or_default();
    let stem = stem.to_string_lossy().replace([':', '\0'], "_");
    let hash = &blake3::hash(bytes).to_hex()[..HASH_DIGITS];
    let is_jpeg = bytes.starts_with(&[0xff, 0xd8]);
    let ending = image_ending(path).unwrap_or(if is_jpeg { "jpg" } else { "png" });
    format!("{FOLDER}/{stem}.{hash}.{ending}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_never_leads_out_of_the_folders_that_are_written() {
        assert!(is_below("Textures/a.png", 0) && is_below("../../a.png", 2));
        for path in [
            "../../a.png",
            "/a.png",
            "C:/a.png",
            "a/../../../b.png",
            "..",
        ] {
            assert!(!is_below(path, 1), "{path}");
        }
    }
}

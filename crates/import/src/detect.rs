//! Telling formats apart by their content.

use std::borrow::Cow;

use crate::error::malformed;
use crate::text::{self, is_lfs_pointer, looks_binary, starts_with_word};
use crate::{Cause, Format, obj, stl};

/// The format of `bytes`, and the bytes without a byte order mark and in UTF-8 if they were
/// UTF-16. `named` decides only for content that nothing marks, so that the error fits.
pub(crate) fn detect(
    bytes: &[u8],
    named: Option<Format>,
) -> Result<(Format, Cow<'_, [u8]>), Cause> {
    if bytes.starts_with(b"glTF") && !stl::fits_binary_exactly(bytes) {
        return Ok((Format::Glb, bytes.into()));
    }
    if bytes.starts_with(b"Kaydara FBX Binary") {
        return Ok((Format::Fbx, bytes.into()));
    }
    // The header of a binary STL is free text, so its size is the only sure mark.
    if stl::fits_binary_exactly(bytes) {
        return Ok((Format::Stl, bytes.into()));
    }
    let decoded = text::decoded(bytes);
    let start = decoded.trim_ascii_start();
    let format = if start.is_empty() {
        return Err(malformed("the file is empty"));
    } else if is_lfs_pointer(start) {
        return Err(Cause::LfsPointer);
    } else if starts_with_word(start, "ply") {
        Format::Ply
    } else if looks_binary(start) && !obj::starts_like_obj(start) {
        let is_stl = named == Some(Format::Stl)
            || starts_with_word(start, "solid")
            || stl::fits_binary_with_padding(bytes);
        return is_stl
            .then_some((Format::Stl, bytes.into()))
            .ok_or(Cause::UnknownFormat);
    } else if start.starts_with(b"{") {
        Format::Gltf
    } else if stl::starts_like_text(start) {
        Format::Stl
    } else if start.starts_with(b"; FBX") || starts_with_word(start, "FBXHeaderExtension:") {
        Format::Fbx
    } else if obj::has_vertex(start) {
        Format::Obj
    } else {
        let has_no_mark = |format: &Format| matches!(format, Format::Obj | Format::Fbx);
        named.filter(has_no_mark).ok_or(Cause::UnknownFormat)?
    };
    Ok((format, decoded))
}

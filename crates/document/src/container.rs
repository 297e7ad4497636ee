//! The GLB container.

use serde_json::Value;

const HEADER_BYTES: u64 = 12;
const CHUNK_HEADER_BYTES: u64 = 8;

/// A GLB file states its length in 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a GLB file holds at most 4 GiB; split the model")]
#[non_exhaustive]
pub struct TooLarge;

/// Packs `json` and the bytes of its one buffer, whose length is a multiple of four.
pub fn glb(mut json: Value, binary: &[u8]) -> Result<Vec<u8>, TooLarge> {
    // Another crate in the build may have switched serde_json to the order of insertion.
    json.sort_all_objects();
    let mut text = json.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');

    let chunks = [(b"JSON", &text[..]), (b"BIN\0", binary)];
    let chunks = chunks.iter().filter(|(_, bytes)| !bytes.is_empty());
    let sizes = (chunks.clone()).map(|(_, bytes)| CHUNK_HEADER_BYTES + bytes.len() as u64);
    let length = u32::try_from(HEADER_BYTES + sizes.sum::<u64>()).or(Err(TooLarge))?;

    let mut glb = Vec::with_capacity(length as usize);
    glb.extend(b"glTF");
    glb.extend(2_u32.to_le_bytes());
    glb.extend(length.to_le_bytes());
    for (kind, bytes) in chunks {
        glb.extend((bytes.len() as u32).to_le_bytes());
        glb.extend(*kind);
        glb.extend_from_slice(bytes);
    }
    Ok(glb)
}

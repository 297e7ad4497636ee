//! `EXT_meshopt_compression` and `KHR_meshopt_compression`.

use meshoptimizer_rs::{Error, Workspace, codec};

use super::json::Meshopt;
use crate::error::malformed;
use crate::reading::Reading;
use crate::{Cause, text};

/// The best that the codec packs is a block of 8 KiB of equal vertices into a few bytes.
const MAX_RATIO: u64 = 4096;

/// The bytes of a compressed buffer view.
pub(super) fn unpack(view: &Meshopt, source: &[u8], reading: &Reading) -> Result<Vec<u8>, Cause> {
    let size = u64::from(view.count) * u64::from(view.byte_stride);
    if size > source.len() as u64 * MAX_RATIO {
        return Err(malformed("a meshopt stream is too short for its count"));
    }
    reading.spend_bytes(size)?;
    let (count, stride) = (view.count as usize, view.byte_stride as usize);
    let workspace = &mut Workspace::default();
    let damaged = |error: Error| malformed(format!("a meshopt stream is damaged ({error})"));
    let unknown = |name: &str| {
        let name = text::quoted(name.as_bytes());
        Cause::Unsupported(format!("the meshopt mode or filter {name}"))
    };

    let mut bytes = match view.mode.as_str() {
        "ATTRIBUTES" => codec::decode_vertex_buffer(count, stride, source, workspace),
        "TRIANGLES" => codec::decode_index_buffer(count, stride, source, workspace),
        "INDICES" => codec::decode_index_sequence(count, stride, source, workspace),
        other => return Err(unknown(other)),
    }
    .map_err(damaged)?;
    match view.filter.as_deref().unwrap_or("NONE") {
        "NONE" => Ok(()),
        "OCTAHEDRAL" => codec::decode_filter_oct(&mut bytes, count, stride, workspace),
        "QUATERNION" => codec::decode_filter_quat(&mut bytes, count, stride, workspace),
        "EXPONENTIAL" => codec::decode_filter_exp(&mut bytes, count, stride, workspace),
        "COLOR" => codec::decode_filter_color(&mut bytes, count, stride, workspace),
        other => return Err(unknown(other)),
    }
    .map_err(damaged)?;
    Ok(bytes)
}

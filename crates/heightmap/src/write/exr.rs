//! OpenEXR: one channel of 32-bit floats, in scan lines, not compressed.

use seastack_grid::Grid2;

use crate::error::{EncodeError, encoding_failed};

/// The magic number, and version 2 with no flags.
const START: [u8; 8] = [0x76, 0x2F, 0x31, 0x01, 2, 0, 0, 0];
/// The name `Y`, the type "float", four unused bytes, a sample in each pixel, and the list's end.
const CHANNELS: &[u8] = b"Y\0\x02\0\0\0\0\0\0\0\x01\0\0\0\x01\0\0\0\0";

/// The EXR file of `heights`, in the grey channel `Y`. Engines take no NaN, so a cell with no data
/// gets the lowest height.
pub fn exr_bytes(heights: &Grid2<f32>) -> Result<Vec<u8>, EncodeError> {
    let [width, rows] = heights.size();
    let lowest = heights.cells().iter().copied().fold(f32::NAN, f32::min);
    if lowest.is_nan() || width.max(rows) >= 1 << 29 {
        return Err(encoding_failed([width, rows], "it is empty, or too long"));
    }
    let window = [0, 0, width - 1, rows - 1].map(u32::to_le_bytes).concat();
    let one = 1f32.to_le_bytes();
    let mut bytes = START.to_vec();
    for (name_and_type, value) in [
        ("channels\0chlist\0", CHANNELS),
        ("compression\0compression\0", &[0]),
        ("dataWindow\0box2i\0", &window),
        ("displayWindow\0box2i\0", &window),
        ("lineOrder\0lineOrder\0", &[0]),
        ("pixelAspectRatio\0float\0", &one),
        ("screenWindowCenter\0v2f\0", &[0; 8]),
        ("screenWindowWidth\0float\0", &one),
    ] {
        bytes.extend(name_and_type.bytes());
        bytes.extend((value.len() as u32).to_le_bytes());
        bytes.extend(value);
    }
    bytes.push(0);

    bytes.reserve(rows as usize * (16 + 4 * width as usize));
    let first_line = bytes.len() as u64 + 8 * u64::from(rows);
    for row in 0..u64::from(rows) {
        bytes.extend((first_line + row * (8 + 4 * u64::from(width))).to_le_bytes());
    }
    for (row, line) in (0u32..).zip(heights.cells().chunks(width as usize)) {
        bytes.extend([row, 4 * width].map(u32::to_le_bytes).as_flattened());
        bytes.extend(
            line.iter()
                .flat_map(|height| height.max(lowest).to_le_bytes()),
        );
    }
    Ok(bytes)
}

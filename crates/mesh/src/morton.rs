//! An order of places in which neighbours mostly stay together.

use glam::UVec3;

/// The place of `cell` along a Z-order curve. Each coordinate must be under 1,024.
///
/// ```
/// use seastack_mesh::{glam::UVec3, morton_code};
///
/// assert_eq!(morton_code(UVec3::new(0b11, 0b00, 0b10)), 0b101_001);
/// assert_eq!(morton_code(UVec3::splat(1023)), (1 << 30) - 1);
/// ```
#[inline]
pub fn morton_code(cell: UVec3) -> u32 {
    spaced(cell.x) | spaced(cell.y) << 1 | spaced(cell.z) << 2
}

/// The low ten bits of `value`, each followed by two zeros.
#[inline]
fn spaced(value: u32) -> u32 {
    let value = (value | value << 16) & 0x0300_00ff;
    let value = (value | value << 8) & 0x0300_f00f;
    let value = (value | value << 4) & 0x030c_30c3;
    (value | value << 2) & 0x0924_9249
}

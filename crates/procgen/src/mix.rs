//! The hash that seeds, streams and lattices share.

/// 2⁶⁴ divided by the golden ratio: the step whose multiples spread most evenly.
pub(crate) const GOLDEN_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// A one-to-one scramble in which each input bit flips half of the output bits.
///
/// The shifts and multipliers are David Stafford's "Mix13".
#[inline]
pub(crate) const fn mix(bits: u64) -> u64 {
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

//! Fills the texels that no face uses, so that filtering and mipmaps find nothing foreign there.

/// Red, green, blue and alpha.
pub(super) type Pixel = [u8; 4];

/// Gives a value to each pixel of a square image that is not `known`.
///
/// A pixel beside a known one copies it. The rest come from the image at half the size, filled
/// in the same way, which leaves flat, aligned blocks that cost nothing in a JPEG or a PNG.
pub(super) fn fill(pixels: &mut [Pixel], known: &[bool], size: usize) {
    if size == 1 || known.iter().all(|&known| known) {
        return;
    }
    let half = size.div_ceil(2);
    let (mut coarse, coarse_known) = halved(pixels, known, size);
    fill(&mut coarse, &coarse_known, half);
    for y in 0..size {
        let row = |y: usize| &known[y * size..][..size];
        let (above, here, below) = (row(y.saturating_sub(1)), row(y), row((y + 1).min(size - 1)));
        let coarse = &coarse[y / 2 * half..][..half];
        for x in (0..size).filter(|&x| !here[x]) {
            let at = y * size + x;
            pixels[at] = if here[x.saturating_sub(1)] {
                pixels[at - 1]
            } else if here[(x + 1).min(size - 1)] {
                pixels[at + 1]
            } else if above[x] {
                pixels[at - size]
            } else if below[x] {
                pixels[at + size]
            } else {
                coarse[x / 2]
            };
        }
    }
}

/// The mean of the known pixels in each block of four, and whether there were any.
pub(super) fn halved(pixels: &[Pixel], known: &[bool], size: usize) -> (Vec<Pixel>, Vec<bool>) {
    /// 2¹⁶ over the number of pixels, rounded up: a product is quicker than a division.
    const SHARES: [u32; 5] = [0, 65536, 32768, 21846, 16384];
    let half = size.div_ceil(2);
    let (mut means, mut any_known) = (vec![[0; 4]; half * half], vec![false; half * half]);
    let rows = means.chunks_mut(half).zip(any_known.chunks_mut(half));
    for ((means, any_known), top) in rows.zip((0..size).step_by(2)) {
        let row = |y: usize| (&pixels[y * size..][..size], &known[y * size..][..size]);
        let (upper, lower) = (row(top), row((top + 1).min(size - 1)));
        for ((mean, is_known), left) in means.iter_mut().zip(any_known).zip((0..size).step_by(2)) {
            // Each channel is summed in 16 bits of one word.
            let (mut sums, mut count) = (0_u64, 0);
            for (pixels, known) in [upper, lower] {
                for x in [left, (left + 1).min(size - 1)] {
                    let word = u64::from(u32::from_le_bytes(pixels[x]) * u32::from(known[x]));
                    sums += (word | word << 24) & 0x00ff_00ff_00ff_00ff;
                    count += usize::from(known[x]);
                }
            }
            if count > 0 {
                let share = |shift: u32| {
                    ((u32::from((sums >> shift) as u16) * SHARES[count] + (1 << 15)) >> 16) as u8
                };
                (*mean, *is_known) = ([share(0), share(32), share(16), share(48)], true);
            }
        }
    }
    (means, any_known)
}

//! Finds lines and counts their words, 64 bytes at a time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::{Halt, Window};

/// A line that is not empty, or a piece of one that is longer than the window.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub text: &'a [u8],
    /// Right only if the line is plain.
    pub words: u64,
    /// Whether it is all ASCII, with no `#` and no backslash.
    pub is_plain: bool,
    /// Whether more of the line follows. A piece ends with a space.
    pub goes_on: bool,
}

/// What a format makes of its lines.
pub(crate) trait Follower {
    /// Must be inlined, or each line costs several times as much.
    fn follow(&mut self, line: Line) -> Result<(), Halt>;

    /// Takes many whole lines at once, if they are all alike. Returns whether it did.
    #[inline(always)]
    fn skim(&mut self, _lines: &[u8]) -> Result<bool, Halt> {
        Ok(false)
    }
}

/// Shows `follower` the lines from the window to the end of the file.
pub(crate) fn follow_lines(mut window: Window, follower: &mut impl Follower) -> Result<(), Halt> {
    let level = Level::new();
    let mut in_line = false;
    loop {
        window.filled();
        let is_last = window.has_all();
        let text = window.ahead(0);
        let (end, goes_on) = match memchr::memrchr2(b'\n', b'\r', text) {
            _ if is_last => (text.len(), false),
            Some(ending) => (ending + 1, false),
            None => {
                let space = text.iter().rposition(|&byte| byte <= b' ');
                (space.ok_or(Halt::Doubt)? + 1, true)
            }
        };
        let text = &text[..end];
        dispatch!(level, simd => scan(simd, text, [in_line, goes_on], follower))?;
        if is_last {
            return Ok(());
        }
        window.pass(end as u64);
        in_line = goes_on;
    }
}

/// Follows the lines of `text`, which may start in the middle of one, and may be a piece of one.
#[inline(always)]
fn scan<S: Simd>(
    simd: S,
    text: &[u8],
    [mut in_line, goes_on]: [bool; 2],
    follower: &mut impl Follower,
) -> Result<(), Halt> {
    if !in_line && !goes_on && follower.skim(text)? {
        return Ok(());
    }
    let (blocks, tail) = text.as_chunks::<64>();
    let mut last = [b' '; 64];
    last[..tail.len()].copy_from_slice(tail);
    last[tail.len()] = b'\n';

    let (mut start, mut words, mut odd, mut after_space) = (0, 0, 0, 1);
    for index in 0..blocks.len() + 1 {
        // Each of these has a bit for each byte of the block.
        let bytes = u8x64::load_array_ref(simd, blocks.get(index).unwrap_or(&last));
        let spaces = bytes.simd_le(b' ').to_bitmask();
        let mut endings = (bytes.simd_eq(b'\n') | bytes.simd_eq(b'\r')).to_bitmask();
        let signs = bytes.simd_eq(b'#') | bytes.simd_eq(b'\\') | !bytes.simd_le(0x7F);
        let mut oddities = signs.to_bitmask();
        let mut initials = !spaces & (spaces << 1 | after_space);
        after_space = spaces >> 63;

        while endings != 0 {
            let before = (endings - 1) & !endings;
            let end = index * 64 + endings.trailing_zeros() as usize;
            if end > start || in_line {
                follower.follow(Line {
                    text: &text[start..end],
                    words: words + u64::from((initials & before).count_ones()),
                    is_plain: odd | (oddities & before) == 0,
                    goes_on,
                })?;
            }
            (start, words, odd, in_line) = (end + 1, 0, 0, false);
            (initials, oddities) = (initials & !before, oddities & !before);
            endings &= endings - 1;
        }
        words += u64::from(initials.count_ones());
        odd |= oddities;
    }
    Ok(())
}

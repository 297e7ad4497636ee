//! A view that slides over a file.

use std::io::Read;

/// Small enough to stay in the processor's cache, and far more than the header of any real file.
/// A fuzzer's files are short, and must slide too.
#[allow(unexpected_cfgs)]
const WINDOW_BYTES: u64 = if cfg!(fuzzing) { 512 } else { 256 << 10 };

pub(crate) struct Window<'a> {
    source: &'a mut dyn Read,
    buffer: Vec<u8>,
    /// The most that `buffer` holds.
    room: usize,
    /// The first byte of `buffer` that has not been passed.
    at: usize,
    /// For UTF-16, whether the high byte comes first.
    utf16: Option<bool>,
    has_all: bool,
}

impl<'a> Window<'a> {
    pub fn new(source: &'a mut dyn Read, size: u64) -> Self {
        // A spare byte lets the first read find the end.
        Self::with_room(source, (size + 1).min(WINDOW_BYTES) as usize)
    }

    pub fn with_room(source: &'a mut dyn Read, room: usize) -> Self {
        let room = room.next_multiple_of(2);
        Self {
            source,
            buffer: Vec::with_capacity(2 * room),
            room,
            at: 0,
            utf16: None,
            has_all: false,
        }
    }

    /// Whether the file ends where the window does.
    pub fn has_all(&self) -> bool {
        self.has_all
    }

    /// As many of the next bytes as fit.
    pub fn filled(&mut self) -> &[u8] {
        self.buffer.drain(..std::mem::take(&mut self.at));
        let kept = self.buffer.len();
        let wanted = (self.room - kept) << u8::from(self.utf16.is_some());
        // A file that fails to be read seems to end, and the reader will say why.
        let read = self
            .source
            .take(wanted as u64)
            .read_to_end(&mut self.buffer);
        self.has_all |= read.ok() != Some(wanted);
        self.narrow(kept);
        &self.buffer
    }

    /// The next bytes: a few, which are at least `wanted` unless the file ends first.
    #[inline]
    pub fn ahead(&mut self, wanted: usize) -> &[u8] {
        if self.buffer.len() - self.at < wanted && !self.has_all {
            self.filled();
        }
        &self.buffer[self.at..]
    }

    /// Moves on by `count` bytes, or to the end of the file. Returns whether they were all there.
    #[inline]
    pub fn pass(&mut self, mut count: u64) -> bool {
        while count > (self.buffer.len() - self.at) as u64 {
            count -= (self.buffer.len() - self.at) as u64;
            self.at = self.buffer.len();
            if self.ahead(1).is_empty() {
                return false;
            }
        }
        self.at += count as usize;
        true
    }

    /// Passes a mark at the start of the file. After that of UTF-16, each character is one byte.
    pub fn heed_byte_order_mark(&mut self) {
        (self.at, self.utf16) = match self.filled() {
            [0xEF, 0xBB, 0xBF, ..] => (3, None),
            [0xFF, 0xFE, ..] => (1, Some(false)),
            [0xFE, 0xFF, ..] => (1, Some(true)),
            _ => (0, None),
        };
        self.narrow(0);
    }

    /// Turns the UTF-16 after `start` into ASCII, with a question mark for any other character.
    fn narrow(&mut self, start: usize) {
        let Some(is_big_endian) = self.utf16 else {
            return;
        };
        let pairs = self.buffer[start..].as_chunks::<2>().0.iter();
        let narrowed = |unit: u16| if unit < 0x80 { unit as u8 } else { b'?' };
        let ascii: Vec<u8> = if is_big_endian {
            pairs
                .map(|&pair| narrowed(u16::from_be_bytes(pair)))
                .collect()
        } else {
            pairs
                .map(|&pair| narrowed(u16::from_le_bytes(pair)))
                .collect()
        };
        self.buffer.truncate(start);
        self.buffer.extend(ascii);
    }
}

//! The majority rule on 64 cells at a time.

use alloc::vec;
use alloc::vec::Vec;

use seastack_grid::Grid;

use crate::Stream;

/// The binary places to which the share of wall is kept.
const FILL_BITS: u32 = 16;

/// A count from 0 to 31 for each of 64 cells: word `i` holds bit `i` of every count.
type Counts = [u64; 5];

#[inline]
fn add(a: Counts, b: Counts) -> Counts {
    let mut carry = 0;
    core::array::from_fn(|bit| {
        let either = a[bit] ^ b[bit];
        let sum = either ^ carry;
        carry = (a[bit] & b[bit]) | (either & carry);
        sum
    })
}

/// A bit for each cell, set where it is floor. The rim and the spare bits of a row stay clear.
pub(super) struct Rock<const D: usize> {
    size: [u32; D],
    /// The bits of one row that are off the rim.
    interior: Vec<u64>,
    words: Vec<u64>,
}

impl<const D: usize> Rock<D> {
    /// No side of `size` may be under 3.
    pub fn random(size: [u32; D], fill: f64, mut stream: Stream) -> Self {
        let mut interior = vec![0; size[0].div_ceil(64) as usize];
        for x in 1..size[0] as usize - 1 {
            interior[x / 64] |= 1 << (x % 64);
        }
        let rows: u32 = size[1..].iter().product();
        let words = vec![0; interior.len() * rows as usize];
        let mut rock = Self {
            size,
            interior,
            words,
        };

        let walls = (fill * f64::from(1 << FILL_BITS) + 0.5) as u32;
        for row in rock.interior_rows() {
            for (word, interior) in rock.words[row..].iter_mut().zip(&rock.interior) {
                *word = interior & !random_bits(&mut stream, walls);
            }
        }
        rock
    }

    /// The first word of each row that is off the rim.
    fn interior_rows(&self) -> impl Iterator<Item = usize> + use<D> {
        let (row_words, rows) = (self.interior.len(), self.size[1] as usize);
        let layers = if D == 3 {
            1..self.size[D - 1] as usize - 1
        } else {
            0..1
        };
        layers.flat_map(move |z| (1..rows - 1).map(move |y| (z * rows + y) * row_words))
    }

    pub fn smooth(&mut self, steps: u32) {
        let mut before = self.words.clone();
        let mut after = self.words.clone();
        for steps_left in (0..steps).rev() {
            self.step(&mut after);
            // A majority rule always comes to rest, or to two states that take turns.
            let has_settled = after == before;
            core::mem::swap(&mut before, &mut self.words);
            core::mem::swap(&mut self.words, &mut after);
            if has_settled {
                if steps_left % 2 == 1 {
                    self.words = before;
                }
                return;
            }
        }
    }

    fn step(&self, out: &mut [u64]) {
        let row_words = self.interior.len();
        let layer_words = row_words * self.size[1] as usize;
        // Counting from here, a majority of the 9 or 27 cells reaches 16 and sets the top bit.
        let head_start = 16 - 3_u32.pow(D as u32).div_ceil(2);
        let head_start: Counts =
            core::array::from_fn(|bit| u64::from(head_start >> bit & 1).wrapping_neg());

        for row in self.interior_rows() {
            for (at, interior) in (row..).zip(&self.interior) {
                let square = |at| {
                    add(
                        add(self.line(at - row_words), self.line(at)),
                        self.line(at + row_words),
                    )
                };
                let mut counts = add(head_start, square(at));
                if D == 3 {
                    counts = add(
                        counts,
                        add(square(at - layer_words), square(at + layer_words)),
                    );
                }
                out[at] = counts[4] & interior;
            }
        }
    }

    /// The floor among each cell of word `at` and its two neighbours along x. What is carried in
    /// from another row reaches only the rim.
    #[inline]
    fn line(&self, at: usize) -> Counts {
        let word = |at| self.words.get(at).copied().unwrap_or(0);
        let middle = word(at);
        let left = middle << 1 | word(at.wrapping_sub(1)) >> 63;
        let right = middle >> 1 | word(at + 1) << 63;
        [
            left ^ middle ^ right,
            (left & right) | (middle & (left ^ right)),
            0,
            0,
            0,
        ]
    }

    pub fn floor(&self) -> Grid<bool, D> {
        let mut floor = Grid::filled(self.size, false);
        let rows = floor.cells_mut().chunks_mut(self.size[0] as usize);
        for (row, words) in rows.zip(self.words.chunks(self.interior.len())) {
            for (x, cell) in row.iter_mut().enumerate() {
                *cell = words[x / 64] >> (x % 64) & 1 == 1;
            }
        }
        floor
    }
}

/// 64 bits, each set with the chance `share` ÷ 2^[`FILL_BITS`].
fn random_bits(stream: &mut Stream, share: u32) -> u64 {
    if share >> FILL_BITS != 0 {
        return u64::MAX;
    }
    // From the last binary place up: each draw halves the chance, and a 1 then adds a half.
    (0..FILL_BITS).fold(0, |bits, place| match share >> place & 1 {
        1 => bits | stream.next_u64(),
        _ => bits & stream.next_u64(),
    })
}

//! Lines, words and numbers, for readers of large text formats such as OBJ and ASCII grids.
//!
//! These work on bytes, since a model's names may be in any code page.

use crate::text::decode;

/// Characters of a wrong word that an error quotes.
const QUOTED_CHARS: usize = 40;

/// What is wrong on one line of a text.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct LineError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there, and the cure.
    pub problem: String,
}

/// Whether Git left a pointer in place of the file.
pub fn is_lfs_pointer(bytes: &[u8]) -> bool {
    bytes.starts_with(b"version https://git-lfs")
}

/// `word` as an error shows it: short, and with control characters escaped.
pub fn quoted(word: &[u8]) -> String {
    let text = decode(word.trim_ascii()).text;
    format!("{:?}", String::from_iter(text.chars().take(QUOTED_CHARS)))
}

/// Whether `word` is `keyword`, in any letter case.
#[inline]
pub fn is(word: &[u8], keyword: &str) -> bool {
    word.eq_ignore_ascii_case(keyword.as_bytes())
}

/// The number in `word`, with the spellings of NaN and infinity that C libraries print.
#[inline]
pub fn number(word: &[u8]) -> Option<f64> {
    let text = std::str::from_utf8(word).ok()?;
    text.parse().ok().or_else(|| {
        let lower = text.trim_start_matches(['-', '+']).to_ascii_lowercase();
        (lower.starts_with("1.#") || lower.starts_with("nan(")).then_some(f64::NAN)
    })
}

/// The whole number in `word`. One that overflows becomes the largest of its sign.
#[inline]
pub fn integer(word: &[u8]) -> Option<i64> {
    let (sign, digits) = match word {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] => (1, digits),
        digits => (1, digits),
    };
    let mut value: i64 = 0;
    for digit in digits {
        if !digit.is_ascii_digit() {
            return None;
        }
        value = value
            .saturating_mul(10)
            .saturating_add((digit - b'0').into());
    }
    (!digits.is_empty()).then_some(sign * value)
}

/// The number in `word`, or an error that says what stands on `line` in its place.
#[inline]
pub fn expect_number(word: Option<&[u8]>, line: usize) -> Result<f64, LineError> {
    word.and_then(number)
        .ok_or_else(|| not_a_number(word, line))
}

#[cold]
fn not_a_number(word: Option<&[u8]>, line: usize) -> LineError {
    let problem = match word {
        None => "a number is missing; the file may be cut short".into(),
        Some(word) if word.contains(&b',') => format!(
            "{} has a decimal comma, or a comma between numbers; save the file with decimal \
             points and spaces",
            quoted(word)
        ),
        Some(word) => format!("{} stands where a number should", quoted(word)),
    };
    LineError { line, problem }
}

/// The lines of a text, with their numbers. LF, CRLF and CR all end a line.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a [u8],
    number: usize,
}

impl<'a> Lines<'a> {
    /// Starts at line 1.
    pub fn new(text: &'a [u8]) -> Self {
        Self {
            rest: text,
            number: 0,
        }
    }

    /// The bytes after the last line that was returned, and after its ending.
    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (usize, &'a [u8]);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.iter().position(|&b| b == b'\n' || b == b'\r');
        let (line, ending) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = match ending {
            // The first is what CRLF becomes when it is converted a second time.
            [b'\r', b'\r', b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] | [_, rest @ ..] => rest,
            [] => ending,
        };
        self.number += 1;
        Some((self.number, line))
    }
}

/// The words of a line. Spaces, control characters and no-break spaces part them.
#[derive(Clone, Default)]
pub struct Words<'a>(&'a [u8]);

impl<'a> Words<'a> {
    /// Starts at the first word.
    pub fn new(line: &'a [u8]) -> Self {
        Self(line)
    }

    /// What is left of the line.
    pub fn rest(&self) -> &'a [u8] {
        self.0.trim_ascii()
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a [u8];

    #[inline]
    fn next(&mut self) -> Option<&'a [u8]> {
        // A byte order mark stands in mid-file where two files were joined.
        while let [0..=b' ', rest @ ..] | [0xC2, 0xA0, rest @ ..] | [0xEF, 0xBB, 0xBF, rest @ ..] =
            self.0
        {
            self.0 = rest;
        }
        let ends = |at: &usize| matches!(self.0[*at..], [0..=b' ', ..] | [0xC2, 0xA0, ..]);
        let end = (0..self.0.len()).find(ends).unwrap_or(self.0.len());
        let (word, rest) = self.0.split_at(end);
        self.0 = rest;
        (!word.is_empty()).then_some(word)
    }
}

/// The words of a whole text, for formats in which the ends of lines mean nothing.
pub struct Tokens<'a> {
    lines: Lines<'a>,
    /// What is left of the current line.
    pub words: Words<'a>,
    /// The number of the line of the last word.
    pub line: usize,
}

impl<'a> Tokens<'a> {
    /// Starts at the next of `lines`.
    pub fn new(lines: Lines<'a>) -> Self {
        Self {
            line: lines.number,
            words: Words::default(),
            lines,
        }
    }

    /// The next word, which must be a number.
    #[inline]
    pub fn number(&mut self) -> Result<f64, LineError> {
        expect_number(self.next(), self.line)
    }

    /// Drops what is left of the current line.
    pub fn skip_line(&mut self) {
        self.words = Words::default();
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a [u8];

    #[inline]
    fn next(&mut self) -> Option<&'a [u8]> {
        loop {
            if let Some(word) = self.words.next() {
                return Some(word);
            }
            let (number, line) = self.lines.next()?;
            (self.line, self.words) = (number, Words::new(line));
        }
    }
}

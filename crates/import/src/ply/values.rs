//! The values after a PLY header, one after another.

use super::header::{Header, Property, Scalar};
use crate::Cause;
use crate::error::malformed;
use crate::text::{Tokens, Words, expect_number};

pub(super) trait Values {
    fn next(&mut self, scalar: Scalar) -> Result<f64, Cause>;

    fn end_record(&mut self) {}

    /// How many values `property` has in this record.
    #[inline]
    fn length(&mut self, property: &Property) -> Result<u32, Cause> {
        let Some(scalar) = property.length else {
            return Ok(1);
        };
        let length = self.next(scalar)?;
        if f64::from(length as u32) != length {
            return Err(malformed(format!("a PLY list has the length {length}")));
        }
        Ok(length as u32)
    }

    #[inline]
    fn skip(&mut self, property: &Property) -> Result<(), Cause> {
        (0..self.length(property)?).try_for_each(|_| self.next(property.scalar).map(drop))
    }
}

pub(super) struct Binary<'a, const BIG_ENDIAN: bool>(pub &'a [u8]);

impl<const BIG_ENDIAN: bool> Binary<'_, BIG_ENDIAN> {
    /// The next bytes, in little-endian order.
    #[inline]
    fn take<const N: usize>(&mut self) -> Result<[u8; N], Cause> {
        let cut_short = || malformed("the PLY data ends before its header says; it is cut short");
        let (&(mut bytes), rest) = self.0.split_first_chunk().ok_or_else(cut_short)?;
        self.0 = rest;
        if BIG_ENDIAN {
            bytes.reverse();
        }
        Ok(bytes)
    }
}

impl<const BIG_ENDIAN: bool> Values for Binary<'_, BIG_ENDIAN> {
    #[inline(always)]
    fn next(&mut self, scalar: Scalar) -> Result<f64, Cause> {
        Ok(match scalar {
            Scalar::I8 => i8::from_le_bytes(self.take()?).into(),
            Scalar::U8 => u8::from_le_bytes(self.take()?).into(),
            Scalar::I16 => i16::from_le_bytes(self.take()?).into(),
            Scalar::U16 => u16::from_le_bytes(self.take()?).into(),
            Scalar::I32 => i32::from_le_bytes(self.take()?).into(),
            Scalar::U32 => u32::from_le_bytes(self.take()?).into(),
            Scalar::I64 => i64::from_le_bytes(self.take()?) as f64,
            Scalar::U64 => u64::from_le_bytes(self.take()?) as f64,
            Scalar::F32 => f32::from_le_bytes(self.take()?).into(),
            Scalar::F64 => f64::from_le_bytes(self.take()?),
        })
    }
}

pub(super) struct Text<'a> {
    tokens: Tokens<'a>,
    /// Whether the file has one line for each record, as nearly all do. Then a line with too many
    /// or too few values cannot shift the records after it.
    by_line: bool,
    in_record: bool,
}

impl<'a> Text<'a> {
    pub fn new(header: &Header<'a>) -> Self {
        let lines = header.lines.clone();
        let filled = lines.filter(|(_, line)| Words::new(line).next().is_some_and(is_value));
        let counts = header.elements.iter().map(|element| element.count);
        Self {
            by_line: filled.count() as u64 == counts.fold(0, u64::saturating_add),
            tokens: Tokens::new(header.lines.clone()),
            in_record: false,
        }
    }
}

/// Whether `word` starts no comment.
fn is_value(word: &[u8]) -> bool {
    !word.starts_with(b"#") && word != b"comment"
}

impl Values for Text<'_> {
    #[inline]
    fn next(&mut self, _: Scalar) -> Result<f64, Cause> {
        if self.by_line && std::mem::replace(&mut self.in_record, true) {
            return Ok(expect_number(self.tokens.words.next(), self.tokens.line)?);
        }
        loop {
            match self.tokens.next() {
                Some(word) if !is_value(word) => self.tokens.skip_line(),
                word => return Ok(expect_number(word, self.tokens.line)?),
            }
        }
    }

    fn end_record(&mut self) {
        if self.by_line {
            self.tokens.skip_line();
            self.in_record = false;
        }
    }
}

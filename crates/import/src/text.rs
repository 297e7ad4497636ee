//! The text and the names of models, as people and other systems save them.

use std::borrow::Cow;

use seastack_files::decode;
pub(crate) use seastack_files::words::{Lines, Tokens, Words, expect_number, integer, is};
pub(crate) use seastack_files::words::{is_lfs_pointer, number, quoted};

use crate::limits;

/// Text has shown whether it is text by this many bytes.
const SNIFFED_BYTES: usize = 1024;

pub(crate) fn looks_binary(bytes: &[u8]) -> bool {
    // Some writers end a text with a zero byte.
    let end = bytes.len().saturating_sub(1).min(SNIFFED_BYTES);
    bytes[..end].contains(&0)
}

/// `bytes` without a byte order mark, and as UTF-8 if the mark says UTF-16. Other bytes stay as
/// they are, since they may be names in Latin-1 or the binary part of a PLY file.
pub(crate) fn decoded(bytes: &[u8]) -> Cow<'_, [u8]> {
    match bytes {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => decode(bytes).text.into_owned().into_bytes().into(),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => rest.into(),
    }
}

/// A name from a file: UTF-8 if it is valid, or else Latin-1, cut to the limit.
pub(crate) fn name(bytes: &[u8]) -> String {
    let bytes = bytes.trim_ascii();
    match std::str::from_utf8(bytes) {
        Ok(text) => text.chars().take(limits::NAME_CHARS).collect(),
        Err(_) => latin1(&bytes[..bytes.len().min(limits::NAME_CHARS)]),
    }
}

/// A path from a file: UTF-8 if it is valid, or else Latin-1, without quotes round it.
pub(crate) fn path(bytes: &[u8]) -> String {
    let bytes = bytes.trim_ascii();
    let text = std::str::from_utf8(bytes).map_or_else(|_| latin1(bytes), String::from);
    text.trim_matches('"').to_owned()
}

fn latin1(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| char::from(byte)).collect()
}

pub(crate) fn starts_with_word(bytes: &[u8], keyword: &str) -> bool {
    let head = &bytes[..bytes.len().min(keyword.len() + 1)];
    Words::new(head)
        .next()
        .is_some_and(|word| is(word, keyword))
}

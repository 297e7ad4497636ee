//! The URIs of buffers and images.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use percent_encoding::percent_decode_str;

use crate::error::malformed;
use crate::{Cause, text};

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

/// The bytes of a `data:` URI; `None` for any other.
pub(super) fn data(uri: &str) -> Option<Result<Vec<u8>, Cause>> {
    uri.get(..5).filter(|s| s.eq_ignore_ascii_case("data:"))?;
    let bytes = uri.split_once(',').and_then(|(kind, content)| {
        if !kind.to_ascii_lowercase().ends_with(";base64") {
            return Some(percent_decode_str(content).collect());
        }
        let plain = BASE64.decode(content);
        plain.or_else(|_| BASE64.decode(standard(content))).ok()
    });
    Some(bytes.ok_or_else(|| malformed("a data URI is not valid base64")))
}

/// Base64 that is escaped, broken into lines or in the alphabet for URLs, as the standard has it.
fn standard(content: &str) -> Vec<u8> {
    let letters = percent_decode_str(content).filter_map(|letter| match letter {
        b'=' | 0..=b' ' => None,
        b'-' => Some(b'+'),
        b'_' => Some(b'/'),
        _ => Some(letter),
    });
    letters.collect()
}

/// The file name that `uri` stands for.
pub(super) fn file(uri: &str) -> String {
    text::path(&Cow::from(percent_decode_str(uri)))
}

//! JSON as people and other programs save it.

use std::fmt::Display;

/// `text` with spaces in place of comments, trailing commas and no-break spaces, which editors
/// allow or paste in, and of the `.0` that some engines give every whole number. Lines keep their
/// numbers, however they end.
pub fn relaxed(text: &str) -> String {
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    let mut plain = String::with_capacity(text.len());
    let mut rest = text.as_str();
    let mut open_comma = None;
    while let Some(first) = rest.chars().next() {
        let blank = if rest.starts_with("//") {
            Some(rest.find('\n').unwrap_or(rest.len()))
        } else if rest.starts_with(".0") && plain.ends_with(|c: char| c.is_ascii_digit()) {
            let after = rest[1..].trim_start_matches('0');
            let is_whole = !after.starts_with(|c: char| c.is_ascii_alphanumeric());
            is_whole.then_some(rest.len() - after.len())
        } else {
            let inside = rest.strip_prefix("/*");
            inside.map(|inside| inside.find("*/").map_or(rest.len(), |end| end + 4))
        };
        let length = match first {
            '"' => string_length(rest),
            _ => blank.unwrap_or(first.len_utf8()),
        };
        let token;
        (token, rest) = rest.split_at(length);
        if blank.is_some() || first.is_whitespace() {
            plain.extend(token.chars().map(|c| if c == '\n' { c } else { ' ' }));
            continue;
        }
        if let (Some(comma), ']' | '}') = (open_comma, first) {
            plain.replace_range(comma..=comma, " ");
        }
        open_comma = (first == ',').then_some(plain.len());
        plain.push_str(token);
    }
    plain
}

/// The bytes of the string that `text` starts with, quotes included.
fn string_length(text: &str) -> usize {
    let mut escaped = false;
    let end = text.bytes().skip(1).position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    });
    end.map_or(text.len(), |end| end + 2)
}

/// The message of a `serde_json` error, without the names of Rust's types.
pub fn in_plain_words(error: impl Display) -> String {
    let message = error.to_string();
    let Some((found, rest)) = message.rsplit_once(", expected ") else {
        return message;
    };
    let (wanted, place) = rest.split_at(rest.find(" at line ").unwrap_or(rest.len()));
    let wanted = match wanted {
        "u8" | "u16" | "u32" | "u64" | "usize" => "a whole number that is not negative or huge",
        "f32" | "f64" => "a number",
        "a boolean" => "true or false",
        "a sequence" => "a list, […]",
        _ if wanted == "a map" || wanted.starts_with("struct ") => "an object, {…}",
        _ => wanted,
    };
    let found = found.replace("floating point `", "the number `");
    format!("{found}, expected {wanted}{place}")
}

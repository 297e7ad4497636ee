//! The name that a misspelt one was meant to be.

/// The Jaro–Winkler similarity below which two names are unrelated.
const LEAST_LIKENESS: f64 = 0.75;

fn likeness(a: &str, b: &str) -> f64 {
    /// The measure takes the product of the lengths, and no typed name is longer.
    const COMPARED_CHARS: usize = 200;
    let start = |name: &str| String::from_iter(name.chars().take(COMPARED_CHARS)).to_lowercase();
    strsim::jaro_winkler(&start(a), &start(b))
}

/// The first of the `known` names that are spelt most like `word`, however little that is.
pub fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let rated = known.into_iter().map(|name| (likeness(word, name), name));
    Some(rated.min_by(|a, b| b.0.total_cmp(&a.0))?.1)
}

/// [`closest`], if it is much like `word`.
pub(crate) fn likely<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    closest(word, known).filter(|name| likeness(word, name) >= LEAST_LIKENESS)
}

/// `; did you mean "NAME"?` if one of the `known` names is much like `word`, and else nothing.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    likely(word, known).map_or(String::new(), |name| format!("; did you mean {name:?}?"))
}

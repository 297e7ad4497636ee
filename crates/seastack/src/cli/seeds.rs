//! Seeds, and ranges of them, as arguments.

use std::ops::RangeInclusive;

pub(super) fn parse_seed(text: &str) -> Result<u64, String> {
    let advice = |_| format!("a seed is a whole number from 0 to {}", u64::MAX);
    text.parse().map_err(advice)
}

/// `A..B` or `A..=B`, with one seed at least.
pub(super) fn parse_seeds(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (first, end) = text
        .split_once("..")
        .ok_or("give a range of seeds, such as 0..50")?;
    let first = parse_seed(first)?;
    let last = match end.strip_prefix('=') {
        Some(last) => Some(parse_seed(last)?),
        None => parse_seed(end)?.checked_sub(1),
    };
    let seeds = last.filter(|&last| first <= last).map(|last| first..=last);
    seeds.ok_or_else(|| "it holds no seed; A..B leaves B out, and A..=B has it".into())
}

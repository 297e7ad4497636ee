//! Names that sound like a list of examples: a Markov chain over their letters.

use std::collections::{BTreeMap, BTreeSet};

use seastack_procgen::Stream;

/// Stands before a word's first letter and after its last.
const EDGE: char = '\0';
/// After this many tries a chain looks back one letter less, and then it adds another word.
const TRIES: u32 = 60;
/// The most words that are run together into one name.
const MOST_WORDS: u32 = 5;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Examples {
    /// In small letters.
    words: BTreeSet<String>,
    /// The letters that follow each run of one or two, as often as they do.
    followers: BTreeMap<Vec<char>, Vec<char>>,
    /// The fewest and the most letters of a word.
    lengths: [usize; 2],
}

impl Examples {
    pub fn new(words: BTreeSet<String>) -> Self {
        let mut followers: BTreeMap<Vec<char>, Vec<char>> = BTreeMap::new();
        for word in &words {
            let letters = Vec::from_iter([EDGE; 2].into_iter().chain(word.chars()).chain([EDGE]));
            for run in letters.windows(3) {
                for before in [&run[..2], &run[1..2]] {
                    followers.entry(before.into()).or_default().push(run[2]);
                }
            }
        }
        let mut lengths = Vec::from_iter(words.iter().map(|word| word.chars().count()));
        lengths.sort_unstable();
        let lengths = [lengths[0], lengths[lengths.len() * 9 / 10] + 1];
        Self {
            words,
            followers,
            lengths,
        }
    }

    /// A word in small letters that is none of the examples, if this try finds one. Early tries
    /// keep close to them, and later ones range further, so that names never run out.
    pub fn word(&self, draws: &mut Stream, attempt: u32) -> Option<String> {
        let looseness = [0.0, 0.25, 1.0][(attempt / TRIES).min(2) as usize];
        let words = 1 + (attempt / TRIES).saturating_sub(2) % MOST_WORDS;
        let mut name = String::new();
        for _ in 0..words {
            let mut tries = (0..TRIES / 10).filter_map(|_| self.walk(draws, looseness));
            name.extend(tries.next()?);
        }
        Some(name).filter(|name| !self.words.contains(name))
    }

    /// `looseness` is the chance that a letter follows from the last one alone.
    fn walk(&self, draws: &mut Stream, looseness: f64) -> Option<Vec<char>> {
        let mut letters = vec![EDGE; 2];
        while letters.len() <= 2 + self.lengths[1] {
            let after = |count: usize| self.followers.get(&letters[letters.len() - count..]);
            let followers = after(2).filter(|_| !draws.chance(looseness)).or(after(1))?;
            match *draws.pick(followers)? {
                EDGE => {
                    return Some(letters.split_off(2)).filter(|word| word.len() >= self.lengths[0]);
                }
                letter => letters.push(letter),
            }
        }
        None
    }
}

//! Why land cannot be settled.

/// Why land cannot be settled as asked.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RealmsError {
    /// The products of the terrain's stages are not of one piece of land.
    #[error("the {0} do not fit the relief; make them from that relief")]
    Mismatch(&'static str),

    /// There are more or fewer of some region than there can be.
    #[error("{asked} {what} were asked for, but {why}; ask for {least} to {most}")]
    Count {
        /// The kind of region, in the plural.
        what: &'static str,
        /// The setting.
        asked: u32,
        /// What limits it.
        why: &'static str,
        /// The fewest that there can be.
        least: u32,
        /// The most.
        most: u32,
    },

    /// The share of extra roads is out of range.
    #[error("the share of extra roads is {0}; use a value from 0 to 2")]
    ExtraRoads(f64),

    /// An own name or a banned word cannot be used.
    #[error("{text:?} {problem}")]
    BadName {
        /// The name or word.
        text: String,
        /// What is wrong, and the cure.
        problem: &'static str,
    },

    /// Every name that was tried holds a banned word.
    #[error("the banned words leave no name in the style {0}; ban fewer or longer words")]
    NoNameLeft(&'static str),

    /// A pin cannot be kept.
    #[error("the pin {name:?} {problem}")]
    Pin {
        /// Its place among the pins, from 0.
        index: usize,
        /// Its town.
        name: String,
        /// What is wrong, and the cure.
        problem: String,
    },

    /// The pins and pictures cannot be kept together, or with a count.
    #[error("{0}")]
    Design(String),
}

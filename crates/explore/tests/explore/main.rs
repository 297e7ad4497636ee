//! The explorer, on levels whose verdicts can be worked out on paper.

mod doors;
mod limits;
mod puzzles;
mod quests;
mod site;
mod witness;

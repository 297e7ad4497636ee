//! Reading and writing, as the other crates do it.

mod recipes;
mod writing;

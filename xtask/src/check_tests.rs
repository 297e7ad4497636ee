//! The unit tests that stand in for a falsifier, for single checks of a gate.
//!
//! Such a test calls a helper named `fails_check`, with the check's name as its first argument.
//! `*` in that name stands for any text.

use std::fs;
use std::path::Path;

use crate::Result;
use crate::shell::root;

const HELPER: &str = "fails_check(";

/// The names of the checks that a test makes fail.
pub struct Tested(Vec<String>);

impl Tested {
    /// Those in the sources of every crate.
    pub fn find() -> Result<Self> {
        let mut tested = Self(Vec::new());
        tested.search(&root().join("crates"))?;
        Ok(tested)
    }

    pub fn has(&self, check: &str) -> bool {
        self.0.iter().any(|name| fits(name, check))
    }

    fn search(&mut self, folder: &Path) -> Result {
        for entry in folder.read_dir()? {
            let path = entry?.path();
            if path.is_dir() {
                self.search(&path)?;
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                self.0.extend(names_in(&fs::read_to_string(path)?));
            }
        }
        Ok(())
    }
}

fn names_in(source: &str) -> impl Iterator<Item = String> {
    let calls = source.split(HELPER).skip(1);
    calls.filter_map(|call| {
        Some(
            call.trim_start()
                .strip_prefix('"')?
                .split('"')
                .next()?
                .into(),
        )
    })
}

fn fits(name: &str, check: &str) -> bool {
    let Some((start, rest)) = name.split_once('*') else {
        return name == check;
    };
    check.strip_prefix(start).is_some_and(|check| {
        let mut ends = (0..=check.len()).filter_map(|at| check.get(at..));
        ends.any(|end| fits(rest, end))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_call_with_a_fitting_name_counts() {
        let source = "fn fails_check(name: &str) {}\nfails_check(\n  \"level of *\", || 1);";
        let tested = Tested(names_in(source).collect());
        let checks = ["level of part=sea", "ripple of part=sea", "level", "name"];
        assert_eq!(
            checks.map(|one| tested.has(one)),
            [true, false, false, false]
        );
    }
}

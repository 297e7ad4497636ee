//! Refusing, before any work, to replace a file that is somebody else's.

use std::io::{self, ErrorKind};
use std::path::Path;

use crate::set::check_finished;
use crate::writer::{WriteError, failed_at};

/// Fails if there is a file at `path` that `is_own` does not know for the caller's earlier output.
///
/// An empty file, a pipe and a file of an unfinished build have nothing to lose, and pass.
pub fn check_replaceable(
    path: &Path,
    is_own: impl FnOnce(&Path) -> bool,
) -> Result<(), WriteError> {
    let has_content = (path.metadata()).is_ok_and(|found| found.is_file() && found.len() > 0);
    if has_content && check_finished(path).is_ok() && !is_own(path) {
        let cause = "it would replace a file that this command did not write; \
                     move that, or choose another name";
        return Err(refusal(path, cause));
    }
    Ok(())
}

/// Fails if `path` is one of `inputs`, however either is spelt or linked.
pub fn check_not_input(
    path: &Path,
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result<(), WriteError> {
    let Ok(real) = path.canonicalize() else {
        return Ok(());
    };
    let is_same = |input: &Path| input.canonicalize().is_ok_and(|input| input == real);
    match inputs.into_iter().any(|input| is_same(input.as_ref())) {
        true => Err(refusal(path, "this is an input; write to another name")),
        false => Ok(()),
    }
}

fn refusal(path: &Path, cause: &str) -> WriteError {
    failed_at(path)(io::Error::new(ErrorKind::AlreadyExists, cause))
}

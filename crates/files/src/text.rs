//! Reading files, and bytes as text.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// The end of a message about text in which a lost letter matters.
pub const SAVE_AS_UTF8: &str = "has a letter that is not UTF-8; save the file as UTF-8";

/// What [`decode`] made of some bytes.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Text<'a> {
    /// The text, without its byte order mark.
    pub text: Cow<'a, str>,
    /// Whether some letters, such as those of an old code page, became U+FFFD.
    pub is_lossy: bool,
}

/// The text in `bytes`, which are UTF-8, or UTF-16 with a byte order mark.
pub fn decode(bytes: &[u8]) -> Text<'_> {
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
    Text { text, is_lossy }
}

/// Reads a file of at most `max_bytes`.
///
/// A device or a named pipe could block for ever, and is refused. A pipe that the shell has opened,
/// such as `/dev/stdin` or `<(command)`, is read.
pub fn read(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    let too_large = || {
        let problem = format!("it has more than {max_bytes} bytes; is this the right file?");
        io::Error::new(ErrorKind::FileTooLarge, problem)
    };
    let found = fs::metadata(path)?;
    if !found.is_file() && !is_shell_pipe(path, &found) {
        return Err(io::Error::other("it is not a plain file"));
    } else if found.len() > max_bytes {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(found.len() as usize)?;
    let mut file = File::open(path)?.take(max_bytes.saturating_add(1));
    match file.read_to_end(&mut bytes)? as u64 > max_bytes {
        true => Err(too_large()),
        false => Ok(bytes),
    }
}

#[cfg(unix)]
fn is_shell_pipe(path: &Path, found: &fs::Metadata) -> bool {
    let descriptors = ["/dev/stdin", "/dev/fd", "/proc/self/fd"];
    std::os::unix::fs::FileTypeExt::is_fifo(&found.file_type())
        && descriptors.iter().any(|start| path.starts_with(start))
}

#[cfg(not(unix))]
fn is_shell_pipe(_: &Path, _: &fs::Metadata) -> bool {
    false
}

//! A quick count of a file before it is loaded, so that one past the limits is refused in little
//! time and next to no memory.
//!
//! A survey never counts more than the reader would. Where a file is laid out so oddly that it
//! might, it gives up, and the reader meets the limit in its own time.

mod lines;
mod room;
#[cfg(test)]
mod tests;
mod window;

use std::io::Read;

pub(crate) use self::lines::{Follower, Line, follow_lines};
pub(crate) use self::room::Room;
pub(crate) use self::window::Window;
use crate::reading::Reading;
use crate::{Cause, Format, format, gltf, obj, ply, stl};

/// Why a survey ends before the file does. It is small, since every line may return it.
pub(crate) enum Halt {
    Refusal(Box<Cause>),
    /// The reader will have to judge.
    Doubt,
}

impl From<Cause> for Halt {
    #[cold]
    fn from(cause: Cause) -> Self {
        Self::Refusal(cause.into())
    }
}

/// Refuses the `size` bytes of `source` if they are surely past a limit.
pub(crate) fn check(
    source: &mut dyn Read,
    size: u64,
    named: Option<Format>,
    reading: &Reading,
) -> Result<(), Cause> {
    match count(Window::new(source, size), size, named, reading) {
        Err(Halt::Refusal(cause)) => Err(*cause),
        Ok(()) | Err(Halt::Doubt) => Ok(()),
    }
}

fn count(
    mut window: Window,
    size: u64,
    named: Option<Format>,
    reading: &Reading,
) -> Result<(), Halt> {
    let head = window.filled();
    if let Some((triangles, _)) = stl::claimed(head).filter(|claim| claim.1 == size) {
        return Ok(reading.check_size(triangles, 0)?);
    }
    let (format, _) = format::detect(head, named).map_err(|_| Halt::Doubt)?;
    window.heed_byte_order_mark();
    match format {
        Format::Glb | Format::Gltf => gltf::survey(window, size, reading),
        Format::Obj => obj::survey(window, reading),
        Format::Ply => ply::survey(window, size, reading),
        Format::Stl => stl::survey(window, reading),
        #[cfg(feature = "fbx")]
        Format::Fbx => crate::fbx::survey(window, reading),
        #[cfg(not(feature = "fbx"))]
        Format::Fbx => Err(Halt::Doubt),
    }
}

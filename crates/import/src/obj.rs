//! Wavefront OBJ.

mod assemble;
mod file;
mod grouping;
mod material;
mod mtl;

use seastack_mesh::Up;

use self::file::File;
use crate::error::malformed;
use crate::reading::Reading;
use crate::text::{Lines, Words, is};
use crate::{Cause, Model};

/// Whether any line gives a vertex. OBJ has no other mark.
pub(crate) fn has_vertex(bytes: &[u8]) -> bool {
    Lines::new(bytes).any(|(_, line)| is_vertex(line))
}

/// Whether a vertex comes before the first byte that no text holds.
pub(crate) fn starts_like_obj(bytes: &[u8]) -> bool {
    has_vertex(bytes.split(|&byte| byte == 0).next().unwrap_or_default())
}

fn is_vertex(line: &[u8]) -> bool {
    let mut words = Words::new(line);
    let starts_number = |word: &[u8]| matches!(word[0], b'0'..=b'9' | b'-' | b'+' | b'.' | b'\\');
    words.next().is_some_and(|word| is(word, "v")) && words.next().is_some_and(starts_number)
}

pub(crate) fn read(bytes: &[u8], reading: &Reading) -> Result<Model, Cause> {
    let file = File::parse(bytes, reading)?;
    if file.positions.is_empty() {
        return Err(malformed("the file has no vertices, so it is no OBJ model"));
    }
    if file.has_points_or_lines {
        reading.leave_out("points, lines and curves");
    }
    let mut model = assemble::model(file, reading)?;
    // OBJ states no axes, but Blender, Maya and the engines all take it to be Y-up.
    model.up = Up::Y;
    Ok(model)
}

//! The [survey](crate::survey) of a text STL file.

use super::{begins, is_text};
use crate::error::within;
use crate::limits;
use crate::polygon::check_corners;
use crate::reading::Reading;
use crate::survey::{Follower, Halt, Line, Room, Window, follow_lines};

pub(crate) fn survey(mut window: Window, reading: &Reading) -> Result<(), Halt> {
    if !is_text(window.filled()) {
        return Err(Halt::Doubt);
    }
    let mut survey = Survey {
        room: Room::of(reading),
        solids: 0,
        corners: 0,
    };
    follow_lines(window, &mut survey)
}

struct Survey {
    room: Room,
    solids: u64,
    /// Of the current facet, so far.
    corners: u64,
}

impl Follower for Survey {
    #[inline(always)]
    fn follow(&mut self, line: Line) -> Result<(), Halt> {
        let text = line.text.trim_ascii_start();
        let is_vertex = text.starts_with(b"vertex ")
            || (begins(text, "vertex") && text.get(6).is_some_and(|&next| next <= b' '));
        if line.goes_on {
            Err(Halt::Doubt)
        } else if is_vertex && line.is_plain && line.words == 4 {
            self.corners += 1;
            check_corners(self.corners)?;
            self.room.take_triangles((self.corners >= 3).into())
        } else if text.is_empty() {
            Ok(())
        } else {
            // If the facet does go on, two polygons have fewer triangles than one.
            self.corners = 0;
            self.solids += u64::from(begins(text, "solid"));
            Ok(within(self.solids, limits::PARTS, "solids")?)
        }
    }
}

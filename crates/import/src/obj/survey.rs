//! The [survey](crate::survey) of an OBJ file.

use super::grouping::Grouping;
use super::{Keyword, before_backslash, values};
use crate::reading::Reading;
use crate::survey::{Follower, Halt, Line, Room, Window, follow_lines};
use crate::text::Words;

/// More than a polygon within the limit takes, with three long indices at each corner.
const MAX_STATEMENT_BYTES: usize = 64 << 20;

pub(crate) fn survey(window: Window, reading: &Reading) -> Result<(), Halt> {
    let mut survey = Survey {
        tally: Tally {
            room: Room::of(reading),
            grouping: Grouping::default(),
        },
        open: Open::default(),
    };
    follow_lines(window, &mut survey)?;
    survey.tally.statement(&survey.open.text, None)
}

struct Survey {
    tally: Tally,
    open: Open,
}

impl Follower for Survey {
    #[inline(always)]
    fn follow(&mut self, line: Line) -> Result<(), Halt> {
        if !line.is_plain || line.goes_on || !self.open.text.is_empty() {
            return self.open.add(line, &mut self.tally);
        }
        // Nearly every line of a large file is one of the first three.
        match line.text.trim_ascii_start() {
            [b'v' | b'V', 0..=b' ', ..] => self.tally.room.take_vertices(1),
            [b'f' | b'F', 0..=b' ', ..] => self.tally.face(line.words - 1),
            [b'v' | b'V', ..] => Ok(()),
            text => self.tally.statement(text, Some(line.words)),
        }
    }

    /// Takes a run of vertices, of which a file may have three times as many as of faces.
    #[inline(always)]
    fn skim(&mut self, lines: &[u8]) -> Result<bool, Halt> {
        let [b'v', b' ', .., before_last, b'\n' | b'\r'] = lines else {
            return Ok(false);
        };
        let (mut vertices, mut is_odd) =
            (1_u32, *before_last == b'\\' || !self.open.text.is_empty());
        for ((&byte, &next), &third) in lines.iter().zip(&lines[1..]).zip(&lines[2..]) {
            let ends_line = (byte == b'\n') | ((byte == b'\r') & (next != b'\n'));
            vertices += u32::from(ends_line);
            is_odd |= (byte == b'\\') | (ends_line & ((next != b'v') | (third != b' ')));
        }
        if !is_odd {
            self.tally.room.take_vertices(vertices.into())?;
        }
        Ok(!is_odd)
    }
}

struct Tally {
    room: Room,
    grouping: Grouping,
}

impl Tally {
    /// Counts the statement `text`, which has `count` words if that is known.
    fn statement(&mut self, text: &[u8], count: Option<u64>) -> Result<(), Halt> {
        let mut words = Words::new(text);
        match Keyword::of(&mut words).as_bytes() {
            b"v" => self.room.take_vertices(1),
            b"f" | b"fo" => {
                self.face(count.map_or_else(|| values(words).count() as u64, |all| all - 1))
            }
            keyword => {
                self.grouping.heed(keyword, &words);
                Ok(())
            }
        }
    }

    #[inline(always)]
    fn face(&mut self, corners: u64) -> Result<(), Halt> {
        self.grouping.current()?;
        self.room.take_polygon(corners)
    }
}

/// A statement that is not finished: its line is long, or ends with a backslash.
#[derive(Default)]
struct Open {
    text: Vec<u8>,
    /// Where the last line starts in `text`.
    line_start: usize,
    words: u64,
    is_odd: bool,
}

impl Open {
    fn add(&mut self, line: Line, tally: &mut Tally) -> Result<(), Halt> {
        self.text.extend(line.text);
        self.words += line.words;
        self.is_odd |= !line.is_plain;
        if self.text.len() > MAX_STATEMENT_BYTES {
            tally.statement(&self.text, None)?;
            return Err(Halt::Doubt);
        }
        let last_line = &self.text[self.line_start..];
        if line.goes_on || (self.line_start > 0 && last_line.trim_ascii().is_empty()) {
            return Ok(());
        }
        if let Some(head) = before_backslash(last_line) {
            self.text.truncate(self.line_start + head.len());
            self.text.push(b' ');
            self.line_start = self.text.len();
            return Ok(());
        }
        tally.statement(&self.text, (!self.is_odd).then_some(self.words))?;
        self.text.clear();
        (self.line_start, self.words, self.is_odd) = (0, 0, false);
        Ok(())
    }
}

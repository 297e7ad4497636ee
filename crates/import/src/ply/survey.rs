//! The [survey](crate::survey) of a PLY file.

use super::header::{Element, Encoding, Header, Property};
use super::values::{Binary, Values, is_value};
use super::{NEGATIVE, index};
use crate::reading::Reading;
use crate::survey::{Follower, Halt, Line, Room, Window, follow_lines};
use crate::text::{Words, integer};

pub(crate) fn survey(mut window: Window, size: u64, reading: &Reading) -> Result<(), Halt> {
    let head = window.filled().to_vec();
    let header = Header::parse(&head).ok();
    // With no data in sight, the header's last line ending may be cut in two.
    let header = header.filter(|header| !header.data.is_empty());
    let header = header.ok_or(Halt::Doubt)?;
    let header_bytes = (head.len() - header.data.len()) as u64;
    header.check_counts(size.saturating_sub(header_bytes), reading)?;
    window.pass(header_bytes);

    let elements = header.needed_elements();
    let tally = Tally {
        room: Room::of(reading),
        run: 0,
    };
    match header.encoding {
        Encoding::Text => {
            let (elements, cursor) = (elements.iter(), Cursor::default());
            follow_lines(
                window,
                &mut Text {
                    elements,
                    cursor,
                    tally,
                },
            )
        }
        Encoding::LittleEndian => binary::<false>(window, elements, tally),
        Encoding::BigEndian => binary::<true>(window, elements, tally),
    }
}

/// What a list holds.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Polygon,
    Strips,
    Other,
}

/// The properties of `element`, each with its role.
fn roles(element: &Element) -> Vec<(&Property, Role)> {
    let role = |at| match element.index_list() {
        Some(list) if list == at && element.name == "tristrips" => Role::Strips,
        Some(list) if list == at => Role::Polygon,
        _ => Role::Other,
    };
    element.properties.iter().zip((0..).map(role)).collect()
}

struct Tally {
    room: Room,
    /// The corners of the current strip so far.
    run: u32,
}

impl Tally {
    #[inline(always)]
    fn list(&mut self, role: Role, length: u64) -> Result<(), Halt> {
        self.run = 0;
        match role {
            Role::Polygon => self.room.take_polygon(length),
            _ => Ok(()),
        }
    }

    #[inline(always)]
    fn strip_corner(&mut self, is_vertex: bool) -> Result<(), Halt> {
        self.run = if is_vertex { self.run + 1 } else { 0 };
        self.room.take_triangles((self.run >= 3).into())
    }
}

fn binary<const BIG_ENDIAN: bool>(
    mut window: Window,
    elements: &[Element],
    mut tally: Tally,
) -> Result<(), Halt> {
    let pass = |window: &mut Window, bytes| window.pass(bytes).then_some(()).ok_or(Halt::Doubt);
    for element in elements {
        let roles = roles(element);
        if roles.iter().all(|(property, _)| property.length.is_none()) {
            let sizes = roles.iter().map(|(property, _)| property.scalar.bytes());
            pass(&mut window, sizes.sum::<u64>() * element.count)?;
            continue;
        }
        for _ in 0..element.count {
            for &(property, role) in &roles {
                let (scalar, mut length) = (property.scalar, 1);
                if let Some(counter) = property.length {
                    let stated = Binary::<BIG_ENDIAN>(window.ahead(8)).length(property);
                    length = stated.map_err(|_| Halt::Doubt)?.into();
                    window.pass(counter.bytes());
                    tally.list(role, length)?;
                }
                if role != Role::Strips {
                    pass(&mut window, length * scalar.bytes())?;
                    continue;
                }
                while length > 0 {
                    let mut values = Binary::<BIG_ENDIAN>(window.ahead(8));
                    let count = (values.0.len() as u64 / scalar.bytes()).clamp(1, length);
                    for _ in 0..count {
                        let corner = values.next(scalar).map_err(|_| Halt::Doubt)?;
                        tally.strip_corner(index(corner) != NEGATIVE)?;
                    }
                    window.pass(count * scalar.bytes());
                    length -= count;
                }
            }
        }
    }
    Ok(())
}

struct Text<'a> {
    elements: std::slice::Iter<'a, Element>,
    cursor: Cursor,
    tally: Tally,
}

impl Follower for Text<'_> {
    #[inline(always)]
    fn follow(&mut self, line: Line) -> Result<(), Halt> {
        let text = line.text.trim_ascii_start();
        if !line.is_plain || text.starts_with(b"comment") {
            let is_comment = Words::new(text).next().is_some_and(|w| !is_value(w));
            return (is_comment && !line.goes_on)
                .then_some(())
                .ok_or(Halt::Doubt);
        }
        if line.words == 0 {
            return Ok(());
        }
        let cursor = &mut self.cursor;
        if cursor.records_left == 0 {
            *cursor = Cursor::at(self.elements.next().ok_or(Halt::Doubt)?);
        }
        // Nearly every line of a large file is a whole vertex, or a whole face of a few corners.
        match (&cursor.lists[..], text) {
            _ if line.goes_on || cursor.list > 0 => return cursor.follow(line, &mut self.tally),
            ([], _) if line.words == cursor.to_pass => {}
            (&[(Role::Polygon, after)], &[digit @ b'0'..=b'9', 0..=b' ', ..])
                if cursor.to_pass == 0 && line.words == 1 + u64::from(digit - b'0') + after =>
            {
                self.tally.room.take_polygon((digit - b'0').into())?;
            }
            _ => return cursor.follow(line, &mut self.tally),
        }
        cursor.to_pass = cursor.leading;
        cursor.records_left -= 1;
        Ok(())
    }
}

/// A place among the words of an element.
#[derive(Default)]
struct Cursor {
    /// The lists of a record, each with the number of single values after it.
    lists: Vec<(Role, u64)>,
    /// The single values before the first list.
    leading: u64,
    records_left: u64,
    /// The next list of this record.
    list: usize,
    /// Words of a strip that are still to come, and then words that need not be looked at.
    corners_left: u64,
    to_pass: u64,
}

impl Cursor {
    fn at(element: &Element) -> Self {
        let mut cursor = Self::default();
        for (property, role) in roles(element) {
            match (property.length, cursor.lists.last_mut()) {
                (Some(_), _) => cursor.lists.push((role, 0)),
                (None, Some((_, after))) => *after += 1,
                (None, None) => cursor.leading += 1,
            }
        }
        (cursor.records_left, cursor.to_pass) = (element.count, cursor.leading);
        cursor
    }

    /// Moves over `line`, which holds a record or some of one.
    fn follow(&mut self, line: Line, tally: &mut Tally) -> Result<(), Halt> {
        let (mut words, mut left) = (Words::new(line.text), line.words);
        loop {
            let corners = self.corners_left.min(left);
            for word in words.by_ref().take(corners as usize) {
                tally.strip_corner(integer(word).is_some_and(|at| index(at as f64) != NEGATIVE))?;
            }
            (self.corners_left, left) = (self.corners_left - corners, left - corners);
            if self.to_pass >= left {
                self.to_pass -= left;
                break;
            }
            // More words than the record takes are either the next record, or to be ignored.
            let &(role, after) = self.lists.get(self.list).ok_or(Halt::Doubt)?;
            let length = words.nth(self.to_pass as usize).and_then(integer);
            let length = length.and_then(|length| u32::try_from(length).ok());
            let length = u64::from(length.ok_or(Halt::Doubt)?);
            tally.list(role, length)?;
            left -= self.to_pass + 1;
            self.list += 1;
            self.corners_left = if role == Role::Strips { length } else { 0 };
            self.to_pass = length - self.corners_left + after;
        }
        if self.list == self.lists.len() && self.corners_left + self.to_pass == 0 {
            (self.list, self.to_pass) = (0, self.leading);
            self.records_left -= 1;
            if line.goes_on {
                return Err(Halt::Doubt);
            }
        }
        Ok(())
    }
}

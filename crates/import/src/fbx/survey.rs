//! The [survey](crate::survey) of an FBX file of version 7: its nodes, and the polygons that it
//! stores. What instancing makes of them is left to the reader.

use memchr::memmem;
use zlib_rs::{Inflate, InflateFlush};

use super::BINARY_MARK;
use crate::error::within;
use crate::limits;
use crate::polygon::check_corners;
use crate::reading::Reading;
use crate::survey::{Halt, Room, Window};

/// Bytes that are inflated at a time. Like the window, they hold fewer corners than a polygon may.
const INFLATED_BYTES: usize = 256 << 10;

pub(crate) fn survey(mut window: Window, reading: &Reading) -> Result<(), Halt> {
    let tally = Tally {
        room: Room::of(reading),
        nodes: 0,
        corners: 0,
        max_corners: limits::FBX_CORNERS.max(reading.options.max_triangles),
        open: 0,
    };
    let Some(header) = window.filled().strip_prefix(BINARY_MARK) else {
        return survey_text(window, tally);
    };
    // Anything but 0 stands for big-endian numbers.
    let [0, a, b, c, d, ..] = *header else {
        return Err(Halt::Doubt);
    };
    let mut binary = Binary {
        window,
        tally,
        at: 0,
        is_wide: u32::from_le_bytes([a, b, c, d]) >= 7500,
        inflated: Vec::new(),
    };
    binary.go_to(27)?;
    binary.records(Place::Top, u64::MAX)
}

struct Tally {
    room: Room,
    nodes: u64,
    corners: u64,
    max_corners: u64,
    /// Corners of the polygon that has not ended yet.
    open: u64,
}

impl Tally {
    fn take_nodes(&mut self, count: u64) -> Result<(), Halt> {
        self.nodes += count;
        Ok(within(self.nodes, limits::PARTS, "nodes")?)
    }

    fn take_corners(&mut self, count: u64) -> Result<(), Halt> {
        self.corners += count;
        Ok(within(
            self.corners,
            self.max_corners,
            "corners of polygons",
        )?)
    }

    /// Counts a stretch of a list of corners, in which the last of each polygon is negative.
    fn take_polygons<T>(
        &mut self,
        list: &[T],
        corners_in: impl Fn(&[T]) -> u64,
        is_negative: impl Fn(&T) -> bool + Copy,
    ) -> Result<(), Halt> {
        let mut rest = list;
        if let Some(first) = list.iter().position(is_negative) {
            check_corners(self.open + corners_in(&list[..=first]))?;
            let last = list.iter().rposition(is_negative).unwrap_or(first);
            let whole;
            (whole, rest) = list.split_at(last + 1);
            let corners = std::mem::take(&mut self.open) + corners_in(whole);
            let polygons = count(whole, is_negative);
            self.room
                .take_triangles(corners.saturating_sub(2 * polygons))?;
        }
        self.open += corners_in(rest);
        Ok(check_corners(self.open)?)
    }

    fn take_indices(&mut self, indices: &[[u8; 4]]) -> Result<(), Halt> {
        let is_negative = |index: &[u8; 4]| i32::from_le_bytes(*index) < 0;
        self.take_polygons(indices, |indices| indices.len() as u64, is_negative)
    }
}

/// Sums in bytes, which the compiler does many at a time.
fn count<T>(list: &[T], counts: impl Fn(&T) -> bool) -> u64 {
    let in_block = |block: &[T]| block.iter().map(|item| u8::from(counts(item))).sum::<u8>();
    list.chunks(128).map(in_block).map(u64::from).sum()
}

fn survey_text(mut window: Window, mut tally: Tally) -> Result<(), Halt> {
    const POLYGONS: &[u8] = b"PolygonVertexIndex: *";
    const NODE: &[u8] = b"Model: ";
    let (polygons, nodes) = (memmem::Finder::new(POLYGONS), memmem::Finder::new(NODE));
    loop {
        window.ahead(2 * POLYGONS.len());
        let is_last = window.has_all();
        let text = window.ahead(0);
        let found = polygons.find(text);
        // A word that the window cuts is seen whole the next time.
        let end = found.unwrap_or(text.len() - if is_last { 0 } else { POLYGONS.len() });
        // Only in the list of objects does a number follow.
        let has_id = |at: &usize| text.get(at + NODE.len()).is_some_and(u8::is_ascii_digit);
        let named = nodes.find_iter(&text[..text.len().min(end + NODE.len() - 1)]);
        tally.take_nodes(named.filter(has_id).count() as u64)?;
        window.pass(end as u64);
        match found {
            Some(_) => text_polygons(&mut window, &mut tally)?,
            None if is_last => return Ok(()),
            None => {}
        }
    }
}

fn text_polygons(window: &mut Window, tally: &mut Tally) -> Result<(), Halt> {
    let commas_in = |text: &[u8]| count(text, |&byte| byte == b',');
    // Each corner but the first follows a comma.
    tally.open = 1;
    tally.take_corners(1)?;
    loop {
        let text = window.ahead(1);
        let end = memchr::memchr2(b'}', b';', text);
        let text = &text[..end.unwrap_or(text.len())];
        tally.take_corners(commas_in(text))?;
        tally.take_polygons(text, commas_in, |&byte| byte == b'-')?;
        let length = text.len() as u64;
        window.pass(length);
        if end.is_some() || length == 0 {
            return Ok(());
        }
    }
}

/// The record whose children are being read.
#[derive(Clone, Copy)]
enum Place {
    Top,
    Objects,
    Geometry,
}

struct Binary<'a> {
    window: Window<'a>,
    tally: Tally,
    /// The offset in the file.
    at: u64,
    /// Whether offsets have 64 bits.
    is_wide: bool,
    inflated: Vec<u8>,
}

impl Binary<'_> {
    fn go_to(&mut self, offset: u64) -> Result<(), Halt> {
        let distance = offset.checked_sub(self.at).ok_or(Halt::Doubt)?;
        self.at = offset;
        self.window.pass(distance).then_some(()).ok_or(Halt::Doubt)
    }

    fn number(&mut self, size: usize) -> Result<u64, Halt> {
        let mut bytes = [0; 8];
        bytes[..size].copy_from_slice(self.window.ahead(size).get(..size).ok_or(Halt::Doubt)?);
        self.go_to(self.at + size as u64)?;
        Ok(u64::from_le_bytes(bytes))
    }

    fn records(&mut self, place: Place, until: u64) -> Result<(), Halt> {
        let size = if self.is_wide { 8 } else { 4 };
        while self.at < until {
            let (end, _, values) = (self.number(size)?, self.number(size)?, self.number(size)?);
            let length = self.number(1)? as usize;
            if end == 0 {
                break;
            }
            let name_end = self.at + length as u64;
            let name = self.window.ahead(length).get(..length);
            match (place, name.ok_or(Halt::Doubt)?) {
                (Place::Top, b"Objects") => {
                    self.go_to(name_end.saturating_add(values))?;
                    return self.records(Place::Objects, end);
                }
                (Place::Objects, b"Model") => self.tally.take_nodes(1)?,
                (Place::Objects, b"Geometry") => {
                    self.go_to(name_end.saturating_add(values))?;
                    self.records(Place::Geometry, end)?;
                }
                (Place::Geometry, b"PolygonVertexIndex") if values > 0 => {
                    self.go_to(name_end)?;
                    self.polygons()?;
                }
                _ => {}
            }
            self.go_to(end)?;
        }
        Ok(())
    }

    fn polygons(&mut self) -> Result<(), Halt> {
        if self.number(1)? != u64::from(b'i') {
            return Err(Halt::Doubt);
        }
        let (corners, encoding, stored) = (self.number(4)?, self.number(4)?, self.number(4)?);
        self.tally.take_corners(corners)?;
        self.tally.open = 0;
        match encoding {
            0 => self.plain_indices(self.at + stored.min(4 * corners)),
            1 => self.deflated_indices(self.at + stored, corners as usize),
            _ => Err(Halt::Doubt),
        }
    }

    fn plain_indices(&mut self, end: u64) -> Result<(), Halt> {
        while self.at < end {
            let bytes = self.window.ahead(4);
            let (indices, _) = bytes[..bytes.len().min((end - self.at) as usize)].as_chunks();
            if indices.is_empty() {
                return Err(Halt::Doubt);
            }
            self.tally.take_indices(indices)?;
            let next = self.at + 4 * indices.len() as u64;
            self.go_to(next)?;
        }
        Ok(())
    }

    fn deflated_indices(&mut self, end: u64, mut corners: usize) -> Result<(), Halt> {
        self.inflated.resize(INFLATED_BYTES, 0);
        let mut inflate = Inflate::new(true, 15);
        // Bytes of an index that the last step left unfinished.
        let mut kept = 0;
        while corners > 0 {
            let (bytes, left) = (self.window.ahead(1), (end - self.at) as usize);
            let bytes = &bytes[..bytes.len().min(left)];
            let before = (inflate.total_in(), inflate.total_out());
            let step = inflate.decompress(bytes, &mut self.inflated[kept..], InflateFlush::NoFlush);
            let used = inflate.total_in() - before.0;
            let made = (inflate.total_out() - before.1) as usize;
            if step.is_err() || (used, made) == (0, 0) {
                return Err(Halt::Doubt);
            }
            self.go_to(self.at + used)?;

            let filled = kept + made;
            let (indices, _) = self.inflated[..filled].as_chunks();
            let indices = &indices[..indices.len().min(corners)];
            self.tally.take_indices(indices)?;
            (kept, corners) = (filled % 4, corners - indices.len());
            self.inflated.copy_within(filled - kept..filled, 0);
        }
        Ok(())
    }
}

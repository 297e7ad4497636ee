//! The header of a PLY file.

use crate::Cause;
use crate::error::{malformed, within};
use crate::reading::Reading;
use crate::text::{self, Lines, Words, is};

/// Far more than the 60 properties of a Gaussian splat, which has the most.
const MAX_DECLARATIONS: u64 = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Encoding {
    Text,
    LittleEndian,
    BigEndian,
}

#[derive(Clone, Copy)]
pub(super) enum Scalar {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
}

impl Scalar {
    fn parse(word: &[u8]) -> Option<Self> {
        Some(match word.to_ascii_lowercase().as_slice() {
            b"char" | b"int8" => Self::I8,
            b"uchar" | b"uint8" => Self::U8,
            b"short" | b"int16" => Self::I16,
            b"ushort" | b"uint16" => Self::U16,
            b"int" | b"int32" => Self::I32,
            b"uint" | b"uint32" => Self::U32,
            b"int64" => Self::I64,
            b"uint64" => Self::U64,
            b"float" | b"float32" => Self::F32,
            b"double" | b"float64" => Self::F64,
            _ => return None,
        })
    }

    pub fn bytes(self) -> u64 {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 => 8,
        }
    }

    /// The value that stands for 1 in a colour or a texture coordinate.
    pub fn full_scale(self) -> f64 {
        match self {
            Self::F32 | Self::F64 => 1.0,
            Self::U16 => 65_535.0,
            _ => 255.0,
        }
    }
}

pub(super) struct Property {
    /// In lower case.
    pub name: String,
    pub scalar: Scalar,
    /// The type of its length, if it is a list.
    pub length: Option<Scalar>,
}

pub(super) struct Element {
    /// In lower case.
    pub name: String,
    pub count: u64,
    pub properties: Vec<Property>,
}

impl Element {
    fn has_faces(&self) -> bool {
        matches!(self.name.as_str(), "face" | "tristrips")
    }

    pub fn has_geometry(&self) -> bool {
        self.name == "vertex" || self.has_faces()
    }

    /// Which property lists the corners of a face or strip.
    pub fn index_list(&self) -> Option<usize> {
        let list = |accepts: fn(&str) -> bool| {
            let mut properties = self.properties.iter();
            properties.position(|property| property.length.is_some() && accepts(&property.name))
        };
        let named = list(|name| name.starts_with("vertex_ind"));
        let found = named.or_else(|| list(|name| name != "texcoord"));
        found.filter(|_| self.has_faces())
    }
}

pub(super) struct Header<'a> {
    pub encoding: Encoding,
    /// Only those that have records and properties.
    pub elements: Vec<Element>,
    /// In the order that `texnumber` counts them in.
    pub textures: Vec<String>,
    /// The first line of the header that is no part of PLY, with its number.
    pub stray: Option<(usize, &'a [u8])>,
    /// What follows the header, as bytes and as lines.
    pub data: &'a [u8],
    pub lines: Lines<'a>,
}

impl<'a> Header<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Cause> {
        let mut lines = Lines::new(bytes);
        let (mut encoding, mut textures, mut declarations) = (None, Vec::new(), 0);
        let (mut elements, mut stray) = (Vec::<Element>::new(), None);
        let last_line = loop {
            let rest = lines.rest();
            let cut_short = || malformed("the PLY header has no \"end_header\"");
            let (number, line) = lines.next().ok_or_else(cut_short)?;
            let wrong = |what: &str| Cause::Line {
                line: number,
                problem: format!("{} is not {what} of PLY", text::quoted(line)),
            };
            let mut words = Words::new(line);
            let keyword = words.next().unwrap_or_default();
            if is(keyword, "end_header") {
                break &rest[line.len()..];
            } else if is(keyword, "format") {
                encoding = Some(parse_encoding(words).ok_or_else(|| wrong("a format"))?);
            } else if is(keyword, "element") {
                elements.push(parse_element(words).ok_or_else(|| wrong("an element"))?);
                declarations += 1;
            } else if is(keyword, "property") {
                let owned = elements.last_mut().zip(parse_property(words));
                let (element, property) = owned.ok_or_else(|| wrong("a property"))?;
                element.properties.push(property);
                declarations += 1;
            } else if words.next().is_some_and(|word| is(word, "TextureFile")) {
                textures.push(text::path(words.rest()));
                declarations += 1;
            } else if !["", "ply", "comment", "obj_info"]
                .iter()
                .any(|word| is(keyword, word))
            {
                stray = stray.or(Some((number, line)));
            }
            within(declarations, MAX_DECLARATIONS, "elements and properties")?;
        };
        elements.retain(|element| element.count > 0);
        let is_hollow =
            |element: &&Element| element.has_geometry() && element.properties.is_empty();
        if let Some(Element { name, .. }) = elements.iter().find(is_hollow) {
            return Err(malformed(format!(
                "the PLY header gives {name:?} no properties"
            )));
        }
        elements.retain(|element| !element.properties.is_empty());
        Ok(Self {
            encoding: encoding.ok_or_else(|| malformed("the PLY header has no \"format\""))?,
            data: after_line_ending(last_line, bytes),
            elements,
            textures,
            stray,
            lines,
        })
    }

    /// The elements up to the last that holds geometry.
    pub fn needed_elements(&self) -> &[Element] {
        let last = self.elements.iter().rposition(Element::has_geometry);
        &self.elements[..last.map_or(0, |last| last + 1)]
    }

    /// Refuses counts that are past the limits, or that `data_bytes` cannot hold.
    pub fn check_counts(&self, data_bytes: u64, reading: &Reading) -> Result<(), Cause> {
        let mut room = data_bytes + u64::from(self.encoding == Encoding::Text);
        for element in self.needed_elements() {
            let least_bytes = |property: &Property| match self.encoding {
                Encoding::Text => 2,
                _ => property.length.unwrap_or(property.scalar).bytes(),
            };
            let record: u64 = element.properties.iter().map(least_bytes).sum();
            let (name, count) = (&element.name, element.count);
            room = room.checked_sub(record.saturating_mul(count)).ok_or_else(|| {
                malformed(format!(
                    "the PLY header claims {count} of {name:?}, more than the file holds; it is \
                     cut short"
                ))
            })?;
            if name == "vertex" {
                reading.check_size(0, count)?;
            } else if element.has_faces() {
                reading.check_size(count, 0)?;
                let no_list = || malformed("the PLY header gives its faces no list of vertices");
                element.index_list().ok_or_else(no_list)?;
            }
        }
        Ok(())
    }
}

/// Skips exactly one line ending, since binary data may itself start with such a byte.
fn after_line_ending<'a>(rest: &'a [u8], file: &[u8]) -> &'a [u8] {
    let first_ending = file.iter().position(|byte| b"\r\n".contains(byte));
    let ends_lines_with_cr = first_ending
        .is_some_and(|at| file[at] == b'\r' && file.get(at + 1).is_some_and(|next| *next != b'\n'));
    match rest {
        [b'\r', b'\n', data @ ..] if !ends_lines_with_cr => data,
        [_, data @ ..] => data,
        [] => rest,
    }
}

fn parse_encoding(mut words: Words) -> Option<Encoding> {
    match words.next()?.to_ascii_lowercase().as_slice() {
        b"ascii" => Some(Encoding::Text),
        b"binary_little_endian" => Some(Encoding::LittleEndian),
        b"binary_big_endian" => Some(Encoding::BigEndian),
        _ => None,
    }
}

fn parse_element(mut words: Words) -> Option<Element> {
    Some(Element {
        name: text::name(words.next()?).to_lowercase(),
        count: text::integer(words.next()?)?.try_into().ok()?,
        properties: Vec::new(),
    })
}

fn parse_property(mut words: Words) -> Option<Property> {
    let (mut word, mut length) = (words.next()?, None);
    if is(word, "list") {
        length = Some(Scalar::parse(words.next()?)?);
        word = words.next()?;
    }
    Some(Property {
        scalar: Scalar::parse(word)?,
        name: text::name(words.next()?).to_lowercase(),
        length,
    })
}

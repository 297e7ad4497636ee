//! The statements of an OBJ file, as lists.

use std::borrow::Cow;

use seastack_mesh::glam::{DVec3, Vec2, Vec3};

use super::grouping::{Grouping, Labels, uncommented};
use crate::Cause;
use crate::polygon::check_corners;
use crate::reading::Reading;
use crate::text::{self, Lines, Words, expect_number};

/// An index that is absent, or that names nothing.
pub(super) const NONE: u32 = u32::MAX;

/// The first word of a statement, in lower case; empty if it is longer than any that we know.
#[derive(Default)]
struct Keyword {
    letters: [u8; "usemtl".len()],
    length: usize,
}

impl Keyword {
    #[inline]
    fn of(words: &mut Words) -> Self {
        let (mut keyword, word) = (Self::default(), words.next().unwrap_or_default());
        if word.len() <= keyword.letters.len() {
            for (letter, given) in keyword.letters.iter_mut().zip(word) {
                *letter = given.to_ascii_lowercase();
            }
            keyword.length = word.len();
        }
        keyword
    }

    fn as_bytes(&self) -> &[u8] {
        &self.letters[..self.length]
    }
}

/// `line` up to the backslash that continues it, if there is one.
fn before_backslash(line: &[u8]) -> Option<&[u8]> {
    let head = line.trim_ascii_end().strip_suffix(b"\\");
    // A comment that ends with a Windows folder continues nothing.
    head.filter(|head| !head.contains(&b'#'))
}

/// `line`, with the lines that a backslash at its end joins to it.
fn continued<'a>(line: &'a [u8], lines: &mut Lines<'a>) -> Cow<'a, [u8]> {
    let Some(head) = before_backslash(line) else {
        return line.into();
    };
    let mut joined = head.to_vec();
    for (_, line) in lines.filter(|(_, line)| !line.trim_ascii().is_empty()) {
        let head = before_backslash(line);
        joined.push(b' ');
        joined.extend(head.unwrap_or(line));
        if head.is_none() {
            break;
        }
    }
    joined.into()
}

/// The indices of a position, a texture coordinate and a normal.
pub(super) type Corner = [u32; 3];

#[derive(Default)]
pub(super) struct Group {
    pub labels: Labels,
    pub corners: Vec<Corner>,
    /// How many of `corners` each face takes.
    pub sizes: Vec<u32>,
}

#[derive(Default)]
pub(super) struct File {
    pub positions: Vec<DVec3>,
    /// Empty, or as the file gives them for each position up to the last that has one.
    pub colors: Vec<Option<[f32; 3]>>,
    pub uvs: Vec<Vec2>,
    pub normals: Vec<Vec3>,
    pub groups: Vec<Group>,
    grouping: Grouping,
    pub libraries: Vec<String>,
    pub has_points_or_lines: bool,
    triangles: u64,
    /// The highest position that a face names, with its line.
    pub highest: (u32, usize),
}

impl File {
    pub fn parse(bytes: &[u8], reading: &Reading) -> Result<Self, Cause> {
        let (mut file, mut lines) = (Self::default(), Lines::new(bytes));
        while let Some((number, line)) = lines.next() {
            let line = continued(line, &mut lines);
            file.statement(Words::new(&line), number, reading)?;
        }
        Ok(file)
    }

    fn statement(&mut self, mut words: Words, line: usize, reading: &Reading) -> Result<(), Cause> {
        match Keyword::of(&mut words).as_bytes() {
            b"v" => self.vertex(values(words), line)?,
            b"vt" => {
                let mut values = values(words);
                let u = expect_number(values.next(), line)?;
                let v = expect_number(values.next().or(Some(b"0")), line)?;
                self.uvs.push(Vec2::new(u as f32, (1.0 - v) as f32));
            }
            b"vn" => {
                let normal = vector(&mut values(words), line)?;
                let unit = normal.try_normalize().unwrap_or(normal);
                self.normals.push(unit.as_vec3());
            }
            b"f" | b"fo" => self.face(values(words), line, reading)?,
            b"p" | b"l" | b"curv" => self.has_points_or_lines = true,
            b"mtllib" => self.libraries.push(text::path(uncommented(words.rest()))),
            b"surf" => return Err(Cause::Unsupported("a free-form surface (`surf`)".into())),
            keyword => self.grouping.heed(keyword, &words),
        }
        reading.check_size(self.triangles, self.positions.len() as u64)
    }

    fn vertex<'a>(
        &mut self,
        mut values: impl Iterator<Item = &'a [u8]>,
        line: usize,
    ) -> Result<(), Cause> {
        self.positions.push(vector(&mut values, line)?);
        // One more value is a weight, which only curves use. Three more are a colour.
        let mut channel = || values.next().and_then(text::number).map(|v| v as f32);
        if let Some(red) = channel()
            && let (Some(green), Some(blue)) = (channel(), channel())
        {
            self.colors.resize(self.positions.len() - 1, None);
            self.colors.push(Some([red, green, blue]));
        }
        Ok(())
    }

    fn face<'a>(
        &mut self,
        words: impl Iterator<Item = &'a [u8]>,
        line: usize,
        reading: &Reading,
    ) -> Result<(), Cause> {
        let group = self.grouping.current()?;
        if group == self.groups.len() {
            self.groups.push(Group {
                labels: self.grouping.labels.clone(),
                ..Group::default()
            });
        }
        let counts = [self.positions.len(), self.uvs.len(), self.normals.len()];
        let group = &mut self.groups[group];
        let first = group.corners.len();
        for word in words {
            let corner = corner(word, counts).ok_or_else(|| Cause::Line {
                line,
                problem: format!("{} is not a corner such as 1/2/3", text::quoted(word)),
            })?;
            if corner[0] > self.highest.0 {
                self.highest = (corner[0], line);
            }
            group.corners.push(corner);
            check_corners((group.corners.len() - first) as u64)?;
        }
        let size = group.corners.len() - first;
        if size < 3 {
            reading.note("faces with fewer than three corners are left out");
            group.corners.truncate(first);
        } else {
            group.sizes.push(size as u32);
            self.triangles += size as u64 - 2;
        }
        Ok(())
    }
}

/// The words of a line up to its comment, which needs no space before it after a value.
fn values(words: Words<'_>) -> impl Iterator<Item = &[u8]> {
    let mut in_comment = false;
    words.map_while(move |word| {
        if in_comment {
            return None;
        }
        // In "1.#QNAN" the sign is part of the number.
        let comment = word.iter().position(|&byte| byte == b'#');
        let comment = comment.filter(|&at| !word[..at].ends_with(b"1."));
        in_comment = comment.is_some();
        Some(&word[..comment.unwrap_or(word.len())]).filter(|value| !value.is_empty())
    })
}

fn vector<'a>(values: &mut impl Iterator<Item = &'a [u8]>, line: usize) -> Result<DVec3, Cause> {
    let mut next = || expect_number(values.next(), line);
    Ok(DVec3::new(next()?, next()?, next()?))
}

/// Reads `v`, `v/t`, `v//n` or `v/t/n`. Negative indices count back from `counts`.
fn corner(word: &[u8], counts: [usize; 3]) -> Option<Corner> {
    let mut corner = [NONE; 3];
    for (slot, field) in word.split(|&byte| byte == b'/').take(3).enumerate() {
        if slot > 0 && field.is_empty() {
            continue;
        }
        let given = text::integer(field)?;
        let index = if given < 0 {
            given + counts[slot] as i64
        } else {
            given - 1
        };
        corner[slot] = u32::try_from(index).unwrap_or(NONE);
    }
    Some(corner)
}

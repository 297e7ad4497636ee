//! STL, text and binary. Facet normals are ignored, as slicers ignore them: the winding decides.

use seastack_mesh::Welder;
use seastack_mesh::glam::DVec3;

use crate::error::{malformed, within};
use crate::polygon::{Cutter, check_corners};
use crate::reading::Reading;
use crate::text::{self, Lines, Tokens, Words, is, looks_binary};
use crate::{Cause, Mesh, Model, Part, limits};

const HEADER_BYTES: usize = 84;
const FACET_BYTES: usize = 50;

/// Some writers fill the last block of the file.
const MAX_PADDING_BYTES: u64 = 1024;

/// The triangles that a binary header claims, and the size of the file that would hold them.
pub(crate) fn claimed(bytes: &[u8]) -> Option<(u64, u64)> {
    let count = u64::from(u32::from_le_bytes(*bytes.get(80..)?.first_chunk()?));
    Some((count, HEADER_BYTES as u64 + count * FACET_BYTES as u64))
}

/// Text never fits: any four of its bytes claim more triangles than the largest file holds.
pub(crate) fn fits_binary_exactly(bytes: &[u8]) -> bool {
    claimed(bytes).is_some_and(|(_, size)| size == bytes.len() as u64)
}

pub(crate) fn fits_binary_with_padding(bytes: &[u8]) -> bool {
    claimed(bytes).is_some_and(|(count, size)| {
        count > 0 && (size..size + MAX_PADDING_BYTES).contains(&(bytes.len() as u64))
    })
}

pub(crate) fn starts_like_text(bytes: &[u8]) -> bool {
    let word = bytes.first_chunk::<5>();
    word.is_some_and(|word| is(word, "solid") || is(word, "facet"))
}

fn is_text(bytes: &[u8]) -> bool {
    starts_like_text(bytes.trim_ascii_start()) && !looks_binary(bytes)
}

/// Some writers leave out the space after a keyword.
#[inline]
fn begins(word: &[u8], keyword: &str) -> bool {
    word.get(..keyword.len()).is_some_and(|w| is(w, keyword))
}

pub(crate) fn read(bytes: &[u8], reading: &Reading) -> Result<Model, Cause> {
    let mut model = Model::new();
    if is_text(bytes) && !fits_binary_exactly(bytes) {
        model.parts = read_text(bytes, reading)?;
    } else {
        let mesh = read_binary(bytes, reading)?;
        model.parts.push(Part::new(&reading.stem, mesh));
    }
    model.parts.retain(|part| !part.mesh.triangles.is_empty());
    for part in &mut model.parts {
        part.instance = Some(0);
    }
    Ok(model)
}

fn read_binary(bytes: &[u8], reading: &Reading) -> Result<Mesh, Cause> {
    let (mut count, size) =
        claimed(bytes).ok_or_else(|| malformed("the file ends inside its STL header"))?;
    let (facets, spare) = bytes[HEADER_BYTES..].as_chunks::<FACET_BYTES>();
    let held = facets.len() as u64;
    if count > held {
        return Err(malformed(format!(
            "the STL header claims {count} triangles, which take {size} bytes, but the file has \
             {}; it is cut short or no STL",
            bytes.len()
        )));
    } else if count == 0 && held > 0 && spare.is_empty() {
        reading.note(format!("the header claims no triangles; read all {held}"));
        count = held;
    } else if count < held {
        let extra = bytes.len() as u64 - size;
        reading.note(format!("{extra} bytes after the last triangle are ignored"));
    }
    reading.check_size(count, 0)?;

    // Corners are welded while they are still 32-bit, since STL repeats each about six times and
    // a list of them all would be four times the size of the mesh. Adding zero turns −0 into 0.
    let key = |[x, y, z]: [u32; 3]| [u64::from(x) << 32 | u64::from(y), z.into()];
    let mut welder = Welder::new(count as usize / 2 + 8, key);
    let mut corner = |facet: &[u8; FACET_BYTES], at: usize| {
        let words = facet[at..at + 12].as_chunks().0;
        welder.insert([0, 1, 2].map(|axis| (f32::from_le_bytes(words[axis]) + 0.0).to_bits()))
    };
    let triangles = facets[..count as usize]
        .iter()
        .map(|facet| [corner(facet, 12), corner(facet, 24), corner(facet, 36)])
        .collect();
    let widen = |corner: &[u32; 3]| corner.map(|bits| f64::from(f32::from_bits(bits))).into();
    let positions = welder.into_vertices().iter().map(widen).collect();
    Ok(Mesh::new(positions, triangles))
}

fn read_text(bytes: &[u8], reading: &Reading) -> Result<Vec<Part>, Cause> {
    let mut tokens = Tokens::new(Lines::new(bytes));
    let mut parts = Vec::new();
    let mut solid = Part::new(&reading.stem, Mesh::default());
    let (mut cutter, mut corners) = (Cutter::default(), Vec::new());
    let (mut triangles, mut in_facet, mut ended) = (0, false, false);

    while let Some(word) = tokens.next() {
        let mesh = &mut solid.mesh;
        if is(word, "vertex") {
            corners.push(mesh.positions.len() as u32);
            check_corners(corners.len() as u64)?;
            let position = DVec3::new(tokens.number()?, tokens.number()?, tokens.number()?);
            mesh.positions.push(position);
        } else if is(word, "facet") || is(word, "endloop") || is(word, "endfacet") {
            if matches!(corners.len(), 1 | 2) {
                return Err(wrong(
                    &tokens,
                    "a facet has fewer than three vertices".into(),
                ));
            }
            triangles += corners.len().saturating_sub(2) as u64;
            reading.check_size(triangles, 0)?;
            cutter.cut(&corners, &mesh.positions, &mut mesh.triangles)?;
            corners.clear();
            (in_facet, ended) = (!is(word, "endfacet"), false);
        } else if begins(word, "solid") && corners.is_empty() {
            let name = solid_name(&mut tokens).unwrap_or_else(|| reading.stem.clone());
            parts.push(std::mem::replace(
                &mut solid,
                Part::new(name, Mesh::default()),
            ));
            within(parts.len() as u64, limits::PARTS, "solids")?;
        } else if begins(word, "endsolid") || is(word, "end") {
            // "end solid", "end loop" and "end facet" are met too.
            solid_name(&mut tokens);
            (in_facet, ended) = (false, true);
        } else if is(word, "normal") || is(word, "color") {
            // Writers put anything in a normal, so its words are not read as numbers.
            let is_value = |word: &[u8]| !is(word, "outer") && !is(word, "facet");
            while tokens.words.clone().next().is_some_and(is_value) {
                tokens.words.next();
            }
        } else if word.starts_with(b"#") || ended {
            tokens.skip_line();
        } else if !is(word, "outer") && !is(word, "loop") {
            let problem = format!("{} is not a word of STL", text::quoted(word));
            return Err(wrong(&tokens, problem));
        }
    }
    if in_facet || !corners.is_empty() || (!ended && triangles == 0) {
        let problem = "the file ends before its facet or solid does; it is cut short";
        return Err(wrong(&tokens, problem.into()));
    } else if !ended {
        reading.note("the file has no \"endsolid\", so it may be cut short");
    }
    parts.push(solid);
    for part in &mut parts {
        part.mesh = part.mesh.welded();
    }
    Ok(parts)
}

/// Takes the name after `solid`: the rest of the line, unless the facets follow on that line.
fn solid_name(tokens: &mut Tokens) -> Option<String> {
    let line = tokens.words.rest();
    let starts_facet = |mut words: Words| {
        words.next().is_some_and(|word| is(word, "facet"))
            && words.next().is_some_and(|word| is(word, "normal"))
    };
    while !starts_facet(tokens.words.clone()) && tokens.words.next().is_some() {}
    let name = text::name(&line[..line.len() - tokens.words.rest().len()]);
    (!name.is_empty()).then_some(name)
}

fn wrong(tokens: &Tokens, problem: String) -> Cause {
    let line = tokens.line;
    Cause::Line { line, problem }
}

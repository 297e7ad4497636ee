//! Telling the models that Seastack wrote from a user's own.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// How the OBJ, MTL, STL and PLY files of `seastack-export` start.
const OPENINGS: [&[u8]; 3] = [
    b"# Seastack\n",
    b"Seastack        ",
    b"ply\nformat binary_little_endian 1.0\ncomment Seastack\n",
];
const GLB_GENERATOR: &str = r#""generator":"Seastack""#;
/// Longer than any opening, and than the headers before a GLB's JSON.
const HEAD_BYTES: u64 = 64;

/// Whether `path` is a GLB, OBJ, MTL, STL or PLY file that Seastack was the last to save.
pub fn is_ours(path: &Path) -> bool {
    path.is_file() && has_signature(path).unwrap_or(false)
}

fn has_signature(path: &Path) -> io::Result<bool> {
    let (file, mut head) = (File::open(path)?, Vec::new());
    (&file).take(HEAD_BYTES).read_to_end(&mut head)?;
    let (Some(b"glTF"), Some(&[a, b, c, d])) = (head.first_chunk(), head.get(12..16)) else {
        return Ok(OPENINGS.iter().any(|opening| head.starts_with(opening)));
    };
    let json_bytes = u32::from_le_bytes([a, b, c, d]);
    file.take(json_bytes.into()).read_to_end(&mut head)?;
    Ok(String::from_utf8_lossy(&head).contains(GLB_GENERATOR))
}

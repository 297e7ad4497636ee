//! Images and textures.

use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Seek};

use image::{ImageFormat, ImageReader};
use seastack_mesh::{Texture, TextureFault};

use crate::error::{malformed, within};
use crate::files::{Miss, read_whole};
use crate::reading::Reading;
use crate::text::is_lfs_pointer;
use crate::{Cause, Image, ImportError, limits, text};

/// Decodes a PNG, JPEG or WebP file to 8-bit RGBA.
pub fn image_from_bytes(bytes: &[u8]) -> Result<Image, ImportError> {
    Ok(decode(bytes)?)
}

/// One type for files and for bytes, so that the decoders are compiled once.
trait Source: BufRead + Seek {}
impl<T: BufRead + Seek> Source for T {}

fn decode(bytes: &[u8]) -> Result<Image, Cause> {
    let size = stated_size(&mut Cursor::new(bytes))?;
    let unknown = || Cause::Unsupported("an image that is not PNG, JPEG or WebP".into());
    let side = size.ok_or_else(unknown)?.into_iter().max().unwrap_or(0);
    within(side.into(), limits::IMAGE_SIDE.into(), "pixels a side")?;

    let source: &mut dyn Source = &mut Cursor::new(bytes);
    let mut reader = ImageReader::new(source);
    reader.set_format(known_format(bytes).ok_or_else(unknown)?);
    let mut allowance = image::Limits::default();
    allowance.max_alloc = Some(limits::FILE_BYTES);
    reader.limits(allowance);
    let rgba = reader.decode().map_err(damaged)?.into_rgba8();
    let pixels = rgba.as_raw().as_chunks().0.to_vec();
    Image::from_cells(rgba.dimensions().into(), pixels).ok_or_else(|| damaged("it has no pixels"))
}

fn damaged(error: impl ToString) -> Cause {
    let error = error.to_string();
    let line = error.lines().next().unwrap_or_default();
    malformed(format!("the image is damaged ({line})"))
}

fn known_format(head: &[u8]) -> Option<ImageFormat> {
    let known = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP];
    let format = image::guess_format(head).ok();
    format.filter(|format| known.contains(format))
}

/// Width and height from the header; `None` for a format that only engines read, such as TGA.
fn stated_size(file: &mut dyn Source) -> Result<Option<[u32; 2]>, Cause> {
    let head = file.fill_buf().map_err(Cause::Io)?;
    let word = |at: usize| Some(u32::from_le_bytes(*head.get(at..)?.first_chunk()?));
    if head.is_empty() {
        Err(malformed("the image is empty"))
    } else if is_lfs_pointer(head) {
        Err(Cause::LfsPointer)
    } else if head.starts_with(b"\xABKTX 20") {
        Ok(word(20).zip(word(24)).map(Into::into))
    } else if head.starts_with(b"DDS ") {
        Ok(word(16).zip(word(12)).map(Into::into))
    } else if let Some(format) = known_format(head) {
        let size = ImageReader::with_format(file, format).into_dimensions();
        Ok(Some(size.map_err(damaged)?.into()))
    } else {
        Ok(None)
    }
}

/// Whether a texture is one that we draw, or one that is only checked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Use {
    Drawn,
    Checked,
}

impl Reading<'_> {
    /// The texture in `bytes`. What is wrong with it becomes a note and a fault, not an error.
    pub(crate) fn embedded_texture(&self, name: &str, bytes: &[u8], usage: Use) -> Texture {
        let mut texture = named(name);
        if let Err(cause) = self.fill(&mut texture, bytes, usage) {
            self.unreadable(&mut texture, &cause);
        }
        texture
    }

    /// The texture in the first of the files `names` that is there.
    pub(crate) fn linked_texture(&self, names: &[&str], usage: Use) -> Texture {
        let mut texture = named(names.first().copied().unwrap_or_default());
        let found = match self.folder.find_any(names) {
            Ok(found) => found,
            Err(miss) => {
                self.note(format!("the texture {:?} {miss}", texture.name));
                texture.fault = Some(match miss {
                    Miss::Missing => TextureFault::Missing,
                    _ => TextureFault::NotAllowed,
                });
                return texture;
            }
        };
        texture.fault = found.other_case.map(TextureFault::WrongCase);
        let filled = if self.decodes(usage) {
            self.spend_bytes(found.bytes)
                .and_then(|()| read_whole(&found.path, limits::FILE_BYTES))
                .and_then(|bytes| self.fill(&mut texture, &bytes, usage))
        } else {
            let file = File::open(&found.path).map_err(Cause::Io);
            let size = file.and_then(|file| stated_size(&mut BufReader::new(file)));
            size.map(|size| {
                texture.stated_size = size;
                if self.keeps(&texture, found.bytes, usage) {
                    let bytes = read_whole(&found.path, limits::FILE_BYTES);
                    keep(&mut texture, bytes.unwrap_or_default());
                }
            })
        };
        if let Err(cause) = filled {
            self.unreadable(&mut texture, &cause);
        }
        texture
    }

    /// A texture whose bytes could not be had.
    pub(crate) fn broken_texture(&self, name: &str, cause: &Cause) -> Texture {
        let mut texture = named(name);
        self.unreadable(&mut texture, cause);
        texture
    }

    fn decodes(&self, usage: Use) -> bool {
        self.decodes_textures.get() && usage == Use::Drawn
    }

    /// Whether `texture`, which is not being decoded, is to keep its file of so many `bytes`.
    fn keeps(&self, texture: &Texture, bytes: u64, usage: Use) -> bool {
        /// Four channels of 16 bits, so that the limit on pixels limits the bytes too.
        const BYTES_PER_PIXEL: u64 = 8;
        let pixels = |[width, height]: [u32; 2]| {
            (u64::from(width) * u64::from(height)).max(bytes / BYTES_PER_PIXEL)
        };
        self.options.keep_encoded
            && usage == Use::Drawn
            && (texture.stated_size).is_some_and(|size| self.spend_pixels(pixels(size)).is_ok())
    }

    fn unreadable(&self, texture: &mut Texture, cause: &Cause) {
        self.note(format!(
            "the texture {:?} is left out: {cause}",
            texture.name
        ));
        texture.fault = Some(TextureFault::Unreadable);
    }

    fn fill(&self, texture: &mut Texture, bytes: &[u8], usage: Use) -> Result<(), Cause> {
        texture.stated_size = stated_size(&mut Cursor::new(bytes))?;
        if !self.decodes(usage) {
            if self.keeps(texture, bytes.len() as u64, usage) {
                keep(texture, bytes.to_vec());
            }
            return Ok(());
        }
        let [width, height] = texture.stated_size.unwrap_or_default();
        self.spend_pixels(u64::from(width) * u64::from(height))?;
        texture.pixels = Some(decode(bytes)?);
        texture.stated_size = None;
        if known_format(bytes) != Some(ImageFormat::WebP) {
            self.spend_bytes(bytes.len() as u64)?;
            texture.encoded = Some(bytes.to_vec());
        }
        Ok(())
    }
}

/// [`Texture::encoded`] may hold only PNG and JPEG.
fn keep(texture: &mut Texture, bytes: Vec<u8>) {
    match known_format(&bytes) {
        Some(ImageFormat::WebP) => texture.pixels = decode(&bytes).ok(),
        Some(_) => texture.encoded = Some(bytes),
        None => {}
    }
}

fn named(name: &str) -> Texture {
    let mut texture = Texture::default();
    texture.name = text::name(name.as_bytes());
    texture
}

//! The bytes behind a document, loaded and unpacked when they are first needed.

use std::cell::OnceCell;

use super::json::{Buffer, Document, Index, View};
use super::uri;
use crate::Cause;
use crate::error::malformed;
use crate::reading::Reading;

pub(super) struct Buffers<'a> {
    pub document: &'a Document<'a>,
    pub reading: &'a Reading<'a>,
    binary_chunk: Option<&'a [u8]>,
    loaded: Vec<OnceCell<Vec<u8>>>,
    #[cfg(feature = "meshopt")]
    unpacked: Vec<OnceCell<Vec<u8>>>,
}

impl<'a> Buffers<'a> {
    pub fn new(document: &'a Document<'a>, binary: Option<&'a [u8]>, reading: &'a Reading) -> Self {
        Self {
            document,
            reading,
            binary_chunk: binary,
            loaded: vec![OnceCell::new(); document.buffers.len()],
            #[cfg(feature = "meshopt")]
            unpacked: vec![OnceCell::new(); document.buffer_views.len()],
        }
    }

    /// The bytes of a buffer view, and its stride; 0 if its elements are packed.
    pub fn view(&self, index: Index<View>) -> Result<(&[u8], usize), Cause> {
        let view = self.document.buffer_views.get(index)?;
        let (stride, packed) = (view.stride, &view.meshopt);
        #[cfg(feature = "meshopt")]
        if let Some(packed) = packed {
            let bytes = cached(&self.unpacked[index.value()], || {
                let buffer = Index::new(packed.buffer);
                let source = self.range(buffer, packed.byte_offset, packed.byte_length)?;
                super::meshopt::unpack(packed, source, self.reading)
            });
            return Ok((bytes?, stride));
        }
        match self.range(view.buffer, view.offset, view.length) {
            Err(_) if packed.is_some() => {
                let what = "EXT_meshopt_compression without the feature `meshopt`";
                Err(Cause::Unsupported(what.into()))
            }
            bytes => Ok((bytes?, stride)),
        }
    }

    fn range(&self, buffer: Index<Buffer>, offset: usize, length: usize) -> Result<&[u8], Cause> {
        let (bytes, end) = (self.buffer(buffer)?, offset.saturating_add(length));
        bytes.get(offset..end).ok_or_else(|| {
            let held = bytes.len();
            malformed(format!(
                "buffer {buffer} has {held} bytes, but a view needs {end}; it is cut short"
            ))
        })
    }

    fn buffer(&self, index: Index<Buffer>) -> Result<&[u8], Cause> {
        let Some(uri) = &self.document.buffers.get(index)?.uri else {
            let no_data = || malformed(format!("buffer {index} has no URI and no GLB chunk"));
            let chunk = self.binary_chunk.filter(|_| index.value() == 0);
            return chunk.ok_or_else(no_data);
        };
        cached(&self.loaded[index.value()], || {
            uri::data(uri).unwrap_or_else(|| self.reading.load(&[&uri::file(uri), uri]))
        })
    }
}

fn cached(
    cell: &OnceCell<Vec<u8>>,
    load: impl FnOnce() -> Result<Vec<u8>, Cause>,
) -> Result<&[u8], Cause> {
    if let Some(bytes) = cell.get() {
        return Ok(bytes);
    }
    let bytes = load()?;
    Ok(cell.get_or_init(|| bytes))
}

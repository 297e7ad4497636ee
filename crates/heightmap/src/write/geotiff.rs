//! GeoTIFF of one band.

use std::io::Cursor;

use seastack_grid::Grid2;
use tiff::TiffResult;
use tiff::encoder::{Compression, TiffEncoder, TiffValue, colortype};
use tiff::tags::Tag;

use crate::error::{EncodeError, encoding_failed};

/// What stands for NaN, whose own bits differ between platforms.
const NO_DATA: f32 = -32_768.0;
/// The EPSG code of longitude and latitude on WGS 84.
const DEGREES: u16 = 4326;

/// Where a north-up raster lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    epsg: u16,
    origin: [f64; 2],
    step: [f64; 2],
}

impl Frame {
    /// A raster in the system `epsg`, which is 4326 for degrees or else a projection. `origin` is
    /// its north-west corner, and `step` is how far a column goes east and a row goes south.
    pub fn new(epsg: u16, origin: [f64; 2], step: [f64; 2]) -> Self {
        Self { epsg, origin, step }
    }

    /// The GeoTIFF key directory: its versions and length, then the model type, the raster type
    /// (a cell is an area) and the system.
    fn geo_keys(&self) -> [[u16; 4]; 4] {
        let (model, system_key) = if self.epsg == DEGREES {
            (2, 2048)
        } else {
            (1, 3072)
        };
        [
            [1, 1, 0, 3],
            [1024, 0, 1, model],
            [1025, 0, 1, 1],
            [system_key, 0, 1, self.epsg],
        ]
    }
}

/// A type that a GeoTIFF's cells can have: `u8`, `u32` or `f32`.
pub trait Sample: sealed::Encode {}
impl Sample for u8 {}
impl Sample for u32 {}
impl Sample for f32 {}

mod sealed {
    pub trait Encode: Sized {
        fn encode(grid: &super::Grid2<Self>, frame: &super::Frame) -> tiff::TiffResult<Vec<u8>>;
    }
}

/// The GeoTIFF file of `grid`. NaN is written as −32768, which is declared as no data.
pub fn geotiff_bytes<T: Sample>(grid: &Grid2<T>, frame: &Frame) -> Result<Vec<u8>, EncodeError> {
    T::encode(grid, frame).map_err(|cause| encoding_failed(grid.size(), cause))
}

impl sealed::Encode for u8 {
    fn encode(grid: &Grid2<Self>, frame: &Frame) -> TiffResult<Vec<u8>> {
        encode::<colortype::Gray8>(grid, frame, Compression::Lzw, None)
    }
}

impl sealed::Encode for u32 {
    fn encode(grid: &Grid2<Self>, frame: &Frame) -> TiffResult<Vec<u8>> {
        encode::<colortype::Gray32>(grid, frame, Compression::Lzw, None)
    }
}

impl sealed::Encode for f32 {
    fn encode(grid: &Grid2<Self>, frame: &Frame) -> TiffResult<Vec<u8>> {
        let marked = grid.map(|&value| if value.is_nan() { NO_DATA } else { value });
        // LZW makes floats larger, unless most of them repeat.
        let repeats = marked
            .cells()
            .windows(2)
            .filter(|pair| pair[0] == pair[1])
            .count();
        let compression = if 2 * repeats > marked.cells().len() {
            Compression::Lzw
        } else {
            Compression::Uncompressed
        };
        encode::<colortype::Gray32Float>(&marked, frame, compression, Some(NO_DATA))
    }
}

fn encode<C: colortype::ColorType>(
    grid: &Grid2<C::Inner>,
    frame: &Frame,
    compression: Compression,
    no_data: Option<f32>,
) -> TiffResult<Vec<u8>>
where
    [C::Inner]: TiffValue,
{
    /// Room for the header and the tags.
    const TAG_BYTES: usize = 1 << 14;
    let mut file = Cursor::new(Vec::with_capacity(size_of_val(grid.cells()) + TAG_BYTES));
    let mut encoder = TiffEncoder::new(&mut file)?.with_compression(compression);
    let mut image = encoder.new_image::<C>(grid.size()[0], grid.size()[1])?;
    let ([x, y], [dx, dy]) = (frame.origin, frame.step);
    let tags = image.encoder();
    tags.write_tag(Tag::ModelPixelScaleTag, &[dx, dy, 0.0][..])?;
    tags.write_tag(Tag::ModelTiepointTag, &[0.0, 0.0, 0.0, x, y, 0.0][..])?;
    tags.write_tag(Tag::GeoKeyDirectoryTag, frame.geo_keys().as_flattened())?;
    if let Some(mark) = no_data {
        tags.write_tag(Tag::GdalNodata, mark.to_string().as_str())?;
    }
    image.write_data(grid.cells())?;
    Ok(file.into_inner())
}

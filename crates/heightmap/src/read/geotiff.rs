//! GeoTIFF: the first band of the first image, and the tags that place it.

use std::io::Cursor;

use tiff::TiffError;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;

use super::samples::{MAX_CELLS, Samples, TERRACES, check_size, grid_of};
use crate::error::{Cause, malformed, refusal};
use crate::place::{Stated, System};

/// The geo keys that are read, from the OGC GeoTIFF standard.
const MODEL_TYPE: u16 = 1024;
const RASTER_TYPE: u16 = 1025;
const GEOGRAPHIC_SYSTEM: u16 = 2048;
const PROJECTED_SYSTEM: u16 = 3072;
const LINEAR_UNIT: u16 = 3076;
const VERTICAL_UNIT: u16 = 4099;
/// The tag in which GDAL keeps a band's scale and offset, as XML.
const GDAL_METADATA: Tag = Tag::Unknown(42112);

type Reader<'a> = Decoder<Cursor<&'a [u8]>>;

pub(super) fn read(bytes: &[u8], notes: &mut Vec<String>) -> Result<Samples, Cause> {
    let mut limits = Limits::default();
    limits.decoding_buffer_size = MAX_CELLS as usize * size_of::<f64>();
    limits.intermediate_buffer_size = limits.decoding_buffer_size;
    let mut reader = Decoder::new(Cursor::new(bytes))
        .map_err(unreadable)?
        .with_limits(limits);
    let size: [u32; 2] = reader.dimensions().map_err(unreadable)?.into();
    let cells = check_size(size)?;
    if !matches!(
        reader.colortype().map_err(unreadable)?,
        tiff::ColorType::Gray(8..) | tiff::ColorType::Multiband { .. }
    ) {
        return Err(refusal(
            "this is a picture, not a grid of heights; export one band of 16 bits or more",
        ));
    }

    // The decoder would take the file's own header for the samples of a block that was left out.
    let is_sparse = |tag| {
        reader
            .get_tag_u64_vec(tag)
            .is_ok_and(|lengths| lengths.contains(&0))
    };
    if [Tag::TileByteCounts, Tag::StripByteCounts]
        .into_iter()
        .any(is_sparse)
    {
        return Err(refusal(
            "it is sparse, with its empty blocks left out; copy it with gdal_translate to fill them in",
        ));
    }

    let keys = GeoKeys::read(&mut reader);
    let place = stated_place(&mut reader, &keys)?;
    let mut text = |tag| reader.get_tag_ascii_string(tag).unwrap_or_default();
    let no_data: Option<f64> = text(Tag::GdalNodata).trim_matches(['\0', ' ']).parse().ok();
    let metadata = text(GDAL_METADATA);
    let scale = gdal_item(&metadata, "scale").unwrap_or(1.0) * keys.metres_per(VERTICAL_UNIT);
    let offset = gdal_item(&metadata, "offset").unwrap_or(0.0) * keys.metres_per(VERTICAL_UNIT);

    let image = reader.read_image().map_err(unreadable)?;
    let full_scale = match image {
        _ if place.is_some() => None,
        DecodingResult::U8(_) => Some(255.0),
        DecodingResult::U16(_) => Some(65_535.0),
        _ => None,
    };
    if matches!(image, DecodingResult::U8(_)) {
        notes.push(TERRACES.into());
    }
    let to_value = |sample: f64| match no_data {
        // Compared as 32-bit floats, since the mark is often written with too few digits.
        Some(mark) if mark as f32 == sample as f32 => f32::NAN,
        _ => (sample * scale + offset) as f32,
    };
    Ok(Samples {
        values: grid_of(size, first_band(image, cells, to_value))?,
        full_scale,
        place,
    })
}

fn unreadable(error: TiffError) -> Cause {
    match error {
        TiffError::UnsupportedError(what) => refusal(format!(
            "this kind of TIFF is not read ({what}); save one band with LZW, Deflate or no compression"
        )),
        TiffError::IoError(_) => malformed("the TIFF is cut short or damaged"),
        error => malformed(format!("the TIFF is damaged ({error})")),
    }
}

fn first_band(image: DecodingResult, cells: usize, to_value: impl Fn(f64) -> f32) -> Vec<f32> {
    macro_rules! band {
        ($samples:ident, $widen:expr) => {{
            let bands = ($samples.len() / cells).max(1);
            $samples
                .into_iter()
                .step_by(bands)
                .map($widen)
                .map(to_value)
                .collect()
        }};
    }
    match image {
        DecodingResult::U8(samples) => band!(samples, f64::from),
        DecodingResult::U16(samples) => band!(samples, f64::from),
        DecodingResult::U32(samples) => band!(samples, f64::from),
        DecodingResult::U64(samples) => band!(samples, |sample| sample as f64),
        DecodingResult::I8(samples) => band!(samples, f64::from),
        DecodingResult::I16(samples) => band!(samples, f64::from),
        DecodingResult::I32(samples) => band!(samples, f64::from),
        DecodingResult::I64(samples) => band!(samples, |sample| sample as f64),
        DecodingResult::F16(samples) => band!(samples, f64::from),
        DecodingResult::F32(samples) => band!(samples, f64::from),
        DecodingResult::F64(samples) => band!(samples, f64::from),
    }
}

/// The number in `<Item ... role="scale">0.1</Item>`.
fn gdal_item(metadata: &str, role: &str) -> Option<f64> {
    let (_, after) = metadata.split_once(&format!("role=\"{role}\""))?;
    after.split(['>', '<']).nth(1)?.trim().parse().ok()
}

/// Rows of key, location, count and value, after one row of versions.
struct GeoKeys(Vec<u16>);

impl GeoKeys {
    fn read(reader: &mut Reader) -> Self {
        Self(
            reader
                .get_tag_u16_vec(Tag::GeoKeyDirectoryTag)
                .unwrap_or_default(),
        )
    }

    fn get(&self, key: u16) -> Option<u16> {
        let mut rows = self.0.as_chunks::<4>().0.iter().skip(1);
        rows.find(|row| row[..2] == [key, 0]).map(|row| row[3])
    }

    fn metres_per(&self, unit_key: u16) -> f64 {
        const FOOT: u16 = 9002;
        const US_SURVEY_FOOT: u16 = 9003;
        match self.get(unit_key) {
            Some(FOOT) => 0.3048,
            Some(US_SURVEY_FOOT) => 1200.0 / 3937.0,
            _ => 1.0,
        }
    }

    fn system(&self) -> System {
        const PROJECTED: u16 = 1;
        const GEOGRAPHIC: u16 = 2;
        let (model, epsg) = (self.get(MODEL_TYPE), self.get(PROJECTED_SYSTEM));
        if model == Some(PROJECTED) || (epsg.is_some() && model != Some(GEOGRAPHIC)) {
            let metres_per_unit = self.metres_per(LINEAR_UNIT);
            System::Projected {
                epsg,
                metres_per_unit,
            }
        } else if model == Some(GEOGRAPHIC) || self.get(GEOGRAPHIC_SYSTEM).is_some() {
            System::Degrees
        } else {
            System::Unnamed
        }
    }
}

fn stated_place(reader: &mut Reader, keys: &GeoKeys) -> Result<Option<Stated>, Cause> {
    /// The raster type whose coordinates name the centres of cells, and not their corners.
    const PIXEL_IS_POINT: u16 = 2;
    let mut numbers = |tag| reader.get_tag_f64_vec(tag).unwrap_or_default();
    let (scale, tie) = (
        numbers(Tag::ModelPixelScaleTag),
        numbers(Tag::ModelTiepointTag),
    );
    let (mut corner, step) = match (
        &scale[..],
        &tie[..],
        &numbers(Tag::ModelTransformationTag)[..],
    ) {
        (&[dx, dy, ..], &[column, row, _, x, y, ..], _) => {
            ([x - column * dx, y + row * dy], [dx, -dy])
        }
        (_, _, &[dx, 0.0, _, x, 0.0, dy, _, y, ..]) => ([x, y], [dx, dy]),
        (_, _, [_, ..]) => {
            return Err(refusal(
                "its grid is turned from north; warp it north up, as gdalwarp does",
            ));
        }
        _ => return Ok(None),
    };
    if keys.get(RASTER_TYPE) == Some(PIXEL_IS_POINT) {
        corner = [0, 1].map(|axis| corner[axis] - step[axis] / 2.0);
    }
    Ok(Some(Stated {
        system: keys.system(),
        corner,
        step,
    }))
}

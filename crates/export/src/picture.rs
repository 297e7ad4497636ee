//! PNG, WebP and JPEG.

use std::borrow::Cow;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::codecs::webp::WebPEncoder;
use image::{ExtendedColorType, ImageEncoder};
use seastack_mesh::Texture;

use crate::files::extension;
use crate::{ExportError, Image, write_file};

/// The quality of a JPEG that is chosen by its extension alone; edges show no ringing at it.
const DEFAULT_JPEG_QUALITY: u8 = 92;

/// How an image is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImageFormat {
    /// Without loss, and the quickest to write.
    Png,
    /// Without loss, and smaller than PNG.
    WebP,
    /// With loss, at a quality from 1 to 100. Alpha is dropped.
    Jpeg(u8),
}

impl ImageFormat {
    /// The format that the extension of `path` names, in any letter case.
    pub fn from_path(path: &Path) -> Result<Self, ExportError> {
        match extension(path).as_str() {
            "png" => Ok(Self::Png),
            "webp" => Ok(Self::WebP),
            "jpg" | "jpeg" => Ok(Self::Jpeg(DEFAULT_JPEG_QUALITY)),
            _ => Err(ExportError::UnknownFormat {
                path: path.to_owned(),
                known: ".png, .webp or .jpg",
            }),
        }
    }
}

/// The file of `image` in `format`. An opaque image is stored without its alpha.
pub fn image_bytes(image: &Image, format: ImageFormat) -> Result<Vec<u8>, ExportError> {
    let [width, height] = image.size();
    let failed = |cause: String| ExportError::Image {
        width,
        height,
        cause,
    };
    if image.cells().is_empty() {
        return Err(failed("it is empty".into()));
    }
    let (samples, layout) = if matches!(format, ImageFormat::Jpeg(_)) || is_opaque(image) {
        let rgb: Vec<_> = image.cells().iter().map(|p| [p[0], p[1], p[2]]).collect();
        (Cow::Owned(rgb.into_flattened()), ExtendedColorType::Rgb8)
    } else {
        let rgba = image.cells().as_flattened();
        (Cow::Borrowed(rgba), ExtendedColorType::Rgba8)
    };

    let mut bytes = Vec::new();
    let encoded = match format {
        // The other levels use whichever deflate library the user's build selects, so their
        // bytes are not ours to promise.
        ImageFormat::Png => {
            PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Adaptive)
                .write_image(&samples, width, height, layout)
        }
        ImageFormat::WebP => {
            WebPEncoder::new_lossless(&mut bytes).write_image(&samples, width, height, layout)
        }
        ImageFormat::Jpeg(quality) => {
            JpegEncoder::new_with_quality(&mut bytes, quality.clamp(1, 100))
                .write_image(&samples, width, height, layout)
        }
    };
    encoded.map_err(|error| failed(error.to_string()))?;
    Ok(bytes)
}

/// Writes `image` as PNG, WebP or JPEG, by the extension of `path`.
pub fn write_image(image: &Image, path: &Path) -> Result<(), ExportError> {
    write_file(path, &image_bytes(image, ImageFormat::from_path(path)?)?)
}

/// A texture as the bytes of a PNG or JPEG file.
pub(crate) struct TextureFile<'a> {
    pub bytes: Cow<'a, [u8]>,
    pub is_jpeg: bool,
}

/// The file of `texture`, or `None` if it was never read.
pub(crate) fn texture_file(texture: &Texture) -> Result<Option<TextureFile<'_>>, ExportError> {
    let bytes = match (&texture.encoded, &texture.pixels) {
        (Some(encoded), _) => Cow::Borrowed(encoded.as_slice()),
        (None, Some(pixels)) => {
            let quality = texture.jpeg_quality.filter(|_| is_opaque(pixels));
            let format = quality.map_or(ImageFormat::Png, ImageFormat::Jpeg);
            Cow::Owned(image_bytes(pixels, format)?)
        }
        (None, None) => return Ok(None),
    };
    let is_jpeg = bytes.starts_with(&[0xFF, 0xD8]);
    Ok(Some(TextureFile { bytes, is_jpeg }))
}

/// `texture` with the file that a model would store in place of its pixels, so that several models
/// can hold it for the time of one.
pub fn encoded_texture(texture: &Texture) -> Result<Texture, ExportError> {
    let mut encoded = Texture::default();
    encoded.name.clone_from(&texture.name);
    encoded.stated_size = texture.size();
    encoded.encoded = texture_file(texture)?.map(|file| file.bytes.into_owned());
    Ok(encoded)
}

fn is_opaque(image: &Image) -> bool {
    image.cells().iter().all(|pixel| pixel[3] == u8::MAX)
}

//! A picture of a shipped model, and the gates on it.

use std::path::Path;

use seastack_audit::{Verdict, picture};
use seastack_export::{ImageFormat, image_bytes, write_file, write_image};
use seastack_files::Progress;
use seastack_import::{image_from_bytes, model_from_bytes};
use seastack_mesh::{Model, Up};
use seastack_render::{Picture, Settings, render_with_progress};
use seastack_ship::Shipment;

use crate::piece::{BuildError, Request};

/// How a picture is taken and saved.
pub(crate) struct Shot {
    pub settings: Settings,
    /// The share of the picture's bytes that reach the file.
    pub saved_share: f64,
}

/// Refuses a picture that cannot be written, before any work is done for it.
pub(crate) fn check_path(path: &Path) -> Result<ImageFormat, BuildError> {
    ImageFormat::from_path(path).map_err(|error| BuildError::Usage(error.to_string()))
}

/// The model in the file of `shipment`, with its textures.
pub(crate) fn subject(shipment: &Shipment) -> Result<Model, BuildError> {
    let model = model_from_bytes(&shipment.files[0].1).map_err(BuildError::failed)?;
    Ok(model.with_up(Up::Z))
}

/// Renders the file of `shipment`, if `request` asks for a picture.
pub(crate) fn write_if_asked(
    shipment: &Shipment,
    request: &Request,
    settings: impl FnOnce(&Model) -> Settings,
) -> Result<(), BuildError> {
    let Some(path) = &request.picture else {
        return Ok(());
    };
    let model = subject(shipment)?;
    let mut settings = settings(&model);
    settings.samples = request.samples.unwrap_or(settings.samples);
    let picture = render(&model, &settings, request.progress)?;
    write_image(&picture.image, path).map_err(BuildError::failed)
}

fn render(model: &Model, settings: &Settings, progress: Progress) -> Result<Picture, BuildError> {
    let rows_done = |done: u32, rows: u32| progress("rendering", f64::from(done) / f64::from(rows));
    render_with_progress(model, settings, rows_done).map_err(BuildError::failed)
}

impl Shot {
    /// Renders `model` into the file `path`, and judges what is then in that file.
    pub fn take(
        &self,
        model: &Model,
        path: &Path,
        progress: Progress,
    ) -> Result<[Verdict; 3], BuildError> {
        let taken = render(model, &self.settings, progress)?;
        let bytes = image_bytes(&taken.image, check_path(path)?).map_err(BuildError::failed)?;
        let saved = (bytes.len() as f64 * self.saved_share) as usize;
        write_file(path, &bytes[..saved]).map_err(BuildError::failed)?;

        let written = std::fs::read(path).map_err(|error| error.to_string());
        let decoded =
            written.and_then(|bytes| image_from_bytes(&bytes).map_err(|error| error.to_string()));
        let materials: Vec<_> = model
            .materials
            .iter()
            .map(|material| &*material.name)
            .collect();
        Ok(picture::verdicts(
            decoded.as_ref().map_err(String::as_str),
            &taken.materials,
            &materials,
        ))
    }
}

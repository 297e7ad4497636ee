//! One piece from many seeds.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use seastack_audit::Report;
use seastack_export::write_image;
use seastack_import::ReadOptions;
use seastack_mesh::Image;
use seastack_render::{Settings, contact_sheet, render};

use crate::photo;
use crate::piece::{BuildError, Piece, Request};

/// The most seeds in one series; its contact sheet is then 40 megapixels.
const MAX_SEEDS: u64 = 1000;
const THUMBNAIL: [u32; 2] = [200, 200];
const THUMBNAIL_SAMPLES: u32 = 4;
/// Pictures in a row, so that a seed's place on the sheet can be read off its digits.
const COLUMNS: u32 = 10;

impl Request<'_> {
    /// Builds `piece` once for each of `seeds`, in parallel, and returns the reports in order.
    ///
    /// Each build goes to a folder in [`out`](Self::out) that is named after its seed. A piece
    /// that is one GLB file also gets a contact sheet, in rows of ten, at
    /// [`picture`](Self::picture) or else in `contact-sheet.png` beside those folders.
    ///
    /// A seed that cannot be built stops no other: its report has the [`error`](Report::error).
    /// Only a mistake in the request, its recipe or its folder, which every seed would meet, is an error.
    pub fn build_series(
        &self,
        piece: &dyn Piece,
        seeds: Range<u64>,
    ) -> Result<Vec<Report>, BuildError> {
        let count = seeds.end.saturating_sub(seeds.start);
        if !(1..=MAX_SEEDS).contains(&count) {
            return Err(BuildError::Usage(format!(
                "the seeds {seeds:?} are {count} in number; ask for 1 to {MAX_SEEDS}, as in 0..50"
            )));
        }
        let sheet = self
            .picture
            .clone()
            .unwrap_or_else(|| self.out.join("contact-sheet.png"));
        photo::check_path(&sheet)?;

        let done = AtomicU64::new(0);
        let build = |seed: u64| {
            let built = self.build_one(piece, seed);
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            (self.progress)("building", done as f64 / count as f64);
            built
        };
        // One seed for each thread at a time. A thread that waits within one build would
        // otherwise start another, and so on, with all of them in memory at once.
        let (seeds, mut reports, mut pictures) = (Vec::from_iter(seeds), Vec::new(), Vec::new());
        for batch in seeds.chunks(rayon::current_num_threads()) {
            let built: Vec<_> = batch.par_iter().copied().map(build).collect();
            for (&seed, built) in batch.iter().zip(built) {
                let (report, picture) = match built {
                    Ok(built) => built,
                    Err(error @ (BuildError::Usage(_) | BuildError::Input(_))) => Err(error)?,
                    Err(error) if !self.out.is_dir() => Err(error)?,
                    Err(error) => (failure(seed, &error), None),
                };
                reports.push(report);
                pictures.push(picture);
            }
        }
        if pictures.iter().any(Option::is_some) {
            // A seed with no picture keeps its place, so that the others can still be read off.
            let blank = || Image::filled(THUMBNAIL, [0, 0, 0, u8::MAX]);
            let pictures =
                Vec::from_iter(pictures.into_iter().map(|one| one.unwrap_or_else(blank)));
            write_image(&contact_sheet(&pictures, COLUMNS), &sheet).map_err(BuildError::failed)?;
        }
        Ok(reports)
    }

    /// The report of one seed, and a small picture of the file that was written.
    fn build_one(
        &self,
        piece: &dyn Piece,
        seed: u64,
    ) -> Result<(Report, Option<Image>), BuildError> {
        let request = Request {
            seed,
            out: self.out.join(seed.to_string()),
            picture: None,
            progress: &|_, _| {},
            ..self.clone()
        };
        let mut report = piece.build(&request)?;
        let file = request.out.join(&report.file);
        report.file = format!("{seed}/{}", report.file);
        if report.format != "glb" {
            return Ok((report, None));
        }
        let read = ReadOptions::new().decode_textures(true).read(&file);
        let model = read.map_err(BuildError::failed)?.model;
        let settings = Settings::new(THUMBNAIL, self.samples.unwrap_or(THUMBNAIL_SAMPLES));
        let picture = render(&model, &settings).map_err(BuildError::failed)?;
        Ok((report, Some(picture.image)))
    }
}

fn failure(seed: u64, error: &BuildError) -> Report {
    let mut report = Report::failed(seed.to_string(), error, error.exit_code());
    report.set_fact("seed", seed);
    report
}

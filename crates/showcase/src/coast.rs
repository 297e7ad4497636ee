//! The coast, as a piece.

use seastack_coast::{Coast, CoastError, Recipe, Run, falsifiers};

use crate::{BuildError, Claim, Piece, Report, Request, steps};

pub(crate) const PIECES: &[&dyn Piece] = &[&Walkable];

/// The pixels of the picture and the samples of each, in full and as a draft.
const PICTURES: [([u32; 2], u32); 2] = [([1600, 900], 8), ([480, 270], 2)];
/// Leaves are cut out by their textures, so a coast cannot do without any.
const LEAST_TEXTURE_SIZE: u32 = 64;

struct Walkable;

impl Piece for Walkable {
    fn name(&self) -> &'static str {
        "coast"
    }

    fn about(&self) -> &'static str {
        "Half a kilometre of cliffs, caves, arches and stacks, with proof that it can be walked"
    }

    fn default_seed(&self) -> u64 {
        7
    }

    fn falsifiers(&self) -> Vec<Claim> {
        falsifiers()
    }

    fn build(&self, request: &Request) -> Result<Report, BuildError> {
        let recipe = match &request.recipe {
            Some(path) => Recipe::read(path, request.seed)?,
            None => Recipe::new(request.seed),
        };
        steps::check(self, request)?;
        let mut run = Run::default();
        (run.draft, run.progress) = (request.draft, request.progress);
        run.falsifier = request.falsifier.as_deref();
        let is_bare = request.texture_size == Some(0);
        run.texture_size = if is_bare {
            Some(LEAST_TEXTURE_SIZE)
        } else {
            request.texture_size
        };

        let coast = Coast::build(&recipe, &run)?;
        let (size, samples) = PICTURES[usize::from(request.draft)];
        let (view, samples) = (
            recipe.view.unwrap_or_default(),
            request.samples.unwrap_or(samples),
        );
        let picture = request.picture.as_ref().map(|path| {
            let picture = coast.picture(view, size, samples, request.progress);
            picture.map(|picture| (picture, path))
        });
        let picture = picture.transpose()?;
        let mut report = coast.write(&request.out)?;
        match picture {
            Some((picture, path)) => {
                seastack_export::write_image(&picture, path).map_err(BuildError::failed)?
            }
            None if recipe.view.is_some() => report
                .notes
                .push("`view` has no effect without --output".into()),
            None => {}
        }
        if is_bare {
            let note = format!("a coast needs its textures, so they are {LEAST_TEXTURE_SIZE} wide");
            report.notes.push(note);
        }
        Ok(report)
    }
}

impl From<CoastError> for BuildError {
    fn from(error: CoastError) -> Self {
        match error {
            CoastError::Recipe(_) => Self::Usage(error.to_string()),
            CoastError::Input(_) => Self::Input(error.to_string()),
            _ => Self::failed(error),
        }
    }
}

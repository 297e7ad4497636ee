//! What every piece does before its own work, and after it.

use std::ops::RangeInclusive;

use seastack_audit::{Report, RuleFile};
use seastack_export::write_files;
use seastack_ship::Shipment;

use crate::photo;
use crate::piece::{BuildError, Piece, Request};

/// The sides of the textures that can be baked on an atlas, in texels.
const TEXTURE_SIZES: RangeInclusive<u32> = 64..=8192;

/// Refuses a request that would fail only after the work is done, and makes its folder.
pub(crate) fn check(piece: &dyn Piece, request: &Request) -> Result<(), BuildError> {
    if let Some(flag) = &request.falsifier
        && !piece.falsifiers().iter().any(|claim| claim.flag == flag)
    {
        let name = piece.name();
        return Err(BuildError::Usage(format!(
            "{name} has no falsifier {flag:?}"
        )));
    }
    if let Some(path) = &request.picture {
        photo::check_path(path)?;
    }
    write_files(&request.out, &[] as &[(&str, &[u8])]).map_err(BuildError::failed)
}

/// Refuses a recipe with any key, for a piece that has none.
pub(crate) fn check_no_recipe(piece: &dyn Piece, request: &Request) -> Result<(), BuildError> {
    match &request.recipe {
        Some(path) => Err(BuildError::Usage(format!(
            "{}: {} takes no recipe; leave out --recipe",
            path.display(),
            piece.name()
        ))),
        None => Ok(()),
    }
}

/// The side of the atlas: what `request` asks for, or else the piece's `usual` or `draft` size. A
/// falsifier that `needs_textures` always gets those of a draft, or better.
pub(crate) fn texture_size(
    request: &Request,
    [usual, draft]: [u32; 2],
    needs_textures: impl Fn(&str) -> bool,
) -> Result<u32, BuildError> {
    match request.texture_size {
        Some(size) if size != 0 && !TEXTURE_SIZES.contains(&size) => {
            let (least, most) = TEXTURE_SIZES.into_inner();
            let advice = format!("use 0 for no textures, or {least} to {most}");
            Err(BuildError::Usage(format!(
                "a texture size of {size} cannot be baked; {advice}"
            )))
        }
        Some(size) if request.falsifier.as_deref().is_some_and(needs_textures) => {
            Ok(size.max(draft))
        }
        Some(size) => Ok(size),
        None if request.draft => Ok(draft),
        None => Ok(usual),
    }
}

/// Says in `report` that the texture size of `request` does nothing to this piece.
pub(crate) fn note_unused_texture_size(request: &Request, report: &mut Report) {
    if request.texture_size.is_some_and(|size| size > 0) {
        let note = "this piece bakes no textures, so the texture size has no effect";
        report.notes.push(note.into());
    }
}

/// One of the rule files that are compiled in.
pub(crate) fn rules(text: &str) -> Result<RuleFile, BuildError> {
    RuleFile::parse(text).map_err(BuildError::failed)
}

/// Says in the report what was built, and writes the files.
pub(crate) fn write(
    mut shipment: Shipment,
    piece: &dyn Piece,
    recipe_version: u32,
    request: &Request,
) -> Result<Report, BuildError> {
    let report = &mut shipment.report;
    report.set_fact("piece", piece.name());
    report.set_fact("seed", request.seed);
    report.set_fact("recipe_version", recipe_version);
    (request.progress)("writing", 1.0);
    Ok(shipment.write(&request.out)?)
}

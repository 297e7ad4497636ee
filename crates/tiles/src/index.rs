//! The files of a pyramid that belong to no tile.

use seastack_export::{ImageFormat, image_bytes};
use seastack_world_format::file;
use serde_json::json;

use crate::layout::BANDS;
use crate::paint::Painting;
use crate::patch::Patch;
use crate::products::json_file;
use crate::pyramid::VERSION;
use crate::{NamedFile, Pyramid, TileError};

impl Pyramid {
    /// What a world's folder holds beside the tiles, by path from that folder: `tileset.json`,
    /// and in `tiles/` the pyramid's description, its labels and its previews.
    pub fn index_files(&self) -> Result<Vec<NamedFile>, TileError> {
        let layout = &self.layout;
        let level = |level: u8| {
            json!({
                "level": level,
                "band": BANDS[usize::from(layout.band(level))],
                "tiles": layout.tiles(level).size(),
                "cells": layout.cells(level).size(),
                "cell_m": layout.metres(level),
            })
        };
        let mut about = json!(self.about);
        about["version"] = VERSION.into();
        about["finest_level"] = layout.finest.into();
        about["levels"] = (0..=layout.deepest).map(level).collect();
        let mut files = vec![
            (file::TILESET.into(), self.world_tileset(false)),
            (file::PYRAMID.into(), json_file(about)),
            (file::TILE_LABELS.into(), self.labels_file()),
        ];
        // The picture of the finest level is the world's map.
        for (level, coarse) in (0..layout.finest.max(1)).zip(&self.levels) {
            let ground = Patch::cut(&coarse.heights, layout.cells(level).grow(1));
            let picture = image_bytes(
                &Painting::new(self, level, &ground).shaded(),
                ImageFormat::Png,
            );
            files.push((
                format!("{}previews/z{level}.png", file::TILES),
                picture.map_err(TileError::output)?,
            ));
        }
        Ok(files)
    }
}

//! What a tile holds as vectors and as meaning: its lines, its labels and features, and who owns it.

use std::collections::BTreeMap;

use seastack_mesh::glam::DVec2;
use serde_json::json;

use crate::lines::Stretch;
use crate::marks::{Mark, rounded};
use crate::meshes::Surface;
use crate::patch::{Rect, clamped};
use crate::products::json_file;
use crate::{Grid2, Pyramid, Rasters, TileId};

/// The version of a tile's JSON file, and of `labels.json`.
const VERSION: u32 = 1;

impl Pyramid {
    /// The parts of lines that touch a tile, each with one segment more at both ends.
    pub(crate) fn stretches(&self, id: TileId, surface: &Surface) -> Vec<Stretch<'_>> {
        let mut stretches = Vec::new();
        for (line, knots) in self.lines.near(id.level, self.layout.rect(id), |_| true) {
            let width = line.drawn_width(&self.layout, id.level);
            let positions = knots
                .iter()
                .map(|knot| self.layout.position(knot.at.into()).into());
            let points: Vec<DVec2> = positions.collect();
            let touches = |pair: &[DVec2]| {
                let (low, high) = (pair[0].min(pair[1]) - width, pair[0].max(pair[1]) + width);
                !surface.cells_under(low, high).is_empty()
            };
            let ends = points
                .windows(2)
                .position(touches)
                .zip(points.windows(2).rposition(touches));
            if let Some((first, last)) = ends {
                let points = points[first.saturating_sub(1)..points.len().min(last + 3)].to_vec();
                stretches.push(Stretch {
                    line,
                    width,
                    points,
                });
            }
        }
        stretches
    }

    /// The content of a tile's JSON file.
    pub(crate) fn facts(&self, id: TileId, stretches: &[Stretch], rasters: &Rasters) -> Vec<u8> {
        let (rect, band) = (self.layout.rect(id), self.layout.band(id.level));
        let round = |metres| rounded(metres, self.layout.side(id.level));
        let line = |Stretch {
                        line,
                        width,
                        points,
                    }: &Stretch| {
            let points: Vec<_> = points
                .iter()
                .map(|point| point.to_array().map(round))
                .collect();
            json!({"kind": line.kind, "id": line.id, "width_m": round(line.width), "drawn_width_m": round(*width), "points": points})
        };
        let [from, to] = [rect.min, rect.max].map(|at| self.layout.corner_point(id.level, at));
        let [first, end] =
            [from[1], to[1]].map(|row| self.marks.partition_point(|mark| mark.point[1] < row));
        let (labels, features): (Vec<&Mark>, Vec<&Mark>) = self.marks[first..end]
            .iter()
            .filter(|mark| (from[0]..to[0]).contains(&mark.point[0]))
            .filter(|mark| (mark.bands[0]..=mark.bands[1]).contains(&band))
            .partition(|mark| mark.text.is_some());
        json_file(json!({
            "version": VERSION,
            "id": id.to_string(),
            "band": band,
            "first_cell": rect.min,
            "cells": rect.size(),
            "lines": stretches.iter().map(line).collect::<Vec<_>>(),
            "labels": labels,
            "features": features,
            "biomes": tally(&rasters.biome),
            "realms": tally(&rasters.realm),
            "provinces": tally(&rasters.province),
            "locations": tally(&rasters.location),
        }))
    }

    /// Every label of the world, for a viewer.
    pub(crate) fn labels_file(&self) -> Vec<u8> {
        let labels: Vec<&Mark> = self
            .marks
            .iter()
            .filter(|mark| mark.text.is_some())
            .collect();
        json_file(json!({"version": VERSION, "labels": labels}))
    }
}

/// Each id but 0 with the number of its cells, the border aside.
fn tally<T: Copy + Into<u32>>(ids: &Grid2<T>) -> Vec<[u32; 2]> {
    let mut counts = BTreeMap::new();
    for cell in Rect::of_size(ids.size()).grow(-1).cells() {
        *counts.entry((*clamped(ids, cell)).into()).or_default() += 1;
    }
    counts
        .into_iter()
        .filter(|&(id, _)| id > 0)
        .map(Into::into)
        .collect()
}

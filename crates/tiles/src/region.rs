//! The deep tiles of a part of a world, as a tileset of their own.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use seastack_files::{Flush, Writer, check_replaceable, mark_of, marked_by};
use seastack_world_format::file::{CHILDREN, PYRAMID, TILESET};
use serde_json::{Value, json};

use crate::patch::Rect;
use crate::products::read_json;
use crate::{NamedFile, Pyramid, TileError, TileId};

/// The tiles over a part of a world, from the world's own level down to a chosen one.
///
/// A tile that touches the region has all its children, so each level reaches a little past it.
pub struct Region<'a> {
    pyramid: &'a Pyramid,
    /// For each level from the world's own down, the places of its tiles, and of those among them
    /// that touch the region.
    levels: Vec<(Rect, Rect)>,
}

impl Pyramid {
    /// The region between two longitudes and two latitudes, given as west, south, east and north,
    /// with tiles down to `level`.
    pub fn region(&self, bounds: [f64; 4], level: u8) -> Result<Region<'_>, TileError> {
        let [west, south, east, north] = bounds;
        if !(west <= east
            && south <= north
            && south >= -90.0
            && north <= 90.0
            && east - west <= 360.0)
        {
            let problem =
                "give a region in degrees as west,south,east,north, with west and south the lesser";
            return Err(TileError::Request(problem.into()));
        }
        let (place, size) = (&self.about.place, self.layout.size.map(f64::from));
        let corners = [[west, south], [east, south], [west, north], [east, north]]
            .map(|at| place.point_at(at));
        let reach = |pick: fn(f64, f64) -> f64| {
            [0, 1].map(|axis| corners.iter().map(|at| at[axis]).fold(f64::NAN, pick))
        };
        let (low, high) = (reach(f64::min), reach(f64::max));
        if !(0..2).all(|axis| low[axis] < size[axis] && high[axis] >= 0.0) {
            let ([west, north], [east, south]) =
                (place.degrees_at([0.0; 2]), place.degrees_at(size));
            return Err(TileError::Request(format!(
                "the region is off the map, which is {west:.4},{south:.4},{east:.4},{north:.4}"
            )));
        }
        self.region_of_points(
            low.map(|at| at.max(0.0)),
            [0, 1].map(|axis| high[axis].min(size[axis])),
            level,
        )
    }

    /// The region that one tile covers, with tiles down to `level`.
    pub fn region_of(&self, id: TileId, level: u8) -> Result<Region<'_>, TileError> {
        self.check(id)?;
        let rect = self.layout.rect(id);
        let [low, high] = [rect.min, rect.max].map(|at| self.layout.corner_point(id.level, at));
        self.region_of_points(low, high.map(f64::next_down), level)
    }

    /// A few small regions down to the deepest level, where detail is hardest to get right: on
    /// the widest river, on the weakest shore and, in a large world, on the highest summit and the
    /// greatest road too.
    pub fn sample_regions(&self) -> Vec<(&'static str, Region<'_>)> {
        /// A world with fewer levels gets two samples, which would else cost more than the rest.
        const LARGE: u8 = 3;
        let widest = |is_river: bool| {
            let lines = self
                .lines
                .all()
                .iter()
                .filter(|line| line.is_river() == is_river);
            let widest = lines
                .filter(|line| line.width > 0.0)
                .max_by(|a, b| a.width.total_cmp(&b.width));
            widest.map(|line| self.lines.middle(line).to_array())
        };
        let summit = self
            .world()
            .heights
            .iter()
            .max_by(|a, b| a.1.total_cmp(b.1));
        let summit = summit.map(|(cell, _)| cell.map(|at| f64::from(at) + 0.5));
        let spots = [
            ("river", widest(true)),
            ("shore", self.world().weakest_shore()),
            ("summit", summit),
            ("road", widest(false)),
        ];
        let region = |(name, spot): (_, Option<[f64; 2]>)| {
            let spot = [0, 1].map(|axis| {
                spot.map(|at| at[axis].clamp(0.0, f64::from(self.layout.size[axis]).next_down()))
            });
            let spot = [spot[0]?, spot[1]?];
            Some((
                name,
                self.region_of_points(spot, spot, self.layout.deepest)
                    .ok()?,
            ))
        };
        let count = match self.layout.finest {
            finest if finest == self.layout.deepest => 0,
            ..LARGE => 2,
            _ => spots.len(),
        };
        spots.into_iter().filter_map(region).take(count).collect()
    }

    fn region_of_points(
        &self,
        low: [f64; 2],
        high: [f64; 2],
        last: u8,
    ) -> Result<Region<'_>, TileError> {
        let layout = &self.layout;
        let (finest, deepest) = (layout.finest, layout.deepest);
        if !(finest..=deepest).contains(&last) {
            return Err(TileError::Request(format!(
                "there is no deep level {last}; this world's go from {finest} to {deepest}"
            )));
        }
        let mut levels: Vec<(Rect, Rect)> = Vec::new();
        for level in finest..=last {
            let [low, high] = [low, high].map(|point| point.map(|at| at / layout.scale(level)));
            let touched = layout.tiles_over(level, Rect::around(low, high));
            let all = match levels.last() {
                None => touched,
                Some(_) if level == 1 => layout.tiles(level),
                Some((_, above)) => above.finer(1).within(layout.tiles(level)),
            };
            levels.push((all, touched));
        }
        Ok(Region {
            pyramid: self,
            levels,
        })
    }
}

impl Region<'_> {
    /// How many tiles it has.
    pub fn tile_count(&self) -> u64 {
        self.levels.iter().map(|&(all, _)| area(all)).sum()
    }

    /// Its tile number `index`, counted level by level and row by row.
    pub fn id(&self, mut index: u64) -> Option<TileId> {
        for (level, &(all, _)) in (self.pyramid.layout.finest..).zip(&self.levels) {
            if index < area(all) {
                let width = all.size()[0] as u64;
                let place = [
                    all.min[0] + (index % width) as i32,
                    all.min[1] + (index / width) as i32,
                ];
                return Some(TileId::at(level, place));
            }
            index -= area(all);
        }
        None
    }

    fn is_refined(&self, id: TileId) -> bool {
        let depth = self.pyramid.layout.depth(id.level) as usize;
        depth < self.levels.len() - 1 && self.levels[depth].1.contains(id.place())
    }

    /// The tilesets that go with its tile `id`: that of the tile's children, if it has any here,
    /// and with the first tile `tileset.json`.
    pub fn tilesets(&self, id: TileId) -> Vec<NamedFile> {
        let (mut files, refined) = (Vec::new(), |id| self.is_refined(id));
        if self.id(0) == Some(id) {
            let first: Vec<TileId> = (0..area(self.levels[0].0))
                .filter_map(|at| self.id(at))
                .collect();
            files.push((TILESET.into(), self.pyramid.region_tileset(&first, refined)));
        }
        if refined(id) {
            files.push((
                id.path(CHILDREN),
                self.pyramid.children_tileset(id, refined),
            ));
        }
        files
    }

    /// Writes share `index` of `count` into `folder`, and returns how many tiles that was.
    /// `progress` is told the part that is done.
    ///
    /// Shares may be written at once, from any machines, and one that was stopped may be run
    /// again. Each file appears whole. A share that is going or was stopped has a file
    /// `tileset.json*.unfinished` in the folder; a finished one leaves nothing else behind.
    ///
    /// A `tileset.json` that is not a region's is never replaced.
    pub fn write(
        &self,
        folder: &Path,
        [index, count]: [u32; 2],
        progress: impl Fn(f64) + Sync,
    ) -> Result<u64, TileError> {
        if index >= count {
            return Err(TileError::Request(format!(
                "there is no shard {index}/{count}; shards count from 0"
            )));
        }
        if folder.join(PYRAMID).exists() {
            let problem = "a region would replace this world's tileset; choose another folder";
            return Err(TileError::Output(format!(
                "{}: {problem}",
                folder.display()
            )));
        }
        check_replaceable(&folder.join(TILESET), is_of_region).map_err(TileError::output)?;
        let writer = Writer::new(folder, Flush::Nothing).map_err(TileError::output)?;
        let mark = mark_of(share_name(index, count).as_ref());
        writer.write(&mark, b"").map_err(TileError::output)?;
        // Where release 0.1.0 staged the files of a share.
        let _ = fs::remove_dir_all(folder.join(format!(".shard-{index}-of-{count}")));

        let finish = || clear_marks(folder, index, count);
        let (index, count) = (u64::from(index), u64::from(count));
        let (share, done) = (
            self.tile_count().saturating_sub(index).div_ceil(count),
            AtomicU64::new(0),
        );
        let ids = (0..share)
            .into_par_iter()
            .filter_map(|turn| self.id(turn * count + index));
        ids.try_for_each(|id| {
            for (name, content) in [self.pyramid.tile(id)?.files()?, self.tilesets(id)].concat() {
                writer.write(name, &content).map_err(TileError::output)?;
            }
            progress((done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / share as f64);
            Ok::<_, TileError>(())
        })?;
        finish()?;
        Ok(share)
    }
}

/// What a share marks as unfinished.
fn share_name(index: u32, count: u32) -> String {
    match count {
        1 => TILESET.into(),
        _ => format!("{TILESET}.{index}-of-{count}"),
    }
}

/// Removes the mark of one share, and those of runs that divided the work in another way.
fn clear_marks(folder: &Path, index: u32, count: u32) -> Result<(), TileError> {
    let (own, of_siblings) = (share_name(index, count), format!("-of-{count}"));
    for entry in fs::read_dir(folder.join("."))
        .into_iter()
        .flatten()
        .flatten()
    {
        let Some(marked) = marked_by(&entry.path()) else {
            continue;
        };
        let name = marked.file_name().unwrap_or_default().to_string_lossy();
        if name == own || (name.starts_with(TILESET) && !name.ends_with(&of_siblings)) {
            match fs::remove_file(entry.path()) {
                // Another share was quicker.
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                removed => removed.map_err(|error| TileError::Write {
                    message: format!("cannot remove {}: {error}", entry.path().display()),
                    source: error.into(),
                })?,
            }
        }
    }
    Ok(())
}

/// Whether the tileset at `path` is as [`Region::write`] leaves one: each of its tiles has our id.
pub(crate) fn is_of_region(path: &Path) -> bool {
    let has_id = |tile: &Value| {
        (tile["extras"]["id"].as_str()).is_some_and(|id| id.parse::<TileId>().is_ok())
    };
    read_json::<Value>(path).is_ok_and(|tileset| {
        let tiles = tileset["root"]["children"].as_array();
        tileset["asset"] == json!({"version": "1.1"})
            && tiles.is_some_and(|tiles| !tiles.is_empty() && tiles.iter().all(has_id))
    })
}

fn area(rect: Rect) -> u64 {
    rect.size()[0] as u64 * rect.size()[1] as u64
}

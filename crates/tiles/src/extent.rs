//! How far a tile's surface may be from the finest ground, and the heights that hold both.

use rayon::prelude::*;

use crate::detail::{Ground, LOOKAHEAD};
use crate::meshes::Surface;
use crate::patch::{Patch, Rect, rim};
use crate::pyramid::Extent;
use crate::{Pyramid, TileId};

impl Pyramid {
    /// The extent of each tile from level 0 to the world's own.
    pub(crate) fn find_extents(&self) -> Vec<Patch<Extent>> {
        let mut levels: Vec<Patch<Extent>> = Vec::new();
        for level in (0..=self.layout.finest).rev() {
            let ids: Vec<TileId> = self.layout.ids(level).collect();
            let extent = |id| match levels.last() {
                Some(finer) => self.extent_over_children(id, finer),
                None => self.extent_of_relief(id),
            };
            let values = ids.into_par_iter().map(extent).collect();
            let rect = self.layout.tiles(level);
            levels.push(Patch { rect, values });
        }
        levels.reverse();
        levels
    }

    pub(crate) fn extent(&self, id: TileId) -> Extent {
        match id.parent().filter(|_| id.level > self.layout.finest) {
            Some(parent) => self.extent_within(id, self.extent(parent)),
            None => self.extents[usize::from(id.level)][id.place()],
        }
    }

    /// The extent of a deep tile, which that of its parent holds too.
    pub(crate) fn extent_within(&self, id: TileId, parent: Extent) -> Extent {
        let own = self.extent_of_relief(id);
        Extent {
            drift: own.drift.min(parent.drift),
            low: own.low.max(parent.low),
            high: own.high.min(parent.high),
        }
    }

    /// The error that the tileset states. Shores, borders and lines are only as exact as a cell
    /// is wide, so it is never less than that.
    pub(crate) fn geometric_error(&self, id: TileId, extent: Extent) -> f64 {
        let [east, south] = self.layout.metres(id.level);
        east.max(south).max(extent.drift.into())
    }

    /// What later levels add is in proportion to the steps between this one's cells.
    fn extent_of_relief(&self, id: TileId) -> Extent {
        let (rect, side) = (self.layout.rect(id), self.layout.side(id.level) as f32);
        let ground = Ground::new(self, id.level, rect.grow(2), rect);
        let heights = ground.fine(id.level, rect.grow(2));
        let (mut step, mut low, mut high) = (0.0_f32, f32::MAX, f32::MIN);
        for [x, y] in rect.grow(1).cells() {
            let own = heights[[x, y]];
            step = step.max(
                (heights[[x + 1, y]] - own)
                    .abs()
                    .max((heights[[x, y + 1]] - own).abs()),
            );
            (low, high) = (low.min(own), high.max(own));
        }
        let flooded = self.flood_level(rect.grow(1).finer(-self.layout.depth(id.level)).grow(2));
        // A corner on a shore may be raised by one step more.
        let steps = if flooded > low { 2.5 } else { 1.5 };
        // The last terms are for swells and banks on a plain, and for rounding.
        let drift = steps * step + 0.05 * side + (0.1 * side).min(2.0) + 1e-6 * high.abs();
        let coarser = id
            .level
            .saturating_sub(LOOKAHEAD)
            .max(self.layout.finest.min(id.level));
        let feet = lowest_along_edge(&ground, self, id, coarser);
        Extent {
            drift,
            low: feet.into_iter().fold(low - 2.0 * drift, f32::min) - 0.1 * drift,
            high: (high + drift).max(flooded + 0.01 * side),
        }
    }

    /// The highest sea or lake on any of the world's `cells`.
    fn flood_level(&self, cells: Rect) -> f32 {
        let cells = Patch::cut(&self.world().cells, cells).values;
        let flooded = cells.iter().filter(|cell| cell.is_flooded());
        flooded.fold(f32::MIN, |highest, cell| cell.level.max(highest))
    }

    fn extent_over_children(&self, id: TileId, finer: &Patch<Extent>) -> Extent {
        let surface = |id: TileId| {
            let (level, rect) = (
                &self.levels[usize::from(id.level)],
                self.layout.rect(id).grow(1),
            );
            let (heights, cells) = (
                Patch::cut(&level.heights, rect),
                Patch::cut(&level.cells, rect),
            );
            Surface::new(&self.layout, id, &heights, &cells)
        };
        let own = surface(id);
        let mut extent = Extent {
            drift: 0.0,
            low: f32::MAX,
            high: f32::MIN,
        };
        for child in self.layout.children(id) {
            let (below, vertices) = (finer[child.place()], surface(child).vertices());
            let gaps = vertices
                .iter()
                .map(|at| (own.height_at(at.truncate()) - at.z).abs() as f32);
            extent.drift = extent.drift.max(gaps.fold(0.0, f32::max) + below.drift);
            (extent.low, extent.high) = (extent.low.min(below.low), extent.high.max(below.high));
        }
        let side = self.layout.side(id.level) as f32;
        for vertex in own.vertices() {
            extent.low = extent.low.min(vertex.z as f32 - 1.1 * extent.drift);
            extent.high = extent.high.max(vertex.z as f32 + 0.01 * side);
        }
        extent
    }
}

/// For each corner on the [`rim`] of a tile, the lowest that a neighbour's edge is there, at any
/// level down to `last`. It is `f32::MAX` where no such tile has an edge.
pub(crate) fn lowest_along_edge(
    ground: &Ground,
    pyramid: &Pyramid,
    id: TileId,
    last: u8,
) -> Vec<f32> {
    let (layout, rect) = (&pyramid.layout, pyramid.layout.rect(id));
    let mut lowest: Vec<f32> = rim(rect).map(|_| f32::MAX).collect();
    let ancestors = std::iter::successors(id.parent(), |id| id.parent());
    for ancestor in ancestors.filter(|ancestor| (1..=last).contains(&ancestor.level)) {
        let up = i32::from(id.level - ancestor.level);
        let edges = layout.rect(ancestor).finer(up);
        if rect.grow(1).within(edges) == rect.grow(1) {
            break;
        }
        let cells = rect.finer(-up);
        let heights = ground.heights(ancestor.level, cells.grow(1));
        let surface = Surface::over(layout, ancestor.level, cells, &heights);
        for (lowest, corner) in lowest.iter_mut().zip(rim(rect)) {
            if (0..2).any(|axis| [edges.min[axis], edges.max[axis]].contains(&corner[axis])) {
                let height = surface.height_at(layout.corner(id.level, corner).into());
                *lowest = lowest.min(height as f32);
            }
        }
    }
    lowest
}

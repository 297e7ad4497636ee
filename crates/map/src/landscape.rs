//! What a map is drawn from.

use seastack_terrain::{Climate, Cover, Relief, Ridge, Water};

/// The products of `seastack-terrain` for one relief.
#[derive(Clone, Copy, Debug)]
pub struct Landscape<'a> {
    pub(crate) relief: &'a Relief,
    pub(crate) ridges: &'a [Ridge],
    pub(crate) climate: &'a Climate,
    pub(crate) water: &'a Water,
    pub(crate) cover: &'a Cover,
}

impl<'a> Landscape<'a> {
    /// Gathers them. All must have been made from `relief`: drawing panics on grids of another size.
    pub fn new(
        relief: &'a Relief,
        ridges: &'a [Ridge],
        climate: &'a Climate,
        water: &'a Water,
        cover: &'a Cover,
    ) -> Self {
        Self {
            relief,
            ridges,
            climate,
            water,
            cover,
        }
    }

    /// The centres of a line's cells, in columns and rows. Where it crosses the seam of a map that
    /// wraps, it runs on past the edge.
    pub(crate) fn unrolled(&self, cells: impl IntoIterator<Item = u32>) -> Vec<[f32; 2]> {
        let (columns, wraps) = (self.relief.size()[0], self.relief.spacing().wraps());
        let mut points: Vec<[f32; 2]> = Vec::new();
        for cell in cells {
            let [mut x, y] = [cell % columns, cell / columns].map(|part| part as f32 + 0.5);
            if let Some(last) = points.last().filter(|_| wraps) {
                x += columns as f32 * ((last[0] - x) / columns as f32).round();
            }
            points.push([x, y]);
        }
        points
    }

    /// That line, and a copy a turn away for each time that it crosses the seam.
    pub(crate) fn copies(&self, cells: &[u32]) -> impl Iterator<Item = Vec<[f32; 2]>> + use<> {
        let (points, width) = (
            self.unrolled(cells.iter().copied()),
            self.relief.size()[0] as f32,
        );
        let turns = points.iter().map(|point| (point[0] / width).floor() as i32);
        let (first, last) = turns.fold((0, 0), |(first, last), turn| {
            (turn.min(first), turn.max(last))
        });
        (first..=last).map(move |turn| {
            points
                .iter()
                .map(|&[x, y]| [x - turn as f32 * width, y])
                .collect()
        })
    }
}

//! The ground of one folder: a whole map, or one tile of it.

use seastack_heightmap::Place;
use seastack_terrain::ground::Ground;

use crate::climate::Climate;

pub(crate) struct Sheet {
    pub ground: Ground,
    pub climate: Climate,
    pub sea_level: Option<f32>,
    /// Where its cells lie on the globe.
    pub place: Place,
    /// Metres east and north of the map's middle to its north-west corner.
    pub corner: [f64; 2],
    /// The first column and row that are its own, and those past its last. The rest overlap the
    /// tiles beside it.
    pub own: [[u32; 2]; 2],
    /// The range of heights that all tiles share; `None` for a whole map.
    pub height_range: Option<[f64; 2]>,
}

impl Sheet {
    /// Metres east and north of the map's middle, where whole numbers are cell centres.
    pub fn metres_at(&self, [column, row]: [f64; 2]) -> [f64; 2] {
        let [east_west, north_south] = self.ground.spacing.metres();
        [
            self.corner[0] + (column + 0.5) * east_west,
            self.corner[1] - (row + 0.5) * north_south,
        ]
    }

    /// The first and last cell that have a vertex: its own, and the first of the next tile's.
    pub fn meshed(&self) -> [[u32; 2]; 2] {
        let size = self.ground.heights.size();
        [
            self.own[0],
            [0, 1].map(|axis| self.own[1][axis].min(size[axis] - 1)),
        ]
    }

    /// The unit normal at a cell: east, north and up.
    #[inline]
    pub fn normal(&self, [x, y]: [u32; 2]) -> [f32; 3] {
        let (heights, sides) = (&self.ground.heights, self.ground.spacing.metres());
        let [columns, rows] = heights.size();
        let (left, right) = (x.saturating_sub(1), (x + 1).min(columns - 1));
        let (top, bottom) = (y.saturating_sub(1), (y + 1).min(rows - 1));
        let slope = |rise: f32, cells: u32, side: f64| {
            if rise.is_nan() {
                0.0
            } else {
                rise / (cells as f32 * side as f32)
            }
        };
        let east = slope(
            heights[[right, y]] - heights[[left, y]],
            right - left,
            sides[0],
        );
        let south = slope(
            heights[[x, bottom]] - heights[[x, top]],
            bottom - top,
            sides[1],
        );
        let per_length = (east * east + south * south + 1.0).sqrt().recip();
        [-east * per_length, south * per_length, per_length]
    }
}

//! The colours of land and water. Those of the land blend with climate and height, so no border
//! of a biome shows as a line.

use seastack_terrain::{Grid2, WaterKind, blur};

use crate::Landscape;

/// Red, green and blue in sRGB, each from 0 to 255.
pub(crate) type Colour = [f32; 3];

pub(super) const PAPER: Colour = [244.0, 241.0, 232.0];
pub(super) const COASTLINE: Colour = [44.0, 84.0, 112.0];
pub(super) const RIVER: Colour = [52.0, 122.0, 180.0];
pub(super) const SHORE: Colour = [170.0, 184.0, 136.0];
pub(super) const SHALLOWS: Colour = [166.0, 212.0, 220.0];
const LAKE: Colour = [112.0, 172.0, 204.0];
const SALT_LAKE: Colour = [140.0, 206.0, 200.0];
const MARSH: Colour = [112.0, 160.0, 134.0];
const TUNDRA: Colour = [176.0, 176.0, 156.0];
const UPLAND: Colour = [196.0, 172.0, 132.0];
const ROCK: Colour = [170.0, 160.0, 150.0];
const SNOW: Colour = [246.0, 248.0, 252.0];

/// Colours at rising values of something.
type Ramp = [(f32, Colour)];

/// By depth, over that of the deepest sea.
const SEA: &Ramp = &[
    (0.0, [150.0, 200.0, 216.0]),
    (0.1, [116.0, 174.0, 204.0]),
    (0.4, [78.0, 134.0, 178.0]),
    (1.0, [48.0, 94.0, 144.0]),
];
/// Each by rain over evaporation.
const HOT: &Ramp = &[
    (0.1, [236.0, 208.0, 156.0]),
    (0.3, [220.0, 196.0, 136.0]),
    (0.55, [184.0, 184.0, 112.0]),
    (0.9, [116.0, 158.0, 88.0]),
    (1.6, [66.0, 130.0, 78.0]),
];
const MILD: &Ramp = &[
    (0.1, [222.0, 204.0, 166.0]),
    (0.35, [208.0, 200.0, 144.0]),
    (0.65, [172.0, 188.0, 120.0]),
    (1.1, [128.0, 166.0, 102.0]),
    (2.4, [88.0, 140.0, 96.0]),
];
const COLD: &Ramp = &[
    (0.15, [204.0, 196.0, 168.0]),
    (0.6, [170.0, 178.0, 134.0]),
    (1.1, [118.0, 152.0, 116.0]),
    (2.6, [92.0, 132.0, 112.0]),
];

/// `from` at a share of 0 or less, and `to` at 1 or more.
pub(crate) fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    let share = share.clamp(0.0, 1.0);
    [0, 1, 2].map(|part| from[part] + (to[part] - from[part]) * share)
}

fn pick(ramp: &Ramp, value: f32) -> Colour {
    let above = ramp[1..ramp.len() - 1]
        .iter()
        .take_while(|stop| stop.0 < value)
        .count()
        + 1;
    let ((low, from), (high, to)) = (ramp[above - 1], ramp[above]);
    mix(from, to, (value - low) / (high - low))
}

fn watering(landscape: &Landscape) -> Grid2<u8> {
    /// The m³/s of a river that waters its whole valley.
    const GREAT_RIVER: f32 = 250.0;
    let share = |&flow: &f32| ((flow / GREAT_RIVER).min(1.0).sqrt() - 0.15).max(0.0);
    /// Metres. Lower land is a delta or a flood plain, and is watered more widely.
    const FLOOD_PLAIN: f32 = 25.0;
    let near = blur(&landscape.water.discharge.map(share), 2.5);
    let far = blur(&near, 8.0);
    Grid2::from_fn(near.size(), |cell| {
        let lowness = (1.0 - landscape.relief.heights()[cell] / FLOOD_PLAIN).clamp(0.0, 1.0);
        (255.0 * (4.0 * near[cell] + 18.0 * lowness * far[cell])) as u8
    })
}

pub(super) struct Palette<'a> {
    landscape: &'a Landscape<'a>,
    /// The lowest and the highest land, and the deepest sea, in metres.
    lowest: f32,
    highest: f32,
    deepest: f32,
    /// 1 in open water, and less near a shore.
    openness: Grid2<f32>,
    /// How much a great river greens the low ground beside it, from 0 to 255.
    watering: Grid2<u8>,
    is_salt: Vec<bool>,
}

impl<'a> Palette<'a> {
    pub fn new(landscape: &'a Landscape<'a>, is_wet: &Grid2<f32>) -> Self {
        let heights = landscape.relief.heights().cells();
        let land = || {
            (0..heights.len())
                .filter(|&cell| landscape.relief.is_land(cell))
                .map(|cell| heights[cell])
        };
        let mut is_salt = vec![false; heights.len()];
        for lake in landscape
            .water
            .lakes
            .iter()
            .filter(|lake| lake.outlet.is_none())
        {
            lake.cells
                .iter()
                .for_each(|&cell| is_salt[cell as usize] = true);
        }
        Self {
            landscape,
            lowest: land().fold(f32::MAX, f32::min),
            highest: land().fold(f32::MIN, f32::max),
            deepest: -heights.iter().copied().fold(-1.0, f32::min),
            openness: blur(is_wet, 2.0),
            watering: watering(landscape),
            is_salt,
        }
    }

    pub fn ground(&self, cell: usize) -> Colour {
        /// Metres. Lower land than this is not tinted as if it were a mountain.
        const LEAST_RELIEF: f32 = 1500.0;
        let Landscape {
            climate,
            cover,
            relief,
            ..
        } = self.landscape;
        let warmth = climate.temperature.cells()[cell];
        let watered = f32::from(self.watering.cells()[cell]) / 255.0;
        let moisture = climate.moisture(cell);
        let moisture = moisture + watered * (1.1 - moisture).max(0.0);
        let growth = if warmth > 11.0 {
            mix(
                pick(MILD, moisture),
                pick(HOT, moisture),
                (warmth - 11.0) / 10.0,
            )
        } else {
            mix(
                pick(COLD, moisture),
                pick(MILD, moisture),
                (warmth - 2.0) / 7.0,
            )
        };
        let growth = mix(growth, TUNDRA, -warmth / 5.0);
        let growth = mix(
            growth,
            MARSH,
            0.55 * f32::from(cover.wetland.cells()[cell]) / 255.0,
        );

        // `max` also turns a cell with no data into the lowest land.
        let rise = (relief.heights().cells()[cell] - self.lowest).max(0.0);
        let altitude = rise / (self.highest - self.lowest).max(LEAST_RELIEF);
        let [rock, _, _, snow] =
            cover.materials.cells()[cell].map(|weight| f32::from(weight) / 255.0);
        let tinted = mix(growth, UPLAND, (1.5 * altitude - 0.1).min(0.75));
        let bare = mix(tinted, ROCK, (0.6 * rock).max(2.5 * (altitude - 0.5)));
        // Summits are drawn white, as maps have them, from lower down in a colder land.
        let snow_line = (0.56 + 0.018 * warmth).clamp(0.3, 0.8);
        mix(bare, SNOW, snow.max(6.0 * (altitude - snow_line)))
    }

    pub fn water(&self, cell: usize, light: f32) -> Colour {
        let open = match self.landscape.water.kinds.cells()[cell] {
            WaterKind::Lake if self.is_salt[cell] => SALT_LAKE,
            WaterKind::Lake => LAKE,
            WaterKind::Sea => {
                let depth = -self.landscape.relief.heights().cells()[cell] / self.deepest;
                pick(SEA, depth).map(|part| part * (1.0 + 0.3 * light.clamp(-0.6, 0.6)))
            }
            _ => LAKE,
        };
        mix(
            open,
            SHALLOWS,
            1.2 * (1.0 - self.openness.cells()[cell]).min(0.45),
        )
    }
}

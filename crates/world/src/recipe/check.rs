//! The limits of a recipe's keys.

use seastack_files::recipe::{RecipeError, within};

use super::{PinKeys, PlaceKeys, Recipe};
use crate::Place;

fn rising(key: &str, pair: Option<[f64; 2]>, advice: &str) -> Result<(), RecipeError> {
    match pair {
        Some([first, second]) if first > second => Err(RecipeError::of_key(
            key,
            format!("is [{first}, {second}]; {advice}"),
        )),
        _ => Ok(()),
    }
}

impl Recipe {
    /// Checks each key alone.
    fn check_keys(&self) -> Result<(), RecipeError> {
        let Self {
            heightmap,
            land,
            height,
            climate,
            ..
        } = self;
        within("heightmap.width", heightmap.width, 1..=1_000_000)?;
        within("heightmap.cell_m", heightmap.cell_m, 1e-3..=1e6)?;
        within(
            "heightmap.range_m",
            heightmap.range_m.into_iter().flatten(),
            -12_000.0..=65_535.0,
        )?;
        rising(
            "heightmap.range_m",
            heightmap.range_m,
            "give the lower height first",
        )?;
        if let Some(order) = heightmap
            .byte_order
            .as_deref()
            .filter(|order| !["little", "big"].contains(order))
        {
            let problem = format!("is {order:?}; use \"little\" or \"big\"");
            return Err(RecipeError::of_key("heightmap.byte_order", problem));
        }
        within("land.cells", land.cells, 32..=8192)?;
        within("land.cell_m", [land.cell_m], 0.5..=20_000.0)?;
        within("land.sea_share", [land.sea_share], 0.05..=0.95)?;
        within("land.ranges", [land.ranges], 0..=64)?;
        within("height.peak_m", [height.peak_m], 100.0..=12_000.0)?;
        within("height.sea_depth_m", [height.sea_depth_m], 10.0..=12_000.0)?;
        within("height.lakes", [height.lakes], 0.0..=4.0)?;
        let ages = height
            .climate
            .iter()
            .map(|climate| ("height.climate", climate));
        for (table, climate) in ages.chain([("climate", climate)]) {
            let key = |name: &str| format!("{table}.{name}");
            within(
                &key("latitudes"),
                climate.latitudes.into_iter().flatten(),
                -90.0..=90.0,
            )?;
            rising(
                &key("latitudes"),
                climate.latitudes,
                "give the southern edge first",
            )?;
            within(&key("warmth_c"), [climate.warmth_c], -40.0..=40.0)?;
            within(&key("rain"), [climate.rain], 0.01..=10.0)?;
        }
        self.layout()?;
        within(
            "water.river_cells",
            [self.water.river_cells],
            10..=1_000_000,
        )?;
        within("place.centre", [self.place.centre[0]], -180.0..=180.0)?;
        within("place.centre", [self.place.centre[1]], -80.0..=80.0)?;
        self.settlement_settings()?;
        within("map.scale", self.map.scale, 1..=8)
    }

    /// Checks each key, and the keys against each other.
    pub(crate) fn check(&self) -> Result<(), RecipeError> {
        self.check_keys()?;
        let (land, is_given) = (&self.land, self.heightmap.file.is_some());
        let of_land = "has no effect on a height map; remove one of the two";
        let idle = [
            ("land.layout", is_given && land.layout.is_some(), of_land),
            ("land.wrap", is_given && land.wrap, of_land),
            ("land.uplift", is_given && land.uplift.is_some(), of_land),
            ("land.rivers", is_given && land.rivers.is_some(), of_land),
            (
                "land.layout",
                land.layout.is_some() && land.outline.is_some(),
                "has no effect with land.outline; remove one of the two",
            ),
            (
                "height.climate",
                self.height.climate.is_some() && (is_given || !self.is_designed()),
                "shapes only a land that has land.layout, land.outline or land.wrap; remove it, or add one of those",
            ),
        ];
        if let Some((key, _, problem)) = idle.into_iter().find(|&(_, is_idle, _)| is_idle) {
            return Err(RecipeError::of_key(key, problem));
        }
        if is_given {
            return Ok(());
        }
        if !self.is_on_globe(&self.grown_place()) {
            let advice = "takes the map over a pole or the 180th meridian; make land.cell_m or \
                          land.cells smaller, move place.centre towards [0, 0], or leave it out";
            return Err(RecipeError::of_key("place.centre", advice));
        }
        if let Some(pin) = self
            .pins
            .iter()
            .find(|pin| (0..2).any(|axis| pin.at[axis] >= land.cells[axis]))
        {
            let (PinKeys { name, at, .. }, last) = (pin, land.cells.map(|side| side - 1));
            let problem = format!(
                "has {name:?} at {at:?}, off the map, whose last column and row are {last:?}; move it"
            );
            return Err(RecipeError::of_key("pins", problem));
        }
        self.check_map(self.land.cells)
    }

    /// Checks the picture of a world of `size`.
    pub(crate) fn check_map(&self, size: [u32; 2]) -> Result<(), RecipeError> {
        /// Common programs open no larger picture.
        const MAX_MAP_SIDE: u32 = 16_384;
        let most = (MAX_MAP_SIDE / size[0].max(size[1])).max(1);
        within("map.scale", self.map.scale, 1..=most)
    }

    fn is_on_globe(&self, place: &Place) -> bool {
        let corners =
            [[0.0; 2], self.land.cells.map(f64::from)].map(|corner| place.degrees_at(corner));
        corners
            .iter()
            .all(|[longitude, latitude]| longitude.abs() <= 180.0 && latitude.abs() <= 90.0)
    }

    /// Where a world that is grown from the seed lies.
    ///
    /// One that is too large for the default place lies round [0, 0]. If it is too large for the
    /// Earth, its degrees are those of a larger planet.
    pub(crate) fn grown_place(&self) -> Place {
        /// The most degrees that a map then spans.
        const WIDEST: [f64; 2] = [358.0, 170.0];
        let (cells, cell_metres) = (self.land.cells, [self.land.cell_m; 2]);
        let mut place = Place::around(self.place.centre, cells, cell_metres);
        if self.place == PlaceKeys::default() && !self.is_on_globe(&place) {
            let spans = [0, 1].map(|axis| place.step[axis] * f64::from(cells[axis]));
            let shrink = (WIDEST[0] / spans[0]).min(WIDEST[1] / spans[1]).min(1.0);
            place = Place::around([0.0; 2], cells, cell_metres.map(|side| shrink * side));
            place.cell_metres = cell_metres;
        }
        place
    }
}

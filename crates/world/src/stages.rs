//! The stages in order, from a recipe to a world in memory.

use std::path::Path;

use seastack_audit::Falsifier;
use seastack_heightmap::{ByteOrder, HeightMapOptions, read_heightmap};
use seastack_terrain::{
    Grid2, LandSettings, Relief, ReliefSettings, Seed, Spacing, TerrainError, WaterSettings,
    erode_land, find_cover, find_ridges, find_water, model_climate, plan_land,
};

use crate::checkpoint::Checkpoint;
use crate::folder::Folder;
use crate::pictures::LandPictures;
use crate::{Place, Recipe, Run, Source, World, WorldError, falsifiers};

/// What a recipe's files hold. Once these are read, only writing can fail.
pub(crate) struct Inputs {
    ground: Ground,
    place: Place,
    pictures: LandPictures,
    notes: Vec<String>,
}

enum Ground {
    ToGrow(Box<LandSettings>),
    Given(Relief),
}

impl Inputs {
    pub fn read(recipe: &Recipe, run: &Run) -> Result<Self, WorldError> {
        recipe.check().map_err(WorldError::refused)?;
        falsifiers::check(run.falsifier)?;
        if let Some(path) = &recipe.heightmap.file {
            (run.progress)("height map", 0.0);
            return Self::from_heightmap(path, recipe);
        }
        let spacing = Spacing::square(recipe.land.cell_m).map_err(WorldError::refused)?;
        let spacing = if recipe.land.wrap {
            spacing.wrapped()
        } else {
            spacing
        };
        let mut notes = Vec::new();
        let pictures = LandPictures::read(&recipe.land, &mut notes)?;
        let mut land = LandSettings::new(recipe.land.cells, spacing);
        land.sea_share = recipe.land.sea_share;
        land.ranges = recipe.land.ranges;
        land.layout = recipe.layout().map_err(WorldError::refused)?;
        land.climate = recipe.ages_climate().settings(recipe.preset().latitudes());
        [land.outline, land.uplift] = [&pictures.outline, &pictures.uplift].map(|picture| {
            picture
                .as_ref()
                .map(|picture| picture.map(|&light| f32::from(light) / 255.0))
        });
        land.rivers = pictures
            .rivers
            .as_ref()
            .map(|picture| picture.map(|&light| light > 0));

        let (place, plain) = (recipe.grown_place(), Recipe::new(recipe.preset()).land);
        let is_drawn = land.outline.is_some();
        if is_drawn && land.sea_share != plain.sea_share {
            notes.push("land.sea_share is not used, since land.outline takes its place".into());
        }
        if is_drawn && land.uplift.is_some() && land.ranges != plain.ranges {
            notes.push("land.ranges is not used, since land.uplift takes its place".into());
        }
        if place != Place::around(recipe.place.centre, land.size, place.cell_metres) {
            let degrees = place.step[0] * f64::from(land.size[0]);
            notes.push(format!("the map is too large for the default place.centre, so it lies round [0, 0] and spans {degrees:.0}° of longitude"));
        }
        Ok(Self {
            ground: Ground::ToGrow(land.into()),
            place,
            pictures,
            notes,
        })
    }

    /// The columns and rows of the world.
    pub fn size(&self) -> [u32; 2] {
        match &self.ground {
            Ground::ToGrow(land) => land.size,
            Ground::Given(relief) => relief.size(),
        }
    }

    fn from_heightmap(path: &Path, recipe: &Recipe) -> Result<Self, WorldError> {
        let keys = &recipe.heightmap;
        let mut options = HeightMapOptions::default();
        options.width = keys.width;
        options.cell_metres = keys.cell_m;
        options.height_range = keys.range_m;
        options.byte_order = keys.byte_order.as_deref().map(|order| match order {
            "big" => ByteOrder::Big,
            _ => ByteOrder::Little,
        });
        let map = read_heightmap(path, &options)
            .map_err(|error| WorldError::read(error.to_string(), error))?;
        recipe
            .check_map(map.heights.size())
            .map_err(WorldError::refused)?;

        let mut notes: Vec<String> = map
            .notes
            .iter()
            .map(|note| format!("height map: {note}"))
            .collect();
        let voids = map
            .heights
            .cells()
            .iter()
            .filter(|height| height.is_nan())
            .count();
        if voids > 0 {
            notes.push(format!(
                "height map: no data in {voids} of {} cells; they stay empty in every product and \
                 enter no slope or statistic, and water leaves the map beside them",
                map.heights.cells().len()
            ));
        }
        let plain = Recipe::new(recipe.preset());
        if (&recipe.land, &recipe.height, &recipe.place)
            != (&plain.land, &plain.height, &plain.place)
        {
            notes.push(
                "the recipe's [land], [height] and [place] do not apply to a height map".into(),
            );
        }
        let [east_west, north_south] = map.place.cell_metres;
        let relief = Spacing::new(east_west, north_south)
            .and_then(|spacing| Relief::from_heights(map.heights, spacing));
        Ok(Self {
            ground: Ground::Given(relief.map_err(|error| WorldError::unusable(path, error))?),
            place: map.place,
            pictures: LandPictures::default(),
            notes,
        })
    }
}

impl World {
    /// Runs every stage, and writes nothing.
    pub fn grow(recipe: &Recipe, run: &Run) -> Result<Self, WorldError> {
        Self::from_inputs(Inputs::read(recipe, run)?, recipe, run, None)
    }

    pub(crate) fn from_inputs(
        inputs: Inputs,
        recipe: &Recipe,
        run: &Run,
        folder: Option<&Folder>,
    ) -> Result<Self, WorldError> {
        let (source, mut relief) = match inputs.ground {
            Ground::Given(relief) => (Source::Heightmap, relief),
            Ground::ToGrow(land) => {
                let erode = || grow_relief(&land, recipe, run).map_err(WorldError::refused);
                let relief = Checkpoint::new(recipe, &land, &inputs.pictures)
                    .reuse(folder, run.cache, erode)?;
                (Source::Generated, relief)
            }
        };
        let summit = relief.heights().cells().iter().copied().fold(0.0, f32::max);
        let is_lowered =
            source == Source::Generated && f64::from(summit) < 0.95 * recipe.height.peak_m;
        let lowered = is_lowered.then(|| {
            format!("the highest summit is {summit:.0} m: hillsides that stand cannot reach height.peak_m on so small a land")
        });
        let mut pictures = inputs.pictures;
        let drowned = drowned_paint(&pictures, &relief);
        falsifiers::design::damage_relief(run.falsifier, &mut relief, &mut pictures);
        Falsifier::apply_chosen(falsifiers::OF_RELIEF, run.falsifier, &mut relief);
        let mut world = Self::on_relief(relief, source, inputs.place, recipe, run)
            .map_err(WorldError::refused)?;
        world.notes = inputs.notes;
        world.notes.extend(lowered.into_iter().chain(drowned));
        world.pictures = pictures;
        Falsifier::apply_chosen(falsifiers::OF_WORLD, run.falsifier, &mut world);
        Ok(world)
    }

    /// The stages that follow the heights.
    fn on_relief(
        relief: Relief,
        source: Source,
        place: Place,
        recipe: &Recipe,
        run: &Run,
    ) -> Result<Self, TerrainError> {
        let seed = Seed::new(recipe.seed);
        (run.progress)("ridges", 0.0);
        let ridges = find_ridges(&relief);

        (run.progress)("climate", 0.0);
        let true_latitudes = [relief.size()[1], 0]
            .map(|row| place.degrees_at([0.0, row.into()])[1].clamp(-90.0, 90.0));
        let settings = recipe.climate.settings(match source {
            Source::Generated => recipe.preset().latitudes(),
            _ => true_latitudes,
        });
        let climate = model_climate(seed.child("climate"), &relief, &settings)?;

        (run.progress)("water", 0.0);
        let mut settings = WaterSettings::default();
        settings.river_cells = recipe.water.river_cells.into();
        settings.is_surveyed = source == Source::Heightmap;
        let water = find_water(&relief, &climate, &settings)?;

        (run.progress)("biomes", 0.0);
        let cover = find_cover(&relief, &climate, &water)?;
        Ok(Self {
            source,
            place,
            relief,
            ridges,
            climate,
            water,
            cover,
            pictures: LandPictures::default(),
            notes: Vec::new(),
        })
    }
}

/// A line for the user on each picture of which much lies in the sea.
fn drowned_paint(pictures: &LandPictures, relief: &Relief) -> Vec<String> {
    /// A stroke may run out to sea by this share of it.
    const SLACK: f64 = 0.2;
    let note = |(key, picture): (&str, &Option<Grid2<u8>>)| {
        let mut sums = [0.0; 2];
        for (&light, &is_sea) in picture.as_ref()?.cells().iter().zip(relief.sea().cells()) {
            sums[usize::from(is_sea)] += f64::from(light);
        }
        let share = sums[1] / (sums[0] + sums[1]);
        (share > SLACK).then(|| {
            format!(
                "{key}: {:.0}% of the paint lies in the sea, and is not used",
                100.0 * share
            )
        })
    };
    [
        ("land.uplift", &pictures.uplift),
        ("land.rivers", &pictures.rivers),
    ]
    .into_iter()
    .filter_map(note)
    .collect()
}

/// Each stage draws from a seed of its own name, so a new stage disturbs no other.
fn grow_relief(land: &LandSettings, recipe: &Recipe, run: &Run) -> Result<Relief, TerrainError> {
    let seed = Seed::new(recipe.seed);
    (run.progress)("land", 0.0);
    let land = plan_land(seed.child("land"), land)?;

    let mut settings = ReliefSettings::default();
    settings.peak = recipe.height.peak_m;
    settings.sea_depth = recipe.height.sea_depth_m;
    settings.lakes = recipe.height.lakes;
    let progress = |done: f32| (run.progress)("erosion", done.into());
    erode_land(seed.child("height"), &land, &settings, progress)
}

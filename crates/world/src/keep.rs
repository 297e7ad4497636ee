//! Turns what a user likes in a written world into a recipe with pins and pictures.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use seastack_export::{ImageFormat, image_bytes};
use seastack_heightmap::raster_from_geotiff;
use seastack_terrain::{Grid2, blur};
use seastack_world_format::water::{LAKE, SEA};
use seastack_world_format::{Product, Stage, file};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::pictures::{self, grey_image, painting_image};
use crate::{HeightmapKeys, Image, Manifest, PinKeys, Recipe, Source, WorldError};

/// The name of the recipe among the files.
const RECIPE: &str = "world.toml";
/// No file of a world is larger.
const MAX_BYTES: u64 = 1 << 31;

/// What is kept of a world. The default keeps its towns, provinces and realms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Keep {
    /// A pin for each town.
    pub towns: bool,
    /// A picture of the provinces, and a pin for each one's seat.
    pub provinces: bool,
    /// A picture of the realms, and a pin for each one's capital.
    pub realms: bool,
    /// An outline of the seas and lakes. This and the next two last under another seed, and the
    /// heights are then grown again to fit them.
    pub coast: bool,
    /// A picture of the mountains.
    pub mountains: bool,
    /// A picture of the greater rivers.
    pub rivers: bool,
    /// The names of the realms, provinces and towns to keep, with what lies in them. If empty, all.
    pub only: Vec<String>,
}

impl Default for Keep {
    fn default() -> Self {
        Self {
            towns: true,
            provinces: true,
            realms: true,
            coast: false,
            mountains: false,
            rivers: false,
            only: Vec::new(),
        }
    }
}

/// What [`keep_world`] wrote.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Kept {
    /// The recipe's file.
    pub recipe: PathBuf,
    /// The files that it names.
    pub pictures: Vec<PathBuf>,
    /// The number of its pins.
    pub pins: usize,
    /// What the recipe does not hold, although one might expect it to.
    pub notes: Vec<String>,
}

/// A row of `locations.json`.
#[derive(Deserialize)]
struct Row {
    id: u32,
    name: String,
    kind: String,
    colour: [u8; 3],
    #[serde(default)]
    province: u32,
    #[serde(default)]
    owner: u32,
    #[serde(default)]
    capital: u32,
    centre: [u32; 2],
    population: Option<u64>,
}

#[derive(Deserialize)]
struct Table {
    locations: Vec<Row>,
    provinces: Vec<Row>,
    realms: Vec<Row>,
}

/// A written world, and the recipe and files that are being made of it.
struct Keeper<'a> {
    world: &'a Path,
    manifest: Manifest,
    recipe: Recipe,
    files: Vec<(&'static str, Vec<u8>)>,
    notes: Vec<String>,
}

/// Writes into `out` a recipe that gives the world in `world` again, with what `keep` names fixed
/// by pins and pictures. All that its own recipe had fixed stays so.
///
/// The files are read as they are now, so a name that was edited in `locations.json` is kept. No
/// file in `out` is replaced.
pub fn keep_world(world: &Path, out: &Path, keep: &Keep) -> Result<Kept, WorldError> {
    let manifest =
        Manifest::read(world).map_err(|error| WorldError::read(error.to_string(), error))?;
    let manifest = manifest.ok_or_else(|| {
        WorldError::unusable(
            world,
            "there is no finished world here; make one with `seastack world`",
        )
    })?;
    let recipe = serde_json::from_value(manifest.recipe.clone()).map_err(|error| {
        WorldError::unusable(
            &world.join(Manifest::NAME),
            format!("its recipe cannot be read ({error}); make the world again"),
        )
    })?;
    if !(keep.only.is_empty() || keep.towns || keep.provinces || keep.realms) {
        return Err(WorldError::recipe(
            "only towns, provinces and realms are chosen by name; keep one of those, or give no names",
        ));
    }
    let mut keeper = Keeper {
        world,
        manifest,
        recipe,
        files: Vec::new(),
        notes: Vec::new(),
    };
    keeper.note_edits();
    keeper.keep_land(keep)?;
    if keep.towns || keep.provinces || keep.realms || keeper.manifest.has_any(Stage::REALMS) {
        keeper.keep_regions(keep)?;
    } else {
        keeper.recipe.painted = Default::default();
    }

    let Keeper {
        recipe,
        mut files,
        notes,
        ..
    } = keeper;
    recipe
        .check()
        .map_err(|error| WorldError::unusable(&world.join(file::REGIONS), error))?;
    let pictures = files.iter().map(|(name, _)| out.join(name)).collect();
    files.push((RECIPE, recipe.to_toml().into_bytes()));
    if let Some(taken) = files
        .iter()
        .map(|(name, _)| out.join(name))
        .find(|path| path.symlink_metadata().is_ok())
    {
        return Err(WorldError::Output(format!(
            "{}: this file would be replaced; move it, or choose another folder",
            taken.display()
        )));
    }
    for (name, content) in &files {
        seastack_files::write(&out.join(name), content).map_err(WorldError::output)?;
    }
    Ok(Kept {
        recipe: out.join(RECIPE),
        pictures,
        pins: recipe.pins.len(),
        notes,
    })
}

impl Keeper<'_> {
    fn bytes(&self, name: &str) -> Result<Vec<u8>, WorldError> {
        let path = self.world.join(name);
        seastack_files::read(&path, MAX_BYTES).map_err(|error| {
            WorldError::read(
                format!(
                    "{}: cannot read the file: {error}; make the world again",
                    path.display()
                ),
                error,
            )
        })
    }

    fn damaged(&self, name: &str, problem: impl std::fmt::Display) -> WorldError {
        WorldError::unusable(
            &self.world.join(name),
            format!("{problem}; mend it, or make the world again"),
        )
    }

    fn raster(&self, name: &str) -> Result<Grid2<f32>, WorldError> {
        let (values, _) =
            raster_from_geotiff(&self.bytes(name)?).map_err(|error| self.damaged(name, error))?;
        Some(values)
            .filter(|values| values.size() == self.manifest.size)
            .ok_or_else(|| self.damaged(name, "it is not of the world's size"))
    }

    fn document<T: DeserializeOwned>(&self, name: &str) -> Result<T, WorldError> {
        serde_json::from_str(&seastack_files::decode(&self.bytes(name)?).text)
            .map_err(|error| self.damaged(name, error))
    }

    fn add(&mut self, name: &'static str, picture: &Image) -> Result<Option<PathBuf>, WorldError> {
        self.files.push((
            name,
            image_bytes(picture, ImageFormat::Png).map_err(WorldError::output)?,
        ));
        Ok(Some(name.into()))
    }

    fn note_edits(&mut self) {
        let is_edited = |product: &&Product| {
            self.world.join(&product.path).exists() && !product.is_intact(self.world)
        };
        let edited = self.manifest.files.iter().filter(is_edited);
        self.notes.extend(edited.map(|product| {
            let name = product.path.as_str();
            let kept = match name {
                file::REGIONS => {
                    "only the names on land, the towns' places and the realms' colours are kept"
                }
                file::NAMES => "only the world's name and the realms' styles are kept",
                _ if [file::REALMS.ids, file::PROVINCES.ids].contains(&name) => {
                    "the chosen regions are kept as they are now"
                }
                _ => "a new world will not have those edits",
            };
            format!("{name} has been edited; {kept}")
        }));
    }

    fn keep_land(&mut self, keep: &Keep) -> Result<(), WorldError> {
        if self.manifest.source == Source::Heightmap {
            if keep.coast || keep.mountains || keep.rivers {
                return Err(WorldError::recipe(
                    "this world's land is a height map, which is kept whole; leave out coast, mountains and rivers",
                ));
            }
            self.files.push((file::HEIGHT, self.bytes(file::HEIGHT)?));
            self.recipe.heightmap = HeightmapKeys {
                file: Some(file::HEIGHT.into()),
                cell_m: self.recipe.heightmap.cell_m,
                ..HeightmapKeys::default()
            };
            self.recipe.land.outline = None;
            return Ok(());
        }
        let land = self.recipe.land.clone();
        let mut carry = |(name, written): (&'static str, &str),
                         given: bool,
                         is_kept: bool,
                         draw: fn(&Self) -> Result<Grid2<u8>, WorldError>| {
            match (is_kept, given) {
                (true, _) => self.add(name, &grey_image(&draw(self)?)),
                (false, true) if self.manifest.lists(written) => {
                    self.add(name, &pictures::open(&self.world.join(written), "picture")?)
                }
                (false, true) => Err(WorldError::unusable(
                    self.world,
                    "an earlier version drew this world's outline, and would not draw it the same again; keep its coast too",
                )),
                (false, false) => Ok(None),
            }
        };
        let pictures = [
            carry(
                ("outline.png", file::PAINTED_OUTLINE),
                land.outline.is_some(),
                keep.coast,
                Self::coast,
            )?,
            carry(
                ("uplift.png", file::PAINTED_UPLIFT),
                land.uplift.is_some(),
                keep.mountains,
                Self::mountains,
            )?,
            carry(
                ("rivers.png", file::PAINTED_RIVERS),
                land.rivers.is_some(),
                keep.rivers,
                Self::rivers,
            )?,
        ];
        let (plain, recipe) = (Recipe::new(self.recipe.preset()).land, &mut self.recipe);
        [recipe.land.outline, recipe.land.uplift, recipe.land.rivers] = pictures;
        if keep.coast {
            // The lakes are in the outline, and a new one might drown a town.
            (
                recipe.land.layout,
                recipe.land.sea_share,
                recipe.height.lakes,
            ) = (None, plain.sea_share, 0.0);
        }
        recipe.height.climate = recipe.is_designed().then(|| recipe.ages_climate());
        Ok(())
    }

    fn coast(&self) -> Result<Grid2<u8>, WorldError> {
        Ok(self
            .raster(file::WATER)?
            .map(|&kind| u8::MAX * u8::from(![SEA, LAKE].contains(&(kind as u8)))))
    }

    /// The steepness of the country, from that of the commonest land to the greatest.
    fn mountains(&self) -> Result<Grid2<u8>, WorldError> {
        /// The cells over which slopes are averaged.
        const COUNTRY: f32 = 3.0;
        let (mut slopes, land) = (self.raster(file::SLOPE)?, self.coast()?);
        slopes
            .cells_mut()
            .iter_mut()
            .zip(land.cells())
            .for_each(|(slope, &land)| *slope *= f32::from(land > 0));
        let country = blur(&slopes, COUNTRY);
        let mut ashore = Vec::from_iter(
            country
                .cells()
                .iter()
                .zip(land.cells())
                .filter(|(_, land)| **land > 0)
                .map(|(&slope, _)| slope),
        );
        ashore.sort_by(f32::total_cmp);
        let [plain, steepest] = [500, 998].map(|rank| {
            ashore
                .get(ashore.len() * rank / 1000)
                .copied()
                .unwrap_or(0.0)
        });
        Ok(country.map(|slope| (255.0 * (slope - plain) / (steepest - plain)) as u8))
    }

    /// The wider half of the rivers.
    fn rivers(&self) -> Result<Grid2<u8>, WorldError> {
        let widths = self.raster(file::RIVER_WIDTH)?;
        let mut known = Vec::from_iter(widths.cells().iter().copied().filter(|&width| width > 0.0));
        known.sort_by(f32::total_cmp);
        let least = known.get(known.len() / 2).ok_or_else(|| {
            WorldError::recipe("this world has no river to keep; leave out rivers")
        })?;
        Ok(widths.map(|width| u8::MAX * u8::from(width >= least)))
    }

    fn keep_regions(&mut self, keep: &Keep) -> Result<(), WorldError> {
        #[derive(Deserialize)]
        struct Names {
            world: String,
            cultures: Vec<Culture>,
        }
        #[derive(Deserialize)]
        struct Culture {
            id: u32,
            style: String,
        }
        if !self.manifest.has_any(Stage::REALMS) {
            return Err(WorldError::unusable(
                self.world,
                "this world has no realms; make it again without --until terrain, or keep only its land",
            ));
        }
        let (mut table, names): (Table, Names) =
            (self.document(file::REGIONS)?, self.document(file::NAMES)?);
        for rows in [&mut table.locations, &mut table.provinces] {
            rows.retain(|row| row.kind != "sea");
        }
        let Table {
            locations,
            provinces,
            realms,
        } = &table;
        let folded = |name: &str| name.trim().to_lowercase();
        let only = BTreeSet::from_iter(keep.only.iter().map(|name| folded(name)));
        let known = BTreeSet::from_iter(
            [locations, provinces, realms]
                .into_iter()
                .flatten()
                .map(|row| folded(&row.name)),
        );
        if let Some(name) = keep.only.iter().find(|name| !known.contains(&folded(name))) {
            return Err(WorldError::recipe(format!(
                "this world has no realm, province or town called {name:?}; see {}",
                file::REGIONS
            )));
        }
        let chosen = |rows: &[Row], within: &dyn Fn(&Row) -> bool| {
            let is_chosen =
                |row: &&Row| only.is_empty() || only.contains(&folded(&row.name)) || within(row);
            BTreeSet::from_iter(rows.iter().filter(is_chosen).map(|row| row.id))
        };
        let chosen_realms = chosen(realms, &|_| false);
        let chosen_provinces = chosen(provinces, &|row| chosen_realms.contains(&row.owner));
        let chosen_towns = chosen(locations, &|row| chosen_provinces.contains(&row.province));
        let [chosen_realms, chosen_provinces] = [
            (keep.realms, chosen_realms),
            (keep.provinces, chosen_provinces),
        ]
        .map(|(is_kept, ids)| if is_kept { ids } else { BTreeSet::new() });
        let kept_realms = self.paint(
            ("realms.png", file::PAINTED_REALMS),
            file::REALMS.ids,
            realms,
            chosen_realms,
        )?;
        let kept_provinces = self.paint(
            ("provinces.png", file::PAINTED_PROVINCES),
            file::PROVINCES.ids,
            provinces,
            chosen_provinces,
        )?;

        let recipe = &mut self.recipe;
        recipe.painted.realms = (!kept_realms.is_empty()).then(|| "realms.png".into());
        recipe.painted.provinces = (!kept_provinces.is_empty()).then(|| "provinces.png".into());
        recipe.realms.count = recipe
            .realms
            .count
            .filter(|_| kept_realms.len() < realms.len());
        recipe.realms.provinces = recipe
            .realms
            .provinces
            .filter(|_| kept_provinces.len() < provinces.len());
        recipe.names.world = Some(names.world);
        let mut earlier = BTreeMap::from_iter(recipe.pins.drain(..).map(|pin| (pin.at, pin)));
        // Ids follow the regions' sizes, so they last where all of a rank, and those above, are kept.
        let realm_ids_last = kept_realms.len() == realms.len();
        let province_ids_last = realm_ids_last && kept_provinces.len() == provinces.len();
        for town in locations {
            let row = |rows: &'_ [Row], id: u32| {
                rows.get((id as usize).wrapping_sub(1))
                    .map(|row| (row.name.clone(), row.capital == town.id))
            };
            let ((realm, is_capital), (province, is_seat)) = (
                row(realms, town.owner).unwrap_or_default(),
                row(provinces, town.province).unwrap_or_default(),
            );
            let known = earlier.remove(&town.centre);
            // Ids change with the pins, so a name that hung on one moves to a pin.
            let own = &mut recipe.names;
            let is_named = own.locations.remove(&town.id).is_some() || known.is_some();
            let mut pin = PinKeys {
                name: town.name.clone(),
                at: town.centre,
                ..known.unwrap_or_default()
            };
            let [keeps_realm, keeps_province] = [
                kept_realms.contains(&town.owner),
                kept_provinces.contains(&town.province),
            ];
            if (is_capital && (own.realms.remove(&town.owner).is_some() || keeps_realm))
                || pin.realm.is_some()
            {
                pin.realm = Some(realm);
            }
            if (is_seat && (own.provinces.remove(&town.province).is_some() || keeps_province))
                || pin.province.is_some()
            {
                pin.province = Some(province);
            }
            pin.seat |= is_seat && keeps_province;
            if is_capital && keeps_realm {
                let culture = names
                    .cultures
                    .iter()
                    .find(|culture| culture.id == town.owner);
                (pin.capital, pin.culture) = (true, culture.map(|culture| culture.style.clone()));
            }
            let is_wanted = (keep.towns && chosen_towns.contains(&town.id))
                || pin.realm.is_some()
                || pin.province.is_some();
            // A pin would put people where there are none.
            if is_named || (is_wanted && town.population != Some(0)) {
                recipe.pins.push(pin);
                continue;
            }
            for (name, id, names, id_lasts) in [
                (pin.realm, town.owner, &mut own.realms, realm_ids_last),
                (
                    pin.province,
                    town.province,
                    &mut own.provinces,
                    province_ids_last,
                ),
            ] {
                match name {
                    Some(name) if id_lasts => names.extend([(id, name)]),
                    Some(name) => self.notes.push(format!(
                        "the name {name:?} is not kept, since nobody lives there; a pin can give it again"
                    )),
                    None => {}
                }
            }
        }
        Ok(())
    }

    /// Paints the `chosen` regions of one rank, and those that were painted before. Returns them all.
    fn paint(
        &mut self,
        (name, written): (&'static str, &str),
        raster: &str,
        rows: &[Row],
        mut chosen: BTreeSet<u32>,
    ) -> Result<BTreeSet<u32>, WorldError> {
        let ids = self.raster(raster)?.map(|&id| id as u32);
        if self.manifest.lists(written) {
            let earlier = pictures::open(&self.world.join(written), "picture")?;
            let painted = ids
                .cells()
                .iter()
                .zip(earlier.cells())
                .filter(|(_, pixel)| pixel[..3] != [0; 3]);
            chosen.extend(painted.map(|(&id, _)| id));
        }
        if !chosen.is_empty() {
            let colour = |id: &u32| {
                let row = rows
                    .get((*id as usize).wrapping_sub(1))
                    .filter(|_| chosen.contains(id));
                row.map_or(
                    0,
                    |&Row {
                         colour: [red, green, blue],
                         ..
                     }| u32::from_be_bytes([0, red, green, blue]),
                )
            };
            self.add(name, &painting_image(&ids.map(colour)))?;
        }
        Ok(chosen)
    }
}

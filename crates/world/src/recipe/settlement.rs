//! The tables of a recipe for realms, names and routes.

use std::collections::BTreeMap;
use std::path::PathBuf;

use derive_setters::Setters;
use seastack_files::SAVE_AS_UTF8;
use seastack_files::recipe::{RecipeError, choose, within};
use seastack_map::can_letter;
use seastack_realms::{MAX_REGIONS, OwnCulture, Pin, Rank, Settings, Settlement, Style};
use seastack_terrain::Biome;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::Recipe;

/// The table `[realms]`. A count that is not given follows from the size of the land.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct RealmKeys {
    /// The number of realms, from 1.
    pub count: Option<u32>,
    /// The provinces on land: at least one for each realm.
    pub provinces: Option<u32>,
    /// The locations on land: at least one for each province, and at most 1,000,000.
    pub locations: Option<u32>,
    /// The provinces at sea, from 1.
    pub sea_provinces: Option<u32>,
}

/// The table `[painted]`. Each colour of a picture is a region, but for black, white and what is
/// transparent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PaintedKeys {
    /// A picture of some or all of the realms.
    pub realms: Option<PathBuf>,
    /// A picture of some or all of the provinces.
    pub provinces: Option<PathBuf>,
}

/// One of the tables `[[pins]]`: a town that is fixed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PinKeys {
    /// The town's name.
    pub name: String,
    /// Its column and row, from 0 in the north-west.
    pub at: [u32; 2],
    /// Whether it is the capital of its realm.
    #[serde(default)]
    pub capital: bool,
    /// Whether it is the seat of its province.
    #[serde(default)]
    pub seat: bool,
    /// The name of its realm. Pins that give one name are in one realm.
    pub realm: Option<String>,
    /// The name of its province, in the same way.
    pub province: Option<String>,
    /// The style or own culture of its realm.
    pub culture: Option<String>,
}

impl PinKeys {
    /// A plain town.
    pub fn new(name: impl Into<String>, at: [u32; 2]) -> Self {
        let name = name.into();
        Self {
            name,
            at,
            ..Self::default()
        }
    }
}

/// One of the tables `[[names.cultures]]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CultureKeys {
    /// What `names.styles`, pins and `names.json` call it.
    pub name: String,
    /// At least five names that its own are to sound like.
    pub examples: Vec<String>,
    /// The biomes that it is at home in. If empty, all.
    #[serde(default)]
    pub biomes: Vec<String>,
}

/// The table `[names]`. Names of your own go by the ids in the world's files.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct NameKeys {
    /// The styles that cultures may take, such as `fjord` and `dune`. If empty, all.
    pub styles: Vec<String>,
    /// Cultures of your own.
    pub cultures: Vec<CultureKeys>,
    /// Words that no generated name may hold, besides common obscenities.
    pub banned: Vec<String>,
    /// The title of the map.
    pub world: Option<String>,
    /// Realm 1 is the largest.
    pub realms: BTreeMap<u32, String>,
    /// On land or at sea.
    pub provinces: BTreeMap<u32, String>,
    /// On land or at sea.
    pub locations: BTreeMap<u32, String>,
    /// River 1 is the greatest.
    pub rivers: BTreeMap<u32, String>,
    /// Lake 1 is the largest.
    pub lakes: BTreeMap<u32, String>,
    /// Range 1 is the longest.
    pub ranges: BTreeMap<u32, String>,
}

/// The table `[routes]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Setters)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct RouteKeys {
    /// Roads beyond the fewest that join every town, as a share of those, from 0 to 2.
    pub extra_share: f64,
}

impl Default for RouteKeys {
    fn default() -> Self {
        Self {
            extra_share: Settings::default().routes.extra_share,
        }
    }
}

impl Recipe {
    /// What `seastack-realms` is asked for, if the keys are right.
    pub(crate) fn settlement_settings(&self) -> Result<Settings, RecipeError> {
        let Recipe {
            realms,
            names,
            routes,
            ..
        } = self;
        let mut least = 1;
        for (key, count) in [
            ("realms.count", realms.count),
            ("realms.provinces", realms.provinces),
            ("realms.locations", realms.locations),
        ] {
            within(key, count, least..=MAX_REGIONS)?;
            least = count.unwrap_or(least);
        }
        within(
            "realms.sea_provinces",
            realms.sea_provinces,
            1..=MAX_REGIONS,
        )?;
        within("routes.extra_share", [routes.extra_share], 0.0..=2.0)?;

        let mut settings = Settings::default();
        settings.politics.realms = realms.count;
        settings.politics.provinces = realms.provinces;
        settings.politics.locations = realms.locations;
        settings.politics.sea_provinces = realms.sea_provinces;
        settings.routes.extra_share = routes.extra_share;
        settings.design.follows_people = self.is_designed() && self.heightmap.file.is_none();
        settings.design.parts_seas = settings.design.follows_people;
        let mut styles = Vec::from_iter(Style::ALL.iter().map(|&style| (style.name(), style)));
        styles.extend(
            names
                .cultures
                .iter()
                .map(|culture| (&*culture.name, Style::Own)),
        );
        for name in &names.styles {
            let style = choose("names.styles", name, &styles)?;
            settings.names.styles.push(style);
        }

        // The names are checked after each key is taken in, so that a fault is laid at the right one.
        let check = |key: &'static str, settings: &Settings| {
            settings
                .check()
                .map_err(|error| RecipeError::of_key(key, format!("is wrong: {error}")))
        };
        settings.names.banned.clone_from(&names.banned);
        check("names.banned", &settings)?;
        let biomes = Biome::ALL
            .iter()
            .filter(|biome| ![Biome::NoData, Biome::Sea, Biome::Lake].contains(biome));
        let biomes = Vec::from_iter(biomes.map(|&biome| (biome.name(), biome)));
        for keys in &names.cultures {
            let mut culture = OwnCulture::default();
            (culture.name, culture.examples) = (keys.name.clone(), keys.examples.clone());
            for biome in &keys.biomes {
                culture
                    .biomes
                    .push(choose("names.cultures.biomes", biome, &biomes)?);
            }
            settings.names.cultures.push(culture);
        }
        check("names.cultures", &settings)?;
        for keys in &self.pins {
            let mut pin = Pin::new(&keys.name, keys.at);
            (pin.is_capital, pin.is_seat) = (keys.capital, keys.seat);
            [pin.realm, pin.province, pin.culture] =
                [&keys.realm, &keys.province, &keys.culture].map(Clone::clone);
            settings.design.pins.push(pin);
        }
        settings
            .check()
            .map_err(|error| RecipeError::of_key("pins", format!("cannot be kept: {error}")))?;
        settings.names.own.world.clone_from(&names.world);
        check("names.world", &settings)?;
        for (list, (key, given)) in names.lists().into_iter().enumerate() {
            if given.contains_key(&0) {
                return Err(RecipeError::of_key(key, "has the id 0; ids count from 1"));
            }
            let own = &mut settings.names.own;
            let lists = [
                &mut own.realms,
                &mut own.provinces,
                &mut own.locations,
                &mut own.rivers,
                &mut own.lakes,
                &mut own.ranges,
            ];
            lists[list].clone_from(given);
            check(key, &settings)?;
        }
        Ok(settings)
    }
}

impl Recipe {
    /// A line for the user on each count and name that could not be kept in full.
    pub(crate) fn notes(&self, land: &Settlement) -> Vec<String> {
        let mut notes = self.names.notes(land, &self.pins);
        let counts = [
            ("realms.locations", self.realms.locations),
            ("realms.provinces", self.realms.provinces),
        ];
        for (rank, (key, asked)) in Rank::ALL.into_iter().zip(counts) {
            let made = land
                .politics
                .regions(rank)
                .iter()
                .filter(|region| !region.is_sea)
                .count();
            if let Some(asked) = asked.filter(|&asked| asked as usize != made) {
                notes.push(format!("{key}: there are {made} and not {asked}, since each region above them needs one besides those that are fixed"));
            }
        }
        let realms = &land.politics.realms;
        let (empty, all) = (
            realms.iter().filter(|realm| realm.population == 0).count(),
            realms.len(),
        );
        if empty > 0 {
            notes.push(format!("nobody lives in {empty} of {all} realms, which are ice or bare rock; a pin gives one a town"));
        }
        notes
    }

    /// Joins each accent in a name to its letter, since some programs save them apart.
    pub(super) fn compose_names(&mut self) {
        let names = &mut self.names;
        let lists = [
            &mut names.realms,
            &mut names.provinces,
            &mut names.locations,
            &mut names.rivers,
            &mut names.lakes,
            &mut names.ranges,
        ];
        let of_cultures = (names.cultures.iter_mut())
            .flat_map(|culture| culture.examples.iter_mut().chain([&mut culture.name]));
        let of_pins = self.pins.iter_mut().flat_map(|pin| {
            let regions = [&mut pin.realm, &mut pin.province, &mut pin.culture];
            regions.into_iter().flatten().chain([&mut pin.name])
        });
        (lists.into_iter().flat_map(BTreeMap::values_mut))
            .chain(&mut names.world)
            .chain(&mut names.styles)
            .chain(&mut names.banned)
            .chain(of_cultures.chain(of_pins))
            .for_each(|name| *name = name.nfc().collect());
    }
}

impl NameKeys {
    fn notes(&self, land: &Settlement, pins: &[PinKeys]) -> Vec<String> {
        let made = &land.names;
        let lists = [
            &made.realms,
            &made.provinces,
            &made.locations,
            &made.rivers,
            &made.lakes,
            &made.ranges,
        ];
        let mut notes = Vec::new();
        for ((key, own), made) in self.lists().into_iter().zip(lists) {
            let count = made.len();
            if let Some((id, name)) = own
                .range(..=count as u32)
                .find(|(id, name)| made[**id as usize - 1] != name.trim())
            {
                notes.push(format!(
                    "{key}: {id} = {name:?} is not used, since a pin has that name or that place"
                ));
            }
            if let Some((id, name)) = own.range(count as u32 + 1..).next() {
                notes.push(format!("{key}: this world has {count}, so the names from {id} = {name:?} on are not used"));
            }
        }
        let own = self
            .lists()
            .into_iter()
            .flat_map(|(_, own)| own.values())
            .chain(&self.world)
            .chain(pins.iter().flat_map(|pin| {
                [&pin.name]
                    .into_iter()
                    .chain(&pin.realm)
                    .chain(&pin.province)
            }))
            .chain(self.cultures.iter().flat_map(|culture| &culture.examples));
        let mut words = own.clone().chain(&self.banned);
        if let Some(name) = words.find(|name| name.contains(char::REPLACEMENT_CHARACTER)) {
            notes.push(format!("{name:?} in the recipe {SAVE_AS_UTF8}"));
        }
        let foreign: Vec<&String> = own.filter(|name| !can_letter(name.trim())).collect();
        if let [name, rest @ ..] = &foreign[..] {
            let others = match rest.len() {
                0 => String::new(),
                count => format!(" and {count} more"),
            };
            notes.push(format!(
                "map.png leaves out {name:?}{others}, since its font has only the common letters \
                 of Latin, modern Greek and Cyrillic; every name is in the other files"
            ));
        }
        notes
    }

    /// Each table of own names, with its key.
    fn lists(&self) -> [(&'static str, &BTreeMap<u32, String>); 6] {
        [
            ("names.realms", &self.realms),
            ("names.provinces", &self.provinces),
            ("names.locations", &self.locations),
            ("names.rivers", &self.rivers),
            ("names.lakes", &self.lakes),
            ("names.ranges", &self.ranges),
        ]
    }
}

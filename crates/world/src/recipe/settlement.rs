//! The tables of a recipe for realms, names and routes.

use std::collections::BTreeMap;

use seastack_files::SAVE_AS_UTF8;
use seastack_files::recipe::{RecipeError, choose, within};
use seastack_map::can_letter;
use seastack_realms::{MAX_REGIONS, Settings, Settlement, Style};
use serde::{Deserialize, Serialize};

use super::Recipe;

/// The table `[realms]`. A count that is not given follows from the size of the land.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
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

/// The table `[names]`. Names of your own go by the ids in the world's files.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct NameKeys {
    /// The styles that cultures may take, such as `fjord` and `dune`. If empty, all.
    pub styles: Vec<String>,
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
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
        let styles = Vec::from_iter(Style::ALL.iter().map(|&style| (style.name(), style)));
        for name in &names.styles {
            let style = choose("names.styles", name, &styles)?;
            settings.names.styles.push(style);
        }

        // The names are checked after each key is taken in, so that a fault is laid at the right one.
        let check = |key: &'static str, settings: &Settings| {
            settings
                .names
                .check()
                .map_err(|error| RecipeError::of_key(key, format!("is wrong: {error}")))
        };
        settings.names.banned.clone_from(&names.banned);
        check("names.banned", &settings)?;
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

impl NameKeys {
    /// A line for the user on each key with names that could not be used in full.
    pub(crate) fn notes(&self, land: &Settlement) -> Vec<String> {
        let made = &land.names;
        let counts = [
            &made.realms,
            &made.provinces,
            &made.locations,
            &made.rivers,
            &made.lakes,
            &made.ranges,
        ]
        .map(Vec::len);
        let mut notes = Vec::new();
        for ((key, own), count) in self.lists().into_iter().zip(counts) {
            if let Some((id, name)) = own.range(count as u32 + 1..).next() {
                notes.push(format!("{key}: this world has {count}, so the names from {id} = {name:?} on are not used"));
            }
        }
        let own = self
            .lists()
            .into_iter()
            .flat_map(|(_, own)| own.values())
            .chain(&self.world);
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

//! The names stage: a culture for each realm, and a name for everything in it.

mod cultures;
mod examples;
mod namer;
mod styles;

use std::collections::{BTreeMap, BTreeSet};

use derive_setters::Setters;
use seastack_terrain::{Biome, Seed, WaterKind};

use crate::design::folded;
use crate::{Design, Frontier, Pin, Politics, Rank, RealmsError, Region, Terrain};
use namer::Subject;
pub use namer::{Culture, Namer};
pub use styles::Style;

/// What things are called.
#[derive(Clone, Debug, Default, PartialEq, Eq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct NameSettings {
    /// The styles that cultures take, each where its climate suits it best. If empty, all do.
    pub styles: Vec<Style>,
    /// Words that no generated name may hold, in any letter case. Common obscenities never appear.
    pub banned: Vec<String>,
    /// Names that take the place of generated ones.
    pub own: OwnNames,
    /// Cultures of your own. Each gets a realm if there are enough, besides the
    /// [`styles`](Self::styles); for these alone, make that [`Style::Own`].
    pub cultures: Vec<OwnCulture>,
}

/// A culture whose names sound like some examples.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnCulture {
    /// What pins and files call it.
    pub name: String,
    /// At least five names, in any script. Twenty or more give better ones.
    pub examples: Vec<String>,
    /// Where it is at home. If empty, anywhere.
    pub biomes: Vec<Biome>,
}

/// Names of your own, by id. An id that nothing has is ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnNames {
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

/// What everything is called, in order of id. No two names are the same in any letter case.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Names {
    /// The whole land.
    pub world: String,
    /// The style of each realm's culture.
    pub styles: Vec<Style>,
    /// The name of each realm's style, or of its [`OwnCulture`].
    pub cultures: Vec<String>,
    /// Each realm.
    pub realms: Vec<String>,
    /// Each province.
    pub provinces: Vec<String>,
    /// Each location, and its town.
    pub locations: Vec<String>,
    /// Each river.
    pub rivers: Vec<String>,
    /// Each lake.
    pub lakes: Vec<String>,
    /// Each range of mountains.
    pub ranges: Vec<String>,
}

impl Names {
    /// The names of the regions of one rank.
    pub fn of(&self, rank: Rank) -> &[String] {
        match rank {
            Rank::Location => &self.locations,
            Rank::Province => &self.provinces,
            Rank::Realm => &self.realms,
        }
    }
}

impl NameSettings {
    /// Finds a banned word or an own name that cannot be used, before any land is made.
    pub fn check(&self) -> Result<(), RealmsError> {
        self.check_with(&Design::default())
    }

    pub(crate) fn check_with(&self, design: &Design) -> Result<(), RealmsError> {
        cultures::check(self, design)?;
        self.namer(design).map(drop)
    }

    /// A namer that knows the banned words, and the names that are given.
    fn namer(&self, design: &Design) -> Result<Namer, RealmsError> {
        let mut namer = Namer::default();
        self.banned.iter().try_for_each(|word| namer.ban(word))?;
        let mut pinned = BTreeSet::new();
        for (index, pin) in design.pins.iter().enumerate() {
            for (rank, name) in pinned_names(pin) {
                // Many pins may name one realm or province.
                if pinned.insert((rank, folded(name))) || rank == Rank::Location {
                    namer
                        .reserve(name)
                        .map_err(|error| design.error(index, format!("is wrong: {error}")))?;
                }
            }
        }
        let own = &self.own;
        let regions = Rank::ALL
            .into_iter()
            .flat_map(|rank| own.of(rank).values().map(move |name| (rank, name)));
        let regions = regions.filter(|&(rank, name)| !pinned.contains(&(rank, folded(name))));
        let others = [&own.rivers, &own.lakes, &own.ranges]
            .into_iter()
            .flat_map(BTreeMap::values);
        let mut names = own
            .world
            .iter()
            .chain(regions.map(|(_, name)| name))
            .chain(others);
        names.try_for_each(|name| namer.reserve(name))?;
        Ok(namer)
    }
}

impl OwnNames {
    fn of(&self, rank: Rank) -> &BTreeMap<u32, String> {
        [&self.locations, &self.provinces, &self.realms][rank as usize]
    }

    /// The given names of one rank, by id. A pin wins over an id, for its name and for its place.
    fn with_pins(&self, rank: Rank, design: &Design, politics: &Politics) -> BTreeMap<u32, String> {
        let pinned = Vec::from_iter(design.pins.iter().filter_map(|pin| {
            let (_, name) = pinned_names(pin).find(|&(of, _)| of == rank)?;
            Some((politics.holder(rank, politics.ids[pin.at]), name.clone()))
        }));
        let taken = BTreeSet::from_iter(pinned.iter().map(|(_, name)| folded(name)));
        let mut names = self.of(rank).clone();
        names.retain(|_, name| !taken.contains(&folded(name)));
        names.extend(pinned.into_iter().rev());
        names
    }
}

fn pinned_names(pin: &Pin) -> impl Iterator<Item = (Rank, &String)> {
    let names = [Some(&pin.name), pin.province.as_ref(), pin.realm.as_ref()];
    Rank::ALL
        .into_iter()
        .zip(names)
        .filter_map(|(rank, name)| Some((rank, name?)))
}

/// Something to name: what it is, a cell of it, and the words round its name.
type Thing = (Subject, u32, [&'static str; 2]);
const BARE: [&str; 2] = ["", ""];

pub(crate) fn give(
    seed: Seed,
    terrain: &Terrain,
    politics: &Politics,
    settings: &NameSettings,
    design: &Design,
) -> Result<Names, RealmsError> {
    let (names, cultures): (Vec<String>, Vec<Culture>) =
        cultures::choose(seed, terrain, politics, settings, design)?
            .into_iter()
            .unzip();
    let [locations, provinces, realms] =
        Rank::ALL.map(|rank| settings.own.with_pins(rank, design, politics));
    let speakers = speakers(politics);
    let mut namer = settings.namer(design)?;
    // A name is made even where an own one replaces it, so that the rest stay as they were.
    let mut name_all = |list: &str, things: Vec<Thing>, own: &BTreeMap<u32, String>| {
        let name = |(id, (subject, cell, words)): (u32, Thing)| {
            let location = politics.ids.cells()[cell as usize];
            let culture = &cultures[speakers[location as usize]];
            let made = namer.make(seed.child(list).index(id.into()), culture, subject, words)?;
            Ok(own.get(&id).map_or(made, |own| own.trim().to_owned()))
        };
        (1..)
            .zip(things)
            .map(name)
            .collect::<Result<Vec<_>, RealmsError>>()
    };

    let regions = |rank: Rank, subject: Subject| {
        let thing = |region: &Region| match (region.is_sea, rank) {
            (false, _) => (subject, region.seat, BARE),
            (true, Rank::Location) => (Subject::Water, region.seat, ["", " Waters"]),
            (true, _) => (Subject::Country, region.seat, sea_words(terrain, region)),
        };
        politics.regions(rank).iter().map(thing).collect()
    };
    let lines = |lines: Vec<Vec<u32>>, subject: Subject, words: [&'static str; 2]| {
        let thing = |cells: Vec<u32>| (subject, cells.first().copied().unwrap_or(0), words);
        lines.into_iter().map(thing).collect()
    };
    let lakes = terrain.water.lakes.iter();
    let lakes = lakes
        .map(|lake| (Subject::Water, lake.cells[0], ["Lake ", ""]))
        .collect();
    let own = &settings.own;
    let world = vec![(Subject::Country, politics.realms[0].seat, BARE)];
    let title = own.world.iter().map(|name| (1, name.clone())).collect();
    // Short names go to whoever asks first.
    Ok(Names {
        world: name_all("world", world, &title)?.remove(0),
        realms: name_all("realms", regions(Rank::Realm, Subject::Country), &realms)?,
        provinces: name_all(
            "provinces",
            regions(Rank::Province, Subject::Country),
            &provinces,
        )?,
        ranges: name_all(
            "ranges",
            lines(terrain.range_cells(), Subject::Heights, ["", " Mountains"]),
            &own.ranges,
        )?,
        locations: name_all(
            "locations",
            regions(Rank::Location, Subject::Town),
            &locations,
        )?,
        lakes: name_all("lakes", lakes, &own.lakes)?,
        rivers: name_all(
            "rivers",
            lines(terrain.river_cells(), Subject::Water, BARE),
            &own.rivers,
        )?,
        styles: cultures.iter().map(Culture::style).collect(),
        cultures: names,
    })
}

/// By the id of a location, the index of the realm whose people name it. A sea is named by those
/// who hold its longest shore, and the open ocean by the largest realm.
fn speakers(politics: &Politics) -> Vec<usize> {
    let speaker = |(id, location): (u32, &Region)| {
        let realm = |id| politics.holder(Rank::Realm, id);
        let shores = location
            .neighbours
            .iter()
            .filter(|next| location.is_sea && realm(next.id) > 0);
        let longest = shores.max_by(|a, b| a.length.total_cmp(&b.length));
        realm(longest.map_or(id, |shore| shore.id)).saturating_sub(1) as usize
    };
    std::iter::once(0)
        .chain((1..).zip(&politics.locations).map(speaker))
        .collect()
}

/// A sea is called a gulf where land lies in most directions from its middle, if it opens on another.
fn sea_words(terrain: &Terrain, sea: &Region) -> [&'static str; 2] {
    if (sea.neighbours.iter()).all(|next| next.frontier == Frontier::Coast) {
        return ["", " Sea"];
    }
    let reach = f64::from(sea.cells).sqrt() as i32;
    let from = terrain.cells.position(sea.seat as usize);
    let meets_land = |step: &&[i32; 2]| {
        let mut cells =
            (1..=reach).map_while(|far| terrain.cells.moved(from, step.map(|part| part * far)));
        cells.any(|cell| !matches!(terrain.kind(cell), WaterKind::Sea | WaterKind::NoData))
    };
    match seastack_terrain::STEPS.iter().filter(meets_land).count() {
        0 => ["", " Deep"],
        1 | 2 => ["", " Sea"],
        3 | 4 => ["Sea of ", ""],
        5 | 6 => ["Gulf of ", ""],
        _ => ["Bay of ", ""],
    }
}

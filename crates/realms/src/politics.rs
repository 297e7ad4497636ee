//! The politics stage: realms, provinces within them, and locations within those.

mod barriers;
mod claims;
mod colours;
mod counts;
mod divide;
mod growth;
mod people;
mod seas;
mod seats;
mod survey;

use std::collections::BTreeMap;

use derive_setters::Setters;
use seastack_terrain::{Biome, Grid2, Seed};

use crate::{Border, Design, Outlines, Polygon, RealmsError, Terrain};
use claims::Claim;
use divide::{Division, divide};

/// The most regions of one rank on land, and the most at sea. Ids and colours have room for more.
pub const MAX_REGIONS: u32 = 1_000_000;

/// How many regions there are. A count that is not given follows from the size of the land.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_", strip_option)]
pub struct PoliticsSettings {
    /// At least 1.
    pub realms: Option<u32>,
    /// On land: at least one for each realm.
    pub provinces: Option<u32>,
    /// On land: at least one for each province, and at most one for each cell outside a lake.
    pub locations: Option<u32>,
    /// At least 1, and at most one for each cell of sea. It is ignored where there is no sea.
    pub sea_provinces: Option<u32>,
}

impl PoliticsSettings {
    /// Every setting, for a checkpoint's key.
    pub(crate) fn bytes(self) -> Vec<u8> {
        let Self {
            realms,
            provinces,
            locations,
            sea_provinces,
        } = self;
        let counts =
            [realms, provinces, locations, sea_provinces].map(|count| count.map_or(-1, i64::from));
        counts.map(i64::to_le_bytes).concat()
    }
}

/// The three sizes of region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// The smallest, with one town.
    Location,
    /// Some locations.
    Province,
    /// Some provinces.
    Realm,
}

impl Rank {
    /// The smallest first.
    pub const ALL: [Self; 3] = [Self::Location, Self::Province, Self::Realm];

    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Location => "location",
            Self::Province => "province",
            Self::Realm => "realm",
        }
    }
}

/// Who owns each cell.
///
/// Land comes before sea in each list. A sea province has one location and no realm.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Politics {
    /// The location of each cell; 0 where there is no data.
    pub ids: Grid2<u32>,
    /// In order of their provinces.
    pub locations: Vec<Region>,
    /// In order of their realms.
    pub provinces: Vec<Region>,
    /// The largest first.
    pub realms: Vec<Region>,
    /// The lines between locations.
    pub borders: Vec<Border>,
}

/// A location, province or realm. It is in one piece on each island or body of water, unless a
/// [`Design`] gives it an exclave.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Region {
    /// The id of the region of the next rank that holds it, or 0.
    pub parent: u32,
    /// Whether it is of the sea. Lakes are part of the land.
    pub is_sea: bool,
    /// The cell of its town or capital. At sea, its middle.
    pub seat: u32,
    /// The number of its cells.
    pub cells: u32,
    /// Its commonest biome.
    pub biome: Biome,
    /// In sRGB. It is not black, and no other region of its rank has it.
    pub colour: [u8; 3],
    /// The regions of its rank with which it shares the side of a cell, by id.
    pub neighbours: Vec<Neighbour>,
    /// One for each of its pieces.
    pub polygons: Vec<Polygon>,
    /// Its people. There are none at sea, and none in a location that is mostly ice or bare rock,
    /// unless a pin puts a town there.
    pub population: u64,
    /// The mean over its firm ground, from 0 for ice and bare rock to 1 for the best farmland.
    pub fertility: f32,
    /// Whether its seat is a [`Pin`](crate::Pin).
    pub is_pinned: bool,
}

/// A region across a border.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Neighbour {
    /// Its id.
    pub id: u32,
    /// The metres of the sides of cells that the two share.
    pub length: f64,
    /// What lies between them.
    pub frontier: Frontier,
}

/// What lies between two neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Frontier {
    /// Mostly dry land.
    Land,
    /// A river or lake, for more than half of the border.
    River,
    /// One is land and the other sea.
    Coast,
    /// Both are sea.
    Sea,
}

impl Frontier {
    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Land => "land",
            Self::River => "river",
            Self::Coast => "coast",
            Self::Sea => "sea",
        }
    }
}

impl Politics {
    /// The regions of one rank.
    pub fn regions(&self, rank: Rank) -> &[Region] {
        match rank {
            Rank::Location => &self.locations,
            Rank::Province => &self.provinces,
            Rank::Realm => &self.realms,
        }
    }

    /// The id of the region of `rank` that holds the location with the id `location`, or 0.
    pub fn holder(&self, rank: Rank, location: u32) -> u32 {
        let parent = |regions: &[Region], id: u32| {
            let region = regions.get((id as usize).wrapping_sub(1));
            region.map_or(0, |region| region.parent)
        };
        match rank {
            Rank::Location => location,
            Rank::Province => parent(&self.locations, location),
            Rank::Realm => parent(&self.provinces, parent(&self.locations, location)),
        }
    }

    /// The id of each cell's region of `rank`, or 0.
    pub fn raster(&self, rank: Rank) -> Grid2<u32> {
        self.ids.map(|&location| self.holder(rank, location))
    }

    /// The locations on land.
    pub(crate) fn towns(&self) -> &[Region] {
        &self.locations[..self.locations.partition_point(|location| !location.is_sea)]
    }
}

/// Divides the land and the sea. This is the first stage of [`settle`](crate::settle).
///
/// Regions grow from evenly spread seats. Rivers and watersheds are slow to cross, so that is
/// where most borders come to lie.
pub fn divide_land(
    seed: Seed,
    terrain: &Terrain,
    settings: &PoliticsSettings,
) -> Result<Politics, RealmsError> {
    let design = Design::default();
    complete(
        seed,
        terrain,
        claim(seed, terrain, settings, &design)?,
        &design,
    )
}

/// The raster, and each region's parent and seat.
pub(crate) fn claim(
    seed: Seed,
    terrain: &Terrain,
    settings: &PoliticsSettings,
    design: &Design,
) -> Result<Politics, RealmsError> {
    /// Where regions follow people, barren land counts for this share of as much good land...
    const BARREN_WORTH: f64 = 0.06;
    /// ...which is all that has this fertility, out of 255.
    const GOOD_LAND: f64 = 70.0;
    let seed = seed.child("politics");
    let worth = |cell: usize| match design.follows_people {
        true => (f64::from(terrain.fertility[cell]) / GOOD_LAND)
            .sqrt()
            .clamp(BARREN_WORTH, 1.0),
        false => 1.0,
    };
    let counts = counts::Counts::new(terrain, settings, &worth)?;
    let sites = design.sites(terrain)?;
    let claims = claims::gather(design, &sites, terrain)?;
    let (ashore, seas) = rayon::join(
        || divide_ashore(seed, terrain, (&counts, settings), claims, &worth),
        || {
            let waters = match design.parts_seas {
                true => settings.sea_provinces.unwrap_or(MAX_REGIONS),
                false => 1,
            };
            seas::divide_sea(seed.child("sea"), terrain, counts.sea_provinces, waters)
        },
    );
    let [realms, provinces, locations] = ashore?;

    let pins = BTreeMap::from_iter(sites.into_iter().zip(&design.pins));
    let [mut towns, mut shires, mut crowns] =
        seats::choose(terrain, [&locations, &provinces, &realms], &pins);
    let mut ids = locations.ids;
    for (id, &sea) in ids.iter_mut().zip(&seas.ids).filter(|(_, sea)| **sea > 0) {
        *id = locations.parts.len() as u32 + sea;
    }
    for part in &seas.parts {
        let sea = Region {
            is_sea: true,
            seat: part.middle,
            ..Region::default()
        };
        shires.push(sea.clone());
        towns.push(Region {
            parent: shires.len() as u32,
            ..sea
        });
    }
    crowns.iter_mut().for_each(|realm| realm.parent = 0);

    Ok(Politics {
        ids: terrain.cells.grid(ids),
        locations: towns,
        provinces: shires,
        realms: crowns,
        borders: Vec::new(),
    })
}

/// Adds to a [`claim`] all that follows from it.
pub(crate) fn complete(
    seed: Seed,
    terrain: &Terrain,
    mut politics: Politics,
    design: &Design,
) -> Result<Politics, RealmsError> {
    let outlines = Outlines::new(&politics.ids);
    let survey = |rank| survey::survey(terrain, &politics, &outlines, rank);
    let ((locations, borders), (provinces, realms)) = rayon::join(
        || (survey(Rank::Location), outlines.borders()),
        || (survey(Rank::Province), survey(Rank::Realm)),
    );
    (politics.locations, politics.provinces, politics.realms) = (locations, provinces, realms);
    politics.borders = borders;
    colours::paint(seed.child("colours"), &mut politics);
    if let Some(painting) = &design.realms {
        colours::take_painted(painting, &mut politics);
    }
    people::count(
        seed.child("people"),
        terrain,
        &mut politics,
        &design.sites(terrain)?,
    );
    Ok(politics)
}

/// Realms, provinces and locations.
fn divide_ashore(
    seed: Seed,
    terrain: &Terrain,
    (counts, asked): (&counts::Counts, &PoliticsSettings),
    [towns, shires, crowns]: [Vec<Claim>; 3],
    worth: &(dyn Fn(usize) -> f64 + Sync),
) -> Result<[Division; 3], RealmsError> {
    /// How much faster or slower than the rest a realm may grow. Locations are all alike.
    const REALM_SPREAD: f64 = 0.3;
    const PROVINCE_SPREAD: f64 = 0.1;
    let drained = terrain.water.flow.drained_cells();
    let level = |name: &str,
                 parents: &[u32],
                 (usual, asked): (u32, Option<u32>),
                 spread: f64,
                 claims: Vec<Claim>| {
        let seed = seed.child(name);
        let fixed = claims.iter().filter(|claim| claim.is_region).count() as u32;
        let painted = claims
            .iter()
            .filter(|claim| !claim.painted.is_empty())
            .count() as u32;
        let covered = claims
            .iter()
            .flat_map(|claim| &claim.painted)
            .filter(|&&cell| terrain.is_firm(cell as usize));
        let free_share = 1.0 - covered.count() as f64 / f64::from(counts.firm_cells);
        let count =
            asked.unwrap_or(fixed.max(painted + (free_share * f64::from(usual)).round() as u32));
        let refusal =
            |why: String| RealmsError::Design(format!("{count} {name} were asked for, but {why}"));
        if count < fixed {
            return Err(refusal(format!(
                "the pins and the paint fix {fixed}; ask for as many, or fix fewer"
            )));
        }

        let area = f64::from(counts.firm_cells) / f64::from(count);
        let rules = growth::Rules {
            count,
            spread,
            slowness: &barriers::ashore(seed, terrain, drained.cells(), area),
            can_seat: &|cell| terrain.is_firm(cell),
            worth,
        };
        let division = divide(seed, terrain, parents, &rules, claims);
        match division.parts.len() {
            made if asked.is_some() && made < count as usize => Err(refusal(format!(
                "the paint leaves room for only {made}; ask for {made}, or leave some land unpainted"
            ))),
            _ => Ok(division),
        }
    };
    let land = terrain
        .cells
        .map(|cell| u32::from(terrain.relief.is_land(cell)));
    let realms = level(
        "realms",
        &land,
        (counts.realms, asked.realms),
        REALM_SPREAD,
        crowns,
    )?;
    let provinces = level(
        "provinces",
        &realms.ids,
        (counts.provinces, asked.provinces),
        PROVINCE_SPREAD,
        shires,
    )?;
    let locations = level(
        "locations",
        &provinces.ids,
        (counts.locations, asked.locations),
        0.0,
        towns,
    )?;
    Ok([realms, provinces, locations])
}

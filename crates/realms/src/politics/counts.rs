//! How many regions of each rank there are.

use seastack_terrain::WaterKind;

use super::{MAX_REGIONS, PoliticsSettings};
use crate::{RealmsError, Terrain};

/// A sea province is this many times the size of one on land.
const SEA_PROVINCE_SIZE: f64 = 5.0;

/// Land is counted in cells of at least this many metres, so that finer ones add no towns.
const COUNTED_CELL: f64 = 500.0;

pub(super) struct Counts {
    pub realms: u32,
    pub provinces: u32,
    pub locations: u32,
    pub sea_provinces: u32,
    /// The cells of land outside lakes.
    pub firm_cells: u32,
}

impl Counts {
    pub fn new(
        terrain: &Terrain,
        asked: &PoliticsSettings,
        worth: &dyn Fn(usize) -> f64,
    ) -> Result<Self, RealmsError> {
        let cells = || 0..terrain.cells.count();
        let firm_cells = cells().filter(|&cell| terrain.is_firm(cell)).count() as u32;
        let sea_cells = cells()
            .filter(|&cell| terrain.kind(cell) == WaterKind::Sea)
            .count() as u32;
        if firm_cells == 0 {
            return Err(RealmsError::Mismatch("lakes, which cover all the land,"));
        }
        let room = firm_cells.min(MAX_REGIONS);
        let mut least = 1;
        for (what, count) in [
            ("realms", asked.realms),
            ("provinces", asked.provinces),
            ("locations", asked.locations),
        ] {
            least = check(what, count, least, room)?.unwrap_or(least);
        }

        // A larger land has both more regions and larger ones.
        let grown = |factor: f64, from: u32, power: f64| {
            (factor * libm::pow(from.into(), power)).round() as u32
        };
        let locations = asked.locations.unwrap_or_else(|| {
            let share = (terrain.relief.spacing().area() / (COUNTED_CELL * COUNTED_CELL)).min(1.0);
            let land: f64 = cells()
                .filter(|&cell| terrain.is_firm(cell))
                .map(worth)
                .sum();
            let usual = grown(0.055, (land * share) as u32, 0.73);
            usual.max(least * if least > 1 { 3 } else { 1 }).min(room)
        });
        let provinces = asked.provinces.unwrap_or_else(|| {
            let usual = grown(0.55, locations, 0.8);
            usual.max(asked.realms.unwrap_or(1)).min(locations)
        });
        let realms = asked
            .realms
            .unwrap_or(grown(1.1, provinces, 0.5).clamp(1, provinces));

        let sea_room = sea_cells.min(MAX_REGIONS);
        let sea_provinces = if sea_cells == 0 {
            0
        } else {
            let in_proportion = f64::from(provinces) * f64::from(sea_cells) / f64::from(firm_cells);
            let usual = (in_proportion / SEA_PROVINCE_SIZE).min(f64::from(provinces + 4));
            check("sea provinces", asked.sea_provinces, 1, sea_room)?
                .unwrap_or((usual.round() as u32).clamp(1, sea_room))
        };
        Ok(Self {
            realms,
            provinces,
            locations,
            sea_provinces,
            firm_cells,
        })
    }
}

fn check(
    what: &'static str,
    count: Option<u32>,
    least: u32,
    most: u32,
) -> Result<Option<u32>, RealmsError> {
    let Some(asked) = count.filter(|count| !(least..=most).contains(count)) else {
        return Ok(count);
    };
    let why = match asked {
        0 => "there must be one",
        _ if asked < least => "each region of the rank above needs one",
        _ if asked > MAX_REGIONS => "that is over the limit",
        _ => "each needs a cell of its own",
    };
    Err(RealmsError::Count {
        what,
        asked,
        why,
        least,
        most,
    })
}

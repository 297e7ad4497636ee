//! Where towns and capitals stand.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use seastack_terrain::WaterKind;

use super::Region;
use super::divide::Division;
use super::growth::Part;
use crate::{Pin, Terrain};

/// The locations, provinces and realms of these divisions, with only their parents and seats.
pub(super) fn choose(
    terrain: &Terrain,
    [locations, provinces, realms]: [&Division; 3],
    pins: &BTreeMap<u32, &Pin>,
) -> [Vec<Region>; 3] {
    let town = |part: &Part| {
        let is_habitable = terrain.is_habitable(&part.cells);
        let preference = |cell: u32| {
            let is_fertile = is_habitable && terrain.fertility[cell as usize] > 0;
            (pins.contains_key(&cell), is_fertile)
        };
        let firm = part
            .cells
            .iter()
            .copied()
            .filter(|&cell| terrain.is_firm(cell as usize));
        (
            best_site(terrain, part, &locations.ids, firm, preference),
            is_habitable,
        )
    };
    let (towns, are_habitable): (Vec<Region>, Vec<bool>) =
        locations.parts.par_iter().map(town).unzip();
    let empty = BTreeSet::from_iter(
        towns
            .iter()
            .zip(are_habitable)
            .filter(|town| !town.1)
            .map(|town| town.0.seat),
    );
    let capitals = |division: &Division, within: &[Region], is_chosen: fn(&Pin) -> bool| {
        let preference = |seat: u32| match pins.get(&seat) {
            Some(pin) => (is_chosen(pin), true),
            None => (false, !empty.contains(&seat)),
        };
        let parts = division
            .parts
            .iter()
            .zip(within.chunk_by(|a, b| a.parent == b.parent));
        let capital = |(part, within): (&Part, &[Region])| {
            best_site(
                terrain,
                part,
                &division.ids,
                within.iter().map(|region| region.seat),
                preference,
            )
        };
        parts.map(capital).collect::<Vec<_>>()
    };
    let province_seats = capitals(provinces, &towns, |pin| pin.is_seat || pin.is_capital);
    let realm_seats = capitals(realms, &province_seats, |pin| pin.is_capital);
    [towns, province_seats, realm_seats]
}

/// People build on level, dry ground beside water, and not far from the middle of their land.
/// Before all that comes `preference`: whether a site is pinned, and whether one can live there.
fn best_site(
    terrain: &Terrain,
    part: &Part,
    ids: &[u32],
    sites: impl Iterator<Item = u32>,
    preference: impl Fn(u32) -> (bool, bool),
) -> Region {
    let (grid, aspect) = (terrain.cells, terrain.aspect());
    let merit = |&site: &u32| {
        let cell = site as usize;
        let offset = grid.offset(part.middle as usize, cell);
        let [dx, dy] = [0, 1].map(|axis| f64::from(offset[axis]) * aspect[axis]);
        let remoteness = ((dx * dx + dy * dy) / part.cells.len() as f64) as f32;
        let water = [
            (WaterKind::Sea, 0.9),
            (WaterKind::Lake, 0.6),
            (WaterKind::River, 0.5),
        ];
        let water = water
            .iter()
            .find(|(kind, _)| terrain.is_beside(cell, *kind));
        let is_on_border = grid
            .ring(cell, 1)
            .any(|next| ids[next] != 0 && ids[next] != ids[cell]);
        let around = grid
            .ring(cell, 2)
            .map(|next| terrain.height(next) - terrain.height(cell));
        let is_on_top = around.filter(|&rise| rise < 0.0).count() > 4;
        water.map_or(0.0, |water| water.1)
            - 3.0 * remoteness
            - 0.3 * (terrain.slopes[cell] / terrain.usual_slope).min(5.0)
            - 0.4 * f32::from(is_on_top && water.is_none())
            - 0.5 * f32::from(is_on_border)
            - 0.3 * f32::from(terrain.cover.wetland.cells()[cell]) / 255.0
            - 10.0 * f32::from(terrain.kind(cell) == WaterKind::River)
    };
    let best = sites
        .map(|site| (merit(&site), site, preference(site)))
        .max_by(|a, b| a.2.cmp(&b.2).then(a.0.total_cmp(&b.0)));
    Region {
        parent: part.parent,
        seat: best.map_or(part.middle, |best| best.1),
        ..Region::default()
    }
}

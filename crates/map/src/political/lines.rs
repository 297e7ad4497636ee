//! Borders, roads and sea lanes.

use seastack_realms::{Line, LineKind, Rank};

use super::brush::{Nib, Point, pace, smooth};
use super::{PAPER, Sheet, WATER_INK};
use crate::Image;
use crate::relief::Colour;

const BORDER_INK: Colour = [72.0, 40.0, 62.0];
const ROAD_INK: Colour = [150.0, 62.0, 36.0];

pub(super) const REALM_BORDER: Nib = Nib::solid(BORDER_INK, 0.9, 2.0);
pub(super) const PROVINCE_BORDER: Nib = Nib::solid(BORDER_INK, 0.75, 1.5).dashed(5.0, 4.5);
pub(super) const HIGHWAY: Nib = Nib::solid(ROAD_INK, 0.95, 2.1);
pub(super) const ROAD: Nib = Nib::solid(ROAD_INK, 0.8, 1.3);
pub(super) const SEA_LANE: Nib = Nib::solid(WATER_INK, 0.6, 1.2).dashed(6.0, 6.0);
const COAST: Nib = Nib::solid(WATER_INK, 0.85, 1.25);
const TRACK: Nib = Nib::solid(ROAD_INK, 0.6, 1.0);
const CASING: Nib = Nib::solid(PAPER, 0.45, 4.4);

/// The pixels between towns below which roads, and tracks, would only clutter the map.
const ROAD_ROOM: f32 = 30.0;
pub(super) const TRACK_ROOM: f32 = 80.0;

pub(super) fn draw(sheet: &Sheet, map: &mut Image) {
    let politics = &sheet.land.politics;
    // The borders whose highest rank is `rank`.
    let borders = |rank: Rank| {
        let ashore = politics
            .borders
            .iter()
            .filter(|border| !politics.locations[border.between[1] as usize - 1].is_sea);
        let chosen = ashore.filter(move |border| {
            let parts = |&rank: &Rank| {
                politics.holder(rank, border.between[0]) != politics.holder(rank, border.between[1])
            };
            Rank::ALL.into_iter().rfind(parts) == Some(rank)
        });
        chosen.map(|border| smooth(border.points.iter().map(|&point| sheet.at(point)), 0))
    };
    let routes = |kinds: &'static [LineKind]| {
        let lines = sheet.land.routes.lines.iter();
        lines
            .filter(|line| kinds.contains(&line.kind))
            .flat_map(|line| {
                sheet
                    .landscape
                    .copies(&line.cells)
                    .map(|points| course(sheet, line, &points))
            })
    };
    let (unit, room) = (sheet.unit, sheet.town_spacing / sheet.unit);

    let coasts = politics.borders.iter().filter(|border| {
        border
            .between
            .map(|id| politics.locations[id as usize - 1].is_sea)
            == [false, true]
    });
    COAST.draw(
        map,
        unit,
        coasts.map(|coast| coast.points.iter().map(|&point| sheet.at(point)).collect()),
    );
    PROVINCE_BORDER.draw(map, unit, borders(Rank::Province));
    REALM_BORDER.draw(map, unit, borders(Rank::Realm));
    SEA_LANE.draw(map, unit, routes(&[LineKind::SeaLane, LineKind::Ferry]));
    if room > TRACK_ROOM {
        TRACK.draw(map, unit, routes(&[LineKind::Track, LineKind::Stair]));
    }
    if room > ROAD_ROOM {
        ROAD.draw(map, unit, routes(&[LineKind::Road]));
    }
    CASING.draw(map, unit, routes(&[LineKind::Highway]));
    HIGHWAY.draw(map, unit, routes(&[LineKind::Highway]));
}

fn course(sheet: &Sheet, line: &Line, points: &[[f32; 2]]) -> Vec<Point> {
    let points = sheet.pixels_of(points);
    if !line.kind.is_afloat() {
        return smooth(points, 3);
    }
    let paced = pace(&points, sheet.width_of(1)).into_iter();
    smooth(paced.chain(points.last().copied()), 12)
}

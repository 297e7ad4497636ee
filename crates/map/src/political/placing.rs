//! Which names go on the map, and in which hand. The greatest choose their places first, and what
//! finds no room is left out.

use seastack_realms::{FeatureKind, Label, LabelKind, Rank};
use seastack_terrain::WaterKind;

use super::board::Board;
use super::brush::{Point, pace, smooth};
use super::lettering::Hand;
use super::symbols::{Sign, compass};
use super::{INK, Sheet, WATER_INK};
use crate::Image;
use crate::relief::{Colour, mix};

const HILL_INK: Colour = [92.0, 58.0, 30.0];
const PROVINCE_INK: Colour = [84.0, 52.0, 76.0];
/// Level first, and then ever steeper, in degrees.
const SLANTS: [f32; 11] = [
    0.0, -10.0, 10.0, -22.0, 22.0, -36.0, 36.0, -52.0, 52.0, -70.0, 70.0,
];

pub(super) fn letter(sheet: &Sheet, map: &mut Image) {
    const FEW_PINS: usize = 100;
    let mut board = Board::new(sheet, map);
    rose(&mut board);
    let politics = &sheet.land.politics;
    let town_at = |seat: u32| &politics.locations[politics.ids.cells()[seat as usize] as usize - 1];
    let seats = |rank: Rank| {
        let seats = politics.regions(rank).iter().map(|region| region.seat);
        seats.filter(|&seat| town_at(seat).population > 0)
    };
    for seat in seats(Rank::Realm) {
        town(&mut board, seat, Sign::Capital);
    }
    labels(sheet, LabelKind::Realm).for_each(|(label, name)| realm(&mut board, label, name));
    for seat in seats(Rank::Province) {
        town(&mut board, seat, Sign::ProvinceSeat);
    }
    // A few pinned towns matter more than the lie of the land, and a great many do not.
    let pinned = Vec::from_iter(seats(Rank::Location).filter(|&seat| town_at(seat).is_pinned));
    for &seat in pinned.iter().filter(|_| pinned.len() <= FEW_PINS) {
        town(&mut board, seat, Sign::Town);
    }
    labels(sheet, LabelKind::Sea).for_each(|(label, name)| sea(&mut board, label, name));
    ranges(&mut board);
    labels(sheet, LabelKind::Province).for_each(|(label, name)| province(&mut board, label, name));
    labels(sheet, LabelKind::Lake).for_each(|(label, name)| lake(&mut board, label, name));
    rivers(&mut board);
    heights(&mut board, FeatureKind::Peak);
    for seat in seats(Rank::Location) {
        town(&mut board, seat, Sign::Town);
    }
    heights(&mut board, FeatureKind::Pass);
}

fn labels<'a>(
    sheet: &Sheet<'a>,
    kind: LabelKind,
) -> impl Iterator<Item = (&'a Label, &'a str)> + use<'a> {
    let land = sheet.land;
    let labels = land.labels.iter().filter(move |label| label.kind == kind);
    labels.map(move |label| (label, &*kind.names(&land.names)[label.of as usize - 1]))
}

/// The compass goes where the sea is most open, if it is open enough anywhere.
fn rose(board: &mut Board) {
    let sheet = board.sheet;
    let radius = 150.0 * sheet.frame_unit;
    let offshore = sheet
        .landscape
        .water
        .kinds
        .distances(|&kind| !matches!(kind, WaterKind::Sea | WaterKind::NoData));
    let room = |cell: usize| {
        let at = sheet.centre(cell as u32);
        let to_frame = at
            .min(Point::from(sheet.pixels.map(|side| side as f32)) - at)
            .min_element();
        (
            (offshore.cells()[cell] * sheet.width_of(1)).min(to_frame),
            at,
        )
    };
    let best = (0..offshore.cells().len())
        .step_by(7)
        .map(room)
        .max_by(|a, b| a.0.total_cmp(&b.0));
    if let Some((room, at)) = best.filter(|&(room, _)| room > 0.7 * radius && radius > 30.0) {
        let radius = radius.min(0.85 * room);
        compass(board.image, at, radius);
        board.take(at, radius);
    }
}

fn town(board: &mut Board, seat: u32, sign: Sign) {
    let (sheet, at) = (board.sheet, board.sheet.centre(seat));
    let name =
        &sheet.land.names.locations[sheet.land.politics.ids.cells()[seat as usize] as usize - 1];
    // A lesser town needs more room round it, which thins the towns of a crowded map.
    let (size, room) = match sign {
        Sign::Capital => (24.0, 6.0),
        Sign::ProvinceSeat => (18.5, 4.0),
        _ => (
            15.0,
            (1400.0 * sheet.unit / sheet.town_spacing - 6.0).clamp(4.0, 24.0),
        ),
    };
    let words = Hand::new(size * sheet.unit, INK).set(name);
    if board.is_free(at, room * sheet.unit) && board.write_beside(&words, sign, at) {
        board.sign(sign, at);
    }
}

/// Letters a region in the first of the `hands` that fits in it.
fn region(
    board: &mut Board,
    rank: Rank,
    (label, name): (&Label, &str),
    hands: impl Iterator<Item = Hand>,
    slants: usize,
    bend: f32,
) -> bool {
    let (sheet, politics) = (board.sheet, &board.sheet.land.politics);
    let cells = politics.regions(rank)[label.of as usize - 1].cells;
    let area = (sheet.centre(label.cell), sheet.width_of(cells as usize));
    let holds = |cell: usize| politics.holder(rank, politics.ids.cells()[cell]) == label.of;
    hands
        .into_iter()
        .any(|hand| board.write_within(&hand.set(name), area, &SLANTS[..slants], bend, holds))
}

fn realm(board: &mut Board, label: &Label, name: &str) {
    let (sheet, realm) = (
        board.sheet,
        &board.sheet.land.politics.realms[label.of as usize - 1],
    );
    let colour = mix(realm.colour.map(f32::from), INK, 0.8);
    let fitting = sheet.width_of(realm.cells as usize) / (name.chars().count().max(6) as f32);
    let largest = fitting
        .min(62.0 * sheet.unit.max(0.8 * sheet.frame_unit))
        .max(20.0 * sheet.unit);
    let sizes = std::iter::successors(Some(largest), |size| Some(0.9 * size));
    let hands = sizes
        .take_while(|&size| size > 12.0 * sheet.unit)
        .map(|size| Hand {
            opacity: 0.92,
            halo: 0.42,
            ..Hand::new(size, colour).capitals(0.34)
        });
    if !region(board, Rank::Realm, (label, name), hands, SLANTS.len(), 16.0) {
        // A realm of small islands is named on the water round them.
        let words = Hand::new(20.0 * sheet.unit, colour).capitals(0.2).set(name);
        board.write_within(
            &words,
            (sheet.centre(label.cell), words.width),
            &[0.0],
            0.0,
            |_| true,
        );
    }
}

fn province(board: &mut Board, label: &Label, name: &str) {
    let unit = board.sheet.unit;
    let cells = board.sheet.land.politics.provinces[label.of as usize - 1].cells;
    let largest = (board.sheet.width_of(cells as usize) / 14.0).clamp(13.0 * unit, 18.0 * unit);
    let hands = [(1.0, 0.24), (0.88, 0.12)]
        .into_iter()
        .map(|(share, tracking)| Hand {
            halo: 0.5,
            ..Hand::new(share * largest, PROVINCE_INK).capitals(tracking)
        });
    region(board, Rank::Province, (label, name), hands, 7, 0.0);
}

fn sea(board: &mut Board, label: &Label, name: &str) {
    let sheet = board.sheet;
    let province = &sheet.land.politics.provinces[label.of as usize - 1];
    let is_coastal = province
        .neighbours
        .iter()
        .any(|next| next.frontier == seastack_realms::Frontier::Coast);
    let largest = (sheet.width_of(province.cells as usize) / 16.0)
        .clamp(18.0 * sheet.unit, 32.0 * sheet.unit);
    let hands = [1.0, 0.8, 0.65].into_iter().map(|share| Hand {
        opacity: 0.8,
        halo: 0.0,
        tracking: 0.16,
        ..Hand::new(share * largest, WATER_INK).italic()
    });
    if is_coastal {
        region(board, Rank::Province, (label, name), hands, 7, -14.0);
    }
}

fn lake(board: &mut Board, label: &Label, name: &str) {
    let sheet = board.sheet;
    let width = sheet.width_of(
        sheet.landscape.water.lakes[label.of as usize - 1]
            .cells
            .len(),
    );
    if width < 20.0 * sheet.unit {
        return;
    }
    let words = Hand::new(15.0 * sheet.unit, WATER_INK).italic().set(name);
    board.write_within(
        &words,
        (sheet.centre(label.cell), 1.5 * width),
        &[0.0],
        0.0,
        |_| true,
    );
}

/// A range's name runs along the long axis of its crests.
fn ranges(board: &mut Board) {
    let sheet = board.sheet;
    for ridges in sheet.landscape.ridges.chunk_by(|a, b| a.range == b.range) {
        let crests = ridges.iter().flat_map(|ridge| &ridge.cells);
        let points = sheet.pixels_of(&sheet.landscape.unrolled(crests.copied()));
        let mean = |value: &dyn Fn(Point) -> Point| {
            points.iter().map(|&at| value(at)).sum::<Point>() / points.len() as f32
        };
        let centre = mean(&|at| at);
        let spread = mean(&|at| (at - centre) * (at - centre));
        let skew = mean(&|at| Point::splat((at - centre).element_product())).x;
        let slant = libm::atan2f(2.0 * skew, spread.x - spread.y).to_degrees() / 2.0;
        let length = (12.0 * spread.element_sum()).sqrt();

        let hand = Hand {
            tracking: 0.14,
            ..Hand::new(18.0 * sheet.unit, HILL_INK).italic()
        };
        let words = hand.set(&sheet.land.names.ranges[ridges[0].range as usize - 1]);
        if length > 0.75 * words.width {
            let slants = [0.0, -10.0, 10.0].map(|turn| (slant + turn).clamp(-80.0, 80.0));
            board.write_within(&words, (centre, 0.5 * length), &slants, 14.0, |cell| {
                sheet.landscape.relief.is_land(cell)
            });
        }
    }
}

/// A river's name follows the straightest free stretch of it.
fn rivers(board: &mut Board) {
    /// The line under a name is at least this straight: its chord over its length.
    const STRAIGHTNESS: f32 = 0.985;
    let sheet = board.sheet;
    let hand = Hand {
        tracking: 0.08,
        ..Hand::new(15.0 * sheet.unit, WATER_INK).italic()
    };
    let step = hand.size / 3.0;
    for reaches in sheet
        .landscape
        .water
        .reaches
        .chunk_by(|a, b| a.river == b.river)
    {
        let mut stem: Vec<_> = reaches.iter().filter(|reach| !reach.is_delta_arm).collect();
        stem.sort_by(|a, b| a.discharge[0].total_cmp(&b.discharge[0]));
        let cells = stem.iter().flat_map(|reach| &reach.cells);
        let course = sheet.pixels_of(&sheet.landscape.unrolled(cells.copied()));
        let course = pace(&course, step);
        if (course.len() as f32) * step < 260.0 * sheet.unit {
            continue;
        }
        let words = hand.set(&sheet.land.names.rivers[reaches[0].river as usize - 1]);
        let line = pace(&smooth(course, 24), step);
        let span = (words.width / step) as usize + 4;
        let straightness =
            |stretch: &[Point]| stretch[0].distance(stretch[span - 1]) / ((span - 1) as f32 * step);
        let is_ashore = |at: &Point| {
            sheet
                .cell(*at)
                .is_some_and(|cell| sheet.landscape.water.kinds.cells()[cell] != WaterKind::Lake)
        };
        let lower = &line[line.len() / 4..];
        let mut stretches: Vec<&[Point]> = lower
            .windows(span)
            .filter(|stretch| straightness(stretch) > STRAIGHTNESS && stretch.iter().all(is_ashore))
            .collect();
        stretches.sort_by(|a, b| straightness(b).total_cmp(&straightness(a)));

        let lay = |stretch: &[Point], side: f32| {
            let forwards = if stretch[0].x <= stretch[span - 1].x {
                1.0
            } else {
                -1.0
            };
            words.along(|out| {
                let at = (span - 1) as f32 / 2.0 + forwards * out / step;
                let (from, to) = (stretch[at as usize], stretch[at as usize + 1]);
                let way = forwards * (to - from).normalize_or(Point::X);
                (
                    from.lerp(to, at.fract()) + side * hand.size * way.perp(),
                    way,
                )
            })
        };
        board.write(
            &words,
            stretches
                .iter()
                .flat_map(|stretch| [lay(stretch, -0.7), lay(stretch, 0.7)]),
        );
    }
}

/// Summits with their heights, or passes, the highest first and well apart.
fn heights(board: &mut Board, kind: FeatureKind) {
    const APART: f32 = 150.0;
    let sheet = board.sheet;
    let height = |cell: u32| sheet.landscape.relief.heights().cells()[cell as usize];
    let features = sheet
        .land
        .features
        .iter()
        .filter(|feature| feature.kind == kind);
    let mut cells: Vec<u32> = features.map(|feature| feature.cell).collect();
    cells.sort_by(|&a, &b| height(b).total_cmp(&height(a)));
    let mut marked: Vec<Point> = Vec::new();
    for cell in cells {
        let at = sheet.centre(cell);
        if !board.is_free(at, 6.0 * sheet.unit)
            || marked
                .iter()
                .any(|other| other.distance(at) < APART * sheet.unit)
        {
            continue;
        }
        let sign = if kind == FeatureKind::Peak {
            Sign::Peak
        } else {
            Sign::Pass
        };
        let words = Hand::new(13.5 * sheet.unit, INK)
            .italic()
            .set(&format!("{:.0}", height(cell)));
        let is_shown = match sign {
            Sign::Peak => board.write_beside(&words, sign, at),
            _ => sheet.town_spacing > super::lines::TRACK_ROOM * sheet.unit,
        };
        if is_shown {
            board.sign(sign, at);
            marked.push(at);
        }
    }
}

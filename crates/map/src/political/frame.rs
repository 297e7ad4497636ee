//! The margin: a chequered border, and under it the key, the title and the scale.

use super::brush::{Nib, Patch, Point};
use super::lettering::Hand;
use super::symbols::Sign;
use super::{INK, PAPER, Sheet, lines};
use crate::Image;
use crate::relief::Colour;

/// The margin at the top and sides, and at the foot.
const MARGIN: f32 = 64.0;
const FOOT: f32 = 210.0;
/// Under a narrow map the foot is widened to this share of the height, so that its words can be read.
const LEAST_FOOT: f32 = 0.4;

pub(super) fn mount(sheet: &Sheet, map: &Image) -> Image {
    let unit = sheet.frame_unit;
    let [margin, foot] = [MARGIN, FOOT].map(|side| (side * unit).round() as u32);
    let [width, rows] = sheet.pixels;
    let least = (LEAST_FOOT * rows as f32).min(super::MODEL_SIDE);
    let spare = (least as u32).saturating_sub(width) / 2;
    let side = margin + spare;
    let [red, green, blue] = PAPER.map(|part| part as u8);
    let mut image = Image::filled(
        [width + 2 * side, rows + margin + foot],
        [red, green, blue, u8::MAX],
    );
    let lines = image
        .cells_mut()
        .chunks_mut((width + 2 * side) as usize)
        .skip(margin as usize);
    for (line, row) in lines.zip(map.cells().chunks(width as usize)) {
        line[side as usize..][..row.len()].copy_from_slice(row);
    }

    let low = Point::new(side as f32, margin as f32);
    let high = low + Point::new(width as f32, rows as f32);
    let metres = [0, 1]
        .map(|axis| sheet.landscape.relief.spacing().metres()[axis] as f32 / sheet.scale[axis]);
    let division = round_length(70.0 * unit * metres[0]);
    border(
        &mut image,
        [low, high],
        unit,
        metres.map(|metres| division / metres),
    );

    // A map that is taller than wide has less room for the same things.
    let unit = unit.min((width + 2 * spare) as f32 / super::MODEL_SIDE);
    let level = high.y + 0.55 * foot as f32;
    title(
        sheet,
        &mut image,
        Point::new((low.x + high.x) / 2.0, level),
        unit,
    );
    key(&mut image, Point::new(low.x - spare as f32, level), unit);
    let division = round_length(70.0 * unit * metres[0]);
    scale_bar(
        &mut image,
        Point::new(high.x + spare as f32, level),
        unit,
        division,
        division / metres[0],
    );
    image
}

/// The next of 1, 2 or 5 times a power of ten.
fn round_length(metres: f32) -> f32 {
    let power = libm::exp10f(libm::log10f(metres).floor());
    let mut lengths = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * power);
    lengths
        .find(|&length| length >= 0.7 * metres)
        .unwrap_or(10.0 * power)
}

fn block(image: &mut Image, low: Point, high: Point, colour: Colour) {
    Patch::rectangle(low, high).paint(image, colour, 1.0);
}

/// Each bar of the border is one division of the scale long: `bars` pixels along each axis.
fn border(image: &mut Image, [low, high]: [Point; 2], unit: f32, bars: [f32; 2]) {
    for (axis, bar) in bars.into_iter().enumerate() {
        // A strip beside the map, on both sides, from `start` to `end` along this axis.
        let mut strips = |[start, end]: [f32; 2], [near, far]: [f32; 2]| {
            for (edge, side) in [(low[1 - axis], -unit), (high[1 - axis], unit)] {
                let corners = [[start, edge + side * near], [end, edge + side * far]];
                let [from, to] = corners.map(|at| Point::new(at[axis], at[1 - axis]));
                block(image, from, to, INK);
            }
        };
        for [near, far] in [[0.0, 1.3], [8.0, 9.3], [16.0, 20.0]] {
            strips(
                [low[axis] - far * unit, high[axis] + far * unit],
                [near, far],
            );
        }
        for pair in 0..((high[axis] - low[axis]) / (2.0 * bar)).ceil().min(1000.0) as u32 {
            let start = low[axis] + 2.0 * bar * pair as f32;
            strips([start, (start + bar).min(high[axis])], [0.0, 9.0]);
        }
    }
}

/// Writes `text` with the share `anchor` of its width to the left of `at`, and returns its width.
fn write(image: &mut Image, hand: Hand, text: &str, at: Point, anchor: f32) -> f32 {
    let words = Hand { halo: 0.0, ..hand }.set(text);
    words.draw(
        image,
        &words.level(at + (0.5 - anchor) * words.width * Point::X),
    );
    words.width
}

fn title(sheet: &Sheet, image: &mut Image, at: Point, unit: f32) {
    let name = &sheet.land.names.world;
    let hand = Hand::new(84.0 * unit, INK).capitals(0.26);
    let size = hand.size * (860.0 * unit / hand.set(name).width).min(1.0);
    write(
        image,
        Hand { size, ..hand },
        name,
        at - 16.0 * unit * Point::Y,
        0.5,
    );

    let politics = &sheet.land.politics;
    let counted =
        |count: usize, word: &str| format!("{count} {word}{}", if count == 1 { "" } else { "s" });
    let provinces = politics
        .provinces
        .partition_point(|province| !province.is_sea);
    let line = format!(
        "with its {} and {}",
        counted(politics.realms.len(), "realm"),
        counted(provinces, "province")
    );
    let at = at + 44.0 * unit * Point::Y;
    let width = write(image, Hand::new(25.0 * unit, INK).italic(), &line, at, 0.5);
    for side in [-1.0, 1.0] {
        let start = at + side * (width / 2.0 + 18.0 * unit) * Point::X;
        let rule = [
            [0.0, 0.0],
            [side * 8.0, -2.0],
            [side * 150.0, 0.0],
            [side * 8.0, 2.0],
        ];
        Patch::polygon(&rule.map(|out| start + unit * Point::from(out))).paint(image, INK, 0.9);
    }
}

/// `at` is the middle of its left side.
fn key(image: &mut Image, at: Point, unit: f32) {
    let signs = [
        (Sign::Capital, "Capital of a realm"),
        (Sign::ProvinceSeat, "Seat of a province"),
        (Sign::Town, "Town"),
        (Sign::Peak, "Summit, in metres"),
        (Sign::Pass, "Pass"),
    ];
    let nibs: [(Nib, &str); 5] = [
        (lines::REALM_BORDER, "Realm"),
        (lines::PROVINCE_BORDER, "Province"),
        (lines::HIGHWAY, "Highway"),
        (lines::ROAD, "Road"),
        (lines::SEA_LANE, "Sea lane"),
    ];
    let hand = Hand::new(20.0 * unit, INK);
    for (row, ((sign, sign_name), (nib, nib_name))) in (0u8..).zip(signs.into_iter().zip(nibs)) {
        let spot = |out: f32| at + unit * Point::new(out, 26.0 * (f32::from(row) - 2.0));
        sign.draw(image, spot(12.0), unit);
        write(image, hand, sign_name, spot(36.0), 0.0);
        nib.draw(image, unit, [vec![spot(240.0), spot(292.0)]]);
        write(image, hand, nib_name, spot(306.0), 0.0);
    }
}

/// `at` is its right end. Each of its bars stands for `metres`, and is `bar` pixels long.
fn scale_bar(image: &mut Image, at: Point, unit: f32, metres: f32, bar: f32) {
    const BARS: u8 = 4;
    let spot = |bars: f32, down: f32| {
        at + Point::new((bars - f32::from(BARS)) * bar - 24.0 * unit, down * unit)
    };
    let (step, name) = if metres < 999.0 {
        (metres, "Metres")
    } else {
        (metres / 1000.0, "Kilometres")
    };
    let hand = Hand::new(20.0 * unit, INK);
    block(
        image,
        spot(0.0, -5.0) - unit,
        spot(BARS.into(), 5.0) + unit,
        INK,
    );
    for bars in 0..=BARS {
        let along = f32::from(bars);
        if bars % 2 == 1 {
            block(image, spot(along, -5.0), spot(along + 1.0, 5.0), PAPER);
        }
        write(
            image,
            hand,
            &((along * step * 1e3).round() / 1e3).to_string(),
            spot(along, -22.0),
            0.5,
        );
    }
    write(
        image,
        hand.italic(),
        name,
        spot(f32::from(BARS) / 2.0, 26.0),
        0.5,
    );
}

//! Words as outlines, set straight or along a curve.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, OutlineCurve};

use super::PAPER;
use super::brush::{Patch, Point};
use crate::Image;
use crate::relief::Colour;

/// Upright and italic.
static FONTS: LazyLock<[FontRef; 2]> = LazyLock::new(|| {
    let files: [&[u8]; 2] = [
        include_bytes!("../../fonts/Alegreya-Medium.ttf"),
        include_bytes!("../../fonts/Alegreya-MediumItalic.ttf"),
    ];
    files.map(|file| FontRef::try_from_slice(file).expect("the font is compiled in"))
});
/// The fonts' units in an em, and the share of one by which the middle of a line lies above its
/// base.
const EM: f32 = 1000.0;
const MIDDLE: f32 = 0.29;
/// A curve of an outline is drawn as this many lines.
const CURVE_STEPS: u32 = 6;
/// Smaller letters than this many pixels cannot be read, and are left out.
const LEAST_SIZE: f32 = 7.5;

/// Whether the fonts have every letter of `text`.
pub fn can_letter(text: &str) -> bool {
    let both_cases = [text, &text.to_uppercase()].concat();
    both_cases
        .chars()
        .all(|letter| FONTS.iter().all(|font| font.glyph_id(letter).0 != 0))
}

/// How words look.
#[derive(Clone, Copy)]
pub(super) struct Hand {
    /// Pixels in an em.
    pub size: f32,
    pub colour: Colour,
    pub opacity: f32,
    /// The opacity of the glow of paper round the letters.
    pub halo: f32,
    /// The space added between letters, in ems.
    pub tracking: f32,
    pub is_italic: bool,
    pub is_capital: bool,
}

impl Hand {
    pub const fn new(size: f32, colour: Colour) -> Self {
        Self {
            size,
            colour,
            opacity: 1.0,
            halo: 0.6,
            tracking: 0.01,
            is_italic: false,
            is_capital: false,
        }
    }

    pub const fn italic(self) -> Self {
        Self {
            is_italic: true,
            ..self
        }
    }

    pub const fn capitals(self, tracking: f32) -> Self {
        Self {
            is_capital: true,
            tracking,
            ..self
        }
    }

    fn font(&self) -> &'static FontRef<'static> {
        &FONTS[usize::from(self.is_italic)]
    }

    /// The letters of `text` in a row. There are none if it could not be read.
    pub fn set(self, text: &str) -> Words {
        let (font, scale) = (self.font(), self.size / EM);
        let text = match self.is_capital {
            _ if self.size < LEAST_SIZE || !can_letter(text) => String::new(),
            true => text.to_uppercase(),
            false => text.to_owned(),
        };
        let (mut glyphs, mut width) = (Vec::<(GlyphId, f32)>::new(), 0.0);
        for glyph in text.chars().map(|letter| font.glyph_id(letter)) {
            if let Some(&(before, _)) = glyphs.last() {
                width += font.kern_unscaled(before, glyph) * scale + self.tracking * self.size;
            }
            let advance = font.h_advance_unscaled(glyph) * scale;
            glyphs.push((glyph, width + advance / 2.0));
            width += advance;
        }
        Words {
            hand: self,
            glyphs,
            width,
        }
    }
}

/// Letters that have no place yet.
pub(super) struct Words {
    pub hand: Hand,
    /// Each with the pixels from the start to its middle.
    glyphs: Vec<(GlyphId, f32)>,
    pub width: f32,
}

/// Where a letter's middle is, and the way that the line runs there.
pub(super) type Stance = (Point, Point);

impl Words {
    /// The stance of each letter, given that of the line at so many pixels from its middle.
    pub fn along(&self, line: impl Fn(f32) -> Stance) -> Vec<Stance> {
        self.glyphs
            .iter()
            .map(|&(_, at)| line(at - self.width / 2.0))
            .collect()
    }

    /// On a level line through `centre`.
    pub fn level(&self, centre: Point) -> Vec<Stance> {
        // A base on the edge of a pixel keeps small letters sharp.
        let drop = MIDDLE * self.hand.size;
        let centre = centre.with_y((centre.y + drop).round() - drop);
        self.along(|out| (centre + out * Point::X, Point::X))
    }

    pub fn draw(&self, image: &mut Image, stances: &[Stance]) {
        let (hand, font) = (self.hand, self.hand.font());
        let mut edges = Vec::new();
        for (&(glyph, _), &(middle, way)) in self.glyphs.iter().zip(stances) {
            let origin = Point::new(font.h_advance_unscaled(glyph) / 2.0, MIDDLE * EM);
            let place = |point: ab_glyph::Point| {
                let out = (Point::new(point.x, point.y) - origin) * hand.size / EM;
                middle + out.x * way - out.y * way.perp()
            };
            for curve in font
                .outline(glyph)
                .into_iter()
                .flat_map(|outline| outline.curves)
            {
                match curve {
                    OutlineCurve::Quad(from, pull, to) => {
                        edges.extend(flatten([from, pull, to].map(place)))
                    }
                    // TrueType has no cubic curves.
                    OutlineCurve::Line(from, to) | OutlineCurve::Cubic(from, _, _, to) => {
                        edges.push([from, to].map(place))
                    }
                }
            }
        }
        let glow = 1.2 + 0.05 * hand.size;
        let patch = Patch::of_edges(&edges, 2.0 * glow);
        if hand.halo > 0.0 {
            patch.halo(glow).paint(image, PAPER, hand.halo);
        }
        patch.paint(image, hand.colour, hand.opacity);
    }
}

fn flatten([from, pull, to]: [Point; 3]) -> impl Iterator<Item = [Point; 2]> {
    let at = move |step: u32| {
        let (gone, left) = (
            step as f32 / CURVE_STEPS as f32,
            1.0 - step as f32 / CURVE_STEPS as f32,
        );
        left * left * from + 2.0 * left * gone * pull + gone * gone * to
    };
    (0..CURVE_STEPS).map(move |step| [at(step), at(step + 1)])
}

//! The parts of the map that signs and letters have taken, and the search for a free one.

use seastack_terrain::Grid2;

use super::Sheet;
use super::brush::{Point, heading};
use super::lettering::{Stance, Words};
use super::symbols::Sign;
use crate::Image;

/// Half the side of the square that a letter takes, in ems.
const LETTER_REACH: f32 = 0.46;

pub(super) struct Board<'a> {
    pub sheet: &'a Sheet<'a>,
    pub image: &'a mut Image,
    /// Pixels in a side of each square of `is_taken`.
    square: f32,
    is_taken: Grid2<bool>,
}

impl<'a> Board<'a> {
    pub fn new(sheet: &'a Sheet, image: &'a mut Image) -> Self {
        let square = 2.5 * sheet.unit;
        let is_taken = Grid2::filled(
            sheet.pixels.map(|side| (side as f32 / square) as u32),
            false,
        );
        Self {
            sheet,
            image,
            square,
            is_taken,
        }
    }

    /// The squares within `reach` of a point. Those off the map lie outside the grid.
    fn squares(&self, at: Point, reach: f32) -> impl Iterator<Item = [u32; 2]> + use<> {
        let [low, high] =
            [at - reach, at + reach].map(|corner| (corner / self.square).floor().as_ivec2());
        (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| [x as u32, y as u32]))
    }

    pub fn is_free(&self, at: Point, reach: f32) -> bool {
        self.squares(at, reach)
            .all(|square| self.is_taken.get(square) == Some(&false))
    }

    pub fn take(&mut self, at: Point, reach: f32) {
        for square in self.squares(at, reach) {
            if let Some(is_taken) = self.is_taken.get_mut(square) {
                *is_taken = true;
            }
        }
    }

    pub fn sign(&mut self, sign: Sign, at: Point) {
        sign.draw(self.image, at, self.sheet.unit);
        self.take(at, 0.8 * sign.radius() * self.sheet.unit);
    }

    /// Writes `words` in the first of the `choices` that is free, if one is.
    pub fn write(&mut self, words: &Words, choices: impl IntoIterator<Item = Vec<Stance>>) -> bool {
        let reach = LETTER_REACH * words.hand.size;
        let spots = |stances: &[Stance]| -> Vec<Point> {
            let gaps = stances.windows(2).map(|pair| pair[0].0.midpoint(pair[1].0));
            stances.iter().map(|stance| stance.0).chain(gaps).collect()
        };
        let fits =
            |stances: &Vec<Stance>| spots(stances).into_iter().all(|at| self.is_free(at, reach));
        let Some(stances) = choices
            .into_iter()
            .find(fits)
            .filter(|stances| !stances.is_empty())
        else {
            return false;
        };
        words.draw(self.image, &stances);
        spots(&stances)
            .into_iter()
            .for_each(|at| self.take(at, reach));
        for (&(at, way), side) in [stances[0], stances[stances.len() - 1]]
            .iter()
            .zip([-1.0, 1.0])
        {
            self.take(at + side * reach * way, reach);
        }
        true
    }

    /// Writes `words` next to a sign, on the side that map readers like best of those that are free.
    pub fn write_beside(&mut self, words: &Words, sign: Sign, at: Point) -> bool {
        let gap = 0.8 * sign.radius() * self.sheet.unit + 2.0 * self.square;
        let half = Point::new(
            words.width / 2.0 + 0.2 * words.hand.size,
            LETTER_REACH * words.hand.size,
        );
        let sides = [
            [1.0, -0.35],
            [1.0, 0.5],
            [-1.0, -0.35],
            [-1.0, 0.5],
            [0.0, -1.0],
            [0.0, 1.0],
            [0.7, -1.0],
            [0.7, 1.0],
            [-0.7, -1.0],
            [-0.7, 1.0],
        ];
        self.write(
            words,
            sides.map(|side| words.level(at + Point::from(side) * (half + gap))),
        )
    }

    /// Writes `words` within an area about `width` across, as near to `centre` as they fit, at one
    /// of the `slants` in degrees. They turn by `bend` degrees from end to end.
    pub fn write_within(
        &mut self,
        words: &Words,
        (centre, width): (Point, f32),
        slants: &[f32],
        bend: f32,
        holds: impl Fn(usize) -> bool,
    ) -> bool {
        /// Places lie on a spiral, this many degrees apart.
        const GOLDEN_ANGLE: f32 = 137.5;
        const PLACES: usize = 48;
        /// Ems from the middle of a letter to the edge of the area.
        const CLEARANCE: f32 = 0.65;
        let sheet = self.sheet;
        let place = |step: usize| {
            centre
                + 0.42
                    * width
                    * (step as f32 / PLACES as f32).sqrt()
                    * heading(GOLDEN_ANGLE * step as f32)
        };
        let mut tries: Vec<(usize, usize)> = (0..slants.len())
            .flat_map(|slant| (0..PLACES).map(move |step| (slant, step)))
            .collect();
        tries.sort_by_key(|&(slant, step)| 8 * slant.div_ceil(2) + step);
        let lay = |(slant, step): (usize, usize)| {
            let (middle, slant) = (place(step), slants[slant]);
            words.along(|out| {
                let turn = bend * out / words.width;
                (
                    middle + out * heading(slant + turn / 2.0),
                    heading(slant + turn),
                )
            })
        };
        let is_inside = |stances: &Vec<Stance>| {
            let edges = |&(at, way): &Stance| {
                [way.perp(), -way.perp(), way, -way]
                    .map(|side| at + CLEARANCE * words.hand.size * side)
            };
            stances
                .iter()
                .flat_map(edges)
                .all(|at| sheet.cell(at).is_some_and(&holds))
        };
        self.write(words, tries.into_iter().map(lay).filter(is_inside))
    }
}

//! A plan of a level, with what the explorer found drawn on it.

use seastack_mesh::glam::{DVec2, DVec3, Vec3Swizzles};
use seastack_mesh::{Bounds, Image};

use crate::face::Face;
use crate::{Exploration, Explorer, Level, Quest};

/// Pixels along the longer side.
const SIDE: f64 = 1024.0;
/// Metres shown round the places and the goals.
const MARGIN: f64 = 8.0;
/// A face whose normal rises more than this is drawn as floor, and any other as wall.
const FLOOR_RISE: f64 = 0.7;

type Colour = [u8; 4];
const PAPER: Colour = [250, 249, 245, 255];
const FLOOR: Colour = [208, 206, 200, 255];
const WALL: Colour = [52, 52, 58, 255];
const REACHED_LOW: Colour = [112, 168, 208, 255];
const REACHED_HIGH: Colour = [190, 224, 240, 255];
const DANGER: Colour = [214, 48, 49, 255];
const PATH: Colour = [20, 60, 160, 255];
const START: Colour = [30, 150, 80, 255];
const KEY: Colour = [150, 70, 200, 255];
const GOAL: Colour = [245, 180, 20, 255];

impl Level {
    /// Draws the level from above, 1,024 pixels along its longer side.
    ///
    /// Ground that was reached is blue, and paler where it is higher; traps and falls are red.
    /// The path runs from the green start to the yellow goals, and a red ring marks a miss.
    /// Keys and doors are purple.
    pub fn map(&self, explorer: &Explorer, quest: &Quest, exploration: &Exploration) -> Image {
        let inward = |points: &[DVec3]| -> Vec<DVec3> {
            points.iter().map(|&point| self.inward(point)).collect()
        };
        let (mut places, goals) = (inward(&exploration.places), inward(&quest.goals));
        places.sort_by(|a, b| a.z.total_cmp(&b.z));
        let start = self.inward(quest.start);
        let seen = Bounds::of(places.iter().chain(&goals).copied().chain([start]));
        let mut sheet = Sheet::new(seen.grown(MARGIN));

        // What is over the explorer's head would hide the floors.
        let cut = seen.max.z + explorer.height / 2.0;
        let faces = self.faces().iter().filter(|face| face.bounds.min.z < cut);
        let is_floor = |face: &&Face| face.normal.z.abs() > FLOOR_RISE;
        for face in faces.clone().filter(is_floor) {
            sheet.paint(face.bounds, FLOOR, |point| face.covers(point));
        }
        for &place in &places {
            let share = (place.z - seen.min.z) / seen.size().z.max(explorer.height);
            sheet.dot(
                place,
                explorer.radius,
                blend(REACHED_LOW, REACHED_HIGH, share),
            );
        }
        for place in inward(&exploration.traps)
            .into_iter()
            .chain(inward(&exploration.falls))
        {
            sheet.dot(place, explorer.radius, DANGER);
        }
        let is_wall = |face: &&Face| !is_floor(face) && face.bounds.size().z > explorer.step_height;
        for face in faces.filter(is_wall) {
            sheet.outline(face, 0.8 * sheet.pixel, WALL);
        }

        let mut is_door = vec![false; self.part_count()];
        for &part in quest.doors.iter().flat_map(|door| &door.parts) {
            is_door.get_mut(part).into_iter().for_each(|it| *it = true);
        }
        for face in self
            .faces()
            .iter()
            .filter(|face| is_door[face.part as usize])
        {
            sheet.outline(face, 2.0 * sheet.pixel, KEY);
        }

        for tick in inward(&exploration.path).windows(2) {
            sheet.line(tick[0], tick[1], 1.5 * sheet.pixel, PATH);
        }
        let goals = goals.into_iter().map(|goal| (goal, GOAL));
        let keys = quest.keys.iter().map(|key| (self.inward(key.at), KEY));
        for (point, colour) in keys.chain(goals).chain([(start, START)]) {
            sheet.dot(point, 8.0 * sheet.pixel, WALL);
            sheet.dot(point, 6.5 * sheet.pixel, colour);
        }
        if let Some(miss) = &exploration.miss {
            let centre = self.inward(miss.stopped);
            let ring = 11.0 * sheet.pixel..14.0 * sheet.pixel;
            let is_on_ring = |point: DVec2| ring.contains(&point.distance(centre.xy()));
            sheet.paint(Bounds::of([centre]).grown(ring.end), DANGER, is_on_ring);
        }
        sheet.image
    }
}

fn blend(low: Colour, high: Colour, share: f64) -> Colour {
    let mix = |low: u8, high: u8| f64::from(low) * (1.0 - share) + f64::from(high) * share;
    std::array::from_fn(|channel| mix(low[channel], high[channel]).round() as u8)
}

/// An image that is drawn on in metres.
struct Sheet {
    image: Image,
    top_left: DVec2,
    /// Metres across a pixel.
    pixel: f64,
}

impl Sheet {
    fn new(shown: Bounds) -> Self {
        let pixel = shown.size().xy().max_element() / SIDE;
        let size = (shown.size().xy() / pixel).round().max(DVec2::ONE);
        Self {
            image: Image::filled(size.as_uvec2().to_array(), PAPER),
            top_left: DVec2::new(shown.min.x, shown.max.y),
            pixel,
        }
    }

    /// Colours the pixels in `region` whose centres are `inside` a shape.
    fn paint(&mut self, region: Bounds, colour: Colour, inside: impl Fn(DVec2) -> bool) {
        let [width, height] = self.image.size();
        let pixels = |low: f64, high: f64, count: u32| {
            (low / self.pixel) as u32..((high / self.pixel).ceil() as u32).min(count)
        };
        let (low, high) = (
            region.min.xy() - self.top_left,
            region.max.xy() - self.top_left,
        );
        for y in pixels(-high.y, -low.y, height) {
            for x in pixels(low.x, high.x, width) {
                let centre = DVec2::new(f64::from(x) + 0.5, -f64::from(y) - 0.5);
                if inside(self.top_left + centre * self.pixel) {
                    self.image[[x, y]] = colour;
                }
            }
        }
    }

    fn dot(&mut self, centre: DVec3, radius: f64, colour: Colour) {
        self.line(centre, centre, radius.max(self.pixel), colour);
    }

    fn outline(&mut self, face: &Face, radius: f64, colour: Colour) {
        let [a, b, c] = face.corners;
        for (from, to) in [(a, b), (b, c), (c, a)] {
            self.line(from, to, radius, colour);
        }
    }

    fn line(&mut self, from: DVec3, to: DVec3, radius: f64, colour: Colour) {
        let run = (to - from).xy();
        let length_squared = run.length_squared().max(f64::MIN_POSITIVE);
        self.paint(Bounds::of([from, to]).grown(radius), colour, |point| {
            let offset = point - from.xy();
            let share = (offset.dot(run) / length_squared).clamp(0.0, 1.0);
            offset.distance_squared(run * share) <= radius * radius
        });
    }
}

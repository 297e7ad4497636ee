//! Shapes with smooth edges, and paint.

use ab_glyph_rasterizer::{Rasterizer, point};
use seastack_terrain::{Grid2, blur};

use crate::Image;
use crate::pen;
use crate::relief::{Colour, mix};

/// Pixels east and south of the top left corner.
pub(super) type Point = glam::Vec2;

/// The way that is `degrees` clockwise from the east.
pub(super) fn heading(degrees: f32) -> Point {
    let (south, east) = libm::sincosf(degrees.to_radians());
    Point::new(east, south)
}

/// Lays `share` of `colour` over a pixel.
#[inline]
pub(super) fn dab(pixel: &mut [u8; 4], colour: Colour, share: f32) {
    let under = [pixel[0], pixel[1], pixel[2]].map(f32::from);
    pixel[..3].copy_from_slice(&mix(under, colour, share).map(|part| (part + 0.5) as u8));
}

/// How much of each pixel of some box a shape covers.
pub(super) struct Patch {
    corner: [i32; 2],
    cover: Grid2<f32>,
}

impl Patch {
    /// The inside of closed outlines, with `margin` pixels to spare.
    pub fn of_edges(edges: &[[Point; 2]], margin: f32) -> Self {
        let ends = || edges.iter().flatten().copied();
        let low = (ends().reduce(Point::min).unwrap_or_default() - margin - 1.0).floor();
        let high = (ends().reduce(Point::max).unwrap_or_default() + margin + 2.0).ceil();
        let size = (high - low).to_array().map(|side| side as u32);
        let mut rasterizer = Rasterizer::new(size[0] as usize, size[1] as usize);
        for edge in edges {
            let [from, to] = edge.map(|end| point(end.x - low.x, end.y - low.y));
            rasterizer.draw_line(from, to);
        }
        let mut cover = Grid2::filled(size, 0.0);
        rasterizer.for_each_pixel(|pixel, share| cover.cells_mut()[pixel] = share.min(1.0));
        Self {
            corner: [low.x as i32, low.y as i32],
            cover,
        }
    }

    pub fn polygon(points: &[Point]) -> Self {
        let pairs = points.iter().zip(points.iter().cycle().skip(1));
        Self::of_edges(
            &pairs.map(|(&from, &to)| [from, to]).collect::<Vec<_>>(),
            0.0,
        )
    }

    pub fn rectangle(low: Point, high: Point) -> Self {
        Self::polygon(&[low, low.with_x(high.x), high, low.with_y(high.y)])
    }

    pub fn disc(centre: Point, radius: f32) -> Self {
        Self::polygon(&circle(centre, radius))
    }

    /// A soft glow that reaches about `radius` pixels past the shape.
    pub fn halo(&self, radius: f32) -> Self {
        let cover = blur(&self.cover, 0.6 * radius).map(|share| (5.0 * share).min(1.0));
        Self {
            corner: self.corner,
            cover,
        }
    }

    /// Visits each pixel of `image` that it touches, with its position and the share covered.
    pub fn touch<T>(&self, image: &mut Grid2<T>, mut visit: impl FnMut(&mut T, [u32; 2], f32)) {
        let rows = self.cover.cells().chunks(self.cover.size()[0] as usize);
        for (y, row) in (self.corner[1]..).zip(rows) {
            for (x, &share) in (self.corner[0]..)
                .zip(row)
                .filter(|(_, share)| **share > 0.004)
            {
                let at = [x as u32, y as u32];
                if let Some(pixel) = image.get_mut(at) {
                    visit(pixel, at, share);
                }
            }
        }
    }

    pub fn paint(&self, image: &mut Image, colour: Colour, opacity: f32) {
        self.touch(image, |pixel, _, share| dab(pixel, colour, share * opacity));
    }
}

/// It ends where it starts.
pub(super) fn circle(centre: Point, radius: f32) -> Vec<Point> {
    (0..=72)
        .map(|step| centre + radius * heading(5.0 * step as f32))
        .collect()
}

/// A kind of line.
#[derive(Clone, Copy)]
pub(super) struct Nib {
    pub colour: Colour,
    pub opacity: f32,
    pub width: f32,
    /// The lengths of a dash and of a gap. Without a gap the line is solid.
    pub dashes: [f32; 2],
}

impl Nib {
    pub const fn solid(colour: Colour, opacity: f32, width: f32) -> Self {
        Self {
            colour,
            opacity,
            width,
            dashes: [1.0, 0.0],
        }
    }

    pub const fn dashed(self, dash: f32, gap: f32) -> Self {
        Self {
            dashes: [dash, gap],
            ..self
        }
    }

    /// Draws lines at `unit` times its own size. They are no darker where they overlap.
    pub fn draw(self, image: &mut Image, unit: f32, lines: impl IntoIterator<Item = Vec<Point>>) {
        let mut cover = Grid2::filled(image.size(), 0u8);
        let mut stroke = |from: Point, to: Point| {
            pen::stroke(&mut cover, from.into(), to.into(), self.width * unit)
        };
        let lengths = self.dashes.map(|length| length * unit);
        for line in lines {
            // 0 in a dash and 1 in a gap, and how much of that is left.
            let (mut phase, mut left) = (0, lengths[0]);
            for pair in line.windows(2) {
                let mut from = pair[0];
                while lengths[1] > 0.0 && from.distance(pair[1]) > left {
                    let to = from.move_towards(pair[1], left);
                    if phase == 0 {
                        stroke(from, to);
                    }
                    (from, left, phase) = (to, lengths[1 - phase], 1 - phase);
                }
                left -= from.distance(pair[1]);
                if phase == 0 {
                    stroke(from, pair[1]);
                }
            }
        }
        for (pixel, &share) in image.cells_mut().iter_mut().zip(cover.cells()) {
            if share > 0 {
                dab(pixel, self.colour, self.opacity * f32::from(share) / 255.0);
            }
        }
    }
}

/// A line with its steps taken out by `rounds` of relaxing. Its ends stay.
pub(super) fn smooth(points: impl IntoIterator<Item = Point>, rounds: usize) -> Vec<Point> {
    let points = points.into_iter().map(Into::into).collect();
    let relaxed = (0..rounds).fold(points, |points, _| pen::relax(points));
    pen::cut_corners(&relaxed)
        .into_iter()
        .map(Point::from)
        .collect()
}

/// Points every `step` pixels along a line, from its start.
pub(super) fn pace(line: &[Point], step: f32) -> Vec<Point> {
    let (mut points, mut left) = (Vec::new(), 0.0);
    for pair in line.windows(2) {
        let length = pair[0].distance(pair[1]);
        while left < length {
            points.push(pair[0].lerp(pair[1], left / length));
            left += step;
        }
        left -= length;
    }
    points
}

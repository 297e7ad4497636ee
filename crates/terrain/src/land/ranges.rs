//! Mountain belts: long arcs of uplift, folded into ridges that run along them.

use seastack_grid::Grid2;
use seastack_procgen::{Seed, Stream, smoothstep};

use super::LandSettings;
use crate::cells::{par_cells, par_grid, span};
use crate::field::{Fractal, hump, lerp, project};
use crate::seam::Seam;

/// Places tried for each range. The one that lies best on land, and apart from the others, wins.
const CANDIDATES: u32 = 12;
/// Points along an arc at which a place is judged.
const PROBES: i32 = 9;
/// Where ranges have an age, what their length, width and height are multiplied by.
const YOUNG: [f64; 3] = [1.0, 0.8, 1.0];
const OLD: [f64; 3] = [0.85, 1.25, 0.4];

/// Where the mountains rise.
pub(super) struct Belts {
    /// From 0 to about 1.
    pub uplift: Grid2<f32>,
    /// The part of that which is of old, worn ranges, on every second cell.
    pub old: Grid2<f32>,
}

/// The ranges of one map. Lengths are in cells.
pub(super) struct Ranges {
    arcs: Vec<Arc>,
    warp: [Fractal; 2],
    warp_cells: f64,
    seam: Seam,
}

/// A parabola, and the belt around it.
#[derive(Clone, Copy)]
struct Course {
    middle: [f64; 2],
    /// The direction of the belt at its middle.
    strike: [f64; 2],
    half_length: f64,
    half_width: f64,
    /// How far the ends lie to one side, over the half length.
    bend: f64,
}

struct Arc {
    course: Course,
    strength: f32,
    is_old: bool,
    /// Makes the belt swell and pinch along its length.
    swell: Fractal,
    folds: Fractal,
}

impl Course {
    fn draw(draws: &mut Stream, size: [u32; 2], half_length: f64, half_width: f64) -> Self {
        Self {
            middle: size.map(|side| f64::from(side) * draws.range(0.12..0.88)),
            strike: draws.on_circle(),
            half_length,
            half_width,
            bend: draws.range(-0.45..0.45),
        }
    }

    fn probes(self) -> impl Iterator<Item = [f64; 2]> {
        (0..PROBES).map(move |probe| {
            let share = 1.6 * f64::from(probe) / f64::from(PROBES - 1) - 0.8;
            let along = share * self.half_length;
            let across = self.bend * share * along;
            let ([x, y], [cos, sin]) = (self.middle, self.strike);
            [
                x + along * cos - across * sin,
                y + along * sin + across * cos,
            ]
        })
    }

    /// The distances of `point` along the belt and across it.
    fn locate(&self, point: [f64; 2]) -> [f64; 2] {
        let [x, y] = [point[0] - self.middle[0], point[1] - self.middle[1]];
        let [cos, sin] = self.strike;
        let along = x * cos + y * sin;
        let across = y * cos - x * sin - self.bend * along * along / self.half_length;
        [along, across]
    }

    /// How well the belt lies: on land, best of all near a coast, and clear of the others.
    fn merit(self, masses: &Grid2<f32>, others: &[Arc], seam: Seam) -> f32 {
        let judge = |point: [f64; 2]| {
            let mass = seam.sample(masses, point.map(|part| part as f32));
            let crowding: f32 = others.iter().map(|arc| arc.course.cover(point, 2.5)).sum();
            smoothstep(-0.25, 0.1, mass) - 0.3 * smoothstep(0.3, 0.9, mass) - crowding
        };
        self.probes().map(judge).sum()
    }

    /// 1 in the middle of the belt and 0 outside it, were it `widening` times as wide.
    fn cover(&self, point: [f64; 2], widening: f64) -> f32 {
        let [along, across] = self.locate(point);
        let along = (along / self.half_length) as f32;
        let across = (across / (self.half_width * widening)) as f32;
        hump(along * along * along * along + across * across)
    }
}

impl Arc {
    fn uplift(&self, point: [f64; 2]) -> f32 {
        /// The uplift between two folds, over that of their crests.
        const TROUGH: f32 = 0.4;
        /// Folds are this many times as long as they are wide.
        const FOLD_STRETCH: f64 = 3.0;
        /// The widest that the swell and the foothills can make a belt.
        const MAX_WIDENING: f64 = 2.6;
        if self.course.cover(point, MAX_WIDENING) == 0.0 {
            return 0.0;
        }
        let [along, across] = self.course.locate(point);
        let swell = smoothstep(-1.6, 1.6, self.swell.at([along, across]));
        let widening = f64::from(lerp(0.6, 1.45, swell));
        // One flank is a steep front, and the other falls away through foothills.
        let foothills = if across > 0.0 { 1.75 } else { 1.0 };
        let core = self.course.cover(point, widening);
        let apron = self.course.cover(point, widening * foothills);

        // Of an old range only the hard beds stand, in long ridges with wide valleys between.
        let (stretch, trough) = if self.is_old {
            (2.5 * FOLD_STRETCH, 0.5 * TROUGH)
        } else {
            (FOLD_STRETCH, TROUGH)
        };
        let fold = 1.0 - smoothstep(0.0, 1.2, self.folds.at([along / stretch, across]).abs());
        let folded = lerp(trough, 1.0, fold);
        self.strength * lerp(0.65, 1.0, swell) * (0.72 * core + 0.28 * apron) * folded
    }
}

impl Ranges {
    /// Draws the ranges over `masses`, which is positive on land. The first is the greatest.
    pub fn draw(seed: Seed, masses: &Grid2<f32>, settings: &LandSettings) -> Self {
        let span = span(settings.size);
        // Real belts widen more slowly than they lengthen.
        let kilometres = span * settings.spacing.mean_side() / 1000.0;
        let widest = span * (1.25 / libm::cbrt(kilometres)).clamp(0.05, 0.2);

        let (seam, is_designed) = (Seam::of(settings.spacing), settings.is_designed());
        let land = masses
            .iter()
            .step_by(7)
            .filter(|(_, mass)| is_designed && **mass > 0.0);
        let land = Vec::from_iter(land.map(|(cell, _)| cell.map(f64::from)));

        let mut arcs: Vec<Arc> = Vec::new();
        for rank in 0..settings.ranges {
            let seed = seed.index(rank.into());
            let mut draws = seed.stream("course");
            let stature = 1.0 / (1.0 + 0.35 * f64::from(rank)).sqrt();
            let half_length = span * stature * draws.range(0.3..0.48);
            let half_width = widest * stature * draws.range(0.75..1.1);
            let is_old = is_designed && rank % 3 == 1;
            let [length, width, height] = match (is_designed, is_old) {
                (false, _) => [1.0; 3],
                (true, false) => YOUNG,
                (true, true) => OLD,
            };
            let (half_length, half_width) = (length * half_length, width * half_width);
            let (_, course) = (0..CANDIDATES)
                .map(|_| {
                    let mut course =
                        Course::draw(&mut draws, settings.size, half_length, half_width);
                    if !land.is_empty() {
                        course.middle = land[draws.below(land.len() as u32) as usize];
                    }
                    course
                })
                .map(|course| (course.merit(masses, &arcs, seam), course))
                .max_by(|a, b| a.0.total_cmp(&b.0))
                .expect("there is at least one candidate");
            arcs.push(Arc {
                course,
                is_old,
                strength: (height * stature * draws.range(0.75..1.0)) as f32,
                swell: Fractal::new(
                    seed.child("swell"),
                    0.7 * half_length,
                    0.15 * half_length,
                    0.6,
                ),
                folds: Fractal::new(seed.child("folds"), 0.6 * half_width, 6.0, 0.55),
            });
        }
        let warp = |name| Fractal::new(seed.child(name), 0.25 * span, 0.02 * span, 0.45);
        Self {
            arcs,
            warp: ["east", "south"].map(warp),
            warp_cells: 0.018 * span,
            seam,
        }
    }

    /// All the belts together.
    pub fn belts(&self, size: [u32; 2]) -> Belts {
        let turns: &[f64] = if self.seam.is_joined {
            &[-1.0, 0.0, 1.0]
        } else {
            &[0.0]
        };
        let coarse = size.map(|side| side.div_ceil(2));
        let squares = par_grid(coarse, |cell| {
            let point = cell.map(|part| f64::from(2 * part) + 0.5);
            let [east, south] = [0, 1].map(|axis| {
                let warp = self.seam.noise_at(&self.warp[axis], 2 * coarse[0], point);
                point[axis] + self.warp_cells * f64::from(warp)
            });
            // Belts that cross add as the sides of a right triangle do, so that a knot of them
            // does not dwarf the rest.
            let (mut all, mut old) = (0.0, 0.0);
            for (turn, arc) in turns
                .iter()
                .flat_map(|turn| self.arcs.iter().map(move |arc| (turn, arc)))
            {
                let uplift = arc.uplift([east + turn * f64::from(2 * coarse[0]), south]);
                all += uplift * uplift;
                old += f32::from(arc.is_old) * uplift * uplift;
            }
            [all, old]
        });
        Belts {
            uplift: self
                .seam
                .resample(&squares.map(|[all, _]: &[f32; 2]| all.sqrt()), size),
            old: squares.map(|[_, old]| old.sqrt()),
        }
    }
}

/// The belts of a painting: its strokes frayed and folded, with foothills round them.
pub(super) fn painted_belts(seed: Seed, picture: &Grid2<f32>, size: [u32; 2], seam: Seam) -> Belts {
    /// How far a stroke is bent, and how far its foothills reach, as shares of the span.
    const FRAY: f32 = 0.004;
    const FOOTHILLS: f32 = 0.018;
    let span = span(size);
    let noise = |name: &str, longest: f64| {
        seam.noise(
            &Fractal::new(seed.child(name), longest.max(12.0), 6.0, 0.6),
            size,
            2,
        )
    };
    let [east, south] = ["east", "south"].map(|name| noise(name, 0.04 * span));
    let (picture, fray) = (
        picture.map(|light| if *light > 0.0 { light.min(1.0) } else { 0.0 }),
        FRAY * span as f32,
    );
    let frayed = par_grid(size, |cell| {
        let [x, y] = project(cell, size, picture.size());
        let [across, down] =
            [0, 1].map(|axis| fray * picture.size()[axis] as f32 / size[axis] as f32);
        seam.sample(&picture, [x + across * east[cell], y + down * south[cell]])
    });
    let [core, apron] = [fray, FOOTHILLS * span as f32].map(|radius| seam.blur(&frayed, radius));
    let folds = noise("folds", 0.05 * span);
    let uplift = par_cells(size, |cell| {
        let height = 0.7 * core.cells()[cell] + 0.3 * apron.cells()[cell];
        height * lerp(1.0, 0.5, smoothstep(0.0, 1.2, folds.cells()[cell].abs()))
    });
    // The lightest stroke is the highest range, however thin or faint.
    let highest = uplift.cells().iter().copied().fold(1e-6, f32::max);
    Belts {
        uplift: uplift.map(|uplift| uplift / highest),
        old: Grid2::filled([1, 1], 0.0),
    }
}

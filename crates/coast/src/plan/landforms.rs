//! Where the arches, the stacks and the caves are.

use seastack_grid::Touch;
use seastack_mesh::glam::{DVec2, Vec3Swizzles, dvec2};
use seastack_procgen::{Seed, smoothstep};

use super::cove::Cove;
use super::outline::scale;
use crate::forms::{Arch, Cave, Stack};
use crate::line::beside;
use crate::map::{Map, heading, patches};
use crate::solid::Solid;

/// The shares of its full size that a form is tried at, until there is room for it.
const SHRINKING: [f64; 6] = [1.0, 0.8, 0.62, 0.46, 0.3, 0.0];
/// The metres of the lowest and the highest arch, and of the lowest stack.
const ARCH_HEIGHTS: [f64; 2] = [7.0, 60.0];
const LOWEST_STACK: f64 = 5.5;
/// Metres of water between a stack and all else.
const MOAT: f64 = 4.0;

/// How widely a place for a cave is sought.
struct CaveSearch {
    /// Metres from the foot of the valley to the dry sand that leads to the first cave.
    ford: f64,
    /// The least [share of the cove](Cove::share) at its mouth.
    least_share: f64,
    /// Metres from the cliff's foot within which the rock must close round it.
    deepest: u32,
}

/// The nearest places, and then all that will do.
const CAVE_SEARCHES: [CaveSearch; 2] = [
    CaveSearch {
        ford: 0.0,
        least_share: 0.3,
        deepest: 18,
    },
    CaveSearch {
        ford: 12.0,
        least_share: 0.0,
        deepest: 30,
    },
];

pub(super) struct Sites<'a> {
    seed: Seed,
    cove: &'a Cove,
    shelter: &'a Map,
    /// Points of the shore a few metres apart, each with the way out to sea.
    shore: Vec<[DVec2; 2]>,
}

impl<'a> Sites<'a> {
    pub fn new(seed: Seed, solid: &Solid, shelter: &'a Map, cove: &'a Cove) -> Self {
        let (square, smooth) = (solid.shore.square, solid.shore.blurred(9.0));
        let on_shore = solid.shore.grid.iter().filter(|&([x, y], distance)| {
            (0.0..1.0).contains(distance) && (x % 4 == 0 || y % 4 == 0)
        });
        let places = on_shore.map(|(node, _)| square.place(node));
        let shore = places.map(|at| [at, smooth.slope(at).normalize_or(cove.seaward)]);
        Self {
            seed,
            cove,
            shelter,
            shore: shore.collect(),
        }
    }

    /// Each point of the shore with each of some ways, which are `turns` radians off straight out.
    fn ways<'b>(&'b self, turns: &'b [f64]) -> impl Iterator<Item = (DVec2, DVec2, f64)> + 'b {
        let turned = |&[at, out]: &[DVec2; 2]| {
            (turns.iter()).map(move |&turn| (at, heading(turn).rotate(out), turn.abs()))
        };
        self.shore.iter().flat_map(turned)
    }

    /// Metres of open sea round `at`.
    fn sea_room(solid: &Solid, at: DVec2) -> f64 {
        let from_arch = |arch: &Arch| {
            let ends = [-arch.root, arch.toe].map(|x| (arch.centre + arch.along * x).extend(0.0));
            let from_way = at.distance(arch.centre) - arch.depth().max(arch.hole.x) - 3.0;
            from_way.min(beside(ends[0], ends[1], at).0 - 1.3 * arch.foot())
        };
        let from_stack = |stack: &Stack| at.distance(stack.centre) - stack.radius;
        let forms = solid.arches.iter().map(from_arch);
        let forms = forms.chain(solid.stacks.iter().map(from_stack));
        let open = solid.shore.at(at).min(solid.shore.square.within(at) - 6.0);
        forms.fold(open, f64::min)
    }

    /// The next arch, on the boldest headland that has room. The first is one that the cove sees.
    pub fn arch(&self, solid: &Solid) -> Option<Arch> {
        let (number, square) = (solid.arches.len(), solid.shore.square);
        let seed = self.seed.child("arches").index(number as u64);
        let luck = patches(seed, "luck", 150.0, 1);
        let highest = ARCH_HEIGHTS[1].min(0.075 * square.metres() + 2.0);
        let site = |share: f64, (at, along, turn): (DVec2, DVec2, f64)| {
            let cliff = (0..4).map(|step| solid.top.at(at + along * 12.0 * f64::from(step)));
            let cliff = cliff.fold(f64::MAX, f64::min);
            let height = ((0.9 * cliff).min(highest) * share).max(ARCH_HEIGHTS[0]);
            let mut arch = Arch::draw(seed.stream("form"), height);
            (arch.centre, arch.along) = (at + along * arch.root, along);

            let is_rooted =
                [4.0, arch.anchor()].map(|back| solid.shore.at(at - along * back) < -0.35 * back);
            let is_clear = (0..=6).map(|step| f64::from(step) / 6.0).all(|share| {
                let x = share * (arch.toe + arch.hole.x) - arch.hole.x;
                let at = arch.centre + along * x;
                let wanted = (arch.foot() + 2.0).min(1.0 + 0.6 * (x + arch.hole.x));
                Self::sea_room(solid, at) > wanted && solid.floor.at(at) < -0.3
            });
            let is_open = [-1.0, 1.0].map(|way| {
                Self::sea_room(solid, arch.centre + along.perp() * way * arch.depth())
                    > 0.6 * arch.hole.x
            });
            if !(is_clear && is_rooted == [true; 2] && is_open == [true; 2] && cliff > height) {
                return None;
            }
            let others = solid
                .arches
                .iter()
                .map(|it| it.centre.distance(arch.centre));
            let to_cove = self.cove.head - arch.centre;
            let seen = match number {
                0 => {
                    smoothstep(300.0, 130.0, to_cove.length() / scale(square))
                        * (1.2 + 0.4 * to_cove.normalize().perp_dot(along).abs())
                }
                _ => smoothstep(30.0, 200.0, others.fold(f64::MAX, f64::min)),
            };
            let beyond = Self::sea_room(solid, arch.centre + along * (arch.toe + height));
            let thickness = (-solid.shore.at(at - along * 22.0) / 22.0).min(0.8);
            let score = seen + 0.8 * thickness - 2.8 * self.shelter.at(at)
                + smoothstep(0.0, 110.0, square.within(arch.centre))
                - 0.15 * turn
                + 0.9 * height / highest
                + 0.25 * (beyond / height).min(1.0)
                + 0.2 * luck(at);
            Some((score, arch))
        };
        SHRINKING.iter().find_map(|&share| {
            let ways = self.ways(&[0.0, -0.35, 0.35, -0.7, 0.7]);
            best(ways.filter_map(|way| site(share, way)))
        })
    }

    /// The next stack. Two stand in line beyond each arch, and the rest off other headlands.
    pub fn stack(&self, solid: &Solid) -> Option<Stack> {
        let (number, square) = (solid.stacks.len(), solid.shore.square);
        let seed = self.seed.child("stacks").index(number as u64);
        let stream = &mut seed.stream("site");
        let (tallness, gap, aside) = (stream.unit(), stream.unit(), stream.range(-0.9..0.9));
        let at = |centre: DVec2, along: DVec2, share: f64| {
            let cliff = solid.top.at(centre).min(0.085 * square.metres() + 2.0);
            let height = (cliff * (0.62 + 0.5 * tallness) * share).max(LOWEST_STACK);
            let mut stack = Stack::draw(seed.stream("form"), height, along);
            stack.centre = centre;
            let room = Self::sea_room(solid, centre) - stack.radius - MOAT;
            let is_free = room > 0.0 && solid.floor.at(centre) < -0.3 && cliff > LOWEST_STACK;
            is_free.then_some((room, stack))
        };
        let arch = solid.arches.get(number % solid.arches.len().max(1));
        let in_line = arch
            .filter(|_| number < 2 * solid.arches.len())
            .and_then(|arch| {
                let waning = if number < solid.arches.len() {
                    1.0
                } else {
                    0.72
                };
                SHRINKING[..3].iter().find_map(|&share| {
                    (0..40).find_map(|step| {
                        let out = dvec2(arch.toe + 2.5 * f64::from(step), aside * arch.foot());
                        let found = at(
                            arch.centre + arch.along.rotate(out),
                            arch.along,
                            waning * share,
                        );
                        found.filter(|it| it.0 > 0.3 * gap * share * arch.height)
                    })
                })
            });
        if let Some((_, stack)) = in_line {
            return Some(stack);
        }
        let luck = patches(seed, "luck", 90.0, 1);
        SHRINKING.iter().find_map(|&share| {
            let offshore = |(from, out, _): (DVec2, DVec2, f64)| {
                let mut steps = [11.0, 16.0, 23.0, 32.0, 45.0, 62.0].into_iter();
                let (_, stack) = steps.find_map(|metres| at(from + out * metres, out, share))?;
                let far = stack.centre.distance(self.cove.head) / square.metres();
                let score = luck(from) - self.shelter.at(from) - 0.5 * far;
                Some((score - 0.005 * stack.centre.distance(from), stack))
            };
            best(self.ways(&[0.0]).filter_map(offshore))
        })
    }

    /// The next cave. The first opens on the cove's dry sand.
    pub fn cave(&self, solid: &Solid) -> Option<Cave> {
        CAVE_SEARCHES
            .iter()
            .find_map(|search| self.cave_by(search, solid))
    }

    fn cave_by(&self, search: &CaveSearch, solid: &Solid) -> Option<Cave> {
        let (number, square) = (solid.caves.len(), solid.shore.square);
        let seed = self.seed.child("caves").index(number as u64);
        let (luck, slant) = (
            patches(seed, "luck", 60.0, 1),
            seed.stream("slant").range(-0.35..0.35),
        );
        let on_beach = (number == 0).then(|| {
            let is_dry = square.grid(|at| solid.shore.at(at) > 1.5 && solid.floor.at(at) > 0.5);
            let foot = square.node(self.cove.head + 4.0 * self.cove.seaward);
            let near = is_dry.iter().map(|it| it.0);
            let starts =
                near.filter(|&node| square.place(node).distance(square.place(foot)) <= search.ford);
            is_dry.steps_from(starts, Touch::Faces, |&is_dry| is_dry)
        });
        let site = |height: f64, (mouth, out, turn): (DVec2, DVec2, f64)| {
            let before = mouth + 4.0 * out;
            let is_reached = on_beach.as_ref().is_none_or(|steps| {
                steps[square.node(before)].is_some() && self.cove.share(before) > search.least_share
            });
            let others = solid
                .caves
                .iter()
                .map(|it| it.mouth.distance(mouth) - it.half_width());
            let apart = others.fold(f64::MAX, f64::min);
            let is_free = apart > 2.0 * height + 4.0 && Self::sea_room(solid, before) > 1.5;
            if !(is_reached && is_free) {
                return None;
            }
            let floor = solid.floor.at(mouth - 6.0 * out).max(1.0);
            let mut cave = Cave {
                mouth,
                inward: -out,
                floor,
                height,
                chamber: 0.0,
                length: 0.0,
                slant,
            };
            fit(&mut cave, solid, search.deepest)?;
            let score = 0.3 * luck(mouth) - 0.2 * turn - 0.04 * cave.chamber
                + 0.02 * (cave.length - cave.chamber)
                + 0.1 * solid.floor.at(mouth).min(0.5)
                + smoothstep(0.0, 150.0, apart);
            Some((score, cave))
        };
        [9.0, 7.0, 5.2, 4.0, 3.2].into_iter().find_map(|height| {
            let ways = self.ways(&[0.0, -0.3, 0.3, -0.6, 0.6]);
            best(ways.filter_map(|way| site(height, way)))
        })
    }
}

fn best<T>(scored: impl Iterator<Item = (f64, T)>) -> Option<T> {
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

/// Gives `cave` its chamber and its length, if there is a stretch with sound rock all round it.
fn fit(cave: &mut Cave, solid: &Solid, deepest: u32) -> Option<()> {
    /// Metres of that stretch: the least, and the most that are used.
    const STRETCH: [u32; 2] = [8, 19];
    let wall = solid.relief.min(1.9) + 0.3 + 0.03 * cave.height;
    let half = dvec2(cave.half_width() + cave.slant.abs(), cave.height) + wall;
    let is_inside = |metres: &u32| {
        let middle = cave.at((*metres).into());
        let round = [90.0_f64, 0.0, 180.0, 45.0, 135.0].map(|it| heading(it.to_radians()) * half);
        let is_sound =
            |way: DVec2| solid.is_sound(middle + (cave.inward.perp() * way.x).extend(way.y));
        solid.shore.square.within(middle.xy()) > half.x + 8.0 && round.into_iter().all(is_sound)
    };
    let start = (1..deepest).find(is_inside)?;
    let stretch = (start..start + STRETCH[1]).take_while(is_inside).count() as f64;
    cave.length = f64::from(start) + stretch - 1.0 - wall;
    cave.chamber = f64::from(start) + 0.3 * stretch - 1.0;
    (stretch >= STRETCH[0].into()).then_some(())
}

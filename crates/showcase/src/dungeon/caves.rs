//! Caves: a cellular automaton gives the plan, and a field in three dimensions the rock.
//!
//! Each cave keeps to a territory round its room, so it never opens a way past a gate. Its floor is
//! level and its walls are upright to above a step, so nothing in it can be climbed or fallen into.

use std::collections::BTreeSet;

use seastack_grid::{Grid2, Grid3, Touch};
use seastack_mesh::glam::{DAffine3, DVec2, DVec3, UVec2, Vec3, dvec2, dvec3};
use seastack_mesh::{Mesh, NodeId};
use seastack_meshgen::{Border, Profile, contour, revolve, sphere};
use seastack_procgen::{Seed, cellular_caves, cellular3, fbm2, fbm3, noise3};

use super::halls::Storey;
use super::kit::Kit;
use super::mason::{Mason, pose, rectangle};
use super::materials::Stuff;
use super::site::{Doorway, Ground, cell_at, centre, corners, middle};
use super::stonework::PASSAGE;
use super::{CELL, lamps};
use crate::Built;

/// Metres between the samples of the field. The lowest are drawn down to under the floor.
const SPACING: f64 = 0.5;
const LAYERS: u32 = 12;
/// Metres round its room that the field covers, and cells that the territory does.
const MARGIN: f64 = 8.0;
const TERRITORY: i32 = 2;
/// Metres of rock that stay before masonry, and inside the edge of the territory.
const BEFORE_MASONRY: f64 = 1.25;
const BEFORE_EDGE: f64 = 0.6;
/// The share of rock that the automaton starts with, and its steps.
const FILL: f64 = 0.47;
const STEPS: u32 = 3;
/// The height up to which walls are upright.
const UPRIGHT: f64 = 0.75;
const HIGHEST_ROOF: f64 = 5.3;
/// Metres from the surface within which a sample counts as rock.
const GRAZE: f32 = 0.02;
/// Metres from the way between a doorway and the middle, to its sides and its roof.
const TUNNEL: DVec2 = dvec2(1.3, 3.1);
/// Half of the width of a portal, and its height. It closes the end of a tunnel.
pub(super) const PORTAL: DVec2 = dvec2(1.9, 4.2);
/// Square metres of floor for each stalagmite, and for each cluster of crystals.
const AREA_PER_STALAGMITE: f64 = 14.0;
const AREA_PER_CRYSTAL: f64 = 28.0;

struct Cave<'a> {
    storey: &'a Storey<'a>,
    room: usize,
    seed: Seed,
    doorways: &'a [Doorway],
    /// The low corner of the field.
    low: DVec2,
    size: [u32; 2],
}

/// Stores the rocks that all caves share.
pub(super) fn quarry(kit: &mut Kit, seed: Seed) -> Built<()> {
    let spire = [
        (0.5, -0.3),
        (0.3, 0.35),
        (0.2, 0.6),
        (0.18, 0.95),
        (0.11, 1.2),
        (0.08, 1.55),
    ];
    let spire = spire.map(|(radius, z)| [radius, z]).into_iter();
    let spire = Profile::new(spire.chain([[0.0, 1.68], [0.0, -0.3]]))?;
    let rocks = [
        ("Stalagmite", revolve(&spire, 11)?, 0.4),
        ("Stalactite", revolve(&spire, 5)?, 0.4),
        // With a corner on its equator, it has no upright face that could lie in a wall.
        ("Boulder", sphere(0.5, 8)?, 0.6),
    ];
    for (name, shape, roughness) in rocks {
        let mut mesh = Mesh::new(shape.positions, shape.triangles).welded();
        for at in &mut mesh.positions {
            let bulge = f64::from(noise3(seed.child(name), (*at * 2.3).to_array()));
            *at += at.with_z(0.0) * bulge * roughness;
        }
        let rock = kit.materials.rock(&mesh)?;
        kit.keep(name, rock, false);
    }
    Ok(())
}

pub(super) fn hollow(storey: &Storey, kit: &mut Kit, room: usize) -> Built<()> {
    let [low, high] = corners(&storey.plan.site.rooms[room].1);
    let cave = Cave {
        storey,
        room,
        seed: storey.plan.seed.child("caves").index(room as u64),
        doorways: storey.plan.site.doorways_of(room),
        low: low - MARGIN,
        size: ((high - low + 2.0 * MARGIN) / SPACING)
            .as_uvec2()
            .to_array(),
    };
    let air = cave.air()?;
    let name = format!("Cave.{room}");
    let rock = kit.materials.rock(&cave.surface(&air)?)?;
    kit.keep(&name, rock, true);
    let node = kit.again(storey.node, &name, DAffine3::IDENTITY);
    let (floor, name) = (cave.floor(&air), format!("{name}.floor"));
    kit.put(node, &name, DAffine3::IDENTITY, |it| cave.pave(it, &floor));
    cave.dress(kit, node, &air, &floor);
    Ok(())
}

/// The greater of two distances, with the corner between them rounded over `radius` metres.
fn rounded_max(a: f64, b: f64, radius: f64) -> f64 {
    let overlap = (radius - (a - b).abs()).max(0.0);
    a.max(b) + overlap * overlap / (4.0 * radius)
}

fn height_of(layer: u32) -> f64 {
    UPRIGHT + (f64::from(layer) - 1.0) * SPACING
}

/// `place`, to the right of a doorway and ahead of it.
fn seen_from(doorway: &Doorway, place: DVec2) -> DVec2 {
    let (offset, inward) = (place - doorway.place(), doorway.inward());
    dvec2(offset.perp_dot(inward), offset.dot(inward))
}

impl Cave<'_> {
    fn place(&self, sample: [u32; 2]) -> DVec2 {
        self.low + (UVec2::from(sample).as_dvec2() + 0.5) * SPACING
    }

    fn centre(&self) -> DVec2 {
        centre(&self.storey.plan.site.rooms[self.room].1)
    }

    fn ground(&self, place: DVec2) -> Option<Ground> {
        (self.storey.plan.site.floors[self.storey.floor].get(cell_at(place))).copied()
    }

    /// Whether `place` is in the room, or in rock that is nearer to it than to any other cave.
    fn claims(&self, place: DVec2) -> bool {
        let cave_within = |cells: i32| {
            let around = (-cells..=cells).flat_map(|y| (-cells..=cells).map(move |x| [x, y]));
            let grounds =
                around.map(|step| self.ground(place + DVec2::from(step.map(f64::from)) * 2.0));
            let caves = grounds.filter_map(|ground| match ground? {
                Ground::Room(room) if self.storey.plan.is_cave(room) => Some(room == self.room),
                _ => None,
            });
            caves.reduce(|one, other| one && other)
        };
        match self.ground(place) {
            Some(Ground::Rock) => (1..=TERRITORY).find_map(cave_within) == Some(true),
            ground => ground == Some(Ground::Room(self.room)),
        }
    }

    /// For each sample, the metres to the nearest place that `is_wanted`.
    fn distances(&self, is_wanted: impl Fn(DVec2) -> bool) -> Grid2<f64> {
        let wanted = Grid2::from_fn(self.size, |sample| is_wanted(self.place(sample)));
        let samples = wanted.signed_distances(|&is_wanted| is_wanted);
        samples.map(|&samples| f64::from(samples).min(MARGIN / SPACING) * SPACING)
    }

    /// Metres from `place` to the nearest way between a doorway and the middle.
    fn off_the_way(&self, place: DVec2) -> f64 {
        let legs = self.doorways.iter().flat_map(|door| {
            let bend = door.place() + door.inward() * f64::from(CELL);
            [[door.place(), bend], [bend, self.centre()]]
        });
        let gap = |[from, to]: [DVec2; 2]| {
            let share = (place - from).dot(to - from) / from.distance_squared(to);
            place.distance(from.lerp(to, share.clamp(0.0, 1.0)))
        };
        legs.map(gap).fold(f64::MAX, f64::min)
    }

    /// Metres outside the plan of the cave: an oval, and what the automaton joins to it, wherever
    /// `forbidden` is negative.
    fn outline(&self, forbidden: &Grid2<f64>) -> Built<Grid2<f64>> {
        let tiles = cellular_caves(self.seed, self.size.map(|it| it / 2), FILL, STEPS)?;
        let (centre, half) = (self.centre(), self.centre() - self.low - MARGIN);
        let open = Grid2::from_fn(self.size, |sample| {
            let is_oval = ((self.place(sample) - centre) / half).length() < 0.85;
            forbidden[sample] < -0.3 && (is_oval || tiles[sample.map(|at| at / 2)])
        });
        let joined = open.steps_from([self.size.map(|it| it / 2)], Touch::Faces, |&it| it);
        let rough = joined.signed_distances(Option::is_some);
        Ok(Grid2::from_fn(self.size, |sample| {
            let around = Vec::from_iter(rough.neighbours(sample, Touch::Corners));
            let sum: f32 = around.iter().map(|&next| rough[next]).sum();
            f64::from(sum) / around.len() as f64 * SPACING
        }))
    }

    /// Metres by which the rock at `point` stands out: in swells, and in blocks between its joints.
    fn relief(&self, point: DVec3) -> f64 {
        let swell = fbm3(self.seed, (point * dvec3(0.4, 0.4, 0.6)).to_array(), 2);
        let block = cellular3(self.seed, (point * dvec3(0.55, 0.55, 1.0)).to_array()).id;
        0.7 * f64::from(swell) + 0.7 * (f64::from(block % 256) / 255.0 - 0.5)
    }

    /// The field, which is positive in the air.
    fn air(&self) -> Built<Grid3<f32>> {
        let masonry = self.distances(|place| match self.ground(place) {
            Some(Ground::Room(room)) => !self.storey.plan.is_cave(room),
            ground => ground.is_some_and(|ground| ground != Ground::Rock),
        });
        let edge = self.distances(|place| !self.claims(place));
        let forbidden = Grid2::from_fn(self.size, |at| {
            (BEFORE_MASONRY - masonry[at]).max(BEFORE_EDGE - edge[at])
        });
        let outline = self.outline(&forbidden)?;
        let off_way = Grid2::from_fn(self.size, |at| self.off_the_way(self.place(at)) - TUNNEL.x);

        let mut air = Grid3::from_fn([self.size[0], self.size[1], LAYERS], |[x, y, layer]| {
            let (at, z) = ([x, y], height_of(layer).max(UPRIGHT));
            let (place, outside) = (self.place(at), outline[at].min(off_way[at]));
            let relief = if outside < 3.5 {
                self.relief(place.extend(z))
            } else {
                0.0
            };
            let (mut chamber, mut tunnel) = (outline[at], off_way[at]);
            if self.storey.ceiling.is_some() {
                let roof = 3.2 + 0.7 * (-outline[at]).clamp(0.0, 2.5);
                chamber = rounded_max(chamber, z - roof, 1.5);
                tunnel = rounded_max(tunnel, z - TUNNEL.y, 1.0);
            }
            let chamber = (chamber + relief).max(forbidden[at]);
            let mut rock = chamber.min(tunnel + (0.6 * relief).clamp(-0.25, 0.25));
            for door in self.doorways.iter().map(|door| seen_from(door, place)) {
                // Tunnels end inside their portals.
                let behind = (PORTAL.x + SPACING - door.x.abs()).min(-door.y - SPACING);
                rock = rock.max(behind.min(door.y + f64::from(CELL)));
            }
            -match self.storey.ceiling {
                Some(_) => rock.max(z - HIGHEST_ROOF),
                // A ring of crags is left.
                None => {
                    let back = 2.6 - 0.25 * z - outside + relief.max(-0.3);
                    let top = PASSAGE.top - z + relief;
                    rock.min(back).min(top).min(masonry[at] - 0.35)
                }
            } as f32
        });
        // A sample that is all but on the surface would leave slivers round it.
        let grazed = air.cells_mut().iter_mut().filter(|it| it.abs() < GRAZE);
        grazed.for_each(|value| *value = -GRAZE);
        // Rock that would float is left out. Then pockets of air are filled, with what floated there.
        let ground = air.iter().filter(|it| it.0[2] == 0 && *it.1 < 0.0);
        let ground = Vec::from_iter(ground.map(|it| it.0));
        let middle = vec![[self.size[0] / 2, self.size[1] / 2, 1]];
        for (sources, is_rock, instead) in [(ground, true, 0.1), (middle, false, -0.1)] {
            let is_alike = |value: &f32| (*value < 0.0) == is_rock;
            let steps = air.steps_from(sources, Touch::Faces, is_alike);
            for (value, steps) in air.cells_mut().iter_mut().zip(steps.cells()) {
                if steps.is_none() && is_alike(value) {
                    *value = instead;
                }
            }
        }
        Ok(air)
    }

    /// The rock, with the end of each tunnel left open.
    fn surface(&self, air: &Grid3<f32>) -> Built<Mesh> {
        let mesh = contour(air, SPACING, Border::Open)?;
        let first = self.place([0; 2]).extend(height_of(0));
        let drawn_down = |at: DVec3| at.with_z(at.z.min(2.0 * at.z - UPRIGHT));
        let positions = mesh
            .positions
            .iter()
            .map(|&at| drawn_down(at + first))
            .collect();
        let mesh = Mesh::new(positions, mesh.triangles).welded();
        let is_in_portal = |door: &Doorway, vertex: u32| {
            let at = mesh.positions[vertex as usize];
            let seen = seen_from(door, at.truncate());
            seen.x.abs() < PORTAL.x && (-1.0..-0.499 * SPACING).contains(&seen.y) && at.z < PORTAL.y
        };
        let is_open = |face: &[u32; 3]| {
            let mut doorways = self
                .doorways
                .iter()
                .filter(|_| self.storey.ceiling.is_some());
            doorways.any(|door| face.iter().all(|&vertex| is_in_portal(door, vertex)))
        };
        Ok(mesh.subset(mesh.triangles.iter().copied().filter(|face| !is_open(face))))
    }

    /// For each sample, whether it is on the open floor of the cave.
    fn floor(&self, air: &Grid3<f32>) -> Grid2<bool> {
        let open = Grid2::from_fn(self.size, |[x, y]| {
            let mut doors = self
                .doorways
                .iter()
                .map(|it| seen_from(it, self.place([x, y])));
            let is_in_portal = |at: DVec2| at.x.abs() < PORTAL.x && (-1.0..0.0).contains(&at.y);
            air[[x, y, 1]] >= 0.0 && !doors.any(is_in_portal)
        });
        let steps = open.steps_from([self.size.map(|it| it / 2)], Touch::Faces, |&it| it);
        steps.map(Option::is_some)
    }

    /// Earth in each cell that has any of the `floor`, or is next to that.
    fn pave(&self, mason: &mut Mason, floor: &Grid2<bool>) {
        let patch = |at: DVec3| fbm2(self.seed, (at.truncate() * 0.3).to_array(), 2);
        let near = floor.iter().filter(|it| *it.1);
        let near = near.flat_map(|(sample, _)| floor.neighbours(sample, Touch::Corners));
        let cells = BTreeSet::from_iter(near.map(|sample| cell_at(self.place(sample))));
        for centre in cells.into_iter().map(middle).filter(|&at| self.claims(at)) {
            let slab = rectangle(centre - 1.0, centre + 1.0, 0.0);
            mason.shaded_face(Stuff::Earth, &slab, |at| {
                Vec3::splat(0.75 + 0.6 * patch(at))
            });
        }
    }

    /// Boulders, crystals, dripstone and a fire. Nothing solid stands by a way.
    fn dress(&self, kit: &mut Kit, node: NodeId, air: &Grid3<f32>, floor: &Grid2<bool>) {
        let from_wall = floor.distances(|&is_floor| !is_floor);
        let mut spots = Vec::from_iter(floor.iter().filter(|it| *it.1).map(|it| it.0));
        let chance = &mut self.seed.stream("dressing");
        chance.shuffle(&mut spots);

        let area = spots.len() as f64 * SPACING * SPACING;
        let mut stalagmites = (area / AREA_PER_STALAGMITE) as usize;
        let (mut lights, mut taken) = (Vec::<DVec2>::new(), Vec::<DVec2>::new());
        // The place and the width of all on the floor. None overlap, so no two have faces in one plane.
        let mut footprints = Vec::<(DVec2, f64)>::new();
        for [x, y] in spots {
            let place = self.place([x, y]) + DVec2::from(chance.in_circle()) * 0.15;
            let (wall, way) = (
                f64::from(from_wall[[x, y]]) * SPACING,
                self.off_the_way(place),
            );
            let is_clear = |of: &[DVec2], by: f64| of.iter().all(|it| it.distance(place) > by);
            let (size, facing) = (chance.range(0.0..1.0), DVec2::from(chance.on_circle()));
            let posed =
                |z: f64, scale: DVec3| pose(place.extend(z), facing) * DAffine3::from_scale(scale);
            let mut takes_floor = |width: f64| {
                let is_apart = |it: &(DVec2, f64)| it.0.distance(place) > 0.65 * (it.1 + width);
                let is_free = footprints.iter().all(is_apart);
                footprints.extend(is_free.then_some((place, width)));
                is_free
            };
            let mut boulder = None;
            if wall <= SPACING && way > 1.0 && chance.chance(0.8) {
                boulder = Some(0.3 + 0.8 * size * size);
            } else if wall > SPACING
                && wall < 1.3
                && way > 1.0
                && is_clear(&lights, AREA_PER_CRYSTAL.sqrt())
                && takes_floor(0.7 + 0.3 * size)
            {
                kit.put(
                    node,
                    "Crystals",
                    posed(0.0, DVec3::splat(0.9 + 0.4 * size)),
                    lamps::crystals,
                );
                lights.push(place);
                taken.push(place);
            } else if wall > SPACING && is_clear(&taken, 1.1) {
                let roof = (1..LAYERS).find(|&layer| air[[x, y, layer]] < 0.0);
                let roof = roof.map(height_of);
                let stands = stalagmites > 0
                    && way > TUNNEL.x
                    && wall < 2.0
                    && roof.is_none_or(|z| z > 2.5)
                    && takes_floor(0.45 + 0.45 * size);
                if stands {
                    let pose = posed(0.0, DVec3::splat(0.6 + 0.6 * size));
                    kit.again(node, "Stalagmite", pose);
                    kit.put(node, "Stalagmite.core", pose, |mason| {
                        // Upright, since one could lean on a cone, and slide off it into a nook.
                        let core = [(0.14, 0.0), (0.14, 0.75), (0.0, 0.75)];
                        mason.turn((Stuff::Trim, Vec3::splat(0.5)), 4, &core);
                    });
                    stalagmites -= 1;
                }
                if let Some(z) = roof.filter(|&z| z > 3.5 && (stands || chance.chance(0.35))) {
                    kit.again(
                        node,
                        "Stalactite",
                        posed(z, dvec3(0.7, -0.7, -1.0) * (0.45 + 0.35 * size)),
                    );
                }
                taken.push(place);
            } else if chance.chance(0.1 / wall) {
                boulder = Some(0.12 + 0.25 * size * size);
            }
            if let Some(width) = boulder.filter(|&width| takes_floor(width)) {
                kit.again(node, "Boulder", posed(0.0, dvec3(1.1, 0.9, 0.7) * width));
            }
        }
        for door in self.doorways {
            // On the jamb.
            let beside = door.place() + door.inward() * 0.135 + door.inward().perp() * 0.82;
            kit.put(
                node,
                "Torch",
                pose(beside.extend(0.0), door.inward()),
                lamps::torch,
            );
        }
    }
}

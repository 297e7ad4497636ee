//! Deliberate defects of a coast, each of which trips one gate.

use seastack_audit::{Claim, Falsifier};
use seastack_mesh::glam::{DAffine3, DVec3, FloatExt, Vec3Swizzles};
use seastack_mesh::{Bounds, Mesh};
use seastack_procgen::smoothstep;

use crate::files::{Files, PLACEMENTS};
use crate::forms::OVER_PLATFORM;
use crate::kit::Placed;
use crate::level::Level;
use crate::solid::Solid;

/// What each falsifier of a coast promises.
pub fn falsifiers() -> Vec<Claim> {
    let (solid, level) = (
        OF_SOLID.iter().map(Falsifier::claim),
        OF_LEVEL.iter().map(Falsifier::claim),
    );
    solid
        .chain(level)
        .chain(OF_FILES.iter().map(Falsifier::claim))
        .collect()
}

pub(crate) const OF_SOLID: &[Falsifier<Solid>] = &[
    Falsifier::new(
        "raise-bank",
        "outline",
        "Raise a sandbank far out at sea",
        |solid| {
            let square = solid.floor.square;
            let from_all = |at: DVec3| {
                let forms = solid
                    .offshore()
                    .map(|(centre, reach)| centre.distance(at.xy()) - reach);
                forms
                    .fold(solid.shore.at(at.xy()) - 30.0, f64::min)
                    .min(square.within(at.xy()) - 4.0)
            };
            let places = solid
                .floor
                .grid
                .iter()
                .map(|it| square.place(it.0).extend(0.0));
            let site = places
                .max_by(|&a, &b| from_all(a).total_cmp(&from_all(b)))
                .unwrap_or_default();
            let share = |metres: f64| smoothstep(26.0, 4.0, metres);
            solid.floor = (solid.floor)
                .edited(|at, bed| bed.lerp(bed.max(0.6), share(at.distance(site.xy()))));
        },
    ),
    Falsifier::new(
        "raise-crag",
        "cliffs",
        "Raise the highest cliff by half",
        |solid| {
            let square = solid.top.square;
            let edge = solid
                .shore
                .grid
                .iter()
                .filter(|it| (-7.0..-6.0).contains(it.1));
            let inner = edge
                .map(|it| square.place(it.0))
                .filter(|&at| square.within(at) > 12.0);
            let site = inner
                .max_by(|&a, &b| solid.top.at(a).total_cmp(&solid.top.at(b)))
                .unwrap_or_default();
            solid.top = (solid.top)
                .edited(|at, top| top * (1.0 + 0.6 * smoothstep(26.0, 6.0, at.distance(site))));
        },
    ),
    Falsifier::new(
        "lean-stack",
        "stacks",
        "Lean a stack until its weight is off its foot",
        |solid| {
            let seaward = solid
                .stacks
                .first()
                .map(|it| solid.shore.slope(it.centre).normalize_or_zero());
            if let Some((stack, seaward)) = solid.stacks.first_mut().zip(seaward) {
                stack.lean = seaward * 8.0 * stack.core / (stack.height - OVER_PLATFORM);
            }
        },
    ),
    Falsifier::new(
        "choke-arch",
        "passage",
        "Let the roof of an arch down into its opening",
        |solid| {
            for arch in solid.arches.iter_mut().take(1) {
                arch.lower_roof(0.85 * arch.clear().y - 0.4 * arch.rib);
            }
        },
    ),
];

pub(crate) const OF_LEVEL: &[Falsifier<Level>] = &[
    Falsifier::new(
        "stray-marker",
        "nodes",
        "Mark an arch that is not there",
        |level| {
            level.markers.push(("Arch.999".into(), DVec3::ZERO));
        },
    ),
    Falsifier::new(
        "lift-collider",
        "ground-collider",
        "Raise the collider's deep sea bed",
        |level| {
            let beds = level
                .land
                .chunks
                .iter_mut()
                .flat_map(|it| &mut it.ground[0].positions);
            beds.filter(|at| at.z < -8.0).for_each(|at| at.z += 1.5);
        },
    ),
    Falsifier::new(
        "float-stone",
        "bedded",
        "Lift a stone off the ground",
        |level| {
            let stones = level
                .placed
                .iter_mut()
                .filter(|it| it.kind == "boulder" && it.position.z < 0.0);
            stones
                .take(1)
                .for_each(|stone| stone.position.z += stone.scale);
        },
    ),
    Falsifier::new(
        "float-plant",
        "planted",
        "Lift a shrub off the ground",
        |level| {
            let shrubs = level.placed.iter_mut().filter(|it| it.kind == "shrub");
            shrubs.take(1).for_each(|shrub| shrub.position.z += 0.25);
        },
    ),
    Falsifier::new(
        "block-beach",
        "reach",
        "Drop a boulder where the path ends",
        |level| {
            let beach = level
                .markers
                .iter()
                .find(|it| it.0 == "Beach")
                .map(|it| it.1);
            let boulder = level.placed.iter().find(|it| it.kind == "boulder").copied();
            level
                .placed
                .extend(boulder.zip(beach).map(|(boulder, beach)| Placed {
                    position: (100.0 * (beach - DVec3::Z)).round() / 100.0,
                    scale: 4.0,
                    ..boulder
                }));
        },
    ),
    Falsifier::new(
        "shift-beds",
        "beds",
        "Give a stack the beds of rock higher up",
        |level| {
            let (geology, stack) = (level.plan.geology, level.plan.solid.stacks.first());
            let is_of_stack =
                |at: &DVec3| stack.is_some_and(|it| it.centre.distance(at.xy()) < it.radius);
            for part in level
                .dressed
                .iter_mut()
                .flat_map(|it| &mut it.levels[0].parts)
            {
                let Mesh {
                    positions, colors, ..
                } = &mut part.mesh;
                let higher = Vec::from_iter(
                    positions
                        .iter()
                        .map(|&at| at + DVec3::Z * 4.0 * geology.bed_m),
                );
                let all = positions
                    .iter()
                    .zip(colors)
                    .zip(geology.hardness(&higher).unwrap_or_default());
                all.filter(|it| is_of_stack(it.0.0))
                    .for_each(|((_, colour), hardness)| colour[3] = hardness as f32);
            }
        },
    ),
    Falsifier::new(
        "tear-seam",
        "sealed",
        "Lift one chunk of the lowest level off its neighbours",
        |level| {
            level.dressed[0].levels[2].transform(DAffine3::from_translation(0.125 * DVec3::Z));
        },
    ),
    Falsifier::new(
        "float-rock",
        "one-piece",
        "Leave a block of rock afloat over the sea's bed",
        |level| {
            let places = level.land.chunks[0].ground[0].positions.iter();
            let deepest = places
                .min_by(|a, b| a.z.total_cmp(&b.z))
                .copied()
                .unwrap_or_default();
            // It is too small and too near the bed to matter to the collider or the height field.
            let block = Mesh::from(Bounds::of(
                [DVec3::splat(0.0625), DVec3::splat(0.125)]
                    .map(|it| deepest + it + 0.25 * DVec3::Z),
            ));
            if let Some(part) = level.dressed[0].levels[0].parts.last_mut() {
                part.mesh.append(&block.with_normals(20.0));
            }
        },
    ),
    Falsifier::new(
        "raise-sea",
        "sea",
        "Raise the sea by a hand's breadth",
        |level| {
            level
                .sea
                .transform(DAffine3::from_translation(0.1 * DVec3::Z));
        },
    ),
    Falsifier::new(
        "sink-stream",
        "stream",
        "Let the stream sink into the sand before the sea",
        |level| {
            let water = &mut level.stream.parts[0].mesh;
            let is_high =
                |face: &[u32; 3]| face.iter().all(|&at| water.positions[at as usize].z > 0.1);
            *water = water.subset(water.triangles.iter().copied().filter(is_high));
        },
    ),
    Falsifier::new(
        "lift-heights",
        "height-field",
        "Raise the height field by a metre",
        |level| {
            level.heights = level.heights.edited(|_, height| height + 1.0);
        },
    ),
];

pub(crate) const OF_FILES: &[Falsifier<Files>] = &[Falsifier::new(
    "rename-kind",
    "placements",
    "List the shrubs under another name",
    |files| {
        for (_, bytes) in files.iter_mut().filter(|it| it.0 == PLACEMENTS) {
            *bytes = String::from_utf8_lossy(bytes)
                .replace("shrub", "gorse")
                .into();
        }
    },
)];

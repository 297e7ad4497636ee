//! One small defect for each gate, by the stage of the build that it edits.

use seastack_audit::{Claim, Falsifier};
use seastack_bake::Asset;
use seastack_mesh::glam::{DAffine3, DVec2, DVec3, Vec2};
use seastack_mesh::{Mesh, Model, Part};
use seastack_meshgen::strata::Face;
use seastack_procgen::smoothstep;

use super::materials;
use super::plan::Plan;
use super::rock::{BOUNDS, OPENING};
use crate::photo::Shot;

/// The gates whose falsifiers come with the shipping step.
const SHARED_GATES: [&str; 8] = [
    "lod",
    "collider",
    "export",
    "hygiene",
    "self-intersection",
    "winding",
    "grounded",
    "bake",
];

/// Edits to the plan, from which the foam, the turf and the collider are then built.
pub(super) const PLAN: &[Falsifier<Plan>] = &[
    Falsifier::new(
        "thick-grass",
        "triangles",
        "Give each tuft three more blades",
        |plan| plan.cover.blades += 3,
    ),
    Falsifier::new(
        "tall-tuft",
        "bounds",
        "Grow the tallest tuft 25 mm taller",
        |plan| plan.cover.top += 0.025,
    ),
    // A shear, since a rotation would tilt the beds; towards the back, where the tile has room.
    Falsifier::new(
        "lean-stack",
        "balance",
        "Shear the stack by 0.75 a metre",
        |plan| {
            plan.rock.stack.warp =
                |point| point + DVec3::new(0.1, 0.74, 0.0) * (point.z - BOUNDS[0]).max(0.0);
        },
    ),
    Falsifier::new(
        "cut-pillar",
        "feet",
        "End leg B 20 mm above the seabed",
        |plan| {
            plan.rock.raised_feet.push(("leg B", 0.05));
        },
    ),
    // Only above the box that must pass through the collider.
    Falsifier::new(
        "close-arch",
        "aperture",
        "Pinch the top of the opening shut",
        |plan| {
            if let Some(opening) = &mut plan.rock.fin.strata.opening {
                (opening.crown, opening.fullness) = (0.73, 10.0);
            }
        },
    ),
    // The feet and the top stay put, and with them the foam and the outer size.
    Falsifier::new(
        "tilt-beds",
        "level-beds",
        "Turn the inner beds of the fin by 2.5 degrees",
        |plan| {
            plan.rock.fin.warp = |point| {
                let inner = smoothstep(0.125, 0.23, point.z) * smoothstep(1.42, 1.3, point.z);
                point + DVec3::Z * (point.x + 0.33) * 0.0437 * inner
            };
        },
    ),
    Falsifier::new(
        "flush-beds",
        "undercut",
        "Recess the soft beds by only 2 mm",
        |plan| {
            plan.rock.fin.strata.recess = 0.002;
            plan.rock.stack.strata.recess = 0.002;
        },
    ),
    Falsifier::new("flat-sea", "water-level", "Calm every ripple", |plan| {
        plan.sea.ripple = 0.0
    }),
    Falsifier::new(
        "short-sea",
        "water-held",
        "End the sea 50 mm short",
        |plan| plan.sea.end -= 0.05,
    ),
    Falsifier::new(
        "pile-talus",
        "apart",
        "Draw three fallen blocks together",
        |plan| {
            let heap = plan.stones[3].at;
            plan.stones[2].at = heap + DVec2::new(-0.06, 0.0);
            plan.stones[4].at = heap + DVec2::new(0.0, -0.06);
        },
    ),
    Falsifier::new(
        "tidy-rock",
        "not-masonry",
        "Square up the fin, and smooth its faces",
        |plan| {
            let fin = &mut plan.rock.fin.strata;
            let sides = [(0.0, 0.68), (90.0, 0.24), (180.0, 0.9), (270.0, 0.24)];
            fin.faces = sides
                .map(|(degrees, distance)| Face::new(OPENING, degrees, distance).leaning(0.03))
                .into();
            fin.weathering.scale(0.2);
        },
    ),
];

/// Edits to the shells, before they get normals and UVs.
pub(super) const SHAPE: &[Falsifier<Model>] = &[
    Falsifier::new(
        "gap-lintel",
        "bed-bite",
        "Stop leg A 15 mm short of the roof",
        |model| {
            // The top of the bed goes down by its bite and the gap, and its bottom stays.
            let (low, high) = (BOUNDS[9], BOUNDS[10] + 0.014);
            for part in model
                .parts
                .iter_mut()
                .filter(|part| part.name == "bed 10 of leg A")
            {
                squash(&mut part.mesh, [low, high], [low, BOUNDS[10] - 0.014]);
            }
        },
    ),
    Falsifier::new(
        "lift-foam",
        "foam",
        "Lift the foam 20 mm off the water",
        |model| {
            parts(model, "foam").for_each(|part| part.mesh.transform(lift(0.02)));
        },
    ),
    Falsifier::new(
        "perch-talus",
        "seated",
        "Seat the fallen blocks at their lowest point only",
        |model| {
            let ground = seastack_mesh::Surface::new(
                parts(model, "tile").flat_map(|tile| tile.mesh.faces()),
            );
            for block in parts(model, "talus") {
                let depth = |point: &DVec3| Some(ground.top_at(point.truncate())? - point.z);
                let deepest = block
                    .mesh
                    .positions
                    .iter()
                    .filter_map(depth)
                    .fold(0.0, f64::max);
                block.mesh.transform(lift(deepest - 0.004));
            }
        },
    ),
    Falsifier::new(
        "float-cover",
        "rooted",
        "Lift the bases of the grass, and hold its tips",
        |model| {
            for blade in parts(model, "blade") {
                let [base, tip] = [blade.mesh.bounds().min.z, blade.mesh.bounds().max.z];
                squash(
                    &mut blade.mesh,
                    [base, tip],
                    [base + (0.6 * (tip - base)).min(0.05), tip],
                );
            }
        },
    ),
    Falsifier::new(
        "swap-material",
        "materials",
        "Make the boulders of sandstone",
        |model| {
            let sandstone = model
                .materials
                .iter()
                .position(|known| *known == materials::sandstone());
            parts(model, "boulder").for_each(|boulder| boulder.material = sandstone);
        },
    ),
];

/// Edits to the finished asset, just before export.
pub(super) const ASSET: &[Falsifier<Asset>] = &[
    Falsifier::new("untag-bed", "structure", "Tag one bed as rubble", |asset| {
        parts(&mut asset.levels[0], "bed")
            .take(1)
            .for_each(|bed| bed.tags.set("part", "rubble"));
    }),
    // By a whole tile, so that the texture still fits.
    Falsifier::new(
        "shift-uvs",
        "uv-range",
        "Move one boulder's UVs out of the unit square",
        |asset| {
            let boulder = parts(&mut asset.levels[0], "boulder").take(1);
            boulder
                .flat_map(|part| &mut part.mesh.uvs)
                .for_each(|uv| uv.x += 1.0);
        },
    ),
    Falsifier::new(
        "low-collider",
        "collider",
        "Stretch the roof's hull down into the opening",
        |asset| {
            let roof = &mut asset.collider[2];
            let [bottom, top] = [roof.bounds().min.z, roof.bounds().max.z];
            squash(roof, [bottom, top], [0.62, top]);
        },
    ),
];

/// Edits to the finished asset that need it to have textures.
pub(super) const TEXTURES: &[Falsifier<Asset>] = &[Falsifier::new(
    "overlap-uvs",
    "uv-overlap",
    "Mirror the UVs of the fallen blocks onto other charts",
    |asset| {
        let blocks = parts(&mut asset.levels[0], "talus");
        blocks
            .flat_map(|part| &mut part.mesh.uvs)
            .for_each(|uv| *uv = Vec2::ONE - *uv);
    },
)];

/// Edits to the picture.
pub(super) const SHOT: &[Falsifier<Shot>] = &[
    Falsifier::new(
        "wide-lens",
        "framing",
        "Take the picture with a 38 mm lens",
        |shot| {
            shot.settings
                .camera
                .iter_mut()
                .for_each(|camera| camera.lens = 38.0);
        },
    ),
    Falsifier::new(
        "cut-picture",
        "output",
        "Write only half of the picture's file",
        |shot| shot.saved_share = 0.5,
    ),
    Falsifier::new(
        "blow-out",
        "picture-quality",
        "Over-expose the picture by five stops",
        |shot| {
            shot.settings.exposure += 5.0;
        },
    ),
];

pub(super) fn claims() -> Vec<Claim> {
    let assets = ASSET.iter().chain(TEXTURES).map(Falsifier::claim);
    let early = PLAN
        .iter()
        .map(Falsifier::claim)
        .chain(SHAPE.iter().map(Falsifier::claim));
    early
        .chain(assets)
        .chain(seastack_ship::falsifiers(&SHARED_GATES))
        .chain(SHOT.iter().map(Falsifier::claim))
        .collect()
}

pub(super) fn needs_textures(flag: &str) -> bool {
    seastack_ship::needs_textures(flag) || TEXTURES.iter().any(|known| known.claim().flag == flag)
}

pub(super) fn needs_picture(flag: Option<&str>) -> bool {
    SHOT.iter().any(|known| Some(known.claim().flag) == flag)
}

fn parts<'a>(model: &'a mut Model, kind: &'a str) -> impl Iterator<Item = &'a mut Part> {
    model
        .parts
        .iter_mut()
        .filter(move |part| part.tags.get("part") == Some(kind))
}

fn lift(metres: f64) -> DAffine3 {
    DAffine3::from_translation(DVec3::Z * metres)
}

/// Moves the heights `from` to the heights `to`, and those between them in proportion.
fn squash(mesh: &mut Mesh, from: [f64; 2], to: [f64; 2]) {
    let scale = (to[1] - to[0]) / (from[1] - from[0]);
    for point in mesh.positions.iter_mut().filter(|point| point.z >= from[0]) {
        point.z = to[0] + (point.z - from[0]) * scale;
    }
}

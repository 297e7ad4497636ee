//! Rock props: a boulder, a stack, an arch, a cliff, and an artist's blockout turned to stone.

mod collider;
mod falsifiers;
mod finish;
mod gates;
mod recipe;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use seastack_audit::{Claim, Report};
use seastack_geology::{Blockout, Form, Outcrop};
use seastack_mesh::glam::{DVec3, dvec3};
use seastack_mesh::{Bounds, Mesh, Model, Part};
use seastack_procgen::Seed;

use crate::{BuildError, Piece, Request, steps};
use recipe::Recipe;

pub(crate) const PIECES: &[&dyn Piece] = &[
    &Prop {
        name: "rock",
        about: "Build a boulder as a game prop, with textures, LODs and a collider",
        kind: Kind::Boulder,
        triangles: 2000,
        hulls: 1,
    },
    &Prop {
        name: "stack",
        about: "Build a tower of layered rock as a game prop, with textures, LODs and a collider",
        kind: Kind::Stack,
        triangles: 5000,
        hulls: 3,
    },
    &Prop {
        name: "rock-arch",
        about: "Build an arch of layered rock as a game prop, with textures, LODs and a collider",
        kind: Kind::Arch,
        triangles: 8000,
        hulls: 5,
    },
    &Prop {
        name: "cliff",
        about: "Build a length of cliff that meets the next, with textures, LODs and a collider",
        kind: Kind::Cliff,
        triangles: 8000,
        hulls: 5,
    },
    &Prop {
        name: "blockout",
        about: "Turn the rough model that a recipe's `shape` names into rock, or else a sample",
        kind: Kind::Blockout,
        triangles: 2000,
        hulls: 5,
    },
];

/// Every cliff is as large, so that those of one geology meet.
const CLIFF_SIZE: DVec3 = dvec3(20.0, 9.0, 12.0);
/// The budget of a draft whose recipe has none.
const DRAFT_TRIANGLES: usize = 1500;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Boulder,
    Stack,
    Arch,
    Cliff,
    Blockout,
}

struct Prop {
    name: &'static str,
    about: &'static str,
    kind: Kind,
    /// The least budget that is given to a recipe with none.
    triangles: usize,
    /// The convex hulls that its collider tries first.
    hulls: usize,
}

/// What was asked for. The gates hold the files to it.
#[derive(Clone)]
struct Plan {
    kind: Kind,
    seed: Seed,
    size: DVec3,
    /// How many an arch has, and their clear width and height if those are stated.
    openings: (u32, Option<[f64; 2]>),
    blockout: Option<Arc<Blockout>>,
    geology: seastack_geology::Geology,
    origin: DVec3,
    triangles: usize,
    /// The most metres between the collider and the rock.
    collider_error: f64,
}

impl Plan {
    fn outcrop(&self) -> Outcrop<'_> {
        let mut outcrop = Outcrop::new(self.geology, self.form());
        (outcrop.origin, outcrop.triangles) = (self.origin, self.triangles);
        outcrop
    }

    fn form(&self) -> Form<'_> {
        match (&self.blockout, self.kind) {
            (Some(blockout), _) => Form::blockout(blockout),
            (_, Kind::Stack) => Form::stack(self.seed, self.size),
            (_, Kind::Arch) => Form::arch(self.seed, self.size, self.openings.0, self.openings.1),
            (_, Kind::Cliff) => Form::cliff(self.size),
            _ => Form::boulder(self.seed, self.size),
        }
    }
}

impl Piece for Prop {
    fn name(&self) -> &'static str {
        self.name
    }

    fn about(&self) -> &'static str {
        self.about
    }

    fn default_seed(&self) -> u64 {
        1
    }

    fn falsifiers(&self) -> Vec<Claim> {
        falsifiers::claims(self.kind)
    }

    fn build(&self, request: &Request) -> Result<Report, BuildError> {
        let recipe = request.recipe.as_deref();
        let recipe = recipe
            .map(|path| Recipe::read(path, self.kind))
            .transpose()?;
        let recipe = recipe.unwrap_or_default();
        let plan = self.plan(&recipe, request)?;
        steps::check(self, request)?;
        finish::finish(self, &plan, request, idle_notes(&recipe, &plan))
    }
}

impl Prop {
    fn plan(&self, recipe: &Recipe, request: &Request) -> Result<Plan, BuildError> {
        let number = request.seed;
        let (keys, seed) = (&recipe.keys, Seed::new(number).child(self.name));
        let blockout = match (&recipe.blockout, self.kind) {
            (None, Kind::Blockout) => {
                let sample = Blockout::new(&sample_blockout(), keys.tolerance);
                Some(Arc::new(
                    sample.map_err(|error| BuildError::Usage(error.to_string()))?,
                ))
            }
            (blockout, _) => blockout.clone(),
        };
        let count = keys.openings.unwrap_or(1);
        let size = (blockout.as_ref().map(|blockout| blockout.bounds().size()))
            .or(keys.size.map(DVec3::from))
            .or(keys.opening.map(|clear| size_round(clear, count)))
            .unwrap_or_else(|| self.draw_size(seed, count));
        let mut plan = Plan {
            kind: blockout.as_ref().map_or(self.kind, |_| Kind::Blockout),
            seed,
            size,
            openings: (count, keys.opening),
            blockout,
            geology: recipe.geology(number, size.z),
            origin: recipe.origin,
            triangles: self.triangles,
            collider_error: (keys.collider_error).unwrap_or_else(|| collider::usual_error(size)),
        };
        // Recipes of the first release named no rock, and keep the budget that they had.
        if recipe.rock.is_some() || matches!(plan.kind, Kind::Cliff | Kind::Blockout) {
            let ample = Outcrop::new(plan.geology, plan.form()).triangles;
            plan.triangles = plan.triangles.max(ample);
        }
        let least = plan.form().least_triangles();
        if request.draft {
            plan.triangles = DRAFT_TRIANGLES.max(least);
        }
        plan.triangles = keys.triangles.unwrap_or(plan.triangles);
        if request.draft && keys.collider_error.is_none() {
            // A draft's collider is lighter than its model too, however coarse that is.
            let first = plan.levels()[0].max_error(size.length());
            plan.collider_error = plan.collider_error.max(seastack_ship::tidy(1.2 * first));
        }
        if plan.triangles < least {
            return Err(BuildError::Usage(format!(
                "the sample needs {least} triangles or more"
            )));
        }
        Ok(plan)
    }

    fn draw_size(&self, seed: Seed, openings: u32) -> DVec3 {
        let stream = &mut seed.stream("size");
        let (length, shares) = match self.kind {
            Kind::Stack => (6.0..9.5, [0.55..0.75, 0.5..0.65, 1.0..1.0]),
            Kind::Arch => (9.0..13.0, [1.0..1.0, 0.36..0.46, 0.52..0.7]),
            Kind::Cliff => return CLIFF_SIZE,
            _ => (1.6..2.7, [1.0..1.0, 0.7..0.95, 0.5..0.8]),
        };
        let size = stream.range(length) * DVec3::from(shares.map(|share| stream.range(share)));
        let size = size.with_x(size.x * (0.45 + 0.55 * f64::from(openings)));
        (size * 100.0).round() / 100.0
    }
}

/// The size of an arch that suits `count` openings of a `clear` width and height.
fn size_round([width, height]: [f64; 2], count: u32) -> DVec3 {
    let pier = (0.85 * width).max(0.6 * height);
    let length = f64::from(count) * (width + pier) + pier;
    let top = height + (0.7 * height).max(0.45 * width);
    let (shortest, longest) = Form::SIDES.into_inner();
    let size = dvec3(length, 1.3 * pier, top).clamp(DVec3::splat(shortest), DVec3::splat(longest));
    (size.max(DVec3::splat(0.15 * size.max_element())) * 100.0).round() / 100.0
}

/// What the report is to say of choices that did nothing.
fn idle_notes(recipe: &Recipe, plan: &Plan) -> Vec<String> {
    /// Metres above the sea to which the spray leaves its mark.
    const SPRAY: f64 = 5.5;
    let mut notes = Vec::new();
    if recipe.keys.geology.is_some() && matches!(plan.kind, Kind::Cliff | Kind::Blockout) {
        notes.push("its form follows `geology` and `origin`, so the seed has no effect".into());
    }
    let foot = plan.origin.z + plan.form().bounds().min.z;
    if plan.geology.sea_level.is_some_and(|sea| sea + SPRAY < foot) {
        notes.push("`sea_level` is far below the piece, and has no effect".into());
    }
    notes
}

/// Boxes thrown together: a gateway with a step.
fn sample_blockout() -> Model {
    let boxes = [
        [dvec3(-4.0, -1.6, 0.0), dvec3(-1.3, 1.5, 5.6)],
        [dvec3(1.2, -1.3, 0.0), dvec3(3.6, 1.4, 4.2)],
        [dvec3(-2.5, -1.1, 3.0), dvec3(3.0, 1.1, 4.8)],
        [dvec3(-5.4, -2.4, 0.0), dvec3(-2.6, 0.6, 1.8)],
    ];
    let mut model = Model::new();
    model.parts = Vec::from(boxes.map(|ends| Part::new("box", Mesh::from(Bounds::of(ends)))));
    model
}

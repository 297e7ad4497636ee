//! Rock props: a boulder, a stack and an arch. Each is one closed shell with its pivot in the
//! middle of its base.

mod form;
mod recipe;
#[cfg(test)]
mod tests;

use std::ops::Range;

use seastack_audit::{Claim, Falsifier, Report, Rule};
use seastack_bake::{Collider, SurfacePoint, levels_without_crossings};
use seastack_mesh::glam::{DAffine3, DVec2, DVec3};
use seastack_mesh::{Material, Mesh, Model, Part, Topology};
use seastack_meshgen::Solid;
use seastack_procgen::{Seed, smoothstep};
use seastack_ship::{Collision, Level};

use crate::looks::rock::Rock;
use crate::solid::{self, Unfinished};
use crate::{BuildError, Built, Piece, Request, steps};
use form::Form;
use recipe::{PALETTES, Recipe};

pub(crate) const PIECES: &[&dyn Piece] = &[
    &Prop {
        name: "rock",
        about: "Build a boulder as a game prop, with textures, LODs and a collider",
        form: form::rock,
        triangles: 2000,
        hulls: 1,
        scale: 1.2..2.2,
    },
    &Prop {
        name: "stack",
        about: "Build a tower of layered rock as a game prop, with textures, LODs and a collider",
        form: form::stack,
        triangles: 5000,
        hulls: 3,
        scale: 3.5..5.0,
    },
    &Prop {
        name: "rock-arch",
        about: "Build an arch of layered rock as a game prop, with textures, LODs and a collider",
        form: form::arch,
        triangles: 8000,
        hulls: 5,
        scale: 4.5..6.0,
    },
];

const RECIPE_VERSION: u32 = 2;
const TEXTURE_SIZE: u32 = 1024;
const HULL_TRIANGLES: usize = 48;
const CREASE_DEGREES: f64 = 48.0;
/// The least share of its triangle budget that a prop uses.
const LEAST_BUDGET_SHARE: f64 = 0.9;
/// How far the sides may be from those asked for, as a share of the shortest.
const SIZE_TOLERANCE: f64 = 1e-3;
/// The share of the triangles in each level of detail.
const LEVEL_SHARES: [f64; 2] = [0.5, 0.22];
/// A level may stray from the model by this many sides of the squares that its triangles would
/// make of a surface as large as the square of the diagonal.
const LEVEL_ERROR: f64 = 0.8;
/// Shares of the diagonal: the free space that the hulls may fill, and how far rock may stand out.
const COLLIDER_ERROR: f64 = 0.2;
const COLLIDER_EXPOSED: f64 = 0.05;

struct Prop {
    name: &'static str,
    about: &'static str,
    /// From a seed, the number of beds if one is asked for, and the triangle budget.
    form: fn(Seed, Option<usize>, usize) -> Built<Form>,
    /// The budget, unless a recipe sets one.
    triangles: usize,
    /// The most convex hulls in its collider.
    hulls: usize,
    /// Times that the form is enlarged, unless a recipe sets the size.
    scale: Range<f64>,
}

/// What the rules will ask for, and so what the build aims at.
#[derive(Clone, Copy)]
struct Aim {
    size: DVec3,
    triangles: usize,
    /// Where the middle of the base is.
    pivot: DVec2,
}

const FALSIFIERS: &[Falsifier<Aim>] = &[
    Falsifier::new(
        "over-budget",
        "triangles",
        "Keep 5% too many triangles",
        |aim| {
            aim.triangles += aim.triangles / 20;
        },
    ),
    Falsifier::new("too-tall", "bounds", "Make it 2% too tall", |aim| {
        aim.size.z *= 1.02
    }),
    Falsifier::new(
        "shift-pivot",
        "conventions",
        "Move it 3% of its size off the pivot",
        |aim| {
            aim.pivot.x = 0.03 * aim.size.length();
        },
    ),
];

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
        solid::claims(FALSIFIERS)
    }

    fn build(&self, request: &Request) -> Result<Report, BuildError> {
        let recipe = request
            .recipe
            .as_deref()
            .map(Recipe::read)
            .transpose()?
            .unwrap_or_default();
        steps::check(self, request)?;
        let seed = Seed::new(request.seed).child(self.name);
        let triangles = recipe.triangles.unwrap_or(self.triangles);
        let form = (self.form)(seed, recipe.beds, triangles).map_err(BuildError::failed)?;
        let scale = seed.stream("size").range(self.scale.clone());
        let to_centimetres = |size: DVec3| (size * 100.0).round() / 100.0;
        let meant = Aim {
            size: (recipe.size).unwrap_or_else(|| to_centimetres(form.size() * scale)),
            triangles,
            pivot: DVec2::ZERO,
        };
        // The booleans work near the final size, since that sets how fine a detail they may leave.
        let stretch = recipe
            .size
            .map_or(DVec3::splat(scale), |size| size / form.bounds().size());
        let carving = one_shell(&form, stretch).map_err(BuildError::failed)?;
        let mut aim = meant;
        Falsifier::apply_chosen(FALSIFIERS, request.falsifier.as_deref(), &mut aim);
        let (mesh, fit) = fitted(carving, aim);
        let to_world = fit * DAffine3::from_scale(stretch);
        let opening = form
            .opening
            .map(|at| to_world.transform_point3(DVec3::new(at.x, 0.0, at.y)));

        let drawn = PALETTES[seed.stream("palette").below(PALETTES.len() as u32) as usize].1;
        let palette = recipe.palette.unwrap_or(drawn);
        let mut model = Model::new();
        let part = Part::new(self.name, mesh.with_normals(CREASE_DEGREES));
        model.add(
            part.with_tag("part", self.name),
            &Material::new("rock", palette.hard[1], 0.88),
        );

        // The grain keeps its proportions however the recipe stretches the form.
        let enlargement = libm::cbrt(to_world.matrix3.determinant());
        let (rock, to_form) = (Rock::new(seed.child("looks"), palette), to_world.inverse());
        let growth = seed.stream("lichen").unit() as f32;
        let paint = |point: &SurfacePoint| {
            let layer = form
                .bedding
                .layer_at(to_form.transform_point3(point.position));
            let up = (point.position.z / aim.size.z) as f32;
            let mut point = *point;
            point.position /= enlargement;
            let stone = rock
                .stone(&point, layer)
                .shaded(0.7 + 0.3 * smoothstep(0.0, 0.12, up));
            let mut look = rock.lived_on(stone, &point, 0.75 * growth * smoothstep(0.3, 0.9, up));
            look.height *= enlargement as f32;
            look
        };
        let unfinished = Unfinished {
            model,
            levels: meant.levels(),
            collider: self.collider(meant, opening),
            rules: meant.rules(),
            texture_size: TEXTURE_SIZE,
            recipe_version: RECIPE_VERSION,
        };
        unfinished.finish(self, request, paint)
    }
}

impl Prop {
    /// `opening` is the top of the middle of an arch's opening.
    fn collider(&self, meant: Aim, opening: Option<DVec3>) -> Collision {
        let max_triangles = HULL_TRIANGLES;
        let kind = match self.hulls {
            1 => Collider::Hull { max_triangles },
            max_hulls => Collider::Decomposition {
                max_hulls,
                max_triangles,
            },
        };
        let collider = Collision::new(kind)
            .within(COLLIDER_ERROR * meant.size.length())
            .exposing(COLLIDER_EXPOSED * meant.size.length());
        match opening {
            Some(top) => collider.passing([top.x, 0.4 * top.z], [0.06 * meant.size.x, 0.5 * top.z]),
            None => collider,
        }
    }
}

impl Aim {
    fn levels(self) -> [Level; 2] {
        LEVEL_SHARES.map(|share| {
            let side = self.size.length() / (share * self.triangles as f64).sqrt();
            Level::new(share).within(LEVEL_ERROR * side)
        })
    }

    fn rules(self) -> Vec<Rule> {
        let least = (LEAST_BUDGET_SHARE * self.triangles as f64).ceil() as usize;
        vec![
            Rule::new("triangles").key("count", [least, self.triangles]),
            Rule::new("bounds")
                .key("size", self.size.to_array())
                .key("tolerance", SIZE_TOLERANCE * self.size.min_element()),
            Rule::new("conventions").key("pivot", "base"),
        ]
    }
}

/// The outside of `form`, times `stretch`: worn down to its skyline, and cut off flat at z = 0.
fn one_shell(form: &Form, stretch: DVec3) -> Built<Mesh> {
    let solid = |mesh: &Mesh| {
        let mut mesh = mesh.clone();
        mesh.transform(DAffine3::from_scale(stretch));
        Solid::new(&mesh)
    };
    let mut solids = form
        .shells
        .iter()
        .map(solid)
        .collect::<Result<Vec<_>, _>>()?;
    // In pairs, so that no face goes through more than a few unions.
    while solids.len() > 1 {
        let unite = |pair: &[Solid]| {
            pair[1..]
                .iter()
                .try_fold(pair[0].clone(), |all, next| all.union(next))
        };
        solids = solids.chunks(2).map(unite).collect::<Result<_, _>>()?;
    }
    let mut whole = solids.pop().unwrap_or_default();
    if let Some(skyline) = &form.skyline {
        whole = whole.intersect(&solid(skyline)?)?;
    }
    let mesh = whole.trim(DVec3::ZERO, DVec3::NEG_Z)?.to_mesh();

    // Beds can trap a pocket of air between them, and the skyline can cut a crumb loose.
    let topology = Topology::of(&mesh);
    let mut shells = vec![Vec::new(); topology.shell_count()];
    for (face, &corners) in mesh.triangles.iter().enumerate() {
        shells[topology.shell_of(face).unwrap_or(0)].push(corners);
    }
    Ok(mesh.subset(shells.into_iter().max_by_key(Vec::len).unwrap_or_default()))
}

/// `carving` within the budget and at the size of `aim`, and the move that took it there.
fn fitted(carving: Mesh, aim: Aim) -> (Mesh, DAffine3) {
    let share = aim.triangles as f64 / carving.triangles.len() as f64;
    let mut mesh = levels_without_crossings(&carving.into(), &[share])[0].parts[0]
        .mesh
        .welded();
    let bounds = mesh.bounds();
    let to_world = DAffine3::from_translation(aim.pivot.extend(0.0))
        * DAffine3::from_scale(aim.size / bounds.size())
        * DAffine3::from_translation(-bounds.centre().with_z(bounds.min.z));
    mesh.transform(to_world);
    (mesh, to_world)
}

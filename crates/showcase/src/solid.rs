//! The last steps of a piece that is one closed solid, with the gates that all such pieces share.

use seastack_audit::{Claim, Falsifier, Report, Rule};
use seastack_bake::{Engine, Face, Look, SurfacePoint};
use seastack_mesh::{Model, Tags};
use seastack_render::Settings;
use seastack_ship::{Collision, Level, Shipper, Textures};

use crate::piece::{BuildError, Piece, Request};
use crate::{photo, steps};

const RULES: &str = include_str!("solid.rules.toml");
/// The gates whose falsifiers come with the shipping step.
const SHARED_GATES: [&str; 9] = [
    "lod",
    "collider",
    "export",
    "hygiene",
    "self-intersection",
    "winding",
    "grounded",
    "uv-overlap",
    "bake",
];
/// How many times smaller a draft's textures are.
const DRAFT_SHRINK: u32 = 4;
/// The least share of a normal map that shows relief.
const MIN_DETAIL: f64 = 0.1;
/// The underside is seldom seen, and gets this share of the texels to a metre.
const UNDERSIDE_DENSITY: f32 = 0.15;

const FALSIFIERS: &[Falsifier<Model>] = &[Falsifier::new(
    "wrong-tags",
    "structure",
    "Tag the parts under the wrong key",
    |model| {
        for part in &mut model.parts {
            part.tags = Tags::default();
            part.tags.set("role", "rock");
        }
    },
)];

/// A solid that stands on z = 0, ready to be textured, measured and written.
pub(crate) struct Unfinished {
    /// Its parts have a tag `part`.
    pub model: Model,
    pub levels: [Level; 2],
    pub collider: Collision,
    /// The rules that it has beyond those of every solid.
    pub rules: Vec<Rule>,
    /// Texels along a side, unless the request says otherwise.
    pub texture_size: u32,
    /// Goes up whenever a seed's bytes change.
    pub recipe_version: u32,
}

/// The claims of `own` falsifiers, and of those that every solid has.
pub(crate) fn claims<T>(own: &[Falsifier<T>]) -> Vec<Claim> {
    let mut claims = Vec::from_iter(own.iter().map(Falsifier::claim));
    claims.extend(FALSIFIERS.iter().map(Falsifier::claim));
    claims.extend(seastack_ship::falsifiers(&SHARED_GATES));
    claims
}

impl Unfinished {
    pub fn finish(
        self,
        piece: &dyn Piece,
        request: &Request,
        paint: impl Fn(&SurfacePoint) -> Look + Sync,
    ) -> Result<Report, BuildError> {
        let flag = request.falsifier.as_deref();
        let sizes @ [_, draft_size] = [self.texture_size, self.texture_size / DRAFT_SHRINK];
        let size = steps::texture_size(request, sizes, seastack_ship::needs_textures)?;
        let density = |face: &Face| match face.centre.z < 1e-6 {
            true => UNDERSIDE_DENSITY,
            false => 1.0,
        };
        let mut rules = steps::rules(RULES)?;
        rules.extend(self.rules);
        // Under the size of a draft's textures, a texel is wider than the relief.
        if !(1..draft_size).contains(&size) {
            let relief = Rule::new("bake").key("min_detail", MIN_DETAIL);
            rules = rules.with(relief.key("skip_untextured", true));
        }
        let shipper = Shipper::new(piece.name())
            .levels(self.levels)
            .textures(Textures::painted_unevenly(size, density, paint))
            .collider(self.collider)
            .named_for(Engine::Godot)
            .rules(rules)
            .progress(request.progress)
            .falsifier(flag);

        let mut asset = shipper.bake(self.model)?;
        Falsifier::apply_chosen(FALSIFIERS, flag, &mut asset.levels[0]);
        let shipment = shipper.measure(shipper.export(asset)?)?;

        let settings = match request.draft {
            true => Settings::new([96, 54], 1),
            false => Settings::default(),
        };
        photo::write_if_asked(&shipment, request, |_| settings)?;
        steps::write(shipment, piece, self.recipe_version, request)
    }
}

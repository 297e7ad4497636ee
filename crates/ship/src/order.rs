//! What can be asked for beside the model, each with the limits that its gate will hold it to.

use seastack_audit::Rule;
use seastack_bake::{Asset, BakeError, Collider, Face, Level, Look, SurfacePoint, collider_within};
use seastack_files::Progress;
use seastack_mesh::{Mesh, Model};
use serde::Serialize;

/// The share of its diagonal by which a model and its collider may stand out of each other, unless
/// a limit is given...
const USUAL_ERROR: f64 = 0.05;
/// ...but hulls fill openings. No point of a model's own hull is farther from it than this share.
const HULL_ERROR: f64 = 0.5;
/// How far a level's share of the triangles may miss what was asked for: this much of the model's,
/// or this much of its own if that is less.
const SHARE_SLACK: f64 = 0.12;
const RELATIVE_SHARE_SLACK: f64 = 0.55;
/// The share of the texture that faces may have in common: a few texels of the largest atlas.
const MAX_UV_OVERLAP: f64 = 1e-5;

pub(crate) fn share_range(level: &Level) -> [f64; 2] {
    let slack = SHARE_SLACK.min(RELATIVE_SHARE_SLACK * level.share);
    [level.share - slack, level.share + slack].map(tidy)
}

pub(crate) fn level_rule(level: &Level, file: &str, diagonal: f64) -> Rule {
    Rule::new("lod")
        .key("file", file)
        .key("share", share_range(level))
        .key("max_error", tidy(level.max_error(diagonal)))
}

/// The rule on an atlas that we lay out.
pub(crate) fn no_overlap() -> Rule {
    Rule::new("uv-overlap").key("max_area", MAX_UV_OVERLAP)
}

/// `value` to four digits, for a rule file that people read.
pub fn tidy(value: f64) -> f64 {
    format!("{value:.3e}").parse().unwrap_or(value)
}

/// A collider.
#[derive(Clone, Debug)]
pub struct Collision {
    shape: Shape,
    max_error: Option<f64>,
    max_exposed: Option<f64>,
    passes: Option<Passer>,
}

#[derive(Clone, Debug)]
enum Shape {
    Fitted(Collider),
    Given {
        hulls: Vec<(String, Mesh)>,
        max_triangles: usize,
    },
}

#[derive(Clone, Copy, Debug, Serialize)]
struct Passer {
    at: [f64; 2],
    width: f64,
    height: f64,
}

impl Collision {
    /// A collider of the given kind and budget, fitted to the model.
    pub fn new(kind: Collider) -> Self {
        Self::of(Shape::Fitted(kind))
    }

    /// Convex hulls of your own, each with its name, with `max_triangles` for all together.
    pub fn hulls(hulls: Vec<(String, Mesh)>, max_triangles: usize) -> Self {
        Self::of(Shape::Given {
            hulls,
            max_triangles,
        })
    }

    fn of(shape: Shape) -> Self {
        Self {
            shape,
            max_error: None,
            max_exposed: None,
            passes: None,
        }
    }

    /// Fails the gate `collider` if it or the model stands over `metres` outside the other.
    ///
    /// Without this, hulls may fill the model's openings, as one hull round a ring must.
    #[must_use]
    pub fn within(mut self, metres: f64) -> Self {
        self.max_error = Some(metres);
        self
    }

    /// A limit of its own on the `metres` by which the model may stand outside the collider. By
    /// default it is that of [`Self::within`], or else 5% of the model's diagonal.
    #[must_use]
    pub fn exposing(mut self, metres: f64) -> Self {
        self.max_exposed = Some(metres);
        self
    }

    /// Asks that a box of `[width, height]` can pass from front to back, through the opening that
    /// holds the point `[x, z]`.
    #[must_use]
    pub fn passing(mut self, at: [f64; 2], size: [f64; 2]) -> Self {
        let (at, [width, height]) = (at.map(tidy), size.map(tidy));
        self.passes = Some(Passer { at, width, height });
        self
    }

    pub(crate) fn meshes(&self, model: &Model) -> Result<Vec<Mesh>, BakeError> {
        match &self.shape {
            Shape::Fitted(kind) => collider_within(model, *kind, self.max_error),
            Shape::Given { hulls, .. } => Ok(hulls.iter().map(|hull| hull.1.clone()).collect()),
        }
    }

    /// Gives `asset` the `meshes` of this collider.
    pub(crate) fn attach(&self, meshes: Vec<Mesh>, asset: &mut Asset) {
        asset.collider = meshes;
        match &self.shape {
            Shape::Fitted(kind) => asset.is_convex = kind.is_convex(),
            Shape::Given { hulls, .. } => {
                asset.collider_names = hulls.iter().map(|hull| hull.0.clone()).collect();
            }
        }
    }

    pub(crate) fn rule(&self, file: &str, diagonal: f64) -> Rule {
        let (max_hulls, max_triangles) = match self.shape {
            Shape::Fitted(kind) => kind.budget(),
            Shape::Given {
                ref hulls,
                max_triangles,
            } => (Some(hulls.len()), max_triangles),
        };
        let usual = if max_hulls.is_some() {
            HULL_ERROR
        } else {
            USUAL_ERROR
        };
        let max_error = self.max_error.unwrap_or(usual * diagonal);
        let max_exposed = self.max_exposed.or(self.max_error);
        let max_exposed = max_exposed.unwrap_or(USUAL_ERROR * diagonal);
        Rule::new("collider")
            .key("file", file)
            .key("max_hulls", max_hulls.map(count))
            .key("max_triangles", count(max_triangles))
            .key("max_error", tidy(max_error))
            .key("max_exposed", tidy(max_exposed))
            .key("passes", self.passes)
    }
}

/// A budget such as `usize::MAX` means no limit.
fn count(budget: usize) -> u32 {
    budget.try_into().unwrap_or(u32::MAX)
}

type Paint<'a> = Box<dyn Fn(&SurfacePoint) -> Look + Sync + 'a>;
type Density<'a> = Box<dyn Fn(&Face) -> f32 + Sync + 'a>;

/// Where the textures of a model and of its levels come from.
pub struct Textures<'a> {
    size: u32,
    source: Source<'a>,
}

enum Source<'a> {
    Untouched,
    Painted(Paint<'a>, Density<'a>),
}

impl<'a> Textures<'a> {
    /// The model's own UVs and textures, as they are. The levels share them.
    pub fn kept() -> Self {
        let source = Source::Untouched;
        Self { size: 0, source }
    }

    /// A material that you write, baked on an atlas of `size` texels a side. With 0, the model
    /// keeps its plain colours.
    pub fn painted(size: u32, paint: impl Fn(&SurfacePoint) -> Look + Sync + 'a) -> Self {
        Self::painted_unevenly(size, |face| f32::from(!face.buried), paint)
    }

    /// [`Self::painted`], with a weight for each face that scales its texels to a metre.
    pub fn painted_unevenly(
        size: u32,
        density: impl Fn(&Face) -> f32 + Sync + 'a,
        paint: impl Fn(&SurfacePoint) -> Look + Sync + 'a,
    ) -> Self {
        let source = Source::Painted(Box::new(paint), Box::new(density));
        Self { size, source }
    }

    pub(crate) fn bake(
        &self,
        model: Model,
        levels: &[Level],
        progress: Progress,
    ) -> Result<Asset, BakeError> {
        match &self.source {
            Source::Untouched => Asset::unbaked(model, levels),
            Source::Painted(paint, density) => {
                Asset::painted(model, levels, self.size, density, paint, progress)
            }
        }
    }

    pub(crate) fn rule(&self) -> Option<Rule> {
        let is_painted = matches!(self.source, Source::Painted(..));
        is_painted.then(|| no_overlap().key("skip_untextured", true))
    }
}

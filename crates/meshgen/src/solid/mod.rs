//! Solids, and booleans on them.
//!
//! The Manifold kernel always returns a closed surface, but where faces coincide only up to
//! rounding it leaves films and slivers. So it is never shown such faces. The second operand is
//! swollen by a hair ([`kernel`]), the cut is moved back to where the true faces are ([`settle`]),
//! and what has thereby lost its width is taken out and the place checked ([`mend`]).

mod cut;
mod error;
mod facets;
mod kernel;
mod mend;
mod operand;
mod output;
mod resurfaced;
mod settle;
mod shells;
mod source;
mod tolerance;
mod trim;

use std::fmt;
use std::sync::{Arc, OnceLock};

use seastack_mesh::{Bounds, Bvh, Material, Mesh, Model, Part, Up};

pub use error::SolidError;
pub use resurfaced::Resurfaced;

use crate::error::is_in_reach;
use crate::sound::{FacePairs, Stitched, stitch};
use cut::Operation;
use source::{Origin, Source};
use tolerance::Tolerance;

/// A volume whose surface is known to be closed, outward and free of crossings.
///
/// It may be empty, have several shells and cavities, and touch itself. Every face remembers the
/// part that it came from, with that part's name, tags, material and vertex attributes.
///
/// ```
/// use seastack_meshgen::{Solid, cuboid, glam::dvec3};
///
/// let wall = Solid::new(&cuboid(dvec3(-2.0, 0.0, 0.0), dvec3(2.0, 0.2, 3.0))?)?;
/// let door = Solid::new(&cuboid(dvec3(-0.5, 0.0, 0.0), dvec3(0.5, 0.2, 2.0))?)?;
/// let doorway = wall.subtract(&door)?;
///
/// assert!((doorway.volume() - 2.0).abs() < 1e-9);
/// assert!((doorway.to_mesh().area() - 23.6).abs() < 1e-9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Faces count as flush when they are as close as 32-bit rounding could have left them: within
/// about a millionth of the largest coordinate. Along a cut, points within 0.02 mm are joined.
#[derive(Clone, Default)]
#[doc(alias("CSG", "boolean"))]
pub struct Solid {
    surface: Arc<Stitched>,
    /// For each face of `surface`.
    origins: Arc<Vec<Origin>>,
    sources: Vec<Arc<Source>>,
    bounds: Option<Bounds>,
    up: Up,
    /// Over the faces of `surface`. The last solid of a chain never needs it.
    tree: OnceLock<Arc<Bvh>>,
}

impl Solid {
    /// Checks that `mesh` bounds a volume. Vertices with equal positions are joined first.
    pub fn new(mesh: &Mesh) -> Result<Self, SolidError> {
        Self::from_model(mesh.clone().into())
    }

    /// As [`new`](Self::new), for a mesh with a name, tags and a material that its faces keep.
    pub fn from_part(part: Part, material: &Material) -> Result<Self, SolidError> {
        let mut model = Model::new();
        model.add(part, material);
        Self::from_model(model)
    }

    /// Checks that the parts of `model` together bound a volume.
    pub fn from_model(model: Model) -> Result<Self, SolidError> {
        let mut all = Mesh::default();
        let mut origins = Vec::with_capacity(model.triangle_count());
        for (source, part) in (0..).zip(&model.parts) {
            let mesh = &part.mesh;
            check_part(mesh, &part.name)?;
            all.append(&Mesh::new(mesh.positions.clone(), mesh.triangles.clone()));
            origins.extend((0..mesh.triangles.len() as u32).map(|face| Origin::new(source, face)));
        }
        let up = model.up;
        let mut solid = Self::assemble(stitch(&all)?, &origins, Source::all_of(model), up);
        solid.tree = Arc::new(check_volume(&solid.surface)?).into();
        Ok(solid)
    }

    /// The verdict of [`new`](Self::new), without the work of making a solid.
    pub fn check(mesh: &Mesh) -> Result<(), SolidError> {
        check_part(mesh, "mesh")?;
        check_volume(&stitch(mesh)?).map(drop)
    }

    /// All that is in either solid. Where faces are flush, those of `other` are kept.
    pub fn union(&self, other: &Self) -> Result<Self, SolidError> {
        self.combine(other, Operation::Union)
    }

    /// All that is in this solid and not in `other`, whose faces line the cut.
    pub fn subtract(&self, other: &Self) -> Result<Self, SolidError> {
        self.combine(other, Operation::Subtract)
    }

    /// All that is in both solids. Where faces are flush, those of `other` are kept.
    pub fn intersect(&self, other: &Self) -> Result<Self, SolidError> {
        self.combine(other, Operation::Intersect)
    }

    /// Whether there is nothing in it.
    pub fn is_empty(&self) -> bool {
        self.origins.is_empty()
    }

    /// Cubic metres.
    pub fn volume(&self) -> f64 {
        self.surface.mesh.volume()
    }

    /// Square metres.
    pub fn area(&self) -> f64 {
        self.surface.mesh.area()
    }

    /// The box round it.
    pub fn bounds(&self) -> Bounds {
        self.bounds.unwrap_or(Bounds::EMPTY)
    }

    /// `origins` has an entry for each face of the mesh that `surface` was stitched from.
    fn assemble(surface: Stitched, origins: &[Origin], sources: Vec<Arc<Source>>, up: Up) -> Self {
        let given = surface.given_faces.iter();
        Self {
            origins: Arc::new(given.map(|&face| origins[face as usize]).collect()),
            bounds: Some(surface.mesh.bounds()),
            surface: Arc::new(surface),
            sources,
            up,
            tree: OnceLock::new(),
        }
    }

    fn tree(&self) -> &Bvh {
        let boxes = || Vec::from_iter(self.surface.mesh.faces().map(Bounds::of));
        self.tree.get_or_init(|| Arc::new(Bvh::new(&boxes())))
    }

    fn combine(&self, other: &Self, operation: Operation) -> Result<Self, SolidError> {
        if other.up != self.up && !self.is_empty() && !other.is_empty() {
            let turned = Self::from_model(other.to_model().with_up(self.up))?;
            return self.combine(&turned, operation);
        }
        let are_apart = !self.bounds().meets(&other.bounds());
        match operation {
            Operation::Union if self.is_empty() => return Ok(other.clone()),
            Operation::Union if other.is_empty() => return Ok(self.clone()),
            Operation::Subtract if are_apart => return Ok(self.clone()),
            Operation::Intersect if are_apart => return Ok(Self::default()),
            _ => {}
        }

        // A feature that is just as large as a tolerance can be neither kept nor removed
        // soundly. The next tolerance is clear of it.
        let mut tolerance = Tolerance::between(self.bounds(), other.bounds());
        loop {
            match (self.attempt(other, operation, tolerance), tolerance.wider()) {
                (Err(_), Some(wider)) => tolerance = wider,
                (result, _) => return result,
            }
        }
    }

    fn attempt(
        &self,
        other: &Self,
        operation: Operation,
        tolerance: Tolerance,
    ) -> Result<Self, SolidError> {
        let at = other.bounds().centre();
        let cut = kernel::cut(self, other, operation, tolerance);
        let mut cut = cut.ok_or(SolidError::TooFine { at })?;
        let seam = settle::settle(&mut cut, tolerance);
        let (mesh, origins) = mend::mend(cut, &seam, tolerance)?;
        let surface = stitch(&mesh).map_err(|flaw| SolidError::TooFine { at: flaw.place() })?;
        let sources = [&self.sources[..], &other.sources[..]].concat();
        Ok(Self::assemble(surface, &origins, sources, self.up))
    }
}

fn check_part(mesh: &Mesh, name: &str) -> Result<(), SolidError> {
    match mesh.is_consistent() && mesh.positions.iter().all(|&p| is_in_reach(p)) {
        true => Ok(()),
        false => Err(SolidError::BrokenPart { part: name.into() }),
    }
}

/// Refuses a closed surface that crosses itself, or whose shells are not those of a solid. Returns
/// the tree over its faces.
fn check_volume(surface: &Stitched) -> Result<Bvh, SolidError> {
    let Stitched { mesh, twins, .. } = surface;
    let (slack, pairs) = (
        Tolerance::rounding_within(mesh.bounds()),
        FacePairs::new(mesh),
    );
    match pairs.first_intersection(Some(twins), slack, |_| true) {
        Some(at) => Err(SolidError::SelfCrossing { at }),
        None => shells::check_nesting(surface, slack).map(|()| pairs.into_tree()),
    }
}

impl fmt::Debug for Solid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (formatter.debug_struct("Solid"))
            .field("triangles", &self.origins.len())
            .field("bounds", &self.bounds())
            .finish_non_exhaustive()
    }
}

//! From a bare mesh to one that looks like rock in plain glTF.
//!
//! Maps that repeat give the grain, on the first set of UVs. Vertex colours give the beds, stains
//! and growth. An atlas on the second set gives the occlusion.

mod charts;
mod colours;
mod grain;
mod shade;
mod tiles;

use seastack_bake::BakeError;
use seastack_mesh::glam::{DVec3, Vec2, Vec3};
use seastack_mesh::{Image, Material, Mesh, Model, Part, Slot, UvSet, Welder};

use crate::beds::Bedding;
use crate::error::GeologyError;
use crate::geology::Geology;
pub use tiles::Tiles;

/// Faces that meet at more than this many degrees have a hard edge between them.
const CREASE_DEGREES: f64 = 36.0;

/// Rock that is ready to be drawn.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dressed {
    /// One object: a part of rock, and one of turf if it has any. The alpha of its vertex colours
    /// is the [hardness](Geology::hardness) of the bed.
    pub model: Model,
    /// For a shader of your own, on the second set of UVs: moss in red, turf in green, and wetness
    /// in blue, all linear. There is none without tiles.
    pub masks: Option<Image>,
}

/// From a vertex's position, normal and linear colour to the colour that it is to have.
type Tint<'a> = &'a dyn Fn(DVec3, Vec3, Vec3) -> Vec3;

/// What a mesh is a piece of.
#[derive(Clone, Copy)]
pub(crate) enum Extent<'a> {
    Whole,
    /// A row, whose pieces meet at their low and high x.
    Row,
    /// Land, which is too large for an atlas.
    Land(Tint<'a>),
}

impl Geology {
    /// `mesh`, which is any patch of a [`Carving`](crate::Carving), with normals, UVs and colours,
    /// and with the repeating maps of `tiles`. It has no atlas. `tint` is given each vertex's
    /// position, normal and linear colour, and returns the colour that it is to have.
    pub fn dress(
        &self,
        mesh: &Mesh,
        tiles: Option<&Tiles>,
        tint: impl Fn(DVec3, Vec3, Vec3) -> Vec3,
    ) -> Result<Model, GeologyError> {
        self.check()?;
        Ok(dress(self, DVec3::ZERO, mesh, Extent::Land(&tint), tiles)?.model)
    }
}

pub(crate) fn dress(
    geology: &Geology,
    origin: DVec3,
    bare: &Mesh,
    extent: Extent,
    tiles: Option<&Tiles>,
) -> Result<Dressed, GeologyError> {
    let is_sound =
        bare.is_consistent() && bare.positions.iter().all(|at| at.abs().max_element() < 1e6);
    if !is_sound || bare.triangles.is_empty() {
        return Err(BakeError::Empty.into());
    }
    let bedding = Bedding::new(geology);
    let mut smooth = bare.with_normals(CREASE_DEGREES);
    if matches!(extent, Extent::Row) {
        // Both sides of a join are shaded alike.
        let end = bare.bounds().max.x;
        for (at, normal) in smooth.positions.iter().zip(&mut smooth.normals) {
            if at.x.abs() == end && normal.x.abs() < 0.9 {
                *normal = normal.with_x(0.0).normalize();
            }
        }
    }
    let mut coats = colours::coats(geology, &bedding, origin, &smooth);
    if let Extent::Land(tint) = extent {
        for ((coat, &at), &normal) in coats.iter_mut().zip(&smooth.positions).zip(&smooth.normals) {
            coat.colour = tint(at, normal, coat.colour);
        }
    }
    let mapped = charts::map(geology, &bedding, origin, bare);
    let shade = tiles
        .filter(|_| !matches!(extent, Extent::Land(_)))
        .map(|tiles| shade::bake(&smooth, &coats, tiles.size()))
        .transpose()?;

    let is_turf = |face: &[u32; 3]| face.iter().all(|&at| coats[at as usize].turf > 0.5);
    let mut model = Model::new();
    for (name, wanted) in [("rock", false), ("turf", true)] {
        let faces = smooth.triangles.iter().enumerate();
        let faces = faces.filter(|it| (tiles.is_some() && is_turf(it.1)) == wanted);
        let faces = Vec::from_iter(faces.map(|it| it.0));
        if faces.is_empty() {
            continue;
        }
        let (mut material, mean) = match tiles {
            Some(tiles) => tiles.material(wanted),
            None => (Material::new(geology.rock.name(), [1.0; 3], 0.9), 1.0),
        };
        if let Some(shade) = &shade {
            material.occlusion_texture = Some(shade.occlusion.clone());
            material.sampling_mut(Slot::Occlusion).uv_set = UvSet::Second;
        }

        let vertex = |corner: usize| smooth.triangles.as_flattened()[corner];
        let second = |corner: usize| shade.as_ref().map_or(Vec2::ZERO, |it| it.uvs[corner]);
        let bits = |uv: Vec2| u64::from(uv.x.to_bits()) << 32 | u64::from(uv.y.to_bits());
        let key = |at: usize| [vertex(at).into(), bits(mapped[at].uv), bits(second(at))];
        let mut welder = Welder::new(3 * faces.len(), key);
        let numbered = |&face: &usize| [0, 1, 2].map(|corner| welder.insert(3 * face + corner));
        let triangles = faces.iter().map(numbered).collect();
        let corners = welder.into_vertices();
        let sources = Vec::from_iter(corners.iter().map(|&corner| vertex(corner)));

        let mut mesh = smooth.reindexed(&sources, triangles);
        mesh.uvs = corners.iter().map(|&corner| mapped[corner].uv).collect();
        let colour = |&at: &u32| coats[at as usize].over(mean);
        mesh.colors = sources.iter().map(colour).collect();
        if shade.is_some() {
            mesh.second_uvs = corners.iter().map(|&corner| second(corner)).collect();
        }
        if tiles.is_some() {
            let frames = corners.iter().zip(&mesh.normals);
            mesh.tangents = frames
                .map(|(&at, &normal)| mapped[at].tangent(normal))
                .collect();
        }
        let mut part = Part::new(name, mesh);
        part.instance = Some(0);
        model.add(part, &material);
    }
    let masks = shade.map(|shade| shade.masks);
    Ok(Dressed { model, masks })
}

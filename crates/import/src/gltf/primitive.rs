//! The vertices and triangles of a mesh's primitives, in the mesh's own space.

use std::collections::BTreeMap;

use gltf::json::mesh::{Mode, MorphTarget};
use gltf::json::validation::Checked::{self, Invalid, Valid};
use seastack_mesh::glam::{DVec2, DVec3};

use super::buffers::Buffers;
use super::json::{self, Accessor, Draco, Index, Manifold, Primitive, Semantic, extension};
use super::skin::Influences;
use super::uv::UvMapping;
use crate::error::{malformed, within};
use crate::{Cause, Mesh, limits};

/// Sets of four joints that are read for each vertex; engines use two at most.
const MAX_JOINT_SETS: u32 = 8;

/// A decoded primitive. Each list is empty or has a value for each vertex.
#[derive(Clone, Default)]
pub(super) struct Geometry {
    pub mesh: Mesh,
    pub material: Option<usize>,
    pub influences: Vec<Influences>,
    /// The attribute `_SHELL`.
    pub shells: Vec<f32>,
    /// From `EXT_mesh_manifold`.
    pub vertex_ids: Vec<u32>,
}

impl Geometry {
    /// `triangles`, with only the vertices that they use. An index that names no vertex stays so.
    fn subset(&self, mut triangles: Vec<[u32; 3]>) -> Self {
        fn pick<T: Copy>(values: &[T], sources: &[u32]) -> Vec<T> {
            let picked = sources.iter().filter_map(|&at| values.get(at as usize));
            picked.copied().collect()
        }
        let mut sources = triangles.as_flattened().to_vec();
        sources.retain(|&index| (index as usize) < self.mesh.positions.len());
        sources.sort_unstable();
        sources.dedup();
        for index in triangles.as_flattened_mut() {
            *index = sources
                .binary_search(index)
                .map_or(u32::MAX, |at| at as u32);
        }
        let influences = self.influences.iter().map(|set| Influences {
            joints: pick(&set.joints, &sources),
            weights: pick(&set.weights, &sources),
        });
        Self {
            mesh: self.mesh.reindexed(&sources, triangles),
            influences: influences.collect(),
            shells: pick(&self.shells, &sources),
            ..Self::default()
        }
    }
}

/// What a mesh will take, known from its JSON alone.
#[derive(Clone, Copy, Default)]
pub(super) struct Size {
    pub parts: u64,
    pub triangles: u64,
    pub vertices: u64,
}

/// The accessor of each attribute.
type Attributes = BTreeMap<Checked<Semantic>, Index<Accessor>>;

const POSITION: &Checked<Semantic> = &Valid(Semantic::Positions);

/// The primitives that are not points or lines.
fn surfaces(mesh: &json::Mesh) -> impl Iterator<Item = &Primitive> {
    use Mode::{LineLoop, LineStrip, Lines, Points};
    mesh.primitives.iter().filter(|one| {
        let is_thin = matches!(one.mode, Valid(Points | Lines | LineLoop | LineStrip));
        !is_thin && one.attributes.contains_key(POSITION)
    })
}

fn draco(primitive: &Primitive) -> Result<Option<Draco>, Cause> {
    let extensions = primitive.extensions.as_ref().map(|all| &all.others);
    extension(extensions)
}

/// Decodes meshes. Exporters often give many primitives one list of vertices; that is read once,
/// and each primitive takes its own share.
pub(super) struct Decoder<'a> {
    buffers: &'a Buffers<'a>,
    /// One for each material.
    pub mappings: Vec<UvMapping>,
    /// For each accessor, how many primitives take their positions from it.
    users: Vec<u32>,
    shared: BTreeMap<&'a Attributes, Geometry>,
    /// Vertices read so far, each morph target counted.
    vertices_read: u64,
    unstored_values: u64,
}

impl<'a> Decoder<'a> {
    pub fn new(buffers: &'a Buffers<'a>) -> Self {
        let mut users = vec![0; buffers.document.accessors.len()];
        let primitives = buffers.document.meshes.iter().flat_map(|m| &m.primitives);
        for positions in primitives.filter_map(|one| one.attributes.get(POSITION)) {
            if let Some(users) = users.get_mut(positions.value()) {
                *users += 1;
            }
        }
        let materials = buffers.document.materials.as_array().into_iter().flatten();
        Self {
            buffers,
            mappings: materials.map(UvMapping::of).collect(),
            users,
            shared: BTreeMap::new(),
            vertices_read: 0,
            unstored_values: 0,
        }
    }

    fn shares_vertices(&self, primitive: &Primitive) -> bool {
        let users = self.users.get(primitive.attributes[POSITION].value());
        users.is_some_and(|&users| users > 1)
    }

    fn material(&self, primitive: &Primitive) -> Option<usize> {
        Some(primitive.material?.value()).filter(|&index| index < self.mappings.len())
    }

    fn triangle_count(&self, primitive: &Primitive) -> Result<u64, Cause> {
        let corners = primitive.indices.unwrap_or(primitive.attributes[POSITION]);
        let corners = self.buffers.count(corners)? as u64;
        match primitive.mode {
            Valid(Mode::Triangles) => Ok(corners / 3),
            Valid(_) => Ok(corners.saturating_sub(2)),
            Invalid => Err(malformed("a primitive has a mode that glTF lacks")),
        }
    }

    pub fn size(&self, mesh: &json::Mesh) -> Result<Size, Cause> {
        let mut size = Size::default();
        for primitive in surfaces(mesh) {
            let triangles = self.triangle_count(primitive)?;
            let mut vertices = self.buffers.count(primitive.attributes[POSITION])? as u64;
            if self.shares_vertices(primitive) {
                vertices = vertices.min(triangles * 3);
            }
            size.parts += 1;
            size.triangles += triangles;
            size.vertices += vertices;
        }
        Ok(size)
    }

    /// The primitives of `mesh`, morphed by `weights`.
    pub fn mesh(&mut self, mesh: &'a json::Mesh, weights: &[f32]) -> Result<Vec<Geometry>, Cause> {
        let mut stated = self.stated_corners(mesh)?.into_iter();
        let mut geometries = Vec::new();
        for primitive in surfaces(mesh) {
            let mut geometry = self.primitive(primitive, weights)?;
            if stated.len() > 0 {
                geometry.vertex_ids = vec![u32::MAX; geometry.mesh.positions.len()];
                for (&corner, id) in geometry
                    .mesh
                    .triangles
                    .as_flattened()
                    .iter()
                    .zip(&mut stated)
                {
                    if let Some(slot) = geometry.vertex_ids.get_mut(corner as usize) {
                        *slot = id;
                    }
                }
            }
            geometry.material = self.material(primitive);
            geometries.push(geometry);
        }
        geometries.retain(|geometry| !geometry.mesh.triangles.is_empty());
        Ok(geometries)
    }

    /// The manifold's vertex at each corner of all the primitives, if the mesh states one.
    fn stated_corners(&self, mesh: &json::Mesh) -> Result<Vec<u32>, Cause> {
        let extensions = mesh.extensions.as_ref().map(|all| &all.others);
        let manifold = extension::<Manifold>(extensions)?;
        let Some(indices) = manifold.and_then(|manifold| manifold.manifold_primitive?.indices)
        else {
            return Ok(Vec::new());
        };
        let count = self.buffers.count(indices)?;
        let accessor = self.buffers.accessor(indices)?;
        let is_plain =
            |one: &Primitive| one.mode == Valid(Mode::Triangles) && matches!(draco(one), Ok(None));
        let fits = count as u64 == self.size(mesh)?.triangles * 3 && surfaces(mesh).all(is_plain);
        if !fits || accessor.view.is_none() {
            let note = "EXT_mesh_manifold does not match its mesh, and is ignored";
            self.buffers.reading.note(note);
            return Ok(Vec::new());
        }
        self.buffers.read(indices, count, |[index]| index as u32)
    }

    fn primitive(&mut self, primitive: &'a Primitive, weights: &[f32]) -> Result<Geometry, Cause> {
        let material = self.material(primitive);
        let mut source = Source {
            mapping: material.map_or(UvMapping::PLAIN, |index| self.mappings[index]),
            buffers: self.buffers,
            primitive,
            count: self.buffers.count(primitive.attributes[POSITION])?,
            #[cfg(feature = "draco")]
            unpacked: None,
        };
        if let Some(triangles) = source.unpack(self.triangle_count(primitive)?)? {
            let mut geometry = self.vertices(&source, weights)?;
            geometry.mesh.triangles = triangles;
            return Ok(geometry);
        }
        self.count_unstored(primitive)?;
        // Vertices come first: reading them shows that their count is not a lie.
        if !self.shares_vertices(primitive) {
            let mut geometry = self.vertices(&source, weights)?;
            geometry.mesh.triangles = source.triangles()?;
            return Ok(geometry);
        }
        let key = &primitive.attributes;
        let is_morphed = weights.iter().any(|&weight| weight != 0.0);
        if is_morphed || source.mapping != UvMapping::PLAIN {
            return Ok(self.vertices(&source, weights)?.subset(source.triangles()?));
        }
        if !self.shared.contains_key(key) {
            let vertices = self.vertices(&source, weights)?;
            self.shared.insert(key, vertices);
        }
        Ok(self.shared[key].subset(source.triangles()?))
    }

    /// An accessor with no buffer view lets a few bytes ask for gigabytes.
    fn count_unstored(&mut self, primitive: &Primitive) -> Result<(), Cause> {
        let positions = primitive.attributes[POSITION];
        for index in primitive.indices.into_iter().chain([positions]) {
            let accessor = self.buffers.accessor(index)?;
            if accessor.view.is_none() {
                self.unstored_values += accessor.count as u64;
            }
        }
        let what = "positions and indices with no data";
        within(self.unstored_values, limits::UNSTORED_VALUES, what)
    }

    fn vertices(&mut self, source: &Source, weights: &[f32]) -> Result<Geometry, Cause> {
        let targets = source.primitive.targets.iter().flatten().zip(weights);
        let targets = targets.filter(|&(_, &weight)| weight != 0.0);
        self.vertices_read += source.count as u64 * (1 + targets.clone().count() as u64);
        self.buffers.reading.check_size(0, self.vertices_read)?;

        let mut geometry = source.vertices()?;
        for (target, &weight) in targets {
            source.morph(&mut geometry.mesh, target, weight.into())?;
        }
        Ok(geometry)
    }
}

/// Where the attributes of one primitive come from.
struct Source<'a> {
    buffers: &'a Buffers<'a>,
    primitive: &'a Primitive,
    mapping: UvMapping,
    /// The number of vertices.
    count: usize,
    #[cfg(feature = "draco")]
    unpacked: Option<super::draco::Unpacked>,
}

impl Source<'_> {
    /// Decodes the primitive's Draco stream, if it has one, and returns its triangles.
    #[cfg(feature = "draco")]
    fn unpack(&mut self, stated_triangles: u64) -> Result<Option<Vec<[u32; 3]>>, Cause> {
        let Some(packed) = draco(self.primitive)? else {
            return Ok(None);
        };
        let allowed = match self.primitive.indices {
            Some(_) => stated_triangles,
            // Without indices nothing states the faces; a closed mesh has two for each vertex.
            None => self.count as u64 * 3,
        };
        let unpacked = super::draco::Unpacked::new(packed, allowed, self.count, self.buffers)?;
        self.count = unpacked.vertex_count();
        Ok(Some(self.unpacked.insert(unpacked).triangles()))
    }

    #[cfg(not(feature = "draco"))]
    fn unpack(&mut self, _: u64) -> Result<Option<Vec<[u32; 3]>>, Cause> {
        let positions = self.primitive.attributes[POSITION];
        let has_fallback = self.buffers.accessor(positions)?.view.is_some();
        if draco(self.primitive)?.is_some() && !has_fallback {
            let what = "KHR_draco_mesh_compression without the feature `draco`";
            return Err(Cause::Unsupported(what.into()));
        }
        Ok(None)
    }

    /// The values of an attribute; none if the primitive lacks it.
    fn attribute<const N: usize, T: Clone>(
        &self,
        name: Semantic,
        make: impl Fn([f64; N]) -> T + Copy,
    ) -> Result<Vec<T>, Cause> {
        let name = &Valid(name);
        let Some(&accessor) = self.primitive.attributes.get(name) else {
            return Ok(Vec::new());
        };
        #[cfg(feature = "draco")]
        if let Some(unpacked) = &self.unpacked
            && let Some(values) = unpacked.values(name, self.buffers.accessor(accessor)?)
        {
            return Ok(values.into_iter().map(make).collect());
        }
        self.buffers.read(accessor, self.count, make)
    }

    fn vertices(&self) -> Result<Geometry, Cause> {
        let narrow = |values: [f64; 4]| values.map(|value| value as f32);
        let mut mesh = Mesh::new(
            self.attribute(Semantic::Positions, DVec3::from)?,
            Vec::new(),
        );
        mesh.normals = self.attribute(Semantic::Normals, |normal| {
            // Quantised normals are only roughly of unit length; others keep their bits.
            let normal = DVec3::from(normal).as_vec3();
            if normal.is_normalized() {
                normal
            } else {
                normal.normalize_or(normal)
            }
        })?;
        mesh.tangents = self.attribute(Semantic::Tangents, narrow)?;
        mesh.colors = self.attribute(Semantic::Colors(0), narrow)?;
        let uvs = |set| self.attribute(Semantic::TexCoords(set), |uv| DVec2::from(uv).as_vec2());
        mesh.uvs = uvs(self.mapping.sets[0])?;
        self.mapping.apply(&mut mesh.uvs);
        match uvs(self.mapping.sets[1]) {
            Err(cause) if !self.mapping.needs_second => {
                let note = format!("a second UV set is left out: {cause}");
                self.buffers.reading.note(note);
            }
            second => mesh.second_uvs = second?,
        }

        let mut influences = Vec::new();
        for set in 0..MAX_JOINT_SETS {
            let joints = self.attribute(Semantic::Joints(set), |j| j.map(|j| j as u16))?;
            let weights = self.attribute(Semantic::Weights(set), narrow)?;
            if joints.is_empty() || weights.is_empty() {
                break;
            }
            influences.push(Influences { joints, weights });
        }
        Ok(Geometry {
            mesh,
            influences,
            // Another program may use the name for something else.
            shells: self
                .attribute(Semantic::Extras("SHELL".into()), |[s]| s as f32)
                .unwrap_or_default(),
            ..Geometry::default()
        })
    }

    fn morph(&self, mesh: &mut Mesh, target: &MorphTarget, weight: f64) -> Result<(), Cause> {
        let moves = |accessor| match accessor {
            Some(accessor) => self.buffers.read(accessor, self.count, DVec3::from),
            None => Ok(Vec::new()),
        };
        for (position, step) in mesh.positions.iter_mut().zip(moves(target.positions)?) {
            *position += step * weight;
        }
        for (normal, step) in mesh.normals.iter_mut().zip(moves(target.normals)?) {
            *normal = (*normal + (step * weight).as_vec3()).normalize_or(*normal);
        }
        Ok(())
    }

    fn triangles(&self) -> Result<Vec<[u32; 3]>, Cause> {
        let corners: Vec<u32> = match self.primitive.indices {
            Some(indices) => {
                let count = self.buffers.count(indices)?;
                // A negative index wraps, and so names no vertex.
                self.buffers.read(indices, count, |[i]| i as i64 as u32)?
            }
            None => (0..self.count as u32).collect(),
        };
        let runs = corners.windows(3);
        Ok(match self.primitive.mode {
            Valid(Mode::TriangleStrip) => runs
                .enumerate()
                .map(|(at, c)| [c[0], c[1 + at % 2], c[2 - at % 2]])
                .collect(),
            Valid(Mode::TriangleFan) => runs.map(|c| [c[1], c[2], corners[0]]).collect(),
            _ => corners.as_chunks().0.to_vec(),
        })
    }
}

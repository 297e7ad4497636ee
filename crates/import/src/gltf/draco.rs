//! `KHR_draco_mesh_compression`.

use draco_core::{DecodeLimits, DecoderBuffer, MeshDecoder};
use gltf::json::validation::Checked;

use super::accessor::normalised;
use super::buffers::Buffers;
use super::json::{Draco, Elements, Semantic};
use crate::error::malformed;
use crate::{Cause, limits};

/// Room for all the attributes of one vertex, skin included.
const MAX_VERTEX_BYTES: u64 = 256;

/// The decoded faces and vertices of one primitive.
pub(super) struct Unpacked {
    mesh: draco_core::Mesh,
    packed: Draco,
}

impl Unpacked {
    /// Decodes a stream whose accessors state these counts, which the limits were checked for.
    pub fn new(
        packed: Draco,
        triangles: u64,
        vertices: usize,
        buffers: &Buffers,
    ) -> Result<Self, Cause> {
        // Encoders split vertices, so there may be more than are stated.
        let points = (triangles * limits::VERTICES_PER_TRIANGLE).max(vertices as u64);
        let allowance = DecodeLimits::default()
            .with_max_faces(triangles)
            .with_max_points(points)
            .with_max_decoded_bytes(points * MAX_VERTEX_BYTES);
        let (bytes, _) = buffers.view(packed.buffer_view)?;
        let mut mesh = draco_core::Mesh::new();
        MeshDecoder::new()
            .decode(
                &mut DecoderBuffer::new(bytes).with_limits(allowance),
                &mut mesh,
            )
            .map_err(|error| malformed(format!("a Draco stream is damaged ({error})")))?;
        Ok(Self { mesh, packed })
    }

    pub fn vertex_count(&self) -> usize {
        self.mesh.num_points()
    }

    pub fn triangles(&self) -> Vec<[u32; 3]> {
        let faces = self.mesh.faces().iter();
        faces.map(|face| face.map(|point| point.0)).collect()
    }

    /// The values of the attribute `name`, if the stream holds it. Components that it lacks are 1.
    pub fn values<const N: usize>(
        &self,
        name: &Checked<Semantic>,
        accessor: &Elements,
    ) -> Option<Vec<[f64; N]>> {
        let id = *self.packed.attributes.get(name)?;
        let attribute = self.mesh.attribute_by_unique_id(id)?;
        let width = usize::from(attribute.num_components()).clamp(1, N);
        let is_float = attribute.data_type() == draco_core::DataType::Float32;
        let scaled = |&value: &f32| match accessor.is_normalised && !is_float {
            true => normalised(accessor.component, value.into()),
            false => value.into(),
        };
        let floats = attribute.read_f32s(self.vertex_count(), width);
        let element = |values: &[f32]| std::array::from_fn(|at| values.get(at).map_or(1.0, scaled));
        Some(floats.chunks_exact(width).map(element).collect())
    }
}

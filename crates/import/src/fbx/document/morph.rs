//! Blend shapes, as morph targets.
//!
//! A channel of FBX may pass through in-between shapes on the way to its last. Each becomes a
//! target, whose weight rises to 1 as the channel reaches it and falls again after.

use seastack_document::{Attributes, Column};
use seastack_mesh::glam::DVec3;

use crate::fbx::{name, vector};

/// One shape of a channel.
pub(super) struct Target<'a> {
    pub channel: &'a ufbx::BlendChannel,
    key: &'a ufbx::BlendKeyframe,
    /// The values of the channel at which a shape, or the mesh itself, shows in full; rising.
    pub stops: Vec<f64>,
}

pub(super) fn targets(mesh: &ufbx::Mesh) -> Vec<Target<'_>> {
    let mut targets = Vec::new();
    for channel in mesh.blend_deformers.iter().flat_map(|one| &one.channels) {
        let mut stops = Vec::from_iter(channel.keyframes.iter().map(|key| key.target_weight));
        stops.push(0.0);
        stops.sort_by(f64::total_cmp);
        stops.dedup();
        targets.extend(channel.keyframes.iter().map(|key| Target {
            channel,
            key,
            stops: stops.clone(),
        }));
    }
    targets
}

impl Target<'_> {
    pub fn name(&self) -> String {
        match self.channel.keyframes.len() {
            1 => name(&self.channel.element),
            _ => name(&self.key.shape.element),
        }
    }

    /// The value of its channel where nothing animates it.
    pub fn rest(&self) -> f64 {
        self.channel.weight
    }

    /// Its weight where its channel is at `value`. Beyond the stops, the last stretch goes on.
    pub fn weight(&self, value: f64) -> f64 {
        let mut stretches = self.stops.windows(2);
        let last = stretches.next_back();
        let Some(&[from, to]) = stretches.find(|ends| value <= ends[1]).or(last) else {
            return 0.0;
        };
        let along = (value - from) / (to - from);
        match self.key.target_weight {
            _ if !along.is_finite() => 0.0,
            own if own == to => along,
            own if own == from => 1.0 - along,
            _ => 0.0,
        }
    }

    /// What it adds to these `vertices` of its mesh.
    pub fn columns(&self, vertices: &[u32]) -> Attributes {
        let shape = &*self.key.shape;
        let column = |offsets: &[ufbx::Vec3]| {
            Column::floats(vertices.iter().map(|&vertex| {
                let at = ufbx::get_blend_shape_offset_index(shape, vertex as usize) as usize;
                let share = shape.offset_weights.get(at).copied().unwrap_or(1.0);
                let offset = offsets.get(at).map_or(DVec3::ZERO, vector) * share;
                (offset.as_vec3() + 0.0).to_array()
            }))
        };
        let mut columns = Attributes::from([("POSITION".into(), column(&shape.position_offsets))]);
        // Blender writes zeros.
        if (shape.normal_offsets.iter()).any(|offset| vector(offset) != DVec3::ZERO) {
            columns.insert("NORMAL".into(), column(&shape.normal_offsets));
        }
        columns
    }
}

//! Takes, as animations whose keys are joined by straight lines.

use std::collections::BTreeMap;

use seastack_document::{Column, Component};
use serde_json::{Value, json};
use ufbx::{BakedVec3, evaluate_baked_quat, evaluate_baked_vec3};

use super::attachments::labels;
use super::morph::{self, Target};
use super::{Writer, not_finite, rotation};
use crate::Cause;
use crate::fbx::{allocator, unreadable, vector};

/// The property that holds the value of a blend channel, in hundredths.
const DEFORM_PERCENT: &str = "DeformPercent";

/// The keys of one property of one node.
struct Track {
    node: usize,
    path: &'static str,
    times: Vec<f32>,
    values: Column,
}

/// The stretch of time that a take plays.
#[derive(Clone, Copy)]
struct Span {
    /// Seconds. Infinite if the take states no end.
    end: f64,
}

impl Span {
    /// `times`, moved into the span, and rising strictly in 32 bits.
    fn times(self, times: impl Iterator<Item = f64>) -> Vec<f32> {
        let mut times = Vec::from_iter(times.map(|time| time.clamp(0.0, self.end) as f32 + 0.0));
        times.retain(|time| time.is_finite());
        times.sort_by(f32::total_cmp);
        times.dedup();
        times
    }

    fn vectors(self, node: usize, path: &'static str, keys: &[BakedVec3]) -> Track {
        let times = self.times(keys.iter().map(|key| key.time));
        let value = |&time: &f32| {
            vector(&evaluate_baked_vec3(keys, time.into()))
                .as_vec3()
                .into()
        };
        Track {
            node,
            path,
            values: Column::floats::<3>(times.iter().map(value)),
            times,
        }
    }

    fn rotations(self, node: usize, keys: &[ufbx::BakedQuat]) -> Track {
        let times = self.times(keys.iter().map(|key| key.time));
        let value = |&time: &f32| {
            rotation(&evaluate_baked_quat(keys, time.into()))
                .as_quat()
                .into()
        };
        Track {
            node,
            path: "rotation",
            values: Column::floats::<4>(times.iter().map(value)),
            times,
        }
    }

    /// glTF keys all targets of a mesh together.
    fn weights(self, node: usize, targets: &[(Target, Option<&[BakedVec3]>)]) -> Track {
        let mut times = Vec::new();
        for (target, keys) in targets {
            let keys = keys.unwrap_or_default();
            times.extend(keys.iter().map(|key| key.time));
            // A weight also bends where its channel passes an in-between shape.
            for (pair, stop) in
                (keys.windows(2)).flat_map(|k| target.stops.iter().map(move |s| (k, s)))
            {
                let along = (stop * 100.0 - pair[0].value.x) / (pair[1].value.x - pair[0].value.x);
                if along > 0.0 && along < 1.0 {
                    times.push(pair[0].time + along * (pair[1].time - pair[0].time));
                }
            }
        }
        let times = self.times(times.into_iter());
        let values = times.iter().flat_map(|&time| {
            targets.iter().map(move |(target, keys)| {
                let keyed = keys.map(|keys| evaluate_baked_vec3(keys, time.into()).x / 100.0);
                target.weight(keyed.unwrap_or(target.rest()))
            })
        });
        Track {
            node,
            path: "weights",
            values: Column::new(Component::F32, 1, false, values),
            times,
        }
    }
}

impl Writer<'_> {
    /// Adds `stack`, which starts at 0 seconds, unless it moves nothing.
    pub(super) fn add_animation(
        &mut self,
        stack: &ufbx::AnimStack,
        file_bytes: usize,
    ) -> Result<(), Cause> {
        let options = ufbx::BakeOpts {
            temp_allocator: allocator(file_bytes),
            result_allocator: allocator(file_bytes),
            trim_start_time: true,
            key_reduction_enabled: true,
            ..Default::default()
        };
        let baked = ufbx::bake_anim(self.scene, &stack.anim, options).map_err(unreadable)?;
        let (mut samplers, mut channels) = (Vec::new(), Vec::new());
        // Most tracks of a take have the same times.
        let mut inputs = BTreeMap::<Vec<u32>, usize>::new();
        for track in self.tracks(&baked) {
            if !track.values.iter::<4>().flatten().all(f64::is_finite) {
                return Err(not_finite("animation", &stack.element));
            }
            let bytes = track.values.len() * track.values.width() * size_of::<f32>();
            self.reading.spend_bytes(bytes as u64)?;
            let input = inputs.entry(track.times.iter().map(|time| time.to_bits()).collect());
            let times = Column::floats(track.times.iter().map(|&time| [time]));
            let input = *input.or_insert_with(|| self.document.add_accessor(&times));
            let target = json!({ "node": track.node, "path": track.path });
            channels.push(json!({ "sampler": samplers.len(), "target": target }));
            let output = self.document.add_accessor(&track.values);
            samplers.push(json!({ "input": input, "output": output }));
        }
        if !channels.is_empty() {
            let mut json = labels(&stack.element);
            (json["samplers"], json["channels"]) = (Value::from(samplers), Value::from(channels));
            self.document.add("animations", json);
        }
        Ok(())
    }

    /// Exporters repeat the keys of a blend channel on its mesh, under the channel's name.
    fn mirrors_channel(&self, element: &ufbx::BakedElement, prop: &ufbx::BakedProp) -> bool {
        let owner = &self.scene.elements[element.element_id as usize];
        let mut channels = self.scene.blend_channels.iter();
        owner.type_ == ufbx::ElementType::Mesh
            && channels.any(|one| *one.element.name == *prop.name)
    }

    fn tracks(&self, baked: &ufbx::BakedAnim) -> Vec<Track> {
        let stated = Some(baked.playback_duration).filter(|&seconds| seconds > 0.0);
        let span = Span {
            end: stated.unwrap_or(f64::INFINITY),
        };
        let mut tracks = Vec::new();
        for moved in &baked.nodes {
            let Some(node) = self.index(&self.scene.nodes[moved.typed_id as usize]) else {
                continue;
            };
            tracks.push(span.vectors(node, "translation", &moved.translation_keys));
            tracks.push(span.rotations(node, &moved.rotation_keys));
            tracks.push(span.vectors(node, "scale", &moved.scale_keys));
        }
        let mut channels = BTreeMap::new();
        for element in &baked.elements {
            for prop in &element.props {
                if prop.name == DEFORM_PERCENT && !prop.keys.is_empty() {
                    channels.insert(element.element_id, &*prop.keys);
                } else if !prop.constant_value && !self.mirrors_channel(element, prop) {
                    let name = crate::text::quoted(prop.name.as_bytes());
                    (self.reading).leave_out(format!("the animation of the property {name}"));
                }
            }
        }
        for node in &self.scene.nodes {
            let has_mesh = |&at: &usize| self.document.json["nodes"][at].get("mesh").is_some();
            if let Some((mesh, at)) = node.mesh.as_ref().zip(self.index(node).filter(has_mesh)) {
                let targets = Vec::from_iter(morph::targets(mesh).into_iter().map(|target| {
                    let keys = channels.get(&target.channel.element.element_id).copied();
                    (target, keys)
                }));
                tracks.push(span.weights(at, &targets));
            }
        }
        tracks.retain(|track| !track.times.is_empty());
        tracks
    }
}

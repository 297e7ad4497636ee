//! An FBX file as a glTF document: in metres, with Y up, and each node at its pivot.

mod animation;
mod attachments;
mod mesh;
mod morph;
mod skin;

use std::collections::BTreeMap;

use seastack_document::Document;
use seastack_mesh::glam::{DQuat, DVec3};
use serde_json::{Value, json};
use ufbx::{CoordinateAxes, LoadOpts, SpaceConversion};

use self::attachments::{camera, labels, light, user_properties};
use self::skin::Skin;
use super::materials::Materials;
use super::{check, name, parse, vector, with_line_feeds};
use crate::error::{malformed, within};
use crate::original::missing_textures;
use crate::reading::Reading;
use crate::{Cause, Material, Model, ReadOptions, gltf, limits};

const EMISSIVE_STRENGTH: &str = "KHR_materials_emissive_strength";
const LIGHTS: &str = "KHR_lights_punctual";
const VISIBILITY: &str = "KHR_node_visibility";

/// A scale that is this near 1, or a turn this near none, differs by 32-bit rounding alone.
const ROUNDING: f64 = 1e-6;

/// The document, and the names of the textures that could not be read.
pub(crate) fn read(bytes: &[u8], reading: &Reading) -> Result<(Document, Vec<String>), Cause> {
    let bytes = with_line_feeds(bytes);
    let scene = parse(&bytes, load_options(&bytes, reading)?)?;
    check(&scene, reading)?;
    name_what_is_lost(&scene, reading);

    let (list, materials) = materials(&scene, reading);
    let missing = missing_textures(&list);
    let document = painted(list, &materials, &scene)?;
    let skins = Vec::from_iter(scene.nodes.iter().map(|node| Skin::of(node)));
    let mut writer = Writer {
        // The root of FBX is no node of the user's, but all joints of a skin need one above them.
        has_root: skins.iter().flatten().any(Skin::needs_root),
        scene: &scene,
        reading,
        document,
        materials,
        meshes: BTreeMap::new(),
        lights: Vec::new(),
        triangles: 0,
    };
    for (node, skin) in scene.nodes.iter().zip(&skins) {
        writer.add_node(node, skin.as_ref())?;
    }
    for stack in &scene.anim_stacks {
        writer.add_animation(stack, bytes.len())?;
    }
    let mut document = writer.document;
    if !writer.lights.is_empty() {
        document.json["extensions"][LIGHTS]["lights"] = writer.lights.into();
        document.use_extension(LIGHTS);
    }
    Ok((document, missing))
}

fn load_options(bytes: &[u8], reading: &Reading) -> Result<LoadOpts<'static>, Cause> {
    let outline = LoadOpts {
        ignore_all_content: true,
        ..Default::default()
    };
    let outline = parse(bytes, outline)?;
    // Blender writes metres, under nodes that scale them to the file's unit. Others write that unit.
    let undoes_unit = |node: &ufbx::Ref<ufbx::Node>| {
        let scale = vector(&node.local_transform.scale).abs() * outline.settings.unit_meters;
        scale.min_element() * scale.min_element() > outline.settings.unit_meters
    };
    let is_in_metres =
        outline.settings.unit_meters < 1.0 && outline.root_node.children.iter().all(undoes_unit);
    Ok(LoadOpts {
        target_axes: match reading.options.up {
            None => CoordinateAxes::right_handed_y_up(),
            Some(_) => outline.settings.axes,
        },
        target_camera_axes: CoordinateAxes::right_handed_y_up(),
        target_light_axes: CoordinateAxes::right_handed_y_up(),
        target_unit_meters: 1.0,
        space_conversion: match is_in_metres {
            true => SpaceConversion::AdjustTransforms,
            false => SpaceConversion::ModifyGeometry,
        },
        handedness_conversion_axis: ufbx::MirrorAxis::X,
        geometry_transform_handling: ufbx::GeometryTransformHandling::ModifyGeometry,
        inherit_mode_handling: ufbx::InheritModeHandling::Compensate,
        pivot_handling: ufbx::PivotHandling::AdjustToRotationPivot,
        generate_missing_normals: true,
        ..Default::default()
    })
}

fn name_what_is_lost(scene: &ufbx::Scene, reading: &Reading) {
    let meshes = |has: fn(&ufbx::Mesh) -> bool| scene.meshes.iter().any(|mesh| has(mesh));
    let is_creased = |mesh: &ufbx::Mesh| mesh.edge_crease.iter().any(|&crease| crease != 0.0);
    let curves = scene.nurbs_curves.len() + scene.line_curves.len();
    for (is_there, what) in [
        (curves > 0, "curves"),
        (
            meshes(|mesh| mesh.num_line_faces + mesh.num_point_faces > 0),
            "points and lines",
        ),
        (meshes(is_creased), "the creases of edges"),
        (
            meshes(|mesh| mesh.subdivision_render_levels > 0),
            "subdivision: the cage is kept",
        ),
        (
            meshes(|mesh| mesh.skin_deformers.len() > 1),
            "all but the first skin of a mesh",
        ),
        (!scene.constraints.is_empty(), "constraints"),
        (
            !scene.characters.is_empty(),
            "character rigs: the bones are kept",
        ),
        (!scene.cache_deformers.is_empty(), "geometry caches"),
        (
            !scene.lod_groups.is_empty(),
            "the distances of LOD groups: their nodes are kept",
        ),
        (!scene.display_layers.is_empty(), "display layers"),
        (!scene.selection_sets.is_empty(), "selection sets"),
        (!scene.audio_clips.is_empty(), "sound"),
    ] {
        if is_there {
            reading.leave_out(what);
        }
    }
}

/// The materials that nodes wear, and the index of each under its number.
fn materials(scene: &ufbx::Scene, reading: &Reading) -> (Vec<Material>, BTreeMap<u32, usize>) {
    let (mut materials, mut indices) = (Materials::new(scene, reading), BTreeMap::new());
    for node in &scene.nodes {
        let Some(mesh) = &node.mesh else { continue };
        for source in &node.materials {
            indices.insert(source.element.typed_id, materials.index(source, mesh));
        }
    }
    (materials.into_list(), indices)
}

/// A document with nothing but `materials`.
fn painted(
    materials: Vec<Material>,
    indices: &BTreeMap<u32, usize>,
    scene: &ufbx::Scene,
) -> Result<Document, Cause> {
    let mut model = Model::new();
    model.materials = materials;
    // The factors of glTF end at 1.
    let dim = |material: &mut Material| {
        let strength = material.emissive.into_iter().fold(1.0, f32::max);
        material.emissive = material.emissive.map(|channel| channel / strength);
        strength
    };
    let strengths = Vec::from_iter(model.materials.iter_mut().map(dim));
    let glb = seastack_export::glb_bytes(&model).map_err(|error| malformed(error.to_string()))?;
    let options = ReadOptions::new().decode_textures(false);
    let mut document =
        gltf::original_of_binary(&glb, &Reading::new(&options, None, true))?.document;
    for (&number, &index) in indices {
        let json = &mut document.json["materials"][index];
        user_properties(&scene.materials[number as usize].element, json);
        if strengths[index] > 1.0 {
            json["extensions"][EMISSIVE_STRENGTH]["emissiveStrength"] = strengths[index].into();
            document.use_extension(EMISSIVE_STRENGTH);
        }
    }
    Ok(document)
}

struct Writer<'a> {
    scene: &'a ufbx::Scene,
    reading: &'a Reading<'a>,
    document: Document,
    has_root: bool,
    materials: BTreeMap<u32, usize>,
    /// Each mesh under its number and its materials; `None` if it has no faces.
    meshes: BTreeMap<(u32, Vec<usize>), Option<usize>>,
    lights: Vec<Value>,
    triangles: u64,
}

impl Writer<'_> {
    /// The nodes of the document are those of `ufbx`, which lists each after its parent.
    fn index(&self, node: &ufbx::Node) -> Option<usize> {
        (node.element.typed_id as usize).checked_sub((!self.has_root).into())
    }

    fn add_node(&mut self, node: &ufbx::Node, skin: Option<&Skin>) -> Result<(), Cause> {
        if self.index(node).is_none() {
            return Ok(());
        }
        let mut json = labels(&node.element);
        // A node that only offsets the geometry of another stands for it in reports.
        if let Some(parent) = node
            .parent
            .as_ref()
            .filter(|_| node.is_geometry_transform_helper)
        {
            json["name"] = name(&parent.element).into();
        } else if node.is_root {
            json["name"] = self.reading.stem.as_str().into();
        }
        place(node, &mut json)?;
        if let Some(mesh) = self.mesh(node, skin)? {
            json["mesh"] = mesh.into();
            if let Some(skin) = skin {
                json["skin"] = self.add_skin(skin)?.into();
            }
        }
        if let Some(source) = &node.camera {
            let camera = camera(source, &self.scene.metadata);
            json["camera"] = self.document.add("cameras", camera).into();
        }
        if let Some(source) = &node.light {
            json["extensions"][LIGHTS]["light"] = self.lights.len().into();
            self.lights.push(light(source, self.scene, self.reading));
        }
        if let Some(bone) = &node.bone {
            user_properties(&bone.element, &mut json);
        }
        // Riggers hide bones, and mean what hangs from them to show.
        if !node.visible && node.bone.is_none() {
            json["extensions"][VISIBILITY]["visible"] = false.into();
            self.document.use_extension(VISIBILITY);
        }
        match node.parent.as_ref().and_then(|parent| self.index(parent)) {
            Some(parent) => self.document.add_child(parent, json),
            None => self.document.add_root(json),
        };
        Ok(())
    }

    fn mesh(&mut self, node: &ufbx::Node, skin: Option<&Skin>) -> Result<Option<usize>, Cause> {
        let Some(source) = &node.mesh else {
            return Ok(None);
        };
        let worn = node.materials.iter();
        let worn = Vec::from_iter(worn.map(|one| self.materials[&one.element.typed_id]));
        let key = (source.element.typed_id, worn);
        self.triangles += source.num_triangles as u64;
        self.reading.check_size(self.triangles, 0)?;
        if let Some(&known) = self.meshes.get(&key) {
            return Ok(known);
        }
        within(self.meshes.len() as u64, limits::PARTS, "parts")?;
        let added = self.add_mesh(source, &key.1, skin)?;
        self.meshes.insert(key, added);
        Ok(added)
    }
}

/// Gives `json` what differs from none of the transform of `node`.
fn place(node: &ufbx::Node, json: &mut Value) -> Result<(), Cause> {
    let local = &node.local_transform;
    let (shift, scale) = (vector(&local.translation), vector(&local.scale));
    let turn = rotation(&local.rotation);
    if !(shift.as_vec3().is_finite() && scale.as_vec3().is_finite() && turn.is_finite()) {
        return Err(not_finite("node", &node.element));
    }
    if shift != DVec3::ZERO {
        json["translation"] = json!((shift + 0.0).to_array());
    }
    if turn.xyz().length() > ROUNDING {
        json["rotation"] = json!(turn.to_array());
    }
    if !scale.abs_diff_eq(DVec3::ONE, ROUNDING) {
        json["scale"] = json!(scale.to_array());
    }
    Ok(())
}

fn rotation(turn: &ufbx::Quat) -> DQuat {
    let turn = DQuat::from_xyzw(turn.x, turn.y, turn.z, turn.w);
    turn / turn.length()
}

fn not_finite(kind: &str, element: &ufbx::Element) -> Cause {
    let name = name(element);
    malformed(format!(
        "{kind} {name:?} has a number that is NaN or infinite"
    ))
}

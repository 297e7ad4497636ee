//! FBX, which `ufbx` parses. Lengths are turned into metres.

pub(crate) mod document;
mod materials;

use std::borrow::Cow;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap};

use seastack_mesh::glam::{DAffine3, DMat3, DVec3, Vec2};
use seastack_mesh::{SceneGraph, Up, srgb_to_linear};
use ufbx::CoordinateAxis;

use self::materials::Materials;
use crate::error::{malformed, within};
use crate::polygon::Cutter;
use crate::reading::Reading;
use crate::{Cause, Mesh, Part, SkinWeights, limits, text};

const BINARY_MARK: &[u8] = b"Kaydara FBX Binary  \0\x1a";

/// Memory that the parser may take for each byte of the file. Its arrays are deflated, and
/// numbers in a regular grid pack about a hundred to one.
const MEMORY_PER_BYTE: usize = 500;

/// Memory that the parser may take for any file.
const BASE_MEMORY: usize = 64 << 20;

pub(crate) fn read(bytes: &[u8], reading: &Reading) -> Result<SceneGraph, Cause> {
    let options = ufbx::LoadOpts {
        ignore_animation: true,
        evaluate_skinning: true,
        ..Default::default()
    };
    let scene = parse(&with_line_feeds(bytes), options)?;
    check(&scene, reading)?;
    let unit = scene.settings.unit_meters;
    let unit = if unit.is_normal() { unit.abs() } else { 1.0 };
    let (up, upright) = axes(scene.settings.axes);
    let upright = upright.filter(|_| reading.options.up.is_none());
    let upright = DAffine3::from_mat3(upright.unwrap_or_default());
    let to_metres = upright * DAffine3::from_scale(DVec3::splat(unit));

    let mut graph = SceneGraph::new();
    graph.up = up;
    let mut materials = Materials::new(&scene, reading);
    let mut cutter = Cutter::default();
    let (mut ids, mut shared) = (Vec::new(), BTreeMap::new());
    let (mut parts, mut triangles) = (0, 0);
    let levels = levels_in_groups(&scene);
    // `ufbx` lists each node after its parent.
    for node in &scene.nodes {
        // The place is in metres, and the scale is the one that an engine will show.
        let mut world = upright * affine(&node.node_to_world);
        world.translation *= unit;
        let parent = node.parent.as_ref();
        let parent = parent.and_then(|parent| ids.get(parent.element.typed_id as usize).copied());
        let id = graph.add_node_in_world(parent, name(&node.element), world);
        graph[id].bone = node.bone.is_some();
        ids.push(id);
        let Some(source) = &node.mesh else { continue };
        graph[id].tags.set("node", name(&node.element));
        graph[id].part_name = Some(name(&node.element));
        if let Some(level) = levels.get(&node.element.typed_id) {
            graph[id].tags.set("lod_group_level", level);
        }

        // Nodes may give one mesh different materials.
        let worn = Vec::from_iter(node.materials.iter().map(|one| one.element.typed_id));
        let known = shared.entry((source.element.typed_id, worn));
        let is_copied = reading.is_flat || matches!(known, Entry::Vacant(_));
        if is_copied {
            triangles += source.num_triangles as u64;
            reading.check_size(triangles, 0)?;
        }
        let stored = match known {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(slot) => {
                let parts = parts_of(source, node, &mut materials, &mut cutter)?;
                let named = [&source.element, &node.element].map(name);
                let name = named.into_iter().find(|name| !name.is_empty());
                *slot.insert(graph.add_parts(name.unwrap_or_default(), parts))
            }
        };
        if is_copied {
            parts += graph[stored].parts.len() as u64;
            within(parts, limits::PARTS, "parts")?;
        }
        let placement = match source.skinned_is_local {
            true => to_metres * affine(&node.geometry_to_world),
            false => to_metres,
        };
        graph.place_in_world(Some(id), stored, placement);
        if reading.options.keep_broken && is_copied {
            let weights = skin_weights(source, node, placement);
            reading.skins.borrow_mut().extend(weights);
        }
    }
    graph.materials = materials.into_list();
    Ok(graph)
}

/// The level of each node below an LOD group, whose children are its levels in order.
fn levels_in_groups(scene: &ufbx::Scene) -> BTreeMap<u32, usize> {
    let mut levels = BTreeMap::new();
    for node in &scene.nodes {
        let own = levels.get(&node.element.typed_id).copied();
        let is_group = node.attrib_type == ufbx::ElementType::LodGroup;
        for (index, child) in node.children.iter().enumerate() {
            let level = if is_group { Some(index) } else { own };
            levels.extend(level.map(|level| (child.element.typed_id, level)));
        }
    }
    levels
}

fn skin_weights(
    source: &ufbx::Mesh,
    node: &ufbx::Node,
    placement: DAffine3,
) -> Option<SkinWeights> {
    let skins = &source.skin_deformers;
    let total = |vertex: usize| {
        let weights = skins.iter().filter_map(|skin| {
            let own = skin.vertices.get(vertex)?;
            let all = skin.weights.get(own.weight_begin as usize..)?;
            all.get(..own.num_weights as usize)
        });
        let sound = |one: &ufbx::SkinWeight| {
            if one.weight >= 0.0 {
                one.weight
            } else {
                f64::NAN
            }
        };
        let sum: f64 = weights.flatten().map(sound).sum();
        if sum > 0.0 { 1.0 } else { sum as f32 }
    };
    let positions = &source.skinned_position;
    let totals = source.vertex_first_index.iter().enumerate();
    let totals = totals.filter_map(|(vertex, &corner)| {
        let position = positions
            .values
            .get(*positions.indices.get(corner as usize)? as usize)?;
        Some((placement.transform_point3(vector(position)), total(vertex)))
    });
    (!skins.is_empty()).then(|| SkinWeights {
        name: name(&node.element),
        totals: totals.collect(),
    })
}

/// Which of our two sets of axes a file's are turned into, and the turn, if they are valid.
fn axes(stated: ufbx::CoordinateAxes) -> (Up, Option<DMat3>) {
    let direction = |axis| match axis {
        CoordinateAxis::PositiveX => DVec3::X,
        CoordinateAxis::NegativeX => DVec3::NEG_X,
        CoordinateAxis::PositiveY => DVec3::Y,
        CoordinateAxis::NegativeY => DVec3::NEG_Y,
        CoordinateAxis::PositiveZ => DVec3::Z,
        CoordinateAxis::NegativeZ => DVec3::NEG_Z,
        CoordinateAxis::Unknown => DVec3::ZERO,
    };
    let [right, top, front] = [stated.right, stated.up, stated.front].map(direction);
    let up = if top == DVec3::Z { Up::Z } else { Up::Y };
    let [x, y, z] = DVec3::AXES.map(|axis| Up::Y.turn(up, axis));
    let turn = DMat3::from_cols(x, y, z) * DMat3::from_cols(right, top, front).transpose();
    (up, (turn.determinant() != 0.0).then_some(turn))
}

/// A part for each material that `node` gives to `source`.
fn parts_of(
    source: &ufbx::Mesh,
    node: &ufbx::Node,
    materials: &mut Materials,
    cutter: &mut Cutter,
) -> Result<Vec<Part>, Cause> {
    let mut parts = Vec::new();
    for (slot, faces) in faces_by_material(source) {
        let mut part = Part::new(name(&node.element), mesh(source, &faces, cutter)?);
        if !source.element.name.is_empty() {
            part.tags.set("mesh", name(&source.element));
        }
        let material = node.materials.get(slot as usize);
        part.material = material.map(|material| materials.index(material, source));
        part.instance = Some(0);
        parts.push(part);
    }
    Ok(parts)
}

/// `ufbx` ends a comment only at a line feed, so it would take a file with none for one comment.
fn with_line_feeds(bytes: &[u8]) -> Cow<'_, [u8]> {
    if bytes.starts_with(BINARY_MARK) || bytes.trim_ascii().contains(&b'\n') {
        return bytes.into();
    }
    let fed = |&byte: &u8| if byte == b'\r' { b'\n' } else { byte };
    bytes.iter().map(fed).collect()
}

/// What `ufbx` may allocate for a file of this size.
fn allocator(file_bytes: usize) -> ufbx::AllocatorOpts {
    ufbx::AllocatorOpts {
        memory_limit: BASE_MEMORY.saturating_add(file_bytes.saturating_mul(MEMORY_PER_BYTE)),
        ..Default::default()
    }
}

fn parse(bytes: &[u8], options: ufbx::LoadOpts) -> Result<ufbx::SceneRoot, Cause> {
    let options = ufbx::LoadOpts {
        temp_allocator: allocator(bytes.len()),
        result_allocator: allocator(bytes.len()),
        file_format: ufbx::FileFormat::Fbx,
        index_error_handling: ufbx::IndexErrorHandling::NoIndex,
        use_blender_pbr_material: true,
        ..options
    };
    ufbx::load_memory(bytes, options).map_err(unreadable)
}

fn unreadable(error: ufbx::Error) -> Cause {
    let problem = text::name(error.description.as_bytes());
    malformed(format!("the FBX cannot be read ({problem})"))
}

/// Refuses a scene that is past the limits, or has surfaces that are no meshes.
fn check(scene: &ufbx::Scene, reading: &Reading) -> Result<(), Cause> {
    if !scene.nurbs_surfaces.is_empty() {
        return Err(Cause::Unsupported("a NURBS surface".into()));
    }
    within(scene.nodes.len() as u64, limits::PARTS, "nodes")?;
    let stored = |count: fn(&ufbx::Mesh) -> usize| {
        let counts = scene.meshes.iter().map(|mesh| count(mesh) as u64);
        counts.sum()
    };
    let max_corners = limits::FBX_CORNERS.max(reading.options.max_triangles);
    within(
        stored(|mesh| mesh.num_indices),
        max_corners,
        "corners of polygons",
    )?;
    reading.check_size(stored(|mesh| mesh.num_triangles), 0)
}

fn name(element: &ufbx::Element) -> String {
    text::name(element.name.as_bytes())
}

fn vector(v: &ufbx::Vec3) -> DVec3 {
    DVec3::new(v.x, v.y, v.z)
}

fn affine(m: &ufbx::Matrix) -> DAffine3 {
    DAffine3::from_cols_array_2d(&[
        [m.m00, m.m10, m.m20],
        [m.m01, m.m11, m.m21],
        [m.m02, m.m12, m.m22],
        [m.m03, m.m13, m.m23],
    ])
}

fn uv(set: &ufbx::VertexVec2, index: usize) -> Vec2 {
    let uv = set.values.get(index).copied().unwrap_or_default();
    Vec2::new(uv.x as f32, (1.0 - uv.y) as f32)
}

fn color(set: &ufbx::VertexVec4, index: usize) -> [f32; 4] {
    let color = set.values.get(index);
    let rgba = color.map_or([1.0; 4], |c| [c.x, c.y, c.z, c.w]);
    let [red, green, blue, _] = rgba.map(|channel| srgb_to_linear(channel as f32));
    [red, green, blue, rgba[3] as f32]
}

fn faces_by_material(mesh: &ufbx::Mesh) -> BTreeMap<u32, Vec<ufbx::Face>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (index, face) in mesh.faces.iter().enumerate() {
        if face.num_indices >= 3 {
            let slot = mesh.face_material.get(index).copied().unwrap_or(0);
            groups.entry(slot).or_default().push(*face);
        }
    }
    groups
}

fn mesh(source: &ufbx::Mesh, faces: &[ufbx::Face], cutter: &mut Cutter) -> Result<Mesh, Cause> {
    let (positions, uvs) = (&source.skinned_position, &source.vertex_uv);
    let (normals, colors) = (&source.skinned_normal, &source.vertex_color);
    let second_uvs = source.uv_sets.get(1).map(|set| &set.vertex_uv);
    let lists = [
        &positions.indices,
        &normals.indices,
        &uvs.indices,
        &colors.indices,
        &second_uvs.unwrap_or(uvs).indices,
    ];
    let mut mesh = Mesh::default();
    let (mut shared, mut polygon) = (HashMap::new(), Vec::new());
    for face in faces {
        polygon.clear();
        for corner in (face.index_begin as usize..).take(face.num_indices as usize) {
            let key = lists.map(|list| list.get(corner).map_or(usize::MAX, |&at| at as usize));
            let Some(position) = positions.values.get(key[0]) else {
                polygon.push(u32::MAX);
                continue;
            };
            polygon.push(*shared.entry(key).or_insert_with(|| {
                // ufbx makes up normals for a skinned mesh that has none.
                if source.vertex_normal.exists {
                    let normal = normals.values.get(key[1]).map_or(DVec3::ZERO, vector);
                    mesh.normals.push(normal.normalize_or(normal).as_vec3());
                }
                mesh.uvs.extend(uvs.exists.then(|| uv(uvs, key[2])));
                mesh.second_uvs
                    .extend(second_uvs.map(|set| uv(set, key[4])));
                mesh.colors
                    .extend(colors.exists.then(|| color(colors, key[3])));
                mesh.positions.push(vector(position));
                mesh.positions.len() as u32 - 1
            }));
        }
        cutter.cut(&polygon, &mesh.positions, &mut mesh.triangles)?;
    }
    Ok(mesh)
}

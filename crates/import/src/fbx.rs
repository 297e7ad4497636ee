//! FBX, which `ufbx` parses. Lengths are turned into metres.

mod materials;

use std::borrow::Cow;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap};

use seastack_mesh::glam::{DAffine3, DVec3, Vec2};
use seastack_mesh::{SceneGraph, Up, srgb_to_linear};
use ufbx::CoordinateAxis;

use self::materials::Materials;
use crate::error::{malformed, within};
use crate::polygon::Cutter;
use crate::reading::Reading;
use crate::{Cause, Mesh, Part, limits, text};

const BINARY_MARK: &[u8] = b"Kaydara FBX Binary  \0\x1a";

/// Memory that the parser may take for each byte of the file. Its arrays are deflated, and
/// numbers in a regular grid pack about a hundred to one.
const MEMORY_PER_BYTE: usize = 500;

/// Memory that the parser may take for any file.
const BASE_MEMORY: usize = 64 << 20;

pub(crate) fn read(bytes: &[u8], reading: &Reading) -> Result<SceneGraph, Cause> {
    let scene = parse(&with_line_feeds(bytes))?;
    check_size(&scene, reading)?;
    if !scene.nurbs_surfaces.is_empty() {
        return Err(Cause::Unsupported("a NURBS surface".into()));
    }
    let unit = scene.settings.unit_meters;
    let unit = if unit.is_normal() { unit.abs() } else { 1.0 };
    let to_metres = DAffine3::from_scale(DVec3::splat(unit));

    let mut graph = SceneGraph::new();
    graph.up = match scene.settings.axes.up {
        CoordinateAxis::PositiveZ => Up::Z,
        _ => Up::Y,
    };
    let mut materials = Materials::new(reading);
    let mut cutter = Cutter::default();
    let (mut ids, mut shared) = (Vec::new(), BTreeMap::new());
    let (mut parts, mut triangles) = (0, 0);
    // `ufbx` lists each node after its parent.
    for node in &scene.nodes {
        // The place is in metres, and the scale is the one that an engine will show.
        let mut world = affine(&node.node_to_world);
        world.translation *= unit;
        let parent = node.parent.as_ref();
        let parent = parent.and_then(|parent| ids.get(parent.element.typed_id as usize).copied());
        let id = graph.add_node_in_world(parent, name(&node.element), world);
        graph[id].bone = node.bone.is_some();
        ids.push(id);
        let Some(source) = &node.mesh else { continue };
        graph[id].tags.set("node", name(&node.element));
        graph[id].part_name = Some(name(&node.element));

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
    }
    graph.materials = materials.into_list();
    Ok(graph)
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
        part.material = material.map(|material| materials.index(material));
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

fn parse(bytes: &[u8]) -> Result<ufbx::SceneRoot, Cause> {
    let memory_limit = BASE_MEMORY.saturating_add(bytes.len().saturating_mul(MEMORY_PER_BYTE));
    let allocator = || ufbx::AllocatorOpts {
        memory_limit,
        ..Default::default()
    };
    let options = ufbx::LoadOpts {
        temp_allocator: allocator(),
        result_allocator: allocator(),
        file_format: ufbx::FileFormat::Fbx,
        ignore_animation: true,
        evaluate_skinning: true,
        index_error_handling: ufbx::IndexErrorHandling::NoIndex,
        use_blender_pbr_material: true,
        ..Default::default()
    };
    ufbx::load_memory(bytes, options).map_err(|error| {
        let problem = text::name(error.description.as_bytes());
        malformed(format!("the FBX cannot be read ({problem})"))
    })
}

fn check_size(scene: &ufbx::Scene, reading: &Reading) -> Result<(), Cause> {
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
                if colors.exists {
                    let color = colors.values.get(key[3]);
                    let rgba = color.map_or([1.0; 4], |c| [c.x, c.y, c.z, c.w]);
                    let [red, green, blue, _] = rgba.map(|channel| srgb_to_linear(channel as f32));
                    mesh.colors.push([red, green, blue, rgba[3] as f32]);
                }
                mesh.positions.push(vector(position));
                mesh.positions.len() as u32 - 1
            }));
        }
        cutter.cut(&polygon, &mesh.positions, &mut mesh.triangles)?;
    }
    Ok(mesh)
}

//! What all levels of a document need done first.

use seastack_bake::glam::DVec3;
use seastack_document::{Column, INDEXED_EXTENSIONS, Primitive};
use seastack_import::{Format, Original};
use seastack_mesh::Mesh;

use super::rewrite::number_in_order;

/// Faces that meet at a greater angle get a hard edge.
const CREASE_DEGREES: f64 = 40.0;

pub(super) fn prepare(original: &mut Original, format: Format) {
    // In glTF a face with no normals is flat. Other formats leave that open.
    if !matches!(format, Format::Glb | Format::Gltf) {
        let primitives = original.document.meshes.iter_mut().flatten();
        let bare = primitives.filter(|one| !one.attributes.contains_key("NORMAL"));
        bare.for_each(add_normals);
    }
    original.document.drop_broken_links();
    let missing = original.missing_textures.iter();
    (original.dropped)
        .extend(missing.map(|name| format!("the texture {name:?}, which could not be read")));
    for name in INDEXED_EXTENSIONS {
        if original.document.remove_extension(name) {
            let why = format!("{name}: it numbers vertices and faces, which the levels change");
            original.dropped.push(why);
        }
    }
}

/// Smooths across the seams of other attributes, and joins vertices that are alike in all.
fn add_normals(primitive: &mut Primitive) {
    let triangles = primitive.triangles();
    if triangles.is_empty() {
        return;
    }
    let positions = primitive.attributes["POSITION"].iter().map(DVec3::from);
    let mesh = Mesh::new(positions.collect(), triangles);
    let smooth = mesh.welded().with_normals(CREASE_DEGREES);

    let bytes_at = |vertex| Vec::from_iter(primitive.columns().map(|all| all.element(vertex)));
    let (kinds, _) = number_in_order((0..primitive.vertex_count()).map(bytes_at));
    let [old, new] = [&mesh, &smooth].map(|mesh| mesh.triangles.as_flattened());
    let pairs = old.iter().zip(new);
    let (corners, firsts) = number_in_order(pairs.map(|(&old, new)| (kinds[old as usize], new)));

    let sources = Vec::from_iter(firsts.iter().map(|&corner| old[corner]));
    let normals = firsts.iter().map(|&at| smooth.normals[new[at] as usize]);
    *primitive = primitive.reindexed(&sources, corners.as_chunks().0);
    let normals = Column::floats(normals.map(|normal| normal.to_array()));
    primitive.attributes.insert("NORMAL".into(), normals);
}

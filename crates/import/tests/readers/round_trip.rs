//! What we write comes back.

use std::sync::Arc;

use seastack_export::glb_bytes;
use seastack_import::glam::{DAffine3, DVec3, Vec2};
use seastack_import::{Image, Material, Mesh, Model, Part, Up, model_from_bytes};
use seastack_mesh::{Node, Texture};

pub fn tetrahedron(at: DVec3) -> Mesh {
    let corners = [DVec3::ZERO, DVec3::X, DVec3::Y, DVec3::Z].map(|corner| corner + at);
    let faces = vec![[0, 2, 1], [0, 1, 3], [1, 2, 3], [2, 0, 3]];
    Mesh::new(corners.to_vec(), faces)
}

fn through_glb(model: &Model) -> Model {
    let read = model_from_bytes(&glb_bytes(model).unwrap()).unwrap();
    assert_eq!(read.up, Up::Y);
    read.with_up(model.up)
}

#[test]
fn tagged_parts_keep_their_order_tags_and_unused_vertices() {
    let materials = ["stone", "moss"].map(|name| Material::new(name, [0.5; 3], 0.25));
    let mut model = Model::new();
    for index in 0..5 {
        let mut mesh = tetrahedron(DVec3::X * index as f64);
        mesh.positions.push(DVec3::splat(0.25));
        let part = Part::new(format!("rock {index}"), mesh).with_tag("layer", index);
        model.add(part, &materials[index % 2]);
    }

    let read = through_glb(&model);

    assert_eq!(read.materials, model.materials);
    assert_eq!(read.parts.len(), 5);
    for (read, part) in read.parts.iter().zip(&model.parts) {
        assert_eq!((&read.name, &read.tags), (&part.name, &part.tags));
        assert_eq!((&read.mesh, read.material), (&part.mesh, part.material));
        assert_eq!((read.own_shell, read.instance), (true, Some(0)));
    }

    // The same model, as written with version 1 of the table of parts.
    let stored = seastack_import::read_model("tests/readers/fixtures/parts-1.glb".as_ref());
    assert_eq!(stored.unwrap().with_up(model.up).parts, read.parts);
}

#[test]
fn untagged_parts_and_empties_become_named_nodes() {
    let mut model = Model::new();
    model.parts = vec![Part::new("UCX_a", tetrahedron(DVec3::ZERO)); 2];
    let spawn = DAffine3::from_translation(DVec3::new(1.0, 2.0, 3.0));
    model.nodes.push(Node::new("Spawn", spawn));

    let read = through_glb(&model);

    let names: Vec<_> = read.nodes.iter().map(|node| node.name.as_str()).collect();
    assert_eq!(names, ["UCX_a", "UCX_a", "Spawn"]);
    assert_eq!(read.nodes[2].transform, spawn);
    assert_ne!(read.parts[0].instance, read.parts[1].instance);
}

#[test]
fn a_shared_texture_is_stored_once_and_jpeg_only_where_allowed() {
    let pixels = Image::from_fn([16, 8], |[x, y]| [x as u8 * 9, y as u8 * 9, 7, 255]);
    let exact = Arc::new(Texture::new("exact", pixels.clone()));
    let mut lossy = Texture::new("lossy", pixels.clone());
    lossy.jpeg_quality = Some(90);
    let mut material = Material::new("paint", [1.0; 3], 1.0);
    material.occlusion_texture = Some(exact.clone());
    material.metallic_roughness_texture = Some(exact);
    material.base_color_texture = Some(lossy.into());
    let mut part = Part::new("rock", tetrahedron(DVec3::ZERO));
    part.mesh.uvs = vec![Vec2::new(0.25, 0.75); 4];
    let mut model = Model::new();
    model.add(part, &material);

    let read = through_glb(&model);

    let [color, packed, occlusion] = read.materials[0].textures().collect::<Vec<_>>()[..] else {
        panic!("three textures were written");
    };
    assert!(Arc::ptr_eq(packed, occlusion));
    assert_eq!(packed.pixels, Some(pixels));
    assert!(color.encoded.as_ref().unwrap().starts_with(&[0xFF, 0xD8]));
    assert_eq!(read.parts[0].mesh, model.parts[0].mesh);
}

#[test]
fn a_model_far_from_the_origin_keeps_its_detail() {
    let model = Model::from(tetrahedron(DVec3::new(500_000.05, 4_649_776.25, 120.0)));
    let (before, after) = (model.bounds(), through_glb(&model).bounds());
    assert!(after.min.abs_diff_eq(before.min, 1e-6), "{after:?}");
}

#[test]
fn obj_and_ply_keep_attributes_and_obj_keeps_materials() {
    let mut mesh = tetrahedron(DVec3::ZERO);
    mesh.triangles[0] = [0, 1, 2];
    mesh.normals = vec![seastack_import::glam::Vec3::Z; 4];
    mesh.uvs = vec![Vec2::new(0.25, 0.75); 4];
    mesh.colors = vec![[1.0, 0.0, 1.0, 1.0]; 4];
    let mut material = Material::new("old oak", [0.5, 0.25, 0.0], 0.5);
    let pixels = Image::filled([2, 2], [9; 4]);
    material.base_color_texture = Some(Texture::new("", pixels.clone()).into());
    let mut model = Model::new();
    model.add(Part::new("a # b\\", mesh.clone()), &material);

    let folder = tempfile::tempdir().unwrap();
    let [obj, ply] = ["my rock.obj", "rock.ply"].map(|name| {
        seastack_export::write_model(&model, &folder.path().join(name)).unwrap();
        seastack_import::read_model(&folder.path().join(name))
            .unwrap()
            .with_up(Up::Z)
    });

    assert_eq!((&obj.parts[0].mesh, &ply.parts[0].mesh), (&mesh, &mesh));
    let read = &obj.materials[0];
    assert_eq!(
        (read.base_color, read.roughness),
        (material.base_color, 0.5)
    );
    assert_eq!(read.textures().next().unwrap().pixels, Some(pixels));
}

/// The hashes pin the encoders: they must be the same on every platform.
#[test]
fn images_come_back_and_their_bytes_are_pinned() {
    use seastack_export::{ImageFormat, image_bytes};

    let image = Image::from_fn([37, 21], |[x, y]| {
        [(x * 6) as u8, (y * 11) as u8, (x * y / 3) as u8, 255]
    });
    let mut pins = String::new();
    for (format, error) in [
        (ImageFormat::Png, 0),
        (ImageFormat::WebP, 0),
        (ImageFormat::Jpeg(95), 8),
    ] {
        let bytes = image_bytes(&image, format).unwrap();
        let read = seastack_import::image_from_bytes(&bytes).unwrap();
        let mut pairs = read
            .cells()
            .as_flattened()
            .iter()
            .zip(image.cells().as_flattened());
        assert!(read.size() == image.size() && pairs.all(|(a, b)| a.abs_diff(*b) <= error));
        let hash = bytes.iter().fold(0_u32, |hash, &byte| {
            hash.wrapping_mul(31).wrapping_add(byte.into())
        });
        pins += &format!("{format:?}: {} bytes, {hash:08x}\n", bytes.len());
    }
    let pinned =
        "Png: 955 bytes, 8c3bac0d\nWebP: 414 bytes, 37546b1c\nJpeg(95): 1002 bytes, fd9e171c\n";
    assert_eq!(pins, pinned);
}

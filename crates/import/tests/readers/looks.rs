//! Materials and colours, as the programs that wrote them meant them.

use seastack_export::{ImageFormat, image_bytes, write_image, write_model};
use seastack_import::glam::Vec2;
use seastack_import::{Image, Imported, Material, ReadOptions, read_model};
use seastack_mesh::{Alpha, Slot, Wrap};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::gltf::File;
use crate::read;
use crate::sampling::{looked_up, painted};

pub const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [255, 0, 0, 0];

fn grey(level: u8) -> [u8; 4] {
    [level, level, level, 255]
}

fn strip(texels: &[[u8; 4]]) -> Image {
    Image::from_cells([texels.len() as u32, 1], texels.to_vec()).unwrap()
}

/// A folder with small images, each a row of texels.
pub fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, texels) in [
        ("red", &[RED][..]),
        ("blue", &[BLUE]),
        ("stripes", &[RED, BLUE]),
        ("leaf", &[RED, CLEAR]),
        ("dark", &[grey(51)]),
        ("light", &[grey(204)]),
        ("leaning", &[[218, 128, 218, 255]]),
        ("normal", &[[128, 128, 255, 255]]),
    ] {
        write_image(&strip(texels), &folder.path().join(format!("{name}.png"))).unwrap();
    }
    folder
}

pub fn texels(material: &Material, slot: Slot) -> &[[u8; 4]] {
    let texture = material.texture(slot).unwrap();
    texture.pixels.as_ref().unwrap().cells()
}

pub fn read_beside_images(name: &str, text: &str, library: &str) -> Imported {
    let folder = folder();
    std::fs::write(folder.path().join(name), text).unwrap();
    std::fs::write(folder.path().join("a.mtl"), library).unwrap();
    ReadOptions::new().read(&folder.path().join(name)).unwrap()
}

/// A triangle whose first UV is (0.25, 0.25), in the material of these statements.
fn obj(header: &str, statements: &str) -> Imported {
    let text = "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.25 0.25\nusemtl m\nf 1/1 2/1 3/1";
    read_beside_images("a.obj", text, &format!("{header}\nnewmtl m\n{statements}"))
}

fn mtl(header: &str, statements: &str) -> Material {
    obj(header, statements).model.materials.remove(0)
}

#[test]
fn a_colour_tints_its_map_only_where_it_is_meant_to() {
    for (header, color, tint) in [
        ("", "Kd 0 0 0", 1.0),
        ("", "", 1.0),
        ("", "Kd 0.5 0.5 0.5", 0.5),
        ("# Blender MTL File: 'None'", "Kd 0.64 0.64 0.64", 1.0),
        (
            "# 3ds Max Wavefront OBJ Exporter",
            "Kd 0.588 0.588 0.588",
            1.0,
        ),
    ] {
        let glow = color.replace("Kd", "Ke");
        let material = mtl(
            header,
            &format!("map_Kd red.png\n{color}\n{glow}\nmap_Ke red.png"),
        );
        assert_eq!(
            material.base_color,
            [tint, tint, tint, 1.0],
            "{header} {color}"
        );
        assert_eq!(material.emissive, [tint; 3]);
    }
    assert_eq!(mtl("", "Ke 0 0 0\nmap_Ke lost.png").emissive, [0.0; 3]);
}

#[test]
fn the_options_of_a_map_place_it_there_and_back() {
    let maps = "map_Kd -s 4 2 1 -o 0.5 0.25 -clamp on red.png\nmap_Bump -bm 0.5 normal.png";
    let (model, folder) = (obj("", maps).model, folder());
    write_model(&model, &folder.path().join("b.obj")).unwrap();
    for model in [read_model(&folder.path().join("b.obj")).unwrap(), model] {
        // In OBJ's own terms, (1.5, 0.75).
        assert_eq!(looked_up(&model, Slot::BaseColor), Vec2::new(1.5, 0.25));
        assert_eq!(looked_up(&model, Slot::Normal), Vec2::new(0.25, 0.75));
        let material = &model.materials[0];
        assert_eq!(
            material.sampling(Slot::BaseColor).sampler.wrap,
            [Wrap::Clamp; 2]
        );
        assert_eq!(texels(material, Slot::Normal), [[128, 128, 255, 255]]);
        assert_eq!(material.normal_scale, 0.5);
    }
}

#[test]
fn opacity_goes_into_the_alpha_of_the_colour() {
    let hole = [0, 0, 255, 0];
    for (maps, alpha, expected) in [
        (
            "map_Kd leaf.png\nmap_d leaf.png",
            Alpha::Mask(0.5),
            &[RED, CLEAR][..],
        ),
        ("map_Kd red.png\nmap_d red.png", Alpha::Opaque, &[RED]),
        (
            "map_Kd red.png\nmap_d dark.png",
            Alpha::Blend,
            &[[255, 0, 0, 51]],
        ),
        ("map_d dark.png", Alpha::Blend, &[[255, 255, 255, 51]]),
        (
            "map_Kd blue.png\nmap_d leaf.png",
            Alpha::Mask(0.5),
            &[BLUE, hole],
        ),
        (
            "map_Kd -s 2 1 stripes.png\nmap_d light.png",
            Alpha::Blend,
            &[[255, 0, 0, 204], [0, 0, 255, 204]].repeat(2),
        ),
    ] {
        let material = mtl("", maps);
        assert_eq!(
            (material.alpha, texels(&material, Slot::BaseColor)),
            (alpha, expected)
        );
        assert_eq!(*material.sampling(Slot::BaseColor), Default::default());
    }
    for (statement, opacity) in [("d 0.25", 0.25), ("Tr 0.25", 0.75), ("Tr 1", 1.0)] {
        assert_eq!(mtl("", statement).base_color[3], opacity);
    }
}

#[test]
fn roughness_and_metal_share_one_image() {
    for (header, maps, factors, texel) in [
        (
            "",
            "Ns 250\nmap_Pr dark.png\nmap_Pm light.png",
            (1.0, 1.0),
            [51, 204],
        ),
        ("", "map_Pr dark.png\nPm 0.5", (1.0, 0.5), [51, 255]),
        (
            "",
            "Pr 0.25\nNs 10\nmap_Pm light.png",
            (0.25, 1.0),
            [255, 204],
        ),
        (
            "# Blender 5.0",
            "map_Ns dark.png\nmap_refl light.png",
            (1.0, 1.0),
            [51, 204],
        ),
        (
            "# Blender 5.0",
            "map_Ns dark.png\nKa 0.5 0.5 0.5\nillum 3",
            (1.0, 0.5),
            [51, 255],
        ),
    ] {
        let material = mtl(header, maps);
        assert_eq!((material.roughness, material.metallic), factors, "{maps}");
        assert_eq!(texels(&material, Slot::MetallicRoughness)[0][1..3], texel);
    }
}

#[test]
fn a_map_that_gltf_lacks_is_named() {
    for map in ["bump light.png", "bump blue.png", "map_Ks dark.png"] {
        let imported = obj("", map);
        assert_eq!(imported.model.materials[0].textures().count(), 0);
        assert!(
            imported.notes[0].starts_with("left out: the texture"),
            "{map}"
        );
    }
    assert!(mtl("", "bump leaning.png").normal_texture.is_some());
}

fn ply(comments: &str, face_properties: &str, faces: [&str; 2]) -> Imported {
    let text = format!(
        "ply\nformat ascii 1.0\n{comments}element vertex 4\nproperty float x\nproperty float y\n\
         element face 2\nproperty list uchar int vertex_indices\n{face_properties}end_header\n\
         0 0\n1 0\n1 1\n0 1\n3 0 1 2 {}\n3 0 2 3 {}\n",
        faces[0], faces[1]
    );
    read_beside_images("a.ply", &text, "")
}

#[test]
fn each_face_of_a_ply_has_the_texture_of_its_number() {
    let textures = "comment TextureFile red.png\ncomment TextureFile blue.png\n";
    let properties = "property list uchar float texcoord\nproperty int texnumber\n";
    for (number, second) in [("1", Some(BLUE)), ("-1", None), ("7", None)] {
        let faces = ["6 0 0 1 0 1 1 0", &format!("6 0 0 1 1 0 1 {number}")];
        let model = ply(textures, properties, faces).model;
        let color = |part| Some(texels(model.material_of(part)?, Slot::BaseColor)[0]);
        assert_eq!(
            Vec::from_iter(model.parts.iter().map(color)),
            [Some(RED), second]
        );
        assert_eq!(model.parts[1].mesh.uvs, [Vec2::Y, Vec2::X, Vec2::ZERO]);
    }
    let shared = ply(textures, properties, ["6 0 0 1 0 1 1 1", "6 0 0 1 1 0 1 1"]).model;
    assert_eq!(shared.parts[0].mesh.positions.len(), 4);
}

#[test]
fn the_colours_of_faces_go_to_their_corners_and_other_properties_are_named() {
    let properties = "property uchar red\nproperty uchar green\nproperty uchar blue\n\
                      property float quality\n";
    let imported = ply("", properties, ["255 0 0 1", "0 0 255 1"]);
    let colors = [[[1.0, 0.0, 0.0, 1.0]; 3], [[0.0, 0.0, 1.0, 1.0]; 3]];
    assert_eq!(imported.model.parts[0].mesh.colors, colors.as_flattened());
    assert_eq!(
        imported.notes,
        ["left out: the property \"quality\" of faces"]
    );
}

fn glossy(gloss: Value) -> File {
    painted(json!({ "extensions": { "KHR_materials_pbrSpecularGlossiness": gloss } }))
}

#[test]
fn specular_and_gloss_become_the_metal_that_would_give_them() {
    for metal in [0.0, 0.25, 0.5, 1.0_f32] {
        let base = [1.0, 0.766, 0.336_f32];
        let specular = base.map(|base| 0.04 * (1.0 - metal) + base * metal);
        let left = (1.0 - specular[0]).max(f32::EPSILON);
        let [red, green, blue] = base.map(|base| base * 0.96 * (1.0 - metal) / left);
        let gloss = json!({
            "diffuseFactor": [red, green, blue, 0.5],
            "specularFactor": specular,
            "glossinessFactor": 0.75,
        });
        let material = glossy(gloss).read().materials.remove(0);
        let found = material
            .base_color
            .into_iter()
            .chain([material.metallic, material.roughness]);
        for (found, expected) in found.zip(base.into_iter().chain([0.5, metal, 0.25])) {
            assert!((found - expected).abs() < 0.01, "{metal}: {material:?}");
        }
    }
}

#[test]
fn textures_of_specular_and_gloss_are_converted_texel_by_texel() {
    let links =
        json!({ "diffuseTexture": { "index": 0 }, "specularGlossinessTexture": { "index": 1 } });
    let (mut file, gold) = (glossy(links), [255, 226, 156, 255]);
    // 56 is 0.04 in sRGB.
    let images = [[RED, grey(0)], [[56, 56, 56, 25], gold]].map(|texels| {
        let png = image_bytes(&strip(&texels), ImageFormat::Png).unwrap();
        json!({ "bufferView": file.view(&png) })
    });
    file.json["images"] = json!(images);
    file.json["textures"] = json!([{ "source": 0 }, { "source": 1 }]);
    let material = file.read().materials.remove(0);
    assert_eq!(texels(&material, Slot::BaseColor), [RED, gold]);
    let finish = [[255, 230, 0, 255], [255, 0, 255, 255]];
    assert_eq!(texels(&material, Slot::MetallicRoughness), finish);
    assert_eq!(
        (material.base_color, material.roughness, material.metallic),
        ([1.0; 4], 1.0, 1.0)
    );
}

#[test]
fn a_hidden_node_hides_all_below_it_unless_nothing_else_shows() {
    let shows = |is_visible| json!({ "KHR_node_visibility": { "visible": is_visible } });
    let mut file = File::new();
    file.json["nodes"] = json!([
        { "mesh": 0, "name": "seen" },
        { "mesh": 0, "children": [2], "extensions": shows(false) },
        { "mesh": 0, "extensions": shows(true) },
    ]);
    file.json["scenes"][0]["nodes"] = json!([0, 1]);
    let model = read(file.text());
    assert_eq!(
        (model.parts.len(), &*model.parts[0].name, model.nodes.len()),
        (1, "seen", 3)
    );
    file.json["scenes"][0]["nodes"] = json!([1]);
    assert_eq!(read(file.text()).parts.len(), 2);
}

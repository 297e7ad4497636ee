//! The sampler, UV set and transform of each texture.

use seastack_export::{ImageFormat, glb_bytes, image_bytes};
use seastack_import::glam::Vec2;
use seastack_import::{Image, Model, ReadOptions};
use seastack_mesh::{Filter, Slot, UvSet, UvTransform, Wrap};
use serde_json::{Value, json};

use crate::gltf::File;
use crate::read;

/// The first vertex in each of three UV sets.
const SETS: [[f32; 2]; 3] = [[0.25, 0.5], [0.75, 0.125], [0.5, 1.0]];

/// A tetrahedron in `material`, with one image under two samplers.
pub fn painted(material: Value) -> File {
    let mut file = File::new();
    for (set, uv) in SETS.iter().enumerate() {
        let uvs = file.floats(&uv.repeat(4), "VEC2", 4);
        file.primitive()["attributes"][format!("TEXCOORD_{set}")] = uvs.into();
    }
    let png = image_bytes(&Image::filled([2, 2], [9; 4]), ImageFormat::Png).unwrap();
    file.json["images"] = json!([{ "bufferView": file.view(&png) }]);
    file.json["samplers"] =
        json!([{ "magFilter": 9728, "minFilter": 9984, "wrapS": 33071, "wrapT": 33648 }]);
    file.json["textures"] = json!([{ "source": 0 }, { "source": 0, "sampler": 0 }]);
    file.json["materials"] = json!([material]);
    file.primitive()["material"] = 0.into();
    file
}

/// Where in its image the texture in `slot` is read, at the first vertex.
pub fn looked_up(model: &Model, slot: Slot) -> Vec2 {
    let sampling = model.materials[0].sampling(slot);
    let uv = sampling.uv_set.of(&model.parts[0].mesh)[0];
    sampling.transform.matrix().transform_point2(uv)
}

#[test]
fn each_texture_keeps_its_own_sampler_and_strength() {
    let model = painted(json!({
        "pbrMetallicRoughness": { "baseColorTexture": { "index": 1 } },
        "normalTexture": { "index": 0, "scale": 2.5 },
        "occlusionTexture": { "index": 0, "texCoord": 1, "strength": 0.5 },
    }))
    .read();
    let material = &model.materials[0];
    let sharp = material.sampling(Slot::BaseColor).sampler;
    assert_eq!(sharp.wrap, [Wrap::Clamp, Wrap::Mirror]);
    assert_eq!(
        [Some(sharp.magnify), Some(sharp.minify), sharp.mipmap],
        [Some(Filter::Nearest); 3]
    );
    assert_eq!(*material.sampling(Slot::Normal), Default::default());
    assert_eq!(material.sampling(Slot::Occlusion).uv_set, UvSet::Second);
    assert_eq!(
        (material.normal_scale, material.occlusion_strength),
        (2.5, 0.5)
    );

    let again = read(glb_bytes(&model).unwrap());
    assert_eq!(again.materials, model.materials);
    assert_eq!(again.parts[0].mesh, model.parts[0].mesh);
}

#[test]
fn any_two_textures_are_read_where_the_file_says_there_and_back() {
    let moves = [
        ([1.0, 1.0], 0.0, [0.0, 0.0]),
        ([2.0, -4.0], 0.0, [0.5, 0.25]),
        ([3.0, 1.0], 0.5, [0.0, 1.0]),
        ([0.0, 1.0], 0.0, [0.25, 0.0]),
    ];
    let links = Vec::from_iter((0..3).flat_map(|set| moves.map(|moved| (set, moved))));
    for pair in links
        .iter()
        .flat_map(|&a| links.iter().map(move |&b| [a, b]))
    {
        let [color, relief] = pair.map(|(set, (scale, rotation, offset))| {
            let moved = json!({ "scale": scale, "rotation": rotation, "offset": offset });
            json!({ "index": 0, "texCoord": set, "extensions": { "KHR_texture_transform": moved } })
        });
        let pbr = json!({ "baseColorTexture": color });
        let model = painted(json!({ "pbrMetallicRoughness": pbr, "normalTexture": relief })).read();
        let again = read(glb_bytes(&model).unwrap());
        for (slot, (set, (scale, rotation, offset))) in
            [Slot::BaseColor, Slot::Normal].into_iter().zip(pair)
        {
            let (scale, offset) = (scale.into(), offset.into());
            let moved = UvTransform {
                scale,
                rotation,
                offset,
            };
            let wanted = moved.matrix().transform_point2(SETS[set].into());
            for found in [looked_up(&model, slot), looked_up(&again, slot)] {
                assert!(
                    found.abs_diff_eq(wanted, 1e-5),
                    "{pair:?}: {found} for {wanted}"
                );
            }
        }
    }
}

#[test]
fn what_is_lost_of_a_material_is_noted() {
    let link = |set: u32| json!({ "index": 0, "texCoord": set });
    for (material, words) in [
        (
            json!({ "normalTexture": link(1), "emissiveTexture": link(2) }),
            "over two UV sets",
        ),
        (json!({ "normalTexture": { "index": 7 } }), "damaged link"),
        (json!({ "doubleSided": "yes" }), "material 0 is damaged"),
    ] {
        let text = painted(material).text();
        let imported = ReadOptions::new().read_bytes(text.as_bytes()).unwrap();
        assert_eq!(imported.model.triangle_count(), 4);
        assert!(
            imported.notes.concat().contains(words),
            "{:?}",
            imported.notes
        );
    }
}

/// Each value of a rich document in turn becomes something else.
#[test]
fn no_wrong_value_makes_the_reader_panic() {
    fn pointers(json: &Value, at: String, all: &mut Vec<String>) {
        let keys: Vec<String> = match json {
            Value::Object(members) => members.keys().cloned().collect(),
            Value::Array(items) => (0..items.len()).map(|at| at.to_string()).collect(),
            _ => Vec::new(),
        };
        for key in keys {
            let step = format!("/{key}");
            pointers(json.pointer(&step).unwrap(), at.clone() + &step, all);
            all.push(at.clone() + &step);
        }
    }
    let mut file = painted(json!({ "occlusionTexture": { "index": 1, "texCoord": 1 } }));
    let list = json!({ "bufferView": 1, "byteOffset": 0, "componentType": 5121 });
    file.json["accessors"][0]["sparse"] = json!({ "count": 1, "indices": list, "values": list });
    file.json["accessors"][0]["byteOffset"] = 0.into();
    file.json["bufferViews"][0]["byteStride"] = 12.into();
    file.json["skins"] = json!([{ "joints": [0] }]);
    file.json["nodes"][0]["skin"] = 0.into();
    file.json["meshes"][0]["weights"] = json!([0.5]);
    file.primitive()["targets"] = json!([{ "POSITION": 0 }]);
    file.primitive()["mode"] = 4.into();
    let sound: Value = serde_json::from_str(&file.text()).unwrap();
    assert_eq!(file.read().triangle_count(), 4);

    let mut all = Vec::new();
    pointers(&sound, String::new(), &mut all);
    let wrong = json!([
        null,
        -1,
        0,
        1,
        7,
        1.5,
        u32::MAX,
        u64::MAX,
        1e300,
        "a\nb",
        [],
        {}
    ]);
    for pointer in all {
        for value in wrong.as_array().unwrap() {
            let mut json = sound.clone();
            *json.pointer_mut(&pointer).unwrap() = value.clone();
            match seastack_import::model_from_bytes(json.to_string().as_bytes()) {
                Ok(model) => assert!(glb_bytes(&model).is_ok() || *value == 1e300, "{pointer}"),
                Err(error) => assert!(!error.to_string().contains('\n'), "{error}"),
            }
        }
    }
}

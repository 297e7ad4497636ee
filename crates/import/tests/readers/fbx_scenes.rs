//! The axes, materials, rigs and animations of FBX files.

use seastack_import::glam::{DMat3, DVec3, Vec2};
use seastack_import::{Document, Model, Original, ReadOptions, Up};
use seastack_mesh::{Alpha, Slot};
use serde_json::{Value, json};

use crate::looks::{RED, read_beside_images, texels};
use crate::objects::outline;
use crate::sampling::looked_up;
use crate::{read, whole};

const BLENDER: &str = "Blender (stable FBX IO) - 5.0.1 - 5.14.0";
/// The unit of time in FBX.
const TICKS_PER_SECOND: f64 = 46_186_158_000.0;

/// A text file in centimetres, with a triangle (mesh 1) on the node "sail" (2).
struct Scene {
    creator: &'static str,
    settings: String,
    layers: String,
    objects: String,
    links: String,
}

fn array<T: ToString>(name: &str, values: &[T]) -> String {
    let list = Vec::from_iter(values.iter().map(T::to_string)).join(",");
    format!("{name}: *{} {{\na: {list}\n}}\n", values.len())
}

/// Each is a name, a type, flags and values, apart by `|`.
fn properties(list: &[&str]) -> String {
    let line = |one: &&str| {
        let [name, kind, flags, values] = Vec::from_iter(one.split('|'))[..] else {
            panic!("{one}");
        };
        format!("P: \"{name}\", \"{kind}\", \"\", \"{flags}\", {values}\n")
    };
    format!(
        "Properties70: {{\n{}}}\n",
        String::from_iter(list.iter().map(line))
    )
}

impl Scene {
    fn new(sail: &[&str]) -> Self {
        let mut scene = Self {
            creator: "FBX SDK/FBX Plugins version 2020.2",
            settings: properties(&["UnitScaleFactor|double||1"]),
            layers: String::new(),
            objects: String::new(),
            links: String::new(),
        };
        scene
            .add(2, "Model sail Mesh", &properties(sail), 0)
            .link(1, 2, "");
        scene
    }

    /// `label` is a class, a name and a kind.
    fn add(&mut self, id: u32, label: &str, body: &str, parent: u32) -> &mut Self {
        let mut words = label.split(' ');
        let [class, name, kind] = [(); 3].map(|()| words.next().unwrap_or_default());
        self.objects += &format!("{class}: {id}, \"{class}::{name}\", \"{kind}\" {{\n{body}}}\n");
        self.link(id, parent, "")
    }

    fn link(&mut self, child: u32, parent: u32, property: &str) -> &mut Self {
        self.links += &match property {
            "" => format!("C: \"OO\",{child},{parent}\n"),
            _ => format!("C: \"OP\",{child},{parent},\"{property}\"\n"),
        };
        self
    }

    fn material(&mut self, values: &[&str], maps: &[(&str, &str, &[&str])]) -> &mut Self {
        let body = format!("ShadingModel: \"phong\"\n{}", properties(values));
        self.add(10, "Material cloth", &body, 2);
        for (id, (property, file, placing)) in (11..).zip(maps) {
            let body = format!("RelativeFilename: \"{file}.png\"\n{}", properties(placing));
            self.objects += &format!("Texture: {id}, \"Texture::\", \"\" {{\n{body}}}\n");
            self.link(id, 10, property);
        }
        self
    }

    /// Takes `channel` of `property` of `target` from 0 at one second to `end` at three.
    fn animate(&mut self, target: u32, property: &str, channel: &str, end: f64) -> &mut Self {
        let [start, stop] = [1.0, 3.0].map(|seconds| seconds * TICKS_PER_SECOND);
        let span = [
            format!("LocalStart|KTime||{start}"),
            format!("LocalStop|KTime||{stop}"),
        ];
        let keys = array("KeyTime", &[start, stop])
            + &array("KeyValueFloat", &[0.0, end])
            + &array("KeyAttrFlags", &[4])
            + &array("KeyAttrDataFloat", &[0; 4])
            + &array("KeyAttrRefCount", &[2]);
        self.add(
            50,
            "AnimationStack hoist",
            &properties(&[&span[0], &span[1]]),
            0,
        )
        .add(51, "AnimationLayer base", "", 50)
        .add(52, "AnimationCurveNode", "", 51)
        .link(52, target, property);
        self.objects += &format!("AnimationCurve: 53, \"AnimCurve::\", \"\" {{\n{keys}}}\n");
        self.link(53, 52, channel)
    }

    fn text(&self) -> String {
        let Self {
            creator,
            settings,
            layers,
            objects,
            links,
        } = self;
        let mesh = array("Vertices", &[100, 0, 0, 0, 200, 0, 0, 0, 300])
            + &array("PolygonVertexIndex", &[0, 1, -3]);
        format!(
            "; FBX 7.4.0 project file\nFBXHeaderExtension: {{\nFBXVersion: 7400\n\
             Creator: \"{creator}\"\n}}\nGlobalSettings: {{\n{settings}}}\nObjects: {{\n\
             Geometry: 1, \"Geometry::canvas\", \"Mesh\" {{\n{mesh}{layers}}}\n{objects}}}\n\
             Connections: {{\n{links}}}\n"
        )
    }

    /// The document, once it is seen to draw what the flat reader draws.
    fn original(&self) -> Original {
        let text = self.text();
        let original = ReadOptions::new().read_document_bytes(text.as_bytes());
        let original = original.unwrap().model;
        assert_near(&corners(original.model.clone()), &corners(read(text)));
        original
    }
}

fn corners(model: Model) -> Vec<DVec3> {
    whole(&model.with_up(Up::Y)).faces().flatten().collect()
}

fn assert_near(found: &[DVec3], expected: &[DVec3]) {
    let is_near = |(a, b): (&DVec3, &DVec3)| a.abs_diff_eq(*b, 1e-5);
    let are_near = found.len() == expected.len() && found.iter().zip(expected).all(is_near);
    assert!(are_near, "{found:?} for {expected:?}");
}

fn floats(document: &Document, accessor: &Value) -> Vec<f32> {
    let view = &document.json["accessors"][accessor.as_u64().unwrap() as usize]["bufferView"];
    let bytes = &document.views[view.as_u64().unwrap() as usize];
    Vec::from_iter(
        bytes
            .as_chunks()
            .0
            .iter()
            .map(|&word| f32::from_le_bytes(word)),
    )
}

/// The times and values of the first channel with this `path`.
fn track(document: &Document, path: &str) -> [Vec<f32>; 2] {
    let animation = &document.json["animations"][0];
    let mut channels = animation["channels"].as_array().unwrap().iter();
    let channel = channels.find(|one| one["target"]["path"] == path).unwrap();
    let sampler = &animation["samplers"][channel["sampler"].as_u64().unwrap() as usize];
    ["input", "output"].map(|key| floats(document, &sampler[key]))
}

fn layer(kind: &str, list: &str, set: u32, value: &[f32]) -> String {
    format!(
        "LayerElement{kind}: {set} {{\nName: \"set {set}\"\nMappingInformationType: \
         \"ByPolygonVertex\"\nReferenceInformationType: \"Direct\"\n{}}}\n",
        array(list, &value.repeat(3))
    )
}

#[test]
fn all_24_settings_of_the_axes_stand_upright() {
    let directions = Vec::from_iter(DVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]));
    let pairs =
        (directions.iter()).flat_map(|&up| directions.iter().map(move |&front| (up, front)));
    let pairs = Vec::from_iter(pairs.filter(|(up, front)| up.dot(*front) == 0.0));
    assert_eq!(pairs.len(), 24);
    for (up, front) in pairs {
        let axes = [("Coord", up.cross(front)), ("Up", up), ("Front", front)];
        let lines = axes.map(|(name, way)| {
            let (axis, sign) = (way.abs().max_position(), way.element_sum());
            [
                format!("{name}Axis|int||{axis}"),
                format!("{name}AxisSign|int||{sign}"),
            ]
        });
        let mut scene = Scene::new(&[]);
        scene.settings = properties(&Vec::from_iter(lines.iter().flatten().map(|line| &**line)));
        let stored = [DVec3::X, DVec3::Y * 2.0, DVec3::Z * 3.0];
        let turn = DMat3::from_cols(up.cross(front), up, front).transpose();
        assert_near(
            &corners(scene.original().model),
            &stored.map(|corner| turn * corner),
        );

        let forced = ReadOptions::new().up(Up::Y);
        let text = scene.text();
        assert_near(
            &corners(forced.read_bytes(text.as_bytes()).unwrap().model),
            &stored,
        );
        let original = forced.read_document_bytes(text.as_bytes()).unwrap().model;
        assert_near(&corners(original.model), &stored);
    }
}

#[test]
fn opacity_is_read_as_each_program_writes_it() {
    let [white, grey] =
        ["1,1,1", "0.75,0.75,0.75"].map(|rgb| format!("TransparentColor|Color|A|{rgb}"));
    let [most, all] = [
        "TransparencyFactor|Number|A|0.75",
        "TransparencyFactor|Number|A|1",
    ];
    for (is_blender, values, opacity) in [
        (true, [most, "TransparentColor|Color|A|0.1,0.2,0.3"], 0.25),
        (false, [most, &white], 0.25),
        (false, [all, &grey], 0.25),
        (false, [all, "Opacity|double||0.25"], 0.25),
        (false, [all, &white], 1.0),
    ] {
        let mut scene = Scene::new(&[]);
        if is_blender {
            scene.creator = BLENDER;
        }
        let material = &scene.material(&values, &[]).original().materials[0];
        assert_eq!(material.base_color[3], opacity, "{values:?}");
        assert_eq!(material.alpha == Alpha::Blend, opacity < 1.0);
    }
}

#[test]
fn the_maps_of_blender_reach_their_channels() {
    let mut scene = Scene::new(&[]);
    scene.creator = BLENDER;
    scene.layers = layer("UV", "UV", 0, &[0.25, 0.25]);
    let values = [
        "EmissiveColor|Color|A|0,0,0",
        "EmissiveFactor|Number|A|0.5",
        "BumpFactor|double||2",
    ];
    let maps: [(_, _, &[&str]); 6] = [
        ("DiffuseColor", "red", &[]),
        ("TransparencyFactor", "light", &[]),
        ("ShininessExponent", "dark", &[]),
        ("ReflectionFactor", "light", &[]),
        (
            "EmissiveColor",
            "red",
            &[
                "Scaling|Vector|A|0.25,0.5,1",
                "Translation|Vector|A|0.5,0.25,0",
            ],
        ),
        ("NormalMap", "normal", &[]),
    ];
    let imported = read_beside_images("a.fbx", &scene.material(&values, &maps).text(), "");
    assert_eq!(imported.notes, [""; 0]);
    let material = &imported.model.materials[0];
    assert_eq!(texels(material, Slot::BaseColor), [[255, 0, 0, 204]]);
    assert_eq!(
        texels(material, Slot::MetallicRoughness),
        [[255, 51, 204, 255]]
    );
    assert_eq!(
        (texels(material, Slot::Emissive), material.emissive),
        (&[RED][..], [0.5; 3])
    );
    assert_eq!((material.alpha, material.normal_scale), (Alpha::Blend, 2.0));
    assert_eq!((material.roughness, material.metallic), (1.0, 1.0));
    assert_eq!(
        looked_up(&imported.model, Slot::Emissive),
        Vec2::new(1.5, 0.25)
    );
}

#[test]
fn nodes_keep_their_pivots_instances_and_user_properties() {
    let mut scene = Scene::new(&[
        "RotationPivot|Vector3D||100,0,0",
        "ScalingPivot|Vector3D||100,0,0",
        "Lcl Rotation|Lcl Rotation|A|0,90,0",
        "knots|int|A+U|7",
        "maker|KString|U|\"Ada\"",
        "furled|Bool|A+U|1",
        "wind|Vector|A+U|1,2,3.5",
    ]);
    let document = scene.original().document;
    assert_eq!(outline(&document, document.roots()), "sail*");
    assert_near(&[document.local_transform(0).translation], &[DVec3::X]);
    let extras = json!({ "knots": 7, "maker": "Ada", "furled": true, "wind": [1.0, 2.0, 3.5] });
    assert_eq!(document.json["nodes"][0]["extras"], extras);

    let moved = properties(&["Lcl Translation|Lcl Translation|A|0,500,0"]);
    scene.add(3, "Model twin Mesh", &moved, 2).link(1, 3, "");
    scene.add(4, "Model socket Null", &moved, 3);
    let document = scene.original().document;
    assert_eq!(document.meshes.len(), 1);
    assert_eq!(
        outline(&document, document.roots()),
        "sail[sail* twin*[socket]]"
    );
}

#[test]
fn every_set_of_uvs_and_colours_is_kept() {
    let mut scene = Scene::new(&[]);
    for set in 0..3 {
        let value = set as f32 / 2.0;
        scene.layers += &layer("UV", "UV", set, &[value, 0.25]);
        scene.layers += &layer("Color", "Colors", set, &[1.0, 0.0, 0.0, value]);
    }
    let columns = &scene.original().document.meshes[0][0].attributes;
    assert_eq!(columns["TEXCOORD_2"].get(0), [1.0, 0.75]);
    assert_eq!(columns["COLOR_0"].get(0), [1.0, 0.0, 0.0, 0.0]);
    assert_eq!(columns["COLOR_2"].get(0), [1.0, 0.0, 0.0, 1.0]);
}

#[test]
fn a_skin_keeps_all_its_weights_and_a_bone_its_keys() {
    let mut scene = Scene::new(&["Lcl Translation|Lcl Translation|A|0,0,50"]);
    scene.add(20, "Deformer rig Skin", "", 1);
    let identity = seastack_import::glam::DMat4::IDENTITY.to_cols_array();
    for bone in 0..5 {
        let place = format!("Lcl Translation|Lcl Translation|A|0,{},0", 100 * bone);
        scene.add(
            30 + bone,
            &format!("Model bone{bone} LimbNode"),
            &properties(&[&place]),
            0,
        );
        // The last vertex has no weight.
        let cluster = array("Indexes", &[0, 1])
            + &array("Weights", &[2, u32::from(bone == 3)])
            + &array("Transform", &identity)
            + &array("TransformLink", &identity);
        scene
            .add(40 + bone, "Deformer c Cluster", &cluster, 20)
            .link(30 + bone, 40 + bone, "");
    }
    let original = scene
        .animate(30, "Lcl Translation", "d|X", 400.0)
        .original();
    let posed = [[1.0, 2.0, 0.0], [0.0, 5.0, 0.0], [0.0, 0.0, 3.5]];
    assert_near(&corners(original.model), &posed.map(DVec3::from));
    let document = original.document;
    assert_eq!(document.roots().len(), 1);
    assert_eq!(
        document.meshes[0][0].attributes["WEIGHTS_1"].get(0),
        [f64::from(0.2_f32), 0.0]
    );
    assert_eq!(document.json["animations"][0]["name"], "hoist");
    let [times, places] = track(&document, "translation");
    assert_eq!(
        (times, places),
        (vec![0.0, 2.0], vec![0.0, 0.0, 0.0, 4.0, 0.0, 0.0])
    );
}

#[test]
fn a_blend_channel_passes_through_its_in_between_shape() {
    let mut scene = Scene::new(&[]);
    let channel = properties(&["DeformPercent|Number|A|75"]) + &array("FullWeights", &[50, 100]);
    scene.add(20, "Deformer wind BlendShape", "", 1);
    scene.add(21, "Deformer belly BlendShapeChannel", &channel, 20);
    for (id, name, offset) in [(22, "half", [100, 0, 0]), (23, "full", [0, 100, 0])] {
        let shape = array("Indexes", &[1]) + &array("Vertices", &offset);
        scene.add(id, &format!("Geometry {name} Shape"), &shape, 21);
    }
    let original = scene.original();
    assert_near(&corners(original.model)[1..2], &[DVec3::new(0.5, 2.5, 0.0)]);
    assert_eq!(
        original.document.json["meshes"][0]["extras"]["targetNames"],
        json!(["half", "full"])
    );

    let document = scene
        .animate(21, "DeformPercent", "d|DeformPercent", 100.0)
        .original()
        .document;
    let [times, weights] = track(&document, "weights");
    assert_eq!(
        (times, weights),
        (vec![0.0, 1.0, 2.0], vec![0.0, 0.0, 1.0, 0.0, 0.0, 1.0])
    );
}

#[test]
fn cameras_and_lights_look_along_minus_z_and_what_is_lost_is_named() {
    let mut scene = Scene::new(&[]);
    let lens = [
        "ApertureMode|enum||2",
        "FieldOfView|Number|A|90",
        "NearPlane|double||10",
        "FarPlane|double||400",
    ];
    let lamp = [
        "LightType|enum||2",
        "OuterAngle|Number|A|90",
        "Intensity|Number|A|250",
    ];
    scene.add(3, "Model eye Camera", "", 0).add(
        4,
        "NodeAttribute lens Camera",
        &properties(&lens),
        3,
    );
    scene.add(5, "Model lamp Light", "", 0).add(
        6,
        "NodeAttribute bulb Light",
        &properties(&lamp),
        5,
    );
    let original = scene
        .animate(6, "Intensity", "d|Intensity", 10.0)
        .original();
    assert_eq!(
        original.dropped,
        ["the animation of the property \"Intensity\""]
    );

    let document = original.document;
    let gaze = |node| {
        document
            .local_transform(node)
            .transform_vector3(DVec3::NEG_Z)
    };
    // In FBX a camera looks along +X, and a light down.
    assert_near(&[gaze(1), gaze(2)], &[DVec3::X, DVec3::NEG_Y]);
    let lens = &document.json["cameras"][0]["perspective"];
    let lamp = &document.json["extensions"]["KHR_lights_punctual"]["lights"][0];
    let found = [
        &lens["yfov"],
        &lens["znear"],
        &lens["zfar"],
        &lamp["intensity"],
        &lamp["spot"]["outerConeAngle"],
    ];
    for (found, expected) in
        found
            .into_iter()
            .zip([90_f64.to_radians(), 0.1, 4.0, 2.5, 45_f64.to_radians()])
    {
        assert!(
            (found.as_f64().unwrap() - expected).abs() < 1e-6,
            "{lens} {lamp}"
        );
    }
}

/// Each number of a rich file in turn becomes something else.
#[test]
fn no_wrong_number_makes_the_reader_panic() {
    let mut scene = Scene::new(&["RotationPivot|Vector3D||100,0,0"]);
    scene.layers = layer("UV", "UV", 0, &[0.5, 0.5]);
    let cluster = array("Indexes", &[0]) + &array("Weights", &[1]);
    let shape = array("Indexes", &[1]) + &array("Vertices", &[1, 2, 3]);
    scene
        .material(&["EmissiveColor|Color|A|2,0,0"], &[])
        .add(20, "Deformer rig Skin", "", 1)
        .add(21, "Deformer c Cluster", &cluster, 20)
        .add(22, "Model bone LimbNode", "", 2)
        .link(22, 21, "")
        .add(30, "Deformer wind BlendShape", "", 1)
        .add(
            31,
            "Deformer belly BlendShapeChannel",
            &array("FullWeights", &[100]),
            30,
        )
        .add(32, "Geometry full Shape", &shape, 31)
        .animate(31, "DeformPercent", "d|DeformPercent", 100.0)
        .link(52, 22, "Lcl Rotation");
    let text = scene.text();
    let is_digit = |at: usize| text.as_bytes()[at].is_ascii_digit();
    let mut read = 0;
    for start in (1..text.len()).filter(|&at| is_digit(at) && !is_digit(at - 1)) {
        let end = (start..).find(|&at| !is_digit(at)).unwrap();
        for wrong in ["0", "2", "-1", "4294967295", "1e300", "nan"] {
            let file = format!("{}{wrong}{}", &text[..start], &text[end..]);
            match ReadOptions::new().read_document_bytes(file.as_bytes()) {
                Ok(imported) => read += usize::from(imported.model.document.to_glb().is_ok()),
                Err(error) => assert!(!error.to_string().contains('\n'), "{error}"),
            }
        }
    }
    assert!(read > 100, "{read}");
}

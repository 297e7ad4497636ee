//! Documents as artists' programs write them.

use seastack_document::{Column, Component, Document, Primitive};
use seastack_export::{ImageFormat, image_bytes};
use seastack_meshgen::torus;
use seastack_ship::glam::{DVec2, DVec3};
use seastack_ship::mesh::{Image, Mesh};
use serde_json::{Value, json};

pub fn primitive(mesh: &Mesh) -> Primitive {
    let mut primitive = Primitive::new(Column::floats(mesh.position_arrays()), &mesh.triangles);
    if !mesh.normals.is_empty() {
        let normals = Column::floats(mesh.normals.iter().map(|normal| normal.to_array()));
        primitive.attributes.insert("NORMAL".into(), normals);
    }
    if !mesh.uvs.is_empty() {
        let uvs = Column::floats(mesh.uvs.iter().map(|uv| uv.to_array()));
        primitive.attributes.insert("TEXCOORD_0".into(), uvs);
    }
    primitive
}

pub fn of(primitive: Primitive) -> Document {
    let mut document = Document::new();
    let mesh = document.add_mesh(json!({ "name": "shape" }), vec![primitive]);
    document.add_root(json!({ "name": "object", "mesh": mesh }));
    document
}

/// A smooth ring of 1,024 triangles.
pub fn ring() -> Mesh {
    torus(1.0, 0.3, 32, 16).unwrap().welded().with_normals(60.0)
}

/// `cells` × `cells` squares, with UVs from 0 to 1, at the places that `place` gives for those.
pub fn sheet(cells: u32, place: impl Fn(DVec2) -> DVec3) -> Mesh {
    let side = cells + 1;
    let uv = |at: u32| DVec2::new((at % side).into(), (at / side).into()) / f64::from(cells);
    let corners = (0..cells * cells).map(|cell| cell + cell / cells);
    let faces = corners.flat_map(|a| [[a, a + side, a + 1], [a + 1, a + side, a + side + 1]]);
    let mut mesh = Mesh::new(
        (0..side * side).map(uv).map(place).collect(),
        faces.collect(),
    );
    mesh.uvs = (0..side * side).map(|at| uv(at).as_vec2()).collect();
    mesh.with_normals(80.0)
}

/// A hill of one square metre.
pub fn hill() -> Mesh {
    sheet(24, |uv| {
        DVec3::new(uv.x, 0.3 - (uv - 0.5).length_squared() / 2.0, uv.y)
    })
}

pub fn png(side: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let pixels = (0..side * side).map(|at| pixel(at % side, at / side));
    let image = Image::from_cells([side; 2], pixels.collect()).unwrap();
    image_bytes(&image, ImageFormat::Png).unwrap()
}

/// No two neighbours are alike.
pub fn photo(x: u32, y: u32) -> [u8; 4] {
    [(4 * x) as u8, (4 * y) as u8, (x * y) as u8, 255]
}

/// Adds a texture, and returns a link to it.
pub fn add_texture(document: &mut Document, png: Vec<u8>, sampler: Value) -> Value {
    let view = document.add_view(png);
    let image = document.add(
        "images",
        json!({ "bufferView": view, "mimeType": "image/png" }),
    );
    let sampler = document.add("samplers", sampler);
    json!({ "index": document.add("textures", json!({ "source": image, "sampler": sampler })) })
}

pub fn textured(mesh: &Mesh, png: Vec<u8>, sampler: Value) -> Document {
    let mut document = of(primitive(mesh));
    let link = add_texture(&mut document, png, sampler);
    let material = json!({ "name": "paint", "pbrMetallicRoughness": { "baseColorTexture": link } });
    document.meshes[0][0].json["material"] = document.add("materials", material).into();
    document
}

/// A ring that is drawn three times, with all that a studio hangs on a prop. Its attribute `_X`
/// repeats the x of each vertex.
pub fn chest() -> Document {
    let mesh = ring();
    let mut lid = primitive(&mesh);
    let flat = |scale: f64| {
        let places = mesh.positions.iter();
        Column::floats(places.map(|at| (at.truncate() * scale + 0.5).as_vec2().to_array()))
    };
    let xs = Column::floats(mesh.positions.iter().map(|at| [at.x as f32]));
    let extra = [
        ("TEXCOORD_0", flat(0.3)),
        ("TEXCOORD_1", flat(0.1)),
        ("_X", xs),
    ];
    (lid.attributes).extend(extra.map(|(name, column)| (name.into(), column)));
    lid.json = json!({ "material": 0, "extras": { "decal": 7 } });
    let mut wire = Primitive::new(Column::floats([[0.0; 3], [1.0; 3], [0.5; 3]]), &[[0, 1, 2]]);
    wire.json = json!({ "mode": 3, "material": 0 });

    let mut document = Document::new();
    let mesh = document.add_mesh(json!({ "name": "lid", "extras": [1, 2] }), vec![lid, wire]);
    let link = add_texture(&mut document, png(64, photo), json!({ "wrapS": 33071 }));
    let glass = json!({
        "name": "glass",
        "pbrMetallicRoughness": { "baseColorTexture": link },
        "extensions": { "KHR_materials_transmission": { "transmissionFactor": 1 } },
        "extras": { "footstep": "clink" },
    });
    document.add("materials", glass);
    let root = document.add_root(json!({ "name": "chest", "extras": { "loot": "gold" } }));
    let light = json!({ "KHR_lights_punctual": { "light": 0 } });
    for child in [
        json!({ "name": "lid", "mesh": mesh, "translation": [0, 0.5, -0.5] }),
        json!({ "name": "mirrored", "mesh": mesh, "translation": [5, 0, 0], "scale": [-1.5, 1, 1] }),
        json!({ "name": "small", "mesh": mesh, "translation": [0, 3, 0], "scale": [0.5, 0.5, 0.5] }),
        json!({ "name": "glow", "extensions": light }),
        json!({ "name": "eye", "camera": 0 }),
    ] {
        document.add_child(root, child);
    }
    let lens = json!({ "type": "perspective", "perspective": { "yfov": 0.7, "znear": 0.1 } });
    document.add("cameras", lens);
    let times = document.add_accessor(&Column::floats([[0.0], [1.0]]));
    let moves = document.add_accessor(&Column::floats([[0.0; 3], [0.0, 1.0, 0.0]]));
    let open = json!({
        "name": "open",
        "samplers": [{ "input": times, "output": moves }],
        "channels": [{ "sampler": 0, "target": { "node": 1, "path": "translation" } }],
    });
    document.add("animations", open);
    document.json["extensions"]["KHR_lights_punctual"] = json!({ "lights": [{ "type": "point" }] });
    document.json["asset"]["copyright"] = "A studio".into();
    document.use_extension("KHR_lights_punctual");
    document.use_extension("KHR_materials_transmission");
    document
}

/// A flat strip, 2 m long, of which any vertex could go unseen while it lies still. Its far half
/// follows node 2, and its one morph target raises a bump.
pub fn arm() -> Document {
    let mesh = sheet(32, |uv| DVec3::new(2.0 * uv.x, 0.0, 0.5 * uv.y));
    let mut arm = primitive(&mesh);
    let places = || mesh.positions.iter();
    let share = |at: &DVec3| ((at.x - 0.875) * 4.0).clamp(0.0, 1.0) as f32;
    let joints = Column::new(
        Component::U8,
        4,
        false,
        places().flat_map(|_| [0., 1., 0., 0.]),
    );
    let weights = Column::floats(places().map(share).map(|far| [1.0 - far, far, 0.0, 0.0]));
    (arm.attributes).extend([("JOINTS_0".into(), joints), ("WEIGHTS_0".into(), weights)]);
    let bump = |at: &DVec3| (0.2 - at.distance(DVec3::new(0.5, 0.0, 0.25))).max(0.0) as f32;
    let bump = Column::floats(places().map(|at| [0.0, bump(at), 0.0]));
    arm.targets = vec![[("POSITION".into(), bump)].into()];

    let mut document = of(arm);
    let shoulder = document.add_root(json!({ "name": "shoulder" }));
    let elbow = document.add_child(
        shoulder,
        json!({ "name": "elbow", "translation": [1, 0, 0] }),
    );
    let bind = |x: f32| {
        [
            1., 0., 0., 0., 0., 1., 0., 0., 0., 0., 1., 0., -x, 0., 0., 1.,
        ]
    };
    let binds = document.add_accessor(&Column::floats([bind(0.0), bind(1.0)]));
    let skin = json!({ "joints": [shoulder, elbow], "inverseBindMatrices": binds });
    document.json["nodes"][0]["skin"] = document.add("skins", skin).into();
    let times = document.add_accessor(&Column::floats([[0.0], [1.0]]));
    let swell = json!({
        "samplers": [{ "input": times, "output": times }],
        "channels": [{ "sampler": 0, "target": { "node": 0, "path": "weights" } }],
    });
    document.add("animations", swell);
    document
}

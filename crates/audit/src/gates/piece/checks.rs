//! Single checks that no piece's falsifier trips, each shown to hold and then to fail.

use seastack_mesh::glam::{DAffine3, DVec3, Vec2};
use seastack_mesh::{Material, Model, Texture, TextureFault};

use super::tests::{doorway, model, sheared};
use crate::gates::trials::{block, drop_last_part, fails_check, shift};

fn cube() -> Model {
    model([block("cube", [0.0; 3], [1.0; 3])])
}

fn stretch(by: [f64; 3]) -> impl Fn(&mut Model) {
    move |model| model.transform(DAffine3::from_scale(by.into()))
}

fn add_a_post(model: &mut Model) {
    (model.parts).push(block("post 3", [1.5, 0.0, 0.0], [1.7, 0.2, 2.0]));
}

#[test]
fn counts_and_sizes() {
    let door = doorway(2.02);
    let rule = "type = 'structure'; parts = [{ name = 'post*', count = 2 }]";
    fails_check("shells of *", rule, &door, add_a_post);

    let mut mapped = cube();
    mapped.parts[0].mesh.uvs = vec![Vec2::ZERO; 8];
    let bare = |model: &mut Model| model.parts[0].mesh.uvs.clear();
    fails_check(
        "parts without UVs",
        "type = 'structure'; uvs = true",
        &mapped,
        bare,
    );

    let mut painted = Model::new();
    for name in ["oak", "iron"] {
        painted.add(
            block(name, [0.0; 3], [1.0; 3]),
            &Material::new(name, [1.0; 3], 1.0),
        );
    }
    let rule = "type = 'materials'; min_faces = { oak = 12, iron = 12 }";
    fails_check("materials", rule, &painted, drop_last_part);
    fails_check("faces of *", rule, &painted, drop_last_part);

    let rule = "type = 'bounds'; size = [1, 1, 1]; tolerance = 0.01";
    fails_check("width", rule, &cube(), stretch([1.02, 1.0, 1.0]));
    fails_check("depth", rule, &cube(), stretch([1.0, 0.98, 1.0]));
    fails_check("height", rule, &cube(), stretch([1.0, 1.0, 1.02]));
}

#[test]
fn a_level_may_neither_gain_a_part_nor_lose_one() {
    let (door, rule) = (
        doorway(2.02),
        "type = 'lod'; file = 'other'; share = [0.9, 1]; max_error = 0.1",
    );
    fails_check("share kept by *", rule, &door, drop_last_part);
    fails_check("distance of * from the model", rule, &door, add_a_post);
    fails_check("distance of the model from *", rule, &door, drop_last_part);
}

#[test]
fn a_collider_is_cheap_convex_and_close() {
    let door = doorway(2.02);
    let rule = "type = 'collider'; file = 'other'; max_hulls = 4; max_triangles = 48; max_error = 0.1; \
                passes = { at = [0, 1], width = 0.8, height = 1.8 }";
    fails_check("triangles of the collider", rule, &door, add_a_post);
    fails_check("hulls", rule, &door, add_a_post);
    let dent = |model: &mut Model| model.parts[3].mesh.positions[7] -= 0.2;
    fails_check("hulls that are not convex", rule, &door, dent);
    fails_check(
        "distance of the model outside the collider",
        rule,
        &door,
        drop_last_part,
    );
    fails_check(
        "distance of the collider outside the model",
        rule,
        &door,
        add_a_post,
    );
    fails_check(
        "room across for the box",
        rule,
        &door,
        shift(1, [0.2, 0.0, 0.0]),
    );
    fails_check(
        "headroom for the box",
        rule,
        &door,
        shift(3, [0.0, 0.0, -0.2]),
    );
}

/// A name that ends in `*` stands for the check on the model, and on each file of `also_in`.
#[test]
fn hygiene_of_the_model_and_of_its_levels() {
    let limits = "min_gap = 1e-5; coplanar = { within = 1, parallel = 1e-4, gap = 1e-4 }";
    let on_model = format!("type = 'hygiene'; closed = true; {limits}");
    let (rule, cube) = (on_model.as_str(), cube());
    let hole = |model: &mut Model| model.parts[0].mesh.triangles.truncate(11);
    let stray = |model: &mut Model| model.parts[0].mesh.positions.push(DVec3::ONE);
    let pinch = |model: &mut Model| model.parts[0].mesh.positions[1].x = 5e-6;
    let sliver = |model: &mut Model| model.parts[0].mesh.triangles.push([0, 0, 1]);
    let twin = |model: &mut Model| model.parts.push(block("b", [0.1; 3], [0.9, 0.9, 1.0]));
    fails_check("non-manifold edges*", rule, &cube, hole);
    fails_check("unused vertices*", rule, &cube, stray);
    fails_check("doubled vertices*", rule, &cube, pinch);
    fails_check("faces with no area*", rule, &cube, sliver);
    fails_check("coplanar pairs of faces*", rule, &cube, twin);

    let rule = &format!("{on_model}; also_in = 'other'");
    fails_check("non-manifold edges in other", rule, &cube, hole);
    fails_check("unused vertices in other", rule, &cube, stray);
    fails_check("doubled vertices in other", rule, &cube, pinch);
    fails_check("faces with no area in other", rule, &cube, sliver);
    fails_check("coplanar pairs of faces in other", rule, &cube, twin);
}

#[test]
fn joints_and_openings() {
    let door = doorway(2.02);
    let rule = "type = 'bites-into'; parts = 'post*'; hosts = 'floor'; end = 'bottom'; depth = [0.01, 0.04]";
    fails_check(
        "bite of the bottom end",
        rule,
        &door,
        shift(1, [0.0, 0.0, 0.04]),
    );
    let rule = "type = 'attached-to'; parts = 'lintel'; hosts = 'post*'";
    fails_check("loose shells of *", rule, &door, shift(3, [0.0, 0.0, 0.1]));

    let rule = "type = 'opening'; floor = 'floor'; at = 0; heights = [0.1, 1.5]; min_width = 0.8; min_height = 1.8";
    fails_check(
        "width of the opening",
        rule,
        &door,
        shift(1, [0.2, 0.0, 0.0]),
    );
    fails_check(
        "height of the opening",
        rule,
        &door,
        shift(3, [0.0, 0.0, -0.2]),
    );

    let rule = "type = 'level'; parts = 'post*'; max_degrees = 0.8; max_step = 0.004";
    fails_check("step between tops", rule, &door, shift(1, [0.0, 0.0, 0.01]));
}

#[test]
fn water_and_foam() {
    let pond = model([
        block("bank", [-1.0, -1.0, 0.0], [1.0, 1.0, 0.5]),
        block("water", [-0.5, -0.5, 0.2], [0.5, 0.5, 0.4]),
        block("foam", [0.8, -0.5, 0.398], [1.1, 0.5, 0.404]),
    ]);
    let rule = "type = 'water-level'; parts = 'water'; level = [0.39, 0.41]; ripple = [0, 0.001]";
    fails_check("level of *", rule, &pond, shift(1, [0.0, 0.0, 0.02]));
    let tilt = |model: &mut Model| model.parts[1] = sheared(model.parts[1].clone(), 0.01);
    fails_check("ripple of *", rule, &pond, tilt);

    let rule = "type = 'fringes'; parts = 'foam'; water = 'water'; shore = 'bank'; max_offset = 0.006; min_depth = 0.004";
    fails_check(
        "land edge in the shore",
        rule,
        &pond,
        shift(2, [0.25, 0.0, 0.0]),
    );
}

#[test]
fn faults_of_any_mesh() {
    let cube = cube();
    let pierce = |model: &mut Model| model.parts[0].mesh.positions[7] = DVec3::new(0.4, 0.6, -0.5);
    let rule = "type = 'self-intersection'; also_in = 'other'";
    fails_check("faces that cross their own shell in *", rule, &cube, pierce);
    let turn = |model: &mut Model| {
        let faces = model.parts[0].mesh.triangles.iter_mut();
        faces.for_each(|face| face.swap(0, 1));
    };
    fails_check(
        "shells that are inside out*",
        "type = 'winding'",
        &cube,
        turn,
    );
    let turn_one = |model: &mut Model| model.parts[0].mesh.triangles[0].swap(0, 1);
    let rule = "type = 'winding'";
    fails_check(
        "edges between faces that are wound against each other*",
        rule,
        &cube,
        turn_one,
    );
    let past_the_end = |model: &mut Model| model.parts[0].mesh.triangles.push([0, 1, 8]);
    fails_check(
        "indices out of range",
        "type = 'finite'",
        &cube,
        past_the_end,
    );

    let split_one_side = |model: &mut Model| {
        let mesh = &mut model.parts[0].mesh;
        let ([a, b, c], [start, end, _]) = (mesh.triangles[0], mesh.corners(0));
        mesh.positions.push(start.midpoint(end));
        mesh.triangles.splice(..1, [[a, 8, c], [8, b, c]]);
    };
    fails_check("T-junctions", "type = 'cracks'", &cube, split_one_side);
}

#[test]
fn conventions() {
    let (rule, oak) = (
        "type = 'conventions'; max_draw_calls = 1",
        Material::new("oak", [1.0; 3], 1.0),
    );
    let mut plank = Model::new();
    plank.add(block("plank", [0.0; 3], [1.0; 3]), &oak);
    let link = |fault: TextureFault| {
        let mut texture = Texture::default();
        texture.fault = Some(fault);
        move |model: &mut Model| {
            model.materials[0].base_color_texture = Some(texture.clone().into())
        }
    };
    let (missing, miscased) = (
        TextureFault::Missing,
        TextureFault::WrongCase("Oak.png".into()),
    );
    fails_check(
        "textures that are missing or unreadable",
        rule,
        &plank,
        link(missing),
    );
    fails_check(
        "textures named in the wrong letter case",
        rule,
        &plank,
        link(miscased),
    );
    fails_check("draw calls", rule, &plank, add_a_post);
}

#[test]
fn ends_that_do_not_meet() {
    let outline = "outline = [[0, 0], [1, 0], [1, 1], [0, 1]]; tolerance = 1e-4";
    for end in ["left", "right"] {
        let rule = format!("type = 'meets'; end = '{end}'; {outline}");
        fails_check("gap at the *", &rule, &cube(), stretch([1.0, 1.0, 0.99]));
        fails_check(
            "mean step at the *",
            &rule,
            &cube(),
            stretch([1.0, 1.01, 1.0]),
        );
    }
}

#[test]
fn stretched_and_uneven_texels() {
    let mut wall = cube();
    let mesh = &mut wall.parts[0].mesh;
    *mesh = mesh.subset(mesh.triangles[..2].to_vec());
    mesh.uvs = mesh
        .positions
        .iter()
        .map(|at| at.truncate().as_vec2())
        .collect();
    let rule = "type = 'texel-density'";
    let long = stretch([3.0, 1.0, 1.0]);
    fails_check("share of the area with stretched texels", rule, &wall, long);
    fails_check(
        "share of the area with uneven texels",
        rule,
        &wall,
        |model| {
            model.parts.push(model.parts[0].clone());
            model.parts[1].mesh.uvs.iter_mut().for_each(|uv| *uv *= 3.0);
        },
    );
}

//! Baking from a detailed model that was made apart from the plain one.

use std::sync::Arc;

use seastack_bake::glam::{DVec3, Vec2, Vec3};
use seastack_bake::{Alpha, Asset, BakeError, Image, Material, Mesh, Model, Part, Texture};
use seastack_bake::{TextureOptions, bake_from, bake_shape_from};
use seastack_mesh::{Bounds, Up};

use crate::shapes::{placed, rock, sheet};
use crate::texture::{read, shaded_normal};

/// Metres.
const RIVET_RADIUS: f64 = 0.05;

fn plate() -> Mesh {
    sheet(2, |_, _| 0.0)
}

/// A plate of the same name as the plain one, with a ball half sunk in its middle.
fn riveted(plate_material: &Material, rivet_material: &Material) -> Model {
    let mut high = Model::new();
    let rivet = placed(rock(48, 0.0, 0), RIVET_RADIUS, DVec3::new(0.5, 0.5, 0.0));
    high.add(Part::new("mesh", plate()), plate_material);
    high.add(Part::new("rivet", rivet), rivet_material);
    high
}

fn grey() -> Material {
    Material::new("grey", [0.2; 3], 0.6)
}

#[test]
fn a_rivet_shows_in_normals_and_shade_and_other_textures_stay() {
    let mut paint = grey();
    paint.base_color_texture = Some(Texture::new("paint", Image::filled([2, 2], [9; 4])).into());
    let mut low = Model::new();
    low.add(Part::new("mesh", plate()), &paint);
    let options = TextureOptions::new(256).png_normals(true);
    let high = riveted(&grey(), &grey()).with_up(Up::Y);
    let baked = bake_shape_from(&low, &high, &options).unwrap();

    let material = &baked.materials[0];
    assert_eq!(material.base_color_texture, paint.base_color_texture);
    assert_eq!(
        (material.base_color, material.roughness),
        (paint.base_color, 0.6)
    );
    assert_eq!(material.normal_texture.as_ref().unwrap().jpeg_quality, None);
    assert!(baked.parts[0].mesh.faces().eq(low.parts[0].mesh.faces()));

    let at = |texture, x: f32| read(texture, Vec2::new(x, 0.5));
    // At 0.6 of its radius, a ball's normal is (0.6, 0, 0.8).
    let flank = Vec3::from_slice(&at(&material.normal_texture, 0.53)) / 127.5 - 1.0;
    assert!(flank.distance(Vec3::new(0.6, 0.0, 0.8)) < 0.03, "{flank}");
    let [top, foot, far] = [0.5, 0.56, 0.9].map(|x| at(&material.occlusion_texture, x)[0]);
    assert!(
        top > 250.0 && foot < 215.0 && far == 255.0,
        "{top} {foot} {far}"
    );
}

#[test]
fn materials_share_the_maps_unless_their_uvs_overlap() {
    let slope = |rise: f64, x: f64| {
        let mesh = sheet(2, |x, _| rise * (x - 0.5)).with_normals(30.0);
        placed(mesh, 1.0, DVec3::X * x)
    };
    let mut high = Model::from(slope(0.1, 0.0));
    high.parts.push(Part::new("other", slope(-0.1, 2.0)));
    // The last lies a whole width away, and so over the first.
    for (shift, are_shared) in [(0.5, true), (0.0, false), (1.0, false)] {
        let mut low = Model::new();
        for (index, shift) in [0.0, shift].into_iter().enumerate() {
            let mut mesh = slope(0.0, 2.0 * index as f64);
            (mesh.uvs.iter_mut()).for_each(|uv| *uv = *uv * 0.4 + 0.05 + Vec2::X * shift);
            low.add(
                Part::new("plate", mesh),
                &Material::new(index.to_string(), [1.0; 3], 1.0),
            );
        }
        let mut baked = bake_shape_from(&low, &high, &64.into()).unwrap();
        let [a, b] = [0, 1].map(|at| baked.materials[at].normal_texture.as_ref().unwrap());
        assert_eq!(Arc::ptr_eq(a, b), are_shared);
        for (index, lean) in [(0, -0.1), (1, 0.1)] {
            let mesh = &mut baked.parts[index].mesh;
            mesh.uvs.iter_mut().for_each(|uv| *uv = uv.fract());
            let normal = shaded_normal(mesh, &baked.materials[index], 0);
            assert!((normal.x - lean).abs() < 0.01, "{normal}");
        }
    }
}

#[test]
fn a_face_does_not_see_the_wall_across_a_narrow_gap() {
    let slab = |z: f64| Mesh::from(Bounds::of([DVec3::Z * z, DVec3::new(1.0, 1.0, z + 0.01)]));
    let mut high = Model::new();
    high.add(
        Part::new("floor", plate()),
        &Material::new("red", [1.0, 0.0, 0.0], 1.0),
    );
    high.add(
        Part::new("lid", slab(0.02)),
        &Material::new("blue", [0.0, 0.0, 1.0], 1.0),
    );
    let (mut low, mut lid) = (Model::from(plate()), slab(0.02));
    lid.uvs = vec![Vec2::ZERO; 8];
    low.parts.push(Part::new("cover", lid));
    bake_from(&mut low, &high, 32).unwrap();
    let color = read(&low.materials[0].base_color_texture, Vec2::splat(0.4));
    assert_eq!(color.map(f32::round), [255.0, 0.0, 0.0, 255.0]);
}

#[test]
fn plain_colours_vertex_colours_metal_and_alpha_come_across() {
    let mut gold = Material::new("gold", [1.0, 0.5, 0.0], 0.2);
    (gold.metallic, gold.alpha, gold.base_color[3]) = (1.0, Alpha::Blend, 0.4);
    let mut high = riveted(&grey(), &gold);
    high.parts[0].material = None;
    high.parts[0].mesh.colors = vec![[0.0, 1.0, 0.0, 1.0]; 9];
    let mut low = Model::from(plate());
    low.parts[0].mesh.colors = vec![[0.5; 4]; 9];
    bake_from(&mut low, &high, TextureOptions::new(128).separate(true)).unwrap();

    let material = &low.materials[0];
    let at = |texture, x: f32| read(texture, Vec2::new(x, 0.5)).map(f32::round);
    assert_eq!(
        at(&material.base_color_texture, 0.5),
        [255.0, 188.0, 0.0, 102.0]
    );
    assert_eq!(
        at(&material.base_color_texture, 0.9),
        [0.0, 255.0, 0.0, 255.0]
    );
    assert_eq!(
        at(&material.metallic_roughness_texture, 0.5)[1..3],
        [51.0, 255.0]
    );
    assert_eq!(material.alpha, Alpha::Blend);
    assert!(low.parts[0].mesh.colors.is_empty());
}

#[test]
fn a_bare_sculpt_leaves_the_plain_model_its_colour() {
    let mut low = Model::new();
    low.add(
        Part::new("plate", plate()),
        &Material::new("red", [1.0, 0.0, 0.0], 0.2),
    );
    bake_from(&mut low, &plate().into(), 16).unwrap();
    let color = read(&low.materials[0].base_color_texture, Vec2::ZERO);
    assert_eq!(color, [255.0, 0.0, 0.0, 255.0]);
}

#[test]
fn a_model_elsewhere_and_repeating_uvs_are_refused() {
    let (mut low, options) = (Model::from(plate()), TextureOptions::new(16));
    let elsewhere = Model::from(placed(plate(), 1.0, DVec3::Z * 5.0));
    assert_eq!(
        bake_shape_from(&low, &elsewhere, &options),
        Err(BakeError::Apart)
    );
    assert_eq!(
        bake_shape_from(&low, &Model::new(), &options),
        Err(BakeError::Apart)
    );
    low.parts[0].mesh.uvs.iter_mut().for_each(|uv| *uv *= 3.0);
    let refused = bake_shape_from(&low, &low, &options);
    assert!(matches!(refused, Err(BakeError::NoAtlas { .. })));
}

#[test]
fn the_colours_of_a_scan_are_not_dimmed() {
    let mut scan = rock(16, 0.1, 0);
    scan.colors = vec![[1.0, 0.5, 0.25, 1.0]; scan.positions.len()];
    let mut options = seastack_bake::AssetOptions::default();
    options.texture_size = 32;
    for level in Asset::bake(&scan.into(), &options).unwrap().levels {
        let material = level.material_of(&level.parts[0]).unwrap();
        assert_eq!(material.base_color, [1.0; 4]);
        assert_eq!(material.base_color_texture, None);
    }
}

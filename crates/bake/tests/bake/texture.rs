use std::fmt::Write;
use std::sync::Arc;

use seastack_bake::glam::{DVec3, Vec2, Vec3, Vec3Swizzles};
use seastack_bake::{Alpha, AtlasOptions, BakeError, Look, Material, Mesh, Model, Part, Texture};
use seastack_bake::{
    SurfacePoint, bake_from, bake_occlusion, bake_textures, simplify, tangents, unwrap,
};
use seastack_mesh::{Filter, Image, Slot, UvSet, Wrap};

use crate::shapes::{islet, placed, rock, sheet};

fn grey() -> Look {
    Look::new([0.2; 3], 0.6)
}

/// Reads a texture as an engine does: bilinearly, 0 to 255.
pub fn read(texture: &Option<Arc<Texture>>, uv: Vec2) -> [f32; 4] {
    let image = texture.as_ref().unwrap().pixels.as_ref().unwrap();
    let side = image.size()[0] as f32;
    let at = (uv * side - 0.5).clamp(Vec2::ZERO, Vec2::splat(side - 1.001));
    let term = |x: u32, y: u32, channel: usize| {
        let weight = (1.0 - Vec2::new(x as f32, y as f32) - at.fract()).abs();
        f32::from(image[[at.x as u32 + x, at.y as u32 + y]][channel]) * weight.element_product()
    };
    [0, 1, 2, 3].map(|k| term(0, 0, k) + term(1, 0, k) + term(0, 1, k) + term(1, 1, k))
}

/// The normal at a vertex, as glTF says to shade it.
pub fn shaded_normal(mesh: &Mesh, material: &Material, vertex: usize) -> Vec3 {
    let local = Vec3::from_slice(&read(&material.normal_texture, mesh.uvs[vertex])) / 127.5 - 1.0;
    let (normal, tangent) = (
        mesh.normals[vertex],
        Vec3::from_slice(&mesh.tangents[vertex]),
    );
    let bitangent = normal.cross(tangent) * mesh.tangents[vertex][3];
    (tangent * local.x + bitangent * local.y + normal * local.z).normalize()
}

fn baked(mut model: Model, size: u32, paint: impl Fn(&SurfacePoint) -> Look + Sync) -> Model {
    unwrap(&mut model, &AtlasOptions::new(size)).unwrap();
    bake_textures(&mut model, size, paint).unwrap();
    model
}

#[test]
fn occlusion_alone_is_that_of_a_whole_bake_beside_the_vertex_colours() {
    let mut model = baked(sheet(2, |x, _| 4.0 * (x - 0.5).abs()).into(), 64, |_| {
        grey()
    });
    for part in &mut model.parts {
        part.mesh.colors = vec![[0.2, 0.0, 1.0, 1.0]; part.mesh.positions.len()];
    }
    let whole = model.materials[0].occlusion_texture.clone().unwrap();
    let expected = (whole.pixels.as_ref().unwrap()).map(|&[light, ..]| [51, 0, 255, light]);
    assert!(expected.cells().iter().any(|texel| texel[3] < 200));
    assert_eq!(bake_occlusion(&model, 64).unwrap(), expected);

    model.parts[0].mesh.normals.clear();
    model.parts[0].mesh.tangents.clear();
    assert!(bake_occlusion(&model, 64).is_ok() && bake_occlusion(&model, 1).is_err());
}

#[test]
fn tangents_run_with_u_and_bitangents_up_the_image() {
    let mut upright = Model::from(sheet(2, |_, _| 0.0));
    let mut mirrored = upright.clone();
    mirrored.parts[0]
        .mesh
        .uvs
        .iter_mut()
        .for_each(|uv| uv.x = 1.0 - uv.x);
    for (model, expected) in [
        (&mut upright, [1.0, 0.0, 0.0, 1.0]),
        (&mut mirrored, [-1.0, 0.0, 0.0, -1.0]),
    ] {
        tangents(model).unwrap();
        assert_eq!(model.parts[0].mesh.tangents, [expected; 9]);
    }
}

#[test]
fn a_known_look_is_stored_as_gltf_expects() {
    let mut model = Model::from(sheet(2, |_, _| 0.0));
    bake_textures(&mut model, 32, |point| {
        assert_eq!((point.texel, point.occlusion), (1.0 / 32.0, 1.0));
        // It rises up the image at 3 in 4, so its normal is (0, −0.6, 0.8).
        let look = Look::new([0.5, 0.0, 2.0], 0.2).raised(0.75 * point.position.y as f32);
        look.occluded(0.4).with_metallic(0.6)
    })
    .unwrap();
    let material = &model.materials[0];
    assert_eq!(
        (material.base_color, material.roughness, material.metallic),
        ([1.0; 4], 1.0, 1.0)
    );
    for uv in [Vec2::ZERO, Vec2::splat(0.5)] {
        assert_eq!(
            read(&material.base_color_texture, uv),
            [188.0, 0.0, 255.0, 255.0]
        );
        assert_eq!(
            read(&material.occlusion_texture, uv),
            [102.0, 51.0, 153.0, 255.0]
        );
        let normal = Vec3::from_slice(&read(&material.normal_texture, uv));
        assert!(
            normal.abs_diff_eq(Vec3::new(127.5, 51.0, 229.5), 0.6),
            "{normal}"
        );
    }
}

/// Vertices include every corner of every chart, where seams would show.
#[test]
fn colour_and_relief_are_right_up_to_the_borders_of_charts() {
    let slope = Vec3::new(0.3, -0.4, 0.2);
    let model = baked(rock(96, 0.0, 1).into(), 256, |point| {
        let position = point.position.as_vec3();
        grey()
            .with_roughness(0.5 + 0.4 * position.x)
            .raised(slope.dot(position))
    });
    let (mesh, material) = (&model.parts[0].mesh, &model.materials[0]);
    for (vertex, &normal) in mesh.normals.iter().enumerate() {
        let roughness = read(&material.metallic_roughness_texture, mesh.uvs[vertex])[1] / 255.0;
        assert!((roughness - 0.5 - 0.4 * mesh.positions[vertex].x as f32).abs() < 0.01);
        let expected = (normal - slope.reject_from(normal)).normalize();
        let error = shaded_normal(mesh, material, vertex).distance(expected);
        assert!(error < 0.04, "{error} at vertex {vertex}");
    }
}

#[test]
fn gaps_hold_only_what_was_painted() {
    let model = baked(islet(16, 5), 100, |_| grey());
    let texture = model.materials[0].base_color_texture.as_ref().unwrap();
    let pixels = texture.pixels.as_ref().unwrap().cells();
    assert!(pixels.iter().all(|&pixel| pixel == [124, 124, 124, 255]));
}

fn ball_over_floor(alpha: Alpha) -> Model {
    let mut model = Model::from(sheet(4, |_, _| 0.0));
    let mut material = Material::new("ball", [1.0; 3], 0.5);
    material.alpha = alpha;
    let ball = placed(rock(48, 0.0, 0), 0.1, DVec3::new(0.5, 0.5, 0.2));
    model.add(Part::new("ball", ball), &material);
    unwrap(&mut model, &AtlasOptions::new(128)).unwrap();
    let mut options = seastack_bake::TextureOptions::new(128);
    (options.occlusion_rays, options.occlusion_reach) = (256, Some(100.0));
    bake_textures(&mut model, options, |_| grey().with_alpha(0.4)).unwrap();
    model
}

/// A ball of radius r at height h takes (r / h)² of the light from the point under it.
#[test]
fn opaque_parts_cast_the_shade_worked_out_on_paper() {
    for (alpha, expected) in [(Alpha::Opaque, 0.75), (Alpha::Blend, 1.0)] {
        let model = ball_over_floor(alpha);
        let floor = &model.parts[0].mesh;
        let middle = floor
            .positions
            .iter()
            .position(|p| p.x == 0.5 && p.y == 0.5);
        let light = read(
            &model.materials[0].occlusion_texture,
            floor.uvs[middle.unwrap()],
        )[0];
        assert!((light / 255.0 - expected).abs() < 0.02, "{light}");
    }
}

#[test]
fn only_blended_materials_get_an_image_with_alpha() {
    let model = ball_over_floor(Alpha::Blend);
    let [floor, ball] = [0, 1].map(|part| model.material_of(&model.parts[part]).unwrap());
    let stored = |material: &Material| {
        let texture = &material.base_color_texture;
        (
            read(texture, Vec2::ZERO)[3],
            texture.as_ref().unwrap().jpeg_quality,
        )
    };
    assert_eq!(
        (stored(floor), stored(ball)),
        ((255.0, Some(85)), (102.0, None))
    );
    let [ours, theirs] = [floor, ball].map(|material| material.normal_texture.as_ref().unwrap());
    assert!(Arc::ptr_eq(ours, theirs));
}

#[test]
fn a_flat_sheet_takes_the_shape_relief_and_colour_of_a_wavy_one() {
    let wavy = sheet(64, |x, _| 0.01 * libm::sin(20.0 * x));
    let high = baked(wavy.with_normals(90.0).into(), 256, |point| {
        let y = point.position.y as f32;
        Look::new([if y > 0.5 { 1.0 } else { 0.0 }; 3], 0.5).raised(0.3 * y)
    });
    let mut low = Model::from(sheet(9, |_, _| 0.0));
    unwrap(&mut low, &AtlasOptions::new(128)).unwrap();
    bake_from(&mut low, &high, 128).unwrap();
    let (mesh, material) = (&low.parts[0].mesh, &low.materials[0]);
    for (vertex, at) in mesh.positions.iter().enumerate() {
        let expected = DVec3::new(-0.2 * libm::cos(20.0 * at.x), -0.3, 1.0).normalize();
        assert!(
            shaded_normal(mesh, material, vertex)
                .as_dvec3()
                .distance(expected)
                < 0.04
        );
        let red = read(&material.base_color_texture, mesh.uvs[vertex])[0];
        assert_eq!(red.round(), if at.y > 0.5 { 255.0 } else { 0.0 });
    }
}

#[test]
fn each_texture_comes_across_by_its_own_sampler_set_and_transform() {
    let image = |texels: Vec<[u8; 4]>| {
        let image = Image::from_cells([texels.len() as u32, 1], texels).unwrap();
        Some(Arc::new(Texture::new("strip", image)))
    };
    let mut material = Material::new("strips", [1.0; 3], 1.0);
    material.base_color_texture = image(vec![[0, 0, 0, 255], [255; 4]]);
    material.occlusion_texture = material.base_color_texture.clone();
    material.normal_texture = image(vec![[218, 128, 218, 255]]);
    (material.occlusion_strength, material.normal_scale) = (0.2, 0.5);
    let color = material.sampling_mut(Slot::BaseColor);
    (color.sampler.magnify, color.sampler.wrap[0]) = (Filter::Nearest, Wrap::Mirror);
    color.transform.scale.x = 2.0;
    let occlusion = material.sampling_mut(Slot::Occlusion);
    (occlusion.sampler.magnify, occlusion.sampler.wrap[0]) = (Filter::Nearest, Wrap::Clamp);
    occlusion.uv_set = UvSet::Second;
    material.sampling_mut(Slot::Normal).uv_set = UvSet::Second;

    let mut mesh = sheet(5, |_, _| 0.0);
    // Here u runs along +Y.
    mesh.second_uvs = Vec::from_iter(mesh.positions.iter().map(|at| at.as_vec3().yx()));
    let mut high = Model::new();
    high.add(Part::new("sheet", mesh), &material);
    let mut low = high.clone();
    unwrap(&mut low, &AtlasOptions::new(128)).unwrap();
    bake_from(&mut low, &high, 128).unwrap();

    let (mesh, baked) = (&low.parts[0].mesh, &low.materials[0]);
    assert_eq!((baked.normal_scale, baked.occlusion_strength), (1.0, 1.0));
    assert_eq!(*baked.sampling(Slot::Occlusion), Default::default());
    for (vertex, at) in mesh.positions.iter().enumerate() {
        let red = |texture| read(texture, mesh.uvs[vertex])[0].round();
        let is_white = (0.25..0.75).contains(&at.x);
        assert_eq!(
            red(&baked.base_color_texture),
            if is_white { 255.0 } else { 0.0 }
        );
        assert_eq!(
            red(&baked.occlusion_texture),
            if at.y > 0.5 { 255.0 } else { 204.0 }
        );
        let leaning = Vec3::new(0.0, 0.5, 1.0).normalize();
        assert!(shaded_normal(mesh, baked, vertex).distance(leaning) < 0.02);
    }
}

#[test]
fn a_model_that_cannot_be_baked_says_why() {
    let mut model = islet(8, 0);
    let part = "crag".to_owned();
    assert_eq!(
        bake_textures(&mut model, 64, |_| grey()),
        Err(BakeError::NoAtlas { part })
    );
    let mut low = baked(model.clone(), 32, |_| grey());
    model.materials[0].normal_texture = Some(Arc::default());
    let refused = bake_from(&mut low, &model, 32);
    assert!(matches!(refused, Err(BakeError::TextureNotRead { .. })));
}

#[test]
fn looks_compose() {
    let moss = Look::new([0.0, 1.0, 0.0], 1.0).raised(0.5);
    let mixed = Look::new([1.0, 0.0, 0.0], 0.5).mix(moss, 0.25);
    assert_eq!(mixed, Look::new([0.75, 0.25, 0.0], 0.625).raised(0.125));
    assert_eq!(grey().mix(moss, 7.0), moss);
    assert_eq!(moss.layer(0.0, |_| unreachable!()), moss);
    assert_eq!(moss.layer(0.5, |look| look.shaded(0.0)), moss.shaded(0.5));
}

fn hash(words: impl Iterator<Item = u32>) -> u32 {
    words.fold(0x811c_9dc5, |hash, word| {
        (hash ^ word).wrapping_mul(0x0100_0193).rotate_left(5)
    })
}

fn table(threads: usize) -> String {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let levels = pool.unwrap().install(|| {
        let mut low = simplify(&islet(48, 12), 0.3);
        let high = baked(islet(48, 12), 128, |point| {
            let bands = libm::sinf(point.position.z as f32 * 20.0);
            grey().shaded(1.0 + bands).raised(0.01 * bands)
        });
        unwrap(&mut low, &AtlasOptions::new(64)).unwrap();
        bake_from(&mut low, &high, 64).unwrap();
        [("high", high), ("low", low)]
    });
    let mut table = String::new();
    for (name, model) in levels {
        let meshes = model.parts.iter().map(|part| &part.mesh);
        let uvs = meshes
            .clone()
            .flat_map(|mesh| &mesh.uvs)
            .flat_map(Vec2::to_array);
        let tangents = meshes
            .flat_map(|mesh| mesh.tangents.as_flattened())
            .copied();
        let (faces, bits) = (
            model.triangle_count(),
            hash(uvs.chain(tangents).map(f32::to_bits)),
        );
        writeln!(
            table,
            "{name}: {faces} triangles, UVs and tangents {bits:08x}"
        )
        .unwrap();
        for texture in model.materials[0].textures().take(3) {
            let pixels = texture.pixels.as_ref().unwrap().cells().iter();
            let bits = hash(pixels.map(|&pixel| u32::from_le_bytes(pixel)));
            writeln!(table, "{name}: {} {bits:08x}", texture.name).unwrap();
        }
    }
    table
}

#[test]
fn the_bits_are_pinned_on_any_thread_count() {
    let alone = table(1);
    assert_eq!(alone, table(3));
    insta::assert_snapshot!(alone);
}

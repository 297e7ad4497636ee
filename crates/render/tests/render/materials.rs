//! Each part of a glTF material.

use seastack_render::glam::{Vec2, Vec3};
use seastack_render::{
    Alpha, Filter, Material, Model, Sampling, Slot, Studio, UvSet, Wrap, render,
};

use crate::scenes::*;

fn dark() -> Studio {
    Studio::sky_only(Vec3::ZERO)
}

fn sheet(material: &Material) -> Model {
    model([(square([0.0; 3], 1.0), material)])
}

#[test]
fn textures_are_upright_srgb_and_repeat() {
    let mut material = glowing([1.0; 3]);
    let red_top_left = |[x, y]: [u32; 2]| [if x < 8 && y < 8 { 188 } else { 0 }, 0, 0, 255];
    material.emissive_texture = texture([16, 16], red_top_left);
    for shift in [0.0, -3.0, 2.0] {
        let mut model = sheet(&material);
        model.parts[0]
            .mesh
            .uvs
            .iter_mut()
            .for_each(|uv| *uv += shift);
        let picture = image(&model, &from_above(dark(), 1));
        assert_light(light_at(&picture, [16, 16]), [0.503, 0.0, 0.0], 0.006);
        assert_light(light_at(&picture, [48, 16]), [0.0; 3], 0.0);
        assert_light(light_at(&picture, [16, 48]), [0.0; 3], 0.0);
    }
}

#[test]
fn a_texture_is_read_through_its_own_sampler_set_and_transform() {
    // Black on the left and red on the right; the result is the red at four columns of 64.
    let reds = |edit: fn(&mut Sampling)| {
        let mut material = glowing([1.0; 3]);
        material.emissive_texture = texture([2, 1], |[x, _]| [188 * x as u8, 0, 0, 255]);
        let sampling = material.sampling_mut(Slot::Emissive);
        sampling.sampler.magnify = Filter::Nearest;
        edit(sampling);
        let mut model = sheet(&material);
        let mesh = &mut model.parts[0].mesh;
        mesh.second_uvs = Vec::from_iter(mesh.uvs.iter().map(|&uv| Vec2::ONE - uv));
        let picture = image(&model, &from_above(dark(), 1));
        [4, 26, 38, 60].map(|x| (light_of(picture[[x, 32]]).x * 20.0).round())
    };
    assert_eq!(reds(|_| {}), [0.0, 0.0, 10.0, 10.0]);
    assert_eq!(reds(|s| s.uv_set = UvSet::Second), [10.0, 10.0, 0.0, 0.0]);
    assert_eq!(reds(|s| s.transform.scale.x = 2.0), [0.0, 10.0, 0.0, 10.0]);
    let mirrored = reds(|s| (s.transform.scale.x, s.sampler.wrap[0]) = (2.0, Wrap::Mirror));
    assert_eq!(mirrored, [0.0, 10.0, 10.0, 0.0]);
    let clamped = reds(|s| (s.transform.scale.x, s.sampler.wrap[0]) = (2.0, Wrap::Clamp));
    assert_eq!(clamped, [0.0, 10.0, 10.0, 10.0]);
}

#[test]
fn occlusion_and_relief_are_weakened_by_their_factors() {
    let mut material = grey(0.5);
    let light = |material: &Material, studio| {
        light_at(&image(&sheet(material), &from_above(studio, 1)), [32, 32]).x
    };
    let (sky, lamp) = (|| Studio::sky_only(Vec3::ONE), || sun([1.0, 0.0, 1.0], 0.0));
    let (open, flat) = (light(&material, sky()), light(&material, lamp()));
    material.occlusion_texture = texture([1, 1], |_| [0, 0, 0, 255]);
    material.occlusion_strength = 0.25;
    assert!((light(&material, sky()) / open - 0.75).abs() < 0.02);
    material.normal_texture = texture([1, 1], |_| [191, 128, 238, 255]);
    assert!(light(&material, lamp()) > 1.2 * flat);
    material.normal_scale = 0.0;
    assert!((light(&material, lamp()) / flat - 1.0).abs() < 0.02);
}

#[test]
fn a_texture_finer_than_the_pixels_shows_its_linear_mean() {
    let mut material = glowing([1.0; 3]);
    material.emissive_texture = texture([512, 512], |[x, y]| [255 * ((x + y) % 2) as u8; 4]);
    let picture = image(&sheet(&material), &from_above(dark(), 1));
    for x in 2..62 {
        assert_light(light_of(picture[[x, 30]]), [0.5; 3], 0.01);
    }
}

#[test]
fn factor_texture_vertex_colour_and_occlusion_multiply() {
    let mut material = Material::new("all", [0.5, 1.0, 1.0], 1.0);
    material.base_color_texture = texture([1, 1], |_| [255, 188, 255, 255]);
    material.occlusion_texture = texture([1, 1], |_| [204, 0, 0, 255]);
    let mut model = sheet(&material);
    model.parts[0].mesh.colors = vec![[1.0, 1.0, 0.5, 1.0]; 4];
    let picture = image(&model, &from_above(Studio::sky_only(Vec3::ONE), 1));
    assert_light(light_at(&picture, [32, 32]), [0.8 * 0.52; 3], 0.006);
}

#[test]
fn vertex_colours_with_no_material_show_as_they_are_stored() {
    let mut model = Model::from(square([0.0; 3], 1.0));
    model.parts[0].mesh.colors = vec![[0.5, 0.5, 0.5, 1.0]; 4];
    let picture = image(&model, &from_above(Studio::sky_only(Vec3::ONE), 1));
    assert_light(light_at(&picture, [32, 32]), [0.52; 3], 0.02);
}

#[test]
fn roughness_is_in_green_and_metal_in_blue() {
    // Lit from the side and seen from above, only a smooth metal is black.
    let light = |green, blue| {
        let mut material = grey(0.8);
        material.metallic = 1.0;
        material.metallic_roughness_texture = texture([1, 1], |_| [128, green, blue, 255]);
        let settings = from_above(sun([1.0, 0.0, 1.0], 0.0), 1);
        light_at(&image(&sheet(&material), &settings), [32, 32]).x
    };
    assert!(light(0, 255) < 0.01);
    assert!((0.1..0.3).contains(&light(255, 255)));
    assert!(light(0, 0) > 0.5);
}

#[test]
fn normal_maps_tilt_red_right_and_green_up_the_image() {
    // Each tilts the normal by 30°: towards a lamp at 60° it gives cos 30°, and away from it 0.
    let cases = [
        ([191, 128, 238, 255], [1.0, 0.0]),
        ([128, 191, 238, 255], [0.0, 1.0]),
    ];
    for (texel, [x, y]) in cases {
        for (has_tangents, is_mirrored) in
            [(false, false), (true, false), (false, true), (true, true)]
        {
            let mut material = grey(0.8);
            material.normal_texture = texture([1, 1], |_| texel);
            let mut model = sheet(&material);
            let mesh = &mut model.parts[0].mesh;
            let mirror = if is_mirrored { -1.0 } else { 1.0 };
            mesh.uvs.iter_mut().for_each(|uv| uv.x *= mirror);
            if has_tangents {
                mesh.tangents = vec![[mirror, 0.0, 0.0, mirror]; 4];
            }
            for (side, expected) in [(0.866, 0.8 * 0.96 * 0.866), (-0.866, 0.0)] {
                let settings = from_above(sun([side * x * mirror, side * y, 0.5], 0.0), 1);
                assert_light(
                    light_at(&image(&model, &settings), [32, 32]),
                    [expected; 3],
                    0.025,
                );
            }
        }
    }
}

#[test]
fn denoising_leaves_texture_and_normal_map_detail_alone() {
    let mut material = grey(0.9);
    let speckle = |[x, y]: [u32; 2]| if (x * x + 3 * y) % 7 < 3 { 60 } else { 220 };
    material.base_color_texture = texture([32, 32], |at| [speckle(at); 4]);
    material.normal_texture = texture([32, 32], |[x, y]| [speckle([y, x]), 128, 240, 255]);
    let mut settings = from_above(sun([1.0, 0.0, 1.0], 0.1), 4);
    let denoised = image(&sheet(&material), &settings);
    settings.denoise = false;
    assert!(difference(&denoised, &image(&sheet(&material), &settings)) < 0.1);
    let reds = || (8..56).map(|x| denoised[[x, 32]][0]);
    assert!(reds().max().unwrap() - reds().min().unwrap() > 80);
}

#[test]
fn a_mask_cuts_holes_in_a_surface_and_in_its_shadow() {
    let mut leaf = glowing([0.0; 3]);
    leaf.alpha = Alpha::Mask(0.5);
    leaf.base_color_texture = texture([8, 8], |[_, y]| [0, 0, 0, if y < 4 { 150 } else { 100 }]);
    let model = model([
        (square([0.0; 3], 1.0), &grey(0.8)),
        (square([-0.5, 0.0, 0.75], 0.25), &leaf),
    ]);
    let picture = render(&model, &from_above(sun([-1.0, 0.0, 1.0], 0.0), 4)).unwrap();
    assert_eq!(picture.materials[[16, 28]], Some(1));
    assert_eq!(picture.materials[[16, 36]], Some(0));
    assert_light(light_at(&picture.image, [40, 28]), [0.0; 3], 0.001);
    assert_light(light_at(&picture.image, [40, 36]), [0.543; 3], 0.025);
}

#[test]
fn a_closed_blended_slab_counts_once_unless_it_is_double_sided() {
    for (double_sided, cover) in [(false, 0.25), (true, 1.0 - 0.75 * 0.75)] {
        let mut water = blended(glowing([0.0, 0.0, 0.6]), 0.25);
        water.double_sided = double_sided;
        let model = model([
            (square([0.0; 3], 1.0), &glowing([0.6, 0.0, 0.0])),
            (flipped(square([0.0, 0.0, 0.1], 1.0)), &water),
            (square([0.0, 0.0, 0.2], 1.0), &water),
        ]);
        let picture = render(&model, &from_above(dark(), 1)).unwrap();
        // Along the edge that two triangles share, too.
        for x in 4..60 {
            let expected = [0.6 * (1.0 - cover), 0.0, 0.6 * cover];
            assert_light(light_of(picture.image[[x, 63 - x]]), expected, 0.008);
        }
        assert_eq!(picture.materials[[20, 32]], Some(1));
    }
}

#[test]
fn light_passes_through_water_to_its_bed() {
    let water = blended(glowing([0.0; 3]), 0.3);
    let model = model([
        (square([0.0; 3], 1.0), &grey(0.8)),
        (flipped(square([0.0, 0.0, 0.01], 1.0)), &water),
        (square([0.0, 0.0, 0.02], 1.0), &water),
    ]);
    let bed = |studio| light_at(&image(&model, &from_above(studio, 4)), [32, 32]) / 0.7;
    assert_light(bed(sun([-1.0, 0.0, 1.0], 0.0)), [0.543; 3], 0.025);
    assert_light(bed(Studio::sky_only(Vec3::ONE)), [0.808; 3], 0.01);
}

#[test]
fn a_double_sided_veil_casts_a_shadow_as_deep_as_its_alpha() {
    let mut veil = blended(glowing([0.0; 3]), 0.25);
    veil.double_sided = true;
    let model = model([
        (square([0.0; 3], 1.0), &grey(0.8)),
        (square([-0.5, 0.0, 0.75], 0.25), &veil),
    ]);
    let picture = image(&model, &from_above(sun([-1.0, 0.0, 1.0], 0.0), 4));
    let ratio = light_at(&picture, [40, 32]) / light_at(&picture, [56, 32]);
    assert_light(ratio, [0.75; 3], 0.01);
}

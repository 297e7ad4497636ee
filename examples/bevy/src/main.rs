//! A generated rock on a chunk of generated ground, in Bevy, with no file in between.
//!
//! `cargo run` opens a window. `cargo run -- FILE.png` saves a picture of it, and ends.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured, save_to_disk};
use seastack_geology::glam::DVec3;
use seastack_geology::{Form, Geology, Outcrop, Rock, Seed, Texture, Tiles, Up};
use seastack_terrain::ground::{Ground, Landscape, erode};

const SEED: Seed = Seed::new(7);
/// Metres along the chunk, and its samples.
const SIDE: f64 = 256.0;
const SAMPLES: u32 = 256;
/// Frames that the shaders are given to compile before a picture is taken.
const SETTLING: u32 = 20;

fn main() -> AppExit {
    App::new()
        .insert_resource(ClearColor(Color::srgb(0.56, 0.72, 0.9)))
        .add_plugins(DefaultPlugins)
        .add_systems(Startup, spawn)
        .add_systems(Update, take_picture)
        .run()
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let settings = Landscape::Hills.settings(SEED).with_cells([SAMPLES; 2]);
    let (heights, spacing, settings) = Landscape::Hills.draw(SIDE, &settings)?;
    let ground = erode(&heights, spacing, &settings)?;
    let turf = StandardMaterial {
        perceptual_roughness: 1.0,
        reflectance: 0.0,
        ..default()
    };
    commands.spawn((
        Mesh3d(meshes.add(ground_mesh(&ground))),
        MeshMaterial3d(materials.add(turf)),
    ));

    let form = Form::stack(SEED, DVec3::new(9.0, 7.0, 14.0));
    let outcrop = Outcrop::new(Geology::new(Rock::Sandstone, SEED), form);
    let tiles = Tiles::new(Rock::Sandstone, 256)?;
    let rock = outcrop.dress(outcrop.carve()?.mesh(), Some(&tiles))?;
    let rock = rock.model.with_up(Up::Y);
    let foot = point(&ground, [SAMPLES / 2; 2]) - 2.0 * Vec3::Y;
    for part in &rock.parts {
        let given = rock.material_of(part).ok_or("the rock has no material")?;
        let mut add =
            |texture: Option<&Texture>, format| Some(images.add(image(texture?, format)?));
        let (srgb, linear) = (TextureFormat::Rgba8UnormSrgb, TextureFormat::Rgba8Unorm);
        let material = StandardMaterial {
            base_color: LinearRgba::from_f32_array(given.base_color).into(),
            base_color_texture: add(given.base_color_texture.as_deref(), srgb),
            normal_map_texture: add(given.normal_texture.as_deref(), linear),
            metallic_roughness_texture: add(given.metallic_roughness_texture.as_deref(), linear),
            perceptual_roughness: given.roughness,
            ..default()
        };
        commands.spawn((
            Mesh3d(meshes.add(rock_mesh(&part.mesh))),
            MeshMaterial3d(materials.add(material)),
            Transform::from_translation(foot),
        ));
    }

    let sun = DirectionalLight {
        illuminance: 6000.0,
        shadow_maps_enabled: true,
        ..default()
    };
    commands.spawn((
        sun,
        Transform::IDENTITY.looking_to(vec3(0.7, -0.8, -0.3), Vec3::Y),
    ));
    commands.insert_resource(GlobalAmbientLight {
        brightness: 500.0,
        ..default()
    });
    let below = point(&ground, [SAMPLES / 2, SAMPLES / 2 + 34]);
    let eye = below.with_y(below.y.max(foot.y) + 12.0);
    commands.spawn((
        Camera3d::default(),
        Transform::from_translation(eye).looking_at(foot + 7.0 * Vec3::Y, Vec3::Y),
    ));
    Ok(())
}

/// Where a sample of `ground` is. Its rows run from north to south, which is along +Z.
fn point(ground: &Ground, cell @ [column, row]: [u32; 2]) -> Vec3 {
    let [east, south] = ground.spacing.metres().map(|metres| metres as f32);
    vec3(
        column as f32 * east,
        ground.heights[cell],
        row as f32 * south,
    )
}

/// Two triangles to a cell, which are greener where the ground is wet.
fn ground_mesh(ground: &Ground) -> Mesh {
    let (dry, lush) = (vec4(0.17, 0.17, 0.06, 1.0), vec4(0.04, 0.1, 0.02, 1.0));
    let positions = Vec::from_iter(ground.heights.iter().map(|(cell, _)| point(ground, cell)));
    let colours = ground.wetness().map(|&wetness| dry.lerp(lush, wetness));
    let firsts = (0..SAMPLES * (SAMPLES - 1)).filter(|first| (first + 1) % SAMPLES != 0);
    let quad = |first: u32| [0, SAMPLES, 1, 1, SAMPLES, SAMPLES + 1].map(|step| first + step);
    triangles(firsts.flat_map(quad).collect())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours.into_cells())
        .with_computed_smooth_normals()
}

/// Bevy has another version of glam, so vectors go over as arrays.
fn rock_mesh(given: &seastack_geology::Mesh) -> Mesh {
    let positions = Vec::from_iter(given.positions.iter().map(|it| it.as_vec3().to_array()));
    let normals = Vec::from_iter(given.normals.iter().map(|it| it.to_array()));
    let uvs = Vec::from_iter(given.uvs.iter().map(|it| it.to_array()));
    triangles(given.triangles.concat())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_attribute(Mesh::ATTRIBUTE_TANGENT, given.tangents.clone())
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, given.colors.clone())
}

fn triangles(indices: Vec<u32>) -> Mesh {
    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::default(),
    )
    .with_inserted_indices(Indices::U32(indices))
}

/// A rock's maps repeat.
fn image(texture: &Texture, format: TextureFormat) -> Option<Image> {
    let pixels = texture.pixels.as_ref()?;
    let [width, height] = pixels.size();
    let size = Extent3d {
        width,
        height,
        depth_or_array_layers: 1,
    };
    let (bytes, usage) = (pixels.cells().concat(), RenderAssetUsages::default());
    let mut image = Image::new(size, TextureDimension::D2, bytes, format, usage);
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    image.sampler = ImageSampler::Descriptor(sampler);
    Some(image)
}

fn take_picture(mut commands: Commands, mut frames: Local<u32>) {
    *frames += 1;
    if let Some(file) = std::env::args().nth(1).filter(|_| *frames == SETTLING) {
        let end = |_: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
            exit.write(AppExit::Success);
        };
        let mut picture = commands.spawn(Screenshot::primary_window());
        picture.observe(save_to_disk(file)).observe(end);
    }
}

//! An atlas only where it helps.

use seastack_document::Document;
use seastack_import::ReadOptions;
use seastack_ship::bake::BakeError;
use seastack_ship::glam::{DAffine3, DVec2, DVec3, Vec2};
use seastack_ship::mesh::{Material, Mesh, Slot, Up};
use seastack_ship::{DocumentOptions, Model, ShipError};
use serde_json::json;

use crate::samples::{self, add_texture, chest, hill, photo, png, textured};
use crate::{atlas_of, levels, ship, shipped, shipper};

/// Two hills side by side. The UVs of the second are those of the first, through `map`.
fn twice(map: fn(Vec2) -> Vec2) -> Mesh {
    let (mut both, mut other) = (hill(), hill());
    other.transform(DAffine3::from_translation(DVec3::X * 1.25));
    other.uvs.iter_mut().for_each(|uv| *uv = map(*uv));
    both.append(&other);
    both
}

#[test]
fn palettes_pixel_art_and_repeating_or_laid_out_textures_are_kept() {
    let swatches = |x: u32, y: u32| [(x / 32 * 200) as u8, (4 * y) as u8, 0, 255];
    let scaled = |scale: f32| {
        let mut mesh = hill();
        mesh.uvs.iter_mut().for_each(|uv| *uv *= scale);
        mesh
    };
    let nearest = json!({ "magFilter": 9728 });
    for (source, why) in [
        (
            textured(&twice(|uv| uv), png(64, swatches), json!({})),
            "palette",
        ),
        (textured(&hill(), png(64, swatches), json!({})), "laid out"),
        (
            textured(&scaled(0.0), png(4, photo), nearest.clone()),
            "palette",
        ),
        (textured(&hill(), png(16, photo), nearest), "pixel art"),
        (textured(&scaled(12.0), png(64, photo), json!({})), "repeat"),
        (textured(&hill(), png(64, photo), json!({})), "laid out"),
        (samples::of(samples::primitive(&hill())), "textures to come"),
    ] {
        let shipment = shipped(&source, &DocumentOptions::default());
        let fact = &shipment.report.facts["textures"];
        assert!(
            fact["choice"] == "kept" && fact["reason"].to_string().contains(why),
            "{why}: {fact}"
        );
        for level in levels(&shipment) {
            assert_eq!(level.document.image_bytes(0), source.image_bytes(0));
            assert_eq!(level.document.json["samplers"], source.json["samplers"]);
        }
    }
}

#[test]
fn a_smooth_bare_mesh_gets_normal_maps_and_a_flat_one_stays_flat() {
    let smooth = shipped(
        &samples::of(samples::primitive(&samples::ring())),
        &DocumentOptions::default(),
    );
    assert_eq!(smooth.report.facts["textures"]["choice"], "atlas");
    let size = |material: &Material| material.normal_texture.as_ref().and_then(|map| map.size());
    let sizes = levels(&smooth).map(|level| size(&level.materials[0]));
    assert_eq!(sizes, [None, Some([512; 2]), Some([256; 2])]);

    // In glTF, a mesh without normals is flat.
    let source = samples::of(samples::primitive(&samples::ring().welded()));
    for level in levels(&shipped(&source, &DocumentOptions::default())) {
        assert!(
            level.document.meshes[0][0]
                .attributes
                .keys()
                .eq(["POSITION"])
        );
    }
    let [full, ..] = levels(&shipped(&source, &atlas_of(64)));
    let mesh = &full.model.parts[0].mesh;
    for (face, [a, b, c]) in mesh.triangles.iter().zip(mesh.faces()) {
        let flat = (b - a).cross(c - a).normalize().as_vec3();
        assert!(
            face.iter()
                .all(|&at| mesh.normals[at as usize].dot(flat) > 0.9999)
        );
    }
}

#[test]
fn levels_get_atlases_where_the_seams_of_a_scan_would_garble_them() {
    let whole = hill();
    let corners = whole.triangles.as_flattened();
    let faces = (0..corners.len() as u32 / 3).map(|face| [0, 1, 2].map(|at| 3 * face + at));
    let mut scan = whole.reindexed(corners, faces.collect());
    for (corner, uv) in scan.uvs.iter_mut().enumerate() {
        let cell = corner / 3 * 577 % 1156;
        let inside = [Vec2::ZERO, Vec2::X, Vec2::Y][corner % 3] * 0.8 + 0.1;
        *uv = (Vec2::new((cell % 34) as f32, (cell / 34) as f32) + inside) / 34.0;
    }
    let source = textured(&scan, png(64, photo), json!({}));
    let shipment = shipped(&source, &DocumentOptions::default());
    assert_eq!(shipment.report.facts["textures"]["choice"], "level-atlases");
    let [full, _, last] = levels(&shipment);
    assert_eq!(full.document.meshes, source.meshes);
    assert!(last.materials[0].normal_texture.is_some());
}

#[test]
fn an_atlas_that_is_asked_for_leaves_the_rest_of_the_file() {
    let mut source = chest();
    // A line keeps the old texture, which it alone then uses.
    for (has_coat, atlas_set) in [(false, json!(null)), (true, json!(2))] {
        if has_coat {
            let coat = add_texture(&mut source, png(8, photo), json!({}));
            source.json["materials"][0]["extensions"]["KHR_materials_clearcoat"] =
                json!({ "clearcoatTexture": coat });
            source.use_extension("KHR_materials_clearcoat");
        }
        let shipment = shipped(&source, &atlas_of(128));
        assert!(
            shipment
                .report
                .gates
                .iter()
                .any(|gate| gate.id == "uv-overlap")
        );
        assert_eq!(shipment.report.facts["dropped"] == json!([]), has_coat);
        for level in levels(&shipment) {
            let document = level.document;
            assert_eq!(document.json["nodes"], source.json["nodes"]);
            let [glass, old] = [&document, &source].map(|one| &one.json["materials"][0]);
            assert_eq!(
                (&glass["extensions"], &glass["extras"]),
                (&old["extensions"], &old["extras"])
            );
            assert_eq!(
                glass["pbrMetallicRoughness"]["baseColorTexture"]["texCoord"],
                atlas_set
            );
            assert_eq!(
                document.json["materials"][document.meshes[0][1].material().unwrap()],
                *old
            );
            let attributes = &document.meshes[0][0].attributes;
            let pairs = (attributes["POSITION"].iter()).zip(attributes["TEXCOORD_1"].iter());
            assert!(
                pairs
                    .into_iter()
                    .all(|([x], [u])| (x * 0.1 + 0.5 - u).abs() < 0.025)
            );
        }
    }
}

/// The hill, with ridges along z whose sides slope by 1 in 4.
fn sculpt() -> Model {
    let place = |uv: DVec2| {
        let ridge = ((uv.x * 4.0).fract() - 0.5).abs() / 16.0;
        DVec3::new(uv.x, 0.3 - (uv - 0.5).length_squared() / 2.0 + ridge, uv.y)
    };
    let mut model = Model::from(samples::sheet(96, place));
    model.up = Up::Y;
    model
}

#[test]
fn a_detailed_model_is_baked_on_good_uvs_and_the_paint_stays() {
    let (source, high) = (textured(&hill(), png(64, photo), json!({})), sculpt());
    let mut options = atlas_of(128);
    (options.high, options.png_normals) = (Some(&high), true);
    let shipment = shipped(&source, &options);
    assert_eq!(shipment.report.facts["textures"]["choice"], "baked");
    for level in levels(&shipment) {
        assert_eq!(level.document.image_bytes(0), source.image_bytes(0));
        assert_eq!(level.document.json["images"][1]["mimeType"], "image/png");
        let map = level.materials[0].texture(Slot::Normal).unwrap();
        let red = |x: usize| f64::from(map.pixels.as_ref().unwrap().cells()[64 * 128 + x][0]);
        let slopes = [56, 72].map(|x| red(x) / 127.5 - 1.0);
        assert!(
            (slopes[0] + 0.24).abs() < 0.08 && (slopes[1] - 0.24).abs() < 0.08,
            "{slopes:?}"
        );
    }

    let bare = samples::of(samples::primitive(&hill().welded().with_normals(60.0)));
    let shipment = ship(&shipper(), &bare, &options);
    assert_eq!(shipment.report.facts["textures"]["choice"], "atlas");
    assert!(
        levels(&shipment)[0].materials[0]
            .occlusion_texture
            .is_some()
    );
}

#[test]
fn a_detailed_model_in_other_units_is_refused() {
    let mut high = sculpt();
    high.transform(DAffine3::from_scale(DVec3::splat(100.0)));
    let mut options = DocumentOptions::default();
    options.high = Some(&high);
    let source: Document = samples::of(samples::primitive(&hill()));
    let imported = ReadOptions::new().read_document_bytes(&source.to_glb().unwrap());
    let result = shipper().ship_document(imported.unwrap(), &options);
    assert!(matches!(result, Err(ShipError::Bake(BakeError::Apart))));
}

#[test]
fn shared_uvs_are_baked_on_only_if_they_are_mirrored_and_a_replaced_map_is_named() {
    let mut high = sculpt();
    high.parts[0].mesh.append(&twice(|uv| uv));
    let mut options = atlas_of(64);
    options.high = Some(&high);
    let mirrored = twice(|uv| Vec2::new(1.0 - uv.x, uv.y));
    for (mesh, choice) in [(mirrored, "baked"), (twice(|uv| uv), "atlas")] {
        let mut source = textured(&mesh, png(8, photo), json!({}));
        source.json["materials"][0]["normalTexture"] = json!({ "index": 0 });
        let facts = ship(&shipper(), &source, &options).report.facts;
        assert_eq!(facts["textures"]["choice"], choice);
        assert!(facts["dropped"].to_string().contains("its own normal map"));
    }
}

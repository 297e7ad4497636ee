//! `seastack boolean`.

use std::path::Path;

use seastack_meshgen::glam::{DAffine3, DMat3, DVec3, dvec3};
use seastack_meshgen::sheet::bearing;
use seastack_meshgen::{Mesh, cuboid, write_model};

use crate::{Run, seastack};

fn cube(low: f64, high: f64) -> Mesh {
    cuboid(DVec3::splat(low), DVec3::splat(high)).unwrap()
}

fn save(folder: &Path, name: &str, mesh: Mesh) {
    write_model(&mesh.into(), &folder.join(name)).unwrap();
}

fn boolean(folder: &Path, line: &str) -> Run {
    let words = ["boolean"].into_iter().chain(line.split(' '));
    seastack(folder, &Vec::from_iter(words))
}

/// The area and the number of shells of a file that passes `audit`, and has no open edge.
fn audited(folder: &Path, name: &str) -> (f64, u64) {
    let run = seastack(folder, &["audit", name, "--json"]);
    assert_eq!(run.code, 0, "{run:?}");
    let stats = &run.json()[0]["stats"];
    assert_eq!(stats["boundary_edges"], 0);
    (
        stats["area"].as_f64().unwrap(),
        stats["shells"].as_u64().unwrap(),
    )
}

#[test]
fn each_operation_writes_a_file_that_passes_audit() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    save(folder, "a.glb", cube(0.0, 2.0));
    save(folder, "b.stl", cube(1.0, 3.0));
    for (operation, file, volume, area) in [
        ("union", "c.glb", 15, 42.0),
        ("subtract", "c.obj", 7, 24.0),
        ("intersect", "c.ply", 1, 6.0),
    ] {
        let run = boolean(folder, &format!("{operation} a.glb b.stl --output {file}"));
        assert!(
            run.stdout.contains(&format!("volume {volume}.000000")),
            "{run:?}"
        );
        assert_eq!(audited(folder, file), (area, 1));
    }
}

#[test]
fn a_flush_door_from_32_bit_files_leaves_no_film() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, x) = (folder.path(), bearing(23.0));
    let turn = DMat3::from_cols(x.extend(0.0), x.perp().extend(0.0), DVec3::Z);
    for (name, half, height) in [("wall.stl", 2.0, 3.0), ("door.glb", 0.5, 2.0)] {
        let mut mesh = cuboid(dvec3(-half, -0.1, 0.0), dvec3(half, 0.1, height)).unwrap();
        mesh.transform(DAffine3::from_mat3(turn));
        save(folder, name, mesh);
    }
    assert_eq!(
        boolean(folder, "subtract wall.stl door.glb --output way.glb").code,
        0
    );
    let (area, shells) = audited(folder, "way.glb");
    assert!(
        (area - 23.6).abs() < 1e-4 && shells == 1,
        "{area}, {shells}"
    );
}

#[test]
fn cubes_that_share_an_edge_pass_audit_and_can_be_cut_again() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    save(folder, "a.glb", cube(0.0, 1.0));
    save(
        folder,
        "b.glb",
        cuboid(dvec3(1.0, 1.0, 0.0), dvec3(2.0, 2.0, 1.0)).unwrap(),
    );
    for file in ["both.glb", "both.stl"] {
        assert_eq!(
            boolean(folder, &format!("union a.glb b.glb --output {file}")).code,
            0
        );
        assert_eq!(audited(folder, file).0, 12.0);
        let again = boolean(folder, &format!("subtract {file} b.glb --output a2.glb"));
        assert!(again.stdout.contains("volume 1.000000"), "{again:?}");
    }
}

#[test]
fn what_is_no_solid_or_gives_none_is_refused_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let [mut open, mut inverted] = [(); 2].map(|()| cube(0.0, 1.0));
    open.triangles.truncate(10);
    inverted
        .triangles
        .iter_mut()
        .for_each(|face| face.swap(0, 1));
    save(folder, "a.stl", cube(0.0, 1.0));
    save(folder, "open.stl", open);
    save(folder, "inverted.stl", inverted);
    for (line, code, words) in [
        (
            "union a.stl open.stl --output c.glb",
            3,
            "open.stl: the surface is open at [",
        ),
        (
            "union inverted.stl a.stl --output c.glb",
            3,
            "inverted.stl: the shell at [",
        ),
        ("union a.stl none.stl --output c.glb", 3, "none.stl"),
        ("subtract a.stl a.stl --output c.glb", 1, "nothing is left"),
        ("union a.stl a.stl --output c.txt", 2, "c.txt"),
    ] {
        let run = boolean(folder, line);
        assert!(
            run.code == code && run.stderr.contains(words),
            "{line}: {run:?}"
        );
    }
    assert_eq!(folder.read_dir().unwrap().count(), 3);
}

#[test]
fn closed_parts_that_overlap_are_united_first() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let mut table = cuboid(dvec3(0.0, 0.0, 2.0), dvec3(4.0, 4.0, 3.0)).unwrap();
    table.append(&cuboid(dvec3(0.0, 0.0, 0.0), dvec3(1.0, 1.0, 2.5)).unwrap());
    save(folder, "table.glb", table);
    save(
        folder,
        "drill.glb",
        cuboid(dvec3(2.0, 2.0, 1.0), dvec3(3.0, 3.0, 4.0)).unwrap(),
    );
    let run = boolean(folder, "subtract table.glb drill.glb --output c.glb");
    for words in ["shells of table.glb were united", "volume 17.000000"] {
        assert!(run.stdout.contains(words), "{run:?}");
    }
    assert_eq!(audited(folder, "c.glb"), (58.0, 1));
}

#[test]
fn an_operand_that_is_turned_is_named_and_up_keeps_it_straight() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    // Both files hold the same numbers, as one program would write them.
    save(folder, "a.stl", cube(1.0, 2.0));
    let mut model = seastack_mesh::Model::from(cube(1.0, 2.0));
    model.up = seastack_mesh::Up::Y;
    write_model(&model, &folder.join("b.obj")).unwrap();

    let turned = boolean(folder, "union a.stl b.obj --output c.stl");
    for words in ["b.obj was turned", "--up", "volume 2.000000"] {
        assert!(turned.stdout.contains(words), "{turned:?}");
    }
    let straight = boolean(folder, "union a.stl b.obj --output c.stl --up z").stdout;
    assert!(
        straight.contains("volume 1.000000") && !straight.contains("turned"),
        "{straight}"
    );
}

#[test]
fn each_texture_keeps_its_sampler_uv_set_and_transform() {
    use seastack_mesh::{Filter, Image, Material, Model, Part, Slot, Texture, UvSet, Wrap};

    let mut material = Material::new("pixels", [1.0; 3], 1.0);
    material.base_color_texture = Some(Texture::new("art", Image::filled([2, 2], [9; 4])).into());
    material.occlusion_texture = material.base_color_texture.clone();
    material.sampling_mut(Slot::BaseColor).sampler.magnify = Filter::Nearest;
    let shade = material.sampling_mut(Slot::Occlusion);
    (shade.uv_set, shade.sampler.wrap[0]) = (UvSet::Second, Wrap::Clamp);
    shade.transform.scale.x = 3.0;
    let mut mesh = cube(0.0, 2.0);
    let flat = |at: &DVec3| (at.truncate() + at.z).as_vec2();
    mesh.uvs = mesh.positions.iter().map(flat).collect();
    mesh.second_uvs = mesh.uvs.iter().map(|uv| uv.perp()).collect();
    let mut model = Model::new();
    model.add(Part::new("block", mesh), &material);

    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write_model(&model, &folder.join("a.glb")).unwrap();
    save(folder, "b.stl", cube(1.0, 3.0));
    assert_eq!(
        boolean(folder, "subtract a.glb b.stl --output c.glb").code,
        0
    );

    let cut = seastack_import::read_model(&folder.join("c.glb")).unwrap();
    let cut = cut.with_up(model.up);
    let block = cut
        .parts
        .iter()
        .find(|part| part.material.is_some())
        .unwrap();
    for &slot in Slot::ALL {
        assert_eq!(
            cut.material_of(block).unwrap().sampling(slot),
            material.sampling(slot)
        );
    }
    for (at, second) in block.mesh.positions.iter().zip(&block.mesh.second_uvs) {
        assert!(second.distance(flat(at).perp()) < 1e-4, "{second} at {at}");
    }
    assert_eq!(block.mesh.second_uvs.len(), block.mesh.positions.len());
}

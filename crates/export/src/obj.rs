//! Wavefront OBJ, with its material library.

use std::collections::BTreeSet;
use std::fmt::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Alpha, Sampling, Slot, Texture, Up, UvTransform, Wrap, linear_to_srgb};
use seastack_mesh::{Welder, position_key};

use crate::model::check;
use crate::picture::texture_file;
use crate::{ExportError, Mesh, Model, Part};

/// The specular exponent of a mirror.
const MAX_SHININESS: f32 = 1000.0;

const ANY_TEXT: &str = "a string takes any text";

type Files = Vec<(PathBuf, Vec<u8>)>;

/// The OBJ file `name`, last, after the files that it links to.
pub(crate) fn files(model: &Model, name: &Path) -> Result<Files, ExportError> {
    check(model)?;
    let stem = word(&name.file_stem().unwrap_or_default().to_string_lossy());
    let materials = material_names(model);
    let mut files = Files::new();
    let mut text = String::from("# Seastack\n");
    if !materials.is_empty() {
        let library = library(model, &materials, &stem, &mut files)?;
        files.push((format!("{stem}.mtl").into(), library.into_bytes()));
        text += &format!("mtllib {stem}.mtl\n");
    }

    let mut firsts = [1; 3];
    for part in plain_first(model) {
        text += &format!("o {}\n", word(&part.name));
        if let Some(material) = part.material {
            text += &format!("usemtl {}\n", materials[material]);
        }
        let numbers = Vec::from_iter((firsts[0]..).take(part.mesh.positions.len()));
        write_mesh(&mut text, &part.mesh, model.up, &numbers, &mut firsts).expect(ANY_TEXT);
    }
    files.push((name.into(), text.into_bytes()));
    Ok(files)
}

/// The OBJ file of `model`, whose materials are in the MTL files `libraries` under their own names.
///
/// Parts keep the object and the group that they were read with, and share a vertex wherever they
/// meet, so that a closed surface is closed for a reader that joins nothing.
pub fn obj_bytes(model: &Model, libraries: &[String]) -> Result<Vec<u8>, ExportError> {
    check(model)?;
    let line = |keyword, name: &str| format!("{keyword} {}\n", name.replace(char::is_control, " "));
    let mut text = String::from("# Seastack\n");
    text.extend(libraries.iter().map(|name| line("mtllib", name)));

    let key = |(position, color): (DVec3, [f32; 4])| {
        let ([x, y, z], [red, green, blue, _]) = (position_key(position), color.map(f32::to_bits));
        [x, y, z, red.into(), green.into(), blue.into()]
    };
    let mut shared = Welder::new(model.triangle_count() / 2, key);
    let (mut firsts, mut labels) = ([1; 3], [None; 2]);
    for part in plain_first(model) {
        let given = ["node", "group"].map(|key| part.tags.get(key));
        if let Some(object) = given[0].filter(|_| given[0] != labels[0]) {
            text += &line("o", object);
        }
        if given != labels && (given[1].is_some() || given[0] == labels[0]) {
            text += &line("g", given[1].unwrap_or_default());
        }
        labels = given;
        text.extend((model.material_of(part)).map(|material| line("usemtl", &material.name)));
        let mesh = &part.mesh;
        let color = |vertex| mesh.colors.get(vertex).copied().unwrap_or([1.0; 4]);
        let number = |vertex| 1 + shared.insert((mesh.positions[vertex], color(vertex))) as usize;
        let numbers = Vec::from_iter((0..mesh.positions.len()).map(number));
        write_mesh(&mut text, mesh, model.up, &numbers, &mut firsts).expect(ANY_TEXT);
    }
    Ok(text.into_bytes())
}

/// OBJ cannot go back to no material, so parts without one come first.
fn plain_first(model: &Model) -> impl Iterator<Item = &Part> {
    let (plain, painted): (Vec<_>, Vec<_>) = model.parts.iter().partition(|p| p.material.is_none());
    plain.into_iter().chain(painted)
}

/// `name` as one word that no reader takes for a comment, a path or a continued line.
fn word(name: &str) -> String {
    let is_special = |c: char| c.is_whitespace() || c.is_control() || "#\\/\"".contains(c);
    match name {
        "" => "_".into(),
        _ => name.replace(is_special, "_"),
    }
}

/// A different word for each material.
fn material_names(model: &Model) -> Vec<String> {
    let mut taken = BTreeSet::new();
    let names = model.materials.iter().enumerate().map(|(index, material)| {
        let mut name = word(&material.name);
        while !taken.insert(name.clone()) {
            name += &format!(".{index}");
        }
        name
    });
    names.collect()
}

/// `firsts` holds the numbers of the next position, texture coordinate and normal, and `numbers`
/// that of each position of `mesh`, which may have been written before.
fn write_mesh(
    out: &mut String,
    mesh: &Mesh,
    up: Up,
    numbers: &[usize],
    firsts: &mut [usize; 3],
) -> fmt::Result {
    for (vertex, &position) in mesh.positions.iter().enumerate() {
        if numbers[vertex] < firsts[0] {
            continue;
        }
        firsts[0] += 1;
        let DVec3 { x, y, z } = up.turn(Up::Y, position) + 0.0;
        write!(out, "v {x} {y} {z}")?;
        if let Some(color) = mesh.colors.get(vertex) {
            let [red, green, blue, _] = color.map(linear_to_srgb);
            write!(out, " {red:.4} {green:.4} {blue:.4}")?;
        }
        writeln!(out)?;
    }
    for uv in &mesh.uvs {
        writeln!(out, "vt {} {}", uv.x, 1.0 - uv.y)?;
    }
    for normal in &mesh.normals {
        let normal = up
            .turn(Up::Y, normal.as_dvec3())
            .normalize_or_zero()
            .as_vec3()
            + 0.0;
        writeln!(out, "vn {} {} {}", normal.x, normal.y, normal.z)?;
    }
    for face in &mesh.triangles {
        write!(out, "f")?;
        for &corner in face {
            let position = numbers[corner as usize];
            let [_, uv, normal] = firsts.map(|first| first + corner as usize);
            match (mesh.uvs.is_empty(), mesh.normals.is_empty()) {
                (true, true) => write!(out, " {position}"),
                (false, true) => write!(out, " {position}/{uv}"),
                (true, false) => write!(out, " {position}//{normal}"),
                (false, false) => write!(out, " {position}/{uv}/{normal}"),
            }?;
        }
        writeln!(out)?;
    }
    firsts[1] += mesh.uvs.len();
    firsts[2] += mesh.normals.len();
    Ok(())
}

/// The text of the MTL file. The textures that it names are added to `files`.
fn library(
    model: &Model,
    names: &[String],
    stem: &str,
    files: &mut Files,
) -> Result<String, ExportError> {
    let mut text = String::from("# Seastack\n");
    let mut stored: Vec<(&Arc<Texture>, String)> = Vec::new();
    for (material, name) in model.materials.iter().zip(names) {
        let [red, green, blue, opacity] = material.base_color;
        let smoothness = 1.0 - material.roughness;
        let shininess = smoothness * smoothness * MAX_SHININESS;
        text += &format!("\nnewmtl {name}\nKd {red} {green} {blue}\nd {opacity}\nNs {shininess}\n");
        let glow = material.emissive;
        text += &format!("Ke {} {} {}\n", glow[0], glow[1], glow[2]);
        text += &format!("Pr {}\nPm {}\n", material.roughness, material.metallic);

        // Readers take black beside a map to mean white, and a map of opacity to hold an alpha.
        let maps = [
            ("map_Kd", Slot::BaseColor, [red, green, blue] != [0.0; 3]),
            ("map_d", Slot::BaseColor, material.alpha != Alpha::Opaque),
            ("map_Ke", Slot::Emissive, material.emissive != [0.0; 3]),
            ("norm", Slot::Normal, true),
        ];
        for (keyword, slot, _) in maps.into_iter().filter(|&(.., shows)| shows) {
            let Some(texture) = material.texture(slot) else {
                continue;
            };
            let mut options = options(material.sampling(slot));
            if slot == Slot::Normal && material.normal_scale != 1.0 {
                options += &format!(" -bm {}", material.normal_scale);
            }
            if let Some((_, file)) = stored.iter().find(|(other, _)| Arc::ptr_eq(other, texture)) {
                text += &format!("{keyword}{options} {file}\n");
            } else if let Some(image) = texture_file(texture)? {
                let extension = if image.is_jpeg { "jpg" } else { "png" };
                let file = format!("{stem}.{}.{extension}", stored.len());
                text += &format!("{keyword}{options} {file}\n");
                files.push((file.as_str().into(), image.bytes.into_owned()));
                stored.push((texture, file));
            }
        }
    }
    Ok(text)
}

/// What MTL can say of `sampling`, each option after a space. Its v runs up the image.
fn options(sampling: &Sampling) -> String {
    let mut options = String::new();
    let UvTransform { scale, offset, .. } = sampling.transform;
    if sampling.transform != UvTransform::IDENTITY {
        let lift = 1.0 - scale.y - offset.y;
        options += &format!(" -s {} {} 1 -o {} {lift} 0", scale.x, scale.y, offset.x);
    }
    if sampling.sampler.wrap == [Wrap::Clamp; 2] {
        options += " -clamp on";
    }
    options
}

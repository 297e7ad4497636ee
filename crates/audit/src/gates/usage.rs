//! How a model uses its textures.

use std::collections::BTreeMap;
use std::sync::Arc;

use seastack_mesh::glam::Vec2;
use seastack_mesh::{Alpha, Filter, Image, Material, Mesh, Model, Part, Slot, Texture, Wrap};

use super::surface::uv::is_one_atlas;

/// In a layout for baking, faces may overlap on this share of their area: slivers.
const MAX_SHARED: f64 = 0.001;
/// UVs that span more than this many textures repeat one.
const MAX_SPAN: f32 = 1.05;
/// In a palette, at least this share of the pixels is like the next one, across or down...
const FLAT_SHARE: f64 = 0.9;
/// ...or the faces read under this share of the image, from points or thin strips.
const READ_SHARE: f64 = 0.01;
/// Rows and columns that are looked at.
const LINES: u32 = 64;

/// How faces read a texture, in the order of the harm that a new atlas would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usage {
    /// Each place of the surface has its own texels.
    LaidOut,
    /// The same, with an image that looks like a palette.
    FlatColours,
    /// Faces pick their colours from swatches or gradients.
    Palette,
    /// Its texels are meant to be seen as squares.
    PixelArt,
    /// It is tiled.
    Repeating,
}

impl Usage {
    /// The use that an atlas would harm most; `None` if no part has a texture.
    pub fn of(model: &Model) -> Option<Self> {
        let mut users = vec![Vec::new(); model.materials.len()];
        for part in &model.parts {
            if let Some(users) = part.material.and_then(|index| users.get_mut(index)) {
                users.push(part);
            }
        }
        let used = model.materials.iter().zip(&users);
        let used = used.filter(|(_, parts)| !parts.is_empty());
        used.filter_map(|(one, parts)| of_material(one, parts, &|texture| texture.pixels.as_ref()))
            .max()
    }
}

/// Judged by the colour, or else by the first texture that it has.
pub(crate) fn of_material<'a>(
    material: &'a Material,
    parts: &[&Part],
    pixels: &dyn Fn(&'a Arc<Texture>) -> Option<&'a Image>,
) -> Option<Usage> {
    let textured = |&slot: &Slot| Some((material.texture(slot)?, material.sampling(slot)));
    let (texture, sampling) = Slot::ALL.iter().find_map(textured)?;
    let matrix = sampling.transform.matrix();
    let (mut span, mut read) = (Vec2::ZERO, 0.0);
    for Part { mesh, .. } in parts {
        let uvs = sampling.uv_set.of(mesh).iter();
        let uvs = Vec::from_iter(uvs.map(|&uv| matrix.transform_point2(uv)));
        let ends = [Vec2::min, Vec2::max].map(|pick| uvs.iter().copied().reduce(pick));
        let [Some(low), Some(high)] = ends else {
            continue;
        };
        span = span.max(high - low);
        read += uv_area(mesh, &uvs);
    }
    let repeats = |axis: usize| span[axis] > MAX_SPAN && sampling.sampler.wrap[axis] != Wrap::Clamp;
    Some(if read >= READ_SHARE && (repeats(0) || repeats(1)) {
        Usage::Repeating
    } else if read < READ_SHARE {
        Usage::Palette
    } else if pixels(texture).is_some_and(is_swatches) {
        match material.alpha != Alpha::Opaque || have_own_texels(parts) {
            true => Usage::FlatColours,
            false => Usage::Palette,
        }
    } else if sampling.sampler.magnify == Filter::Nearest {
        Usage::PixelArt
    } else {
        Usage::LaidOut
    })
}

/// Whether the UVs of each material are laid out as for a bake.
pub fn is_laid_out(model: &Model) -> bool {
    let mut users = BTreeMap::<_, Vec<_>>::new();
    (model.parts.iter()).for_each(|part| users.entry(part.material).or_default().push(part));
    users.values().all(|parts| have_own_texels(parts))
}

/// Whether every face has texels, and shares them with a mirror image at most.
fn have_own_texels(parts: &[&Part]) -> bool {
    let meshes = || parts.iter().map(|part| &part.mesh);
    if meshes().any(|mesh| mesh.uvs.is_empty()) {
        return false;
    }
    let area: f64 = meshes().map(|mesh| uv_area(mesh, &mesh.uvs)).sum();
    let are_apart = |is_mirrored: bool| {
        let mut side = Model::new();
        for mesh in meshes() {
            let faces = mesh.triangles.iter().copied();
            let faces = faces.filter(|&face| (turn(&mesh.uvs, face) < 0.0) == is_mirrored);
            side.parts.push(Part::new("", mesh.subset(faces)));
        }
        side.parts.retain(|part| !part.mesh.triangles.is_empty());
        side.parts.is_empty() || is_one_atlas(side, MAX_SHARED * area)
    };
    area >= READ_SHARE && are_apart(false) && are_apart(true)
}

/// Twice the area of `face` in `uvs`, with the sign of its winding there.
fn turn(uvs: &[Vec2], face: [u32; 3]) -> f64 {
    let [a, b, c] = face.map(|vertex| uvs[vertex as usize]);
    (b - a).perp_dot(c - a).into()
}

/// The area that the faces of `mesh` cover in `uvs`, as often as they cover it.
pub(crate) fn uv_area(mesh: &Mesh, uvs: &[Vec2]) -> f64 {
    if uvs.is_empty() {
        return 0.0;
    }
    let doubled = mesh.triangles.iter().map(|&face| turn(uvs, face).abs());
    doubled.sum::<f64>() / 2.0
}

/// Whether `image` may be a palette: of swatches, gradients or single texels.
pub(crate) fn is_chart(image: &Image) -> bool {
    /// An image with no longer side may be a palette of single texels.
    const CHART_SIDE: u32 = 32;
    image.size().iter().all(|&side| side <= CHART_SIDE) || is_swatches(image)
}

/// Whether `image` is flat along its rows or its columns, as swatches and gradients are.
fn is_swatches(image: &Image) -> bool {
    let [width, height] = image.size();
    let flat_share = |[along, across]: [u32; 2], pixel: &dyn Fn(u32, u32) -> [u8; 4]| {
        let lines = (0..across).step_by(across.div_ceil(LINES) as usize);
        let steps = lines.flat_map(|line| (1..along).map(move |at| (at, line)));
        let flat = (steps.clone()).filter(|&(at, line)| pixel(at, line) == pixel(at - 1, line));
        flat.count() as f64 / steps.count().max(1) as f64
    };
    let pixel = |x: u32, y: u32| image.cells()[(y * width + x) as usize];
    flat_share([width, height], &pixel) >= FLAT_SHARE
        || flat_share([height, width], &|y, x| pixel(x, y)) >= FLAT_SHARE
}

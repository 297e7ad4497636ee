//! Which texture coordinates each texture of a material reads.

use gltf::json::texture::Info;
use seastack_mesh::glam::Vec2;
use seastack_mesh::{Slot, UvSet, UvTransform};
use serde_json::Value;

use super::item::Item;

pub(super) const SPECULAR_GLOSSINESS: &str = "KHR_materials_pbrSpecularGlossiness";

/// A material's use of a texture.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub texture: usize,
    /// The n of `TEXCOORD_n`.
    set: u32,
    transform: UvTransform,
}

impl Item for Info {
    const NAME: &str = "link to a texture";
}

impl Link {
    /// Where `material` links to the texture in `slot`; null if it has none.
    pub fn json(material: &Value, slot: Slot) -> &Value {
        let pbr = &material["pbrMetallicRoughness"];
        match (slot, material["extensions"].get(SPECULAR_GLOSSINESS)) {
            (Slot::BaseColor, Some(older)) => &older["diffuseTexture"],
            (Slot::BaseColor, None) => &pbr["baseColorTexture"],
            (Slot::MetallicRoughness, Some(older)) => &older["specularGlossinessTexture"],
            (Slot::MetallicRoughness, None) => &pbr["metallicRoughnessTexture"],
            (Slot::Normal, _) => &material["normalTexture"],
            (Slot::Occlusion, _) => &material["occlusionTexture"],
            (Slot::Emissive, _) => &material["emissiveTexture"],
            _ => &Value::Null,
        }
    }

    pub fn of(json: &Value) -> Option<Self> {
        json.get("index")?;
        let info = Info::of(json).ok()?;
        let moved = info.extensions.and_then(|all| all.texture_transform);
        let moved = moved.unwrap_or_default();
        Some(Self {
            texture: info.index.value(),
            set: moved.tex_coord.unwrap_or(info.tex_coord),
            transform: UvTransform {
                scale: moved.scale.0.into(),
                rotation: moved.rotation.0,
                offset: moved.offset.0.into(),
            },
        })
    }
}

/// How the two UV sets of a mesh are made from a primitive's attributes.
///
/// The first is what the base colour reads, with its transform applied. So gates, and formats that
/// know one plain set, see what is drawn, and quantised coordinates are unpacked.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct UvMapping {
    /// The n of `TEXCOORD_n`, for each.
    pub sets: [u32; 2],
    /// Whether a texture reads the second.
    pub needs_second: bool,
    folded: UvTransform,
}

impl UvMapping {
    pub const PLAIN: Self = Self {
        sets: [0, 1],
        needs_second: false,
        folded: UvTransform::IDENTITY,
    };

    pub fn of(material: &Value) -> Self {
        let link = |&slot: &Slot| Link::of(Link::json(material, slot));
        let links: Vec<Link> = Slot::ALL.iter().filter_map(link).collect();
        let first = link(&Slot::BaseColor).map_or(0, |link| link.set);
        let second = links.iter().map(|link| link.set).find(|&set| set != first);
        let on_first = links.iter().filter(|link| link.set == first);
        let mut transforms = on_first.map(|link| link.transform);
        let leading = transforms.next();
        let folded = leading.filter(|&leading| transforms.all(|own| after(leading, own).is_some()));
        Self {
            sets: [first, second.unwrap_or((first == 0).into())],
            needs_second: second.is_some(),
            folded: folded.unwrap_or_default(),
        }
    }

    /// The same sets, with the coordinates left as they are stored.
    pub fn unfolded(self) -> Self {
        let folded = UvTransform::IDENTITY;
        Self { folded, ..self }
    }

    /// Turns the attribute of the first set into [`Mesh::uvs`](crate::Mesh::uvs).
    pub fn apply(&self, uvs: &mut [Vec2]) {
        if self.folded == UvTransform::IDENTITY {
            return;
        }
        let (sin, cos) = libm::sincosf(self.folded.rotation);
        for uv in uvs {
            *uv = Vec2::new(cos, -sin).rotate(*uv * self.folded.scale) + self.folded.offset;
        }
    }

    /// The set of the mesh that `link` reads, and its transform from there; `None` for a third.
    pub fn place(&self, link: &Link) -> Option<(UvSet, UvTransform)> {
        match self.sets.iter().position(|&set| set == link.set)? {
            0 => Some((UvSet::First, after(self.folded, link.transform)?)),
            _ => Some((UvSet::Second, link.transform)),
        }
    }
}

/// What is left to do of `whole` once `done` is applied; `None` if that may need a shear.
fn after(done: UvTransform, whole: UvTransform) -> Option<UvTransform> {
    if done == whole {
        return Some(UvTransform::IDENTITY);
    }
    let mut rest = UvTransform {
        scale: whole.scale / done.scale,
        ..whole
    };
    rest.offset = rest.matrix().transform_point2(-done.offset);
    (done.rotation == 0.0 && rest.scale.is_finite()).then_some(rest)
}

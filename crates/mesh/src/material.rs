//! Metallic-roughness materials, as glTF defines them.

use std::sync::Arc;

use crate::{Image, Sampling};

/// A physically based material. Each texture multiplies the factor beside it.
///
/// Materials that share one [`Texture`] through its `Arc` share one image in a file, however
/// each of them [samples](Self::sampling) it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Material {
    /// What engines and rule files call it.
    pub name: String,
    /// Linear RGBA.
    pub base_color: [f32; 4],
    /// sRGB colour, with linear alpha.
    pub base_color_texture: Option<Arc<Texture>>,
    /// 0 for stone or paint, 1 for bare metal.
    pub metallic: f32,
    /// 0 for a mirror, 1 for chalk.
    pub roughness: f32,
    /// Roughness in green, metal in blue.
    pub metallic_roughness_texture: Option<Arc<Texture>>,
    /// Tangent-space normals, green up.
    pub normal_texture: Option<Arc<Texture>>,
    /// Multiplies the red and green of those normals; 0 makes the surface flat.
    pub normal_scale: f32,
    /// Ambient occlusion in red.
    pub occlusion_texture: Option<Arc<Texture>>,
    /// The share of that occlusion that is applied.
    pub occlusion_strength: f32,
    /// Linear RGB light that the surface gives off.
    pub emissive: [f32; 3],
    /// sRGB.
    pub emissive_texture: Option<Arc<Texture>>,
    /// What the base colour's alpha means.
    pub alpha: Alpha,
    /// Whether the back of a face is drawn too.
    pub double_sided: bool,
    /// Further textures that its file names, such as a clear coat's. They can be checked, but
    /// are neither drawn nor written.
    pub other_textures: Vec<Arc<Texture>>,
    samplings: [Sampling; Slot::ALL.len()],
}

/// A place for a texture in a [`Material`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slot {
    /// [`Material::base_color_texture`].
    BaseColor,
    /// [`Material::metallic_roughness_texture`].
    MetallicRoughness,
    /// [`Material::normal_texture`].
    Normal,
    /// [`Material::occlusion_texture`].
    Occlusion,
    /// [`Material::emissive_texture`].
    Emissive,
}

impl Slot {
    /// Every slot.
    pub const ALL: &[Self] = &[
        Self::BaseColor,
        Self::MetallicRoughness,
        Self::Normal,
        Self::Occlusion,
        Self::Emissive,
    ];
}

impl Material {
    /// A plain, opaque material that is not metal.
    pub fn new(name: impl Into<String>, [red, green, blue]: [f32; 3], roughness: f32) -> Self {
        Self {
            name: name.into(),
            base_color: [red, green, blue, 1.0],
            base_color_texture: None,
            metallic: 0.0,
            roughness,
            metallic_roughness_texture: None,
            normal_texture: None,
            normal_scale: 1.0,
            occlusion_texture: None,
            occlusion_strength: 1.0,
            emissive: [0.0; 3],
            emissive_texture: None,
            alpha: Alpha::Opaque,
            double_sided: false,
            other_textures: Vec::new(),
            samplings: Default::default(),
        }
    }

    /// Each texture that the material uses.
    pub fn textures(&self) -> impl Iterator<Item = &Arc<Texture>> {
        Slot::ALL.iter().filter_map(|&slot| self.texture(slot))
    }

    /// The texture in `slot`.
    #[inline]
    pub fn texture(&self, slot: Slot) -> Option<&Arc<Texture>> {
        match slot {
            Slot::BaseColor => self.base_color_texture.as_ref(),
            Slot::MetallicRoughness => self.metallic_roughness_texture.as_ref(),
            Slot::Normal => self.normal_texture.as_ref(),
            Slot::Occlusion => self.occlusion_texture.as_ref(),
            Slot::Emissive => self.emissive_texture.as_ref(),
        }
    }

    /// The sampler, UV set and transform of the texture in `slot`.
    ///
    /// The reader of glTF folds the set and, where it can, the transform of the base colour's texture into
    /// [`Mesh::uvs`](crate::Mesh::uvs), and states those of the other slots from there.
    #[inline]
    pub fn sampling(&self, slot: Slot) -> &Sampling {
        &self.samplings[slot as usize]
    }

    /// [`Self::sampling`], to change it.
    pub fn sampling_mut(&mut self, slot: Slot) -> &mut Sampling {
        &mut self.samplings[slot as usize]
    }
}

/// What the alpha of a material's base colour means.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Alpha {
    /// Nothing.
    Opaque,
    /// The surface is cut away where alpha is under this value.
    Mask(f32),
    /// The share of the surface that hides what is behind it.
    Blend,
}

/// An image on a material, as pixels, as the bytes of a file, or both.
///
/// With neither, it is a texture that a file names but that was not read.
// With `Eq`, two `Arc`s of one texture are equal without a look at its pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Texture {
    /// Its name, or the path that a file gave for it.
    pub name: String,
    /// The decoded image.
    pub pixels: Option<Image>,
    /// A PNG or JPEG file. Where it is set, export writes these bytes as they are.
    pub encoded: Option<Vec<u8>>,
    /// The JPEG quality, 1 to 100, at which export may store opaque `pixels`; `None` for PNG.
    pub jpeg_quality: Option<u8>,
    /// Width and height as the header of its file gives them, where `pixels` were not decoded.
    pub stated_size: Option<[u32; 2]>,
    /// What a reader found wrong with its file.
    pub fault: Option<TextureFault>,
}

/// What is wrong with the file of a texture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TextureFault {
    /// There is no such file.
    Missing,
    /// The file has this path, in another letter case, so only some systems will find it.
    WrongCase(String),
    /// It lies outside the folders that the reader may open.
    NotAllowed,
    /// The file is there, but it holds no image.
    Unreadable,
}

impl Texture {
    /// A texture that is stored without loss.
    pub fn new(name: impl Into<String>, pixels: Image) -> Self {
        Self {
            name: name.into(),
            pixels: Some(pixels),
            ..Self::default()
        }
    }

    /// Width and height in pixels, if they are known.
    pub fn size(&self) -> Option<[u32; 2]> {
        self.pixels.as_ref().map(Image::size).or(self.stated_size)
    }
}

//! Making one map of two.

use seastack_mesh::glam::{Affine2, Vec2, Vec4};
use seastack_mesh::{Alpha, Filter, Sampling, Slot, Texture, Wrap};

use crate::gloss::{Gloss, Pixel};
use crate::maps::{Map, Mix, Mixed};
use crate::reading::Reading;
use crate::{Image, Material};

const WHITE: Pixel = [u8::MAX; 4];
/// Texels along a side to which an image grows, to hold the repeats of another.
const MAX_GROWN_SIDE: u32 = 4096;

impl Gloss {
    /// Gives `material` this look. Its slots for colour and for roughness hold the diffuse and the
    /// specular-glossiness textures.
    pub fn apply(self, material: &mut Material, reading: &Reading) {
        let maps = [Slot::BaseColor, Slot::MetallicRoughness].map(|slot| Map::of(material, slot));
        material.metallic_roughness_texture = None;
        let (base, metal) = self.solve();
        material.base_color = base.extend(self.diffuse.w).into();
        (material.metallic, material.roughness) = (metal, 1.0 - self.glossiness);

        // With no metal, the factor alone converts the diffuse texture.
        let is_plain = maps[1].is_none() && metal == 0.0;
        if is_plain || maps.iter().all(Option::is_none) {
            return;
        }
        let decoded = maps.iter().flatten().all(Map::is_decoded);
        let mut mixed = |mix| decoded.then(|| reading.mix(material, maps.clone(), mix))?;
        match mixed(Mix::GlossColor(self)).zip(mixed(Mix::GlossFinish(self))) {
            Some((color, finish)) => {
                color.put(material, Slot::BaseColor);
                finish.put(material, Slot::MetallicRoughness);
                (material.base_color, material.metallic, material.roughness) = ([1.0; 4], 1.0, 1.0);
            }
            // The factors are all ones beside textures, and alone would make a mirror.
            None => (material.base_color, material.metallic) = (self.diffuse.into(), 0.0),
        }
    }
}

impl Reading<'_> {
    /// Makes `opacity` the alpha of the base colour of `material`.
    pub(crate) fn add_opacity(&self, material: &mut Material, opacity: Map) {
        let color = Map::of(material, Slot::BaseColor);
        let is_alpha = opacity.has_alpha();
        let is_color = (color.as_ref()).is_some_and(|color| color.texture == opacity.texture);
        if !opacity.is_decoded() || (is_color && !is_alpha) {
            return material.other_textures.push(opacity.texture);
        }
        let channel = if is_alpha { 3 } else { 1 };
        let is_sharp = (opacity.pixels().iter()).all(|pixel| matches!(pixel[channel], 0 | u8::MAX));
        let map = match color.as_ref() == Some(&opacity) {
            true => Some(opacity),
            false => self.mix(material, [color, Some(opacity)], Mix::Opacity { is_alpha }),
        };
        let Some(map) = map else { return };
        if material.alpha == Alpha::Opaque && map.has_alpha() {
            material.alpha = match is_sharp {
                true => Alpha::Mask(0.5),
                false => Alpha::Blend,
            };
        }
        map.put(material, Slot::BaseColor);
    }

    /// Packs maps of roughness (or of gloss) and of metal into one. Each replaces its factor.
    pub(crate) fn add_finish(
        &self,
        material: &mut Material,
        maps: [Option<Map>; 2],
        is_gloss: bool,
    ) {
        let [is_rough, is_metal] = maps.each_ref().map(|map| map.iter().any(Map::is_decoded));
        let is_gloss = is_gloss && is_rough;
        if let Some(map) = self.mix(material, maps, Mix::Finish { is_gloss }) {
            map.put(material, Slot::MetallicRoughness);
            material.roughness = if is_rough { 1.0 } else { material.roughness };
            material.metallic = if is_metal { 1.0 } else { material.metallic };
        }
    }

    /// One map made of two. White stands in for one that is absent or has no pixels, which goes
    /// to the other textures of `material`, for gates to check.
    pub(crate) fn mix(
        &self,
        material: &mut Material,
        inputs: [Option<Map>; 2],
        mix: Mix,
    ) -> Option<Map> {
        let inputs = inputs.map(|map| match map {
            Some(map) if !map.is_decoded() => {
                material.other_textures.push(map.texture);
                None
            }
            map => map,
        });
        let mut made = self.mixed.borrow_mut();
        if let Some(known) = (made.iter()).find(|one| one.mix == mix && one.inputs == inputs) {
            return known.map.clone();
        }
        let map = self.draw(&inputs, mix);
        made.push(Mixed { inputs, mix, map });
        made.last()?.map.clone()
    }

    fn draw(&self, inputs: &[Option<Map>; 2], mix: Mix) -> Option<Map> {
        // The map that repeats least lays out the result.
        let repeats = |map: &&Map| map.sampling.transform.scale.element_product().abs();
        let frame = (inputs.iter().flatten()).min_by(|a, b| repeats(a).total_cmp(&repeats(b)))?;
        let views = inputs.each_ref().map(|map| View::new(map.as_ref()?, frame));
        let names = Vec::from_iter(inputs.iter().flatten().map(|map| &*map.texture.name));
        if (inputs.iter().flatten()).any(|map| map.sampling.uv_set != frame.sampling.uv_set) {
            self.note(format!(
                "the textures {names:?} become one, and share a UV set"
            ));
        } else if !views.iter().flatten().all(|view| view.tiles) {
            self.note(format!(
                "the textures {names:?} become one, and repeat together"
            ));
        }
        let sizes = views.iter().flatten().map(View::size);
        let size = sizes.fold([1; 2], |[a, b], [c, d]| [a.max(c), b.max(d)]);
        if let Err(cause) = self.spend_pixels(u64::from(size[0]) * u64::from(size[1])) {
            self.note(format!("the textures {names:?} are left out: {cause}"));
            return None;
        }
        let image = Image::from_fn(size, |place| {
            let texel = |view: &Option<View>| view.as_ref().map_or(WHITE, |v| v.at(place, size));
            mix.apply(texel(&views[0]), texel(&views[1]))
        });
        Some(Map {
            texture: Texture::new(names.join(" + "), image).into(),
            sampling: frame.sampling,
        })
    }
}

/// A map, as it lies in the image of another.
struct View<'a> {
    image: &'a Image,
    sampling: Sampling,
    /// From the other's coordinates to its own.
    matrix: Affine2,
    /// Whether it looks the same in every copy of the other.
    tiles: bool,
}

impl<'a> View<'a> {
    fn new(map: &'a Map, frame: &Map) -> Option<Self> {
        let (own, other) = (map.sampling, frame.sampling);
        let matrix = own.transform.matrix() * other.transform.matrix().inverse();
        let is_moved = own.transform != other.transform && matrix.is_finite();
        let is_whole = (matrix.matrix2.to_cols_array().iter()).all(|step| step.fract() == 0.0);
        let repeats = own.sampler.wrap == [Wrap::Repeat; 2];
        Some(Self {
            image: map.texture.pixels.as_ref()?,
            sampling: own,
            matrix: if is_moved { matrix } else { Affine2::IDENTITY },
            tiles: own.sampler.wrap == other.sampler.wrap && (!is_moved || (is_whole && repeats)),
        })
    }

    /// The texels that the other's image needs to show all of it.
    fn size(&self) -> [u32; 2] {
        let [width, height] = self.image.size();
        let texels = Vec2::new(width as f32, height as f32);
        let most = MAX_GROWN_SIDE.max(width).max(height);
        [0, 1].map(|axis| ((self.matrix.matrix2.col(axis) * texels).length() as u32).min(most))
    }

    /// Its value at texel `place` of an image of `size`.
    fn at(&self, place: [u32; 2], size: [u32; 2]) -> Pixel {
        let own = self.image.size();
        if own == size && self.matrix == Affine2::IDENTITY {
            return self.image[place];
        }
        let vector = |[x, y]: [u32; 2]| Vec2::new(x as f32, y as f32);
        let uv = (vector(place) + 0.5) / vector(size);
        let at = self.matrix.transform_point2(uv) * vector(own) - 0.5;
        let (corner, far) = match self.sampling.sampler.magnify {
            Filter::Linear => (at.floor(), at - at.floor()),
            Filter::Nearest => ((at + 0.5).floor(), Vec2::ZERO),
        };
        let texel = |steps: [f32; 2]| {
            let wrap = self.sampling.sampler.wrap;
            let along = |k: usize| wrap[k].texel((corner[k] + steps[k]) as i64, own[k]) as u32;
            Vec4::from(self.image[[along(0), along(1)]].map(f32::from))
        };
        let row = |y: f32| texel([0.0, y]) * (1.0 - far.x) + texel([1.0, y]) * far.x;
        let mean = row(0.0) * (1.0 - far.y) + row(1.0) * far.y;
        mean.to_array().map(|level| (level + 0.5) as u8)
    }
}

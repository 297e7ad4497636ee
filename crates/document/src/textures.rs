//! Images and textures: adding them, and dropping those that nothing uses.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde_json::Value;

use crate::Document;
use crate::document::{index, set_list};

/// Extensions that start so reach an image only through a texture, and a texture only through a
/// link of the usual form.
const PLAIN_EXTENSIONS: [&str; 7] = [
    "KHR_materials_",
    "KHR_texture_",
    "EXT_texture_",
    "KHR_lights_punctual",
    "KHR_mesh_quantization",
    "KHR_node_",
    "EXT_mesh_gpu_instancing",
];

impl Document {
    /// Calls `visit` with each link from `material` to a texture, also in its extensions.
    pub fn for_texture_links(material: &mut Value, visit: &mut impl FnMut(&mut Value)) {
        let members = material.as_object_mut().into_iter().flatten();
        for (key, member) in members.filter(|(key, _)| *key != "extras") {
            match key.contains("Texture") && member["index"].is_u64() {
                true => visit(member),
                false => Self::for_texture_links(member, visit),
            }
        }
    }

    /// The file of `image`, whether it is embedded or linked.
    pub fn image_bytes(&self, image: usize) -> Option<&Arc<Vec<u8>>> {
        let view = index(&self.json["images"][image]["bufferView"]);
        view.map_or(self.linked.get(&image), |view| self.views.get(view))
    }

    /// Adds the samplers, images and textures of `other`, whose images are embedded. Returns the
    /// number that is added to the index of each of its textures.
    pub fn add_textures_of(&mut self, other: &Self) -> usize {
        let [samplers, images, textures] =
            ["samplers", "images", "textures"].map(|key| self.list(key).len());
        for sampler in other.list("samplers") {
            self.add("samplers", sampler.clone());
        }
        for (at, mut image) in other.list("images").iter().cloned().enumerate() {
            if let Some(bytes) = other.image_bytes(at) {
                image["bufferView"] = self.add_view(Arc::clone(bytes)).into();
            }
            self.add("images", image);
        }
        for mut texture in other.list("textures").iter().cloned() {
            for (key, first) in [("sampler", samplers), ("source", images)] {
                if let Some(old) = index(&texture[key]) {
                    texture[key] = (first + old).into();
                }
            }
            self.add("textures", texture);
        }
        textures
    }

    /// Takes from the materials each texture whose image is neither embedded nor in
    /// [`Self::linked`].
    pub fn drop_broken_links(&mut self) {
        fn prune(json: &mut Value) {
            if let Some(members) = json.as_object_mut() {
                members.retain(|key, member| !(key.contains("Texture") && member.is_null()));
                let inner = members.iter_mut().filter(|(key, _)| *key != "extras");
                inner.for_each(|(_, member)| prune(member));
            }
        }
        let is_broken = |texture: &Value| {
            index(&texture["source"]).is_some_and(|image| self.image_bytes(image).is_none())
        };
        let broken = Vec::from_iter(self.list("textures").iter().map(is_broken));
        if !broken.contains(&true) {
            return;
        }
        for material in self.list_mut("materials") {
            Self::for_texture_links(material, &mut |link| {
                if index(&link["index"]).and_then(|at| broken.get(at)) == Some(&true) {
                    *link = Value::Null;
                }
            });
            prune(material);
        }
        self.drop_unused_textures();
    }

    /// Drops the textures that no material uses, and the images that no texture uses. It does
    /// nothing if an extension that we do not know could be using them.
    pub fn drop_unused_textures(&mut self) {
        let is_plain = |name: &str| PLAIN_EXTENSIONS.iter().any(|one| name.starts_with(one));
        let mut names = self.list("extensionsUsed").iter();
        if !names.all(|name| name.as_str().is_some_and(is_plain)) {
            return;
        }
        self.keep_used("textures", "materials", |material, visit| {
            Self::for_texture_links(material, &mut |link| visit(&mut link["index"]));
        });
        let views = |document: &Self| -> BTreeSet<usize> {
            let images = document.list("images").iter();
            BTreeSet::from_iter(images.filter_map(|image| index(&image["bufferView"])))
        };
        let before = views(self);
        let numbers = self.keep_used("images", "textures", |texture, visit| {
            texture.get_mut("source").into_iter().for_each(&mut *visit);
            let others = texture.get_mut("extensions").and_then(Value::as_object_mut);
            let others = others.into_iter().flat_map(|all| all.values_mut());
            others
                .filter_map(|one| one.get_mut("source"))
                .for_each(visit);
        });
        let linked = std::mem::take(&mut self.linked).into_iter();
        let linked = linked.filter_map(|(old, bytes)| Some((*numbers.get(&old)?, bytes)));
        self.linked = linked.collect();
        for &view in before.difference(&views(self)) {
            self.free_view(view);
        }
    }

    /// Keeps the items of the list `key` that those of the list `users` refer to, and returns
    /// their new numbers under their old ones. `references` visits each reference of a user.
    fn keep_used(
        &mut self,
        key: &str,
        users: &str,
        references: impl Fn(&mut Value, &mut dyn FnMut(&mut Value)),
    ) -> BTreeMap<usize, usize> {
        let mut used = BTreeSet::new();
        for user in self.list_mut(users) {
            references(user, &mut |reference| used.extend(index(reference)));
        }
        let kept = used.iter().filter_map(|&old| self.list(key).get(old));
        let kept = kept.cloned().collect();
        set_list(&mut self.json, key, kept);
        let numbers = BTreeMap::from_iter(used.into_iter().zip(0..));
        for user in self.list_mut(users) {
            references(user, &mut |reference| {
                if let Some(old) = index(reference) {
                    *reference = numbers[&old].into();
                }
            });
        }
        numbers
    }
}

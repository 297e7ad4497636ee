//! An asset as the bytes of its files.

use seastack_audit::RuleFile;
use seastack_bake::Engine;

/// The files of an asset, not yet on the disk, and the rules that they will be held to.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Package {
    /// Each name, with its bytes. The model's own file comes first.
    pub files: Vec<(String, Vec<u8>)>,
    /// The triangles in each of `files` that is a model, in their order.
    pub triangles: Vec<usize>,
    /// The rules of the model's own file, which name the others.
    pub rules: RuleFile,
    /// What the report is to say of how they were made.
    pub(crate) notes: Vec<String>,
}

impl Package {
    pub(crate) fn add(&mut self, file: String, bytes: Vec<u8>, triangles: usize) {
        self.files.push((file, bytes));
        self.triangles.push(triangles);
    }

    /// The hash of the model's own file, for the rule on export.
    pub(crate) fn hash(&self) -> String {
        blake3::hash(&self.files[0].1).to_string()
    }
}

/// The name of the file of level `index` of the asset `name`; level 0 is the model.
pub fn level_file(name: &str, index: usize) -> String {
    match index {
        0 => format!("{name}.glb"),
        _ => format!("{name}.lod{index}.glb"),
    }
}

pub(crate) fn collider_file(name: &str) -> String {
    format!("{name}.collider.glb")
}

pub(crate) fn bundle_file(name: &str, engine: Engine) -> String {
    format!("{name}.{}.glb", engine.name())
}

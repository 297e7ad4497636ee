//! The shipping step: bake, export, read back and measure.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;
use seastack_audit::{Gate, GateId, Report, Rule, RuleFile, Subject, digest};
use seastack_bake::{Asset, BakeError, Engine, Level, Stop};
use seastack_export::{encoded_texture, glb_bytes, glb_origin};
use seastack_files::Progress;
use seastack_import::ReadOptions;
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Material, Model, Texture};

use crate::error::ShipError;
use crate::order::{Collision, Textures, level_rule, share_range};
use crate::package::{Package, bundle_file, collider_file, level_file};
use crate::shipment::Shipment;
use crate::{falsifiers, hygiene};

/// Half of the triangles, and a little under half of those.
const USUAL_LEVELS: [Level; 2] = [Level::new(0.5), Level::new(0.22)];

/// Makes the files of one asset, and measures them.
///
/// [`Self::ship`] runs the three stages [`bake`](Self::bake), [`export`](Self::export) and
/// [`measure`](Self::measure), which can also be called one by one.
pub struct Shipper<'a> {
    pub(crate) name: String,
    pub(crate) levels: Vec<Level>,
    textures: Textures<'a>,
    pub(crate) collider: Option<Collision>,
    pub(crate) engine: Option<Engine>,
    pub(crate) is_bundled: bool,
    pub(crate) rules: RuleFile,
    pub(crate) gates: Vec<(GateId, Arc<dyn Gate>)>,
    pub(crate) only_warns: bool,
    pub(crate) falsifier: Option<&'a str>,
    pub(crate) progress: Progress<'a>,
}

impl<'a> Shipper<'a> {
    /// For `NAME.glb` and its companions: at first two levels of detail, with 50% and 22% of the
    /// triangles, the model's own textures, and no collider.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            levels: USUAL_LEVELS.into(),
            textures: Textures::kept(),
            collider: None,
            engine: None,
            is_bundled: false,
            rules: RuleFile::new(),
            gates: Vec::new(),
            only_warns: false,
            falsifier: None,
            progress: &|_, _| {},
        }
    }

    /// The levels of detail, `NAME.lod1.glb` and so on; there may be none.
    #[must_use]
    pub fn levels(mut self, levels: impl IntoIterator<Item = Level>) -> Self {
        self.levels = levels.into_iter().collect();
        self
    }

    /// Where the textures come from.
    #[must_use]
    pub fn textures(mut self, textures: Textures<'a>) -> Self {
        self.textures = textures;
        self
    }

    /// Also makes `NAME.collider.glb`.
    #[must_use]
    pub fn collider(mut self, collider: Collision) -> Self {
        self.collider = Some(collider);
        self
    }

    /// Gives the collider's meshes the names that `engine` looks for.
    #[must_use]
    pub fn named_for(mut self, engine: Engine) -> Self {
        self.engine = Some(engine);
        self
    }

    /// [`Self::named_for`], and also makes `NAME.ENGINE.glb`; see [`Asset::for_engine`].
    #[must_use]
    pub fn bundled_for(mut self, engine: Engine) -> Self {
        self.is_bundled = true;
        self.named_for(engine)
    }

    /// The rules of the model. Those on a clean mesh, such as `hygiene` and `self-intersection`,
    /// also hold for each level. Rules on the levels, the collider, the atlas and export are added.
    #[must_use]
    pub fn rules(mut self, rules: RuleFile) -> Self {
        self.rules = rules;
        self
    }

    /// Adds a gate of your own. It is in the report, but cannot be in the rule file.
    #[must_use]
    pub fn gate(mut self, id: GateId, gate: impl Gate + 'static) -> Self {
        self.gates.push((id, Arc::new(gate)));
        self
    }

    /// Makes every rule a warning, for a model that somebody else made.
    #[must_use]
    pub fn only_warning(mut self) -> Self {
        self.only_warns = true;
        self
    }

    /// Applies the one of the shared [`falsifiers`](crate::falsifiers()) that has this flag. Any
    /// other flag is taken to be one of yours.
    #[must_use]
    pub fn falsifier(mut self, flag: Option<&'a str>) -> Self {
        self.falsifier = flag;
        self
    }

    /// Tells `progress` of each stage.
    #[must_use]
    pub fn progress(mut self, progress: Progress<'a>) -> Self {
        self.progress = progress;
        self
    }

    /// Makes the files of `model`, and measures them.
    pub fn ship(&self, model: Model) -> Result<Shipment, ShipError> {
        self.measure(self.export(self.bake(model)?)?)
    }

    /// Makes the levels of detail, the textures and the collider.
    pub fn bake(&self, model: Model) -> Result<Asset, ShipError> {
        self.check_shares()?;
        if model.triangle_count() == 0 {
            return Err(BakeError::Empty.into());
        }
        (self.progress)("simplifying", 0.03);
        let collider = self.collider.as_ref();
        let meshes = collider.map(|collider| collider.meshes(&model));
        let meshes = meshes.transpose()?;
        let mut asset = self.textures.bake(model, &self.levels, self.progress)?;
        if let Some((collider, meshes)) = collider.zip(meshes) {
            collider.attach(meshes, &mut asset);
        }
        Ok(asset)
    }

    /// Encodes `asset`, and draws up its rules.
    pub fn export(&self, mut asset: Asset) -> Result<Package, ShipError> {
        if asset.levels.is_empty() {
            return Err(BakeError::Empty.into());
        }
        (self.progress)("exporting and measuring", 0.85);
        let rules = self.rules_for(asset.levels[0].bounds().size().length());
        falsifiers::spoil_asset(self.falsifier, &mut asset);
        let meant = digest_as_stored(&asset.levels[0]);
        falsifiers::spoil_export(self.falsifier, &mut asset);
        encode_once(asset.levels.iter_mut().flat_map(|it| &mut it.materials))?;

        let encode = |(file, model): (String, Cow<Model>)| Ok((file, glb_bytes(&model)?));
        let models = self.models(&asset);
        let triangles = models.iter().map(|one| one.1.triangle_count()).collect();
        let files = models.into_par_iter().map(encode);
        let files = files.collect::<Vec<Result<_, ShipError>>>();
        let files = files.into_iter().collect::<Result<Vec<_>, _>>()?;

        let mut package = Package {
            files,
            triangles,
            ..Package::default()
        };
        let stated = Rule::new("export").key("mesh", meant);
        package.rules = self.with_severity(rules.with(stated.key("file", package.hash())));
        package.notes = self.shortfalls(&package.triangles, &[]);
        Ok(package)
    }

    /// Reads the files of `package` back, and holds them to its rules and to your gates.
    pub fn measure(&self, package: Package) -> Result<Shipment, ShipError> {
        let Package {
            files,
            triangles,
            rules,
            notes,
        } = package;
        let decodes = rules.iter().any(|rule| rule.kind() == "bake");
        let file = level_file(&self.name, 0);
        let bytes = files.first().map_or(&[][..], |file| &file.1);
        let read = reader(decodes).read_bytes(bytes);
        let read = read.map_err(ShipError::read_back(file.clone()))?;
        let subject = subject(read.model, &files, decodes).with_source(bytes);
        let mut report = self.audit(&rules, &self.gates, &subject)?;
        (report.file, report.format) = (file, "glb".into());
        report.notes.extend(notes);
        let model = subject.into_model();
        Ok(self.shipment(model, files, triangles, report, rules))
    }

    pub(crate) fn shipment(
        &self,
        model: Model,
        files: Vec<(String, Vec<u8>)>,
        triangles: Vec<usize>,
        report: Report,
        rules: RuleFile,
    ) -> Shipment {
        Shipment {
            model,
            files,
            triangles,
            report,
            report_file: Some("report.json".into()),
            linked: BTreeMap::new(),
            name: self.name.clone(),
            rules,
        }
    }

    pub(crate) fn audit(
        &self,
        rules: &RuleFile,
        gates: &[(GateId, Arc<dyn Gate>)],
        subject: &Subject,
    ) -> Result<Report, ShipError> {
        let audited = rules.rules().and_then(|listed| {
            let own = gates.iter().cloned();
            let all = own.fold(listed, |all, (id, gate)| all.with(id, gate));
            all.audit(subject)
        });
        let name = self.name.clone();
        audited.map_err(|source| ShipError::Rules { name, source })
    }

    pub(crate) fn check_shares(&self) -> Result<(), ShipError> {
        let mut shares = self.levels.iter().map(|level| level.share);
        let wrong = shares.find(|&share| !(share > 0.0 && share <= 1.0));
        wrong.map_or(Ok(()), |share| Err(ShipError::Share { share }))
    }

    /// A note on each level that has too many triangles, of the `triangles` in each file, with the
    /// reason in `stops` if there is one.
    pub(crate) fn shortfalls(&self, triangles: &[usize], stops: &[Option<Stop>]) -> Vec<String> {
        let mut notes = Vec::new();
        for ((index, level), &count) in (1..).zip(&self.levels).zip(&triangles[1..]) {
            let kept = count as f64 / triangles[0] as f64;
            let why = match stops.get(index - 1).and_then(Option::as_ref) {
                Some(stop) => stop.to_string(),
                None if kept > share_range(level)[1] => "fewer would change its shape".into(),
                None => continue,
            };
            let [kept, asked] = [kept, level.share].map(|share| format!("{:.0}%", 100.0 * share));
            if kept != asked {
                let file = level_file(&self.name, index);
                notes.push(format!(
                    "{file} stops at {kept} of the triangles, not {asked}: {why}"
                ));
            }
        }
        notes
    }

    fn level_names(&self) -> Vec<String> {
        Vec::from_iter((1..=self.levels.len()).map(|at| level_file(&self.name, at)))
    }

    /// The user's rules, with those on a clean mesh also holding for each level.
    pub(crate) fn rules_of_levels(&self) -> RuleFile {
        let files = self.level_names();
        self.rules.clone().map(|rule| {
            match hygiene::TYPES.contains(&rule.kind()) && !files.is_empty() {
                true => rule.key("also_in", &files),
                false => rule,
            }
        })
    }

    pub(crate) fn with_severity(&self, rules: RuleFile) -> RuleFile {
        match self.only_warns {
            true => rules.map(|rule| rule.key("severity", "warning")),
            false => rules,
        }
    }

    /// All rules but that on export, for a model whose box has this `diagonal`.
    fn rules_for(&self, diagonal: f64) -> RuleFile {
        let (files, mut rules) = (self.level_names(), self.rules_of_levels());
        rules.extend(self.textures.rule());
        let levels = self.levels.iter().zip(&files);
        rules.extend(levels.map(|(level, file)| level_rule(level, file, diagonal)));
        let file = collider_file(&self.name);
        rules.extend(self.collider.iter().map(|one| one.rule(&file, diagonal)));
        rules
    }

    /// Each file's name, with its model.
    fn models<'b>(&self, asset: &'b Asset) -> Vec<(String, Cow<'b, Model>)> {
        let name = &self.name;
        let level = |(index, model)| (level_file(name, index), Cow::Borrowed(model));
        let mut models = Vec::from_iter(asset.levels.iter().enumerate().map(level));
        if self.collider.is_some() {
            let collider = asset.collider_model(name, self.engine);
            models.push((collider_file(name), Cow::Owned(collider)));
        }
        if let Some(engine) = self.engine.filter(|_| self.is_bundled) {
            let bundle = Cow::Owned(asset.for_engine(name, engine));
            models.push((bundle_file(name, engine), bundle));
        }
        models
    }
}

/// Makes the file of each image, which several of `materials` may share.
pub(crate) fn encode_once<'m>(
    materials: impl Iterator<Item = &'m mut Material>,
) -> Result<(), ShipError> {
    let slots = materials.flat_map(|material| {
        [
            &mut material.base_color_texture,
            &mut material.metallic_roughness_texture,
            &mut material.normal_texture,
            &mut material.occlusion_texture,
            &mut material.emissive_texture,
        ]
    });
    let is_raw = |it: &&mut Arc<Texture>| it.encoded.is_none() && it.pixels.is_some();
    let mut slots = Vec::from_iter(slots.flatten().filter(is_raw));
    slots.sort_by_key(|slot| Arc::as_ptr(slot));
    let encode = |alike: &mut [&mut Arc<Texture>]| {
        let encoded = Arc::new(encoded_texture(alike[0])?);
        (alike.iter_mut()).for_each(|slot| **slot = Arc::clone(&encoded));
        Ok(())
    };
    let images = slots.par_chunk_by_mut(|a, b| Arc::ptr_eq(a, b));
    images.try_for_each(encode)
}

pub(crate) fn reader(decodes_textures: bool) -> ReadOptions {
    let reader = ReadOptions::new().keep_broken(true).keep_encoded(true);
    reader.decode_textures(decodes_textures)
}

/// `model`, beside the `files` that its rules may name.
pub(crate) fn subject(
    model: Model,
    files: &[(String, Vec<u8>)],
    decodes_textures: bool,
) -> Subject<'_> {
    Subject::new(model).with_companions(move |name: &str| {
        let file = files.iter().find(|file| file.0 == name);
        let bytes = &file.ok_or(format!("{name} was not made"))?.1;
        let read = reader(decodes_textures).read_bytes(bytes);
        Ok(read.map_err(|error| format!("{name}: {error}"))?.model)
    })
}

/// Far from the origin a file holds finer steps than a digest does, and rounding twice is not the
/// same as rounding once.
fn digest_as_stored(model: &Model) -> String {
    let origin = glb_origin(model);
    if origin == DVec3::ZERO {
        return digest(model);
    }
    let mut stored = model.clone();
    for at in stored
        .parts
        .iter_mut()
        .flat_map(|part| &mut part.mesh.positions)
    {
        *at = origin + (*at - origin).as_vec3().as_dvec3();
    }
    digest(&stored)
}

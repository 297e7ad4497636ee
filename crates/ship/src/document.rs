//! Shipping a user's own file: its triangles are rewritten, and all else is carried over.

mod bundle;
mod colliders;
mod drawn;
mod editor;
mod facts;
mod hints;
mod kept;
mod levels;
mod links;
mod materials;
mod merge;
mod options;
mod prepare;
mod rewrite;
mod texturing;

use rayon::prelude::*;
use seastack_audit::{Rule, RuleFile, digest};
use seastack_bake::{Asset, BakeError, Stop};
use seastack_document::Document;
use seastack_export::glb_bytes;
use seastack_import::{Imported, Original, ReadOptions};
use seastack_mesh::{Model, Up};

use self::colliders::Colliders;
use self::drawn::Drawn;
use self::editor::Editor;
use self::levels::Levels;
pub use self::merge::merged;
pub use self::options::{Destination, DocumentOptions};

use crate::error::ShipError;
use crate::falsifiers;
use crate::order::{level_rule, no_overlap, share_range};
use crate::package::{Package, bundle_file, collider_file, level_file};
use crate::shipment::Shipment;
use crate::shipper::{Shipper, subject};

impl Shipper<'_> {
    /// [`Self::ship`] for a file that somebody else made. Every level keeps its nodes, skins,
    /// animations, attributes and extensions, and the gate `kept` shows that it does.
    ///
    /// `options` stand in for [`Self::textures`]. The report gets the facts `levels`, `textures`,
    /// `collider` and `dropped`.
    pub fn ship_document(
        &self,
        imported: Imported<Original>,
        options: &DocumentOptions,
    ) -> Result<Shipment, ShipError> {
        self.check_shares()?;
        let mut original = imported.model;
        if let Some(texture) = original.missing_textures.first()
            && options.texture_size != Some(0)
        {
            let texture = texture.clone();
            return Err(BakeError::TextureNotRead { texture }.into());
        }
        prepare::prepare(&mut original, imported.format);
        if options.links_images {
            links::restore(&mut original.document, &imported.links);
        }
        links::place(&mut original.document, &self.name, &options.destination);
        let own = Colliders::of(&original);
        let drawn = Drawn::of(&original, &own.nodes);

        (self.progress)("simplifying", 0.03);
        let visible = own.visible(original.model.clone());
        let diagonal = visible.bounds().size().length();
        let mut asset = Asset::unbaked(visible.clone(), &[])?;
        let fitted = (self.collider.as_ref()).filter(|_| own.is_empty() || options.refits_collider);
        let (levels, meshes) = rayon::join(
            || Levels::make(&original, &drawn, &self.levels, options),
            || fitted.map(|collider| collider.meshes(&visible)),
        );
        let mut levels = levels?;
        if let Some((collider, meshes)) = fitted.zip(meshes) {
            collider.attach(meshes?, &mut asset);
        }
        match drawn.sites.is_empty() {
            true => asset.levels.resize(1 + self.levels.len(), visible.clone()),
            false => asset.levels = std::mem::take(&mut levels.models),
        }

        (self.progress)("exporting and measuring", 0.7);
        falsifiers::spoil_asset(self.falsifier, &mut asset);
        let editor = Editor::new(&original, &drawn, &levels);
        let meant = self.meant_digest(&editor, &asset.levels[0])?;
        falsifiers::spoil_export(self.falsifier, &mut asset);
        let edit = |(index, model)| editor.level(index, model);
        let documents = Vec::from_par_iter(asset.levels.par_iter().enumerate().map(edit));
        let mut documents = documents.into_iter().collect::<Result<Vec<_>, _>>()?;
        falsifiers::spoil_documents(self.falsifier, &mut documents);

        let linked = links::files(&documents);
        let mut package = self.level_files(&documents, &editor, &asset)?;
        let collider = match fitted {
            Some(_) => asset.collider_model(&self.name, self.engine),
            None => own.model(&original.model, self.engine),
        };
        let hulls = collider.triangle_count();
        if self.collider.is_some() {
            package.add(collider_file(&self.name), glb_bytes(&collider)?, hulls);
        }
        if let Some(engine) = self.engine.filter(|_| self.is_bundled) {
            let fitted = fitted.map(|_| &asset);
            let parts = (documents.swap_remove(0), &asset.levels[..]);
            let (bundle, triangles) = bundle::of(parts, &editor, &own, fitted, &self.name, engine)?;
            package.add(bundle_file(&self.name, engine), bundle.to_glb()?, triangles);
        }

        let stated = Rule::new("export").key("mesh", meant);
        let rules = self.document_rules(&editor, &package, diagonal);
        package.rules = rules.with(stated.key("file", package.hash()));
        let file = collider_file(&self.name);
        let fit = fitted.map(|collider| collider.rule(&file, diagonal));
        // A rule would take the file's own colliders for part of what is to be fitted.
        (package.rules).extend(fit.clone().filter(|_| own.is_empty()));
        package.rules = self.with_severity(package.rules);
        package.notes = self.shortfalls(&package.triangles, &levels.stops);

        let mut shipment = self.measure(package)?;
        shipment.linked = linked;
        let mut verdicts = kept::verdicts(&shipment.files[..=self.levels.len()], &editor)?;
        if let Some(rule) = fit.filter(|_| !own.is_empty()) {
            let note = "the file's own colliders stay in the levels, and the fitted one replaces them elsewhere";
            shipment.report.notes.push(note.into());
            let seen = own.visible(shipment.model.clone().with_up(Up::Y));
            let rules = RuleFile::new().with(rule);
            verdicts.extend(
                self.audit(&rules, &[], &subject(seen, &shipment.files, false))?
                    .gates,
            );
        }
        for verdict in verdicts {
            shipment.report.add(match self.only_warns {
                true => verdict.into_warning(),
                false => verdict,
            });
        }
        shipment.report.notes.splice(..0, imported.notes);
        facts::of_levels(&mut shipment, &levels.stops);
        facts::of_textures(&mut shipment.report, &levels.texturing);
        if self.collider.is_some() {
            let is_own = fitted.is_none();
            facts::of_collider(&mut shipment.report, file, is_own, &visible, collider);
        }
        facts::of_losses(&mut shipment.report, &editor, options.high.is_some());
        Ok(shipment)
    }

    /// The digest of what the model's own file is to draw: all that its source draws.
    fn meant_digest(&self, editor: &Editor, full: &Model) -> Result<String, ShipError> {
        if self.falsifier.is_none() {
            return Ok(digest(&editor.source_as_shipped()));
        }
        // A falsifier of another gate may have moved a vertex, and that is then meant.
        let bytes = editor.level(0, full)?.to_glb()?;
        let reader = ReadOptions::new().decode_textures(false);
        let read = reader.read_bytes(&bytes);
        let read = read.map_err(ShipError::read_back(level_file(&self.name, 0)))?;
        Ok(digest(&read.model))
    }

    fn level_files(
        &self,
        documents: &[Document],
        editor: &Editor,
        asset: &Asset,
    ) -> Result<Package, ShipError> {
        let mut package = Package::default();
        let encoded = Vec::from_par_iter(documents.par_iter().map(Document::to_glb));
        for (index, (bytes, model)) in encoded.into_iter().zip(&asset.levels).enumerate() {
            let triangles = editor.fixed_triangles() + editor.drawn.triangles_of(model);
            package.add(level_file(&self.name, index), bytes?, triangles);
        }
        Ok(package)
    }

    /// The user's rules, and those on the atlas and the levels.
    fn document_rules(&self, editor: &Editor, package: &Package, diagonal: f64) -> RuleFile {
        let mut rules = self.rules_of_levels();
        if editor.has_plain_atlas() {
            rules = rules.with(no_overlap());
        }
        let fixed = editor.fixed_triangles() as f64 / package.triangles[0] as f64;
        for (index, (level, stop)) in (1..).zip(self.levels.iter().zip(&editor.levels.stops)) {
            let mut whole = *level;
            whole.share += fixed * (1.0 - level.share);
            let mut shares = share_range(&whole);
            // To stop at the distance that was asked for is no fault.
            let is_bounded = level.max_error(0.0) > 0.0;
            if is_bounded && *stop == Some(Stop::Distance) {
                shares[1] = 1.0;
            }
            let rule = level_rule(level, &level_file(&self.name, index), diagonal);
            rules = rules.with(rule.key("share", shares).key("exact", true));
        }
        rules
    }
}

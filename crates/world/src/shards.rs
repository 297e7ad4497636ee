//! A world that several runs write, each with one share of the tiles.
//!
//! The first shard to reach a folder writes the land and the realms, while any others wait. Each
//! then writes its tiles, and leaves a receipt that lists them. The shard that finds every receipt
//! turns them into the manifest, and the folder is then just what one run would have left.

use std::fs::{self, File};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use seastack_files::{Flush, Writer};
use seastack_tiles::Pyramid;
use seastack_world_audit::audit_world;
use seastack_world_format::file::{REGIONS, TILESET, is_of_tiles};
use seastack_world_format::{Product, Stage};
use serde::{Deserialize, Serialize};

use crate::folder::{Folder, RECEIPTS, cannot_write, forget_shards};
use crate::pyramid::write_share;
use crate::whole::write_whole;
use crate::{Manifest, Part, RECIPE_VERSION, Recipe, Report, Run, Shard, WorldError};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Receipt {
    version: u32,
    /// The hash of the manifest of the world without its tiles.
    world: String,
    files: Vec<Product>,
}

/// Writes one shard, and finishes the world if it was the last.
pub(crate) fn write_shard(
    recipe: &Recipe,
    folder: &Path,
    run: &Run,
    shard: Shard,
) -> Result<Report, WorldError> {
    recipe.check().map_err(WorldError::refused)?;
    let mut held = lock(folder)?;
    let mut manifest = match manifest_of(recipe, folder, run) {
        Some(manifest) => manifest,
        None => {
            let mut first_parts = *run;
            (first_parts.until, first_parts.shard) = (Part::Realms, None);
            write_whole(recipe, folder, &first_parts)?;
            let manifest = Manifest::read(folder).map_err(WorldError::output)?;
            manifest
                .ok_or_else(|| WorldError::Output("another run has taken the folder over".into()))?
        }
    };
    if manifest.files.iter().any(|file| is_of_tiles(&file.path)) {
        forget_shards(folder)?;
        return audit_world(folder).map_err(WorldError::output);
    }
    let world = blake3::hash(manifest.to_json().as_bytes()).to_string();
    let receipt = |index| read_receipt(folder, &world, [index, shard.count()]);
    let is_intact = |own: Receipt| own.files.iter().all(|file| file.is_intact(folder));
    if !receipt(shard.index()).is_some_and(is_intact) {
        let pyramid = Pyramid::of_products(folder, manifest.seed, manifest.size, manifest.place);
        drop(held);
        let files = write_files(&pyramid.map_err(WorldError::output)?, folder, run, shard)?;
        held = lock(folder)?;
        let own = Receipt {
            version: VERSION,
            world: world.clone(),
            files,
        };
        let path = folder.join(receipt_name([shard.index(), shard.count()]));
        let content = serde_json::to_vec(&own).map_err(WorldError::output)?;
        seastack_files::write(&path, &content).map_err(WorldError::output)?;
    }

    let receipts: Vec<Receipt> = (0..shard.count()).map_while(receipt).collect();
    if receipts.len() == shard.count() as usize {
        let output = Folder::claim(folder, manifest.size, run)?;
        output.adopt(std::mem::take(&mut manifest.files))?;
        output.adopt(
            receipts
                .into_iter()
                .flat_map(|receipt| receipt.files)
                .collect(),
        )?;
        manifest.stages = Stage::all().map(Stage::record).collect();
        output.finish(manifest)?;
    } else if !has_tiles(folder) {
        let mut report = Report::new(folder.display().to_string(), "world");
        report.set_fact("shard", shard.to_string());
        report.notes.push(format!(
            "shard {shard} is written; the last shard to end in this folder writes the manifest and measures the gates"
        ));
        return Ok(report);
    }
    forget_shards(folder)?;
    drop(held);
    (run.progress)("gates", 0.0);
    audit_world(folder).map_err(WorldError::output)
}

/// Whether another shard has finished the world.
fn has_tiles(folder: &Path) -> bool {
    let manifest = Manifest::read(folder).ok().flatten();
    manifest.is_some_and(|manifest| manifest.files.iter().any(|file| is_of_tiles(&file.path)))
}

/// The manifest in `folder`, if that is known to hold this recipe's land and realms.
fn manifest_of(recipe: &Recipe, folder: &Path, run: &Run) -> Option<Manifest> {
    // A manifest does not say what was in the files that a recipe names.
    let names_files = recipe.clone().paths().next().is_some();
    let manifest = Manifest::read(folder).ok()??;
    let is_same = manifest.recipe == recipe.record() && manifest.recipe_version == RECIPE_VERSION;
    let is_settled = manifest.files.iter().any(|file| file.path == REGIONS);
    let is_usable = is_same && is_settled && !names_files && run.falsifier.is_none();
    (is_usable && manifest.files.iter().all(|file| file.is_intact(folder))).then_some(manifest)
}

fn write_files(
    pyramid: &Pyramid,
    folder: &Path,
    run: &Run,
    shard: Shard,
) -> Result<Vec<Product>, WorldError> {
    let files = Mutex::new(Vec::new());
    let writer = Writer::new(folder, Flush::Bytes).map_err(WorldError::output)?;
    write_share(pyramid, shard, run, &|product, content| {
        writer
            .write(&product.path, content)
            .map_err(WorldError::output)?;
        files
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(product);
        Ok(())
    })?;
    let mut files = files.into_inner().unwrap_or_else(PoisonError::into_inner);
    files.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(files)
}

fn receipt_name([index, count]: [u32; 2]) -> String {
    format!("{RECEIPTS}/{index}-of-{count}.json")
}

/// A receipt that is damaged, or is of another world or version, counts as missing.
fn read_receipt(folder: &Path, world: &str, shard: [u32; 2]) -> Option<Receipt> {
    let receipt: Receipt =
        serde_json::from_slice(&fs::read(folder.join(receipt_name(shard))).ok()?).ok()?;
    (receipt.version == VERSION && receipt.world == world).then_some(receipt)
}

/// Waits until no other shard is changing the manifest, and holds them off until the file is dropped.
fn lock(folder: &Path) -> Result<File, WorldError> {
    let receipts = folder.join(RECEIPTS);
    if !receipts.is_dir() && !has_tiles(folder) && !folder.join(Manifest::UNFINISHED).exists() {
        Folder::refuse_if_present(&folder.join(TILESET))?;
    }
    let file = fs::create_dir_all(&receipts).and_then(|()| File::create(receipts.join("lock")));
    let file = file.map_err(|error| cannot_write(folder, error))?;
    // Where the file system has no locks, shards must not start or end at the same time.
    let _ = file.lock();
    Ok(file)
}

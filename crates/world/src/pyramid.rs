//! The tile pyramid of a world, made from the files of the earlier stages.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use seastack_audit::Falsifier;
use seastack_tiles::{Pyramid, Region, TileId};
use seastack_world_format::{Product, file};

use crate::falsifiers::tiles as falsifiers;
use crate::folder::{forget_shards, product};
use crate::writer::Writer;
use crate::{Run, Shard, WorldError};

/// Takes each file, with its entry in the manifest.
type Sink<'a> = &'a (dyn Fn(Product, &[u8]) -> Result<(), WorldError> + Sync);

/// Writes the tiles, once the files of every earlier stage are in the folder.
pub(crate) fn write(out: &Writer) -> Result<(), WorldError> {
    let (world, folder) = (out.world, out.folder);
    (out.run.progress)("pyramid", 0.0);
    let pyramid = Pyramid::of_products(
        &folder.path,
        out.recipe.seed,
        world.relief.size(),
        world.place,
    );
    let sink = |product, content: &[u8]| folder.write_product(product, content);
    write_share(
        &pyramid.map_err(WorldError::output)?,
        Shard::new(0, 1)?,
        out.run,
        &sink,
    )?;
    forget_shards(&folder.path)
}

/// Makes every `count`th tile. The first shard also makes the files that belong to no tile.
pub(crate) fn write_share(
    pyramid: &Pyramid,
    shard: Shard,
    run: &Run,
    sink: Sink,
) -> Result<(), WorldError> {
    if shard.index() == 0 {
        let mut files = pyramid.index_files().map_err(WorldError::output)?;
        Falsifier::apply_chosen(falsifiers::OF_INDEX, run.falsifier, &mut files);
        files
            .iter()
            .try_for_each(|(name, content)| sink(product(name, content), content))?;
    }
    // The gates see the deep levels through these.
    let samples = pyramid.sample_regions();
    let mut jobs: Vec<_> = pyramid.ids().into_iter().map(|id| (id, None)).collect();
    for sample @ (_, region) in &samples {
        jobs.extend((0..).map_while(|index| Some((region.id(index)?, Some(sample)))));
    }
    let share = jobs
        .into_iter()
        .skip(shard.index() as usize)
        .step_by(shard.count() as usize);
    let (jobs, done): (Vec<_>, _) = (share.collect(), AtomicUsize::new(0));
    jobs.par_iter().try_for_each(|&(id, sample)| {
        (run.progress)(
            "tiles",
            done.fetch_add(1, Ordering::Relaxed) as f64 / jobs.len() as f64,
        );
        write_tile(pyramid, id, sample, run, sink)
    })
}

fn write_tile(
    pyramid: &Pyramid,
    id: TileId,
    sample: Option<&(&str, Region)>,
    run: &Run,
    sink: Sink,
) -> Result<(), WorldError> {
    let mut tile = pyramid.tile(id).map_err(WorldError::output)?;
    Falsifier::apply_chosen(falsifiers::OF_TILES, run.falsifier, &mut tile);
    if id.level == pyramid.deepest_level() {
        Falsifier::apply_chosen(falsifiers::OF_DEEPEST_TILES, run.falsifier, &mut tile);
    }
    let mut files = tile.files().map_err(WorldError::output)?;
    let mut folder = file::TILES.to_owned();
    if let Some((name, region)) = sample {
        files.extend(region.tilesets(id));
        folder += &format!("samples/{name}/");
    }
    for (name, content) in &files {
        let mut product = product(&format!("{folder}{name}"), content);
        if name.ends_with(".glb") {
            product.geometric_error = Some(tile.geometric_error);
            product.triangles = Some(tile.model.triangle_count() as u64);
        }
        sink(product, content)?;
    }
    Ok(())
}

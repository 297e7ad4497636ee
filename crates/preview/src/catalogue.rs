//! Finding the assets in a folder, and the files that belong to each.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use seastack_files::{decode, folder_of, read};
use seastack_import::{Found, find_models};
use seastack_tiles::TileSource;

use crate::PreviewError;
use crate::asset::Asset;

/// What `seastack terrain` calls its ground and its description.
const TERRAIN: &str = "terrain.glb";
const TERRAIN_ABOUT: &str = "terrain.json";

/// Each model in `folder` and below it, and each JSON scene down to one folder deep. Levels and colliders go with
/// their model, and whatever a link leads out of the folder is left out.
pub(crate) fn of_folder(folder: &Path) -> Result<Vec<Asset>, PreviewError> {
    let root = (folder.canonicalize()).map_err(|error| PreviewError::in_file(folder, error))?;
    let (maps, others): (Vec<PathBuf>, Vec<PathBuf>) =
        (listing(folder).into_iter()).partition(|path| TileSource::is_in(path));
    let models = find_models(folder, &Vec::from_iter(maps.iter().map(PathBuf::as_path)));
    let models =
        (models.into_iter()).filter_map(|(path, what)| (what == Found::Model).then_some(path));
    // A project keeps its scenes and its prefabs in folders of their own.
    let deeper = Vec::from_iter(others.iter().flat_map(|path| listing(path)));
    let paths = models.chain((others.into_iter().chain(deeper)).filter(|path| is_scene(path)));
    let mut assets = Vec::from_iter(paths.filter(|path| is_within(path, &root)).map(|path| {
        let name = path.strip_prefix(folder).unwrap_or(&path);
        with_companions(&path, name, &root)
    }));

    let companions = assets.iter().flat_map(|asset| {
        let lower = asset.levels[1..].iter();
        lower.chain(&asset.collider).chain(&asset.water).cloned()
    });
    let companions = BTreeSet::from_iter(companions);
    assets.retain(|asset| !companions.contains(&asset.levels[0]));
    // What a piece was built for comes before its other models, and seed 9 before seed 10.
    assets.sort_by_cached_key(|asset| {
        let folders = folder_of(asset.name.as_ref()).iter();
        let in_order = |name: &OsStr| {
            (
                name.to_str().and_then(|text| text.parse::<u64>().ok()),
                name.to_owned(),
            )
        };
        (
            Vec::from_iter(folders.filter(|name| *name != ".").map(in_order)),
            asset.levels.len() == 1,
        )
    });
    let problem = match (assets.is_empty(), maps.first()) {
        (false, _) => return Ok(assets),
        (true, Some(map)) => format!("it holds worlds; name one, such as {}", map.display()),
        (true, None) => "no world with tiles is here, and no model or scene; \
                         name a folder that Seastack wrote, or a model"
            .into(),
    };
    Err(PreviewError::in_file(folder, problem))
}

/// What is in `folder` by name, hidden files aside; nothing if it is no folder.
fn listing(folder: &Path) -> BTreeSet<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    shown.map(|entry| entry.path()).collect()
}

/// The model at `path`, with the files beside it that are named after it.
pub(crate) fn of_file(path: &Path) -> Asset {
    let root = folder_of(path).canonicalize().unwrap_or_default();
    with_companions(path, path.file_name().unwrap_or_default().as_ref(), &root)
}

/// The ground of a terrain in `folder`, or of its first tile.
pub(crate) fn first_terrain(folder: &Path) -> PathBuf {
    let models = find_models(folder, &[]).into_iter().map(|(path, _)| path);
    let first = models.filter(|path| path.ends_with(TERRAIN)).min();
    first.unwrap_or_else(|| folder.join(TERRAIN))
}

fn with_companions(path: &Path, name: &Path, root: &Path) -> Asset {
    let found = |path: PathBuf| is_within(&path, root).then_some(path);
    let named = |ending: &str| found(path.with_extension(ending));
    let beside = |name: &str| found(path.with_file_name(name));
    let is_terrain = path.ends_with(TERRAIN) && beside(TERRAIN_ABOUT).is_some();
    let lower = (1..).map_while(|level| named(&format!("lod{level}.glb")));
    Asset {
        name: name.to_string_lossy().into(),
        root: root.into(),
        levels: [path.into()].into_iter().chain(lower).collect(),
        collider: named("collider.glb"),
        rules: named("rules.toml"),
        scenario: named("scenario.json"),
        report: beside("report.json"),
        is_terrain,
        water: beside("water.glb").filter(|_| is_terrain),
        placements: beside("placements.json").filter(|_| is_terrain),
        held: Default::default(),
    }
}

/// Whether `path` is a file that lies under `root`, wherever links may point.
fn is_within(path: &Path, root: &Path) -> bool {
    (path.canonicalize()).is_ok_and(|real| real.starts_with(root) && real.is_file())
}

/// Whether `path` is a JSON file with the one key that every scene has.
fn is_scene(path: &Path) -> bool {
    /// A larger scene is shown only if it is named.
    const MAX_BYTES: u64 = 64 << 20;
    crate::glb::is_json(path)
        && read(path, MAX_BYTES).is_ok_and(|bytes| decode(&bytes).text.contains("\"entities\""))
}

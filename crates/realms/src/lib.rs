//! Realms, provinces, names, roads and labels on any land.
//!
//! ```
//! use seastack_realms::terrain::*;
//! use seastack_realms::{Settings, Terrain, settle};
//!
//! // A round hill in the sea. Any heights will do.
//! let heights = Grid2::from_fn([64, 64], |[x, y]| {
//!     700.0 - (x.abs_diff(32).pow(2) + y.abs_diff(32).pow(2)) as f32
//! });
//! let seed = Seed::new(7);
//! let relief = Relief::from_heights(heights, Spacing::square(1000.0)?)?;
//! let climate = model_climate(seed, &relief, &ClimateSettings::default())?;
//! let water = find_water(&relief, &climate, &WaterSettings::default())?;
//! let cover = find_cover(&relief, &climate, &water)?;
//! let ridges = find_ridges(&relief);
//!
//! let mut settings = Settings::default();
//! settings.politics.realms = Some(3);
//! settings.names.own.realms.insert(1, "Avalon".into());
//! let land = settle(seed, &Terrain::new(&relief, &ridges, &water, &cover)?, &settings)?;
//!
//! assert_eq!(land.politics.realms.len(), 3);
//! assert_eq!(land.names.realms[0], "Avalon");
//! assert!(!land.routes.lines.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | For | Call |
//! |---|---|
//! | every stage | [`settle`], or [`resettle`] to reuse an earlier run |
//! | pinned towns and painted realms | [`settle`], with a [`Design`] in its settings |
//! | the province map alone | [`divide_land`] |
//! | names for anything | [`Namer`] |
//! | polygons that fit together, from any raster of ids | [`Outlines`] |
//! | distances to its borders | [`border_distances`] |
//!
//! Ids count from 1, so the entry with the id `n` is at index `n - 1` of its list. A cell is an
//! index into [`Grid2::cells`], and a point is in columns and rows from the north-west corner.
//!
//! This crate never sees a file, a longitude or a picture.

mod checkpoint;
mod design;
mod distance;
mod error;
mod features;
mod ground;
mod labels;
mod names;
mod outlines;
mod pieces;
mod politics;
mod routes;
mod soil;

use derive_setters::Setters;

pub use design::{Design, Painting, Pin};
pub use distance::border_distances;
pub use error::RealmsError;
pub use features::{Feature, FeatureKind};
pub use ground::Terrain;
pub use labels::{Label, LabelKind};
pub use names::{Culture, NameSettings, Namer, Names, OwnCulture, OwnNames, Style};
pub use outlines::{Border, Outlines, Polygon};
pub use politics::{
    Frontier, MAX_REGIONS, Neighbour, Politics, PoliticsSettings, Rank, Region, divide_land,
};
pub use routes::{Line, LineKind, MAX_GRADE, Road, RouteSettings, Routes};
pub use seastack_terrain as terrain;
pub use seastack_terrain::{Grid2, Seed};

/// What each stage is asked for.
#[derive(Clone, Debug, Default, PartialEq, Setters)]
#[non_exhaustive]
#[setters(prefix = "with_")]
pub struct Settings {
    /// How many regions there are.
    pub politics: PoliticsSettings,
    /// What they are called.
    pub names: NameSettings,
    /// How well they are joined.
    pub routes: RouteSettings,
    /// What is fixed.
    pub design: Design,
}

impl Settings {
    /// Finds what is wrong on any land, before any is made.
    pub fn check(&self) -> Result<(), RealmsError> {
        self.routes.check()?;
        self.names.check_with(&self.design)
    }
}

/// The product of each stage.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settlement {
    /// Who owns each cell.
    pub politics: Politics,
    /// What everything is called.
    pub names: Names,
    /// The roads and sea lanes.
    pub routes: Routes,
    /// Harbours, passes, woods and the like.
    pub features: Vec<Feature>,
    /// Where names can be shown, and at which zoom.
    pub labels: Vec<Label>,
}

/// Divides the land, names it, and joins it with roads.
///
/// Each stage draws from a seed of its own name, so no setting disturbs an earlier stage.
pub fn settle(
    seed: Seed,
    terrain: &Terrain,
    settings: &Settings,
) -> Result<Settlement, RealmsError> {
    resettle(seed, terrain, settings, &mut Vec::new(), &|_| {})
}

/// [`settle`], without repeating the slow stages whose inputs are as in an earlier run.
///
/// `checkpoint` holds what that run left in it, and is replaced. It may be empty, stale or damaged:
/// the result is the same. `progress` is told of `"politics"` and `"routes"` if they have to run.
pub fn resettle(
    seed: Seed,
    terrain: &Terrain,
    settings: &Settings,
    checkpoint: &mut Vec<u8>,
    progress: &(dyn Fn(&str) + Sync),
) -> Result<Settlement, RealmsError> {
    settings.check()?;
    let design = &settings.design;
    let mut kept = checkpoint::Checkpoint::new(checkpoint, seed, terrain);
    let claims = kept.stage(
        terrain,
        &[settings.politics.bytes(), design.bytes()].concat(),
        || {
            progress("politics");
            politics::claim(seed, terrain, &settings.politics, design)
        },
    )?;
    let politics = politics::complete(seed, terrain, claims, design)?;

    let name = || {
        let names = names::give(
            seed.child("names"),
            terrain,
            &politics,
            &settings.names,
            design,
        )?;
        Ok((labels::place(terrain, &politics, &names), names))
    };
    let join = || {
        let routes = kept.stage(terrain, &settings.routes.bytes(), || {
            progress("routes");
            Ok(routes::build(
                seed.child("routes"),
                terrain,
                &politics,
                &settings.routes,
            ))
        })?;
        Ok((features::find(terrain, &politics, &routes), routes))
    };
    let (named, joined): (Result<_, RealmsError>, Result<_, RealmsError>) = rayon::join(name, join);
    let ((labels, names), (features, routes)) = (named?, joined?);
    *checkpoint = kept.bytes;
    Ok(Settlement {
        politics,
        names,
        routes,
        features,
        labels,
    })
}

//! All that is decided about a coast before any of it is meshed.

mod cove;
mod crags;
mod landforms;
mod outline;
mod path;
mod seabed;
mod stream;
mod turf;
mod twist;
mod upland;

use seastack_geology::{Geology, Rock};
use seastack_grid::Grid2;
use seastack_mesh::glam::{DVec2, DVec3, Vec3Swizzles};
use seastack_procgen::{Seed, smoothstep};

use crate::error::CoastError;
use crate::line::Line;
use crate::map::{Map, Square, corners, patches};
use crate::recipe::{Climate, Recipe};
use crate::solid::{Column, Solid};
use crate::source::Source;
pub(crate) use cove::{Cove, DEEPEST};
use landforms::Sites;
pub(crate) use outline::scale;
pub(crate) use path::{EYE, Path};
pub(crate) use seabed::scars;
pub(crate) use stream::WETTED;
use turf::Turf;
use upland::Upland;

pub(crate) struct Plan {
    pub seed: Seed,
    pub square: Square,
    pub climate: Climate,
    /// Metres to the shore that was asked for, which are negative on land.
    pub outline: Map,
    pub cliff_m: f64,
    pub geology: Geology,
    pub solid: Solid,
    pub columns: Grid2<Column>,
    /// For each cell, whether a corner of it is within a metre of a column of rock.
    pub near_rock: Grid2<bool>,
    /// The height of the ground. Where there is rock it is a guess.
    pub ground: Map,
    pub cove: Cove,
    /// The share of the ground round about that is land.
    pub shelter: Map,
    /// Metres to the nearest cliff, arch or stack, which are negative inside one.
    pub from_rock: Map,
    /// Over 0 where the sea's bed is rock and weed.
    pub reef: Map,
    /// The water's surface, from the source to the sea.
    pub stream: Line,
    pub from_stream: Map,
    pub path: Path,
    pub from_path: Map,
    pub turf: Turf,
}

impl Plan {
    /// `spoil` may change the rock and its cover, once all of that is drawn.
    pub fn draw(
        recipe: &Recipe,
        source: Source,
        spoil: impl FnOnce(&mut Solid),
    ) -> Result<Self, CoastError> {
        let (seed, square) = (Seed::new(recipe.seed), Square { side: recipe.size });
        let by_seed = Rock::ALL[(recipe.seed % Rock::ALL.len() as u64) as usize];
        let rock = recipe.rock.unwrap_or(by_seed);
        let climate = recipe.climate.or(source.climate).unwrap_or_default();
        let drawn = seed.stream("cliffs").range(26.0..46.0) * outline::scale(square);
        let cliff_m = recipe.cliff_m.or(source.cliff_m).unwrap_or(drawn.round());
        let relief = (0.13 * cliff_m).clamp(1.3, 6.5);

        let is_land = source.land.unwrap_or_else(|| {
            let drawn = outline::draw(seed, square, source.seaward);
            drawn.grid.map(|&distance| distance < 0.0)
        });
        let outline = outline::distances(&is_land);
        let on_land = source.river.iter().flat_map(|it| &it.0).map(|at| at.xy());
        let mouth = on_land
            .rev()
            .find(|&at| outline.at(at) < 0.0 && square.within(at) > 0.0);
        let no_shore = || CoastError::no_room("a beach");
        let head = Cove::find(&outline, mouth.unwrap_or_default())
            .ok_or_else(no_shore)?
            .head;
        let shore = outline::jointed(seed, &outline, head);
        let cove = Cove::find(&shore, head).ok_or_else(no_shore)?;
        let (shelter, floor) = (cove::shelter(&shore), cove.floor(seed, &shore));

        let upland = Upland {
            seed,
            shore: &shore,
            shelter: &shelter,
            floor: &floor,
            cove: &cove,
            cliff_m,
        };
        let batter = batter(seed, square, rock, cliff_m);
        let hills = upland.hills(source.heights.as_ref(), &batter);
        let valley = upland.valley(&hills, source.river.as_ref(), relief);
        let top = upland.worn(&hills, &valley)?;
        let mut solid = Solid {
            seed: seed.child("crags"),
            bare: square.map(|_| 0.0),
            platform: square.map(|_| 100.0),
            buttress: (0.6 * cliff_m).clamp(11.0, 42.0),
            shore,
            top,
            floor,
            batter,
            relief,
            arches: Vec::new(),
            stacks: Vec::new(),
            caves: Vec::new(),
        };
        let sites = Sites::new(seed, &solid, &shelter, &cove);
        let [arches, stacks, caves] = counts(recipe);
        add(
            arches,
            "arches",
            &mut solid,
            |it| sites.arch(it),
            |it| &mut it.arches,
        )?;
        let summit = upland::summit(&solid, cliff_m);
        solid.top = upland::bevelled(seed, &solid, summit, cliff_m);
        let stream = stream::cut(seed, &valley, &mut solid);
        let from_stream = stream.distances(square);
        // The stream's banks and the highest cliff keep their turf, and with it their height.
        solid.bare = bare(seed, climate, &solid, cliff_m).edited(|at, bare| {
            bare * smoothstep(4.0, 7.0, from_stream.at(at).min(at.distance(summit)))
        });
        add(
            caves,
            "caves",
            &mut solid,
            |it| sites.cave(it),
            |it| &mut it.caves,
        )?;
        add(
            stacks,
            "stacks",
            &mut solid,
            |it| sites.stack(it),
            |it| &mut it.stacks,
        )?;
        let from_rock = seabed::from_rock(&solid);
        let reef = seabed::shoal(seed, &mut solid, &from_rock, &cove);
        spoil(&mut solid);

        let apart = |surveyed: &Grid2<(Column, f64)>| {
            let ground = Map::from(surveyed.map(|it| it.1 as f32));
            (surveyed.map(|it| it.0), ground)
        };
        let (columns, ground) = apart(&square.grid(|at| solid.column(at)));
        let (sight, facing) = sight(&solid, &cove);
        let footing = path::Footing {
            seed,
            solid: &solid,
            cove: &cove,
            columns: &columns,
            ground: &ground,
            from_stream: &from_stream,
        };
        let path = footing
            .path(sight, facing)
            .ok_or_else(|| CoastError::no_room("a path"))?;
        solid.top = path.trodden(&solid.top, &from_stream);
        let from_path = path.line.distances(square);
        let from_ways = from_path.edited(|at, metres| metres.min(from_stream.at(at)));
        let changed = crags::break_up(seed, &mut solid, &from_ways, cliff_m);
        let surveyed = square.grid(|at| match (columns[square.node(at)], changed.at(at)) {
            (Column::Top, 0.0) => (Column::Top, solid.top.at(at).max(solid.floor.at(at))),
            (column, 0.0) => (column, ground.at(at)),
            _ => solid.column(at),
        });
        let (columns, mut ground) = apart(&surveyed);
        let near_rock = near_rock(square, &columns);
        twist::ease(&mut ground, &near_rock);

        let mut geology = Geology::new(rock, seed.child("geology"));
        geology.sea_level = Some(0.0);
        // Salt and spray wear rock more than rain does.
        geology.weathering += 0.25;
        (geology.moss, geology.turf) = match climate {
            Climate::Dry => (0.0, 0.0),
            Climate::Northern => (0.2, 0.6),
            Climate::Tropical => (0.26, 0.7),
            _ => (0.1, 0.62),
        };
        Ok(Self {
            turf: Turf::on(seed, &solid.top, [&from_rock, &from_stream]),
            seed,
            square,
            climate,
            outline,
            cliff_m,
            geology,
            columns,
            near_rock,
            ground,
            cove,
            shelter,
            from_rock,
            reef,
            stream,
            from_stream,
            from_path,
            path,
            solid,
        })
    }

    /// Whether the ground at `at` is turf or sand, with no rock over or under it.
    pub fn is_plain(&self, at: DVec2) -> bool {
        let corners = corners(self.square.cell(at));
        corners
            .iter()
            .all(|&node| self.columns[node] != Column::Rock)
    }

    /// Says how far the turf stands over the `given` heights of a world, if that is much.
    pub fn note_on(&self, given: &Map) -> Option<String> {
        let turf = self.columns.iter().filter(|it| *it.1 == Column::Top);
        let raised = Vec::from_iter(
            turf.map(|(node, _)| f64::from(self.ground[node] - given[node].max(0.0))),
        );
        let mean = raised.iter().sum::<f64>() / raised.len() as f64;
        (mean.abs() >= 1.0).then(|| {
            let (side, cliff_m) = (if mean > 0.0 { "over" } else { "under" }, self.cliff_m);
            format!(
                "for cliffs of {cliff_m} m, the land stands {:.0} m {side} the world's on average",
                mean.abs()
            )
        })
    }

    /// What the lookout looks at.
    pub fn sight(&self) -> DVec3 {
        sight(&self.solid, &self.cove).0
    }
}

/// The middle of the first arch or else of what there is, and the line along which it looks best.
fn sight(solid: &Solid, cove: &Cove) -> (DVec3, DVec2) {
    let arch = solid.arches.first();
    let arch = arch.map(|it| (it.centre.extend(0.5 * it.height), it.along.perp()));
    let stack = solid.stacks.first();
    let stack = stack.map(|it| (it.centre.extend(0.5 * it.height), DVec2::ZERO));
    let bay = (cove.head + cove.seaward * cove.radius).extend(6.0);
    arch.or(stack).unwrap_or((bay, DVec2::ZERO))
}

/// The metres that the cliffs stand back for each one up.
fn batter(seed: Seed, square: Square, rock: Rock, cliff_m: f64) -> Map {
    let usual: f64 = match rock {
        Rock::Chalk => 0.13,
        Rock::Basalt => 0.17,
        Rock::Granite => 0.36,
        Rock::Slate => 0.42,
        _ => 0.22,
    };
    // A high cliff that leaned so would take the headland away.
    let usual = usual.min(0.06 + 9.0 / cliff_m);
    let patches = patches(seed, "batter", 75.0, 2);
    square.map(|at| usual * (1.0 + 2.2 * patches(at)).clamp(0.15, 1.9))
}

/// Wind and spray strip the turf from the brink, here and there, and from steep slopes behind it.
fn bare(seed: Seed, climate: Climate, solid: &Solid, cliff_m: f64) -> Map {
    let top = &solid.top;
    let usual = if climate == Climate::Dry { 9.0 } else { 1.5 };
    let (broad, ragged) = (
        patches(seed, "bare", 48.0, 2),
        patches(seed, "ragged", 7.0, 2),
    );
    top.edited(|at, height| {
        let inland = solid.behind_brink(at, height);
        let width = usual + 16.0 * broad(at) + 6.0 * ragged(at);
        let steep = smoothstep(0.95, 1.2, top.slope(at).length() + 0.3 * ragged(at));
        let steep = steep * smoothstep(45.0, 25.0, inland);
        let high = smoothstep(3.0, 7.0, height) * smoothstep(1.16, 1.08, height / cliff_m);
        smoothstep(2.0, -2.0, inland - width).max(steep) * high
    })
}

/// The least and the most arches, stacks and caves. They differ where no count was asked for.
fn counts(recipe: &Recipe) -> [[u32; 2]; 3] {
    let stream = &mut Seed::new(recipe.seed).stream("counts");
    let usual =
        [1.0..2.5, 3.0..7.0, 1.0..3.5].map(|it| stream.range(it) * f64::from(recipe.size) / 512.0);
    let asked = [recipe.arches, recipe.stacks, recipe.caves];
    [0, 1, 2].map(|at| asked[at].map_or([1, (usual[at] as u32).max(1)], |count| [count; 2]))
}

/// Adds the `next` form to its `list`, as long as there is room and up to the most.
fn add<T>(
    [least, most]: [u32; 2],
    what: &str,
    solid: &mut Solid,
    next: impl Fn(&Solid) -> Option<T>,
    list: impl Fn(&mut Solid) -> &mut Vec<T>,
) -> Result<(), CoastError> {
    for count in 0..most {
        match next(solid) {
            Some(form) => list(solid).push(form),
            None if count < least => {
                return Err(CoastError::no_room(format!(
                    "{least} {what}, but only for {count}"
                )));
            }
            None => break,
        }
    }
    Ok(())
}

fn near_rock(square: Square, columns: &Grid2<Column>) -> Grid2<bool> {
    let squared = columns.squared_distances(|&it| it == Column::Rock);
    Grid2::from_fn([square.side; 2], |cell| {
        corners(cell).iter().any(|&node| squared[node] <= 1)
    })
}

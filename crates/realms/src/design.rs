//! What a designer fixes: towns by their cells, and realms and provinces by painting them.

use std::collections::BTreeMap;

use seastack_terrain::{Grid2, WaterKind};

use crate::pieces::Pieces;
use crate::{RealmsError, Terrain};

/// A colour for each cell of the map, as `0xRRGGBB`, or 0 where nothing is painted.
pub type Painting = Grid2<u32>;

/// What stays as it is, while the rest is drawn from the seed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Design {
    /// Towns that stand where they are told.
    pub pins: Vec<Pin>,
    /// The land of each colour is one realm, which takes that colour. Other realms share what is
    /// not painted; if the count leaves none, the painted ones spread over it.
    pub realms: Option<Painting>,
    /// The same for provinces, which keep colours of their own.
    pub provinces: Option<Painting>,
    /// Whether provinces and locations are larger, and so fewer, where the land feeds few people.
    pub follows_people: bool,
    /// Whether seas that do not meet lie in different provinces, as far as a given count allows.
    pub parts_seas: bool,
}

/// A town that is fixed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pin {
    /// The name of the town and of its location.
    pub name: String,
    /// Its column and row, which must not be in the sea or a lake.
    pub at: [u32; 2],
    /// Whether it is the capital of its realm, and so the seat of its province too.
    pub is_capital: bool,
    /// Whether it is the seat of its province.
    pub is_seat: bool,
    /// The name of its realm. Pins that give one name are in one realm.
    pub realm: Option<String>,
    /// The name of its province, in the same way.
    pub province: Option<String>,
    /// The style or own culture of its realm, by name.
    pub culture: Option<String>,
}

impl Pin {
    /// A plain town.
    pub fn new(name: impl Into<String>, at: [u32; 2]) -> Self {
        let name = name.into();
        Self {
            name,
            at,
            ..Self::default()
        }
    }
}

impl Design {
    pub(crate) fn error(&self, index: usize, problem: String) -> RealmsError {
        let name = self.pins[index].name.clone();
        RealmsError::Pin {
            index,
            name,
            problem,
        }
    }

    /// The cell of each pin, if each has firm ground of its own and the paintings fit the map.
    pub(crate) fn sites(&self, terrain: &Terrain) -> Result<Vec<u32>, RealmsError> {
        let (grid, mut taken) = (terrain.cells, BTreeMap::new());
        if self
            .realms
            .iter()
            .chain(&self.provinces)
            .any(|painting| painting.size() != grid.size)
        {
            return Err(RealmsError::Mismatch("paintings"));
        }
        let site = |(index, pin): (usize, &Pin)| {
            let at = pin.at;
            let Some(cell) = terrain.relief.heights().cell_index(at) else {
                let last = grid.size.map(|side| side - 1);
                return Err(self.error(
                    index,
                    format!(
                        "at {at:?} is off the map, whose last column and row are {last:?}; move it"
                    ),
                ));
            };
            if !terrain.is_firm(cell) {
                let place = match terrain.kind(cell) {
                    WaterKind::Sea => "on water, in the sea",
                    WaterKind::Lake => "on water, in a lake",
                    _ => "on a cell with no data",
                };
                let firm = (0..grid.count()).filter(|&cell| terrain.is_firm(cell));
                let nearest = grid.position(
                    firm.min_by_key(|&firm| grid.square_distance(cell, firm))
                        .unwrap_or(cell),
                );
                let is_wet = |pin: &&Pin| {
                    let cell = terrain.relief.heights().cell_index(pin.at);
                    cell.is_some_and(|cell| !terrain.is_firm(cell))
                };
                let later = self.pins[index + 1..].iter().filter(is_wet);
                let others = match &Vec::from_iter(later.map(|pin| &pin.name))[..] {
                    [] => String::new(),
                    names => format!(". Also off the land: {names:?}"),
                };
                return Err(self.error(
                    index,
                    format!("at {at:?} is {place}; move it to land, such as {nearest:?}{others}"),
                ));
            }
            match taken
                .insert(cell, index)
                .map(|other| &self.pins[other].name)
            {
                Some(other) => Err(self.error(
                    index,
                    format!("at {at:?} is on the cell of {other:?}; move one of them"),
                )),
                None => Ok(cell as u32),
            }
        };
        self.pins.iter().enumerate().map(site).collect()
    }

    /// Takes out of the paintings what a brush left by accident, and says what that was: paint on
    /// the sea, specks, and the parts of a province that spill over the border of a painted realm.
    /// Thin lines between two colours are painted over.
    pub fn tidy(&mut self, terrain: &Terrain) -> Result<Vec<String>, RealmsError> {
        let (sites, mut notes) = (self.sites(terrain)?, Vec::new());
        if let Some(realms) = &mut self.realms {
            notes.extend(keep_to_land("realms", realms, terrain, &sites));
        }
        if let Some(provinces) = &mut self.provinces {
            notes.extend(keep_to_land("provinces", provinces, terrain, &sites));
            notes.extend(
                self.realms
                    .as_ref()
                    .and_then(|realms| clip(provinces, realms, terrain)),
            );
        }
        Ok(notes)
    }

    /// All that bears on the regions, for a checkpoint's key.
    pub(crate) fn bytes(&self) -> Vec<u8> {
        let mut bytes = format!("{:?}", self.pins).into_bytes();
        bytes.extend([self.follows_people, self.parts_seas].map(u8::from));
        for painting in [&self.realms, &self.provinces] {
            bytes.push(painting.is_some().into());
            bytes.extend(
                painting
                    .iter()
                    .flat_map(Grid2::cells)
                    .flat_map(|colour| colour.to_le_bytes()),
            );
        }
        bytes
    }
}

/// A name as it is compared with others.
pub(crate) fn folded(name: &str) -> String {
    name.trim().to_lowercase()
}

fn keep_to_land(
    rank: &str,
    painting: &mut Painting,
    terrain: &Terrain,
    sites: &[u32],
) -> Vec<String> {
    /// A colour with less than this share of its cells on firm ground is that of the sea.
    const LEAST_ASHORE: f64 = 0.03;
    /// A smaller patch than this many cells is a speck, if its colour has a larger on its island.
    const SPECK: usize = 16;
    let colours = painting.cells_mut();
    let mut counts: BTreeMap<u32, [f64; 2]> = BTreeMap::new();
    for (cell, &colour) in colours
        .iter()
        .enumerate()
        .filter(|(_, colour)| **colour > 0)
    {
        counts.entry(colour).or_default()[usize::from(terrain.is_firm(cell))] += 1.0;
    }
    counts.retain(|_, [wet, firm]| *firm < LEAST_ASHORE * (*wet + *firm));
    for (cell, colour) in colours.iter_mut().enumerate() {
        if !terrain.relief.is_land(cell) || counts.contains_key(colour) {
            *colour = 0;
        }
    }

    let land = terrain
        .cells
        .map(|cell| u32::from(terrain.relief.is_land(cell)));
    let (islands, mut patches) = (
        Pieces::new(terrain.cells, &land).of_cell,
        Pieces::new(terrain.cells, colours),
    );
    sites.iter().for_each(|&site| {
        // A patch with a pin on it was meant.
        if let Some(patch) = patches
            .list
            .get_mut(patches.of_cell[site as usize] as usize)
        {
            patch.cells.resize(patch.cells.len().max(SPECK), site);
        }
    });
    let firm = |cells: &[u32]| {
        cells
            .iter()
            .filter(|&&cell| terrain.is_firm(cell as usize))
            .count()
    };
    patches
        .list
        .sort_by_cached_key(|patch| std::cmp::Reverse(firm(&patch.cells)));
    let (mut seen, mut specks) = (std::collections::BTreeSet::new(), 0);
    for patch in patches.list {
        if !seen.insert((patch.id, islands[patch.cells[0] as usize])) && patch.cells.len() < SPECK {
            specks += 1;
            patch
                .cells
                .iter()
                .for_each(|&cell| colours[cell as usize] = 0);
        }
    }
    close_gaps(colours, terrain);

    let drowned = counts.keys().next().map(|colour| {
        format!(
            "painted {rank}: colours that lie on water are left out: {}, such as #{colour:06x}",
            counts.len()
        )
    });
    let specks = (specks > 0).then(|| {
        format!("painted {rank}: specks of under {SPECK} cells, apart from the rest of their colour, are left out: {specks}")
    });
    drowned.into_iter().chain(specks).collect()
}

/// Paints the thin lines between painted regions, or another region would creep along them.
fn close_gaps(colours: &mut [u32], terrain: &Terrain) {
    /// The widest gap, in cells.
    const GAP: i32 = 3;
    let grid = terrain.cells;
    let closed = grid.map(|cell| {
        // The steps to the first paint in one direction, over land, and its colour.
        let paint = |[dx, dy]: [i32; 2]| {
            let cells = (1..=GAP).map_while(|far| {
                Some((far, grid.moved(grid.position(cell), [far * dx, far * dy])?))
            });
            let ashore = cells.take_while(|&(_, next)| terrain.relief.is_land(next));
            ashore
                .map(|(far, next)| (far, colours[next]))
                .find(|&(_, colour)| colour > 0)
        };
        let across = |[dx, dy]: [i32; 2]| {
            let (ahead, behind) = (paint([dx, dy])?, paint([-dx, -dy])?);
            (ahead.0 + behind.0 <= GAP + 1).then_some(ahead.min(behind).1)
        };
        match colours[cell] {
            0 if terrain.relief.is_land(cell) => {
                across([1, 0]).or_else(|| across([0, 1])).unwrap_or(0)
            }
            colour => colour,
        }
    });
    colours.copy_from_slice(&closed);
}

/// Keeps each province to the painted realm, or the unpainted land, that holds most of it.
fn clip(provinces: &mut Painting, realms: &Painting, terrain: &Terrain) -> Option<String> {
    let mut overlaps: BTreeMap<[u32; 2], u32> = BTreeMap::new();
    for (cell, (&province, &realm)) in provinces.cells().iter().zip(realms.cells()).enumerate() {
        if province > 0 {
            *overlaps.entry([province, realm]).or_default() += u32::from(terrain.is_firm(cell));
        }
    }
    let mut overlaps = Vec::from_iter(overlaps);
    overlaps.sort_by_key(|&(_, cells)| cells);
    let homes = BTreeMap::from_iter(
        overlaps
            .into_iter()
            .map(|([province, realm], _)| (province, realm)),
    );
    let mut spilt = 0;
    for (province, realm) in provinces.cells_mut().iter_mut().zip(realms.cells()) {
        if homes.get(province).is_some_and(|home| home != realm) {
            (*province, spilt) = (0, spilt + 1);
        }
    }
    (spilt > 0).then(|| format!("painted provinces: cells that spill over the border of a painted realm are left out: {spilt}"))
}

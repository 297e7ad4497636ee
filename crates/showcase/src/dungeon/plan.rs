//! Every choice that makes a dungeon, before there is any geometry.

use seastack_mesh::glam::DVec2;
use seastack_procgen::{Room, Seed};

use super::Cell;
use super::furniture::{Furniture, Purpose, furnish};
use super::quest::Quest;
use super::recipe::{Layout, Recipe};
use super::site::{Doorway, Site, centre, middle};
use crate::BuildError;

/// The opening of a doorway, in metres.
#[derive(Clone, Copy)]
pub(super) struct Arch {
    pub width: f64,
    pub height: f64,
    pub is_open: bool,
}

pub(super) const ARCH: Arch = Arch {
    width: 1.4,
    height: 2.45,
    is_open: true,
};

/// A basin of two cells by two, in the first hall.
pub(super) struct Pool {
    pub centre: DVec2,
    pub depth: f64,
}

/// A step of the platform that the goal is on.
#[derive(Clone, Copy)]
pub(super) struct Tier {
    pub half_width: f64,
    pub top: f64,
}

pub(super) const TIERS: [Tier; 3] = [
    Tier {
        half_width: 2.2,
        top: 0.2,
    },
    Tier {
        half_width: 1.75,
        top: 0.4,
    },
    Tier {
        half_width: 1.3,
        top: 0.6,
    },
];

/// What a room has become.
pub(super) struct Chamber {
    /// `None` for a cave.
    pub purpose: Option<Purpose>,
    pub furniture: Vec<(Cell, Furniture)>,
    /// Where a key would stand.
    pub shrine: DVec2,
}

pub(super) struct Plan {
    pub seed: Seed,
    pub site: Site,
    pub quest: Quest,
    /// For each room.
    pub chambers: Vec<Chamber>,
    pub has_ceilings: bool,
    /// That of each doorway of the goal's hall.
    pub goal_arch: Arch,
    pub pool: Pool,
    pub dais: Vec<Tier>,
    pub spawn: DVec2,
    /// A corner of the first hall that no way depends on.
    pub spare_cell: Cell,
    /// The cells of the first hall that have no paving.
    pub unpaved: Vec<Cell>,
}

impl Plan {
    pub fn draw(seed: Seed, recipe: &Recipe, layout: &Layout) -> Result<Self, BuildError> {
        let site = Site::new(layout);
        let quest = Quest::new(&site, recipe.locks.unwrap_or(0) as usize);
        let purposes = purposes(seed, &quest.order, recipe.cave_share());

        let start = quest.order[0];
        let first = &site.rooms[start].1;
        let [x, y] = [0, 1].map(|axis| first.corner[axis] + first.size[axis] / 2 - 1);
        let pool_cells = [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]];
        let [_, spare_cell, spawn_cell] = remotest_corners(first, site.doorways_of(start));

        let mut chambers = Vec::new();
        for (index, ((_, room), purpose)) in site.rooms.iter().zip(purposes).enumerate() {
            let doorways = site.doorways_of(index);
            let shrine = remotest_corners(room, doorways)[if index == start { 0 } else { 2 }];
            let mut kept_clear = Vec::from_iter(doorways.iter().map(|door| door.inside));
            kept_clear.push(shrine);
            if index == start {
                kept_clear.extend([spawn_cell, spare_cell]);
            }
            let seed = seed.child("furniture").index(index as u64);
            let furniture = purpose.map(|purpose| furnish(seed, room, purpose, &kept_clear));
            chambers.push(Chamber {
                purpose,
                furniture: furniture.transpose()?.unwrap_or_default(),
                shrine: purpose.map_or(centre(room), |_| middle(shrine)),
            });
        }
        Ok(Self {
            seed,
            site,
            quest,
            chambers,
            has_ceilings: recipe.ceilings.unwrap_or(true),
            goal_arch: ARCH,
            pool: Pool {
                centre: middle(pool_cells[0]).midpoint(middle(pool_cells[3])),
                depth: 0.25,
            },
            dais: TIERS.to_vec(),
            spawn: middle(spawn_cell),
            spare_cell,
            unpaved: pool_cells.to_vec(),
        })
    }

    pub fn start(&self) -> usize {
        self.quest.order[0]
    }

    pub fn goal(&self) -> usize {
        self.quest.order[self.quest.order.len() - 1]
    }

    pub fn is_cave(&self, room: usize) -> bool {
        self.chambers[room].purpose.is_none()
    }
}

/// What each room is for. A `share` of those between the first and the last are caves.
fn purposes(seed: Seed, order: &[usize], share: f64) -> Vec<Option<Purpose>> {
    let (mut chance, last) = (seed.stream("purposes"), order.len() - 1);
    let (mut others, mut usual) = (order[1..last].to_vec(), Purpose::USUAL);
    chance.shuffle(&mut others);
    chance.shuffle(&mut usual);
    let caves = (share * others.len() as f64).round() as usize;
    let mut purposes = vec![None; order.len()];
    for (&room, &purpose) in others[caves..].iter().zip(usual.iter().cycle()) {
        purposes[room] = Some(purpose);
    }
    purposes[order[0]] = Some(Purpose::Entrance);
    purposes[order[last]] = Some(Purpose::Treasury);
    purposes
}

/// The three corner cells of `room` that are farthest from its `doorways`, the farthest last.
fn remotest_corners(room: &Room, doorways: &[Doorway]) -> [Cell; 3] {
    let [x, y] = room.corner;
    let [east, north] = [x + room.size[0] - 1, y + room.size[1] - 1];
    let mut corners = [[x, y], [east, y], [x, north], [east, north]];
    let apart = |a: Cell, b: Cell| a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]);
    corners.sort_by_key(|&corner| doorways.iter().map(|it| apart(corner, it.inside)).min());
    [corners[1], corners[2], corners[3]]
}

//! Puts up the halls and the passages.

use std::collections::{BTreeMap, BTreeSet};

use seastack_mesh::NodeId;
use seastack_mesh::glam::{DAffine3, DVec2, DVec3, IVec2, Vec3, vec3};
use seastack_procgen::{Room, Stream, fbm2};

use super::furniture::Furniture;
use super::kit::Kit;
use super::mason::{Mason, pose, rectangle};
use super::materials::Stuff;
use super::plan::Plan;
use super::site::{Ground, HEADINGS, cells, corners, middle};
use super::stonework::{self, HALL, Heights, PASSAGE, PASSAGE_VAULT};
use super::vaults::Vault;
use super::{CELL, Cell, lamps, props};

/// Cells along the side of a square, whose passages or outer walls are one mesh.
const CHUNK: i32 = 8;
/// Cells between torches.
const TORCH_SPACING: u32 = 4;
/// The share of the bare cells of a hall's wall that have a banner.
const BANNERS: f64 = 0.3;
/// Metres that the vaults of a hall rise, and those of a grand one.
const RISE: f64 = 1.9;
const GRAND_RISE: f64 = 2.6;
/// Metres by which furniture is sunk, so that its underside does not fight with that of the paving.
const SUNK: f64 = 0.004;
const DAMP: Vec3 = vec3(0.42, 0.47, 0.39);

/// One floor, as it is being built.
pub(super) struct Storey<'a> {
    pub plan: &'a Plan,
    pub floor: usize,
    pub node: NodeId,
    /// The parent of its vaults, if it has any.
    pub ceiling: Option<NodeId>,
}

/// The cells along each bay of a side that has so many `cells`. No pillar is then one cell from a
/// wall or from another, so furniture never closes a way.
fn bays(cells: u32, is_grand: bool) -> Vec<u32> {
    let side = (cells - 4.min(cells)) / 2;
    if is_grand && side < 2 {
        return vec![cells];
    }
    if is_grand {
        return [bays(side, false), vec![cells - 2 * side], bays(side, false)].concat();
    }
    let mut bays = vec![2; cells as usize / 2];
    bays[cells as usize / 4] += cells % 2;
    bays
}

impl Storey<'_> {
    fn ground(&self, place: DVec2) -> Ground {
        self.plan.site.ground(self.floor, place)
    }

    /// The headings from the middle of `cell` that meet a wall.
    fn walls(&self, cell: Cell) -> impl Iterator<Item = DVec2> {
        let beyond = move |way: DVec2| middle(cell) + way * f64::from(CELL);
        (HEADINGS.into_iter()).filter(move |&way| self.ground(beyond(way)) == Ground::Rock)
    }

    /// Damp rises from the floor, in patches.
    fn tint(&self, point: DVec3) -> Vec3 {
        let stains = self.plan.seed.child("stains").index(self.floor as u64);
        let patch = fbm2(stains, (point.truncate() * 0.23).to_array(), 2);
        let low = (1.0 - 0.5 * point.z as f32).max(0.0);
        Vec3::ONE.lerp(DAMP, ((0.35 + 1.8 * patch) * low).clamp(0.0, 1.0))
    }

    /// The paving of `cell`, and its walls.
    fn line(&self, mason: &mut Mason, cell: Cell, mut heights: Heights) {
        let (centre, step) = (middle(cell), f64::from(CELL));
        if self.floor > 0 || !self.plan.unpaved.contains(&cell) {
            let slab = rectangle(centre - 1.0, centre + 1.0, 0.0);
            mason.shaded_face(Stuff::Paving, &slab, |at| self.tint(at));
        }
        if self.ceiling.is_none() {
            heights.top = PASSAGE.top;
        }
        for way in self.walls(cell) {
            let is_rock = |offset: DVec2| self.ground(centre + offset * step) == Ground::Rock;
            let mitres = [-way.perp(), way.perp()].map(|aside| match is_rock(aside) {
                true => -1.0,
                false => f64::from(u8::from(!is_rock(aside + way))),
            });
            mason.at((centre + way).extend(0.0), -way, |mason| {
                stonework::wall(mason, heights, mitres, |at| self.tint(at));
            });
        }
    }

    pub fn passages(&self, kit: &mut Kit) {
        let mut chunks = BTreeMap::<_, Vec<Cell>>::new();
        let grid = self.plan.site.floors[self.floor].iter();
        for (cell, _) in grid.filter(|it| *it.1 == Ground::Passage) {
            let chunk = cell.map(|at| at / CHUNK as u32);
            chunks.entry(chunk).or_default().push(cell);

            let (centre, walls) = (middle(cell), Vec::from_iter(self.walls(cell)));
            let is_by_room =
                |way: &DVec2| matches!(self.ground(centre + *way * 2.0), Ground::Room(_));
            let is_lit = (cell[0] + cell[1]).is_multiple_of(TORCH_SPACING);
            if let Some(&way) = walls
                .first()
                .filter(|_| is_lit && !HEADINGS.iter().any(is_by_room))
            {
                kit.put(
                    self.node,
                    "Torch",
                    pose((centre + way).extend(0.0), -way),
                    lamps::torch,
                );
            }
            let spring = centre.extend(PASSAGE.spring);
            match (self.ceiling, &walls[..]) {
                (None, _) => continue,
                (Some(ceiling), &[one, other]) if one == -other => {
                    let pose = pose(spring, one.perp());
                    kit.put(ceiling, "Vault.barrel", pose, |it| PASSAGE_VAULT.barrel(it))
                }
                (Some(ceiling), _) => {
                    let pose = pose(spring, DVec2::Y);
                    kit.put(ceiling, "Vault.groined", pose, |it| {
                        PASSAGE_VAULT.groined(it)
                    })
                }
            };
        }
        for (number, cells) in chunks.values().enumerate() {
            let name = format!("Passage.{}.{number}", self.floor + 1);
            kit.put(self.node, &name, DAffine3::IDENTITY, |mason| {
                (cells.iter()).for_each(|&cell| self.line(mason, cell, PASSAGE));
            });
        }
    }

    pub fn hall(&self, kit: &mut Kit, index: usize) {
        let (room, chamber) = (&self.plan.site.rooms[index].1, &self.plan.chambers[index]);
        let node = kit.put(
            self.node,
            &format!("Hall.{index}"),
            DAffine3::IDENTITY,
            |mason| {
                cells(room).for_each(|cell| self.line(mason, cell, HALL));
                for &(cell, furniture) in &chamber.furniture {
                    if let Furniture::Rug(hems) = furniture {
                        mason.at(middle(cell).extend(0.0), DVec2::Y, |it| {
                            props::rug(it, hems)
                        });
                    }
                }
            },
        );
        self.span(
            kit,
            node,
            room,
            chamber.purpose.is_some_and(|it| it.is_grand()),
        );

        let chance = &mut self.plan.seed.index(index as u64).stream("dressing");
        for &(cell, furniture) in &chamber.furniture {
            self.furnish(kit, node, cell, furniture, chance);
        }
        let is_tall = |it: &(Cell, Furniture)| matches!(it.1, Furniture::Shelves | Furniture::Arms);
        let tall = Vec::from_iter(
            chamber
                .furniture
                .iter()
                .filter(|it| is_tall(it))
                .map(|it| it.0),
        );
        for way in HEADINGS {
            let cells = cells(room).filter(|&cell| self.walls(cell).any(|wall| wall == way));
            for (cell, place) in cells.filter(|cell| !tall.contains(cell)).zip(0_u32..) {
                let pose = pose((middle(cell) + way).extend(0.0), -way);
                if place % TORCH_SPACING == 1 {
                    kit.put(node, "Torch", pose, lamps::torch);
                } else if chance.chance(BANNERS) {
                    kit.put(node, "Banner", pose, props::banner);
                }
            }
        }
    }

    /// The pillars and pilasters of a hall, and the vaults that they bear.
    fn span(&self, kit: &mut Kit, node: NodeId, room: &Room, is_grand: bool) {
        let [low, high] = corners(room);
        let [xs, ys] = [0, 1].map(|axis| {
            let mut lines = vec![low[axis]];
            for bay in bays(room.size[axis], is_grand) {
                lines.push(lines[lines.len() - 1] + f64::from(bay * CELL));
            }
            lines
        });
        for place in ys
            .iter()
            .flat_map(|&y| xs.iter().map(move |&x| DVec2::new(x, y)))
        {
            let pose = pose(place.extend(0.0), DVec2::Y);
            match place.cmpgt(low).all() && place.cmplt(high).all() {
                true => kit.put(node, "Pillar", pose, stonework::pillar),
                false => kit.put(node, "Pilaster", pose, stonework::pilaster),
            };
        }
        let Some(ceiling) = self.ceiling else { return };
        for (x, y) in ys
            .windows(2)
            .flat_map(|y| xs.windows(2).map(move |x| (x, y)))
        {
            let [low, high] = [0, 1].map(|end| DVec2::new(x[end], y[end]));
            let (size, rise) = (high - low, if is_grand { GRAND_RISE } else { RISE });
            let vault = Vault {
                half: size / 2.0,
                rise,
                // Neighbours share a rib, so all of a hall have as many.
                facets: if is_grand { 7 } else { 4 },
            };
            let name = format!("Vault.{}x{}x{rise}", size.x, size.y);
            let pose = pose(low.midpoint(high).extend(HALL.spring), DVec2::Y);
            kit.put(ceiling, &name, pose, |mason| vault.ribbed(mason));
        }
    }

    fn furnish(
        &self,
        kit: &mut Kit,
        node: NodeId,
        cell: Cell,
        what: Furniture,
        chance: &mut Stream,
    ) {
        let (centre, wall) = (middle(cell), self.walls(cell).next().unwrap_or_default());
        let loose = (centre + wall * 0.25, chance.on_circle().into());
        let backed = (centre + wall, -wall);
        let (build, (place, facing)): (fn(&mut Mason), _) = match what {
            Furniture::Altar => (props::altar, backed),
            Furniture::Arms => (props::arms, backed),
            Furniture::Barrels => (props::barrels, loose),
            Furniture::Bench => (props::bench, backed),
            Furniture::Brazier => (lamps::brazier, loose),
            Furniture::Candles => (lamps::candelabrum, loose),
            Furniture::Casks => (props::casks, backed),
            Furniture::Chest => (props::chest, backed),
            Furniture::Crates => (props::crates, loose),
            Furniture::Shelves => (props::shelves, backed),
            Furniture::Urns => (props::urns, backed),
            Furniture::Tomb => (props::tomb, (centre + DVec2::Y, DVec2::Y)),
            Furniture::Table => (props::table, (centre + DVec2::X, DVec2::X)),
            Furniture::Rug(_) => return,
        };
        kit.put(
            node,
            &format!("{what:?}"),
            pose(place.extend(-SUNK), facing),
            build,
        );
    }

    /// With no ceilings, walls are a metre thick, and have a top and a back.
    pub fn outer_walls(&self, kit: &mut Kit) {
        let centre = |tile: IVec2| tile.as_dvec2() + 0.5;
        let is_built = |tile: IVec2| match self.ground(centre(tile)) {
            Ground::Room(room) => !self.plan.is_cave(room),
            ground => ground != Ground::Rock,
        };
        let mut chunks = BTreeMap::<_, BTreeSet<[i32; 2]>>::new();
        let chunk_of = |tile: IVec2| {
            tile.div_euclid(IVec2::splat(CHUNK * CELL as i32))
                .to_array()
        };
        for (cell, &ground) in self.plan.site.floors[self.floor].iter() {
            let low = (middle(cell) - 1.0).as_ivec2();
            if ground != Ground::Stairs && is_built(low) {
                let around = (-1..3).flat_map(|y| (-1..3).map(move |x| low + IVec2::new(x, y)));
                for tile in around.filter(|&tile| self.ground(centre(tile)) == Ground::Rock) {
                    chunks
                        .entry(chunk_of(tile))
                        .or_default()
                        .insert(tile.to_array());
                }
            }
        }
        let is_wall = |tile: IVec2| {
            (chunks.get(&chunk_of(tile))).is_some_and(|tiles| tiles.contains(&tile.to_array()))
        };
        for (number, tiles) in chunks.values().enumerate() {
            let name = format!("Wall.{}.{number}", self.floor + 1);
            kit.put(self.node, &name, DAffine3::IDENTITY, |mason| {
                for tile in tiles.iter().copied().map(IVec2::from) {
                    stonework::coping(mason, centre(tile));
                    let next = |way: &DVec2| tile + way.as_ivec2();
                    for way in HEADINGS
                        .iter()
                        .filter(|it| !is_wall(next(it)) && !is_built(next(it)))
                    {
                        let corner = |(side, z): (f64, f64)| {
                            (centre(tile) + (*way + way.perp() * side) / 2.0).extend(z)
                        };
                        let face = [
                            (-1.0, 0.0),
                            (1.0, 0.0),
                            (1.0, PASSAGE.top),
                            (-1.0, PASSAGE.top),
                        ];
                        mason.shaded_face(Stuff::Masonry, &face.map(corner), |at| self.tint(at));
                    }
                }
            });
        }
    }
}

//! One tile, from its id to its files.

use std::sync::Arc;

use seastack_grid::Image;
use seastack_mesh::glam::{DVec3, Vec3};
use seastack_mesh::{Material, Mesh, Model, Part, Texture};
use seastack_procgen::{Seed, fbm2};
use seastack_world_format::water::{DRY, LAKE, NO_DATA, RIVER, SEA};

use crate::cells::{Cell, Look, mode, normal};
use crate::detail::{Ground, LOOKAHEAD, block, channels};
use crate::extent::lowest_along_edge;
use crate::lines::Stretch;
use crate::meshes::{Surface, ribbons, water};
use crate::paint::{Painting, eastwards};
use crate::patch::{Patch, clamped, rim};
use crate::{NamedFile, Pyramid, Rasters, TileError, TileId};

/// How far rivers and roads lie above the ground, as shares of a cell's side. That is too little
/// to see, and enough for a depth buffer.
const RIVER_LIFT: f64 = 0.002;
const ROAD_LIFT: f64 = 0.004;
/// In linear light.
const RIVER_COLOUR: [f32; 3] = [0.06, 0.26, 0.45];
const BED_COLOUR: [f32; 3] = [0.02, 0.08, 0.2];
const ROAD_COLOUR: [f32; 3] = [0.5, 0.36, 0.2];

/// What a tile's meshes and textures are made from.
pub(crate) type Scenery<'a> = (&'a Surface, &'a Painting, &'a [Stretch<'a>]);

/// One tile of a [`Pyramid`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tile {
    /// Its name.
    pub id: TileId,
    /// Metres within which every finer level lies.
    pub geometric_error: f64,
    /// The parts `ground`, `sea`, `lakes`, `rivers` and `roads`, each only if it has any faces.
    ///
    /// The ground's first vertices are the corners of the cells, row by row from the north-west.
    /// The rest are the foot of its skirt.
    pub model: Model,
    /// The point that the positions in its GLB file are relative to.
    pub origin: DVec3,
    /// What it knows of each cell.
    pub rasters: Rasters,
    facts: Vec<u8>,
}

impl Tile {
    /// Its `.glb`, `.raster` and `.json` files, by their paths from the folder of tiles. A tile
    /// that has no data at all has no GLB file.
    pub fn files(&self) -> Result<Vec<NamedFile>, TileError> {
        let mut files = vec![
            (self.id.path("raster"), self.rasters.to_bytes()),
            (self.id.path("json"), self.facts.clone()),
        ];
        if !self.model.parts.is_empty() {
            let glb = seastack_export::tile_glb_bytes(&self.model, self.origin);
            files.push((self.id.path("glb"), glb.map_err(TileError::output)?));
        }
        Ok(files)
    }
}

impl Pyramid {
    /// Makes one tile, of any level down to the [deepest](Self::deepest_level).
    pub fn tile(&self, id: TileId) -> Result<Tile, TileError> {
        Ok(self.tile_and(id, |_| ())?.0)
    }

    /// A tile, and what `more` makes of its scenery.
    pub(crate) fn tile_and<T>(
        &self,
        id: TileId,
        more: impl FnOnce(Scenery) -> T,
    ) -> Result<(Tile, T), TileError> {
        self.check(id)?;
        let (layout, rect) = (&self.layout, self.layout.rect(id));
        let (fine_level, fine_rect) = (id.level + LOOKAHEAD, rect.finer(LOOKAHEAD.into()));
        let around = rect.grow(1).finer(LOOKAHEAD.into()).grow(1);
        let ground = Ground::new(self, fine_level, around, fine_rect);
        let heights = ground.heights(id.level, rect.grow(1));
        let cells = match self.levels.get(usize::from(id.level)) {
            Some(level) => Patch::cut(&level.cells, heights.rect),
            None => self.deep_cells(id.level, &heights, &ground.fine(fine_level, around)),
        };
        let (surface, extent) = (Surface::new(layout, id, &heights, &cells), self.extent(id));
        let stretches = self.stretches(id, &surface);

        // The skirt reaches below the edge of a finer neighbour, and of any coarser one.
        let mut feet = lowest_along_edge(&ground, self, id, id.level);
        for (foot, corner) in feet.iter_mut().zip(rim(rect)) {
            let under_finer = surface.vertex(corner).z as f32 - extent.drift;
            *foot = under_finer.min(*foot - 0.05 * extent.drift).max(extent.low);
        }
        let mut land = surface.ground(&heights, &cells, &feet);
        let painting = Painting::new(
            self,
            fine_level,
            &ground.fine(fine_level, fine_rect.grow(2)),
        );
        let mut soil = Material::new("ground", [1.0; 3], 1.0);
        soil.base_color_texture = Some(texture("colour", painting.colours()));
        soil.normal_texture = painting
            .normal_map(&land, rect)
            .map(|map| texture("normal", map));
        if soil.normal_texture.is_some() {
            let tangent = |&up: &Vec3| eastwards(up).extend(1.0).to_array();
            land.tangents = land.normals.iter().map(tangent).collect();
        }
        let mut still_water = Material::new("water", [1.0; 3], 0.45);
        still_water
            .base_color_texture
            .clone_from(&soil.base_color_texture);

        // A bed that is wholly under water is never seen, so it needs no texture.
        let highest = heights.values.iter().copied().fold(f32::MIN, f32::max);
        if cells
            .values
            .iter()
            .all(|cell| cell.is_flooded() && cell.level > highest)
        {
            (land.uvs, land.tangents) = Default::default();
            soil = Material::new("bed", BED_COLOUR, 1.0);
        }

        let mut model = Model::new();
        let mut add = |name: &str, mesh: Mesh, material: &Material| {
            if !mesh.triangles.is_empty() {
                model.add(Part::new(name, mesh), material);
            }
        };
        let ribbon = |is_river: bool, lift: f64| {
            let wanted =
                |stretch: &&Stretch| stretch.width > 0.0 && stretch.line.is_river() == is_river;
            ribbons(
                &surface,
                &cells,
                stretches.iter().filter(wanted),
                lift * layout.side(id.level),
            )
        };
        add("ground", land, &soil);
        add("sea", water(&surface, &cells, SEA), &still_water);
        add("lakes", water(&surface, &cells, LAKE), &still_water);
        add(
            "rivers",
            ribbon(true, RIVER_LIFT),
            &Material::new("river", RIVER_COLOUR, 0.45),
        );
        add(
            "roads",
            ribbon(false, ROAD_LIFT),
            &Material::new("road", ROAD_COLOUR, 1.0),
        );

        let rasters = Rasters::new(&heights, &cells, &self.owners);
        let middle = [0, 1].map(|axis| rect.min[axis].midpoint(rect.max[axis]));
        let tile = Tile {
            id,
            geometric_error: self.geometric_error(id, extent),
            model,
            origin: surface.vertex(middle).with_z(0.0),
            facts: self.facts(id, &stretches, &rasters),
            rasters,
        };
        Ok((tile, more((&surface, &painting, &stretches))))
    }

    /// Whether a tile has any data, and so a mesh.
    pub(crate) fn has_data(&self, id: TileId) -> bool {
        let cells = self
            .layout
            .rect(id)
            .finer(-self.layout.depth(id.level).max(0));
        let level = &self.levels[usize::from(id.level.min(self.layout.finest))];
        cells
            .cells()
            .any(|cell| clamped(&level.cells, cell).water != NO_DATA)
    }

    /// The cells of a deep level, from those of the world around them and their own ground.
    fn deep_cells(&self, level: u8, heights: &Patch<f32>, fine: &Patch<f32>) -> Patch<Cell> {
        /// How far the edges of biomes wander, in the world's cells. Borders stay on their polygons.
        const WANDER: f64 = 0.7;
        let (world, scale) = (self.world(), self.layout.scale(level));
        let seed = Seed::new(self.about.seed).child("biome edges");
        let fine_cell = self
            .layout
            .metres(level + LOOKAHEAD)
            .map(|side| side as f32);
        let channels = channels(self, level, heights.rect);
        Patch::from_fn(heights.rect, |at| {
            let point = at.map(|at| (f64::from(at) + 0.5) * scale);
            let own = clamped(&world.cells, point.map(|at| at as i32));
            if own.water == NO_DATA {
                return *own;
            }
            let around = world.around(point);
            let flood = world
                .water_at(point)
                .filter(|water| heights[at] < water.level);
            let channel = channels
                .as_ref()
                .map(|all| all[at])
                .filter(|channel| channel.gap < 0.5);
            let mut cell = *own;
            (cell.water, cell.level, cell.river_width) = match (flood, channel) {
                (Some(water), _) => (water.water, water.level, 0),
                (None, Some(river)) => (
                    RIVER,
                    river.level().min(heights[at]),
                    river.width.ceil() as u16,
                ),
                (None, None) => (DRY, 0.0, 0),
            };
            // Land belongs with the land around it and sea with the sea, wherever the shore runs.
            let weigh = |other: &Cell, weight: f32, is_alike: bool| match other.water {
                NO_DATA => 0.0,
                _ => (weight + 1e-3) * if is_alike { 1e4 } else { 1.0 },
            };
            cell.location = mode(around.map(|(other, weight)| {
                (
                    other.location,
                    weigh(other, weight, (other.water == SEA) == (cell.water == SEA)),
                )
            }));
            cell.biome = flood.map(|water| water.biome).unwrap_or_else(|| {
                let wander = |axis| WANDER * f64::from(fbm2(seed.index(axis), point, 4));
                let shifted = world.around([point[0] + wander(0), point[1] + wander(1)]);
                let has_land = shifted
                    .iter()
                    .any(|(other, _)| matches!(other.water, DRY | RIVER));
                let voters = if has_land { shifted } else { around };
                mode(voters.map(|(other, weight)| {
                    (other.biome, weigh(other, weight, !other.is_flooded()))
                }))
            });
            cell.border = around
                .iter()
                .map(|(other, weight)| other.border * weight)
                .sum();
            cell.look = Look::blend(around.iter().map(|&(other, weight)| (other.look, weight)));
            let normals = block(at).cells().map(|at| normal(fine.rise(at), fine_cell));
            cell.set_normal(normals.sum::<Vec3>() / f32::from(1_u8 << (2 * LOOKAHEAD)));
            cell
        })
    }
}

fn texture(name: &str, pixels: Image) -> Arc<Texture> {
    /// Below this, the blocks of a JPEG show in the light on a plain.
    const QUALITY: u8 = 88;
    let mut texture = Texture::new(name, pixels);
    texture.jpeg_quality = Some(QUALITY);
    Arc::new(texture)
}

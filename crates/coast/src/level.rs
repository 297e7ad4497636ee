//! A whole coast in memory.

use std::collections::BTreeMap;

use rayon::prelude::*;
use seastack_files::Progress;
use seastack_geology::Tiles;
use seastack_grid::Grid2;
use seastack_mesh::glam::{DAffine3, DVec3, Vec3Swizzles};
use seastack_mesh::{Model, SceneGraph, Surface};

use crate::error::CoastError;
use crate::kit::{Item, Placed};
use crate::land::{Land, off_the_sea};
use crate::line::Line;
use crate::looks::{Dressed, Looks, Palette, water};
use crate::map::Map;
use crate::plan::Plan;
use crate::plants::Plants;
use crate::stones::Stones;

pub(crate) struct Level {
    pub plan: Plan,
    /// For an engine's own terrain.
    pub heights: Map,
    pub land: Land,
    /// One for each of the land's chunks.
    pub dressed: Vec<Dressed>,
    pub sea: Model,
    pub stream: Model,
    pub items: Vec<Item>,
    pub placed: Vec<Placed>,
    /// The empties.
    pub markers: Vec<(String, DVec3)>,
}

/// `name` for the first of a kind, and `name.001` for the second.
pub(crate) fn numbered(name: &str, index: usize) -> String {
    match index {
        0 => name.into(),
        _ => format!("{name}.{index:03}"),
    }
}

impl Level {
    pub fn build(
        whole_plan: Plan,
        texture_size: u32,
        is_draft: bool,
        progress: Progress,
    ) -> Result<Self, CoastError> {
        let plan = &whole_plan;
        progress("carving", 0.03);
        let land = Land::mesh(plan, is_draft)?;
        progress("placing stones", 0.55);
        let ground = Surface::new(land.faces());
        let tiles = Tiles::new(plan.geology.rock, texture_size)?;
        let stones = Stones::cut(plan, &tiles, is_draft)?;
        let (mut placed, mut items) = (stones.scatter(plan, &ground, is_draft), stones.items);
        progress("planting", 0.6);
        let plants = Plants::grow(plan, &ground, &placed, texture_size, is_draft)?;

        progress("painting", 0.7);
        let awash = placed
            .iter()
            .filter(|it| it.position.z < 0.0)
            .flat_map(|stone| {
                let faces = items[stone.item]
                    .collider
                    .parts
                    .iter()
                    .flat_map(|it| it.mesh.faces());
                faces.map(|face| face.map(|at| stone.transform().transform_point3(at)))
            });
        let surf = water::Surf::new(plan, land.faces().chain(awash));
        let looks = Looks::new(plan, surf, plants.canopy, &tiles, texture_size);
        let dressed: Vec<_> = land.chunks.par_iter().map(|it| looks.dress(it)).collect();
        placed.extend(plants.placed.into_iter().map(|plant| Placed {
            item: plant.item + items.len(),
            ..plant
        }));
        items.extend(plants.items);
        let palette = Palette::of(plan);
        Ok(Self {
            dressed: dressed.into_iter().collect::<Result<_, _>>()?,
            sea: water::sea(plan, &palette),
            stream: water::stream(plan, &palette),
            markers: markers(plan, &ground),
            heights: heights(plan, &land.holes, &ground),
            land,
            items,
            placed,
            plan: whole_plan,
        })
    }

    /// Lets go of the meshes.
    pub fn into_plan(self) -> Plan {
        self.plan
    }

    /// All that is seen, at one of the levels of detail.
    pub fn sight(&self, level: usize) -> SceneGraph {
        let mut graph = SceneGraph::new();
        self.mark(&mut graph);
        let chunks = self.dressed.iter().map(|it| &it.levels[level]);
        let foam = self.dressed.iter().flat_map(|it| &it.foam);
        for model in chunks.chain([&self.sea, &self.stream]).chain(foam) {
            add_alone(&mut graph, model.clone());
        }
        // What has one level only is too small to be seen from afar.
        let is_seen = |it: &&Placed| level == 0 || self.items[it.item].levels.len() > 1;
        self.place(
            &mut graph,
            self.placed.iter().filter(is_seen),
            |placed, item| match (placed.level + level).min(item.levels.len() - 1) {
                0 => (item.name.clone(), &item.levels[0]),
                level => (format!("{}.lod{level}", item.name), &item.levels[level]),
            },
        );
        graph
    }

    /// Ground, rock, boulders and trunks.
    pub fn collider(&self) -> SceneGraph {
        let mut graph = SceneGraph::new();
        self.mark(&mut graph);
        for (chunk, dressed) in self.land.chunks.iter().zip(&self.dressed) {
            let mut mesh = chunk.rock[self.land.collider].clone();
            mesh.append(&chunk.ground[0]);
            mesh.append(&chunk.block);
            add_alone(
                &mut graph,
                as_one(&dressed.levels[0].parts[0].name, mesh.welded().into()),
            );
        }
        let solid = self.placed.iter().filter(|it| it.is_solid);
        self.place(&mut graph, solid, |_, item| {
            (format!("solid.{}", item.name), &item.collider)
        });
        graph
    }

    /// What fills the holes in the height field.
    pub fn rock(&self) -> SceneGraph {
        let mut graph = SceneGraph::new();
        let filled = self.dressed.iter().filter(|it| !it.rock.parts.is_empty());
        filled.for_each(|it| add_alone(&mut graph, it.rock.clone()));
        graph
    }

    fn mark(&self, graph: &mut SceneGraph) {
        for (name, at) in &self.markers {
            graph.add_node(None, name, DAffine3::from_translation(*at));
        }
    }

    /// Gives each of `placed` a node. `look` gives the name of its mesh, and its model.
    fn place<'a>(
        &'a self,
        graph: &mut SceneGraph,
        placed: impl Iterator<Item = &'a Placed>,
        look: impl Fn(&Placed, &'a Item) -> (String, &'a Model),
    ) {
        let (mut groups, mut meshes) = (BTreeMap::new(), BTreeMap::new());
        for one in placed {
            let (name, model) = look(one, &self.items[one.item]);
            let mesh = *meshes
                .entry(name.clone())
                .or_insert_with(|| graph.add_mesh(&name, as_one(&name, model.clone())));
            let group = groups.entry(one.kind);
            let group = *group.or_insert_with(|| {
                graph.add_node(None, format!("all {}", one.kind), DAffine3::IDENTITY)
            });
            let node = graph.add_node(Some(group), one.kind, one.transform());
            graph.place(Some(node), mesh, DAffine3::IDENTITY);
        }
    }
}

/// `model` as one object, so that a file needs no table of its parts.
fn as_one(name: &str, mut model: Model) -> Model {
    for part in &mut model.parts {
        (part.name, part.tags, part.instance, part.own_shell) =
            (name.into(), Default::default(), Some(0), false);
    }
    model
}

/// Adds `model` under a node that has the name of its parts.
fn add_alone(graph: &mut SceneGraph, model: Model) {
    let name = model.parts[0].name.clone();
    let (mesh, node) = (
        graph.add_mesh(&name, model),
        graph.add_node(None, name, DAffine3::IDENTITY),
    );
    graph.place(Some(node), mesh, DAffine3::IDENTITY);
}

fn markers(plan: &Plan, ground: &Surface) -> Vec<(String, DVec3)> {
    /// Metres along the path between its empties.
    const WAYMARKS: f64 = 20.0;
    /// Metres by which an empty stands over the ground, so that it is over the collider too.
    const LIFT: f64 = 0.1;
    let standing = |at: DVec3| {
        let hit = ground.ray(at + 1.5 * DVec3::Z, DVec3::NEG_Z, 3.0);
        hit.map_or(at, |hit| hit.position) + DVec3::Z * LIFT
    };
    let (solid, path) = (&plan.solid, &plan.path.line);
    let ends = [
        ("Spawn", path.0[0]),
        ("Lookout", plan.path.lookout),
        ("Beach", path.0[path.0.len() - 1]),
    ];
    let mut markers = Vec::from_iter(ends.map(|(name, at)| (name.to_owned(), standing(at))));
    let mut add = |name: &str, places: &mut dyn Iterator<Item = DVec3>| {
        markers.extend(
            places
                .enumerate()
                .map(|(index, at)| (numbered(name, index), at)),
        );
    };
    add(
        "Cave",
        &mut solid.caves.iter().map(|it| standing(it.at(it.chamber))),
    );
    add(
        "Arch",
        &mut solid
            .arches
            .iter()
            .map(|it| it.centre.extend(0.5 * it.hole.y)),
    );
    add(
        "Stack",
        &mut solid
            .stacks
            .iter()
            .map(|it| it.centre.extend(ground.top_at(it.centre).unwrap_or(0.0))),
    );
    let down = path.0.iter().skip_while(|at| **at != plan.path.lookout);
    let waymarks = Line(down.copied().collect()).paced(WAYMARKS).0;
    let inner = &waymarks[1.min(waymarks.len() - 1)..];
    let inner = &inner[..(inner.len() - 1).max(1)];
    let waymark = |at: &DVec3| {
        (
            "Path".to_owned(),
            standing(at.with_z(plan.ground.at(at.xy()))),
        )
    };
    markers.extend(inner.iter().map(waymark));
    (markers.iter_mut()).for_each(|it| it.1 = (1000.0 * it.1).round() / 1000.0);
    markers
}

/// The plan's ground, and within `holes` the top of what fills them.
fn heights(plan: &Plan, holes: &Grid2<bool>, ground: &Surface) -> Map {
    plan.ground.edited(|at, height| {
        let is_inside = plan.square.is_among(holes, at);
        let top = (is_inside && plan.square.within(at) > 0.0).then(|| ground.top_at(at));
        top.flatten().unwrap_or(off_the_sea(height))
    })
}

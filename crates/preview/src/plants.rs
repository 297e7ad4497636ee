//! A model of each kind of plant and stone, for a terrain, which only lists where they stand.

use std::error::Error;
use std::sync::LazyLock;

use rayon::prelude::*;
use seastack_flora::{Kind, Materials, Seed, Species, TreeRecipe, Tuft};
use seastack_mesh::glam::DAffine3;
use seastack_mesh::{Material, Mesh, Model, Part, SceneGraph};
use seastack_meshgen::stone::Stone;
use serde_json::{Value, json};

use crate::PreviewError;

type Made<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// Four levels, and the colliders. In each file, a node is named after each kind.
const FILES: [&str; 5] = [
    "level0.glb",
    "level1.glb",
    "level2.glb",
    "level3.glb",
    "collider.glb",
];
const SEED: u64 = 1;
const TEXTURE_SIZE: u32 = 512;

/// Where the page finds the models, and the list of `placements`.
pub(crate) fn about(placements: &str) -> Value {
    let [levels @ .., collider] = FILES.map(|name| format!("plants/{name}"));
    json!({"placements": placements, "levels": levels, "collider": collider})
}

pub(crate) fn content(name: &str) -> Option<Result<Vec<u8>, PreviewError>> {
    static MADE: LazyLock<Made<Vec<Vec<u8>>>> = LazyLock::new(files);
    let index = FILES.iter().position(|file| *file == name)?;
    let made = MADE.as_ref().map_err(PreviewError::input);
    Some(made.map(|files| files[index].clone()))
}

fn files() -> Made<Vec<Vec<u8>>> {
    let others = [
        Kind::Tuft(Tuft::Grass),
        Kind::Tuft(Tuft::Flowers),
        Kind::Stone,
        Kind::Boulder,
    ];
    let kinds = Vec::from_iter(Species::ALL.iter().copied().map(Kind::Tree).chain(others));
    let models: Vec<_> = kinds.par_iter().copied().map(models).collect();
    let mut graphs = FILES.map(|_| SceneGraph::new());
    for (kind, models) in kinds.iter().zip(models) {
        for (graph, model) in graphs.iter_mut().zip(models?) {
            let mesh = graph.add_mesh(kind.name(), model);
            let node = graph.add_node(None, kind.name(), DAffine3::IDENTITY);
            graph.place(Some(node), mesh, DAffine3::IDENTITY);
        }
    }
    let glb = |graph| Ok(seastack_export::graph_glb_bytes(graph)?);
    graphs.par_iter().map(glb).collect()
}

/// One for each of [`FILES`], which is empty where the kind is not drawn or not solid.
fn models(kind: Kind) -> Made<[Model; 5]> {
    let seed = Seed::new(SEED).child(kind.name());
    let grey = |meshes: Vec<Mesh>| {
        let (mut model, stone) = (
            Model::new(),
            Material::new("stone", [0.24, 0.23, 0.21], 0.9),
        );
        (meshes.into_iter()).for_each(|mesh| model.add(Part::new(kind.name(), mesh), &stone));
        model
    };
    let mut models = FILES.map(|_| Model::new());
    match kind {
        Kind::Tree(species) => {
            let recipe = TreeRecipe::new(species).height(species.usual_height());
            let tree = recipe.grow(seed)?;
            models[..4].clone_from_slice(&tree.levels(&Materials::new(species, TEXTURE_SIZE)?)?);
            if species != Species::Shrub {
                models[4] = grey(tree.collider());
            }
        }
        Kind::Tuft(tuft) => models[0] = tuft.model(seed, &tuft.material(TEXTURE_SIZE)?),
        _ => {
            let solid = (kind == Kind::Boulder).then_some(3);
            for (model, detail) in models.iter_mut().zip([8, 5, 3, 2].into_iter().chain(solid)) {
                let stone = Stone::new(seed, [1.0, 0.8, 0.8]).with_detail(detail);
                *model = grey(vec![stone.mesh()?.with_normals(40.0)]);
            }
        }
    }
    Ok(models)
}

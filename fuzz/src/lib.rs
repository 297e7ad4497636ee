//! What the fuzz targets share.

use seastack_import::{Cause, Format, Model, ReadOptions};

/// Low enough that a file inside the limit is read in milliseconds, so that a slow run is a fault.
const MAX_TRIANGLES: u64 = 20_000;

/// Reads `bytes`, and checks what the reader promises of its result.
pub fn read(bytes: &[u8]) -> Option<Model> {
    let options = ReadOptions::new().decode_textures(false);
    match options
        .clone()
        .max_triangles(MAX_TRIANGLES)
        .read_bytes(bytes)
    {
        Ok(imported) => {
            let model = imported.model;
            assert!(model.triangle_count() as u64 <= MAX_TRIANGLES);
            for part in &model.parts {
                assert!(part.mesh.is_consistent());
                assert!(part.material.is_none_or(|at| at < model.materials.len()));
                assert!(part.node.is_none_or(|at| at < model.nodes.len()));
            }
            let graph = options.read_graph_bytes(bytes).unwrap().model;
            assert_eq!(graph.placed_triangles(), model.triangle_count() as u64);
            // A limit of exactly its triangles lets it in.
            if matches!(imported.format, Format::Obj | Format::Stl) {
                let exact = options.max_triangles(model.triangle_count() as u64);
                let cause = exact.read_bytes(bytes).err().map(|error| error.cause);
                assert!(!matches!(
                    cause,
                    Some(Cause::TooLarge {
                        what: "triangles",
                        ..
                    })
                ));
            }
            Some(model)
        }
        Err(error) => {
            assert!(!error.to_string().contains(['\n', '\r']), "{error}");
            None
        }
    }
}

//! Moving faces out of each other's planes.

use std::collections::BTreeMap;

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Coplanarity, Model, position_key};

use super::ScatterError;

/// Each round leaves about a tenth of the pairs of the one before, so this is never reached by
/// chance.
const MAX_ROUNDS: usize = 24;
/// How far a face is moved, in multiples of the gap that makes it coplanar.
const STEP: f64 = 2.5;

/// Nudges faces until none is coplanar with a face of another part, where it would flicker.
///
/// Of each pair, the face of the later part moves out along its normal by a few times
/// `tolerance.gap`, so put first the parts that must stay exact. Vertices of a part
/// that share a position move together.
pub fn separate(model: &mut Model, tolerance: Coplanarity) -> Result<(), ScatterError> {
    let mut last_moved = 0;
    for _ in 0..MAX_ROUNDS {
        let meshes: Vec<_> = model.parts.iter().map(|part| &part.mesh).collect();
        let mut faces: Vec<_> = tolerance
            .pairs(&meshes)
            .iter()
            .map(|pair| pair[1])
            .collect();
        if faces.is_empty() {
            return Ok(());
        }
        faces.sort_unstable();
        faces.dedup();
        for of_part in faces.chunk_by(|a, b| a.0 == b.0) {
            last_moved = of_part[0].0;
            let mesh = &mut model.parts[last_moved].mesh;
            let mut moves = BTreeMap::new();
            for &(_, face) in of_part {
                let now = |at: DVec3| moves.get(&position_key(at)).copied().unwrap_or(at);
                let [a, b, c] = mesh.corners(face).map(now);
                let step = (b - a).cross(c - a).normalize_or_zero() * STEP * tolerance.gap;
                for at in mesh.corners(face) {
                    moves.entry(position_key(at)).or_insert(at + step);
                }
            }
            for at in &mut mesh.positions {
                *at = moves.get(&position_key(*at)).copied().unwrap_or(*at);
            }
        }
    }
    let part = model.parts[last_moved].name.clone();
    Err(ScatterError::StillCoplanar { part })
}

//! Runs xatlas and CoACD through `solids.py`, and keeps their answers, since CoACD takes minutes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::process::Stdio;

use seastack_bake::Mesh;
use seastack_bake::glam::{DVec2, DVec3};

use crate::{Result, models};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/solids.py");

pub struct Answer {
    pub seconds: f64,
    /// The texels of an atlas.
    pub page: DVec2,
    pub meshes: Vec<Mesh>,
}

/// What `peer` makes of `mesh`, given the `numbers` that the script expects for it.
pub fn ask(peer: &str, numbers: &[u32], mesh: &Mesh) -> Result<Answer> {
    let counts = [mesh.positions.len(), mesh.triangles.len()].map(|count| count as u32);
    let mut request = Vec::from_iter(counts.into_iter().flat_map(u32::to_le_bytes));
    let coordinates = mesh.positions.iter().flat_map(DVec3::to_array);
    request.extend(coordinates.flat_map(f64::to_le_bytes));
    request.extend(
        mesh.triangles
            .iter()
            .flatten()
            .flat_map(|at| at.to_le_bytes()),
    );

    let mut hasher = DefaultHasher::new();
    (numbers, &request).hash(&mut hasher);
    let path = models::folder()?.join(format!("{peer}-{:016x}", hasher.finish()));
    if !path.exists() {
        let mut python = support::python();
        python
            .args([SCRIPT, peer])
            .args(numbers.iter().map(u32::to_string))
            .arg(&path);
        // Threads that spin while they wait would count against the peer.
        python.env("OMP_NUM_THREADS", "1").stdin(Stdio::piped());
        let mut child = python.spawn()?;
        let sent = child.stdin.take().expect("it is piped").write_all(&request);
        let status = child.wait()?;
        if sent.is_err() || !status.success() {
            return Err(format!("{peer} failed: {status}").into());
        }
    }
    Ok(parse(&std::fs::read(path)?))
}

fn parse(mut bytes: &[u8]) -> Answer {
    let [seconds, width, height] = take(&mut bytes, 1, f64::from_le_bytes)[0];
    let mut meshes = Vec::new();
    while !bytes.is_empty() {
        let [vertices, faces] = take(&mut bytes, 1, u32::from_le_bytes)[0];
        let positions = take(&mut bytes, vertices, f64::from_le_bytes);
        let positions = positions.into_iter().map(DVec3::from_array).collect();
        meshes.push(Mesh::new(
            positions,
            take(&mut bytes, faces, u32::from_le_bytes),
        ));
    }
    Answer {
        seconds,
        page: DVec2::new(width, height),
        meshes,
    }
}

/// Reads `count` rows of numbers from the front of `bytes`.
fn take<T: Copy, const BYTES: usize, const ROW: usize>(
    bytes: &mut &[u8],
    count: u32,
    number: fn([u8; BYTES]) -> T,
) -> Vec<[T; ROW]> {
    let front = bytes.split_off(..count as usize * ROW * BYTES);
    let rows = front
        .expect("the answer is whole")
        .as_chunks()
        .0
        .as_chunks()
        .0;
    rows.iter().map(|row| row.map(number)).collect()
}

//! Levels of detail beside gltfpack's: error and CPU time at equal triangles, and growth.

use std::f64::consts::TAU;
use std::path::Path;
use std::process::Command;

use seastack_bake::{Level, SimplifyOptions, reduce};
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Mesh, Model, Surface, Up};
use support::cpu_seconds;

use crate::Result;
use crate::models::{Sample, folder, output};

const GLTFPACK: &str = "gltfpack@1.3.0";
const SHARE: f64 = 0.1;
/// Counts of triangles are equal if they differ by no more than this share.
const EQUAL: f64 = 0.01;
const SAMPLES: usize = 20_000;
/// A time is the least of so many runs.
const RUNS: usize = 2;

/// A level, and the CPU seconds from reading the model to writing it.
struct Made {
    mesh: Mesh,
    seconds: f64,
    /// With the start of the process.
    whole_seconds: f64,
}

fn read(path: &Path) -> Result<Mesh> {
    let mut mesh = Mesh::default();
    for part in seastack_import::read_model(path)?.parts {
        mesh.append(&part.mesh);
    }
    Ok(mesh)
}

fn ours(input: &Path, share: f64) -> Result<Made> {
    let (path, start) = (folder()?.join("ours.glb"), cpu_seconds());
    let model = seastack_import::read_model(input)?;
    // Like gltfpack with `-se 1`, it may stray by the model's whole size.
    let level = Level::new(share).within(model.bounds().size().length());
    let levels = reduce(&model, &[level], &SimplifyOptions::default())?;
    std::fs::write(&path, seastack_export::glb_bytes(&levels[0].model)?)?;
    let seconds = cpu_seconds() - start;
    Ok(Made {
        mesh: read(&path)?,
        seconds,
        whole_seconds: seconds,
    })
}

fn theirs(input: &Path, share: f64, flags: &[&str]) -> Result<Made> {
    let (folder, path) = (folder()?, folder()?.join("theirs.glb"));
    let package = folder.join("node_modules/gltfpack");
    if !package.exists() {
        let install = ["install", "--no-save", GLTFPACK, "--prefix"];
        output(Command::new("npm").args(install).arg(&folder))?;
    }
    let mut node = Command::new("node");
    node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/gltfpack.mjs"));
    node.arg(package).arg("-i").arg(input).arg("-o").arg(&path);
    node.args(["-noq", "-se", "1", "-si", &share.to_string()]);
    let times = output(node.args(flags))?;
    let (work, whole) = times.trim().split_once(' ').ok_or("no times")?;
    Ok(Made {
        mesh: read(&path)?,
        seconds: work.parse()?,
        whole_seconds: whole.parse()?,
    })
}

fn quickest(make: impl Fn() -> Result<Made>) -> Result<Made> {
    let mut best = make()?;
    for _ in 1..RUNS {
        let made = make()?;
        best.seconds = best.seconds.min(made.seconds);
        best.whole_seconds = best.whole_seconds.min(made.whole_seconds);
    }
    Ok(best)
}

/// The root mean square distance to `target`, from points that are spread evenly over `mesh`.
fn distance(mesh: &Mesh, target: &Mesh) -> f64 {
    let (surface, step) = (Surface::new(target.faces()), mesh.area() / SAMPLES as f64);
    let (mut passed, mut count, mut sum) = (0.0, 0.0, 0.0);
    for [a, b, c] in mesh.faces() {
        passed += (b - a).cross(c - a).length() / 2.0;
        while (count + 0.5) * step < passed {
            count += 1.0;
            let [u, v] = [2.0, 3.0].map(|root: f64| (count * root.sqrt()).fract());
            let point = a.lerp(b.lerp(c, v), u.sqrt());
            let hit = surface.nearest(point, f64::INFINITY);
            sum += hit.map_or(f64::INFINITY, |hit| hit.distance * hit.distance);
        }
    }
    (sum / count).sqrt()
}

/// The larger of the two ways, in thousandths of the diagonal.
fn error(model: &Mesh, level: &Mesh) -> f64 {
    1000.0 * distance(model, level).max(distance(level, model)) / model.bounds().size().length()
}

fn geometric_mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    libm::exp(values.map(libm::log).sum::<f64>() / count)
}

pub fn run(samples: &[Sample]) -> Result {
    println!(
        "| Model | Triangles | Ours | gltfpack | Our error | Its error | Ratio | Ratio to `-sv` \
         | Our ms | Its ms | Without Node's start |\n{}|",
        "|---".repeat(11)
    );
    let (input, mut ratios) = (folder()?.join("model.glb"), Vec::new());
    for Sample { name, mesh } in samples {
        let mut model = Model::from(mesh.clone());
        model.up = Up::Y;
        std::fs::write(&input, seastack_export::glb_bytes(&model)?)?;
        let model = read(&input)?;
        let share_of = |made: &Made| made.mesh.triangles.len() as f64 / mesh.triangles.len() as f64;

        // Whichever stops short sets the count for both.
        let mut share = SHARE;
        let mut peer = quickest(|| theirs(&input, share, &[]))?;
        let own = quickest(|| ours(&input, share_of(&peer)))?;
        if share_of(&own) > share_of(&peer) * (1.0 + EQUAL) {
            share = share_of(&own);
            peer = quickest(|| theirs(&input, share, &[]))?;
        }
        let optimised = theirs(&input, share, &["-sv"])?;

        let [a, b, c] = [&own, &peer, &optimised].map(|made| error(&model, &made.mesh));
        let counts = [mesh, &own.mesh, &peer.mesh].map(|mesh| mesh.triangles.len().to_string());
        let times = [own.seconds, peer.whole_seconds, peer.seconds];
        println!(
            "| {name} | {} | {a:.3} | {b:.3} | {:.2} | {:.2} | {} |",
            counts.join(" | "),
            a / b,
            a / c,
            times.map(|time| format!("{:.0}", time * 1e3)).join(" | "),
        );
        ratios.push([a / b, a / c, times[0] / times[1], times[0] / times[2]]);
    }
    let names = ["error", "error to -sv", "time", "time without Node's start"];
    println!();
    for (at, name) in names.into_iter().enumerate() {
        let column = ratios.iter().map(|row| row[at]);
        let (mean, worst) = (geometric_mean(column.clone()), column.fold(0.0, f64::max));
        println!("Ratio of {name}: {mean:.2} on the geometric mean, {worst:.2} at worst");
    }
    Ok(())
}

fn round(step: u32, steps: u32) -> DVec3 {
    let (sin, cos) = libm::sincos(TAU * f64::from(step) / f64::from(steps));
    DVec3::new(cos, sin, 0.0)
}

/// Each cap is a fan from a point of its rim.
fn cylinder(triangles: u32) -> Mesh {
    let sides = triangles / 4;
    let ring = |z: f64| (0..sides).map(move |side| round(side, sides).with_z(z));
    let mut faces = Vec::new();
    for (a, b) in (0..sides).map(|side| (side, (side + 1) % sides)) {
        faces.extend([[a, b, sides + b], [a, sides + b, sides + a]]);
        if a != 0 && b != 0 {
            faces.extend([[0, b, a], [sides, sides + a, sides + b]]);
        }
    }
    Mesh::new(ring(0.0).chain(ring(1.0)).collect(), faces)
}

/// Two fans, from the tip and from the middle of the base.
fn cone(triangles: u32) -> Mesh {
    let sides = triangles / 2;
    let rim = (0..sides).map(|side| round(side, sides));
    let edges = (0..sides).map(|side| (side, (side + 1) % sides));
    let faces = edges.flat_map(|(a, b)| [[a, b, sides], [b, a, sides + 1]]);
    Mesh::new(
        rim.chain([DVec3::Z, DVec3::ZERO]).collect(),
        faces.collect(),
    )
}

fn torus(triangles: u32) -> Mesh {
    let steps = (triangles / 2).isqrt();
    let cells = (0..steps).flat_map(|a| (0..steps).map(move |b| (a, b)));
    let place = |(a, b)| round(a, steps) * (3.0 + round(b, steps).x) + DVec3::Z * round(b, steps).y;
    let at = |a: u32, b: u32| a % steps * steps + b % steps;
    let faces = cells.clone().flat_map(|(a, b)| {
        let (near, far) = (at(a, b), at(a + 1, b + 1));
        [[near, at(a + 1, b), far], [near, far, at(a, b + 1)]]
    });
    Mesh::new(cells.map(place).collect(), faces.collect())
}

/// The time of the usual two levels, on shapes of ten times the triangles.
pub fn growth(_: &[Sample]) -> Result {
    const SIZES: [u32; 3] = [2_000, 20_000, 200_000];
    println!("| CPU ms | 2,000 | 20,000 | 200,000 | Last step |\n|---|---|---|---|---|");
    let shapes: [fn(u32) -> Mesh; 3] = [torus, cylinder, cone];
    for (name, shape) in ["torus", "capped cylinder", "cone"].into_iter().zip(shapes) {
        let mut times = [f64::MAX; 3];
        for (size, time) in SIZES.into_iter().zip(&mut times) {
            let (model, levels) = (Model::from(shape(size)), [0.5, 0.22].map(Level::new));
            for _ in 0..RUNS {
                let start = cpu_seconds();
                reduce(&model, &levels, &SimplifyOptions::default())?;
                *time = time.min(cpu_seconds() - start);
            }
        }
        let cells = times.map(|time| format!("{:.1}", time * 1e3)).join(" | ");
        println!("| {name} | {cells} | {:.1} |", times[2] / times[1]);
    }
    Ok(())
}

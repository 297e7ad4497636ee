//! `fix --preset print` beside MeshFix and MeshLab, each from a PLY file to a PLY file.
//!
//! The arguments are models, or folders of them. With none, it mends damaged tori of a million
//! triangles.

mod damaged;
mod trial;

use std::path::{Path, PathBuf};

use seastack_import::{Found, ReadOptions, find_models};
use seastack_repair::glam::DVec3;
use seastack_repair::{Mesh, Up};

use trial::{TOOLS, Trial};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Names a folder for scratch files, in place of one under `target`.
const FOLDER: &str = "SEASTACK_BENCH_FOLDER";
/// A mesh is a sheet, and encloses nothing, if this share of its area faces one way.
const SHEET: f64 = 0.7;

fn main() -> Result {
    let usual = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/peers/repair-files");
    let folder = std::env::var_os(FOLDER).map_or_else(usual, PathBuf::from);
    let paths = Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from));
    let samples = match paths.is_empty() {
        true => damaged::tori()?,
        false => paths.iter().flat_map(|path| load(path)).collect(),
    };

    println!("| Model | Triangles | {} |", TOOLS.join(" | "));
    println!("|---|---|{}", "---|".repeat(TOOLS.len()));
    let mut rows = Vec::new();
    for (name, mesh) in samples {
        let triangles = mesh.triangles.len();
        let trials = trial::run_all(mesh, &folder)?;
        let cells = trials.each_ref().map(Trial::to_string);
        println!("| {name} | {triangles} | {} |", cells.join(" | "));
        rows.push(trials);
    }
    summarise(&rows);
    Ok(())
}

/// Each readable model at `path` that is no sheet, as one welded mesh with Z up.
fn load(path: &Path) -> Vec<(String, Mesh)> {
    let files = match path.is_dir() {
        true => find_models(path, &[]),
        false => vec![(path.to_owned(), Found::Model)],
    };
    let read = |(file, _): (PathBuf, Found)| {
        let model = ReadOptions::new()
            .decode_textures(false)
            .read(&file)
            .ok()?
            .model;
        let mut mesh = Mesh::default();
        (model.with_up(Up::Z).parts.iter()).for_each(|part| mesh.append(&part.mesh));
        let across: DVec3 = mesh.faces().map(|[a, b, c]| (b - a).cross(c - a)).sum();
        let name = file.file_name()?.to_string_lossy().into_owned();
        (across.length() / 2.0 < SHEET * mesh.area()).then(|| (name, mesh.welded()))
    };
    files.into_iter().filter_map(read).collect()
}

fn summarise(rows: &[[Trial; 3]]) {
    let shared = Vec::from_iter(
        rows.iter()
            .filter(|row| row.iter().all(|one| one.is_closed)),
    );
    let (all, closed) = (rows.len(), shared.len());
    if closed == 0 {
        return;
    }
    println!(
        "\nOf {all} models. Mean distances and times are of the {closed} that every tool closes.\n"
    );
    println!(
        "| Tool | Closed | Solid | Added | Lost | The larger | With buried faces | CPU s | Median ms |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for (tool, name) in TOOLS.iter().enumerate() {
        let count =
            |counts: fn(&Trial) -> bool| rows.iter().filter(|row| counts(&row[tool])).count();
        let sum = |of: fn(&Trial) -> f64| shared.iter().map(|row| of(&row[tool])).sum::<f64>();
        let mean = |of| format!("{:.2}%", 100.0 * sum(of) / closed as f64);
        let mut times = Vec::from_iter(shared.iter().map(|row| 1000.0 * row[tool].seconds));
        times.sort_by(f64::total_cmp);
        println!(
            "| {name} | {} | {} | {} | {} | {} | {} | {:.2} | {:.1} |",
            count(|one| one.is_closed),
            count(|one| one.is_solid),
            mean(|one| one.added),
            mean(|one| one.lost),
            mean(|one| one.added.max(one.lost)),
            mean(|one| one.added.max(one.removed)),
            sum(|one| one.seconds),
            times.get(closed / 2).unwrap_or(&f64::NAN),
        );
    }
}

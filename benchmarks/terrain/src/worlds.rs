//! The terrain of the continent, and of worlds with a tenth and with ten times its cells.

use std::process::Command;
use std::time::Instant;

use seastack_world::{Part, Preset, Recipe, Run, write_world};
use support::{cpu_seconds, peak_megabytes};

use crate::Result;
use crate::stages::Stages;

/// Each has ten times the cells of the one before.
const COLUMNS: [u32; 3] = [648, 2048, 6476];

pub fn compare(with_large: bool) -> Result {
    let mut smaller: Option<f64> = None;
    for columns in &COLUMNS[..if with_large { 3 } else { 2 }] {
        let output = Command::new(std::env::current_exe()?)
            .args(["--columns", &columns.to_string()])
            .output()?;
        let text = String::from_utf8_lossy(&output.stdout);
        let total = text
            .split_whitespace()
            .last()
            .and_then(|total| total.parse::<f64>().ok());
        let total = total.filter(|_| output.status.success());
        let total = total.ok_or_else(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
        print!("{text}");
        if let Some(smaller) = smaller.replace(total) {
            println!(
                "  {:.1} times the time for ten times the cells; the aim is 13",
                total / smaller
            );
        }
    }
    Ok(())
}

/// Prints the cost of each stage, and the total last.
pub fn make_one(columns: u32) -> Result {
    let mut recipe = Recipe::new(Preset::Continent);
    recipe.land.cells = [columns, columns * 3 / 4];
    // The continent's own, which would otherwise change with the size.
    recipe.map.scale = Some(2);
    let stages = Stages::default();
    let note = |stage: &str, _| stages.note(stage);
    let mut run = Run::default();
    (run.until, run.progress) = (Part::Terrain, &note);

    let (folder, clock) = (tempfile::tempdir()?, Instant::now());
    let report = write_world(&recipe, folder.path(), &run)?;
    let wall = clock.elapsed().as_secs_f64();
    let stages = stages.finish();
    if !report.ok {
        return Err(report.to_string().into());
    }

    let [columns, rows] = recipe.land.cells;
    println!("{columns} x {rows} cells, {wall:.1} s by the clock");
    if let Some(megabytes) = peak_megabytes() {
        let per_cell = 1e6 * megabytes / f64::from(columns * rows);
        println!("  {megabytes} MB at the peak, {per_cell:.0} bytes a cell; the aim is 100");
    }
    for (stage, seconds) in stages {
        println!("  {stage:12} {seconds:7.2}");
    }
    println!("  {:12} {:7.2}", "CPU seconds", cpu_seconds());
    Ok(())
}

//! Walkable ground, with its files and gates.

use std::process::Command;

use seastack_ground::{Recipe, Run, write_ground};
use support::{cpu_seconds, peak_megabytes};

use crate::Result;
use crate::stages::Stages;

/// Cells along a side, and the CPU seconds that are aimed at.
const SIZES: [(u32, f64); 2] = [(2048, 25.0), (4096, 100.0)];

pub fn compare() -> Result {
    for (cells, aim) in SIZES {
        println!("ground of {cells} x {cells} cells; the aim is {aim} s and 80 bytes a cell");
        let mut command = Command::new(std::env::current_exe()?);
        if !command
            .args(["--ground-cells", &cells.to_string()])
            .status()?
            .success()
        {
            return Err("the ground could not be made".into());
        }
    }
    Ok(())
}

/// Prints the cost of each stage of alpine ground on cells of 2 m.
pub fn make_one(cells: u32) -> Result {
    let mut recipe = Recipe::default();
    recipe.landscape = Some("alpine".into());
    recipe.size_m = Some(2.0 * f64::from(cells));
    let stages = Stages::default();
    let note = |stage: &str, _| stages.note(stage);
    let mut run = Run::default();
    run.progress = &note;
    let report = write_ground(&recipe, tempfile::tempdir()?.path(), &run)?;
    let stages = stages.finish();
    if !report.ok {
        return Err(report.to_string().into());
    }

    let facts: serde_json::Value = serde_json::from_str(&report.to_json())?;
    let updates = facts["cell_updates"].as_f64().unwrap_or(0.0) / 1e6;
    for (stage, seconds) in stages {
        println!("  {stage:12} {seconds:7.2}");
        if stage == "erosion" {
            println!(
                "    {updates:.0} million cell updates, {:.0} million a second",
                updates / seconds
            );
        }
    }
    println!("  {:12} {:7.2}", "CPU seconds", cpu_seconds());
    if let Some(megabytes) = peak_megabytes() {
        println!(
            "  {:.0} bytes a cell at the peak",
            1e6 * megabytes / f64::from(cells * cells)
        );
    }
    Ok(())
}

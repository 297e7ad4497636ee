//! The CPU time of a coast, with its gates and files, and of its picture.

use seastack_coast::{Coast, Recipe, Run, View};
use support::{cpu_seconds, peak_megabytes};

/// Metres along a side, and whether it is a draft. The smallest come first, for the peak of memory.
const CASES: [(u32, bool); 4] = [(512, true), (256, false), (512, false), (1024, false)];

fn main() {
    println!("| Coast | CPU s | MB held | `coast.glb`, MB | Stored triangles | Picture, CPU s |");
    for (size, draft) in CASES {
        let (mut recipe, mut run) = (Recipe::new(7), Run::default());
        (recipe.size, recipe.cliff_m, run.draft) = (size, Some(34.0), draft);
        let start = cpu_seconds();
        let coast = Coast::build(&recipe, &run).expect("it builds");
        let (built, megabytes) = (cpu_seconds() - start, coast.files()[0].1.len() / 1_000_000);

        let picture = (size == 512 && !draft).then(|| {
            let start = cpu_seconds();
            (coast.picture(View::Air, [1600, 900], 8, &|_, _| {})).expect("it renders");
            format!("{:.0}", cpu_seconds() - start)
        });
        let (folder, start) = (
            tempfile::tempdir().expect("a folder can be made"),
            cpu_seconds(),
        );
        let report = coast.write(folder.path()).expect("it is written");
        assert!(report.ok, "{report}");
        println!(
            "| {size} m{} | {:.1} | {} | {megabytes} | {} | {} |",
            if draft { ", draft" } else { "" },
            built + cpu_seconds() - start,
            peak_megabytes().map_or(String::new(), |it| it.to_string()),
            report.facts["stored_triangles"],
            picture.unwrap_or_default(),
        );
    }
}

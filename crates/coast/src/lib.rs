//! A coast.

mod error;
mod forms;
mod kit;
mod land;
mod level;
mod line;
mod looks;
mod map;
mod plan;
mod plants;
mod recipe;
mod solid;
mod stones;
mod views;

pub use error::CoastError;
pub use recipe::{Climate, Recipe};
pub use seastack_geology::Rock;
pub use views::View;

/// For development.
pub fn look(recipe: &Recipe, draft: bool, views: &[View], size: [u32; 2], samples: u32, out: &str) -> Result<(), Box<dyn std::error::Error>> {
    let cpu = || std::fs::read_to_string("/proc/self/stat").map(|s| { let f: Vec<_> = s.split(' ').collect(); (f[13].parse::<f64>().unwrap() + f[14].parse::<f64>().unwrap()) / 100.0 }).unwrap();
    let plan = plan::Plan::draw(recipe)?;
    eprintln!("{:?} cliff {} arches {} stacks {} caves {} path {}", plan.geology.rock, plan.cliff_m, plan.solid.arches.len(), plan.solid.stacks.len(), plan.solid.caves.len(), plan.path.line.0.len());
    let side = plan.square.side + 1;
    let map = seastack_mesh::Image::from_fn([side; 2], |[x, y]| {
        let node = [x, side - 1 - y];
        let at = plan.square.place(node);
        let (h, s) = (plan.ground.at(at), plan.ground.slope(at));
        let l = ((0.6 + 0.6 * s.x - 0.4 * s.y) / (1.0 + s.length_squared()).sqrt()).clamp(0.1, 1.0) + 0.3;
        let c = if plan.from_path[node] < 1.0 { [255.0, 0.0, 0.0] } else if plan.from_stream[node] < 1.0 { [0.0, 0.0, 255.0] }
        else if plan.solid.caves.iter().any(|c| line::beside(c.at(0.0), c.at(c.length), at).0 < 2.0) { [255.0, 0.0, 255.0] }
        else if plan.solid.arches.iter().any(|c| c.centre.distance(at) < 3.0) || plan.path.lookout.truncate().distance(at) < 3.0 { [255.0, 255.0, 0.0] }
        else if h < 0.0 { [40.0, 190.0 + 5.0 * h, 220.0 + 3.0 * h] } else { match plan.columns[node] { solid::Column::Rock => [150.0, 140.0, 130.0], solid::Column::Floor => [230.0, 210.0, 160.0], _ => [70.0 + 2.0 * h, 150.0, 60.0] } };
        let c = c.map(|v: f64| (v * l) as u8);
        [c[0], c[1], c[2], 255]
    });
    seastack_export::write_image(&map, format!("{out}_map.png").as_ref())?;
    if views.is_empty() { eprintln!("plan {}", cpu()); return Ok(()); }
    let level = level::Level::build(&plan, if draft { 256 } else { std::env::var("T").map_or(1024, |k| k.parse().unwrap()) }, draft, &|stage, _| eprint!("{:.1} {stage} ", cpu()))?;
    let graph = level.sight(0);
    let count = |l: usize| level.land.chunks.iter().fold([0, 0], |s, c| [s[0] + c.rock[l].triangles.len(), s[1] + c.ground[l].triangles.len()]);
    let mut kinds = std::collections::BTreeMap::new();
    level.placed.iter().for_each(|p| *kinds.entry(p.kind).or_insert(0) += 1);
    eprintln!("{:.1}\ncell {:.2} tris {:?} stored {} placed {} {kinds:?}", cpu(), level.land.cell, [0, 1, 2].map(count), graph.stored_triangles(), graph.placed_triangles());
    let _ = (level.collider(), level.rock());
    for (number, view) in views.iter().enumerate() {
        let mut settings = view.settings(&plan, seastack_mesh::Up::Z);
        (settings.size, settings.samples) = (size, samples);
        seastack_export::write_image(&seastack_render::render_graph(&graph, &settings)?.image, format!("{out}_{number}.png").as_ref())?;
        eprint!("{:.1} ", cpu());
    }
    Ok(())
}

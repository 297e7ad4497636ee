//! Convex decompositions, beside CoACD.

use seastack_bake::glam::{DAffine3, DQuat, DVec3};
use seastack_bake::{Collider, Mesh, Model, collider};
use seastack_mesh::{Bounds, Surface, Topology};
use support::cpu_seconds;

use crate::models::Sample;
use crate::{Result, peer};

/// CoACD takes minutes, so it gets few models: the largest solid of each, and whether that is turned.
const MODELS: [(&str, bool); 5] = [
    ("bone", false),
    ("engine", false),
    ("engine", true),
    ("cow", false),
    ("aeroplane", false),
];
const HULLS: u32 = 16;
/// The default of `seastack bake`. CoACD has no such limit.
const TRIANGLES: usize = 128;
pub const DECOMPOSITION: Collider = decomposition(HULLS as usize);
const SAMPLES: u32 = 400_000;
/// Steps whose multiples spread evenly over the unit cube.
const SPREAD: DVec3 = DVec3::new(0.819_172_513_396, 0.671_043_606_704, 0.549_700_477_902);

const fn decomposition(max_hulls: usize) -> Collider {
    Collider::Decomposition {
        max_hulls,
        max_triangles: TRIANGLES,
    }
}

pub fn run(samples: &[Sample]) -> Result {
    println!(
        "CoACD may make {HULLS} hulls, and we as many as it did; each cell is ours / CoACD's\n"
    );
    println!("| Model | Hulls | Triangles | Fit | CPU s | Times as fast |");
    println!("|---|---|---|---|---|---|");
    for (name, is_turned) in MODELS {
        let Some(sample) = samples.iter().find(|sample| sample.name == name) else {
            continue;
        };
        let solid = largest_solid(&sample.mesh);
        let (mesh, note) = if is_turned {
            (&turned(&solid), ", turned")
        } else {
            (&solid, "")
        };
        let theirs = peer::ask("coacd", &[HULLS], mesh)?;
        let (ours, seconds) = timed(mesh, decomposition(theirs.meshes.len()));
        let both = |digits: usize, figure: &dyn Fn(&[Mesh]) -> f64| {
            format!(
                "{:.digits$} / {:.digits$}",
                figure(&ours),
                figure(&theirs.meshes)
            )
        };
        println!(
            "| {name}{note} | {} | {} | {} | {seconds:.2} / {:.0} | {:.0} |",
            both(0, &|hulls| hulls.len() as f64),
            both(0, &|hulls| hulls
                .iter()
                .map(|hull| hull.triangles.len() as f64)
                .sum()),
            both(3, &|hulls| fit(mesh, hulls)),
            theirs.seconds,
            theirs.seconds / seconds,
        );
    }
    Ok(())
}

/// The closed shell of `mesh` with the most volume. Both programs need one for a fit to be measured.
fn largest_solid(mesh: &Mesh) -> Mesh {
    let topology = Topology::of(mesh);
    let mut shells = vec![Vec::new(); topology.shell_count()];
    for (face, &corners) in mesh.triangles.iter().enumerate() {
        if let Some(shell) = topology.shell_of(face) {
            shells[shell].push(corners);
        }
    }
    let shells = shells.into_iter().map(|faces| mesh.subset(faces));
    let closed = shells.filter(|shell| Topology::of(shell).is_closed());
    closed
        .max_by(|a, b| a.volume().total_cmp(&b.volume()))
        .unwrap_or_default()
}

/// `mesh` turned by about 50°, round an axis that is none of its own.
fn turned(mesh: &Mesh) -> Mesh {
    let mut mesh = mesh.clone();
    mesh.transform(DAffine3::from_quat(
        DQuat::from_xyzw(1.0, 2.0, 3.0, 8.0).normalize(),
    ));
    mesh
}

/// A collider, and the CPU seconds that it took.
pub fn timed(mesh: &Mesh, kind: Collider) -> (Vec<Mesh>, f64) {
    let model = Model::from(mesh.clone());
    let start = cpu_seconds();
    let hulls = collider(&model, kind).expect("the model is sound");
    (hulls, cpu_seconds() - start)
}

/// The volume that is in both the model and the hulls, over that in either.
fn fit(mesh: &Mesh, hulls: &[Mesh]) -> f64 {
    let solids = [
        Surface::new(mesh.faces()),
        Surface::new(hulls.iter().flat_map(Mesh::faces)),
    ];
    let bounds = Bounds::union(solids[0].bounds(), solids[1].bounds());
    let (mut both, mut either) = (0, 0);
    for sample in 0..SAMPLES {
        let point = bounds.min + bounds.size() * (SPREAD * f64::from(sample) + 0.5).fract();
        let [in_model, in_hulls] = solids.each_ref().map(|solid| solid.contains(point));
        both += u32::from(in_model && in_hulls);
        either += u32::from(in_model || in_hulls);
    }
    f64::from(both) / f64::from(either)
}

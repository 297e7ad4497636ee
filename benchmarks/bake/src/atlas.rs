//! Atlases, beside xatlas.

use seastack_bake::glam::{DVec2, DVec3};
use seastack_bake::{AtlasOptions, Mesh, Model, unwrap};
use support::cpu_seconds;

use crate::models::Sample;
use crate::{Result, peer};

const SIZE: u32 = 1024;
const PADDING: u32 = 2;
/// A face is badly stretched if a length on it is this many times too long or too short.
const BAD_STRETCH: f64 = 1.25;

pub fn run(samples: &[Sample]) -> Result {
    println!("Atlases of {SIZE}², padding {PADDING}; each cell is ours / xatlas's\n");
    println!(
        "| Model | Triangles | Charts | Covered, % | L² stretch | Badly stretched, % | CPU s |"
    );
    println!("|---|---|---|---|---|---|---|");
    for Sample { name, mesh } in samples {
        let (flat, seconds) = unwrapped(mesh);
        let ours = Quality::of(mesh, &flat, DVec2::splat(SIZE.into()));
        let answer = peer::ask("xatlas", &[SIZE, PADDING], mesh)?;
        let theirs = Quality::of(mesh, &answer.meshes[0], answer.page);
        let both = |digits: usize, figure: fn(&Quality) -> f64| {
            format!("{:.digits$} / {:.digits$}", figure(&ours), figure(&theirs))
        };
        println!(
            "| {name} | {} | {} | {} | {} | {} | {seconds:.2} / {:.2} |",
            mesh.triangles.len(),
            both(0, |atlas| atlas.charts as f64),
            both(1, |atlas| 100.0 * atlas.coverage),
            both(3, |atlas| atlas.stretch),
            both(1, |atlas| 100.0 * atlas.badly_stretched),
            answer.seconds,
        );
    }
    Ok(())
}

/// The faces of `mesh` with our texels for positions, and the CPU seconds that they took.
pub fn unwrapped(mesh: &Mesh) -> (Mesh, f64) {
    let (mut model, mut options) = (Model::from(mesh.clone()), AtlasOptions::new(SIZE));
    (options.padding, options.find_buried) = (PADDING, false);
    let start = cpu_seconds();
    unwrap(&mut model, &options).expect("the model is sound");
    let seconds = cpu_seconds() - start;
    let mesh = model.parts.swap_remove(0).mesh;
    let texels = mesh
        .uvs
        .iter()
        .map(|uv| uv.as_dvec2().extend(0.0) * f64::from(SIZE));
    (Mesh::new(texels.collect(), mesh.triangles), seconds)
}

struct Quality {
    /// Sets of faces that share edges in the atlas.
    charts: usize,
    coverage: f64,
    /// Of Sander and others (2001): the root mean square of the metres to a texel, where 1 is even.
    stretch: f64,
    /// A share of the surface.
    badly_stretched: f64,
}

impl Quality {
    /// Faces with no area in `flat` are left out.
    fn of(mesh: &Mesh, flat: &Mesh, page: DVec2) -> Self {
        let mut faces = Vec::new();
        let mut mapped = Vec::new();
        for (([a, b, c], uvs), &corners) in mesh.faces().zip(flat.faces()).zip(&flat.triangles) {
            let (s, t) = (uvs[1] - uvs[0], uvs[2] - uvs[0]);
            let doubled = s.cross(t).z;
            if doubled != 0.0 {
                let along_u = ((b - a) * t.y - (c - a) * s.y) / doubled;
                let along_v = ((c - a) * s.x - (b - a) * t.x) / doubled;
                faces.push((
                    (b - a).cross(c - a).length() / 2.0,
                    singular_values(along_u, along_v),
                ));
                mapped.push(corners);
            }
        }
        let flat = flat.subset(mapped);
        let area: f64 = faces.iter().map(|face| face.0).sum();
        let texels_to_a_metre = (flat.area() / area).sqrt();
        let mean = |figure: fn(DVec2) -> f64| {
            let weighted = faces
                .iter()
                .map(|face| face.0 * figure(face.1 * texels_to_a_metre));
            weighted.sum::<f64>() / area
        };
        Self {
            charts: seastack_mesh::Topology::of(&flat).shell_count(),
            coverage: flat.area() / page.element_product(),
            stretch: mean(|scales| scales.length_squared() / 2.0).sqrt(),
            badly_stretched: mean(|scales| f64::from(scales.x.max(1.0 / scales.y) > BAD_STRETCH)),
        }
    }
}

/// Of the matrix with these columns, the greater first.
fn singular_values(u: DVec3, v: DVec3) -> DVec2 {
    let (a, b, c) = (u.dot(u), u.dot(v), v.dot(v));
    let spread = DVec2::new(a - c, 2.0 * b).length();
    DVec2::new(a + c + spread, a + c - spread).map(|twice| (twice.max(0.0) / 2.0).sqrt())
}

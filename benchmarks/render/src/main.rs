//! The renderer beside Cycles and Embree, on one scene with one camera and one light.

// The hierarchy is private to its crate, and is timed alone.
#[allow(dead_code)]
#[path = "../../../crates/render/src/bvh/mod.rs"]
mod bvh;
mod error;
mod peer;
mod rays;
mod stage;
mod valley;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::{Parser, ValueEnum};
use seastack_render::glam::DVec3;
use seastack_render::{Camera, Daylight, Orbit, SceneGraph, Settings, Studio, render_graph};
use support::cpu_seconds;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const HERE: &str = env!("CARGO_MANIFEST_DIR");
const HERO_VIEW: Orbit = Orbit {
    azimuth: -13.0,
    elevation: 12.0,
};
const VALLEY_TREES: u32 = 100_000;
const OUTDOOR_LENS: f64 = 28.0;

#[derive(Parser)]
struct Args {
    /// A GLB, `arch` for a new one from `seastack arch`, or `valley` [default: the last two]
    scene: Option<String>,

    /// What to measure
    #[arg(long, value_delimiter = ',', default_value = "picture,error,rays")]
    only: Vec<Measure>,

    /// Pixels across the picture, which is 16:9
    #[arg(long, default_value_t = 1280)]
    width: u32,

    /// Samples for each of its pixels
    #[arg(long, default_value_t = Settings::default().samples)]
    samples: u32,

    /// Pixels across the pictures whose error is measured
    #[arg(long, default_value_t = 480)]
    error_width: u32,

    /// Samples in each of the two references that the error is measured from
    #[arg(long, default_value_t = 64)]
    reference: u32,

    /// See the GLB in daylight: the eye's X,Y,Z and then the target's, in the file's axes
    #[arg(long, value_delimiter = ',', allow_hyphen_values = true)]
    view: Vec<f64>,

    /// Where to keep the pictures and stage.json [default: target/bench/render]
    #[arg(long)]
    out: Option<PathBuf>,

    /// Leave Cycles out
    #[arg(long)]
    no_cycles: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Measure {
    /// The time and the memory of one whole picture
    Picture,
    /// Time at equal error, beside Cycles
    Error,
    /// Rays a second, beside Embree
    Rays,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let root = Path::new(HERE).join("../..").canonicalize()?;
    let out = args
        .out
        .clone()
        .unwrap_or_else(|| root.join("target/bench/render"));
    let scenes = args
        .scene
        .as_deref()
        .map_or(vec!["arch", "valley"], |scene| vec![scene]);
    for scene in scenes {
        let out = out.join(Path::new(scene).file_stem().unwrap_or_default());
        fs::create_dir_all(&out)?;
        run(&args, scene, &root, &out.canonicalize()?)?;
    }
    Ok(())
}

fn run(args: &Args, scene: &str, root: &Path, out: &Path) -> Result<()> {
    let read = |glb: &Path| seastack_import::read_graph(glb);
    let (graph, view) = match (scene, &args.view[..]) {
        ("valley", []) => valley::valley(VALLEY_TREES).map(|(graph, view)| (graph, Some(view)))?,
        ("arch", []) => (read(&build_arch(root, out)?)?, None),
        (glb, []) => (read(glb.as_ref())?, None),
        (glb, &[x, y, z, u, v, w]) => {
            let view = Camera::new(DVec3::new(x, y, z), DVec3::new(u, v, w), OUTDOOR_LENS);
            (read(glb.as_ref())?, Some(view))
        }
        _ => return Err("give --view six numbers".into()),
    };
    let (instances, triangles) = (graph.instances().len(), graph.placed_triangles());
    println!("\n{scene}: {instances} instances, {triangles} placed triangles");

    let size = |width| [width, width * 9 / 16];
    let mut settings = Settings::new(size(args.width), args.samples);
    let camera = match view {
        Some(camera) => camera,
        None => Camera::framing_graph(&graph, settings.size, HERO_VIEW, Camera::DEFAULT_LENS)?,
    };
    settings.camera = Some(camera);
    settings.studio = Studio::default().with_glow();
    settings.daylight = view.map(|_| Daylight::default());
    if args.only.contains(&Measure::Picture) {
        picture(&graph, &settings, out)?;
    }
    if args.only.contains(&Measure::Error) {
        settings.size = size(args.error_width);
        // Cycles is given neither haze nor a plain.
        if let Some(daylight) = &mut settings.daylight {
            (daylight.visibility, daylight.ground) = (f64::INFINITY, None);
        }
        let stage = stage::write(&graph, &settings, &camera, out)?;
        let stage = (!args.no_cycles).then_some(&*stage);
        error::compare(&graph, &settings, args.reference, stage, out)?;
    }
    if args.only.contains(&Measure::Rays) {
        rays::compare(&graph, &camera, out)?;
    }
    println!("The pictures are in {}.", out.display());
    Ok(())
}

/// The time runs from the loaded scene to the written picture.
fn picture(graph: &SceneGraph, settings: &Settings, out: &Path) -> Result<()> {
    let start = cpu_seconds();
    let picture = render_graph(graph, settings)?;
    seastack_export::write_image(&picture.image, &out.join("seastack.png"))?;
    let ([width, height], samples, seconds) =
        (settings.size, settings.samples, cpu_seconds() - start);
    println!("{width} × {height}, {samples} samples: {seconds:.2} CPU s");
    if let Some(peak) = support::peak_megabytes() {
        println!("peak memory of this process so far: {peak} MB");
    }
    Ok(())
}

fn build_arch(root: &Path, out: &Path) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.args(["run", "--release", "--quiet", "--package", "seastack", "--"]);
    cargo.args(["arch", "--quiet", "--out"]).arg(out);
    if !cargo.current_dir(root).status()?.success() {
        return Err("`seastack arch` failed; give the path of a GLB instead".into());
    }
    Ok(out.join("arch.glb"))
}

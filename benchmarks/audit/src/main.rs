//! The audit beside trimesh and MeshLab, how it grows with its input, and how soon it refuses.
//!
//! With the argument `peers`, `growth` or `limits`, only that part runs. Each timing is a process of
//! its own. `agreement FILE…` compares the faces that cross with MeshLab's.

mod agreement;
mod limits;
mod shapes;

use std::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};

use seastack_audit::{Auditor, Mesh, Model, Rules};
use seastack_export::write_model;
use support::{cpu_seconds, peak_megabytes, python};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// The median of this many runs is reported: `SEASTACK_RUNS`, or 3.
fn runs() -> Result<usize> {
    let given = std::env::var("SEASTACK_RUNS").map_or(Ok(3), |text| text.parse::<usize>());
    Ok(given?.max(1))
}

fn main() -> Result {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    match args[..] {
        ["time", task, path] => time(task, path.as_ref()),
        ["peers"] => peers(),
        ["growth"] => growth(),
        ["limits"] => limits::run(),
        ["refuse", path] => limits::refuse(path.as_ref()),
        ["agreement", ref paths @ ..] => agreement(paths),
        [] => peers().and_then(|()| growth()).and_then(|()| limits::run()),
        _ => Err("give `peers`, `growth`, `limits`, `agreement FILE…` or nothing".into()),
    }
}

/// Does one task on one file, and prints its CPU seconds and the peak megabytes.
fn time(task: &str, path: &Path) -> Result {
    let no_gates = "version = 1\ndefaults = false";
    let auditor = Auditor::new(Rules::parse(if task == "audit" {
        "version = 1"
    } else {
        no_gates
    })?);
    let mut start = cpu_seconds();
    let subject = auditor.open(path)?;
    let mut report = auditor.rules().audit(&subject)?;
    if task == "crossings" {
        let rules = Rules::parse("version = 1\n[[rule]]\ntype = 'self-intersection'")?;
        start = cpu_seconds();
        report = rules.audit(&subject)?;
    }
    let seconds = cpu_seconds() - start;
    let is_one_shell = report.stats.as_ref().is_some_and(|stats| stats.shells == 1);
    if !report.ok || report.warnings().count() > 0 || !is_one_shell {
        return Err(format!("the model is sound, but the report is:\n{report}").into());
    }
    println!("{seconds} {}", peak_megabytes().unwrap_or(f64::NAN));
    Ok(())
}

/// The median of each number that `command` prints.
fn medians<const N: usize>(command: &mut Command) -> Result<[f64; N]> {
    let runs = runs()?;
    let mut columns: [Vec<f64>; N] = std::array::from_fn(|_| vec![f64::NAN; runs]);
    for run in 0..runs {
        let output = command.output()?;
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        let text = String::from_utf8(output.stdout)?;
        let last_line = text.lines().last().unwrap_or_default();
        for (column, word) in columns.iter_mut().zip(last_line.split(' ')) {
            column[run] = word.parse()?;
        }
    }
    Ok(columns.map(|mut column| {
        column.sort_by(f64::total_cmp);
        column[runs / 2]
    }))
}

fn ours(task: &str, path: &Path) -> Result<[f64; 2]> {
    medians(
        Command::new(std::env::current_exe()?)
            .args(["time", task])
            .arg(path),
    )
}

fn theirs(peer: &str, path: &Path) -> Result<[f64; 3]> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("peers.py");
    medians(python().arg(script).arg(peer).arg(path))
}

fn agreement(paths: &[&str]) -> Result {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("agreement.py");
    let mut judge = python().arg(script).stdin(Stdio::piped()).spawn()?;
    let input = judge.stdin.take().ok_or("Python has no standard input")?;
    agreement::write_findings(paths, &mut std::io::BufWriter::new(input))?;
    if !judge.wait()?.success() {
        return Err("the comparison failed".into());
    }
    Ok(())
}

fn peers() -> Result {
    let folder = tempfile::tempdir()?;
    let sphere = Model::from(shapes::icosphere(8));
    println!(
        "A sphere of {} triangles, in CPU seconds",
        sphere.triangle_count()
    );
    println!(
        "file  task                 ours     MB  peer                    theirs  ratio  target"
    );
    for format in ["stl", "glb"] {
        let path = folder.path().join("sphere").with_extension(format);
        write_model(&sphere, &path)?;
        let [reading, topology, shells] = theirs("trimesh", &path)?;
        let [_, search, crossing_faces] = theirs("meshlab", &path)?;
        if (shells, crossing_faces) != (1.0, 0.0) {
            return Err("a peer finds the sphere faulty".into());
        }
        let rows = [
            (
                "topology",
                "reading, topology",
                "trimesh with split",
                reading + topology,
                10,
            ),
            (
                "crossings",
                "self-intersection",
                "MeshLab, search alone",
                search,
                3,
            ),
            (
                "audit",
                "default audit",
                "trimesh, topology alone",
                topology,
                5,
            ),
        ];
        for (task, label, peer, theirs, target) in rows {
            let [seconds, megabytes] = ours(task, &path)?;
            let ratio = theirs / seconds;
            println!(
                "{format}   {label:18} {seconds:6.3} {megabytes:6.0}  {peer:23} {theirs:6.2} {ratio:6.1} {target:7}"
            );
        }
    }
    Ok(())
}

fn growth() -> Result {
    type Shape = fn(u32) -> Mesh;
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("model.glb");
    let cases: [(&str, Shape, &[u32]); 4] = [
        ("torus", shapes::torus, &[1_000_000, 3_000_000, 10_000_000]),
        ("fan", shapes::fan, &[10_000, 100_000, 1_000_000]),
        ("cone", shapes::cone, &[10_000, 100_000, 1_000_000]),
        ("plane", shapes::plane, &[10_000, 100_000, 1_000_000]),
    ];
    println!("The default audit of a GLB file");
    println!("shape  triangles  CPU s  µs each     MB");
    for (name, shape, sizes) in cases {
        for &size in sizes {
            let model = Model::from(shape(size));
            let count = model.triangle_count();
            write_model(&model, &path)?;
            drop(model);
            let [seconds, megabytes] = ours("audit", &path)?;
            let each = seconds * 1e6 / count as f64;
            println!("{name:5} {count:10} {seconds:6.3} {each:8.2} {megabytes:6.0}");
        }
    }
    Ok(())
}

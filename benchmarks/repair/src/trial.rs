//! One tool on one model, and what its file is worth.

use std::fmt;
use std::path::Path;

use seastack_audit::{Rules, Subject};
use seastack_meshgen::{Solid, Surface};
use seastack_repair::{Distance, Fixer, Mesh, Model, Preset};

use crate::Result;

pub const TOOLS: [&str; 3] = ["seastack", "meshfix", "meshlab"];
const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/menders.py");
/// The share of the diagonal under which a loss is not worked out.
const RESOLUTION: f64 = 1e-4;

#[derive(Default)]
pub struct Trial {
    pub seconds: f64,
    /// Whether it wrote any face.
    has_result: bool,
    /// Whether every edge has two faces, once equal positions are joined.
    pub is_closed: bool,
    /// Whether it passes the preset `print`, and can be an operand of a boolean.
    pub is_solid: bool,
    /// The fields of [`Distance`], as shares of the diagonal.
    pub added: f64,
    pub removed: f64,
    /// As `removed`, but only of what is outside the result. What is buried in it is not lost.
    pub lost: f64,
}

/// Gives each of [`TOOLS`] the same file.
pub fn run_all(mesh: Mesh, folder: &Path) -> Result<[Trial; 3]> {
    let (source, out) = (folder.join("model.ply"), folder.join("out"));
    seastack_export::write_model(&mesh.into(), &source)?;
    let given = seastack_import::read_model(&source)?;
    let mut trials = <[Trial; 3]>::default();
    for (tool, trial) in TOOLS.into_iter().zip(&mut trials) {
        if out.exists() {
            std::fs::remove_dir_all(&out)?;
        }
        std::fs::create_dir_all(&out)?;
        let target = out.join("model.ply");
        let seconds = match tool {
            "seastack" => {
                let start = support::cpu_seconds();
                Fixer::new(Preset::Print).fix_file(&source, &out)?;
                Some(support::cpu_seconds() - start)
            }
            _ => peer(tool, &source, &target)?,
        };
        let result = seastack_import::read_model(&target).ok();
        if let Some((seconds, result)) = seconds.zip(result.filter(|one| one.triangle_count() > 0))
        {
            *trial = Trial::of(seconds, &given, result)?;
        }
    }
    Ok(trials)
}

/// The seconds that a peer took, unless it gave up or was stopped.
fn peer(tool: &str, source: &Path, target: &Path) -> Result<Option<f64>> {
    let mut python = support::python();
    // Threads that spin while they wait would count against the peer.
    python.env("OMP_NUM_THREADS", "1").args([SCRIPT, tool]);
    let output = python.args([source, target]).output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    if complaint.contains("ImportError") || complaint.contains("ModuleNotFoundError") {
        return Err(format!("{tool} cannot run: {complaint}").into());
    }
    let printed = String::from_utf8_lossy(&output.stdout);
    Ok(printed.lines().last().and_then(|line| line.parse().ok()))
}

impl Trial {
    fn of(seconds: f64, given: &Model, result: Model) -> Result<Self> {
        let (distance, size) = (
            Distance::between(given, &result),
            given.bounds().size().length(),
        );
        let rules = Rules::new().with_preset(Preset::Print).with_defaults();
        let report = rules.audit(&Subject::new(result.clone()))?;
        let faults = (report.stats.as_ref()).map(|all| all.boundary_edges + all.nonmanifold_edges);
        let surface = Surface::new(result.parts.iter().flat_map(|part| part.mesh.faces()));
        let faces = Vec::from_iter(given.parts.iter().flat_map(|part| part.mesh.faces()));
        let lost = surface.farthest_outside(&faces, &surface, RESOLUTION * size);
        Ok(Self {
            seconds,
            has_result: true,
            is_closed: faults == Some(0),
            is_solid: report.ok && Solid::from_model(result).is_ok(),
            added: distance.added / size,
            removed: distance.removed / size,
            lost: lost.map_or(0.0, |hit| hit.distance) / size,
        })
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = match self {
            _ if !self.has_result => return formatter.write_str("no result"),
            _ if self.is_solid => "solid",
            _ if self.is_closed => "closed",
            _ => "open",
        };
        let [added, lost] = [self.added, self.lost].map(|share| 100.0 * share);
        write!(
            formatter,
            "{state}, +{added:.2}% −{lost:.2}%, {:.3} s",
            self.seconds
        )
    }
}

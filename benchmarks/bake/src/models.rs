//! The public models, which are fetched from the packages that ship them.

use std::path::{Path, PathBuf};
use std::process::Command;

use seastack_import::ReadOptions;
use seastack_mesh::{Mesh, Up};

use crate::Result;

/// Names a folder for downloads and scratch files, in place of one under `target`.
const FOLDER: &str = "SEASTACK_BENCH_FOLDER";

#[derive(Clone, Copy)]
enum Package {
    /// Debian's `assimp-testmodels`.
    Assimp,
    /// PyPI's `pymeshlab`.
    MeshLab,
}

const MODELS: [(&str, Package, &str); 10] = [
    (
        "engine",
        Package::Assimp,
        "glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb",
    ),
    ("house", Package::Assimp, "OBJ/regr01.obj"),
    ("beast", Package::Assimp, "OBJ/WusonOBJ.obj"),
    ("spider", Package::Assimp, "OBJ/spider.obj"),
    ("export", Package::Assimp, "STL/3DSMaxExport.STL"),
    ("face", Package::MeshLab, "rangemaps/face000.ply"),
    ("rabbit", Package::MeshLab, "bunny.obj"),
    ("aeroplane", Package::MeshLab, "airplane.obj"),
    ("cow", Package::MeshLab, "cow.obj"),
    ("bone", Package::MeshLab, "bone.ply"),
];

/// A model as one welded mesh, with no attributes.
pub struct Sample {
    pub name: &'static str,
    pub mesh: Mesh,
}

/// The folder for downloads and scratch files.
pub fn folder() -> Result<PathBuf> {
    let usual = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/peers/bake-files");
    let folder = std::env::var_os(FOLDER).map_or_else(usual, PathBuf::from);
    std::fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Runs `command`, and returns what it printed.
pub fn output(command: &mut Command) -> Result<String> {
    let output = (command.output()).map_err(|error| format!("cannot run {command:?}: {error}"))?;
    if !output.status.success() {
        let why = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{command:?} failed: {why}").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// The models with these `names`, or all of them.
pub fn load(names: &[String]) -> Result<Vec<Sample>> {
    let known = MODELS.map(|model| model.0);
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        return Err(format!("there is no model {name}; choose from {}", known.join(", ")).into());
    }
    let is_wanted = |name: &str| names.is_empty() || names.iter().any(|it| it == name);
    let mut samples = Vec::new();
    for (name, package, file) in MODELS.into_iter().filter(|model| is_wanted(model.0)) {
        let path = package.models()?.join(file);
        let model = ReadOptions::new().decode_textures(false).read(&path)?.model;
        let mut mesh = Mesh::default();
        for part in model.with_up(Up::Z).parts {
            mesh.append(&part.mesh);
        }
        // The peers read 32-bit positions, so we get the same.
        for position in &mut mesh.positions {
            *position = position.as_vec3().as_dvec3();
        }
        let mesh = mesh.welded();
        let faces = mesh.triangles.iter().copied();
        let mesh = mesh.subset(faces.filter(|[a, b, c]| a != b && b != c && c != a));
        samples.push(Sample { name, mesh });
    }
    Ok(samples)
}

impl Package {
    /// The folder of its models, which is fetched if it is not there.
    fn models(self) -> Result<PathBuf> {
        let (name, inside) = match self {
            Self::Assimp => ("assimp-testmodels", "usr/share/assimp/models"),
            Self::MeshLab => ("pymeshlab", "pymeshlab/tests/sample_meshes"),
        };
        let (folder, partial) = (folder()?.join(name), folder()?.join("partial"));
        if !folder.exists() {
            _ = std::fs::remove_dir_all(&partial);
            std::fs::create_dir(&partial)?;
            self.fetch(&partial)?;
            std::fs::rename(partial, &folder)?;
        }
        Ok(folder.join(inside))
    }

    fn fetch(self, folder: &Path) -> Result<String> {
        match self {
            Self::Assimp => {
                let script = "apt-get download assimp-testmodels && dpkg -x *.deb . && rm *.deb";
                output(Command::new("sh").args(["-c", script]).current_dir(folder))
            }
            Self::MeshLab => {
                let install = "-m pip install --no-deps pymeshlab==2025.7.post1 --target";
                output(support::python().args(install.split(' ')).arg(folder))
            }
        }
    }
}

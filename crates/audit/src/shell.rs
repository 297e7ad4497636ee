//! The unit that gates judge.

use std::collections::{BTreeMap, HashMap};
use std::sync::OnceLock;

use seastack_mesh::glam::DVec3;
use seastack_mesh::overlap::{Overlaps, Scope};
use seastack_mesh::{Bounds, Mesh, Model, Part, Surface, Topology};

use crate::layer::Layer;

/// An open shell is a sheet if its outline spans this share of its area. A half ball spans 0.5.
const SHEET_SHARE: f64 = 0.6;

/// A set of faces that are connected through edges, with equal positions joined.
#[derive(Debug)]
pub struct Shell {
    name: String,
    /// Its place among the shells of its model.
    pub(crate) index: usize,
    /// The parts that its faces come from, as indices into the model's.
    pub(crate) parts: Vec<usize>,
    /// The first of its faces that comes from each of `parts`.
    first_faces: Vec<usize>,
    /// The number of each face in its part; empty if the shell has all faces of its parts.
    sources: Vec<u32>,
    pub(crate) layer: Layer,
    mesh: Mesh,
    bounds: Bounds,
    surface: OnceLock<Surface>,
    topology: OnceLock<Topology>,
}

impl Shell {
    /// The name of its first part.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its faces, with no attributes and no unused vertex.
    pub fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    /// The box round it.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Its faces, indexed for queries on first use.
    pub fn surface(&self) -> &Surface {
        self.surface.get_or_init(|| Surface::new(self.mesh.faces()))
    }

    /// How the faces of [`Self::mesh`] connect.
    pub fn topology(&self) -> &Topology {
        self.topology.get_or_init(|| Topology::of(&self.mesh))
    }

    pub(crate) fn ends(&self, edge: [u32; 2]) -> [DVec3; 2] {
        edge.map(|vertex| self.mesh.positions[vertex as usize])
    }

    /// The part that `face` comes from.
    pub(crate) fn part_at(&self, face: usize) -> usize {
        self.parts[self.run_of(face)]
    }

    /// The number that `face` has in that part.
    pub(crate) fn face_in_part(&self, face: usize) -> usize {
        match self.sources.get(face) {
            Some(&source) => source as usize,
            None => face - self.first_faces[self.run_of(face)],
        }
    }

    fn run_of(&self, face: usize) -> usize {
        self.first_faces.partition_point(|&first| first <= face) - 1
    }

    /// Whether its faces look much the same way, and so wrap round no space.
    pub(crate) fn is_sheet(&self) -> bool {
        let doubled = self.mesh.faces().map(|[a, b, c]| (b - a).cross(c - a));
        doubled.sum::<DVec3>().length() / 2.0 >= SHEET_SHARE * self.mesh.area()
    }
}

/// [`Overlaps::find`], within each layer of `shells`.
pub(crate) fn overlaps_by_layer(shells: &[&Shell], tolerance: f64, scope: Scope) -> Overlaps {
    let mut layers = BTreeMap::<_, Vec<u32>>::new();
    for (index, shell) in (0..).zip(shells) {
        layers.entry(shell.layer).or_default().push(index);
    }
    let mut all = Overlaps::find(&[], tolerance, scope);
    for members in layers.values() {
        let meshes = Vec::from_iter(members.iter().map(|&at| shells[at as usize].mesh()));
        let found = Overlaps::find(&meshes, tolerance, scope);
        for (all, found) in [
            (&mut all.coplanar, found.coplanar),
            (&mut all.crossings, found.crossings),
        ] {
            all.is_partial |= found.is_partial;
            all.pairs.extend(found.pairs.into_iter().map(|mut pair| {
                pair.faces = pair
                    .faces
                    .map(|(shell, face)| (members[shell as usize], face));
                pair
            }));
        }
    }
    all
}

/// The edges and shells that a report counts.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counts {
    pub boundary_edges: usize,
    pub nonmanifold_edges: usize,
    pub shells: usize,
}

impl Counts {
    /// Counts within each instance, after equal positions are joined, whatever the file states.
    pub fn by_position(model: &Model) -> Self {
        let mut counts = Self::default();
        for parts in groups(model, |part| model.parts[part].instance) {
            counts.add(&Topology::of(&joined(model, &parts)));
        }
        counts
    }

    fn add(&mut self, topology: &Topology) {
        self.boundary_edges += topology.boundary_edges().len();
        self.nonmanifold_edges += topology.nonmanifold_edges().len();
        self.shells += topology.shell_count();
    }
}

/// Whether the file of `model` says anything of how its faces connect.
pub(crate) fn states_topology(model: &Model) -> bool {
    let states = |part: &Part| part.own_shell || !part.vertex_ids.is_empty();
    model.parts.iter().any(states)
}

/// Splits `model` into shells. Parts of one instance join, unless the file says that they do not,
/// or `layers` has them in different ones.
pub(crate) fn shells_of(model: &Model, layers: &[Layer]) -> (Vec<Shell>, Counts) {
    let (mut shells, mut counts) = (Vec::new(), Counts::default());
    let key = |at: usize| {
        let part = &model.parts[at];
        Some((part.instance.filter(|_| !part.own_shell)?, layers[at]))
    };
    for parts in groups(model, key) {
        let whole = as_stated(model, &parts).unwrap_or_else(|| joined(model, &parts));
        let topology = Topology::of(&whole);
        counts.add(&topology);
        for piece in split(model, &parts, whole, topology) {
            shells.push(Shell {
                name: model.parts[piece.parts[0]].name.clone(),
                index: shells.len(),
                bounds: Bounds::of(piece.mesh.positions.iter().copied()),
                surface: OnceLock::new(),
                topology: piece.topology,
                layer: layers[piece.parts[0]],
                sources: piece.sources,
                parts: piece.parts,
                first_faces: piece.first_faces,
                mesh: piece.mesh,
            });
        }
    }
    (shells, counts)
}

/// The parts of `model` grouped by `key`, in order of first part; a part with no key is alone.
fn groups<K: Ord>(model: &Model, key: impl Fn(usize) -> Option<K>) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut group_of_key = BTreeMap::new();
    for index in 0..model.parts.len() {
        let next = groups.len();
        let group = key(index).map_or(next, |key| *group_of_key.entry(key).or_insert(next));
        if group == next {
            groups.push(Vec::new());
        }
        groups[group].push(index);
    }
    groups
}

/// The faces of `parts`, in order, with equal positions joined.
fn joined(model: &Model, parts: &[usize]) -> Mesh {
    if let [only] = parts {
        return model.parts[*only].mesh.welded();
    }
    Mesh::joined(parts.iter().map(|&part| &model.parts[part].mesh))
}

/// The faces of `parts`, in order, joined as their file says; `None` if it does not.
fn as_stated(model: &Model, parts: &[usize]) -> Option<Mesh> {
    let mut parts = parts.iter().map(|&part| &model.parts[part]);
    let has_ids = |part: &Part| part.vertex_ids.len() == part.mesh.positions.len();
    if !parts.clone().all(has_ids) {
        return None;
    }
    let (mut whole, mut numbers) = (Mesh::default(), HashMap::new());
    for part in &mut parts {
        for face in &part.mesh.triangles {
            whole.triangles.push(face.map(|vertex| {
                // A statement cannot close a gap, so only vertices at one place are one.
                let position = part.mesh.positions[vertex as usize] + 0.0;
                let key = (
                    part.vertex_ids[vertex as usize],
                    position.to_array().map(f64::to_bits),
                );
                *numbers.entry(key).or_insert_with(|| {
                    whole.positions.push(position);
                    whole.positions.len() as u32 - 1
                })
            }));
        }
    }
    Some(whole)
}

#[derive(Default)]
struct Piece {
    parts: Vec<usize>,
    first_faces: Vec<usize>,
    sources: Vec<u32>,
    mesh: Mesh,
    topology: OnceLock<Topology>,
}

fn split(model: &Model, parts: &[usize], whole: Mesh, topology: Topology) -> Vec<Piece> {
    let mut pieces = Vec::new();
    pieces.resize_with(topology.shell_count(), Piece::default);
    let mut sizes = vec![0; pieces.len()];
    let mut faces = 0..0;
    for &part in parts {
        faces = faces.end..faces.end + model.parts[part].mesh.triangles.len();
        for shell in faces.clone().filter_map(|face| topology.shell_of(face)) {
            let piece = &mut pieces[shell];
            if piece.parts.last() != Some(&part) {
                piece.parts.push(part);
                piece.first_faces.push(sizes[shell]);
            }
            sizes[shell] += 1;
        }
    }
    if sizes == [whole.triangles.len()] && uses_every_vertex(&whole) {
        (pieces[0].mesh, pieces[0].topology) = (whole, topology.into());
        return pieces;
    }

    for (piece, size) in pieces.iter_mut().zip(sizes) {
        piece.mesh.triangles.reserve_exact(size);
    }
    let counts = parts
        .iter()
        .map(|&part| model.parts[part].mesh.triangles.len());
    let sources = counts.flat_map(|count| 0..count as u32);
    for ((face, &triangle), source) in whole.triangles.iter().enumerate().zip(sources) {
        if let Some(shell) = topology.shell_of(face) {
            pieces[shell].sources.push(source);
            pieces[shell].mesh.triangles.push(triangle);
        }
    }
    // For each vertex, the shell that used it last and its number there.
    let mut copies = vec![(u32::MAX, 0); whole.positions.len()];
    for (shell, Piece { mesh, .. }) in (0..).zip(&mut pieces) {
        for vertex in mesh.triangles.as_flattened_mut() {
            let copy = &mut copies[*vertex as usize];
            if copy.0 != shell {
                *copy = (shell, mesh.positions.len() as u32);
                mesh.positions.push(whole.positions[*vertex as usize]);
            }
            *vertex = copy.1;
        }
    }
    pieces
}

fn uses_every_vertex(mesh: &Mesh) -> bool {
    let mut is_used = vec![false; mesh.positions.len()];
    for &vertex in mesh.triangles.as_flattened() {
        is_used[vertex as usize] = true;
    }
    !is_used.contains(&false)
}

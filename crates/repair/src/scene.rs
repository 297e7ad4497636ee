//! Mending a scene: each mesh once, in its own space, and then what lies between their copies.

use std::collections::{BTreeMap, BTreeSet};

use seastack_mesh::glam::{DAffine3, DVec3};
use seastack_mesh::{Bounds, Mesh};
use seastack_meshgen::Solid;

use crate::draft::{Draft, is_sound};
use crate::edit::{Edit, Traits, edits};
use crate::findings::{Findings, Goal};
use crate::lengths::Lengths;
use crate::piece::Piece;
use crate::seams::{meeting, open_edges, reversed_faces};
use crate::solid::solidify;
use crate::struts::has_floating;
use crate::{Change, Changes, game};

/// A transform whose determinant is under this share of its greatest scale, cubed, has no inverse
/// that could be trusted.
const FLAT: f64 = 1e-9;

pub(crate) struct Scene<P> {
    pub meshes: Vec<Stored<P>>,
    pub placements: Vec<Placement>,
    /// Whether positions will be stored in 32 bits.
    pub is_narrow: bool,
    /// The pieces of each set of placements that were united, in world space.
    pub merged: Vec<Vec<P>>,
    pub changes: Changes,
}

/// A mesh, as its file holds it.
#[derive(Clone)]
pub(crate) struct Stored<P> {
    pub pieces: Vec<P>,
    pub traits: Vec<Traits>,
    /// The given mesh that it is, or is a copy of.
    pub given: usize,
    pub is_changed: bool,
}

impl<P> Stored<P> {
    pub fn new(given: usize, pieces: Vec<P>, traits: Vec<Traits>) -> Self {
        Self {
            pieces,
            traits,
            given,
            is_changed: false,
        }
    }
}

/// One copy of a mesh.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    pub mesh: usize,
    pub node: usize,
    pub transform: DAffine3,
    /// Levels of detail and colliders have layers of their own, which are mended apart.
    pub layer: u16,
    /// Whether its faces have gone into [`Scene::merged`].
    pub is_merged: bool,
}

impl Placement {
    pub fn new(mesh: usize, node: usize, transform: DAffine3, layer: u16) -> Self {
        Self {
            mesh,
            node,
            transform,
            layer,
            is_merged: false,
        }
    }

    fn scale(&self) -> f64 {
        let axes = [0, 1, 2].map(|axis| self.transform.matrix3.col(axis).length());
        DVec3::from(axes).max_element()
    }

    /// Whether it is not scaled to nothing, as what will grow in an animation is.
    fn has_volume(&self) -> bool {
        let scale = self.scale();
        self.transform.matrix3.determinant().abs() > FLAT * scale * scale * scale
    }
}

fn bounds_of(meshes: &[Mesh]) -> Bounds {
    let corners = meshes.iter().flat_map(|mesh| {
        let indices = mesh.triangles.as_flattened().iter();
        indices.filter_map(|&at| mesh.positions.get(at as usize).copied())
    });
    Bounds::of(corners.filter(|&at| is_sound(at)))
}

impl<P: Piece> Scene<P> {
    pub fn new(meshes: Vec<Stored<P>>, placements: Vec<Placement>, is_narrow: bool) -> Self {
        Self {
            meshes,
            placements,
            is_narrow,
            merged: Vec::new(),
            changes: Changes::default(),
        }
    }

    pub fn mend(&mut self, findings: &Findings) {
        let mut copies = vec![Vec::new(); self.meshes.len()];
        let mut layers = BTreeMap::<u16, Vec<usize>>::new();
        for (index, placement) in self
            .placements
            .iter()
            .enumerate()
            .filter(|one| one.1.has_volume())
        {
            copies[placement.mesh].push(*placement);
            layers.entry(placement.layer).or_default().push(index);
        }
        let seamed = Vec::from_iter(layers.values().map(|layer| self.seamed(layer, findings)));
        let mut reversed = vec![BTreeSet::new(); self.meshes.len()];
        let mut unseamed = Vec::from_iter(copies.iter().map(Vec::len));
        for seamed in &seamed {
            (seamed.iter()).for_each(|&index| unseamed[self.placements[index].mesh] -= 1);
            if findings.goal == Goal::Game {
                let mut single = seamed.clone();
                single.retain(|&index| copies[self.placements[index].mesh].len() == 1);
                let (given, owners, _) = self.drawn(&single);
                for (piece, face) in reversed_faces(&given, findings.lengths) {
                    let own = piece - owners.partition_point(|&owner| owner < owners[piece]);
                    reversed[self.placements[owners[piece]].mesh].insert((own as u32, face));
                }
            }
        }
        for (mesh, copies) in copies.iter().enumerate() {
            let broken = self.meshes[mesh]
                .pieces
                .iter_mut()
                .map(P::mend_values)
                .sum();
            self.meshes[mesh].is_changed |= self.changes.add(Change::BrokenValues, broken);
            // Its rims are no holes. It is mended with the meshes that it meets there.
            if findings.goal == Goal::Print && !copies.is_empty() && unseamed[mesh] == 0 {
                continue;
            }
            let is_alone = matches!(copies[..], [only] if layers[&only.layer].len() == 1);
            self.mend_mesh(mesh, copies, is_alone, &reversed[mesh], findings);
        }
        for (layer, seamed) in layers.values().zip(seamed).filter(|one| one.0.len() > 1) {
            match findings.goal {
                Goal::Print => self.unite(layer, !seamed.is_empty(), findings),
                Goal::Game if findings.flickers || findings.has_t_junctions => {
                    self.part(layer, findings)
                }
                Goal::Game => {}
            }
        }
    }

    /// The placements of `layer` that meet another at their rims.
    fn seamed(&self, layer: &[usize], findings: &Findings) -> Vec<usize> {
        if layer.len() < 2 {
            return Vec::new();
        }
        let (mut known, mut edges) = (BTreeMap::new(), Vec::new());
        for &index in layer {
            let Placement {
                mesh, transform, ..
            } = self.placements[index];
            let open = known.entry(mesh).or_insert_with(|| {
                let given = Vec::from_iter(self.meshes[mesh].pieces.iter().map(P::mesh));
                let is_whole = |one: &Mesh| {
                    one.is_consistent() && one.positions.iter().all(|&at| is_sound(at))
                };
                match given.iter().all(is_whole) {
                    true => open_edges(&given),
                    false => Vec::new(),
                }
            });
            let placed = |ends: &[DVec3; 2]| ends.map(|at| transform.transform_point3(at));
            edges.extend(open.iter().map(|ends| (index, placed(ends))));
        }
        Vec::from_iter(meeting(&edges, findings.lengths.tolerance))
    }

    fn stored(&self, lengths: Lengths, bounds: Bounds) -> Lengths {
        if self.is_narrow {
            lengths.narrowed(bounds)
        } else {
            lengths
        }
    }

    /// `reversed` has the faces, by piece and number, that are wound against other meshes.
    fn mend_mesh(
        &mut self,
        mesh: usize,
        copies: &[Placement],
        is_alone: bool,
        reversed: &BTreeSet<(u32, u32)>,
        findings: &Findings,
    ) {
        let Stored { pieces, traits, .. } = &self.meshes[mesh];
        let given = Vec::from_iter(pieces.iter().map(P::mesh));
        let bounds = bounds_of(&given);
        let scale = copies.iter().map(Placement::scale).reduce(f64::max);
        let lengths = scale.map_or(Lengths::of(bounds), |scale| findings.lengths.within(scale));
        let lengths = self.stored(lengths, bounds);

        let is_printed = findings.goal == Goal::Print && scale.is_some();
        let lengths = if is_printed {
            lengths
        } else {
            lengths.close_up(bounds)
        };
        let mut draft = Draft::new(&given, |_| 0, lengths);
        if is_printed {
            let up = (copies[0].transform.matrix3.transpose() * findings.upward()).normalize();
            solidify(&mut draft, &given, is_alone.then_some(up));
        } else {
            for face in 0..draft.face_count() {
                let lineage = draft.lineage(face);
                if reversed.contains(&(lineage.piece, lineage.face)) {
                    draft.reverse(face);
                    draft.changes.add(Change::Winding, 1);
                }
            }
            let places = Vec::from_iter(copies.iter().map(|copy| copy.transform));
            game::mend_mesh(&mut draft, (&given, traits), findings, &places);
        }
        self.changes.add_all(&draft.changes);
        let edits = edits(&draft, &given, traits, &mut self.changes);
        self.meshes[mesh].apply(edits);
    }

    /// The pieces of `layer` in the world, and for each, its placement and its traits.
    fn drawn(&self, layer: &[usize]) -> (Vec<Mesh>, Vec<usize>, Vec<Traits>) {
        let (mut meshes, mut owners, mut traits) = (Vec::new(), Vec::new(), Vec::new());
        for &index in layer {
            let Placement {
                mesh, transform, ..
            } = self.placements[index];
            for piece in &self.meshes[mesh].pieces {
                let mut mesh = piece.mesh();
                mesh.transform(transform);
                meshes.push(mesh);
                owners.push(index);
            }
            traits.extend(&self.meshes[mesh].traits);
        }
        (meshes, owners, traits)
    }

    /// Mends z-fighting and T-junctions between the placements of `layer`.
    fn part(&mut self, layer: &[usize], findings: &Findings) {
        let (mut given, owners, mut traits) = self.drawn(layer);
        traits.iter_mut().for_each(|one| one.shares_vertices = true);
        given.iter_mut().for_each(|mesh| mesh.normals.clear());
        let (mut users, mut of_node) = (vec![0; self.meshes.len()], BTreeMap::<_, usize>::new());
        for placement in &self.placements {
            users[placement.mesh] += 1;
            *of_node.entry(placement.node).or_default() += 1;
        }
        let owner = |piece: u32| owners[piece as usize];
        let placement = |piece| self.placements[owner(piece)];
        // The copies that one node draws on the GPU cannot differ.
        let is_single = |piece| of_node[&placement(piece).node] == 1;
        let mut draft = Draft::new(&given, |piece| owners[piece], findings.lengths);
        draft.changes = Changes::default();
        game::mend_scene(
            &mut draft,
            findings,
            |piece| users[placement(piece).mesh] == 1,
            |[a, b]| owner(a) != owner(b) && is_single(a) && is_single(b),
        );
        if draft.changes.is_empty() {
            return;
        }
        self.changes.add_all(&draft.changes);

        let mut edits = edits(&draft, &given, &traits, &mut self.changes).into_iter();
        for &index in layer {
            let Placement {
                mut mesh,
                transform,
                ..
            } = self.placements[index];
            let own = edits.by_ref().take(self.meshes[mesh].pieces.len());
            let own = Vec::from_iter(own.map(|edit| Some(edit?.transformed(transform.inverse()))));
            if users[mesh] > 1 && own.iter().any(Option::is_some) {
                users[mesh] -= 1;
                self.meshes.push(self.meshes[mesh].clone());
                mesh = self.meshes.len() - 1;
                self.placements[index].mesh = mesh;
                self.changes.add(Change::CopiedMeshes, 1);
            }
            self.meshes[mesh].apply(own);
        }
    }

    /// Makes one solid of the placements of `layer`, each of which is one unless it `has_seams`.
    /// Those that have to change are merged, since a shell is closed only within one mesh.
    fn unite(&mut self, layer: &[usize], has_seams: bool, findings: &Findings) {
        let (given, owners, traits) = self.drawn(layer);
        let mut all = Mesh::default();
        given.iter().for_each(|mesh| all.append(mesh));
        if !has_seams && Solid::check(&all).is_ok() && !has_floating(&all, findings.upward()) {
            return;
        }
        let placed = layer.iter().map(|&index| self.placements[index]);
        let frozen = placed.flat_map(|one| {
            self.meshes[one.mesh]
                .pieces
                .iter()
                .map(move |piece| piece.frozen(one.transform))
        });
        let mut pieces = Vec::from_iter(frozen);
        let given = Vec::from_iter(pieces.iter().map(P::mesh));
        let mut draft = Draft::new(&given, |_| 0, self.stored(findings.lengths, all.bounds()));
        solidify(&mut draft, &given, Some(findings.upward()));
        self.changes.add_all(&draft.changes);

        let node = |piece: usize| self.placements[owners[piece]].node;
        let mut moved = BTreeSet::new();
        for (piece, edit) in edits(&draft, &given, &traits, &mut self.changes)
            .iter()
            .enumerate()
        {
            if let Some(edit) = edit {
                pieces[piece].apply(edit);
                moved.insert(node(piece));
            }
        }
        // So that no shell is torn in two, all of its nodes go with any one.
        let nodes_of = |faces: &[u32]| {
            BTreeSet::from_iter(
                faces
                    .iter()
                    .map(|&face| node(draft.lineage(face as usize).piece as usize)),
            )
        };
        let shared = Vec::from_iter(draft.edges().shells().iter().map(nodes_of));
        moved.extend(shared.into_iter().filter(|nodes| nodes.len() > 1).flatten());
        let pieces = pieces
            .into_iter()
            .enumerate()
            .filter(|(piece, _)| moved.contains(&node(*piece)));
        let pieces = Vec::from_iter(pieces.map(|(_, piece)| piece));
        for &index in layer {
            let placement = &mut self.placements[index];
            placement.is_merged = moved.contains(&placement.node);
            self.changes
                .add(Change::MergedMeshes, placement.is_merged.into());
        }
        self.merged.extend((!pieces.is_empty()).then_some(pieces));
    }
}

impl<P: Piece> Stored<P> {
    fn apply(&mut self, edits: Vec<Option<Edit>>) {
        for (piece, edit) in self.pieces.iter_mut().zip(edits) {
            if let Some(edit) = edit {
                piece.apply(&edit);
                self.is_changed = true;
            }
        }
    }
}

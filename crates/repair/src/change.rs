//! What a repair did.

use std::collections::BTreeMap;
use std::fmt;

/// One kind of change. Each is counted once for a mesh, however often a scene draws that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Change {
    /// Faces were removed that had a broken index or position.
    BrokenFaces,
    /// Vertices had a UV, colour or tangent that was not finite.
    BrokenValues,
    /// Vertices were removed that no face used.
    UnusedVertices,
    /// Copies of other faces were removed.
    DuplicateFaces,
    /// Faces with no area were removed.
    FlatFaces,
    /// Vertices were joined to others next to them.
    Cracks,
    /// Edges were split at a vertex that lay on them.
    TJunctions,
    /// Faces were reversed, to agree with their neighbours.
    Winding,
    /// Flaps that were folded over a sheet, and wound against it, were parted from it by a hair.
    Flaps,
    /// Shells were turned to face outward.
    InsideOut,
    /// Normals were replaced that had no length, the wrong length, or pointed inward.
    Normals,
    /// Vertices got skin weights that sum to 1, on joints that exist.
    Weights,
    /// Faces were lifted off those that they fought with.
    LiftedFaces,
    /// Faces were cut away where others in their plane covered them.
    TrimmedFaces,
    /// Nodes got their own copy of a shared mesh, since only theirs had to change.
    CopiedMeshes,
    /// Holes were filled.
    Holes,
    /// Sheets that enclosed nothing were given a thickness.
    Sheets,
    /// Faces were cut or removed where they crossed others, or lay inside the solid.
    Crossings,
    /// Shells were swollen by a hair, since faces that all but coincided could not be united.
    Swollen,
    /// Edges with more than two faces were drawn apart by a hair.
    NonManifoldEdges,
    /// Struts were added, to hold what floated.
    Struts,
    /// Copies of meshes left their nodes for one new, static mesh, in which they are united.
    MergedMeshes,
    /// Meshes could not be mended in place, and were replaced by a surface wrapped round them.
    Wrapped,
}

impl Change {
    /// Its name in JSON, such as `t-junctions`.
    pub fn id(self) -> &'static str {
        self.words().0
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::BrokenFaces => (
                "broken-faces",
                "faces with a broken index or position removed",
            ),
            Self::BrokenValues => ("broken-values", "values that were not finite replaced"),
            Self::UnusedVertices => ("unused-vertices", "unused vertices removed"),
            Self::DuplicateFaces => ("duplicate-faces", "duplicate faces removed"),
            Self::FlatFaces => ("flat-faces", "faces with no area removed"),
            Self::Cracks => ("cracks", "vertices joined across cracks"),
            Self::TJunctions => ("t-junctions", "T-junctions split"),
            Self::Winding => ("winding", "faces reversed to agree with their neighbours"),
            Self::Flaps => ("flaps", "folded flaps parted from their sheets"),
            Self::InsideOut => ("inside-out", "shells turned to face outward"),
            Self::Normals => ("normals", "normals replaced"),
            Self::Weights => ("weights", "vertices given sound skin weights"),
            Self::LiftedFaces => ("lifted-faces", "z-fighting faces lifted"),
            Self::TrimmedFaces => ("trimmed-faces", "z-fighting faces trimmed"),
            Self::CopiedMeshes => ("copied-meshes", "nodes given their own copy of a mesh"),
            Self::Holes => ("holes", "holes filled"),
            Self::Sheets => ("sheets", "sheets thickened"),
            Self::Crossings => ("crossings", "crossing or buried faces cut away"),
            Self::Swollen => ("swollen", "shells swollen by a hair, to unite them"),
            Self::NonManifoldEdges => ("non-manifold-edges", "non-manifold edges drawn apart"),
            Self::Struts => ("struts", "struts added to hold what floated"),
            Self::MergedMeshes => (
                "merged-meshes",
                "meshes moved from their nodes into one static mesh",
            ),
            Self::Wrapped => (
                "wrapped",
                "meshes wrapped in a new surface, since mending in place failed",
            ),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.words().1)
    }
}

/// How often each [`Change`] was made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes(BTreeMap<Change, usize>);

impl Changes {
    /// Whether nothing was changed.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How often `change` was made.
    pub fn count(&self, change: Change) -> usize {
        self.0.get(&change).copied().unwrap_or(0)
    }

    /// Each change that was made, with its count.
    pub fn iter(&self) -> impl Iterator<Item = (Change, usize)> + '_ {
        self.0.iter().map(|(&change, &count)| (change, count))
    }

    /// Returns whether `count` is more than none.
    pub(crate) fn add(&mut self, change: Change, count: usize) -> bool {
        if count > 0 {
            *self.0.entry(change).or_default() += count;
        }
        count > 0
    }

    pub(crate) fn add_all(&mut self, other: &Self) {
        other
            .iter()
            .for_each(|(change, count)| _ = self.add(change, count));
    }
}

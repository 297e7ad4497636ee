//! A 3D Tiles tileset, with the tilesets that it links to.

use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;

use seastack_audit::glam::DVec3;
use serde::Deserialize;

use super::{Check, Findings};
use crate::WorldAuditError;
use crate::written::read as read_file;

pub(super) static UNORDERED: Check =
    Check::faults("tilesets with no error, or with a child's error above its parent's");
pub(super) static FLAT_OR_LOOSE: Check =
    Check::faults("tilesets with a flat box, or with one that leaves its parent's");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Id {
    pub level: u8,
    pub place: [u32; 2],
}

impl Id {
    pub fn parent(self) -> Option<Self> {
        let level = self.level.checked_sub(1)?;
        let place = self.place.map(|at| if level == 0 { 0 } else { at / 2 });
        Some(Self { level, place })
    }

    /// The column and row of its first cell, among those of its level.
    pub fn first_cell(self) -> [usize; 2] {
        self.place.map(|at| 32 * at as usize)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "z{}.{}.{}", self.level, self.place[0], self.place[1])
    }
}

impl TryFrom<String> for Id {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        const DEEPEST: u32 = 24;
        let numbers = text
            .trim_start_matches('z')
            .split('.')
            .map(|part| part.parse().ok());
        match numbers.collect::<Option<Vec<u32>>>().as_deref() {
            Some(&[level @ ..=DEEPEST, x, y]) if x.max(y) < 2 << level => Ok(Self {
                level: level as u8,
                place: [x, y],
            }),
            _ => Err(format!("{text:?} is not the id of a tile")),
        }
    }
}

/// What a tileset states of a tile.
#[derive(Clone)]
pub(super) struct Entry {
    pub id: Id,
    pub claim: Claim,
    /// Its path from the world's folder.
    pub glb: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub error: f64,
    pub low: DVec3,
    pub high: DVec3,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Tileset {
    geometric_error: f64,
    root: Node,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Node {
    bounding_volume: Volume,
    geometric_error: f64,
    content: Option<Content>,
    extras: Option<Extras>,
    #[serde(default)]
    children: Vec<Node>,
}

#[derive(Deserialize)]
struct Volume {
    #[serde(rename = "box")]
    axes: [f64; 12],
}

#[derive(Deserialize)]
struct Content {
    uri: String,
}

#[derive(Deserialize)]
struct Extras {
    id: Id,
}

/// The tiles of the tileset `name`. What can be measured on the tilesets alone goes into `found`.
pub(super) fn read(
    folder: &Path,
    name: &str,
    found: &mut Vec<(String, Findings)>,
) -> Result<Vec<Entry>, WorldAuditError> {
    let (mut entries, mut seen) = (Vec::new(), BTreeSet::new());
    let mut files: Vec<(String, Option<Claim>)> = vec![(name.into(), None)];
    while let Some((name, link)) = files.pop() {
        let fault = |problem: &str| {
            WorldAuditError::new(
                folder.join(&name),
                format!("{problem}; make the world again"),
            )
        };
        if !seen.insert(name.clone()) {
            return Err(fault("two tiles link to this tileset"));
        }
        let tileset: Tileset = read_file(folder, &name, |bytes| {
            serde_json::from_slice(bytes).map_err(|error| format!("{error}; make the world again"))
        })?;
        let mut findings = Findings::default();
        let (own, root) = (tileset.geometric_error, tileset.root.geometric_error);
        findings.require(&UNORDERED, DVec3::ZERO, own > 0.0 && own >= root);

        let mut nodes = vec![(&tileset.root, link)];
        while let Some((node, parent)) = nodes.pop() {
            let axes = node.bounding_volume.axes;
            let (centre, half) = (
                DVec3::from_slice(&axes),
                DVec3::new(axes[3], axes[7], axes[11]),
            );
            let claim = Claim {
                error: node.geometric_error,
                low: centre - half,
                high: centre + half,
            };
            let is_inside = |parent: Claim| parent.overhang(claim.low, claim.high) <= 1e-6;
            findings.require(
                &FLAT_OR_LOOSE,
                centre,
                half.min_element() > 0.0 && parent.is_none_or(is_inside),
            );
            findings.require(
                &UNORDERED,
                centre,
                parent.is_none_or(|parent| claim.error <= parent.error),
            );
            nodes.extend(node.children.iter().map(|child| (child, Some(claim))));

            let content = node
                .content
                .as_ref()
                .map(|content| beside(&name, &content.uri));
            let content = content
                .map(|path| path.ok_or_else(|| fault("a tile lies outside the world's folder")));
            match (&node.extras, content.transpose()?) {
                (Some(Extras { id }), glb) => entries.push(Entry {
                    id: *id,
                    claim,
                    glb,
                }),
                (None, Some(linked)) => files.push((linked, Some(claim))),
                (None, None) => {}
            }
        }
        found.push((name, findings));
    }
    Ok(entries)
}

impl Claim {
    /// How far the box from `low` to `high` reaches out of this one; less than 0 if it is inside.
    pub fn overhang(&self, low: DVec3, high: DVec3) -> f64 {
        (self.low - low).max(high - self.high).max_element()
    }
}

/// The path of `uri` as the file `name` means it, unless that leaves the folder.
fn beside(name: &str, uri: &str) -> Option<String> {
    let mut parts: Vec<&str> = name.split('/').collect();
    parts.pop();
    for part in uri.split('/') {
        match part {
            ".." => drop(parts.pop()?),
            _ if part.is_empty() || part.contains(['\\', ':']) => return None,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

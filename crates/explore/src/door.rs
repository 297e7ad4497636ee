//! Doors, and the tags that mark them in a model.

use std::collections::BTreeMap;

use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Bvh, Model, Part, UnionFind};

use crate::ExploreError;

const LOCK: &str = "lock";
const USES_UP_KEY: &str = "uses_up_key";
const ONE_WAY_FROM: &str = "one_way_from";

/// Metres. Parts with the same tags are one door if their boxes are no farther apart, as the leaves
/// of a gate and the bars of a grille are.
const ONE_DOOR: f64 = 0.25;
/// The largest faces of a door, among whose normals its thinnest direction is sought.
const TRIED_FACES: usize = 256;

/// Parts of a level that are solid until they open, and then are not there at all.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[doc(alias = "lock")]
pub struct Door {
    /// Indices into the parts of the level's model.
    pub parts: Vec<usize>,
    /// The name of the keys that fit it; `None` if it needs none.
    pub key: Option<String>,
    /// Whether the explorer must go up to it and spend a key. If not, it opens when one is taken.
    pub uses_up_key: bool,
    /// If it lets the explorer through in one direction only, that direction.
    pub one_way: Option<DVec3>,
}

impl Door {
    /// A door that opens for good once a key called `key` is taken.
    pub fn new(parts: impl IntoIterator<Item = usize>, key: impl Into<String>) -> Self {
        Self {
            parts: parts.into_iter().collect(),
            key: Some(key.into()),
            uses_up_key: false,
            one_way: None,
        }
    }

    /// The doors that the parts of `model` are tagged as.
    ///
    /// | Tag | Value |
    /// |---|---|
    /// | `lock` | The name of the key |
    /// | `uses_up_key` | `true` or `false` |
    /// | `one_way_from` | The name of nodes; the nearest is on the side from which it lets one through |
    ///
    /// Parts with the same tags that are within 0.25 m of each other are one door.
    pub fn tagged(model: &Model) -> Result<Vec<Self>, ExploreError> {
        let parts = (0..model.parts.len()).filter(|&part| Self::is_tagged(&model.parts[part]));
        let parts = Vec::from_iter(parts);
        let tags = |at: usize| Self::TAGS.map(|tag| model.parts[parts[at]].tags.get(tag));
        let boxes = Vec::from_iter(parts.iter().map(|&part| model.parts[part].mesh.bounds()));
        let (tree, mut sets) = (Bvh::new(&boxes), UnionFind::new(boxes.len()));
        for (ours, bounds) in boxes.iter().enumerate() {
            let region = bounds.grown(ONE_DOOR);
            tree.near(&region, |theirs| {
                if region.meets(&boxes[theirs]) && tags(ours) == tags(theirs) {
                    sets.union(ours as u32, theirs as u32);
                }
            });
        }
        let mut doors = BTreeMap::<_, Vec<_>>::new();
        for (&part, at) in parts.iter().zip(0..) {
            doors.entry(sets.find(at)).or_default().push(part);
        }
        let mut doors = Vec::from_iter(doors.into_values());
        doors.sort();
        doors
            .into_iter()
            .map(|parts| Self::of_tags(model, parts))
            .collect()
    }

    /// The tags that [`Self::tagged`] reads.
    pub const TAGS: [&str; 3] = [LOCK, USES_UP_KEY, ONE_WAY_FROM];

    /// Whether `part` is tagged as a door, or as a piece of one.
    pub fn is_tagged(part: &Part) -> bool {
        [LOCK, ONE_WAY_FROM]
            .iter()
            .any(|tag| part.tags.get(tag).is_some())
    }

    /// The name of the key that `part` is tagged with.
    pub fn key_of(part: &Part) -> Option<&str> {
        part.tags.get(LOCK)
    }

    /// The box round its parts in `model`.
    pub fn bounds(&self, model: &Model) -> Bounds {
        let parts = self.parts.iter().filter_map(|&part| model.parts.get(part));
        (parts.map(|part| part.mesh.bounds())).fold(Bounds::EMPTY, Bounds::union)
    }

    fn of_tags(model: &Model, parts: Vec<usize>) -> Result<Self, ExploreError> {
        let part = &model.parts[parts[0]];
        let refusal = |tag, allowed| ExploreError::DoorTag {
            part: part.name.clone(),
            tag,
            value: part.tags.get(tag).unwrap_or_default().into(),
            allowed,
        };
        let key = Self::key_of(part).map(String::from);
        let uses_up_key = match part.tags.get(USES_UP_KEY).map(str::to_lowercase).as_deref() {
            None | Some("false" | "0" | "0.0") => false,
            Some("true" | "1" | "1.0") if key.is_some() => true,
            _ => return Err(refusal(USES_UP_KEY, "false, or true beside a \"lock\"")),
        };
        let mut door = Self {
            parts,
            key,
            uses_up_key,
            one_way: None,
        };
        if let Some(name) = part.tags.get(ONE_WAY_FROM) {
            let way = door.way_from(model, name);
            let allowed = "the name of a node in front of the door";
            door.one_way = Some(way.ok_or_else(|| refusal(ONE_WAY_FROM, allowed))?);
        }
        Ok(door)
    }

    /// The way through it where it is thinnest, from the nearest node called `name`.
    fn way_from(&self, model: &Model, name: &str) -> Option<DVec3> {
        let centre = self.bounds(model).centre();
        let nodes = model.nodes.iter().filter(|node| node.name == name);
        let by_length = |a: &DVec3, b: &DVec3| a.length_squared().total_cmp(&b.length_squared());
        let ahead = (nodes.map(|node| centre - node.transform.translation)).min_by(by_length)?;
        let faces = (self.parts.iter()).flat_map(|&part| model.parts[part].mesh.faces());
        let faces = Vec::from_iter(faces);
        let mut normals = Vec::from_iter(faces.iter().map(|&[a, b, c]| (b - a).cross(c - a)));
        normals.sort_by(|a, b| by_length(b, a));
        let thickness = |way: &DVec3| {
            let along = faces.iter().flatten().map(|corner| corner.dot(*way));
            along.clone().fold(f64::MIN, f64::max) - along.fold(f64::MAX, f64::min)
        };
        let ways = (normals.into_iter().take(TRIED_FACES)).filter_map(DVec3::try_normalize);
        let across = ways.min_by(|a, b| thickness(a).total_cmp(&thickness(b)))?;
        (across * across.dot(ahead)).try_normalize()
    }
}

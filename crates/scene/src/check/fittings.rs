//! A scene's doors, keys, ladders and teleports: finding them by name, and telling of them.

use std::collections::{BTreeMap, BTreeSet};

use seastack_explore::{Deed, Door, Key, Locked, OffMeshLink, Quest};
use seastack_files::suggestion;
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Model};
use serde::Deserialize;

use super::markers::{self, Marker};

/// A link of a scenario, between the nodes of two names.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Link {
    Ladder([String; 2]),
    Teleport([String; 2]),
}

impl Link {
    fn ends(&self) -> &[String; 2] {
        let (Self::Ladder(ends) | Self::Teleport(ends)) = self;
        ends
    }

    /// One from each node of the first name, to the nearest node of the second.
    pub fn placed(&self, model: &Model) -> Result<Vec<OffMeshLink>, String> {
        let [starts, ends] = (self.ends().each_ref()).map(|it| markers::find(model, "a link", it));
        let ends = ends?;
        let link = |start: &Marker| {
            let others = ends.iter().map(|end| end.position);
            let gap = |end: &_| start.position.distance_squared(*end);
            let others = others.filter(|end| gap(end) > 0.0);
            let end = others.min_by(|a, b| gap(a).total_cmp(&gap(b)));
            let end = end.ok_or_else(|| format!("the link from {start} has no other end"))?;
            Ok(match self {
                Self::Ladder(_) => OffMeshLink::Ladder([start.position, end]),
                Self::Teleport(_) => OffMeshLink::Teleport([start.position, end]),
            })
        };
        starts?.iter().map(link).collect()
    }
}

/// Every node that a door names as its key, after the node's own name.
pub(super) fn keys(model: &Model) -> Result<Vec<(String, Key)>, String> {
    let locks = (model.parts.iter()).filter_map(|it| Some((Door::key_of(it)?, &it.name)));
    let mut keys = Vec::new();
    for (name, door) in BTreeMap::from_iter(locks) {
        // Blender allows no two objects one name, and calls the copies `Key.001` and so on.
        let is_copy = |other: &&str| {
            let number = other
                .strip_prefix(name)
                .and_then(|end| end.strip_prefix('.'));
            number.is_some_and(|it| it.len() == 3 && it.bytes().all(|byte| byte.is_ascii_digit()))
        };
        let nodes = model.nodes.iter().map(|node| node.name.as_str());
        let mut names = BTreeSet::from_iter(nodes.filter(|it| *it == name || is_copy(it)));
        if names.is_empty() {
            names.insert(name);
        }
        for own in names {
            let found = markers::find(model, &format!("the key of {door:?}"), own)?;
            keys.extend(
                found
                    .into_iter()
                    .map(|key| (key.name, Key::new(name, key.position))),
            );
        }
    }
    Ok(keys)
}

/// The doors among the `solid` parts of `model`. A lock that shuts nothing is refused, and so is a
/// tag that is nearly one of a door's, since to pass over them could pass a level that cannot be won.
pub(super) fn doors(model: &Model, solid: &Model) -> Result<Vec<Door>, String> {
    let shut = BTreeSet::from_iter(solid.parts.iter().filter_map(Door::key_of));
    for part in &model.parts {
        if let Some(key) = Door::key_of(part).filter(|key| !shut.contains(key)) {
            return Err(format!(
                "{:?} has lock = {key:?}, but stops no one; give it a collider, and a key that \
                 it is no part of",
                part.name
            ));
        }
    }
    for part in solid.parts.iter().filter(|part| Door::is_tagged(part)) {
        for (tag, _) in part.tags.iter().filter(|tag| !Door::TAGS.contains(&tag.0)) {
            // Short words such as `block` and `look` are near to `lock` by chance.
            let advice = suggestion(tag, Door::TAGS[1..].iter().copied());
            if !advice.is_empty() {
                return Err(format!(
                    "the door {:?} has the unknown tag {tag:?}{advice}",
                    part.name
                ));
            }
        }
    }
    Door::tagged(solid).map_err(|error| error.to_string())
}

/// What the doors and keys of a quest are called, and where they are.
pub(super) struct Names {
    pub doors: Vec<Marker>,
    pub keys: Vec<Marker>,
    /// Round each door.
    boxes: Vec<Bounds>,
}

impl Names {
    /// `solid` has the parts that the doors of `quest` are made of.
    pub fn new(quest: &Quest, solid: &Model) -> Self {
        let door = |door: &Door| Marker {
            name: solid.parts[door.parts[0]].name.clone(),
            position: door.bounds(solid).centre(),
        };
        let key = |key: &Key| Marker {
            name: key.name.clone(),
            position: key.at,
        };
        Self {
            doors: quest.doors.iter().map(door).collect(),
            keys: quest.keys.iter().map(key).collect(),
            boxes: quest.doors.iter().map(|door| door.bounds(solid)).collect(),
        }
    }

    /// Why a door stays locked.
    pub fn explain(&self, locked: Locked, quest: &Quest) -> String {
        let door = &self.doors[locked.door];
        let Some(key) = locked.key.map(|key| &self.keys[key]) else {
            let name = quest.doors[locked.door].key.as_deref().unwrap_or_default();
            return format!("{door} stays locked, since every {name:?} is spent");
        };
        let why = match locked.key_behind {
            Some(other) if other == locked.door => "is behind it".into(),
            Some(other) => format!("is behind {}", self.doors[other]),
            None if locked.is_key_in_reach => "lies where there is no way back from".into(),
            None => "is out of reach from there".into(),
        };
        format!("{door} stays locked, since its key, {key}, {why}")
    }

    /// Such as ` after taking 2 × "Key" and unlocking "Door" at (0, 1, 0)`; empty with no `deeds`.
    pub fn after(&self, deeds: &[Deed]) -> String {
        let (mut keys, mut doors) = (BTreeMap::<_, usize>::new(), Vec::new());
        for &deed in deeds {
            match deed {
                Deed::Take { key } => *keys.entry(&self.keys[key].name).or_default() += 1,
                Deed::Unlock { door } => doors.push(self.doors[door].to_string()),
                _ => {}
            }
        }
        let keys = Vec::from_iter(keys.into_iter().map(|(name, count)| match count {
            1 => format!("{name:?}"),
            _ => format!("{count} × {name:?}"),
        }));
        match (keys.join(", "), doors.join(", ")) {
            (keys, _) if keys.is_empty() => keys,
            (keys, doors) if doors.is_empty() => format!(" after taking {keys}"),
            (keys, doors) => format!(" after taking {keys} and unlocking {doors}"),
        }
    }

    /// The one-way door that is nearest to `place`, if it is within `metres`.
    pub fn one_way_near(&self, place: DVec3, metres: f64, quest: &Quest) -> Option<&Marker> {
        let gap = |&door: &usize| {
            self.boxes[door]
                .distance_squared(&Bounds::of([place]))
                .sqrt()
        };
        let doors = (0..self.doors.len()).filter(|&door| quest.doors[door].one_way.is_some());
        let nearest = doors.min_by(|a, b| gap(a).total_cmp(&gap(b)));
        nearest
            .filter(|door| gap(door) <= metres)
            .map(|door| &self.doors[door])
    }
}

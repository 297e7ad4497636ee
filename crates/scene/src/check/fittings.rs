//! A scene's doors, keys, ladders and teleports: finding them by name, and telling of them.

use std::collections::BTreeMap;

use seastack_explore::{Deed, Door, Key, Locked, OffMeshLink, Quest};
use seastack_mesh::Model;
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

/// Every node that a door names as its key.
pub(super) fn keys(model: &Model) -> Result<Vec<Key>, String> {
    let locks = (model.parts.iter()).filter_map(|it| Some((Door::key_of(it)?, &it.name)));
    let mut keys = Vec::new();
    for (name, door) in BTreeMap::from_iter(locks) {
        let found = markers::find(model, &format!("the key of {door:?}"), name)?;
        keys.extend(found.iter().map(|key| Key::new(name, key.position)));
    }
    Ok(keys)
}

/// What the doors and keys of a quest are called, and where they are.
pub(super) struct Names {
    pub doors: Vec<Marker>,
    pub keys: Vec<Marker>,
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
            None => "cannot be reached".into(),
        };
        format!("{door} stays locked, since its key, {key}, {why}")
    }

    /// Such as ` after taking "Key" and unlocking "Door" at (0, 1, 0)`; empty with no `deeds`.
    pub fn after(&self, deeds: &[Deed]) -> String {
        let tell = |deed: &Deed| match *deed {
            Deed::Take { key } => Some(format!("taking {:?}", self.keys[key].name)),
            Deed::Unlock { door } => Some(format!("unlocking {}", self.doors[door])),
            _ => None,
        };
        let told = Vec::from_iter(deeds.iter().filter_map(tell));
        match told.is_empty() {
            true => String::new(),
            false => format!(" after {}", told.join(" and ")),
        }
    }
}

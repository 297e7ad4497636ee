//! What engines read from the names of objects: colliders, and levels of detail.

/// Unreal's convex hulls, boxes, spheres and capsules.
const UNREAL_PREFIXES: [&str; 4] = ["UCX_", "UBX_", "USP_", "UCP_"];

/// Godot's further endings for what it does not draw: navigation meshes, occluders, and objects
/// that it does not import.
const GODOT_HELPERS: [&str; 3] = ["navmesh", "occonly", "noimp"];

/// What the name of a collider says of it.
///
/// ```
/// use seastack_audit::names::ColliderName;
///
/// assert_eq!(ColliderName::parse("UCX_door_00").unwrap().owner, "door");
/// assert!(ColliderName::parse("door").is_none());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ColliderName<'a> {
    /// The whole name.
    pub name: &'a str,
    /// The object that it is named after.
    pub owner: &'a str,
    /// Whether the engine takes it for a convex shape.
    pub is_convex: bool,
    /// The engine that knows the name: `godot`, `unity` or `unreal`.
    pub engine: &'static str,
}

impl<'a> ColliderName<'a> {
    /// `None` for the name of something that is no collider, or is drawn as well.
    pub fn parse(name: &'a str) -> Option<Self> {
        let found = |owner, is_convex, engine| {
            Some(Self {
                name,
                owner,
                is_convex,
                engine,
            })
        };
        let mut prefixes = UNREAL_PREFIXES.iter();
        if let Some(rest) = prefixes.find_map(|one| name.strip_prefix(one)) {
            return found(unnumbered(rest), true, "unreal");
        }
        let (owner, ending) = split_ending(name)?;
        let is_numbered = name.ends_with(is_of_number);
        match &*ending {
            "convcolonly" => found(unnumbered(owner), true, "godot"),
            "colonly" => found(unnumbered(owner), false, "godot"),
            "collider" if is_numbered => found(owner, false, "unity"),
            _ => None,
        }
    }
}

/// The level of detail that `name` states, as in `crate_LOD1`, `LOD_2` or `oak.lod1.leaves`.
pub fn level_of_detail(name: &str) -> Option<u8> {
    let lower = name.to_ascii_lowercase();
    lower.rmatch_indices("lod").find_map(|(at, word)| {
        let (before, after) = (&name[..at], &name[at + word.len()..]);
        let starts_word = !before.ends_with(char::is_alphabetic)
            || (before.ends_with(char::is_lowercase) && name[at..].starts_with('L'));
        let after = after.strip_prefix(['_', '-', ' ']).unwrap_or(after);
        let number = after.split(|c: char| !c.is_alphanumeric()).next()?;
        number.parse().ok().filter(|_| starts_word)
    })
}

/// Whether an engine draws nothing for an object of this name.
pub(crate) fn is_undrawn(name: &str) -> bool {
    let is_helper = |(_, ending): (_, String)| GODOT_HELPERS.contains(&&*ending);
    ColliderName::parse(name).is_some() || split_ending(name).is_some_and(is_helper)
}

/// For a name that studios give colliders but no engine knows, such as `Crate_Collision` or
/// `COL_Crate`: the object that it is named after, in lower case. A column may have such a name too.
pub(crate) fn hinted_owner(name: &str) -> Option<String> {
    const WORDS: [&str; 6] = ["collider", "collision", "coll", "col", "physics", "phys"];
    let stem = name.trim_end_matches(is_of_number).to_ascii_lowercase();
    let stem = (stem.strip_suffix("mesh")).map_or(&*stem, |rest| rest.trim_end_matches('_'));
    let owner = WORDS.iter().find_map(|word| {
        let is_whole_word = word.len() >= WORDS[0].len();
        let (before, after) = (stem.strip_suffix(word), stem.strip_prefix(word));
        // Godot draws a mesh that ends in `-col`.
        (before.and_then(|before| before.strip_suffix(['_', '.', ' '])))
            .or(before.filter(|_| is_whole_word))
            .or_else(|| after?.strip_prefix('_'))
    });
    owner.map(plain_name)
}

/// `name` in lower case, without the number of a copy.
pub(crate) fn plain_name(name: &str) -> String {
    let is_tail = |character| is_of_number(character) || character == '-';
    name.trim_end_matches(is_tail).to_ascii_lowercase()
}

/// Whether `name` says that its object is a sky.
pub(crate) fn is_sky_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase().replace(['_', '-', ' '], "");
    let mut kinds = ["skybox", "skydome", "skysphere"].iter();
    plain_name(&name) == "sky" || kinds.any(|kind| name.contains(kind))
}

/// Whether `name` says that its object is seen from within.
pub(crate) fn is_room_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let mut kinds = ["room", "interior", "corridor", "hallway"].iter();
    kinds.any(|kind| name.contains(kind))
}

/// Editors number their copies, as in `wall-colonly.001`.
fn is_of_number(character: char) -> bool {
    character.is_ascii_digit() || "._ ".contains(character)
}

/// What comes before the last word of `name`, and that word in lower case.
fn split_ending(name: &str) -> Option<(&str, String)> {
    let stem = name.trim_end_matches(is_of_number);
    let (owner, ending) = stem.rsplit_once(['-', '_', '$'])?;
    Some((owner, ending.to_ascii_lowercase()))
}

/// `door_00` as `door`.
fn unnumbered(name: &str) -> &str {
    let split = name.rsplit_once('_');
    split
        .filter(|(_, end)| end.parse::<u32>().is_ok())
        .map_or(name, |(stem, _)| stem)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colliders_are_known_as_the_engines_know_them() {
        let convex = |name| ColliderName::parse(name).map(|one| one.is_convex);
        for name in ["UCX_door_00", "UBX_a", "a-convcolonly", "A_ConvColOnly.001"] {
            assert_eq!(convex(name), Some(true), "{name}");
        }
        for name in ["frame-colonly", "frame-colonly2", "ring_collider_00"] {
            assert_eq!(convex(name), Some(false), "{name}");
        }
        // Godot draws a mesh that ends in `-col`.
        for name in ["wall-col", "colonly", "hadron_collider", "ucx_a", ""] {
            assert!(!is_undrawn(name), "{name}");
        }
        assert!(is_undrawn("floor-navmesh") && convex("floor-navmesh").is_none());
    }

    #[test]
    fn a_level_is_a_word_of_its_own_and_a_number() {
        for name in ["a_LOD2", "LOD_2", "é.lod2.leaves", "OakLOD2", "a_LOD2.001"] {
            assert_eq!(level_of_detail(name), Some(2), "{name}");
        }
        for name in ["clod2", "CLOD2", "lodge_2", "a_LOD", "a_LOD2x", "LODGroup"] {
            assert_eq!(level_of_detail(name), None, "{name}");
        }
    }
}

//! Which group a face belongs to.

use std::collections::HashMap;

use crate::error::within;
use crate::text::{self, Words};
use crate::{Cause, limits};

/// What the faces of one group have in common.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Labels {
    pub object: String,
    pub group: String,
    pub material: String,
}

/// Numbers the groups in the order in which they get a face.
#[derive(Default)]
pub(super) struct Grouping {
    pub labels: Labels,
    numbers: HashMap<Labels, usize>,
    /// The group of `labels`, once a face has needed it.
    current: Option<usize>,
}

impl Grouping {
    /// Follows a statement that names an object, a group or a material, and ignores any other.
    #[inline]
    pub fn heed(&mut self, keyword: &[u8], words: &Words) {
        let changed = match keyword {
            b"o" => {
                self.labels.group.clear();
                &mut self.labels.object
            }
            b"g" => &mut self.labels.group,
            b"usemtl" => &mut self.labels.material,
            _ => return,
        };
        *changed = label(words);
        self.current = None;
    }

    /// The group of the next face.
    #[inline]
    pub fn current(&mut self) -> Result<usize, Cause> {
        self.current.map_or_else(|| self.look_up(), Ok)
    }

    fn look_up(&mut self) -> Result<usize, Cause> {
        let fresh = self.numbers.len();
        let number = self.numbers.get(&self.labels).copied().unwrap_or(fresh);
        if number == fresh {
            within(fresh as u64 + 1, limits::OBJ_GROUPS, "groups")?;
            self.numbers.insert(self.labels.clone(), fresh);
        }
        self.current = Some(number);
        Ok(number)
    }
}

/// 3ds Max names materials like "Material #25", so only a sign with spaces on both sides starts a
/// comment after a name.
pub(super) fn uncommented(rest: &[u8]) -> &[u8] {
    let is_comment = |w: &[u8]| w[1] == b'#' && w[0] <= b' ' && w[2] <= b' ';
    &rest[..rest.windows(3).position(is_comment).unwrap_or(rest.len())]
}

pub(super) fn label(words: &Words) -> String {
    text::name(uncommented(words.rest()))
}

//! Straightens the borders between sets of faces. Teeth waste room on the page, and lengthen seams.

use seastack_mesh::NO_TWIN;

/// Taking off a tooth can leave another behind it.
const ROUNDS: usize = 4;

/// Gives each face the label that two of its neighbours have, if it `may_take` it. Two sides of
/// a triangle are longer than the third, so that always shortens the border.
pub(super) fn straighten<T: Copy + PartialEq>(
    labels: &mut [T],
    twins: &[u32],
    may_take: impl Fn(usize, T) -> bool,
) {
    for face in (0..ROUNDS).flat_map(|_| 0..twins.len() / 3) {
        let beside = |side: usize| {
            let twin = twins[face * 3 + side % 3];
            (twin != NO_TWIN).then(|| labels[twin as usize / 3])
        };
        let is_tooth =
            |&side: &usize| beside(side) == beside(side + 1) && beside(side) != Some(labels[face]);
        if let Some(label) = (0..3).find(is_tooth).and_then(beside)
            && may_take(face, label)
        {
            labels[face] = label;
        }
    }
}

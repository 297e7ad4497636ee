//! Joins what is equal.

pub(crate) use seastack_mesh::area_vector;
use seastack_mesh::{Model, Welder, next_half_edge};

/// Stands for no index.
pub(crate) const NONE: u32 = u32::MAX;

/// The values at the corners of a face. `array::map` is not always inlined, and this runs in
/// the hottest loops.
#[inline(always)]
pub(crate) fn picked<T: Copy>(values: &[T], [a, b, c]: [u32; 3]) -> [T; 3] {
    [values[a as usize], values[b as usize], values[c as usize]]
}

/// Numbers distinct keys in order of appearance. Returns the number of each key, and for each
/// number the index of the first key that has it.
pub(crate) fn number_keys<const N: usize>(keys: &[[u64; N]]) -> (Vec<u32>, Vec<u32>) {
    let mut welder = Welder::new(keys.len(), |index: u32| keys[index as usize]);
    let numbers = (0..keys.len() as u32).map(|index| welder.insert(index));
    (numbers.collect(), welder.into_vertices())
}

/// Two numbers as one word of a key.
pub(crate) fn pair_key(high: f32, low: f32) -> u64 {
    u64::from((high + 0.0).to_bits()) << 32 | u64::from((low + 0.0).to_bits())
}

/// The indices of the parts, grouped into the objects within which equal positions join.
pub(crate) fn objects(model: &Model) -> Vec<Vec<usize>> {
    let keys = model.parts.iter().zip(0..).map(|(part, index)| {
        match part.instance.filter(|_| !part.own_shell) {
            Some(instance) => [1, u64::from(instance)],
            None => [0, index],
        }
    });
    let (numbers, firsts) = number_keys(&keys.collect::<Vec<_>>());
    let mut objects = vec![Vec::new(); firsts.len()];
    for (part, object) in numbers.into_iter().enumerate() {
        objects[object as usize].push(part);
    }
    objects
}

/// The corner after `corner` in its face, where face `f` has corners `3f` to `3f + 2`.
#[inline]
pub(crate) fn next(corner: u32) -> u32 {
    next_half_edge(corner as usize) as u32
}

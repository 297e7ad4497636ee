//! Joins what is equal, and finds which faces are neighbours.

use glam::DVec3;
use seastack_mesh::Model;

use crate::groups::Groups;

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
    /// 2⁶⁴ over the golden ratio, which spreads any change over the high bits.
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mask = (keys.len() * 2).next_power_of_two() - 1;
    let mut table = vec![NONE; mask + 1];
    let mut firsts: Vec<u32> = Vec::new();
    let mut numbers = Vec::with_capacity(keys.len());
    for (index, key) in keys.iter().enumerate() {
        let mix = |hash: u64, word: &u64| (hash ^ word ^ (word >> 32)).wrapping_mul(SPREAD);
        let mut slot = (key.iter().fold(0, mix) >> 32) as usize & mask;
        while table[slot] != NONE && keys[firsts[table[slot] as usize] as usize] != *key {
            slot = (slot + 1) & mask;
        }
        if table[slot] == NONE {
            table[slot] = firsts.len() as u32;
            firsts.push(index as u32);
        }
        numbers.push(table[slot]);
    }
    (numbers, firsts)
}

/// A key that is the same for equal positions, whatever the sign of a zero.
pub(crate) fn position_key(position: DVec3) -> [u64; 3] {
    (position + 0.0).to_array().map(f64::to_bits)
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
    if corner % 3 == 2 {
        corner - 2
    } else {
        corner + 1
    }
}

/// For the edge that leaves each corner, the corner from which another face runs back along it.
/// [`NONE`] unless exactly two faces share the edge, in opposite directions.
pub(crate) fn twins(vertex_count: usize, corners: &[u32]) -> Vec<u32> {
    let ends = |corner: u32| (corners[corner as usize], corners[next(corner) as usize]);
    let low = |corner: u32| ends(corner).0.min(ends(corner).1);
    let high = |corner: u32| ends(corner).0.max(ends(corner).1);
    let all = 0..corners.len() as u32;
    let by_low = Groups::new(vertex_count, all.map(|corner| (low(corner), corner)));

    let mut twins = vec![NONE; corners.len()];
    let mut edges = Vec::new();
    for vertex in 0..vertex_count as u32 {
        edges.clear();
        edges.extend(by_low.get(vertex).iter().map(|&at| (high(at), at)));
        edges.sort_unstable();
        for shared in edges.chunk_by(|a, b| a.0 == b.0) {
            if let [(_, a), (_, b)] = *shared
                && ends(a).0 != ends(b).0
            {
                twins[a as usize] = b;
                twins[b as usize] = a;
            }
        }
    }
    twins
}

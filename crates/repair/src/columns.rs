//! Changing some of the values of a column.

use seastack_document::Column;

/// `column` with a new value wherever `change` gives one.
pub(crate) fn changed<const N: usize>(
    column: &Column,
    change: impl Fn(usize) -> Option<[f64; N]>,
) -> Column {
    column.edited(&Vec::from_iter(0..column.len() as u32), change)
}

/// As [`changed`], but in floats if anything changes, since whole numbers would round it.
pub(crate) fn changed_finely<const N: usize>(
    column: &Column,
    change: impl Fn(usize) -> Option<[f64; N]>,
) -> Column {
    match (0..column.len()).any(|at| change(at).is_some()) {
        true => changed(&column.to_floats(), change),
        false => column.clone(),
    }
}

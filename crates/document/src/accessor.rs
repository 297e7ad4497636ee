//! The JSON of an accessor.

use serde_json::Value;

use crate::{Column, Component};

/// The accessor of `column`, less where its bytes are.
pub(crate) fn describe(column: &Column, has_bounds: bool) -> Value {
    let mut accessor = Value::Object(column.labels.clone());
    let shapes = ["SCALAR", "VEC2", "VEC3", "VEC4"];
    accessor["type"] = (*shapes.get(column.width - 1).unwrap_or(&"MAT4")).into();
    accessor["componentType"] = (column.component as u32).into();
    accessor["count"] = column.len().into();
    if column.is_normalised {
        accessor["normalized"] = true.into();
    }
    if has_bounds {
        let mut ranges = vec![(f64::MAX, f64::MIN); column.width];
        for index in 0..column.len() {
            for ((min, max), value) in ranges.iter_mut().zip(column.stored(index)) {
                // Adding zero turns −0 into 0, between which `min` may choose either.
                (*min, *max) = (min.min(value + 0.0), max.max(value + 0.0));
            }
        }
        let number = |value: f64| match column.component {
            Component::F32 => Value::from(value),
            _ => Value::from(value as i64),
        };
        accessor["min"] = ranges.iter().map(|range| number(range.0)).collect();
        accessor["max"] = ranges.iter().map(|range| number(range.1)).collect();
    }
    accessor
}

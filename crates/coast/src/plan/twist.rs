//! Cells of the ground that no pair of triangles can follow.
//!
//! A cell's twist is by how much the ends of one diagonal, summed, stand over those of the other.
//! Whichever way it is cut, its middle is a quarter of that off the blend of its corners.

use seastack_grid::Grid2;

use crate::map::{Map, Node, corners};

/// The metres of twist that a cell may have, and that one with more is left with.
const MAX_TWIST: f32 = 1.2;
const EASED: f32 = 1.0;
/// Easing one cell twists those beside it. It settles in far fewer passes than this.
const MAX_PASSES: usize = 64;
/// How each corner of a cell counts towards its twist.
const SIGNS: [f32; 4] = [1.0, -1.0, 1.0, -1.0];

fn twist(ground: &Map, cell: Node) -> f32 {
    let heights = corners(cell).map(|node| ground[node]);
    heights.iter().zip(SIGNS).map(|(z, sign)| z * sign).sum()
}

/// Rounds off sharp steps in `ground`, such as the toe of scree, but for those beside rock.
pub(super) fn ease(ground: &mut Map, near_rock: &Grid2<bool>) {
    for _ in 0..MAX_PASSES {
        let mut is_settled = true;
        for (cell, _) in near_rock.iter().filter(|it| !*it.1) {
            let twist = twist(ground, cell);
            if twist.abs() > MAX_TWIST {
                let excess = twist - EASED.copysign(twist);
                for (node, sign) in corners(cell).into_iter().zip(SIGNS) {
                    ground[node] -= sign * excess / 4.0;
                }
                is_settled = false;
            }
        }
        if is_settled {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::near_rock;
    use crate::solid::Column;

    /// Ground that steps up by `metres` along a diagonal.
    fn step(metres: f32) -> Map {
        Grid2::from_fn([13; 2], |[x, y]| if x + y > 12 { metres } else { 0.0 }).into()
    }

    fn eased(mut ground: Map, column: Column) -> Map {
        let cells = near_rock(ground.square, &Grid2::from_fn([13; 2], |_| column));
        ease(&mut ground, &cells);
        ground
    }

    #[test]
    fn a_high_step_is_rounded_off() {
        for metres in [2.0, -5.0, 12.0] {
            let ground = eased(step(metres), Column::Top);
            let cells = (0..144).map(|at| [at % 12, at / 12]);
            let worst = cells.map(|cell| twist(&ground, cell).abs());
            assert!(worst.fold(0.0, f32::max) <= MAX_TWIST, "{metres} m");
            assert_eq!([ground[[0, 0]], ground[[12, 12]]], [0.0, metres]);
        }
    }

    #[test]
    fn low_steps_and_rock_stay() {
        assert_eq!(eased(step(1.1), Column::Top).grid, step(1.1).grid);
        assert_eq!(eased(step(5.0), Column::Rock).grid, step(5.0).grid);
    }
}

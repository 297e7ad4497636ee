//! The trees of a tile, which stand where its texture shows woods.

use seastack_mesh::glam::{DVec2, DVec3};
use seastack_procgen::Seed;

use crate::detail::LOOKAHEAD;
use crate::lines::Stretch;
use crate::patch::Rect;
use crate::tile::Scenery;
use crate::{Pyramid, TileId};

/// Each square of this many metres has one spot for a tree, which is the same at every level.
const SPACING: f64 = 9.0;
/// The largest cells in metres that have every tree, and that have a third of them.
const FULL_CELL: f64 = 26.0;
const SPARSE_CELL: f64 = 52.0;
const SPARSE_SHARE: f64 = 1.0 / 3.0;
/// Cells from a river or a road to the nearest trunk, so that the crowns leave it in sight.
const VERGE: f64 = 1.8;
/// Of the lowest tree and the tallest, in metres.
const HEIGHTS: [f64; 2] = [11.0, 21.0];

/// One tree of a wood.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tree {
    pub foot: DVec3,
    /// In metres.
    pub height: f64,
    pub is_conifer: bool,
}

impl Pyramid {
    /// There are none in a tile whose cells are too large to show them.
    pub(super) fn trees(&self, id: TileId, scenery: Scenery) -> Vec<Tree> {
        let (surface, painting, stretches) = scenery;
        let (layout, rect) = (&self.layout, self.layout.rect(id));
        let share = match layout.side(id.level) {
            side if side <= FULL_CELL => 1.0,
            side if side <= SPARSE_CELL => SPARSE_SHARE,
            _ => return Vec::new(),
        };
        let [first, last] = [rect.min, rect.max].map(|corner| surface.vertex(corner).truncate());
        let (low, high) = (first.min(last), first.max(last));
        let texels = rect.finer(LOOKAHEAD.into());
        let texel_side = DVec2::from(layout.metres(id.level + LOOKAHEAD));
        let verge = VERGE * layout.side(id.level);
        let seed = Seed::new(self.about.seed).child("trees");
        let tree = |[x, y]: [i32; 2]| {
            let bits = seed
                .index(u64::from(x as u32) << 32 | u64::from(y as u32))
                .bits();
            let [east, north, luck, turn, size, kind] = [0, 1, 2, 3, 4, 5]
                .map(|draw| f64::from((bits >> (10 * draw)) as u16 % 1024) / 1024.0);
            let at = DVec2::new(f64::from(x) + east, f64::from(y) + north) * SPACING;
            if turn >= share || at.cmplt(low).any() || at.cmpge(high).any() {
                return None;
            }
            let texel = ((at - first).abs() / texel_side).as_ivec2().to_array();
            let wood = painting.woods[[0, 1].map(|axis| texels.min[axis] + texel[axis])];
            let [cover, conifers] = wood.map(f64::from);
            let stands =
                luck < cover * cover && !stretches.iter().any(|one| is_beside(one, at, verge));
            stands.then(|| Tree {
                foot: at.extend(surface.height_at(at)),
                height: (HEIGHTS[0] + (HEIGHTS[1] - HEIGHTS[0]) * size) * (0.6 + 0.4 * cover),
                is_conifer: kind < conifers,
            })
        };
        let squares = Rect::around((low / SPACING).into(), (high / SPACING).into());
        squares.cells().filter_map(tree).collect()
    }
}

fn is_beside(stretch: &Stretch, at: DVec2, verge: f64) -> bool {
    let reach = stretch.width / 2.0 + verge;
    let is_near = |pair: &[DVec2]| {
        let (along, out) = (pair[1] - pair[0], at - pair[0]);
        let share = (out.dot(along) / along.length_squared().max(1e-12)).clamp(0.0, 1.0);
        (out - along * share).length_squared() < reach * reach
    };
    stretch.width > 0.0 && stretch.points.windows(2).any(is_near)
}

/// Little-endian 32-bit floats: `origin`, and then four for each tree. Those are its foot from
/// there, and its height, which is negative for a conifer.
pub(super) fn trees_file(trees: &[Tree], origin: DVec3) -> Vec<u8> {
    let row = |tree: &Tree| {
        let sign = if tree.is_conifer { -1.0 } else { 1.0 };
        (tree.foot - origin).extend(sign * tree.height).to_array()
    };
    let numbers = origin
        .to_array()
        .into_iter()
        .chain(trees.iter().flat_map(row));
    numbers
        .flat_map(|number| (number as f32).to_le_bytes())
        .collect()
}

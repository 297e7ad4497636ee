//! The tree against a look at every box.

use proptest::collection::vec;
use proptest::prelude::*;
use seastack_mesh::bvh::{Descent, Items, Pairs, Visitor};
use seastack_mesh::glam::DVec3;
use seastack_mesh::{Bounds, Bvh};

/// On a lattice, so that boxes often touch or coincide. A few are far off, and crowd the rest into
/// one cell of the Morton order.
fn a_box() -> impl Strategy<Value = Bounds> {
    let corner = [0..12, 0..12, 0..12].prop_map(|at: [i32; 3]| DVec3::from(at.map(f64::from)));
    let size = [0..4, 0..4, 0..4].prop_map(|at: [i32; 3]| DVec3::from(at.map(f64::from)));
    let shift = prop_oneof![30 => Just(0.0), 1 => Just(1e6)];
    (corner, size, shift).prop_map(|(at, size, shift)| Bounds::of([at + shift, at + size + shift]))
}

fn meeting(boxes: &[Bounds], region: &Bounds) -> Vec<usize> {
    Vec::from_iter((0..boxes.len()).filter(|&item| boxes[item].meets(region)))
}

fn near(tree: &Bvh, boxes: &[Bounds], region: &Bounds) -> Vec<usize> {
    let mut found = Vec::new();
    tree.near(region, |item| found.push(item));
    found.retain(|&item| boxes[item].meets(region));
    found.sort_unstable();
    found
}

fn least_gap(tree: &Bvh, boxes: &[Bounds], region: &Bounds) -> f64 {
    let gap = |bounds: &Bounds| bounds.distance_squared(region);
    let mut least = f64::MAX;
    tree.search(least, gap, |item| {
        least = least.min(gap(&boxes[item]));
        least
    });
    least
}

/// Boxes, each with a number that is its label if it is under 3, and its cluster if over 6.
struct Marked(Vec<(Bounds, u32)>);

impl Items for Marked {
    fn bounds(&self, item: u32) -> Bounds {
        self.0[item as usize].0
    }

    fn cluster(&self, item: u32) -> Option<(u32, DVec3)> {
        let mark = self.0[item as usize].1;
        (mark > 6).then_some((mark, DVec3::splat(5.0)))
    }

    fn labels(&self, item: u32) -> [Option<u32>; 3] {
        let mut labels = [None; 3];
        labels[item as usize % 3] = Some(self.0[item as usize].1).filter(|&mark| mark < 3);
        labels
    }
}

struct Listed(Descent, Vec<[u32; 2]>);

impl Visitor for Listed {
    fn nodes(&mut self, _: &Pairs, _: [usize; 2]) -> Descent {
        self.0
    }

    fn items(&mut self, a: u32, b: u32) {
        self.1.push([a.min(b), a.max(b)]);
    }
}

proptest! {
    #![proptest_config(crate::cases(96))]

    #[test]
    fn queries_miss_no_box(boxes in vec(a_box(), 0..150), region in a_box()) {
        let tree = Bvh::new(&boxes);
        prop_assert_eq!(near(&tree, &boxes, &region), meeting(&boxes, &region));
        let gaps = boxes.iter().map(|bounds| bounds.distance_squared(&region));
        prop_assert_eq!(least_gap(&tree, &boxes, &region), gaps.fold(f64::MAX, f64::min));
    }

    #[test]
    fn a_refitted_tree_follows_its_boxes(
        mut boxes in vec(a_box(), 1..100),
        moves in vec((any::<prop::sample::Index>(), prop::option::of(a_box()), a_box()), 1..30),
    ) {
        let mut tree = Bvh::new(&boxes);
        for (item, to, region) in moves {
            let item = item.index(boxes.len());
            boxes[item] = to.unwrap_or(Bounds::EMPTY);
            tree.refit(item, &boxes);
            prop_assert_eq!(tree.bounds(), boxes.iter().copied().fold(Bounds::EMPTY, Bounds::union));
            for region in [region, boxes[item]] {
                prop_assert_eq!(near(&tree, &boxes, &region), meeting(&boxes, &region));
            }
        }
    }

    #[test]
    fn each_pair_that_meets_is_found_once(items in vec((a_box(), 0..10_u32), 0..150)) {
        let count = items.len() as u32;
        let mut expected = Vec::from_iter((0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])));
        expected.retain(|pair| {
            let [a, b] = pair.map(|item| items[item as usize]);
            a.0.meets(&b.0) && (a.1 != b.1 || a.1 >= 3)
        });
        let pairs = Pairs::new(&Marked(items), 0..count);
        for descent in [Descent::BySize, Descent::ByCount] {
            let mut found = Listed(descent, Vec::new());
            pairs.visit(&mut found);
            found.1.sort_unstable();
            prop_assert_eq!(&found.1, &expected);
        }
        prop_assert_eq!(pairs.find(|_, _| Some(())).is_some(), !expected.is_empty());
    }

    #[test]
    fn a_cluster_has_a_subtree_of_its_own(items in vec((a_box(), 0..10_u32), 100..150)) {
        let members = Vec::from_iter((0..).zip(&items).filter(|item| item.1.1 == 9).map(|item| item.0));
        prop_assume!(members.len() > 8);
        let count = items.len() as u32;
        let pairs = Pairs::new(&Marked(items), 0..count);
        let is_cluster = |node| {
            let under = &pairs.items()[pairs.span(node)];
            under.len() == members.len() && members.iter().all(|item| under.contains(item))
        };
        prop_assert!((0..pairs.node_count()).any(is_cluster));
    }
}

#[test]
fn boxes_that_would_make_a_chain_or_have_no_order_are_all_found() {
    let doubling = std::iter::successors(Some(1e-100), |at| Some(at * 2.0));
    let chain = Vec::from_iter(doubling.take(600).map(|at| Bounds::of([DVec3::splat(at)])));
    let everything = Bounds::of([DVec3::NEG_INFINITY, DVec3::INFINITY]);
    let beam = Bounds::of([DVec3::ZERO, DVec3::INFINITY]);
    let odd = [chain[0], everything, beam].repeat(40);
    for boxes in [chain.clone(), vec![chain[0]; 600], odd] {
        let tree = Bvh::new(&boxes);
        assert_eq!(near(&tree, &boxes, &everything).len(), boxes.len());
        assert_eq!(least_gap(&tree, &boxes, &chain[0]), 0.0);
    }
}

#[test]
fn a_point_among_thousands_leads_to_one_leaf() {
    let cell = |at: u32| DVec3::from([at % 17, at / 17 % 17, at / 289].map(f64::from));
    let shuffled = (0..4913).map(|at| Bounds::of([cell(at * 1000 % 4913)]));
    let boxes = Vec::from_iter(shuffled.chain([Bounds::of([DVec3::splat(1e9)])]));
    let tree = Bvh::new(&boxes);
    for (item, bounds) in boxes.iter().enumerate() {
        let mut found = Vec::new();
        tree.near(bounds, |item| found.push(item));
        assert!(found.contains(&item) && found.len() <= 8, "{found:?}");
    }
}

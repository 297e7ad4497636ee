//! The tree of nodes.

use glam::{DAffine3, DMat4, DQuat, DVec3};
use serde_json::{Value, json};

use crate::Document;
use crate::document::{index, items, push, set_list};

impl Document {
    fn scene(&self) -> usize {
        index(&self.json["scene"]).unwrap_or(0)
    }

    /// The nodes at the top of the scene that a viewer shows.
    pub fn roots(&self) -> Vec<usize> {
        let Some(scene) = self.list("scenes").get(self.scene()) else {
            let parents = self.parents();
            return Vec::from_iter((0..parents.len()).filter(|&node| parents[node].is_none()));
        };
        self.nodes_in(&scene["nodes"])
    }

    /// The nodes right below `node`.
    pub fn children(&self, node: usize) -> Vec<usize> {
        self.nodes_in(&self.json["nodes"][node]["children"])
    }

    fn nodes_in(&self, list: &Value) -> Vec<usize> {
        let (listed, count) = (items(list).iter(), self.list("nodes").len());
        Vec::from_iter(listed.filter_map(index).filter(|&node| node < count))
    }

    fn parents(&self) -> Vec<Option<usize>> {
        let mut parents = vec![None; self.list("nodes").len()];
        for node in 0..parents.len() {
            (self.children(node).into_iter()).for_each(|child| parents[child] = Some(node));
        }
        parents
    }

    /// Every node that is in no cycle, with its parent, and after it.
    pub fn parents_first(&self) -> Vec<(usize, Option<usize>)> {
        let parents = self.parents();
        let tops = (0..parents.len()).filter(|&node| parents[node].is_none());
        let mut order = Vec::from_iter(tops.map(|node| (node, None)));
        let mut done = 0;
        while let Some(&(node, _)) = order.get(done) {
            let mut children = self.children(node);
            children.retain(|&child| parents[child] == Some(node));
            children.sort_unstable();
            children.dedup();
            order.extend(children.into_iter().map(|child| (child, Some(node))));
            done += 1;
        }
        order
    }

    /// From the space of `node` to that of its parent.
    pub fn local_transform(&self, node: usize) -> DAffine3 {
        fn numbers<const N: usize>(list: &Value) -> Option<[f64; N]> {
            let numbers = items(list).iter().filter_map(Value::as_f64);
            Vec::from_iter(numbers).try_into().ok()
        }
        let node = &self.json["nodes"][node];
        if let Some(columns) = numbers(&node["matrix"]) {
            return DAffine3::from_mat4(DMat4::from_cols_array(&columns));
        }
        let turn = numbers(&node["rotation"]).map(DQuat::from_array);
        let turn = turn.filter(|turn| turn.length_squared() != 0.0);
        DAffine3::from_scale_rotation_translation(
            numbers(&node["scale"]).map_or(DVec3::ONE, DVec3::from),
            turn.map_or(DQuat::IDENTITY, DQuat::normalize),
            numbers(&node["translation"]).map_or(DVec3::ZERO, DVec3::from),
        )
    }

    /// Adds `node` at the top of the scene, and returns its index.
    pub fn add_root(&mut self, node: Value) -> usize {
        let (scene, node) = (self.scene(), self.add("nodes", node));
        if let Some(scene) = self.list_mut("scenes").get_mut(scene) {
            push(&mut scene["nodes"], node.into());
        }
        node
    }

    /// Adds `node` below `parent`, and returns its index.
    pub fn add_child(&mut self, parent: usize, node: Value) -> usize {
        let node = self.add("nodes", node);
        push(&mut self.json["nodes"][parent]["children"], node.into());
        node
    }

    /// Puts the whole scene below a new `node`.
    pub fn hang_below(&mut self, mut node: Value) {
        let (roots, scene) = (self.roots().into_iter(), self.scene());
        set_list(&mut node, "children", roots.map(Value::from).collect());
        let node = self.add("nodes", node);
        if let Some(scene) = self.list_mut("scenes").get_mut(scene) {
            scene["nodes"] = json!([node]);
        }
    }
}

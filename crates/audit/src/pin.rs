//! A first rule file, which pins a model as it is.

use std::collections::BTreeMap;

use seastack_mesh::Up;
use serde_json::json;

use crate::measurement::Figure;
use crate::{Rule, RuleFile, Subject};

/// The share by which the pinned size and counts may drift.
const SLACK: f64 = 0.01;

/// Rules that are worth keeping if the model passes them, with the reason for each.
const OPTIONAL: [(&str, &str); 4] = [
    ("cracks", "No hole and no T-junction."),
    ("hygiene", "No faulty edge, stray vertex or flat face."),
    ("floating", "Nothing hangs in the air."),
    ("texel-density", "No stretched or uneven texture."),
];

/// The default gates. Each becomes an error if the model passes it, and a warning if not.
const DEFAULTS: [&str; 5] = [
    "z-fight",
    "self-intersection",
    "winding",
    "finite",
    "conventions",
];

impl Subject<'_> {
    /// The text of a rule file that this model passes, and that a change to it would fail.
    pub fn pinning_rules(&self) -> String {
        let up = if self.given_up == Up::Y { "y" } else { "z" };
        let mut file = RuleFile::new().key("up", up);
        file.extend(self.size_rules());

        let grounded = Rule::new("grounded")
            .key("tolerance", Figure(self.tolerance() * 10.0).rounded())
            .comment("The lowest point is at height 0.");
        let optional = OPTIONAL.map(|(kind, reason)| Rule::new(kind).comment(reason));
        let optional = [self.materials_rule(), grounded]
            .into_iter()
            .chain(optional);
        file.extend(optional.filter(|rule| self.passes(rule)));

        file.extend(DEFAULTS.map(Rule::new).map(|rule| {
            let by_sight = rule.clone().key("visible", true);
            if self.passes(&rule) {
                rule.comment("It passes this today.")
            } else if self.passes(&by_sight) {
                by_sight.comment("It has no such fault in view today.")
            } else {
                (rule.key("severity", "warning")).comment("It fails this today.")
            }
        }));
        file.to_string()
    }

    fn size_rules(&self) -> [Rule; 3] {
        let shells = json!({ "name": "*", "count": self.shells().len() });
        let count = self.model().triangle_count();
        let most = (count as f64 * (1.0 + SLACK)) as usize;
        let size = self.extent().bounds.size();
        [
            Rule::new("structure")
                .key("parts", [shells])
                .comment("The number of separate shells."),
            Rule::new("triangles")
                .key("count", [least(count), most])
                .comment("The budget."),
            Rule::new("bounds")
                .key("size", size.to_array().map(|side| Figure(side).rounded()))
                .key("tolerance", Figure(SLACK * size.max_element()).rounded())
                .comment("Width, depth and height."),
        ]
    }

    fn materials_rule(&self) -> Rule {
        let mut faces = BTreeMap::new();
        for part in &self.model().parts {
            if let Some(material) = self.model().material_of(part) {
                *faces.entry(&material.name).or_insert(0) += part.mesh.triangles.len();
            }
        }
        faces.values_mut().for_each(|count| *count = least(*count));
        Rule::new("materials")
            .key("min_faces", faces)
            .comment("The materials, each with its least number of faces.")
    }

    /// Whether `rule` applies to the model, and holds.
    fn passes(&self, rule: &Rule) -> bool {
        let Ok(rules) = RuleFile::new().with(rule.clone()).rules() else {
            return false;
        };
        let verdicts = rules.in_force(None)[0].verdicts(self);
        verdicts.is_ok_and(|all| all.iter().all(|one| one.ok && one.skipped.is_none()))
    }
}

/// The least that `count` may drift to.
fn least(count: usize) -> usize {
    (count as f64 * (1.0 - SLACK)).ceil() as usize
}

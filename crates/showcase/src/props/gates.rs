//! What a prop's files are held to.

use std::sync::Arc;

use rayon::prelude::*;
use seastack_audit::{Gate, GateError, GateId, Limit, Measurement, Rule, Subject};
use seastack_geology::{Blockout, Level, Opening, Tiles};
use seastack_mesh::Mesh;
use seastack_mesh::glam::DVec3;
use seastack_ship::{level_file, tidy};

use super::{Kind, Plan};
use crate::{Built, solid};

pub(super) const SHAPE: GateId = GateId::new("shape", 92);

/// The least share of its triangle budget that a prop uses.
const LEAST_BUDGET_SHARE: f64 = 0.9;
/// How far the sides may be from those asked for, as a share of the shortest.
const SIZE_TOLERANCE: f64 = 1e-3;
/// How far an end may be from its neighbour's, as a share of the diagonal.
const END_TOLERANCE: f64 = 1e-5;
/// The share of the triangles in each level of detail.
const LEVEL_SHARES: [f64; 2] = [0.5, 0.22];
/// A level may stray from the model by this many sides of the squares that its triangles would
/// make of a surface as large as the square of the diagonal.
const LEVEL_ERROR: f64 = 0.8;
/// The texels to a metre that tiles of the usual size must give.
const TEXELS_A_METRE: f64 = 256.0;

impl Plan {
    pub fn levels(&self) -> [Level; 2] {
        LEVEL_SHARES.map(|share| {
            let side = self.size.length() / (share * self.triangles as f64).sqrt();
            Level::new(share).within(LEVEL_ERROR * side)
        })
    }

    /// The most triangles in a collider that is a mesh: those of the first level, if it may stray
    /// as far as that does.
    pub fn collider_budget(&self) -> usize {
        let first = self.levels()[0];
        match self.collider_error > 1.1 * first.max_error(self.size.length()) {
            true => (1.2 * first.share * self.triangles as f64) as usize,
            false => self.triangles,
        }
    }

    /// For tiles of `texture_size`, and an arch whose `openings` were laid out from this plan.
    pub fn rules(&self, name: &str, texture_size: u32, openings: &[Opening]) -> Built<Vec<Rule>> {
        let least = (LEAST_BUDGET_SHARE * self.triangles as f64).ceil() as usize;
        let side = if texture_size == 0 {
            Tiles::USUAL_SIZE
        } else {
            texture_size
        };
        let density = TEXELS_A_METRE * f64::from(side) / f64::from(Tiles::USUAL_SIZE);
        let atlas = Rule::new("uv-overlap").key("second_set", true);
        let mut rules = vec![
            Rule::new("triangles").key("count", [least, self.triangles]),
            Rule::new("texel-density").key("density", [density, 2.0 * density]),
            atlas.key("skip_untextured", true),
        ];
        let floating = Rule::new("floating");
        if let Some(blockout) = &self.blockout {
            // Pieces that the artist left apart may stand on ground that we do not see.
            let severity = (blockout.pieces() > 1).then_some("warning");
            rules.extend([solid::structure(None), floating.key("severity", severity)]);
            return Ok(rules);
        }
        rules.extend([
            solid::structure(Some(1)),
            floating,
            solid::grounded(),
            Rule::new("conventions").key("pivot", "base"),
            Rule::new("bounds")
                .key("size", self.size.to_array())
                .key("tolerance", SIZE_TOLERANCE * self.size.min_element()),
        ]);
        rules.extend(openings.iter().map(|opening| {
            Rule::new("opening")
                .key("at", opening.x)
                .key("heights", [0.01 * opening.height, opening.height])
                .key("min_width", opening.width)
                .key("min_height", opening.height)
        }));
        if self.kind == Kind::Cliff {
            let levels = [1, 2].map(|level| level_file(name, level));
            for (end, way) in [("left", -1.0), ("right", 1.0)] {
                let mut neighbour = self.outcrop();
                neighbour.origin.x += way * self.size.x;
                let corners = neighbour.end(way < 0.0)?;
                let outline = corners.iter().map(|at| [self.size.y / 2.0 - at.y, at.z]);
                let rounded = |metres: f64| (metres * 1e7).round() / 1e7;
                let rule = Rule::new("meets").key("end", end).key("also_in", &levels);
                let rule = rule.key("tolerance", tidy(END_TOLERANCE * self.size.length()));
                rules.push(rule.key("outline", Vec::from_iter(outline.map(|at| at.map(rounded)))));
            }
        }
        Ok(rules)
    }
}

/// The rule that `rock` shows the beds that the geology has at the piece's origin.
pub(super) fn beds(plan: &Plan, rock: &Mesh) -> Built<Rule> {
    const PROBES: usize = 40;
    let vertices = rock
        .positions
        .iter()
        .step_by(rock.positions.len().div_ceil(PROBES));
    let points = Vec::from_iter(vertices.clone().map(|&at| at + plan.origin));
    let probes = vertices.zip(plan.geology.hardness(&points)?);
    let rounded = |value: f64| (value * 1e5).round() / 1e5;
    let probes = probes.map(|(at, hardness)| [at.x, at.y, at.z, hardness].map(rounded));
    Ok(Rule::new("beds").key("probes", Vec::from_iter(probes)))
}

/// Holds when neither the rock nor the blockout stands over the tolerance outside the other.
pub(super) struct Shape(pub Arc<Blockout>);

impl Gate for Shape {
    fn measure(&self, subject: &Subject) -> Result<Vec<Measurement>, GateError> {
        let Self(blockout) = self;
        let (rock, limit) = (subject.surface(), Limit::at_most(blockout.tolerance()));
        // A blockout may be open, so what it encloses is asked point by point.
        let outside = |at: DVec3| {
            let nearest = blockout.surface().nearest(at, f64::INFINITY);
            let metres = nearest.map_or(f64::NAN, |hit| hit.distance);
            // A hole that is not flat has no lid, so the solid ends there with no face to measure from.
            let ways =
                (0..27).map(|at| DVec3::from([1, 3, 9].map(|by| f64::from(at / by % 3 - 1))));
            let encloses_near = |radius: &f64| {
                (ways.clone()).any(|way| blockout.encloses(at + way.normalize_or_zero() * *radius))
            };
            let radii = [0.75, 1.0].map(|share| share * blockout.tolerance());
            let radius = radii
                .into_iter()
                .filter(|&radius| radius < metres)
                .find(encloses_near);
            (at, radius.unwrap_or(metres))
        };
        let points = |&[a, b, c]: &[DVec3; 3]| [a, a.midpoint(b), (a + b + c) / 3.0].map(outside);
        let found: Vec<_> = rock.faces().par_iter().flat_map_iter(points).collect();
        let mut added = Measurement::new("distance of the rock outside the blockout", limit);
        (found.into_iter()).for_each(|(at, metres)| added.record("the rock", at, metres));

        let floor = 0.5 * blockout.tolerance();
        let farthest = rock.farthest_outside(blockout.surface().faces(), rock, floor);
        let (at, metres) = farthest.map_or((DVec3::ZERO, 0.0), |hit| (hit.position, hit.distance));
        let lost = Measurement::new("distance of the blockout outside the rock", limit);
        Ok(vec![added, lost.with("the blockout", at, metres)])
    }
}

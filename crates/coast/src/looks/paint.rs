//! The colours of the turf, the beaches and the sea's bed, as seen from above.

use seastack_mesh::glam::{DVec2, DVec3, FloatExt, Vec3, Vec3Swizzles, Vec4, vec3};
use seastack_procgen::{CellValue, fbm3, smoothstep};

use super::canvas::Row;
use super::palette::Palette;
use crate::line::{Line, beside};
use crate::map::Map;
use crate::plan::Plan;

/// Metres from the middle of the path to its worn edge.
const PATH_HALF_WIDTH: f32 = 0.48;

pub(crate) struct Painter<'a> {
    plan: &'a Plan,
    pub palette: Palette,
    /// From 0 in the open to 1 under trees.
    canopy: Map,
}

impl<'a> Painter<'a> {
    pub fn new(plan: &'a Plan, canopy: Map) -> Self {
        Self {
            plan,
            palette: Palette::of(plan),
            canopy,
        }
    }

    /// The exact metres to `line` at each of `places`, where `rough` says that it is near.
    fn apart(line: &Line, rough: &Map, places: &[DVec2]) -> Vec<f32> {
        const NEAR: f64 = 5.0;
        let is_near = |leg: &&[DVec3]| (leg[0].y - places[0].y).abs() < NEAR + 3.0;
        let legs = Vec::from_iter(line.0.windows(2).filter(is_near));
        let metres = |&at: &DVec2| match rough.at(at) {
            far if far > NEAR => far,
            _ => (legs.iter().map(|leg| beside(leg[0], leg[1], at).0)).fold(NEAR + 1.0, f64::min),
        };
        places.iter().map(|at| metres(at) as f32).collect()
    }

    /// The turf, with its scrub, its bare brinks and the path.
    pub fn land(&self, row: &Row) -> Vec<Vec4> {
        let (plan, palette) = (self.plan, &self.palette);
        let places = Vec::from_iter(row.places());
        let [sward, clumps, blades] = [("sward", 4.5, 3), ("clumps", 1.3, 3), ("blades", 0.19, 2)]
            .map(|(name, metres, octaves)| row.patches(name, metres, octaves));
        let gravel = row.cells("gravel", 0.16, 0.0, CellValue::Id);
        let path = Self::apart(&plan.path.line, &plan.from_path, &places);
        let stream = Self::apart(&plan.stream, &plan.from_stream, &places);
        let depth = |at: DVec2| (plan.solid.top.at(at) - plan.solid.floor.at(at)) as f32;
        let is_sandy = |&at: &DVec2| plan.cove.share(at) > 0.0 && depth(at) < 1.6;
        let sand = places.iter().any(is_sandy).then(|| self.sand(row));
        let fine = row.shows(0.16);

        let texel = |(x, &at): (usize, &DVec2)| {
            let [bare, canopy, dryness, steepness, scrub, height] = [
                &plan.solid.bare,
                &self.canopy,
                &plan.turf.dryness,
                &plan.turf.steepness,
                &plan.turf.heath,
                &plan.solid.top,
            ]
            .map(|map| map.at(at) as f32);
            let (clump, blade, grit) = (clumps[x], blades[x] * fine, gravel[x] * fine);
            let dryness = dryness + 0.3 * sward[x] + 0.35 * clump + 0.3 * blade;
            let mut colour = palette.lush.lerp(palette.parched, dryness.clamp(0.0, 1.0));
            colour *= 1.0 + 0.35 * sward[x] + 0.6 * clump + 0.35 * blade;

            // Sheep tread narrow steps along steep turf.
            let step = (height / 0.8 + 2.2 * sward[x] + 0.3 * clump).fract();
            let tread = smoothstep(0.3, 0.0, (step - 0.5).abs()) * smoothstep(0.35, 0.6, steepness);
            colour = colour.lerp(
                palette.soil,
                0.4 * tread * smoothstep(-0.2, 0.3, clump - scrub),
            );

            let thick = scrub + 0.2 * sward[x] + 0.34 * clump + 0.12 * blade;
            let heath = smoothstep(-0.02, 0.09, thick) * smoothstep(1.0, 3.0, path[x]);
            colour = colour.lerp(
                palette.heath * (1.0 + 1.1 * clump + 0.9 * blade + sward[x]),
                0.75 * heath,
            );
            let litter = vec3(0.06, 0.052, 0.025) * (1.0 + clump + blade);
            colour = colour.lerp(litter, 0.8 * smoothstep(0.25, 0.8, canopy + 0.5 * clump));

            let stripped = bare + 0.7 * clump + 0.25 * blade + 0.3 * sward[x];
            colour = colour.lerp(
                palette.path * (0.85 + blade),
                0.7 * smoothstep(0.4, 0.62, stripped),
            );
            let stone = palette.stone * (0.9 + 0.5 * clump + 0.25 * grit);
            colour = colour.lerp(stone, smoothstep(0.68, 0.8, stripped));

            let off_path = path[x] + 0.4 * clump + 0.22 * blade - 0.25 * sward[x];
            colour = colour.lerp(
                palette.parched * (1.1 + blade),
                0.5 * smoothstep(1.7, 0.4, off_path),
            );
            let dirt = palette.path
                * (1.0 + 0.3 * clump + 0.25 * blade + 0.5 * smoothstep(0.75, 0.9, grit));
            let worn = smoothstep(PATH_HALF_WIDTH + 0.14, PATH_HALF_WIDTH - 0.1, off_path);
            colour = colour.lerp(dirt, 0.92 * worn);

            // Its water runs white down each step.
            let riffle = (height / 1.3 + 0.6 * clump).fract() + 1.2 * blade - 0.3 * stream[x];
            let white = smoothstep(0.68, 1.0, riffle) * smoothstep(0.1, 0.25, steepness);
            let bed = palette.weed.lerp(palette.stone, 0.14) * (0.75 + 0.35 * grit);
            let bed = bed.lerp(Vec3::ONE, white * smoothstep(0.9, 0.5, stream[x]));
            colour = colour.lerp(bed, smoothstep(1.2, 0.9, stream[x] + 0.7 * clump));
            if let Some(sand) = &sand {
                let blown = smoothstep(
                    0.75,
                    0.5,
                    depth(at) + 0.6 * clump + 0.25 * blade + 0.7 * sward[x],
                );
                colour = colour.lerp(
                    sand[x].truncate(),
                    blown.max(smoothstep(0.12, 0.02, depth(at))),
                );
            }
            colour.max(Vec3::ZERO).extend(1.0)
        };
        places.iter().enumerate().map(texel).collect()
    }

    /// The beaches, and all that lies under the sea.
    pub fn sand(&self, row: &Row) -> Vec<Vec4> {
        let (plan, palette) = (self.plan, &self.palette);
        let places = Vec::from_iter(row.places());
        let [drifts, specks, grains] =
            [("drifts", 11.0, 4), ("specks", 1.1, 3), ("grains", 0.15, 1)]
                .map(|(name, metres, octaves)| row.patches(name, metres, octaves));
        let [pebbles, pebble_gaps] =
            [CellValue::Id, CellValue::F1].map(|it| row.cells("shingle", 0.21, 0.0, it));
        let [heads, head_gaps] =
            [CellValue::Id, CellValue::F1].map(|it| row.cells("heads", 2.9, 0.3, it));
        let [blocks, block_gaps] =
            [CellValue::Id, CellValue::F1].map(|it| row.cells("rubble", 0.65, 0.0, it));
        let glints = row.cells("glints", 1.15, 0.45, CellValue::Border);
        let stream = Self::apart(&plan.stream, &plan.from_stream, &places);
        let (fine, sharp) = (row.shows(0.16), row.shows(0.3));

        let texel = |(x, &at): (usize, &DVec2)| {
            let [height, from_rock, reef] =
                [&plan.solid.floor, &plan.from_rock, &plan.reef].map(|map| map.at(at) as f32);
            let (drift, speck, grain) = (drifts[x], specks[x], grains[x] * fine);
            let mut colour = palette.sand * (0.95 + 0.2 * drift + 0.1 * speck + 0.14 * grain);

            let cliff = smoothstep(1.5, 5.0, plan.solid.top.at(at) as f32 - height);
            let stony = smoothstep(6.0, -3.0, from_rock + 12.0 * drift + 2.5 * speck) * cliff;
            let stony = stony.max(
                smoothstep(2.2, 0.6, stream[x] + 1.5 * speck) * 0.6 * smoothstep(0.9, 1.6, height),
            );
            let is_pebble = stony.lerp(
                smoothstep(-0.05, 0.05, stony - 0.5 + 0.52 * pebbles[x]),
                fine,
            );
            let tone =
                0.66 + fine * (0.3 * (17.0 * pebbles[x]).fract().abs() - 0.3 * pebble_gaps[x]);
            colour = colour.lerp(palette.stone * tone, 0.35 * is_pebble + 0.5 * stony);
            let scree = smoothstep(2.4, 3.2, height + speck) * cliff;
            let rubble =
                palette.stone * (0.85 + 0.3 * blocks[x] - 0.65 * block_gaps[x] + 0.4 * drift);
            colour = colour.lerp(rubble, scree);
            let overgrown =
                scree * smoothstep(0.0, 0.25, drift + 0.5 * speck + 0.05 * (height - 6.0));
            colour = colour.lerp(
                palette.lush.midpoint(palette.parched) * (1.0 + speck),
                overgrown,
            );

            // The last tides have each left a line of weed.
            let level = height + 0.16 * drift + 0.07 * speck;
            let wrack = [0.72, 1.12].map(|tide: f32| smoothstep(0.05, 0.01, (level - tide).abs()));
            let wrack =
                wrack[0].max(0.7 * wrack[1]) * smoothstep(-0.1, 0.25, 0.6 * speck + grain + drift);
            colour = colour.lerp(vec3(0.05, 0.036, 0.018), 0.8 * wrack);
            let wet =
                smoothstep(0.44, 0.3, level).max(smoothstep(3.2, 1.6, stream[x] + 2.0 * speck));
            colour *= Vec3::ONE.lerp(vec3(0.66, 0.62, 0.56), wet * smoothstep(-1.2, -0.1, height));

            let mound = smoothstep(0.75, 0.15, head_gaps[x]);
            let rocky = reef + 0.14 * drift + 0.09 * speck + 0.11 * heads[x] + 0.12 * (mound - 0.6);
            let growth = palette
                .weed
                .lerp(0.55 * palette.sand, smoothstep(0.1, 1.3, heads[x] + speck));
            let growth = growth * (0.35 + 1.3 * mound + 0.7 * speck);
            colour = colour.lerp(growth, 0.92 * smoothstep(-0.02, 0.09, rocky));
            let lit = smoothstep(-0.2, -0.9, height) * smoothstep(-7.0, -2.0, height) * sharp;
            colour *=
                1.0 + lit * (0.4 * smoothstep(0.14, 0.0, glints[x]) * (1.0 + 1.5 * speck) - 0.08);
            // Where the square ends, the bed fades into the open sea.
            let rim = smoothstep(0.0, 30.0, plan.square.within(at) as f32)
                .max(smoothstep(-2.5, 0.0, height));
            let fading = smoothstep(-24.0, -11.0, height) * rim;
            let colour = colour.max(Vec3::ZERO) * palette.sunk(-height);
            (0.3 * palette.sea).lerp(colour, fading).extend(1.0)
        };
        places.iter().enumerate().map(texel).collect()
    }

    /// The colour of rock at `at` that has the colour `own`, where it meets turf, sand or sea.
    pub fn stained(&self, at: DVec3, normal: Vec3, own: Vec3) -> Vec3 {
        let (solid, palette) = (&self.plan.solid, &self.palette);
        let [under_turf, over_sand] =
            [solid.top.at(at.xy()) - at.z, at.z - solid.floor.at(at.xy())].map(|it| it as f32);
        let turfed = 1.0 - solid.bare.at(at.xy()) as f32;
        let earthy = smoothstep(1.5, 0.4, under_turf) * turfed;
        let lip = smoothstep(0.4, 0.1, under_turf) * turfed * smoothstep(0.0, 0.7, normal.z);
        let sandy = smoothstep(0.45, 0.0, over_sand) * smoothstep(0.2, 0.9, at.z as f32);
        // Turf on a ledge is of the same climate as that on the top.
        let grassy =
            smoothstep(0.95, 1.3, own.y / own.x.max(1e-3)) * smoothstep(2.0, 3.0, at.z as f32);
        let own = own.lerp(
            palette
                .heath
                .lerp(palette.parched, 0.3 + 2.0 * own.x.min(0.2)),
            0.75 * grassy,
        );
        // Weed grows in patches on what the tide covers.
        let patch = fbm3(self.plan.seed.child("weed"), (at / 2.6).into(), 2);
        let weedy =
            smoothstep(0.9, 0.0, at.z as f32 - 1.4 * patch) * smoothstep(0.2, 0.8, normal.z);
        let own = own.lerp(palette.weed, 0.8 * weedy * smoothstep(-0.2, 0.15, patch))
            * (1.0 - 0.2 * weedy);
        let colour = (own.lerp(palette.soil, 0.8 * earthy))
            .lerp(palette.lush.midpoint(palette.parched), lip)
            .lerp(palette.sand, 0.55 * sandy);
        colour * palette.sunk(-at.z as f32)
    }
}

//! What lies at the feet of the rocks: platforms, reefs, scree and shingle.

use seastack_mesh::glam::{DVec2, FloatExt};
use seastack_procgen::{Seed, smoothstep};

use super::cove::{Cove, DEEPEST};
use super::outline::scale;
use crate::line::beside;
use crate::map::{Map, patches, soft_max, soft_min};
use crate::solid::Solid;

/// The metres to the nearest cliff, pier or stack.
pub(super) fn from_rock(solid: &Solid) -> Map {
    solid.shore.edited(|at, from_cliff| {
        let arches = solid.arches.iter().flat_map(|arch| {
            let pier = |ends: [f64; 2]| {
                let [from, to] = ends.map(|x| (arch.centre + arch.along * x).extend(0.0));
                beside(from, to, at).0 - 0.8 * arch.foot()
            };
            let inner = arch.hole.x + 0.8 * arch.foot();
            [
                pier([-arch.root - inner, -inner]),
                pier([inner, inner.max(arch.toe - arch.foot())]),
            ]
        });
        let stacks = solid
            .stacks
            .iter()
            .map(|it| at.distance(it.centre) - 1.2 * it.core);
        arches.chain(stacks).fold(from_cliff, f64::min)
    })
}

/// Lays platforms at the feet of the rocks, reefs beyond them, and shingle in the caves. It returns
/// where the reefs are.
pub(super) fn shoal(seed: Seed, solid: &mut Solid, from_rock: &Map, cove: &Cove) -> Map {
    let (square, scale) = (from_rock.square, scale(from_rock.square));
    let (widths, tongues) = (
        patches(seed, "platforms", 60.0, 2),
        patches(seed, "tongues", 11.0, 3),
    );
    solid.platform = from_rock.edited(|at, metres| {
        let sand = cove
            .share(at)
            .max(smoothstep(-0.4, 0.8, solid.floor.at(at)));
        let width = scale * (3.0 + 20.0 * widths(at)) + 11.0 * tongues(at);
        metres - width.min(18.0).lerp(-40.0, smoothstep(0.0, 0.6, sand))
    });
    let smooth = from_rock.blurred(6.0);
    let reefs = patches(seed, "reefs", 42.0, 4);
    let reef = from_rock.edited(|at, metres| {
        let offshore = smoothstep(-0.5, -2.2, solid.floor.at(at));
        let near = smoothstep(20.0, 2.0, metres);
        (reefs(at) - 0.17 + 0.32 * near - 0.16 * cove.share(at)).lerp(-0.6, 1.0 - offshore)
    });
    let (lumps, scars) = (patches(seed, "lumps", 6.0, 2), scars(seed));
    let scree = |at: DVec2| {
        let mouths = solid
            .caves
            .iter()
            .map(|it| it.mouth.distance(at) - it.length);
        let mouths = mouths.chain(
            solid
                .arches
                .iter()
                .map(|it| it.centre.distance(at) - it.toe),
        );
        let mouths = mouths.chain(
            solid
                .stacks
                .iter()
                .map(|it| it.centre.distance(at) - it.radius),
        );
        let room = smoothstep(4.0, 20.0, mouths.fold(f64::MAX, f64::min))
            * smoothstep(0.7, 0.2, cove.share(at));
        let calm = smoothstep(-2.5, 0.0, solid.floor.at(at));
        let apex =
            (0.3 * solid.top.at(at)).min(10.0) * smoothstep(0.0, 0.45, scars(at)) * room * calm;
        let out = (solid.shore.at(at) + 0.6 * apex).max(-1.0);
        let cone = apex - 0.62 * out + 0.7 * lumps(at);
        cone.min(apex) - 5.0 * smoothstep(1.0, 0.0, apex) - 0.2 * (-cone).max(0.0)
    };
    let floor = solid.floor.edited(|at, sand| {
        let shallows = -2.0 - 0.15 * smooth.at(at).max(0.0);
        let bed = sand.max(soft_min(soft_max(sand, shallows, 2.0), -1.5, 1.0));
        let bed = bed + smoothstep(-0.05, 0.25, reef.at(at)) * (0.6 + 1.2 * lumps(at));
        // The bed sinks out of sight before the square ends.
        let rim = smoothstep(70.0 * scale, 0.0, square.within(at));
        let rim = rim * smoothstep(3.0, 30.0, from_rock.at(at)) * smoothstep(-0.5, -3.0, sand);
        let mut bed = bed.lerp(-DEEPEST, rim).max(scree(at).min(bed + 12.0));
        for cave in &solid.caves {
            let metres = cave.apart(at).max(0.0);
            let inside = smoothstep(-2.0, 4.0, (at - cave.mouth).dot(cave.inward));
            bed = bed.max(0.55.lerp(cave.floor, inside) - 0.24 * metres - 0.01 * metres * metres);
            bed = bed.lerp(bed.min(cave.floor), inside * smoothstep(5.0, 1.0, metres));
        }
        bed
    });
    solid.floor = floor;
    reef
}

/// Over 0 where the cliff has lately fallen.
pub(crate) fn scars(seed: Seed) -> impl Fn(DVec2) -> f64 + Sync + use<> {
    patches(seed, "scars", 36.0, 2)
}

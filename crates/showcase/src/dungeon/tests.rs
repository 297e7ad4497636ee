use std::fmt::Write;

use seastack_export::glb_bytes;
use seastack_scene::{Map, Scenario};

use super::*;

fn report(seed: u64, out: &Path) -> Result<Report, BuildError> {
    let mut request = Request::new(seed, out);
    request.texture_size = Some(0);
    Dungeon.build(&request)
}

#[test]
fn other_seeds_pass_the_gates_and_their_own_scenario() {
    for seed in [0, 1, 3, u64::MAX] {
        let out = tempfile::tempdir().unwrap();
        let report = report(seed, out.path()).unwrap();
        assert!(report.ok, "{report}");

        let scenario = Scenario::read(&out.path().join("dungeon.scenario.json")).unwrap();
        let check = scenario
            .check(&out.path().join("dungeon.glb"), Map::Never)
            .unwrap();
        assert!(check.ok && check.goals.len() > 5, "{check}");
    }
}

#[test]
fn a_room_that_is_walled_off_trips_reach() {
    let mut plan = Plan::draw(Seed::new(7), DEFAULT_SIZE).unwrap();
    plan.landmarks.push(plan.dais.centre + 100.0);
    let (model, mut report) = (build(&plan, 0).unwrap(), Report::new("", ""));
    Walk::default().judge(&model, &mut report).unwrap();
    assert_eq!(report.exit_code(), 74);
}

#[test]
fn the_dungeon_is_pinned_part_by_part() {
    let model = build(&Plan::draw(Seed::new(7), DEFAULT_SIZE).unwrap(), 16).unwrap();
    let mut table = String::from("part     triangles  area m²  bits\n");
    for part in &model.parts {
        let mut alone = Model::new();
        alone.add(part.clone(), model.material_of(part).unwrap());
        let bits = blake3::hash(&glb_bytes(&alone).unwrap()).to_hex();
        let (triangles, area) = (part.mesh.triangles.len(), part.mesh.area());
        writeln!(
            table,
            "{:8} {triangles:9} {area:8.1}  {}",
            part.name,
            &bits[..8]
        )
        .unwrap();
    }
    insta::assert_snapshot!(table);
}

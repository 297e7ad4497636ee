//! The shipping step, through its public API.

use std::error::Error;
use std::fs;

use seastack_meshgen::torus;
use seastack_ship::bake::{Collider, Look};
use seastack_ship::glam::{DAffine3, DVec3};
use seastack_ship::{Collision, Falsifier, Level, Model, Report, Rule, RuleFile};
use seastack_ship::{ShipError, Shipper, Textures, hygiene_of, matrix};

/// 1,024 triangles, 2.6 m across, on z = 0.
fn ring() -> Model {
    let mut ring = torus(1.0, 0.3, 32, 16).unwrap();
    ring.transform(DAffine3::from_translation(DVec3::Z * 0.3));
    ring.into()
}

fn hulls(max_hulls: usize) -> Collision {
    Collision::new(Collider::Decomposition {
        max_hulls,
        max_triangles: 64,
    })
}

fn failed_checks(report: &Report) -> Vec<&str> {
    let checks = report.gates.iter().flat_map(|gate| &gate.checks);
    Vec::from_iter(checks.filter(|check| !check.ok).map(|check| &*check.what))
}

#[test]
fn every_shared_falsifier_trips_its_gate_alone() {
    let rules = RuleFile::new()
        .with(Rule::new("hygiene").key("closed", true))
        .with(Rule::new("self-intersection"))
        .with(Rule::new("winding").key("normals", false))
        .with(Rule::new("grounded").key("tolerance", 1e-4))
        .with(Rule::new("bake"));
    let ribs = |x: f64| 0.03 * ((x * 5.0).rem_euclid(1.0) - 0.5).abs() as f32;
    let ship = |flag: Option<&str>| {
        let paint = Textures::painted(128, |at| {
            Look::new([0.5; 3], 0.9).raised(ribs(at.position.x))
        });
        let shipper = Shipper::new("ring").textures(paint).rules(rules.clone());
        shipper.collider(hulls(8)).falsifier(flag).ship(ring())
    };
    let matrix = matrix(&[] as &[Falsifier<()>], ship).unwrap();
    assert_eq!(matrix.problems(), [""; 0], "{matrix}");
    assert_eq!(matrix.to_string().matches("  X").count(), 12, "{matrix}");
    assert!(
        matrix
            .untripped_checks()
            .contains(&("hygiene", "doubled vertices"))
    );
    assert!(
        !matrix
            .untripped_checks()
            .contains(&("hygiene", "unused vertices"))
    );
}

#[test]
fn one_hull_fills_a_ring_by_the_radius_of_its_hole() {
    let shipper = |hulls: Collision| Shipper::new("ring").levels([]).collider(hulls.within(0.3));
    assert!(shipper(hulls(12)).ship(ring()).unwrap().report.ok);

    let report = shipper(hulls(1)).ship(ring()).unwrap().report;
    assert_eq!(
        failed_checks(&report),
        ["distance of the collider outside the model"]
    );
    // From the middle of the hull's lid to the tube: √(1² + 0.3²) − 0.3.
    let filled = report.failures().next().unwrap().measured.unwrap();
    assert!((filled - 0.744).abs() < 0.02, "{filled}");
}

#[test]
fn a_level_stops_short_rather_than_pass_its_metres_and_the_gate_says_so() {
    let report = |metres| {
        let shipper = Shipper::new("ring").levels([Level::new(0.2).within(metres)]);
        shipper.ship(ring()).unwrap().report
    };
    assert!(report(0.15).ok);
    for metres in [0.005, 0.01, 0.02, 0.03] {
        assert_eq!(
            failed_checks(&report(metres)),
            ["share kept by ring.lod1.glb"]
        );
    }
}

#[test]
fn somebody_elses_model_is_held_only_to_the_hygiene_that_it_has() {
    let kinds = |model: &Model| hygiene_of(model).to_string();
    let mut model = ring();
    assert!(kinds(&model).contains("closed = true") && kinds(&model).contains("self-inter"));
    model.parts[0].mesh.triangles.pop();
    assert!(kinds(&model).contains("closed = false"));
    model.parts[0].mesh.positions[0] = DVec3::new(0.2, 0.1, 0.35);
    assert!(!kinds(&model).contains("self-inter"));
}

#[test]
fn a_name_stays_text_in_the_rules() {
    let name = "it's \"a\"\n[[rule]] ring";
    let shipment = Shipper::new(name).collider(hulls(8)).ship(ring()).unwrap();
    assert!(shipment.report.ok, "{}", shipment.report);
    assert_eq!(shipment.files[1].0, format!("{name}.lod1.glb"));
}

#[test]
fn an_earlier_build_is_cleared_and_a_users_files_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    let write = |shipper: Shipper| shipper.ship(ring()).unwrap().write(folder.path());
    let three = [0.6, 0.4, 0.2].map(Level::new);
    write(Shipper::new("ring").levels(three).collider(hulls(8))).unwrap();

    let edited =
        fs::read_to_string(file("ring.rules.toml")).unwrap() + "[[rule]]\ntype = 'finite'\n";
    fs::write(file("ring.rules.toml"), &edited).unwrap();
    fs::write(file("ring.godot.glb.unfinished"), "").unwrap();
    let notes = write(Shipper::new("ring").levels([Level::new(0.5)]))
        .unwrap()
        .notes;
    for name in ["ring.lod2.glb", "ring.lod3.glb", "ring.collider.glb"] {
        assert!(!file(name).exists() && notes.iter().any(|note| note.contains(name)));
    }
    assert_eq!(fs::read_to_string(file("ring.rules.toml")).unwrap(), edited);
    assert!(!file("ring.godot.glb.unfinished").exists());

    // Our own are replaced, also when Git has changed their line ends.
    write(Shipper::new("other")).unwrap();
    let ours = fs::read_to_string(file("other.rules.toml")).unwrap();
    fs::write(file("other.rules.toml"), ours.replace('\n', "\r\n")).unwrap();
    assert_eq!(write(Shipper::new("other")).unwrap().notes, [""; 0]);

    for name in ["mine.lod2.glb", "report.json"] {
        fs::write(file(name), "{\"from\": \"another program\"}").unwrap();
        let refused = write(Shipper::new("mine")).unwrap_err().to_string();
        assert!(
            refused.contains(name) && !file("mine.glb").exists(),
            "{refused}"
        );
        fs::remove_file(file(name)).unwrap();
    }
}

#[test]
fn bad_input_is_an_error_with_its_cause() {
    let wrong = RuleFile::new().with(Rule::new("hygiene").key("close", true));
    let error = Shipper::new("ring").rules(wrong).ship(ring()).unwrap_err();
    assert!(
        error.to_string().contains("`closed`") && error.source().is_some(),
        "{error}"
    );

    assert!(Shipper::new("none").ship(Model::new()).is_err());
    for share in [0.0, -1.0, 1.5, f64::NAN] {
        let error = Shipper::new("ring")
            .levels([Level::new(share)])
            .ship(ring());
        assert!(matches!(error, Err(ShipError::Share { .. })), "{share}");
    }
    let mut broken = ring();
    broken.parts[0].mesh.triangles.push([0, 1, 9999]);
    assert!(Shipper::new("ring").ship(broken).is_err());
}

#[test]
fn a_model_far_from_the_origin_reads_back_as_it_was_meant() {
    for metres in [700.0, 1e3, 3e3, 2e4, 5e6] {
        let mut far = Model::from(torus(1.0, 0.3, 128, 64).unwrap());
        far.transform(DAffine3::from_translation(DVec3::splat(metres)));
        let report = Shipper::new("far").levels([]).ship(far).unwrap().report;
        assert!(report.ok, "{metres}: {report}");
    }
}

#[test]
fn a_collider_that_is_far_too_large_fails_with_no_limit_given() {
    for kind in [
        Collider::Hull { max_triangles: 64 },
        Collider::Triangles { max_triangles: 400 },
    ] {
        let shipper = Shipper::new("ring")
            .levels([])
            .collider(Collision::new(kind));
        let mut asset = shipper.bake(ring()).unwrap();
        asset.collider[0].transform(DAffine3::from_scale(DVec3::splat(3.0)));
        let report = shipper
            .measure(shipper.export(asset).unwrap())
            .unwrap()
            .report;
        assert!(failed_checks(&report).contains(&"distance of the collider outside the model"));
    }
}

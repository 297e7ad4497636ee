//! Rule files: their errors, their spellings, and what applies where.

use std::fs;

use seastack_audit::mesh::Material;
use seastack_audit::{Auditor, Baseline, Outcome, Preset, Report, Rules, Subject};
use seastack_export::write_model;

use crate::shapes::*;

fn error_of(text: &str) -> String {
    let audited = Rules::parse(text).and_then(|rules| rules.audit(&Subject::new(parts([cube()]))));
    audited.unwrap_err().to_string()
}

fn failures(report: &Report) -> Vec<&str> {
    report.failures().map(|gate| gate.id.as_str()).collect()
}

#[test]
fn a_slip_is_an_error_with_its_line_and_a_suggestion() {
    let rule = |keys: &str| error_of(&format!("version = 1\n\n[[rule]]\n{keys}"));
    let cases = [
        (rule("type = 'z-fihgt'"), "line 4", "\"z-fight\""),
        (
            rule("type = 'z-fight'\nmax_aera = 1"),
            "line 5",
            "mean `max_area`",
        ),
        (
            rule("type = 'finite'\nseverty = 'off'"),
            "line 5",
            "mean `severity`",
        ),
        (
            rule("type = 'finite'\nseverity = 'of'"),
            "line 5",
            "mean `off`",
        ),
        (
            rule("type = 'cracks'\nparts = 'prat 0'"),
            "line 3",
            "\"part 0\"",
        ),
        (
            rule("type = 'cracks'\ntolerance = -1"),
            "line 5",
            "from 0 up",
        ),
        (rule("type = 'triangles'"), "line 3", "`count` is missing"),
        (
            rule("id = 'wnding'\nseverity = 'off'"),
            "line 3",
            "\"winding\"",
        ),
        (error_of("version = 1\n[[rules]]"), "line 2", "mean `rule`"),
        (error_of("version = 2\nnew_key = 1"), "line 1", "version 2"),
        (
            rule("type = 'triangles'\ncount = [0, 5, 9]"),
            "line 5",
            "use a list of 2",
        ),
    ];
    for (error, line, advice) in cases {
        assert!(error.starts_with(line) && error.contains(advice), "{error}");
    }
}

#[test]
fn a_rule_file_means_the_same_however_it_was_saved() {
    let clean = "version = 1\nup = \"z\"\n# café\n[[rule]]\ntype = \"z-fight\"\nmax_area = 0.1\n";
    let shouted = clean.to_uppercase().replace("MAX_AREA", "Max-Area");
    let utf16 = "\u{feff}".encode_utf16().chain(clean.encode_utf16());
    let spellings = [
        clean.into(),
        format!("\u{feff}{clean}").into_bytes(),
        clean.replace('\n', "\r\n\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.replace(' ', "\t").into_bytes(),
        clean.replace(' ', "\u{a0}").into_bytes(),
        shouted.into_bytes(),
        clean.chars().map(|letter| letter as u8).collect(),
        utf16.flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    ];
    let folder = tempfile::tempdir().unwrap();
    let subject = Subject::new(parts([cube(), cube()]));
    for bytes in spellings {
        let path = folder.path().join("rules.toml");
        fs::write(&path, bytes).unwrap();
        let report = Rules::read(&path).unwrap().audit(&subject).unwrap();
        assert_eq!(
            (report.exit_code(), report.gates[0].limit.as_str()),
            (32, "<= 0.1")
        );
    }
}

#[test]
fn a_rule_replaces_the_default_and_a_preset_tightens_it() {
    let subject = Subject::new(parts([flipped(cube()), flipped(cube())]));
    let audit = |text: &str| {
        let rules = Rules::parse(&format!("version = 1\n{text}")).unwrap();
        rules.with_defaults().audit(&subject).unwrap()
    };
    assert_eq!(failures(&audit("")), ["winding"]);
    assert_eq!(failures(&audit("preset = 'game'")), ["z-fight", "winding"]);
    assert!(audit("defaults = false").gates.is_empty());
    assert!(audit("[[rule]]\ntype = 'winding'\noutward = false").ok);
    assert!(audit("[[rule]]\nid = 'winding'\nseverity = 'off'").ok);
    let warned = audit("[[rule]]\ntype = 'winding'\nseverity = 'warning'");
    assert_eq!((warned.exit_code(), warned.warnings().count()), (0, 2));

    let print = Rules::new().with_preset(Preset::Print).with_defaults();
    let mut lidless = cube();
    lidless.triangles.pop();
    assert_eq!(
        failures(&print.audit(&Subject::new(lidless.into())).unwrap()),
        ["cracks"]
    );
}

#[test]
fn rules_apply_by_path_from_their_own_folder() {
    let folder = tempfile::tempdir().unwrap();
    let names = [
        "hero/a.glb",
        "props/b.glb",
        "props/keep.glb",
        "props/old/c.glb",
    ];
    for name in names {
        write_model(&cube().into(), &folder.path().join("art").join(name)).unwrap();
    }
    let text = "version = 1
        [[rule]]
        type = 'triangles'
        count = [0, 10]
        paths = ['art/props', 'prosp']
        except_paths = 'keep.*'
        [[rule]]
        type = 'triangles'
        severity = 'off'
        paths = 'old'";
    let path = folder.path().join("rules.toml");
    fs::write(&path, text).unwrap();

    let auditor = Auditor::new(Rules::read(&path).unwrap());
    let reports = auditor.audit_paths(&[folder.path().join("art")], |_| {});

    assert_eq!(
        Vec::from_iter(reports.iter().map(Report::exit_code)),
        [0, 4, 0, 0]
    );
    let files: Vec<_> = reports.iter().map(|report| &report.file).collect();
    let idle = auditor.rules().idle_patterns(&files);
    assert!(
        idle.len() == 1 && idle[0].message.contains("prosp"),
        "{idle:?}"
    );
}

#[test]
fn pinned_rules_hold_on_the_model_and_each_can_fail() {
    let mut model = parts([cube(), block([0.2, 0.2, 0.5], [0.7, 0.7, 2.0])]);
    model
        .materials
        .push(Material::new("odd \"name\"\n.x", [1.0; 3], 1.0));
    model
        .parts
        .iter_mut()
        .for_each(|part| part.material = Some(0));
    let subject = Subject::new(model.clone());
    let rules = Rules::parse(&subject.pinning_rules())
        .unwrap()
        .with_defaults();

    assert!(rules.audit(&subject).unwrap().ok);
    let proof = rules.prove(&subject).unwrap();
    assert_eq!(proof.rules.len(), 13, "{proof}");
    assert!(
        proof.rules.iter().all(|one| one.outcome == Outcome::Trips),
        "{proof}"
    );
    model.parts.pop();
    let changed = rules.audit(&Subject::new(model)).unwrap();
    assert_eq!(
        failures(&changed),
        ["structure", "triangles", "materials", "bounds"]
    );
}

#[test]
fn the_pinned_rules_of_one_solid_or_one_face_can_fail_too() {
    let face = soup(&[[[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]]);
    for mesh in [cube(), face] {
        let subject = Subject::new(mesh.into());
        let rules = Rules::parse(&subject.pinning_rules()).unwrap();
        let proof = rules.prove(&subject).unwrap();
        assert!(proof.ok, "{proof}");
    }
}

#[test]
fn a_rule_file_and_a_baseline_of_version_1_still_open() {
    let rules = Rules::parse(include_str!("fixtures/rules-1.toml")).unwrap();
    let subject = Subject::new(parts([flipped(cube())]));
    let mut report = rules.with_defaults().audit(&subject).unwrap();
    assert_eq!(failures(&report), ["budget", "winding"]);

    report.file = "art/crate.glb".into();
    let baseline = Baseline::parse(include_str!("fixtures/baseline-1.json"), "").unwrap();
    baseline.excuse(&mut report);
    assert!(report.ok, "{report}");
}

#[test]
fn a_companion_is_looked_for_beside_the_model_and_then_beside_the_rules() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, cubes: usize| {
        write_model(&parts(vec![cube(); cubes]), &folder.path().join(name)).unwrap();
    };
    let rules = folder.path().join("rules.toml");
    let text = "version = 1\n[[rule]]\ntype = 'lod'\nfile = '{stem}.lod1.glb'\nshare = [0, 1]";
    fs::write(&rules, text).unwrap();
    let share = || {
        let auditor = Auditor::new(Rules::read(&rules).unwrap());
        let report = auditor.audit_file(&folder.path().join("art/wall.glb"));
        let lod = report.gates.iter().find(|gate| gate.id == "lod");
        lod.unwrap().measured
    };
    write("art/wall.glb", 4);
    write("wall.lod1.glb", 1);
    assert_eq!(share(), Some(0.25));
    write("art/wall.lod1.glb", 2);
    assert_eq!(share(), Some(0.5));
}

#[test]
fn a_rule_that_cannot_fail_is_shown_up() {
    let outcome = |count: &str| {
        let text = format!("version = 1\n[[rule]]\ntype = 'triangles'\ncount = {count}");
        let proof = Rules::parse(&text)
            .unwrap()
            .prove(&Subject::new(cube().into()));
        proof.unwrap().rules[0].outcome
    };
    assert_eq!(outcome("[0, 50]"), Outcome::Trips);
    assert_eq!(outcome("[0, 5]"), Outcome::Fails);
    assert_eq!(outcome("[0, inf]"), Outcome::Unmoved);
}

//! Baselines, JUnit and painted models.

use seastack_audit::{Baseline, Exhibit, Model, Report, Rules, Subject, Summary, junit_xml};

use crate::shapes::*;
use crate::{audit, game};

/// Two cubes, with so many faces of each wound the wrong way.
fn spoilt(counts: [usize; 2]) -> Model {
    let mut model = parts([cube(), block([2.0; 3], [3.0; 3])]);
    for (part, count) in model.parts.iter_mut().zip(counts) {
        let faces = part.mesh.triangles.iter_mut().step_by(2);
        faces.take(count).for_each(|face| face.swap(0, 1));
    }
    model
}

fn named(file: &str, mut report: Report) -> Report {
    report.file = file.into();
    report
}

#[test]
fn a_baseline_excuses_only_what_it_knows() {
    let mut baseline = Baseline::new("");
    baseline.record(&named("art/a.glb", audit(spoilt([1, 0]))));
    let baseline = Baseline::parse(&baseline.to_json(), ".").unwrap();
    let code = |file: &str, counts| {
        let mut report = named(file, audit(spoilt(counts)));
        baseline.excuse(&mut report);
        assert_eq!(report.ok, report.exit_code() == 0);
        report.exit_code()
    };
    assert_eq!(code("./art/a.glb", [1, 0]), 0);
    assert_eq!(code("art/a.glb", [2, 0]), 34, "more of the same");
    assert_eq!(code("art/a.glb", [0, 1]), 34, "as many, on another part");
    assert_eq!(code("art/b.glb", [1, 0]), 34, "in another file");
    assert!(Baseline::parse(r#"{"version": 2}"#, "").is_err());
}

#[test]
fn a_model_over_its_budget_may_shrink_but_not_grow() {
    let rules = Rules::parse("version = 1\n[[rule]]\ntype = 'triangles'\ncount = [0, 5]").unwrap();
    let report = |cubes| {
        named(
            "a.glb",
            rules
                .audit(&Subject::new(parts(vec![cube(); cubes])))
                .unwrap(),
        )
    };
    let mut baseline = Baseline::new("");
    baseline.record(&report(2));
    for (cubes, ok) in [(1, true), (2, true), (3, false)] {
        let mut report = report(cubes);
        baseline.excuse(&mut report);
        assert_eq!(report.ok, ok);
    }
}

#[test]
fn names_stay_text_in_junit_and_in_the_table() {
    let mut model = spoilt([1, 0]);
    model.parts[0].name = "</failure>&\"\u{1b}[2J\n".into();
    let reports = [
        named("a<b>.glb", audit(model)),
        Report::unreadable("c.obj", "cut <short>"),
    ];

    let xml = junit_xml(&reports);

    assert!(
        xml.contains(r#"tests="7" failures="1" errors="1" skipped="0""#),
        "{xml}"
    );
    assert!(xml.contains("&lt;/failure&gt;&amp;&quot;") && xml.contains("a&lt;b&gt;.glb"));
    assert_eq!(xml.matches("</failure>").count(), 1);
    assert!(!xml.contains('\u{1b}') && !reports[0].to_string().contains('\u{1b}'));
}

#[test]
fn the_faces_on_a_faulty_edge_are_painted_red() {
    let model = spoilt([0, 1]);
    let painted = audit(model.clone()).painted(&Subject::new(model));
    let summary = painted.parts.iter().map(|part| {
        let material = painted.material_of(part).unwrap().name.as_str();
        (part.name.as_str(), material, part.mesh.triangles.len())
    });
    let expected = [
        ("part 0", "sound", 12),
        ("part 1", "sound", 8),
        ("part 1", "fault", 4),
    ];
    assert_eq!(Vec::from_iter(summary), expected);
}

#[test]
fn the_body_of_a_junit_failure_has_the_measure_and_the_limit() {
    let xml = junit_xml(&[audit(spoilt([1, 0]))]);
    let failure = xml.split_once("<failure").unwrap().1;
    let body = failure.split_once('>').unwrap().1;
    assert!(body.contains("each other: 3, limit 0\npart 0 at"), "{xml}");
}

#[test]
fn warnings_are_yellow_and_a_small_error_is_ringed_and_looked_at() {
    let stud = flipped(block([0.5, 1.0, 0.5], [0.52, 1.02, 0.52]));
    let mut model = coloured([("table", cube(), [1.0; 3]), ("stud", stud, [1.0; 3])]);
    model.parts[0].material = None;
    let (report, subject) = (game(model.clone()), Subject::new(model));
    let exhibit = Exhibit::new(&report, &subject);

    let shown = exhibit.ringed(None);
    let paints = shown
        .parts
        .iter()
        .map(|part| &*shown.material_of(part).unwrap().name);
    assert_eq!(Vec::from_iter(paints), ["warning", "fault", "ring"]);
    let ring = shown.parts[2].mesh.bounds();
    assert!(ring.centre().distance([0.51, 1.01, 0.51].into()) < 1e-3 && ring.size().x < 0.3);
    assert!(exhibit.azimuth.abs() > 90.0, "the stud is on the back");

    let large = Model::from(flipped(cube()));
    let exhibit = Exhibit::new(&audit(large.clone()), &Subject::new(large));
    assert_eq!(exhibit.ringed(None).parts.len(), 1);
}

#[test]
fn each_error_that_is_indoors_or_small_gets_a_closeup() {
    let mat = |x: f64, side: f64| sheet([1, 1], |u, v| [x + u * side, v * side, 0.0].into());
    let house = merged([
        block([-4.0, -4.0, -0.2], [4.0, 4.0, 3.2]),
        flipped(block([-3.8, -3.8, 0.0], [3.8, 3.8, 3.0])),
    ]);
    let ground = block([-200.0, -200.0, -1.0], [200.0, 200.0, 0.0]);
    for (base, mats, count) in [
        (block([-1.0; 3], [1.0, 1.0, 0.0]), mat(0.0, 0.5), 0),
        (house, mat(0.0, 2.0), 1),
        (ground, merged([mat(0.0, 0.2), mat(10.0, 0.2)]), 2),
    ] {
        let model = coloured([("base", base, [1.0; 3]), ("mat", mats, [0.0; 3])]);
        let (report, subject) = (game(model.clone()), Subject::new(model));
        let closeups = Exhibit::new(&report, &subject).closeups();
        assert_eq!(closeups.len(), count, "{report}");
        for Exhibit { model, .. } in closeups {
            let red = model.parts.iter().find(|part| part.name == "overlap");
            let (red, all) = (red.unwrap().mesh.bounds(), model.bounds());
            assert!(red.size().length() > all.size().length() / 20.0);
            assert!(all.max.z < 3.0, "the roof is off");
        }
    }
}

#[test]
fn a_summary_groups_like_faults_and_passes_over_sound_files() {
    let copies = |stem: &'static str, count, report: Report| {
        (0..count).map(move |at| named(&format!("{stem}{at}.glb"), report.clone()))
    };
    let mut bare = coloured([("bare", cube(), [1.0; 3])]);
    bare.parts[0].material = None;
    let mut reports = Vec::from_iter(copies("good", 50, game(cube())));
    assert_eq!(Summary::new(&reports).to_string().lines().count(), 1);

    reports.extend(copies("bare", 20, game(bare)));
    let text = Summary::new(&reports).to_string();
    assert_eq!(text.lines().count(), 2, "{text}");
    assert!(text.contains("in 20 files") && text.contains("bare5.glb and 14 more"));

    reports.extend(copies("bad", 3, game(spoilt([1, 0]))));
    let failures = Summary::new(&reports).failures();
    assert_eq!(failures.len(), 4, "{failures:?}");
    assert!(failures[0].contains("34 winding, in 3 files") && failures[3].contains("bad2.glb: 3"));
}

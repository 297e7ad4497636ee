//! Gates on a rendered picture.
//!
//! They take plain data, so any renderer will do: the decoded file, and a grid that holds the
//! index of the material seen in each pixel, or `None` for the backdrop.
//!
//! ```
//! use seastack_audit::mesh::Image;
//! use seastack_audit::picture::{self, Seen};
//!
//! let inside = |[x, y]: [u32; 2]| (10..90).contains(&x) && (20..40).contains(&y);
//! let seen = Seen::from_fn([100, 60], |pixel| inside(pixel).then_some(0));
//! let image = Image::from_fn([100, 60], |[x, _]| [2 * x as u8; 4]);
//!
//! let verdicts = picture::verdicts(Ok(&image), &seen, &["stone"]);
//! assert!(verdicts.iter().all(|verdict| verdict.ok));
//! ```

use seastack_grid::{Grid2, Image};
use seastack_mesh::glam::DVec3;

use crate::{GateId, Limit, Measurement, Verdict};

/// The subject fills the frame, and is clear of its edges.
pub const FRAMING: GateId = GateId::new("framing", 10);
/// The written picture decodes, at the right size.
pub const OUTPUT: GateId = GateId::new("output", 14);
/// The subject is not blank, blown out or flat, and shows all its materials.
pub const QUALITY: GateId = GateId::new("picture-quality", 30);

/// The share of the frame that the subject spans, on the axis where that is larger.
const FILL: Limit = Limit::between(0.70, 0.90);
/// The share of the frame between the subject and each edge.
const MARGIN: Limit = Limit::at_least(0.02);
/// The subject's median luma, from 0 to 1. Under this, a screen in daylight shows nothing.
const BRIGHTNESS: Limit = Limit::at_least(0.12);
/// A channel at or over this byte has no headroom left for shading.
const BLOWN_BYTE: u8 = 250;
/// The share of the subject that may be blown out: enough for foam and highlights.
const BLOWN: Limit = Limit::at_most(0.05);
/// Luma between the subject's darkest and brightest twentieths.
const CONTRAST: Limit = Limit::at_least(0.15);

/// The index of the material that is seen first in each pixel, or `None` for the backdrop.
pub type Seen = Grid2<Option<u32>>;

/// The verdicts of [`FRAMING`], [`OUTPUT`] and [`QUALITY`].
///
/// `decoded` is the written file as read back, or why it could not be. `materials` names each
/// material that must be seen, by index. Unless the file decodes at the size of `seen`, there is
/// no picture to judge, so `output` fails and the other two are skipped.
///
/// Framing reads only `seen`, and quality only the subject's pixels, so that a fault of the
/// camera and a fault of the exposure each fail one gate.
pub fn verdicts(decoded: Result<&Image, &str>, seen: &Seen, materials: &[&str]) -> [Verdict; 3] {
    let output = output(decoded, seen.size());
    let [framing, quality] = match decoded {
        Ok(image) if output.ok => [framing(seen), quality(image, seen, materials)],
        _ => [FRAMING, QUALITY].map(|gate| Verdict::skipped(&gate, "the picture is not readable")),
    };
    [framing, output, quality]
}

/// The three verdicts of a run that made no picture.
pub fn skipped(why: &str) -> [Verdict; 3] {
    [FRAMING, OUTPUT, QUALITY].map(|gate| Verdict::skipped(&gate, why))
}

fn of_picture(what: &str, limit: Limit, value: f64) -> Measurement {
    Measurement::new(what, limit).with("picture", DVec3::ZERO, value)
}

fn output(decoded: Result<&Image, &str>, size: [u32; 2]) -> Verdict {
    let mut errors = Measurement::faults("errors in decoding");
    let found = match decoded {
        Ok(image) => image.size(),
        Err(why) => {
            errors.fault(why, DVec3::ZERO);
            return Verdict::new(&OUTPUT, [errors]);
        }
    };
    let side =
        |what, axis: usize| of_picture(what, Limit::exactly(size[axis].into()), found[axis].into());
    Verdict::new(&OUTPUT, [errors, side("width", 0), side("height", 1)])
}

fn framing(seen: &Seen) -> Verdict {
    let [width, height] = seen.size();
    let (mut low, mut high) = ([width, height], [0, 0]);
    for y in 0..height {
        for x in (0..width).filter(|&x| seen[[x, y]].is_some()) {
            low = [low[0].min(x), low[1].min(y)];
            high = [high[0].max(x + 1), high[1].max(y + 1)];
        }
    }
    let share = |pixels: u32, axis: usize| f64::from(pixels) / f64::from(seen.size()[axis]);
    let span = |axis: usize| share(high[axis].saturating_sub(low[axis]), axis);
    let fill = of_picture("share of the frame filled", FILL, span(0).max(span(1)));

    let mut margin = Measurement::new("margin", MARGIN);
    margin.record("left edge", DVec3::ZERO, share(low[0], 0));
    margin.record("right edge", DVec3::ZERO, share(width - high[0], 0));
    margin.record("top edge", DVec3::ZERO, share(low[1], 1));
    margin.record("bottom edge", DVec3::ZERO, share(height - high[1], 1));
    Verdict::new(&FRAMING, [fill, margin])
}

fn quality(image: &Image, seen: &Seen, materials: &[&str]) -> Verdict {
    let mut lumas = Vec::new();
    let mut blown = 0_u32;
    let mut areas = vec![0_u32; materials.len()];
    for (&[red, green, blue, alpha], material) in image.cells().iter().zip(seen.cells()) {
        let Some(material) = *material else { continue };
        let luma = 0.2126 * f64::from(red) + 0.7152 * f64::from(green) + 0.0722 * f64::from(blue);
        // What is transparent is blank.
        lumas.push(luma / 255.0 * f64::from(alpha) / 255.0);
        blown += u32::from(red.max(green).max(blue) >= BLOWN_BYTE);
        if let Some(area) = areas.get_mut(material as usize) {
            *area += 1;
        }
    }
    lumas.sort_by(f64::total_cmp);
    let percentile = |percent: usize| {
        lumas
            .get(lumas.len() * percent / 100)
            .copied()
            .unwrap_or(0.0)
    };
    let blown_share = f64::from(blown) / lumas.len().max(1) as f64;

    let mut checks = vec![
        of_picture("median brightness", BRIGHTNESS, percentile(50)),
        of_picture("share blown out", BLOWN, blown_share),
        of_picture("contrast", CONTRAST, percentile(95) - percentile(5)),
    ];
    if !materials.is_empty() {
        let mut shown = Measurement::new("pixels of each material", Limit::at_least(1.0));
        for (name, area) in materials.iter().zip(areas) {
            shown.record(name, DVec3::ZERO, area.into());
        }
        checks.push(shown);
    }
    Verdict::new(&QUALITY, checks)
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::*;

    const SIZE: [u32; 2] = [200, 100];
    const MATERIALS: [&str; 2] = ["stone", "water"];

    /// A box of stone and water in stripes.
    fn subject(columns: Range<u32>, rows: Range<u32>) -> Seen {
        Seen::from_fn(SIZE, |[x, y]| {
            (columns.contains(&x) && rows.contains(&y)).then_some(y % 2)
        })
    }

    fn well_framed() -> Seen {
        subject(20..180, 30..70)
    }

    /// Stripes from `dark` to `light` on the subject, before a black backdrop.
    fn shaded(seen: &Seen, dark: u32, light: u32) -> Image {
        Image::from_fn(SIZE, |[x, y]| {
            let shade = seen[[x, y]].map_or(0, |_| (dark + (light - dark) * (x % 10) / 9).min(255));
            [shade as u8, shade as u8, shade as u8, 255]
        })
    }

    fn failures(image: &Image, seen: &Seen) -> Vec<String> {
        let mut failures = Vec::new();
        for verdict in verdicts(Ok(image), seen, &MATERIALS) {
            let failed = verdict.checks.iter().filter(|check| !check.ok);
            failures.extend(failed.map(|check| format!("{} {}", verdict.code, check.what)));
        }
        failures
    }

    #[test]
    fn framing_holds_up_to_its_limits_and_fails_alone_past_them() {
        let (fill, margin) = (&["10 share of the frame filled"][..], &["10 margin"][..]);
        for (columns, rows, expected) in [
            (30..170, 40..60, &[][..]),
            (30..169, 40..60, fill),
            (95..105, 45..55, fill),
            (10..190, 2..92, &[]),
            (10..191, 40..60, fill),
            (90..110, 10..90, &[]),
            (3..163, 40..60, margin),
            (37..197, 40..60, margin),
            (20..180, 1..60, margin),
            (20..180, 40..99, margin),
        ] {
            let seen = subject(columns.clone(), rows.clone());
            assert_eq!(
                failures(&shaded(&seen, 40, 220), &seen),
                expected,
                "{columns:?} {rows:?}"
            );
        }
    }

    /// `check` holds on a good picture, and fails alone on `image`.
    #[track_caller]
    fn fails_check(check: &str, image: &Image, seen: &Seen) {
        assert_eq!(
            failures(&shaded(&well_framed(), 40, 220), &well_framed()),
            [""; 0]
        );
        let failed = failures(image, seen);
        assert!(
            matches!(&failed[..], [one] if one[3..] == *check),
            "{failed:?}"
        );
    }

    #[test]
    fn each_fault_fails_its_own_check() {
        let seen = well_framed();
        fails_check("median brightness", &shaded(&seen, 0, 45), &seen);
        fails_check("share blown out", &shaded(&seen, 120, 400), &seen);
        fails_check("contrast", &shaded(&seen, 120, 140), &seen);
        fails_check("width", &Image::filled([199, 100], [128; 4]), &seen);
        fails_check("height", &Image::filled([200, 101], [128; 4]), &seen);

        let all_stone = seen.map(|material| material.map(|_| 0));
        fails_check(
            "pixels of each material",
            &shaded(&seen, 40, 220),
            &all_stone,
        );
        let at_the_edge = subject(3..163, 40..60);
        fails_check("margin", &shaded(&at_the_edge, 40, 220), &at_the_edge);
    }

    #[test]
    fn a_transparent_picture_is_blank() {
        let seen = well_framed();
        let image = shaded(&seen, 40, 220).map(|&[red, green, blue, _]| [red, green, blue, 0]);
        assert_eq!(
            failures(&image, &seen),
            ["30 median brightness", "30 contrast"]
        );
    }

    #[test]
    fn a_hidden_material_is_named() {
        let seen = well_framed().map(|material| material.map(|_| 0));
        let [_, _, quality] = verdicts(Ok(&shaded(&seen, 40, 220)), &seen, &MATERIALS);
        assert!(!quality.ok);
        assert_eq!(quality.offenders[0].part, "water");
    }

    #[test]
    fn a_picture_of_nothing_fails_framing_and_quality() {
        let seen = subject(0..0, 0..0);
        let verdicts = verdicts(Ok(&shaded(&seen, 40, 220)), &seen, &MATERIALS);
        assert_eq!(verdicts.map(|verdict| verdict.ok), [false, true, false]);
    }

    #[test]
    fn an_unreadable_or_misshapen_file_fails_output_and_skips_the_rest() {
        let turned = Image::filled([100, 200], [128; 4]);
        for decoded in [Err("the file ends early"), Ok(&turned)] {
            let verdicts = verdicts(decoded, &well_framed(), &MATERIALS);
            let states =
                verdicts.map(|verdict| (verdict.code, verdict.ok, verdict.skipped.is_some()));
            assert_eq!(
                states,
                [(10, true, true), (14, false, false), (30, true, true)]
            );
        }
    }
}

//! A report as a table for people.

use std::fmt;

use crate::measurement::Figure;
use crate::{Offender, Report, Stats, Verdict};

/// Offenders of each gate that a brief table lists.
const BRIEF_OFFENDERS: usize = 3;

/// The alternate form, `{:#}`, is brief: it leaves out the checks that hold.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", plain(&self.file))?;
        if let Some(error) = &self.error {
            return write!(f, ": error: {}", plain(error));
        } else if let Some(why) = &self.skipped {
            return write!(f, ": skipped: {}", plain(why));
        }
        let is_brief = f.alternate();
        if let Some(stats) = &self.stats {
            write_stats(f, stats, is_brief)?;
        }

        let mut rows: Vec<_> = self.gates.iter().flat_map(rows_of).collect();
        if is_brief {
            rows.retain(|row| !["ok", "skipped"].contains(&row[2].as_str()));
        } else {
            let heading = ["code", "gate", "verdict", "quantity", "measured", "limit"];
            rows.insert(0, heading.map(String::from));
        }
        let indent = if is_brief { "  " } else { "" };
        write_columns(f, indent, &rows)?;
        for gate in &self.gates {
            let listed = if is_brief {
                BRIEF_OFFENDERS
            } else {
                usize::MAX
            };
            for offender in gate.offenders.iter().take(listed) {
                write!(f, "\n{indent}{}: {offender}", plain(&gate.id))?;
            }
        }
        for note in &self.notes {
            write!(f, "\n{indent}note: {}", plain(note))?;
        }
        if is_brief {
            return Ok(());
        }
        let id = |gate: &Verdict| plain(&gate.id);
        let failed: Vec<_> = self.failures().map(id).collect();
        let warned: Vec<_> = self.warnings().map(id).collect();
        match (failed.is_empty(), warned.is_empty()) {
            (true, true) => write!(f, "\nEvery gate holds."),
            (true, false) => write!(f, "\nPassed, with warnings: {}.", warned.join(", ")),
            (false, _) => write!(f, "\nFailed: {}.", failed.join(", ")),
        }
    }
}

impl fmt::Display for Offender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, z] = self.at.map(|value| value + 0.0);
        write!(f, "{} at ({x:.3}, {y:.3}, {z:.3})", plain(&self.part))
    }
}

fn write_stats(f: &mut fmt::Formatter<'_>, stats: &Stats, is_brief: bool) -> fmt::Result {
    let [low, high] = stats.bounds;
    let [x, y, z] = [0, 1, 2].map(|axis| Figure(high[axis] - low[axis]));
    let triangles = counted(stats.triangles, "triangle");
    write!(
        f,
        ": {triangles}, {}, {x} x {y} x {z}",
        counted(stats.shells, "shell")
    )?;
    if is_brief {
        return Ok(());
    }
    let open = counted(stats.boundary_edges, "open edge");
    let crowded = counted(stats.nonmanifold_edges, "non-manifold edge");
    write!(f, ", area {}, {open}, {crowded}", Figure(stats.area))
}

pub(crate) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

fn rows_of(gate: &Verdict) -> Vec<[String; 6]> {
    let row = |verdict: &str, what: &str, measured: String, limit: &str| {
        let (code, id) = (gate.code.to_string(), plain(&gate.id));
        [
            code,
            id,
            verdict.into(),
            plain(what),
            measured,
            limit.into(),
        ]
    };
    if let Some(why) = &gate.skipped {
        return vec![row("skipped", why, String::new(), "")];
    }
    let rows = gate.checks.iter().map(|check| {
        let measured = check.measured.map(|value| Figure(value).to_string());
        let verdict = match check {
            _ if check.ok => "ok",
            _ if check.known => "known",
            _ if check.warning => "warning",
            _ => "FAIL",
        };
        let measured = measured.unwrap_or_else(|| "-".into());
        row(verdict, &check.what, measured, &check.limit)
    });
    rows.collect()
}

/// Starts each row on a new line.
pub(crate) fn write_columns<const N: usize>(
    f: &mut fmt::Formatter<'_>,
    indent: &str,
    rows: &[[String; N]],
) -> fmt::Result {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: [usize; N] = std::array::from_fn(|column| width(column).unwrap_or(0));
    for row in rows {
        let cells = row.iter().zip(widths);
        let cells: Vec<_> = cells
            .map(|(cell, width)| format!("{cell:width$}"))
            .collect();
        write!(f, "\n{indent}{}", cells.join("  ").trim_end())?;
    }
    Ok(())
}

/// Escapes control characters, so that a name cannot break a row or steer the terminal.
pub(crate) fn plain(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if character.is_control() {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

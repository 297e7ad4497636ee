//! Judging each model of a run against the others in its folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::stance::{Norm, Stance};
use crate::{Report, Rules, Verdict};

/// Judges `scale` and `pivot` again, for each model that has enough neighbours.
pub(crate) fn compare(rules: &Rules, audited: &mut [(Report, Option<Stance>)]) {
    for members in folders(audited).into_values() {
        let stances = Vec::from_iter(members.iter().map(|&(_, stance)| stance));
        let Some(norm) = Norm::of_folder(&stances) else {
            continue;
        };
        for (index, stance) in members {
            let report = &mut audited[index].0;
            for rule in rules.in_force(Some(Path::new(&report.file))) {
                let measurement = match rule.kind {
                    _ if rule.is_off() => continue,
                    "scale" => stance.scale(Some(&norm)),
                    "pivot" => stance.pivot(Some(&norm)),
                    _ => continue,
                };
                let mut verdict = Verdict::new(&rule.id, [measurement]);
                verdict.turn(report.up);
                report.replace(match rule.is_warning {
                    true => verdict.into_warning(),
                    false => verdict,
                });
            }
        }
    }
}

/// The models of each folder. One that has a folder to itself counts as in the folder above.
fn folders(audited: &[(Report, Option<Stance>)]) -> BTreeMap<PathBuf, Vec<(usize, Stance)>> {
    let above = |path: &Path| path.parent().unwrap_or(path).to_owned();
    let mut own = BTreeMap::<_, Vec<_>>::new();
    for (index, (report, stance)) in audited.iter().enumerate() {
        let members = own.entry(above(Path::new(&report.file))).or_default();
        members.extend(stance.map(|stance| (index, stance)));
    }
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    for (folder, members) in own {
        let folder = if members.len() == 1 {
            above(&folder)
        } else {
            folder
        };
        folders.entry(folder).or_default().extend(members);
    }
    folders
}

//! Which culture each realm has.

use std::collections::BTreeSet;

use seastack_terrain::Seed;

use super::{Culture, NameSettings, Style, folded};
use crate::{Design, Politics, Rank, RealmsError, Terrain};

/// What counts against a style: a biome that it is not at home in, and each degree too warm or
/// cold for it. These outweigh all that follow, so the climate comes first.
const FOREIGN_BIOME: f64 = 5.0;
const FOREIGN_DEGREE: f64 = 2.0;
/// Each world has its own liking for each style, and each realm a whim.
const WORLD_LIKING: f64 = 2.0;
const WHIM: f64 = 0.5;
/// A style is less likely for each realm that has it, up to a limit, and more so beside one.
const REPEAT: f64 = 0.8;
const MOST_REPEATS: f64 = 3.0;
const KINSHIP: f64 = 0.5;

/// The names of the styles and then of the own cultures, folded.
fn known(settings: &NameSettings) -> Vec<String> {
    let own = settings
        .cultures
        .iter()
        .map(|culture| folded(&culture.name));
    Style::ALL
        .iter()
        .map(|style| style.name().into())
        .chain(own)
        .collect()
}

pub(super) fn check(settings: &NameSettings, design: &Design) -> Result<(), RealmsError> {
    let (known, mut seen) = (known(settings), BTreeSet::new());
    if let Some(name) = known
        .iter()
        .find(|name| name.is_empty() || !seen.insert(*name))
    {
        let (text, problem) = (
            name.clone(),
            "cannot name a culture; give each a name that no other culture or style has",
        );
        return Err(RealmsError::BadName { text, problem });
    }
    for culture in &settings.cultures {
        Culture::from_examples(&culture.examples)?;
    }
    for (index, pin) in design.pins.iter().enumerate() {
        if let Some(name) = pin
            .culture
            .as_ref()
            .filter(|name| !known.contains(&folded(name)))
        {
            return Err(design.error(
                index,
                format!("has the culture {name:?}; use one of {}", known.join(", ")),
            ));
        }
    }
    Ok(())
}

/// Each realm's culture, with its name.
pub(super) fn choose(
    seed: Seed,
    terrain: &Terrain,
    politics: &Politics,
    settings: &NameSettings,
    design: &Design,
) -> Result<Vec<(String, Culture)>, RealmsError> {
    let (known, realms) = (known(settings), &politics.realms);
    let own = |choice: usize| settings.cultures.get(choice.wrapping_sub(Style::ALL.len()));
    let temperatures = temperatures(terrain, politics);
    let misfit = |choice: usize, realm: usize| {
        let biome = realms[realm].biome;
        if let Some(own) = own(choice) {
            return FOREIGN_BIOME
                * f64::from(!(own.biomes.is_empty() || own.biomes.contains(&biome)));
        }
        let (homes, [coldest, warmest]) = Style::ALL[choice].home();
        let beyond =
            temperatures[realm].map_or(0.0, |mean| (mean - mean.clamp(coldest, warmest)).abs());
        FOREIGN_BIOME * f64::from(!homes.contains(&biome)) + FOREIGN_DEGREE * beyond
    };

    let mut chosen: Vec<Option<usize>> = vec![None; realms.len()];
    for (index, pin) in design.pins.iter().enumerate() {
        let realm = politics.holder(Rank::Realm, politics.ids[pin.at]) as usize - 1;
        let choice = pin
            .culture
            .as_ref()
            .and_then(|name| known.iter().position(|known| *known == folded(name)));
        if let Some(other) = choice.and_then(|choice| {
            chosen[realm]
                .replace(choice)
                .filter(|&other| other != choice)
        }) {
            let problem = format!(
                "lies in a realm to which another gives the culture {:?}; make each a capital, or give them one culture",
                known[other]
            );
            return Err(design.error(index, problem));
        }
    }
    for choice in Style::ALL.len()..known.len() {
        let free = (0..realms.len())
            .filter(|&realm| chosen[realm].is_none() && !chosen.contains(&Some(choice)));
        if let Some(home) = free.min_by(|&a, &b| misfit(choice, a).total_cmp(&misfit(choice, b))) {
            chosen[home] = Some(choice);
        }
    }

    let is_allowed = |&choice: &usize| {
        Style::ALL
            .get(choice)
            .is_none_or(|style| settings.styles.is_empty() || settings.styles.contains(style))
    };
    let allowed = Vec::from_iter((0..known.len()).filter(is_allowed));
    let mut draws = seed.stream("styles");
    let likings = Vec::from_iter(known.iter().map(|_| WORLD_LIKING * draws.unit()));
    let mut uses = vec![0.0; known.len()];
    chosen
        .iter()
        .flatten()
        .for_each(|&choice| uses[choice] += 1.0);
    for realm in 0..realms.len() {
        let cost = |&choice: &usize| {
            let has_kin = realms[realm]
                .neighbours
                .iter()
                .any(|next| chosen[next.id as usize - 1] == Some(choice));
            let taste = likings[choice] + WHIM * draws.unit() - KINSHIP * f64::from(has_kin);
            (
                misfit(choice, realm) + taste + REPEAT * f64::min(uses[choice], MOST_REPEATS),
                choice,
            )
        };
        let best = allowed
            .iter()
            .map(cost)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(0, |best| best.1);
        uses[best] += f64::from(chosen[realm].is_none());
        chosen[realm].get_or_insert(best);
    }

    let taught = settings
        .cultures
        .iter()
        .map(|culture| Culture::from_examples(&culture.examples));
    let taught = taught.collect::<Result<Vec<_>, _>>()?;
    let culture = |(realm, choice): (u64, usize)| match own(choice) {
        Some(own) => (
            own.name.trim().to_owned(),
            taught[choice - Style::ALL.len()].clone(),
        ),
        None => (
            known[choice].clone(),
            Culture::new(seed.child("cultures").index(realm), Style::ALL[choice]),
        ),
    };
    Ok((0..)
        .zip(chosen.into_iter().flatten())
        .map(culture)
        .collect())
}

/// The mean temperature of each realm's towns, if the climate is known.
fn temperatures(terrain: &Terrain, politics: &Politics) -> Vec<Option<f64>> {
    let mut sums = vec![[0.0; 2]; politics.realms.len()];
    for (id, town) in (1..).zip(politics.towns()) {
        if let Some(temperature) = terrain.temperature {
            let sum = &mut sums[politics.holder(Rank::Realm, id) as usize - 1];
            *sum = [
                sum[0] + f64::from(temperature.cells()[town.seat as usize]),
                sum[1] + 1.0,
            ];
        }
    }
    sums.into_iter()
        .map(|[sum, count]| (count > 0.0).then(|| sum / count))
        .collect()
}

//! Deliberate defects in the settled land, each of which trips one gate.

use seastack_audit::{Claim, Falsifier};
use seastack_realms::{Feature, FeatureKind, LabelKind, LineKind, Settlement};
use seastack_terrain::WaterKind;

use crate::World;

struct Subject<'a> {
    world: &'a World,
    land: &'a mut Settlement,
}

fn all<'a>() -> [Falsifier<Subject<'a>>; 13] {
    [
        Falsifier::new(
            "unowned-land",
            "ownership",
            "Take one cell of land from its location",
            unowned_land,
        ),
        Falsifier::new(
            "box-polygon",
            "ownership",
            "Write a location's bounding box as its polygon",
            box_polygon,
        ),
        Falsifier::new(
            "sliver-gap",
            "ownership",
            "Move one point of a polygon by a twentieth of a cell",
            sliver_gap,
        ),
        Falsifier::new(
            "one-way-neighbour",
            "neighbours",
            "Drop a province from one neighbour's list",
            one_way_neighbour,
        ),
        Falsifier::new(
            "repeated-name",
            "names",
            "Give a town its realm's name, in capitals",
            repeated_name,
        ),
        Falsifier::new(
            "cut-road",
            "routes",
            "Remove the routes that end at one town",
            cut_road,
        ),
        Falsifier::new(
            "steep-road",
            "routes",
            "Run a road straight up the steepest slope",
            steep_road,
        ),
        Falsifier::new(
            "lost-bridge",
            "routes",
            "Remove one bridge or ford",
            lost_bridge,
        ),
        Falsifier::new(
            "inland-harbour",
            "features",
            "Put a harbour on the highest summit",
            |subject| on_summit(subject, FeatureKind::Harbour),
        ),
        Falsifier::new(
            "summit-pass",
            "features",
            "Put a pass on the highest summit",
            |subject| on_summit(subject, FeatureKind::Pass),
        ),
        Falsifier::new(
            "stray-label",
            "labels",
            "Swap the places of two locations' labels",
            stray_label,
        ),
        Falsifier::new(
            "crowded-label",
            "labels",
            "Widen a label until it covers another",
            crowded_label,
        ),
        Falsifier::new(
            "ice-town",
            "people",
            "Settle a thousand people in the least fertile location",
            ice_town,
        ),
    ]
}

/// What each falsifier of these stages promises.
pub(crate) fn falsifiers() -> Vec<Claim> {
    all().iter().map(Falsifier::claim).collect()
}

pub(crate) fn apply(flag: Option<&str>, world: &World, land: &mut Settlement) {
    Falsifier::apply_chosen(&all(), flag, &mut Subject { world, land });
}

/// The cell lies within its location, and nothing else stands on it.
fn unowned_land(Subject { world, land }: &mut Subject) {
    let (ids, width) = (&mut land.politics.ids, world.relief.size()[0] as usize);
    let is_free = |cell: u32| {
        land.politics
            .locations
            .iter()
            .all(|location| location.seat != cell)
            && land.features.iter().all(|feature| feature.cell != cell)
            && land.labels.iter().all(|label| label.cell != cell)
    };
    let is_within = |cell: usize| {
        let around = [
            cell + 1,
            cell + width,
            cell.wrapping_sub(1),
            cell.wrapping_sub(width),
        ];
        around
            .iter()
            .all(|&next| ids.cells().get(next) == Some(&ids.cells()[cell]))
    };
    let mut cells = 0..ids.cells().len();
    if let Some(cell) =
        cells.find(|&cell| world.relief.is_land(cell) && is_within(cell) && is_free(cell as u32))
    {
        ids.cells_mut()[cell] = 0;
    }
}

fn box_polygon(subject: &mut Subject) {
    let polygons = &mut subject.land.politics.locations[0].polygons;
    let along = |axis: usize| {
        polygons
            .iter()
            .flatten()
            .flatten()
            .map(move |point| point[axis])
    };
    let [west, north] = [0, 1].map(|axis| along(axis).fold(f64::MAX, f64::min));
    let [east, south] = [0, 1].map(|axis| along(axis).fold(f64::MIN, f64::max));
    *polygons = vec![vec![vec![
        [west, north],
        [west, south],
        [east, south],
        [east, north],
        [west, north],
    ]]];
}

fn sliver_gap(subject: &mut Subject) {
    subject.land.politics.locations[0].polygons[0][0][2][0] += 0.05;
}

fn one_way_neighbour(subject: &mut Subject) {
    subject.land.politics.provinces[0].neighbours.pop();
}

fn repeated_name(subject: &mut Subject) {
    let names = &mut subject.land.names;
    names.locations[0] = names.realms[0].to_uppercase();
}

fn cut_road(Subject { land, .. }: &mut Subject) {
    let towns = land.politics.locations.iter();
    if let Some(town) = towns.take_while(|town| !town.is_sea).last() {
        land.routes
            .lines
            .retain(|line| !line.cells.contains(&town.seat));
    }
}

fn steep_road(Subject { world, land }: &mut Subject) {
    let (heights, kinds) = (world.relief.heights(), &world.water.kinds);
    let steps = heights
        .iter()
        .flat_map(|([x, y], _)| [[[x, y], [x + 1, y]], [[x, y], [x, y + 1]]]);
    let dry = steps.filter(|step| {
        step.iter()
            .all(|&at| kinds.get(at) == Some(&WaterKind::Dry))
    });
    let rise = |step: &[[u32; 2]; 2]| (heights[step[0]] - heights[step[1]]).abs();
    if let Some(step) = dry.max_by(|a, b| rise(a).total_cmp(&rise(b)))
        && let Some(mut line) = land.routes.lines.first().cloned()
    {
        line.cells = step.map(|[x, y]| y * heights.size()[0] + x).to_vec();
        line.kind = LineKind::Track;
        land.routes.lines.push(line);
    }
}

fn lost_bridge(Subject { land, .. }: &mut Subject) {
    let is_crossing =
        |feature: &Feature| matches!(feature.kind, FeatureKind::Bridge | FeatureKind::Ford);
    if let Some(crossing) = land.features.iter().position(is_crossing) {
        land.features.remove(crossing);
    }
}

fn on_summit(Subject { world, land }: &mut Subject, kind: FeatureKind) {
    let heights = world.relief.heights().cells();
    let cells = (0..heights.len()).filter(|&cell| world.relief.is_land(cell));
    if let Some(summit) = cells.max_by(|&a, &b| heights[a].total_cmp(&heights[b])) {
        land.features
            .push(Feature::at(kind, summit as u32, world.relief.size()[0]));
    }
}

fn stray_label(Subject { land, .. }: &mut Subject) {
    let mut labels = land
        .labels
        .iter_mut()
        .filter(|label| label.kind == LabelKind::Location);
    if let (Some(first), Some(second)) = (labels.next(), labels.next()) {
        std::mem::swap(&mut first.of, &mut second.of);
    }
}

fn crowded_label(Subject { world, land }: &mut Subject) {
    let mut labels = land
        .labels
        .iter_mut()
        .filter(|label| label.kind == LabelKind::Location);
    if let (Some(first), Some(second)) = (labels.next(), labels.next()) {
        let [from, to] = [first.cell, second.cell]
            .map(|cell| land.politics.ids.cell_at(cell as usize).unwrap_or_default());
        let apart =
            |axis: usize| f64::from(from[axis].abs_diff(to[axis])) * world.place.cell_metres[axis];
        first.bands[0] = first.bands[1];
        first.size = [0, 1].map(|axis| (2.0 * apart(axis)) as f32 + first.size[axis]);
    }
}

/// If all the land is inhabited, that is at sea.
fn ice_town(Subject { land, .. }: &mut Subject) {
    let empty = land
        .politics
        .locations
        .iter_mut()
        .filter(|location| location.population == 0);
    if let Some(barren) = empty.min_by(|a, b| a.fertility.total_cmp(&b.fertility)) {
        barren.population = 1000;
    }
}

//! The JSON tables, one row to a line.

use std::collections::BTreeMap;

use seastack_realms::{Neighbour, Rank, Region, Settlement};
use serde::Serialize;
use serde_json::json;

use super::features::{area, collection};
use crate::World;

/// A town with this many roads is a hub, as is a realm's capital.
const HUB_ROADS: usize = 4;

/// A JSON object that is being written.
struct Document(Vec<u8>);

impl Document {
    fn new() -> Self {
        Self(br#"{"version":1"#.to_vec())
    }

    fn value(&mut self, value: impl Serialize) {
        serde_json::to_writer(&mut self.0, &value).expect("rows have only text keys");
    }

    fn field(mut self, key: &str, value: impl Serialize) -> Self {
        self.0.extend(format!(",\n\"{key}\":").bytes());
        self.value(value);
        self
    }

    fn list(mut self, key: &str, rows: impl IntoIterator<Item: Serialize>) -> Self {
        self.0.extend(format!(",\n\"{key}\":[").bytes());
        for (at, row) in rows.into_iter().enumerate() {
            self.0.extend(if at == 0 { "\n" } else { ",\n" }.bytes());
            self.value(row);
        }
        self.0.extend(b"\n]");
        self
    }

    /// A list for each rank, the largest first.
    fn ranks<I: IntoIterator<Item: Serialize>>(self, rows: impl Fn(Rank) -> I) -> Self {
        let ranks = Rank::ALL.into_iter().rev();
        ranks.fold(self, |document, rank| {
            document.list(&format!("{}s", rank.name()), rows(rank))
        })
    }

    fn finish(mut self) -> Vec<u8> {
        self.0.extend(b"}\n");
        self.0
    }
}

/// A region, in the table and on its polygon.
#[derive(Serialize)]
pub(super) struct Row<'a> {
    id: u32,
    name: &'a str,
    kind: &'static str,
    colour: [u8; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    province: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    owner: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    culture: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    capital: Option<u32>,
    centre: [u32; 2],
    seat: [f64; 2],
    biome: &'static str,
    area_km2: f64,
    population: u64,
    fertility: f64,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pinned: bool,
    neighbours: Vec<u32>,
}

pub(super) fn rows<'a>(
    world: &'a World,
    land: &'a Settlement,
    rank: Rank,
) -> impl Iterator<Item = Row<'a>> {
    let politics = &land.politics;
    let positions = collection(world);
    let named = politics.regions(rank).iter().zip(land.names.of(rank));
    (1..).zip(named).map(move |(id, (region, name))| {
        let town = politics.ids.cells()[region.seat as usize];
        let realm = Some(politics.holder(Rank::Realm, town)).filter(|&realm| realm > 0);
        Row {
            id,
            name,
            kind: if region.is_sea { "sea" } else { "land" },
            colour: region.colour,
            province: (rank == Rank::Location).then_some(region.parent),
            owner: realm.filter(|_| rank != Rank::Realm),
            culture: realm.filter(|_| rank == Rank::Realm),
            capital: (rank != Rank::Location).then_some(town),
            centre: politics
                .ids
                .cell_at(region.seat as usize)
                .unwrap_or_default(),
            seat: positions.centre(region.seat),
            biome: region.biome.name(),
            area_km2: area(world, region.cells as usize),
            population: region.population,
            fertility: (f64::from(region.fertility) * 1e3).ceil() / 1e3,
            pinned: region.is_pinned && rank == Rank::Location,
            neighbours: region.neighbours.iter().map(|next| next.id).collect(),
        }
    })
}

pub(super) fn locations(world: &World, land: &Settlement) -> Vec<u8> {
    let table = Document::new().field("size", world.relief.size());
    table.ranks(|rank| rows(world, land, rank)).finish()
}

/// To the millimetre.
fn border_metres(next: &Neighbour) -> f64 {
    (next.length * 1e3).round() / 1e3
}

pub(super) fn neighbours(land: &Settlement) -> Vec<u8> {
    #[derive(Serialize)]
    struct Node<'a> {
        id: u32,
        name: &'a str,
        neighbours: Vec<Edge<'a>>,
    }
    #[derive(Serialize)]
    struct Edge<'a> {
        id: u32,
        name: &'a str,
        kind: &'static str,
        border_m: f64,
    }
    let nodes = |rank: Rank| {
        let name = move |id: u32| &*land.names.of(rank)[id as usize - 1];
        let edge = move |next: &Neighbour| Edge {
            id: next.id,
            name: name(next.id),
            kind: next.frontier.name(),
            border_m: border_metres(next),
        };
        (1..)
            .zip(land.politics.regions(rank))
            .map(move |(id, region)| Node {
                id,
                name: name(id),
                neighbours: region.neighbours.iter().map(edge).collect(),
            })
    };
    Document::new().ranks(nodes).finish()
}

pub(super) fn names(land: &Settlement) -> Vec<u8> {
    let names = &land.names;
    let cultures = (1..)
        .zip(&names.cultures)
        .map(|(id, style)| json!({"id": id, "style": style}));
    let mut document = Document::new()
        .field("world", &names.world)
        .list("cultures", cultures);
    for (key, list) in [
        ("rivers", &names.rivers),
        ("lakes", &names.lakes),
        ("ranges", &names.ranges),
    ] {
        document = document.list(
            key,
            (1..)
                .zip(list)
                .map(|(id, name)| json!({"id": id, "name": name})),
        );
    }
    document.finish()
}

pub(super) fn connections(land: &Settlement) -> Vec<u8> {
    #[derive(Serialize)]
    struct Connection {
        between: [u32; 2],
        kind: &'static str,
        border_m: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        road: Option<u32>,
    }
    #[derive(Serialize)]
    struct Road<'a> {
        id: u32,
        between: [u32; 2],
        importance: f32,
        lines: &'a [u32],
    }
    let (politics, roads) = (&land.politics, || (1..).zip(&land.routes.roads));
    let road_ids: BTreeMap<[u32; 2], u32> = roads().map(|(id, road)| (road.between, id)).collect();
    let is_land = |id: u32| !politics.locations[id as usize - 1].is_sea;
    let mut connections = Vec::new();
    for (id, location) in (1..).zip(&politics.locations) {
        let onward = location
            .neighbours
            .iter()
            .filter(|next| next.id > id && is_land(next.id));
        connections.extend(onward.map(|next| Connection {
            between: [id, next.id],
            kind: next.frontier.name(),
            border_m: border_metres(next),
            road: road_ids.get(&[id, next.id]).copied(),
        }));
    }

    let mut leaving = vec![0; politics.locations.len() + 1];
    road_ids
        .keys()
        .flatten()
        .for_each(|&town| leaving[town as usize] += 1);
    let is_hub = |&(id, location): &(u32, &Region)| {
        let realm = politics
            .realms
            .get((politics.holder(Rank::Realm, id) as usize).wrapping_sub(1));
        leaving[id as usize] >= HUB_ROADS || realm.is_some_and(|realm| realm.seat == location.seat)
    };
    let hubs = (1..).zip(&politics.locations).filter(is_hub);
    let roads = roads().map(|(id, road)| Road {
        id,
        between: road.between,
        importance: road.importance,
        lines: &road.lines,
    });
    Document::new()
        .list("connections", connections)
        .list("roads", roads)
        .list(
            "hubs",
            hubs.map(|(id, _)| json!({"location": id, "roads": leaving[id as usize]})),
        )
        .finish()
}

//! The results of the two slow stages, kept so that a later run need not repeat them.
//!
//! A checkpoint is a row of records. Each is a hash, a length and that many 32-bit words. The hash
//! is of the words, keyed by all that the stage reads, so one test finds both damage and a change
//! of input. Neither is an error: the stage runs again.

use blake3::Hasher;
use seastack_terrain::Seed;

use crate::{Line, LineKind, Politics, Rank, Region, Road, Routes, Terrain};

/// It changes whenever the format does, or a stage would give another result.
const VERSION: &str = concat!("seastack settled land 2, ", env!("CARGO_PKG_VERSION"));
const LINE_KINDS: [LineKind; 6] = [
    LineKind::Highway,
    LineKind::Road,
    LineKind::Track,
    LineKind::Stair,
    LineKind::SeaLane,
    LineKind::Ferry,
];

/// Reads the records of an earlier run and writes those of this one, in the same order.
pub(crate) struct Checkpoint<'a> {
    earlier: &'a [u8],
    /// Has taken in the terrain, and the settings of the stages so far.
    inputs: Hasher,
    pub bytes: Vec<u8>,
}

/// What a stage keeps.
pub(crate) trait Kept: Sized {
    fn write(&self, words: &mut Vec<u32>);
    fn read(words: &mut Words, terrain: &Terrain) -> Option<Self>;
}

pub(crate) struct Words<'a>(std::slice::Iter<'a, [u8; 4]>);

impl<'a> Checkpoint<'a> {
    pub fn new(earlier: &'a [u8], seed: Seed, terrain: &Terrain) -> Self {
        let mut inputs = Hasher::new_derive_key(VERSION);
        let (water, cover) = (terrain.water, terrain.cover);
        inputs.update(
            format!(
                "{} {:?} {:?}",
                seed.bits(),
                terrain.cells.size,
                terrain.relief.spacing()
            )
            .as_bytes(),
        );
        for field in [terrain.relief.heights(), &water.discharge] {
            // The bits of a NaN differ between platforms.
            let bits = field.map(|value| value.max(f32::MIN).to_le_bytes());
            inputs.update(bits.cells().as_flattened());
        }
        let ways = |cell| {
            [
                terrain.kind(cell) as u8,
                water.flow.direction(cell).map_or(u8::MAX, |way| way as u8),
            ]
        };
        inputs.update(terrain.cells.map(ways).as_flattened());
        inputs
            .update(cover.forest.cells())
            .update(cover.wetland.cells())
            .update(&terrain.fertility);
        Self {
            earlier,
            inputs,
            bytes: Vec::new(),
        }
    }

    /// The next stage's result: the earlier one if it still holds, or else that of `make`.
    pub fn stage<T: Kept, E>(
        &mut self,
        terrain: &Terrain,
        settings: &[u8],
        make: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let key = *self.inputs.update(settings).finalize().as_bytes();
        let record = self
            .next_record()
            .filter(|(hash, words)| blake3::keyed_hash(&key, words) == **hash);
        let kept =
            record.and_then(|(_, words)| T::read(&mut Words(words.as_chunks().0.iter()), terrain));
        let result = kept.map_or_else(make, Ok)?;

        let mut words = Vec::new();
        result.write(&mut words);
        let words: Vec<u8> = words.into_iter().flat_map(u32::to_le_bytes).collect();
        self.bytes
            .extend(blake3::keyed_hash(&key, &words).as_bytes());
        self.bytes.extend((words.len() as u64).to_le_bytes());
        self.bytes.extend(words);
        Ok(result)
    }

    fn next_record(&mut self) -> Option<(&'a [u8; blake3::OUT_LEN], &'a [u8])> {
        let (hash, rest) = self.earlier.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let (words, rest) = rest.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
        self.earlier = rest;
        Some((hash, words))
    }
}

impl Words<'_> {
    fn next(&mut self) -> Option<u32> {
        self.0.next().copied().map(u32::from_le_bytes)
    }

    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.next()?).map(|_| item(self)).collect()
    }
}

fn write_list<T>(words: &mut Vec<u32>, items: &[T], item: impl Fn(&mut Vec<u32>, &T)) {
    words.push(items.len() as u32);
    items.iter().for_each(|each| item(words, each));
}

/// Only the raster, the parents and the seats: the rest follows from those.
impl Kept for Politics {
    fn write(&self, words: &mut Vec<u32>) {
        let runs: Vec<&[u32]> = self.ids.cells().chunk_by(u32::eq).collect();
        write_list(words, &runs, |words, run| {
            words.extend([run[0], run.len() as u32])
        });
        for rank in Rank::ALL {
            write_list(words, self.regions(rank), |words, region| {
                words.extend([region.parent, region.is_sea.into(), region.seat])
            });
        }
    }

    fn read(words: &mut Words, terrain: &Terrain) -> Option<Self> {
        let runs =
            words.list(|words| Some(std::iter::repeat_n(words.next()?, words.next()? as usize)))?;
        let region = |words: &mut Words| {
            Some(Region {
                parent: words.next()?,
                is_sea: words.next()? == 1,
                seat: words.next()?,
                ..Region::default()
            })
        };
        Some(Self {
            ids: crate::Grid2::from_cells(
                terrain.cells.size,
                runs.into_iter().flatten().collect(),
            )?,
            locations: words.list(region)?,
            provinces: words.list(region)?,
            realms: words.list(region)?,
            borders: Vec::new(),
        })
    }
}

impl Kept for Routes {
    fn write(&self, words: &mut Vec<u32>) {
        write_list(words, &self.roads, |words, road| {
            words.extend([road.between[0], road.between[1], road.importance.to_bits()]);
            write_list(words, &road.lines, |words, &line| words.push(line));
        });
        write_list(words, &self.lines, |words, line| {
            words.extend([line.kind as u32, line.importance.to_bits()]);
            write_list(words, &line.cells, |words, &cell| words.push(cell));
        });
    }

    fn read(words: &mut Words, _: &Terrain) -> Option<Self> {
        let road = |words: &mut Words| {
            Some(Road {
                between: [words.next()?, words.next()?],
                importance: f32::from_bits(words.next()?),
                lines: words.list(Words::next)?,
            })
        };
        let line = |words: &mut Words| {
            let kind = words.next()?;
            Some(Line {
                kind: LINE_KINDS.into_iter().find(|&known| known as u32 == kind)?,
                importance: f32::from_bits(words.next()?),
                cells: words.list(Words::next)?,
            })
        };
        Some(Self {
            roads: words.list(road)?,
            lines: words.list(line)?,
        })
    }
}

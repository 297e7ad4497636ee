//! Gradient noise on a grid, sharing each stage of the formula among the samples that need it.
//!
//! The sweep moves along the last axis. It holds the value and the slope on the lattice line (in
//! 2D) or plane (in 3D) behind it and ahead of it, so that a sample costs one call of [`between`].

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::gradient::{Weights, between, line2, line3, plane, scale, weights};
use super::lanes::{Lanes, Single};
use super::octave::{EMPTY_SUM, Fractal, Octave};
use super::vector::Vector;
use super::window::Span;

/// Rows or layers written side by side, which share their loads.
const GROUP: usize = 4;

/// The rows of a 3D grid are swept in bands of about this many samples, whose two sides stay in
/// the first cache.
const BAND_SAMPLES: usize = 1024;

/// Each band hashes the lines at its edges again, so it is never thinner than this.
const MIN_BAND_ROWS: usize = 16;

/// Writes `fractal`, whose basis is gradient noise, to the grid `out`, which is not empty.
pub(super) fn sweep(level: Level, fractal: &Fractal, spans: &[Span], out: &mut [f32]) {
    if fractal.is_one_sample() {
        let octave = fractal.first_octave();
        return dispatch!(level, simd => sweep_octave::<_, false>(simd, &octave, spans, out));
    }
    out.fill(EMPTY_SUM);
    let mut octaves = fractal.octaves();
    for octave in &mut octaves {
        dispatch!(level, simd => sweep_octave::<_, true>(simd, &octave, spans, out));
    }
    let scale = octaves.scale();
    out.iter_mut().for_each(|sum| *sum *= scale);
}

/// What a vector of samples along x needs of that axis.
#[derive(Clone, Copy)]
struct Column<S: Simd> {
    codes: [S::u32s; 2],
    weights: Weights<S::f32s>,
}

/// What each sample needs of the y or z axis.
struct Stops {
    /// The code of the lattice line below each sample.
    codes: Vec<u32>,
    value_weights: [Vec<f32>; 2],
    slope_weights: [Vec<f32>; 2],
}

/// Samples number `first` and up of one axis, as a vector.
#[inline(always)]
fn column<S: Simd>(
    simd: S,
    octave: &Octave,
    axis: usize,
    span: &Span,
    first: usize,
    scale: f32,
) -> Column<S> {
    let lanes = Vector(simd);
    let coordinates = span.coordinates::<Vector<S>>(lanes.counting() + first as f64);
    let in_cells = octave.in_cells::<Vector<S>>(axis, coordinates);
    let place = octave.axes[axis].place(lanes, in_cells);
    Column {
        codes: place.codes,
        weights: weights(lanes, place.across, scale),
    }
}

impl Stops {
    #[inline(always)]
    fn new<S: Simd>(simd: S, octave: &Octave, axis: usize, span: &Span) -> Self {
        let width = Vector::<S>::WIDTH;
        let padded = (span.count as usize).next_multiple_of(width);
        let mut stops = Self {
            codes: vec![0; padded],
            value_weights: [vec![0.0; padded], vec![0.0; padded]],
            slope_weights: [vec![0.0; padded], vec![0.0; padded]],
        };
        for first in (0..padded).step_by(width) {
            let Column { codes, weights } = column(simd, octave, axis, span, first, 1.0);
            codes[0].store_slice(&mut stops.codes[first..][..width]);
            for end in 0..2 {
                weights.value[end].store_slice(&mut stops.value_weights[end][first..][..width]);
                weights.slope[end].store_slice(&mut stops.slope_weights[end][first..][..width]);
            }
        }
        stops.codes.truncate(span.count as usize);
        stops
    }

    #[inline(always)]
    fn weights<L: Lanes>(&self, lanes: L, stop: usize) -> Weights<L::Real> {
        let (value, slope) = (&self.value_weights, &self.slope_weights);
        Weights {
            value: [lanes.real(value[0][stop]), lanes.real(value[1][stop])],
            slope: [lanes.real(slope[0][stop]), lanes.real(slope[1][stop])],
        }
    }
}

/// The lattice lines or planes on both sides of the sweep, each with its code.
struct Sides<T> {
    codes: [Option<u32>; 2],
    values: [Vec<T>; 2],
}

impl<T> Sides<T> {
    fn new() -> Self {
        Self {
            codes: [None; 2],
            values: [Vec::new(), Vec::new()],
        }
    }

    /// Moves to the cell between `codes`, and says which sides must be computed anew.
    #[inline(always)]
    fn move_to(&mut self, codes: [u32; 2]) -> [bool; 2] {
        let wanted = [Some(codes[0]), Some(codes[1])];
        if self.codes[1] == wanted[0] || self.codes[0] == wanted[1] {
            self.codes.swap(0, 1);
            self.values.swap(0, 1);
        }
        let stale = [self.codes[0] != wanted[0], self.codes[1] != wanted[1]];
        self.codes = wanted;
        stale
    }
}

/// A band of rows of a 3D grid, and the space to compute lattice planes over it.
struct Band<'a, S: Simd> {
    columns: &'a [Column<S>],
    y_stops: &'a Stops,
    rows: Range<usize>,
    lines: Sides<[S::f32s; 3]>,
}

impl<S: Simd> Band<'_, S> {
    /// The value and the z slope at each vector of samples, on the plane with `z_code`.
    #[inline(always)]
    fn plane(&mut self, lanes: Vector<S>, octave: &Octave, z_code: u32, out: &mut [[S::f32s; 2]]) {
        for (row, out) in self
            .rows
            .clone()
            .zip(out.chunks_exact_mut(self.columns.len()))
        {
            let y_code = self.y_stops.codes[row];
            let codes = [
                y_code ^ z_code,
                octave.axes[1].next(Single, y_code) ^ z_code,
            ];
            if self.lines.codes != [Some(codes[0]), Some(codes[1])] {
                let stale = self.lines.move_to(codes);
                for side in (0..2).filter(|&side| stale[side]) {
                    let line = &mut self.lines.values[side];
                    line.resize(self.columns.len(), [lanes.real(0.0); 3]);
                    for (line, x) in line.iter_mut().zip(self.columns) {
                        *line = line3(lanes, x.codes, &x.weights, lanes.word(codes[side]));
                    }
                }
            }
            let y = self.y_stops.weights(lanes, row);
            let [low, high] = &self.lines.values;
            for (out, (low, high)) in out.iter_mut().zip(low.iter().zip(high)) {
                *out = plane::<Vector<S>>(&y, *low, *high);
            }
        }
    }
}

/// Writes one octave to `out`, or with `ADD` adds its term to what is there.
#[inline(always)]
fn sweep_octave<S: Simd, const ADD: bool>(
    simd: S,
    octave: &Octave,
    spans: &[Span],
    out: &mut [f32],
) {
    let lanes = Vector(simd);
    let width = spans[0].count as usize;
    let mut columns = Vec::with_capacity(width.div_ceil(Vector::<S>::WIDTH));
    for first in (0..width).step_by(Vector::<S>::WIDTH) {
        columns.push(column(
            simd,
            octave,
            0,
            &spans[0],
            first,
            scale(spans.len()),
        ));
    }

    // A 2D grid is swept as layers of one row each.
    let last_axis = spans.len() - 1;
    let (rows, y_stops) = match spans {
        [_, y, _] => (y.count as usize, Some(Stops::new(simd, octave, 1, y))),
        _ => (1, None),
    };
    let stops = Stops::new(simd, octave, last_axis, &spans[last_axis]);
    let band_rows = (BAND_SAMPLES / width).max(MIN_BAND_ROWS);
    let layer_len = width * rows;

    let mut sides = Sides::new();
    for first_row in (0..rows).step_by(band_rows) {
        let rows = first_row..rows.min(first_row + band_rows);
        let mut band = y_stops.as_ref().map(|y_stops| Band {
            columns: &columns,
            y_stops,
            rows: rows.clone(),
            lines: Sides::new(),
        });
        sides.codes = [None; 2];
        for side in &mut sides.values {
            side.resize(columns.len() * rows.len(), [lanes.real(0.0); 2]);
        }

        let mut layer = 0;
        for run in stops.codes.chunk_by(u32::eq) {
            let codes = [run[0], octave.axes[last_axis].next(Single, run[0])];
            let stale = sides.move_to(codes);
            for side in (0..2).filter(|&side| stale[side]) {
                let values = &mut sides.values[side];
                if let Some(band) = &mut band {
                    band.plane(lanes, octave, codes[side], values);
                } else {
                    for (value, x) in values.iter_mut().zip(&columns) {
                        *value = line2(lanes, x.codes, &x.weights, lanes.word(codes[side]));
                    }
                }
            }

            let writer = Writer::<S, ADD> {
                lanes,
                octave,
                stops: &stops,
                sides: &sides,
                width,
                layer_len,
            };
            let end = layer + run.len();
            while layer < end {
                let out = &mut out[layer * layer_len + first_row * width..];
                layer += match end - layer {
                    GROUP.. => writer.write::<GROUP>(layer, out),
                    _ => writer.write::<1>(layer, out),
                };
            }
        }
    }
}

/// Writes the layers of a band that lie between one pair of sides.
struct Writer<'a, S: Simd, const ADD: bool> {
    lanes: Vector<S>,
    octave: &'a Octave,
    stops: &'a Stops,
    sides: &'a Sides<[S::f32s; 2]>,
    width: usize,
    layer_len: usize,
}

impl<S: Simd, const ADD: bool> Writer<'_, S, ADD> {
    /// Writes `LAYERS` layers from number `first` on, and returns their count.
    #[inline(always)]
    fn write<const LAYERS: usize>(&self, first: usize, out: &mut [f32]) -> usize {
        let lane_count = Vector::<S>::WIDTH;
        let mut weights = [self.stops.weights(self.lanes, first); LAYERS];
        for (layer, weights) in (first..).zip(&mut weights) {
            *weights = self.stops.weights(self.lanes, layer);
        }

        let [low, high] = &self.sides.values;
        // Rows of whole vectors join up into one.
        let width = match self.width % lane_count {
            0 => low.len() * lane_count,
            _ => self.width,
        };
        let (whole, vectors) = (width / lane_count, width.div_ceil(lane_count));
        let rows = low.chunks_exact(vectors).zip(high.chunks_exact(vectors));
        for (row, (low, high)) in rows.enumerate() {
            let mut layers = out[row * width..].chunks_mut(self.layer_len);
            let mut rows: [_; LAYERS] = core::array::from_fn(|_| {
                let layer = layers.next().expect("the run lies inside the grid");
                layer[..width].chunks_exact_mut(lane_count)
            });
            for (&low, &high) in low[..whole].iter().zip(high) {
                for (row, weights) in rows.iter_mut().zip(&weights) {
                    let Some(out) = row.next() else {
                        unreachable!("each row has `whole` vectors")
                    };
                    self.put(between::<Vector<S>>(weights, low, high), out);
                }
            }
            if whole < vectors {
                for (row, weights) in rows.into_iter().zip(&weights) {
                    let samples = between::<Vector<S>>(weights, low[whole], high[whole]);
                    self.put_some(samples, row.into_remainder());
                }
            }
        }
        LAYERS
    }

    #[inline(always)]
    fn put(&self, mut samples: S::f32s, out: &mut [f32]) {
        if ADD {
            samples =
                S::f32s::from_slice(self.lanes.0, out) + self.octave.term(self.lanes, samples);
        }
        samples.store_slice(out);
    }

    #[inline(always)]
    fn put_some(&self, samples: S::f32s, out: &mut [f32]) {
        for (out, &sample) in out.iter_mut().zip(samples.as_slice()) {
            *out = if ADD {
                *out + self.octave.term(Single, sample)
            } else {
                sample
            };
        }
    }
}

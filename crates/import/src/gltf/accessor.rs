//! Typed lists of numbers in a buffer. The `gltf` crate walks their bytes, but trusts the file, so
//! every range is checked here first.

use gltf::accessor::util::{Item, ItemIter};
use gltf::json::accessor::ComponentType;
use gltf::json::validation::Checked::Valid;

use super::buffers::Buffers;
use super::json::{Accessor, Elements, Index, View, size};
use crate::Cause;
use crate::error::malformed;

/// What a stored value of a normalised accessor stands for.
#[inline]
pub(super) fn normalised(component: ComponentType, value: f64) -> f64 {
    match component {
        ComponentType::I8 => (value / f64::from(i8::MAX)).max(-1.0),
        ComponentType::U8 => value / f64::from(u8::MAX),
        ComponentType::I16 => (value / f64::from(i16::MAX)).max(-1.0),
        ComponentType::U16 => value / f64::from(u16::MAX),
        ComponentType::U32 | ComponentType::F32 => value,
    }
}

/// Where and how the elements of a list are stored.
#[derive(Clone, Copy)]
struct Layout {
    view: Index<View>,
    offset: usize,
    count: usize,
    /// Components in an element.
    width: usize,
    component: ComponentType,
    is_normalised: bool,
}

impl Buffers<'_> {
    pub fn accessor(&self, index: Index<Accessor>) -> Result<&Elements, Cause> {
        self.document.accessors.get(index)
    }

    /// The number of elements of an accessor, which fits 32 bits.
    pub fn count(&self, index: Index<Accessor>) -> Result<usize, Cause> {
        Ok(self.accessor(index)?.count)
    }

    /// The first `count` elements of an accessor, each passed through `make`. It must have that
    /// many, of `N` components; a missing fourth, such as the alpha of a colour, is 1.
    pub fn read<const N: usize, T: Clone>(
        &self,
        index: Index<Accessor>,
        count: usize,
        make: impl Fn([f64; N]) -> T + Copy,
    ) -> Result<Vec<T>, Cause> {
        let accessor = self.accessor(index)?;
        let wrong = |problem: &str| malformed(format!("accessor {index} {problem}"));
        let (width, component) = (accessor.width, accessor.component);
        if width != N && (width, N) != (3, 4) {
            return Err(wrong("has the wrong type for its use"));
        } else if accessor.count < count {
            return Err(wrong("has fewer elements than its use needs"));
        }
        let with_sign = |value: f64| f64::from((value as u32).cast_signed());
        let make = |element: [f64; N]| match accessor.is_signed {
            true => make(element.map(with_sign)),
            false => make(element),
        };
        let layout = |view, offset, count| Layout {
            view,
            offset,
            count,
            width,
            component,
            is_normalised: accessor.is_normalised,
        };

        let mut elements = match accessor.view {
            Some(view) => self.elements(layout(view, accessor.offset, count), make)?,
            None => vec![make([0.0; N]); count],
        };
        // The crate's own iterator would skip, with no word, what follows an index out of order.
        if let Some(sparse) = &accessor.sparse {
            let (indices, values, changes) = (&sparse.indices, &sparse.values, size(sparse.count));
            let Valid(index_type) = indices.component_type else {
                return Err(wrong("has sparse indices of an unknown type"));
            };
            if changes > count {
                return Err(wrong("has more sparse values than elements"));
            }
            let places = Layout {
                width: 1,
                component: index_type.0,
                is_normalised: false,
                ..layout(indices.buffer_view, size(indices.byte_offset), changes)
            };
            let places = self.elements(places, |[place]| place as usize)?;
            let values = layout(values.buffer_view, size(values.byte_offset), changes);
            for (place, value) in places.into_iter().zip(self.elements(values, make)?) {
                let outside = || wrong("has a sparse index past its end");
                *elements.get_mut(place).ok_or_else(outside)? = value;
            }
        }
        Ok(elements)
    }

    fn elements<const N: usize, T>(
        &self,
        layout: Layout,
        make: impl Fn([f64; N]) -> T,
    ) -> Result<Vec<T>, Cause> {
        /// The elements that are widened at a time, which stay in the first-level cache.
        const BATCH: usize = 256;
        let (bytes, stride) = self.bytes(layout)?;
        let (mut elements, mut batch) = (Vec::with_capacity(layout.count), [[1.0; N]; BATCH]);
        for first in (0..layout.count).step_by(BATCH) {
            let batch = &mut batch[..BATCH.min(layout.count - first)];
            widen(
                &bytes[first * stride..],
                stride,
                layout,
                batch.as_flattened_mut(),
                N,
            );
            elements.extend(batch.iter().copied().map(&make));
        }
        Ok(elements)
    }

    /// The bytes from the first element of `layout` to the last, and those from one to the next.
    fn bytes(&self, layout: Layout) -> Result<(&[u8], usize), Cause> {
        let (bytes, stride) = self.view(layout.view)?;
        let size = layout.width * layout.component.size();
        let stride = if stride == 0 { size } else { stride };
        let Some(last) = layout.count.checked_sub(1) else {
            return Ok((&[], stride));
        };
        let length = last.saturating_mul(stride).saturating_add(size);
        let bytes = bytes
            .get(layout.offset..)
            .and_then(|rest| rest.get(..length));
        let bytes = bytes.filter(|_| stride >= size).ok_or_else(|| {
            let (count, view) = (layout.count, layout.view);
            malformed(format!("{count} elements do not fit buffer view {view}"))
        })?;
        Ok((bytes, stride))
    }
}

/// Reads elements from `bytes` until `values` is full. Each has `room` numbers there, and leaves
/// those past its width as they are.
fn widen(bytes: &[u8], stride: usize, layout: Layout, values: &mut [f64], room: usize) {
    fn column<'a, C: Item + Into<f64>>(
        bytes: &[u8],
        stride: usize,
        values: impl Iterator<Item = &'a mut f64>,
    ) {
        for (value, stored) in values.zip(ItemIter::<C>::new(bytes, stride)) {
            *value = stored.into();
        }
    }
    for place in 0..layout.width {
        let bytes = &bytes[place * layout.component.size()..];
        let values = values[place..].iter_mut().step_by(room);
        match layout.component {
            ComponentType::I8 => column::<i8>(bytes, stride, values),
            ComponentType::U8 => column::<u8>(bytes, stride, values),
            ComponentType::I16 => column::<i16>(bytes, stride, values),
            ComponentType::U16 => column::<u16>(bytes, stride, values),
            ComponentType::U32 => column::<u32>(bytes, stride, values),
            ComponentType::F32 => column::<f32>(bytes, stride, values),
        }
    }
    if layout.is_normalised {
        for element in values.chunks_exact_mut(room) {
            for value in &mut element[..layout.width] {
                *value = normalised(layout.component, *value);
            }
        }
    }
}

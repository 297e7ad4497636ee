//! Lists of numbers, in the type that a file stores them in.

use std::sync::Arc;

use serde_json::{Map, Value};

/// The type of each number of a [`Column`]. Its value is the `componentType` of glTF.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are those of Rust's types")]
#[non_exhaustive]
pub enum Component {
    I8 = 5120,
    U8 = 5121,
    I16 = 5122,
    U16 = 5123,
    U32 = 5125,
    F32 = 5126,
}

impl Component {
    fn bytes(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::U32 | Self::F32 => 4,
        }
    }

    /// The stored number that stands for 1 in a normalised column.
    fn unit(self) -> f64 {
        match self {
            Self::I8 => i8::MAX.into(),
            Self::U8 => u8::MAX.into(),
            Self::I16 => i16::MAX.into(),
            Self::U16 => u16::MAX.into(),
            Self::U32 | Self::F32 => 1.0,
        }
    }

    fn store(self, number: f64, bytes: &mut Vec<u8>) {
        match self {
            Self::I8 => bytes.extend((number.round() as i8).to_le_bytes()),
            Self::U8 => bytes.push(number.round() as u8),
            Self::I16 => bytes.extend((number.round() as i16).to_le_bytes()),
            Self::U16 => bytes.extend((number.round() as u16).to_le_bytes()),
            Self::U32 => bytes.extend((number.round() as u32).to_le_bytes()),
            Self::F32 => bytes.extend((number as f32).to_le_bytes()),
        }
    }

    fn load(self, b: &[u8]) -> f64 {
        match self {
            Self::I8 => b[0].cast_signed().into(),
            Self::U8 => b[0].into(),
            Self::I16 => i16::from_le_bytes([b[0], b[1]]).into(),
            Self::U16 => u16::from_le_bytes([b[0], b[1]]).into(),
            Self::U32 => u32::from_le_bytes([b[0], b[1], b[2], b[3]]).into(),
            Self::F32 => f32::from_le_bytes([b[0], b[1], b[2], b[3]]).into(),
        }
    }
}

/// What an accessor holds: elements of 1 to 4 numbers, or of 16 for a matrix.
///
/// A clone shares its bytes, and clones are written once.
#[derive(Clone, Debug)]
pub struct Column {
    pub(crate) component: Component,
    pub(crate) width: usize,
    pub(crate) is_normalised: bool,
    pub(crate) bytes: Arc<Vec<u8>>,
    /// The number that its accessor had, and gets again if that is free.
    pub(crate) slot: Option<usize>,
    /// The accessor's name, extras and extensions.
    pub(crate) labels: Map<String, Value>,
}

impl PartialEq for Column {
    fn eq(&self, other: &Self) -> bool {
        let kind = |one: &Self| (one.component, one.width, one.is_normalised);
        kind(self) == kind(other) && self.bytes == other.bytes
    }
}

impl Column {
    /// Stores `values`, `width` to an element. In a normalised column, whole numbers stand for
    /// values from 0 or −1 to 1.
    ///
    /// # Panics
    ///
    /// If `width` is not 1 to 4, or 16.
    pub fn new(
        component: Component,
        width: usize,
        is_normalised: bool,
        values: impl IntoIterator<Item = f64>,
    ) -> Self {
        assert!(matches!(width, 1..=4 | 16), "glTF has no type of {width}");
        let unit = if is_normalised { component.unit() } else { 1.0 };
        let mut bytes = Vec::new();
        (values.into_iter()).for_each(|value| component.store(value * unit, &mut bytes));
        Self {
            component,
            width,
            is_normalised,
            bytes: bytes.into(),
            slot: None,
            labels: Map::new(),
        }
    }

    /// A column of 32-bit floats.
    pub fn floats<const N: usize>(elements: impl IntoIterator<Item = [f32; N]>) -> Self {
        let values = elements.into_iter().flatten().map(f64::from);
        Self::new(Component::F32, N, false, values)
    }

    /// A column of indices, in 16 bits if they fit.
    pub fn indices(indices: &[u32]) -> Self {
        // The largest number of a type would restart the primitive.
        let component = match indices.iter().all(|&index| index < u16::MAX.into()) {
            true => Component::U16,
            false => Component::U32,
        };
        Self::new(component, 1, false, indices.iter().copied().map(f64::from))
    }

    /// Marks it as read from accessor `slot`, whose JSON is `accessor`.
    #[must_use]
    pub fn read_from(mut self, slot: usize, accessor: &Value) -> Self {
        let label = |key: &str| Some((key.to_owned(), accessor.get(key)?.clone()));
        let keys = ["name", "extras", "extensions"].into_iter();
        (self.slot, self.labels) = (Some(slot), keys.filter_map(label).collect());
        self
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.bytes.len() / self.element_bytes()
    }

    /// Whether it has no element.
    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// The numbers in an element.
    pub fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn element_bytes(&self) -> usize {
        self.width * self.component.bytes()
    }

    /// Element `index` as it is stored.
    pub fn element(&self, index: usize) -> &[u8] {
        &self.bytes[index * self.element_bytes()..][..self.element_bytes()]
    }

    pub(crate) fn stored(&self, index: usize) -> impl Iterator<Item = f64> {
        let numbers = self.element(index).chunks_exact(self.component.bytes());
        numbers.map(|bytes| self.component.load(bytes))
    }

    /// The first `N` values of element `index`. One that it lacks, such as an alpha, is 1.
    pub fn get<const N: usize>(&self, index: usize) -> [f64; N] {
        let mut values = self.stored(index).map(|stored| match self.is_normalised {
            true => (stored / self.component.unit()).max(-1.0),
            false => stored,
        });
        std::array::from_fn(|_| values.next().unwrap_or(1.0))
    }

    /// [`Self::get`] for every element.
    pub fn iter<const N: usize>(&self) -> impl Iterator<Item = [f64; N]> {
        (0..self.len()).map(|index| self.get(index))
    }

    /// The elements at `sources`, in that order.
    #[must_use]
    pub fn gathered(&self, sources: &[u32]) -> Self {
        self.edited(sources, |_| None::<[f64; 0]>)
    }

    /// [`Self::gathered`], but with a new value wherever `change` gives one for a place in
    /// `sources`. The type stays, so whole numbers are rounded.
    #[must_use]
    pub fn edited<const N: usize>(
        &self,
        sources: &[u32],
        change: impl Fn(usize) -> Option<[f64; N]>,
    ) -> Self {
        let unit = match self.is_normalised {
            true => self.component.unit(),
            false => 1.0,
        };
        let mut bytes = Vec::with_capacity(sources.len() * self.element_bytes());
        for (place, &source) in sources.iter().enumerate() {
            match change(place) {
                None => bytes.extend_from_slice(self.element(source as usize)),
                Some(values) => (values.into_iter().chain([1.0; 4]).take(self.width))
                    .for_each(|value| self.component.store(value * unit, &mut bytes)),
            }
        }
        Self {
            bytes: bytes.into(),
            ..self.clone()
        }
    }

    /// The same values as 32-bit floats.
    #[must_use]
    pub fn to_floats(&self) -> Self {
        if self.component == Component::F32 {
            return self.clone();
        }
        let values = self.iter::<16>();
        let values = values.flat_map(|element| element.into_iter().take(self.width));
        Self {
            slot: self.slot,
            labels: self.labels.clone(),
            ..Self::new(Component::F32, self.width, false, values)
        }
    }
}

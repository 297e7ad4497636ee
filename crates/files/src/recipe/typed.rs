//! Values as the types of a recipe, with serde's complaints in plain words.

use std::fmt::{Arguments, Display};

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Unexpected, Visitor};
use serde::forward_to_deserialize_any;

use super::error::{RecipeError, no_such};
use super::value::{Kind, Value, given_twice, is_same_word};

const TABLE: &str = "a table of keys";

impl Value {
    /// This value as a `T`.
    pub fn to<T: DeserializeOwned>(&self) -> Result<T, RecipeError> {
        T::deserialize(Typed(self)).map_err(|fault| fault.of_whole(self))
    }
}

/// An error on its way out from the value at fault. It is boxed, and made out of line, since the
/// code that passes it on is compiled for each field of each type.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
struct Fault(Box<Problem>);

#[derive(Debug)]
enum Problem {
    /// The value is not this.
    Wanted(String),
    /// Its key is none of these.
    UnknownKey(&'static [&'static str]),
    /// What a message says after the key.
    Said(String),
    /// The line, as much of `table.key` as is known, and what a message says after that.
    Placed(usize, String, String),
}

impl Fault {
    #[cold]
    fn new(problem: Problem) -> Self {
        Self(Box::new(problem))
    }

    #[cold]
    fn wanted(what: impl Display) -> Self {
        Self::new(Problem::Wanted(what.to_string()))
    }

    #[cold]
    fn said(what: Arguments) -> Self {
        Self::new(Problem::Said(what.to_string()))
    }

    /// Lays the fault at `value`, unless it is within that. Its table also knows the keys `taken`.
    #[cold]
    fn at(self, value: &Value, taken: &[&str]) -> Self {
        let (line, key, problem) = self.place(value, taken);
        Self::new(Problem::Placed(line, key, problem))
    }

    fn place(self, value: &Value, taken: &[&str]) -> (usize, String, String) {
        let problem = match *self.0 {
            Problem::Placed(line, inner, problem) => {
                let key = format!("{}.{inner}", value.key);
                return (line, key.trim_matches('.').into(), problem);
            }
            Problem::UnknownKey(known) => {
                let mut keys = known.to_vec();
                keys.extend(taken.iter().filter(|key| !known.contains(key)));
                let problem = no_such("key", &value.key, &keys);
                return (value.line, String::new(), problem);
            }
            Problem::Wanted(wanted) => format!("has {}; use {wanted}", value.kind),
            Problem::Said(problem) => problem,
        };
        (value.line, value.key.clone(), problem)
    }

    /// The error of reading all of `value`.
    #[cold]
    fn of_whole(self, value: &Value) -> RecipeError {
        let (line, key, problem) = self.place(value, &[]);
        let key = if key.is_empty() { "this table" } else { &key };
        RecipeError::at_line(line, format!("{key} {problem}"))
    }
}

impl de::Error for Fault {
    fn custom<T: Display>(message: T) -> Self {
        Self::said(format_args!("is wrong: {message}"))
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        let expected = expected.to_string();
        let wanted = match expected.as_str() {
            "u8" | "u16" | "u32" | "u64" | "usize" => "a whole number, 0 or more",
            "i8" | "i16" | "i32" | "i64" | "isize" => "a whole number",
            "f32" | "f64" => "a number",
            "a boolean" => "true or false",
            "a string" | "path string" => "text in quotes",
            "a sequence" => "a list, in square brackets",
            other if other == "a map" || other.starts_with("struct ") => TABLE,
            other => other,
        };
        Self::wanted(wanted)
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        match found {
            Unexpected::Unsigned(_) => Self::wanted("a smaller number"),
            _ => Self::invalid_type(found, expected),
        }
    }

    fn invalid_length(_: usize, expected: &dyn Expected) -> Self {
        Self::invalid_type(Unexpected::Seq, expected)
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        Self::new(Problem::Said(no_such("choice", word, known)))
    }

    fn unknown_field(_: &str, known: &'static [&'static str]) -> Self {
        Self::new(Problem::UnknownKey(known))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::said(format_args!(
            "is incomplete: the key `{key}` is missing; add it"
        ))
    }

    fn duplicate_field(key: &'static str) -> Self {
        Self::custom(given_twice(key))
    }
}

struct Typed<'a>(&'a Value);

macro_rules! whole_numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            self.whole(visitor)
        }
    )*};
}

fn visit_whole<'de, V: Visitor<'de>>(number: i128, visitor: V) -> Result<V::Value, Fault> {
    match (u64::try_from(number), i64::try_from(number)) {
        (Ok(number), _) => visitor.visit_u64(number),
        (_, Ok(number)) => visitor.visit_i64(number),
        _ => visitor.visit_f64(number as f64),
    }
}

impl Typed<'_> {
    fn whole<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        /// From here on, a number with a point may have lost its last digits.
        const INEXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
        match self.0.kind {
            Kind::Number(number) if number.fract() == 0.0 && number.abs() < INEXACT => {
                visit_whole(number as i128, visitor)
            }
            Kind::Whole(number) if number > u64::MAX.into() => {
                Err(Fault::wanted("a smaller number"))
            }
            _ => de::Deserializer::deserialize_any(self, visitor),
        }
    }
}

impl<'de> de::Deserializer<'de> for Typed<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match &self.0.kind {
            Kind::Text(text) => visitor.visit_str(text),
            Kind::Whole(number) => visit_whole(*number, visitor),
            Kind::Number(number) => visitor.visit_f64(*number),
            Kind::Flag(flag) => visitor.visit_bool(*flag),
            Kind::Table(entries) => visitor.visit_map(Inner(entries, &self.0.taken)),
            Kind::List(items) => {
                let mut rest = Inner(items, &[]);
                let read = visitor.visit_seq(&mut rest)?;
                match rest.0.len() {
                    0 => Ok(read),
                    left => Err(Fault::wanted(format_args!(
                        "a list of {}",
                        items.len() - left
                    ))),
                }
            }
        }
    }

    whole_numbers! {
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, Fault> {
        match self.0.items() {
            Some(items) if items.len() == len => self.deserialize_any(visitor),
            _ => Err(Fault::wanted(format_args!("a list of {len}"))),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        // Serde takes a list for the fields in their order, but one that fails was not meant so.
        let is_list = self.0.items().is_some();
        let read = self.deserialize_any(visitor);
        read.map_err(|fault| if is_list { Fault::wanted(TABLE) } else { fault })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        choices: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match &self.0.kind {
            Kind::Text(word) => {
                let choice = choices.iter().find(|choice| is_same_word(choice, word));
                visitor.visit_enum(StrDeserializer::new(choice.map_or(word, |choice| choice)))
            }
            Kind::Table(entries) if entries.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(Inner(entries, &[])))
            }
            _ => Err(Fault::wanted(format_args!("one of {choices:?}"))),
        }
    }

    forward_to_deserialize_any! {
        bool i128 u128 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple_struct map identifier ignored_any
    }
}

/// What is left of the items of a list or the entries of a table, and the keys taken from that.
struct Inner<'a>(&'a [Value], &'a [&'static str]);

impl<'de> de::SeqAccess<'de> for Inner<'_> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Fault> {
        let read = |item| seed.deserialize(Typed(item)).map_err(|e| e.at(item, &[]));
        self.0.split_off_first().map(read).transpose()
    }
}

impl<'de> de::MapAccess<'de> for Inner<'_> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Fault> {
        let read = |entry: &Value| {
            let key = seed.deserialize(Key(&entry.key));
            key.map_err(|fault| fault.at(entry, self.1))
        };
        self.0.first().map(read).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Fault> {
        let value = de::SeqAccess::next_element_seed(self, seed)?;
        Ok(value.expect("a value is asked for after its key"))
    }
}

/// The key of an entry: a field, which is a word of ours, or the user's own name or number.
struct Key<'a>(&'a str);

impl Key<'_> {
    fn field(&self) -> String {
        self.0.to_lowercase().replace('-', "_")
    }

    fn whole<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let advice = "is wrong: the keys here are ids, as in `1 = \"Avalon\"`";
        let number = self.0.parse().ok();
        let read = number.and_then(|number| visit_whole(number, visitor).ok());
        read.ok_or_else(|| Fault::said(format_args!("{advice}")))
    }
}

impl<'de> de::Deserializer<'de> for Key<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(self.0)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(&self.field())
    }

    whole_numbers! { deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u128 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum ignored_any
    }
}

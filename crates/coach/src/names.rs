//! Squares and colours as their names, for serde.

use std::fmt::Display;

use outflank_rules::{Square, SquareSet};
use serde::{Deserialize, Deserializer, Serializer, de};

pub fn name<S: Serializer>(named: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(named)
}

pub fn optional_name<S: Serializer>(
    named: &Option<impl Display>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match named {
        Some(named) => name(named, serializer),
        None => serializer.serialize_none(),
    }
}

pub fn names<S: Serializer>(squares: &SquareSet, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(squares.iter().map(|square| square.to_string()))
}

/// A square, read from its name.
#[derive(Clone, Copy, Debug)]
pub struct Named(pub Square);

impl<'de> Deserialize<'de> for Named {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let square = match *name.as_bytes() {
            [column, row] => Square::at(column.wrapping_sub(b'a'), row.wrapping_sub(b'1')),
            _ => None,
        };
        let unexpected = || de::Error::invalid_value(de::Unexpected::Str(&name), &"a1 to h8");
        square.map(Self).ok_or_else(unexpected)
    }
}

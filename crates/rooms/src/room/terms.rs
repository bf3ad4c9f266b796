//! The values that requests and events are made of.

use data_encoding::BASE64URL_NOPAD;
use outflank_rules::Square;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::ops::Not;

pub type Millis = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    Host,
    Guest,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HostColor {
    Black,
    White,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    Usual,
    Balanced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub initial: Millis,
    pub increment: Millis,
}

/// What the host chose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub name: Option<String>,
    pub color: HostColor,
    pub start: Start,
    pub clock: Option<TimeControl>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OfferKind {
    Draw,
    TakeBack,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub by: Seat,
    pub kind: OfferKind,
}

/// A square, written as its coordinate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Coordinate(pub Square);

impl Coordinate {
    pub fn read(text: &[u8]) -> Option<Self> {
        let &[column, row] = text else { return None };
        Square::at(column.wrapping_sub(b'a'), row.wrapping_sub(b'1')).map(Self)
    }
}

impl TryFrom<String> for Coordinate {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(text.as_bytes()).ok_or("not a square")
    }
}

impl From<Coordinate> for String {
    fn from(Coordinate(square): Coordinate) -> Self {
        square.to_string()
    }
}

/// The secret of a seat. It can be neither printed nor serialised.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Token(String);

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let fits = (32..=64).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_hexdigit());
        fits.then_some(Self(text)).ok_or("not a token")
    }
}

impl Token {
    pub fn key(&self) -> Key {
        Key(BASE64URL_NOPAD.encode(&self.hash("seat")))
    }

    /// The room that this token makes, so that a repeated `create` finds the first one's room.
    pub fn room(&self) -> RoomId {
        RoomId(BASE64URL_NOPAD.encode(&self.hash("room")[..16]))
    }

    fn hash(&self, purpose: &str) -> [u8; 32] {
        Sha256::digest(format!("outflank {purpose} {}", self.0)).into()
    }
}

/// The hash of a token.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(String);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct RoomId(String);

impl RoomId {
    pub fn read(text: &str) -> Option<Self> {
        let bytes = BASE64URL_NOPAD.decode(text.as_bytes()).ok()?;
        (bytes.len() == 16).then(|| Self(text.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Enough to follow a room through a log file. The whole id is an invitation.
    pub fn label(&self) -> &str {
        &self.0[..6]
    }
}

//! Why a request was not carried out. The page words these.

use super::terms::Millis;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scope {
    Client,
    Room,
    Server,
}

/// Every variant has braces, so that `args` is always an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", content = "args", rename_all = "kebab-case")]
pub enum Refusal {
    BadRequest {},
    BadName { limit: usize },
    BadClock {},
    NoRoom {},
    SeatTaken {},
    Cancelled {},
    NotSeated {},
    NotYourTurn {},
    IllegalMove {},
    GameOver {},
    Stale {},
    NotNow {},
    RoomFull { limit: u32 },
    TooLarge { limit: usize },
    TooFast { retry: Millis },
    TooManyConnections { scope: Scope, limit: u32 },
    TooManyRooms { scope: Scope, limit: u32 },
    Unavailable { retry: Millis },
}

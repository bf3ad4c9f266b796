//! What a request adds to a room's log, or why it adds nothing.

use super::event::{Act, Deed, Ending, Entry, Event};
use super::play::Play;
use super::refusal::Refusal;
use super::state::Room;
use super::terms::{
    Coordinate, HostColor, Key, Millis, Offer, OfferKind, Seat, Setup, Start, TimeControl,
};
use fastrand::Rng;
use std::ops::RangeInclusive;

const NAME_CHARACTERS: usize = 40;
const INITIAL: RangeInclusive<Millis> = 1_000..=3 * 60 * 60 * 1_000;
const MAX_INCREMENT: Millis = 3 * 60 * 1_000;
const OPENINGS: &str = include_str!("../../../../data/openings.txt");

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It was carried out before, by the event with this number.
    Done(usize),
    /// These are to be stored, all or none, directly after the present log.
    Add(Vec<Entry>),
}

/// Judges one request. Time and chance are given to it, so the same inputs give the same verdict.
pub struct Referee<'a> {
    pub room: &'a Room,
    pub unix_time: Millis,
    pub uptime: Millis,
    pub seed: u64,
    pub max_events: u32,
}

impl Referee<'_> {
    pub fn create(&self, key: &Key, setup: &Setup) -> Result<Verdict, Refusal> {
        if !self.room.log().is_empty() {
            return Ok(Verdict::Done(1));
        }
        let is_odd = |clock: TimeControl| {
            !INITIAL.contains(&clock.initial) || clock.increment > MAX_INCREMENT
        };
        if setup.clock.is_some_and(is_odd) {
            return Err(Refusal::BadClock {});
        }
        let name = checked_name(setup.name.as_deref())?;
        let created = Event::Created(Setup { name, ..*setup });
        Ok(Verdict::Add(vec![self.seating(created, key)]))
    }

    pub fn join(&self, key: &Key, name: Option<&str>) -> Result<Verdict, Refusal> {
        let setup = self.room.setup().ok_or(Refusal::NoRoom {})?;
        match (self.room.seat_of(key), self.room.taken_at(Seat::Guest)) {
            (Some(Seat::Host), _) => return Err(Refusal::NotNow {}),
            (Some(Seat::Guest), Some(n)) => return Ok(Verdict::Done(n + 1)),
            (_, Some(_)) => return Err(Refusal::SeatTaken {}),
            _ if self.room.is_cancelled() => return Err(Refusal::Cancelled {}),
            _ => {}
        }
        let name = checked_name(name)?;
        let black = match setup.color {
            HostColor::Black => Seat::Host,
            HostColor::White => Seat::Guest,
            HostColor::Random => Seat::BOTH[Rng::with_seed(!self.seed).usize(..2)],
        };
        let joined = self.seating(Event::Joined { name }, key);
        Ok(Verdict::Add(vec![joined, self.entry(self.start(1, black))]))
    }

    pub fn cancel(&self, by: Seat) -> Result<Verdict, Refusal> {
        if self.room.is_cancelled() {
            Ok(Verdict::Done(self.room.log().len()))
        } else if by == Seat::Host && self.room.play().is_none() {
            Ok(Verdict::Add(vec![self.entry(Event::Cancelled)]))
        } else {
            Err(Refusal::SeatTaken {})
        }
    }

    /// Whoever calls this has called any flag first; a move is checked against it once more.
    pub fn act(&self, deed: Deed) -> Result<Verdict, Refusal> {
        let unseen = self.room.log().get(deed.after..).ok_or(Refusal::Stale {})?;
        if let Some(index) = unseen.iter().position(|entry| entry.deed == Some(deed)) {
            return Ok(Verdict::Done(deed.after + index + 1));
        }
        let play = self.room.play().ok_or(Refusal::NotNow {})?;
        let needs_a_game = !matches!(deed.act, Act::Offer(OfferKind::Rematch) | Act::Answer(_));
        if play.over && needs_a_game {
            return Err(Refusal::GameOver {});
        }
        if unseen.iter().any(|entry| outdates(&entry.event, deed)) {
            return Err(Refusal::Stale {});
        }
        let Deed { by, act, .. } = deed;
        let events = match act {
            Act::Move(square) => match play.flag(self.now(), None) {
                Some(_) if by == play.mover() => return Err(Refusal::GameOver {}),
                _ => play.consider(by, square, self.now())?,
            },
            Act::Resign => vec![Event::Ended {
                reason: Ending::Resigned,
                winner: Some(!by),
            }],
            Act::Offer(kind) => vec![self.offer(play, Offer { by, kind })?],
            Act::Answer(accept) => match self.room.offer() {
                Some(Offer { kind, .. }) if !accept => vec![Event::Declined { by, kind }],
                Some(offer) if offer.by != by => vec![self.accept(play, offer)?],
                _ => return Err(Refusal::NotNow {}),
            },
        };
        let mut entries: Vec<_> = events.into_iter().map(|event| self.entry(event)).collect();
        if let Some(last) = entries.last_mut() {
            last.deed = Some(deed);
        }
        Ok(Verdict::Add(entries))
    }

    /// The loss on time, if it is due. `outage` is when the mover's server was last heard from.
    pub fn flag(&self, outage: Option<Millis>) -> Option<Entry> {
        Some(self.entry(self.room.play()?.flag(self.now(), outage)?))
    }

    /// Gives the side to move the time that it lost to an outage.
    pub fn excuse(&self, outage: Millis) -> Option<Entry> {
        let play = self.room.play().filter(|play| play.running().is_some())?;
        let time = play.lost_to(outage, self.now());
        (time > 0).then(|| self.entry(Event::Excused { time }))
    }

    fn offer(&self, play: &Play, offer: Offer) -> Result<Event, Refusal> {
        let Offer { by, kind } = offer;
        let possible = match kind {
            OfferKind::Draw => true,
            OfferKind::TakeBack => play.before_last_move_of(by).is_some(),
            OfferKind::Rematch => play.over,
        };
        let mutual = Offer { by: !by, kind };
        match self.room.offer() {
            Some(open) if open == mutual && kind != OfferKind::TakeBack => self.accept(play, open),
            Some(_) => Err(Refusal::NotNow {}),
            None if !possible || self.room.was_offered(offer) => Err(Refusal::NotNow {}),
            None if self.room.log().len() >= self.max_events as usize => Err(Refusal::RoomFull {
                limit: self.max_events,
            }),
            None => Ok(Event::Offered(offer)),
        }
    }

    fn accept(&self, play: &Play, offer: Offer) -> Result<Event, Refusal> {
        Ok(match offer.kind {
            OfferKind::Draw => Event::Ended {
                reason: Ending::Agreed,
                winner: None,
            },
            OfferKind::TakeBack => Event::TakenBack {
                moves: play
                    .before_last_move_of(offer.by)
                    .ok_or(Refusal::NotNow {})?,
            },
            OfferKind::Rematch => self.start(play.number + 1, !play.black),
        })
    }

    fn start(&self, game: u32, black: Seat) -> Event {
        let balanced = self
            .room
            .setup()
            .is_some_and(|it| it.start == Start::Balanced);
        let line =
            balanced.then(|| Rng::with_seed(self.seed).choice(Vec::from_iter(OPENINGS.lines())));
        let squares = line.flatten().unwrap_or_default().as_bytes().chunks(2);
        Event::Started {
            game,
            black,
            opening: squares.filter_map(Coordinate::read).collect(),
        }
    }

    fn now(&self) -> Millis {
        self.room.time(self.uptime)
    }

    fn entry(&self, event: Event) -> Entry {
        Entry {
            at: self.unix_time,
            uptime: self.now(),
            event,
            key: None,
            deed: None,
        }
    }

    fn seating(&self, event: Event, key: &Key) -> Entry {
        Entry {
            key: Some(key.clone()),
            ..self.entry(event)
        }
    }
}

/// Whether an event that the player had not seen changes what their deed would mean.
fn outdates(event: &Event, deed: Deed) -> bool {
    match (event, deed.act) {
        (Event::Started { .. }, _) => true,
        (_, Act::Resign) => false,
        (Event::TakenBack { .. }, _) | (Event::Moved { .. }, Act::Move(_)) => true,
        (Event::Moved { by, .. }, Act::Offer(_)) => *by == deed.by,
        (Event::Offered(_), Act::Answer(_)) | (Event::Ended { .. }, Act::Offer(_)) => true,
        _ => false,
    }
}

fn checked_name(name: Option<&str>) -> Result<Option<String>, Refusal> {
    // Separators break lines, and embeddings and isolates reorder the text around a name.
    let is_control = |it: char| {
        it.is_control() || matches!(it, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name = name.unwrap_or_default().trim();
    if name.chars().count() > NAME_CHARACTERS || name.contains(is_control) {
        return Err(Refusal::BadName {
            limit: NAME_CHARACTERS,
        });
    }
    Ok((!name.is_empty()).then(|| name.into()))
}

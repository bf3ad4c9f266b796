//! Time controls, and lengths of time as records write them.

use std::fmt;
use std::time::Duration;

/// No record means more than this, and its milliseconds fit 32 bits.
const LONGEST: Duration = Duration::from_secs(1000 * 3600);

/// The time that each side has for a game. It is shown as PGN has it: `300`, or `300+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimeControl {
    /// At the start.
    pub initial: Duration,
    /// Gained after each timed move.
    pub increment: Duration,
}

impl TimeControl {
    /// With no increment, this is sudden death.
    pub fn new(initial: Duration, increment: Duration) -> Self {
        Self { initial, increment }
    }

    /// An empty increment is none. Programs write a game without a clock as a time of 0.
    pub(crate) fn read(initial: &str, increment: &str) -> Option<Self> {
        let increment = match increment.trim() {
            "" => Duration::ZERO,
            text => duration(text)?,
        };
        let initial = duration(initial).filter(|initial| !initial.is_zero())?;
        Some(Self::new(initial, increment))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&seconds(self.initial))?;
        if self.increment.is_zero() {
            return Ok(());
        }
        write!(f, "+{}", seconds(self.increment))
    }
}

/// What a clock shows, in milliseconds. It is below zero in a game that went on after the flag.
pub(crate) type Reading = i128;

pub(crate) fn reading_of(time: Duration) -> Reading {
    time.as_millis().cast_signed()
}

pub(crate) fn from_millis(millis: Reading) -> Option<Duration> {
    Some(Duration::from_millis(millis.try_into().ok()?)).filter(|&time| time <= LONGEST)
}

/// Reads `7.5`, `5:00` or `1:30:00.25`, to the millisecond.
pub(crate) fn duration(text: &str) -> Option<Duration> {
    let text = text.trim();
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    if !is_digits(fraction) || whole.matches(':').count() > 2 {
        return None;
    }
    let seconds = whole.split(':').try_fold(0, |sum: Reading, part| {
        let part: u32 = part.parse().ok().filter(|_| is_digits(part))?;
        Some(sum * 60 + Reading::from(part))
    })?;
    let digits = fraction.bytes().chain([b'0'; 3]).take(3);
    from_millis(digits.fold(seconds, |sum, digit| sum * 10 + Reading::from(digit - b'0')))
}

/// Reads a duration that may have a minus sign.
pub(crate) fn reading(text: &str) -> Option<Reading> {
    match text.trim().strip_prefix('-') {
        Some(overdrawn) => duration(overdrawn).map(|time| -reading_of(time)),
        None => duration(text).map(reading_of),
    }
}

fn fraction(time: Duration) -> String {
    let digits = format!(".{:03}", time.subsec_millis());
    digits.trim_end_matches('0').trim_end_matches('.').into()
}

/// `300` or `7.25`.
pub(crate) fn seconds(time: Duration) -> String {
    format!("{}{}", time.as_secs(), fraction(time))
}

/// `5:00` or `1:30:00`; with `hours`, always the latter.
pub(crate) fn dial(time: Duration, hours: bool) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    let lead = match minutes {
        ..60 if !hours => minutes.to_string(),
        _ => format!("{}:{:02}", minutes / 60, minutes % 60),
    };
    format!("{lead}:{seconds:02}{}", fraction(time))
}

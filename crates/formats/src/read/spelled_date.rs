//! Dates as people and spreadsheets spell them.

use crate::Date;
use crate::text::plain;

/// How each month starts, in English and in French.
const MONTHS: [&str; 12] = [
    "jan",
    "feb fév fev",
    "mar",
    "apr avr",
    "may mai",
    "jun juin",
    "jul juil",
    "aug aoû aou",
    "sep",
    "oct",
    "nov",
    "dec déc",
];
/// Japanese eras, and the year before the first of each.
const ERAS: [(&str, u16); 3] = [("令和", 2018), ("平成", 1988), ("昭和", 1925)];
/// 1970 as spreadsheets count days.
const UNIX_DAY: u64 = 25_569;

/// Which comes first in 04/08/1997.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    DayFirst,
    MonthFirst,
}

fn numbers(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_ascii_digit() && c != ':');
    let is_number = |word: &&str| !word.is_empty() && !word.contains(':');
    words.filter(is_number).collect()
}

/// The order that a date shows by itself. Nobody writes the month first with dots.
pub(super) fn order_of(text: &str) -> Option<Order> {
    let text = plain(text);
    let [first, second, _, ..] = numbers(&text)[..] else {
        return None;
    };
    match (first.parse::<u8>().ok()?, second.parse::<u8>().ok()?) {
        (13..=31, 1..=12) => Some(Order::DayFirst),
        (1..=12, 13..=31) => Some(Order::MonthFirst),
        _ => text.contains('.').then_some(Order::DayFirst),
    }
}

fn year(number: &str) -> Option<u16> {
    match (number.len(), number.parse().ok()?) {
        (2, year @ 70..) => Some(1900 + year),
        (2, year) => Some(2000 + year),
        (_, year) => Some(year),
    }
}

/// The date, and whether all that was written is in it. `order` is that of the dates beside it.
pub(super) fn read(text: &str, order: Option<Order>) -> (Option<Date>, bool) {
    let text = plain(text).to_lowercase().replace("元年", "1年");
    let numbers = numbers(&text);
    let small = |at: usize| numbers.get(at)?.parse::<u8>().ok();
    let starts_word = |start| {
        text.split(|c: char| !c.is_alphabetic())
            .any(|word| word.starts_with(start) && word != "mardi")
    };
    let month = (1..)
        .zip(MONTHS)
        .find(|(_, it)| it.split(' ').any(starts_word));
    let era = ERAS.iter().find(|(name, _)| text.contains(name));
    let date = match (month, era, &numbers[..]) {
        (_, Some((_, before)), _) => {
            small(0).and_then(|year| Date::new(before + u16::from(year), small(1), small(2)))
        }
        (Some((month, _)), _, [.., last]) => {
            let whole = numbers.iter().position(|number| number.len() == 4);
            let day = small(usize::from(whole == Some(0))).filter(|_| numbers.len() > 1);
            year(whole.map_or(last, |at| numbers[at]))
                .and_then(|it| Date::new(it, Some(month), day))
        }
        (_, _, [serial, ..]) if serial.len() == 5 => {
            let days = serial
                .parse::<u64>()
                .ok()
                .and_then(|it| it.checked_sub(UNIX_DAY));
            days.and_then(|days| Date::read(&(days * 86_400).to_string()))
        }
        (_, _, [first, _, last, ..]) if first.len() <= 2 => {
            let same = (small(0) == small(1)).then_some(Order::DayFirst);
            let (month, day) = match order_of(&text).or(order).or(same) {
                Some(Order::DayFirst) => (small(1), small(0)),
                Some(Order::MonthFirst) => (small(0), small(1)),
                None => (None, None),
            };
            let date = year(last).and_then(|year| Date::new(year, month, day));
            return (date, date.is_some_and(|date| date.day.is_some()));
        }
        (_, _, [month, last]) if month.len() <= 2 && last.len() == 4 => {
            year(last).and_then(|year| Date::new(year, small(0), None))
        }
        _ => Date::read(&text),
    };
    (date, date.is_some() || numbers.is_empty())
}

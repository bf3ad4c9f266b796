//! A whole game as the query of a link.

use super::turns::moves;
use crate::Record;
use crate::clock::seconds;
use outflank_rules::{Position, Stop};

/// What follows `#/game?` in a link to the page, such as `length=2&moves=f5d6&black=Ann`.
pub fn write_link(Record { game, details, .. }: &Record) -> String {
    let start = Some(game.start()).filter(|&start| start != Position::START);
    // What matters most comes first, in case a messenger cuts the link short.
    // The length is how the reader can tell that it did.
    let length = Some(game.moves().len()).filter(|&length| length > 0);
    let timeout = match game.stop() {
        Some(Stop::OutOfTime(color)) => Some(color.to_string()),
        _ => None,
    };
    let is_agreed = game.stop() == Some(Stop::AgreedDraw);
    let control = details.time_control;
    let increment = control.map(|it| it.increment).filter(|it| !it.is_zero());
    let fields = [
        ("length", length.map(|length| length.to_string())),
        (
            "start",
            start.map(|start| start.to_string().replace(' ', "")),
        ),
        ("moves", Some(moves(game))),
        (
            "given",
            (game.given() > 0).then(|| game.given().to_string()),
        ),
        ("resigned", game.resigned().map(|color| color.to_string())),
        ("timeout", timeout),
        ("draw", is_agreed.then(|| "agreed".into())),
        ("black", details.black.clone()),
        ("white", details.white.clone()),
        ("blackRating", details.black_rating.map(|it| it.to_string())),
        ("whiteRating", details.white_rating.map(|it| it.to_string())),
        ("event", details.event.clone()),
        ("round", details.round.clone()),
        ("site", details.site.clone()),
        ("date", details.date.map(|date| date.to_string())),
        ("clock", control.map(|it| seconds(it.initial))),
        ("increment", increment.map(seconds)),
    ];
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.extend_pairs(
        fields
            .iter()
            .filter_map(|(key, value)| Some((key, value.as_ref()?))),
    );
    for (after, text) in &details.comments {
        query.append_pair(&format!("c{after}"), text);
    }
    if let Some((&last, _)) = details.times.range(..=game.moves().len()).next_back() {
        let time = |number| details.times.get(&number).copied().map(seconds);
        let times = (1..=last).map(|number| time(number).unwrap_or_default() + "_");
        query.append_pair("times", &times.collect::<String>());
    }
    let mut query = query.finish();
    // A mark at the very end would be taken for the sentence's, not the link's.
    if let Some(mark) = query.chars().last().filter(|&mark| "*-._".contains(mark)) {
        query.pop();
        query += &format!("%{:02X}", u32::from(mark));
    }
    query
}

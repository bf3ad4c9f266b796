//! SGF with squares like `f5` and no passes, the one style that Edax, Quarry and Cassio all read.

use super::ggf::tag_of;
use super::turns::readings;
use crate::Record;
use crate::clock::{from_millis, seconds};
use outflank_rules::{Color, Outcome, SquareSet, Stop};
use std::fmt::Display;

const MOVES_A_LINE: usize = 10;

fn property(name: &str, value: Option<impl Display>) -> String {
    value.map_or_else(String::new, |value| {
        let text = value.to_string().replace('\\', "\\\\").replace(']', "\\]");
        format!("{name}[{text}]")
    })
}

fn squares(name: &str, squares: SquareSet) -> String {
    let values: String = squares.iter().map(|square| format!("[{square}]")).collect();
    if squares.is_empty() {
        values
    } else {
        format!("{name}{values}")
    }
}

pub(super) fn write(record: &Record) -> String {
    let Record { game, details, .. } = record;
    let (control, readings) = (details.time_control, readings(record));
    let increment = control.map(|it| it.increment).filter(|it| !it.is_zero());
    // SGF has only the time left, which a game without a time control cannot give.
    let time = |number, color| match readings.get(&number) {
        Some(&left) => {
            let sign = if left < 0 { "-" } else { "" };
            let text = from_millis(left.abs()).map(|left| format!("{sign}{}", seconds(left)));
            property(&format!("{}L", tag_of(color)), text)
        }
        None => property("MT", details.times.get(&number).copied().map(seconds)),
    };
    let start = game.start();
    let comment = |after| property("C", details.comments.get(&after));
    let about = [
        property("EV", details.event.as_ref()),
        property("RO", details.round.as_ref()),
        property("PC", details.site.as_ref()),
        property("DT", details.date),
        property("PB", details.black.as_ref()),
        property("BR", details.black_rating),
        property("PW", details.white.as_ref()),
        property("WR", details.white_rating),
        property("TM", control.map(|it| seconds(it.initial))),
        property("OT", increment.map(|it| format!("{} fischer", seconds(it)))),
        property("RE", game.outcome().map(|it| result(it, game.stop()))),
        property("GV", Some(game.given()).filter(|&given| given > 0)),
    ];
    let board = [
        squares("AB", start.discs(Color::Black)),
        squares("AW", start.discs(Color::White)),
        squares("AE", start.empty() & SquareSet::CENTRE),
        property("PL", Some(tag_of(start.to_move()))),
        comment(0),
    ];
    let nodes: Vec<String> = (1..)
        .zip(game.turns())
        .map(|(number, turn)| {
            format!(
                ";{}[{}]{}{}",
                tag_of(turn.color),
                turn.square,
                time(number, turn.color),
                comment(number)
            )
        })
        .collect();
    let mut lines = vec![
        format!("(;GM[2]FF[4]CA[UTF-8]SZ[8]{}", about.concat()),
        board.concat(),
    ];
    lines.extend(nodes.chunks(MOVES_A_LINE).map(<[String]>::concat));
    lines.join("\n") + ")"
}

fn result(outcome: Outcome, stop: Option<Stop>) -> String {
    match (outcome.winner().map(tag_of), outcome) {
        (None, _) => "0".into(),
        (Some(winner), _) if matches!(stop, Some(Stop::OutOfTime(_))) => format!("{winner}+T"),
        (Some(winner), Outcome::Resigned(_)) => format!("{winner}+R"),
        (Some(winner), Outcome::Counted { score, .. }) => {
            format!("{winner}+{}", score.discs().abs())
        }
    }
}

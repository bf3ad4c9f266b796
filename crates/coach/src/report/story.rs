//! Where a game turned, and how it stood when it stopped.

use outflank_rules::{Color, Game, Stop};
use outflank_text::Message;

use super::numbered::Numbered;
use crate::MoveReview;
use crate::explanation::sentence::{about, about_side};
use crate::grade::NOTABLE_DISCS;
use crate::summary::decisive_error;

/// Whether a score is a loss: proved, or by more than an estimate is likely to be out.
fn is_lost(score: f64, exact: bool) -> bool {
    if exact {
        score < 0.0
    } else {
        score <= -NOTABLE_DISCS
    }
}

/// The turning point's number and the sentences. Both wait for the review of the last move.
pub fn tell(game: &Game, moves: &[Numbered]) -> (Option<usize>, Vec<Message>) {
    let Some(&(_, last)) = moves
        .last()
        .filter(|(number, _)| *number == game.moves().len())
    else {
        return (None, Vec::new());
    };
    let score = |color: Color| {
        if color == last.color() {
            last.score
        } else {
            -last.score
        }
    };
    let loser = [Color::Black, Color::White]
        .into_iter()
        .find(|&it| is_lost(score(it), last.exact));
    let is_over = game.position().is_over();
    // Until a game is played out, it has turned only if the side that lost it is the one behind.
    let fits = |loser: Color| game.stop().is_none_or(|it| it.winner() == Some(!loser));
    let has_turned = is_over || loser.is_some_and(fits);
    let graded: Vec<_> = moves.iter().map(|(_, it)| it.graded()).collect();
    let had_hope = |at: usize| !is_lost(moves[at].1.best_score, moves[at].1.exact);
    let turning_point = decisive_error(&graded, had_hope)
        .filter(|_| has_turned)
        .map(|at| moves[at]);

    let turned = match (turning_point, loser) {
        (Some((number, review)), _) => {
            Some(about("coach-turning-point", review.line.first()).with("number", number))
        }
        (None, Some(loser)) if has_turned && was_level(moves, loser) => {
            Some(about_side("coach-no-turning-point", loser))
        }
        _ => None,
    };
    let stood =
        (!is_over).then(|| standing(game, last, loser).with("discs", last.score.abs().round()));
    (
        turning_point.map(|(number, _)| number),
        stood.into_iter().chain(turned).collect(),
    )
}

/// A game from a set-up position may be lost from its first move.
fn was_level(moves: &[Numbered], color: Color) -> bool {
    moves
        .iter()
        .any(|(_, it)| it.color() == color && !is_lost(it.best_score, it.exact))
}

fn standing(game: &Game, last: &MoveReview, loser: Option<Color>) -> Message {
    match (game.stop(), loser) {
        (Some(Stop::OutOfTime(late)), _) => {
            let id = match (loser.map(|it| it == late), last.exact) {
                (None, _) => "coach-out-of-time-level",
                (Some(true), true) => "coach-out-of-time-proved-lost",
                (Some(true), false) => "coach-out-of-time-behind",
                (Some(false), true) => "coach-out-of-time-proved-won",
                (Some(false), false) => "coach-out-of-time-ahead",
            };
            about_side(id, late)
        }
        (Some(Stop::AgreedDraw), None) => Message::new("coach-agreed-level"),
        (Some(Stop::AgreedDraw), Some(loser)) if last.exact => {
            about_side("coach-agreed-proved", !loser)
        }
        (Some(Stop::AgreedDraw), Some(loser)) => about_side("coach-agreed-ahead", !loser),
        (Some(Stop::Resigned(resigned)), None) => about_side("coach-resigned-level", resigned),
        (Some(Stop::Resigned(resigned)), Some(loser)) => {
            let id = match (resigned == loser, last.exact) {
                (true, true) => "coach-resigned-proved-lost",
                (true, false) => "coach-resigned-lost",
                (false, true) => "coach-resigned-proved-won",
                (false, false) => "coach-resigned-ahead",
            };
            about_side(id, resigned)
        }
        (_, None) => Message::new("coach-unfinished-level"),
        (_, Some(loser)) if last.exact => about_side("coach-unfinished-proved", !loser),
        (_, Some(loser)) => about_side("coach-unfinished-ahead", !loser),
    }
}

//! Where one game ends and the next begins.
//!
//! Files hold one game over many lines or one game a line, so the rules decide which it is.

use super::draft::Draft;
use super::replay::{PROOF_OF_BOARD, Replay, Step};
use super::words::Line;
use crate::Move;
use outflank_rules::Position;

/// How many moves must be legal from the start before a line is taken for a new game, not a slip.
const PROOF_OF_NEW_GAME: usize = 3;

/// How many of the line's moves are legal as a new game. A mirrored start needs more proof.
fn legal_as_new(line: &Line) -> usize {
    let steps = &line.steps[..line.steps.len().min(4 * PROOF_OF_BOARD)];
    let mirrored =
        || Some(Replay::from_usual_start().legal_run(steps)).filter(|&run| run >= PROOF_OF_BOARD);
    match Replay::new(Position::START).legal_run(steps) {
        0 => mirrored().unwrap_or(0),
        run => run,
    }
}

fn legal_onward(line: &Line, present: &Draft) -> usize {
    if present.is_sound() {
        present.replay.legal_run(&line.steps)
    } else {
        0
    }
}

fn is_long_slip(line: &Line) -> bool {
    matches!(line.steps[..], [Err(slip)] if slip.len() > 5)
}

/// Whether the line is a title, a result or a remark, even if it names a square or two.
pub(super) fn is_remark(line: &Line, present: Option<&Draft>) -> bool {
    let in_play = present.filter(|game| !game.replay.game.position().is_over());
    match line.squares().count() {
        0 if is_long_slip(line) => false,
        0 => {
            let only_passes = line.steps.iter().all(Result::is_ok);
            line.steps.is_empty() || in_play.is_none() || (only_passes && line.has_fillers)
        }
        1..=3 if line.starts_with_prose => legal_as_new(line) < 2,
        1 if line.has_prose || line.has_fillers => match in_play {
            Some(game) => line.has_prose && line.number.is_none() && legal_onward(line, game) == 0,
            None => legal_as_new(line) == 0 || (line.has_prose && line.number != Some(1)),
        },
        _ => false,
    }
}

/// `after_gap` says that a blank line or prose stands between the two.
pub(super) fn starts_another(line: &Line, present: &Draft, after_gap: bool) -> bool {
    let (count, as_new) = (line.squares().count(), legal_as_new(line));
    if present.replay.game.position().is_over() && present.is_sound() {
        // A whole bad game after a finished one should not take the good one with it.
        return as_new > 0 || count > PROOF_OF_NEW_GAME || is_long_slip(line);
    }
    if line.number == Some(1) && as_new > 0 {
        return true;
    }
    let onward = legal_onward(line, present);
    let first = present.squares.first().map(|&first| Ok(Move::Play(first)));
    let repeats_first_move = first.is_some() && first.as_ref() == line.steps.first();
    let looks_like_list = present.has_moves_on_one_line() && as_new == count;
    let enough = match repeats_first_move {
        _ if looks_like_list && present.is_sound() && line.number.is_none() => 1,
        _ if after_gap && onward == 0 && present.is_sound() => 1,
        true if after_gap || count > PROOF_OF_NEW_GAME => 1,
        true => 2,
        false if count == 2 && onward == 0 && present.is_sound() => 2,
        false => PROOF_OF_NEW_GAME,
    };
    (as_new >= enough && as_new > onward) || (onward < count.max(1) && is_bad_game(line, present))
}

/// The step at which the game ends and another starts, as in files joined without a line end.
pub(super) fn joined_game(steps: &[Step], present: &Draft) -> Option<usize> {
    let mut seen = !present.replay.game.position().empty();
    let repeats = steps.iter().any(|step| match step {
        Ok(Move::Play(square)) => {
            let is_taken = seen.contains(*square);
            seen = seen | (*square).into();
            is_taken
        }
        _ => false,
    });
    repeats.then_some(())?;
    let mut replay = present.replay.clone();
    let at = steps
        .iter()
        .position(|&step| replay.play(None, step).is_err())?;
    let is_new = Replay::new(Position::START)
        .legal_run(&steps[at..steps.len().min(at + PROOF_OF_BOARD)])
        >= PROOF_OF_BOARD;
    (at > 0 && is_new && present.is_sound() && replay.game.position().is_over()).then_some(at)
}

/// Whether a line that fits neither the present game nor a new one is a game with a fault.
fn is_bad_game(line: &Line, present: &Draft) -> bool {
    // A game goes on with new squares; another game repeats the old.
    let repeated = line
        .squares()
        .filter(|square| present.squares.contains(square))
        .count();
    let count = line.squares().count();
    (repeated >= PROOF_OF_NEW_GAME && repeated * 3 >= count)
        || (count == 0 && is_long_slip(line))
        || opens_but_for_one_move(line)
}

fn opens_but_for_one_move(line: &Line) -> bool {
    let mut steps: Vec<_> = line
        .steps
        .iter()
        .copied()
        .take(2 * PROOF_OF_BOARD)
        .collect();
    let mut replay = Replay::new(Position::START);
    let fault = steps
        .iter()
        .position(|&step| replay.play(None, step).is_err());
    let Some(fault) = fault.filter(|_| steps.len() >= PROOF_OF_BOARD) else {
        return false;
    };
    replay.game.position().legal_moves().iter().any(|square| {
        steps[fault] = Ok(Move::Play(square));
        Replay::new(Position::START).legal_run(&steps) == steps.len()
    })
}

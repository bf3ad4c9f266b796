//! What a game adds up to by winning chances alone. [`GameReport`](crate::GameReport) says more.

use outflank_rules::Color;

use crate::Grade;

/// A move that loses this much winning chance keeps 37% of its accuracy.
const ACCURACY_SCALE: f64 = 0.15;

/// The part of a move's review that the summary needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Graded {
    /// Who moved.
    pub color: Color,
    /// How good the move was.
    pub grade: Grade,
    /// The mover's chance of winning after the move, from 0 to 1.
    pub chance: f64,
    /// The same after the best move.
    pub best_chance: f64,
}

impl Graded {
    /// Never less than its grade implies, so that carelessness in a decided game still counts.
    pub(crate) fn cost(&self) -> f64 {
        (self.best_chance - self.chance).max(self.grade.least_chance_lost())
    }
}

/// How much of its winning chances one side kept, from 0 to 100. `None` if it never had a choice.
///
/// It flatters a side that was lost early: prefer [`SideReport`](crate::SideReport)'s accuracy.
pub fn accuracy(moves: &[Graded], color: Color) -> Option<f64> {
    let scores: Vec<f64> = moves
        .iter()
        .filter(|graded| graded.color == color && graded.grade != Grade::Forced)
        .map(|graded| 100.0 * (-graded.cost() / ACCURACY_SCALE).exp())
        .collect();
    (!scores.is_empty()).then(|| scores.iter().sum::<f64>() / scores.len() as f64)
}

/// The index of the move that decided the game: the error with which the side that ends up behind
/// last gave up a level or better game. In a draw, the last win let slip.
pub fn turning_point(moves: &[Graded]) -> Option<usize> {
    decisive_error(moves, |at| moves[at].best_chance >= 0.5)
}

/// The costliest error of the side that ends up behind, from the last time that it stood level or
/// better, among the moves where it still `had_hope`.
pub(crate) fn decisive_error(moves: &[Graded], had_hope: impl Fn(usize) -> bool) -> Option<usize> {
    let last = moves.last()?;
    let behind = match last.chance.total_cmp(&0.5) {
        std::cmp::Ordering::Less => last.color,
        std::cmp::Ordering::Greater => !last.color,
        std::cmp::Ordering::Equal => {
            return (moves.iter()).rposition(|it| it.grade.is_error() && it.best_chance > 0.5);
        }
    };
    let last_level = moves
        .iter()
        .rposition(|it| it.color == behind && it.best_chance >= 0.5);
    (last_level.unwrap_or(0)..moves.len())
        .filter(|&at| moves[at].color == behind && moves[at].grade.is_error() && had_hope(at))
        .max_by(|&a, &b| moves[a].cost().total_cmp(&moves[b].cost()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Grade::{Best, Blunder, Forced, Inaccuracy, Mistake};

    /// Black and White in turn, as (grade, chance after the best move, chance after the move).
    fn game(moves: &[(Grade, f64, f64)]) -> Vec<Graded> {
        let colors = [Color::Black, Color::White].into_iter().cycle();
        let graded = |(&(grade, best_chance, chance), color)| Graded {
            color,
            grade,
            chance,
            best_chance,
        };
        moves.iter().zip(colors).map(graded).collect()
    }

    #[test]
    fn accuracy_ignores_forced_moves_and_counts_careless_ones() {
        let moves = game(&[(Best, 0.5, 0.5), (Forced, 0.5, 0.5)]);
        assert_eq!(accuracy(&moves, Color::Black), Some(100.0));
        assert_eq!(accuracy(&moves, Color::White), None);
        let lost = game(&[(Inaccuracy, 0.002, 0.001)]);
        assert_eq!(accuracy(&lost, Color::Black).map(f64::round), Some(72.0));
    }

    #[test]
    fn a_blunder_that_was_paid_back_is_not_the_turning_point() {
        let moves = game(&[
            (Blunder, 0.5, 0.1),
            (Blunder, 0.9, 0.45),
            (Mistake, 0.55, 0.4),
            (Best, 0.6, 0.6),
            (Inaccuracy, 0.4, 0.33),
        ]);
        assert_eq!(turning_point(&moves), Some(2));
    }

    #[test]
    fn a_move_in_a_lost_game_is_not_the_turning_point() {
        let moves = game(&[
            (Inaccuracy, 0.5, 0.44),
            (Best, 0.56, 0.56),
            (Blunder, 0.44, 0.1),
        ]);
        assert_eq!(turning_point(&moves), Some(0));
    }

    #[test]
    fn a_draw_turns_on_the_last_win_let_slip() {
        let moves = game(&[(Blunder, 0.5, 0.2), (Blunder, 0.8, 0.5), (Best, 0.5, 0.5)]);
        assert_eq!(turning_point(&moves), Some(1));
    }

    #[test]
    fn a_game_without_errors_has_no_turning_point() {
        assert_eq!(turning_point(&game(&[(Best, 0.6, 0.6)])), None);
        assert_eq!(turning_point(&[]), None);
    }
}

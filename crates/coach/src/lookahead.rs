//! The coach's searches, answered as lines with scores.

use outflank_engine::{Control, Engine, Limits};
use outflank_rules::{Color, Position, Square};

use crate::Line;
use crate::line::HORIZON;

/// How hard the coach looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// Moves to look ahead.
    pub depth: u8,
    /// Positions with this many empty squares or fewer are solved.
    pub exact_empties: u8,
}

impl Effort {
    /// Hints, and the first pass of a review in the page.
    pub const FULL: Self = Self {
        depth: 12,
        exact_empties: 18,
    };

    /// The command line's review, and the second pass in the page.
    pub const DEEP: Self = Self {
        depth: 14,
        exact_empties: 24,
    };

    /// Enough to tell roughly how bad the other moves are.
    const GLANCE: Self = Self {
        depth: 4,
        exact_empties: 8,
    };

    pub(crate) const EXACT: Self = Self {
        depth: 64,
        exact_empties: 64,
    };

    /// The limits that see exactly as far, `moves` moves further on.
    pub(crate) fn limits_after(self, moves: usize) -> Limits {
        let moves = moves as u8;
        Limits {
            exact_empties: self.exact_empties.saturating_sub(moves),
            ..Limits::depth(self.depth.saturating_sub(moves).max(1))
        }
    }
}

/// A line, and what it is worth to the side that starts it.
pub struct Scored {
    pub line: Line,
    pub discs: f64,
    pub exact: bool,
}

/// Best play from a position. `None` if the side to move has no move.
pub fn best_line(engine: &mut Engine, position: &Position, effort: Effort) -> Option<Scored> {
    search(engine, position, &effort.limits_after(0))
}

/// The given moves, and best play after them.
pub fn continue_line(engine: &mut Engine, line: Line, effort: Effort) -> Scored {
    let (player, end) = (line.first().color, line.end());
    match search(engine, &end, &effort.limits_after(line.turns().len())) {
        Some(rest) => Scored {
            line: line.then(rest.line.squares()),
            discs: match end.to_move() == player {
                true => rest.discs,
                // A plain minus would turn a draw into -0.
                false => 0.0 - rest.discs,
            },
            exact: rest.exact,
        },
        None => Scored {
            discs: end.score_for(player).discs().into(),
            exact: true,
            line,
        },
    }
}

/// Makes a line long enough to compare, where the search's own was cut short.
pub fn lengthen(engine: &mut Engine, mut line: Line, effort: Effort) -> Line {
    while line.turns().len() < HORIZON && !line.end().is_over() {
        line = continue_line(engine, line, effort).line;
    }
    line
}

/// Every legal move with its score, best first.
pub fn all_moves(engine: &mut Engine, position: &Position, limits: &Limits) -> Vec<(Square, f64)> {
    let analysis = engine.score_moves(position, limits, &mut Control::default());
    let moves = analysis.iter().flat_map(|analysis| analysis.moves());
    moves
        .map(|it| (it.square, it.value.discs().into()))
        .collect()
}

/// Every legal move with a rough score, best first.
pub fn glance(engine: &mut Engine, position: &Position) -> Vec<(Square, f64)> {
    all_moves(engine, position, &Effort::GLANCE.limits_after(0))
}

/// What a position is worth to `player`, whoever is to move.
pub fn worth(engine: &mut Engine, position: &Position, player: Color, limits: &Limits) -> f64 {
    let position = position.after_forced_pass();
    match search(engine, &position, limits) {
        Some(found) if position.to_move() == player => found.discs,
        Some(found) => -found.discs,
        None => position.score_for(player).discs().into(),
    }
}

fn search(engine: &mut Engine, position: &Position, limits: &Limits) -> Option<Scored> {
    let analysis = engine.search(position, limits, &mut Control::default())?;
    let best = analysis.best();
    let rest = best.line.iter().skip(1).copied();
    Some(Scored {
        line: Line::new(*position, best.square).ok()?.then(rest),
        discs: best.value.discs().into(),
        exact: best.is_exact(),
    })
}

//! Endgame puzzles, in which just one move wins, and what the answer to any puzzle teaches.

use outflank_engine::{Control, Engine, Limits};
use outflank_rules::{IllegalMove, Position, Square, SquareSet};
use serde::{Deserialize, Serialize};

use crate::features::{is_wedge, regions, replies, turns};
use crate::lookahead::continue_line;
use crate::{Effort, Line, Merit};

/// A position with at least three legal moves, of which one wins and the others do not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The winning move, and perfect play from there to the end.
    pub solution: Line,
    /// What it teaches; never empty.
    pub themes: Vec<Theme>,
}

/// An idea in a puzzle's solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// The winning move opens a corner to the opponent.
    Sacrifice,
    /// A corner is on offer, but no corner wins.
    Patience,
    /// The winner takes a corner with one of its first two moves.
    Corner,
    /// The winner wedges between two edge discs with one of its first two moves.
    Wedge,
    /// The loser is skipped after one of the first three moves.
    Skip,
    /// The winning move starts the only odd region, and the winner also finishes it.
    Parity,
    /// The winning move flips fewer discs than any other.
    Quiet,
    /// None of the others.
    Counting,
}

impl Puzzle {
    /// Solves every move of a position, and returns its puzzle if it is one.
    pub fn prove(engine: &mut Engine, position: &Position) -> Option<Self> {
        if position.legal_moves().len() < 3 {
            return None;
        }
        engine.clear();
        let analysis = engine.score_moves(position, &Limits::EXACT, &mut Control::default())?;
        let [best, second, ..] = analysis.moves() else {
            return None;
        };
        if best.value.rounded() <= 0 || second.value.rounded() > 0 {
            return None;
        }
        let solution = perfect_play(engine, position, best.square).ok()?;
        let mut themes = Self::themes_of(&solution);
        if themes.is_empty() {
            themes.push(Theme::Counting);
        }
        Some(Self { solution, themes })
    }

    /// The ideas in any best line, a midgame's too. There may be none.
    #[doc(hidden)]
    pub fn themes_of(solution: &Line) -> Vec<Theme> {
        themes(solution)
    }

    /// The merit of a best line's first move, as the `kind` of the reason for overlooking it.
    #[doc(hidden)]
    pub fn cause_of_missing(solution: &Line) -> Option<&'static str> {
        use Merit::*;
        Some(match Merit::of(solution)? {
            TakesCorner | WinsCorner(_) => "misses_corner",
            ForcesSkip => "misses_skip",
            SavesCorner(_) | OnlySafeMove => "gives_corner",
            Wedges => "misses_wedge",
            LastInRegion(_) => "loses_region",
            Secures(_) => "misses_stable_discs",
            Quiet => "opens_frontier",
            NoSafeReply | FewSafeReplies(_) => "safe_replies",
            FewestReplies(_) => "many_replies",
            NoNewReplies => "opens_moves",
            GainsTempo => "loses_tempo",
            AttacksEdge(_) => "misses_edge_attack",
            ControlsDiagonal(_) => "misses_diagonal",
            // The rest are too slight to be what a puzzle is about.
            _ => return None,
        })
    }
}

/// A move, and perfect play by both sides from there to the end. Slow above 20 empty squares.
pub fn perfect_play(
    engine: &mut Engine,
    position: &Position,
    square: Square,
) -> Result<Line, IllegalMove> {
    let first = Line::new(*position, square)?;
    engine.clear();
    Ok(continue_line(engine, first, Effort::EXACT).line)
}

fn themes(solution: &Line) -> Vec<Theme> {
    let first = solution.first();
    let (position, winner) = (first.before, first.color);
    let corners = |moves: SquareSet| moves & SquareSet::CORNERS;
    let early = || {
        let own = solution.turns().iter().filter(|turn| turn.color == winner);
        own.take(2)
    };
    let opens_corner = !(corners(replies(first)) & !position.moves_of(!winner)).is_empty();
    let declines_corner =
        !corners(position.legal_moves()).is_empty() && corners(first.square.into()).is_empty();
    let skips = solution.until(3, |turn| turn.color == winner && turn.opponent_skipped);
    let flips_least = turns(position)
        .all(|other| other.square == first.square || other.flipped.len() > first.flipped.len());

    let found = [
        (Theme::Sacrifice, opens_corner),
        (Theme::Patience, declines_corner),
        (
            Theme::Corner,
            !declines_corner && early().any(|turn| SquareSet::CORNERS.contains(turn.square)),
        ),
        (Theme::Wedge, early().any(is_wedge)),
        (Theme::Skip, skips.is_some()),
        (Theme::Parity, plays_parity(solution)),
        (Theme::Quiet, flips_least),
    ];
    let holding = found.into_iter().filter(|&(_, holds)| holds);
    holding.map(|(theme, _)| theme).collect()
}

fn plays_parity(solution: &Line) -> bool {
    let first = solution.first();
    let (odd, even): (Vec<_>, Vec<_>) = regions(&first.before)
        .into_iter()
        .partition(|region| region.len() % 2 == 1);
    let finishes =
        |region| (solution.filling(region)).is_some_and(|it| it.last().color == first.color);
    matches!(odd[..], [region] if !even.is_empty() && region.contains(first.square) && finishes(region))
}

//! A move's review as it is stored: squares, numbers and kinds, and no sentence.

use outflank_rules::{IllegalMove, Position, Square, SquareSet};
use serde::{Deserialize, Serialize, Serializer};

use crate::features::{
    empty_corner_beside, exposed, replies, safe_replies, secured, small_regions,
};
use crate::names::Named;
use crate::{Grade, Line, MoveReview, Reason};

/// What a [`MoveReview`] serialises as, read back. It needs its position to become one again.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MoveFacts {
    grade: Grade,
    score: f64,
    best_score: f64,
    exact: bool,
    line: Vec<Named>,
    best_line: Vec<Named>,
    mean_loss: Option<f64>,
    reasons: Vec<ReasonFacts>,
}

/// The fields of every kind of [`Reason`].
#[derive(Clone, Debug, Deserialize)]
struct ReasonFacts {
    kind: String,
    corner: Option<Named>,
    square: Option<Named>,
    discs: Option<Vec<Named>>,
    moves: Option<Vec<Named>>,
    region: Option<Vec<Named>>,
    edge: Option<Vec<Named>>,
    opens: Option<Vec<Named>>,
    closes: Option<Vec<Named>>,
    instead: Option<u32>,
    line: Option<Vec<Named>>,
    best_line: Option<Vec<Named>>,
}

/// As [`MoveFacts`].
impl Serialize for MoveReview {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Facts<'a> {
            grade: Grade,
            score: f64,
            best_score: f64,
            exact: bool,
            line: &'a Line,
            best_line: &'a Line,
            #[serde(skip_serializing_if = "Option::is_none")]
            mean_loss: Option<f64>,
            reasons: &'a [Reason],
        }
        let facts = Facts {
            grade: self.grade,
            score: self.score,
            best_score: self.best_score,
            exact: self.exact,
            line: &self.line,
            best_line: &self.best_line,
            mean_loss: self.mean_loss,
            reasons: self.reason.as_slice(),
        };
        facts.serialize(serializer)
    }
}

impl MoveFacts {
    /// The review again, with no search. A reason of an unknown kind is left out.
    pub fn review(&self, position: &Position) -> Result<MoveReview, IllegalMove> {
        let position = position.after_forced_pass();
        let mut review = MoveReview {
            line: replay(position, &self.line)?,
            best_line: replay(position, &self.best_line)?,
            score: self.score,
            best_score: self.best_score.max(self.score),
            exact: self.exact,
            grade: self.grade,
            reason: None,
            mean_loss: self.mean_loss,
        };
        review.reason = self.reasons.iter().find_map(|it| it.reason(&review));
        Ok(review)
    }
}

fn replay(position: Position, squares: &[Named]) -> Result<Line, IllegalMove> {
    let (first, rest) = squares.split_first().ok_or(IllegalMove::NoFlips)?;
    Ok(Line::new(position, first.0)?.then(rest.iter().map(|it| it.0)))
}

fn set(squares: &Option<Vec<Named>>) -> Option<SquareSet> {
    Some(squares.as_ref()?.iter().map(|it| it.0).collect())
}

impl ReasonFacts {
    /// The first release stored only a reason's kind, its line and `instead`. So for its kinds,
    /// whatever else is missing is read from the review's lines.
    fn reason(&self, review: &MoveReview) -> Option<Reason> {
        let (played, best) = (review.line.first(), review.best_line.first());
        let (position, player) = (played.before, played.color);
        let own = |squares: &Option<Vec<Named>>, otherwise: &Line| match squares {
            Some(squares) => replay(position, squares).ok(),
            None => Some(otherwise.clone()),
        };
        let line = own(&self.line, &review.line)?;
        let best_line = own(&self.best_line, &review.best_line)?;
        let end = line.end();
        let square = |named: Option<Named>| -> Option<Square> { Some(named?.0) };
        let (discs, moves) = (set(&self.discs), set(&self.moves));
        let beside = empty_corner_beside(&position, played.square);
        Some(match self.kind.as_str() {
            "wiped_out" => Reason::WipedOut { line },
            "gives_corner" => Reason::GivesCorner {
                corner: line.last().square,
                line,
            },
            "misses_corner" => Reason::MissesCorner {
                corner: best_line.last().square,
                best_line,
            },
            "x_square" => Reason::XSquare { corner: beside? },
            "c_square" => Reason::CSquare { corner: beside? },
            "allows_wedge" => Reason::AllowsWedge { line },
            "allows_skip" => Reason::AllowsSkip { line },
            "misses_skip" => Reason::MissesSkip { best_line },
            "forces_skip" => Reason::ForcesSkip { line },
            "loses_region" => {
                let mut regions = small_regions(&position).into_iter();
                let filled = || regions.find(|it| it.contains(line.last().square));
                Reason::LosesRegion {
                    region: set(&self.region).or_else(filled)?,
                    line,
                    best_line,
                }
            }
            "gives_stable_discs" => Reason::GivesStableDiscs {
                discs: line.secured(!player),
                instead: self.instead?,
                line,
            },
            "misses_stable_discs" => Reason::MissesStableDiscs {
                discs: secured(best),
                secured: secured(played).len(),
            },
            "opens_frontier" => Reason::OpensFrontier {
                discs: exposed(played),
                instead: exposed(best).len(),
            },
            "many_replies" => Reason::ManyReplies {
                moves: replies(played),
                instead: replies(best).len(),
            },
            "safe_replies" => Reason::SafeReplies {
                moves: safe_replies(played),
                instead: safe_replies(best).len(),
            },
            "few_moves" => Reason::FewMoves {
                moves: end.legal_moves(),
                instead: self.instead?,
                line,
                best_line,
            },
            "many_moves_later" => Reason::ManyMovesLater {
                moves: end.legal_moves(),
                instead: self.instead?,
                line,
                best_line,
            },
            "long_frontier" => Reason::LongFrontier {
                discs: end.frontier(player),
                instead: self.instead?,
                line,
                best_line,
            },
            "miscount" => Reason::Miscount { line, best_line },
            "early_corner" => Reason::EarlyCorner {
                corner: square(self.corner)?,
                line,
            },
            "late_corner" => Reason::LateCorner {
                corner: square(self.corner)?,
                line,
            },
            "corner_can_wait" => Reason::CornerCanWait {
                corner: square(self.corner)?,
            },
            "shared_square" => Reason::SharedSquare {
                square: square(self.square)?,
            },
            "gives_access" => Reason::GivesAccess {
                square: square(self.square)?,
            },
            "poisoned_flip" => Reason::PoisonedFlip {
                discs: discs?,
                opens: set(&self.opens)?,
                closes: set(&self.closes)?,
            },
            "misses_poison" => Reason::MissesPoison {
                square: square(self.square)?,
                discs: discs?,
            },
            "loses_access" => Reason::LosesAccess {
                square: square(self.square)?,
            },
            "poisons_own_move" => Reason::PoisonsOwnMove {
                square: square(self.square)?,
                discs: discs?,
            },
            "breaks_wall" => Reason::BreaksWall {
                discs: discs?,
                moves: moves?,
            },
            "opens_moves" => Reason::OpensMoves {
                discs: discs?,
                moves: moves?,
            },
            "misses_flip" => Reason::MissesFlip {
                discs: discs?,
                opens: set(&self.opens)?,
                closes: set(&self.closes)?,
            },
            "loses_edge_tempo" => Reason::LosesEdgeTempo {
                square: square(self.square)?,
            },
            "free_reply" => Reason::FreeReply {
                square: square(self.square)?,
                moves: moves?,
            },
            "closes_moves" => Reason::ClosesMoves {
                discs: discs?,
                moves: moves?,
            },
            "wrong_order" => Reason::WrongOrder,
            "misses_wedge" => Reason::MissesWedge { best_line },
            "builds_wall" => Reason::BuildsWall { discs: discs? },
            "loses_tempo" => Reason::LosesTempo {
                moves: moves?,
                instead: self.instead?,
                line,
                best_line,
            },
            "spends_reserve" => Reason::SpendsReserve {
                region: set(&self.region)?,
            },
            "gives_diagonal" => Reason::GivesDiagonal { line },
            "misses_diagonal" => Reason::MissesDiagonal { best_line },
            "unbalanced_edge" => Reason::UnbalancedEdge {
                edge: set(&self.edge)?,
            },
            "allows_edge_attack" => Reason::AllowsEdgeAttack { line },
            "misses_edge_attack" => Reason::MissesEdgeAttack {
                edge: set(&self.edge)?,
            },
            _ => return None,
        })
    }
}

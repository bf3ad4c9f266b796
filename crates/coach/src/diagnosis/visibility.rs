//! Tells a cause that a player can watch at work from an outcome, or a move that is never made.

use outflank_rules::SquareSet;

use super::Comparison;
use crate::Reason;
use crate::features::empty_corner_beside;
use crate::line::HORIZON;

impl Comparison<'_> {
    /// Whether the lines show how the reason follows from one of the two moves.
    pub(super) fn shows(&self, reason: &Reason) -> bool {
        let ((played, best), player) = (self.moves(), self.player());
        let theirs = self.played.played_by(!player, HORIZON);
        let own = self.best.played_by(player, HORIZON) - self.played.played_by(player, HORIZON);
        let meet = |some: &SquareSet, others: SquareSet| !(*some & others).is_empty();
        match reason {
            Reason::GivesCorner { corner, line } | Reason::LateCorner { corner, line } => {
                line.opener().is_none_or(|it| it == played)
                    || empty_corner_beside(&played.before, played.square) == Some(*corner)
            }
            Reason::MissesCorner { best_line, .. } => {
                best_line.opener().is_none_or(|it| it == best)
            }
            Reason::PoisonedFlip { opens, closes, .. } => meet(opens, theirs) || meet(closes, own),
            Reason::MissesFlip { opens, closes, .. } => meet(closes, theirs) || meet(opens, own),
            Reason::OpensMoves { moves, .. } | Reason::BreaksWall { moves, .. } => {
                moves.len() >= 3 || meet(moves, theirs)
            }
            Reason::ClosesMoves { moves, .. } => moves.len() >= 3 || meet(moves, own),
            Reason::LosesAccess { square } => {
                played.before.legal_moves().contains(*square) && own.contains(*square)
            }
            Reason::CSquare { corner } => self.played.corners(!player).contains(*corner),
            Reason::PoisonsOwnMove { .. } => {
                (self.played.reply()).is_some_and(|it| it.square != best.square)
            }
            Reason::GivesStableDiscs { line, .. } => line.turns().len() == 2,
            Reason::BuildsWall { .. }
            | Reason::OpensFrontier { .. }
            | Reason::ManyReplies { .. }
            | Reason::SafeReplies { .. }
            | Reason::LosesTempo { .. }
            | Reason::FewMoves { .. } => false,
            _ => true,
        }
    }
}

//! Suspects at the corners, and on the diagonals and edges that lead to them.

use outflank_rules::{Square, SquareSet, Turn};

use super::comparison::{Comparison, Suspect};
use super::experiment::Experiment::{self, Copy, Deny, DenyOwn, Give, Pass};
use crate::features::{
    EDGES, attacked_edge, controls, empty_corner_beside, guarding_diagonal, is_wedge, replies,
    secured, unbalanced_edges,
};
use crate::line::{HORIZON, SHOWN};
use crate::{Line, Reason};

impl Comparison<'_> {
    /// The first corner that the opponent gets within so many moves, and would not get as soon
    /// after the best move.
    pub(super) fn gives_corner(&self, moves: usize) -> Option<Suspect> {
        let (played, best) = self.moves();
        let opponent = !self.player();
        // Best play often leaves a corner that cannot be defended for later.
        let opened = (replies(played) - replies(best)) & SquareSet::CORNERS;
        let at_once = opened.iter().map(|it| self.played.prefix(1).then([it]));
        let taken = self.played.prefix(moves).corners(opponent);
        let later = taken
            .iter()
            .filter_map(|it| self.played.taking(opponent, it));
        let lost_anyway = |line: &Line| self.best.taking(opponent, line.last().square);
        let length = |line: &Line| line.turns().len();
        let ignored_by_both = played.before.moves_of(opponent) & replies(best);
        let is_far_sooner = |line: &Line, anyway: Line| length(line) == 2 && length(&anyway) >= 6;
        let line = (at_once.chain(later))
            .filter(|line| !ignored_by_both.contains(line.last().square))
            .filter(|line| lost_anyway(line).is_none_or(|it| is_far_sooner(line, it)))
            .min_by_key(|line| (lost_anyway(line).is_some(), length(line)))?;
        let corner = line.last().square;
        let experiments = [vec![self.prevent(&line)], self.same_risk(corner)].concat();
        let reason = match lost_anyway(&line) {
            None if length(&line) > SHOWN => Reason::LateCorner { corner, line },
            None => Reason::GivesCorner { corner, line },
            Some(_) => Reason::EarlyCorner { corner, line },
        };
        Some(reason.tested_by(experiments))
    }

    pub(super) fn misses_corner(&self) -> Option<Suspect> {
        let player = self.player();
        // A corner that is still there when the line stops has not been missed.
        let won_anyway = self.played.corners(player) | self.played.end().moves_of(player);
        let best_line = self.best.until(SHOWN, |turn| {
            turn.color == player && (SquareSet::CORNERS - won_anyway).contains(turn.square)
        })?;
        let corner = best_line.last().square;
        let experiments = [Give(corner.into(), player), DenyOwn(corner.into())];
        Some(Reason::MissesCorner { corner, best_line }.tested_by(experiments))
    }

    pub(super) fn corner_can_wait(&self) -> Option<Suspect> {
        let (played, best) = self.moves();
        let corner = played.square;
        let waits = SquareSet::CORNERS.contains(corner)
            && !SquareSet::CORNERS.contains(best.square)
            && !replies(best).contains(corner)
            && self
                .best
                .reply()?
                .after
                .moves_of(self.player())
                .contains(corner)
            && self.best.taking(!self.player(), corner).is_none();
        let spend_it = DenyOwn(!SquareSet::from(corner));
        waits.then(|| Reason::CornerCanWait { corner }.tested_by([spend_it, Pass]))
    }

    /// The empty corner beside the played move, if that is one of `squares`, can still be
    /// flipped, and the best move takes no such risk.
    fn endangered_corner(&self, squares: SquareSet) -> Option<Square> {
        let beside = |turn: &Turn| empty_corner_beside(&turn.before, turn.square);
        let (played, best) = self.moves();
        let corner = beside(played)?;
        let as_risky = replies(best).contains(corner)
            || ((squares | SquareSet::X_SQUARES).contains(best.square) && beside(best).is_some());
        let harmless = secured(played).contains(played.square)
            || self.played.corners(self.player()).contains(corner);
        (squares.contains(played.square) && !as_risky && !harmless).then_some(corner)
    }

    /// Ways to put a corner equally at risk after both moves: it is lost already, or the played
    /// square is empty after both.
    fn same_risk(&self, corner: Square) -> Vec<Experiment> {
        let (played, player) = (self.played.first(), self.player());
        let mut experiments = vec![Give(corner.into(), !player)];
        if empty_corner_beside(&played.before, played.square) == Some(corner) {
            experiments.push(Copy(played.square.into(), played.before));
        }
        experiments
    }

    pub(super) fn x_square(&self) -> Option<Suspect> {
        let corner = self.endangered_corner(SquareSet::X_SQUARES)?;
        Some(Reason::XSquare { corner }.tested_by(self.same_risk(corner)))
    }

    pub(super) fn c_square(&self) -> Option<Suspect> {
        let corner = self.endangered_corner(SquareSet::C_SQUARES)?;
        Some(Reason::CSquare { corner }.tested_by(self.same_risk(corner)))
    }

    /// The played line up to a move of the opponent's of some kind, if the best line has none.
    fn only_when_played(&self, is_of_kind: impl Fn(&Turn) -> bool) -> Option<Line> {
        let happens = |turn: &Turn| turn.color != self.player() && is_of_kind(turn);
        let line = self.played.until(4, happens)?;
        self.best.until(HORIZON, happens).is_none().then_some(line)
    }

    pub(super) fn allows_wedge(&self) -> Option<Suspect> {
        let line = self.only_when_played(is_wedge)?;
        let experiment = self.prevent(&line);
        Some(Reason::AllowsWedge { line }.tested_by([experiment]))
    }

    pub(super) fn misses_wedge(&self) -> Option<Suspect> {
        let player = self.player();
        let wedges = |turn: &Turn| turn.color == player && is_wedge(turn);
        let best_line = self.best.until(3, wedges)?;
        let square = best_line.last().square.into();
        let experiments = [Give(square, player), DenyOwn(square)];
        (self.played.until(HORIZON, wedges).is_none())
            .then(|| Reason::MissesWedge { best_line }.tested_by(experiments))
    }

    pub(super) fn allows_edge_attack(&self) -> Option<Suspect> {
        let line = self.only_when_played(|turn| attacked_edge(turn).is_some())?;
        let edge = attacked_edge(line.last())?;
        let experiments = [
            Deny(line.last().square.into()),
            Copy(edge, self.best.first().after),
        ];
        Some(Reason::AllowsEdgeAttack { line }.tested_by(experiments))
    }

    pub(super) fn misses_edge_attack(&self) -> Option<Suspect> {
        let (played, best) = self.moves();
        let edge = attacked_edge(best).filter(|_| attacked_edge(played).is_none())?;
        let balanced = Give(edge - SquareSet::CORNERS, !self.player());
        Some(Reason::MissesEdgeAttack { edge }.tested_by([balanced, self.deny_reply()]))
    }

    pub(super) fn unbalanced_edge(&self) -> Option<Suspect> {
        let (played, best) = self.moves();
        let edge = unbalanced_edges(&played.after, self.player())
            .find(|edge| edge.contains(played.square))?;
        let balanced = Give(edge - SquareSet::CORNERS, self.player());
        Some(Reason::UnbalancedEdge { edge }.tested_by([balanced, Copy(edge, best.after)]))
    }

    pub(super) fn loses_edge_tempo(&self) -> Option<Suspect> {
        let (played, reply) = (self.played.first(), self.played.reply()?);
        let edge = EDGES
            .into_iter()
            .find(|it| it.contains(played.square) && it.contains(reply.square))?;
        let holds = !SquareSet::CORNERS.contains(reply.square)
            && !edge.contains(self.played.follow_up()?.square)
            && self.best.reply().is_none_or(|it| it.square != reply.square);
        let reason = Reason::LosesEdgeTempo {
            square: reply.square,
        };
        holds.then(|| reason.tested_by([Deny(edge), Copy(edge, played.before)]))
    }

    pub(super) fn gives_diagonal(&self) -> Option<Suspect> {
        let line = self.only_when_played(|turn| guarding_diagonal(turn).is_some())?;
        let as_after_best = Copy(guarding_diagonal(line.last())?, self.best.first().after);
        let experiments = [Deny(line.last().square.into()), as_after_best];
        Some(Reason::GivesDiagonal { line }.tested_by(experiments))
    }

    pub(super) fn misses_diagonal(&self) -> Option<Suspect> {
        let (played, player) = (self.played.first(), self.player());
        let guarded = |turn: &Turn| turn.color == player && guarding_diagonal(turn).is_some();
        let best_line = self.best.until(3, guarded)?;
        let diagonal = guarding_diagonal(best_line.last())?;
        let anyway = controls(&played.after, player, diagonal)
            || self.played.until(SHOWN, guarded).is_some();
        let experiments = [
            Copy(diagonal, self.best.first().after),
            DenyOwn(best_line.last().square.into()),
        ];
        (!anyway).then(|| Reason::MissesDiagonal { best_line }.tested_by(experiments))
    }
}

//! The sentences and marks of each kind of reason.

use outflank_rules::SquareSet;
use outflank_text::Message;

use super::account::Account;
use super::account::Moment::{Better, Played, Throughout};
use super::cue::Meaning::{Area, Disc};
use super::cue::{self, cues};
use super::praise::merit_of;
use super::sentence::about;
use crate::features::{attacked_edge, empty_corner_beside, gap, guarding_diagonal, replies};
use crate::{Line, MoveReview, Reason};

impl MoveReview {
    /// `None` if a stored reason does not fit the lines that it came with.
    pub(super) fn account(&self, reason: &Reason) -> Option<Account> {
        let account = self.plain_account(reason)?;
        // A count or a general warning needs what came of the move itself.
        let is_bare = match reason {
            Reason::ManyReplies { .. }
            | Reason::SafeReplies { .. }
            | Reason::AllowsSkip { .. }
            | Reason::GivesStableDiscs { .. } => true,
            Reason::FewMoves { .. } | Reason::LosesTempo { .. } => self.moves_spent().is_none(),
            Reason::CSquare { corner } => self.line.taking(!self.color(), *corner).is_none(),
            _ => false,
        };
        Some(match is_bare {
            true => self.traced(account),
            false => account,
        })
    }

    fn plain_account(&self, reason: &Reason) -> Option<Account> {
        let (played, best) = (self.line.first(), self.best_line.first());
        let (us, them) = (self.color(), !self.color());
        let say = |id| self.say(id);
        let end = |line: &Line| line.turns().len();
        let after_first = |line: &Line| line.squares().skip(1).collect::<Vec<_>>();
        let counted = |id, squares: &SquareSet| say(id).with("count", squares.len());
        let fewer = |id, instead: &u32| say(id).with("instead", *instead);
        let reply = self.line.reply().map(|it| it.square);
        Some(match reason {
            Reason::GivesCorner { corner, line } | Reason::LateCorner { corner, line } => {
                let id = if best.square == *corner {
                    "coach-gives-corner-better-taken"
                } else if self.cut(&self.best_line).corners(us).contains(*corner) {
                    "coach-gives-corner-better-won"
                } else if replies(best).contains(*corner) {
                    "coach-gives-corner-better-declined"
                } else {
                    "coach-gives-corner-better"
                };
                let mut account = self.corner_lost(line, say(id)).settling(*corner);
                account.has_merit |= best.square == *corner;
                account
            }
            Reason::EarlyCorner { corner, line } => {
                let later = end(&self.best_line.taking(them, *corner)?).checked_sub(end(line))?;
                self.corner_lost(line, say("coach-early-corner-better").with("count", later))
                    .settling(*corner)
            }
            Reason::MissesCorner { best_line, .. } => self.corner_missed(best_line),
            Reason::CornerCanWait { corner } => Account::new(
                say("coach-corner-can-wait")
                    .text("corner", corner)
                    .text("reply", reply?),
                say("coach-corner-can-wait-better").text("corner", corner),
            )
            .marking(Throughout, cue::corner(*corner))
            .settling(*corner),
            Reason::XSquare { corner } if replies(played).contains(*corner) => {
                self.risky("coach-x-square-open", *corner)
            }
            Reason::XSquare { corner } => self.risky("coach-x-square", *corner),
            Reason::CSquare { corner } => self.risky("coach-c-square", *corner),
            Reason::AllowsWedge { line } => Account::new(
                say("coach-allows-wedge").text("square", line.last().square),
                say("coach-allows-wedge-better"),
            )
            .marking(Throughout, cue::target(line.last().square))
            .along(line),
            Reason::MissesWedge { best_line } => {
                let square = best_line.last().square;
                let better = match best_line.reply() {
                    Some(reply) => say("coach-misses-wedge-better").text("reply", reply.square),
                    None => say("coach-misses-wedge-now-better"),
                };
                Account::new(say("coach-misses-wedge"), better.text("square", square))
                    .marking(Throughout, cue::target(square))
                    .along(best_line)
                    .with_merit()
            }
            Reason::UnbalancedEdge { edge } => Account::new(
                say("coach-unbalanced-edge").list("gap", gap(&played.after, *edge)),
                say("coach-unbalanced-edge-better"),
            )
            .marking(Played(1), cues(*edge, Area, "coach-mark-edge")),
            Reason::AllowsEdgeAttack { line } => {
                let (attack, edge) = (line.last(), attacked_edge(line.last())?);
                Account::new(
                    say("coach-allows-edge-attack")
                        .text("square", attack.square)
                        .list("gap", gap(&attack.after, edge)),
                    say("coach-allows-edge-attack-better"),
                )
                .marking(Played(end(line)), cues(edge, Area, "coach-mark-edge"))
                .along(line)
            }
            Reason::MissesEdgeAttack { edge } => Account::new(
                say("coach-misses-edge-attack").list("gap", gap(&best.after, *edge)),
                merit_of(&self.best_line)?.0,
            )
            .marking(Better(1), cues(*edge, Area, "coach-mark-edge"))
            .with_merit(),
            Reason::GivesDiagonal { line } => {
                let last = line.last();
                let corner = empty_corner_beside(&last.before, last.square)?;
                Account::new(
                    say("coach-gives-diagonal")
                        .text("square", last.square)
                        .text("corner", corner),
                    say("coach-gives-diagonal-better"),
                )
                .marking(
                    Played(end(line)),
                    cues(guarding_diagonal(last)?, Area, "coach-mark-diagonal"),
                )
                .along(line)
            }
            Reason::MissesDiagonal { best_line } => {
                let last = best_line.last();
                let corner = empty_corner_beside(&last.before, last.square)?;
                let better = match end(best_line) {
                    1 => about("coach-merit-controls-diagonal", last),
                    _ => say("coach-misses-diagonal-better").text("square", last.square),
                };
                Account::new(
                    say("coach-misses-diagonal").text("corner", corner),
                    better.text("corner", corner),
                )
                .marking(
                    Better(end(best_line)),
                    cues(guarding_diagonal(last)?, Area, "coach-mark-diagonal"),
                )
                .along(best_line)
                .with_merit()
            }
            Reason::SharedSquare { .. } => self.shared_square(),
            Reason::WrongOrder => self.wrong_order()?,
            Reason::FreeReply { square, moves } => {
                let [cause, better] = ["coach-free-reply", "coach-free-reply-better"]
                    .map(|id| say(id).text("square", square));
                Account::new(cause, better.list("moves", *moves))
                    .and(self.sting())
                    .marking(Throughout, cue::target(*square))
                    .along(&self.line.prefix(2))
                    .with_merit()
            }
            Reason::ClosesMoves { discs, moves } => Account::new(
                counted("coach-closes-moves", moves)
                    .list("discs", *discs)
                    .list("moves", *moves),
                say("coach-closes-moves-better").list("moves", *moves),
            )
            .and([self.harm_of_fewer_moves()])
            .marking(Played(1), cue::flips(*discs))
            .marking(Played(1), cue::moves(*moves, us, "coach-mark-lost-move")),
            Reason::GivesAccess { square } => self.access(*square)?,
            Reason::PoisonedFlip {
                discs,
                opens,
                closes,
            } => {
                let closes = &(*closes - *opens);
                let id = match (opens.is_empty(), closes.is_empty()) {
                    (true, _) => "coach-poisoned-closes",
                    (_, true) => "coach-poisoned-opens",
                    _ => "coach-poisoned-both",
                };
                let cause = counted(id, closes)
                    .list("discs", *discs)
                    .list("opens", *opens)
                    .list("closes", *closes);
                let better = match (*discs & best.flipped).is_empty() {
                    _ if *opens == best.square.into() => say("coach-takes-it-better"),
                    true => say("coach-poisoned-better").list("discs", *discs),
                    false => say("coach-better"),
                };
                Account::new(cause, better)
                    .and(
                        self.harm_of(*opens)
                            .or_else(|| (!closes.is_empty()).then(|| self.harm_of_fewer_moves())),
                    )
                    .marking(Played(1), cue::flips(*discs))
                    .marking(Played(1), cue::moves(*opens, them, "coach-mark-move"))
                    .marking(Played(1), cue::moves(*closes, us, "coach-mark-lost-move"))
            }
            Reason::MissesPoison { square, discs } => self.poison_missed(*square, *discs),
            Reason::LosesAccess { square } => self.access_lost(*square)?,
            Reason::PoisonsOwnMove { square, discs } => {
                let cause = say("coach-poisons-own-move")
                    .text("reply", reply?)
                    .list("discs", *discs);
                self.follow_up(cause, "coach-poisons-own-move-better", *square)
                    .marking(Played(2), cue::flips(*discs))
            }
            Reason::BreaksWall { discs, moves } => Account::new(
                say("coach-breaks-wall")
                    .list("discs", *discs & played.flipped)
                    .list("moves", *moves),
                say("coach-breaks-wall-better"),
            )
            .and(self.harm_of(*moves))
            .marking(Better(1), cues(*discs, Disc, "coach-mark-wall"))
            .marking(Played(1), cue::moves(*moves, them, "coach-mark-move")),
            Reason::OpensMoves { discs, moves } => Account::new(
                counted("coach-opens-moves", moves)
                    .list("discs", *discs)
                    .list("moves", *moves),
                match *moves == best.square.into() {
                    true => say("coach-takes-it-better"),
                    false => {
                        say("coach-opens-moves-better").list("moves", *moves - best.square.into())
                    }
                },
            )
            .and(self.harm_of(*moves))
            .marking(Played(1), cue::flips(*discs))
            .marking(Played(1), cue::moves(*moves, them, "coach-mark-safe-move")),
            Reason::MissesFlip {
                discs,
                opens,
                closes,
            } => {
                let [cause, better] = match closes.is_empty() {
                    true => [
                        "coach-misses-opening-flip",
                        "coach-misses-opening-flip-better",
                    ],
                    false => [
                        "coach-misses-closing-flip",
                        "coach-misses-closing-flip-better",
                    ],
                }
                .map(|id| {
                    counted(id, closes)
                        .list("discs", *discs)
                        .list("opens", *opens)
                        .list("closes", *closes)
                });
                let moves = match closes.is_empty() {
                    true => (Better(1), cue::moves(*opens, us, "coach-mark-safe-move")),
                    false => (Played(1), cue::moves(*closes, them, "coach-mark-safe-move")),
                };
                Account::new(cause, better)
                    .and(
                        self.harm_of(*closes)
                            .or_else(|| Some(self.harm_of_fewer_moves())),
                    )
                    .marking(Better(1), cue::flips(*discs))
                    .marking(moves.0, moves.1)
                    .with_merit()
            }
            Reason::LosesEdgeTempo { square } => Account::new(
                say("coach-loses-edge-tempo").text("square", square),
                say("coach-loses-edge-tempo-better"),
            )
            .marking(Throughout, cue::target(*square))
            .along(&self.line.prefix(2)),
            Reason::BuildsWall { discs } => Account::new(
                counted("coach-builds-wall", discs).list("discs", *discs & played.flipped),
                say("coach-builds-wall-better"),
            )
            .and(self.toll())
            .marking(Played(1), cues(*discs, Disc, "coach-mark-wall")),
            Reason::OpensFrontier { discs, instead } => Account::new(
                counted("coach-opens-frontier", discs).list("discs", *discs),
                fewer("coach-opens-frontier-better", instead),
            )
            .and(self.toll())
            .marking(Played(1), cues(*discs, Disc, "coach-mark-frontier"))
            .with_merit(),
            Reason::ManyReplies { moves, instead } => Account::new(
                counted("coach-many-replies", moves),
                fewer("coach-many-replies-better", instead),
            )
            .marking(Played(1), cue::moves(*moves, them, "coach-mark-move"))
            .with_merit(),
            Reason::SafeReplies { moves, instead } => Account::new(
                counted("coach-safe-replies", moves),
                fewer("coach-many-replies-better", instead),
            )
            .marking(Played(1), cue::moves(*moves, them, "coach-mark-safe-move"))
            .with_merit(),
            Reason::LosesTempo {
                moves,
                instead,
                line,
                ..
            } => Account::new(
                counted("coach-loses-tempo", moves).list("line", after_first(line)),
                fewer("coach-loses-tempo-better", instead),
            )
            .and(self.moves_spent().or_else(|| self.forced_risk(line)))
            .marking(
                Played(end(line)),
                cue::moves(*moves, us, "coach-mark-safe-move"),
            )
            .along(line),
            Reason::FewMoves {
                moves,
                instead,
                line,
                ..
            } => self
                .count_later(counted("coach-few-moves", moves), *instead, line)
                .and(self.moves_spent().or_else(|| self.sting()))
                .marking(Played(end(line)), cue::moves(*moves, us, "coach-mark-move")),
            Reason::ManyMovesLater {
                moves,
                instead,
                line,
                ..
            } => self
                .count_later(counted("coach-many-moves-later", moves), *instead, line)
                .marking(
                    Played(end(line)),
                    cue::moves(*moves, them, "coach-mark-move"),
                ),
            Reason::LongFrontier {
                discs,
                instead,
                line,
                ..
            } => self
                .count_later(counted("coach-long-frontier", discs), *instead, line)
                .marking(Played(end(line)), cues(*discs, Disc, "coach-mark-frontier")),
            Reason::WipedOut { line } => Account::new(
                say("coach-wiped-out").list("line", after_first(line)),
                say("coach-wiped-out-better"),
            )
            .along(line),
            Reason::AllowsSkip { line } => Account::new(
                say("coach-allows-skip").list("line", after_first(line)),
                say("coach-allows-skip-better"),
            )
            .along(line),
            Reason::MissesSkip { best_line } => Account::new(
                say("coach-misses-skip"),
                say("coach-misses-skip-better").list("line", best_line.squares()),
            )
            .along(best_line)
            .with_merit(),
            Reason::ForcesSkip { line } => Account::new(
                say("coach-forces-skip").text("square", line.last().square),
                say("coach-forces-skip-better"),
            )
            .along(line),
            Reason::LosesRegion { region, line, .. } => {
                let id = match region.len() {
                    1 => "coach-loses-lone-square",
                    size if size % 2 == 0
                        && region.contains(played.square)
                        && !region.contains(best.square) =>
                    {
                        "coach-loses-even-region"
                    }
                    _ => "coach-loses-region",
                };
                let account = Account::new(
                    say(id)
                        .list("region", *region)
                        .text("square", line.last().square),
                    say("coach-loses-region-better"),
                )
                .and(self.shut_out(line))
                .marking(Throughout, cues(*region, Area, "coach-mark-region"))
                .along(line)
                .with_merit();
                // Where both moves go into the region, its size does not tell them apart.
                match region.contains(played.square) && region.contains(best.square) {
                    true if account.cause.len() == 1 => self.traced(account),
                    _ => account,
                }
            }
            Reason::SpendsReserve { region } => Account::new(
                say("coach-spends-reserve"),
                say("coach-spends-reserve-better"),
            )
            .marking(Throughout, cues(*region, Area, "coach-mark-region")),
            Reason::GivesStableDiscs {
                discs,
                instead,
                line,
            } => Account::new(
                counted("coach-gives-stable-discs", discs).list("line", after_first(line)),
                fewer("coach-gives-stable-discs-better", instead),
            )
            .marking(Played(end(line)), cues(*discs, Disc, "coach-mark-stable"))
            .along(line),
            Reason::MissesStableDiscs { discs, secured } => Account::new(
                fewer("coach-misses-stable-discs", secured),
                counted("coach-misses-stable-discs-better", discs),
            )
            .marking(Better(1), cues(*discs, Disc, "coach-mark-stable"))
            .with_merit(),
            Reason::Miscount { line, best_line } => self.miscount(line, best_line),
        })
    }

    fn count_later(&self, cause: Message, instead: u32, line: &Line) -> Account {
        let better = self
            .say("coach-count-later-better")
            .with("instead", instead);
        Account::new(cause.list("line", line.squares().skip(1)), better).along(line)
    }
}

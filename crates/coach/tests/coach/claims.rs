//! Confirms what a reason says, from its JSON and its sentence, on the naive board.

use std::cmp::Ordering;

use outflank_coach::{Line, MoveReview};
use serde_json::Value;

use crate::naive::{Board, CORNERS, Cell, Cells, Step, around, cell, other};
use crate::sentences;

/// How far a difference between the two lines must last.
const HORIZON: usize = 8;

pub fn cells_of(line: &Line) -> Vec<Cell> {
    line.squares().map(|it| cell(&it.to_string())).collect()
}

struct Claim {
    reason: Value,
    text: String,
    board: Board,
    played: Vec<Step>,
    best: Vec<Step>,
}

/// Panics unless the review's reason and sentences are true of the position. Returns the reason's kind.
pub fn confirm(review: &MoveReview) -> Option<String> {
    let board = Board::of(&review.line.first().before);
    let [played, best] = [&review.line, &review.best_line].map(|it| board.follow(cells_of(it)));
    let explanation = review.explanation();
    for sentence in explanation.cause.iter().chain(&explanation.better) {
        sentences::confirm(sentence, &played, &best);
    }
    let claim = Claim {
        reason: serde_json::to_value(review.reason.as_ref()?).unwrap(),
        text: review.text(),
        board,
        played,
        best,
    };
    let kind = claim.reason["kind"].as_str().unwrap();
    assert!(
        claim.holds(kind),
        "untrue of {}: {} {}",
        review.line.first().before,
        claim.text,
        claim.reason
    );
    Some(kind.into())
}

fn end(steps: &[Step]) -> &Step {
    steps.last().unwrap()
}

fn never(steps: &[Step], happens: impl Fn(&Step) -> bool) -> bool {
    !steps.iter().take(HORIZON).any(happens)
}

fn takes(steps: &[Step], side: u8, cell: Cell) -> bool {
    steps.iter().any(|it| (it.side, it.cell) == (side, cell))
}

impl Claim {
    fn holds(&self, kind: &str) -> bool {
        let (us, them) = (self.board.turn, other(self.board.turn));
        let (played, best) = (&self.played[0], &self.best[0]);
        let skipped = |side| move |step: &Step| step.skips() && step.side != side;
        match kind {
            "wiped_out" => {
                let wiped = |step: &Step| step.after.discs(us).is_empty();
                wiped(end(&self.line())) && never(&self.best, wiped)
            }
            "gives_corner" | "late_corner" => {
                self.takes_corner(them, &self.line(), &self.best)
                    && (self.line().len() <= 6) == (kind == "gives_corner")
            }
            "early_corner" => {
                let line = self.line();
                let as_soon = &self.best[..line.len() + 3];
                self.takes_corner(them, &line, as_soon) && takes(&self.best, them, self.corner())
            }
            "corner_can_wait" => {
                played.cell == self.corner()
                    && !best.replies().contains(&played.cell)
                    && self.best[1].after.moves(us).contains(&played.cell)
            }
            "misses_corner" => self.takes_corner(us, &self.best_line(), &self.played),
            "x_square" => self.endangers_corner(2),
            "c_square" => self.endangers_corner(1),
            "allows_wedge" => {
                let line = self.line();
                let wedge = end(&line);
                let same = |step: &Step| step.side == them && step.cell == wedge.cell;
                wedge.side == them
                    && wedge.wedges()
                    && never(&self.best, |step| same(step) && step.wedges())
            }
            "allows_skip" => skipped(us)(end(&self.line())) && never(&self.best, skipped(us)),
            "misses_skip" => {
                skipped(them)(end(&self.best_line())) && never(&self.played, skipped(them))
            }
            "forces_skip" => played.skips() && !best.skips() && end(&self.line()).side == us,
            "loses_region" => {
                let region = self.cells("region");
                let filled_by = |side, line: &[Step]| {
                    let last = end(line);
                    let full = region.iter().all(|&cell| !last.after.is_empty(cell));
                    full && last.side == side && region.contains(&last.cell)
                };
                self.board.is_region(&region)
                    && filled_by(them, &self.line())
                    && filled_by(us, &self.best_line())
            }
            "gives_stable_discs" => {
                let line = self.line();
                let as_far = &self.best[..line.len().min(self.best.len())];
                let instead = self.secured(them, end(as_far));
                self.counts(
                    "discs",
                    self.secured(them, end(&line)),
                    "instead",
                    instead.len(),
                )
            }
            "misses_stable_discs" => {
                let secured = self.secured(us, played).len();
                self.counts("discs", self.secured(us, best), "secured", secured)
            }
            "opens_frontier" => {
                let instead = best.exposed().len();
                instead <= 1 && self.counts("discs", played.exposed(), "instead", instead)
            }
            "many_replies" => {
                self.counts("moves", played.replies(), "instead", best.replies().len())
            }
            "safe_replies" => self.counts(
                "moves",
                played.safe_replies(),
                "instead",
                best.safe_replies().len(),
            ),
            "few_moves" => self.at_line_ends("moves", Ordering::Less, |board| board.moves(us)),
            "many_moves_later" => {
                self.at_line_ends("moves", Ordering::Greater, |board| board.moves(them))
            }
            "long_frontier" => {
                self.at_line_ends("discs", Ordering::Greater, |board| board.frontier(us))
            }
            "miscount" => [self.line(), self.best_line()]
                .iter()
                .all(|it| end(it).after.is_over()),
            "shared_square" => {
                [self.played[1].cell, best.cell] == [self.square(); 2]
                    && self.board.moves(them).contains(&best.cell)
            }
            "gives_access" => {
                played.replies().contains(&self.square())
                    && !best.replies().contains(&self.square())
            }
            "poisoned_flip" => {
                let (discs, closes) = (self.cells("discs"), self.cells("closes"));
                let without = played.after.given(&discs, them);
                played.flips_in_a_row(&discs)
                    && played.flips != discs
                    && (self.cells("opens")).is_subset(&(&played.replies() - &without.moves(them)))
                    && closes.is_subset(&(&without.moves(us) - &played.after.moves(us)))
            }
            "misses_flip" => {
                let (discs, closes) = (self.cells("discs"), self.cells("closes"));
                let without = best.after.given(&discs, them);
                best.flips_in_a_row(&discs)
                    && discs.is_disjoint(&played.flips)
                    && closes.is_subset(&(&played.safe_replies() - &best.replies()))
                    && closes.is_subset(&without.moves(them))
                    && (self.cells("opens"))
                        .is_subset(&(&best.after.moves(us) - &without.moves(us)))
            }
            "opens_moves" => {
                let (discs, moves) = (self.cells("discs"), self.cells("moves"));
                discs.is_subset(&played.exposed())
                    && moves.is_subset(&(&played.safe_replies() - &best.replies()))
                    && moves.is_disjoint(&played.after.given(&discs, them).moves(them))
            }
            "closes_moves" => {
                let (discs, moves) = (self.cells("discs"), self.cells("moves"));
                discs.is_subset(&played.flips)
                    && moves.is_subset(&(&best.after.safe_moves(us) - &played.after.moves(us)))
                    && moves.is_subset(&played.after.given(&discs, them).moves(us))
            }
            "free_reply" => {
                let [free, costly] =
                    [played, best].map(|it| it.after.play(self.square()).replies());
                (self.cells("moves")).is_subset(&(&(&costly - &free) - &best.after.moves(us)))
            }
            "wrong_order" => (self.best[2].side, self.best[2].cell) == (us, played.cell),
            "misses_wedge" => {
                let line = self.best_line();
                end(&line).side == us && end(&line).wedges()
            }
            "misses_poison" => self.also_flips(&best.after, &played.after.play(self.square())),
            "poisons_own_move" => self.also_flips(&self.played[1].after, &self.best[2]),
            "loses_access" => {
                self.best[2].cell == self.square()
                    && !self.played[1].after.moves(us).contains(&self.square())
            }
            "breaks_wall" => {
                let (wall, moves) = (self.cells("discs"), self.cells("moves"));
                self.board.is_wall(&wall, them)
                    && !wall.is_disjoint(&played.exposed())
                    && wall.is_disjoint(&best.exposed())
                    && moves.is_subset(&(&played.replies() - &best.replies()))
                    && moves.is_disjoint(&self.board.moves(them))
            }
            "builds_wall" => {
                let wall = self.cells("discs");
                played.after.is_wall(&wall, us) && !best.after.is_wall(&wall, us)
            }
            "loses_tempo" => {
                self.at_line_ends("moves", Ordering::Less, |board| board.safe_moves(us))
            }
            "spends_reserve" => {
                let region = self.cells("region");
                self.board.is_region(&region)
                    && region.contains(&played.cell)
                    && region.is_disjoint(&(&self.board.moves(them) | &best.replies()))
                    && self.best[1].after.moves(us).contains(&played.cell)
            }
            "gives_diagonal" => {
                let guarded = |step: &Step| step.side == them && step.controls_diagonal();
                guarded(end(&self.line())) && never(&self.best, guarded)
            }
            "misses_diagonal" => {
                let line = self.best_line();
                end(&line).side == us && end(&line).controls_diagonal()
            }
            "unbalanced_edge" => {
                let edge = self.cells("edge");
                edge.contains(&played.cell) && !played.after.unbalanced_gaps(us).is_disjoint(&edge)
            }
            "allows_edge_attack" => {
                let attacks = |step: &Step| step.side == them && step.attacks_edge();
                attacks(end(&self.line())) && never(&self.best, attacks)
            }
            "misses_edge_attack" => best.attacks_edge() && !played.attacks_edge(),
            "loses_edge_tempo" => {
                let (a, b) = (played.cell, self.square());
                let on_edge = |it: Cell| {
                    (a.0 % 7 == 0 && a.0 == b.0 && a.0 == it.0)
                        || (a.1 % 7 == 0 && a.1 == b.1 && a.1 == it.1)
                };
                self.played[1].cell == b && on_edge(b) && !on_edge(self.played[2].cell)
            }
            _ => panic!("no check for the reason {kind}"),
        }
    }

    fn squares(&self, field: &str) -> impl Iterator<Item = Cell> {
        let names = self.reason[field].as_array().unwrap().iter();
        names.map(|name| cell(name.as_str().unwrap()))
    }

    fn cells(&self, field: &str) -> Cells {
        self.squares(field).collect()
    }

    fn line(&self) -> Vec<Step> {
        let steps = self.board.follow(self.squares("line"));
        assert_eq!(steps[0].cell, self.played[0].cell);
        steps
    }

    fn best_line(&self) -> Vec<Step> {
        let steps = self.board.follow(self.squares("best_line"));
        assert_eq!(steps[0].cell, self.best[0].cell);
        steps
    }

    fn corner(&self) -> Cell {
        let name = self.reason["corner"].as_str().unwrap();
        assert!(self.says(name) && CORNERS.contains(&cell(name)));
        cell(name)
    }

    fn square(&self) -> Cell {
        let name = self.reason["square"].as_str().unwrap();
        assert!(self.says(name));
        cell(name)
    }

    /// Whether the square's move, made on `board`, flips the frontier discs that `clean` does not.
    fn also_flips(&self, board: &Board, clean: &Step) -> bool {
        let poisoned = board.play(self.square());
        (poisoned.side, poisoned.cell) == (clean.side, clean.cell)
            && self.cells("discs") == &poisoned.exposed() - &clean.flips
    }

    fn says(&self, words: &str) -> bool {
        self.text.contains(words)
    }

    /// The counts that the sentence gives, in order.
    fn numbers(&self) -> Vec<usize> {
        let words = self.text.split(|letter: char| !letter.is_alphanumeric());
        let number = |word: &str| match word {
            "no" | "none" => Some(0),
            "one" => Some(1),
            _ => word.parse().ok(),
        };
        words.filter_map(number).collect()
    }

    /// Whether a set and the count that it is compared with are the real ones, in the data and in
    /// the sentence, and differ.
    fn counts(&self, set: &str, real: Cells, count: &str, real_count: usize) -> bool {
        self.cells(set) == real
            && self.reason[count] == real_count
            && [real.len(), real_count]
                .iter()
                .all(|it| self.numbers().contains(it))
            && real.len() != real_count
    }

    /// Compares a set at the end of the line with the same set as far along the best line.
    fn at_line_ends(&self, set: &str, order: Ordering, of: impl Fn(&Board) -> Cells) -> bool {
        let (line, best_line) = (self.line(), self.best_line());
        let (real, instead) = (of(&end(&line).after), of(&end(&best_line).after).len());
        line.len() == best_line.len()
            && real.len().cmp(&instead) == order
            && self.counts(set, real, "instead", instead)
    }

    fn takes_corner(&self, side: u8, line: &[Step], other_line: &[Step]) -> bool {
        let last = end(line);
        (last.side, last.cell) == (side, self.corner()) && !takes(other_line, side, last.cell)
    }

    /// `steps` is the distance to the corner without moving diagonally.
    fn endangers_corner(&self, steps: i32) -> bool {
        let (corner, played) = (self.corner(), self.played[0].cell);
        self.board.is_empty(corner)
            && around(corner).any(|it| it == played)
            && (corner.0 - played.0).abs() + (corner.1 - played.1).abs() == steps
    }

    fn secured(&self, side: u8, step: &Step) -> Cells {
        &step.after.stable(side) - &self.board.stable(side)
    }
}

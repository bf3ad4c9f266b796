//! Confirms the sentences that say how a square is opened or closed, or an edge lost.

use crate::naive::{Board, CORNERS, Cell, Cells, Step, other};
use crate::sentences::{Sentence, taking};

fn made(line: &[Step], side: u8, cell: Cell) -> Option<&Step> {
    taking(line, side, cell)?.last()
}

fn can_play(board: &Board, side: u8, cell: Cell) -> bool {
    board.moves(side).contains(&cell)
}

fn is_spare(step: &Step) -> bool {
    step.before.safe_moves(step.side).contains(&step.cell) && opens_nothing_safe(step)
}

fn opens_nothing_safe(step: &Step) -> bool {
    (step.safe_replies()).is_subset(&step.before.moves(other(step.side)))
}

fn share_an_edge(a: Cell, b: Cell) -> bool {
    (a.0 % 7 == 0 && a.0 == b.0) || (a.1 % 7 == 0 && a.1 == b.1)
}

impl Sentence<'_> {
    pub fn mechanism_holds(&self) -> bool {
        let (played, best) = (&self.played[0], &self.best[0]);
        let (board, us, them) = (played.before, played.side, other(played.side));
        let square = || self.cell("square");
        let reply = || {
            Some(&self.played[1])
                .filter(|it| it.cell == self.cell("reply"))
                .unwrap()
        };
        let flips_back = |reply: &Step| -> Cells {
            let flips = |it: &Cell| reply.after.play(*it).flips.contains(&reply.cell);
            let moves = reply.after.moves(us).into_iter();
            moves
                .filter(|&it| share_an_edge(it, reply.cell))
                .filter(flips)
                .collect()
        };
        let has_to_flip = |board: &Board| {
            (self.set("discs")).is_subset(&board.with_turn(them).play(square()).flips)
        };
        match self.id {
            "opens-by-flip" | "opens-by-disc" => self.opens_for(other(self.us())),
            "gains-by-flip" | "gains-by-disc" => self.opens_for(self.us()),
            "closes-by-flip" => self.keys().any(|key| {
                let loser = if self.args["loser"] == self.args["us"] {
                    key.side
                } else {
                    other(key.side)
                };
                let (discs, moves) = (self.set("discs"), self.set("moves"));
                discs.is_subset(&key.flips)
                    && moves.is_subset(&(&key.before.moves(loser) - &key.after.moves(loser)))
                    && moves.is_disjoint(
                        &key.before
                            .given(&discs, key.side)
                            .given(&Cells::from([key.cell]), key.side)
                            .moves(loser),
                    )
            }),
            "closes-by-reply" => {
                self.set("discs").is_subset(&reply().flips)
                    && can_play(&played.after, us, square())
                    && !can_play(&reply().after, us, square())
            }
            "spends-two" => {
                self.set("discs").is_subset(&(&played.flips & &best.flips))
                    && !can_play(&played.after, us, best.cell)
                    && made(self.played, us, best.cell).is_none()
            }
            "spends-two-better" => made(self.best, us, played.cell).is_some(),
            "plays-it-now-better" => !can_play(&self.played[1].after, us, best.cell),
            "keeps-move-better" => made(self.best, us, square()).is_some(),
            "unanswered" => flips_back(reply()).is_empty(),
            "unanswered-better" => flips_back(&best.after.play(reply().cell)).contains(&square()),
            "spare-reply" => is_spare(reply()),
            "spare-reply-better" => !best
                .replies()
                .iter()
                .any(|&it| is_spare(&best.after.play(it))),
            "opens-none-better" => opens_nothing_safe(best),
            "cures-poison" => {
                has_to_flip(&board) && self.set("discs").is_disjoint(&self.played[1].flips)
            }
            "cures-poison-better" => has_to_flip(&best.after),
            "harm-corner" | "harm-corner-swapped" => {
                let corner = self.cell("corner");
                CORNERS.contains(&corner)
                    && played.replies().contains(&corner)
                    && made(self.best, them, corner).is_none()
                    && made(self.best, us, corner).is_some() == self.id.ends_with("swapped")
            }
            "harm-swapped" => {
                made(self.played, them, square()).is_some()
                    && made(self.best, us, square()).is_some()
            }
            "left-opening" => {
                let left = &self.best[1];
                left.cell == self.cell("reply")
                    && self.set("moves") == &left.safe_replies() - &left.before.moves(us)
            }
            "left-risking" => {
                self.best[1].cell == self.cell("reply")
                    && best.after.corner_beside(self.cell("reply")) == Some(self.cell("corner"))
            }
            "pair" => [self.played[1].cell, self.best[1].cell] == [best.cell, played.cell],
            "pair-stable" => {
                let secured = |line: &[Step]| (&line[1].after.stable(us) - &board.stable(us)).len();
                self.counts() == [self.best, self.played].map(secured)
            }
            "pair-moves" => {
                self.counts() == [self.best, self.played].map(|it| it[1].after.moves(us).len())
            }
            "misses-access" => !can_play(&board, us, square()),
            "harm-used" => {
                made(self.played, them, square()).is_some()
                    && played.safe_replies().contains(&square())
            }
            "shut-out" => {
                let line = taking(self.played, them, square()).unwrap();
                let own = line.iter().rfind(|it| it.side == us).unwrap();
                !can_play(&own.before, us, square())
            }
            "last-flip" => {
                let (discs, line) = (
                    self.set("discs"),
                    taking(self.played, them, square()).unwrap(),
                );
                discs.is_subset(&line.last().unwrap().flips)
                    && self.played[line.len()..]
                        .iter()
                        .all(|it| it.flips.is_disjoint(&discs))
                    && discs.is_subset(&self.best.last().unwrap().after.discs(us))
            }
            id => id.starts_with("edge-") && self.edge_holds(),
        }
    }

    /// The sentence's key move, in either line.
    fn keys(&self) -> impl Iterator<Item = &Step> {
        let lines = [self.played, self.best].into_iter();
        lines.filter_map(|line| made(line, self.us(), self.cell("key")))
    }

    /// Whether the key move makes the square legal, and would not without the discs named.
    fn opens_for(&self, side: u8) -> bool {
        let (square, discs) = (self.cell("square"), self.set("discs"));
        self.keys().any(|key| {
            let without = match discs.is_empty() {
                true => key.before.given(&key.flips, key.side),
                false => key.before.given(&(&key.flips - &discs), key.side),
            };
            discs.is_subset(&key.flips)
                && !can_play(&key.before, side, square)
                && can_play(&key.after, side, square)
                && !can_play(&without, side, square)
        })
    }

    fn edge_holds(&self) -> bool {
        let (us, them) = (self.us(), other(self.us()));
        let is_on_edge = |&(x, y): &Cell| match self.args["edge"]["id"].as_str().unwrap() {
            "coach-edge-top" => y == 0,
            "coach-edge-bottom" => y == 7,
            "coach-edge-left" => x == 0,
            name => name == "coach-edge-right" && x == 7,
        };
        let count = |cells: &Cells| cells.iter().filter(|it| is_on_edge(it)).count();
        let ends =
            [self.best, self.played].map(|line| count(&line.last().unwrap().after.discs(us)));
        let sweep = |line, side| {
            made(line, side, self.cell("square"))
                .filter(|it| count(&it.flips) == self.number("count"))
        };
        let leans_on_key = |line, side| {
            let (key, square) = (self.cell("key"), self.cell("square"));
            let distance = key.0.abs_diff(square.0) + key.1.abs_diff(square.1);
            let earlier = taking(line, side, square).unwrap();
            sweep(line, side).is_some()
                && is_on_edge(&key)
                && made(earlier, side, key).is_some()
                && distance as usize <= self.number("count") + 1
        };
        let holds = match &self.id["edge-".len()..] {
            "swept" => sweep(self.played, them).is_some(),
            "swept-from" => leans_on_key(self.played, them),
            "swept-from-wedge" => {
                leans_on_key(self.played, them)
                    && made(self.played, them, self.cell("key")).unwrap().wedges()
            }
            "blocked" => {
                let key = self.cell("key");
                is_on_edge(&key)
                    && made(self.played, them, key).is_some()
                    && made(self.best, us, key).is_some()
            }
            "better" => self.counts() == ends,
            "taken-better" => self.counts() == ends && is_on_edge(&self.best[0].cell),
            "held-better" => {
                self.counts() == ends && made(self.best, us, self.cell("square")).is_some()
            }
            "sweep-better" => sweep(self.best, us).is_some(),
            "sweep-from-better" => leans_on_key(self.best, us),
            _ => false,
        };
        holds && ends[0] >= ends[1] + 3
    }
}

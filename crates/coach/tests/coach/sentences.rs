//! Confirms each sentence from its own arguments, on the naive board.

use outflank_text::Message;
use serde_json::Value;

use crate::naive::{CORNERS, Cell, Cells, Step, around, cell, other};

/// Sentences that say no more than their reason, which has a check of its own, or
/// that state a principle.
const RESTATEMENTS: &str = "
    forced best as-good good good-in-decided-game no-cause no-whole-cause better better-line corner-grows
    corner-can-wait corner-can-wait-better x-square c-square allows-wedge allows-wedge-better
    misses-wedge misses-wedge-now-better misses-wedge-better unbalanced-edge allows-edge-attack
    allows-edge-attack-better misses-edge-attack loses-edge-tempo loses-edge-tempo-better
    gives-diagonal gives-diagonal-better misses-diagonal misses-diagonal-better
    shared-square-better gives-access poisoned-opens poisoned-closes
    poisoned-both misses-closing-flip misses-closing-flip-better misses-opening-flip
    misses-opening-flip-better misses-poison misses-poison-better free-reply free-reply-better
    loses-access loses-access-better poisons-own-move poisons-own-move-better breaks-wall
    breaks-wall-better opens-moves opens-moves-better closes-moves closes-moves-better builds-wall
    builds-wall-better opens-frontier opens-frontier-better many-replies many-replies-better
    safe-replies loses-tempo loses-tempo-better few-moves count-later-better wiped-out
    wiped-out-better allows-skip allows-skip-better misses-skip misses-skip-better
    loses-lone-square loses-region loses-region-better spends-reserve spends-reserve-better
    gives-stable-discs gives-stable-discs-better misses-stable-discs misses-stable-discs-better
    misses-corner misses-corner-now-better
    harm-spare-move harm-fewer-moves hint-line hint-counted hint-wins hint-draws hint-loses";

/// A sentence, and the lines that it came with.
pub struct Sentence<'a> {
    pub id: &'static str,
    pub args: Value,
    pub played: &'a [Step],
    pub best: &'a [Step],
}

/// Panics unless the sentence is true. A hint's played line is its best one.
pub fn confirm(message: &Message, played: &[Step], best: &[Step]) {
    let sentence = Sentence {
        id: message.id.strip_prefix("coach-").unwrap(),
        args: serde_json::to_value(message).unwrap()["args"].take(),
        played,
        best,
    };
    let holds = match sentence.id.split('-').next() {
        Some("merit") => sentence.merit_holds(),
        Some("price") => sentence.price_holds(),
        _ => sentence.holds(),
    };
    assert!(holds, "untrue of {}: {message:?}", played[0].before);
}

/// The moves of a line until a side takes a square.
pub fn taking(line: &[Step], side: u8, cell: Cell) -> Option<&[Step]> {
    let at = (line.iter()).position(|it| (it.side, it.cell) == (side, cell))?;
    Some(&line[..=at])
}

fn opens_corner(step: &Step) -> bool {
    CORNERS.iter().any(|it| step.replies().contains(it))
}

impl Sentence<'_> {
    pub fn cells(&self, name: &str) -> Vec<Cell> {
        match &self.args[name] {
            Value::Array(names) => names.iter().map(|it| cell(it.as_str().unwrap())).collect(),
            Value::Object(nested) => vec![cell(nested["args"]["square"].as_str().unwrap())],
            square => vec![cell(square.as_str().unwrap())],
        }
    }

    pub fn cell(&self, name: &str) -> Cell {
        self.cells(name)[0]
    }

    pub fn set(&self, name: &str) -> Cells {
        self.cells(name).into_iter().collect()
    }

    pub fn number(&self, name: &str) -> usize {
        self.args[name].as_f64().unwrap() as usize
    }

    pub fn counts(&self) -> [usize; 2] {
        ["count", "instead"].map(|name| self.number(name))
    }

    pub fn us(&self) -> u8 {
        if self.args["us"]["id"] == "coach-black" {
            b'X'
        } else {
            b'O'
        }
    }

    /// Whether the sentence's `line` lies between the first move and the taking of its corner.
    fn leads_to_corner(&self, line: &[Step], side: u8) -> bool {
        taking(line, side, self.cell("corner")).is_some_and(|line| {
            let between = line[1..line.len() - 1].iter();
            between.map(|it| it.cell).eq(self.cells("line"))
        })
    }

    fn holds(&self) -> bool {
        let (played, best) = (&self.played[0], &self.best[0]);
        let (board, us, them) = (played.before, played.side, other(played.side));
        let corner = || self.cell("corner");
        let at_once = || played.after.play(corner());
        let gets = |line, side| taking(line, side, corner());
        let up_to_key = |line, side| taking(line, side, self.cell("key")).unwrap();
        let opens = |line, side, taker| {
            let key = up_to_key(line, side).last().unwrap();
            !key.before.moves(taker).contains(&corner())
                && key.after.moves(taker).contains(&corner())
                && gets(line, taker).is_some()
        };
        let answered = || {
            assert_eq!(self.played[1].cell, self.cell("reply"));
            self.played[1].after
        };
        match self.id {
            "x-square-open" => at_once().side == them,
            "corner-at-once" => at_once().side == them && at_once().flips == self.set("discs"),
            "corner-ignored" => at_once().side == them && board.moves(them).contains(&corner()),
            "corner-x-square" | "corner-c-square" => {
                let is_diagonal = played.cell.0 != corner().0 && played.cell.1 != corner().1;
                board.corner_beside(played.cell) == Some(corner())
                    && at_once().flips.contains(&played.cell)
                    && is_diagonal == (self.id == "corner-x-square")
            }
            "corner-through" => self.set("discs") == &played.flips & &at_once().flips,
            "corner-postponed" => at_once().side == them && self.leads_to_corner(self.played, them),
            "corner-prepared" => self.leads_to_corner(self.played, them),
            "corner-forced" | "corner-no-safe-move" => {
                let (key, earlier) = up_to_key(self.played, us).split_last().unwrap();
                opens(self.played, us, them)
                    && earlier[1..].iter().map(|it| it.cell).eq(self.cells("line"))
                    && key.before.safe_moves(us).is_empty() == (self.id == "corner-no-safe-move")
            }
            "misses-corner-forced-better" => {
                let key = up_to_key(self.best, them).last().unwrap();
                opens(self.best, them, us)
                    && key.before.safe_moves(them).len() == self.number("count")
            }
            "corner-cut" => {
                let flips = &gets(self.played, them).unwrap().last().unwrap().flips;
                opens(self.played, them, them)
                    && self.leads_to_corner(self.played, them)
                    && flips.contains(&played.cell)
            }
            "corner-exchanged" => {
                (self.cells("own").iter()).all(|&it| taking(self.played, us, it).is_some())
            }
            "corner-falls" => gets(self.played, them).is_some(),
            "gives-corner-better" => {
                gets(self.best, them).is_none() && !best.replies().contains(&corner())
            }
            "gives-corner-better-taken" => best.cell == corner(),
            "gives-corner-better-won" => gets(self.best, us).is_some(),
            "gives-corner-better-declined" => {
                gets(self.best, them).is_none() && best.replies().contains(&corner())
            }
            "early-corner-better" => {
                gets(self.best, them).unwrap().len() >= self.number("count") + 2
            }
            "risky-square-better" => {
                gets(self.best, them).is_none() && best.after.is_empty(played.cell)
            }
            "risky-square-better-later" => {
                gets(self.best, them).is_some() && !best.replies().contains(&corner())
            }
            "misses-corner-now" => {
                board.moves(us).contains(&corner()) && gets(self.played, us).is_none()
            }
            "misses-corner-flip" => {
                self.set("discs") == &played.flips & &board.play(corner()).flips
                    && !played.after.moves(us).contains(&corner())
            }
            "misses-corner-better" => self.leads_to_corner(self.best, us),
            "unbalanced-edge-better" => !played
                .after
                .unbalanced_gaps(us)
                .is_subset(&best.after.unbalanced_gaps(us)),
            "takes-it-better" => played.replies().contains(&best.cell),
            "gives-access-flip" | "gives-access-disc" => {
                let through = match self.id {
                    "gives-access-flip" => self.set("discs"),
                    _ => Cells::from([played.cell]),
                };
                !board.moves(them).contains(&self.cell("square"))
                    && through.is_subset(&played.after.play(self.cell("square")).flips)
            }
            "leaves-access" => board.moves(them).contains(&self.cell("square")),
            "leaves-access-better" => self.set("discs").is_subset(&best.flips),
            "poisoned-better" => self.set("discs").is_disjoint(&best.flips),
            "wrong-order-taken" => self.played[1].cell == best.cell,
            "wrong-order-closed" => !answered().moves(us).contains(&best.cell),
            "wrong-order-poisoned" => {
                self.set("discs") == &answered().play(best.cell).exposed() - &best.flips
            }
            "wrong-order-better" => {
                [self.best[1].cell, self.best[2].cell] == [self.cell("reply"), played.cell]
            }
            "loses-even-region" => {
                self.set("region").len().is_multiple_of(2)
                    && self.set("region").contains(&played.cell)
            }
            "toll-theirs" => self.counts() == [played, best].map(|it| it.safe_replies().len()),
            "toll-own" => self.counts() == [played, best].map(|it| it.after.safe_moves(us).len()),
            "forced-risk" => {
                taking(self.played, us, self.cell("square")).is_some()
                    && board.corner_beside(self.cell("square")) == Some(corner())
            }
            "apart-corners" => self.cells("corners").into_iter().all(|it| {
                taking(self.played, them, it).is_some() && taking(self.best, them, it).is_none()
            }),
            "apart-moves" => {
                let at = self.cells("line").len();
                self.counts()
                    == [self.played, self.best].map(|it| it[at].after.safe_moves(us).len())
            }
            "miscount-squares" | "miscount-better" => {
                let line = if self.id == "miscount-better" {
                    self.best
                } else {
                    self.played
                };
                let end = line.last().unwrap().after;
                [us, them].map(|side| end.discs(side).len())
                    == ["own", "theirs"].map(|it| self.number(it))
            }
            "shared-square" => {
                self.played[1].cell == best.cell && board.moves(them).contains(&best.cell)
            }
            "gives-access-better" => !best.replies().contains(&self.cell("square")),
            "hint-shared-square" => board.moves(them).contains(&best.cell),
            "hint-denies-access" => !best.replies().contains(&self.cell("target")),
            "hint-poisons" => self
                .set("discs")
                .is_subset(&best.after.play(self.cell("target")).flips),
            "hint-keeps-move" => self.best[2].cell == self.cell("target"),
            "hint-keeps-wall" => board.frontier(them).difference(&best.exposed()).count() >= 4,
            id => RESTATEMENTS.split_whitespace().any(|it| it == id) || self.mechanism_holds(),
        }
    }

    /// The line from the move that is praised: the best one, its follow-up, or the reply.
    fn praised(&self) -> &[Step] {
        let starts = [
            self.best,
            &self.played[1..],
            self.best.get(2..).unwrap_or(&[]),
        ];
        let is_it = |line: &&[Step]| {
            (line.first()).is_some_and(|it| (it.side, it.cell) == (self.us(), self.cell("square")))
        };
        starts.into_iter().find(is_it).unwrap()
    }

    fn merit_holds(&self) -> bool {
        let line = self.praised();
        let (step, board) = (&line[0], line[0].before);
        let (us, them) = (step.side, other(step.side));
        let moves = board.moves(us).into_iter().filter(|&it| it != step.cell);
        let others: Vec<Step> = moves.map(|it| board.play(it)).collect();
        let replies = step.replies();
        match &self.id["merit-".len()..] {
            "only-move" => others.is_empty(),
            "wipes-out" => step.after.discs(them).is_empty(),
            "takes-corner" => CORNERS.contains(&step.cell),
            "forces-skip" => step.skips(),
            "wins-corner" => self.leads_to_corner(line, us),
            "saves-corner" => {
                board.moves(them).contains(&self.cell("corner")) && !opens_corner(step)
            }
            "wedges" => step.wedges(),
            "attacks-edge" => {
                step.attacks_edge() && step.after.unbalanced_gaps(them).contains(&self.cell("gap"))
            }
            "controls-diagonal" => {
                step.controls_diagonal() && !replies.contains(&self.cell("corner"))
            }
            "lone-square" => board.is_region(&Cells::from([step.cell])),
            "last-in-region" => {
                let region = self.set("region");
                let mut inside = line.iter().filter(|it| region.contains(&it.cell));
                board.is_region(&region)
                    && region.contains(&step.cell)
                    && inside.nth(region.len() - 1).unwrap().side == us
            }
            "secures" => (&step.after.stable(us) - &board.stable(us)).len() == self.number("count"),
            "only-safe-move" => !opens_corner(step) && others.iter().all(opens_corner),
            "no-safe-reply" => step.safe_replies().is_empty(),
            "few-safe-replies" => step.safe_replies().len() == self.number("count"),
            "quiet" => step.exposed().is_empty(),
            "nearly-quiet" => step.exposed().len() == 1,
            "no-new-replies" => replies.is_subset(&board.moves(them)),
            "gains-tempo" => step.safe_replies().is_subset(&board.moves(them)),
            "fewest-replies" => {
                replies.len() == self.number("count")
                    && others.iter().all(|it| it.replies().len() >= replies.len())
            }
            "keeps-choices" => {
                let counts = |step: &Step| [us, them].map(|side| step.after.moves(side).len());
                let [own, theirs] = ["own", "count"].map(|name| self.number(name));
                counts(step) == [own, theirs]
                    && others
                        .iter()
                        .map(counts)
                        .all(|[a, b]| a + theirs <= own + b)
            }
            _ => false,
        }
    }

    fn price_holds(&self) -> bool {
        let (best, us, them) = (&self.best[0], self.us(), other(self.us()));
        if self.id == "price-loses-corners" {
            return (self.cells("corners").iter()).all(|&it| taking(self.best, them, it).is_some());
        }
        let corner = self.cell("corner");
        let [won, lost] = [us, them].map(|side| taking(self.best, side, corner));
        let (is_open, is_beside) = (
            best.replies().contains(&corner),
            around(corner).any(|it| it == best.cell),
        );
        let repaid = |holds: &dyn Fn(&Step) -> bool| {
            let own = taking(self.best, us, self.cell("own")).unwrap();
            own.len() > lost.unwrap().len() && holds(own.last().unwrap())
        };
        match &self.id["price-".len()..] {
            "exchange" => repaid(&|it| CORNERS.contains(&it.cell)),
            "sacrifice-wedge" => repaid(&Step::wedges),
            "sacrifice-parity" => {
                repaid(&|it| around(it.cell).all(|next| !it.after.is_empty(next)))
            }
            "sacrifice" => lost.is_some() && is_open,
            "falls-later" => lost.is_some() && !is_open && best.controls_diagonal(),
            "sacrifice-later" => lost.is_some() && !is_open,
            "declined" => is_open && self.best.get(1).is_none_or(|it| it.cell != corner),
            "guarded" => best.controls_diagonal() && !is_open,
            "own-corner" => is_beside && won.is_some(),
            "out-of-reach" => is_beside && !is_open && lost.is_none_or(|it| it.len() > 8),
            "corner-waits" | "corner-could-wait" => {
                best.before.moves(us).contains(&corner) && won.is_some()
            }
            _ => false,
        }
    }
}

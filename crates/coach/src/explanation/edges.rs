//! In a solved ending, finds the edge that the loss lies on, and the move that decides it.

use outflank_rules::{Square, SquareSet, Turn};
use outflank_text::Message;

use super::account::{Account, Moment};
use super::cue::{self, Meaning, cues};
use super::parting::{closing, opening};
use crate::features::{EDGES, anchors, empty_corner_beside, is_wedge};
use crate::{Line, MoveReview};

/// An edge is worth a word if this many more of its discs are kept.
const EDGE_GAP: u32 = 3;
/// In the order of `EDGES`.
const NAMES: [&str; 4] = [
    "coach-edge-top",
    "coach-edge-bottom",
    "coach-edge-left",
    "coach-edge-right",
];

/// An edge that accounts for half of the loss or more.
pub struct LostEdge {
    edge: SquareSet,
    /// How many more of its discs the best line keeps.
    gain: u32,
    /// The played line up to the opponent's move that decides it.
    key: Line,
    /// How that move takes the edge.
    pub how: Message,
    /// What the best line does there.
    pub instead: Message,
}

impl MoveReview {
    /// The edge that a move of the opponent's on this square decides.
    pub(super) fn edge_lost_at(&self, square: Square) -> Option<LostEdge> {
        self.lost_edges().find(|it| it.key.last().square == square)
    }

    /// One that the move itself opens the way to, or else the one that costs most.
    pub(super) fn lost_edge(&self) -> Option<LostEdge> {
        let is_direct = |it: &LostEdge| it.key.opener() == Some(self.line.first());
        self.lost_edges().max_by_key(|it| (is_direct(it), it.gain))
    }

    fn lost_edges(&self) -> impl Iterator<Item = LostEdge> {
        let edges = EDGES.into_iter().zip(NAMES);
        edges.filter_map(|(edge, name)| self.edge_story(edge, Message::new(name)))
    }

    /// The edge, and how the opponent comes to the move that decides it.
    pub(super) fn edge_account(&self, lost: LostEdge) -> Account {
        let (played, key) = (self.line.first(), lost.key.last());
        if empty_corner_beside(&played.before, played.square) == Some(key.square)
            && key.flipped.contains(played.square)
        {
            return self.corner_lost(&lost.key, self.say("coach-gives-corner-better"));
        }
        let denial = closing(self.best_line.first(), key.color, key.square.into());
        let mut account = Account::new(lost.how, lost.instead)
            .marking(Moment::Throughout, cue::target(key.square))
            .marking(
                Moment::Played(lost.key.turns().len()),
                cues(lost.edge, Meaning::Area, "coach-mark-lost-edge"),
            )
            .along(&lost.key);
        match (lost.key.opener(), denial) {
            (Some(opener), _) if opener == played => account.and(opening(&lost.key)),
            (None, Some(denial)) => {
                account.better.insert(0, denial);
                account.with_merit()
            }
            // An edge that falls far down the line teaches less than what differs at once.
            _ => (self.parted()).unwrap_or_else(|| {
                account.and(opening(&lost.key).or_else(|| self.shut_out(&lost.key)))
            }),
        }
    }

    fn edge_story(&self, edge: SquareSet, name: Message) -> Option<LostEdge> {
        let (us, them) = (self.color(), !self.color());
        let ends = [self.line.end(), self.best_line.end()];
        let [kept, better] = ends.map(|end| end.discs(us) & edge);
        let gain = better.len().saturating_sub(kept.len());
        let is_proved = self.exact && ends.iter().all(|end| end.is_over());
        // A disc that changes sides counts twice.
        if !is_proved || gain < EDGE_GAP || f64::from(4 * gain) < self.loss() {
            return None;
        }
        let say = |id| self.say(id).with("edge", name.clone());
        let taken = |turn: &Turn| (turn.flipped & (better - kept)).len();
        let sweep = |line: &Line, color| {
            let own = line.turns().iter().filter(|it| it.color == color);
            own.copied().max_by_key(taken).filter(|it| taken(it) >= 2)
        };
        let sweeping = |id, turn: &Turn| {
            (say(id).text("square", turn.square)).with("count", (turn.flipped & edge).len())
        };
        let tally = |id| {
            say(id)
                .with("count", better.len())
                .with("instead", kept.len())
        };
        let (key, how, instead) = if let Some(sweep) = sweep(&self.line, them) {
            let line = self.line.taking(them, sweep.square)?;
            let footing = (anchors(&sweep) & edge).iter();
            let footing = footing.filter_map(|it| line.taking(them, it)).next();
            let id = match &footing {
                Some(footing) if is_wedge(footing.last()) => "coach-edge-swept-from-wedge",
                Some(_) => "coach-edge-swept-from",
                None => "coach-edge-swept",
            };
            let key = footing.unwrap_or(line);
            let mut squares = [key.last().square, sweep.square].into_iter();
            let instead = match squares.find(|&it| self.best_line.taking(us, it).is_some()) {
                Some(square) if square != self.best() => {
                    tally("coach-edge-held-better").text("square", square)
                }
                Some(_) => tally("coach-edge-taken-better"),
                None => tally("coach-edge-better"),
            };
            (key, sweeping(id, &sweep), instead)
        } else {
            let sweep = sweep(&self.best_line, us)?;
            let squares = (anchors(&sweep) & edge) | sweep.square.into();
            let lines = squares.iter().filter_map(|it| self.line.taking(them, it));
            let key = lines.min_by_key(|it| it.turns().len())?;
            let instead = match key.last().square == sweep.square {
                true => sweeping("coach-edge-sweep-better", &sweep),
                false => sweeping("coach-edge-sweep-from-better", &sweep),
            };
            let instead = instead.text("key", key.last().square);
            (key, say("coach-edge-blocked"), instead)
        };
        Some(LostEdge {
            edge,
            gain,
            how: how.text("key", key.last().square),
            key,
            instead,
        })
    }
}

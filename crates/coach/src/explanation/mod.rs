//! Turns a review's facts into messages and marks. Nothing here searches.

mod account;
mod advice;
mod causes;
mod corners;
mod cue;
mod edges;
mod harm;
mod outcome;
mod parting;
mod praise;
pub(crate) mod sentence;
mod squares;
mod steps;

use outflank_rules::SquareSet;
use outflank_text::Message;
use serde::Serialize;

use self::account::{Account, Moment};
pub use self::advice::Advice;
use self::cue::cues;
pub use self::cue::{Cue, Meaning};
pub use self::steps::LineStep;
use self::steps::steps;
use crate::grade::NOTABLE_DISCS;
use crate::line::{HORIZON, SHOWN};
use crate::{Grade, Line, Merit, MoveReview, Reason};

/// A [`MoveReview`], ready to word and to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Explanation {
    /// What the coach makes of the move. It leaves the best move unnamed where it can.
    pub cause: Vec<Message>,
    /// The best move's merit and its price, if another move was played.
    pub better: Vec<Message>,
    /// What the move did to the result, if that is proved and the move lost something.
    pub verdict: Option<Message>,
    /// What to mark on the position before the move.
    pub marks: Vec<Cue>,
    /// The move and what follows.
    pub line: Vec<LineStep>,
    /// The same for the best move, if another was played.
    pub best_line: Vec<LineStep>,
}

impl MoveReview {
    /// The review in messages and marks.
    pub fn explanation(&self) -> Explanation {
        let explained = self.reason.as_ref().and_then(|reason| self.account(reason));
        let mut account = explained.unwrap_or_else(|| self.account_without_reason());
        self.weigh_best_move(&mut account);
        let line = self.shown_line(account.line.as_ref());
        let best_line = (self.grade > Grade::Best).then(|| self.cut(&self.best_line));
        Explanation {
            verdict: self.verdict_message(),
            marks: self.overview(&account),
            line: steps(&line, &account.marks, Moment::Played),
            best_line: best_line
                .map_or(Vec::new(), |it| steps(&it, &account.marks, Moment::Better)),
            cause: account.cause,
            better: account.better,
        }
    }

    fn account_without_reason(&self) -> Account {
        let lost = |id| self.say(id).with("discs", self.loss().round().max(1.0));
        let alone = |id| Account {
            cause: vec![self.say(id)],
            ..Account::default()
        };
        match self.grade {
            Grade::Forced => alone("coach-forced"),
            Grade::Best => Account::default(),
            Grade::Good if self.loss() < 0.5 => alone("coach-as-good"),
            Grade::Good if self.loss() < NOTABLE_DISCS => {
                Account::new(lost("coach-good"), self.say("coach-better"))
            }
            Grade::Good => {
                Account::new(lost("coach-good-in-decided-game"), self.say("coach-better"))
            }
            _ => self.unexplained(),
        }
    }

    /// Adds the best move's merit and price: to the cause if it was played.
    fn weigh_best_move(&self, account: &mut Account) {
        let was_played = self.grade == Grade::Best;
        if !was_played && account.better.is_empty() {
            return;
        }
        let is_bare = (account.better.iter()).all(|it| it.id == "coach-better");
        let is_said = |id| (account.cause.iter().chain(&account.better)).any(|it| it.id == id);
        let mut price = praise::price(&self.best_line, self.played())
            .filter(|(_, marks)| !account.tells_of(marks));
        let is_repaid = price
            .iter()
            .any(|(it, _)| it.id != "coach-price-falls-later");
        let merit = Merit::of(&self.best_line).filter(|merit| match merit {
            Merit::OnlyMove => false,
            // These say why an X-square can be played.
            Merit::AttacksEdge(_) => true,
            Merit::ControlsDiagonal(_) if !is_repaid => true,
            _ if was_played => true,
            _ if account.has_merit || merit.is_shared_by(&self.line) => false,
            Merit::LastInRegion(region) if region.len() > 1 => true,
            // A slight merit is better than none, but only dilutes what a cause has said.
            _ => is_bare || (praise::is_point(merit) && price.is_none()),
        });
        if matches!(merit, Some(Merit::AttacksEdge(_))) {
            price = None;
        }
        let merit = (merit.map(|it| praise::merit(&it, self.best_line.first())))
            .filter(|(sentence, marks)| !account.tells_of(marks) && !is_said(sentence.id));
        if is_bare && merit.is_some() && self.grade.is_error() {
            account.better.clear();
        }
        if was_played && merit.is_none() {
            account.cause.push(self.say("coach-best"));
        }
        let remarks = merit.iter().chain(&price);
        let priced = (remarks.flat_map(|(_, marks)| marks).map(|it| it.square)).collect();
        for (sentence, mut marks) in merit.into_iter().chain(price) {
            marks.retain(|mark| mark.meaning != Meaning::Step);
            let (sentences, moment) = match was_played {
                true => (&mut account.cause, Moment::Played(1)),
                false => (&mut account.better, Moment::Merit),
            };
            sentences.push(sentence);
            account.marks.push((moment, marks));
        }
        // A learner who is blamed for one corner will ask about the others.
        let lost = self.best_line.prefix(HORIZON).corners(!self.color()) - priced;
        let lost = match self.reason {
            Some(
                Reason::GivesCorner { corner, .. }
                | Reason::LateCorner { corner, .. }
                | Reason::EarlyCorner { corner, .. },
            ) => lost - corner.into(),
            _ => SquareSet::EMPTY,
        };
        if !lost.is_empty() {
            let sentence = self
                .say("coach-price-loses-corners")
                .with("count", lost.len());
            account.better.push(sentence.list("corners", lost));
        }
    }

    /// The marks for the position before the move.
    fn overview(&self, account: &Account) -> Vec<Cue> {
        let mut marks = cues(self.best(), Meaning::Best, "coach-mark-best");
        if self.grade > Grade::Best {
            let meaning = if self.grade.is_error() {
                Meaning::Error
            } else {
                Meaning::Played
            };
            let played = cues(self.played(), meaning, "coach-mark-played").into_iter();
            marks.extend(played.map(|cue| Cue {
                color: Some(self.color()),
                ..cue
            }));
        }
        let line = account.line.as_ref().filter(|line| line.rest().is_some());
        let numbered = line.map_or(Vec::new(), |line| line.prefix(SHOWN).cues());
        // Numbers take the place of other marks inside a square.
        let has_room = |cue: &&Cue| {
            matches!(cue.meaning, Meaning::Target | Meaning::Area)
                || numbered.iter().all(|step| step.square != cue.square)
        };
        let of_cause = account.marks.iter().filter(|(when, _)| match when {
            Moment::Merit => false,
            Moment::Better(moves) => *moves <= 3,
            _ => true,
        });
        marks.extend(
            of_cause
                .flat_map(|(_, cues)| cues)
                .filter(has_room)
                .cloned(),
        );
        [marks, numbered].concat()
    }

    /// Best play after the move, unless the cause speaks of other moves.
    fn shown_line(&self, spoken_of: Option<&Line>) -> Line {
        let differs = |line: &&Line| {
            line.first() == self.line.first() && !self.line.turns().starts_with(line.turns())
        };
        self.cut(spoken_of.filter(differs).unwrap_or(&self.line))
    }

    /// A proved line is shown whole. The far end of any other is a guess.
    fn cut(&self, line: &Line) -> Line {
        line.prefix(if self.exact { usize::MAX } else { HORIZON })
    }

    pub(crate) fn verdict_message(&self) -> Option<Message> {
        let (now, instead) = (self.score as i32, self.best_score as i32);
        let id = match (instead.signum(), now.signum()) {
            _ if !self.exact || now == instead => return None,
            (1, -1) => "coach-verdict-lost-win",
            (1, 0) => "coach-verdict-drew-win",
            (0, _) => "coach-verdict-lost-draw",
            (1, _) => "coach-verdict-still-won",
            _ => "coach-verdict-already-lost",
        };
        Some(
            self.say(id)
                .with("now", now.abs())
                .with("instead", instead.abs()),
        )
    }
}

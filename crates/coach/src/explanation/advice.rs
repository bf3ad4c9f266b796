//! A hint in sentences and marks.

use outflank_rules::Square;
use outflank_text::Message;
use serde::Serialize;

use super::cue::{self, Cue, Meaning, cues};
use super::praise::{self, Remark};
use super::sentence::about;
use crate::features::replies;
use crate::names::name;
use crate::{Hint, Merit, Reason};

/// A [`Hint`], ready to word and to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    #[serde(serialize_with = "name")]
    pub square: Square,
    /// Its merit, its price if it has one, and the result if that is proved.
    pub text: Vec<Message>,
    /// What to mark on the position.
    pub marks: Vec<Cue>,
}

impl Hint {
    /// Why the move is best, and what it costs. It makes no search.
    pub fn advice(&self) -> Advice {
        let first = self.line.first();
        let merit = || Some(praise::merit(self.merit.as_ref()?, first));
        let point = self
            .tested_merit()
            .or_else(merit)
            .unwrap_or_else(|| match self.exact {
                true => (about("coach-hint-counted", first), Vec::new()),
                false => {
                    let line = self.line.prefix(3);
                    (
                        about("coach-hint-line", first).list("line", line.squares().skip(1)),
                        line.cues(),
                    )
                }
            });
        let mut advice = Advice {
            square: first.square,
            text: Vec::new(),
            marks: cues(first.square, Meaning::Best, "coach-mark-best"),
        };
        for (sentence, marks) in [point]
            .into_iter()
            .chain(praise::price(&self.line, first.square))
        {
            advice.text.push(sentence);
            advice.marks.extend(marks);
        }
        if self.exact && !matches!(self.merit, Some(Merit::OnlyMove | Merit::WipesOut)) {
            let id = match self.score as i32 {
                1.. => "coach-hint-wins",
                0 => "coach-hint-draws",
                _ => "coach-hint-loses",
            };
            advice
                .text
                .push(Message::new(id).with("discs", self.score.abs()));
        }
        advice
    }

    /// What an experiment showed the move to do that its nearest rival does not.
    fn tested_merit(&self) -> Option<Remark> {
        let first = self.line.first();
        let at = |id, square: &Square| {
            (
                about(id, first).text("target", square),
                cue::target(*square),
            )
        };
        match self.against_rival.as_ref()? {
            _ if self.merit == Some(Merit::TakesCorner) => None,
            Reason::SharedSquare { .. } => {
                Some((about("coach-hint-shared-square", first), Vec::new()))
            }
            Reason::GivesAccess { square }
                if *square != first.square && !replies(first).contains(*square) =>
            {
                Some(at("coach-hint-denies-access", square))
            }
            Reason::MissesPoison { square, discs } => {
                let (sentence, marks) = at("coach-hint-poisons", square);
                Some((
                    sentence.list("discs", *discs),
                    [marks, cue::flips(*discs)].concat(),
                ))
            }
            Reason::LosesAccess { square } | Reason::PoisonsOwnMove { square, .. } => {
                Some(at("coach-hint-keeps-move", square))
            }
            Reason::BreaksWall { discs, .. } => Some((
                about("coach-hint-keeps-wall", first),
                cues(*discs, Meaning::Disc, "coach-mark-wall"),
            )),
            _ => None,
        }
    }
}

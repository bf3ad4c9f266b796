//! What a game's reviewed moves add up to.

mod findings;
mod numbered;
mod story;

use outflank_rules::{Color, Game, IllegalMove, Turn};
use outflank_text::Message;
use serde::Serialize;

pub use self::findings::{Finding, Takeaway};
use self::numbered::Numbered;
use crate::{Grade, MoveFacts, MoveReview, WinCurve};

/// The summary of a game, finished or not.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameReport {
    /// How Black played.
    pub black: SideReport,
    /// How White played.
    pub white: SideReport,
    /// How things stood at the start and after each move, where that is known.
    pub graph: Vec<Option<Standing>>,
    /// The number of the move that decided the game, from 1.
    pub turning_point: Option<usize>,
    /// The turning point, and how things stood if the game was not played out.
    pub story: Vec<Message>,
    /// What went wrong more than once.
    pub findings: Vec<Finding>,
}

/// How one side played.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SideReport {
    /// 100 for perfect play, and 0 for losing as much as moves picked at random would. `None` if
    /// the side never had a choice.
    pub accuracy: Option<f64>,
    /// The discs that its moves gave away, in all.
    pub discs_lost: f64,
    /// How many of its moves were inaccuracies.
    pub inaccuracies: usize,
    /// How many were mistakes.
    pub mistakes: usize,
    /// How many were blunders.
    pub blunders: usize,
    /// The one thing to work on, if it made an error.
    pub takeaway: Option<Takeaway>,
}

/// How things stand for Black.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// The final disc difference with best play.
    pub discs: f64,
    /// The chance of winning, from 0 to 1.
    pub chance: f64,
}

impl GameReport {
    /// Takes a review for each of the game's moves, with `None` where there is none.
    pub fn new(game: &Game, reviews: &[Option<MoveReview>]) -> Self {
        let known = (1..)
            .zip(reviews)
            .filter_map(|(number, it)| Some((number, it.as_ref()?)));
        let moves: Vec<Numbered> = known.collect();
        let [black, white] = [Color::Black, Color::White].map(|color| {
            let own = moves.iter().filter(|(_, review)| review.color() == color);
            own.copied().collect::<Vec<_>>()
        });
        let (turning_point, story) = story::tell(game, &moves);
        Self {
            black: SideReport::new(&black),
            white: SideReport::new(&white),
            graph: graph(&moves, reviews.len()),
            turning_point,
            story,
            findings: [findings::findings(&black), findings::findings(&white)].concat(),
        }
    }

    /// The same from stored facts. Fails if any do not fit their move.
    pub fn from_facts(game: &Game, moves: &[Option<MoveFacts>]) -> Result<Self, IllegalMove> {
        let review =
            |(at, turn): (usize, Turn)| Some(moves.get(at)?.as_ref()?.review(&turn.before));
        let reviews = game.turns().enumerate().map(review).map(Option::transpose);
        Ok(Self::new(game, &reviews.collect::<Result<Vec<_>, _>>()?))
    }

    /// How one side played.
    pub fn side(&self, color: Color) -> &SideReport {
        match color {
            Color::Black => &self.black,
            Color::White => &self.white,
        }
    }
}

impl SideReport {
    fn new(moves: &[Numbered]) -> Self {
        let count = |grade| moves.iter().filter(|(_, it)| it.grade == grade).count();
        let discs_lost = moves.iter().fold(0.0, |sum, (_, it)| sum + it.loss());
        Self {
            accuracy: accuracy(moves, discs_lost),
            discs_lost,
            inaccuracies: count(Grade::Inaccuracy),
            mistakes: count(Grade::Mistake),
            blunders: count(Grade::Blunder),
            takeaway: findings::takeaway(moves),
        }
    }
}

fn accuracy(moves: &[Numbered], discs_lost: f64) -> Option<f64> {
    let (_, chosen) = moves.iter().find(|(_, it)| it.grade != Grade::Forced)?;
    match moves
        .iter()
        .map(|(_, it)| it.mean_loss)
        .sum::<Option<f64>>()
    {
        Some(_) if discs_lost == 0.0 => Some(100.0),
        Some(at_random) => Some(100.0 * (1.0 - discs_lost / at_random).clamp(0.0, 1.0)),
        // A review from the first release keeps the figure that it had.
        None => {
            let graded: Vec<_> = moves.iter().map(|(_, it)| it.graded()).collect();
            crate::accuracy(&graded, chosen.color())
        }
    }
}

fn graph(moves: &[Numbered], length: usize) -> Vec<Option<Standing>> {
    let mut graph = vec![None; length + 1];
    for &(number, review) in moves {
        let standing = |score: f64| {
            let discs = if review.color() == Color::Black {
                score
            } else {
                0.0 - score
            };
            let empties = review.line.first().before.empty().len();
            Standing {
                discs,
                chance: WinCurve::FITTED.chance(discs, empties),
            }
        };
        graph[number - 1].get_or_insert(standing(review.best_score));
        graph[number] = Some(standing(review.score));
    }
    graph
}

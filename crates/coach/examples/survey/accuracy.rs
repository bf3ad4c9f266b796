//! Whether accuracy tells players apart.

use std::fmt;

use fastrand::Rng;
use outflank_coach::{Effort, GameReport, MoveReview, grade_move};
use outflank_engine::{Engine, Level};
use outflank_rules::{Color, Game, Turn};

use crate::games::play;
use crate::share::Share;

/// Mean accuracies against Easy, with each colour in turn.
pub struct Accuracies {
    pub random: f64,
    easy: f64,
    medium: f64,
    /// Of every game of the random mover's paired with every game of Medium's.
    pub ordered: Share,
}

impl Accuracies {
    pub fn of(engine: &mut Engine, games: usize, seed: u64, effort: Effort) -> Self {
        let mut rng = Rng::with_seed(seed);
        let [random, easy, medium] = [None, Some(Level::EASY), Some(Level::MEDIUM)].map(|level| {
            let colors = [Color::Black, Color::White].into_iter().cycle().take(games);
            let accuracy = |color: Color| {
                let mut levels = [Some(Level::EASY); 2];
                levels[color as usize] = level;
                accuracy_in(engine, &play(levels, &mut rng), color, effort)
            };
            colors.filter_map(accuracy).collect::<Vec<_>>()
        });
        let mut ordered = Share::default();
        for low in &random {
            medium.iter().for_each(|high| ordered.note(low < high));
        }
        Self {
            random: mean(&random),
            easy: mean(&easy),
            medium: mean(&medium),
            ordered,
        }
    }
}

fn accuracy_in(engine: &mut Engine, game: &Game, color: Color, effort: Effort) -> Option<f64> {
    let own = |turn: Turn| {
        (turn.color == color).then(|| grade_move(engine, &turn.before, turn.square, effort).ok())?
    };
    let reviews: Vec<_> = game.turns().map(own).collect();
    GameReport::new(game, &reviews).side(color).accuracy
}

/// The mean over both sides of every game.
pub fn mean_of_games(games: &[Game], reviews: &[Vec<MoveReview>]) -> f64 {
    let sides = games.iter().zip(reviews).flat_map(|(game, moves)| {
        let moves: Vec<_> = moves.iter().cloned().map(Some).collect();
        let report = GameReport::new(game, &moves);
        [report.black.accuracy, report.white.accuracy]
    });
    mean(&sides.flatten().collect::<Vec<_>>())
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

impl fmt::Display for Accuracies {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{:>22.0}%  accuracy of a random mover", self.random)?;
        writeln!(f, "{:>22.0}%  accuracy of Easy", self.easy)?;
        writeln!(f, "{:>22.0}%  accuracy of Medium", self.medium)?;
        write!(
            f,
            "{} pairs in which the random mover gets less than Medium",
            self.ordered
        )
    }
}

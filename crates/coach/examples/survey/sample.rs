//! Explanations drawn at random, as a player sees them.

use fastrand::Rng;
use outflank_coach::{LineStep, MoveReview};
use outflank_rules::{Color, Position, Square};

/// From each set of games.
const SIZE: usize = 50;

#[derive(Default)]
pub struct Sample {
    pub text: String,
    count: usize,
}

impl Sample {
    pub fn draw(&mut self, source: &str, mistakes: &[MoveReview], seed: u64) {
        let mut drawn: Vec<_> = mistakes.iter().collect();
        Rng::with_seed(seed).shuffle(&mut drawn);
        for review in drawn.into_iter().take(SIZE) {
            self.count += 1;
            self.text += &format!("#{} ({source})\n{}\n", self.count, entry(review));
        }
    }
}

pub fn entry(review: &MoveReview) -> String {
    let explanation = review.explanation();
    let words: Vec<_> = review
        .verdict()
        .into_iter()
        .chain([review.text()])
        .collect();
    format!(
        "{}{} ({}) plays {}, a {} that loses {:.0} discs. Better: {}.\n\
         Coach: {}\nPlayed line: {}\nBetter line: {}\n",
        board(&review.line.first().before),
        review.color(),
        disc(Some(review.color())),
        review.played(),
        review.grade.name(),
        review.loss(),
        review.best(),
        words.join(" "),
        line(&explanation.line),
        line(&explanation.best_line),
    )
}

fn disc(color: Option<Color>) -> char {
    match color {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None => '.',
    }
}

fn board(position: &Position) -> String {
    let row = |row: u8| {
        let squares = (0..8).filter_map(|column| Square::at(column, row));
        let discs: String = squares
            .flat_map(|it| [' ', disc(position.disc_at(it))])
            .collect();
        format!("{}{discs}\n", row + 1)
    };
    format!("  a b c d e f g h\n{}", (0..8).map(row).collect::<String>())
}

fn line(steps: &[LineStep]) -> String {
    let step = |it: &LineStep| format!("{}:{}", disc(Some(it.color)), it.square);
    steps.iter().map(step).collect::<Vec<_>>().join(" ")
}

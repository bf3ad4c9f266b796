//! Checks of a position that someone has arranged by hand.

use outflank_formats::ENGLISH;
use outflank_rules::{Color, Position, Square, SquareSet};
use outflank_text::Message;
use std::fmt;

/// Why an arrangement of discs is not worth analysing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nonsense {
    /// A centre square is empty.
    EmptyCentre(Square),
    /// No chain of discs joins this one to the centre.
    CutOff(Square),
    /// Neither side can move.
    GameOver,
    /// The side to move would be skipped.
    NoMove(Color),
}

impl Nonsense {
    /// What to tell the user, in any language.
    pub fn message(self) -> Message {
        let say = Message::new;
        match self {
            Self::EmptyCentre(square) => say("formats-setup-empty-centre").text("square", square),
            Self::CutOff(square) => say("formats-setup-cut-off").text("square", square),
            Self::GameOver => say("formats-setup-game-over"),
            Self::NoMove(color) => say("formats-setup-no-move").text("color", color),
        }
    }
}

impl fmt::Display for Nonsense {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ENGLISH.word(&self.message()))
    }
}

impl std::error::Error for Nonsense {}

/// Refuses what no game can look like. It does not prove that some game reaches the position.
pub fn check_setup(position: &Position) -> Result<(), Nonsense> {
    let discs = !position.empty();
    if let Some(square) = (SquareSet::CENTRE - discs).first() {
        return Err(Nonsense::EmptyCentre(square));
    }
    // Corners count as starting discs, because a handicap gives them.
    let mut joined = (SquareSet::CENTRE | SquareSet::CORNERS) & discs;
    while let next = (joined.neighbours() & discs) - joined
        && !next.is_empty()
    {
        joined = joined | next;
    }
    match (discs - joined).first() {
        Some(square) => Err(Nonsense::CutOff(square)),
        None if position.is_over() => Err(Nonsense::GameOver),
        None if position.must_pass() => Err(Nonsense::NoMove(position.to_move())),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use outflank_formats::{read_game, read_position, read_square};

    fn check_start_with(square: &str, cell: &str) -> Result<(), String> {
        let index = read_square(square).unwrap().index();
        let mut text = Position::START.to_string();
        text.replace_range(index..=index, cell);
        check_setup(&read_position(&text).unwrap()).map_err(|nonsense| nonsense.to_string())
    }

    #[test]
    fn nonsense_is_refused_with_its_place() {
        assert!(
            check_start_with("e5", "-")
                .unwrap_err()
                .starts_with("e5 is empty")
        );
        assert!(
            check_start_with("b2", "X")
                .unwrap_err()
                .starts_with("the disc on b2 is cut off")
        );
        assert_eq!(check_start_with("a1", "X"), Ok(()));

        let end = |moves| read_game(moves).unwrap().game.position();
        assert_eq!(
            check_setup(&end("e6f4e3f6g5d6e7f5c5")),
            Err(Nonsense::GameOver)
        );
        let skipped = end("f5f6d3g5h5h4f7")
            .play(read_square("h6").unwrap())
            .unwrap();
        assert_eq!(
            check_setup(&skipped).unwrap_err().to_string(),
            "black has no move here, so it must be white’s turn"
        );
    }

    #[test]
    fn every_position_of_a_real_game_is_accepted() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..100 {
            let mut position = Position::START;
            while let Some(square) = random.choice(position.legal_moves()) {
                assert_eq!(check_setup(&position), Ok(()), "{position}");
                position = position.play(square).unwrap().after_forced_pass();
            }
        }
    }
}

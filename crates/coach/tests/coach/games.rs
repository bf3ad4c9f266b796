//! Engines and games for the tests.

use outflank_coach::Effort;
use outflank_engine::{Control, Engine, Level, Limits, Options};
use outflank_rules::{Game, Position, Square};

/// Quick, and by the hand-written terms, so that no test depends on the learned weights.
pub const QUICK: Effort = Effort {
    depth: 4,
    exact_empties: 12,
};

pub fn engine() -> Engine {
    Engine::new(Options {
        threads: 1,
        table_megabytes: 1,
    })
}

/// A game between two of the levels 1 to 4. Sixteen seeds in a row give every pairing.
pub fn low_level_game(engine: &mut Engine, seed: u64) -> Game {
    let levels = [seed % 4, seed / 4 % 4].map(|step| Level::new(1 + step as u8).unwrap());
    let mut game = Game::new();
    while game.outcome().is_none() {
        let position = game.position();
        let level = levels[position.to_move() as usize];
        let square = engine.choose_move(&position, level, seed, &mut Control::default());
        game.play(square.unwrap()).unwrap();
    }
    game
}

pub fn game(transcript: &str) -> Game {
    outflank_formats::read_game(transcript).unwrap().game
}

pub fn after(transcript: &str) -> Position {
    game(transcript).position()
}

pub fn square(name: &str) -> Square {
    outflank_formats::read_square(name).unwrap()
}

/// The exact score of every move, from a search that knows nothing of the coach's.
pub fn solved_moves(engine: &mut Engine, position: &Position) -> Vec<(Square, i32)> {
    engine.clear();
    let analysis = engine.score_moves(position, &Limits::EXACT, &mut Control::default());
    let scores = analysis.iter().flat_map(|analysis| analysis.moves());
    scores.map(|it| (it.square, it.value.rounded())).collect()
}

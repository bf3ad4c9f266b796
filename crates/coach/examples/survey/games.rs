//! The games to measure on.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result};
use fastrand::Rng;
use outflank_engine::{Control, Engine, Level, Options};
use outflank_formats::Reader;
use outflank_rules::Game;

/// A game between Black's level and White's. With no level, a side moves at random.
pub fn play(levels: [Option<Level>; 2], rng: &mut Rng) -> Game {
    let mut engine = Engine::new(Options {
        threads: 1,
        table_megabytes: 1,
    });
    let (mut game, seed) = (Game::new(), rng.u64(..));
    while game.outcome().is_none() {
        let position = game.position();
        let square = match levels[position.to_move() as usize] {
            Some(level) => {
                (engine.choose_move(&position, level, seed, &mut Control::default())).ok()
            }
            None => rng.choice(position.legal_moves().iter().collect::<Vec<_>>()),
        };
        game.play(square.expect("the game is not over"))
            .expect("the move is legal");
    }
    game
}

/// Games among levels 1 to 4. Sixteen in a row give every pairing.
pub fn low_levels(count: usize, seed: u64) -> Vec<Game> {
    let mut rng = Rng::with_seed(seed);
    let levels = |at: usize| [at, at + at / 4].map(|step| Level::new(1 + (step % 4) as u8));
    (0..count).map(|at| play(levels(at), &mut rng)).collect()
}

/// Games drawn from a file.
pub fn drawn(path: &Path, count: usize, seed: u64) -> Result<Vec<Game>> {
    let place = || path.display().to_string();
    let reader = Reader::new(BufReader::new(File::open(path).with_context(place)?));
    let games = reader.map(|record| record.map(|it| it.game).map_err(|bad| bad.error));
    let mut games = games.collect::<Result<Vec<_>, _>>().with_context(place)?;
    Rng::with_seed(seed).shuffle(&mut games);
    games.truncate(count);
    Ok(games)
}

mod boards;
mod clocks;
mod encodings;
mod ggf;
mod links;
mod loose;
mod pgn;
mod public;
mod quest;
mod records;
mod round_trip;
mod sgf;
mod sheets;
mod streams;
mod tables;
mod transcripts;
mod trees;
mod words;
mod wthor;

use outflank_formats::{
    BadGame, Format, Record, read_game, read_games, write_game, write_transcript,
};
use outflank_rules::{Color, Game, Outcome};

const AFTER_F5: &str = "---------------------------OX------XXX-------------------------- O";
const BLACK_SKIPPED: &str = "f5f6d3g5h5h4f7h6";
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
const GGF: &str = "(;GM[Othello]PB[Ann]PW[Bo \\] Jr]TY[8]RE[?]BO[8 ---------------------------O*------*O--------------------------- *]B[F5//1.2]W[d6/-0.50];)";

/// The game as a transcript, or the message.
fn shown(read: Result<Record, BadGame>) -> String {
    read.map_or_else(
        |bad| bad.to_string(),
        |record| write_transcript(&record.game),
    )
}

fn read(text: &str) -> String {
    shown(read_game(text).map_err(BadGame::from))
}

fn read_all(text: &str) -> Vec<String> {
    read_games(text).into_iter().map(shown).collect()
}

fn notes(text: &str) -> String {
    let notes = read_game(text).unwrap().notes;
    Vec::from_iter(notes.iter().map(ToString::to_string)).join("\n")
}

/// `Black|White|event|date`.
fn caption(Record { details, .. }: &Record) -> String {
    let date = details.date.map(|date| date.to_string());
    [&details.black, &details.white, &details.event, &date]
        .map(|it| it.clone().unwrap_or_default())
        .join("|")
}

fn captions(text: &str) -> Vec<String> {
    read_games(text).iter().flatten().map(caption).collect()
}

fn random_game(random: &mut fastrand::Rng) -> Game {
    let mut game = Game::new();
    for _ in 0..random.usize(4..80) {
        if let Some(square) = random.choice(game.position().legal_moves()) {
            game.play(square).unwrap();
        }
    }
    game
}
